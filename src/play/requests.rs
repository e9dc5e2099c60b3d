//! What a player may ask of the host, besides a move.

use super::{Hint, Session};
use baize_host::{Request, Standing};
use baize_pieces::Seat;
use baize_rules::{Signal, Viewer};

impl Session {
    pub fn raise_hand(&mut self, seat: Seat, is_up: bool) {
        let signal = if is_up {
            Signal::RaiseHand(seat)
        } else {
            Signal::LowerHand(seat)
        };
        self.link.send(Viewer::Seat(seat), Request::Signal(signal));
    }

    fn who(&self, may: impl Fn(&Standing) -> bool) -> Option<Viewer> {
        let is_free = self.replay.is_none() && !self.link.is_travelling();
        let mut seats = (self.standings.iter()).filter(|(_, standing)| is_free && may(standing));
        seats.next().map(|(seat, _)| Viewer::Seat(*seat))
    }

    pub fn can_undo(&self) -> bool {
        self.who(|standing| standing.can_undo).is_some()
    }

    pub fn can_take_back(&self) -> bool {
        self.who(|standing| standing.can_take_back).is_some()
    }

    pub fn undo(&mut self) {
        if let Some(from) = self.who(|standing| standing.can_undo) {
            self.refusal = None;
            self.link.send(from, Request::Undo);
        }
    }

    pub fn take_back(&mut self) {
        if self.can_take_back() {
            self.refusal = None;
            // Nobody knows who pressed on a shared screen, so the log names whoever made the move.
            self.link.send(self.audience, Request::TakeBack);
        }
    }

    pub fn can_hint(&self) -> bool {
        self.turn.is_some() && self.marked.is_none()
    }

    pub fn ask_for_hint(&mut self) {
        if let Some(turn) = self
            .turn
            .as_ref()
            .filter(|_| self.hint.is_none() && self.can_hint())
        {
            (self.hint, self.refusal) = (Some(Hint::Thinking), None);
            self.link
                .send(Viewer::Seat(turn.seat), Request::Hint { prompt: turn.id });
        }
    }
}
