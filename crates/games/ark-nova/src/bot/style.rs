//! What sets the three levels apart.

use super::ahead::Foresight;
use super::turn::{Line, is_extra_action};
use crate::components::{ActionKind, Effect};
use crate::{Action, Ask};
use baize_bots::Level;
use baize_rules::Chance;

/// In how many guesses `hard` tries its turns, at full effort.
const GUESSES: u16 = 20;
pub const PARTS: u16 = 4;
/// How many points a level's liking for an action may be out by.
const EASY_WHIMSY: f32 = 14.0;
const NORMAL_WHIMSY: f32 = 6.0;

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

pub struct Style<'a> {
    question: &'a baize_bots::Ask,
    part: u16,
    pub breadth: Breadth,
    /// How many ways to play this turn are compared, and by how many more turns.
    lines: usize,
    turns: u8,
    /// How many points its liking for a move may be out by.
    pub whimsy: f32,
}

impl<'a> Style<'a> {
    pub fn of(question: &'a baize_bots::Ask, part: u16) -> Self {
        let (breadth, lines, turns, whimsy) = match question.level {
            Level::Random | Level::Easy => (Breadth::HASTY, 1, 0, EASY_WHIMSY),
            Level::Normal => (Breadth::FULL, 1, 0, NORMAL_WHIMSY),
            Level::Hard if question.work(GUESSES) == 0 => (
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
            question,
            part,
            breadth,
            lines,
            turns,
            whimsy,
        }
    }

    /// The choice of a card and of its first step decide most of a turn.
    pub fn sight_for(&self, ask: Ask) -> Foresight {
        let (turns, guesses) = match ask {
            Ask::Turn => (2, GUESSES),
            Ask::Act(it) if it.done == 0 => (2, GUESSES / 2),
            Ask::Act(it) if it.kind == ActionKind::Cards => (0, 0),
            Ask::Effect(it) => match it.effect {
                Effect::Clever | Effect::Boost(_) | Effect::Uncover => (2, 0),
                other => (is_extra_action(other).into(), 0),
            },
            _ => (1, 0),
        };
        Foresight {
            lines: self.lines,
            turns: self.turns.min(turns),
            guesses: self.question.share(guesses, self.part, PARTS),
        }
    }

    /// Errs in its liking for each action card, or by a fifth as much for each step of an action.
    pub fn misjudge(&self, ends: &mut [Line], chance: &mut Chance) {
        let mut whim = || self.whimsy * chance.below(101) as f32 / 100.0;
        let cards = ActionKind::ALL.map(|_| whim());
        for line in ends {
            line.value += match line.first {
                Some(Action::Perform { card, .. }) => cards[card as usize],
                Some(Action::TakeX(_)) => 0.0,
                _ => 0.2 * whim(),
            };
        }
    }
}
