//! Threads, files, the command line and the page. The desktop and the browser offer the same things.

#[cfg(not(target_arch = "wasm32"))]
mod desktop;
mod errand;
mod prints;
#[cfg(target_arch = "wasm32")]
mod web;

#[cfg(not(target_arch = "wasm32"))]
pub use desktop::*;
pub use errand::{Errand, Wake};
pub use prints::Prints;
#[cfg(target_arch = "wasm32")]
pub use web::*;

use baize_rules::{Problem, Seed};
use bevy::render::error_handler::{ErrorType, RenderError};

/// What came of a dialog for files. There are none if it was cancelled.
pub type Offering = Result<Vec<Offered>, Problem>;

pub fn fresh_seed() -> Result<Seed, Problem> {
    let mut seed = [0; 32];
    getrandom::fill(&mut seed).map_err(|error| {
        Problem::new(format!(
            "The system gave no randomness to shuffle with ({error}); give a seed."
        ))
    })?;
    Ok(Seed(seed))
}

fn rendering_cause(error: &RenderError) -> &'static str {
    match error.ty {
        ErrorType::OutOfMemory => "the graphics card ran out of memory",
        ErrorType::DeviceLost => "the graphics driver was reset",
        _ => "the graphics driver refused to draw",
    }
}
