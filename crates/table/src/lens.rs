use crate::space;
use baize_pieces::Point;
use bevy::prelude::*;

/// The vertical field of view, in radians. A long lens keeps far tiles nearly as large as near ones.
pub const FIELD_OF_VIEW: f32 = 0.52;

/// Converts between the table and logical pixels of the window. It needs no renderer.
#[derive(Resource, Clone, Copy, PartialEq)]
pub struct Lens {
    pub(crate) eye: Transform,
    pub(crate) window: Vec2,
}

impl Default for Lens {
    fn default() -> Self {
        Self {
            eye: Transform::IDENTITY,
            window: Vec2::new(1280.0, 720.0),
        }
    }
}

impl Lens {
    fn focal_length(&self) -> f32 {
        self.window.y / 2.0 / (FIELD_OF_VIEW / 2.0).tan()
    }

    /// The pixel that shows a point at some height above the table.
    pub fn pixel(&self, at: Point, height: f32) -> Vec2 {
        let seen = self.eye.rotation.inverse() * (space::world(at, height) - self.eye.translation);
        self.window / 2.0 + Vec2::new(seen.x, -seen.y) * self.focal_length() / (-seen.z).max(0.01)
    }

    /// How large things look at a point of the table.
    pub fn pixels_a_centimetre(&self, at: Point) -> f32 {
        self.focal_length() / space::world(at, 0.0).distance(self.eye.translation)
    }

    /// The point of the cloth at a pixel.
    pub fn point(&self, pixel: Vec2) -> Point {
        self.ground(pixel).into()
    }

    pub(crate) fn direction(&self, pixel: Vec2) -> Vec3 {
        let off_centre = pixel - self.window / 2.0;
        self.eye.rotation * Vec3::new(off_centre.x, -off_centre.y, -self.focal_length()).normalize()
    }

    /// The point of the table at a pixel. Above the horizon it is merely far away.
    pub(crate) fn ground(&self, pixel: Vec2) -> Vec2 {
        let direction = self.direction(pixel);
        space::flat(
            self.eye.translation + direction * self.eye.translation.y / (-direction.y).max(0.05),
        )
        .into()
    }
}
