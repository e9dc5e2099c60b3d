use crate::{
    solid::{Skin, Triangles, anticlockwise},
    space,
};
use baize_pieces::{Finish, Model, Point, Posture, Solid, Stuff, contains};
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

impl Surface {
    pub fn is_light(self) -> bool {
        matches!(self, Self::Finish(Finish::Halo(_)))
    }
}

fn solid_points(surfaces: &[(Surface, Triangles)]) -> impl Iterator<Item = Vec3> {
    let solid = surfaces.iter().filter(|(surface, _)| !surface.is_light());
    solid.flat_map(|(_, triangles)| triangles.vertices.iter().map(|vertex| vertex.at))
}

/// The outline of a model that is cut to a shape with notches, which its hull would fill in.
fn notched_base(model: &Model, scale: f32, size: Vec2) -> Option<Vec<Point>> {
    let part = model.parts.first().filter(|part| part.at == [0.0; 3])?;
    let Solid::Slab { outline, .. } = &part.solid else {
        return None;
    };
    let outline: Vec<Vec2> = anticlockwise(outline).iter().map(|at| at * scale).collect();
    let reach = (outline.iter()).fold(Vec2::ZERO, |reach, at| reach.max(at.abs()));
    let bend = |index: usize| {
        let [a, b, c] = [0, 1, 2].map(|next| outline[(index + next) % outline.len()]);
        (b - a).perp_dot(c - b)
    };
    let has_notch = (0..outline.len()).any(|index| bend(index) < -1e-4);
    (has_notch && (reach * 2.2).cmpge(size).all())
        .then(|| outline.into_iter().map(Into::into).collect())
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
    notched: Option<Vec<Point>>,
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
        let reach =
            solid_points(&surfaces).fold(Vec3::splat(0.01), |reach, at| reach.max(at.abs()));
        let centred = Transform::from_xyz(0.0, -reach.y / 2.0, 0.0);
        let surfaces: Vec<_> = surfaces
            .into_iter()
            .map(|(surface, triangles)| (surface, triangles.moved(centred)))
            .collect();
        let corners = corners(solid_points(&surfaces));
        let mut shape = Self {
            stuff: model.stuff,
            size: reach * Vec3::new(2.0, 1.0, 2.0),
            surfaces,
            hull: None,
            upright_footprint: outline(&corners, Quat::IDENTITY),
            notched: notched_base(model, scale, reach.xz() * 2.0),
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
        match (posture, &self.notched) {
            (Posture::Upright, notched) => {
                notched.as_ref().unwrap_or(&self.upright_footprint).clone()
            }
            (Posture::FaceDown, Some(own)) => own.iter().rev().map(|&[x, y]| [-x, y]).collect(),
            _ => outline(&self.corners, tilt(posture)),
        }
    }

    /// Whether a point of its collider, measured from its middle, is only the air in a notch.
    pub fn is_notch(&self, at: Vec3) -> bool {
        let notched = self.notched.as_ref().filter(|_| self.is_flat());
        // A ray that meets a side stops right on the outline.
        notched.is_some_and(|outline| !contains(outline, space::flat(at * 0.99)))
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
    anticlockwise(&rim).into_iter().map(Into::into).collect()
}
