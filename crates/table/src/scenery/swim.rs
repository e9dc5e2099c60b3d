//! Figures that swim about their places. They stop a while after the table last changed, so that
//! a still table draws nothing.

use crate::{Beat, Body, Table, TableSystems, body::wobble, space};
use bevy::prelude::*;

const SECONDS: f32 = 8.0;
/// Centimetres to either side.
const REACH: f32 = 0.22;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, swim.in_set(TableSystems::Draw));
}

fn swim(
    (table, mut beat): (Res<Table>, ResMut<Beat>),
    bodies: Query<(&Body, &Children)>,
    mut parts: Query<&mut Transform, Without<Body>>,
    (mut left, mut clock): (Local<f32>, Local<f32>),
) {
    if table.is_changed() {
        *left = SECONDS;
    }
    if *left <= 0.0 || beat.is_motionless() {
        return;
    }
    *clock += beat.seconds() * left.min(1.0);
    *left -= beat.seconds();
    for (body, children) in bodies.iter().filter(|(body, _)| body.piece.swims) {
        beat.keep_awake();
        let (sin, cos) = (*clock * 1.4 + 3.0 * wobble(body.id())).sin_cos();
        let mut parts = parts.iter_many_mut(children);
        while let Some(mut part) = parts.fetch_next() {
            part.translation = Vec3::new(sin * REACH, (1.0 + sin * cos) * 0.06, cos * REACH / 2.0);
            part.rotation = space::turned(-16.0 * sin);
        }
    }
}
