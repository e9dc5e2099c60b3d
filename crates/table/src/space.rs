//! Table coordinates (east, north, up) and Bevy's (east, up, south).

use baize_pieces::{Point, Rgb, Spin};
use bevy::prelude::*;

pub fn world([x, y]: Point, height: f32) -> Vec3 {
    Vec3::new(x, height, -y)
}

pub fn flat(at: Vec3) -> Point {
    [at.x, -at.z]
}

pub fn turned(degrees_clockwise: f32) -> Quat {
    Quat::from_rotation_y(-degrees_clockwise.to_radians())
}

pub fn rotation(Spin([east, north, up, real]): Spin) -> Quat {
    Quat::from_xyzw(east, up, -north, real).normalize()
}

pub fn spin(rotation: Quat) -> Spin {
    Spin([rotation.x, -rotation.z, rotation.y, rotation.w])
}

pub fn colour(Rgb(red, green, blue): Rgb) -> Color {
    Color::srgb_u8(red, green, blue)
}
