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
    arrivals: Bucket,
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
        let crowd = f64::from(most.max(Limits::USUAL.per_address));
        let caller = book.callers.entry(address).or_insert_with(|| Caller {
            connections: 0,
            arrivals: Bucket::new(3.0 * crowd, crowd / 10.0, now),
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
            let buckets = [&caller.arrivals, &caller.guesses, &caller.foundings];
            caller.connections > 0 || !buckets.iter().all(|bucket| bucket.is_full(now))
        });
    }
}

impl Pass {
    fn caller<T>(&self, ask: impl FnOnce(&mut Caller) -> T) -> T {
        let mut book = self.doorman.book();
        ask((book.callers.get_mut(&self.address)).expect("a connected caller is not forgotten"))
    }

    /// Each new socket costs a room the telling of its whole game.
    pub fn arrive(&self) -> Result<(), Closed> {
        let text = "Your address has connected too often; wait a moment.";
        (self.caller(|caller| caller.arrivals.take(1.0, Instant::now())))
            .then_some(())
            .ok_or_else(|| Closed::new(Why::Pace, text))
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_home_cannot_keep_connecting_by_changing_its_address() {
        let doorman = Doorman::new(Limits::USUAL);
        let arrives = |home, device| {
            let address = Ipv6Addr::new(0x2001, 0xdb8, 0, home, 0, 0, 0, device);
            doorman.admit(address.into()).unwrap().arrive().is_ok()
        };
        let arrived = (0..5000).take_while(|&device| arrives(1, device)).count();
        assert!((300..5000).contains(&arrived), "{arrived}");
        assert!(arrives(2, 0));
    }
}
