//! What a player can do.

use crate::components::{Artifact, Card, Category, Goods, Pawn, Place, Planet, Resource, System};
use baize_rules::Seat;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Slots count from 1.
    Plan {
        card: Card,
        slot: u8,
    },
    /// The Oracle, the Monolith or the Harvest Engine. The others are part of another action.
    Use(Artifact),
    /// The system that the Oracle shows.
    Look(System),
    Produce(Resource),
    /// Sends the first ship at `from` that has not moved, with or without the Star Gate.
    Launch {
        from: Place,
        to: System,
        #[serde(default)]
        gate: bool,
    },
    Land(Planet),
    /// Sends a ship from this planet to deep space.
    Withdraw(Planet),
    /// The cards taken from the Warehouse.
    Take(Goods),
    Build(Order),
    /// Uses the Matter Converter.
    Convert {
        give: Goods,
        take: Goods,
    },
    /// Two cards for one.
    Bank {
        give: Resource,
        take: Resource,
    },
    /// An offer by the owner of the Trade card, or a counter-offer to them.
    Offer(Offer),
    Accept,
    Decline,
    Score(Category),
    /// For points, or to come down to the hand limit.
    Discard(Goods),
    /// Declines to move, build, harvest or discard for points, or finishes trading.
    Pass,
}

/// One thing to build.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Order {
    pub pawn: Pawn,
    /// Deep space for a starship.
    pub site: Place,
    pub pay: Goods,
    /// With the help of [`Pawn::artifact`].
    #[serde(default)]
    pub artifact: bool,
}

/// Terms as their sender sees them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    pub to: Seat,
    pub give: Goods,
    pub take: Goods,
}

impl Action {
    /// The artifact that it uses up.
    pub fn artifact(self) -> Option<Artifact> {
        match self {
            Self::Use(artifact) => Some(artifact),
            Self::Launch { gate: true, .. } => Some(Artifact::StarGate),
            Self::Build(order) => order.pawn.artifact().filter(|_| order.artifact),
            Self::Convert { .. } => Some(Artifact::Converter),
            _ => None,
        }
    }
}
