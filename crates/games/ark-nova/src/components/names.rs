//! The fixed vocabulary of the game. Tables, saves and actions all spell it the same way.

use serde::{Deserialize, Deserializer, de::Error};
use std::str::FromStr;

pub(super) fn find(names: &[&str], what: &str, text: &str) -> Result<usize, String> {
    (names
        .iter()
        .position(|name| name.eq_ignore_ascii_case(text)))
    .ok_or_else(|| format!("{text:?} is not {what}; choose from {}", names.join(", ")))
}

pub(super) fn parsed<'de, T: FromStr<Err = String>, D: Deserializer<'de>>(
    from: D,
) -> Result<T, D::Error> {
    String::deserialize(from)?.parse().map_err(D::Error::custom)
}

/// An enum whose values are written as the given names.
macro_rules! named {
    ($(#[$doc:meta])* $type:ident, $what:literal: $($(#[$note:meta])* $value:ident = $name:literal),+ $(,)?) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum $type { $($(#[$note])* $value),+ }

        impl $type {
            const NAMES: &[&str] = &[$($name),+];
            pub const ALL: [Self; Self::NAMES.len()] = [$(Self::$value),+];

            /// As the tables spell it.
            pub fn name(self) -> &'static str {
                Self::NAMES[self as usize]
            }
        }

        impl std::str::FromStr for $type {
            type Err = String;

            fn from_str(text: &str) -> Result<Self, String> {
                $crate::components::names::find(Self::NAMES, $what, text).map(|at| Self::ALL[at])
            }
        }

        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                to.serialize_str(self.name())
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                $crate::components::names::parsed(from)
            }
        }
    };
}
pub(super) use named;

named!(Icon, "an icon":
    Bird = "bird", Herbivore = "herbivore", Predator = "predator", Primate = "primate",
    Reptile = "reptile", Bear = "bear", Pet = "pet", Sea = "sea",
    Africa = "africa", Americas = "americas", Asia = "asia", Australia = "australia",
    Europe = "europe", Research = "research", Rock = "rock", Water = "water",
);

impl Icon {
    pub const CATEGORIES: [Self; 8] = [
        Self::Bird,
        Self::Herbivore,
        Self::Predator,
        Self::Primate,
        Self::Reptile,
        Self::Bear,
        Self::Pet,
        Self::Sea,
    ];
    pub const CONTINENTS: [Self; 5] = [
        Self::Africa,
        Self::Americas,
        Self::Asia,
        Self::Australia,
        Self::Europe,
    ];

    pub fn is_category(self) -> bool {
        self <= Self::Sea
    }

    pub fn is_continent(self) -> bool {
        (Self::Africa..=Self::Europe).contains(&self)
    }
}

/// How many there are of each icon.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Icons([u8; Icon::ALL.len()]);

impl Icons {
    pub fn one(icon: Icon) -> Self {
        let mut icons = Self::default();
        icons[icon] = 1;
        icons
    }

    /// Each icon that is present, with its count.
    pub fn iter(self) -> impl Iterator<Item = (Icon, u8)> + Clone {
        Icon::ALL
            .into_iter()
            .zip(self.0)
            .filter(|(_, count)| *count > 0)
    }

    /// How many of these icons are present at all.
    pub fn kinds(self, among: &[Icon]) -> u8 {
        among.iter().filter(|&&icon| self[icon] > 0).count() as u8
    }
}

impl std::ops::Index<Icon> for Icons {
    type Output = u8;

    fn index(&self, icon: Icon) -> &u8 {
        &self.0[icon as usize]
    }
}

impl std::ops::IndexMut<Icon> for Icons {
    fn index_mut(&mut self, icon: Icon) -> &mut u8 {
        &mut self.0[icon as usize]
    }
}

impl std::ops::AddAssign for Icons {
    fn add_assign(&mut self, more: Self) {
        self.0 = std::array::from_fn(|at| self.0[at].saturating_add(more.0[at]));
    }
}

named!(Resource, "a gain":
    Money = "money", Appeal = "appeal", Conservation = "cp", Reputation = "rep", XTokens = "x",
);

named!(Class, "a size class": Small = "small", Medium = "medium", Large = "large");

impl Class {
    pub fn of_size(size: u8) -> Self {
        match size {
            ..=2 => Self::Small,
            3 => Self::Medium,
            _ => Self::Large,
        }
    }
}

named!(
    /// One of the five action cards.
    ActionKind, "an action card":
    Animals = "animals", Build = "build", Cards = "cards", Association = "association",
    Sponsors = "sponsors",
);

named!(
    /// A building. Those up to the large aquarium can be bought; the rest come with a sponsor.
    Tile, "a building":
    Kiosk = "kiosk", Pavilion = "pavilion", Standard1 = "standard-1", Standard2 = "standard-2",
    Standard3 = "standard-3", Standard4 = "standard-4", Standard5 = "standard-5",
    PettingZoo = "petting-zoo", ReptileHouse = "reptile-house", Aviary = "aviary",
    SmallAquarium = "small-aquarium", LargeAquarium = "large-aquarium",
    UnderwaterTunnel = "underwater-tunnel",
    MeerkatDen = "meerkat-den", PenguinPool = "penguin-pool", SponsorAquarium = "sponsor-aquarium",
    CableCar = "cable-car", BaboonRock = "baboon-rock", MonkeyPark = "monkey-park",
    OwlHut = "owl-hut", TurtleTank = "turtle-tank", PolarBearExhibit = "polar-bear-exhibit",
    HyenaCompound = "hyena-compound", OkapiStable = "okapi-stable", ZooSchool = "zoo-school",
    AdventurePlayground = "adventure-playground", WaterPlayground = "water-playground",
    SideEntrance = "side-entrance", ExcavationSite = "excavation-site",
    MascotStatue = "mascot-statue", AmazonHouse = "amazon-house",
);

impl Tile {
    pub const STANDARD: [Self; 5] = [
        Self::Standard1,
        Self::Standard2,
        Self::Standard3,
        Self::Standard4,
        Self::Standard5,
    ];
    /// In the order in which an animal's cubes are shared among them.
    pub const AQUARIUMS: [Self; 3] = [
        Self::SmallAquarium,
        Self::LargeAquarium,
        Self::UnderwaterTunnel,
    ];

    pub fn buyable() -> impl Iterator<Item = Self> + Clone {
        Self::ALL[..Self::UnderwaterTunnel as usize].iter().copied()
    }

    /// The printed size, if it is a standard enclosure.
    pub fn standard_size(self) -> Option<u8> {
        (Self::Standard1..=Self::Standard5)
            .contains(&self)
            .then(|| self as u8 - Self::Standard1 as u8 + 1)
    }

    /// It holds cubes, and a zoo may have only one.
    pub fn is_special(self) -> bool {
        (Self::PettingZoo..=Self::UnderwaterTunnel).contains(&self)
    }

    pub fn is_aquarium(self) -> bool {
        Self::AQUARIUMS.contains(&self)
    }

    pub fn is_unique(self) -> bool {
        self >= Self::UnderwaterTunnel
    }

    /// It must touch water, and counts as a water icon.
    pub fn brings_water(self) -> bool {
        matches!(self, Self::SmallAquarium | Self::LargeAquarium)
    }
}

named!(University, "a university":
    /// Two research icons.
    Research = "research",
    /// A research icon and 2 reputation.
    Reputation = "reputation",
    /// A hand limit of 5, and 1 reputation.
    HandLimit = "hand-limit",
    Bird = "bird", Herbivore = "herbivore", Predator = "predator", Primate = "primate",
    Reptile = "reptile", Sea = "sea",
);

impl University {
    pub const PLAIN: [Self; 3] = [Self::Research, Self::Reputation, Self::HandLimit];

    /// The animal icon on one of Marine Worlds' six tiles.
    pub fn category(self) -> Option<Icon> {
        match self {
            Self::Research | Self::Reputation | Self::HandLimit => None,
            Self::Bird => Some(Icon::Bird),
            Self::Herbivore => Some(Icon::Herbivore),
            Self::Predator => Some(Icon::Predator),
            Self::Primate => Some(Icon::Primate),
            Self::Reptile => Some(Icon::Reptile),
            Self::Sea => Some(Icon::Sea),
        }
    }

    pub fn icons(self) -> Icons {
        let mut icons = self.category().map(Icons::one).unwrap_or_default();
        icons[Icon::Research] = match self {
            Self::Research => 2,
            Self::HandLimit => 0,
            _ => 1,
        };
        icons
    }

    pub fn reputation(self) -> u8 {
        match self {
            Self::Reputation => 2,
            Self::HandLimit => 1,
            _ => 0,
        }
    }
}

named!(MapId, "a map":
    A = "A", Zero = "0", One = "1", Two = "2", Three = "3", Four = "4", Five = "5", Six = "6",
    Seven = "7", Eight = "8",
);
