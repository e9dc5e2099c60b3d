//! The whole table as one viewer sees it.

use super::Scene;
use super::drag::Target;
use super::marks::{self, band, circle, on_board};
use crate::art::{BOARD, LAUREL};
use crate::components::{Exhibit, Path};
use crate::words::{help, phrases};
use crate::{Phase, View};
use baize_pieces::{Bounds, Layout, Mark, Point, Pose, Region, Seat, SeatSet, Spot};

impl Scene<'_> {
    pub fn layout(&self, view: &View) -> Layout {
        let (board, turn) = (self.game.board(), self.turn());
        let mut layout = Layout {
            pieces: self.pieces(),
            spots: self.spots(),
            regions: (board.exhibits().map(|exhibit| self.exhibit_region(exhibit)))
                .chain(board.paths.iter().map(|&path| self.path_region(path)))
                .collect(),
            last_moves: self.marked_move(),
            seats: self.game.seats().map(|seat| self.panel(seat)).collect(),
            focus: self.grounds.focus(),
            heart: Some(Bounds::centred(BOARD)),
            ..Layout::default()
        };
        let is_open = self.game.options.open_laurels || turn.phase == Phase::Over;
        for (seat, hand) in self.game.seats().zip(&view.hands) {
            match hand.map(|hand| self.secret(seat, hand)) {
                Some(secret) if is_open => layout.reveal(seat, secret),
                secret => layout.seats[seat.index()].secret = secret,
            }
        }
        if turn.phase == Phase::Over {
            layout.verdict = self.verdict();
        }
        layout
    }

    /// The move that is on the table, or else the last that was made, with its bonus.
    fn marked_move(&self) -> Vec<(Seat, Mark)> {
        let in_hand = self.motion_in_hand().filter(|_| !self.turn().has_acted());
        let (seat, motions) = match (in_hand, self.state.last_move) {
            (None, Some(last)) => (last.seat, [Some(last.motion), last.bonus.motion()]),
            _ => (self.turn().mover, [in_hand, None]),
        };
        (motions.iter().flatten())
            .flat_map(|motion| self.grounds.motion_marks(motion))
            .map(|mark| match mark {
                // A line is drawn in gold, which is lost on the sand of a path.
                Mark::Line(route) => (seat, Mark::Patch(band(&route))),
                mark => (seat, mark),
            })
            .collect()
    }

    fn spots(&self) -> Vec<Spot> {
        let (board, grounds) = (self.game.board(), self.grounds);
        let spot = |target: Target, at: Point, area| Spot {
            id: target.id(),
            on: Some(marks::BOARD.into()),
            pose: Pose::at(at),
            area,
            ..Spot::default()
        };
        let exhibits = board.exhibits().map(|exhibit| {
            let at = grounds.stand(exhibit, self.state.zoo.crowd(exhibit));
            spot(
                Target::Exhibit(exhibit),
                at,
                grounds.fence(exhibit).to_vec(),
            )
        });
        let spaces = board.spaces.iter().map(|&space| {
            let at = grounds.laurel_space(space);
            let bare = spot(Target::Space(space), at, circle(at, LAUREL));
            // On a token's far rim, where the ring is not hidden and does not hide the value.
            match self.state.zoo.token(board, space) {
                Some(token) => Spot {
                    on: Some(marks::laurel(space, token)),
                    pose: Pose::at([0.0, LAUREL * 0.4]),
                    area: circle([0.0; 2], LAUREL),
                    ..bare
                },
                None => bare,
            }
        });
        exhibits.chain(spaces).collect()
    }

    fn exhibit_region(&self, exhibit: Exhibit) -> Region {
        let (board, zoo) = (self.game.board(), &self.state.zoo);
        let has_majority = |&seat: &_| {
            exhibit != Exhibit::STAR && zoo.animals(exhibit, seat) >= board.majority(exhibit)
        };
        Region {
            patches: vec![on_board(self.grounds.fence(exhibit).to_vec())],
            title: if exhibit == Exhibit::STAR {
                "The Star Exhibit".into()
            } else {
                format!("Exhibit {exhibit}")
            },
            help: help::exhibit(self.game, zoo, exhibit),
            holders: self.game.seats().filter(has_majority).collect::<SeatSet>(),
            overlay: None,
        }
    }

    fn path_region(&self, path: Path) -> Region {
        let (board, zoo) = (self.game.board(), &self.state.zoo);
        Region {
            patches: vec![band(&self.grounds.route(path, false))],
            title: format!("The path {}", phrases::route(path)),
            help: match zoo.token(board, path) {
                Some(token) => help::token(self.game, token, zoo.keeper == path),
                None => "One way only, with no laurels to collect.".into(),
            },
            ..Region::default()
        }
    }
}
