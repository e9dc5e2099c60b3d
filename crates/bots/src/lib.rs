//! Search tools and self-play over any game.

mod bot;
pub mod selfplay;
#[cfg(feature = "testing")]
mod toy;

pub use bot::{Ask, Bot, Decision, Level, Rated, decide, merge, parts, think};
