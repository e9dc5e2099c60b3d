//! How a body gets to its goal: carried or flown above it, dropped for real, then nudged square.

use crate::{
    Afloat, Beat, Body, Cue, Hand, Table,
    body::wobble,
    carry::{self, Carry},
    physics::GRAVITY,
    tumble::Tumble,
};
use bevy::prelude::*;
use bevy_rapier3d::prelude::Velocity;
use std::f32::consts::PI;

/// How far above its goal a flown piece is let go.
const DROP: f32 = 0.45;
/// More pieces than this are set down together, and not dropped.
const MOST_FALLING: usize = 12;
/// How long a piece may bounce, and how long it may fall if it never lands.
const BOUNCE_SECONDS: f32 = 0.12;
const LONGEST_FALL: f32 = 0.8;
/// A piece that lands this near its goal is nudged there, and one further off is picked up again.
const NUDGE: f32 = 1.2;
const ROLL_SECONDS: f32 = 0.95;

#[derive(Component, Clone, Debug)]
pub enum Motion {
    Resting,
    Held,
    Flying(Trip),
    Falling(Fall),
    Sliding(Trip),
    Tumbling(Tumble),
    /// It tumbles with no physics, and ends exactly as its place has it.
    Rolling(Trip),
    /// It has tumbled, and waits a frame to hear where it belongs.
    Stopped,
}

#[derive(Clone, Debug)]
pub struct Trip {
    from: Transform,
    age: f32,
    seconds: f32,
}

#[derive(Clone, Debug, Default)]
pub struct Fall {
    age: f32,
    landed_at: Option<f32>,
    /// It was let go right above its goal, so wherever it bounces it need not fly again.
    aimed: bool,
}

impl Trip {
    /// Moves on, and gives the eased share of the way that is done.
    fn advance(&mut self, step: f32) -> f32 {
        self.age += step;
        EaseFunction::SmoothStep.sample_clamped(self.age / self.seconds)
    }

    fn towards(&self, to: Transform, share: f32) -> Transform {
        Transform::from_translation(self.from.translation.lerp(to.translation, share))
            .with_rotation(self.from.rotation.slerp(to.rotation, share))
    }

    /// Three hops that die away, and three whole turns about the line across its travel.
    fn rolled(&self, body: &Body) -> Transform {
        let left = 1.0 - (self.age / self.seconds).min(1.0);
        let share = 1.0 - left * left;
        let mut now = self.towards(body.goal, share);
        let stray = Vec3::new(wobble((body.id(), 0)), 0.4, wobble((body.id(), 1)));
        let across = Vec3::Y.cross(body.goal.translation - self.from.translation);
        let axis = (across.clamp_length_max(2.0) + stray).normalize_or(Vec3::X);
        now.rotation = Quat::from_axis_angle(axis, 6.0 * PI * share) * now.rotation;
        let depth = |rotation| body.shape.depth(rotation, 0);
        let hop = 5.0 * left * left * (3.0 * PI * left).sin().abs();
        now.translation.y += depth(now.rotation) - depth(body.goal.rotation) + hop;
        now
    }
}

impl Motion {
    pub fn is_resting(&self) -> bool {
        matches!(self, Self::Resting)
    }

    pub(crate) fn fly(from: Transform, to: Transform) -> Self {
        let distance = from.translation.distance(to.translation);
        let turning = from.rotation.angle_between(to.rotation) / PI;
        Self::Flying(Trip {
            from,
            age: 0.0,
            seconds: (0.17 + distance * 0.011 + turning * 0.2).min(0.55),
        })
    }

    pub(crate) fn roll(from: Transform) -> Self {
        Self::Rolling(Trip {
            from,
            age: 0.0,
            seconds: ROLL_SECONDS,
        })
    }

    fn slide(from: Transform, seconds: f32) -> Self {
        Self::Sliding(Trip {
            from,
            age: 0.0,
            seconds,
        })
    }

    /// Heads for a new goal. Pieces that move `with_others`, as a board does with its load, slide.
    pub(crate) fn redirect(&mut self, from: Transform, to: Transform, with_others: bool) {
        match self {
            Self::Held | Self::Stopped | Self::Rolling(_) => {}
            Self::Falling(fall) => fall.aimed = false,
            Self::Resting | Self::Sliding(_) if with_others => *self = Self::slide(from, 0.45),
            _ => *self = Self::fly(from, to),
        }
    }
}

pub fn advance(
    mut commands: Commands,
    mut beat: ResMut<Beat>,
    (hand, afloat, table): (Res<Hand>, Res<Afloat>, Res<Table>),
    mut bodies: Query<(Entity, &Body, &mut Motion, &mut Transform, &mut Velocity)>,
    mut cues: MessageWriter<Cue>,
) {
    let carry = Carry::of(&hand, &table);
    let is_crowd = bodies
        .iter()
        .filter(|(_, _, motion, ..)| !motion.is_resting())
        .nth(MOST_FALLING)
        .is_some();
    for (entity, body, mut motion, mut transform, mut velocity) in &mut bodies {
        let wanted = (carry.as_ref().filter(|_| hand.holds(body.id())))
            .map(|carry| carry.wanted(body, &hand, &table))
            .or_else(|| Carry::afloat(body, &afloat, &table));
        if let Some(wanted) = wanted.filter(|_| !body.leaving) {
            if !matches!(*motion, Motion::Held) {
                *motion = Motion::Held;
                cues.write(Cue::Lift);
            }
            if transform.translation.distance(wanted.translation)
                + transform.rotation.angle_between(wanted.rotation)
                > 0.01
            {
                let leans = hand.carried().len() == 0 && body.shape.size.max_element() < 12.0;
                carry::follow(&mut transform, wanted, leans, &beat);
                beat.keep_awake();
            }
            continue;
        }
        if motion.is_resting() {
            continue;
        }
        beat.keep_awake();
        let mut let_go = |from: Transform, aimed: bool| {
            // A card floats down, and what hovers has nothing to fall on.
            if body.is_thin() || is_crowd || table.is_aloft(&body.piece) {
                cues.write(Cue::Land(body.shape.stuff));
                let far = from.translation.distance(body.goal.translation);
                return Motion::slide(from, (0.12 + far * 0.01).min(0.4));
            }
            let spin = Vec3::new(wobble((body.id(), 0)), 0.0, wobble((body.id(), 1)));
            *velocity = Velocity {
                linear: Vec3::ZERO,
                angular: spin * 1.6 / body.shape.size.max_element(),
            };
            Motion::Falling(Fall { aimed, ..default() })
        };
        let next = match &mut *motion {
            Motion::Resting | Motion::Tumbling(_) => None,
            moving if beat.is_motionless() => {
                if !matches!(moving, Motion::Sliding(_)) {
                    cues.write(Cue::Land(body.shape.stuff));
                }
                Some(Motion::Resting)
            }
            Motion::Held if hand.was_put_back() => Some(Motion::fly(*transform, body.goal)),
            Motion::Held => Some(let_go(*transform, false)),
            Motion::Stopped if transform.translation.distance(body.goal.translation) < NUDGE => {
                Some(Motion::slide(*transform, 0.12))
            }
            Motion::Stopped => Some(Motion::fly(*transform, body.goal)),
            Motion::Flying(trip) => {
                let share = trip.advance(beat.step());
                let above = body
                    .goal
                    .with_translation(body.goal.translation + Vec3::Y * DROP);
                // A piece that turns over must clear the table while it is on edge.
                let turns_over = trip.from.up().dot(*body.goal.up()) < 0.0;
                let arc = if turns_over {
                    body.shape.size.max_element() * 0.7
                } else {
                    (trip.from.translation.distance(above.translation) * 0.22).min(4.5)
                };
                *transform = trip.towards(above, share);
                transform.translation.y += arc * (share * PI).sin().max(0.0).sqrt();
                (share >= 1.0).then(|| {
                    if body.leaving {
                        Motion::Resting
                    } else {
                        let_go(*transform, true)
                    }
                })
            }
            Motion::Falling(fall) => {
                fall.age += beat.step();
                if fall.landed_at.is_none()
                    && velocity.linear.y > -0.4 * GRAVITY * (fall.age - beat.step()).min(0.1)
                {
                    fall.landed_at = Some(fall.age - beat.step());
                    cues.write(Cue::Land(body.shape.stuff));
                }
                let has_bounced = fall
                    .landed_at
                    .is_some_and(|landed| fall.age - landed > BOUNCE_SECONDS);
                (has_bounced || fall.age > LONGEST_FALL).then(|| {
                    if fall.aimed || transform.translation.distance(body.goal.translation) < NUDGE {
                        Motion::slide(*transform, 0.1)
                    } else {
                        Motion::fly(*transform, body.goal)
                    }
                })
            }
            Motion::Rolling(trip) => {
                let hops = |trip: &Trip| (3.0 * trip.age / trip.seconds) as u8;
                let (before, share) = (hops(trip), trip.advance(beat.step()));
                if hops(trip) > before {
                    cues.write(Cue::Land(body.shape.stuff));
                }
                *transform = trip.rolled(body);
                (share >= 1.0).then_some(Motion::Resting)
            }
            Motion::Sliding(trip) => {
                let share = trip.advance(beat.step());
                *transform = trip.towards(body.goal, share);
                (share >= 1.0).then_some(Motion::Resting)
            }
        };
        match next {
            Some(Motion::Resting) if body.leaving => commands.entity(entity).despawn(),
            Some(Motion::Resting) => (*motion, *transform) = (Motion::Resting, body.goal),
            Some(next) => *motion = next,
            None => {}
        }
    }
}
