//! Where the hand wants the pieces that it holds.

use crate::{Afloat, Beat, Body, Hand, Place, Table};
use baize_pieces::{Piece, Pose, Posture};
use bevy::prelude::*;

/// How far a held piece clears what is under it.
const LIFT: f32 = 1.3;

/// How the held piece has moved from its place. Whatever is carried with it moves alike.
pub struct Carry {
    from: Pose,
    to: Pose,
    posture: Posture,
    rise: f32,
}

impl Carry {
    /// Above its landing place, and clear of anything near.
    pub fn of(hand: &Hand, table: &Table) -> Option<Self> {
        let held = table.piece(hand.held()?)?;
        let to = hand.held_pose(held, table.place(&held.id)?.pose);
        Self::over(held, to, hand, table)
    }

    /// Where a body hangs, if it is [`Afloat`].
    pub fn afloat(body: &Body, afloat: &Afloat, table: &Table) -> Option<Transform> {
        let (to, nobody) = (afloat.find(body.id())?, Hand::default());
        let carry = Self::over(&body.piece, to, &nobody, table)?;
        Some(carry.posed(body, carry.posture, table))
    }

    fn over(
        held: &Piece,
        (to, posture): (Pose, Posture),
        hand: &Hand,
        table: &Table,
    ) -> Option<Self> {
        let (home, shape) = (table.place(&held.id)?, table.shape(held)?);
        let reach = shape.size.xz().max_element() * 0.5 + 1.6;
        let near = table.lying().filter(|(piece, place, shape)| {
            let gap = Vec2::from(place.pose.at).distance(to.at.into());
            let is_over = || {
                Vec2::from(place.pose.inner(to.at))
                    .abs()
                    .cmple(shape.size.xz() / 2.0 + reach - 1.6)
                    .all()
            };
            (gap < reach
                || (gap < reach + shape.size.xz().length() && shape.is_flat() && is_over()))
                && piece.id != held.id
                && !hand.holds(&piece.id)
        });
        let clear = near
            .filter(|(.., shape)| !hand.fits || shape.size.y < LIFT / 3.0)
            .map(|(_, place, _)| place.top + LIFT / 3.0)
            .fold(if hand.fits { 0.0 } else { LIFT }, f32::max);
        let lowest = hand
            .carried()
            .filter_map(|piece| table.place(piece))
            .fold(home.base, |lowest, place| lowest.min(place.base));
        Some(Self {
            from: home.pose,
            to,
            posture,
            rise: clear - lowest,
        })
    }

    pub fn wanted(&self, body: &Body, hand: &Hand, table: &Table) -> Transform {
        let posture = if hand.held() == Some(body.id()) {
            self.posture
        } else {
            body.piece.posture
        };
        self.posed(body, posture, table)
    }

    fn posed(&self, body: &Body, posture: Posture, table: &Table) -> Transform {
        let home = table.place(body.id()).unwrap_or_default();
        let place = Place {
            pose: self.to.carry(self.from.measure(home.pose)),
            base: home.base + self.rise,
            ..home
        };
        place.transform(&body.shape, posture, body.piece.under)
    }
}

pub fn follow(transform: &mut Transform, wanted: Transform, leans: bool, beat: &Beat) {
    let gap = wanted.translation - transform.translation;
    // It rises before it travels, and leans a little into its travel.
    let rising = if gap.y > LIFT / 2.0 { 0.35 } else { 1.0 };
    let (across, up) = (beat.ease(24.0 * rising), beat.ease(30.0));
    transform.translation += gap * Vec3::new(across, up, across);
    let lean = if leans { 0.05 * (1.0 - across) } else { 0.0 };
    let lean = Quat::from_scaled_axis(Vec3::Y.cross(gap).clamp_length_max(5.0) * lean);
    transform.rotation = transform
        .rotation
        .slerp(lean * wanted.rotation, beat.ease(20.0));
}
