//! A seat's cards: face down at its station, and face up at the near edge.

use super::Scene;
use super::cards::*;
use super::layout::{ON_A_BOARD, ON_THE_MAT, piece};
use crate::Phase;
use crate::art::chart;
use crate::components::{Card, Resource};
use crate::words::phrases::count;
use baize_art::plane::add;
use baize_pieces::{Piece, Point, Seat, text};

/// From the underside of one resource card to that of the next.
const THIN: f32 = 0.04;

impl Scene<'_> {
    /// Whether a seat is picking from its hand, which everyone at the screen then sees.
    fn is_picking(&self, seat: Seat) -> bool {
        let is_open = matches!(
            self.table.phase,
            Phase::Discarding { .. } | Phase::HandLimit(_) | Phase::Trading(_)
        );
        is_open && seat == self.seat && self.is_asked()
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
        let at = |index: u8| chart::in_hand(index, places);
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
