//! What every game provides, the save format, and the laws that every game must pass.
//!
//! A game implements [`Game`] and [`Tabletop`]. This crate names none, and knows nothing of bots'
//! thinking, hosts, files, clocks or Bevy.

mod about;
mod chance;
mod component;
mod demand;
mod game;
mod json;
#[cfg(feature = "testing")]
pub mod laws;
mod lesson;
mod player;
mod problem;
mod save;
mod setup;
pub mod sheet;
mod signal;
mod spelling;
mod tabletop;
#[cfg(feature = "testing")]
pub mod toy;

pub use about::{About, Choice, OptionSpec, Preset};
pub use baize_pieces::{Seat, SeatSet};
pub use chance::{Chance, Seed};
pub use component::Component;
pub use demand::{ensure, require};
pub use game::{Data, Game, Outcome, ScoreLine, Undo, Viewer};
pub use json::Json;
pub use lesson::{Lesson, LessonStep};
pub use player::{Control, Level, Player};
pub use problem::Problem;
pub use save::{Recorded, Save, TakeBack};
pub use setup::Setup;
pub use signal::Signal;
pub use tabletop::{IndexCard, Tabletop, Topic};
