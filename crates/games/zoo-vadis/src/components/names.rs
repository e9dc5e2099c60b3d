//! The names of places and components, as tables and saves spell them.

use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr};

baize_rules::written_as_text!(debugged: Exhibit, Path, Token);

/// A row from A to E with a column from 1 to 5, or `ST`. Lower rows sort first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Exhibit(u8);

impl Exhibit {
    const COLUMNS: u8 = 5;
    pub const STAR: Self = Self(25);
    pub(crate) const COUNT: usize = 26;

    pub(crate) fn index(self) -> usize {
        self.0.into()
    }

    pub(crate) fn row(self) -> u8 {
        self.0 / Self::COLUMNS
    }

    pub fn is_entrance(self) -> bool {
        self.row() == 0
    }
}

impl fmt::Display for Exhibit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if *self == Self::STAR {
            return f.write_str("ST");
        }
        let row = char::from(b'A' + self.row());
        write!(f, "{row}{}", self.0 % Self::COLUMNS + 1)
    }
}

impl FromStr for Exhibit {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        match *name.to_ascii_uppercase().as_bytes() {
            [b'S', b'T'] => Ok(Self::STAR),
            [row @ b'A'..=b'E', column @ b'1'..=b'5'] => {
                Ok(Self((row - b'A') * Self::COLUMNS + column - b'1'))
            }
            _ => Err(format!("{name:?} is no exhibit; use A1 to E5, or ST")),
        }
    }
}

/// A path or tunnel, such as `A2>B1`. It also names the laurel space on that path.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Path {
    pub from: Exhibit,
    pub to: Exhibit,
}

impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}>{}", self.from, self.to)
    }
}

impl FromStr for Path {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let (from, to) = (name.split_once('>'))
            .ok_or_else(|| format!("{name:?} is no path; write one like A2>B1"))?;
        Ok(Self {
            from: from.trim().parse()?,
            to: to.trim().parse()?,
        })
    }
}

/// A laurel token as it lies in the bag or on the board. In a hand only its value matters.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Token {
    One,
    Two,
    Keeper,
    Peacock,
    Recover,
    Three,
    Four,
    Five,
}

impl Token {
    pub const ALL: [Self; 8] = [
        Self::One,
        Self::Two,
        Self::Keeper,
        Self::Peacock,
        Self::Recover,
        Self::Three,
        Self::Four,
        Self::Five,
    ];
    const NAMES: [&str; 8] = [
        "I",
        "II",
        "II-Keeper",
        "II-Peacock",
        "II-Recover",
        "III",
        "IV",
        "V",
    ];

    pub fn value(self) -> u8 {
        [1, 2, 2, 2, 2, 3, 4, 5][self as usize]
    }
}

impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(Self::NAMES[*self as usize])
    }
}

impl FromStr for Token {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let named = |token: &Self| Self::NAMES[*token as usize].eq_ignore_ascii_case(name);
        (Self::ALL.into_iter().find(named))
            .ok_or_else(|| format!("{name:?} is no token; use {}", Self::NAMES.join(", ")))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Species {
    Armadillo,
    Crocodile,
    Hyena,
    Ibis,
    Marmoset,
    Rhino,
    Tiger,
}

impl Species {
    pub const ALL: [Self; 7] = [
        Self::Armadillo,
        Self::Crocodile,
        Self::Hyena,
        Self::Ibis,
        Self::Marmoset,
        Self::Rhino,
        Self::Tiger,
    ];
    const NAMES: [&str; 7] = [
        "Armadillo",
        "Crocodile",
        "Hyena",
        "Ibis",
        "Marmoset",
        "Rhino",
        "Tiger",
    ];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }
}

impl FromStr for Species {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let named = |species: &Self| species.name().eq_ignore_ascii_case(name);
        (Self::ALL.into_iter().find(named))
            .ok_or_else(|| format!("{name:?} is no species; use {}", Self::NAMES.join(", ")))
    }
}
