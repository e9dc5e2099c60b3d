//! Offers and the threads that they are made in.

use crate::{Bonus, Motion, Pattern, Promise, Tokens, Why};
use baize_pieces::Seat;
use serde::{Deserialize, Serialize};

pub const MAX_TERMS: usize = 4;
pub const MAX_AMOUNT: u8 = 192;
pub const THREAD_LENGTH: usize = 4;

/// Something that one side of a deal gives. The rules enforce all but a promise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Term {
    Pay(u8),
    /// One token of this value.
    Give(u8),
    Vote(u8),
    Lend,
    PayOnMove(u8),
    UseBonus(Bonus),
    /// Executes the offer's motion at once, with these bribes.
    Do(Tokens),
    /// Uses the bonus that is waiting, at once.
    DoBonus(Bonus),
    Avoid(Pattern),
    Withhold,
    Promise {
        what: Promise,
        rounds: u8,
    },
}

impl Term {
    /// It takes effect only if its motion is executed.
    pub fn is_pledge(self) -> bool {
        matches!(
            self,
            Self::Vote(_) | Self::Lend | Self::PayOnMove(_) | Self::UseBonus(_)
        )
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Offer {
    pub to: Seat,
    /// What its pledges or its `Do` are about.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub motion: Option<Motion>,
    /// The sender's side.
    #[serde(default)]
    pub give: Vec<Term>,
    /// The receiver's side.
    #[serde(default)]
    pub get: Vec<Term>,
}

impl Offer {
    pub fn terms(&self) -> impl Iterator<Item = Term> + Clone {
        self.give.iter().chain(&self.get).copied()
    }

    /// Each side's giver, taker and terms.
    pub(crate) fn sides(&self, from: Seat) -> [(Seat, Seat, &[Term]); 2] {
        [(from, self.to, &self.give), (self.to, from, &self.get)]
    }

    /// Equal but for the order of terms.
    pub(crate) fn is_same(&self, other: &Self) -> bool {
        let count = |terms: &[Term], term| terms.iter().filter(|other| **other == term).count();
        let alike = |a: &[Term], b: &[Term]| {
            a.len() == b.len() && a.iter().all(|&term| count(a, term) == count(b, term))
        };
        (self.to, self.motion) == (other.to, other.motion)
            && alike(&self.give, &other.give)
            && alike(&self.get, &other.get)
    }
}

/// The tokens named by `Give` terms, and the amount of `Pay`.
pub fn handed_over(terms: &[Term]) -> (Tokens, u8) {
    terms
        .iter()
        .fold((Tokens::NONE, 0), |(tokens, amount), term| match *term {
            Term::Give(value) => (tokens.plus(Tokens::of(value, 1)), amount),
            Term::Pay(amount) => (tokens, amount),
            _ => (tokens, amount),
        })
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sent {
    pub from: Seat,
    pub offer: Offer,
}

/// Two players haggling. Nothing else happens meanwhile.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Thread {
    /// The offer that awaits an answer.
    pub open: Sent,
    /// How many offers there have been, this one included.
    pub offers: u8,
    /// The latest remark that came with a counter, and who made it.
    pub remark: Option<(Seat, Why)>,
}
