//! Everything that the game says to its players.

mod log;
pub mod phrases;
mod reference;
mod refusals;
pub mod worth;

pub use log::log_line;
pub use reference::reference;
pub use refusals::refusal;
