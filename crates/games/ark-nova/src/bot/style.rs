//! What sets the three levels apart.

use super::ahead::Foresight;
use super::turn::{Line, is_extra_action};
use crate::components::{ActionKind, Effect};
use crate::{Action, Ask};
use baize_bots::Level;
use baize_rules::Chance;

/// In how many guesses `hard` tries its turns, at full effort.
const GUESSES: u16 = 24;
/// How many points `easy`'s liking for an action may be out by.
const EASY_WHIMSY: f32 = 12.0;

/// How thoroughly one turn is searched.
#[derive(Clone, Copy)]
pub struct Breadth {
    /// The places tried for each tile.
    pub places: usize,
    /// The most X-tokens that it thinks of spending.
    pub tokens: u8,
    /// The first steps that are followed up.
    pub steps: usize,
    /// After valuing so many positions, it follows up only the best.
    pub work: u32,
}

impl Breadth {
    pub fn is_hasty(self) -> bool {
        self.work == 0
    }

    const HASTY: Self = Self {
        places: 1,
        tokens: 1,
        steps: 1,
        work: 0,
    };
    pub const QUICK: Self = Self {
        places: 1,
        tokens: 3,
        steps: 2,
        work: 200,
    };
    const FULL: Self = Self {
        places: 3,
        tokens: 5,
        steps: 4,
        work: 1500,
    };
}

pub struct Style {
    pub breadth: Breadth,
    sight: Foresight,
    /// How many points its liking for a move may be out by.
    pub whimsy: f32,
}

impl Style {
    pub fn of(ask: &baize_bots::Ask, part: u16) -> Self {
        let guesses = ask.work(GUESSES);
        let (breadth, lines, turns, whimsy) = match ask.level {
            Level::Random | Level::Easy => (Breadth::HASTY, 1, 0, EASY_WHIMSY),
            Level::Normal => (Breadth::FULL, 4, 1, 0.0),
            Level::Hard if guesses == 0 => (
                Breadth {
                    tokens: 3,
                    ..Breadth::HASTY
                },
                1,
                0,
                0.0,
            ),
            Level::Hard => (Breadth::FULL, 6, 2, 0.0),
        };
        Self {
            breadth,
            sight: Foresight {
                lines,
                turns,
                guesses: if ask.level == Level::Hard { guesses } else { 0 },
                part,
            },
            whimsy,
        }
    }

    /// The choice of a card and of its first step decide most of a turn.
    pub fn sight_for(&self, ask: Ask) -> Foresight {
        let up_to = |turns: u8| Foresight {
            turns: self.sight.turns.min(turns),
            guesses: 0,
            ..self.sight
        };
        match ask {
            Ask::Turn => self.sight,
            Ask::Act(it) if it.done == 0 => Foresight {
                guesses: self.sight.guesses.div_ceil(2),
                ..self.sight
            },
            Ask::Act(it) if it.kind == ActionKind::Cards => up_to(0),
            Ask::Effect(it) => match it.effect {
                Effect::Clever | Effect::Boost(_) | Effect::Uncover => up_to(2),
                other => up_to(is_extra_action(other).into()),
            },
            _ => up_to(1),
        }
    }

    /// Errs in its liking for each action card, or by half as much for each step of an action.
    pub fn misjudge(&self, ends: &mut [Line], chance: &mut Chance) {
        let mut whim = || self.whimsy * chance.below(101) as f32 / 100.0;
        let cards = ActionKind::ALL.map(|_| whim());
        for line in ends {
            line.value += match line.first {
                Some(Action::Perform { card, .. }) => cards[card as usize],
                Some(Action::TakeX(_)) => 0.0,
                _ => 0.5 * whim(),
            };
        }
    }
}
