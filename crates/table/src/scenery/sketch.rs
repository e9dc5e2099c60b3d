//! Flat, translucent shapes on the table, gathered into one mesh and painted in order.

use crate::{
    solid::{Corner, fill},
    space,
};
use bevy::{
    asset::RenderAssetUsages,
    camera::visibility::NoFrustumCulling,
    light::{NotShadowCaster, NotShadowReceiver},
    mesh::{Indices, PrimitiveTopology},
    prelude::*,
};

#[derive(Default)]
pub struct Sketch {
    positions: Vec<Vec3>,
    colours: Vec<[f32; 4]>,
    indices: Vec<u32>,
}

impl Sketch {
    /// Makes an entity to show sketches on, marked with `C`.
    pub fn spawn_canvas<C: Component + Default>(
        mut commands: Commands,
        mut meshes: ResMut<Assets<Mesh>>,
        mut materials: ResMut<Assets<StandardMaterial>>,
    ) {
        let material = StandardMaterial {
            unlit: true,
            alpha_mode: AlphaMode::Blend,
            cull_mode: None,
            ..default()
        };
        commands.spawn((
            C::default(),
            Mesh3d(meshes.add(Sketch::default().mesh())),
            MeshMaterial3d(materials.add(material)),
            (NotShadowCaster, NotShadowReceiver, NoFrustumCulling),
        ));
    }

    fn point(&mut self, at: Vec2, height: f32, colour: Color) {
        self.positions.push(space::world(at.into(), height));
        self.colours.push(colour.to_linear().to_f32_array());
    }

    pub fn fill(&mut self, outline: &[Vec2], height: f32, colour: Color) {
        let first = self.positions.len() as u32;
        self.indices
            .extend(fill(outline).iter().map(|index| first + index));
        outline
            .iter()
            .for_each(|&at| self.point(at, height, colour));
    }

    /// Fills with diagonal stripes of each colour in turn, which run on from one outline to the next.
    pub fn stripes(&mut self, outline: &[Vec2], height: f32, colours: &[Color]) {
        const WIDTH: f32 = 0.8;
        let across = |at: &Vec2| at.element_sum() / WIDTH;
        for triangle in fill(outline).chunks_exact(3) {
            let triangle: Vec<Vec2> = triangle
                .iter()
                .map(|&index| outline[index as usize])
                .collect();
            let stripes = triangle.iter().map(|at| across(at).floor() as i32);
            for stripe in stripes.clone().min().unwrap_or(0)..=stripes.max().unwrap_or(0) {
                let part = clip(&triangle, |at| across(at) - stripe as f32);
                let part = clip(&part, |at| (stripe + 1) as f32 - across(at));
                self.fill(
                    &part,
                    height,
                    colours[stripe.rem_euclid(colours.len() as i32) as usize],
                );
            }
        }
    }

    /// A band beside a line, whose colour passes through `stops`: distances to the right of the
    /// line, which is outwards from an anticlockwise outline.
    pub fn band(&mut self, line: &[Vec2], closed: bool, height: f32, stops: &[(f32, Color)]) {
        let corners = Corner::along(line, closed);
        let width = stops.len() as u32;
        for (index, corner) in corners
            .iter()
            .chain(corners.first().filter(|_| closed))
            .enumerate()
        {
            let first = self.positions.len() as u32;
            if index > 0 {
                for near in first..first + width - 1 {
                    let far = near - width;
                    self.indices
                        .extend([far, far + 1, near + 1, far, near + 1, near]);
                }
            }
            stops
                .iter()
                .for_each(|&(offset, colour)| self.point(corner.offset(offset), height, colour));
        }
    }

    pub fn mesh(mut self) -> Mesh {
        // The renderer takes no empty mesh.
        if self.indices.is_empty() {
            self.point(Vec2::ZERO, 0.0, Color::NONE);
            self.indices.extend([0; 3]);
        }
        Mesh::new(
            PrimitiveTopology::TriangleList,
            RenderAssetUsages::default(),
        )
        .with_inserted_attribute(Mesh::ATTRIBUTE_NORMAL, vec![Vec3::Y; self.positions.len()])
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, self.positions)
        .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, self.colours)
        .with_inserted_indices(Indices::U32(self.indices))
    }
}

/// The part of a convex outline where `side` is positive.
fn clip(outline: &[Vec2], side: impl Fn(&Vec2) -> f32) -> Vec<Vec2> {
    let mut kept = Vec::new();
    for (from, to) in outline.iter().zip(outline.iter().cycle().skip(1)) {
        let (here, there) = (side(from), side(to));
        if here >= 0.0 {
            kept.push(*from);
        }
        if (here < 0.0) != (there < 0.0) {
            kept.push(from.lerp(*to, here / (here - there)));
        }
    }
    kept
}
