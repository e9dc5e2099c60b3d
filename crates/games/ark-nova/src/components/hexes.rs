//! The 58 hexes of a zoo map, and sets of them as the bits of a word.
//!
//! Hexes are numbered down each column from a1. Two columns make 13, so every step to a neighbour
//! is a shift by 1, 6 or 7.

use super::names::parsed;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::{fmt, ops, str::FromStr};

const COUNT: u8 = 58;

/// Written as its column and row, such as `c4`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Hex(u8);

impl Hex {
    /// Both count from 0. Odd columns have seven rows, and start half a hex higher.
    pub fn at(column: i32, row: i32) -> Option<Self> {
        let odd = column & 1;
        ((0..9).contains(&column) && (0..6 + odd).contains(&row))
            .then(|| Self((13 * (column / 2) + 6 * odd + row) as u8))
    }

    pub fn from_axial((q, r): (i32, i32)) -> Option<Self> {
        Self::at(q, r + (q + 1).div_euclid(2))
    }

    pub fn column(self) -> i32 {
        i32::from(self.0 / 13 * 2) + i32::from(self.0 % 13 >= 6)
    }

    pub fn row(self) -> i32 {
        i32::from(self.0 % 13) - 6 * (self.column() & 1)
    }

    /// With `r` growing downwards; one clockwise turn maps (q, r) to (-r, q + r).
    pub fn axial(self) -> (i32, i32) {
        (self.column(), self.row() - (self.column() + 1) / 2)
    }

    /// From 0 to 57.
    pub fn index(self) -> usize {
        self.0.into()
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Hexes(u64);

/// The same hex of every pair of columns.
const fn in_each_pair(place: u8) -> u64 {
    ((1 | 1 << 13 | 1 << 26 | 1 << 39 | 1 << 52) << place) & Hexes::ALL.0
}

const HIGH_TOPS: u64 = in_each_pair(6);
const LOW_BOTTOMS: u64 = in_each_pair(12);
const TOPS: u64 = in_each_pair(0) | HIGH_TOPS;
const BOTTOMS: u64 = in_each_pair(5) | LOW_BOTTOMS;

impl Hexes {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self((1 << COUNT) - 1);
    pub const BORDER: Self = Self(TOPS | BOTTOMS | 0x3f | 0x3f << 52);

    /// Every hex beside one of these, which may be one of these too.
    pub fn neighbours(self) -> Self {
        let bits = self.0;
        let upright = (bits & !TOPS) >> 1 | (bits & !BOTTOMS) << 1;
        let (up, down) = (bits & !HIGH_TOPS, bits & !LOW_BOTTOMS);
        Self((upright | up << 6 | up >> 7 | down << 7 | down >> 6) & Self::ALL.0)
    }

    /// These and their neighbours.
    pub fn grown(self) -> Self {
        self | self.neighbours()
    }

    pub fn len(self) -> u8 {
        self.0.count_ones() as u8
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn contains(self, hex: Hex) -> bool {
        self.meets(hex.into())
    }

    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn is_within(self, other: Self) -> bool {
        self.0 & !other.0 == 0
    }

    pub fn first(self) -> Option<Hex> {
        (self.0 != 0).then(|| Hex(self.0.trailing_zeros() as u8))
    }

    pub fn iter(mut self) -> impl Iterator<Item = Hex> + Clone {
        std::iter::from_fn(move || {
            let hex = self.first()?;
            self.0 &= self.0 - 1;
            Some(hex)
        })
    }

    /// The groups of hexes that hang together.
    pub fn regions(mut self) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let mut region = Self::from(self.first()?);
            while region.grown() & self != region {
                region = region.grown() & self;
            }
            self = self - region;
            Some(region)
        })
    }
}

impl From<Hex> for Hexes {
    fn from(hex: Hex) -> Self {
        Self(1 << hex.0)
    }
}

impl<T: Into<Hexes>> FromIterator<T> for Hexes {
    fn from_iter<I: IntoIterator<Item = T>>(parts: I) -> Self {
        (parts.into_iter()).fold(Self::NONE, |all, part| all | part.into())
    }
}

impl ops::BitOr for Hexes {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl ops::BitAnd for Hexes {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl ops::Sub for Hexes {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl fmt::Display for Hex {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "{}{}",
            char::from(b'a' + self.column() as u8),
            self.row() + 1
        )
    }
}

impl fmt::Display for Hexes {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let names: Vec<String> = self.iter().map(|hex| hex.to_string()).collect();
        f.write_str(&names.join(" "))
    }
}

impl FromStr for Hex {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let hex = match *text.to_ascii_lowercase().as_bytes() {
            [column, row] => Self::at(i32::from(column) - 97, i32::from(row) - 49),
            _ => None,
        };
        hex.ok_or_else(|| format!("{text:?} is not a hex of the map, such as c4"))
    }
}

impl FromStr for Hexes {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let names = text.split_whitespace().filter(|name| *name != "-");
        names.map(Hex::from_str).collect()
    }
}

macro_rules! written_as_displayed {
    ($($type:ty),+) => {$(
        impl fmt::Debug for $type {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                fmt::Display::fmt(self, f)
            }
        }

        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                to.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                parsed(from)
            }
        }
    )+};
}
written_as_displayed!(Hex, Hexes);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shifts_find_the_six_axial_neighbours() {
        for hex in Hexes::ALL.iter() {
            let (q, r) = hex.axial();
            let steps = [(0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0)];
            let around = steps.map(|(dq, dr)| Hex::from_axial((q + dq, r + dr)));
            let around: Hexes = around.into_iter().flatten().collect();
            assert_eq!(Hexes::from(hex).neighbours(), around, "{hex}");
            assert_eq!(Hexes::BORDER.contains(hex), around.len() < 6, "{hex}");
            assert_eq!(hex.to_string().parse(), Ok(hex));
        }
        assert_eq!(Hexes::BORDER.len(), 26);
        assert_eq!("i6".parse().map(Hex::axial), Ok((8, 1)));
    }
}
