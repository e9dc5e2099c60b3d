//! When a person is given a moment to object before their place in a floor round passes.

use super::state::State;
use crate::ZooVadis;
use crate::components::{Exhibit, Path};
use baize_pieces::{Seat, SeatSet};

impl State {
    /// The first person after the mover, if the latest motion enters the Star Exhibit or moves the
    /// Keeper on to or off a path that some other person could take. The rest can raise a hand
    /// while that one is asked.
    pub(crate) fn objector(&self, game: &ZooVadis, humans: SeatSet) -> Option<Seat> {
        let turn = &self.turn;
        let deed = turn.announced.last().filter(|_| !turn.has_acted())?.deed();
        let mut others = game
            .clockwise(turn.mover)
            .skip(1)
            .filter(|&seat| humans.contains(seat));
        let is_wanted = |path: Path| {
            others
                .clone()
                .any(|seat| self.zoo.animals(path.from, seat) > 0)
        };
        let matters = deed.enters == Some(Exhibit::STAR)
            || deed
                .keeper
                .is_some_and(|to| is_wanted(to) || is_wanted(self.zoo.keeper));
        others.next().filter(|_| matters)
    }
}
