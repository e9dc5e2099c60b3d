//! The visible steps of a move. Each is reported with the state just after it.

use super::state::Markers;
use crate::Item;
use crate::components::{Cell, Cells, EventId, LocationId, MonumentId, SoloId, Wonder};
use baize_rules::Seat;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Paid {
    pub gold: u8,
    pub nuggets: u8,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// The market is full, the order is set, and everyone has their Gold.
    RoundBegan,
    /// Not reported to a lone player.
    TurnBegan {
        seat: Seat,
    },
    EuropeDealt,
    Kept {
        seat: Seat,
        card: MonumentId,
    },
    /// `is_bought` is false of a wonder, the starting Road and the later tiles of a set.
    Placed {
        seat: Seat,
        item: Item,
        cells: Cells,
        paid: Paid,
        is_bought: bool,
    },
    MarkersMoved {
        seat: Seat,
        from: Markers,
    },
    Collected {
        seat: Seat,
        cells: Cells,
    },
    WonderPaid {
        seat: Seat,
        wonder: Wonder,
        nuggets: u8,
    },
    BuysAgain {
        seat: Seat,
    },
    Pedestal {
        seat: Seat,
        place: u8,
        paid: Paid,
    },
    Borrowed {
        seat: Seat,
    },
    Repaid {
        seat: Seat,
        paid: Paid,
    },
    /// `won_nugget` is true of the first to reach the end of the track.
    Expelled {
        seat: Seat,
        building: u8,
        paid: Paid,
        won_nugget: bool,
    },
    Destroyed {
        seat: Seat,
        building: u8,
        nuggets: u8,
    },
    Passed {
        seat: Seat,
        gold: u8,
    },
    Displayed(MonumentId),
    TurnedUp(EventId, LocationId),
    BarbarianCame {
        seat: Seat,
        building: u8,
    },
    NuggetCame {
        seat: Seat,
        cell: Cell,
    },
    AutomaPlayed {
        card: SoloId,
        took: Vec<Item>,
    },
    Ended,
}
