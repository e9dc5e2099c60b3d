//! A game as it is saved and as it is seen: stable names and no caches.

use super::action::Site;
use super::score::Score;
use baize_pieces::{Cell, Seat, SeatSet};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Position {
    pub table: Table,
    /// The ids of the face-down tiles, from the top.
    pub pile: Vec<String>,
}

/// The same for every viewer, since only the order of the pile is secret.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    pub table: Table,
    /// How many of each design are still face down.
    pub unseen: BTreeMap<String, u8>,
}

/// What everybody can see.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Table {
    pub phase: Phase,
    /// Whose turn it is, or would be if the game were not over.
    pub seat: Seat,
    /// The id of the tile that is waiting to be laid.
    pub drawn: Option<String>,
    pub players: Vec<Player>,
    /// In the order of laying, from the start tile.
    pub map: Vec<LaidTile>,
    pub ark: Option<Cell>,
    #[serde(default)]
    pub discarded: Vec<DiscardedTile>,
    /// Only marks the table.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub last_ark_move: Option<ArkMove>,
    /// Only marks the table.
    #[serde(default)]
    pub scored: Vec<Scored>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// The drawn tile is to be laid.
    Lay,
    /// The player may place a piece, move the Ark or pass. Nothing has been scored yet.
    Act,
    /// The first city has been scored, and the Ark is to be brought in.
    EnterArk,
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Player {
    /// Followers that are not on the map.
    pub supply: u8,
    pub prophet: Prophet,
    #[serde(default)]
    pub score: Score,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Prophet {
    #[default]
    Supply,
    Board,
    Gone,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LaidTile {
    pub tile: String,
    pub cell: Cell,
    /// Quarter turns clockwise.
    pub turn: u8,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub piece: Option<PlacedPiece>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PlacedPiece {
    pub seat: Seat,
    pub site: Site,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub prophet: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DiscardedTile {
    pub tile: String,
    /// How many tiles were on the map when it was drawn.
    pub after: u8,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ArkMove {
    pub seat: Seat,
    pub from: Cell,
    pub path: Vec<Cell>,
}

/// Something that has paid points.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scored {
    pub cell: Cell,
    /// Without one, it is the tile's temple.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub site: Option<Site>,
    pub seats: SeatSet,
}
