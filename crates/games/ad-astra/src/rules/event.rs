//! The visible steps of a game. All are public.

use super::{phase::BySeat, queries::Scoring};
use crate::components::{Artifact, Card, Category, Goods, Place, Planet, Resource, System};
use crate::{Open, Order};
use baize_rules::{Seat, SeatSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The cards have gone back, and these seats have regained their Scoring cards.
    RoundBegan {
        regained: SeatSet,
    },
    Planned {
        seat: Seat,
        slot: u8,
    },
    /// The Oracle, the Monolith or the Harvest Engine.
    Used {
        seat: Seat,
        artifact: Artifact,
    },
    Looked {
        seat: Seat,
        system: System,
    },
    Revealed {
        owner: Seat,
        card: Card,
        took_token: bool,
    },
    Produced {
        resource: Resource,
        due: BySeat,
        paid: BySeat,
    },
    Launched {
        seat: Seat,
        from: Place,
        to: System,
        energy: u8,
        gate: bool,
    },
    Landed {
        seat: Seat,
        planet: Planet,
        discovered: bool,
    },
    Withdrew {
        seat: Seat,
        from: Planet,
    },
    /// Only the Warehouse is shown.
    Drew {
        seat: Seat,
        is_warehouse: bool,
    },
    Took {
        seat: Seat,
        goods: Goods,
    },
    Built {
        seat: Seat,
        order: Order,
        points: u8,
    },
    Converted {
        seat: Seat,
        give: Goods,
        take: Goods,
    },
    Banked {
        seat: Seat,
        give: Resource,
        take: Resource,
    },
    Offered(Open),
    Answered {
        open: Open,
        accepted: bool,
    },
    /// A category that is scored by discarding.
    Called {
        owner: Seat,
        category: Category,
    },
    /// For a point each.
    Discarded {
        seat: Seat,
        goods: Goods,
    },
    /// For a discard, only the bonus is new.
    Scored {
        category: Category,
        scoring: Scoring,
    },
    /// Down to the hand limit.
    Trimmed {
        seat: Seat,
        goods: Goods,
    },
    LastRound(Ending),
    /// An artifact that was still held at the end.
    Shown {
        seat: Seat,
        artifact: Artifact,
        points: u8,
    },
    Ended,
}

/// Why this round is the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Goal(Seat),
    Explored,
    RoundCap,
}
