//! What the Ark is likely to pay, and where to carry it.

use super::{Judge, weights::Weights};
use crate::rules::map::Map;
use crate::rules::sets::TileIndex;
use crate::rules::state::{State, Trail};
use baize_pieces::{Cell, Seat};

/// A piece on the map, and the rounds for which it is likely to stay.
pub struct Lodger {
    pub cell: Cell,
    pub seat: Seat,
    pub stay: f32,
}

fn distance(from: Cell, to: Cell) -> i32 {
    (from[0] - to[0]).abs() + (from[1] - to[1]).abs()
}

/// What a piece earns because the Ark stands where it does.
pub fn toll(w: &Weights, ark: Cell, piece: Cell, is_next: bool) -> f32 {
    let nearness = match distance(ark, piece) {
        0 => w.under_ark,
        1 => w.beside_ark,
        2 => w.near_ark,
        3 => w.short_of_ark,
        4 | 5 => w.far_from_ark,
        _ => 0.0,
    };
    nearness * if is_next { 1.0 } else { w.ark_later }
}

/// What a piece earns by standing where one walk of the Ark passes others of its seat.
pub fn huddle(w: &Weights, piece: &Lodger, all: &[Lodger]) -> f32 {
    let company = |other: &Lodger| {
        let closeness = match distance(piece.cell, other.cell) {
            1 => 1.0,
            2 => w.huddle_near,
            3 => w.huddle_far,
            _ => 0.0,
        };
        closeness * other.stay.min(piece.stay)
    };
    let fellows = all.iter().filter(|other| other.seat == piece.seat);
    let rounds: f32 = fellows.map(company).sum();
    w.huddle * rounds / (1.0 + w.huddle_crowding * rounds / piece.stay.max(1e-3))
}

impl Judge<'_> {
    /// The move of the Ark that pays a seat best and leaves it best placed, if that beats passing.
    pub fn best_trail(&self, state: &State, seat: Seat) -> Option<Trail> {
        let start = Trail::new(seat, state.ark?);
        let mut search = TrailSearch {
            judge: self,
            map: &state.map,
            seat,
            has_sequel: !state.pile.is_empty(),
            endings: vec![None; state.map.tiles().len()],
            best: (0.0, None),
        };
        search.best.0 = search.ending(start.end());
        search.extend(start, 0.0);
        search.best.1
    }
}

struct TrailSearch<'a> {
    judge: &'a Judge<'a>,
    map: &'a Map,
    seat: Seat,
    has_sequel: bool,
    /// For each tile, once it is wanted: the worth of leaving the Ark there.
    endings: Vec<Option<f32>>,
    best: (f32, Option<Trail>),
}

impl TrailSearch<'_> {
    /// What a point for a seat is worth to the one that moves.
    fn point_for(&self, seat: Seat) -> f32 {
        if seat == self.seat {
            return 1.0;
        }
        -self.judge.weights.rivalry / f32::from(self.judge.game.options.players - 1)
    }

    fn ending(&mut self, tile: TileIndex) -> f32 {
        if let Some(worth) = self.endings[usize::from(tile)].or((!self.has_sequel).then_some(0.0)) {
            return worth;
        }
        let (map, next) = (self.map, self.judge.game.seat_after(self.seat));
        let worth = |piece: TileIndex| {
            let seat = map[piece].figure?.seat;
            let (ark, cell) = (map[tile].cell(), map[piece].cell());
            Some(self.point_for(seat) * toll(&self.judge.weights, ark, cell, seat == next))
        };
        let worth = map.occupied().iter().filter_map(worth).sum();
        *self.endings[usize::from(tile)].insert(worth)
    }

    fn extend(&mut self, trail: Trail, gain: f32) {
        // Of equal moves the shortest is best.
        const STEP: f32 = -0.001;
        for tile in trail.onward(self.map) {
            let paid = self.map[tile].figure.map(|figure| figure.seat);
            let gain = gain + STEP + paid.map_or(0.0, |paid| self.point_for(paid));
            let (longer, worth) = (trail.then(tile), gain + self.ending(tile));
            if worth > self.best.0 {
                self.best = (worth, Some(longer));
            }
            self.extend(longer, gain);
        }
    }
}
