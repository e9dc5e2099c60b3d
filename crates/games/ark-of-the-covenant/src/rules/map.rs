//! The laid tiles, the pieces on them, and the empty cells around them.
//!
//! There is no grid: tiles know their neighbours, and so the map can grow in any direction.

use super::faces::{DesignIndex, Edges, Faces};
use super::features::{Feature, FeatureId, Features};
use super::sets::{Crowd, TileIndex, TileSet};
use crate::components::MAX_SEGMENTS;
use baize_pieces::{Cell, Seat};
use std::ops::Index;

/// From a cell to its neighbours, clockwise from the north.
pub const STEPS: [[i8; 2]; 4] = [[0, 1], [1, 0], [0, -1], [-1, 0]];

pub fn opposite(side: usize) -> usize {
    (side + 2) % 4
}

/// A follower or a prophet on a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Figure {
    pub seat: Seat,
    pub segment: u8,
    pub prophet: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Laid {
    pub design: DesignIndex,
    pub turn: u8,
    pub neighbours: [Option<TileIndex>; 4],
    pub figure: Option<Figure>,
    // No set of tiles is large enough to reach further.
    cell: [i8; 2],
    features: [FeatureId; MAX_SEGMENTS],
}

/// An empty cell beside at least one tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gap {
    /// What a tile laid here must show.
    pub needs: Edges,
    pub neighbours: [Option<TileIndex>; 4],
    cell: [i8; 2],
}

impl Laid {
    pub fn cell(&self) -> Cell {
        self.cell.map(i32::from)
    }

    pub fn is_surrounded(&self) -> bool {
        self.neighbours.iter().all(Option::is_some)
    }
}

impl Gap {
    pub fn cell(&self) -> Cell {
        self.cell.map(i32::from)
    }

    fn at(cell: [i8; 2]) -> Self {
        Self {
            needs: Edges::default(),
            neighbours: [None; 4],
            cell,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map {
    tiles: Vec<Laid>,
    gaps: Vec<Gap>,
    features: Features,
    occupied: TileSet,
    temples: TileSet,
}

impl Map {
    /// The start tile alone, with room for `capacity` tiles.
    pub fn new(faces: &Faces, start: DesignIndex, capacity: usize) -> Self {
        let mut map = Self {
            tiles: Vec::with_capacity(capacity),
            gaps: Vec::with_capacity(capacity),
            features: Features::with_capacity(capacity * 5 / 2),
            occupied: TileSet::default(),
            temples: TileSet::default(),
        };
        map.gaps.push(Gap::at([0, 0]));
        map.lay(faces, 0, start, 0);
        map
    }

    pub fn tiles(&self) -> &[Laid] {
        &self.tiles
    }

    pub fn indices(&self) -> std::ops::Range<TileIndex> {
        0..self.tiles.len() as TileIndex
    }

    pub fn newest(&self) -> TileIndex {
        (self.tiles.len() - 1) as TileIndex
    }

    pub fn gaps(&self) -> &[Gap] {
        &self.gaps
    }

    /// The tiles with a piece on them.
    pub fn occupied(&self) -> TileSet {
        self.occupied
    }

    pub fn temples(&self) -> TileSet {
        self.temples
    }

    pub fn tile_at(&self, cell: Cell) -> Option<TileIndex> {
        let cell = near(cell)?;
        let index = self.tiles.iter().position(|tile| tile.cell == cell)?;
        Some(index as TileIndex)
    }

    pub fn gap_at(&self, cell: Cell) -> Option<usize> {
        let cell = near(cell)?;
        self.gaps.iter().position(|gap| gap.cell == cell)
    }

    /// The neighbour of a tile that lies in `cell`.
    pub fn beside(&self, tile: TileIndex, cell: Cell) -> Option<TileIndex> {
        (self[tile].neighbours.into_iter().flatten()).find(|&next| self[next].cell() == cell)
    }

    /// A tile and its neighbours.
    pub fn cross(&self, tile: TileIndex) -> impl Iterator<Item = TileIndex> + use<> {
        [tile]
            .into_iter()
            .chain(self[tile].neighbours.into_iter().flatten())
    }

    pub fn crowd_on_cross(&self, tile: TileIndex) -> Crowd {
        let figures = self.cross(tile).filter_map(|tile| self[tile].figure);
        figures.fold(Crowd::default(), |crowd, figure| {
            crowd + Crowd::one(figure.seat)
        })
    }

    pub fn feature_of(&self, tile: TileIndex, segment: u8) -> FeatureId {
        self.features
            .root(self[tile].features[usize::from(segment)])
    }

    pub fn features(&self) -> impl Iterator<Item = FeatureId> {
        self.features.roots()
    }

    /// The feature that the piece on a tile stands on.
    pub fn feature_under(&self, tile: TileIndex) -> Option<FeatureId> {
        Some(self.feature_of(tile, self[tile].figure?.segment))
    }

    /// Each feature with a piece on it, and the tile of its earliest piece.
    pub fn held_features(&self) -> impl Iterator<Item = (FeatureId, TileIndex)> {
        self.occupied.iter().filter_map(|tile| {
            let id = self.feature_under(tile)?;
            (self[id].first_piece == Some(tile)).then_some((id, tile))
        })
    }

    /// The tiles whose pieces stand on a feature.
    pub fn pieces_on(&self, id: FeatureId) -> TileSet {
        let candidates = (self[id].tiles & self.occupied).iter();
        candidates
            .filter(|&tile| self.feature_under(tile) == Some(id))
            .collect()
    }

    /// Fills a gap with a tile that fits it.
    pub fn lay(&mut self, faces: &Faces, gap: usize, design: DesignIndex, turn: u8) {
        let Gap {
            needs,
            neighbours,
            cell,
        } = self.gaps.swap_remove(gap);
        let face = faces.get(design, turn);
        let index = self.tiles.len() as TileIndex;

        let mut joined = [None; MAX_SEGMENTS];
        for (side, neighbour) in neighbours.into_iter().enumerate() {
            let facing = opposite(side);
            let Some(neighbour) = neighbour else {
                let gap = self.gap_towards(cell, side);
                gap.neighbours[facing] = Some(index);
                if let Some(kind) = face.edges.get(side) {
                    gap.needs.set(facing, kind);
                }
                continue;
            };
            let other = &mut self.tiles[usize::from(neighbour)];
            other.neighbours[facing] = Some(index);
            let other_face = faces.get(other.design, other.turn);
            for link in [
                face.at_side[side].zip(other_face.at_side[facing]),
                face.at_half[side * 2].zip(other_face.at_half[facing * 2 + 1]),
                face.at_half[side * 2 + 1].zip(other_face.at_half[facing * 2]),
            ] {
                let Some((mine, theirs)) = link else { continue };
                let theirs = other.features[usize::from(theirs)];
                let mine = &mut joined[usize::from(mine)];
                *mine = Some(mine.map_or(theirs, |mine| self.features.merge(mine, theirs)));
            }
        }

        let mut features = [FeatureId::default(); MAX_SEGMENTS];
        for ((segment, joined), id) in face.segments.iter().zip(joined).zip(&mut features) {
            *id = match joined {
                Some(id) => self.features.root(id),
                None => self.features.begin(segment.kind),
            };
            self.features.extend(*id, index, segment, needs.halves());
        }
        if face.temple {
            self.temples.insert(index);
        }
        self.tiles.push(Laid {
            design,
            turn,
            neighbours,
            figure: None,
            cell,
            features,
        });
    }

    fn gap_towards(&mut self, [x, y]: [i8; 2], side: usize) -> &mut Gap {
        let cell = [x + STEPS[side][0], y + STEPS[side][1]];
        let index = self
            .gaps
            .iter()
            .position(|gap| gap.cell == cell)
            .unwrap_or_else(|| {
                self.gaps.push(Gap::at(cell));
                self.gaps.len() - 1
            });
        &mut self.gaps[index]
    }

    /// Puts a piece on a free feature of the newest tile.
    pub fn place(&mut self, figure: Figure) {
        let tile = self.newest();
        self.features
            .claim(self.feature_of(tile, figure.segment), tile, figure.seat);
        self.tiles[usize::from(tile)].figure = Some(figure);
        self.occupied.insert(tile);
    }

    /// Takes every piece off a feature, and hands each to `taken`.
    pub fn clear(&mut self, id: FeatureId, mut taken: impl FnMut(Figure)) {
        for tile in self.pieces_on(id).iter() {
            self.occupied.remove(tile);
            if let Some(figure) = self.tiles[usize::from(tile)].figure.take() {
                taken(figure);
            }
        }
        self.features.vacate(id);
    }
}

fn near([x, y]: Cell) -> Option<[i8; 2]> {
    Some([x.try_into().ok()?, y.try_into().ok()?])
}

impl Index<TileIndex> for Map {
    type Output = Laid;

    fn index(&self, tile: TileIndex) -> &Laid {
        &self.tiles[usize::from(tile)]
    }
}

impl Index<FeatureId> for Map {
    type Output = Feature;

    fn index(&self, id: FeatureId) -> &Feature {
        &self.features[id]
    }
}
