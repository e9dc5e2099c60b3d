//! Where each face of a die lies in its one picture.

use super::Face;
use baize_pieces::{Bounds, Point};

/// Between faces and round the edge, in centimetres. The chamfers are printed from this margin.
const GAP: f32 = 0.08;

/// Measured in centimetres, across and down.
#[derive(Debug)]
pub struct Atlas {
    pub size: Point,
    /// One for each face.
    pub cells: Vec<Cell>,
}

#[derive(Clone, Copy, Debug)]
pub struct Cell {
    pub middle: Point,
    /// -1 for a face that is upside down, so that triangles interlock.
    pub sense: f32,
}

impl Atlas {
    pub fn of(faces: &[Face]) -> Self {
        let outline = faces[0].outline();
        let bounds = Bounds::around(outline.iter().copied()).unwrap_or_default();
        let [width, height] = bounds.size().map(|side| side + GAP);
        let interlocks = outline.len() == 3;
        let pitch = if interlocks {
            width / 2.0 + GAP / 2.0
        } else {
            width
        };
        let (columns, rows): (u8, u8) = match faces.len() {
            4 => (2, 2),
            6 => (3, 2),
            8 => (4, 2),
            10 | 12 => (4, 3),
            _ => (5, 4),
        };
        let cell = |index: u8| {
            let (column, row) = (index % columns, index / columns);
            let sense = if interlocks && column % 2 == 1 {
                -1.0
            } else {
                1.0
            };
            let middle = [
                GAP + width / 2.0 + pitch * f32::from(column),
                GAP + height * (f32::from(row) + 0.5) - sense * bounds.centre()[1],
            ];
            Cell { middle, sense }
        };
        let size = [
            width + pitch * f32::from(columns - 1),
            height * f32::from(rows),
        ];
        Self {
            size: size.map(|side| side + 2.0 * GAP),
            cells: (0..faces.len() as u8).map(cell).collect(),
        }
    }

    /// Where a point of a face is, from 0 to 1 across and down.
    pub fn place(&self, cell: Cell, at: Point) -> Point {
        [0, 1].map(|axis| (cell.middle[axis] + cell.sense * at[axis]) / self.size[axis])
    }

    /// A place with nothing printed near it.
    pub fn blank(&self) -> Point {
        self.size.map(|side| GAP / side)
    }
}
