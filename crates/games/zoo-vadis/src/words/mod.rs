//! Everything that the game says.

mod log;
pub mod phrases;
mod refusals;

pub use log::log_line;
pub use refusals::refusal;
