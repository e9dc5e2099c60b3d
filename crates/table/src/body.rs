//! Gives every piece of the layout a body, and sends bodies to where their pieces now are.

use crate::{
    Beat, Hand, Motion, Table, physics,
    shape::{Shape, tilt},
    space,
};
use baize_pieces::{Id, Piece, Posture};
use bevy::{platform::hash::FixedHasher, prelude::*};
use std::{hash::BuildHasher, sync::Arc};

#[derive(Component)]
pub struct Body {
    pub(crate) piece: Piece,
    pub(crate) shape: Arc<Shape>,
    pub(crate) goal: Transform,
    /// It is going back to its stack, and ends there.
    pub(crate) leaving: bool,
}

impl Body {
    pub fn id(&self) -> &Id {
        &self.piece.id
    }
}

/// A body as it was before the layout changed.
struct Known {
    entity: Entity,
    piece: Piece,
    goal: Vec3,
}

fn alike(a: &Piece, b: &Piece) -> bool {
    a.model == b.model && a.face == b.face && a.owner == b.owner && a.under == b.under
}

/// A number from -1 to 1 that is always the same for the same seed.
pub(crate) fn wobble(seed: impl std::hash::Hash) -> f32 {
    (FixedHasher.hash_one(seed) % 2001) as f32 / 1000.0 - 1.0
}

fn goal(table: &Table, piece: &Piece) -> Option<Transform> {
    let (mut place, shape) = (table.place(&piece.id)?, table.shape(piece)?);
    // Pieces put down by hand sit a hair off square; a tile must still clear its neighbours.
    let slack = if shape.is_flat() {
        (0.035 / shape.size.max_element()).to_degrees()
    } else {
        10.0
    };
    place.pose.turn += slack * wobble(&piece.id);
    Some(place.transform(shape, piece.posture, piece.under))
}

/// Picks a body for each piece: its own, else the nearest like one whose id has left the layout.
/// Returns the bodies that are left over too.
fn assign(
    pieces: &[(&Piece, Transform)],
    mut spare: Vec<Known>,
    dropped: Option<(Entity, Vec3)>,
) -> (Vec<Option<Known>>, Vec<Known>) {
    let mut chosen: Vec<Option<Known>> = Vec::new();
    for (piece, _) in pieces {
        let own = |known: &Known| {
            known.piece.id == piece.id
                && known.piece.model == piece.model
                && known.piece.owner == piece.owner
        };
        chosen.push(
            spare
                .iter()
                .position(own)
                .map(|index| spare.swap_remove(index)),
        );
    }
    for ((piece, goal), body) in pieces
        .iter()
        .zip(&mut chosen)
        .filter(|(_, body)| body.is_none())
    {
        let like = (0..spare.len()).filter(|&index| alike(&spare[index].piece, piece));
        let distance = |index: &usize| spare[*index].goal.distance(goal.translation);
        *body = like
            .min_by(|a, b| distance(a).total_cmp(&distance(b)))
            .map(|index| spare.swap_remove(index));
    }
    // The rules do not care which of some like pieces was played, but the player who dropped one does.
    if let Some((entity, at)) = dropped
        && let Some(stayed) = chosen
            .iter()
            .position(|known| known.as_ref().is_some_and(|known| known.entity == entity))
    {
        let moves = |index: usize| {
            chosen[index]
                .as_ref()
                .is_some_and(|known| known.goal.distance(pieces[index].1.translation) > 0.01)
        };
        let distance = |index: &usize| pieces[*index].1.translation.distance(at);
        let like = (0..pieces.len())
            .filter(|&index| alike(pieces[index].0, pieces[stayed].0) && moves(index));
        if let Some(played) = like.min_by(|a, b| distance(a).total_cmp(&distance(b))) {
            chosen.swap(stayed, played);
        }
    }
    (chosen, spare)
}

/// Face down on top of the stack that a piece is drawn from.
fn on_stack(table: &Table, piece: &Piece, shape: &Shape) -> Option<Transform> {
    let stack = table.place(piece.from.as_ref()?)?;
    let at = space::world(stack.pose.at, stack.top + shape.size.y / 2.0);
    Some(
        Transform::from_translation(at)
            .with_rotation(space::turned(stack.pose.turn) * tilt(Posture::FaceDown)),
    )
}

pub fn reconcile(
    mut commands: Commands,
    table: Res<Table>,
    mut hand: ResMut<Hand>,
    mut beat: ResMut<Beat>,
    mut bodies: Query<(Entity, &mut Body, &mut Motion, &Transform)>,
    mut opened: Local<u32>,
) {
    if !table.is_changed() {
        return;
    }
    beat.keep_awake();
    let mut known = Vec::new();
    for (entity, body, ..) in &bodies {
        if *opened != table.opened() {
            commands.entity(entity).despawn();
        } else if !body.leaving {
            known.push(Known {
                entity,
                piece: body.piece.clone(),
                goal: body.goal.translation,
            });
        }
    }
    *opened = table.opened();
    let is_first_layout = known.is_empty();
    let pieces: Vec<_> = table
        .layout()
        .pieces
        .iter()
        .filter_map(|piece| Some((piece, goal(&table, piece)?)))
        .collect();
    let dropped = hand.take_dropped().and_then(|id| {
        let (entity, _, motion, transform) =
            bodies.iter().find(|(_, body, ..)| *body.id() == id)?;
        (!motion.is_resting()).then_some((entity, transform.translation))
    });
    let (chosen, spare) = assign(&pieces, known, dropped);
    let shifts: Vec<Option<Vec3>> = (pieces.iter().zip(&chosen))
        .map(|((_, goal), known)| Some(goal.translation - known.as_ref()?.goal))
        .collect();

    for (((piece, goal), known), shift) in pieces.into_iter().zip(chosen).zip(&shifts) {
        let Some(shape) = table.shape(piece) else {
            continue;
        };
        let Some(Ok((entity, mut body, mut motion, transform))) =
            known.map(|known| bodies.get_mut(known.entity))
        else {
            let (start, motion) = match on_stack(&table, piece, shape) {
                Some(stack) if !is_first_layout => (stack, Motion::fly(stack, goal)),
                _ => (goal, Motion::Resting),
            };
            let body = Body {
                piece: piece.clone(),
                shape: shape.clone(),
                goal,
                leaving: false,
            };
            commands.spawn((
                physics::parts(&body),
                body,
                motion,
                start,
                Visibility::default(),
            ));
            continue;
        };
        if body.piece.under != piece.under {
            // A stack grows and shrinks where it stands.
            commands
                .entity(entity)
                .insert(physics::collider(shape, piece.under))
                .insert(Transform {
                    translation: transform.translation.with_y(goal.translation.y),
                    ..*transform
                });
            body.goal.translation.y = goal.translation.y;
        }
        if body.goal != goal {
            let with_others = shift.is_some_and(|shift| {
                let same = shifts
                    .iter()
                    .flatten()
                    .filter(|other| other.xz().distance(shift.xz()) < 0.01);
                same.count() > 1 && body.piece.id == piece.id && body.piece.on == piece.on
            });
            motion.redirect(
                *transform,
                goal,
                with_others && body.piece.posture == piece.posture,
            );
            body.goal = goal;
        }
        if body.piece != *piece {
            body.piece = piece.clone();
        }
    }

    for Known { entity, piece, .. } in spare {
        let Ok((_, mut body, mut motion, transform)) = bodies.get_mut(entity) else {
            continue;
        };
        match on_stack(&table, &piece, &body.shape) {
            Some(stack) => {
                *motion = Motion::fly(*transform, stack);
                (body.goal, body.leaving) = (stack, true);
            }
            None => commands.entity(entity).despawn(),
        }
    }
}
