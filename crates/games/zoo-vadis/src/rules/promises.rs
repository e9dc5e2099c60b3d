//! Promises, which are recorded and never enforced (ZV-50).

use super::state::State;
use crate::components::{Exhibit, Path};
use crate::{Action, Deed, Motion, Offer, Pattern, Term};
use baize_pieces::Seat;
use serde::{Deserialize, Serialize};

pub const MAX_ROUNDS: u8 = 3;
/// From one player to another.
pub const MAX_OPEN: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Promise {
    /// In one exhibit, or in any.
    WillVote {
        exhibit: Option<Exhibit>,
        votes: u8,
    },
    WillLend,
    WillPay(u8),
    WillPlaceKeeper(Path),
    WillAvoid(Pattern),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OpenPromise {
    pub from: Seat,
    pub to: Seat,
    pub what: Promise,
    /// It applies from the turn after this one.
    pub made_in: u32,
    /// The last turn in which it applies.
    pub until: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Kept,
    Broken,
    Lapsed,
}

impl OpenPromise {
    /// What a deed of the promiser's makes of it.
    fn after(&self, deed: Deed) -> Option<Verdict> {
        match self.what {
            Promise::WillPlaceKeeper(space) if deed.keeper == Some(space) => Some(Verdict::Kept),
            Promise::WillAvoid(pattern) if pattern.matches(deed) => Some(Verdict::Broken),
            _ => None,
        }
    }
}

impl State {
    fn applies(&self, promise: &OpenPromise, from: Seat) -> bool {
        promise.from == from && promise.made_in < self.turn.number
    }

    fn oldest(&self, from: Seat, to: Seat, matches: impl Fn(Promise) -> bool) -> Option<usize> {
        (self.promises.iter())
            .position(|open| self.applies(open, from) && open.to == to && matches(open.what))
    }

    /// The promise that an offer calls in, if it is the mover's bare ask for a vote or tile.
    pub(crate) fn called_in(&self, from: Seat, offer: &Offer) -> Option<usize> {
        let ([], &[term], Some(motion)) = (&offer.give[..], &offer.get[..], offer.motion) else {
            return None;
        };
        self.oldest(offer.to, from, |promise| match (promise, term) {
            (Promise::WillVote { exhibit, votes }, Term::Vote(asked)) => {
                asked <= votes && (exhibit.is_none() || exhibit == motion.electorate())
            }
            (Promise::WillLend, Term::Lend) => true,
            _ => false,
        })
    }

    /// The promise that an offer makes good, if it is a gift of enough laurels.
    pub(crate) fn paid_off(&self, from: Seat, offer: &Offer) -> Option<usize> {
        let (_, amount) = super::offer::handed_over(&offer.give);
        let is_met = |promise| matches!(promise, Promise::WillPay(owed) if owed <= amount);
        (self.oldest(from, offer.to, is_met)).filter(|_| offer.get.is_empty())
    }

    /// What the end of this turn makes of a promise.
    pub(crate) fn verdict(&self, promise: &OpenPromise) -> Option<Verdict> {
        let mut deeds = self
            .turn
            .deeds
            .iter()
            .filter(|_| self.applies(promise, self.turn.mover));
        let at_deadline = match promise.what {
            Promise::WillVote { .. } | Promise::WillLend => Verdict::Lapsed,
            Promise::WillPlaceKeeper(space) if space == self.zoo.keeper => Verdict::Lapsed,
            Promise::WillPay(_) | Promise::WillPlaceKeeper(_) => Verdict::Broken,
            Promise::WillAvoid(_) => Verdict::Kept,
        };
        (deeds.find_map(|&deed| promise.after(deed)))
            .or((promise.until <= self.turn.number).then_some(at_deadline))
    }

    /// The promise that the mover would break by a motion.
    pub(crate) fn broken_by(&self, motion: &Motion) -> Option<&OpenPromise> {
        self.promises.iter().find(|promise| {
            self.applies(promise, self.turn.mover)
                && promise.after(motion.deed()) == Some(Verdict::Broken)
        })
    }

    /// The promise that the seat being asked would break by an action, for a warning beforehand.
    pub(crate) fn would_break(&self, action: &Action) -> Option<&OpenPromise> {
        let open = self.turn.thread.as_ref().map(|thread| &thread.open);
        let by_terms = |offer: &Offer, terms: &[Term]| {
            terms.iter().find_map(|term| match *term {
                Term::Do(_) => self.broken_by(&offer.motion?),
                Term::DoBonus(bonus) | Term::UseBonus(bonus) => self.broken_by(&bonus.motion()?),
                _ => None,
            })
        };
        let by_refusing = || Some(&self.promises[self.called_in(open?.from, &open?.offer)?]);
        match action {
            Action::Announce(motion) | Action::Execute(motion, _) => self.broken_by(motion),
            Action::Bonus(bonus) => self.broken_by(&bonus.motion()?),
            Action::Offer(offer) => by_terms(offer, &offer.give),
            Action::Accept(_) => by_terms(&open?.offer, &open?.offer.get),
            Action::Decline(_) => by_refusing(),
            Action::Counter(offer, _) => by_refusing().or_else(|| by_terms(offer, &offer.give)),
            Action::CallFloor | Action::Pass | Action::Signal(_) => None,
        }
    }

    /// Takes a promise off the table and on to the record.
    pub(crate) fn close_promise(&mut self, index: usize, verdict: Verdict) -> OpenPromise {
        let promise = self.promises.remove(index);
        let promiser = &mut self.players[promise.from.index()];
        match verdict {
            Verdict::Kept => promiser.promises_kept = promiser.promises_kept.saturating_add(1),
            Verdict::Broken => {
                promiser.promises_broken = promiser.promises_broken.saturating_add(1);
                self.players[promise.to.index()]
                    .let_down_by
                    .insert(promise.from);
            }
            Verdict::Lapsed => {}
        }
        promise
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Bonus, Step, ZooVadis};
    use baize_rules::{Chance, Game, Setup};

    #[test]
    fn a_breach_is_foreseen_but_not_in_the_turn_of_the_promise() {
        let game = ZooVadis::new(&Setup::new("zoo-vadis", 3)).unwrap();
        let mut state = game.start(Chance::new(0));
        let (from, space) = (state.turn.mover, game.board().spaces[0]);
        let what = Promise::WillAvoid(Pattern::MoveKeeper);
        state.promises.push(OpenPromise {
            from,
            to: game.after(from),
            what,
            made_in: 1,
            until: 4,
        });
        let breaches = [
            Action::Announce(Step::Keeper(space).into()),
            Action::Bonus(Bonus::Keeper(space)),
        ];
        assert!(
            breaches
                .iter()
                .all(|action| state.would_break(action).is_none())
        );
        state.turn.number = 4;
        assert!(
            breaches
                .iter()
                .all(|action| state.would_break(action).is_some())
        );
        assert_eq!(
            state.would_break(&Action::Announce(Step::Add(space.from).into())),
            None
        );
    }
}
