//! From a state to a position or a view.

use super::faces::DesignIndex;
use super::position::{
    ArkMove, DiscardedTile, LaidTile, PlacedPiece, Player, Position, Scored, Table, View,
};
use super::sets::TileIndex;
use super::state::{Source, State};
use crate::ArkOfTheCovenant;
use std::collections::BTreeMap;

impl ArkOfTheCovenant {
    pub(crate) fn position_of(&self, state: &State) -> Position {
        Position {
            table: self.table_of(state),
            pile: state
                .pile
                .iter()
                .rev()
                .map(|&design| self.id(design))
                .collect(),
        }
    }

    pub(crate) fn view_of(&self, state: &State) -> View {
        let mut unseen = BTreeMap::new();
        for &design in &state.pile {
            *unseen.entry(self.id(design)).or_default() += 1;
        }
        View {
            table: self.table_of(state),
            unseen,
        }
    }

    fn id(&self, design: DesignIndex) -> String {
        self.design(design).id.clone()
    }

    fn table_of(&self, state: &State) -> Table {
        let map = &state.map;
        let cell = |&tile: &TileIndex| map[tile].cell();
        let players = self
            .seats()
            .map(|seat| state.holding(seat))
            .map(|holding| Player {
                supply: holding.followers,
                prophet: holding.prophet,
                score: holding.score,
            });
        let laid = map.indices().map(|tile| LaidTile {
            tile: self.id(map[tile].design),
            cell: map[tile].cell(),
            turn: map[tile].turn,
            piece: map[tile].figure.map(|figure| PlacedPiece {
                seat: figure.seat,
                site: self.face(map, tile).site(figure.segment),
                prophet: figure.prophet,
            }),
        });
        let discarded = state.discards.iter().map(|discard| DiscardedTile {
            tile: self.id(discard.design),
            after: discard.after,
        });
        let scored = state.awards.iter().map(|award| {
            let (tile, site) = match award.source {
                Source::Temple(tile) => (tile, None),
                Source::Feature { tile, segment } => {
                    (tile, Some(self.face(map, tile).site(segment)))
                }
            };
            Scored {
                cell: cell(&tile),
                site,
                seats: award.seats,
            }
        });
        Table {
            phase: state.phase,
            seat: state.seat,
            drawn: state.drawn.map(|design| self.id(design)),
            players: players.collect(),
            map: laid.collect(),
            ark: state.ark.as_ref().map(cell),
            discarded: discarded.collect(),
            last_ark_move: state.trail.map(|trail| ArkMove {
                seat: trail.seat,
                from: cell(&trail.tiles()[0]),
                path: trail.entered().iter().map(cell).collect(),
            }),
            scored: scored.collect(),
        }
    }
}
