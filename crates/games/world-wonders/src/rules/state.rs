//! A game in progress. All of it is in the open but the order of the stacks and decks.

use crate::Item;
use crate::components::{
    Cells, EventId, LocationId, MapId, MonumentId, ObjectiveId, SoloId, TileId, Wonder,
};
use baize_rules::{Seat, Seed};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    pub view: View,
    pub decks: Decks,
}

/// Whatever is face down. The top card of each is the last.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Decks {
    /// One for each of the eight stacks, in use or not.
    pub stacks: Vec<Vec<TileId>>,
    pub monuments: Vec<Card>,
    pub mundo: Vec<MonumentId>,
    pub locations: Vec<LocationId>,
    pub solo: Vec<SoloId>,
    /// Deals the Europe cards, and reshuffles the solo cards.
    pub seed: Seed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(
    untagged,
    expecting = "a card is a Monument such as M01 or an event such as V1"
)]
pub enum Card {
    Monument(MonumentId),
    Event(EventId),
}

/// What everyone sees.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct View {
    /// From 1.
    pub round: u8,
    /// How many turns have been finished.
    pub turns: u32,
    pub order: Vec<Seat>,
    /// Whose turn it is. An event may ask somebody else.
    pub mover: Seat,
    pub phase: Phase,
    /// The mover has expelled a Barbarian in this turn.
    pub has_expelled: bool,
    pub market: Market,
    /// Who holds the 1st and the 2nd pedestal.
    pub pedestals: [Option<Seat>; 2],
    pub players: Vec<Player>,
    /// The Natural Wonders that are left to draft.
    pub draft: Vec<Wonder>,
    pub objectives: Vec<ObjectiveId>,
    /// Those that have been turned up, the latest last.
    pub events: Vec<(EventId, LocationId)>,
    /// One for each Barbarian that has been expelled, the latest last.
    pub expulsions: Vec<Seat>,
    /// A nugget still lies at the end of the Expulsion track.
    pub has_expulsion_nugget: bool,
    /// Buildings that went unsold, or to the Automa.
    pub discards: Vec<TileId>,
    pub automa: Automa,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// The mover takes a Natural Wonder and places it.
    Draft,
    /// The mover keeps a Europe card.
    Europe,
    StartingRoad,
    /// The turn's purchase is owed. Free actions may come first.
    Purchase,
    /// The mover's last one or two pieces are from a set that is not finished.
    ShortRoads {
        laid: u8,
    },
    /// The mover chooses Everest's nugget or its extra purchase.
    Everest,
    /// Everest's extra purchase is owed.
    ExtraPurchase,
    /// Only free actions are left.
    Afterwards,
    /// A seat breaks a tie for the latest event, which the Automa may have turned up.
    Tie {
        seat: Seat,
        token: Token,
        by_automa: bool,
    },
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Token {
    Barbarian,
    Nugget,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Market {
    /// One place for each of the eight stacks, in use or not.
    pub buildings: Vec<Option<TileId>>,
    pub long_roads: u8,
    /// Sets.
    pub short_roads: u8,
    pub towers: u8,
    /// From the left.
    pub monuments: Vec<Option<MonumentId>>,
    pub mundo: Vec<Option<MonumentId>>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Automa {
    /// The solo cards that it has turned up since they were last shuffled, the latest last.
    pub played: Vec<SoloId>,
    /// Mundo cards too.
    pub monuments: Vec<MonumentId>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Player {
    pub map: MapId,
    /// In the order in which they were placed.
    pub pieces: Vec<Piece>,
    /// Nuggets that are still to be collected: on Natural Resources, and on the Amazon.
    pub loose_nuggets: Cells,
    /// What is left for this round. A player with none is out.
    pub gold: u8,
    pub nuggets: u8,
    pub nuggets_spent: u8,
    /// The round in which it was taken.
    pub loan: Option<u8>,
    pub markers: Markers,
    /// How often the Natural Wonder has paid.
    pub activations: u8,
    /// Europe cards that are not built: two to choose between, or the one that was kept.
    pub europe: Vec<MonumentId>,
}

/// Where a player's markers are on their Resource board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Markers {
    /// Food, Ceramics and Gears.
    pub resources: [u8; 3],
    pub population: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Piece {
    pub item: Item,
    pub cells: Cells,
    #[serde(default, skip_serializing_if = "is_default")]
    pub barbarians: u8,
    /// A Building that Mount Fuji has destroyed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_ruin: bool,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Piece {
    pub fn new(item: Item, cells: Cells) -> Self {
        Self {
            item,
            cells,
            barbarians: 0,
            is_ruin: false,
        }
    }

    /// The tile, if it is a Building and no ruin.
    pub fn building(&self) -> Option<TileId> {
        match self.item {
            Item::Building(tile) if !self.is_ruin => Some(tile),
            _ => None,
        }
    }
}

impl Player {
    pub fn wonder(&self) -> Option<Wonder> {
        match self.pieces.first()?.item {
            Item::Wonder(wonder) => Some(wonder),
            _ => None,
        }
    }

    /// The Buildings that stand, each with its index among the pieces.
    pub fn buildings(&self) -> impl Iterator<Item = (u8, &Piece)> + Clone {
        let standing = self
            .pieces
            .iter()
            .enumerate()
            .filter(|(_, piece)| piece.building().is_some());
        standing.map(|(index, piece)| (index as u8, piece))
    }

    pub fn monuments(&self) -> impl Iterator<Item = (MonumentId, Cells)> + Clone {
        self.pieces.iter().filter_map(|piece| match piece.item {
            Item::Monument(id) => Some((id, piece.cells)),
            _ => None,
        })
    }

    pub fn has_starting_road(&self) -> bool {
        !self.pieces.iter().any(|piece| piece.item == Item::LongRoad)
    }
}

impl Market {
    /// Both rows.
    pub fn displayed(&self) -> impl Iterator<Item = MonumentId> + Clone {
        self.monuments.iter().chain(&self.mundo).flatten().copied()
    }

    /// Everything on sale but the pedestals.
    pub fn items(&self) -> impl Iterator<Item = Item> + Clone {
        let counted = [
            (self.long_roads, Item::LongRoad),
            (self.short_roads, Item::ShortRoad),
            (self.towers, Item::Tower),
        ];
        (self.buildings.iter().flatten().copied().map(Item::Building))
            .chain(
                counted
                    .into_iter()
                    .filter(|(count, _)| *count > 0)
                    .map(|(_, item)| item),
            )
            .chain(self.displayed().map(Item::Monument))
    }

    /// Takes away something that is on sale.
    pub(crate) fn remove(&mut self, item: Item) {
        match item {
            Item::LongRoad => self.long_roads -= 1,
            Item::ShortRoad => self.short_roads -= 1,
            Item::Tower => self.towers -= 1,
            Item::Building(tile) => self.buildings[tile.stack().index()] = None,
            Item::Monument(id) => {
                for place in self.monuments.iter_mut().chain(&mut self.mundo) {
                    place.take_if(|shown| *shown == id);
                }
            }
            Item::Wonder(_) => {}
        }
    }
}

impl View {
    pub fn player(&self, seat: Seat) -> &Player {
        &self.players[seat.index()]
    }

    pub(crate) fn player_mut(&mut self, seat: Seat) -> &mut Player {
        &mut self.players[seat.index()]
    }

    /// Who must act now.
    pub fn asked(&self) -> Option<Seat> {
        match self.phase {
            Phase::Over => None,
            Phase::Tie { seat, .. } => Some(seat),
            _ => Some(self.mover),
        }
    }

    /// How many Barbarians a seat has expelled.
    pub fn expelled(&self, seat: Seat) -> usize {
        self.expulsions.iter().filter(|&&by| by == seat).count()
    }

    /// The tiles that a seat has laid of an unfinished Short Road set.
    pub fn laid(&self, seat: Seat) -> &[Piece] {
        let pieces = &self.player(seat).pieces;
        match self.phase {
            Phase::ShortRoads { laid } if seat == self.mover => {
                &pieces[pieces.len().saturating_sub(laid.into())..]
            }
            _ => &[],
        }
    }

    /// What the mover could place now, if it fitted and could be paid for.
    pub fn on_offer(&self) -> Vec<Item> {
        match self.phase {
            Phase::Draft => self.draft.iter().copied().map(Item::Wonder).collect(),
            Phase::StartingRoad => vec![Item::LongRoad],
            Phase::ShortRoads { .. } => vec![Item::ShortRoad],
            Phase::Purchase | Phase::ExtraPurchase => self.on_sale(self.mover).collect(),
            _ => Vec::new(),
        }
    }

    /// The market, and the seat's own Europe card.
    pub fn on_sale(&self, seat: Seat) -> impl Iterator<Item = Item> + Clone {
        let own = self.player(seat).europe.iter().copied().map(Item::Monument);
        self.market.items().chain(own)
    }
}
