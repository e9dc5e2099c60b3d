//! Rolls, throws and falls. Bodies are left to physics until all are still, and then reported.

use crate::{Beat, Body, Cue, Hand, Motion, Table, space};
use baize_pieces::{Id, Point, Point3, Spin};
use bevy::{
    platform::collections::{HashMap, HashSet},
    prelude::*,
};
use bevy_rapier3d::prelude::Velocity;

/// In centimetres and radians a second.
const STILL: (f32, f32) = (0.6, 0.5);
const STILL_SECONDS: f32 = 0.15;
/// Whatever still moves after this long is taken as it lies.
const LONGEST: f32 = 8.0;
const FASTEST: f32 = 320.0;
/// Below this a piece has fallen off the table.
const LOST: f32 = -25.0;
/// A piece that was only jogged by this much has not moved.
const JOG: (f32, f32) = (0.2, 0.06);
const MOST_AWAKE: usize = 150;

#[derive(Message, Clone, Debug)]
pub enum Push {
    Toss(Toss),
    /// A twirl in the air, as for a shuffle.
    Shake(Id),
    /// A roll whose result the layout already has.
    Roll(Id),
    /// Sends whatever is tumbling back to its place, unreported.
    Recall,
}

#[derive(Clone, Debug)]
pub struct Toss {
    pub piece: Id,
    /// Centimetres a second.
    pub velocity: Point3,
    /// Radians a second about each axis.
    pub whirl: Point3,
    /// A roll starts this way up, and is fenced in by the table's edge.
    pub roll: Option<Spin>,
}

/// Where everything that tumbled now lies. Each then goes to its place in the layout, changed or not.
#[derive(Message, Clone, Debug)]
pub struct Tumbled(pub Vec<Lie>);

#[derive(Clone, Debug)]
pub struct Lie {
    pub piece: Id,
    pub at: Point,
    /// The height of its lowest point.
    pub base: f32,
    pub spin: Spin,
}

/// Whether a tumbling piece knocks over those that the hand could lift.
#[derive(Resource, Default, PartialEq)]
pub struct Toppling(pub bool);

#[derive(Clone, Debug, Default)]
pub struct Tumble {
    pub(crate) age: f32,
    pub(crate) is_fenced: bool,
    was_tossed: bool,
    still_for: f32,
    falling: f32,
}

pub fn plugin(app: &mut App) {
    app.add_message::<Push>()
        .add_message::<Tumbled>()
        .init_resource::<Toppling>();
}

pub fn push(
    mut pushes: MessageReader<Push>,
    mut bodies: Query<(&Body, &mut Motion, &mut Transform, &mut Velocity)>,
) {
    let mut pushed: HashMap<&Id, &Push> = HashMap::new();
    let mut is_recalled = false;
    for push in pushes.read() {
        match push {
            Push::Toss(Toss { piece, .. }) | Push::Shake(piece) | Push::Roll(piece) => {
                pushed.insert(piece, push);
            }
            Push::Recall => is_recalled = true,
        }
    }
    if pushed.is_empty() && !is_recalled {
        return;
    }
    let world = |[x, y, z]: Point3| space::world([x, y], z);
    for (body, mut motion, mut transform, mut velocity) in &mut bodies {
        match pushed.get(body.id()) {
            Some(Push::Toss(toss)) => {
                if let Some(roll) = toss.roll {
                    // Clear of what it lay on, whichever way up it now is.
                    let clear = body.goal.translation.y + body.shape.size.length() / 2.0;
                    (transform.translation.y, transform.rotation) =
                        (transform.translation.y.max(clear), space::rotation(roll));
                }
                *velocity = Velocity {
                    linear: world(toss.velocity).clamp_length_max(FASTEST),
                    angular: world(toss.whirl),
                };
                *motion = Motion::Tumbling(Tumble {
                    is_fenced: toss.roll.is_some(),
                    was_tossed: true,
                    ..default()
                });
            }
            Some(Push::Roll(_)) => *motion = Motion::roll(*transform),
            Some(_) => {
                *motion = Motion::fly(
                    body.goal
                        .with_rotation(Quat::from_rotation_y(3.0) * body.goal.rotation),
                    body.goal,
                )
            }
            None if is_recalled && matches!(*motion, Motion::Tumbling(_)) => {
                *motion = Motion::fly(*transform, body.goal)
            }
            None => {}
        }
    }
}

/// Wakes whatever a tumbling piece may hit, and whatever those may hit in turn.
pub fn topple(
    toppling: Res<Toppling>,
    beat: Res<Beat>,
    (hand, table): (Res<Hand>, Res<Table>),
    mut bodies: Query<(&Body, &mut Motion, &Transform, &mut Velocity)>,
) {
    if !toppling.0 {
        return;
    }
    let ahead = 2.0 * crate::physics::frame_step(&beat);
    let reach = |body: &Body| body.shape.stacked(body.piece.under).length() / 2.0;
    let awake: Vec<(Vec3, f32)> = (bodies.iter())
        .filter(|(_, motion, ..)| matches!(**motion, Motion::Tumbling(_)))
        .map(|(body, _, at, velocity)| {
            (
                at.translation,
                reach(body) + velocity.linear.length() * ahead,
            )
        })
        .collect();
    if !(1..MOST_AWAKE).contains(&awake.len()) {
        return;
    }
    let free: HashSet<&Id> = hand.liftable.iter().collect();
    for (body, mut motion, at, mut velocity) in &mut bodies {
        let is_near = || {
            (awake.iter()).any(|(other, far)| other.distance(at.translation) < far + reach(body))
        };
        // Nothing can knock over what lies flat on the cloth.
        let can_fall = || {
            !body.is_thin()
                && (!body.shape.is_flat()
                    || table.place(body.id()).is_some_and(|place| place.base > 0.0))
        };
        if motion.is_resting() && is_near() && can_fall() && free.contains(body.id()) {
            (*motion, *velocity) = (Motion::Tumbling(default()), Velocity::zero());
        }
    }
}

pub fn watch(
    (beat, hand): (Res<Beat>, Res<Hand>),
    mut bodies: Query<(&Body, &mut Motion, &Transform, &Velocity)>,
    (mut cues, mut tumbled): (MessageWriter<Cue>, MessageWriter<Tumbled>),
) {
    let step = crate::physics::frame_step(&beat);
    let mut all_are_still = None;
    for (body, mut motion, transform, velocity) in &mut bodies {
        if !matches!(*motion, Motion::Tumbling(_)) {
            continue;
        }
        if transform.translation.y < LOST || !transform.translation.is_finite() {
            *motion = Motion::fly(
                body.goal
                    .with_translation(body.goal.translation + Vec3::Y * 12.0),
                body.goal,
            );
        }
        let Motion::Tumbling(tumble) = &mut *motion else {
            continue;
        };
        let is_still = velocity.linear.length() < STILL.0 && velocity.angular.length() < STILL.1;
        tumble.still_for = if is_still && tumble.age > 0.0 {
            tumble.still_for + step
        } else {
            0.0
        };
        tumble.age += step;
        if std::mem::replace(&mut tumble.falling, velocity.linear.y)
            < (velocity.linear.y - 8.0).min(-8.0)
        {
            cues.write(Cue::Land(body.shape.stuff));
        }
        *all_are_still.get_or_insert(true) &=
            tumble.still_for > STILL_SECONDS.max(step * 1.5) || tumble.age > LONGEST;
    }
    // A result that came while a piece was in hand would be undone with putting it back.
    if all_are_still != Some(true) || hand.held().is_some() {
        return;
    }
    let mut lies = Vec::new();
    for (body, mut motion, transform, _) in &mut bodies {
        let Motion::Tumbling(tumble) = &*motion else {
            continue;
        };
        let has_moved = transform.translation.distance(body.goal.translation) > JOG.0
            || transform.rotation.angle_between(body.goal.rotation) > JOG.1;
        if tumble.was_tossed || has_moved {
            lies.push(Lie {
                piece: body.id().clone(),
                at: space::flat(transform.translation),
                base: transform.translation.y
                    - body.shape.depth(transform.rotation, body.piece.under),
                spin: space::spin(transform.rotation),
            });
        }
        *motion = Motion::Stopped;
    }
    tumbled.write(Tumbled(lies));
}
