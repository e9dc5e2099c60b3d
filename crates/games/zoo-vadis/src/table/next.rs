//! Which commands are sent for the player, and when.

use super::Scene;
use crate::rules::fault::Fault;
use crate::{Action, Offer, Phase, Term, Tokens, words};
use baize_pieces::{Callout, Text};

/// Whether a fault would tell onlookers about the hand behind a screen.
pub fn is_private(fault: Fault) -> bool {
    use Fault::*;
    matches!(
        fault,
        LacksToken | CannotAfford | NoExactChange | CannotCoverPledges | WouldLoseBonus
    )
}

impl Scene<'_> {
    /// What the mover must say before making an offer.
    fn preliminary(&self, offer: &Offer) -> Option<Action> {
        let is_done = offer.terms().any(|term| matches!(term, Term::Do(_)));
        let announce = offer.motion.filter(|_| !is_done).map(Action::Announce);
        let call = (self.turn().phase == Phase::Opening).then_some(Action::CallFloor);
        announce.filter(|announce| self.allows(announce)).or(call)
    }

    /// Judges an action as if whatever must come first had been said.
    pub fn foresee(&self, action: &Action) -> Result<(), Fault> {
        let mut state = self.state.clone();
        if let Action::Offer(offer) = action
            && let Some(first) = self.preliminary(offer)
        {
            state.turn.phase = Phase::Mover;
            if let Action::Announce(motion) = first {
                state.turn.announced.push(motion);
            }
        }
        self.game.judge(&state, self.seat, action)
    }

    /// Makes an action ready to go, or notes why it cannot.
    pub fn submit(&mut self, action: Action) {
        self.intent.snag = self.foresee(&action).err();
        if self.intent.snag.is_some() {
            return;
        }
        (
            self.intent.draft,
            self.intent.counter_price,
            self.intent.breach,
        ) = (None, None, None);
        self.intent.ready = Some(match action {
            Action::Offer(offer) => match self.preliminary(&offer) {
                Some(first) => {
                    self.intent.queued = Some(offer);
                    first
                }
                None => Action::Offer(offer),
            },
            action => action,
        });
    }

    /// Why the hand does not allow an action, for its owner's eyes.
    pub fn lack(&self, action: &Action) -> Text {
        let fault = self
            .foresee(action)
            .err()
            .filter(|&fault| is_private(fault));
        fault.map(words::refusal).unwrap_or_default()
    }

    /// Why the last press came to nothing. A fault of the hand is not for onlookers.
    pub fn snag(&self) -> Option<Callout> {
        let (fault, mut callout) = (self.intent.snag?, Callout::default());
        if is_private(fault) {
            callout.secret = words::refusal(fault);
        } else {
            callout.warning = words::refusal(fault);
        }
        Some(callout)
    }

    pub fn next_action(&mut self) -> Option<Action> {
        if self.intent.ready.is_some() {
            return self.intent.ready.take();
        }
        if !self.is_moving() {
            // An offer that somebody else began may change the mover's mind.
            let thread = self.state.turn.thread.as_ref();
            let is_approached = self.seat == self.turn().mover
                && thread.is_some_and(|thread| thread.offers % 2 == 1);
            let is_unaided = self
                .intent
                .attempt
                .is_some_and(|attempt| self.is_carried(&attempt));
            if let Some(attempt) = &mut self.intent.attempt {
                attempt.is_held |= is_approached && is_unaided;
            }
            return None;
        }
        if let Some(offer) = self.intent.queued.take() {
            self.submit(Action::Offer(offer));
            return self.intent.ready.take();
        }
        self.press_on()
    }

    fn press_on(&mut self) -> Option<Action> {
        let attempt = self
            .intent
            .attempt
            .filter(|_| self.intent.draft.is_none())?;
        if let Err(fault) =
            self.game
                .check_proposal(&self.state, &self.turn().agreed, &attempt.motion)
        {
            (self.intent.attempt, self.intent.snag) = (None, Some(fault));
            return None;
        }
        // Once the table has been heard, a motion is announced only when a deal needs that.
        let announce = Action::Announce(attempt.motion);
        if (attempt.is_proposal || self.turn().phase == Phase::Opening) && self.allows(&announce) {
            return Some(announce);
        }
        if attempt.is_held || !self.is_carried(&attempt) {
            return None;
        }
        self.submit(self.execution(&attempt));
        if let (Some(_), Some(attempt)) = (self.intent.snag, &mut self.intent.attempt) {
            (attempt.is_held, attempt.bribes) = (true, Tokens::NONE);
        }
        self.intent.ready.take()
    }
}
