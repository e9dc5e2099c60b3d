//! The pieces that the mover can take in hand, and where each may go.

use super::{Scene, pieces::part_id};
use crate::components::{Cell, Cells, Footing, Form, Part, Shape};
use crate::{Item, Phase, Set};
use baize_pieces::{Grid, Id, Placement, Seat};

/// A piece that can be taken in hand: an item, or a part of one as [`Scene::item`] numbers them.
#[derive(Clone)]
pub struct Offer {
    pub id: Id,
    pub item: Item,
    pub part: usize,
}

/// Which of a set's three tiles is the one of one cell.
pub const SET: [usize; 3] = [0, 0, 1];

/// The cells that a part covers unturned.
pub fn covering(part: &Part) -> Vec<[i32; 2]> {
    let covered = part.cells.iter().filter(|cell| cell.1 != Footing::Gap);
    covered.map(|cell| cell.0).collect()
}

pub fn cells_under(shape: &[[i32; 2]], placement: Placement) -> Cells {
    Cells::clipped(Grid::default().covered(shape, placement))
}

/// How a shape lies on some cells, with the turn that is given or else the first that fits.
pub fn placement(shape: &[[i32; 2]], cells: Cells, turn: Option<u8>) -> Option<Placement> {
    let [x, y] = cells.first()?.point();
    turn.map_or(0..=3, |turn| turn..=turn).find_map(|turn| {
        let about_origin = Grid::default().covered(shape, Placement { cell: [0; 2], turn });
        let first = about_origin.into_iter().min_by_key(|&[x, y]| [y, x])?;
        let cell = [x - first[0], y - first[1]];
        Some(Placement { cell, turn }).filter(|&own| cells_under(shape, own) == cells)
    })
}

/// The cells and the turn of each part of a shape that lies in a form.
pub fn parts_of(shape: &Shape, (form, corner): (&Form, Cell)) -> Vec<(Cells, u8)> {
    let [left, foot] = corner.point();
    let lying = shape.parts.iter().zip(&form.lies).map(|(part, lie)| {
        let covered = part.turned(lie.turn).filter(|cell| cell.1 != Footing::Gap);
        let moved = covered.map(|([x, y], _)| [x + left + lie.corner[0], y + foot + lie.corner[1]]);
        (Cells::clipped(moved), lie.turn)
    });
    lying.collect()
}

/// A Long Road is named before it is bought, so that it stays the same piece if it is turned over.
pub fn long_road_id(seat: Seat, number: usize) -> Id {
    format!("long/{}/{number}", seat.0).into()
}

pub fn set_id(set: u8, tile: usize) -> Id {
    format!("set/{set}/{tile}").into()
}

impl Scene<'_> {
    pub fn long_roads(&self, seat: Seat) -> usize {
        let pieces = self.view.player(seat).pieces.iter();
        pieces.filter(|piece| piece.item == Item::LongRoad).count()
    }

    /// The tiles that are left of a set that is being laid.
    pub fn rest_of_set(&self) -> Vec<Offer> {
        let Phase::ShortRoads { .. } = self.view.phase else {
            return Vec::new();
        };
        let Set { dominoes, singles } = Set::after(self.view.laid(self.view.mover));
        let is_left = [dominoes > 0, dominoes > 1, singles > 0];
        let offer = |tile: usize| Offer {
            id: format!("rest/{tile}").into(),
            item: Item::ShortRoad,
            part: SET[tile],
        };
        (0..3).filter(|&tile| is_left[tile]).map(offer).collect()
    }

    /// The pieces of an item that is on sale or in the draft.
    pub fn pieces_of(&self, item: Item) -> Vec<Offer> {
        let offer = |id: Id, part: usize| Offer { id, item, part };
        let id = match item {
            Item::ShortRoad => {
                let set = self.view.market.short_roads.saturating_sub(1);
                return (0..3)
                    .map(|tile| offer(set_id(set, tile), SET[tile]))
                    .collect();
            }
            Item::Monument(id) => {
                let parts = 0..self.game.components.monument(id).shape.parts.len();
                return parts.map(|part| offer(part_id(id, part), part)).collect();
            }
            Item::LongRoad => long_road_id(self.seat, self.long_roads(self.seat).max(1)),
            Item::Wonder(wonder) => format!("wonder/{wonder}").into(),
            Item::Building(tile) => format!("tile/{tile}").into(),
            Item::Tower => "tower".into(),
        };
        vec![offer(id, 0)]
    }

    pub fn offers(&self) -> Vec<Offer> {
        if let Some(&(id, ..)) = self.intent.parts.first() {
            let mut parts = self.pieces_of(Item::Monument(id));
            parts.retain(|own| self.intent.parts.iter().all(|down| down.1 != own.part));
            return parts;
        }
        match self.view.phase {
            Phase::ShortRoads { .. } => self.rest_of_set(),
            Phase::StartingRoad => vec![Offer {
                id: long_road_id(self.seat, 0),
                item: Item::LongRoad,
                part: 0,
            }],
            _ => (self.view.on_offer().into_iter())
                .flat_map(|item| self.pieces_of(item))
                .collect(),
        }
    }

    pub fn part(&self, item: Item, part: usize) -> &Part {
        let components = &self.game.components;
        match (item, part) {
            (Item::ShortRoad, 1) => &components.single.parts[0],
            _ => &components.shape(item).parts[part],
        }
    }

    /// The cells of the Monument's parts that are down so far.
    pub fn down(&self) -> Cells {
        self.intent.parts.iter().map(|part| part.2).collect()
    }

    /// Where a piece may go if the whole item is to cover some cells.
    pub fn places_within(&self, offer: &Offer, whole: Cells) -> Vec<(Cells, u8)> {
        let components = &self.game.components;
        let shape = components.shape_on(offer.item, whole);
        let lies = match shape.parts.len() {
            1 => Vec::from_iter(components.lie(self.map(self.seat), offer.item, whole)),
            _ => shape.matches(whole).collect(),
        };
        let mut places = Vec::new();
        for parts in lies.into_iter().map(|lie| parts_of(shape, lie)) {
            let has = |cells: Cells| parts.iter().any(|own| own.0 == cells);
            if self.intent.parts.iter().all(|down| has(down.2)) {
                let own = self.part(offer.item, offer.part);
                let alike = parts.iter().zip(&shape.parts).filter(|pair| pair.1 == own);
                let free = alike
                    .map(|pair| *pair.0)
                    .filter(|own| !own.0.overlaps(self.down()));
                places.extend(free);
            }
        }
        places
    }

    /// Every place for a piece from which its item can be finished and paid for.
    pub fn places(&self, offer: &Offer) -> Vec<(Cells, u8)> {
        let wholes = self.game.places(self.view, self.seat, offer.item);
        let possible = wholes
            .into_iter()
            .filter(|&whole| self.down().is_within(whole));
        let mut places: Vec<_> = possible
            .flat_map(|whole| self.places_within(offer, whole))
            .collect();
        places.sort_unstable();
        places.dedup_by_key(|place| place.0);
        places
    }
}
