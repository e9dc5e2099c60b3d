//! Where everything but the map lies: supplies to the south, where the players sit, and the pile
//! and the track to the east. Both slide outwards as the map grows, so every legal cell is clear.

use super::Scene;
use super::marks::{PITCH, cell_centre, square};
use super::things::STACKS;
use crate::art::{MAT, TILE, TRACK};
use baize_pieces::{Bounds, Point, Seat};

/// Between the furniture and the cells beside the map.
const MARGIN: f32 = 0.5;
/// Between one thing and the next.
const SPACING: f32 = 0.4;
/// The row between the pile and the track, for the waiting Ark and spent prophets.
const SHELF: f32 = 3.4;

pub struct Furniture {
    /// The map and the cells beside it.
    pub ring: Bounds,
    south: Bounds,
    east: Bounds,
}

impl Furniture {
    pub fn around(scene: Scene) -> Self {
        let gaps = scene.map.gaps().iter().map(|gap| cell_centre(gap.cell()));
        let ring = Bounds::around(gaps).unwrap_or_default().grown(PITCH / 2.0);
        Self::beside(scene, ring)
    }

    pub fn beside(Scene { game, state, .. }: Scene, ring: Bounds) -> Self {
        let pile_row = TILE + STACKS as f32 * (TILE + SPACING);
        let (left, height) = (ring.max[0] + MARGIN, TRACK[1] + SHELF + TILE);
        let level = middle(ring.min[1], ring.max[1], height);
        let east = Bounds {
            min: [left, level - height / 2.0],
            max: [left + pile_row.max(TRACK[0]), level + height / 2.0],
        };

        let discards = if state.discards.is_empty() { 0.0 } else { TILE };
        let width = f32::from(game.options.players) * (MAT[0] + SPACING) + discards;
        let centre = middle(ring.min[0], east.max[0], width);
        let is_under_track = centre + width / 2.0 > left;
        let top = if is_under_track {
            ring.min[1].min(east.min[1])
        } else {
            ring.min[1]
        } - MARGIN;
        let south = Bounds {
            min: [centre - width / 2.0, top - MAT[1]],
            max: [centre + width / 2.0, top],
        };
        Self { ring, south, east }
    }

    pub fn focus(&self) -> Bounds {
        self.ring.union(self.south).union(self.east)
    }

    pub fn mat(&self, seat: Seat) -> Point {
        let before = f32::from(seat.0) * (MAT[0] + SPACING);
        [
            self.south.min[0] + before + MAT[0] / 2.0,
            self.south.centre()[1],
        ]
    }

    fn shelf(&self) -> f32 {
        self.east.min[1] + TRACK[1] + SHELF / 2.0 - SPACING
    }

    pub fn waiting_ark(&self) -> Point {
        [self.east.min[0] + TILE / 2.0, self.shelf()]
    }

    pub fn spent_prophet(&self, seat: Seat) -> Point {
        [
            self.east.max[0] - 1.2 - 1.9 * f32::from(seat.0),
            self.shelf(),
        ]
    }

    /// In a row under the track. Only the open box has them.
    pub fn lap_tokens(&self, lap: i32) -> Point {
        [
            self.east.min[0] + 2.1 * lap as f32 - 0.5,
            self.east.min[1] - 1.6,
        ]
    }

    pub fn discards(&self) -> Point {
        [self.south.max[0] - TILE / 2.0, self.south.centre()[1]]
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

/// The middle of something `length` long that is level with the start tile, unless a slide keeps
/// it between `from` and `to`.
fn middle(from: f32, to: f32, length: f32) -> f32 {
    let (one, other) = (from + length / 2.0, to - length / 2.0);
    0f32.clamp(one.min(other), one.max(other))
}
