//! What a phone frames for each question, and what it shows large below the mat.

use super::Scene;
use super::layout::{SKY, around};
use crate::Phase;
use crate::art::chart::{self, CARD, MAT, SECTOR};
use crate::components::{Card, Face, Pawn, Place, System};
use baize_pieces::{Bounds, Inset};

/// Larger than this, a piece in the hand would hide the place that it is meant for.
const LARGEST: f32 = 2.7;
const GAP: f32 = 1.2;

fn sector(system: System) -> Bounds {
    around(chart::star(system), SECTOR)
}

fn sector_of(place: Place) -> Bounds {
    let space = around(chart::DEEP_SPACE, SECTOR);
    place.planet().map_or(space, |own| sector(own.system()))
}

/// Lays rows one under another below the mat, each as wide as the view, and takes them into it.
fn with_rows(view: Bounds, rows: &[Bounds]) -> (Bounds, Vec<Inset>) {
    let widest = rows.iter().map(|row| row.size()[0]).fold(1.0, f32::max);
    let scale = (view.size()[0] / widest).clamp(1.0, LARGEST);
    let mut top = -MAT[1] / 2.0 - GAP;
    let inset = |&from: &Bounds| {
        let depth = from.size()[1] * scale;
        let to = [view.centre()[0], top - depth / 2.0];
        top -= depth + GAP;
        Inset {
            on: Some(SKY.into()),
            from,
            to,
            scale,
        }
    };
    let insets: Vec<_> = rows.iter().map(inset).collect();
    let places = insets.iter().map(Inset::place);
    (places.fold(view, Bounds::union), insets)
}

impl Scene<'_> {
    pub fn on_a_phone(&self) -> (Bounds, Vec<Inset>) {
        let whole = Bounds::centred(MAT);
        let hold = around(chart::HOLD_AT, chart::HOLD);
        let yard = around(chart::YARD_AT, chart::YARD);
        let bank = around(chart::bank_at(self.slots()), chart::BANK);
        let [first, second] = self.halves_of_hand();
        let only = |view| (view, Vec::new());
        match (self.table.phase, self.game.face(self.table)) {
            // The same while the others plan, so that the hand lies still.
            (Phase::Planning { .. }, _) => {
                let board = around(chart::board_at(), chart::board(self.slots()));
                let far_row = around([chart::board_at()[0], chart::star(System::Sol)[1]], SECTOR);
                with_rows(board.union(far_row), &[first, second, hold])
            }
            _ if !self.is_asked() => only(whole),
            // Reaching for an artifact.
            (Phase::Building(_), _) if self.intent.is_private => {
                with_rows(whole, &[second, yard, hold])
            }
            _ if self.intent.is_private => with_rows(whole, &[second]),
            (Phase::Landing { system, .. }, _) => only(sector(system).grown(2.0)),
            (Phase::Moving(leg), Some(Face::Movement(pair))) => {
                let ships = self.table.ready_ships(leg).map(|(_, from)| sector_of(from));
                let systems = ships.chain(pair.map(sector));
                with_rows(
                    systems.fold(sector_of(Place::DeepSpace), Bounds::union),
                    &[hold],
                )
            }
            (Phase::Production | Phase::Scoring, _) => only(around(
                self.slot_position(self.table.revealed),
                [30.0, 14.0],
            )),
            // Rivals' hands are in the offer form, and a tap on a panel shows that station.
            (
                Phase::Warehouse(_)
                | Phase::Discarding { .. }
                | Phase::HandLimit(_)
                | Phase::Trading(_),
                _,
            ) => only(bank.union(hold).grown(1.0)),
            (Phase::Building(_), _) => {
                let is_affordable =
                    |&pawn: &Pawn| self.game.components.cost(pawn).missing(self.player().hand) == 0;
                let sites = (Pawn::ALL.into_iter().filter(is_affordable))
                    .flat_map(|pawn| self.game.sites(self.table, self.player(), pawn, false));
                let view = sites.map(sector_of).reduce(Bounds::union);
                with_rows(view.unwrap_or(whole), &[yard, hold])
            }
            _ => only(whole),
        }
    }

    fn halves_of_hand(&self) -> [Bounds; 2] {
        let artifacts = self
            .view
            .seat()
            .map_or(0, |seat| self.table.player(seat).artifacts);
        let places = Card::ALL.len() as u8 + artifacts;
        let card = |index| around(chart::in_hand(index, places), CARD);
        let half = places.div_ceil(2);
        [(0, half), (half, places)].map(|(from, to)| card(from).union(card(to - 1)))
    }
}
