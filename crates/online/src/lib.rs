//! What a server and its players say to each other, and a player's end of it.
//!
//! It knows no game's rules and holds no game's true state.

mod client;
mod protocol;

pub use client::*;
pub use protocol::*;
