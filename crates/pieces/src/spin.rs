use serde::{Deserialize, Serialize};

/// East, north and up.
pub type Point3 = [f32; 3];

/// Any rotation, as a unit quaternion: east, north, up, and the real part.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spin(pub [f32; 4]);

impl Spin {
    pub const NONE: Self = Self([0.0, 0.0, 0.0, 1.0]);

    /// Anticlockwise, seen from the tip of an axis of length 1.
    pub fn about([x, y, z]: Point3, degrees: f32) -> Self {
        let (sin, cos) = (degrees.to_radians() / 2.0).sin_cos();
        Self([x * sin, y * sin, z * sin, cos])
    }

    /// A turn on the table, in degrees clockwise.
    pub fn turn(degrees: f32) -> Self {
        Self::about([0.0, 0.0, -1.0], degrees)
    }

    /// This rotation, and after it the other.
    pub fn then(self, Self([ax, ay, az, aw]): Self) -> Self {
        let [bx, by, bz, bw] = self.0;
        Self([
            aw * bx + ax * bw + ay * bz - az * by,
            aw * by - ax * bz + ay * bw + az * bx,
            aw * bz + ax * by - ay * bx + az * bw,
            aw * bw - ax * bx - ay * by - az * bz,
        ])
    }

    pub fn reversed(self) -> Self {
        let [x, y, z, w] = self.0;
        Self([-x, -y, -z, w])
    }

    pub fn apply(self, [x, y, z]: Point3) -> Point3 {
        let [x, y, z, _] = self.reversed().then(Self([x, y, z, 0.0])).then(self).0;
        [x, y, z]
    }

    /// Degrees clockwise by which it turns north, seen from above.
    pub fn heading(self) -> f32 {
        let [east, north, _] = self.apply([0.0, 1.0, 0.0]);
        east.atan2(north).to_degrees()
    }

    /// Whether it is a rotation at all, and not some other four numbers.
    pub fn is_sound(self) -> bool {
        (self.0.iter().map(|part| part * part).sum::<f32>() - 1.0).abs() < 0.01
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spins_follow_one_another() {
        let on_its_back = Spin::about([1.0, 0.0, 0.0], -90.0);
        let head = |spin: Spin| spin.apply([0.0, 0.0, 1.0]).map(f32::round);
        assert_eq!(head(on_its_back), [0.0, 1.0, 0.0]);
        assert_eq!(head(on_its_back.then(Spin::turn(90.0))), [1.0, 0.0, 0.0]);
        assert_eq!(Spin::turn(40.0).heading().round(), 40.0);
    }
}
