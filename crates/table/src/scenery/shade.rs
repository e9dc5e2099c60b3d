//! A soft contact shadow under every piece. At low quality it is the only shadow.

use super::sketch::Sketch;
use crate::{Body, Motion, Table, TableSystems, space};
use baize_pieces::Pose;
use bevy::prelude::*;

#[derive(Component, Default)]
struct Canvas;

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, Sketch::spawn_canvas::<Canvas>)
        .add_systems(Update, draw.in_set(TableSystems::Draw));
}

fn draw(
    table: Res<Table>,
    bodies: Query<(&Body, Ref<Motion>, Ref<Transform>)>,
    canvas: Single<&Mesh3d, With<Canvas>>,
    mut meshes: ResMut<Assets<Mesh>>,
) -> Result {
    if !table.is_changed()
        && !bodies
            .iter()
            .any(|(_, motion, at)| motion.is_changed() || at.is_changed())
    {
        return Ok(());
    }
    let mut sketch = Sketch::default();
    for (body, motion, transform) in &bodies {
        let at = space::flat(transform.translation);
        let ground = match table.place(body.id()) {
            Some(place) if matches!(*motion, Motion::Resting | Motion::Sliding(_)) => place.base,
            _ => table.height_at(at, body.id()),
        };
        let clearance = (transform.translation.y
            - body.shape.height(body.piece.posture, body.piece.under) / 2.0
            - ground)
            .max(0.0);
        let east = transform.right();
        let pose = Pose {
            at,
            turn: east.z.atan2(east.x).to_degrees(),
        };
        let outline: Vec<Vec2> = body
            .shape
            .footprint(body.piece.posture)
            .into_iter()
            .map(|at| pose.outer(at).into())
            .collect();
        let dark = |alpha: f32| Color::BLACK.with_alpha(alpha / (1.0 + clearance));
        let spread = 0.32 + clearance * 0.2;
        let height = ground + 0.012;
        sketch.band(
            &outline,
            true,
            height,
            &[
                (-0.1, dark(0.6)),
                (spread * 0.3, dark(0.25)),
                (spread, dark(0.0)),
            ],
        );
        if clearance > 0.05 || !body.shape.is_flat() {
            let inner: Vec<Vec2> = crate::solid::Corner::along(&outline, true)
                .iter()
                .map(|corner| corner.offset(-0.1))
                .collect();
            sketch.fill(&inner, height, dark(0.6));
        }
    }
    meshes.insert(&canvas.0, sketch.mesh())?;
    Ok(())
}
