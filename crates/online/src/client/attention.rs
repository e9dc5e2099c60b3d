//! Whether the table is waiting for this member.

use crate::{MemberId, ToClient};
use baize_host::Update;
use baize_pieces::Seat;

#[derive(Default)]
pub(super) struct Attention {
    seat: Option<Seat>,
    is_asked: bool,
    is_consulted: bool,
    is_called: bool,
}

impl Attention {
    pub fn is_awaited(&self) -> bool {
        self.is_asked || self.is_consulted
    }

    pub fn take_call(&mut self) -> bool {
        std::mem::take(&mut self.is_called)
    }

    pub fn hear(&mut self, message: &ToClient, me: Option<MemberId>) {
        let was_awaited = self.is_awaited();
        match message {
            ToClient::Room(room) => {
                self.seat = me.and_then(|me| room.seat_of(me));
                self.is_asked &= self.seat.is_some();
                self.is_consulted = (room.proposal.zip(self.seat))
                    .is_some_and(|(proposal, seat)| proposal.waiting.contains(seat));
            }
            ToClient::Play(Update::Standing(standing)) => self.is_asked = standing.prompt.is_some(),
            ToClient::Sandbox(update) => {
                self.is_asked = (update.proposal().zip(self.seat))
                    .is_some_and(|(proposal, seat)| proposal.waiting.contains(seat));
            }
            ToClient::Nudge { seat, .. } => self.is_called |= self.seat == Some(*seat),
            _ => {}
        }
        self.is_called |= self.is_awaited() && !was_awaited;
    }
}
