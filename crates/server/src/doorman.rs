//! The limits on connections, and on what one address may try.

use crate::{Limits, bucket::Bucket};
use baize_online::{Closed, Why};
use std::{
    collections::HashMap,
    net::{IpAddr, Ipv6Addr},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Instant,
};

const WRONG_CODES: f64 = 20.0;
const WRONG_CODES_PER_SECOND: f64 = 0.1;

pub(crate) struct Doorman {
    limits: Limits,
    book: Mutex<Book>,
}

#[derive(Default)]
struct Book {
    connections: usize,
    callers: HashMap<IpAddr, Caller>,
}

struct Caller {
    connections: u32,
    guesses: Bucket,
    foundings: Bucket,
}

/// Counts as a connection until it is dropped.
pub(crate) struct Pass {
    doorman: Arc<Doorman>,
    address: IpAddr,
}

impl Doorman {
    pub fn new(limits: Limits) -> Arc<Self> {
        let book = Mutex::default();
        Arc::new(Self { limits, book })
    }

    fn book(&self) -> MutexGuard<'_, Book> {
        self.book.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn connections(&self) -> usize {
        self.book().connections
    }

    pub fn admit(self: &Arc<Self>, address: IpAddr) -> Result<Pass, Closed> {
        let (address, now) = (household(address), Instant::now());
        let full = |text| Err(Closed::new(Why::Full, text));
        let (book, most) = (&mut *self.book(), self.limits.per_address);
        if book.connections >= self.limits.connections {
            let most = self.limits.connections;
            return full(format!(
                "The server is at its limit of {most} connections; try again later."
            ));
        }
        let caller = book.callers.entry(address).or_insert_with(|| Caller {
            connections: 0,
            guesses: Bucket::new(WRONG_CODES, WRONG_CODES_PER_SECOND, now),
            foundings: Bucket::new(most.into(), f64::from(most) / 3600.0, now),
        });
        if caller.connections >= most {
            return full(format!(
                "Your address is at its limit of {most} connections; close some."
            ));
        }
        caller.connections += 1;
        book.connections += 1;
        let doorman = self.clone();
        Ok(Pass { doorman, address })
    }

    pub fn forget_the_quiet(&self) {
        let now = Instant::now();
        self.book().callers.retain(|_, caller| {
            caller.connections > 0 || !caller.guesses.is_full(now) || !caller.foundings.is_full(now)
        });
    }
}

impl Pass {
    fn caller<T>(&self, ask: impl FnOnce(&mut Caller) -> T) -> T {
        let mut book = self.doorman.book();
        ask((book.callers.get_mut(&self.address)).expect("a connected caller is not forgotten"))
    }

    /// Counts a try at a code as wrong, until [`Pass::guessed_right`].
    pub fn guess(&self) -> Result<(), Closed> {
        let text = "Too many wrong codes have come from your address; wait a minute and try again.";
        (self.caller(|caller| caller.guesses.take(1.0, Instant::now())))
            .then_some(())
            .ok_or_else(|| Closed::new(Why::Full, text))
    }

    pub fn guessed_right(&self) {
        self.caller(|caller| caller.guesses.give_back(1.0));
    }

    pub fn found(&self) -> Result<(), Closed> {
        if self.caller(|caller| caller.foundings.take(1.0, Instant::now())) {
            return Ok(());
        }
        let most = self.doorman.limits.per_address;
        let text =
            format!("Your address is at its limit of {most} new rooms an hour; try again later.");
        Err(Closed::new(Why::Full, text))
    }
}

impl Drop for Pass {
    fn drop(&mut self) {
        self.caller(|caller| caller.connections -= 1);
        self.doorman.book().connections -= 1;
    }
}

/// One home has a whole /64 of IPv6 to choose from.
fn household(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
        ip => ip,
    }
}
