//! Commands that the server has not acknowledged.

use crate::{Command, ToServer};
use std::collections::VecDeque;

struct Pending {
    receipt: u64,
    /// Given when it is first sent, since only a welcome says where the member's numbers stand.
    number: Option<u64>,
    is_sent: bool,
    command: Command,
}

#[derive(Default)]
pub struct Outbox {
    pending: VecDeque<Pending>,
    receipts: u64,
    numbers: u64,
}

impl Outbox {
    pub fn next_receipt(&mut self) -> u64 {
        self.receipts += 1;
        self.receipts
    }

    pub fn push(&mut self, receipt: u64, command: Command) {
        self.pending.push_back(Pending {
            receipt,
            number: None,
            is_sent: false,
            command,
        });
    }

    /// The next command that the present socket has not carried.
    pub fn next_unsent(&mut self) -> Option<ToServer> {
        let pending = self.pending.iter_mut().find(|pending| !pending.is_sent)?;
        pending.is_sent = true;
        let number = *pending.number.get_or_insert_with(|| {
            self.numbers += 1;
            self.numbers
        });
        let command = pending.command.clone();
        Some(ToServer::Do { number, command })
    }

    /// Forgets the oldest command if its number is at most `done`, and gives its receipt.
    pub fn settle(&mut self, done: u64) -> Option<u64> {
        let is_done = |pending: &mut Pending| pending.number.is_some_and(|number| number <= done);
        Some(self.pending.pop_front_if(is_done)?.receipt)
    }

    /// A new socket is to carry all that is left.
    pub fn start_again(&mut self, done: u64) {
        self.numbers = self.numbers.max(done);
        (self.pending.iter_mut()).for_each(|pending| pending.is_sent = false);
    }
}
