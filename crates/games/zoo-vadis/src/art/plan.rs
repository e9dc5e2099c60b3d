//! Where everything on the board is, in centimetres from its middle.

use super::shapes::oblong;
use baize_art::Scatter;
use baize_art::plane::{add, between, distance, heading, sub};
use baize_pieces::{Point, contains};

pub const BOARD: Point = [54.0, 43.0];

/// From one space to the next along a row.
const PITCH: f32 = 2.4;
const STAR_PITCH: f32 = 2.6;

/// One side of the board. Paths and tunnels name exhibits by their place in the list.
#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    pub exhibits: Vec<Exhibit>,
    pub paths: Vec<Path>,
    /// Each from its first exhibit to its second.
    pub tunnels: Vec<[usize; 2]>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Exhibit {
    pub name: String,
    pub size: u8,
    /// From 0 to 100 each way, with y growing towards the Star Exhibit.
    pub at: Point,
    pub is_star: bool,
    pub is_entrance: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Path {
    pub from: usize,
    pub to: usize,
    pub has_laurel: bool,
}

impl Plan {
    pub fn centre(&self, exhibit: usize) -> Point {
        let [x, y] = self.exhibits[exhibit].at;
        [(x - 50.0) * 0.54, (y - 51.0) * 0.415]
    }

    /// Half the width and half the depth of an exhibit.
    pub(super) fn reach(&self, exhibit: usize) -> Point {
        let Exhibit { size, is_star, .. } = self.exhibits[exhibit];
        match size {
            _ if is_star => [f32::from(size) * STAR_PITCH / 2.0 + 1.3, 2.9],
            0 | 1 => [3.55, 2.0],
            _ => [f32::from(size.div_ceil(2)) * PITCH / 2.0 + 1.5, 2.65],
        }
    }

    /// The line of the fence.
    pub fn outline(&self, exhibit: usize) -> Vec<Point> {
        let (centre, reach) = (self.centre(exhibit), self.reach(exhibit));
        if self.exhibits[exhibit].is_star {
            return oblong(centre, reach.map(|half| 2.0 * half), 2.4);
        }
        let phase = Scatter::named(&self.exhibits[exhibit].name).between(0.0, 360.0);
        let post = |index: u8| {
            let angle = 7.5 * f32::from(index);
            let [x, y] = heading(angle);
            let squared_off = (x.abs().powi(3) + y.abs().powi(3)).cbrt();
            let swell = (1.0 + 0.03 * heading(3.0 * angle + phase)[0]) / squared_off;
            add(centre, [x * reach[0] * swell, y * reach[1] * swell])
        };
        (0..48).map(post).collect()
    }

    /// Where a figure stands. The index after the printed spaces is for the Ibis's extra figure.
    pub fn space(&self, exhibit: usize, index: usize) -> Point {
        let size = usize::from(self.exhibits[exhibit].size);
        let in_row = |place: usize, count: usize| place as f32 - (count as f32 - 1.0) / 2.0;
        let front = size.div_ceil(2);
        // The rows are staggered, so that one figure does not hide another.
        let offset = match size {
            _ if self.exhibits[exhibit].is_star && index >= size => [0.0, 1.6],
            _ if self.exhibits[exhibit].is_star => [in_row(index, size) * STAR_PITCH, -0.85],
            0 | 1 => [index as f32 * 2.3, 0.0],
            _ if index < front => [in_row(index, front) * PITCH, -1.05],
            _ => [(in_row(index - front, front) + 0.5) * PITCH, 1.05],
        };
        add(self.centre(exhibit), offset)
    }

    /// A path from fence to fence.
    pub fn route(&self, path: usize) -> Vec<Point> {
        let Path { from, to, .. } = self.paths[path];
        vec![self.gate(from, to), self.gate(to, from)]
    }

    pub fn laurel_space(&self, path: usize) -> Point {
        let route = self.route(path);
        // A little short of half way, which leaves room for the arrow.
        between(route[0], route[1], 0.44)
    }

    /// Where the line from one exhibit to another crosses the first one's fence.
    fn gate(&self, exhibit: usize, other: usize) -> Point {
        let fence = self.outline(exhibit);
        let (mut inside, mut outside) = (self.centre(exhibit), self.centre(other));
        for _ in 0..12 {
            let middle = between(inside, outside, 0.5);
            if contains(&fence, middle) {
                inside = middle;
            } else {
                outside = middle;
            }
        }
        outside
    }

    /// Roughly how far a point is outside an exhibit's fence. It is negative inside.
    pub(super) fn gap_to(&self, exhibit: usize, at: Point) -> f32 {
        const CORNER: f32 = 1.9;
        let (offset, reach) = (sub(at, self.centre(exhibit)), self.reach(exhibit));
        let beyond = [0, 1].map(|axis| (offset[axis].abs() - reach[axis] + CORNER).max(0.0));
        distance(beyond, [0.0; 2]) - CORNER
    }

    pub(super) fn gap_to_exhibits(&self, at: Point) -> f32 {
        (0..self.exhibits.len())
            .map(|exhibit| self.gap_to(exhibit, at))
            .fold(f32::INFINITY, f32::min)
    }

    pub(super) fn routes(&self) -> Vec<Vec<Point>> {
        (0..self.paths.len()).map(|path| self.route(path)).collect()
    }

    pub(super) fn laurel_spaces(&self) -> Vec<Point> {
        (0..self.paths.len())
            .filter(|&path| self.paths[path].has_laurel)
            .map(|path| self.laurel_space(path))
            .collect()
    }
}
