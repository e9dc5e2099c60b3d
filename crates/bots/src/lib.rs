//! Search tools and self-play over any game.

mod bot;

pub use bot::{Ask, Bot, Decision, Level, Rated, decide, merge, parts, think};
