use crate::Rgb;
use serde::{Deserialize, Serialize};

/// A place at the table, counted from 0.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Seat(pub u8);

impl Seat {
    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    pub fn all(players: u8) -> impl Iterator<Item = Seat> + Clone {
        (0..players).map(Seat)
    }
}

/// Any of eight seats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Vec<Seat>", from = "Vec<Seat>")]
pub struct SeatSet(u8);

impl SeatSet {
    pub const EMPTY: Self = Self(0);

    pub fn only(seat: Seat) -> Self {
        Self(1u8.checked_shl(seat.0.into()).unwrap_or(0))
    }

    pub fn insert(&mut self, seat: Seat) {
        self.0 |= Self::only(seat).0;
    }

    pub fn contains(self, seat: Seat) -> bool {
        self.0 & Self::only(seat).0 != 0
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn first(self) -> Option<Seat> {
        (self.0 != 0).then(|| Seat(self.0.trailing_zeros() as u8))
    }

    pub fn iter(self) -> impl Iterator<Item = Seat> + Clone {
        Seat::all(8).filter(move |&seat| self.contains(seat))
    }
}

impl FromIterator<Seat> for SeatSet {
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Self {
        Self(
            seats
                .into_iter()
                .fold(0, |bits, seat| bits | Self::only(seat).0),
        )
    }
}

impl From<Vec<Seat>> for SeatSet {
    fn from(seats: Vec<Seat>) -> Self {
        seats.into_iter().collect()
    }
}

impl From<SeatSet> for Vec<Seat> {
    fn from(seats: SeatSet) -> Self {
        seats.iter().collect()
    }
}

/// The paint on a player's pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Colour {
    Red,
    Blue,
    Green,
    Yellow,
    Black,
    White,
    Purple,
    Orange,
}

impl Colour {
    /// In the order in which seats take them.
    pub const ALL: [Colour; 8] = [
        Self::Red,
        Self::Blue,
        Self::Green,
        Self::Yellow,
        Self::Black,
        Self::White,
        Self::Purple,
        Self::Orange,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Red => "Red",
            Self::Blue => "Blue",
            Self::Green => "Green",
            Self::Yellow => "Yellow",
            Self::Black => "Black",
            Self::White => "White",
            Self::Purple => "Purple",
            Self::Orange => "Orange",
        }
    }

    pub fn rgb(self) -> Rgb {
        match self {
            Self::Red => Rgb(208, 38, 34),
            Self::Blue => Rgb(30, 96, 214),
            Self::Green => Rgb(16, 146, 70),
            Self::Yellow => Rgb(252, 204, 20),
            Self::Black => Rgb(40, 38, 44),
            Self::White => Rgb(240, 238, 232),
            Self::Purple => Rgb(136, 62, 190),
            Self::Orange => Rgb(244, 118, 20),
        }
    }
}
