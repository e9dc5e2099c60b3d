//! Dresses each body, and the ghost that shows where one would land, in meshes and materials.

use super::{
    Quality,
    faces::{Coat, Faces},
    thrift::Role,
};
use crate::{
    Beat, Body, Place, Table, TableSystems,
    body::wobble,
    shape::{Shape, Surface},
    space,
    table::{ShapeKey, mentions, shape_key},
};
use baize_pieces::{Finish, Id, Piece, Posture, Rgb, Stuff};
use bevy::{
    ecs::system::SystemParam, light::NotShadowCaster, platform::collections::HashMap, prelude::*,
};

const GREY_CORE: Rgb = Rgb(158, 146, 126);
const PAPER: Rgb = Rgb(226, 222, 212);
const SHADE: Rgb = Rgb(14, 16, 26);
/// A taller stack is drawn as this many thicker layers, and thin cards as fewer still.
const MOST_LAYERS: u32 = 40;

/// A see-through copy of a piece, at the place where it would land.
#[derive(Resource, Clone, Default, PartialEq)]
pub struct Ghost(pub Option<(Id, Place, Posture)>);

#[derive(Component)]
struct GhostBody;

/// The piece that a body was last dressed as, without what does not show in its meshes.
#[derive(Component, PartialEq)]
pub(super) struct Outfit(Piece);

#[derive(Resource, Default)]
struct Wardrobe {
    /// The box and quality that these were made for.
    made_for: Option<(u32, Quality)>,
    palette: Vec<Rgb>,
    redrawn: usize,
    meshes: HashMap<ShapeKey, Vec<Handle<Mesh>>>,
    plain: HashMap<(Rgb, Stuff), Coat>,
    shining: HashMap<Finish, Coat>,
}

#[derive(SystemParam)]
pub(super) struct Tailor<'w> {
    table: Res<'w, Table>,
    quality: Res<'w, Quality>,
    wardrobe: ResMut<'w, Wardrobe>,
    faces: ResMut<'w, Faces>,
    meshes: ResMut<'w, Assets<Mesh>>,
    materials: ResMut<'w, Assets<StandardMaterial>>,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Wardrobe>()
        .init_resource::<Ghost>()
        .add_systems(
            Update,
            (dress_bodies, dress_ghost)
                .chain()
                .before(super::faces::print_faces)
                .in_set(TableSystems::Draw),
        );
}

impl Tailor<'_> {
    fn plain(&mut self, rgb: Rgb, stuff: Stuff) -> Coat {
        let (perceptual_roughness, reflectance, metallic) = match stuff {
            Stuff::Cardboard => (0.95, 0.1, 0.0),
            Stuff::Wood => (0.42, 0.35, 0.0),
            Stuff::Metal => (0.34, 0.6, 0.35),
        };
        // The room has little for metal to mirror, so it is given a glint of its own.
        let emissive = space::colour(rgb).to_linear() * metallic * 0.45;
        let material = StandardMaterial {
            base_color: space::colour(rgb),
            perceptual_roughness,
            reflectance,
            metallic,
            emissive,
            ..default()
        };
        self.wardrobe
            .plain
            .entry((rgb, stuff))
            .or_insert_with(|| Coat::new(material, &mut self.materials))
            .clone()
    }

    fn shining(&mut self, finish: Finish, rgb: Rgb) -> Coat {
        let mut material = StandardMaterial::from_color(space::colour(rgb));
        match finish {
            Finish::Glass(_) => {
                material.base_color.set_alpha(0.42);
                (material.alpha_mode, material.perceptual_roughness) = (AlphaMode::Blend, 0.2);
            }
            Finish::Halo(_) => (material.alpha_mode, material.unlit) = (AlphaMode::Add, true),
            _ => material.unlit = true,
        }
        let coat = self.wardrobe.shining.entry(finish);
        coat.or_insert_with(|| Coat::new(material, &mut self.materials))
            .clone()
    }

    fn coat(&mut self, piece: &Piece, shape: &Shape, surface: Surface) -> Coat {
        let dimmed = |rgb: Rgb| baize_art::mix(rgb, SHADE, if piece.is_dim { 0.42 } else { 0.0 });
        let stained = |rgb: Rgb| {
            dimmed(
                piece
                    .tint
                    .map_or(rgb, |tint| baize_art::mix(rgb, tint, 0.7)),
            )
        };
        let tint = piece.tint.or(piece.is_dim.then_some(Rgb(255, 255, 255)));
        match (surface, &piece.face, &piece.back) {
            (Surface::Face, Some(key), _) | (Surface::Back, _, Some(key)) => self.faces.coat(
                (key, tint.map(dimmed)),
                // A die's picture holds all its sides.
                shape.size.max_element() * if shape.is_flat() { 1.0 } else { 2.5 },
                *self.quality,
                &mut self.materials,
            ),
            (Surface::Finish(Finish::Owner), ..) => {
                self.plain(dimmed(self.table.paint(piece)), shape.stuff)
            }
            (Surface::Finish(Finish::Paint(rgb)), ..) => self.plain(stained(rgb), Stuff::Wood),
            (Surface::Finish(Finish::Metal(rgb)), ..) => self.plain(stained(rgb), Stuff::Metal),
            (
                Surface::Finish(own @ (Finish::Glow(rgb) | Finish::Halo(rgb) | Finish::Glass(rgb))),
                ..,
            ) => self.shining(own, rgb),
            _ if shape.size.y < 0.1 || shape.stuff != Stuff::Cardboard => {
                self.plain(stained(PAPER), Stuff::Cardboard)
            }
            _ => self.plain(GREY_CORE, Stuff::Cardboard),
        }
    }

    /// A mesh and material for each surface of each layer of a piece.
    fn cut(&mut self, piece: &Piece, shape: &Shape) -> Vec<(Role, Mesh3d, Coat, Transform)> {
        let meshes = self
            .wardrobe
            .meshes
            .entry(shape_key(piece))
            .or_insert_with(|| {
                shape
                    .surfaces
                    .iter()
                    .map(|(_, triangles)| self.meshes.add(triangles.mesh()))
                    .collect()
            })
            .clone();
        let most = if shape.size.y < 0.1 {
            MOST_LAYERS / 3
        } else {
            MOST_LAYERS
        };
        let layers = (piece.under + 1).min(most);
        let stretch = (piece.under + 1) as f32 / layers as f32;
        let mut parts = Vec::new();
        for ((surface, triangles), mesh) in shape.surfaces.iter().zip(meshes) {
            let coat = self.coat(piece, shape, *surface);
            let role = Role::of(shape, *surface, triangles);
            for layer in 0..layers {
                let untidy = if piece.under == 0 { 0.0 } else { 1.0 };
                let [x, z, turn] = [0, 1, 2].map(|axis| wobble((&piece.id, layer, axis)) * untidy);
                // Counted from the table up, so that drawing from the top leaves the rest as they lay.
                let up = if piece.posture == Posture::FaceDown {
                    -1.0
                } else {
                    1.0
                };
                let height =
                    (layer as f32 - (layers - 1) as f32 / 2.0) * shape.size.y * stretch * up;
                let at = Transform::from_xyz(x * 0.05, height, z * 0.05)
                    .with_rotation(space::turned(turn * 1.6))
                    .with_scale(Vec3::new(1.0, stretch, 1.0));
                parts.push((role, Mesh3d(mesh.clone()), coat.clone(), at));
            }
        }
        parts
    }
}

pub(super) fn dress_bodies(
    mut commands: Commands,
    mut tailor: Tailor,
    bodies: Query<(Entity, Ref<Body>, Option<&Outfit>)>,
) {
    let made_for = Some((tailor.table.opened(), *tailor.quality));
    let mut is_stale = tailor.wardrobe.made_for != made_for;
    if is_stale {
        *tailor.wardrobe = Wardrobe {
            made_for,
            ..default()
        };
        *tailor.faces = Faces::default();
    }
    if tailor.wardrobe.palette != tailor.table.palette() {
        (tailor.wardrobe.palette, is_stale) = (tailor.table.palette().to_vec(), true);
    }
    let redrawn = tailor
        .table
        .redrawn_since(&mut tailor.wardrobe.redrawn)
        .to_vec();
    if !redrawn.is_empty() {
        (tailor.wardrobe.meshes).retain(|(model, _), _| !mentions(model, &redrawn));
        tailor.faces.print_again(|key| mentions(key, &redrawn));
    }
    for (entity, body, worn) in bodies
        .iter()
        .filter(|(_, body, _)| is_stale || body.is_changed())
    {
        let outfit = Outfit(Piece {
            id: default(),
            on: None,
            pose: default(),
            posture: if body.piece.under > 0 {
                body.piece.posture
            } else {
                default()
            },
            base: None,
            from: None,
            help: default(),
            label: default(),
            enlarged: None,
            ..body.piece.clone()
        });
        if is_stale || worn != Some(&outfit) || mentions(&body.piece.model, &redrawn) {
            let mut entity = commands.entity(entity);
            entity.despawn_children().insert(outfit);
            for (role, mesh, coat, at) in tailor.cut(&body.piece, &body.shape) {
                entity.with_child((role, mesh, MeshMaterial3d(coat.solid), at));
            }
        }
    }
}

fn dress_ghost(
    mut commands: Commands,
    mut tailor: Tailor,
    mut beat: ResMut<Beat>,
    ghost: Res<Ghost>,
    old: Query<Entity, With<GhostBody>>,
) {
    if !ghost.is_changed() {
        return;
    }
    beat.keep_awake();
    old.iter()
        .for_each(|entity| commands.entity(entity).despawn());
    let Some((id, place, posture)) = &ghost.0 else {
        return;
    };
    let Some(piece) = tailor.table.piece(id).cloned() else {
        return;
    };
    let Some(shape) = tailor.table.shape(&piece).cloned() else {
        return;
    };
    let mut entity = commands.spawn((
        GhostBody,
        place.transform(&shape, *posture, 0),
        Visibility::default(),
    ));
    for (_, mesh, coat, at) in tailor.cut(
        &Piece {
            back: None,
            ..piece
        },
        &shape,
    ) {
        entity.with_child((mesh, MeshMaterial3d(coat.ghost), at, NotShadowCaster));
    }
}
