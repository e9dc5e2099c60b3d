//! Threads, files and the operating system. Nothing else in the app touches them.

mod errand;
mod files;
mod graphics;

pub use errand::{Errand, Wake};
pub use files::{ask_to_open, ask_to_save, read_settings, write_json};
pub use graphics::open_window;
#[cfg(test)]
pub use graphics::rendering_failure;

use baize_rules::{Problem, Seed};

pub fn fresh_seed() -> Result<Seed, Problem> {
    let mut seed = [0; 32];
    getrandom::fill(&mut seed).map_err(|error| {
        Problem::new(format!(
            "The system gave no randomness to shuffle with ({error}); give --seed."
        ))
    })?;
    Ok(Seed(seed))
}
