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
use std::sync::Arc;

const UNPRINTED: Color = Color::srgb(0.76, 0.7, 0.56);
const GHOST_ALPHA: f32 = 0.8;
/// Faces that have left the table are kept in case they come back, up to this many texels.
const SPARE_TEXELS: u32 = 8_000_000;
/// Of a face's longer side, in pixels.
const LARGEST: u32 = 1536;
const SMALLEST: u32 = 32;
const SHRINKING: f32 = 0.75;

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
            alpha_mode: match material.alpha_mode {
                AlphaMode::Add => AlphaMode::Add,
                _ => AlphaMode::Blend,
            },
            // Sorts it after the marks that lie under it.
            depth_bias: 500.0,
            ..material.clone()
        };
        Self {
            solid: materials.add(material),
            ghost: materials.add(ghost),
        }
    }

    fn is_worn(&self) -> bool {
        [&self.solid, &self.ghost]
            .iter()
            .any(|handle| matches!(handle, Handle::Strong(own) if Arc::strong_count(own) > 1))
    }

    fn print(
        &self,
        tint: Option<Rgb>,
        image: Option<&Handle<Image>>,
        materials: &mut Assets<StandardMaterial>,
    ) {
        let tint = tint.map_or(Color::WHITE, crate::space::colour);
        for handle in [&self.solid, &self.ghost] {
            if let Some(mut material) = materials.get_mut(handle) {
                material.base_color = tint.with_alpha(material.base_color.alpha());
                material.base_color_texture = image.cloned();
            }
        }
    }
}

/// One texture, in each tint that it is worn in.
struct Face {
    /// It is to be drawn, or drawn again.
    is_due: bool,
    drawing: Option<Task<Option<Image>>>,
    image: Option<Handle<Image>>,
    coats: HashMap<Option<Rgb>, Coat>,
    last_asked: u64,
}

#[derive(Resource, Default)]
pub struct Faces {
    faces: HashMap<(Key, u32), Face>,
    asked: u64,
    /// How many times all have been made smaller, to keep to the table's budget.
    shrinkings: i32,
}

impl Faces {
    /// The material for a face `span` centimetres across. It is blank until the face is drawn.
    pub fn coat(
        &mut self,
        (key, tint): (&Key, Option<Rgb>),
        span: f32,
        quality: Quality,
        materials: &mut Assets<StandardMaterial>,
    ) -> Coat {
        let side = ((span * quality.pixels_a_centimetre()) as u32).clamp(64, LARGEST);
        let face = (self.faces.entry((key.clone(), side))).or_insert_with(|| Face {
            is_due: true,
            drawing: None,
            image: None,
            coats: default(),
            last_asked: 0,
        });
        self.asked += 1;
        face.last_asked = self.asked;
        let coat = face.coats.entry(tint).or_insert_with(|| {
            let linen = StandardMaterial {
                base_color: UNPRINTED,
                perceptual_roughness: 0.72,
                reflectance: 0.2,
                ..default()
            };
            let coat = Coat::new(linen, materials);
            if face.image.is_some() || (face.drawing.is_none() && !face.is_due) {
                coat.print(tint, face.image.as_ref(), materials);
            }
            coat
        });
        coat.clone()
    }

    /// The share of them that are drawn, while some are not.
    pub fn progress(&self) -> Option<f32> {
        let faces = self.faces.values();
        let left = faces
            .filter(|face| face.is_due || face.drawing.is_some())
            .count();
        (left > 0).then(|| 1.0 - left as f32 / self.faces.len() as f32)
    }

    pub fn print_again(&mut self, is_stale: impl Fn(&Key) -> bool) {
        for ((key, _), face) in &mut self.faces {
            face.is_due |= is_stale(key);
        }
    }

    fn printed_side(&self, side: u32) -> u32 {
        ((side as f32 * SHRINKING.powi(self.shrinkings)) as u32).max(SMALLEST)
    }

    fn keep_to(&mut self, budget: u64) {
        let texels = |faces: &Self| -> u64 {
            let sides = faces.faces.keys().map(|key| faces.printed_side(key.1));
            sides.map(|side| u64::from(side * side)).sum()
        };
        while texels(self) > budget && self.printed_side(LARGEST) > SMALLEST {
            self.shrinkings += 1;
            self.print_again(|_| true);
        }
    }

    /// In the order of their keys, so that cards from one sheet are drawn one after another.
    fn begin_due(&mut self, table: &Table, quality: Quality) {
        if !self.faces.values().any(|face| face.is_due) {
            return;
        }
        table
            .texel_budget
            .into_iter()
            .for_each(|budget| self.keep_to(budget));
        let due = self.faces.iter().filter(|(_, face)| face.is_due);
        let mut due = Vec::from_iter(due.map(|(key, _)| key.clone()));
        due.sort();
        let anisotropy = if quality == Quality::Low { 1 } else { 8 };
        for key in due {
            let printing = table.print(&key.0, self.printed_side(key.1));
            let drawing = AsyncComputeTaskPool::get().spawn(async move {
                let edges = ImageAddressMode::ClampToEdge;
                Some(texture(printing?.await?, edges, anisotropy))
            });
            if let Some(face) = self.faces.get_mut(&key) {
                (face.is_due, face.drawing) = (false, Some(drawing));
            }
        }
    }

    fn forget_spares(&mut self) {
        let mut spares: Vec<_> = (self.faces.iter())
            .filter(|(_, face)| !face.coats.values().any(Coat::is_worn))
            .map(|(key, face)| (face.last_asked, key.clone()))
            .collect();
        spares.sort();
        let mut texels = 0u32;
        for (_, key) in spares.into_iter().rev() {
            texels = texels.saturating_add(key.1 * key.1);
            if texels > SPARE_TEXELS {
                self.faces.remove(&key);
            }
        }
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Faces>()
        .add_systems(Update, print_faces.in_set(TableSystems::Draw));
}

pub(super) fn print_faces(
    (table, quality): (Res<Table>, Res<Quality>),
    mut faces: ResMut<Faces>,
    mut beat: ResMut<Beat>,
    mut images: ResMut<Assets<Image>>,
    mut materials: ResMut<Assets<StandardMaterial>>,
) {
    faces.begin_due(&table, *quality);
    let mut has_grown = false;
    for face in faces.faces.values_mut() {
        let Some(drawing) = &mut face.drawing else {
            continue;
        };
        beat.keep_awake();
        if let Some(drawn) = check_ready(drawing) {
            (face.drawing, face.image) = (None, drawn.map(|image| images.add(image)));
            for (tint, coat) in &face.coats {
                coat.print(*tint, face.image.as_ref(), &mut materials);
            }
            has_grown = true;
        }
    }
    if has_grown {
        faces.forget_spares();
    }
}
