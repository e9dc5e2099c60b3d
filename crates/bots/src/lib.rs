//! Search tools, self-play and tuning over any game.
//!
//! It names no game, and has no clock or thread: work is counted, and whoever asks spreads it.

mod arena;
mod bot;
mod interval;
mod search;
pub mod selfplay;
#[cfg(feature = "testing")]
mod toy;
mod tune;
mod tuner;
mod weights;

pub use arena::{Arena, Earned};
pub use bot::{Ask, Bot, Decision, Level, Rated, decide, merge, parts, think};
pub use interval::{mean, share, wilson};
pub use search::{Beam, Evaluate, Line, Lookahead};
pub use tune::Tune;
pub use tuner::{Trial, Tuner};
pub use weights::{BuiltIn, Weights};
