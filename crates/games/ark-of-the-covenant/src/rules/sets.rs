//! Small sets that are copied and merged as single numbers.

use super::about::MAX_PLAYERS;
use baize_pieces::{Seat, SeatSet};
use std::ops::{Add, BitAnd, BitOr};

/// A tile's place in the order of laying. The start tile is 0.
pub type TileIndex = u8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TileSet(u128);

impl TileSet {
    pub fn insert(&mut self, tile: TileIndex) {
        self.0 |= 1 << tile;
    }

    pub fn remove(&mut self, tile: TileIndex) {
        self.0 &= !(1 << tile);
    }

    pub fn contains(self, tile: TileIndex) -> bool {
        self.0 >> tile & 1 == 1
    }

    pub fn len(self) -> u32 {
        self.0.count_ones()
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn iter(mut self) -> impl Iterator<Item = TileIndex> + Clone {
        std::iter::from_fn(move || {
            let first = (self.0 != 0).then(|| self.0.trailing_zeros() as TileIndex)?;
            self.0 &= self.0 - 1;
            Some(first)
        })
    }
}

impl BitOr for TileSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for TileSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl FromIterator<TileIndex> for TileSet {
    fn from_iter<I: IntoIterator<Item = TileIndex>>(tiles: I) -> Self {
        Self(tiles.into_iter().fold(0, |bits, tile| bits | 1 << tile))
    }
}

/// How many pieces each seat has somewhere, in four bits a seat: nobody owns more than nine.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Crowd(u32);

impl Crowd {
    pub fn one(seat: Seat) -> Self {
        Self(1 << (seat.0 * 4))
    }

    pub fn of(self, seat: Seat) -> u32 {
        self.0 >> (seat.0 * 4) & 15
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Everybody who has a piece there.
    pub fn present(self) -> SeatSet {
        Seat::all(MAX_PLAYERS as u8)
            .filter(|&seat| self.of(seat) > 0)
            .collect()
    }

    /// Everybody who has the most pieces there, and at least one.
    pub fn leaders(self) -> SeatSet {
        let seats = Seat::all(MAX_PLAYERS as u8);
        let most = seats.clone().fold(1, |most, seat| most.max(self.of(seat)));
        seats.filter(|&seat| self.of(seat) == most).collect()
    }
}

impl Add for Crowd {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}
