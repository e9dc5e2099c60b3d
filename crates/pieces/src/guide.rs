//! Snap points, grids and hidden zones.

use crate::{Bounds, Point, Pose, Seat, loose::is_default};
use serde::{Deserialize, Serialize};

/// Something marked on the table or on a board, which acts on the pieces put there.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Guide {
    pub pose: Pose,
    pub form: GuideForm,
    /// The families that snap to it. With none, all do.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub accepts: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum GuideForm {
    Point {
        /// Whether a piece takes the point's turn too.
        #[serde(default, skip_serializing_if = "is_default")]
        turns: bool,
        /// The side up that it gives a flat piece.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        face_up: Option<bool>,
    },
    Grid(Lattice),
    /// What lies in it is seen by one seat alone.
    Zone {
        seat: Seat,
        size: Point,
    },
}

/// A grid of so many cells, centred on its guide.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lattice {
    /// Hexes have a corner to the north, and every second row is shifted east.
    #[serde(default, skip_serializing_if = "is_default")]
    pub hex: bool,
    /// From the middle of one cell to the middle of the next.
    pub pitch: f32,
    /// Columns and rows.
    pub cells: [u16; 2],
    /// A figure put on a taken cell sends the one that was there off the grid.
    #[serde(default, skip_serializing_if = "is_default")]
    pub captures: bool,
}

impl Guide {
    /// A snap point that leaves a piece turned and facing as it is.
    pub fn point(at: Point, accepts: &[&str]) -> Self {
        let form = GuideForm::Point {
            turns: false,
            face_up: None,
        };
        Self::new(at, form, accepts)
    }

    pub fn new(at: Point, form: GuideForm, accepts: &[&str]) -> Self {
        Self {
            pose: Pose::at(at),
            form,
            accepts: accepts.iter().map(|&family| family.into()).collect(),
        }
    }

    /// What it covers, measured from its pose.
    pub fn bounds(&self) -> Bounds {
        Bounds::centred(match self.form {
            GuideForm::Point { .. } => [0.0; 2],
            GuideForm::Grid(lattice) => lattice.size(),
            GuideForm::Zone { size, .. } => size,
        })
    }

    pub fn covers(&self, at: Point) -> bool {
        self.bounds().contains(self.pose.inner(at))
    }
}

impl Lattice {
    fn row_pitch(&self) -> f32 {
        self.pitch * if self.hex { 0.75f32.sqrt() } else { 1.0 }
    }

    pub fn size(&self) -> Point {
        let [columns, rows] = self.cells.map(f32::from);
        let (shift, tips) = if self.hex {
            (0.5, 1.0 / 3.0)
        } else {
            (0.0, 0.0)
        };
        [
            (columns + shift) * self.pitch,
            (rows + tips) * self.row_pitch(),
        ]
    }

    /// The least turn that leaves a cell looking the same.
    pub fn step(&self) -> f32 {
        if self.hex { 60.0 } else { 90.0 }
    }

    pub fn centre(&self, [column, row]: [u16; 2]) -> Point {
        let from_middle =
            |index: u16, count: u16| f32::from(index) - (f32::from(count) - 1.0) / 2.0;
        let shift = if self.hex {
            f32::from(row % 2) / 2.0 - 0.25
        } else {
            0.0
        };
        [
            (from_middle(column, self.cells[0]) + shift) * self.pitch,
            from_middle(row, self.cells[1]) * self.row_pitch(),
        ]
    }

    /// The middle of the cell nearest to a point.
    pub fn nearest(&self, at: Point) -> Point {
        let origin = self.centre([0, 0]);
        let around = |axis: usize, pitch: f32| {
            let last = self.cells[axis].saturating_sub(1);
            let index = (((at[axis] - origin[axis]) / pitch) as u16).min(last);
            index.saturating_sub(1)..=(index + 1).min(last)
        };
        let gap = |centre: &Point| (centre[0] - at[0]).hypot(centre[1] - at[1]);
        around(0, self.pitch)
            .flat_map(|column| {
                around(1, self.row_pitch()).map(move |row| self.centre([column, row]))
            })
            .min_by(|a, b| gap(a).total_cmp(&gap(b)))
            .unwrap_or(origin)
    }

    pub fn outlines(self) -> impl Iterator<Item = Vec<Point>> {
        let [columns, rows] = self.cells;
        let (step, first) = (self.step(), if self.hex { 0.0 } else { 45.0 });
        let reach = self.pitch / 2.0 / (step / 2.0).to_radians().cos();
        let cells = (0..rows).flat_map(move |row| (0..columns).map(move |column| [column, row]));
        cells.map(move |cell| {
            let middle = Pose::at(self.centre(cell));
            (0..(360.0 / step) as u8)
                .map(|corner| {
                    middle
                        .turned(first + step * f32::from(corner))
                        .outer([0.0, reach])
                })
                .collect()
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::contains;

    #[test]
    fn a_point_snaps_to_the_cell_that_it_is_in() {
        for hex in [false, true] {
            let lattice = Lattice {
                hex,
                pitch: 2.0,
                cells: [4, 3],
                captures: false,
            };
            let points =
                (0..900).map(|n| [(n % 30) as f32 * 0.293 - 4.3, (n / 30) as f32 * 0.197 - 2.9]);
            let mut inside = 0;
            for at in points {
                for outline in lattice.outlines().filter(|outline| contains(outline, at)) {
                    assert!(contains(&outline, lattice.nearest(at)), "{at:?}");
                    inside += 1;
                }
            }
            assert!((600..=900).contains(&inside), "{inside}");
        }
    }
}
