//! Games between `hard` bots that each have weights of their own.

use crate::{Ask, Bot, Level, Tune, Weights, merge, selfplay};
use baize_rules::{Problem, Seat, Seed};

/// How a seat did in a game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Earned {
    /// Its share of the win.
    pub win: f32,
    /// Its score less its rivals' mean.
    pub margin: f32,
    /// The two together, in points.
    pub merit: f32,
}

/// [`Tune`] for a game of any type.
pub trait Arena: Sync {
    fn weights(&self) -> Result<Weights, Problem>;

    fn play(&self, seats: &[Weights], seed: Seed, effort: f32) -> Result<Vec<Earned>, Problem>;
}

impl<G: Tune> Arena for G {
    fn weights(&self) -> Result<Weights, Problem> {
        G::built_in().table()
    }

    fn play(&self, seats: &[Weights], seed: Seed, effort: f32) -> Result<Vec<Earned>, Problem> {
        let weights: Vec<G::Weights> =
            (seats.iter().map(Weights::typed)).collect::<Result<_, _>>()?;
        let plan = selfplay::Plan {
            levels: &vec![Level::Hard; seats.len()],
            seed,
            effort,
            stop_after: None,
        };
        let decide = |view: &G::View, ask: &Ask| {
            let own = &weights[ask.seat.index()];
            merge((0..self.parts(ask.level)).map(|part| self.think_with(own, view, ask, part)))
        };
        let end = selfplay::play_by(self, &plan, decide, |_, _| {})?;
        let outcome = (self.outcome(&end)).ok_or_else(|| Problem::new("The game never ended."))?;
        let (total, rivals) = (outcome.scores.iter().sum::<i32>(), seats.len().max(2) - 1);
        let earned = |(seat, &score): (Seat, &i32)| {
            let winners = outcome.winners;
            let win = f32::from(winners.contains(seat)) / winners.len().max(1) as f32;
            let margin = score as f32 - (total - score) as f32 / rivals as f32;
            let merit = margin + G::POINTS_A_WIN * win;
            Earned { win, margin, merit }
        };
        let seats = Seat::all(seats.len() as u8);
        Ok(seats.zip(&outcome.scores).map(earned).collect())
    }
}
