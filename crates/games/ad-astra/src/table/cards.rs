//! The cards: on the board, in the bank, at the stations, and in the viewer's hand.

use super::Scene;
use super::layout::{ON_A_BOARD, ON_THE_MAT, piece};
use crate::Phase;
use crate::art::chart::{self, CARD, HAND};
use crate::components::{Artifact, Card, Faction, Resource};
use crate::words::help;
use crate::words::phrases::count;
use baize_art::plane::add;
use baize_pieces::{Id, Key, Piece, Point, Posture, Seat, text};

/// The sizes of cards at a station: resources, and the others.
const SMALL: f32 = 0.88;
const TINY: f32 = 0.58;
/// From the underside of one card to that of the next, for resources and for the others.
const THIN: f32 = 0.04;
const THICK: f32 = 0.09;
/// How far a picked card stands out from its stack.
const PICKED: f32 = 3.9;
const DECK: &str = "artifacts";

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

fn pile_id(seat: Seat) -> Id {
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

fn face_down(id: impl Into<Id>, kind: &str, at: Point, base: f32) -> Piece {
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

    /// Whether a seat is picking from its hand, which everyone at the screen then sees.
    fn is_picking(&self, seat: Seat) -> bool {
        let is_returning = matches!(
            self.table.phase,
            Phase::Discarding { .. } | Phase::HandLimit(_)
        );
        is_returning && seat == self.seat && self.is_asked()
    }

    fn in_hold(&self, seat: Seat) -> Vec<Piece> {
        let place = |resource| add(chart::HOLD_AT, chart::in_hold(resource));
        self.spread(seat, place, PICKED, 1.0)
    }

    /// A seat's resource cards face up in stacks, with those that are picked moved `out` to the north.
    fn spread(
        &self,
        seat: Seat,
        place: impl Fn(Resource) -> Point,
        out: f32,
        scale: f32,
    ) -> Vec<Piece> {
        let mut pieces = Vec::new();
        for (resource, held) in self.table.player(seat).hand.iter() {
            let kept = held.saturating_sub(self.picked(seat)[resource]);
            pieces.extend((0..held).map(|index| {
                let (north, cards) = if index < kept {
                    (0.0, kept)
                } else {
                    (out, held - kept)
                };
                let is_top = index + 1 == kept || index + 1 == held;
                let base = ON_A_BOARD + THIN * f32::from(index) + 0.08 * north.abs();
                let at = add(place(resource), [0.0, north]);
                Piece {
                    scale,
                    from: Some(bank_id(resource)),
                    label: if is_top {
                        cards.to_string()
                    } else {
                        String::new()
                    },
                    ..self.resource(resource_id(seat, resource, index), resource, at, base)
                }
            }));
        }
        pieces
    }

    pub fn at_station(&self, seat: Seat) -> Vec<Piece> {
        let (player, station) = (
            self.table.player(seat),
            chart::station(seat, self.players()),
        );
        let is_shown = matches!(self.table.phase, Phase::Trading(_));
        let mut pieces = self.spread(
            seat,
            |resource| add(station, chart::stack(resource)),
            -PICKED - 0.6,
            SMALL,
        );
        let held = player.hand.count();
        for (index, card) in (0u8..).zip(&mut pieces).filter(|_| !is_shown) {
            let base = ON_A_BOARD + THIN * f32::from(index);
            *card = Piece {
                scale: SMALL,
                from: card.from.take(),
                help: text![seat, " holds ", count(held, "resource card"), "."],
                label: if index + 1 == held {
                    held.to_string()
                } else {
                    String::new()
                },
                ..face_down(card.id.clone(), "resource", add(station, [-1.4, 0.0]), base)
            };
        }
        if self.is_picking(seat) {
            pieces = self.in_hold(seat);
        }
        // The rest is pushed back to make room for a hand that is shown.
        let (north, base) = if is_shown {
            (6.0, 0.0)
        } else {
            (0.0, ON_A_BOARD)
        };
        let at = |east: f32| add(station, [east, north]);
        let planned = self
            .table
            .board
            .iter()
            .flatten()
            .filter(|slot| slot.owner == seat)
            .count();
        let in_hand = (Card::ALL.len() - planned) as u8 - player.set_aside.len();
        pieces.push(Piece {
            owner: Some(seat),
            scale: TINY,
            under: u32::from(in_hand) - 1,
            help: text![seat, " holds ", count(in_hand, "action card"), "."],
            ..face_down(pile_id(seat), "action", at(-4.8), base)
        });
        for index in 0..player.artifacts {
            let (id, place) = (artifact_id(seat, index), at(1.9 + 0.3 * f32::from(index)));
            let base = base + THICK * f32::from(index);
            let known = self.artifacts(seat).iter().nth(index.into());
            let card = match known.filter(|_| self.table.is_over()) {
                Some(artifact) => self.artifact(id, artifact, place, base),
                None => Piece {
                    help: text![seat, " holds ", count(player.artifacts, "artifact"), "."],
                    ..face_down(id, "artifact", place, base)
                },
            };
            pieces.push(Piece {
                scale: TINY,
                from: Some(DECK.into()),
                ..card
            });
        }
        for (index, card) in (0u8..).zip(player.set_aside.iter()) {
            let place = at(8.2 - 3.1 * f32::from(index));
            let played = self.action(
                action_id(seat, card),
                seat,
                card,
                place,
                base + 0.5 * f32::from(index),
            );
            pieces.push(Piece {
                scale: TINY,
                help: text![
                    seat,
                    " has played this, and gets it back after playing all three Scoring cards.\n",
                    played.help.clone()
                ],
                ..played
            });
        }
        if seat == self.table.token {
            pieces.push(Piece {
                help: text![seat, " plans first. The token goes to the owner of each Scoring card as it is revealed."],
                ..piece("token", "token", at(-8.3), base)
            });
        }
        pieces
    }

    /// The viewer's cards, face up at the near edge. Each action card keeps its place.
    pub fn hand(&self, seat: Seat) -> Vec<Piece> {
        let artifacts = self.artifacts(seat);
        let places = Card::ALL.len() as u8 + artifacts.len();
        let pitch = (HAND[1][0] - HAND[0][0] - CARD[0]) / f32::from(places - 1);
        let at = |index: u8| add(HAND[0], [CARD[0] / 2.0 + pitch * f32::from(index), 0.0]);
        let base =
            |index: u8| ON_THE_MAT + THICK * f32::from(index) * f32::from(artifacts.len().min(1));
        let is_planning = matches!(self.table.phase, Phase::Planning { .. } | Phase::Oracle(_));
        let action = |card: Card| Piece {
            is_dim: !is_planning,
            ..self.action(
                action_id(seat, card),
                seat,
                card,
                at(card as u8),
                base(card as u8),
            )
        };
        let mut pieces: Vec<_> = self
            .table
            .cards_in_hand(&self.view.known, seat)
            .iter()
            .map(action)
            .collect();
        for (index, artifact) in (0..).zip(artifacts.iter()) {
            let place = Card::ALL.len() as u8 + index;
            let is_usable = self.is_asked() && self.is_usable(artifact);
            pieces.push(Piece {
                is_dim: !is_usable,
                label: if is_usable { "Use" } else { "" }.into(),
                ..self.artifact(artifact_id(seat, index), artifact, at(place), base(place))
            });
        }
        pieces.extend(self.in_hold(seat));
        pieces
    }
}
