//! Where the boards lie. Places are in the art's dots, from the top left corner of the home view.

use crate::art::geometry::DOTS_A_CENTIMETRE;
use crate::components::Tile;
use baize_pieces::{Bounds, Point};

/// The top left corner of something.
#[derive(Clone, Copy, PartialEq)]
pub struct Corner(pub f32, pub f32);

pub const HOME: Corner = Corner(0.0, 0.0);
pub const HOME_SIZE: Point = [1182.0, 642.0];
pub const SHARED: Corner = Corner(558.0, 0.0);
/// Under the display lies whatever the question needs: usually the association board and projects.
pub const BENCH: Corner = Corner(558.0, 212.0);
pub const BENCH_SIZE: Point = [624.0, 290.0];
/// Where the association board and the buildings wait while they are not on the bench.
pub const SIDING: Corner = Corner(1400.0, 380.0);
/// The projects wait in a row above the home view, which grows to hold them.
pub const LEDGE: Corner = Corner(0.0, -76.0);
pub const YARD: Corner = Corner(558.0, -420.0);
pub const TRACKS: Corner = Corner(1400.0, 0.0);
pub const SPARES: Corner = Corner(1400.0, -200.0);
/// The maps to choose from.
pub const SHOWROOM: Corner = Corner(0.0, 780.0);
/// A player's animals and sponsors lie this far west of their zoo.
pub const PLAYED_WIDTH: f32 = 930.0;
/// They keep this far from it, so that they do not show behind the panels.
pub const PLAYED_GAP: f32 = 280.0;
/// The middle of a hand, from the top of its zoo.
pub const HAND_LEVEL: f32 = 574.0;

impl Corner {
    pub fn at(self, x: f32, y: f32) -> Point {
        let [x, y] = [
            self.0 + x - HOME_SIZE[0] / 2.0,
            HOME_SIZE[1] / 2.0 - self.1 - y,
        ];
        [x / DOTS_A_CENTIMETRE, y / DOTS_A_CENTIMETRE]
    }

    pub fn shifted(self, x: f32, y: f32) -> Self {
        Self(self.0 + x, self.1 + y)
    }

    pub fn bounds(self, [width, height]: Point) -> Bounds {
        Bounds {
            min: self.at(0.0, height),
            max: self.at(width, 0.0),
        }
    }
}

/// A zoo's corner, by how many seats after the front one it is.
pub fn zoo(after_front: u8, players: u8) -> Corner {
    match (after_front, players) {
        (0, _) => HOME,
        (1, 2) => Corner(750.0, -1120.0),
        (1, _) => Corner(0.0, -1120.0),
        (2, 4) => Corner(750.0, -1810.0),
        _ => Corner(1530.0, -1120.0),
    }
}

/// The middle of a building that is for sale, from the corner of the bench or the yard.
pub fn stall(tile: Tile) -> Point {
    match tile {
        Tile::Kiosk => [32.0, 28.0],
        Tile::Pavilion => [32.0, 104.0],
        Tile::Standard1 => [118.0, 76.0],
        Tile::Standard2 => [182.0, 76.0],
        Tile::Standard3 => [268.0, 76.0],
        Tile::Standard4 => [374.0, 76.0],
        Tile::Standard5 => [480.0, 76.0],
        Tile::PettingZoo => [52.0, 226.0],
        Tile::ReptileHouse => [196.0, 222.0],
        Tile::Aviary => [354.0, 226.0],
        Tile::SmallAquarium => [462.0, 222.0],
        _ => [566.0, 190.0],
    }
}

/// The middles of so many things in a row, which overlap if the room is too short.
pub fn row(count: usize, width: f32, room: f32) -> impl Iterator<Item = f32> {
    let pitch = ((room - width) / (count.max(2) - 1) as f32).min(width + 5.0);
    (0..count).map(move |index| width / 2.0 + pitch * index as f32)
}
