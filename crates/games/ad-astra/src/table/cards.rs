//! The cards, and those that lie on the board and in the bank.

use super::Scene;
use super::layout::{ON_A_BOARD, ON_THE_MAT, piece};
use crate::art::chart;
use crate::components::{Artifact, Card, Faction, Resource};
use crate::words::help;
use crate::words::phrases::count;
use baize_art::plane::add;
use baize_pieces::{Id, Key, Piece, Point, Posture, Seat, text};

/// The sizes of cards at a station: resources, and the others.
pub const SMALL: f32 = 0.88;
pub const TINY: f32 = 0.58;
/// From the underside of one action card or artifact to that of the next.
pub const THICK: f32 = 0.09;
/// How far a picked card stands out from its stack.
pub const PICKED: f32 = 3.9;
pub const DECK: &str = "artifacts";

pub fn station_id(seat: Seat) -> Id {
    format!("station/{}", seat.0).into()
}

/// Counted from 1.
pub fn slot_id(number: u8) -> Id {
    format!("slot/{number}").into()
}

pub fn action_id(seat: Seat, card: Card) -> Id {
    format!("action/{}/{card}", seat.0).into()
}

pub fn pile_id(seat: Seat) -> Id {
    format!("actions/{}", seat.0).into()
}

pub fn artifact_id(seat: Seat, index: u8) -> Id {
    format!("artifact/{}/{index}", seat.0).into()
}

pub fn resource_id(seat: Seat, resource: Resource, index: u8) -> Id {
    format!("resource/{}/{resource}/{index}", seat.0).into()
}

pub fn bank_id(resource: Resource) -> Id {
    format!("bank/{resource}").into()
}

pub fn taken_id(resource: Resource) -> Id {
    format!("taken/{resource}").into()
}

fn shown(face: String, piece: Piece) -> Piece {
    let face = Some(Key::from(face));
    Piece {
        enlarged: face.clone(),
        face,
        posture: Posture::Upright,
        ..piece
    }
}

pub fn face_down(id: impl Into<Id>, kind: &str, at: Point, base: f32) -> Piece {
    Piece {
        back: Some(format!("{kind}/back").into()),
        posture: Posture::FaceDown,
        ..piece(id, kind, at, base)
    }
}

impl Scene<'_> {
    pub fn action(&self, id: impl Into<Id>, seat: Seat, card: Card, at: Point, base: f32) -> Piece {
        let piece = Piece {
            owner: Some(seat),
            help: help::face(self.game.components.face(seat, card)).into(),
            ..face_down(id, "action", at, base)
        };
        shown(
            format!("action/{}/{card}", Faction::ALL[seat.index()]),
            piece,
        )
    }

    pub fn artifact(&self, id: impl Into<Id>, artifact: Artifact, at: Point, base: f32) -> Piece {
        let piece = Piece {
            help: help::artifact(self.game, artifact).into(),
            ..face_down(id, "artifact", at, base)
        };
        shown(format!("artifact/{artifact}"), piece)
    }

    pub fn resource(&self, id: impl Into<Id>, resource: Resource, at: Point, base: f32) -> Piece {
        Piece {
            face: Some(format!("resource/{resource}").into()),
            posture: Posture::Upright,
            help: help::resource(self.game, resource).into(),
            ..face_down(id, "resource", at, base)
        }
    }

    pub fn slot_position(&self, number: u8) -> Point {
        add(chart::board_at(), chart::slot(number - 1, self.slots()))
    }

    pub fn planned(&self, number: u8) -> Option<Piece> {
        let slot = self.table.board[usize::from(number - 1)]?;
        let (id, at) = (slot_id(number), self.slot_position(number));
        let card = match slot.card {
            Some(card) => Piece {
                is_dim: number < self.table.revealed,
                ..self.action(id, slot.owner, card, at, ON_A_BOARD)
            },
            None => Piece {
                owner: Some(slot.owner),
                help: text![slot.owner, format!("'s card on slot {number}, face down.")],
                ..face_down(id, "action", at, ON_A_BOARD)
            },
        };
        Some(Piece {
            from: Some(pile_id(slot.owner)),
            ..card
        })
    }

    /// A small copy on the back of each planned card that the viewer knows.
    pub fn reminders(&self) -> Vec<Piece> {
        let mut pieces = Vec::new();
        for ((number, slot), card) in (1..).zip(&self.table.board).zip(self.view.known.cards) {
            let Some((slot, card)) = slot.zip(card) else {
                continue;
            };
            let at = self.slot_position(number);
            let mut known = self.action(slot_id(number), slot.owner, card, at, ON_A_BOARD);
            known.help = text!["Face down to the others. ", known.help];
            pieces.push(Piece {
                id: format!("reminder/{number}").into(),
                scale: 0.7,
                base: Some(ON_A_BOARD + THICK),
                ..known.clone()
            });
            pieces.push(Piece {
                posture: Posture::FaceDown,
                ..known
            });
        }
        pieces
    }

    pub fn bank(&self) -> Vec<Piece> {
        let draft = self.intent.draft;
        let stack = |id: Id, (resource, cards): (Resource, u8), north: f32| {
            let at = add(
                add(chart::bank_at(self.slots()), chart::stack(resource)),
                [0.0, north],
            );
            Piece {
                scale: SMALL,
                under: u32::from(cards) - 1,
                label: cards.to_string(),
                ..self.resource(id, resource, at, ON_A_BOARD + 0.1 * north.abs())
            }
        };
        let taken = draft.take.iter().filter(|_| draft.partner.is_none());
        let taken = taken.map(|cards| Piece {
            from: Some(bank_id(cards.0)),
            ..stack(taken_id(cards.0), cards, PICKED + 0.6)
        });
        let deck = (self.table.deck > 0).then(|| Piece {
            scale: TINY,
            under: u32::from(self.table.deck) - 1,
            help: format!(
                "{} to draw. Whoever turns up an alien planet takes the top one.",
                count(self.table.deck, "artifact")
            )
            .into(),
            ..face_down(DECK, "artifact", chart::ARTIFACT_DECK, ON_THE_MAT)
        });
        let left = self
            .bank_left()
            .iter()
            .map(|cards| stack(bank_id(cards.0), cards, 0.0));
        left.chain(taken).chain(deck).collect()
    }
}
