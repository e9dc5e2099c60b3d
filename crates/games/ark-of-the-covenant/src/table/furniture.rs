//! Where everything but the map lies: supplies to the west, the pile and the track to the east.
//! Both columns slide outwards as the map grows, so that every legal cell is clear.

use super::Scene;
use super::marks::{PITCH, cell_centre, square};
use super::things::STACKS;
use crate::art::{MAT, TILE, TRACK};
use baize_pieces::{Bounds, Point, Seat};

/// Between a column and the cells beside the map.
const MARGIN: f32 = 0.7;
/// Between things in a column.
const SPACING: f32 = 0.4;
/// The row below the mats, for the waiting Ark and spent prophets.
const SHELF: f32 = 2.6;

pub struct Furniture {
    /// The map and the cells beside it.
    pub ring: Bounds,
    west: Bounds,
    east: Bounds,
}

impl Furniture {
    pub fn around(Scene { game, state, map }: Scene) -> Self {
        let gaps = map.gaps().iter().map(|gap| cell_centre(gap.cell()));
        let ring = Bounds::around(gaps).unwrap_or_default().grown(PITCH / 2.0);
        let column = |left: f32, [width, height]: Point| {
            // Level with the start tile, unless a slide keeps it within the height of the map.
            let (one, other) = (ring.min[1] + height / 2.0, ring.max[1] - height / 2.0);
            let level = 0f32.clamp(one.min(other), one.max(other));
            Bounds {
                min: [left, level - height / 2.0],
                max: [left + width, level + height / 2.0],
            }
        };
        let mats = f32::from(game.options.players) * (MAT[1] + SPACING);
        let discards = if state.discards.is_empty() {
            0.0
        } else {
            TILE + SPACING
        };
        let pile_row = TILE + STACKS as f32 * (TILE + SPACING);
        Self {
            ring,
            west: column(
                ring.min[0] - MARGIN - MAT[0],
                [MAT[0], mats + SHELF + discards],
            ),
            east: column(
                ring.max[0] + MARGIN,
                [pile_row.max(TRACK[0]), TRACK[1] + SPACING + TILE],
            ),
        }
    }

    pub fn focus(&self) -> Bounds {
        self.ring.union(self.west).union(self.east)
    }

    pub fn mat(&self, seat: Seat) -> Point {
        let above = f32::from(seat.0) * (MAT[1] + SPACING);
        [
            self.west.centre()[0],
            self.west.max[1] - above - MAT[1] / 2.0,
        ]
    }

    fn shelf(&self, players: u8) -> f32 {
        self.mat(Seat(players))[1] + (MAT[1] - SHELF) / 2.0
    }

    pub fn waiting_ark(&self, players: u8) -> Point {
        [self.west.max[0] - 1.2, self.shelf(players)]
    }

    pub fn spent_prophet(&self, seat: Seat, players: u8) -> Point {
        [
            self.west.min[0] + 0.85 + 1.7 * f32::from(seat.0),
            self.shelf(players),
        ]
    }

    pub fn discards(&self) -> Point {
        [self.west.centre()[0], self.west.min[1] + TILE / 2.0]
    }

    pub fn track(&self) -> Point {
        [self.east.centre()[0], self.east.min[1] + TRACK[1] / 2.0]
    }

    /// At the far end of the track, where tall stacks hide nothing, and nearest to the map.
    pub fn drawn(&self) -> Point {
        square([self.east.min[0], self.east.max[1]], TILE).corners()[1]
    }

    pub fn stack(&self, stack: usize) -> Point {
        let [x, y] = self.drawn();
        [x + (stack + 1) as f32 * (TILE + SPACING), y]
    }
}
