//! The table itself, in a dark room. It draws out like a dining table when the layout outgrows it.

use super::TableAssets;
use crate::{
    Beat, Lens, Table, TableSystems,
    physics::RAIL,
    solid::{Triangles, Vertex},
    space,
};
use baize_pieces::Bounds;
use bevy::{
    camera::visibility::NoFrustumCulling,
    light::{NotShadowCaster, NotShadowReceiver},
    prelude::*,
};
use std::f32::consts::FRAC_PI_2;

const SMALLEST_CLOTH: Vec2 = Vec2::new(60.0, 30.0);
const BARE_CLOTH: Vec2 = Vec2::new(76.0, 44.0);
const MARGIN: f32 = 1.6;
const FLOOR: f32 = -70.0;
/// Centimetres before a texture repeats.
const GRAIN: Vec2 = Vec2::new(64.0, 26.0);
const NAP: f32 = 14.0;
/// The rail's section, as distance from the cloth and height: a lip, the top, a rounded edge, an apron.
const SECTION: [[f32; 2]; 12] = [
    [0.0, -0.1],
    [0.0, 0.3],
    [0.12, 0.48],
    [0.4, 0.55],
    [0.8, 0.55],
    [RAIL - 1.8, 0.55],
    [RAIL - 1.2, 0.5],
    [RAIL - 0.4, 0.1],
    [RAIL, -0.8],
    [RAIL - 0.1, -2.2],
    [RAIL - 1.2, -3.0],
    [RAIL - 1.4, -10.0],
];

#[derive(Component, Clone, Copy)]
enum Fitting {
    Cloth,
    Woodwork,
    Floor,
}

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (furnish.run_if(resource_added::<TableAssets>), fit)
            .chain()
            .in_set(TableSystems::Draw),
    );
}

fn furnish(
    mut commands: Commands,
    assets: Res<TableAssets>,
    meshes: Res<Assets<Mesh>>,
    mut materials: ResMut<Assets<StandardMaterial>>,
) {
    let textured = |image: &Handle<Image>| StandardMaterial {
        base_color_texture: Some(image.clone()),
        ..default()
    };
    let fittings = [
        (
            Fitting::Cloth,
            StandardMaterial {
                perceptual_roughness: 1.0,
                reflectance: 0.0,
                ..textured(&assets.cloth)
            },
        ),
        (
            Fitting::Woodwork,
            StandardMaterial {
                perceptual_roughness: 0.4,
                reflectance: 0.3,
                ..textured(&assets.wood)
            },
        ),
        (
            Fitting::Floor,
            StandardMaterial {
                unlit: true,
                ..textured(&assets.wood)
            },
        ),
    ];
    for (fitting, material) in fittings {
        let mut entity = commands.spawn((
            fitting,
            Mesh3d(meshes.reserve_handle()),
            MeshMaterial3d(materials.add(material)),
            NoFrustumCulling,
        ));
        match fitting {
            Fitting::Cloth => entity.insert(NotShadowCaster),
            Fitting::Floor => entity.insert((NotShadowCaster, NotShadowReceiver)),
            Fitting::Woodwork => &mut entity,
        };
    }
}

fn fit(
    (table, lens): (Res<Table>, Res<Lens>),
    mut beat: ResMut<Beat>,
    fittings: Query<(&Fitting, &Mesh3d)>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut built: Local<Option<Rect>>,
) -> Result {
    let Bounds { min, max } = table.layout().focus.grown(MARGIN);
    let focus = Rect::from_corners(min.into(), max.into());
    let smallest = if table.layout().pieces.is_empty() {
        BARE_CLOTH
    } else {
        SMALLEST_CLOTH
    };
    let size = focus.size().max(smallest);
    // An upright screen would otherwise show more floor than table.
    let (least, most) = if lens.window.x < lens.window.y {
        (0.6, 0.8)
    } else {
        (1.5, 1.9)
    };
    let wanted = if table.layout().has_edge {
        focus.inflate(0.3 - MARGIN)
    } else {
        Rect::from_center_size(
            focus.center(),
            size.max(Vec2::new(size.y * least, size.x / most)),
        )
    };
    if fittings.is_empty() || *built == Some(wanted) {
        return Ok(());
    }
    // It must never be seen smaller than what lies on it, so it opens faster than pieces slide.
    let cloth = match *built {
        Some(now) if now.min.distance(wanted.min) + now.max.distance(wanted.max) > 0.05 => {
            let share = beat.ease(10.0);
            Rect {
                min: now.min.lerp(wanted.min, share),
                max: now.max.lerp(wanted.max, share),
            }
        }
        _ => wanted,
    };
    *built = Some(cloth);
    beat.keep_awake();
    for (fitting, mesh) in &fittings {
        let lamp =
            |at: Vec3| (Vec2::from(space::flat(at)) - cloth.center()) / (cloth.half_size() + RAIL);
        let lit = match fitting {
            Fitting::Cloth => lit(&plane(cloth, 0.0, Vec2::splat(NAP)), |at| {
                1.05 - 0.55 * lamp(at).length_squared().min(1.3)
            }),
            Fitting::Woodwork => lit(&woodwork(cloth), |at| {
                (1.25 - 0.5 * lamp(at).length_squared()).max(0.3)
                    * (at.y * 0.06).exp().clamp(0.08, 1.0)
            }),
            Fitting::Floor => lit(&plane(cloth.inflate(420.0), FLOOR, GRAIN * 3.0), |at| {
                let out = (Vec2::from(space::flat(at)) - cloth.center()).length()
                    / (cloth.width() / 2.0 + 150.0);
                0.012 + 0.11 * (1.0 - out).max(0.0)
            }),
        };
        meshes.insert(&mesh.0, lit)?;
    }
    Ok(())
}

/// A mesh that is darker away from the lamp, which a light with parallel rays cannot do.
fn lit(triangles: &Triangles, brightness: impl Fn(Vec3) -> f32) -> Mesh {
    let colours: Vec<Vec4> = triangles
        .vertices
        .iter()
        .map(|vertex| Vec3::splat(brightness(vertex.at)).extend(1.0))
        .collect();
    triangles
        .mesh()
        .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, colours)
}

fn steps(count: u8) -> impl Iterator<Item = f32> + Clone {
    (0..=count).map(move |step| f32::from(step) / f32::from(count))
}

fn plane(area: Rect, height: f32, repeat: Vec2) -> Triangles {
    let vertex = |share: Vec2| {
        let at = area.min + area.size() * share;
        Vertex {
            at: space::world(at.into(), height),
            normal: Vec3::Y,
            uv: at / repeat,
        }
    };
    Triangles::sheet(steps(16).map(|north| {
        steps(16)
            .map(|east| vertex(Vec2::new(east, north)))
            .collect()
    }))
}

/// Four mitred rails with the grain along each, and four legs.
fn woodwork(cloth: Rect) -> Triangles {
    let mut wood = Triangles::default();
    for side in 0..4u8 {
        let half = if side % 2 == 0 {
            cloth.half_size()
        } else {
            cloth.half_size().yx()
        };
        let turn = Transform::from_translation(space::world(cloth.center().into(), 0.0))
            .with_rotation(Quat::from_rotation_y(FRAC_PI_2 * f32::from(side)));
        let rows = (0..SECTION.len()).rev().map(|row| {
            let [out, height] = SECTION[row];
            let slope = Vec2::from(SECTION[(row + 1).min(SECTION.len() - 1)])
                - Vec2::from(SECTION[row.saturating_sub(1)]);
            let normal = Vec3::new(0.0, slope.x, -slope.y).normalize();
            let vertex = |share: f32| {
                let along = (share * 2.0 - 1.0) * (half.x + out);
                let uv = Vec2::new(along, out - height.min(0.0)) / GRAIN + f32::from(side) * 0.29;
                Vertex {
                    at: Vec3::new(along, height, half.y + out),
                    normal,
                    uv,
                }
            };
            steps(12).map(vertex).collect()
        });
        wood.append(Triangles::sheet(rows).moved(turn));
        let leg = steps(4).map(|up| {
            let vertex = |round: f32| {
                let normal = Quat::from_rotation_y(round * std::f32::consts::TAU) * Vec3::X;
                let at =
                    Vec3::new(half.x, FLOOR.lerp(-3.0, up), half.y) + normal * (2.0 + 1.6 * up);
                Vertex {
                    at,
                    normal,
                    uv: Vec2::new(up, round),
                }
            };
            steps(12).map(vertex).collect()
        });
        wood.append(Triangles::sheet(leg).moved(turn));
    }
    wood
}
