//! Arithmetic on points in the round.

use baize_pieces::{Point3, Spin};

pub const EAST: Point3 = [1.0, 0.0, 0.0];
pub const UP: Point3 = [0.0, 0.0, 1.0];

/// Where one gets to by going `length` times a direction.
pub fn step(from: Point3, direction: Point3, length: f32) -> Point3 {
    [0, 1, 2].map(|axis| from[axis] + direction[axis] * length)
}

pub fn sub(a: Point3, b: Point3) -> Point3 {
    step(a, b, -1.0)
}

pub fn dot(a: Point3, b: Point3) -> f32 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

pub fn cross([ax, ay, az]: Point3, [bx, by, bz]: Point3) -> Point3 {
    [ay * bz - az * by, az * bx - ax * bz, ax * by - ay * bx]
}

pub fn length(a: Point3) -> f32 {
    dot(a, a).sqrt()
}

pub fn unit(a: Point3) -> Point3 {
    let length = length(a).max(f32::MIN_POSITIVE);
    a.map(|v| v / length)
}

pub fn mean(points: &[Point3]) -> Point3 {
    let share = 1.0 / points.len() as f32;
    points
        .iter()
        .fold([0.0; 3], |sum, &at| step(sum, at, share))
}

/// The side from which a flat outline runs anticlockwise.
pub fn normal(outline: &[Point3]) -> Point3 {
    let sides = outline.iter().zip(outline.iter().cycle().skip(1));
    unit(sides.fold([0.0; 3], |sum, (&a, &b)| step(sum, cross(a, b), 1.0)))
}

/// The shortest rotation that makes a direction of length 1 point up.
pub fn raising(direction: Point3) -> Spin {
    let axis = cross(direction, UP);
    let degrees = length(axis).atan2(direction[2]).to_degrees();
    Spin::about(
        if length(axis) < 1e-5 {
            EAST
        } else {
            unit(axis)
        },
        degrees,
    )
}
