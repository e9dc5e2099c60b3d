//! The whole truth about a game in progress.

use super::about::MAX_PLAYERS;
use super::action::ARK_STEPS;
use super::faces::DesignIndex;
use super::map::Map;
use super::position::{Phase, Prophet};
use super::score::Score;
use super::sets::TileIndex;
use baize_pieces::{Seat, SeatSet};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub(crate) map: Map,
    pub(crate) phase: Phase,
    /// Whose turn it is, or would be if the game were not over.
    pub(crate) seat: Seat,
    pub(crate) drawn: Option<DesignIndex>,
    /// The top is last.
    pub(crate) pile: Vec<DesignIndex>,
    pub(crate) discards: Vec<Discard>,
    pub(crate) holdings: [Holding; MAX_PLAYERS],
    pub(crate) ark: Option<TileIndex>,
    pub(crate) trail: Option<Trail>,
    /// Where points have come from, for the table to light up.
    pub(crate) awards: Vec<Award>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Holding {
    /// In supply.
    pub followers: u8,
    pub prophet: Prophet,
    pub score: Score,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Discard {
    pub design: DesignIndex,
    /// How many tiles were on the map at the time.
    pub after: u8,
}

/// Something that scores: the feature that a segment belongs to, or a temple.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Feature { tile: TileIndex, segment: u8 },
    Temple(TileIndex),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Award {
    pub source: Source,
    pub seats: SeatSet,
}

/// The tiles of one move of the Ark, from the one that it started on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trail {
    pub seat: Seat,
    tiles: [TileIndex; ARK_STEPS + 1],
    steps: u8,
}

impl Trail {
    pub fn new(seat: Seat, start: TileIndex) -> Self {
        Self {
            seat,
            tiles: [start; ARK_STEPS + 1],
            steps: 0,
        }
    }

    pub fn tiles(&self) -> &[TileIndex] {
        &self.tiles[..=self.steps()]
    }

    /// The tiles after the first.
    pub fn entered(&self) -> &[TileIndex] {
        &self.tiles()[1..]
    }

    pub fn steps(&self) -> usize {
        usize::from(self.steps)
    }

    fn steps_left(&self) -> usize {
        ARK_STEPS - self.steps()
    }

    pub fn end(&self) -> TileIndex {
        self.tiles[self.steps()]
    }

    pub fn visits(&self, tile: TileIndex) -> bool {
        // The places not yet used hold the start.
        self.tiles.into_iter().any(|visited| visited == tile)
    }

    pub fn then(mut self, tile: TileIndex) -> Self {
        self.steps += 1;
        self.tiles[self.steps()] = tile;
        self
    }

    /// The tiles that the Ark could enter next.
    pub fn onward(self, map: &Map) -> impl Iterator<Item = TileIndex> + use<> {
        let neighbours = map[self.end()].neighbours.into_iter().flatten();
        neighbours.filter(move |&tile| self.steps_left() > 0 && !self.visits(tile))
    }

    /// Calls `found` with every legal move that begins with this one and goes further.
    pub fn each_longer(self, map: &Map, found: &mut impl FnMut(Trail)) {
        for tile in self.onward(map) {
            let longer = self.then(tile);
            found(longer);
            longer.each_longer(map, found);
        }
    }
}

impl State {
    pub(crate) fn holding(&self, seat: Seat) -> &Holding {
        &self.holdings[seat.index()]
    }

    pub(crate) fn holding_mut(&mut self, seat: Seat) -> &mut Holding {
        &mut self.holdings[seat.index()]
    }

    /// The newest tile was laid in a turn that is still going on.
    pub(crate) fn is_mid_turn(&self) -> bool {
        matches!(self.phase, Phase::Act | Phase::EnterArk)
    }
}
