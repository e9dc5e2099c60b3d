//! Cells of a map, and sets of them as bitboards.

use serde::{Deserialize, Serialize};
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};
use std::{fmt, str::FromStr};

/// The most columns or rows of a map. The sixteenth column of a bitboard is on no map, so that a
/// step sideways never reaches another row.
pub const MAX_SIDE: u8 = 15;

/// A column from the left and a row from the Sidewalk, written as `a1`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Cell(u8);

impl Cell {
    /// Both count from 0. There is no cell beyond the largest map.
    pub fn at([x, y]: [i32; 2]) -> Option<Self> {
        let side = 0..i32::from(MAX_SIDE);
        (side.contains(&x) && side.contains(&y)).then(|| Self((y * 16 + x) as u8))
    }

    pub fn x(self) -> u8 {
        self.0 % 16
    }

    pub fn y(self) -> u8 {
        self.0 / 16
    }

    pub fn point(self) -> [i32; 2] {
        [self.x().into(), self.y().into()]
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.x()), self.y() + 1)
    }
}

impl FromStr for Cell {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let read = || {
            let column = i32::from(*name.as_bytes().first()?) - i32::from(b'a');
            let row = i32::from(name.get(1..)?.parse::<u8>().ok()?);
            Self::at([column, row - 1])
        };
        read().ok_or_else(|| format!("{name:?} is not a cell such as d4"))
    }
}

/// Written as cells, lines and rectangles, such as `a1 d1-d4 e1-f2`.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Cells {
    low: u128,
    high: u128,
}

impl Cells {
    pub const NONE: Self = Self { low: 0, high: 0 };
    const FIRST: Self = Self { low: 1, high: 0 };

    /// Every cell of a map of this size.
    pub fn rectangle(width: u8, height: u8) -> Self {
        let rows = 0..i32::from(height);
        Self::clipped(rows.flat_map(|y| (0..width.into()).map(move |x| [x, y])))
    }

    /// Leaves out the points that could be on no map.
    pub fn clipped(points: impl IntoIterator<Item = [i32; 2]>) -> Self {
        points.into_iter().filter_map(Cell::at).collect()
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.low | self.high == 0
    }

    #[inline]
    pub fn len(self) -> u32 {
        self.low.count_ones() + self.high.count_ones()
    }

    #[inline]
    pub fn contains(self, cell: Cell) -> bool {
        self.overlaps(cell.into())
    }

    #[inline]
    pub fn overlaps(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    #[inline]
    pub fn is_within(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    /// The leftmost cell of the lowest row.
    #[inline]
    pub fn first(self) -> Option<Cell> {
        match (self.low, self.high) {
            (0, 0) => None,
            (0, high) => Some(Cell(128 + high.trailing_zeros() as u8)),
            (low, _) => Some(Cell(low.trailing_zeros() as u8)),
        }
    }

    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = Cell> + Clone {
        std::iter::from_fn(move || {
            let cell = self.first()?;
            let word = if self.low != 0 {
                &mut self.low
            } else {
                &mut self.high
            };
            *word &= *word - 1;
            Some(cell)
        })
    }

    /// Every cell that shares a side with one of these. Some may be off the map.
    #[inline]
    pub fn beside(self) -> Self {
        let Self { low, high } = self;
        Self {
            low: low << 1 | low >> 1 | low << 16 | low >> 16 | high << 112,
            high: high << 1 | high >> 1 | high << 16 | high >> 16 | low >> 112,
        }
    }

    /// Every cell that shares a side with two or more of these.
    #[inline]
    pub(crate) fn beside_two(self) -> Self {
        let Self { low, high } = self;
        let two = |a: u128, b: u128, c: u128, d: u128| a & b | c & d | (a | b) & (c | d);
        Self {
            low: two(low << 1, low >> 1, low << 16, low >> 16 | high << 112),
            high: two(high << 1, high >> 1, high >> 16, high << 16 | low >> 112),
        }
    }

    /// The cells next to the set but not in it.
    #[inline]
    pub fn rim(self) -> Self {
        self.beside() - self
    }

    /// Moved so that `a1` lands on `corner`.
    #[inline]
    pub fn moved_to(self, Cell(by): Cell) -> Self {
        let Self { low, high } = self;
        if by < 128 {
            Self {
                low: low << by,
                high: high << by | low >> 1 >> (127 - by),
            }
        } else {
            Self {
                low: 0,
                high: low << (by - 128),
            }
        }
    }

    /// Moved so that `corner` lands on `a1`.
    #[inline]
    pub(crate) fn moved_from(self, Cell(by): Cell) -> Self {
        let Self { low, high } = self;
        if by < 128 {
            Self {
                low: low >> by | high << 1 << (127 - by),
                high: high >> by,
            }
        } else {
            Self {
                low: high >> (by - 128),
                high: 0,
            }
        }
    }

    /// The cells of the set that are joined by their sides to any of `seeds`.
    pub fn joined_to(self, seeds: Self) -> Self {
        let mut group = seeds & self;
        loop {
            let more = group.rim() & self;
            if more.is_empty() {
                return group;
            }
            group |= more;
        }
    }

    /// The parts of the set that touch one another only at corners, if at all.
    pub fn groups(mut self) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let group = self.joined_to(self.first()?.into());
            self -= group;
            Some(group)
        })
    }
}

impl From<Cell> for Cells {
    #[inline]
    fn from(cell: Cell) -> Self {
        Self::FIRST.moved_to(cell)
    }
}

impl<T: Into<Cells>> FromIterator<T> for Cells {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        items
            .into_iter()
            .fold(Self::NONE, |all, more| all | more.into())
    }
}

macro_rules! operator {
    ($trait:ident $name:ident $assign_trait:ident $assign:ident |$a:ident, $b:ident| $word:expr) => {
        impl $trait for Cells {
            type Output = Self;

            #[inline]
            fn $name(self, other: Self) -> Self {
                let word = |$a: u128, $b: u128| $word;
                Self {
                    low: word(self.low, other.low),
                    high: word(self.high, other.high),
                }
            }
        }

        impl $assign_trait for Cells {
            #[inline]
            fn $assign(&mut self, other: Self) {
                *self = $trait::$name(*self, other);
            }
        }
    };
}

operator!(BitAnd bitand BitAndAssign bitand_assign |a, b| a & b);
operator!(BitOr bitor BitOrAssign bitor_assign |a, b| a | b);
operator!(Sub sub SubAssign sub_assign |a, b| a & !b);

impl fmt::Display for Cells {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let ends = self.first().zip(self.iter().last());
        if let Some((from, to)) = ends.filter(|&(from, to)| from != to && span(from, to) == *self) {
            return write!(f, "{from}-{to}");
        }
        let mut cells = self.iter().enumerate();
        cells.try_for_each(|(index, cell)| write!(f, "{}{cell}", if index > 0 { " " } else { "" }))
    }
}

fn span(from: Cell, to: Cell) -> Cells {
    let corner = Cell(from.y().min(to.y()) * 16 + from.x().min(to.x()));
    Cells::rectangle(from.x().abs_diff(to.x()) + 1, from.y().abs_diff(to.y()) + 1).moved_to(corner)
}

impl FromStr for Cells {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let part = |part: &str| match part.split_once('-') {
            Some((from, to)) => Ok(span(from.parse()?, to.parse()?)),
            None => part.parse::<Cell>().map(Self::from),
        };
        text.split_whitespace().map(part).collect()
    }
}

baize_rules::written_as_text!(debugged: Cell, Cells);
