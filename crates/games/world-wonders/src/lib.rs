//! World Wonders: rules, bot, table and art.
//!
//! It knows nothing of Bevy, hosts, files, clocks or other games.

mod art;
mod bot;
pub mod components;
mod rules;
mod table;
pub mod words;

pub use art::model_sheet;
pub use rules::about::{Mundo, Options, SoloLevel};
pub use rules::action::{Action, Item};
pub use rules::automa::AutomaScore;
pub use rules::check::Fault;
pub use rules::event::{Event, Paid};
pub use rules::ground::{Ground, Set};
pub use rules::price::Price;
pub use rules::quote::{Check, Quote, Requirement};
pub use rules::score::Score;
pub use rules::state::{
    Automa, Card, Decks, Markers, Market, Phase, Piece, Player, State, Token, View,
};
pub use rules::{WorldWonders, numbers};
