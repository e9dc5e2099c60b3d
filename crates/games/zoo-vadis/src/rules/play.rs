//! Carrying out a checked action, and what is reported on the way.

use super::promises::Verdict;
use super::state::State;
use crate::components::Token;
use crate::{Action, Bonus, Motion, OpenPromise, Phase, Thread, Tokens, Why, ZooVadis};
use baize_pieces::{Seat, SeatSet};
use baize_rules::{Signal, Undo};

#[derive(Clone, Debug)]
pub enum Event {
    Announced(Motion),
    /// A thread has a new offer. The log waits for how it ends.
    Offered,
    Agreed(Thread, Option<Why>),
    Declined(Thread, Option<Why>),
    Moved {
        motion: Motion,
        bribes: Tokens,
        collected: Option<Token>,
        /// What the supply paid each seat.
        rewards: [u8; super::about::MAX_PLAYERS],
    },
    Paid {
        from: Seat,
        to: Seat,
        amount: u32,
    },
    /// With what the supply paid for it.
    UsedBonus(Bonus, u8),
    LostBonus,
    Settled(OpenPromise, Verdict),
    /// So many more quiet turns would end the game.
    Stalling(u8),
    Ended,
}

/// One action on its way to the next decision.
pub struct Play<'a, F> {
    pub game: &'a ZooVadis,
    pub state: &'a mut State,
    pub step: &'a mut F,
    pub undo: Undo,
}

impl<F: FnMut(&State, Event)> Play<'_, F> {
    pub fn run(mut self, seat: Seat, action: &Action) -> Undo {
        match action {
            Action::Signal(Signal::RaiseHand(seat)) => self.state.raised_hands.insert(*seat),
            Action::Signal(Signal::LowerHand(seat)) => self.lower_hand(*seat),
            Action::Announce(motion) => {
                self.state.turn.announced.push(*motion);
                self.call_floor();
                // An action that needs nobody is told once, when it is taken.
                if self.game.needs_others(self.state, motion) {
                    self.report(Event::Announced(*motion));
                }
            }
            Action::CallFloor => self.call_floor(),
            Action::Pass => {
                self.lower_hand(seat);
                self.pass_floor(seat);
            }
            Action::Offer(offer) => {
                self.lower_hand(seat);
                self.open_thread(seat, offer);
            }
            Action::Accept(why) => self.accept(*why),
            Action::Decline(why) => self.decline(*why),
            Action::Counter(offer, why) => self.counter(seat, offer, *why),
            Action::Execute(motion, bribes) => self.execute(motion, *bribes),
            Action::Bonus(bonus) => self.finish_with(*bonus),
        }
        match action {
            Action::Pass | Action::Signal(_) => Undo::Pass,
            _ => self.undo,
        }
    }

    /// Reports a step that the log has a line for.
    pub fn report(&mut self, event: Event) {
        (self.step)(self.state, event);
        self.state.turn.is_logged = true;
    }

    pub fn settle(&mut self, promise: Option<usize>, verdict: Verdict) {
        if let Some(index) = promise {
            let promise = self.state.close_promise(index, verdict);
            self.report(Event::Settled(promise, verdict));
        }
    }

    fn lower_hand(&mut self, seat: Seat) {
        let raised = &mut self.state.raised_hands;
        if raised.contains(seat) {
            *raised = raised
                .iter()
                .filter(|other| *other != seat)
                .collect::<SeatSet>();
        }
    }

    fn call_floor(&mut self) {
        self.state.turn.floor_rounds += 1;
        self.pass_floor(self.state.turn.mover);
    }

    /// Gives the floor to the seat after this one, or back to the mover.
    pub fn pass_floor(&mut self, seat: Seat) {
        let (turn, next) = (&mut self.state.turn, self.game.after(seat));
        turn.phase = if next == turn.mover {
            Phase::Mover
        } else {
            Phase::Floor(next)
        };
    }
}
