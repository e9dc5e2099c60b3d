//! The question that is open.

use crate::Offer;
use crate::components::{Category, MAX_PLAYERS, PAWNS_EACH, Resource, System};
use baize_rules::Seat;
use serde::{Deserialize, Serialize};

/// A number for each seat.
pub type BySeat = [u8; MAX_PLAYERS];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Planning {
        seat: Seat,
        /// The system that the Oracle has shown on this turn.
        glimpse: Option<System>,
    },
    /// The Oracle has shown the board, and its user chooses a system.
    Oracle(Seat),
    /// The card's owner names a resource.
    Production,
    Harvest {
        seat: Seat,
        resource: Resource,
    },
    Moving(Leg),
    /// The ship is in flight. Until it lands, [`Player::ships`](crate::Player::ships) has it where it was.
    Landing {
        leg: Leg,
        ship: u8,
        system: System,
        /// The mover sees planets that their view did not show before the launch.
        is_news: bool,
    },
    Warehouse(Leg),
    Building(Seat),
    Trading(Talks),
    /// The card's owner names a category.
    Scoring,
    Discarding {
        seat: Seat,
        category: Category,
        /// The size of each set so far.
        returned: BySeat,
    },
    HandLimit(Seat),
    Over {
        /// Who has won with the Answer to Everything.
        answered: Option<Seat>,
    },
}

/// One chance to move one ship.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Leg {
    pub seat: Seat,
    /// The others have had their turn, and the owner is moving the rest of the fleet.
    pub is_closing: bool,
    /// Which of the owner's ships have moved on this card.
    pub moved: [bool; PAWNS_EACH as usize],
}

impl Leg {
    pub fn first(owner: Seat) -> Self {
        Self {
            seat: owner,
            is_closing: false,
            moved: Default::default(),
        }
    }
}

/// The bargaining on one Trade card.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Talks {
    /// How many offers the owner has made to each seat.
    pub offers: BySeat,
    /// The owner's last offer to each seat, unless it was accepted.
    pub refused: [Option<Offer>; MAX_PLAYERS],
    pub open: Option<Open>,
}

/// An offer that awaits an answer. It is a counter-offer if it is to the card's owner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Open {
    pub from: Seat,
    pub offer: Offer,
}
