//! The next step of every open route, as ways and taps.

use super::Scene;
use super::captions::{self, caption};
use super::routes::{Mode, Touch};
use super::things::{HEXES, Thing};
use crate::art::geometry::{cell, cells};
use crate::components::*;
use crate::{Action, Ask};
use baize_pieces::{Callout, Field, Gesture, Id, Mark, Patch, Placement, Prompt, Way};

pub const BACK: &str = "back";
pub const IN_ORDER: &str = "in order";

impl Scene<'_> {
    pub fn gesture(&self, touch: Touch) -> Option<Gesture> {
        Some(match touch {
            Touch::Tap(thing) => Gesture::Press(thing.id()),
            Touch::Move(piece, to) => Gesture::Move {
                piece: piece.id(),
                to: to.id(),
            },
            Touch::Place(tile, hexes) => Gesture::Place {
                piece: self.supply(tile).id(),
                at: placement(self.zoo.parts.shape(tile), hexes)?,
            },
            Touch::Mode(mode) => Gesture::Press(format!("mode/{}", mode as u8).into()),
            Touch::Button(action) => {
                let index = self.actions().position(|own| own == action)?;
                Gesture::Press(format!("button/{index}").into())
            }
        })
    }

    pub fn lead(&self, action: Action) -> Option<Gesture> {
        match self.steps().find(|(_, route)| route.action == action) {
            Some((touch, _)) => self.gesture(touch),
            None => (!self.made.is_empty()).then(|| Gesture::Press(BACK.into())),
        }
    }

    pub fn prompt(&self) -> Prompt {
        let mut prompt = Prompt {
            text: self.question(),
            has_no_usual_way: true,
            is_private: !matches!(self.ask, Ask::Map | Ask::NextGame),
            barred: self.barred(),
            ..Prompt::default()
        };
        let mut buttons = Vec::new();
        for (touch, _) in self.steps() {
            match (touch, self.gesture(touch)) {
                (Touch::Tap(thing), _) => self.offer_tap(&mut prompt, thing, thing.id()),
                (Touch::Move(piece, to), _) => self.offer_move(&mut prompt, piece, to),
                (Touch::Place(tile, _), Some(Gesture::Place { piece, at })) => {
                    self.offer_place(&mut prompt.ways, tile, piece, at);
                }
                (_, Some(Gesture::Press(id))) if !buttons.contains(&(touch, id.clone())) => {
                    buttons.push((touch, id));
                }
                _ => {}
            }
        }
        for way in &mut prompt.ways {
            self.add_wrong_places(way);
        }
        // A worker, or the only building on offer, is sent by a click on its place.
        let is_worker = |way: &Way| way.pieces().contains(&self.worker().id());
        prompt.has_no_usual_way = !matches!(&prompt.ways[..], [way] if is_worker(way) || matches!(way, Way::Place { .. }));
        buttons.sort_by_key(|(touch, _)| *touch == Touch::Button(Action::Done));
        for (touch, id) in buttons {
            self.offer_button(&mut prompt, touch, id);
        }
        let mut press = |label: &str, id: &str| {
            let (label, button) = (label.into(), id.into());
            prompt.ways.push(Way::Press { label, button });
            Some(id.into())
        };
        if !self.made.is_empty() {
            prompt.back = press("Back", BACK);
        } else if self.ask == Ask::Order {
            prompt.main = press("All in the usual order", IN_ORDER);
        }
        let chosen = self.made.iter().filter_map(|touch| match *touch {
            Touch::Tap(thing) | Touch::Move(_, thing) => Some(self.outline(thing)),
            Touch::Place(_, hexes) => super::things::hex_marks(self.seat, hexes).pop(),
            _ => None,
        });
        prompt.chosen = chosen.collect();
        prompt.is_answered_on_table = self
            .steps()
            .any(|(touch, _)| !matches!(touch, Touch::Button(_) | Touch::Mode(_)));
        prompt
    }

    /// A piece, or the area of a place.
    pub fn outline(&self, thing: Thing) -> Mark {
        self.spot(thing).map_or(thing.mark(), |spot| {
            let (on, outline) = (spot.on, spot.area);
            Mark::Patch(Patch { on, outline })
        })
    }

    fn offer_tap(&self, prompt: &mut Prompt, thing: Thing, button: Id) {
        let tap = (thing.id(), button);
        if !prompt.taps.contains(&tap) {
            prompt.taps.push(tap);
            prompt.lit.push(self.outline(thing));
        }
    }

    fn offer_move(&self, prompt: &mut Prompt, piece: Thing, place: Thing) {
        let known = (prompt.ways.iter_mut()).find(|way| way.pieces().contains(&piece.id()));
        match (known, piece) {
            (Some(Way::Move { to, .. }), _) if to.contains(&place.id()) => {}
            (Some(Way::Move { to, .. }), _) => to.push(place.id()),
            _ => {
                let (label, pieces) = match piece {
                    Thing::Card(card) => (self.zoo.parts.name(card), vec![piece.id()]),
                    _ => {
                        let workers = (0..self.zoo.player.active_workers()).rev();
                        let id = |index| Thing::Worker(self.seat, index).id();
                        ("Worker", workers.map(id).collect())
                    }
                };
                prompt.lit.extend(pieces.iter().cloned().map(Mark::Piece));
                prompt.ways.push(Way::Move {
                    label: label.into(),
                    pieces,
                    to: vec![place.id()],
                    wrong: Vec::new(),
                });
            }
        }
    }

    fn offer_place(&self, ways: &mut Vec<Way>, tile: Tile, piece: Id, placement: Placement) {
        match (ways.iter_mut().rev()).find(|way| way.pieces().contains(&piece)) {
            Some(Way::Place { at, .. }) if at.contains(&placement) => {}
            Some(Way::Place { at, .. }) => at.push(placement),
            _ => ways.push(Way::Place {
                label: captions::building(tile),
                piece,
                grid: HEXES.into(),
                shape: cells(self.zoo.parts.shape(tile)),
                at: vec![placement],
            }),
        }
    }

    fn add_wrong_places(&self, way: &mut Way) {
        if let Way::Move {
            pieces, to, wrong, ..
        } = way
        {
            let tried = self.tries(&pieces[0]).into_iter();
            *wrong = (tried.map(|(place, _)| place.id()))
                .filter(|place| !to.contains(place))
                .collect();
        }
    }

    fn offer_button(&self, prompt: &mut Prompt, touch: Touch, id: Id) {
        match touch {
            Touch::Button(Action::Rival(rival)) => {
                if prompt.callouts.is_empty() {
                    prompt.callouts.push(Callout::default());
                }
                return prompt.callouts[0].fields.push(Field::button(id, rival));
            }
            Touch::Button(Action::Donate) => self.offer_tap(prompt, Thing::Donation, id.clone()),
            Touch::Button(Action::UseTile(tile)) => {
                self.offer_tap(prompt, Thing::Bonus(tile), id.clone());
            }
            Touch::Button(Action::Done) => {
                let is_aside = |action| {
                    matches!(
                        action,
                        Action::Done | Action::Harbor(_) | Action::UseTile(_)
                    )
                };
                prompt.main = self.actions().all(is_aside).then(|| id.clone());
            }
            Touch::Mode(Mode::AddToken) => {
                for index in 0..self.zoo.player.x_tokens - self.pledged() {
                    self.offer_tap(prompt, Thing::XToken(self.seat, index), id.clone());
                }
            }
            _ => {}
        }
        let label = caption(self, touch);
        prompt.ways.push(Way::Press { label, button: id });
    }

    /// The X-tokens put towards the action that is being chosen.
    pub fn pledged(&self) -> u8 {
        let added = |touch: &&Touch| **touch == Touch::Mode(Mode::AddToken);
        self.made.iter().filter(added).count() as u8
    }
}

pub fn placement(shape: &Shape, hexes: Hexes) -> Option<Placement> {
    let (origin, turn) = shape.pose(hexes)?;
    let cell = cell(origin);
    Some(Placement { cell, turn })
}
