//! The Ark of the Covenant: rules, bot, table and art.
//!
//! It knows nothing of Bevy, hosts, files, clocks or other games.

mod art;
mod bot;
pub mod components;
mod rules;
mod table;
mod words;

pub use rules::ArkOfTheCovenant;
pub use rules::action::{Action, Side, Site};
pub use rules::position::{
    ArkMove, DiscardedTile, LaidTile, Phase, PlacedPiece, Player, Position, Prophet, Scored, Table,
    View,
};
pub use rules::score::Score;
