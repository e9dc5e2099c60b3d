//! What everyone can see of one player.

use super::few::Few;
use crate::components::tracks::conservation_value;
use crate::components::*;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Player {
    /// It means nothing while there are `map_choices`.
    pub map: MapId,
    pub map_choices: Few<MapId, 10>,
    pub money: u16,
    pub appeal: u8,
    pub conservation: u8,
    pub reputation: u8,
    pub x_tokens: u8,
    /// From slot 1 to slot 5.
    pub row: [ActionCard; 5],
    pub buildings: Vec<Building>,
    /// The animals and sponsors in the zoo.
    pub played: Cards,
    /// How many have been hired, the first included.
    pub workers: u8,
    /// Workers on each task, in the order of [`TaskKind`].
    pub at_work: [u8; 4],
    pub partners: Few<Icon, 4>,
    pub universities: Few<University, 3>,
    /// Which spaces of the left edge have lost their cube.
    pub uncovered: [bool; 7],
    pub donations: u8,
    /// Bonus tiles that are kept.
    pub tiles: Few<BonusTile, 5>,
    /// The sponsor that each charge lies on.
    pub charges: Vec<Card>,
    /// What each pouched card lies under: a card, or else the map.
    pub pouches: Vec<Option<Card>>,
    /// The class picked for good by a sponsor.
    pub specialty: Option<Class>,
    /// Where animals were first housed, for their figures. No rule reads it.
    #[serde(default)]
    pub lodgings: Few<(Card, Hex), 20>,
    /// Filled in by final scoring.
    pub reckoning: Option<Reckoning>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ActionCard {
    pub kind: ActionKind,
    pub alternate: Option<Alternate>,
    pub upgraded: bool,
    pub venom: bool,
    pub constricted: bool,
    pub multipliers: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Building {
    pub tile: Tile,
    pub hexes: Hexes,
    /// 1 for an occupied standard enclosure, and the cubes in a special one.
    pub load: u8,
}

/// A space of the association board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TaskKind {
    Reputation,
    PartnerZoo,
    University,
    Project,
}

impl TaskKind {
    pub const ALL: [Self; 4] = [
        Self::Reputation,
        Self::PartnerZoo,
        Self::University,
        Self::Project,
    ];
}

/// Where a final score came from, in points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Reckoning {
    /// The two tracks before final scoring.
    pub appeal: i16,
    pub conservation: i16,
    pub sponsors: i16,
    pub goals: i16,
    /// The final scoring cards, now face up.
    pub shown: Goals,
}

pub type Goals = Few<Goal, 12>;

impl ActionCard {
    pub fn new(kind: ActionKind) -> Self {
        Self {
            kind,
            alternate: None,
            upgraded: false,
            venom: false,
            constricted: false,
            multipliers: 0,
        }
    }
}

impl Player {
    pub(super) fn new(appeal: u8, row: [ActionKind; 5]) -> Self {
        Self {
            map: MapId::A,
            map_choices: Few::default(),
            money: 25,
            appeal,
            conservation: 0,
            reputation: 1,
            x_tokens: 0,
            row: row.map(ActionCard::new),
            buildings: Vec::new(),
            played: Cards::NONE,
            workers: 1,
            at_work: [0; 4],
            partners: Few::default(),
            universities: Few::default(),
            uncovered: [false; 7],
            donations: 0,
            tiles: Few::default(),
            charges: Vec::new(),
            pouches: Vec::new(),
            specialty: None,
            lodgings: Few::default(),
            reckoning: None,
        }
    }

    /// By today's rules, where 100 ends the game.
    pub fn score(&self) -> i32 {
        i32::from(self.appeal) + conservation_value(self.conservation)
    }

    pub fn amount(&self, resource: Resource) -> u16 {
        match resource {
            Resource::Money => self.money,
            Resource::Appeal => self.appeal.into(),
            Resource::Conservation => self.conservation.into(),
            Resource::Reputation => self.reputation.into(),
            Resource::XTokens => self.x_tokens.into(),
        }
    }

    /// From 1 to 5.
    pub fn slot(&self, kind: ActionKind) -> u8 {
        self.row
            .iter()
            .position(|card| card.kind == kind)
            .unwrap_or(0) as u8
            + 1
    }

    pub fn card(&self, kind: ActionKind) -> ActionCard {
        self.row[usize::from(self.slot(kind) - 1)]
    }

    pub fn card_mut(&mut self, kind: ActionKind) -> &mut ActionCard {
        &mut self.row[usize::from(self.slot(kind) - 1)]
    }

    /// The others close up in order.
    pub fn shift(&mut self, kind: ActionKind, slot: u8) {
        let (from, to) = (usize::from(self.slot(kind) - 1), usize::from(slot - 1));
        if to < from {
            self.row[to..=from].rotate_right(1);
        } else {
            self.row[from..=to].rotate_left(1);
        }
    }

    /// A card's strength with so many X-tokens, or 0 if it is below 1.
    pub fn strength(&self, kind: ActionKind, x: u8) -> u8 {
        (self.slot(kind).saturating_add(x))
            .saturating_sub(2 * u8::from(self.card(kind).constricted))
    }

    pub fn active_workers(&self) -> u8 {
        self.workers - self.at_work.iter().sum::<u8>()
    }

    pub fn supports(&self) -> u8 {
        self.uncovered.iter().filter(|gone| **gone).count() as u8
    }

    pub fn hand_limit(&self) -> usize {
        3 + 2 * usize::from(self.universities.contains(University::HandLimit))
            + usize::from(self.tiles.contains(BonusTile::BiggerHand))
    }

    pub fn covered(&self) -> Hexes {
        self.buildings
            .iter()
            .map(|building| building.hexes)
            .collect()
    }

    /// The first of that tile, for those that a zoo has only one of.
    pub fn building(&self, tile: Tile) -> Option<Building> {
        self.buildings
            .iter()
            .copied()
            .find(|building| building.tile == tile)
    }

    pub fn building_at(&self, hex: Hex) -> Option<Building> {
        self.buildings
            .iter()
            .copied()
            .find(|building| building.hexes.contains(hex))
    }

    /// The hexes under every building of that tile.
    pub fn hexes_of(&self, tile: Tile) -> Hexes {
        (self.buildings.iter().filter(|it| it.tile == tile))
            .map(|it| it.hexes)
            .collect()
    }
}
