//! Triangles for the solids that models are made of.

use baize_pieces::{Bounds, Facet, Point, Solid};
use bevy::{
    asset::RenderAssetUsages,
    mesh::{Indices, PrimitiveTopology},
    platform::collections::HashMap,
    prelude::*,
};
use std::f32::consts::{FRAC_PI_2, TAU};

/// The cosine of the sharpest bend that is still shaded as a curve.
const SMOOTH_BEND: f32 = 0.75;
const LATHE_STEPS: u32 = 20;

#[derive(Clone, Copy)]
pub struct Vertex {
    pub at: Vec3,
    pub normal: Vec3,
    pub uv: Vec2,
}

#[derive(Clone, Default)]
pub struct Triangles {
    pub vertices: Vec<Vertex>,
    pub indices: Vec<u32>,
    /// Linear colours for the first so many vertices. The rest are white.
    pub colours: Vec<[f32; 4]>,
}

impl Triangles {
    pub fn append(&mut self, other: Triangles) {
        let first = self.vertices.len() as u32;
        if !other.colours.is_empty() {
            self.colours.resize(first as usize, [1.0; 4]);
            self.colours.extend(other.colours);
        }
        self.vertices.extend(other.vertices);
        self.indices
            .extend(other.indices.iter().map(|index| first + index));
    }

    pub fn moved(mut self, by: Transform) -> Self {
        for vertex in &mut self.vertices {
            vertex.at = by * vertex.at;
            vertex.normal = by.rotation * vertex.normal;
        }
        self
    }

    /// Joins rows of equal length. The front is the side on which rows run left to right and rise.
    pub fn sheet(rows: impl IntoIterator<Item = Vec<Vertex>>) -> Self {
        let mut sheet = Self::default();
        for row in rows {
            let (first, length) = (sheet.vertices.len() as u32, row.len() as u32);
            if first > 0 {
                for upper in first..first + length - 1 {
                    let lower = upper - length;
                    sheet
                        .indices
                        .extend([lower, lower + 1, upper + 1, lower, upper + 1, upper]);
                }
            }
            sheet.vertices.extend(row);
        }
        sheet
    }

    pub fn mesh(&self) -> Mesh {
        let vertices = self.vertices.iter();
        let mut mesh = Mesh::new(
            PrimitiveTopology::TriangleList,
            RenderAssetUsages::default(),
        )
        .with_inserted_attribute(
            Mesh::ATTRIBUTE_POSITION,
            vertices.clone().map(|v| v.at).collect::<Vec<_>>(),
        )
        .with_inserted_attribute(
            Mesh::ATTRIBUTE_NORMAL,
            vertices.clone().map(|v| v.normal).collect::<Vec<_>>(),
        )
        .with_inserted_attribute(
            Mesh::ATTRIBUTE_UV_0,
            vertices.map(|v| v.uv).collect::<Vec<_>>(),
        )
        .with_inserted_indices(Indices::U32(self.indices.clone()));
        if !self.colours.is_empty() {
            let mut colours = self.colours.clone();
            colours.resize(self.vertices.len(), [1.0; 4]);
            mesh.insert_attribute(Mesh::ATTRIBUTE_COLOR, colours);
        }
        mesh
    }
}

/// A solid's skin. A slab or a standee is printed on both sides, and facets and meshes are all top.
#[derive(Default)]
pub struct Skin {
    pub top: Triangles,
    pub bottom: Triangles,
    pub rest: Triangles,
}

impl Skin {
    pub fn of(solid: &Solid) -> Self {
        let rest = match solid {
            Solid::Slab {
                outline,
                thickness,
                bevel,
            } => return slab(outline, *thickness, *bevel),
            Solid::Standee {
                outline,
                thickness,
                bevel,
            } => {
                let upright = Transform::from_xyz(0.0, 0.0, -thickness / 2.0)
                    .with_rotation(Quat::from_rotation_x(FRAC_PI_2));
                let lying = slab(outline, *thickness, *bevel);
                return Self {
                    top: lying.top.moved(upright),
                    bottom: lying.bottom.moved(upright),
                    rest: lying.rest.moved(upright),
                };
            }
            Solid::Lathe { profile } => lathe(profile),
            Solid::Rod {
                to: [x, y, z],
                radius,
            } => {
                let along = Vec3::new(*x, *z, -y);
                let length = along.length();
                let lean = Quat::from_rotation_arc(Vec3::Y, along.normalize_or(Vec3::Y));
                lathe(&[[0.0, 0.0], [*radius, 0.0], [*radius, length], [0.0, length]])
                    .moved(Transform::from_rotation(lean))
            }
            Solid::Facets(facets) => {
                let mut top = Triangles::default();
                facets.iter().for_each(|own| top.append(facet(own)));
                return Self { top, ..default() };
            }
            Solid::Mesh(triangles) => {
                let top = mesh(triangles.as_flattened());
                return Self { top, ..default() };
            }
            _ => Triangles::default(),
        };
        Self { rest, ..default() }
    }

    pub fn whole(mut self) -> Triangles {
        self.rest.append(self.top);
        self.rest.append(self.bottom);
        self.rest
    }
}

/// The outline without repeated points, running anticlockwise.
pub fn anticlockwise(outline: &[Point]) -> Vec<Vec2> {
    let mut points: Vec<Vec2> = outline.iter().copied().map(Vec2::from).collect();
    points.dedup_by(|a, b| a.distance(*b) < 1e-4);
    if points.len() > 1 && points[0].distance(points[points.len() - 1]) < 1e-4 {
        points.pop();
    }
    let area: f32 = points
        .iter()
        .zip(points.iter().cycle().skip(1))
        .map(|(a, b)| a.perp_dot(*b))
        .sum();
    if area < 0.0 {
        points.reverse();
    }
    points
}

/// Anticlockwise triangles that fill an outline, as indices into it.
pub fn fill(outline: &[Vec2]) -> Vec<u32> {
    let mut indices: Vec<u32> = Vec::new();
    earcut::Earcut::new().earcut(outline.iter().map(Vec2::to_array), &[], &mut indices);
    for triangle in indices.chunks_exact_mut(3) {
        let [a, b, c] = [0, 1, 2].map(|corner| outline[triangle[corner] as usize]);
        if (b - a).perp_dot(c - a) < 0.0 {
            triangle.swap(1, 2);
        }
    }
    indices
}

/// A point of a line, with the directions to the right of the sides that meet there.
#[derive(Clone, Copy)]
pub struct Corner {
    pub at: Vec2,
    before: Vec2,
    after: Vec2,
}

impl Corner {
    pub fn along(points: &[Vec2], closed: bool) -> Vec<Corner> {
        let count = points.len();
        let right_of = |from: usize| {
            -(points[(from + 1) % count] - points[from])
                .normalize_or_zero()
                .perp()
        };
        let corner = |index: usize| {
            let (before, after) = (right_of((index + count - 1) % count), right_of(index));
            let at = points[index];
            match index {
                0 if !closed => Corner {
                    at,
                    before: after,
                    after,
                },
                _ if !closed && index == count - 1 => Corner {
                    at,
                    before,
                    after: before,
                },
                _ => Corner { at, before, after },
            }
        };
        (0..count).map(corner).collect()
    }

    /// The corner of the same line moved to its right, which is outwards for an anticlockwise one.
    pub fn offset(&self, distance: f32) -> Vec2 {
        let mitre = (self.before + self.after) / (1.0 + self.before.dot(self.after)).max(0.4);
        self.at + mitre * distance
    }

    /// One normal on a curve, and two at a crease.
    fn normals(&self) -> Vec<Vec2> {
        if self.before.dot(self.after) > SMOOTH_BEND {
            vec![(self.before + self.after).normalize()]
        } else {
            vec![self.before, self.after]
        }
    }
}

fn slab(outline: &[Point], thickness: f32, bevel: f32) -> Skin {
    let points = anticlockwise(outline);
    let Some(bounds) = Bounds::around(outline.iter().copied()).filter(|_| points.len() > 2) else {
        return Skin::default();
    };
    let corners = Corner::along(&points, true);
    let (north_west, size) = (
        Vec2::new(bounds.min[0], bounds.max[1]),
        Vec2::from(bounds.size()),
    );
    let vertex = |at: Vec2, height: f32, normal: Vec3| Vertex {
        at: Vec3::new(at.x, height, -at.y),
        normal,
        uv: (at - north_west) / size * Vec2::new(1.0, -1.0),
    };
    let ring = |inset: f32, height: f32, facing: Option<Vec3>| -> Vec<Vertex> {
        let around = corners.iter().chain(&corners[..1]);
        let normals =
            around.flat_map(|corner| corner.normals().into_iter().map(move |out| (corner, out)));
        normals
            .map(|(corner, out)| {
                vertex(
                    corner.offset(-inset),
                    height,
                    facing.unwrap_or(Vec3::new(out.x, 0.0, -out.y)),
                )
            })
            .collect()
    };
    let cap = |height: f32, normal: Vec3| {
        let mut indices = fill(&points);
        if normal.y < 0.0 {
            indices.reverse();
        }
        let vertices = corners
            .iter()
            .map(|corner| vertex(corner.offset(-bevel), height, normal))
            .collect();
        Triangles {
            vertices,
            indices,
            ..default()
        }
    };
    let (low, high) = (ring(0.0, bevel, None), ring(0.0, thickness - bevel, None));
    let mut top = cap(thickness, Vec3::Y);
    top.append(Triangles::sheet([
        high.clone(),
        ring(bevel, thickness, Some(Vec3::Y)),
    ]));
    let mut bottom = cap(0.0, Vec3::NEG_Y);
    bottom.append(Triangles::sheet([
        ring(bevel, 0.0, Some(Vec3::NEG_Y)),
        low.clone(),
    ]));
    // The back is seen after a turn about the north axis.
    bottom
        .vertices
        .iter_mut()
        .for_each(|vertex| vertex.uv.x = 1.0 - vertex.uv.x);
    Skin {
        top,
        bottom,
        rest: Triangles::sheet([low, high]),
    }
}

fn facet(facet: &Facet) -> Triangles {
    let corners: Vec<Vec3> = (facet.corners.iter())
        .map(|&[x, y, z]| Vec3::new(x, z, -y))
        .collect();
    let sides = corners.iter().zip(corners.iter().cycle().skip(1));
    let normal = sides
        .map(|(a, b)| a.cross(*b))
        .sum::<Vec3>()
        .normalize_or_zero();
    let printed_at = facet
        .printed_at
        .iter()
        .copied()
        .chain(std::iter::repeat([0.0; 2]));
    Triangles {
        indices: (2..corners.len() as u32)
            .flat_map(|last| [0, last - 1, last])
            .collect(),
        vertices: (corners.into_iter().zip(printed_at))
            .map(|(at, uv)| Vertex {
                at,
                normal,
                uv: uv.into(),
            })
            .collect(),
        ..default()
    }
}

fn mesh(corners: &[baize_pieces::Vertex]) -> Triangles {
    let world = |[x, y, z]: [f32; 3]| Vec3::new(x, z, -y);
    let (mut mesh, mut met) = (Triangles::default(), HashMap::new());
    for corner in corners {
        let numbers = [corner.at, corner.normal].map(|own| own.map(f32::to_bits));
        let key = (numbers, corner.printed_at.map(f32::to_bits), corner.colour);
        let index = *met.entry(key).or_insert_with(|| {
            let colour = crate::space::colour(corner.colour).to_linear();
            mesh.colours.push(colour.to_f32_array());
            mesh.vertices.push(Vertex {
                at: world(corner.at),
                normal: world(corner.normal),
                uv: corner.printed_at.into(),
            });
            mesh.vertices.len() as u32 - 1
        });
        mesh.indices.push(index);
    }
    mesh
}

fn lathe(profile: &[Point]) -> Triangles {
    let points: Vec<Vec2> = profile.iter().copied().map(Vec2::from).collect();
    let ring = |at: Vec2, normal: Vec2| {
        let vertex = |step: u32| {
            let spin = Quat::from_rotation_y(TAU * step as f32 / LATHE_STEPS as f32);
            Vertex {
                at: spin * at.extend(0.0),
                normal: spin * normal.extend(0.0),
                uv: at,
            }
        };
        (0..=LATHE_STEPS).map(vertex).collect()
    };
    let corners = Corner::along(&points, false);
    Triangles::sheet(corners.iter().flat_map(|corner| {
        corner
            .normals()
            .into_iter()
            .map(|normal| ring(corner.at, normal))
    }))
}
