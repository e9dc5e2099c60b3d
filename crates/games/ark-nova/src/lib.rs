//! Ark Nova with Marine Worlds: rules, bot, table and art.
//!
//! It knows nothing of Bevy, hosts, files, clocks or other games.

pub mod art;
mod bot;
pub mod components;
mod rules;
mod table;
pub mod words;

pub use rules::ArkNova;
pub use rules::action::{Action, Buy, Home, Task, Trade};
pub use rules::event::{Event, Token};
pub use rules::fault::Fault;
pub use rules::few::Few;
pub use rules::homes::Price;
pub use rules::judge::Judge;
pub use rules::pending::{Activity, Cause, Pending, Relocation, Stage, Using};
pub use rules::player::{ActionCard, Building, Goals, Player, Reckoning, TaskKind};
pub use rules::sites::Site;
pub use rules::state::{Held, Private, State, View};
pub use rules::table::{Ask, Challenge, Folder, Phase, Posted, Spot, Table, Turn};
pub use rules::terms::Waivers;
pub use rules::zoo::Zoo;
