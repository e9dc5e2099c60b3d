//! The whole table, and the part of it that a question is about.

use super::Scene;
use super::cards::{slot_id, station_id};
use crate::Phase;
use crate::art::chart::{self, BOARD_THICKNESS, LAST_SPACE, MAT, MAT_THICKNESS};
use crate::components::Pawn;
use crate::rules::numbers::{BANK_RATE, GOAL};
use crate::words::phrases::count;
use baize_art::plane::{add, step};
use baize_pieces::{Bounds, Id, Layout, Mark, Piece, Point, Pose, Seat, text};

pub const SKY: &str = "sky";
pub const ON_THE_MAT: f32 = MAT_THICKNESS;
pub const ON_A_BOARD: f32 = MAT_THICKNESS + BOARD_THICKNESS;
const MARKER_HEIGHT: f32 = 0.53;
/// Seconds for each line of the log. A Production card has two.
const STRIDE: f32 = 0.5;

/// The mat lies in the middle of the table, so a place on one is the same place on the other.
pub fn piece(id: impl Into<Id>, model: &str, at: Point, base: f32) -> Piece {
    Piece {
        id: id.into(),
        model: model.into(),
        on: Some(SKY.into()),
        pose: Pose::at(at),
        base: Some(base),
        ..Piece::default()
    }
}

/// A marker that passes the last space goes round again.
pub fn on_track(score: i32) -> Point {
    let space = (score - 1) % i32::from(LAST_SPACE) + 1;
    add(chart::TRACK_AT, chart::space(space as u8))
}

pub fn around(middle: Point, size: Point) -> Bounds {
    let [min, max] = [-0.5, 0.5].map(|share| step(middle, size, share));
    Bounds { min, max }
}

impl Scene<'_> {
    pub fn layout(&self) -> Layout {
        let mut pieces = self.boards();
        pieces.extend(self.stars());
        pieces.extend(
            self.table
                .planets()
                .iter()
                .map(|planet| self.planet(planet)),
        );
        pieces.extend(self.bank());
        pieces.extend((1..=self.slots()).filter_map(|number| self.planned(number)));
        for seat in self.table.seats() {
            pieces.extend(self.pawns(seat));
            pieces.extend(self.at_station(seat));
            pieces.push(self.marker(seat));
        }
        // After the pawns in play, so that the one that was dropped is the one that stays.
        pieces.extend(
            self.view
                .seat()
                .into_iter()
                .flat_map(|seat| self.supply(seat)),
        );
        let current = self.table.current().filter(|_| !self.table.is_over());
        // With the cards that are pushed back from the stations during a trade.
        let mat = Bounds::centred(MAT).union(around([0.0, MAT[1] / 2.0], [1.0, 10.0]));
        let (heart, insets) = self.on_a_phone();
        Layout {
            pieces,
            spots: self.spots(),
            last_moves: Vec::from_iter(
                current.map(|(owner, _)| (owner, Mark::Piece(slot_id(self.table.revealed)))),
            ),
            seats: self.table.seats().map(|seat| self.panel(seat)).collect(),
            tallies: vec![self.unexplored()],
            galleries: self.galleries(),
            verdict: self.verdict(),
            focus: mat,
            home: Some(mat.grown(-0.6)),
            heart: Some(heart),
            insets,
            stride: Some(STRIDE),
            clearing: Some(self.clearing()),
            ..Layout::default()
        }
    }

    pub fn boards(&self) -> Vec<Piece> {
        let board = |id: &str, key: &str, at, help: String| Piece {
            face: Some(key.into()),
            help: help.into(),
            ..piece(id, key, at, ON_THE_MAT)
        };
        let slots = self.slots();
        let mut pieces = vec![
            Piece {
                on: None,
                base: Some(0.0),
                ..board(SKY, SKY, [0.0; 2], String::new())
            },
            board("board", &format!("board/{slots}"), chart::board_at(), "The planning board. Once it is full, its cards are revealed and resolved from left to right.".into()),
            board("track", "track", chart::TRACK_AT, format!("The score track. The round in which someone reaches {GOAL} is the last.")),
            board("bank", "bank", chart::bank_at(slots), format!("The bank. The owner of a Trade card may give it {BANK_RATE} like cards for any other.")),
            board("hold", "hold", chart::HOLD_AT, String::new()),
            board("yard", "yard", chart::YARD_AT, "Your supply of pawns, and what each costs on a Build card. The ring of three colours is any one ore.".into()),
        ];
        pieces.extend(self.table.seats().map(|seat| Piece {
            id: station_id(seat),
            owner: Some(seat),
            help: text![seat, "'s station."],
            ..board(
                "",
                "station",
                chart::station(seat, self.players()),
                String::new(),
            )
        }));
        pieces
    }

    pub fn marker(&self, seat: Seat) -> Piece {
        let score = |seat| self.table.player(seat).score();
        let at = on_track(score(seat));
        let below = (0..seat.0)
            .filter(|&other| on_track(score(Seat(other))) == at)
            .count() as f32;
        Piece {
            owner: Some(seat),
            help: text![seat, " has ", count(score(seat), "point"), "."],
            label: if score(seat) > GOAL {
                score(seat).to_string()
            } else {
                String::new()
            },
            // A stack leans, so that each colour shows from above.
            ..piece(
                format!("marker/{}", seat.0),
                "marker",
                add(at, [0.0, 0.3 * below]),
                ON_A_BOARD + MARKER_HEIGHT * below,
            )
        }
    }

    fn left_in_supply(&self, seat: Seat, pawn: Pawn) -> u8 {
        let is_down = seat == self.seat && self.intent.site.is_some_and(|(own, _)| own == pawn);
        self.table.player(seat).supply(pawn) - u8::from(is_down)
    }

    /// The next pawn of a kind, which stands for all that are left.
    pub fn supply_id(&self, seat: Seat, pawn: Pawn) -> Id {
        format!(
            "supply/{}/{pawn}/{}",
            seat.0,
            self.left_in_supply(seat, pawn)
        )
        .into()
    }

    fn supply(&self, seat: Seat) -> impl Iterator<Item = Piece> {
        Pawn::ALL.into_iter().filter_map(move |pawn| {
            let (left, at) = (
                self.left_in_supply(seat, pawn),
                add(chart::YARD_AT, chart::in_yard(pawn)),
            );
            let mut piece = self.pawn(self.supply_id(seat, pawn), seat, pawn, at, ON_A_BOARD);
            piece.label = left.to_string();
            piece.pose.at[0] -= 0.4;
            piece.pose.turn = if pawn == Pawn::Starship { 60.0 } else { 0.0 };
            (left > 0).then_some(piece)
        })
    }

    /// Over the near row of stars, and above the card that is being resolved if it asks for a choice.
    fn clearing(&self) -> Point {
        let across = match self.table.phase {
            Phase::Production | Phase::Scoring if self.table.revealed > 0 => {
                self.slot_position(self.table.revealed)[0]
            }
            _ => 0.0,
        };
        [across, chart::TRACK_AT[1] + 2.0]
    }
}
