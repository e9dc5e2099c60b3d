//! What is on the table, and the ids of pieces and spots.

use super::Scene;
use crate::rules::position::Prophet;
use crate::rules::sets::TileIndex;
use baize_pieces::{Id, Seat};

/// The pile is split so that it does not tower over the map.
pub const STACKS: usize = 2;
/// The spaces of the score track.
pub const LAP: i32 = 50;

pub const GRID: &str = "map";
pub const END_TURN: &str = "end-turn";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Thing {
    Laid(TileIndex),
    Drawn,
    Discarded(usize),
    Stack(usize),
    /// The follower or prophet on a tile.
    Placed(TileIndex),
    Ark,
    Track,
    Marker(Seat),
    Mat(Seat),
    /// A follower, by its place on the mat.
    Supply(Seat, u8),
    Prophet(Seat),
    SpentProphet(Seat),
    Lap(Seat),
}

/// Somewhere that a piece or the Ark may be dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// The temple of the newest tile.
    Temple,
    /// A segment of the newest tile.
    Segment(u8),
    Tile(TileIndex),
}

impl Target {
    pub fn id(self) -> Id {
        match self {
            Self::Temple => "temple".into(),
            Self::Segment(segment) => format!("segment/{segment}").into(),
            Self::Tile(tile) => format!("ground/{tile}").into(),
        }
    }
}

pub fn placed_id(tile: TileIndex) -> Id {
    format!("piece/{tile}").into()
}

impl Scene<'_> {
    /// Everything on the table, each after whatever it stands on.
    pub fn things(self) -> Vec<Thing> {
        let state = self.state;
        let mut things: Vec<Thing> = self.map.indices().map(Thing::Laid).collect();
        things.extend((0..state.pile.len().min(STACKS)).map(Thing::Stack));
        things.extend(state.drawn.map(|_| Thing::Drawn));
        things.extend((0..state.discards.len()).map(Thing::Discarded));
        things.extend(self.map.occupied().iter().map(Thing::Placed));
        things.extend([Thing::Ark, Thing::Track]);
        for seat in self.game.seats() {
            let holding = state.holding(seat);
            things.extend([Thing::Marker(seat), Thing::Mat(seat)]);
            things.extend((0..holding.followers).map(|place| Thing::Supply(seat, place)));
            things.extend(match holding.prophet {
                Prophet::Supply => Some(Thing::Prophet(seat)),
                Prophet::Board => None,
                Prophet::Gone => Some(Thing::SpentProphet(seat)),
            });
            things.extend((holding.score.total() >= LAP).then_some(Thing::Lap(seat)));
        }
        things
    }

    /// Where a tile came in the order of drawing. The start tile is 0.
    pub fn draw_number(self, thing: Thing) -> Option<usize> {
        let discards = &self.state.discards;
        let laid = |index: usize| {
            index
                + discards
                    .iter()
                    .filter(|gone| usize::from(gone.after) <= index)
                    .count()
        };
        match thing {
            Thing::Laid(tile) => Some(laid(tile.into())),
            Thing::Drawn => Some(laid(self.map.tiles().len())),
            Thing::Discarded(index) => Some(index + usize::from(discards.get(index)?.after)),
            _ => None,
        }
    }

    pub fn id(self, thing: Thing) -> Id {
        match thing {
            Thing::Laid(_) | Thing::Drawn | Thing::Discarded(_) => {
                format!("tile/{}", self.draw_number(thing).unwrap_or(0)).into()
            }
            Thing::Stack(stack) => format!("pile/{stack}").into(),
            Thing::Placed(tile) => placed_id(tile),
            Thing::Ark => "ark".into(),
            Thing::Track => "track".into(),
            Thing::Marker(seat) => format!("marker/{}", seat.0).into(),
            Thing::Mat(seat) => format!("mat/{}", seat.0).into(),
            Thing::Supply(seat, place) => format!("follower/{}/{place}", seat.0).into(),
            Thing::Prophet(seat) | Thing::SpentProphet(seat) => {
                format!("prophet/{}", seat.0).into()
            }
            Thing::Lap(seat) => format!("lap/{}", seat.0).into(),
        }
    }

    pub fn thing_called(self, id: &Id) -> Option<Thing> {
        self.things()
            .into_iter()
            .find(|&thing| self.id(thing) == *id)
    }

    pub fn target_called(self, id: &Id) -> Option<Target> {
        let face = self.game.face(self.map, self.map.newest());
        match id.as_str().split_once('/') {
            None => (face.temple && *id == Target::Temple.id()).then_some(Target::Temple),
            Some(("segment", segment)) => (segment
                .parse()
                .ok()
                .filter(|&segment| usize::from(segment) < face.segments.len()))
            .map(Target::Segment),
            Some(("ground", tile)) => (tile
                .parse()
                .ok()
                .filter(|tile| self.map.indices().contains(tile)))
            .map(Target::Tile),
            Some(_) => None,
        }
    }
}
