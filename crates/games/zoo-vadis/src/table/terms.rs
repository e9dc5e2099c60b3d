//! Each kind of term as a row of the offer form: its words, its dials and what they add up to.

use crate::components::{Exhibit, Path};
use crate::rules::offer::MAX_AMOUNT;
use crate::rules::promises::MAX_ROUNDS;
use crate::words::phrases;
use crate::{Bonus, Pattern, Promise, Term, Tokens, ZooVadis};
use baize_pieces::{Input, Text};
use std::mem::discriminant;

pub const MOST: u8 = MAX_AMOUNT;
/// No exhibit is so large that a move could be more votes short.
const MOST_BRIBES: u8 = 3;

pub fn amount(value: u8, least: u8, most: u8) -> Input {
    Input::Amount {
        value: value.into(),
        least: least.into(),
        most: most.into(),
    }
}

pub fn needs_motion(term: Term) -> bool {
    term.is_pledge() || matches!(term, Term::Do(_))
}

pub fn is_same_kind(a: Term, b: Term) -> bool {
    match (a, b) {
        (Term::Promise { what: a, .. }, Term::Promise { what: b, .. }) => {
            discriminant(&a) == discriminant(&b)
        }
        _ => discriminant(&a) == discriminant(&b),
    }
}

/// A name and an explanation.
pub fn kind(term: Term) -> (&'static str, &'static str) {
    match term {
        Term::Pay(_) => (
            "Pay now",
            "The laurels change hands at once, and are never refunded.",
        ),
        Term::PayOnMove(_) => (
            "Pay if the move is made",
            "Nothing is paid unless the move is made this turn. The mover may pay out of the token that it collects.",
        ),
        Term::Give(_) => (
            "Hand over a token",
            "One token of this very value, such as one to bribe a peacock with.",
        ),
        Term::Vote(_) => (
            "Vote for the move",
            "One vote for each animal in the exhibit. The supply pays 1 laurel for each.",
        ),
        Term::Lend => (
            "Lend a tile",
            "The mover uses this player's ability for the move.",
        ),
        Term::UseBonus(_) => (
            "Settle the move's bonus",
            "If the move collects a special token, its bonus is used in this way.",
        ),
        Term::Do(_) => (
            "Make the move at once",
            "The move is made as soon as the deal is accepted.",
        ),
        Term::DoBonus(_) => (
            "Use the bonus at once",
            "The bonus is used as soon as the deal is accepted.",
        ),
        Term::Avoid(_) => (
            "Avoid something this turn",
            "The mover cannot do this for the rest of the turn.",
        ),
        Term::Withhold => (
            "Withhold support this turn",
            "No vote and no tile for anyone until the turn ends.",
        ),
        Term::Promise { what, .. } => match what {
            Promise::WillVote { .. } => (
                "Promise votes",
                "Kept by accepting a bare request for them, and broken by refusing one.",
            ),
            Promise::WillLend => (
                "Promise a tile",
                "Kept by accepting a bare request for it, and broken by refusing one.",
            ),
            Promise::WillPay(_) => (
                "Promise to pay",
                "Kept by offering the laurels as a gift in time.",
            ),
            Promise::WillPlaceKeeper(_) => (
                "Promise to move the Keeper",
                "Kept by moving the Keeper there in time.",
            ),
            Promise::WillAvoid(_) => (
                "Promise to avoid something",
                "Kept by not doing it until the promise runs out.",
            ),
        },
    }
}

/// One thing about a term that can be set.
pub struct Dial {
    pub label: &'static str,
    pub input: Input,
    /// The term with each value in turn, from the least.
    settings: Vec<Term>,
    least: u32,
}

impl Dial {
    fn amount(label: &'static str, value: u8, most: u8, with: impl Fn(u8) -> Term) -> Self {
        Self {
            label,
            input: amount(value, 1, most),
            settings: (1..=most).map(with).collect(),
            least: 1,
        }
    }

    fn choice<T: Copy + PartialEq>(
        label: &'static str,
        value: T,
        values: Vec<T>,
        words: impl Fn(T) -> Text,
        with: impl Fn(T) -> Term,
    ) -> Self {
        let chosen = values
            .iter()
            .position(|other| *other == value)
            .map(|index| index as u32);
        let options = values.iter().copied().map(words).collect();
        Self {
            label,
            input: Input::Choice { chosen, options },
            settings: values.into_iter().map(with).collect(),
            least: 0,
        }
    }

    pub fn set(&self, value: u32) -> Option<Term> {
        self.settings
            .get(value.checked_sub(self.least)? as usize)
            .copied()
    }

    pub fn value(&self) -> Option<u32> {
        match self.input {
            Input::Amount { value, .. } => Some(value),
            Input::Choice { chosen, .. } => chosen,
            _ => None,
        }
    }
}

impl ZooVadis {
    /// One term of each kind, as it is first put on the form.
    pub(super) fn fresh_terms(&self) -> Vec<Term> {
        let promises = [
            Promise::WillVote {
                exhibit: None,
                votes: 1,
            },
            Promise::WillPay(1),
            Promise::WillLend,
            Promise::WillPlaceKeeper(self.board().spaces[0]),
            Promise::WillAvoid(Pattern::MoveKeeper),
        ];
        let binding = [
            Term::Pay(1),
            Term::PayOnMove(1),
            Term::Vote(1),
            Term::Lend,
            Term::Give(2),
            Term::Do(Tokens::NONE),
            Term::UseBonus(Bonus::Skip),
            Term::DoBonus(Bonus::Skip),
            Term::Avoid(Pattern::MoveKeeper),
            Term::Withhold,
        ];
        binding
            .into_iter()
            .chain(promises.map(|what| Term::Promise { what, rounds: 1 }))
            .collect()
    }

    pub(super) fn dials(&self, term: Term) -> Vec<Dial> {
        let bonuses = |bonus, with: fn(Bonus) -> Term| {
            Dial::choice(
                "How",
                bonus,
                self.all_bonuses().collect(),
                phrases::bonus,
                with,
            )
        };
        vec![match term {
            Term::Lend | Term::Withhold => return Vec::new(),
            Term::Pay(laurels) => Dial::amount("Laurels", laurels, MOST, Term::Pay),
            Term::PayOnMove(laurels) => Dial::amount("Laurels", laurels, MOST, Term::PayOnMove),
            Term::Vote(votes) => Dial::amount("Votes", votes, 6, Term::Vote),
            Term::Give(value) => Dial::choice(
                "Token",
                value,
                vec![2, 3, 4, 5],
                |value| phrases::token_worth(value).into(),
                Term::Give,
            ),
            Term::UseBonus(bonus) => bonuses(bonus, Term::UseBonus),
            Term::DoBonus(bonus) => bonuses(bonus, Term::DoBonus),
            Term::Do(bribes) => {
                let plenty = (2..=5).fold(Tokens::NONE, |all, value| {
                    all.plus(Tokens::of(value, MOST_BRIBES))
                });
                let ways =
                    (0..=MOST_BRIBES).flat_map(|count| plenty.all_bribes(count).into_iter().rev());
                let words = |bribes: Tokens| {
                    if bribes.is_empty() {
                        "none".into()
                    } else {
                        phrases::tokens(bribes)
                    }
                };
                Dial::choice("Bribes", bribes, ways.collect(), words, Term::Do)
            }
            Term::Avoid(pattern) => self.pattern_dial(pattern, Term::Avoid),
            Term::Promise { what, rounds } => {
                let mut dials = self.promise_dials(what, |what| Term::Promise { what, rounds });
                dials.push(Dial::amount("Rounds", rounds, MAX_ROUNDS, |rounds| {
                    Term::Promise { what, rounds }
                }));
                return dials;
            }
        }]
    }

    fn promise_dials(&self, what: Promise, with: impl Fn(Promise) -> Term) -> Vec<Dial> {
        match what {
            Promise::WillLend => Vec::new(),
            Promise::WillPay(laurels) => vec![Dial::amount("Laurels", laurels, MOST, |laurels| {
                with(Promise::WillPay(laurels))
            })],
            Promise::WillVote { exhibit, votes } => {
                let places = [None].into_iter().chain(self.board().exhibits().map(Some));
                let words = |place: Option<Exhibit>| {
                    place.map_or("any exhibit".into(), phrases::exhibit).into()
                };
                vec![
                    Dial::amount("Votes", votes, 6, |votes| {
                        with(Promise::WillVote { exhibit, votes })
                    }),
                    Dial::choice("Where", exhibit, places.collect(), words, |exhibit| {
                        with(Promise::WillVote { exhibit, votes })
                    }),
                ]
            }
            Promise::WillPlaceKeeper(space) => {
                let words = |space: Path| phrases::space(space).into();
                vec![Dial::choice(
                    "To",
                    space,
                    self.board().spaces.clone(),
                    words,
                    |space| with(Promise::WillPlaceKeeper(space)),
                )]
            }
            Promise::WillAvoid(pattern) => {
                vec![self.pattern_dial(pattern, |pattern| with(Promise::WillAvoid(pattern)))]
            }
        }
    }

    fn pattern_dial(&self, pattern: Pattern, with: impl Fn(Pattern) -> Term) -> Dial {
        let board = self.board();
        let patterns = ([Pattern::MoveKeeper].into_iter())
            .chain(board.spaces.iter().copied().map(Pattern::KeeperTo))
            .chain(board.exhibits().map(Pattern::Enter));
        Dial::choice(
            "Will not",
            pattern,
            patterns.collect(),
            |pattern| phrases::pattern(pattern).into(),
            with,
        )
    }
}
