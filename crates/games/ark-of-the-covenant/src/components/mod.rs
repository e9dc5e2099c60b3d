//! The tile table, parsed and checked.

mod parse;
mod table;

pub(crate) use table::TABLE;

use baize_rules::Problem;
use serde::{Deserialize, Serialize};

/// The table that is used unless a set-up brings its own.
pub const BUILT_IN: &str = TABLE.text;

/// The table's name in `Setup::tables`.
pub const FILE: &str = TABLE.file;

/// The most tiles that a table may hold, so that a set of tiles fits in 128 bits.
pub const MAX_TILES: usize = 127;

/// The most roads, cities and fields on one tile.
pub const MAX_SEGMENTS: usize = 8;

/// The names of the half-sides, clockwise, in the order of the bits of [`Segment::halves`].
pub const HALVES: [&str; 8] = ["N1", "N2", "E1", "E2", "S1", "S2", "W1", "W2"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tiles {
    pub designs: Vec<Design>,
}

/// One kind of tile, before it is turned.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Design {
    pub id: String,
    pub count: u8,
    /// One copy is laid before play begins.
    pub start: bool,
    /// Cities, then roads, then fields.
    pub segments: Vec<Segment>,
    pub temple: bool,
    /// What the roads that touch only one side stop at.
    pub road_end: Option<RoadEnd>,
}

/// One piece of road, city or field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Segment {
    pub kind: Kind,
    /// A bit for each of the [`HALVES`] that it touches. A city or road has both of each side.
    pub halves: u8,
    pub scrolls: u8,
    pub oases: u8,
    pub sheep: u8,
    pub wolves: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    City,
    Road,
    Field,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum RoadEnd {
    Junction,
    Gate,
    Temple,
}

impl Tiles {
    /// A problem names its row and column.
    pub fn parse(table: &str) -> Result<Tiles, Problem> {
        parse::table(table)
    }
}

impl Design {
    /// What a side shows, counted clockwise from the north.
    pub fn edge(&self, side: u8) -> Kind {
        // Fields come last, so a road is found before its verges.
        (self.segments.iter())
            .find(|segment| segment.halves >> (side % 4 * 2) & 3 != 0)
            .map_or(Kind::Field, |segment| segment.kind)
    }
}

impl Kind {
    pub fn name(self) -> &'static str {
        match self {
            Self::City => "city",
            Self::Road => "road",
            Self::Field => "field",
        }
    }
}
