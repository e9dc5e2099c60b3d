//! The whole table, with its spots and regions.

use super::furniture::Furniture;
use super::marks::{PITCH, square};
use super::things::{GRID, Target};
use super::{Scene, Thing};
use crate::components::Kind;
use crate::rules::features::FeatureId;
use crate::rules::state::Source;
use crate::words::worth;
use baize_pieces::{Bounds, Grid, Layout, Mark, Patch, Pose, Posture, Region, Seat, SeatSet, Spot};
use std::collections::BTreeMap;

/// Roads are drawn over cities' gates and over fields, so the pointer finds them first.
const UPPERMOST_FIRST: [Kind; 3] = [Kind::Road, Kind::City, Kind::Field];

impl Scene<'_> {
    pub fn layout(self) -> Layout {
        let furniture = Furniture::around(self);
        Layout {
            pieces: self.pieces(&furniture),
            spots: self
                .targets()
                .into_iter()
                .map(|target| self.spot(target))
                .collect(),
            grids: vec![Grid {
                id: GRID.into(),
                pitch: PITCH,
                ..Grid::default()
            }],
            regions: self
                .temple_regions()
                .chain(self.feature_regions())
                .collect(),
            last_moves: self.last_moves(),
            seats: self.game.seats().map(|seat| self.panel(seat)).collect(),
            tallies: vec![self.tiles_left()],
            galleries: self.galleries(),
            focus: furniture.focus(),
            heart: Some(furniture.ring),
            ..Layout::default()
        }
    }

    /// The parts of the tile just laid, and then every tile as a whole.
    pub fn targets(self) -> Vec<Target> {
        if !self.state.is_mid_turn() {
            return Vec::new();
        }
        let face = self.game.face(self.map, self.map.newest());
        let segments = UPPERMOST_FIRST.into_iter().flat_map(|kind| {
            let of_kind = (0..)
                .zip(&face.segments)
                .filter(move |(_, segment)| segment.kind == kind);
            of_kind.map(|(segment, _)| Target::Segment(segment))
        });
        (face.temple.then_some(Target::Temple).into_iter())
            .chain(segments)
            .chain(self.map.indices().map(Target::Tile))
            .collect()
    }

    fn spot(self, target: Target) -> Spot {
        let newest = self.map.newest();
        let (tile, (pose, posture), area) = match target {
            Target::Temple => {
                let area = self
                    .game
                    .shapes(self.map[newest].design)
                    .temple
                    .clone()
                    .unwrap_or_default();
                let middle = Bounds::around(area.iter().copied())
                    .unwrap_or_default()
                    .centre();
                (newest, (Pose::at(middle), Posture::Upright), area)
            }
            Target::Segment(segment) => (
                newest,
                self.stand(newest, segment),
                self.segment_patch(newest, segment).outline,
            ),
            Target::Tile(tile) => (
                tile,
                (self.ark_stand(tile), Posture::Upright),
                square([0.0; 2], PITCH).corners().into(),
            ),
        };
        Spot {
            id: target.id(),
            on: Some(self.id(Thing::Laid(tile))),
            pose,
            posture,
            area,
        }
    }

    fn temple_regions(self) -> impl Iterator<Item = Region> {
        self.map.temples().iter().map(move |tile| {
            let award = self
                .state
                .awards
                .iter()
                .find(|award| award.source == Source::Temple(tile));
            let paid = award.map(|award| award.seats);
            let leaders = (!self.game.temple_is_scored(self.state, tile))
                .then(|| self.map.crowd_on_cross(tile).leaders());
            Region {
                patches: self.temple_patches(tile),
                title: if self.map[tile].is_surrounded() {
                    "Completed temple"
                } else {
                    "Temple"
                }
                .to_owned(),
                help: worth::temple_help(self, tile, paid.unwrap_or_default()),
                holders: leaders.unwrap_or_default(),
                overlay: None,
            }
        })
    }

    fn feature_regions(self) -> Vec<Region> {
        let map = self.map;
        let mut features: BTreeMap<FeatureId, (Vec<Patch>, SeatSet)> = BTreeMap::new();
        for tile in map.indices() {
            for segment in 0..self.game.face(map, tile).segments.len() as u8 {
                let (patches, _) = features.entry(map.feature_of(tile, segment)).or_default();
                patches.push(self.segment_patch(tile, segment));
            }
        }
        for award in &self.state.awards {
            if let Source::Feature { tile, segment } = award.source {
                features.entry(map.feature_of(tile, segment)).or_default().1 = award.seats;
            }
        }
        let mut features = Vec::from_iter(features);
        features.sort_by_key(|(id, _)| {
            UPPERMOST_FIRST
                .iter()
                .position(|&kind| kind == map[*id].kind)
        });
        let region = |(id, (patches, paid)): (FeatureId, _)| Region {
            patches,
            title: match (map[id].kind, map[id].is_complete()) {
                (Kind::Road, true) => "Completed road",
                (Kind::Road, false) => "Road",
                (Kind::City, true) => "Completed city",
                (Kind::City, false) => "City",
                (Kind::Field, _) => "Field",
            }
            .to_owned(),
            help: worth::feature_help(self, id, paid),
            holders: map[id].crowd.leaders(),
            overlay: (map[id].kind == Kind::Field).then(|| "Fields".to_owned()),
        };
        features.into_iter().map(region).collect()
    }

    /// Seats lay one tile each in turn, so the newest tiles are their last.
    fn last_moves(self) -> Vec<(Seat, Mark)> {
        let (state, players) = (self.state, self.game.options.players);
        let next_to_lay = state.seat.0 + u8::from(state.is_mid_turn());
        let seats = (1..=players).map(|ago| Seat((next_to_lay + players - ago) % players));
        let tiles = (1..=self.map.newest())
            .rev()
            .map(|tile| Mark::Piece(self.id(Thing::Laid(tile))));
        let trail = state
            .trail
            .map(|trail| (trail.seat, self.trail_line(&trail)));
        seats.zip(tiles).chain(trail).collect()
    }
}
