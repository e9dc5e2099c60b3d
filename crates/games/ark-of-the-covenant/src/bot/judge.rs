//! Which actions are worth trying, and how good a state is.

use super::odds::Unseen;
use super::outlook::Outlook;
use super::weights::Weights;
use crate::rules::choices::{ark_action, piece_action};
use crate::rules::map::Map;
use crate::rules::position::Phase;
use crate::rules::sets::TileSet;
use crate::rules::state::State;
use crate::{Action, ArkOfTheCovenant};
use baize_bots::Evaluate;
use baize_pieces::Seat;
use std::cmp::Reverse;

/// How many placements are tried for all the rivals together, in a round that is looked through.
const RIVAL_LAYS: usize = 48;

pub struct Judge<'a> {
    pub game: &'a ArkOfTheCovenant,
    pub weights: Weights,
    /// As they are where the search begins.
    pub unseen: Unseen<'a>,
    /// Whose bot this is.
    pub thinker: Seat,
}

impl<'a> Judge<'a> {
    pub fn new(game: &'a ArkOfTheCovenant, state: &State, weights: Weights) -> Self {
        Self {
            game,
            weights,
            unseen: Unseen::new(game, state),
            thinker: state.seat,
        }
    }

    /// Where a rival may well lay a tile: beside their own features first, and then in snug gaps.
    fn likely_lays(&self, state: &State, out: &mut Vec<Action>) {
        let (map, Some(design)) = (&state.map, state.drawn) else {
            return;
        };
        let own = (map.held_features().map(|(id, _)| &map[id]))
            .filter(|feature| feature.crowd.of(state.seat) > 0)
            .fold(TileSet::default(), |tiles, feature| tiles | feature.tiles);
        let mut lays: Vec<_> = self
            .game
            .placements(map, design)
            .filter(|(_, _, face)| !face.repeats)
            .collect();
        lays.sort_by_cached_key(|(gap, ..)| {
            let beside = gap.neighbours.into_iter().flatten();
            Reverse((
                beside.clone().any(|tile| own.contains(tile)),
                beside.count(),
            ))
        });
        lays.truncate(RIVAL_LAYS / usize::from(self.game.options.players - 1));
        out.extend(lays.into_iter().map(|(gap, turn, _)| Action::Lay {
            cell: gap.cell(),
            turn,
        }));
    }
}

impl Evaluate<ArkOfTheCovenant> for Judge<'_> {
    fn value(&self, state: &State, seat: Seat) -> f32 {
        let points = Outlook::points(self, state);
        let rivals = self
            .game
            .seats()
            .filter(|&other| other != seat)
            .map(|other| points[other.index()]);
        let mean = rivals.clone().sum::<f32>() / f32::from(self.game.options.players - 1);
        let rival = (mean + rivals.fold(f32::MIN, f32::max)) / 2.0;
        points[seat.index()]
            - self.weights.rivalry * rival
            - self.weights.sprawl * sprawl(&state.map)
    }

    fn candidates(&self, state: &State, seat: Seat, out: &mut Vec<Action>) {
        match state.phase {
            Phase::Lay if seat == self.thinker => out.extend(self.game.distinct_lays(state)),
            Phase::Lay => self.likely_lays(state, out),
            Phase::Act => {
                out.push(
                    self.best_trail(state, seat)
                        .map_or(Action::Pass, |trail| ark_action(&state.map, &trail)),
                );
                self.game.each_piece_action(state, |site, prophet| {
                    out.push(piece_action(site, prophet))
                });
            }
            Phase::EnterArk | Phase::Over => self.game.list_actions(state, out),
        }
    }
}

/// Grows with the map's outline, and faster with its width and height.
fn sprawl(map: &Map) -> f32 {
    let (mut low, mut high) = ([0; 2], [0; 2]);
    for cell in map.gaps().iter().map(|gap| gap.cell()) {
        low = [low[0].min(cell[0]), low[1].min(cell[1])];
        high = [high[0].max(cell[0]), high[1].max(cell[1])];
    }
    let [width, height] = [high[0] - low[0], high[1] - low[1]];
    map.gaps().len() as f32 + (width * width + height * height) as f32 / 4.0
}
