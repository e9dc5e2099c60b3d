//! Whole roads, cities and fields, kept up to date by union-find as tiles join.

use super::sets::{Crowd, TileIndex, TileSet};
use crate::components::{Kind, Segment};
use baize_pieces::Seat;
use std::ops::Index;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct FeatureId(u16);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Feature {
    pub kind: Kind,
    pub tiles: TileSet,
    pub crowd: Crowd,
    /// Scrolls in a city, oases on a road, or sheep in a field.
    pub symbols: u16,
    pub wolves: u16,
    /// The earliest tile with a piece on it, which lets a walk over the pieces meet it once.
    pub first_piece: Option<TileIndex>,
    /// Half-sides that face an empty cell.
    open_halves: u16,
    /// The feature that it has been merged into, or itself.
    parent: FeatureId,
}

impl Feature {
    pub fn size(&self) -> u32 {
        self.tiles.len()
    }

    /// No tile can add to it.
    pub fn is_closed(&self) -> bool {
        self.open_halves == 0
    }

    /// A field is never complete, even when it is closed.
    pub fn is_complete(&self) -> bool {
        self.is_closed() && self.kind != Kind::Field
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Features(Vec<Feature>);

impl Features {
    pub fn with_capacity(capacity: usize) -> Self {
        Self(Vec::with_capacity(capacity))
    }

    /// The feature that `id` is now a part of.
    pub fn root(&self, mut id: FeatureId) -> FeatureId {
        while self[id].parent != id {
            id = self[id].parent;
        }
        id
    }

    /// Every feature that has not been merged into another.
    pub fn roots(&self) -> impl Iterator<Item = FeatureId> {
        (0..self.0.len() as u16)
            .map(FeatureId)
            .filter(|&id| self[id].parent == id)
    }

    pub fn begin(&mut self, kind: Kind) -> FeatureId {
        let id = FeatureId(self.0.len() as u16);
        self.0.push(Feature {
            kind,
            tiles: TileSet::default(),
            crowd: Crowd::default(),
            symbols: 0,
            wolves: 0,
            first_piece: None,
            open_halves: 0,
            parent: id,
        });
        id
    }

    /// Adds a segment whose tile touches others along the half-sides in `touching`.
    pub fn extend(&mut self, root: FeatureId, tile: TileIndex, segment: &Segment, touching: u8) {
        let feature = self.get_mut(root);
        feature.tiles.insert(tile);
        feature.symbols += u16::from(segment.scrolls + segment.oases + segment.sheep);
        feature.wolves += u16::from(segment.wolves);
        feature.open_halves += (segment.halves & !touching).count_ones() as u16;
        feature.open_halves -= (segment.halves & touching).count_ones() as u16;
    }

    /// The older feature takes in the newer, which keeps the trees shallow.
    pub fn merge(&mut self, one: FeatureId, other: FeatureId) -> FeatureId {
        let (one, other) = (self.root(one), self.root(other));
        let (kept, lost) = (one.min(other), one.max(other));
        if kept != lost {
            self.get_mut(lost).parent = kept;
            let part = self[lost];
            let whole = self.get_mut(kept);
            whole.tiles = whole.tiles | part.tiles;
            whole.crowd = whole.crowd + part.crowd;
            whole.symbols += part.symbols;
            whole.wolves += part.wolves;
            whole.open_halves += part.open_halves;
            whole.first_piece = whole.first_piece.into_iter().chain(part.first_piece).min();
        }
        kept
    }

    /// Puts the first piece on a free feature.
    pub fn claim(&mut self, root: FeatureId, tile: TileIndex, seat: Seat) {
        let feature = self.get_mut(root);
        feature.crowd = Crowd::one(seat);
        feature.first_piece = Some(tile);
    }

    pub fn vacate(&mut self, root: FeatureId) {
        let feature = self.get_mut(root);
        feature.crowd = Crowd::default();
        feature.first_piece = None;
    }

    fn get_mut(&mut self, id: FeatureId) -> &mut Feature {
        &mut self.0[usize::from(id.0)]
    }
}

impl Index<FeatureId> for Features {
    type Output = Feature;

    fn index(&self, id: FeatureId) -> &Feature {
        &self.0[usize::from(id.0)]
    }
}
