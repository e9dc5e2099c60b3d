//! What a player can do.

use crate::components::{Cell, Cells, MonumentId, TileId, Wonder};
use serde::{Deserialize, Serialize};

/// Anything that is put on a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Item {
    Wonder(Wonder),
    LongRoad,
    /// One tile of a set, of one or two cells.
    ShortRoad,
    Tower,
    Building(TileId),
    Monument(MonumentId),
}

/// Wherever something is paid, `nuggets` is how many are spent on it, and the rest is Gold.
/// A `building` is an index into the player's pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Buys a piece, or lays one that is free: a wonder, the starting Road or the rest of a set.
    Place {
        item: Item,
        cells: Cells,
        nuggets: u8,
    },
    /// `place` is 1 or 2.
    Pedestal {
        place: u8,
        nuggets: u8,
    },
    Borrow,
    Repay {
        nuggets: u8,
    },
    Expel {
        building: u8,
        nuggets: u8,
    },
    /// Mount Fuji's ability.
    Destroy {
        building: u8,
    },
    /// Gives up the rest of the round, when there is nothing to buy.
    Pass,
    EndTurn,
    /// One answer to Mount Everest.
    TakeNugget,
    /// The other.
    BuyAgain,
    /// Chooses between two Europe cards.
    Keep(MonumentId),
    /// Breaks a tie for an event's Barbarian.
    Barbarian {
        building: u8,
    },
    /// Breaks a tie for an event's nugget.
    Nugget(Cell),
}
