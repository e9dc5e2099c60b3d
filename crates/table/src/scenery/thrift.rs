//! Leaves out the sides and shadows that could not be seen, since each costs a draw call.

use crate::{
    Body, Motion, Rig, TableSystems,
    shape::{Shape, Surface},
    solid::Triangles,
};
use baize_pieces::{Finish, Posture};
use bevy::{light::NotShadowCaster, prelude::*};

/// From so far off, a piece that is a centimetre high has a shadow no larger than its contact shade.
const FAR: f32 = 170.0;
/// Anything so high has a shadow from any distance.
const TALL: f32 = 3.0;
/// A rim is a pixel high when it is this share of the lowest piece with a shadow.
const THINNEST_RIM: f32 = 0.2;

/// What one of a body's meshes is for.
#[derive(Component, Clone, Copy)]
pub enum Role {
    /// A level side of a flat piece, which lies on the table in this posture.
    Side {
        underneath: Posture,
    },
    Rim,
    Light,
    Bulk,
}

impl Role {
    pub fn of(shape: &Shape, surface: Surface, triangles: &Triangles) -> Self {
        let faces = |up: f32| (triangles.vertices.iter()).all(|own| own.normal.y * up > -0.01);
        let has_rim = shape.surfaces.iter().any(|own| own.0 == Surface::Core);
        let side = |underneath| Self::Side { underneath };
        match surface {
            Surface::Finish(Finish::Glow(_) | Finish::Halo(_) | Finish::Glass(_)) => Self::Light,
            _ if !shape.is_flat() || !has_rim => Self::Bulk,
            Surface::Core => Self::Rim,
            Surface::Face if faces(1.0) => side(Posture::FaceDown),
            Surface::Back if faces(-1.0) => side(Posture::Upright),
            _ => Self::Bulk,
        }
    }
}

/// What a body's meshes were last set up for.
#[derive(Component, Clone, Copy, PartialEq)]
struct Spared {
    /// Which way up it rests, if it is level.
    lie: Option<Posture>,
    has_shadow: bool,
    has_rim: bool,
}

pub fn plugin(app: &mut App) {
    let spare = spare.after(super::looks::dress_bodies);
    app.add_systems(Update, spare.in_set(TableSystems::Draw));
}

fn spare(
    mut commands: Commands,
    rig: Res<Rig>,
    bodies: Query<(Entity, &Body, &Motion, Ref<Children>)>,
    spared_before: Query<&Spared>,
    mut parts: Query<(&Role, &mut Visibility)>,
) {
    let lowest_with_shadow = (rig.distance() / FAR).powi(3).min(TALL);
    for (entity, body, motion, children) in &bodies {
        let (posture, under) = (body.piece.posture, body.piece.under);
        let is_level = matches!(posture, Posture::Upright | Posture::FaceDown);
        let lie = (motion.is_resting() && is_level).then_some(posture);
        let height = lie.map_or(f32::MAX, |_| {
            body.shape.stacked(under).y / lowest_with_shadow
        });
        let (has_shadow, has_rim) = (height >= 1.0, height >= THINNEST_RIM);
        let spared = Spared {
            lie,
            has_shadow,
            has_rim,
        };
        if spared_before.get(entity) == Ok(&spared) && !children.is_changed() {
            continue;
        }
        commands.entity(entity).insert(spared);
        for child in children.iter() {
            let Ok((role, mut visibility)) = parts.get_mut(child) else {
                continue;
            };
            // Of a piece that lies flat, the rim casts all the shadow that shows.
            let (is_seen, casts) = match *role {
                Role::Side { underneath } => (lie != Some(underneath), lie.is_none()),
                Role::Rim => (has_rim, has_shadow),
                Role::Light => (true, false),
                Role::Bulk => (true, has_shadow),
            };
            visibility.set_if_neq(match is_seen {
                true => Visibility::Inherited,
                false => Visibility::Hidden,
            });
            match casts {
                true => commands.entity(child).remove::<NotShadowCaster>(),
                false => commands.entity(child).insert(NotShadowCaster),
            };
        }
    }
}
