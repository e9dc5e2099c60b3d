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

/// A bot has a thread to itself, because the task pool may be a single one that pictures need too.
pub fn think(game: &AnyGame, job: &Job, wake: &Wake) -> Errand<Result<Vec<Thought>, Problem>> {
    let ((errand, runner), game, job) = (Errand::new(wake), game.clone(), job.clone());
    std::thread::spawn(move || {
        let parts = (0..job.parts(&game)).take_while(|_| runner.is_awaited());
        let thoughts = parts.map(|part| job.think(&game, part)).collect();
        runner.finish(Ok(thoughts));
    });
    errand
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
    std::thread::spawn(move || runner.finish(bevy::tasks::block_on(work)));
    errand
}

pub fn print_pattern(svg: Svg, side: u32) -> Printing {
    Box::pin(async move {
        Print::render(&svg.0, side)
            .inspect_err(|error| warn!("{error}"))
            .ok()
    })
}
