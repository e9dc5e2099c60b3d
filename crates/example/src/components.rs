//! Step 1: the tiles, read from a table that an owner may correct.

use baize_rules::{Problem, Setup, ensure, sheet::Table};
use serde::{Deserialize, Serialize};
use std::str::FromStr;

/// The art has room for no more on a tile.
pub const MOST_FRUIT: u8 = 4;

pub const TILES: Table = Table {
    file: "tiles.tsv",
    text: include_str!("../../../assets/example/tiles.tsv"),
    holds: "The tiles, a row for each design.",
    columns: &[
        ("fruit", "apple, pear or plum."),
        ("count", "How many of that fruit it shows, from 1 to 4."),
        ("tiles", "How many such tiles there are."),
    ],
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fruit {
    Apple,
    Pear,
    Plum,
}

impl Fruit {
    pub const ALL: [Self; 3] = [Self::Apple, Self::Pear, Self::Plum];

    pub fn name(self) -> &'static str {
        ["apple", "pear", "plum"][self as usize]
    }
}

impl FromStr for Fruit {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let is_named = |fruit: &Self| fruit.name().eq_ignore_ascii_case(name);
        (Self::ALL.into_iter().find(is_named))
            .ok_or_else(|| format!("{name:?} is no fruit; use apple, pear or plum"))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tile {
    pub fruit: Fruit,
    pub count: u8,
}

/// A place in the sorted tiles. A save carries its tables, so this means the same when it is opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct TileId(pub u8);

/// Sorted, so that the order of the rows does not change a deal.
pub fn read(setup: &Setup) -> Result<Vec<Tile>, Problem> {
    let mut tiles = Vec::new();
    for row in TILES.rows(setup)? {
        let tile = Tile {
            fruit: row.name("fruit")?,
            count: row.number("count", 1..=MOST_FRUIT)?,
        };
        tiles.extend(vec![tile; row.number("tiles", 0..=20)?]);
    }
    ensure(
        (8..=60).contains(&tiles.len()),
        "tiles.tsv must have from 8 to 60 tiles in all.",
    )?;
    tiles.sort();
    Ok(tiles)
}
