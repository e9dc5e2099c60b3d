//! Listing and sampling the legal actions.

use super::action::{ARK_STEPS, Action, Site};
use super::faces::{DesignIndex, Face};
use super::map::{Gap, Map};
use super::position::{Phase, Prophet};
use super::sets::TileSet;
use super::state::{State, Trail};
use crate::ArkOfTheCovenant;
use crate::components::{Kind, MAX_SEGMENTS};
use baize_rules::Chance;

/// Blind tries at a placement before they are listed. About one try in four fits.
const BLIND_TRIES: usize = 32;

impl ArkOfTheCovenant {
    /// Every gap and turn in which a design fits.
    pub(crate) fn placements<'a>(
        &'a self,
        map: &'a Map,
        design: DesignIndex,
    ) -> impl Iterator<Item = (&'a Gap, u8, &'a Face)> {
        let faces = self.faces.turns(design);
        map.gaps().iter().flat_map(move |gap| {
            let fitting = (0..)
                .zip(faces)
                .filter(|(_, face)| face.edges.meet(gap.needs));
            fitting.map(move |(turn, face)| (gap, turn, face))
        })
    }

    pub(crate) fn fits_somewhere(&self, map: &Map, design: DesignIndex) -> bool {
        self.placements(map, design).next().is_some()
    }

    /// The ways to lay the drawn tile, leaving out turns that look like a smaller one.
    pub(crate) fn distinct_lays<'a>(&'a self, state: &'a State) -> impl Iterator<Item = Action> {
        (state.drawn.into_iter())
            .flat_map(|design| self.placements(&state.map, design))
            .filter(|(_, _, face)| !face.repeats)
            .map(|(gap, turn, _)| Action::Lay {
                cell: gap.cell(),
                turn,
            })
    }

    /// The segments of the newest tile whose features hold no piece.
    fn free_sites<'a>(&'a self, map: &'a Map) -> impl Iterator<Item = Site> {
        let tile = map.newest();
        ((0..).zip(&self.face(map, tile).segments))
            .filter(move |&(segment, _)| map[map.feature_of(tile, segment)].crowd.is_empty())
            .map(|(_, segment)| Site::of(segment))
    }

    /// Calls `found` with every way to put down a follower or the prophet.
    pub(crate) fn each_piece_action(&self, state: &State, mut found: impl FnMut(Site, bool)) {
        let holding = state.holding(state.seat);
        let (follower, prophet) = (holding.followers > 0, holding.prophet == Prophet::Supply);
        if !follower && !prophet {
            return;
        }
        for site in self.free_sites(&state.map) {
            if follower {
                found(site, false);
            }
            if prophet && site.on == Kind::City {
                found(site, true);
            }
        }
    }

    /// The tiles of the cities that the newest tile completed.
    pub(crate) fn newly_walled(&self, map: &Map) -> TileSet {
        let tile = map.newest();
        (0..self.face(map, tile).segments.len() as u8)
            .map(|segment| &map[map.feature_of(tile, segment)])
            .filter(|feature| feature.kind == Kind::City && feature.is_complete())
            .fold(TileSet::default(), |tiles, city| tiles | city.tiles)
    }

    /// Where the Ark may enter.
    pub(crate) fn entry_tiles(&self, map: &Map) -> TileSet {
        if self.options.ark_anywhere {
            map.indices().collect()
        } else {
            self.newly_walled(map)
        }
    }

    pub(crate) fn list_actions(&self, state: &State, out: &mut Vec<Action>) {
        let map = &state.map;
        match state.phase {
            Phase::Lay => out.extend(
                (state.drawn.into_iter())
                    .flat_map(|design| self.placements(map, design))
                    .map(|(gap, turn, _)| Action::Lay {
                        cell: gap.cell(),
                        turn,
                    }),
            ),
            Phase::Act => {
                out.push(Action::Pass);
                self.each_piece_action(state, |site, prophet| {
                    out.push(piece_action(site, prophet))
                });
                if let Some(ark) = state.ark {
                    Trail::new(state.seat, ark)
                        .each_longer(map, &mut |trail| out.push(ark_action(map, &trail)));
                }
            }
            Phase::EnterArk => {
                out.extend(
                    self.entry_tiles(map)
                        .iter()
                        .map(|tile| Action::EnterArk(map[tile].cell())),
                );
            }
            Phase::Over => {}
        }
    }

    /// The answer to a decision that has no other. The Ark always has a choice of tiles to enter.
    pub(crate) fn only_answer(&self, state: &State) -> Option<Action> {
        match state.phase {
            Phase::Lay => {
                let mut lays = self.distinct_lays(state);
                lays.next().filter(|_| lays.next().is_none())
            }
            Phase::Act if state.ark.is_none() => {
                let mut only = Some(Action::Pass);
                self.each_piece_action(state, |_, _| only = None);
                only
            }
            _ => None,
        }
    }

    pub(crate) fn sample_action(&self, state: &State, chance: &mut Chance) -> Action {
        let quick = match state.phase {
            Phase::Lay => self.sample_lay(state, chance),
            Phase::Act => Some(self.sample_act(state, chance)),
            Phase::EnterArk | Phase::Over => None,
        };
        quick.unwrap_or_else(|| {
            let mut actions = Vec::new();
            self.list_actions(state, &mut actions);
            chance.pick(&actions).cloned().unwrap_or(Action::Pass)
        })
    }

    /// Every legal cell and turn is equally likely.
    fn sample_lay(&self, state: &State, chance: &mut Chance) -> Option<Action> {
        let (faces, gaps) = (self.faces.turns(state.drawn?), state.map.gaps());
        (0..BLIND_TRIES).find_map(|_| {
            let lot = chance.below(gaps.len() as u32 * 4) as usize;
            let (gap, turn) = (&gaps[lot / 4], lot % 4);
            (faces[turn].edges.meet(gap.needs)).then(|| Action::Lay {
                cell: gap.cell(),
                turn: turn as u8,
            })
        })
    }

    /// Moving the Ark counts as one choice beside passing and each place for a piece. Otherwise
    /// its hundreds of paths would crowd the pieces out of a random game.
    fn sample_act(&self, state: &State, chance: &mut Chance) -> Action {
        let mut pieces = [None; MAX_SEGMENTS * 2];
        let mut count = 0;
        self.each_piece_action(state, |site, prophet| {
            pieces[count] = Some((site, prophet));
            count += 1;
        });
        let lot = chance.below(count as u32 + 1 + u32::from(state.ark.is_some())) as usize;
        match (pieces.get(lot).copied().flatten(), state.ark) {
            (Some((site, prophet)), _) => piece_action(site, prophet),
            (None, Some(ark)) if lot > count => ark_action(
                &state.map,
                &wander(&state.map, Trail::new(state.seat, ark), chance),
            ),
            (None, _) => Action::Pass,
        }
    }
}

fn wander(map: &Map, mut trail: Trail, chance: &mut Chance) -> Trail {
    for _ in 0..=chance.below(ARK_STEPS as u32) {
        let (mut onward, mut count) = ([0; 4], 0);
        for tile in trail.onward(map) {
            onward[count] = tile;
            count += 1;
        }
        match chance.pick(&onward[..count]) {
            Some(&tile) => trail = trail.then(tile),
            None => break,
        }
    }
    trail
}

pub fn piece_action(site: Site, prophet: bool) -> Action {
    if prophet {
        Action::Prophet(site)
    } else {
        Action::Follower(site)
    }
}

pub fn ark_action(map: &Map, trail: &Trail) -> Action {
    Action::MoveArk(
        trail
            .entered()
            .iter()
            .map(|&tile| map[tile].cell())
            .collect(),
    )
}
