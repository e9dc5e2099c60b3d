//! The whole truth, and the parts of it that are saved as they stand.

use super::{about::MAX_PLAYERS, hand::Purse, zoo::Zoo};
use crate::components::{STARTING_LAURELS, Token};
use crate::{Bonus, Deed, Motion, Offer, OpenPromise, Pattern, Sent, Term, Thread, Tokens};
use baize_pieces::{Seat, SeatSet};
use serde::{Deserialize, Serialize};

pub const FLOOR_ROUNDS: u8 = 4;

#[derive(Clone, Debug)]
pub struct State {
    pub(crate) zoo: Zoo,
    pub(crate) hands: [Tokens; MAX_PLAYERS],
    pub(crate) players: [Player; MAX_PLAYERS],
    /// Drawn from the end.
    pub(crate) bag: Vec<Token>,
    pub(crate) supply: u8,
    pub(crate) quiet_turns: u8,
    pub(crate) raised_hands: SeatSet,
    /// The oldest first.
    pub(crate) promises: Vec<OpenPromise>,
    pub(crate) turn: Turn,
    pub(crate) last_move: Option<LastMove>,
}

/// Kept only to be marked on the table. No rule reads it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LastMove {
    pub seat: Seat,
    pub motion: Motion,
    pub bonus: Bonus,
}

/// What the others can remember of a player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    /// For bots and the score sheet. The table must not count for the players.
    pub ledger: Ledger,
    pub promises_kept: u16,
    pub promises_broken: u16,
    /// Who has broken a promise to this player.
    pub let_down_by: SeatSet,
}

/// Where a player's laurels came from and went, all of which happened in the open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ledger {
    pub collected: u8,
    pub votes: u8,
    pub peacocks: u8,
    pub tiles: u8,
    /// Received less paid.
    pub deals: i16,
    pub bribes: u8,
}

impl Ledger {
    /// Each entry as a label and points.
    pub fn lines(&self) -> [(&'static str, i32); 7] {
        [
            ("Starting laurels", STARTING_LAURELS.into()),
            ("Collected on paths", self.collected.into()),
            ("Votes given", self.votes.into()),
            ("Peacocks moved", self.peacocks.into()),
            ("Tiles lent", self.tiles.into()),
            ("Deals", self.deals.into()),
            ("Bribes", -i32::from(self.bribes)),
        ]
    }

    pub fn total(&self) -> i32 {
        self.lines().iter().map(|(_, points)| points).sum()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// The mover must announce a motion or call the floor.
    Opening,
    /// This seat has its place in a floor round.
    Floor(Seat),
    /// The mover may deal, and ends with the action or the bonus.
    Mover,
    Over,
}

/// All that lapses when a turn ends.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Turn {
    /// From 1.
    pub number: u32,
    pub mover: Seat,
    pub phase: Phase,
    pub thread: Option<Thread>,
    /// The latest last.
    pub announced: Vec<Motion>,
    pub floor_rounds: u8,
    /// How many the mover has opened.
    pub threads: u8,
    /// Who has had a thread opened with them, other than the mover's about a motion.
    pub approached: SeatSet,
    pub declined: Vec<Sent>,
    pub agreed: Agreed,
    /// The action and then the bonus, once they are taken.
    pub deeds: Vec<Deed>,
    /// The special token whose bonus is still to come.
    pub special: Option<Token>,
    /// The log has a line about this turn.
    pub is_logged: bool,
}

/// The terms that bind for the rest of a turn.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Agreed {
    /// In the order in which they were agreed.
    pub pledges: Vec<Pledge>,
    pub avoided: Vec<Pattern>,
    pub withholding: SeatSet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pledge {
    pub motion: Motion,
    pub from: Seat,
    pub to: Seat,
    pub term: Term,
}

impl Turn {
    pub fn new(number: u32, mover: Seat) -> Self {
        Self {
            number,
            mover,
            phase: Phase::Opening,
            thread: None,
            announced: Vec::new(),
            floor_rounds: 0,
            threads: 0,
            approached: SeatSet::EMPTY,
            declined: Vec::new(),
            agreed: Agreed::default(),
            deeds: Vec::new(),
            special: None,
            is_logged: false,
        }
    }

    /// The one seat that is to act.
    pub fn asked(&self) -> Option<Seat> {
        match (&self.thread, self.phase) {
            (_, Phase::Over) => None,
            (Some(thread), _) => Some(thread.open.offer.to),
            (None, Phase::Floor(seat)) => Some(seat),
            (None, Phase::Opening | Phase::Mover) => Some(self.mover),
        }
    }

    /// Only the bonus is left.
    pub fn has_acted(&self) -> bool {
        !self.deeds.is_empty()
    }
}

impl Agreed {
    pub fn on(&self, motion: &Motion) -> impl Iterator<Item = &Pledge> {
        (self.pledges.iter()).filter(move |pledge| pledge.motion == *motion)
    }

    pub fn votes(&self, motion: &Motion, seat: Seat) -> u8 {
        let votes = self.on(motion).map(|pledge| match pledge.term {
            Term::Vote(votes) if pledge.from == seat => votes,
            _ => 0,
        });
        votes.fold(0, u8::saturating_add)
    }

    pub fn lends(&self, motion: &Motion, seat: Seat) -> bool {
        (self.on(motion)).any(|pledge| pledge.from == seat && pledge.term == Term::Lend)
    }

    /// What a seat must pay if the motion is executed.
    pub fn owed(&self, motion: &Motion, seat: Seat) -> u32 {
        let amounts = self.on(motion).map(|pledge| match pledge.term {
            Term::PayOnMove(amount) if pledge.from == seat => u32::from(amount),
            _ => 0,
        });
        amounts.sum()
    }

    pub fn bonus(&self, motion: &Motion) -> Option<Bonus> {
        self.on(motion).find_map(|pledge| match pledge.term {
            Term::UseBonus(bonus) => Some(bonus),
            _ => None,
        })
    }

    /// The undertaking that rules a motion out.
    pub fn forbids(&self, motion: &Motion) -> Option<Pattern> {
        (self.avoided.iter().copied()).find(|pattern| pattern.matches(motion.deed()))
    }

    /// Adds the terms of a deal that outlast it.
    pub(crate) fn add(&mut self, sender: Seat, offer: &Offer) {
        for (from, to, terms) in offer.sides(sender) {
            for &term in terms {
                match (term, offer.motion) {
                    (Term::Avoid(pattern), _) => self.avoided.push(pattern),
                    (Term::Withhold, _) => self.withholding.insert(from),
                    (_, Some(motion)) if term.is_pledge() => self.pledges.push(Pledge {
                        motion,
                        from,
                        to,
                        term,
                    }),
                    _ => {}
                }
            }
        }
    }
}

impl State {
    pub(crate) fn hand(&self, seat: Seat) -> Tokens {
        self.hands[seat.index()]
    }

    pub(crate) fn purse(&self, seat: Seat) -> Purse {
        let tokens = self.hand(seat);
        let has_special =
            seat == self.turn.mover && self.turn.special.is_some() && tokens.count(2) > 0;
        Purse {
            tokens,
            has_special,
        }
    }

    pub(crate) fn ledger(&mut self, seat: Seat) -> &mut Ledger {
        &mut self.players[seat.index()].ledger
    }

    /// Credits tokens that have already left the payer's hand.
    pub(crate) fn receive(&mut self, from: Seat, to: Seat, tokens: Tokens) {
        self.hands[to.index()] = self.hand(to).plus(tokens);
        let worth = tokens.worth() as i16;
        self.ledger(from).deals -= worth;
        self.ledger(to).deals += worth;
    }

    /// Pays as much as the supply still has, and says how much that was.
    pub(crate) fn draw_supply(&mut self, seat: Seat, amount: u8) -> u8 {
        let paid = amount.min(self.supply);
        self.supply -= paid;
        self.hands[seat.index()] = self.hand(seat).plus(Tokens::of(1, paid));
        paid
    }
}
