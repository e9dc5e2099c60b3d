//! The printed faces of pieces, each drawn off the frame the first time that it is seen.

use super::{Quality, assets::texture};
use crate::{Beat, Table, TableSystems};

use baize_pieces::{Key, Rgb};
use bevy::{
    image::ImageAddressMode,
    platform::collections::HashMap,
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
};

const UNPRINTED: Color = Color::srgb(0.76, 0.7, 0.56);
const GHOST_ALPHA: f32 = 0.8;

/// A solid material, and a see-through twin for showing where a piece would land.
#[derive(Clone)]
pub struct Coat {
    pub solid: Handle<StandardMaterial>,
    pub ghost: Handle<StandardMaterial>,
}

impl Coat {
    pub fn new(material: StandardMaterial, materials: &mut Assets<StandardMaterial>) -> Self {
        let ghost = StandardMaterial {
            base_color: material.base_color.with_alpha(GHOST_ALPHA),
            alpha_mode: AlphaMode::Blend,
            // Sorts it after the marks that lie under it.
            depth_bias: 500.0,
            ..material.clone()
        };
        Self {
            solid: materials.add(material),
            ghost: materials.add(ghost),
        }
    }
}

#[derive(Resource, Default)]
pub struct Faces {
    coats: HashMap<(Key, Option<Rgb>, u32), Coat>,
    drawing: Vec<(Coat, Color, Task<Option<Image>>)>,
}

impl Faces {
    /// The material for a face `span` centimetres across. It is blank until the face is drawn.
    pub fn coat(
        &mut self,
        (key, tint): (&Key, Option<Rgb>),
        span: f32,
        table: &Table,
        quality: Quality,
        materials: &mut Assets<StandardMaterial>,
    ) -> Coat {
        let side = ((span * quality.pixels_a_centimetre()) as u32).clamp(64, 1536);
        if let Some(coat) = self.coats.get(&(key.clone(), tint, side)) {
            return coat.clone();
        }
        let linen = StandardMaterial {
            base_color: UNPRINTED,
            perceptual_roughness: 0.72,
            reflectance: 0.2,
            ..default()
        };
        let coat = Coat::new(linen, materials);
        self.coats.insert((key.clone(), tint, side), coat.clone());
        let anisotropy = if quality == Quality::Low { 1 } else { 8 };
        let printing = table.print(key, side);
        let task = AsyncComputeTaskPool::get().spawn(async move {
            Some(texture(
                printing?.await?,
                ImageAddressMode::ClampToEdge,
                anisotropy,
            ))
        });
        self.drawing.push((
            coat.clone(),
            tint.map_or(Color::WHITE, crate::space::colour),
            task,
        ));
        coat
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Faces>()
        .add_systems(Update, print_faces.in_set(TableSystems::Draw));
}

fn print_faces(
    mut faces: ResMut<Faces>,
    mut beat: ResMut<Beat>,
    mut images: ResMut<Assets<Image>>,
    mut materials: ResMut<Assets<StandardMaterial>>,
) {
    faces.drawing.retain_mut(|(coat, tint, task)| {
        beat.keep_awake();
        let Some(drawn) = check_ready(task) else {
            return true;
        };
        let image = drawn.map(|image| images.add(image));
        for handle in [&coat.solid, &coat.ghost] {
            if let Some(mut material) = materials.get_mut(handle) {
                material.base_color = tint.with_alpha(material.base_color.alpha());
                material.base_color_texture = image.clone();
            }
        }
        false
    });
}
