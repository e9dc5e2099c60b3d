//! How far a measured share of wins or a mean can be trusted.

/// The 95% Wilson score interval, which stays honest near no wins and all wins.
pub fn wilson(wins: f64, games: f64) -> [f64; 2] {
    const Z: f64 = 1.959_964;
    if games == 0.0 {
        return [0.0, 1.0];
    }
    let reach = Z * (wins * (games - wins) / games + Z * Z / 4.0).sqrt();
    [-reach, reach].map(|off| ((wins + Z * Z / 2.0 + off) / (games + Z * Z)).clamp(0.0, 1.0))
}

/// As in "150 of 200, 75.0% (68.6 to 80.5)".
pub fn share(wins: impl Into<f64>, games: u32) -> String {
    let (wins, games) = (wins.into(), f64::from(games));
    let [low, high] = wilson(wins, games).map(|end| 100.0 * end);
    let (shown, percent) = ((wins * 10.0).round() / 10.0, 100.0 * wins / games);
    format!("{shown} of {games}, {percent:.1}% ({low:.1} to {high:.1})")
}

/// The mean of two or more values with its 95% interval, as in "31.2 ± 0.4".
pub fn mean(values: &[f64]) -> String {
    let count = values.len() as f64;
    let mean = values.iter().sum::<f64>() / count;
    let variance = values
        .iter()
        .map(|value| (value - mean).powi(2))
        .sum::<f64>()
        / (count - 1.0);
    format!("{mean:.1} ± {:.1}", 1.96 * (variance / count).sqrt())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each end is a root of (p - share)² = z² p (1 - p) / games.
    #[test]
    fn the_interval_ends_where_a_score_test_would_reject() {
        for (wins, games) in [(150.0, 200.0), (0.0, 20.0), (2.5, 3.0)] {
            let [low, high] = wilson(wins, games);
            assert!(low < high);
            for p in [low, high] {
                let excess = (p - wins / games).powi(2) - 3.841_459 * p * (1.0 - p) / games;
                assert!(excess.abs() < 1e-6, "{wins} of {games}: {p}");
            }
        }
    }
}
