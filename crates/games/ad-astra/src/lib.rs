//! Ad Astra: rules, bot, table and art.
//!
//! It knows nothing of Bevy, hosts, files, clocks or other games.

mod art;
mod bot;
pub mod components;
mod rules;
mod table;
mod words;

pub use rules::AdAstra;
pub use rules::action::{Action, Offer, Order};
pub use rules::chart::Chart;
pub use rules::phase::{Leg, Open, Phase, Talks};
pub use rules::player::{Ledger, Player};
pub use rules::state::{Secrets, Slot, State, Table, View};
