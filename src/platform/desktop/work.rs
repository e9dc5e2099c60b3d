//! Thinking and drawing, on other threads.

use crate::platform::{Errand, Wake};
use baize_art::Print;
use baize_catalog::AnyGame;
use baize_host::{Job, Thought};
use baize_media::Library;
use baize_pieces::{Key, Svg};
use baize_rules::Problem;
use baize_table::Printing;
use bevy::log::warn;
use std::{
    iter,
    panic::{AssertUnwindSafe, catch_unwind, resume_unwind},
    sync::Mutex,
    thread,
};

/// A bot has threads of its own, because the task pool may be a single one that pictures need too.
pub fn think(game: &AnyGame, job: &Job, wake: &Wake) -> Errand<Result<Vec<Thought>, Problem>> {
    let ((errand, runner), game, job) = (Errand::new(wake), game.clone(), job.clone());
    thread::spawn(move || {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        // One core is left for drawing, unless that would leave the bot a single one.
        let threads = if cores > 2 { cores - 1 } else { cores };
        let part = |part| runner.is_awaited().then(|| job.think(&game, part));
        let thoughts = catch_unwind(AssertUnwindSafe(|| {
            share_out(job.parts(&game), threads, part)
        }));
        runner.finish(thoughts.map_err(|_| {
            Problem::new("A bot met a fault of Baize's own. Your game is saved; start Baize again for the report.")
        }));
    });
    errand
}

/// The results of the parts, in any order. A thread stops at the first part that gives none.
fn share_out<T: Send>(
    parts: u16,
    threads: usize,
    work: impl Fn(u16) -> Option<T> + Sync,
) -> Vec<T> {
    let waiting = Mutex::new(0..parts);
    let take_parts = || -> Vec<T> {
        let next = || waiting.lock().ok()?.next();
        iter::from_fn(next).map_while(&work).collect()
    };
    thread::scope(|scope| {
        let helpers = 1..threads.min(parts.into());
        let helpers: Vec<_> = helpers.map(|_| scope.spawn(take_parts)).collect();
        let mut done = take_parts();
        for helper in helpers {
            done.extend(helper.join().unwrap_or_else(|panic| resume_unwind(panic)));
        }
        done
    })
}

pub fn print_face(game: &AnyGame, key: Key, side: u32) -> Printing {
    let artist = game.artist();
    Box::pin(async move { print_pattern(artist.draw(&key)?, side).await })
}

pub fn print_own(library: Library, key: Key, side: u32) -> Printing {
    Box::pin(async move {
        library
            .print(&key, side)
            .inspect_err(|problem| warn!("{problem}"))
            .ok()
    })
}

/// Runs some work on a thread of its own.
pub fn off_frame<T: Send + 'static>(
    wake: &Wake,
    work: impl Future<Output = T> + Send + 'static,
) -> Errand<T> {
    let (errand, runner) = Errand::new(wake);
    thread::spawn(move || runner.finish(bevy::tasks::block_on(work)));
    errand
}

pub fn print_pattern(svg: Svg, side: u32) -> Printing {
    Box::pin(async move {
        Print::render(&svg.0, side)
            .inspect_err(|error| warn!("{error}"))
            .ok()
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::HashSet;

    #[test]
    fn each_part_is_done_once_on_any_number_of_threads() {
        for (parts, threads) in [(0, 4), (1, 4), (224, 1), (224, 7)] {
            let mut done = share_out(parts, threads, Some);
            done.sort();
            assert_eq!(done, Vec::from_iter(0..parts));
        }
    }

    #[test]
    fn parts_are_done_side_by_side() {
        let together = std::sync::Barrier::new(3);
        let threads = share_out(3, 3, |_| {
            together.wait();
            Some(thread::current().id())
        });
        assert_eq!(threads.into_iter().collect::<HashSet<_>>().len(), 3);
    }
}
