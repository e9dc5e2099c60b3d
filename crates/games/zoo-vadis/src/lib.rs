//! Zoo Vadis: rules, bot, table and art.
//!
//! It knows nothing of Bevy, hosts, files, clocks or other games.

mod art;
mod bot;
pub mod components;
mod rules;
mod table;
mod words;

pub use rules::ZooVadis;
pub use rules::action::{Action, Why};
pub use rules::hand::Tokens;
pub use rules::motion::{Bonus, Deed, Motion, Passenger, Pattern, Step};
pub use rules::offer::{Offer, Sent, Term, Thread};
pub use rules::position::{Position, Table, View};
pub use rules::promises::{OpenPromise, Promise};
pub use rules::state::{Agreed, LastMove, Ledger, Phase, Player, Pledge, Turn};
pub use rules::zoo::Figure;
