//! How much of the game is left, and what that makes money and income worth.

use super::weights::Weights;
use crate::components::tracks::{SOLO_ROUNDS, TARGET, break_steps};
use crate::{Phase, Table};
use baize_rules::Seat;

/// Its own turns that a seat expects after the one under way.
pub fn turns_left(w: &Weights, table: &Table, seat: Seat) -> f32 {
    let players = table.players.len() as u8;
    if players == 1 {
        let begun = table.solo_turns() + u8::from(table.phase == Phase::Turn);
        return SOLO_ROUNDS.iter().sum::<u8>().saturating_sub(begun).into();
    }
    if let Some(turns) = table.last_turns {
        let before = (seat.0 + players - table.turn.seat.0 - 1) % players;
        return u8::from(before < turns).into();
    }
    let lead = table.players.iter().map(|it| it.score()).max().unwrap_or(0);
    let slow_start = (30 - lead).max(0) as f32 * w.slow_start;
    ((TARGET - lead) as f32 / w.pace + slow_start).max(0.0) + 0.5
}

/// From 0 at `none` to 1 at `all`.
pub fn ramp(value: f32, none: f32, all: f32) -> f32 {
    ((value - none) / (all - none)).clamp(0.0, 1.0)
}

fn money_with(w: &Weights, turns: f32) -> f32 {
    (w.money + w.money_per_turn * turns) * ramp(turns, 0.0, w.last_spending)
}

#[derive(Clone, Copy)]
pub struct Rates {
    pub turns: f32,
    /// The share of a whole game that is left.
    pub time: f32,
    /// 1 until the last few turns, when nothing that is put by can be used.
    pub use_left: f32,
    /// The breaks to come, and the turns until the first.
    pub breaks: f32,
    pub until_break: f32,
    pub money: f32,
    /// One more money in every break.
    pub income: f32,
}

impl Rates {
    pub fn new(w: &Weights, table: &Table, turns: f32) -> Self {
        let mut rates = Self {
            turns,
            time: (turns / 30.0).min(1.0),
            use_left: ramp(turns, 0.0, 4.0),
            breaks: 0.0,
            until_break: turns,
            money: money_with(w, turns),
            income: 0.0,
        };
        let players = table.players.len() as u8;
        if players == 1 {
            let mut after = 0.0;
            for &round in SOLO_ROUNDS[1..].iter().rev() {
                after += f32::from(round);
                if after < turns {
                    rates.add_break(w, after);
                }
            }
        } else {
            let (limit, pace) = (break_steps(players), w.break_pace * f32::from(players));
            let mut after = turns - f32::from(limit - table.break_steps % limit) / pace;
            while after > -1.0 && turns > 0.0 {
                rates.add_break(w, after);
                after -= f32::from(limit) / pace;
            }
        }
        rates
    }

    /// A break with so many turns after it.
    fn add_break(&mut self, w: &Weights, after: f32) {
        self.breaks += ramp(after, -1.0, 1.0);
        self.income += w.income * money_with(w, after);
        self.until_break = self.until_break.min(self.turns - after);
    }
}
