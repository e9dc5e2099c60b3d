//! Search tools and self-play over any game.

mod bot;
mod interval;
mod search;
pub mod selfplay;
#[cfg(feature = "testing")]
mod toy;

pub use bot::{Ask, Bot, Decision, Level, Rated, decide, merge, parts, think};
pub use interval::{mean, share, wilson};
pub use search::{Beam, Evaluate, Line, Lookahead};
