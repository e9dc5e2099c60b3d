//! Everything that a seat can do.

use crate::{PileId, TableSize};
use baize_pieces::{BagOrder, Guide, Item, Key, Pile, Point, Pose, Rgb, Seat, Spin, Text};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Op {
    /// Brings new piles, posed about their own origin, to the nearest room.
    Add {
        piles: Vec<Pile>,
        near: Pose,
    },
    /// Parts the top of a stack, or one thing from a bag, as a pile of its own.
    Take(PileId),
    /// Lands as [`View::landing`](crate::View::landing) says. Cards can go `under` a stack.
    Move {
        piles: Vec<PileId>,
        to: Pose,
        under: bool,
    },
    Turn {
        piles: Vec<PileId>,
        degrees: f32,
    },
    /// Reverses a stack, and lays a figure down or stands it up.
    Flip(Vec<PileId>),
    /// Stacks like cards, and draws the rest together.
    Gather(Vec<PileId>),
    /// What physics made of a roll, a throw or a fall.
    Rest(Vec<Rested>),
    /// Rolls dice and coins by chance alone, with no physics. The first is thrown `to` a place.
    Roll {
        piles: Vec<PileId>,
        to: Option<Point>,
    },

    Shuffle(Vec<PileId>),
    /// Puts the top half beside the rest.
    Cut(PileId),
    Spread(PileId),
    Draw {
        pile: PileId,
        count: usize,
    },
    /// So many to each seat in turn, starting after the dealer.
    Deal {
        pile: PileId,
        each: usize,
    },
    /// Shows the seat all of a stack or bag, and tells the table.
    Look(PileId),
    /// Shows the seat the top of a pile, and tells the table.
    Peek(PileId),
    /// Takes one of what [`Op::Look`] listed, into the hand or onto the table.
    Pick {
        pile: PileId,
        index: usize,
        to_hand: bool,
    },

    ToHand {
        piles: Vec<PileId>,
        seat: Seat,
    },
    Play {
        index: usize,
        to: Pose,
        face_up: bool,
    },
    Give {
        index: usize,
        seat: Seat,
    },
    Reorder {
        from: usize,
        to: usize,
    },
    ShowHand(bool),

    Lock {
        piles: Vec<PileId>,
        locked: bool,
    },
    Copy(Vec<PileId>),
    Delete(Vec<PileId>),
    Tint {
        piles: Vec<PileId>,
        tint: Option<Rgb>,
    },
    Resize {
        piles: Vec<PileId>,
        scale: f32,
    },
    Rename {
        pile: PileId,
        name: String,
    },
    /// A die's face, a counter's number or a timer's seconds.
    Set {
        pile: PileId,
        value: i32,
    },
    Write {
        pile: PileId,
        text: String,
    },
    /// Brings the cards from a spreadsheet up to date. It has the face of each row as it now is.
    Reprint(Vec<Key>),
    Order {
        pile: PileId,
        order: BagOrder,
    },
    /// Gives a piece another of its states, counted from 0 among them all.
    Switch {
        pile: PileId,
        state: usize,
    },

    /// Adds, changes or removes a guide. It is given as measured from the table.
    Guide {
        old: Option<GuideId>,
        new: Option<Guide>,
    },
    TableSize(TableSize),
    Lively(bool),
    Seats(u8),
    Reset,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct GuideId {
    /// The board that it travels with.
    pub on: Option<PileId>,
    pub index: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rested {
    pub pile: PileId,
    pub at: Point,
    /// The height of its lowest point.
    pub base: f32,
    pub spin: Spin,
}

/// What came of an operation, for the seat that made it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Done {
    /// What the table is told. It may be nothing.
    pub told: Text,
    /// The piles that are new.
    pub made: Vec<PileId>,
    /// What only this seat has seen, from the top down.
    pub shown: Vec<Item>,
    /// The guide that was added or changed.
    pub guide: Option<GuideId>,
}
