//! Whether an action is legal, and if not, which rule it breaks.

use super::action::{ARK_STEPS, Action, Site};
use super::faces::{DesignIndex, Edges};
use super::map::Map;
use super::position::{Phase, Prophet};
use super::sets::TileSet;
use super::state::{State, Trail};
use crate::ArkOfTheCovenant;
use crate::components::Kind;
use baize_pieces::{Cell, Seat, SeatSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The action does not answer what is being asked.
    WrongPhase(Phase),
    TurnOf(Seat),
    NoSuchTurn,
    CellTaken(Cell),
    Detached(Cell),
    Mismatch {
        cell: Cell,
        shows: Edges,
        needs: Edges,
    },
    NoSuchSegment(Kind),
    /// The segment is free, but an action must call it by this name.
    Misnamed(Site),
    NoFollowers,
    ProphetUsed(Prophet),
    ProphetOutsideCity,
    FeatureTaken {
        kind: Kind,
        pieces: TileSet,
        owners: SeatSet,
    },
    ArkNotIn,
    ArkAlreadyIn,
    ArkStandsStill,
    ArkTooFar,
    ArkOffMap(Cell),
    ArkJumps {
        from: Cell,
        to: Cell,
    },
    ArkReturns(Cell),
    ArkOutsideCity(Cell),
}

impl ArkOfTheCovenant {
    pub(crate) fn judge(&self, state: &State, seat: Seat, action: &Action) -> Result<(), Fault> {
        if state.phase != Phase::Over && seat != state.seat {
            return Err(Fault::TurnOf(state.seat));
        }
        match (state.phase, action, state.drawn) {
            (Phase::Lay, &Action::Lay { cell, turn }, Some(design)) => {
                self.gap_for(&state.map, design, cell, turn).map(drop)
            }
            (Phase::Act, Action::Pass, _) => Ok(()),
            (Phase::Act, &Action::Follower(site), _) => match state.holding(seat).followers {
                0 => Err(Fault::NoFollowers),
                _ => self.judge_piece(&state.map, site, false),
            },
            (Phase::Act, &Action::Prophet(site), _) => match state.holding(seat).prophet {
                Prophet::Supply => self.judge_piece(&state.map, site, true),
                used => Err(Fault::ProphetUsed(used)),
            },
            (Phase::Act, Action::MoveArk(path), _) => {
                let start = state.ark.ok_or(Fault::ArkNotIn)?;
                follow(&state.map, Trail::new(seat, start), path).map(drop)
            }
            (Phase::Act, Action::EnterArk(_), _) if state.ark.is_some() => Err(Fault::ArkAlreadyIn),
            (Phase::Act, Action::EnterArk(_), _) => Err(Fault::ArkNotIn),
            (Phase::EnterArk, &Action::EnterArk(cell), _) => {
                let tile = state.map.tile_at(cell).ok_or(Fault::ArkOffMap(cell))?;
                let allowed = self.entry_tiles(&state.map).contains(tile);
                allowed.then_some(()).ok_or(Fault::ArkOutsideCity(cell))
            }
            (phase, ..) => Err(Fault::WrongPhase(phase)),
        }
    }

    /// Each action has one spelling, so that those accepted are exactly those listed.
    fn judge_piece(&self, map: &Map, site: Site, prophet: bool) -> Result<(), Fault> {
        let segment = self.free_segment(map, site, prophet)?;
        let proper = self.face(map, map.newest()).site(segment);
        (site == proper)
            .then_some(())
            .ok_or(Fault::Misnamed(proper))
    }

    /// The gap that a tile would fill.
    pub(crate) fn gap_for(
        &self,
        map: &Map,
        design: DesignIndex,
        cell: Cell,
        turn: u8,
    ) -> Result<usize, Fault> {
        let face = (self.faces.turns(design).get(usize::from(turn))).ok_or(Fault::NoSuchTurn)?;
        let gap = map.gap_at(cell).ok_or_else(|| match map.tile_at(cell) {
            Some(_) => Fault::CellTaken(cell),
            None => Fault::Detached(cell),
        })?;
        let (shows, needs) = (face.edges, map.gaps()[gap].needs);
        (shows.meet(needs).then_some(gap)).ok_or(Fault::Mismatch { cell, shows, needs })
    }

    /// The segment of the newest tile that a piece would stand on.
    pub(crate) fn free_segment(&self, map: &Map, site: Site, prophet: bool) -> Result<u8, Fault> {
        let (tile, kind) = (map.newest(), site.on);
        let segment = (self.face(map, tile).segment_at(site)).ok_or(Fault::NoSuchSegment(kind))?;
        if prophet && kind != Kind::City {
            return Err(Fault::ProphetOutsideCity);
        }
        let id = map.feature_of(tile, segment);
        if map[id].crowd.is_empty() {
            return Ok(segment);
        }
        Err(Fault::FeatureTaken {
            kind,
            pieces: map.pieces_on(id),
            owners: map[id].crowd.present(),
        })
    }
}

/// The move that the Ark would make by entering each cell of `path` in turn.
pub fn follow(map: &Map, mut trail: Trail, path: &[Cell]) -> Result<Trail, Fault> {
    if path.is_empty() {
        return Err(Fault::ArkStandsStill);
    }
    for &cell in path {
        if trail.steps() == ARK_STEPS {
            return Err(Fault::ArkTooFar);
        }
        let from = map[trail.end()].cell();
        let tile = map
            .beside(trail.end(), cell)
            .ok_or_else(|| match map.tile_at(cell) {
                None => Fault::ArkOffMap(cell),
                Some(_) if cell == from => Fault::ArkReturns(cell),
                Some(_) => Fault::ArkJumps { from, to: cell },
            })?;
        if trail.visits(tile) {
            return Err(Fault::ArkReturns(cell));
        }
        trail = trail.then(tile);
    }
    Ok(trail)
}
