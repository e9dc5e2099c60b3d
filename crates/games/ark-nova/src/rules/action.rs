//! One small decision. What `Card` and the like mean depends on what is being asked.

use super::player::TaskKind;
use crate::components::*;
use baize_rules::Seat;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Action {
    /// Stop, decline, or go on.
    Done,
    Map(MapId),
    Draft(Alternate),
    /// Two for different actions, in the order of [`Alternate`].
    Alternates(Alternate, Alternate),

    /// Use an action card, with so many X-tokens.
    Perform {
        card: ActionKind,
        x: u8,
    },
    /// Move an action card to slot 1 for an X-token.
    TakeX(ActionKind),

    /// Draw the top card.
    Deck,
    /// The Cards action's snap.
    Snap(Card),
    Build {
        tile: Tile,
        hexes: Hexes,
        buy: Buy,
    },
    Animal {
        card: Card,
        home: Home,
    },
    /// Play it, with the Sponsors action or by marketing.
    Sponsor(Card),
    /// The money option of the Sponsors action.
    Fundraise,
    /// `extra` workers, beyond those needed, lower the task's value with one alternate card.
    Task {
        task: Task,
        extra: u8,
    },
    Donate,
    /// The alternate Association card's switch on side I, or its card on side II.
    Switch,
    Trade(Trade),
    /// Discard a hand card for what the alternate Sponsors card gives: money, a swap or marketing.
    Sell(Card),
    /// Discard a hand card to lower a sponsor's level by 2.
    Lower(Card),

    /// Sell a hand card at the map's harbor.
    Harbor(Card),
    /// Use a kept bonus tile.
    UseTile(BonusTile),

    /// Begin this effect of the pool, counted from 0.
    Resolve(u8),
    /// Pick a card: to keep, take, discard, tuck, mark, release or move, or for its charge.
    Card(Card),
    /// Pick a final scoring card: to keep under resistance, and otherwise to discard.
    Goal(Goal),
    /// Pick one of the effects on offer.
    Choose(Effect),
    /// Put down a building that costs nothing, is being relocated, or is an enlargement.
    Place {
        tile: Tile,
        hexes: Hexes,
    },
    /// Pick the building whose first hex this is, to remove or lift.
    Building(Hex),
    /// Pick the room that an animal leaves.
    Vacate(Home),
    /// Pick an action card, to upgrade or multiply.
    ActionCard(ActionKind),
    /// Move an action card to slot 1 or 5.
    Shift {
        card: ActionKind,
        slot: u8,
    },
    PartnerZoo(Icon),
    University(University),
    BonusTile(BonusTile),
    /// Uncover a space of the left edge, from 1.
    Edge(u8),
    /// Take a worker back.
    Recall(TaskKind),
    /// Refill the display between two snaps.
    Refill,
    Rival(Seat),
    /// What a pilfered player hands over.
    GiveMoney,
    GiveCard,
}

/// What a building is bought as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Buy {
    Usual,
    /// The alternate card's extra kiosk or pavilion.
    Extra,
    /// The Engineer's second copy.
    Copy,
}

/// Where an animal lives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Home {
    /// The enclosure, but for an aquarium, whose first hex this is.
    Enclosure(Hex),
    /// Its cubes in the small aquarium, the large one and the tunnel.
    Aquariums([u8; 3]),
    /// With a herd, in no enclosure of its own.
    Flock,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Task {
    Reputation,
    PartnerZoo(Icon),
    University(University),
    /// A project on the board, in the hand or in the display, and its slot from 1.
    Support {
        project: Card,
        slot: u8,
    },
    /// The alternate card's hiring, on the project task.
    Hire,
}

impl Task {
    pub fn kind(self) -> TaskKind {
        match self {
            Self::Reputation => TaskKind::Reputation,
            Self::PartnerZoo(_) => TaskKind::PartnerZoo,
            Self::University(_) => TaskKind::University,
            Self::Support { .. } | Self::Hire => TaskKind::Project,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Trade {
    BuyToken,
    SellToken,
    ReputationForMoney,
    ReputationForToken,
}

impl Trade {
    pub const ALL: [Self; 4] = [
        Self::BuyToken,
        Self::SellToken,
        Self::ReputationForMoney,
        Self::ReputationForToken,
    ];

    /// What is paid, and what is gained.
    pub fn terms(self) -> [(Resource, u8); 2] {
        let (money, token) = ((Resource::Money, 5), (Resource::XTokens, 1));
        match self {
            Self::BuyToken => [money, token],
            Self::SellToken => [token, money],
            Self::ReputationForMoney => [money, (Resource::Reputation, 1)],
            Self::ReputationForToken => [token, (Resource::Reputation, 1)],
        }
    }
}
