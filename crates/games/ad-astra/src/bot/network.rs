//! A small neural network that rates one seat's position. `fitting.rs` writes `network.tsv`.

use std::sync::LazyLock;

/// The first is always 1.
pub const INPUTS: usize = 74;
pub const NEURONS: usize = 32;

pub type Inputs = [f32; INPUTS];
pub type Row = [f32; NEURONS];

pub static FITTED: LazyLock<Network> = LazyLock::new(|| {
    Network::parse(include_str!("network.tsv")).expect("the built-in network should be whole")
});

/// A row for each input, and then one for each part of a [`Rating`].
#[derive(Clone)]
pub struct Network(pub [Row; INPUTS + 2]);

/// It means something only beside the other seats'.
#[derive(Clone, Copy, Default)]
pub struct Rating {
    /// The logarithm of the odds of winning.
    pub strength: f32,
    /// The final score.
    pub points: f32,
}

impl Network {
    fn parse(text: &str) -> Option<Self> {
        let row = |line: &str| {
            let cells = line.split('\t').map(|cell| cell.parse().ok());
            cells.collect::<Option<Vec<f32>>>()?.try_into().ok()
        };
        let rows: Vec<Row> = text.lines().map(row).collect::<Option<_>>()?;
        rows.try_into().ok().map(Self)
    }

    pub fn excite(&self, inputs: &Inputs) -> Row {
        let mut neurons = [0.0; NEURONS];
        for (&input, row) in inputs.iter().zip(&self.0) {
            add(&mut neurons, input, row);
        }
        neurons.map(|neuron| neuron.max(0.0))
    }

    pub fn rate(&self, neurons: &Row) -> Rating {
        let [strength, points] = [INPUTS, INPUTS + 1]
            .map(|row| neurons.iter().zip(&self.0[row]).map(|(a, b)| a * b).sum());
        Rating { strength, points }
    }
}

pub fn add(total: &mut Row, times: f32, row: &Row) {
    for (total, value) in total.iter_mut().zip(row) {
        *total += times * value;
    }
}

/// How a seat will end, or has ended.
#[derive(Clone, Copy)]
pub struct Forecast {
    pub win: f32,
    /// Its score less its rivals' mean.
    pub margin: f32,
}

impl Forecast {
    pub fn of(ratings: &[Rating], seat: usize) -> Self {
        let odds = |other: &Rating| libm::expf(other.strength - ratings[seat].strength);
        let lead = |other: &Rating| ratings[seat].points - other.points;
        Self {
            win: 1.0 / ratings.iter().map(odds).sum::<f32>(),
            margin: ratings.iter().map(lead).sum::<f32>() / (ratings.len() - 1) as f32,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn twice_the_odds_of_each_of_two_rivals_is_half_the_wins() {
        let ratings = [(2f32.ln(), 50.0), (0.0, 44.0), (0.0, 40.0)];
        let ratings = ratings.map(|(strength, points)| Rating { strength, points });
        let Forecast { win, margin } = Forecast::of(&ratings, 0);
        assert!((win - 0.5).abs() < 1e-6 && margin == 8.0);
    }
}
