use crate::{
    output,
    series::{Fixture, SHARES_IN_A_WIN},
};
use baize_bots::{Level, wilson};
use baize_catalog::Playout;
use baize_rules::Control;
use serde::Serialize;
use std::{fmt, time::Duration};

/// Sums of whole numbers, so that the order in which games finish cannot change a digit.
#[derive(Default)]
pub struct Tally {
    games: u64,
    finished: u64,
    turns: u64,
    decisions: u64,
    /// In the order of `--seats`.
    bots: Vec<Earned>,
}

#[derive(Clone, Default)]
struct Earned {
    win_shares: u64,
    score: i64,
}

#[derive(Serialize)]
pub struct Report {
    games: u64,
    finished: u64,
    seed: u64,
    seats: Vec<&'static str>,
    wins: Vec<f64>,
    /// For each bot's share of the finished games.
    win_interval: Vec<[f64; 2]>,
    mean_score: Vec<f64>,
    mean_turns: f64,
    decisions: u64,
    games_per_second: f64,
    decisions_per_second: f64,
}

impl Tally {
    pub fn new(bots: usize) -> Self {
        Self {
            bots: vec![Earned::default(); bots],
            ..Self::default()
        }
    }

    pub fn of(fixture: &Fixture, playout: &Playout) -> Self {
        let scores = playout.state.scores();
        let earned = |bot| Earned {
            win_shares: fixture.win_shares(&playout.state, bot),
            score: scores[fixture.seat_of(bot)].into(),
        };
        Self {
            games: 1,
            finished: playout.state.active().is_empty().into(),
            turns: playout.state.turns().into(),
            decisions: playout.decisions as u64,
            bots: (0..scores.len()).map(earned).collect(),
        }
    }

    pub fn add(&mut self, other: &Tally) {
        self.games += other.games;
        self.finished += other.finished;
        self.turns += other.turns;
        self.decisions += other.decisions;
        for (earned, more) in self.bots.iter_mut().zip(&other.bots) {
            earned.win_shares += more.win_shares;
            earned.score += more.score;
        }
    }

    pub fn report(&self, levels: &[Level], seed: u64, took: Duration) -> Report {
        let (games, seconds) = (self.games as f64, took.as_secs_f64().max(1e-9));
        let wins = |earned: &Earned| earned.win_shares as f64 / SHARES_IN_A_WIN as f64;
        let interval = |earned| wilson(wins(earned), self.finished as f64);
        Report {
            games: self.games,
            finished: self.finished,
            seed,
            seats: levels.iter().map(|&l| Control::Bot(l).id()).collect(),
            wins: self.bots.iter().map(wins).collect(),
            win_interval: self.bots.iter().map(interval).collect(),
            mean_score: self.bots.iter().map(|e| e.score as f64 / games).collect(),
            mean_turns: self.turns as f64 / games / levels.len() as f64,
            decisions: self.decisions,
            games_per_second: games / seconds,
            decisions_per_second: self.decisions as f64 / seconds,
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let heads = ["Bot", "Wins", "Share", "95% interval", "Mean score"];
        let mut rows = vec![heads.map(String::from).to_vec()];
        for (bot, name) in self.seats.iter().enumerate() {
            let [low, high] = self.win_interval[bot].map(|share| share * 100.0);
            let share = self.wins[bot] / self.finished.max(1) as f64 * 100.0;
            rows.push(vec![
                name.to_string(),
                format!("{:.1}", self.wins[bot]),
                format!("{share:.1}%"),
                format!("{low:.1}% to {high:.1}%"),
                format!("{:.1}", self.mean_score[bot]),
            ]);
        }
        writeln!(f, "{}\n", output::table(&rows))?;
        writeln!(
            f,
            "{} of {} games finished, with {:.1} turns a player (seed {}).",
            self.finished, self.games, self.mean_turns, self.seed
        )?;
        write!(
            f,
            "{:.2} games and {:.0} decisions a second.",
            self.games_per_second, self.decisions_per_second
        )
    }
}
