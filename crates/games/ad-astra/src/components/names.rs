//! The kinds of component, as tables and saves spell them and as players call them.

use super::set::Member;
use baize_rules::written_as_text;
use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr};

/// An enum whose every value has an id and a name.
macro_rules! named {
    ($(#[$doc:meta])* $kind:ident, $count:literal: $($value:ident $id:literal $name:literal),* $(,)?) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        #[serde(into = "String", try_from = "String")]
        pub enum $kind { $($value),* }

        impl $kind {
            pub const ALL: [Self; $count] = [$(Self::$value),*];
            const IDS: [&str; $count] = [$($id),*];

            /// How tables, saves and keys spell it. It is displayed like this too.
            pub fn id(self) -> &'static str {
                Self::IDS[self as usize]
            }

            /// What a player calls it.
            pub fn name(self) -> &'static str {
                [$($name),*][self as usize]
            }
        }

        impl Member for $kind {
            fn index(self) -> usize {
                self as usize
            }

            fn at(index: usize) -> Self {
                Self::ALL[index]
            }
        }

        impl fmt::Display for $kind {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str(self.id())
            }
        }

        impl FromStr for $kind {
            type Err = String;

            fn from_str(id: &str) -> Result<Self, String> {
                position(&Self::IDS, id).map(Self::at)
            }
        }

        written_as_text!($kind);
    };
}

fn position(ids: &[&str], id: &str) -> Result<usize, String> {
    (ids.iter().position(|known| known.eq_ignore_ascii_case(id)))
        .ok_or_else(|| format!("{id:?} is not one of {}", ids.join(", ")))
}

named! {
    Resource, 6:
    Water "water" "Water",
    Food "food" "Food",
    Energy "energy" "Energy",
    Xanthium "xanthium" "Xanthium",
    Yoyodium "yoyodium" "Yoyodium",
    Zozodium "zozodium" "Zozodium",
}

impl Resource {
    pub const ORES: [Self; 3] = [Self::Xanthium, Self::Yoyodium, Self::Zozodium];

    pub fn letter(self) -> char {
        char::from(self.name().as_bytes()[0])
    }

    /// The planets that yield it.
    pub fn surface(self) -> Surface {
        Surface::ALL[self as usize]
    }
}

named! {
    /// The face of a planet.
    Surface, 7:
    Water "water" "Water",
    Food "food" "Food",
    Energy "energy" "Energy",
    Xanthium "xanthium" "Xanthium",
    Yoyodium "yoyodium" "Yoyodium",
    Zozodium "zozodium" "Zozodium",
    Alien "alien" "alien",
}

impl Surface {
    pub fn resource(self) -> Option<Resource> {
        Resource::ALL.get(self as usize).copied()
    }
}

named! {
    /// A star and its planets.
    System, 9:
    SmallRed "SR" "Small Red",
    SmallYellow "SY" "Small Yellow",
    LargeRed "LR" "Large Red",
    LargeYellow "LY" "Large Yellow",
    TwinRed "TR" "Twin Red",
    TwinYellow "TY" "Twin Yellow",
    RedNebula "NR" "Red Nebula",
    YellowNebula "NY" "Yellow Nebula",
    Sol "Sol" "Sol",
}

impl System {
    /// All but Sol.
    pub const OUTER: [Self; 8] = *Self::ALL.first_chunk().unwrap();
}

named! {
    Pawn, 4:
    Starship "starship" "starship",
    Colony "colony" "colony",
    Factory "factory" "factory",
    Terraformer "terraformer" "terraformer",
}

named! {
    /// A way to score.
    Category, 6:
    Settlements "settlements" "Colonies and Factories",
    Starships "starships" "Starships",
    Terraformers "terraformers" "Terraformers",
    Systems "systems" "Systems",
    Identical "identical" "Identical Resources",
    Different "different" "Different Resources",
}

impl Category {
    /// It is scored by returning resource cards, and not by counting pawns.
    pub fn is_discard(self) -> bool {
        matches!(self, Self::Identical | Self::Different)
    }
}

named! {
    /// One of a player's action cards. [`Components::face`](super::Components::face) says what is on it.
    Card, 11:
    P1 "P1" "Production",
    P2 "P2" "Production",
    P3 "P3" "Production",
    M1 "M1" "Movement",
    M2 "M2" "Movement",
    M3 "M3" "Movement",
    Build "build" "Build",
    Trade "trade" "Trade",
    S1 "S1" "Scoring",
    S2 "S2" "Scoring",
    S3 "S3" "Scoring",
}

impl Card {
    pub const PRODUCTION: [Self; 3] = [Self::P1, Self::P2, Self::P3];
    pub const MOVEMENT: [Self; 3] = [Self::M1, Self::M2, Self::M3];
    pub const SCORING: [Self; 3] = [Self::S1, Self::S2, Self::S3];

    pub fn is_scoring(self) -> bool {
        self >= Self::S1
    }
}

named! {
    /// The colour of a set of action cards in the box. The seats take them in this order.
    Faction, 5:
    Red "red" "Red",
    Blue "blue" "Blue",
    Green "green" "Green",
    Yellow "yellow" "Yellow",
    Grey "grey" "Grey",
}

named! {
    /// Its `name` is plain English; [`Components::title`](super::Components::title) is the one on the card.
    Artifact, 11:
    Warehouse "warehouse" "Alien Warehouse",
    StarGate "star_gate" "Star Gate",
    Shipyard "shipyard" "Alien Shipyard",
    ColonyPod "colony_pod" "Colony Pod",
    ClimateEngine "climate_engine" "Climate Engine",
    Converter "converter" "Matter Converter",
    HarvestEngine "harvest_engine" "Harvest Engine",
    Oracle "oracle" "Oracle",
    Monolith "monolith" "Monolith",
    Answer "answer" "Answer to Everything",
    Secret "secret" "Great Old Secret",
}

impl Pawn {
    /// The artifact that builds it for less.
    pub fn artifact(self) -> Option<Artifact> {
        match self {
            Self::Starship => Some(Artifact::Shipyard),
            Self::Colony => Some(Artifact::ColonyPod),
            Self::Factory => None,
            Self::Terraformer => Some(Artifact::ClimateEngine),
        }
    }
}
