//! What a server and its players say to each other, and a player's end of it.
//!
//! It knows no game's rules and holds no game's true state.

mod protocol;

pub use protocol::*;
