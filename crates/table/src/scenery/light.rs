//! The camera's entity, the lamp, and what each quality spends on them.

use crate::{Beat, Lens, Rig, TableSystems, lens::FIELD_OF_VIEW};
use bevy::{
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    light::{CascadeShadowConfig, DirectionalLightShadowMap, cluster::ClusterConfig},
    prelude::*,
    render::camera::MipBias,
};

/// The light that comes from all round.
const FILL: f32 = 400.0;

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Quality {
    /// Contact shadows only, no shine, and no smoothing of edges.
    Low,
    Medium,
    #[default]
    High,
}

impl Quality {
    pub(super) fn pixels_a_centimetre(self) -> f32 {
        match self {
            Self::Low => 48.0,
            Self::Medium => 64.0,
            Self::High => 86.0,
        }
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Quality>()
        .insert_resource(ClearColor(Color::srgb(0.035, 0.026, 0.022)))
        .add_systems(Startup, switch_on)
        .add_systems(
            Update,
            (
                apply_quality.run_if(resource_changed::<Quality>),
                follow_lens.run_if(resource_changed::<Lens>),
            )
                .in_set(TableSystems::Draw),
        );
}

fn switch_on(mut commands: Commands) {
    commands.spawn((
        Camera3d::default(),
        Projection::from(PerspectiveProjection {
            fov: FIELD_OF_VIEW,
            near: 4.0,
            far: 5000.0,
            ..default()
        }),
        // The lamp is set so that printed colours come out as drawn, which a film curve would undo.
        (
            Tonemapping::None,
            DebandDither::Enabled,
            ClusterConfig::Single,
        ),
        // Small symbols stay crisp at the distance from which a whole map is seen.
        MipBias(-0.6),
    ));
    commands.spawn((
        DirectionalLight {
            color: Color::srgb(1.0, 0.93, 0.8),
            illuminance: 3250.0,
            shadow_depth_bias: 0.03,
            shadow_normal_bias: 1.0,
            ..default()
        },
        Transform::from_xyz(-0.72, 1.0, 0.62).looking_at(Vec3::ZERO, Vec3::Y),
    ));
}

fn apply_quality(
    quality: Res<Quality>,
    mut commands: Commands,
    camera: Single<Entity, With<Camera3d>>,
    mut images: ResMut<Assets<Image>>,
    mut lamp: Single<&mut DirectionalLight>,
    mut shadows: ResMut<DirectionalLightShadowMap>,
    mut beat: ResMut<Beat>,
) {
    if *quality == Quality::Low {
        commands
            .entity(*camera)
            .insert(Msaa::Off)
            .remove::<EnvironmentMapLight>();
        commands.insert_resource(GlobalAmbientLight {
            color: Color::srgb(0.96, 0.93, 0.9),
            brightness: FILL,
            ..default()
        });
    } else {
        let (ceiling, walls, floor) = (
            Color::srgb(0.95, 0.96, 1.0),
            Color::srgb(0.86, 0.76, 0.64),
            Color::srgb(0.36, 0.4, 0.3),
        );
        let room = EnvironmentMapLight::hemispherical_gradient(&mut images, ceiling, walls, floor);
        commands.entity(*camera).insert((
            Msaa::Sample4,
            EnvironmentMapLight {
                intensity: FILL,
                ..room
            },
        ));
        commands.insert_resource(GlobalAmbientLight::NONE);
    }
    lamp.shadow_maps_enabled = *quality != Quality::Low;
    shadows.size = match *quality {
        Quality::Low => 256,
        Quality::Medium => 1024,
        Quality::High => 2048,
    };
    beat.keep_awake();
}

fn follow_lens(
    lens: Res<Lens>,
    rig: Res<Rig>,
    mut camera: Single<&mut Transform, With<Camera3d>>,
    mut cascades: Single<&mut CascadeShadowConfig>,
) {
    **camera = lens.eye;
    // WebGL2 has one cascade, so it is fitted to the depths at which the table is seen.
    let depth = |pixel: Vec2| {
        (crate::space::world(lens.ground(pixel).into(), 0.0) - lens.eye.translation)
            .dot(*lens.eye.forward())
    };
    let furthest = depth(Vec2::ZERO).min(rig.distance() * 2.0) + 2.0;
    **cascades = CascadeShadowConfig {
        bounds: vec![furthest],
        overlap_proportion: 0.0,
        minimum_distance: (depth(lens.window) - 10.0).max(4.0),
    };
}
