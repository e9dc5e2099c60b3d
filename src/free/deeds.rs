//! What a key, a menu or a button does to some piles.

use super::{Free, Request};
use baize_pieces::{Kind, Pose, Spin};
use baize_rules::Chance;
use baize_sandbox::{Op, PileId, Rested, Sandbox, shared::Ask};
use baize_table::{Cue, Lie, Push, Toss};
use bevy::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Deed {
    Flip,
    /// Steps clockwise.
    Turn(i8),
    /// Rolls dice and coins, and shuffles stacks and bags.
    Roll,
    /// Steps on through a piece's states, and round to the first.
    Switch(isize),
    Draw(usize),
    Deal(usize),
    Cut,
    Spread,
    Look,
    Peek,
    Enlarge,
    ToHand,
    Lock,
    Gather,
    Copy,
    Delete,
}

/// From -1 to 1.
fn any(chance: &mut Chance) -> f32 {
    chance.below(2_000_001) as f32 / 1e6 - 1.0
}

/// Every direction is as likely as any other.
fn any_direction(chance: &mut Chance) -> Vec4 {
    loop {
        let point = Vec4::from_array(std::array::from_fn(|_| any(chance)));
        if (0.01..=1.0).contains(&point.length_squared()) {
            return point.normalize();
        }
    }
}

impl Free {
    /// The held piles, else the selection, else the one that is pointed at.
    pub fn targets(&self, pointed: Option<PileId>) -> Vec<PileId> {
        match self.held() {
            Some(held) => held.to_vec(),
            None if self.selection.is_empty() => Vec::from_iter(pointed),
            None => self.selection.clone(),
        }
    }

    pub fn perform(&mut self, deed: Deed, piles: Vec<PileId>) {
        let Some(first) = piles.first().and_then(|&id| self.view.pile(id)).cloned() else {
            self.refusal = Some("Point at a piece, or select some, first.".into());
            return;
        };
        let (pile, stays_in_hand) = (
            first.id,
            matches!(
                deed,
                Deed::Flip | Deed::Turn(_) | Deed::Roll | Deed::Enlarge
            ),
        );
        if deed == Deed::ToHand && self.grip.is_some() {
            return self.take_in_hand();
        }
        if !stays_in_hand {
            self.set_down(false);
        }
        let op = match deed {
            Deed::Turn(steps) => {
                let degrees = f32::from(steps) * self.view.turn_step(pile);
                match &mut self.grip {
                    Some(grip) => return grip.pose.turn += degrees,
                    None => Op::Turn { piles, degrees },
                }
            }
            Deed::Roll => return self.roll_or_shuffle(piles),
            Deed::Enlarge => return self.request = Some(Request::Enlarge(first.top.into())),
            Deed::Flip => Op::Flip(piles),
            Deed::Switch(steps) => {
                let forms = first.top.states.len() as isize + 1;
                let state = (first.top.state as isize + steps).rem_euclid(forms) as usize;
                Op::Switch { pile, state }
            }
            Deed::Draw(count) => Op::Draw { pile, count },
            Deed::Deal(each) => Op::Deal { pile, each },
            Deed::Cut => Op::Cut(pile),
            Deed::Spread => Op::Spread(pile),
            Deed::Look => Op::Look(pile),
            Deed::Peek => return self.peek(piles),
            Deed::ToHand => Op::ToHand {
                piles,
                seat: self.seat,
            },
            Deed::Lock => Op::Lock {
                piles,
                locked: !first.locked,
            },
            Deed::Gather => Op::Gather(piles),
            Deed::Copy => Op::Copy(piles),
            Deed::Delete => Op::Delete(piles),
        };
        if self.act(op).is_none() {
            return;
        }
        match deed {
            Deed::Draw(_) | Deed::Deal(_) | Deed::ToHand => self.cues.push(Cue::Lift),
            Deed::Gather | Deed::Lock => self.selection.clear(),
            _ => {}
        }
    }

    fn peek(&mut self, mut piles: Vec<PileId>) {
        if piles.len() > 1 {
            piles.retain(|&id| self.view.pile(id).is_some_and(|seen| seen.is_face_down()));
        }
        if piles.is_empty() {
            self.refusal = Some("None of those is face down.".into());
        } else {
            self.ask(Ask::Peek(piles));
        }
    }

    fn roll_or_shuffle(&mut self, piles: Vec<PileId>) {
        let rolls = |id: &PileId| {
            self.view
                .pile(*id)
                .is_some_and(|seen| seen.rolls() && !seen.locked)
        };
        let (dice, rest): (Vec<PileId>, Vec<PileId>) = piles.into_iter().partition(rolls);
        let is_stack = |id: &PileId| {
            self.view
                .pile(*id)
                .is_some_and(|seen| seen.count > 1 || seen.holds > 1)
        };
        if dice.is_empty() || rest.iter().any(is_stack) {
            self.act(Op::Shuffle(rest.clone()));
        }
        match (dice.is_empty(), self.grip.is_some() && rest.is_empty()) {
            (true, _) => {}
            (false, true) => self.roll_from_hand(Vec2::ZERO),
            (false, false) => {
                self.set_down(false);
                self.roll(&dice, Vec2::ZERO);
            }
        }
    }

    /// Each starts any way up with equal chance, so no throw can favour a face.
    pub(super) fn roll(&mut self, dice: &[PileId], velocity: Vec2) {
        let Some(mut chance) = self.local_mut().map(Sandbox::chance) else {
            let piles = dice.to_vec();
            return drop(self.act(Op::Roll { piles, to: None }));
        };
        self.refusal = None;
        for die in dice {
            let scatter = Vec2::new(any(&mut chance), any(&mut chance)) * 7.0;
            let whirl = any_direction(&mut chance).truncate().normalize_or(Vec3::X) * 15.0;
            self.pushes.push(Push::Toss(Toss {
                piece: die.piece(),
                velocity: (velocity + scatter)
                    .extend(if velocity == Vec2::ZERO { 52.0 } else { 20.0 })
                    .into(),
                whirl: whirl.into(),
                roll: Some(Spin(any_direction(&mut chance).into())),
            }));
        }
        self.cues.push(Cue::Lift);
    }

    pub(super) fn take_in(&mut self, lies: &[Lie]) {
        let rested = |lie: &Lie| {
            Some(Rested {
                pile: PileId::of(&lie.piece)?,
                at: lie.at,
                base: lie.base,
                spin: lie.spin,
            })
        };
        let rested: Vec<Rested> = lies.iter().filter_map(rested).collect();
        let rolls = |id: &PileId| self.view.pile(*id).is_some_and(|seen| seen.rolls());
        let rolled = rested
            .iter()
            .map(|rested| rested.pile)
            .filter(rolls)
            .collect();
        let done = self.ask(Ask::Drop(Op::Rest(rested)));
        if done.is_some_and(|done| !done.told.is_empty()) && self.local().is_some() {
            self.rolled = rolled;
        }
    }

    /// A click works a counter or a timer. Says whether it did.
    pub(super) fn press(&mut self, id: PileId, at: [f32; 2]) -> bool {
        let Some(seen) = self.view.pile(id) else {
            return false;
        };
        match seen.top.kind {
            Kind::Counter(number) => {
                let by = if seen.pose.inner(at)[0] < 0.0 { -1 } else { 1 };
                self.act(Op::Set {
                    pile: id,
                    value: number.saturating_add(by),
                });
            }
            Kind::Timer(_) => self.start_or_pause(id),
            _ => return false,
        }
        true
    }

    pub fn play_card(&mut self, index: usize, to: Pose, is_face_down: bool) {
        self.chosen = None;
        self.act(Op::Play {
            index,
            to,
            face_up: !is_face_down,
        });
    }
}
