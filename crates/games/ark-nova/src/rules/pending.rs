//! Unfinished business: effects that wait, and the action in progress.

use super::few::Few;
use super::player::{ActionCard, Building};
use crate::components::*;
use baize_rules::Seat;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pending {
    pub effect: Effect,
    pub cause: Cause,
    /// The picks made so far, of an effect that allows several.
    pub done: u8,
    /// The printed appeal that a shark attack has discarded, or the snaps made by the last refill.
    pub tally: u8,
}

impl Pending {
    pub fn new(effect: Effect, cause: Cause) -> Self {
        Self {
            effect: effect.plain(),
            cause,
            done: 0,
            tally: 0,
        }
    }
}

/// Where an effect or a gain comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    Card(Card),
    Goal(Goal),
    Action(ActionKind),
    /// A placement bonus.
    Hex(Hex),
    Building(Tile),
    /// A space of the left edge, from 1.
    Edge(u8),
    /// The map's ability.
    Map,
    FullMap,
    Track(Resource),
    BonusTile(BonusTile),
    PartnerZoo,
    University,
    Worker,
    Donation,
    /// Calling a break, or one of its steps.
    Break,
    Kiosks,
    Mark,
    Wave,
    Venom,
    Setup,
}

impl Cause {
    pub fn card(self) -> Option<Card> {
        match self {
            Self::Card(card) => Some(card),
            _ => None,
        }
    }
}

/// An action card from when it is chosen until it goes to slot 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Using {
    pub kind: ActionKind,
    /// A rival, under hypnosis.
    pub owner: Seat,
    /// The Multipliers that may still be spent.
    pub repeats: u8,
    /// It is being used for the X-token action.
    pub for_token: bool,
}

/// One performance of an action card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Activity {
    pub kind: ActionKind,
    pub alternate: Option<Alternate>,
    /// The side that it started on.
    pub upgraded: bool,
    pub strength: u8,
    /// What is left to spend: draws, animals, hexes, task values or sponsor levels.
    pub left: u8,
    /// How many cards, animals, buildings, tasks or sponsors there have been.
    pub done: u8,
    pub stage: Stage,
    /// What the alternate card allows once has been used.
    pub twisted: bool,
    /// Build: the tiles bought, and whether one has been copied.
    pub bought: Few<Tile, 12>,
    pub copied: bool,
    /// Association: the tasks done, in the order of `TaskKind`.
    pub tasks: [bool; 4],
    /// Animals: whether all were small, and waivers from a tile for the next one.
    pub all_small: bool,
    pub waivers: u8,
    /// Sponsors: the money option was taken.
    pub took_money: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    Main,
    /// One more small animal from the hand.
    Encore,
    /// Nothing more is asked, though effects may remain.
    Closed,
}

impl Activity {
    pub fn new(components: &Components, card: ActionCard, strength: u8) -> Self {
        let ActionCard {
            kind,
            alternate,
            upgraded,
            ..
        } = card;
        let allowance = components.allowance(kind, alternate, upgraded, strength);
        let plus_one = |more: bool| strength.saturating_add(more.into());
        Self {
            kind,
            alternate,
            upgraded,
            strength,
            left: match kind {
                ActionKind::Cards => allowance.draw,
                ActionKind::Animals => allowance.play,
                ActionKind::Build => plus_one(alternate == Some(Alternate::BuildPlusOne)),
                ActionKind::Association => strength,
                ActionKind::Sponsors => plus_one(upgraded),
            },
            done: 0,
            stage: Stage::Main,
            twisted: false,
            bought: Few::default(),
            copied: false,
            tasks: [false; 4],
            all_small: true,
            waivers: 0,
            took_money: false,
        }
    }

    pub fn allowance(&self, components: &Components) -> Allowance {
        components.allowance(self.kind, self.alternate, self.upgraded, self.strength)
    }

    pub fn is(&self, alternate: Alternate) -> bool {
        self.alternate == Some(alternate)
    }

    /// The alternate card, if what it allows once has not been used, and whether it is on side II.
    pub fn twist(&self) -> Option<(Alternate, bool)> {
        self.alternate
            .filter(|_| !self.twisted)
            .map(|alternate| (alternate, self.upgraded))
    }

    /// The tile that this card sells outside its limits.
    pub fn extra_tile(&self) -> Option<Tile> {
        match self.alternate {
            Some(Alternate::BuildPavilion) => Some(Tile::Pavilion),
            Some(Alternate::BuildKiosk) => Some(Tile::Kiosk),
            _ => None,
        }
    }
}

/// Buildings on the move. Nothing counts until all are down again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Relocation {
    pub before: Vec<Building>,
    /// Each with the hexes where it stood.
    pub lifted: Vec<Building>,
    /// The hexes of those that are down again.
    pub put_back: Hexes,
    /// What surveyors will pay.
    pub earned: Vec<Pending>,
}
