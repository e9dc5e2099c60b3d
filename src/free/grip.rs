//! Piles in the hand. From lifting to letting go is one step of undo.

use super::Free;
use baize_pieces::{Point, Pose, Seat, Stuff};
use baize_sandbox::{Landing, Op, PileId, shared::Ask};
use baize_table::{Cue, Hand, Push, Toss};
use bevy::prelude::*;

/// Centimetres a second above which letting go is a throw.
const THROWN: f32 = 45.0;
/// A hand that has been still for this many seconds throws nothing.
const PAUSE: f64 = 0.09;
/// Where no physics decides it, a die goes as far as this many seconds at its speed.
const CARRIES_FOR: f32 = 0.35;

pub struct Grip {
    pub piles: Vec<PileId>,
    pub pose: Pose,
    /// From the pointer to the first pile's middle.
    offset: Vec2,
    velocity: Vec2,
    pub(super) moved_at: f64,
    /// The table has been told what is held.
    is_known: bool,
}

impl Free {
    pub fn held(&self) -> Option<&[PileId]> {
        self.grip.as_ref().map(|grip| &grip.piles[..])
    }

    pub(super) fn landing(&self) -> Option<Landing> {
        self.grip
            .as_ref()
            .map(|grip| self.view.landing(&grip.piles, grip.pose))
    }

    /// Lifts the selection if the pile is in it, else the pile or only what is on top of it.
    pub fn lift(&mut self, id: PileId, is_whole: bool, by: Option<Point>) {
        let Some(seen) = self.view.pile(id).cloned() else {
            return;
        };
        let is_selected = self.selection.contains(&id);
        let parts =
            (seen.count > 1 || seen.holds > 0) && (seen.locked || !(is_whole || is_selected));
        if seen.locked && !parts {
            return;
        }
        let is_free = |other: &&PileId| {
            is_selected && **other != id && self.view.reach(**other).is_ok_and(|seen| !seen.locked)
        };
        let mut piles = vec![id];
        piles.extend(self.selection.iter().filter(is_free));
        let lifted = if parts {
            self.ask(Ask::Take(id)).map(|done| done.made)
        } else {
            self.ask(Ask::Lift(piles.clone())).map(|_| piles)
        };
        let Some(piles) = lifted else { return };
        if !is_selected {
            self.selection.clear();
        }
        let by = by.filter(|_| !(parts && seen.is_bag()));
        (self.refusal, self.chosen) = (None, None);
        self.grip = Some(Grip {
            piles,
            pose: seen.pose,
            offset: by.map_or(Vec2::ZERO, |by| Vec2::from(seen.pose.at) - Vec2::from(by)),
            velocity: Vec2::ZERO,
            moved_at: self.now,
            is_known: false,
        });
    }

    pub(super) fn carry_to(&mut self, pointed: Point) {
        let Some(grip) = &mut self.grip else { return };
        let at = Vec2::from(pointed) + grip.offset;
        let (by, seconds) = (at - Vec2::from(grip.pose.at), self.now - grip.moved_at);
        if by.length() > 0.01 && seconds > 0.0 {
            let is_steady = seconds < PAUSE;
            grip.velocity = if is_steady {
                grip.velocity.lerp(by / seconds as f32, 0.5)
            } else {
                Vec2::ZERO
            };
            grip.moved_at = self.now;
        }
        grip.pose.at = at.into();
    }

    pub fn put_back(&mut self) {
        if self.grip.take().is_some() {
            self.was_dropped = false;
            self.mention(Ask::PutBack);
            self.look();
        }
    }

    fn finish(&mut self, op: Op) {
        if self.ask(Ask::Drop(op)).is_none() {
            return self.put_back();
        }
        self.was_dropped |= self.grip.take().is_some();
    }

    pub fn take_in_hand(&mut self) {
        self.drop_in_hand(self.seat);
    }

    pub fn drop_in_hand(&mut self, seat: Seat) {
        if let Some(piles) = self.held().map(<[_]>::to_vec) {
            self.finish(Op::ToHand { piles, seat });
        }
    }

    /// Sets the piles down where they are held.
    pub(super) fn set_down(&mut self, under: bool) {
        let (Some(grip), Some(landing)) = (&self.grip, self.landing()) else {
            return;
        };
        let op = Op::Move {
            piles: grip.piles.clone(),
            to: grip.pose,
            under,
        };
        self.cues
            .extend(landing.into.map(|_| Cue::Land(Stuff::Cardboard)));
        self.finish(op);
    }

    /// The same, unless the hand is quick enough to throw them or the table is lively.
    pub(super) fn let_go(&mut self, under: bool) {
        let (Some(grip), Some(landing)) = (&self.grip, self.landing()) else {
            return;
        };
        let is_thrown = self.now - grip.moved_at < PAUSE && grip.velocity.length() > THROWN;
        let velocity = if is_thrown { grip.velocity } else { Vec2::ZERO };
        let all = |is_so: fn(&baize_sandbox::Seen) -> bool| {
            landing
                .poses
                .iter()
                .all(|(id, _)| self.view.pile(*id).is_some_and(is_so))
        };
        if is_thrown && all(|seen| seen.rolls()) {
            return self.roll_from_hand(velocity * 0.6);
        }
        let is_aimed = landing.is_snapped || landing.into.is_some();
        // A stack or a loaded board is too much to throw, and a die that is set down keeps its face.
        let can_fall = all(|seen| seen.count == 1 && !seen.rolls() && !seen.locked)
            && landing.poses.len() == grip.piles.len();
        if !(self.view.is_lively && can_fall && grip.is_known && (is_thrown || !is_aimed)) {
            return self.set_down(under);
        }
        let whirl = velocity.perp() * 0.04;
        let toss = |id: &PileId| {
            Push::Toss(Toss {
                piece: id.piece(),
                velocity: velocity.extend(0.0).into(),
                whirl: whirl.extend(0.0).into(),
                roll: None,
            })
        };
        self.pushes.extend(grip.piles.iter().map(toss));
        (self.grip, self.is_thrown) = (None, true);
    }

    pub(super) fn roll_from_hand(&mut self, velocity: Vec2) {
        let Some(grip) = &self.grip else { return };
        let piles = grip.piles.clone();
        if self.remote().is_some() {
            let to = Some((Vec2::from(grip.pose.at) + velocity * CARRIES_FOR).into());
            return self.finish(Op::Roll { piles, to });
        }
        self.roll(&piles, velocity);
        (self.grip, self.is_thrown) = (None, true);
    }

    pub(super) fn tell_hand(&mut self, hand: &mut Hand) {
        let Some(grip) = &mut self.grip else {
            if hand.held().is_some() {
                if self.was_dropped {
                    hand.let_go()
                } else {
                    drop(hand.put_back())
                }
            }
            return;
        };
        if !std::mem::replace(&mut grip.is_known, true) {
            hand.lift_all(
                self.view
                    .with_riders(&grip.piles)
                    .into_iter()
                    .map(PileId::piece),
            );
        }
        hand.snap = self
            .view
            .pile(grip.piles[0])
            .map(|seen| (grip.pose, seen.top.posture));
    }
}
