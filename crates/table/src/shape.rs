use crate::{
    solid::{Skin, Triangles},
    space,
};
use baize_pieces::{Bounds, Finish, Model, Point, Posture, Stuff};
use bevy::prelude::*;
use std::f32::consts::{FRAC_PI_2, PI};

/// What covers some of a piece's triangles.
#[derive(Clone, Copy, PartialEq)]
pub enum Surface {
    Face,
    Back,
    Core,
    Finish(Finish),
}

/// A model as triangles about its own middle.
pub struct Shape {
    pub stuff: Stuff,
    pub size: Vec3,
    pub surfaces: Vec<(Surface, Triangles)>,
}

impl Shape {
    pub fn of(model: &Model) -> Self {
        let mut surfaces: Vec<(Surface, Triangles)> = Vec::new();
        for part in &model.parts {
            let [x, y, z] = part.at;
            let skin = Skin::of(&part.solid);
            let patches = match part.finish {
                Finish::Printed => vec![
                    (Surface::Face, skin.top),
                    (Surface::Back, skin.bottom),
                    (Surface::Core, skin.rest),
                ],
                finish => vec![(Surface::Finish(finish), skin.whole())],
            };
            for (surface, triangles) in patches {
                let triangles =
                    triangles.moved(Transform::from_translation(space::world([x, y], z)));
                match surfaces.iter_mut().find(|(known, _)| *known == surface) {
                    Some((_, all)) => all.append(triangles),
                    None => surfaces.push((surface, triangles)),
                }
            }
        }
        let vertices = surfaces
            .iter()
            .flat_map(|(_, triangles)| &triangles.vertices);
        let reach = vertices.fold(Vec3::splat(0.01), |reach, vertex| {
            reach.max(vertex.at.abs())
        });
        let centred = Transform::from_xyz(0.0, -reach.y / 2.0, 0.0);
        Self {
            stuff: model.stuff,
            size: reach * Vec3::new(2.0, 1.0, 2.0),
            surfaces: surfaces
                .into_iter()
                .map(|(surface, triangles)| (surface, triangles.moved(centred)))
                .collect(),
        }
    }

    /// Other pieces stand on a flat one, and the pointer looks past the rest while it carries one.
    pub fn is_flat(&self) -> bool {
        self.size.y * 4.0 < self.size.x.min(self.size.z)
    }

    /// Its size with `under` more stacked beneath it.
    pub fn stacked(&self, under: u32) -> Vec3 {
        self.size * Vec3::new(1.0, (under + 1) as f32, 1.0)
    }

    pub fn height(&self, posture: Posture, under: u32) -> f32 {
        (tilt(posture) * self.stacked(under)).y.abs()
    }

    /// The rectangle that it covers, with its corners cut.
    pub fn footprint(&self, posture: Posture) -> Vec<Point> {
        let half = (tilt(posture) * self.size).abs().xz() / 2.0;
        let cut = if self.is_flat() {
            0.08
        } else {
            half.min_element() * 0.5
        };
        let Bounds {
            min: [west, south],
            max: [east, north],
        } = Bounds {
            min: (-half).into(),
            max: half.into(),
        };
        vec![
            [west + cut, south],
            [east - cut, south],
            [east, south + cut],
            [east, north - cut],
            [east - cut, north],
            [west + cut, north],
            [west, north - cut],
            [west, south + cut],
        ]
    }
}

pub fn tilt(posture: Posture) -> Quat {
    match posture {
        Posture::Upright => Quat::IDENTITY,
        Posture::FaceDown => Quat::from_rotation_z(PI),
        Posture::Lying => Quat::from_rotation_x(-FRAC_PI_2),
    }
}
