//! Listing and checking agree.

use super::{Moment, Verdict, accepted, listed, require};
use crate::{Chance, Game, Seat, SeatSet};

/// Actions that have been listed earlier in the game.
pub(super) struct Seen<A>(Vec<A>);

impl<A: Clone> Seen<A> {
    pub fn new() -> Self {
        Self(Vec::new())
    }

    /// Actions to try where they may not belong: some from now, some recent and some of any age.
    pub fn strays<G: Game<Action = A>>(&mut self, now: &Moment<G>, chance: &mut Chance) -> Vec<A> {
        const OF_EACH: usize = 12;
        const RECENT: usize = 200;
        let before = self.0.len();
        for seat in now.game.active(now.state).iter() {
            now.game.list(now.state, seat, &mut self.0);
        }
        let mut strays = Vec::new();
        for from in [before, before.saturating_sub(RECENT), 0] {
            strays.extend((0..OF_EACH).filter_map(|_| chance.pick(&self.0[from..]).cloned()));
        }
        strays
    }
}

pub(super) fn check<G: Game>(now: &Moment<G>, strays: &[G::Action]) -> Verdict {
    let &Moment { game, state, .. } = now;
    let before = game.save(state);
    for seat in Seat::all(now.players) {
        let is_active = game.active(state).contains(seat);
        let mut actions = Vec::new();
        if is_active {
            actions = listed(game, state, seat);
            let everyone = Seat::all(now.players).collect();
            let automatic = [SeatSet::EMPTY, SeatSet::only(seat), everyone]
                .map(|humans| game.automatic(state, seat, humans));
            for action in actions.iter().chain(automatic.iter().flatten()) {
                accepted(game, state, seat, action)?;
            }
        }
        for action in strays {
            match game.check(state, seat, action) {
                Ok(()) => {
                    require!(
                        AcceptedIsListed,
                        actions.contains(action),
                        "{action:?} by {seat:?} is accepted but not listed (active: {is_active})"
                    );
                }
                Err(fault) => {
                    let words = game.explain(&fault).text;
                    require!(Refusals, !words.is_empty(), "{fault:?} has no words");
                }
            }
        }
    }
    require!(
        Refusals,
        game.save(state) == before,
        "checking actions changed the position"
    );
    Ok(())
}
