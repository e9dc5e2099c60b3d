//! What a player can do, as it appears in saves and to outside bots.

use crate::components::{Kind, Segment};
use baize_pieces::Cell;
use serde::{Deserialize, Serialize};

/// The most tiles that the Ark may enter in one move.
pub const ARK_STEPS: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Action {
    /// Lay the drawn tile, after `turn` quarter turns clockwise.
    Lay {
        cell: Cell,
        turn: u8,
    },
    /// End the turn without placing a piece or moving the Ark.
    Pass,
    Follower(Site),
    Prophet(Site),
    /// The cells that the Ark enters, in order.
    MoveArk(Vec<Cell>),
    /// Bring in the Ark after completing the first city.
    EnterArk(Cell),
}

/// A road, city or field of one tile, named by a side that it touches as the tile lies.
///
/// An action gives the first such side clockwise from the north, or for a field the first
/// half-side. A position may give any.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Site {
    pub on: Kind,
    pub side: Side,
}

/// A side of a tile, or half of one. Halves are numbered clockwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Side {
    N,
    E,
    S,
    W,
    N1,
    N2,
    E1,
    E2,
    S1,
    S2,
    W1,
    W2,
}

impl Side {
    const WHOLE: [Side; 4] = [Self::N, Self::E, Self::S, Self::W];
    const HALVES: [Side; 8] = [
        Self::N1,
        Self::N2,
        Self::E1,
        Self::E2,
        Self::S1,
        Self::S2,
        Self::W1,
        Self::W2,
    ];

    fn halves(self) -> u8 {
        match self as u8 {
            side @ 0..4 => 3 << (side * 2),
            half => 1 << (half - 4),
        }
    }
}

impl Site {
    pub(crate) fn of(segment: &Segment) -> Self {
        let half = segment.halves.trailing_zeros() as usize % 8;
        let side = match segment.kind {
            Kind::Field => Side::HALVES[half],
            Kind::City | Kind::Road => Side::WHOLE[half / 2],
        };
        Self {
            on: segment.kind,
            side,
        }
    }

    pub(crate) fn names(self, segment: &Segment) -> bool {
        segment.kind == self.on && self.side.halves() & !segment.halves == 0
    }
}
