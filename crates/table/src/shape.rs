use crate::{
    solid::{Skin, Triangles},
    space,
};
use baize_pieces::{Finish, Model, Point, Posture, Stuff};
use bevy::prelude::*;
use bevy_rapier3d::prelude::Collider;
use std::f32::consts::TAU;

/// A model with more corners than this is wrapped in a simpler hull.
const MOST_CORNERS: usize = 130;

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
    /// Its convex hull, unless a box serves as well.
    pub hull: Option<Collider>,
    corners: Vec<Vec3>,
    upright_footprint: Vec<Point>,
}

impl Shape {
    pub fn of(model: &Model, scale: f32) -> Self {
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
            for (surface, triangles) in patches
                .into_iter()
                .filter(|(_, own)| !own.indices.is_empty())
            {
                let triangles = triangles.moved(
                    Transform::from_translation(space::world([x, y], z) * scale)
                        .with_scale(Vec3::splat(scale)),
                );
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
        let surfaces: Vec<_> = surfaces
            .into_iter()
            .map(|(surface, triangles)| (surface, triangles.moved(centred)))
            .collect();
        let corners = corners(
            surfaces
                .iter()
                .flat_map(|(_, triangles)| &triangles.vertices)
                .map(|vertex| vertex.at),
        );
        let mut shape = Self {
            stuff: model.stuff,
            size: reach * Vec3::new(2.0, 1.0, 2.0),
            surfaces,
            hull: None,
            upright_footprint: outline(&corners, Quat::IDENTITY),
            corners,
        };
        let is_round = shape
            .corners
            .iter()
            .all(|at| at.xz().length() < reach.xz().min_element() * 1.06);
        if shape.corners.len() > 3 && (is_round || !shape.is_flat()) {
            shape.hull = Collider::convex_hull(&shape.corners);
        }
        shape
    }

    /// Other pieces stand on a flat one, and the pointer looks past the rest while it carries one.
    pub fn is_flat(&self) -> bool {
        self.size.y * 4.0 < self.size.x.min(self.size.z)
    }

    /// Its size with `under` more stacked beneath it.
    pub fn stacked(&self, under: u32) -> Vec3 {
        self.size * Vec3::new(1.0, (under + 1) as f32, 1.0)
    }

    /// How far below its middle it reaches when it is turned so.
    pub fn depth(&self, rotation: Quat, under: u32) -> f32 {
        let down = rotation.inverse() * Vec3::NEG_Y;
        let more = down.y.abs() * self.size.y * under as f32 / 2.0;
        if down.y.abs() > 0.99999 {
            return self.size.y / 2.0 + more;
        }
        self.corners
            .iter()
            .fold(0.0, |depth, at| at.dot(down).max(depth))
            + more
    }

    pub fn height(&self, posture: Posture, under: u32) -> f32 {
        let over = tilt(Posture::FaceDown) * tilt(posture);
        self.depth(tilt(posture), under) + self.depth(over, under)
    }

    /// What it covers, anticlockwise.
    pub fn footprint(&self, posture: Posture) -> Vec<Point> {
        match posture {
            Posture::Upright => self.upright_footprint.clone(),
            _ => outline(&self.corners, tilt(posture)),
        }
    }
}

pub fn tilt(posture: Posture) -> Quat {
    space::rotation(posture.spin())
}

fn compass() -> impl Iterator<Item = Vec2> + Clone {
    (0..16).map(|step| Vec2::from_angle((step as f32 + 0.5) * TAU / 16.0))
}

fn furthest(points: &[Vec3], towards: Vec3) -> Option<Vec3> {
    points
        .iter()
        .copied()
        .max_by(|a, b| a.dot(towards).total_cmp(&b.dot(towards)))
}

fn distinct(points: impl Iterator<Item = Vec3>) -> Vec<Vec3> {
    let mut met = bevy::platform::collections::HashSet::new();
    points
        .filter(|at| met.insert((*at * 500.0).round().as_ivec3()))
        .collect()
}

/// All of a die's, so that it stays fair.
fn corners(vertices: impl Iterator<Item = Vec3>) -> Vec<Vec3> {
    let all = distinct(vertices);
    if all.len() <= MOST_CORNERS {
        return all;
    }
    let slopes = [-30.0, -1.7, -0.6, -0.05, 0.05, 0.6, 1.7, 30.0].into_iter();
    let directions =
        slopes.flat_map(|slope| compass().map(move |way| Vec3::new(way.x, slope, way.y)));
    distinct(directions.filter_map(|towards| furthest(&all, towards)))
}

fn outline(corners: &[Vec3], rotation: Quat) -> Vec<Point> {
    let back = rotation.inverse();
    let rim = compass().filter_map(|way| furthest(corners, back * space::world(way.into(), 0.0)));
    let rim: Vec<Point> = rim.map(|at| space::flat(rotation * at)).collect();
    crate::solid::anticlockwise(&rim)
        .into_iter()
        .map(Into::into)
        .collect()
}
