//! Gives every piece of the layout a body, and sends bodies to where their pieces now are.

use crate::{
    Afloat, Beat, Hand, Motion, Table, physics,
    shape::{Shape, tilt},
    space,
    table::shape_key,
};
use baize_pieces::{Id, Piece};
use bevy::{
    platform::{collections::HashMap, hash::FixedHasher},
    prelude::*,
};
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

    /// Too thin for physics to rest well.
    pub(crate) fn is_thin(&self) -> bool {
        self.shape.stacked(self.piece.under).y < 0.1
    }
}

/// A body as it was before the layout changed.
struct Known {
    entity: Entity,
    piece: Piece,
    goal: Vec3,
}

fn alike(a: &Piece, b: &Piece) -> bool {
    shape_key(a) == shape_key(b)
        && a.tint == b.tint
        && a.face == b.face
        && a.owner == b.owner
        && a.under == b.under
}

/// A number from -1 to 1 that is always the same for the same seed.
pub(crate) fn wobble(seed: impl std::hash::Hash) -> f32 {
    (FixedHasher.hash_one(seed) % 2001) as f32 / 1000.0 - 1.0
}

fn goal(table: &Table, piece: &Piece) -> Option<Transform> {
    let (mut place, shape) = (table.place(&piece.id)?, table.shape(piece)?);
    // Pieces put down by hand sit a hair off square; a tile must still clear its neighbours.
    let slack = if piece.base.is_some() {
        0.0
    } else if shape.is_flat() {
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
    known: Vec<Known>,
    dropped: Option<(Entity, Vec3)>,
) -> (Vec<Option<Known>>, Vec<Known>) {
    let mut by_id: HashMap<Id, Known> = known
        .into_iter()
        .map(|known| (known.piece.id.clone(), known))
        .collect();
    let own = |(piece, _): &(&Piece, Transform)| {
        let known = by_id.get(&piece.id)?;
        let is_own = known.piece.model == piece.model
            && (piece.base.is_some() || known.piece.owner == piece.owner);
        is_own.then(|| by_id.remove(&piece.id))?
    };
    let mut chosen: Vec<Option<Known>> = pieces.iter().map(own).collect();
    let mut spare: Vec<Known> = by_id.into_values().collect();
    spare.sort_by_key(|known| known.entity);
    // Beyond this nobody could follow which went where.
    let is_few = spare.len() <= 300;
    for ((piece, goal), body) in pieces
        .iter()
        .zip(&mut chosen)
        .filter(|(_, body)| is_few && body.is_none())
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

/// On top of the stack that a piece is drawn from.
fn on_stack(table: &Table, piece: &Piece, shape: &Shape) -> Option<Transform> {
    let from = table.piece(piece.from.as_ref()?)?;
    let stack = table.place(&from.id)?;
    let at = space::world(stack.pose.at, stack.top + shape.size.y / 2.0);
    Some(
        Transform::from_translation(at)
            .with_rotation(space::turned(stack.pose.turn) * tilt(from.posture)),
    )
}

pub fn reconcile(
    mut commands: Commands,
    (table, afloat): (Res<Table>, Res<Afloat>),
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
    let is_first_layout = std::mem::replace(&mut *opened, table.opened()) != table.opened()
        || (known.is_empty() && !table.layout().has_edge);
    let is_few = table.layout().pieces.len() < known.len() + 300;
    let pieces: Vec<_> = table
        .layout()
        .pieces
        .iter()
        .filter_map(|piece| Some((piece, goal(&table, piece)?)))
        .collect();
    let is_let_go = |id: &Id| !hand.is_free && !hand.holds(id) && afloat.find(id).is_none();
    let was_afloat = (bodies.iter())
        .find(|(_, body, motion, _)| matches!(motion, Motion::Held) && is_let_go(body.id()))
        .map(|(_, body, ..)| body.id().clone());
    let dropped = hand.take_dropped().or(was_afloat).and_then(|id| {
        let (entity, _, motion, transform) =
            bodies.iter().find(|(_, body, ..)| *body.id() == id)?;
        (!motion.is_resting()).then_some((entity, transform.translation))
    });
    let (chosen, spare) = assign(&pieces, known, dropped);
    let shifts: Vec<Option<Vec3>> = (pieces.iter().zip(&chosen))
        .map(|((_, goal), known)| Some(goal.translation - known.as_ref()?.goal))
        .collect();
    let way = |shift: &Vec3| (shift.xz() * 50.0).round().as_ivec2();
    let mut going: HashMap<IVec2, u32> = HashMap::new();
    shifts
        .iter()
        .flatten()
        .for_each(|shift| *going.entry(way(shift)).or_default() += 1);

    for (((piece, goal), known), shift) in pieces.into_iter().zip(chosen).zip(&shifts) {
        let Some(shape) = table.shape(piece) else {
            continue;
        };
        let Some(Ok((entity, mut body, mut motion, transform))) =
            known.map(|known| bodies.get_mut(known.entity))
        else {
            let source = piece
                .from
                .as_ref()
                .and_then(|from| spare.iter().find(|gone| gone.piece.id == *from));
            let start = on_stack(&table, piece, shape)
                .or(source.map(|gone| goal.with_translation(gone.goal)))
                .or(piece
                    .base
                    .filter(|_| is_few)
                    .map(|_| goal.with_translation(goal.translation + Vec3::Y * 2.0)));
            let (start, motion) = match start {
                Some(start) if !is_first_layout => (start, Motion::fly(start, goal)),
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
        if !Arc::ptr_eq(&body.shape, shape) {
            body.shape = shape.clone();
            commands
                .entity(entity)
                .insert(physics::collider(shape, piece.under));
        }
        if body.piece.under != piece.under {
            // A stack grows and shrinks where it stands.
            let growth = (piece.under as f32 - body.piece.under as f32) * shape.size.y / 2.0;
            commands
                .entity(entity)
                .insert(physics::collider(shape, piece.under))
                .insert(Transform {
                    translation: transform.translation + Vec3::Y * growth,
                    ..*transform
                });
            body.goal.translation.y += growth;
            if body.goal.translation.distance(goal.translation) < 1e-3 {
                body.goal.translation = goal.translation;
            }
        }
        if body.goal != goal {
            let with_others = shift.is_some_and(|shift| {
                going[&way(&shift)] > 1 && body.piece.id == piece.id && body.piece.on == piece.on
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
