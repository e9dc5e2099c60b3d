//! The threads on which bots think. Jobs take turns part by part, so a long one holds up no other.

use baize_catalog::AnyGame;
use baize_host::{Job, Thought};
use std::{
    collections::VecDeque,
    io, mem,
    num::NonZero,
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError, Weak},
    thread,
};
use tokio::sync::mpsc::UnboundedSender;

pub(crate) type Answer = (Job, Vec<Thought>);

pub(crate) struct Thinkers(Arc<Queue>);

#[derive(Default)]
struct Queue {
    waiting: Mutex<Waiting>,
    changed: Condvar,
}

#[derive(Default)]
struct Waiting {
    /// Each with the first of its parts that nobody has begun.
    works: VecDeque<(Weak<Work>, u16)>,
    is_closed: bool,
}

/// Dropping it calls off the parts that have not begun.
pub(crate) struct Work {
    game: AnyGame,
    job: Job,
    parts: u16,
    finished: Mutex<Vec<Option<Thought>>>,
    answers: UnboundedSender<Answer>,
}

impl Thinkers {
    pub fn start(threads: NonZero<usize>) -> io::Result<Self> {
        let thinkers = Self(Arc::default());
        for _ in 0..threads.get() {
            let queue = thinkers.0.clone();
            thread::Builder::new().name("bot".into()).spawn(move || {
                while let Some((work, part)) = queue.next() {
                    work.think(part);
                }
            })?;
        }
        Ok(thinkers)
    }

    pub fn think(&self, game: AnyGame, job: Job, answers: UnboundedSender<Answer>) -> Arc<Work> {
        let work = Arc::new(Work {
            parts: job.parts(&game).max(1),
            game,
            job,
            finished: Mutex::default(),
            answers,
        });
        self.0.waiting().works.push_back((Arc::downgrade(&work), 0));
        self.0.changed.notify_all();
        work
    }
}

impl Drop for Thinkers {
    fn drop(&mut self) {
        self.0.waiting().is_closed = true;
        self.0.changed.notify_all();
    }
}

impl Queue {
    fn waiting(&self) -> MutexGuard<'_, Waiting> {
        self.waiting.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn next(&self) -> Option<(Arc<Work>, u16)> {
        let mut waiting = self.waiting();
        while !waiting.is_closed {
            let Some((wanted, part)) = waiting.works.pop_front() else {
                waiting = (self.changed.wait(waiting)).unwrap_or_else(PoisonError::into_inner);
                continue;
            };
            if let Some(work) = wanted.upgrade() {
                if part + 1 < work.parts {
                    waiting.works.push_back((wanted, part + 1));
                }
                return Some((work, part));
            }
        }
        None
    }
}

impl Work {
    /// A bot that fails has no opinion, and the host then plays for it.
    fn think(&self, part: u16) {
        let thought = catch_unwind(AssertUnwindSafe(|| self.job.think(&self.game, part))).ok();
        let mut finished = self.finished.lock().unwrap_or_else(PoisonError::into_inner);
        finished.push(thought);
        if finished.len() == usize::from(self.parts) {
            let thoughts = mem::take(&mut *finished).into_iter().flatten().collect();
            _ = self.answers.send((self.job.clone(), thoughts));
        }
    }
}
