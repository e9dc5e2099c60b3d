//! What every game provides, the save format, and the laws that every game must pass.

mod about;
mod chance;
mod game;
mod player;
mod problem;
mod setup;
mod tabletop;

pub use about::{About, Choice, OptionSpec, Preset};
pub use baize_pieces::{Seat, SeatSet};
pub use chance::{Chance, Seed};
pub use game::{Data, Game, Outcome, ScoreLine, Undo, Viewer};
pub use player::{Control, Level, Player};
pub use problem::Problem;
pub use setup::Setup;
pub use tabletop::{Tabletop, Topic};
