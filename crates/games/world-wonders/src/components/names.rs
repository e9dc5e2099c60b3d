//! The names of cards, tiles and what is printed on them.

use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr};

/// A run of ids: their prefix, how many there are, and how many digits follow the prefix.
type Run = (&'static str, u8, usize);

fn write_id(runs: &[Run], mut index: u8, f: &mut fmt::Formatter) -> fmt::Result {
    for &(prefix, count, digits) in runs {
        match index.checked_sub(count) {
            Some(later) => index = later,
            None if count == 1 => return f.write_str(prefix),
            None => return write!(f, "{prefix}{:0digits$}", index + 1),
        }
    }
    Err(fmt::Error)
}

fn read_id(runs: &[Run], what: &str, text: &str) -> Result<u8, String> {
    let mut before = 0;
    for &(prefix, count, _) in runs {
        let rest = (text.split_at_checked(prefix.len()))
            .filter(|(own, _)| own.eq_ignore_ascii_case(prefix));
        let number = match rest.map(|(_, rest)| rest) {
            Some("") if count == 1 => Some(1),
            digits => digits.and_then(|digits| digits.parse().ok()),
        };
        if let Some(number) = number.filter(|number| (1..=count).contains(number)) {
            return Ok(before + number - 1);
        }
        before += count;
    }
    Err(format!("there is no {what} called {text:?}"))
}

macro_rules! id {
    ($(#[$doc:meta])* $name:ident, $what:literal, $count:literal, $runs:expr) => {
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[serde(into = "String", try_from = "String")]
        pub struct $name(pub(super) u8);

        impl $name {
            pub const COUNT: usize = $count;
            const RUNS: &[Run] = &$runs;

            pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
                (0..$count).map(Self)
            }

            pub fn index(self) -> usize {
                self.0.into()
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                write_id(Self::RUNS, self.0, f)
            }
        }

        impl FromStr for $name {
            type Err = String;

            fn from_str(text: &str) -> Result<Self, String> {
                read_id(Self::RUNS, $what, text).map(Self)
            }
        }

        baize_rules::written_as_text!(debugged: $name);
    };
}

id!(
    /// `M01` to `M21`, Mundo's `U1` to `U9`, and Europe's `E01` to `E10`.
    MonumentId, "Monument", 40, [("M", 21, 2), ("U", 9, 1), ("E", 10, 2)]
);
id!(
    /// `S1` to `S8`.
    StackId, "stack", 8, [("S", 8, 1)]
);
id!(
    /// A Building: its stack and its place in that row of the table, as in `S3.7`.
    TileId, "Building", 80,
    [
        ("S1.", 10, 1), ("S2.", 10, 1), ("S3.", 10, 1), ("S4.", 10, 1),
        ("S5.", 10, 1), ("S6.", 10, 1), ("S7.", 10, 1), ("S8.", 10, 1),
    ]
);
id!(
    /// `lake`, `river-3`, or a side with its Top and its Bottom, as in `arid-2-5`.
    MapId, "map", 56,
    [
        ("lake", 1, 0), ("river-", 5, 1),
        ("tundra-1-", 5, 1), ("tundra-2-", 5, 1), ("tundra-3-", 5, 1), ("tundra-4-", 5, 1),
        ("tundra-5-", 5, 1),
        ("arid-1-", 5, 1), ("arid-2-", 5, 1), ("arid-3-", 5, 1), ("arid-4-", 5, 1),
        ("arid-5-", 5, 1),
    ]
);
id!(
    /// `O01` to `O15`.
    ObjectiveId, "objective", 15, [("O", 15, 2)]
);
id!(
    /// `A01` to `A14`.
    SoloId, "solo card", 14, [("A", 14, 2)]
);
id!(
    /// `V1` to `V6`.
    EventId, "event card", 6, [("V", 6, 1)]
);
id!(
    /// `L1` to `L7`.
    LocationId, "Location card", 7, [("L", 7, 1)]
);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pack {
    Base,
    Mundo,
    Europe,
}

impl MonumentId {
    pub fn pack(self) -> Pack {
        match self.0 {
            ..21 => Pack::Base,
            21..30 => Pack::Mundo,
            _ => Pack::Europe,
        }
    }
}

impl StackId {
    pub const TILES: u8 = 10;

    pub fn tiles(self) -> impl Iterator<Item = TileId> + Clone {
        (self.0 * Self::TILES..(self.0 + 1) * Self::TILES).map(TileId)
    }
}

impl TileId {
    pub fn stack(self) -> StackId {
        StackId(self.0 / StackId::TILES)
    }

    pub fn kind(self) -> Kind {
        Kind::ALL[usize::from(self.0 % StackId::TILES / 2)]
    }
}

/// An enum whose variants have a word each in tables and saves.
macro_rules! words {
    ($(#[$doc:meta])* $name:ident { $($variant:ident $word:literal),+ $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[serde(into = "String", try_from = "String")]
        pub enum $name { $($variant),+ }

        impl $name {
            pub const ALL: [Self; [$($word),+].len()] = [$(Self::$variant),+];
            const WORDS: &[&str] = &[$($word),+];

            /// As the tables have it.
            pub fn word(self) -> &'static str {
                Self::WORDS[self as usize]
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str(self.word())
            }
        }

        impl FromStr for $name {
            type Err = String;

            fn from_str(text: &str) -> Result<Self, String> {
                read_word(Self::WORDS, text).map(|index| Self::ALL[index])
            }
        }

        baize_rules::written_as_text!(debugged: $name);
    };
}

fn read_word(words: &[&str], text: &str) -> Result<usize, String> {
    (words
        .iter()
        .position(|word| word.eq_ignore_ascii_case(text)))
    .ok_or_else(|| format!("{text:?} is not one of {}", words.join(", ")))
}

words!(
    /// A type of Building.
    Kind { Farm "farm", Market "market", Library "library", Habitation "habitation", Temple "temple" }
);
words!(Resource { Food "food", Ceramics "ceramics", Gears "gears" });
words!(
    /// A Natural Wonder, and so its ability.
    Wonder {
        Amazon "N1", Iguazu "N2", Andes "N3", Everest "N4",
        Canyon "N5", TableMountain "N6", Fuji "N7", Uluru "N8",
    }
);
words!(
    /// Where an arrow of a Location card points. The Sidewalk is at the bottom.
    Direction { Left "left", Right "right", Top "top", Bottom "bottom" }
);
words!(
    /// A side of the base maps or of the modular ones.
    Side { Lake "lake", River "river", Tundra "tundra", Arid "arid" }
);
words!(
    /// What a Monument may need beside it. The first five are in the order of [`Kind`].
    Need {
        Farm "farm", Market "market", Library "library", Habitation "habitation", Temple "temple",
        Road "road", Tower "tower", Water "water", Resource "resource",
    }
);
words!(
    /// What an objective or a Mundo card counts in a city.
    Measure {
        Farms "farms", Markets "markets", Libraries "libraries", Habitations "habitations",
        Temples "temples",
        FarmGroup "farm-group", MarketGroup "market-group", LibraryGroup "library-group",
        HabitationGroup "habitation-group", TempleGroup "temple-group",
        Food "food", Ceramics "ceramics", Gears "gears",
        Clearing "clearing", RoadNetwork "road-network", Monuments "monuments", Towers "towers",
        ByResource "by-resource", ByWater "by-water", AtEdge "at-edge",
        Districts "districts", FiveDistricts "five-districts", ScoringResources "scoring-resources",
        RoadInGap "road-in-gap", Neighbours "neighbours",
    }
);

impl Need {
    pub fn kind(self) -> Option<Kind> {
        Kind::ALL.get(self as usize).copied()
    }
}

impl Measure {
    /// The type of Building that it counts, singly or in a group.
    pub fn kind(self) -> Option<Kind> {
        (self < Self::Food).then(|| Kind::ALL[self as usize % Kind::ALL.len()])
    }

    pub fn resource(self) -> Option<Resource> {
        let index = (self as usize).checked_sub(Self::Food as usize)?;
        Resource::ALL.get(index).copied()
    }
}

impl Side {
    pub fn is_modular(self) -> bool {
        matches!(self, Self::Tundra | Self::Arid)
    }
}

impl MapId {
    /// How many boards, or halves of each sort, the box has.
    pub const BOARDS: u8 = 5;

    /// Boards count from 0. A base map has only a `top`.
    pub(crate) fn of(side: Side, top: u8, bottom: u8) -> Self {
        Self(match side {
            Side::Lake => 0,
            Side::River => 1 + top,
            Side::Tundra => 6 + top * Self::BOARDS + bottom,
            Side::Arid => 31 + top * Self::BOARDS + bottom,
        })
    }

    pub fn side(self) -> Side {
        match self.0 {
            0 => Side::Lake,
            1..6 => Side::River,
            6..31 => Side::Tundra,
            _ => Side::Arid,
        }
    }

    /// The Top and the Bottom of a modular map, counted from 0.
    pub fn halves(self) -> Option<[u8; 2]> {
        let index = self.0.checked_sub(6)?;
        Some([index / Self::BOARDS % Self::BOARDS, index % Self::BOARDS])
    }
}

/// Steps on the tracks, written as one letter each: `F`, `C`, `G` and `P`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Gains {
    /// By [`Resource`].
    pub resources: [u8; 3],
    pub population: u8,
}

impl FromStr for Gains {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        const MOST: usize = 8;
        let letters = text.trim_matches('-').to_ascii_uppercase();
        if letters.len() > MOST || letters.contains(|letter| !"FCGP".contains(letter)) {
            return Err(format!(
                "{text:?} is not up to {MOST} of the letters F, C, G and P"
            ));
        }
        let count = |letter: char| letters.matches(letter).count() as u8;
        Ok(Self {
            resources: ['F', 'C', 'G'].map(count),
            population: count('P'),
        })
    }
}
