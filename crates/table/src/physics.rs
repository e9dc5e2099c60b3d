//! Rapier's set-up. Only a falling piece is simulated: the rest are fixed, or carried.

use crate::{Beat, Body, Motion, shape::Shape};
use bevy::prelude::*;
use bevy_rapier3d::{
    plugin::RapierContextInitialization, prelude::*, rapier::dynamics::IntegrationParameters,
};

/// In centimetres a second squared. At the true 981 a drop is over before the eye sees it.
pub const GRAVITY: f32 = 260.0;
const STEPS_A_SECOND: f32 = 180.0;
/// Keeps a falling tile from catching on its neighbours.
const CLEARANCE: f32 = 0.12;

pub fn plugin(app: &mut App) {
    let rapier = RapierContextInitialization::InitializeDefaultRapierContext {
        integration_parameters: IntegrationParameters {
            length_unit: 2.0,
            ..default()
        },
        rapier_configuration: RapierConfiguration {
            gravity: Vec3::NEG_Y * GRAVITY,
            ..RapierConfiguration::new(2.0)
        },
    };
    app.add_plugins(
        RapierPhysicsPlugin::<NoUserData>::default().with_custom_initialization(rapier),
    )
    .add_systems(Startup, lay_ground)
    .add_systems(
        PostUpdate,
        (match_motion, match_pose, match_beat).before(PhysicsSet::SyncBackend),
    );
}

pub fn collider(shape: &Shape, under: u32) -> Collider {
    let half = shape.stacked(under) / 2.0;
    let clearance = if shape.is_flat() { CLEARANCE } else { 0.0 };
    Collider::cuboid(half.x - clearance, half.y, half.z - clearance)
}

pub fn parts(body: &Body) -> impl Bundle + use<> {
    (
        RigidBody::Fixed,
        collider(&body.shape, body.piece.under),
        CollisionGroups::default(),
        Velocity::zero(),
        Restitution::coefficient(if body.shape.is_flat() { 0.15 } else { 0.35 }),
        Friction::coefficient(0.8),
        Damping {
            linear_damping: 0.0,
            angular_damping: 4.0,
        },
    )
}

fn lay_ground(mut commands: Commands) {
    commands.spawn((
        Collider::cuboid(1000.0, 20.0, 1000.0),
        Transform::from_xyz(0.0, -20.0, 0.0),
    ));
}

fn match_motion(
    mut bodies: Query<(&Motion, &mut RigidBody, &mut CollisionGroups), Changed<Motion>>,
) {
    for (motion, mut body, mut groups) in &mut bodies {
        let (kind, touches) = match motion {
            Motion::Resting => (RigidBody::Fixed, Group::ALL),
            Motion::Falling(_) => (RigidBody::Dynamic, Group::ALL),
            // A carried piece would plough through a falling one.
            _ => (RigidBody::KinematicPositionBased, Group::NONE),
        };
        body.set_if_neq(kind);
        groups.set_if_neq(CollisionGroups::new(Group::ALL, touches));
    }
}

/// Rapier reads the global transform before Bevy has updated that of anything with children, and
/// would write the old pose back.
fn match_pose(mut bodies: Query<(Ref<Transform>, &mut GlobalTransform), With<Body>>) {
    for (pose, mut global) in bodies.iter_mut().filter(|(pose, _)| pose.is_changed()) {
        global.set_if_neq((*pose).into());
    }
}

/// Steps by the frame's own length, so that a fall is smooth at any frame rate.
fn match_beat(beat: Res<Beat>, motions: Query<&Motion>, mut timestep: ResMut<TimestepMode>) {
    let is_falling = motions
        .iter()
        .any(|motion| matches!(motion, Motion::Falling(_)));
    let dt = if is_falling {
        beat.step().min(0.5)
    } else {
        1.0 / STEPS_A_SECOND
    };
    *timestep = TimestepMode::Fixed {
        dt,
        substeps: (dt * STEPS_A_SECOND).ceil().max(1.0) as usize,
    };
}
