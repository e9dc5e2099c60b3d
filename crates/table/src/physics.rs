//! Rapier's set-up. Only a falling or tumbling piece is simulated: the rest are fixed, or carried.

use crate::{Beat, Body, Motion, Table, shape::Shape, space};
use baize_pieces::Bounds;
use bevy::prelude::*;
use bevy_rapier3d::{
    plugin::RapierContextInitialization,
    prelude::*,
    rapier::dynamics::{CCDSolver, IntegrationParameters, SpringCoefficients},
};

/// In centimetres a second squared. At the true 981 a drop is over before the eye sees it.
pub const GRAVITY: f32 = 260.0;
const STEPS_A_SECOND: f32 = 180.0;
/// Keeps a falling tile from catching on its neighbours.
const CLEARANCE: f32 = 0.12;
/// The wood round the cloth.
pub const RAIL: f32 = 7.0;
const FENCE: Group = Group::GROUP_2;
const SETTLING: Damping = Damping {
    linear_damping: 0.0,
    angular_damping: 4.0,
};

pub fn plugin(app: &mut App) {
    let rapier = RapierContextInitialization::InitializeDefaultRapierContext {
        integration_parameters: IntegrationParameters {
            length_unit: 2.0,
            // With Rapier's own springs, a tower of tiles sinks into itself.
            contact_softness: SpringCoefficients::new(240.0, 10.0),
            static_contact_softness: SpringCoefficients::new(240.0, 10.0),
            num_solver_iterations: 8,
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
    .add_systems(Update, lay_ground.in_set(crate::TableSystems::Move))
    .add_systems(
        PostUpdate,
        (match_motion, match_pose, match_beat, forget_obstacles).before(PhysicsSet::SyncBackend),
    );
}

pub fn collider(shape: &Shape, under: u32) -> Collider {
    let half = shape.stacked(under) / 2.0;
    let clearance = if shape.is_flat() {
        CLEARANCE.min(half.xz().min_element() / 2.0)
    } else {
        0.0
    };
    let hull = shape.hull.clone().filter(|_| under == 0);
    hull.unwrap_or_else(|| Collider::cuboid(half.x - clearance, half.y, half.z - clearance))
}

/// The seconds that physics covers in this frame.
pub fn frame_step(beat: &Beat) -> f32 {
    beat.step().min(0.25)
}

pub fn parts(body: &Body) -> impl Bundle + use<> {
    (
        RigidBody::Fixed,
        collider(&body.shape, body.piece.under),
        CollisionGroups::default(),
        Velocity::zero(),
        Restitution::coefficient(if body.shape.is_flat() { 0.15 } else { 0.35 }),
        Friction::coefficient(0.8),
        SETTLING,
    )
}

#[derive(Component)]
struct Ground;

/// A table with an edge has a floor to fall to, and a fence that only rolled dice meet.
fn lay_ground(
    mut commands: Commands,
    table: Res<Table>,
    old: Query<Entity, With<Ground>>,
    mut laid: Local<Option<Option<Bounds>>>,
) {
    const THICK: f32 = 20.0;
    let edge = Some(table.layout().focus).filter(|_| table.layout().has_edge);
    if laid.replace(edge) == Some(edge) {
        return;
    }
    old.iter()
        .for_each(|entity| commands.entity(entity).despawn());
    let (middle, half) = edge.map_or((Vec2::ZERO, Vec2::splat(1000.0)), |edge| {
        (edge.centre().into(), Vec2::from(edge.size()) / 2.0)
    });
    let at = |offset: Vec2, height: f32| {
        Transform::from_translation(space::world((middle + offset).into(), height))
    };
    commands.spawn((
        Ground,
        Collider::cuboid(half.x + RAIL, THICK, half.y + RAIL),
        at(Vec2::ZERO, -THICK),
    ));
    for side in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
        let reach = side.abs() * THICK + side.perp().abs() * (half + 2.0 * THICK);
        commands.spawn((
            Ground,
            Collider::cuboid(reach.x, 200.0, reach.y),
            CollisionGroups::new(FENCE, Group::ALL),
            at(side * (half + THICK), 0.0),
        ));
    }
}

fn match_motion(
    mut bodies: Query<
        (&Motion, &mut RigidBody, &mut CollisionGroups, &mut Damping),
        Changed<Motion>,
    >,
) {
    for (motion, mut body, mut groups, mut damping) in &mut bodies {
        let (kind, touches) = match motion {
            Motion::Resting => (RigidBody::Fixed, Group::ALL),
            Motion::Tumbling(tumble) if tumble.is_fenced => (RigidBody::Dynamic, Group::ALL),
            Motion::Falling(_) | Motion::Tumbling(_) => (RigidBody::Dynamic, Group::ALL - FENCE),
            // A carried piece would plough through a falling one.
            _ => (RigidBody::KinematicPositionBased, Group::NONE),
        };
        body.set_if_neq(kind);
        groups.set_if_neq(CollisionGroups::new(Group::ALL - FENCE, touches));
        damping.set_if_neq(match motion {
            // Cloth soon stops what would roll for ever on a plane.
            Motion::Tumbling(tumble) if tumble.age < 1.5 => Damping {
                linear_damping: 0.3,
                angular_damping: 0.7,
            },
            _ => SETTLING,
        });
    }
}

/// Rapier reads the global transform before Bevy has updated that of anything with children, and
/// would write the old pose back.
fn match_pose(mut bodies: Query<(Ref<Transform>, &mut GlobalTransform), With<Body>>) {
    for (pose, mut global) in bodies.iter_mut().filter(|(pose, _)| pose.is_changed()) {
        global.set_if_neq((*pose).into());
    }
}

/// Rapier lists the fixed colliders for fast bodies, and renews the list only if one is fast in the
/// very step in which they change. It then panics on meeting one that has gone.
fn forget_obstacles(mut simulation: Single<&mut RapierContextSimulation>) {
    simulation.ccd_solver = CCDSolver::new();
}

/// Steps by the frame's own length, so that a fall is smooth at any frame rate.
fn match_beat(beat: Res<Beat>, motions: Query<&Motion>, mut timestep: ResMut<TimestepMode>) {
    let is_falling = motions
        .iter()
        .any(|motion| matches!(motion, Motion::Falling(_) | Motion::Tumbling(_)));
    let dt = if is_falling {
        frame_step(&beat)
    } else {
        1.0 / STEPS_A_SECOND
    };
    *timestep = TimestepMode::Fixed {
        dt,
        substeps: (dt * STEPS_A_SECOND).ceil().max(1.0) as usize,
    };
}
