//! Planets, and where a starship can be.

use super::{Member, Set, System};
use baize_rules::written_as_text;
use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr};

/// The fewest and the most planets in an outer system.
pub const FEWEST_ORBITS: u8 = 3;
pub const MOST_ORBITS: u8 = 7;

/// A system and a position in it, written `LY.2`. It says nothing of what the planet is.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Planet(u8);

impl Planet {
    /// Orbits count from 0, up to but not including [`MOST_ORBITS`]. A seat's home is its orbit of Sol.
    pub fn new(system: System, orbit: u8) -> Self {
        Self(system as u8 * MOST_ORBITS + orbit.min(MOST_ORBITS - 1))
    }

    pub fn system(self) -> System {
        System::at(usize::from(self.0 / MOST_ORBITS))
    }

    pub fn orbit(self) -> u8 {
        self.0 % MOST_ORBITS
    }

    /// As in "Large Yellow 2".
    pub fn name(self) -> String {
        format!("{} {}", self.system().name(), self.orbit() + 1)
    }
}

impl System {
    /// Every orbit, whether or not a planet was dealt to it.
    pub fn orbits(self) -> Set<Planet> {
        Set::of_bits(((1 << MOST_ORBITS) - 1) << (self as u8 * MOST_ORBITS))
    }
}

impl Member for Planet {
    fn index(self) -> usize {
        self.0.into()
    }

    fn at(index: usize) -> Self {
        Self(index as u8)
    }
}

impl fmt::Display for Planet {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}.{}", self.system(), self.orbit() + 1)
    }
}

impl fmt::Debug for Planet {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Planet {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let parts = name.split_once('.');
        match parts.map(|(system, number)| (system.parse(), number.parse())) {
            Some((Ok(system), Ok(number @ 1..=MOST_ORBITS))) => Ok(Self::new(system, number - 1)),
            _ => Err(format!("{name:?} is not a planet such as LY.2")),
        }
    }
}

/// Written `space`, or as its planet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Place {
    #[default]
    DeepSpace,
    Planet(Planet),
}

impl Place {
    pub fn planet(self) -> Option<Planet> {
        match self {
            Self::DeepSpace => None,
            Self::Planet(planet) => Some(planet),
        }
    }

    pub fn name(self) -> String {
        self.planet().map_or("deep space".into(), Planet::name)
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::DeepSpace => f.write_str("space"),
            Self::Planet(planet) => planet.fmt(f),
        }
    }
}

impl FromStr for Place {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        match name {
            "space" => Ok(Self::DeepSpace),
            _ => name.parse().map(Self::Planet),
        }
    }
}

written_as_text!(Planet, Place);
