//! What things cost, and what they bring.

use super::numbers::{LARGE_BUILDING, MOST_FOR_A_RUIN, ROAD_PRICE, TOWER_PRICE};
use super::{event::Paid, ground::Ground};
use crate::components::{Cells, Components, Gains, TileId, Tracks, Wonder};
use crate::{Item, Markers, Player, View, WorldWonders};
use baize_rules::Seat;
use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Price {
    /// In Gold. A Monument's is all that its buyer has.
    pub base: u8,
    /// It is beside a Barbarian, and costs 1 more.
    pub is_surcharged: bool,
    /// Its base takes no nuggets, and its surcharge takes nothing else.
    pub is_monument: bool,
}

impl Price {
    pub fn plain(base: u8) -> Self {
        Self {
            base,
            is_surcharged: false,
            is_monument: false,
        }
    }

    pub fn total(self) -> u8 {
        self.base + u8::from(self.is_surcharged)
    }

    /// Each number of nuggets with which it can be paid. There are none if it is too dear.
    pub fn payments(self, gold: u8, nuggets: u8) -> Range<u8> {
        let most = if self.is_monument {
            self.is_surcharged.into()
        } else {
            self.total()
        };
        self.total().saturating_sub(gold)..most.min(nuggets) + 1
    }

    pub fn split(self, nuggets: u8) -> Paid {
        Paid {
            gold: self.total().saturating_sub(nuggets),
            nuggets,
        }
    }
}

impl Player {
    pub fn payments(&self, price: Price) -> Range<u8> {
        price.payments(self.gold, self.nuggets)
    }

    pub fn can_pay(&self, price: Price) -> bool {
        !self.payments(price).is_empty()
    }
}

impl Markers {
    /// Markers stop at the ends of their tracks.
    pub fn after(self, gains: Gains, tracks: &Tracks) -> Self {
        let mut after = self;
        let mut population = self.population + gains.population;
        for (track, marker) in after.resources.iter_mut().enumerate() {
            let from = *marker;
            *marker = (from + gains.resources[track]).min(tracks.last_resource);
            population =
                population.saturating_add(Tracks::passed(&tracks.symbols[track], from, *marker));
        }
        after.population = population.min(tracks.last_population);
        after
    }

    pub fn weakest(self) -> u8 {
        self.resources.into_iter().min().unwrap_or(0)
    }
}

impl Components {
    /// The printed price. A Monument has none.
    pub fn price(&self, item: Item) -> u8 {
        match item {
            Item::LongRoad | Item::ShortRoad => ROAD_PRICE,
            Item::Tower => TOWER_PRICE,
            Item::Building(tile) => self.stack(tile.stack()).price,
            Item::Wonder(_) | Item::Monument(_) => 0,
        }
    }

    pub fn gains_of(&self, item: Item) -> Gains {
        match item {
            Item::Building(tile) => self.gains(tile),
            Item::Monument(id) => self.monument(id).gains,
            _ => Gains::default(),
        }
    }

    /// The nuggets for destroying a Building with Mount Fuji.
    pub fn refund(&self, tile: TileId) -> u8 {
        self.stack(tile.stack()).price.min(MOST_FOR_A_RUIN)
    }

    pub fn is_spent(&self, wonder: Wonder, activations: u8) -> bool {
        self.wonder(wonder)
            .limit
            .is_some_and(|limit| activations >= limit)
    }
}

impl Ground<'_> {
    /// The nuggets that a wonder with activations left pays for a purchase, on the ground as it was
    /// before it. `parts` are the piece, or the tiles of a set. Everest's 1 may be declined.
    pub fn reward(&self, wonder: Wonder, item: Item, parts: &[Cells], population: [u8; 2]) -> u8 {
        let cells: Cells = parts.iter().copied().collect();
        let touches = |feature: Cells| u8::from(cells.rim().overlaps(feature));
        match (wonder, item) {
            (_, Item::Wonder(_)) => 0,
            (Wonder::Iguazu, Item::Monument(_)) => 2 * touches(self.water()),
            (Wonder::Iguazu, Item::Building(_)) => touches(self.water()),
            (Wonder::Andes, Item::Monument(_)) => 2 * touches(self.wonder | self.monuments),
            (Wonder::Everest, Item::Building(_)) => {
                (self.components.price(item) >= LARGE_BUILDING).into()
            }
            (Wonder::Canyon, Item::LongRoad) => touches(self.wonder),
            (Wonder::Canyon, Item::ShortRoad) => {
                let beside = parts
                    .iter()
                    .filter(|tile| tile.beside().overlaps(self.wonder));
                (beside.count() >= 2).into()
            }
            (Wonder::TableMountain, _) => Tracks::passed(
                &self.components.tracks.table_mountain,
                population[0],
                population[1],
            ),
            (Wonder::Uluru, _) => 2 * u8::from(cells.overlaps(self.map.resources)),
            _ => 0,
        }
    }
}

impl WorldWonders {
    /// The price of an item wherever no Barbarian is near.
    pub(crate) fn base_price(&self, view: &View, seat: Seat, item: Item) -> Price {
        let player = view.player(seat);
        let is_free = match item {
            Item::LongRoad => player.has_starting_road(),
            Item::ShortRoad => !view.laid(seat).is_empty(),
            Item::Monument(_) => {
                return Price {
                    is_monument: true,
                    ..Price::plain(player.gold)
                };
            }
            _ => false,
        };
        Price::plain(if is_free {
            0
        } else {
            self.components.price(item)
        })
    }

    /// Where a piece would pay the surcharge. A set pays it only once.
    pub(crate) fn surcharged(&self, view: &View, seat: Seat, ground: &Ground) -> Cells {
        let cells = ground.surcharged();
        let has_paid = view
            .laid(seat)
            .iter()
            .any(|tile| tile.cells.overlaps(cells));
        if has_paid { Cells::NONE } else { cells }
    }

    /// The wonder's part in a purchase, as [`Ground::reward`], but minding its limit.
    pub(crate) fn reward(
        &self,
        player: &Player,
        ground: &Ground,
        item: Item,
        parts: &[Cells],
    ) -> u8 {
        let after = player
            .markers
            .after(self.components.gains_of(item), &self.components.tracks);
        let population = [player.markers.population, after.population];
        let wonder = player
            .wonder()
            .filter(|&wonder| !self.components.is_spent(wonder, player.activations));
        wonder.map_or(0, |wonder| ground.reward(wonder, item, parts, population))
    }
}
