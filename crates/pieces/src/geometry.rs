use serde::{Deserialize, Serialize};

pub type Point = [f32; 2];

/// A place on the table, or on top of a piece, measured from that piece's middle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Pose {
    pub at: Point,
    /// Degrees clockwise.
    pub turn: f32,
}

impl Pose {
    pub fn at(at: Point) -> Self {
        Self { at, turn: 0.0 }
    }

    pub fn turned(self, turn: f32) -> Self {
        Self { turn, ..self }
    }

    /// Where a point of something in this pose lies outside it.
    pub fn outer(self, [x, y]: Point) -> Point {
        let (sin, cos) = self.turn.to_radians().sin_cos();
        [
            self.at[0] + x * cos + y * sin,
            self.at[1] - x * sin + y * cos,
        ]
    }

    /// The reverse of [`Pose::outer`].
    pub fn inner(self, [x, y]: Point) -> Point {
        Self::default()
            .turned(-self.turn)
            .outer([x - self.at[0], y - self.at[1]])
    }

    /// The pose of something that stands on this one.
    pub fn carry(self, child: Pose) -> Pose {
        Pose {
            at: self.outer(child.at),
            turn: self.turn + child.turn,
        }
    }

    /// The reverse of [`Pose::carry`].
    pub fn measure(self, other: Pose) -> Pose {
        Pose {
            at: self.inner(other.at),
            turn: other.turn - self.turn,
        }
    }
}

/// An upright rectangle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Bounds {
    pub min: Point,
    pub max: Point,
}

impl Bounds {
    pub fn around(points: impl IntoIterator<Item = Point>) -> Option<Self> {
        points
            .into_iter()
            .map(|at| Self { min: at, max: at })
            .reduce(Self::union)
    }

    pub fn centred(size: Point) -> Self {
        Self {
            min: size.map(|side| -side / 2.0),
            max: size.map(|side| side / 2.0),
        }
    }

    pub fn contains(self, at: Point) -> bool {
        [0, 1]
            .iter()
            .all(|&axis| (self.min[axis]..=self.max[axis]).contains(&at[axis]))
    }

    pub fn union(self, other: Self) -> Self {
        Self {
            min: [0, 1].map(|axis| self.min[axis].min(other.min[axis])),
            max: [0, 1].map(|axis| self.max[axis].max(other.max[axis])),
        }
    }

    pub fn grown(self, margin: f32) -> Self {
        Self {
            min: self.min.map(|v| v - margin),
            max: self.max.map(|v| v + margin),
        }
    }

    pub fn centre(self) -> Point {
        [0, 1].map(|axis| (self.min[axis] + self.max[axis]) / 2.0)
    }

    pub fn size(self) -> Point {
        [0, 1].map(|axis| self.max[axis] - self.min[axis])
    }

    /// Anticlockwise from the south-west.
    pub fn corners(self) -> [Point; 4] {
        [
            self.min,
            [self.max[0], self.min[1]],
            self.max,
            [self.min[0], self.max[1]],
        ]
    }
}

/// Whether a point is inside a closed outline.
pub fn contains(outline: &[Point], [x, y]: Point) -> bool {
    let sides = outline.iter().zip(outline.iter().cycle().skip(1));
    let crossed = sides.filter(|([ax, ay], [bx, by])| {
        (*ay > y) != (*by > y) && x < ax + (bx - ax) * (y - ay) / (by - ay)
    });
    crossed.count() % 2 == 1
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_quarter_turn_takes_north_to_east() {
        let pose = Pose::at([10.0, 0.0]).turned(90.0);
        assert_eq!(pose.outer([0.0, 2.0]).map(f32::round), [12.0, 0.0]);
        assert_eq!(pose.inner([12.0, 0.0]).map(f32::round), [0.0, 2.0]);
    }

    #[test]
    fn a_notch_is_outside_its_outline() {
        let notched = [[0.0, 0.0], [4.0, 0.0], [4.0, 4.0], [2.0, 1.0], [0.0, 4.0]];
        assert!(contains(&notched, [2.0, 0.5]));
        assert!(!contains(&notched, [2.0, 3.0]));
    }
}
