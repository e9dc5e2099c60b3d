//! Windfall, a tiny game to read beside `docs/adding-a-game.md` and to copy. It is not on the shelf.
//!
//! Four tiles of fruit hang on a bough. A player picks one, a new one takes its place, and the wasp
//! guards that for a turn. Fruit sells by the full box, and each one left over costs a point.
//!
//! Like every game, it knows nothing of Bevy, hosts, files, clocks or other games.

mod art;
mod bot;
mod components;
mod rules;
mod table;
mod words;

pub use components::{Fruit, Tile, TileId};
pub use rules::{Action, State, View, Windfall};
