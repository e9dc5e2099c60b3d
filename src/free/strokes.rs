//! What drags, clicks and keys mean.

use super::{Deed, Free, Request};
use crate::{bindings::Action, settings::Settings};
use baize_pieces::{Guide, Pose};
use baize_sandbox::{Op, PileId};
use baize_table::{Aim, Beat, Hand, Lens, Modifiers, Rig, Stroke, Table, Tumbled};
use bevy::{ecs::system::SystemParam, prelude::*};

#[derive(SystemParam)]
pub struct Handler<'w> {
    free: ResMut<'w, Free>,
    hand: Res<'w, Hand>,
    lens: Res<'w, Lens>,
    rig: Res<'w, Rig>,
    table: Res<'w, Table>,
    settings: Res<'w, Settings>,
}

fn pile(aim: &Aim) -> Option<PileId> {
    PileId::of(aim.piece.as_ref()?)
}

fn digit(key: KeyCode) -> Option<usize> {
    use KeyCode::*;
    let rows = [
        [
            Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9, Digit0,
        ],
        [
            Numpad1, Numpad2, Numpad3, Numpad4, Numpad5, Numpad6, Numpad7, Numpad8, Numpad9,
            Numpad0,
        ],
    ];
    rows.iter()
        .find_map(|row| Some(row.iter().position(|&own| own == key)? + 1))
}

pub fn obey(
    mut handler: Handler,
    mut strokes: MessageReader<Stroke>,
    mut tumbled: MessageReader<Tumbled>,
    mut beat: ResMut<Beat>,
    time: Res<Time<Real>>,
) {
    handler.free.now = time.elapsed_secs_f64();
    for Tumbled(lies) in tumbled.read() {
        handler.free.take_in(lies);
    }
    for stroke in strokes.read() {
        handler.handle(stroke);
        beat.keep_awake();
    }
    if let Some(aim) = handler.hand.aim() {
        handler.free.carry_to(aim.at);
    }
}

impl Handler<'_> {
    fn handle(&mut self, stroke: &Stroke) {
        match stroke {
            Stroke::Drag { .. } if self.free.grip.is_some() => {}
            Stroke::Drag { from, has_lingered } => {
                if let Some(id) = pile(from).filter(|_| !self.free.is_selecting) {
                    self.free.lift(id, *has_lingered, Some(from.at));
                }
                self.free.boxing =
                    (self.free.grip.is_none() && !has_lingered).then_some(from.pixel);
            }
            Stroke::Release { aim, pixel, with } => self.release(aim.as_ref(), *pixel, *with),
            Stroke::Click { aim, with } if self.free.grip.is_some() => {
                self.release(Some(aim), aim.pixel, *with)
            }
            Stroke::Click { aim, with } => self.click(aim, *with),
            Stroke::Ask(aim) => {
                if pile(aim).is_some_and(|id| !self.free.selection.contains(&id)) {
                    self.free.selection.clear();
                }
                self.free.request = Some(Request::Menu(aim.pixel, self.free.targets(pile(aim))));
            }
            Stroke::Turn { steps, aim } => self.perform(Deed::Turn(*steps), aim.as_ref()),
            Stroke::Key { key, aim } => self.key(*key, aim.as_ref()),
            Stroke::Undo => self.free.undo(),
            Stroke::Redo => self.free.redo(),
            Stroke::Cancel => {
                self.free.boxing = None;
                self.free.put_back();
            }
        }
    }

    fn perform(&mut self, deed: Deed, aim: Option<&Aim>) {
        let piles = self.free.targets(aim.and_then(pile));
        aim.into_iter().for_each(|aim| self.free.carry_to(aim.at));
        self.free.perform(deed, piles);
    }

    fn release(&mut self, aim: Option<&Aim>, pixel: Vec2, with: Modifiers) {
        if let Some(corner) = self.free.boxing.take() {
            return self.select(
                Rect::from_corners(corner, pixel),
                with.command || self.free.is_selecting,
            );
        }
        let zone = self
            .free
            .drop_zones
            .iter()
            .find(|(zone, _)| zone.contains(pixel));
        match (zone.map(|(_, seat)| *seat), aim) {
            (Some(seat), _) => self.free.drop_in_hand(seat),
            (None, Some(aim)) => {
                self.free.carry_to(aim.at);
                self.free.let_go(with.shift);
            }
            (None, None) => self.free.put_back(),
        }
    }

    fn select(&mut self, within: Rect, adds: bool) {
        let free = &mut *self.free;
        let inside = free.view.piles.iter().filter(|seen| {
            let place = self.table.place(&seen.id.piece());
            !seen.locked
                && place.is_some_and(|place| {
                    within.contains(self.lens.pixel(place.pose.at, place.base))
                })
        });
        free.selection.retain(|_| adds);
        free.selection.extend(inside.map(|seen| seen.id));
        free.selection.sort();
        free.selection.dedup();
        free.is_selecting = false;
    }

    fn click(&mut self, aim: &Aim, with: Modifiers) {
        let (free, upright) = (&mut *self.free, Pose::at(aim.at).turned(self.rig.upright()));
        free.refusal = None;
        if let Some(guide) = free.placing.take() {
            let new = Some(Guide {
                pose: upright,
                ..guide
            });
            free.edited = free
                .act(Op::Guide { old: None, new })
                .and_then(|done| done.guide);
        } else if let Some(index) = free.chosen {
            free.play_card(index, upright, free.plays_face_down != with.shift);
        } else if let Some(id) = pile(aim).filter(|_| with.command || free.is_selecting) {
            match free.selection.iter().position(|&other| other == id) {
                Some(index) => drop(free.selection.remove(index)),
                None => free.selection.push(id),
            }
        } else if let Some(id) = pile(aim) {
            if !free.press(id, aim.at) {
                free.lift(id, false, None);
            }
            if free.grip.is_none() {
                free.selection.clear();
            }
        } else {
            free.selection.clear();
            free.is_selecting = false;
        }
    }

    fn key(&mut self, key: KeyCode, aim: Option<&Aim>) {
        let deed = match self.settings.keys.action(key) {
            Some(Action::Flip) if self.free.chosen.is_some() => {
                return self.free.plays_face_down ^= true;
            }
            Some(Action::Flip) => Deed::Flip,
            Some(Action::Roll) => Deed::Roll,
            Some(Action::Lock) => Deed::Lock,
            Some(Action::Gather) => Deed::Gather,
            Some(Action::Copy) => Deed::Copy,
            Some(Action::Delete) => Deed::Delete,
            Some(Action::Peek) => Deed::Peek,
            Some(Action::ToHand) => Deed::ToHand,
            _ if key == KeyCode::Backspace => Deed::Delete,
            _ if matches!(key, KeyCode::Enter | KeyCode::NumpadEnter) => {
                return self.free.set_down(false);
            }
            _ => match digit(key) {
                Some(count) => Deed::Draw(count),
                None => return,
            },
        };
        self.perform(deed, aim);
    }
}
