//! Grids of squares or hexes, and the shapes that are laid on them.

use crate::{Bounds, Id, Point, Pose};
use serde::{Deserialize, Serialize};

/// Cells that pieces snap to, in line with the table's edges.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Grid {
    pub id: Id,
    /// The piece that it is printed on, which `origin` and every pose are measured from.
    pub on: Option<Id>,
    /// The middle of cell (0, 0).
    pub origin: Point,
    /// From the middle of one cell to the middle of the next.
    pub pitch: f32,
    pub tiling: Tiling,
    /// A piece that is dropped outside this was not meant for the grid. Without it there is no end.
    pub extent: Option<Bounds>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tiling {
    /// Cells count east and north.
    #[default]
    Squares,
    /// With a side to the north. Cells count to the south-east and to the south.
    Hexes,
}

pub type Cell = [i32; 2];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Placement {
    /// Where the shape's own cell (0, 0) goes.
    pub cell: Cell,
    /// Clockwise about that cell, in the grid's own steps.
    pub turn: u8,
}

const ROOT_THREE_HALVES: f32 = 0.866_025_4;

impl Grid {
    /// How many steps make a whole turn.
    pub fn turns(&self) -> u8 {
        match self.tiling {
            Tiling::Squares => 4,
            Tiling::Hexes => 6,
        }
    }

    pub fn degrees(&self, turn: u8) -> f32 {
        f32::from(turn) * 360.0 / f32::from(self.turns())
    }

    /// How far a cell's middle is from that of cell (0, 0).
    fn offset(&self, cell: Cell) -> Point {
        let [a, b] = cell.map(|index| index as f32 * self.pitch);
        match self.tiling {
            Tiling::Squares => [a, b],
            Tiling::Hexes => [a * ROOT_THREE_HALVES, -b - a / 2.0],
        }
    }

    pub fn middle(&self, cell: Cell) -> Point {
        Pose::at(self.origin).outer(self.offset(cell))
    }

    pub fn cell(&self, at: Point) -> Cell {
        let [x, y] = [0, 1].map(|axis| (at[axis] - self.origin[axis]) / self.pitch);
        if self.tiling == Tiling::Squares {
            return [x, y].map(|index| index.round() as i32);
        }
        let column = (x / ROOT_THREE_HALVES).floor();
        let [west, east] =
            [column, column + 1.0].map(|a| [a as i32, (-y - a / 2.0).round() as i32]);
        let gap = |cell: Cell| {
            let middle = self.middle(cell);
            (middle[0] - at[0]).hypot(middle[1] - at[1])
        };
        if gap(west) <= gap(east) { west } else { east }
    }

    /// Anticlockwise.
    pub fn outline(&self, cell: Cell) -> Vec<Point> {
        let (middle, step) = (Pose::at(self.middle(cell)), self.degrees(1));
        let reach = self.pitch / 2.0 / (step / 2.0).to_radians().cos();
        let corner = |index: u8| middle.turned(step / 2.0 - self.degrees(index));
        (0..self.turns())
            .map(|index| corner(index).outer([0.0, reach]))
            .collect()
    }

    /// The cells that a shape covers.
    pub fn covered(&self, shape: &[Cell], placement: Placement) -> Vec<Cell> {
        let turned = |[a, b]: Cell, _| match self.tiling {
            Tiling::Squares => [b, -a],
            Tiling::Hexes => [-b, a + b],
        };
        (shape.iter())
            .map(|&cell| (0..placement.turn).fold(cell, turned))
            .map(|[a, b]| [a + placement.cell[0], b + placement.cell[1]])
            .collect()
    }

    /// Where a cell of a shape is on its piece, whose origin is the middle of the shape's bounds.
    pub fn on_piece(&self, shape: &[Cell], cell: Cell) -> Point {
        let bounds = Bounds::around(shape.iter().map(|&cell| self.offset(cell)));
        Pose::at(bounds.unwrap_or_default().centre()).inner(self.offset(cell))
    }

    /// How the piece of a shape lies.
    pub fn pose(&self, shape: &[Cell], placement: Placement) -> Pose {
        let pivot = Pose::at(self.middle(placement.cell)).turned(self.degrees(placement.turn));
        pivot.carry(Pose::at(self.on_piece(shape, [0, 0]).map(|v| -v)))
    }

    /// The placement that is nearest to having the middle of a shape's piece at a point.
    pub fn placement(&self, shape: &[Cell], at: Point, turn: u8) -> Placement {
        let piece = Pose::at(at).turned(self.degrees(turn));
        Placement {
            cell: self.cell(piece.outer(self.on_piece(shape, [0, 0]))),
            turn,
        }
    }

    /// The closed lines round some cells: anticlockwise round each patch, and clockwise round holes.
    pub fn borders(&self, cells: &[Cell]) -> Vec<Vec<Point>> {
        let is_same = |a: Point, b: Point| (a[0] - b[0]).hypot(a[1] - b[1]) < self.pitch / 100.0;
        let mut sides: Vec<[Point; 2]> = Vec::new();
        for &cell in cells {
            let (corners, middle) = (self.outline(cell), self.middle(cell));
            for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
                let beyond = [0, 1].map(|axis| from[axis] + to[axis] - middle[axis]);
                if !cells.contains(&self.cell(beyond)) {
                    sides.push([from, to]);
                }
            }
        }
        let mut borders = Vec::new();
        while let Some([first, mut last]) = sides.pop() {
            let mut border = vec![first];
            while !is_same(first, last)
                && let Some(next) = sides.iter().position(|side| is_same(side[0], last))
            {
                border.push(last);
                last = sides.swap_remove(next)[1];
            }
            borders.push(border);
        }
        borders
    }

    /// The outlines to cut a shape's piece to.
    pub fn cut(&self, shape: &[Cell]) -> Vec<Vec<Point>> {
        let unturned = Placement {
            cell: [0, 0],
            turn: 0,
        };
        let (piece, mut borders) = (self.pose(shape, unturned), self.borders(shape));
        (borders.iter_mut().flatten()).for_each(|at| *at = piece.inner(*at));
        borders
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::contains;

    const HOOK: [Cell; 4] = [[0, 0], [1, 0], [2, 0], [2, 1]];

    fn grids() -> [Grid; 2] {
        [Tiling::Squares, Tiling::Hexes].map(|tiling| Grid {
            origin: [3.0, -1.0],
            pitch: 2.0,
            tiling,
            ..Grid::default()
        })
    }

    #[test]
    fn a_point_is_inside_the_outline_of_its_cell() {
        for grid in grids() {
            for n in 0..900 {
                let at = [(n % 30) as f32 * 0.293 - 4.3, (n / 30) as f32 * 0.197 - 2.9];
                assert!(contains(&grid.outline(grid.cell(at)), at), "{at:?}");
            }
        }
    }

    #[test]
    fn a_piece_lies_over_the_cells_that_it_covers_and_no_others() {
        for grid in grids() {
            for turn in 0..grid.turns() {
                let placement = Placement {
                    cell: [2, -1],
                    turn,
                };
                let (pose, covered) = (grid.pose(&HOOK, placement), grid.covered(&HOOK, placement));
                assert_eq!(grid.placement(&HOOK, pose.at, turn), placement);
                let [outline] = &grid.cut(&HOOK)[..] else {
                    panic!("a hook has one outline");
                };
                for cell in (-4..8).flat_map(|a| (-6..6).map(move |b| [a, b])) {
                    let is_under = contains(outline, pose.inner(grid.middle(cell)));
                    assert_eq!(is_under, covered.contains(&cell), "{turn} {cell:?}");
                }
            }
        }
    }
}
