//! A match in progress: seats, history, undo and requests to bots.
//!
//! A [`Host`] has no I/O, clock or thread. Whoever drives it hands it [`Request`]s and performs the
//! [`Effect`]s that come back, in order. It knows no game but through the catalog, and nothing of Bevy.

mod chore;
mod chronicle;
mod guide;
mod history;
mod host;
mod job;
mod message;
mod remote;
mod replay;
mod restore;
mod watcher;

pub use chore::Chore;
pub use chronicle::{Chronicle, Moment};
pub use guide::Guidance;
pub use host::Host;
pub use job::{Job, Thought};
pub use message::{Effect, PromptId, Request, Standing, Step, Update};
pub use remote::{Page, Prompts};
pub use replay::{Replay, replay};
