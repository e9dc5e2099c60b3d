//! What the players share: the display, the association board, the projects and the tracks.

use super::Scene;
use super::bench::Bench;
use super::cards::back;
use super::grounds::{BENCH, Corner, HAND_LEVEL, HOME, LEDGE, SHARED, SIDING, SPARES, TRACKS};
use super::things::{ASSOCIATION, DISPLAY, Dressed, Thing, piece, printed};
use super::zoo::{bonus_tile, partner, university};
use crate::art::geometry::{self as on, Desk};
use crate::art::keys::{self, Body};
use crate::components::*;
use crate::words::phrases;
use crate::{Posted, Spot, TaskKind, Zoo};
use baize_pieces::{Id, Piece, Point, Rgb, Text, text};

/// A pile shows one card for so many, or the deck would stand like a tower.
const THINNING: usize = 10;

impl Scene<'_> {
    pub fn lay_boards(&self, pieces: &mut Vec<Piece>) {
        self.lay_piles(pieces);
        self.lay_display(pieces);
        let corner = if self.bench() == Bench::Association {
            BENCH
        } else {
            SIDING
        };
        self.lay_association(corner, pieces);
        let rows = [
            (143.0, &self.table.base_projects),
            (216.0, &self.table.new_projects),
        ];
        let count: usize = rows.iter().map(|(_, row)| row.len()).sum();
        let mut on_ledge = (0..count)
            .rev()
            .map(|left| LEDGE.at(1106.0 - 153.0 * left as f32, 35.0));
        for (y, row) in rows {
            for (index, posted) in (0u8..).zip(row.iter()) {
                let waiting = on_ledge.next().filter(|_| corner == SIDING);
                let at = waiting.unwrap_or(BENCH.at(76.0 + 157.3 * f32::from(index), y));
                self.lay_project(posted, at, pieces);
            }
        }
        self.lay_break_track(corner.at(312.0, 272.0), pieces);
        self.lay_tracks(pieces);
    }

    fn lay_piles(&self, pieces: &mut Vec<Piece>) {
        let (view, spare) = (self.view, self.table.spare_projects.len());
        let piles = [
            (
                "deck",
                "Deck",
                view.deck,
                keys::zoo_back(),
                HOME.at(1134.0, HAND_LEVEL),
            ),
            (
                "discards",
                "Discards",
                view.discards,
                keys::zoo_back(),
                SPARES.at(48.0, 90.0),
            ),
            (
                "goals",
                "Final scoring cards",
                view.goal_deck,
                keys::goal_back(),
                SPARES.at(168.0, 90.0),
            ),
            (
                "projects",
                "Unused projects",
                spare,
                keys::project_back(),
                SPARES.at(288.0, 90.0),
            ),
        ];
        for (id, name, count, face, at) in piles {
            // An empty deck is still drawn from, after a reshuffle.
            pieces.extend((count > 0 || id == "deck").then(|| Piece {
                under: (count / THINNING) as u32,
                label: count.to_string(),
                ..back(id, face, at).saying(name)
            }));
        }
    }

    fn lay_display(&self, pieces: &mut Vec<Piece>) {
        let id = Id::from(DISPLAY);
        pieces.push(printed(
            id.clone(),
            Body::Display,
            keys::display(),
            SHARED.at(312.0, 103.0),
        ));
        for (number, folder) in self.table.folders() {
            let mut card = self
                .offered(folder.card, on::folder(usize::from(number - 1)))
                .on(&id);
            let range = self.zoo.range();
            let reach = format!("Folder {number}, and your reputation reaches folder {range}");
            card.help = card.help.check(number <= range, reach);
            let under = card.id.clone();
            pieces.push(card);
            pieces.extend(folder.mark.map(|seat| {
                let help = text![
                    "Mark\n",
                    seat,
                    " gains 2 money if this card is taken, or the card if it is discarded."
                ];
                piece(format!("{under}/mark"), Body::Cube, on::card_cube(0))
                    .on(&under)
                    .of(seat)
                    .saying(help)
            }));
        }
        for seat in self.table.seats() {
            let at = on::reputation_step(self.table.player(seat).reputation);
            pieces.push(self.marker(seat, Resource::Reputation, at).on(&id));
        }
        pieces.extend(
            self.table
                .surplus_tile
                .map(|tile| bonus_tile(tile, on::surplus_tile()).on(&id)),
        );
    }

    fn marker(&self, seat: baize_pieces::Seat, track: Resource, step: Point) -> Piece {
        let id = format!("marker/{}/{}", seat.0, track.name());
        let marker = piece(id, Body::Marker, on::marker_in(step, seat)).of(seat);
        marker.saying(super::panels::standing(&self.zoo.of(seat), track))
    }

    fn lay_association(&self, corner: Corner, pieces: &mut Vec<Piece>) {
        let (id, table) = (Id::from(ASSOCIATION), self.table);
        let help = "Association board\nA task takes 1 worker, or 2 if one of yours is there already. Workers come home in the break.";
        let board = printed(
            id.clone(),
            Body::Association,
            keys::association(),
            corner.at(312.0, 52.0),
        );
        pieces.push(board.saying(help));
        let mut lying = Vec::new();
        for (index, continent) in Icon::CONTINENTS.into_iter().enumerate() {
            let chit = partner(
                format!("offered/partner/{index}"),
                continent,
                on::offered_partner(index),
            );
            lying.extend(table.partners.contains(continent).then_some(chit));
        }
        let kinds = University::PLAIN.map(Some).into_iter().chain([None]);
        for (index, kind) in kinds.enumerate() {
            let chit = university(
                format!("offered/university/{index}"),
                kind,
                on::offered_university(index),
            );
            let is_there = kind.map_or(table.placeholder, |kind| table.universities.contains(kind));
            lying.extend(is_there.then_some(chit));
        }
        for (index, &spot) in table.donations.iter().enumerate() {
            lying.extend(cube(format!("donation/{index}"), spot, on::donation(index)));
        }
        for seat in table.seats() {
            for (task, count) in TaskKind::ALL.into_iter().zip(table.player(seat).at_work) {
                lying.extend((0..count).map(|index| {
                    let (name, desk) = (
                        Thing::Working(seat, task, index).id(),
                        Desk::ALL[task as usize],
                    );
                    let worker = piece(name, Body::Worker, desk.worker(seat, index.into()));
                    worker.of(seat).saying("Worker\nAt work until the break.")
                }));
            }
        }
        pieces.extend(lying.into_iter().map(|piece| piece.on(&id)));
    }

    fn lay_project(&self, posted: Posted, at: Point, pieces: &mut Vec<Piece>) -> Option<()> {
        let (parts, card, id) = (self.zoo.parts, posted.card, Thing::Card(posted.card).id());
        let slots = &parts.project(card)?.slots;
        let mut help = Text::from(parts.name(card));
        for seat in self.table.seats() {
            let have = self.zoo.of(seat).project_count(slots);
            help = text![help, "\n", seat, format!(" has {have}.")];
        }
        for (number, slot) in (1..).zip(slots) {
            help = help.check(
                self.zoo.check_support(card, number).is_ok(),
                phrases::capital(&phrases::need(slot.need)),
            );
        }
        pieces.push(Piece {
            enlarged: Some(keys::full_card(parts.edition, card)),
            ..printed(
                id.clone(),
                Body::Plaque,
                keys::plaque(parts.edition, card),
                at,
            )
            .saying(help.clone())
        });
        for (index, &spot) in posted.slots.iter().enumerate() {
            pieces.extend(
                cube(format!("{id}/cube/{index}"), spot, on::plaque_slot(index))
                    .map(|it| it.on(&id)),
            );
        }
        let is_open = (1..=3).any(|slot| self.zoo.check_support(card, slot).is_ok());
        let face = keys::standing(self.zoo.project_count(slots), is_open);
        let count = printed(format!("{id}/standing"), Body::Token, face, [-1.1, 0.12]);
        pieces.push(count.on(&id).saying(help));
        Some(())
    }

    fn lay_break_track(&self, at: Point, pieces: &mut Vec<Piece>) {
        let (id, players) = (Id::from("break"), self.table.players.len() as u8);
        let (step, steps) = match players {
            1 => (self.table.solo_turns(), tracks::SOLO_ROUNDS.iter().sum()),
            _ => (self.table.break_steps, tracks::break_steps(players)),
        };
        pieces.push(printed(
            id.clone(),
            Body::BreakTrack,
            keys::break_track(players),
            at,
        ));
        let token = piece("break token", Body::BreakToken, on::break_step(step, steps));
        pieces.push(
            token
                .on(&id)
                .saying(format!("Break token\nStep {step} of {steps}.")),
        );
    }

    fn lay_tracks(&self, pieces: &mut Vec<Piece>) {
        let (conservation, appeal) = (Id::from("conservation"), Id::from("appeal"));
        pieces.extend([
            printed(
                conservation.clone(),
                Body::ConservationTrack,
                keys::conservation_track(),
                TRACKS.at(312.0, 62.0),
            ),
            printed(
                appeal.clone(),
                Body::AppealTrack,
                keys::appeal_track(),
                TRACKS.at(312.0, 248.0),
            ),
        ]);
        for (milestone, tiles) in self.table.milestones.iter().enumerate() {
            for (index, tile) in tiles.iter().enumerate() {
                pieces
                    .push(bonus_tile(tile, on::milestone_tile(milestone, index)).on(&conservation));
            }
        }
        for (seat, player) in self.table.seats().zip(&self.table.players) {
            let step = on::conservation_step(player.conservation);
            pieces.push(
                self.marker(seat, Resource::Conservation, step)
                    .on(&conservation),
            );
            pieces.push(
                self.marker(seat, Resource::Appeal, on::appeal_step(player.appeal))
                    .on(&appeal),
            );
        }
    }
}

impl Zoo<'_> {
    /// What the player has towards a project. Each slot of a release counts other animals.
    pub(super) fn project_count(&self, slots: &[Slot; 3]) -> u8 {
        match slots[0].need {
            Need::Release(..) => slots.iter().map(|slot| self.standing(slot.need).0).sum(),
            need => self.standing(need).0,
        }
    }
}

fn cube(id: String, spot: Spot, at: Point) -> Option<Piece> {
    let cube = piece(id, Body::Cube, at);
    match spot {
        Spot::Free => None,
        Spot::Taken(seat) => Some(cube.of(seat).saying(text!["Cube\nTaken by ", seat, "."])),
        Spot::Blocked => Some(Piece {
            tint: Some(Rgb(90, 90, 96)),
            ..cube.saying("Cube\nThis space is closed.")
        }),
    }
}
