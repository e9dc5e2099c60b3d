//! Whether it is the moment for an action (ZV-42 and ZV-49).

use super::fault::Fault;
use super::offer::THREAD_LENGTH;
use super::state::{FLOOR_ROUNDS, State};
use crate::{Action, Motion, Phase, Thread, ZooVadis};
use baize_pieces::Seat;
use baize_rules::require;

impl ZooVadis {
    pub(crate) fn judge(&self, state: &State, seat: Seat, action: &Action) -> Result<(), Fault> {
        let turn = &state.turn;
        let asked = turn.asked().ok_or(Fault::GameOver)?;
        let is_answer = matches!(
            action,
            Action::Accept(_) | Action::Decline(_) | Action::Counter(..)
        );
        require(!is_answer || turn.thread.is_some(), Fault::NothingToAnswer)?;
        require(seat == asked, Fault::WaitingFor(asked))?;
        match (action, &turn.thread, turn.phase) {
            (Action::Signal(signal), ..) => {
                require(self.is_seated(signal.seat()), Fault::NoSuchSeat)
            }
            (_, Some(thread), _) => self.judge_answer(state, thread, action),
            (Action::Pass, _, Phase::Floor(_)) => Ok(()),
            (Action::Offer(offer), _, Phase::Floor(_)) => self.check_offer(state, seat, offer),
            (_, _, Phase::Floor(_)) => Err(Fault::FloorOnly),
            (Action::CallFloor, ..) => check_floor_call(state),
            (Action::Announce(motion), ..) => {
                check_floor_call(state)?;
                require(!turn.announced.contains(motion), Fault::AlreadyAnnounced)?;
                self.check_proposal(state, &turn.agreed, motion)
            }
            (Action::Bonus(bonus), ..) => {
                let token = turn.special.ok_or(Fault::NoBonus)?;
                self.check_bonus(&state.zoo, seat, &turn.agreed, token, *bonus)
            }
            (Action::Offer(_) | Action::Execute(..), _, Phase::Opening) => Err(Fault::OpenFirst),
            (Action::Offer(offer), ..) => {
                require(self.threads_left(state) > 0, Fault::NoThreadsLeft)?;
                self.check_offer(state, seat, offer)
            }
            (Action::Execute(motion, bribes), ..) => {
                require(!turn.has_acted(), Fault::AlreadyActed)?;
                self.check_execute(state, motion, *bribes)
            }
            _ => Err(Fault::MoverCannotPass),
        }
    }

    fn judge_answer(&self, state: &State, thread: &Thread, action: &Action) -> Result<(), Fault> {
        let open = &thread.open;
        match action {
            Action::Accept(_) => self.check_accept(state, open.from, &open.offer),
            Action::Decline(_) => Ok(()),
            Action::Counter(offer, _) => {
                require(
                    usize::from(thread.offers) < THREAD_LENGTH,
                    Fault::ThreadFull,
                )?;
                require(offer.to == open.from, Fault::CounterElsewhere)?;
                self.check_offer(state, open.offer.to, offer)
            }
            _ => Err(Fault::AnswerFirst),
        }
    }

    /// How many more threads the mover may open this turn.
    pub(crate) fn threads_left(&self, state: &State) -> u8 {
        (2 * self.options.players).saturating_sub(state.turn.threads)
    }

    /// Whether a motion is short of votes or of a tile.
    pub(crate) fn needs_others(&self, state: &State, motion: &Motion) -> bool {
        let agreed = &state.turn.agreed;
        self.missing_votes(state, agreed, motion) > 0
            || self.missing_lenders(state, agreed, motion).next().is_some()
    }
}

fn check_floor_call(state: &State) -> Result<(), Fault> {
    require(!state.turn.has_acted(), Fault::AlreadyActed)?;
    require(
        state.turn.floor_rounds < FLOOR_ROUNDS,
        Fault::NoFloorRoundsLeft,
    )
}
