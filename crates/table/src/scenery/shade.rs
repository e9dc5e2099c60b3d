//! A soft contact shadow under every piece. At low quality it is the only shadow.

use super::sketch::Sketch;
use crate::{Body, Hand, Motion, Table, TableSystems, shape::tilt, space};
use baize_pieces::Pose;
use bevy::prelude::*;

/// Beyond this many moving pieces, shadows are not looked for on whatever they pass over.
const MOST_FOLLOWED: usize = 8;

#[derive(Component, Default)]
struct Canvas<const RESTING: bool>;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Startup,
        (
            Sketch::spawn_canvas::<Canvas<true>>,
            Sketch::spawn_canvas::<Canvas<false>>,
        ),
    )
    .add_systems(
        Update,
        (draw::<true>, draw::<false>).in_set(TableSystems::Draw),
    );
}

/// Resting pieces have a mesh of their own, so that dragging one does not redraw them all.
fn draw<const RESTING: bool>(
    (table, hand): (Res<Table>, Res<Hand>),
    bodies: Query<(&Body, &Motion, Ref<Transform>)>,
    canvas: Single<&Mesh3d, With<Canvas<RESTING>>>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut drawn: Local<usize>,
) -> Result {
    let own = || {
        bodies
            .iter()
            .filter(|(_, motion, _)| motion.is_resting() == RESTING)
    };
    let (count, has_moved) = own().fold((0, false), |(count, has_moved), (.., at)| {
        (count + 1, has_moved || at.is_changed())
    });
    if std::mem::replace(&mut *drawn, count) == count && !has_moved && !table.is_changed() {
        return Ok(());
    }
    let mut sketch = Sketch::default();
    for (body, motion, transform) in own().filter(|(.., at)| at.translation.y > 0.0) {
        let at = space::flat(transform.translation);
        let ground = match table.place(body.id()) {
            Some(place) if RESTING || matches!(motion, Motion::Sliding(_)) => place.base,
            _ if count > MOST_FOLLOWED => 0.0,
            _ => table.height_at(at, |other| other != body.id() && !hand.holds(other)),
        };
        let clearance = (transform.translation.y
            - body.shape.depth(transform.rotation, body.piece.under)
            - ground)
            .max(0.0);
        let east = transform.rotation * tilt(body.piece.posture).inverse() * Vec3::X;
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
        let spread = if body.is_thin() { 0.14 } else { 0.32 } + clearance * 0.2;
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
