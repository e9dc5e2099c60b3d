//! What is lit up for a move, a refusal or a line of the log.

use super::Grounds;
use crate::art::{LAUREL, MAT_SCREEN};
use crate::components::{Exhibit, Path, Token};
use crate::rules::{fault::Fault, play::Event, state::State};
use crate::{Motion, Step};
use baize_art::plane::{right_of, step, towards};
use baize_pieces::{Gain, Id, Mark, Patch, Point, Pose, Seat};

pub const BOARD: &str = "board";
pub const KEEPER: &str = "keeper";

pub fn screen(seat: Seat) -> Id {
    format!("screen/{}", seat.0).into()
}

pub fn tile(seat: Seat, index: u8) -> Id {
    format!("tile/{}/{index}", seat.0).into()
}

pub fn laurel(space: Path, token: Token) -> Id {
    format!("laurel/{space}/{token}").into()
}

pub fn on_board(outline: Vec<Point>) -> Patch {
    Patch {
        on: Some(BOARD.into()),
        outline,
    }
}

/// A route at the width of a path.
pub fn band(route: &[Point]) -> Patch {
    let side = |gap: f32| {
        (0..route.len()).map(move |index| {
            let leg = index.min(route.len() - 2);
            step(
                route[index],
                right_of(towards(route[leg], route[leg + 1])),
                gap,
            )
        })
    };
    on_board(side(0.6).chain(side(-0.6).rev()).collect())
}

pub fn circle(at: Point, radius: f32) -> Vec<Point> {
    let corner = |step: u8| {
        Pose::at(at)
            .turned(22.5 * f32::from(step))
            .outer([0.0, radius])
    };
    (0..16).map(corner).collect()
}

impl Grounds {
    pub(super) fn exhibit_mark(&self, exhibit: Exhibit) -> Mark {
        Mark::Patch(on_board(self.fence(exhibit).to_vec()))
    }

    fn space_mark(&self, space: Path) -> Mark {
        Mark::Patch(on_board(circle(self.laurel_space(space), LAUREL * 0.75)))
    }

    pub(super) fn motion_marks(&self, motion: &Motion) -> Vec<Mark> {
        let mut marks = match motion.step {
            Step::Add(to) => vec![self.exhibit_mark(to)],
            Step::Keeper(space) => vec![self.space_mark(space)],
            Step::Animal(path) | Step::Peacock(path) => {
                vec![
                    Mark::Line(self.route(path, motion.armadillo)),
                    self.exhibit_mark(path.to),
                ]
            }
        };
        let spaces = motion.hyena.into_iter().chain(motion.marmoset);
        marks.extend(spaces.map(|space| self.space_mark(space)));
        marks
    }

    pub(super) fn gain(&self, seat: Seat, points: i32) -> Gain {
        let at = self.mat(seat).outer(MAT_SCREEN);
        Gain { seat, points, at }
    }

    pub(crate) fn culprits(&self, fault: Fault) -> Vec<Mark> {
        use Fault::*;
        match fault {
            NotAnEntrance(place) | NoAnimal(place) | NoPeacock(place) | Full(place) => {
                vec![self.exhibit_mark(place)]
            }
            NoPath(path) | NoTunnel(path) => vec![self.exhibit_mark(path.to)],
            PeacockBarred => vec![self.exhibit_mark(Exhibit::STAR)],
            KeeperStays => vec![Mark::Piece(KEEPER.into())],
            TilesUsed(seat) | NotLent(seat) | TileNotWanted(seat) | AlreadyLent(seat) => {
                [0, 1].map(|index| Mark::Piece(tile(seat, index))).into()
            }
            WaitingFor(seat) | NoSuchVotes(seat) | Withholding(seat) => {
                vec![Mark::Piece(screen(seat))]
            }
            _ => Vec::new(),
        }
    }

    /// What a line of the log lights up, and the laurels that rise with it.
    pub(crate) fn illustrate(&self, state: &State, event: &Event) -> (Vec<Mark>, Vec<Gain>) {
        let mover = state.turn.mover;
        let screens = |seats: [Seat; 2]| seats.map(|seat| Mark::Piece(screen(seat))).into();
        let (marks, mut gains) = match event {
            Event::Announced(motion) => (self.motion_marks(motion), Vec::new()),
            Event::Agreed(thread, _) | Event::Declined(thread, _) => (
                screens([thread.open.from, thread.open.offer.to]),
                Vec::new(),
            ),
            Event::Moved {
                motion,
                collected,
                rewards,
                ..
            } => {
                let rewards = Seat::all(8).zip(rewards).filter(|(_, paid)| **paid > 0);
                let mut gains: Vec<_> = rewards
                    .map(|(seat, &paid)| self.gain(seat, paid.into()))
                    .collect();
                if let (Some(token), Step::Animal(path)) = (collected, motion.step) {
                    let at = self.laurel_space(motion.marmoset.unwrap_or(path));
                    gains.push(Gain {
                        seat: mover,
                        points: token.value().into(),
                        at,
                    });
                }
                (self.motion_marks(motion), gains)
            }
            Event::Paid { from, to, amount } => {
                (screens([*from, *to]), vec![self.gain(*to, *amount as i32)])
            }
            Event::UsedBonus(bonus, reward) => {
                let marks = bonus.motion().map(|motion| self.motion_marks(&motion));
                (
                    marks.unwrap_or_default(),
                    vec![self.gain(mover, (*reward).into())],
                )
            }
            Event::Settled(promise, _) => (screens([promise.from, promise.to]), Vec::new()),
            Event::Ended => (vec![self.exhibit_mark(Exhibit::STAR)], Vec::new()),
            Event::Offered | Event::LostBonus | Event::Stalling(_) => Default::default(),
        };
        gains.retain(|gain| gain.points != 0);
        (marks, gains)
    }
}
