//! The pieces on the board and in front of the screens. It is small enough to copy freely.

use super::about::MAX_PLAYERS;
use crate::components::{Board, Exhibit, MAX_SPACES, MAX_STAR, Path, Species, Token};
use crate::{Motion, Passenger, Step};
use baize_pieces::Seat;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Figure {
    Animal(Seat),
    Peacock,
}

impl Figure {
    fn slot(self) -> usize {
        match self {
            Self::Animal(seat) => seat.index(),
            Self::Peacock => MAX_PLAYERS,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Zoo {
    counts: [[u8; MAX_PLAYERS + 1]; Exhibit::COUNT],
    crowds: [u8; Exhibit::COUNT],
    arrivals: [Figure; MAX_STAR],
    /// One for each of the board's laurel spaces.
    pub laurels: [Option<Token>; MAX_SPACES],
    pub keeper: Path,
    /// The seat of each species that is in the game.
    pub owners: [Option<Seat>; Species::ALL.len()],
    pub reserves: [u8; MAX_PLAYERS],
    pub ready_tiles: [u8; MAX_PLAYERS],
}

impl Zoo {
    pub fn empty(keeper: Path) -> Self {
        Self {
            counts: [[0; MAX_PLAYERS + 1]; Exhibit::COUNT],
            crowds: [0; Exhibit::COUNT],
            arrivals: [Figure::Peacock; MAX_STAR],
            laurels: [None; MAX_SPACES],
            keeper,
            owners: [None; Species::ALL.len()],
            reserves: [0; MAX_PLAYERS],
            ready_tiles: [0; MAX_PLAYERS],
        }
    }

    pub fn count(&self, exhibit: Exhibit, figure: Figure) -> u8 {
        self.counts[exhibit.index()][figure.slot()]
    }

    /// Each seat's animals, and then the peacocks.
    pub fn counts(&self, exhibit: Exhibit) -> [u8; MAX_PLAYERS + 1] {
        self.counts[exhibit.index()]
    }

    pub fn animals(&self, exhibit: Exhibit, seat: Seat) -> u8 {
        self.count(exhibit, Figure::Animal(seat))
    }

    pub fn peacocks(&self, exhibit: Exhibit) -> u8 {
        self.count(exhibit, Figure::Peacock)
    }

    pub fn crowd(&self, exhibit: Exhibit) -> u8 {
        self.crowds[exhibit.index()]
    }

    pub fn room(&self, board: &Board, exhibit: Exhibit) -> u8 {
        board.size(exhibit).saturating_sub(self.crowd(exhibit))
    }

    /// The figures in the Star Exhibit, in order of arrival.
    pub fn star(&self) -> &[Figure] {
        &self.arrivals[..self.crowd(Exhibit::STAR).into()]
    }

    pub fn is_star_full(&self, board: &Board) -> bool {
        self.room(board, Exhibit::STAR) == 0
    }

    pub fn owner(&self, species: Species) -> Option<Seat> {
        self.owners[species as usize]
    }

    pub fn token(&self, board: &Board, space: Path) -> Option<Token> {
        self.laurels[board.space(space)?]
    }

    pub fn put(&mut self, exhibit: Exhibit, figure: Figure) {
        if exhibit == Exhibit::STAR {
            self.arrivals[usize::from(self.crowd(exhibit))] = figure;
        }
        self.counts[exhibit.index()][figure.slot()] += 1;
        self.crowds[exhibit.index()] += 1;
    }

    fn advance(&mut self, path: Path, figure: Figure) {
        self.counts[path.from.index()][figure.slot()] -= 1;
        self.crowds[path.from.index()] -= 1;
        self.put(path.to, figure);
    }

    /// The votes that a motion needs beyond the mover's own.
    pub fn shortfall(&self, board: &Board, mover: Seat, motion: &Motion) -> u8 {
        match motion.step {
            Step::Animal(path)
                if !motion.armadillo && motion.hyena.unwrap_or(self.keeper) != path =>
            {
                (board.majority(path.from)).saturating_sub(self.animals(path.from, mover))
            }
            _ => 0,
        }
    }

    /// The space that a motion collects from, and the token there.
    pub fn prize(&self, board: &Board, motion: &Motion) -> Option<(Path, Token)> {
        let Step::Animal(path) = motion.step else {
            return None;
        };
        let is_covered = motion.hyena.unwrap_or(self.keeper) == path && !motion.crocodile;
        if motion.armadillo || is_covered {
            return None;
        }
        self.token(board, path)?;
        let space = motion.marmoset.unwrap_or(path);
        Some((space, self.token(board, space)?))
    }

    /// Moves the Keeper and the figures of a motion that has been checked.
    pub fn shift(&mut self, mover: Seat, motion: &Motion) {
        self.keeper = motion.deed().keeper.unwrap_or(self.keeper);
        let (path, figure) = match motion.step {
            Step::Add(exhibit) => {
                self.reserves[mover.index()] -= 1;
                return self.put(exhibit, Figure::Animal(mover));
            }
            Step::Keeper(_) => return,
            Step::Animal(path) => (path, Figure::Animal(mover)),
            Step::Peacock(path) => (path, Figure::Peacock),
        };
        self.advance(path, figure);
        match motion.rhino {
            Some(Passenger::Animal) => self.advance(path, Figure::Animal(mover)),
            Some(Passenger::Peacock) => self.advance(path, Figure::Peacock),
            None => {}
        }
    }

    /// The richest seat in the Star Exhibit, and of several the first to arrive.
    pub fn leader<T: PartialOrd>(&self, laurels: impl Fn(Seat) -> T) -> Option<Seat> {
        let seats = self.star().iter().filter_map(|figure| match *figure {
            Figure::Animal(seat) => Some(seat),
            Figure::Peacock => None,
        });
        seats.reduce(|best, next| {
            if laurels(next) > laurels(best) {
                next
            } else {
                best
            }
        })
    }
}
