//! The referee of online rooms: it holds each game's true state, and sends each connection only
//! what its seat may see. It names no game, and knows nothing of windows.
//!
//! A room is a state machine with no I/O or clock (`room`). One task runs it (`task`), and sends
//! nothing that it says until what it wrote is on disk (`store`).

mod bucket;
mod config;
mod doorman;
mod games;
mod http;
mod listener;
mod outbox;
mod pictures;
mod reach;
mod room;
mod rooms;
mod secret;
mod server;
mod signal;
mod store;
mod task;
mod thinkers;

pub use config::{Config, Limits};
pub use http::{NO_WEB, find_web};
pub use reach::Reach;
pub use server::{Server, back_up, log_to_stderr};
pub use signal::wait_for_signal;
