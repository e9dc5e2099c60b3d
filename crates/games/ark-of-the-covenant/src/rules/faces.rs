//! Every design in each of its four turns, worked out once so that play only looks things up.

use super::action::Site;
use crate::components::{Design, Kind, Segment, Tiles};

/// The place of a design in the tile table.
pub type DesignIndex = u8;

/// Two bits for each side, clockwise from the north. Zero is a side that shows nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Edges(u8);

impl Edges {
    pub fn set(&mut self, side: usize, kind: Kind) {
        self.0 |= (kind as u8 + 1) << (side * 2);
    }

    pub fn get(self, side: usize) -> Option<Kind> {
        [None, Some(Kind::City), Some(Kind::Road), Some(Kind::Field)]
            [usize::from(self.0 >> (side * 2) & 3)]
    }

    /// A bit for each half of the sides that show something.
    pub fn halves(self) -> u8 {
        ((self.0 | self.0 >> 1) & 0x55) * 3
    }

    /// Whether these edges show all that `needs` asks for.
    pub fn meet(self, needs: Edges) -> bool {
        self.0 & needs.halves() == needs.0
    }

    /// A number below 256 that differs for different edges.
    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// A design as it lies after turning.
#[derive(Clone, Debug)]
pub struct Face {
    pub edges: Edges,
    /// In the design's order.
    pub segments: Vec<Segment>,
    /// The city or road segment at each side.
    pub at_side: [Option<u8>; 4],
    /// The field segment at each half-side.
    pub at_half: [Option<u8>; 8],
    pub temple: bool,
    /// A smaller turn of the design gives the same tile.
    pub repeats: bool,
}

impl Face {
    fn new(design: &Design, turn: u8) -> Self {
        let turned = |turn: u8| {
            (design.segments.iter()).map(move |&segment| Segment {
                halves: segment.halves.rotate_left(u32::from(turn) * 2),
                ..segment
            })
        };
        let segments: Vec<Segment> = turned(turn).collect();
        let find = |half: usize, field: bool| {
            let touches =
                |s: &Segment| s.halves >> half & 1 == 1 && (s.kind == Kind::Field) == field;
            segments.iter().position(touches).map(|index| index as u8)
        };
        let mut edges = Edges::default();
        for side in 0..4 {
            edges.set(usize::from((side + turn) % 4), design.edge(side));
        }
        Self {
            edges,
            at_side: std::array::from_fn(|side| find(side * 2, false)),
            at_half: std::array::from_fn(|half| find(half, true)),
            temple: design.temple,
            repeats: (0..turn).any(|less| turned(less).all(|s| segments.contains(&s))),
            segments,
        }
    }

    pub fn segment_at(&self, site: Site) -> Option<u8> {
        let index = self
            .segments
            .iter()
            .position(|segment| site.names(segment))?;
        Some(index as u8)
    }

    pub fn site(&self, segment: u8) -> Site {
        Site::of(&self.segments[usize::from(segment)])
    }
}

#[derive(Clone, Debug)]
pub struct Faces(Vec<[Face; 4]>);

impl Faces {
    pub fn new(tiles: &Tiles) -> Self {
        let turns = |design| [0, 1, 2, 3].map(|turn| Face::new(design, turn));
        Self(tiles.designs.iter().map(turns).collect())
    }

    pub fn turns(&self, design: DesignIndex) -> &[Face; 4] {
        &self.0[usize::from(design)]
    }

    pub fn get(&self, design: DesignIndex, turn: u8) -> &Face {
        &self.turns(design)[usize::from(turn % 4)]
    }
}
