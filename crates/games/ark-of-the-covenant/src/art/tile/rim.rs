//! The edge of a tile, and what a design puts along it. Sides and half-sides count clockwise from
//! the north.

use crate::components::{Design, Kind, Segment};
use baize_art::plane::towards;
use baize_pieces::Point;

/// From the middle of a tile to its edge.
pub const HALF: f32 = 50.0;
pub const MIDDLE: Point = [0.0, 0.0];

/// Where each half-side starts.
pub const RIM: [Point; 8] = [
    [-HALF, -HALF],
    [0.0, -HALF],
    [HALF, -HALF],
    [HALF, 0.0],
    [HALF, HALF],
    [0.0, HALF],
    [-HALF, HALF],
    [-HALF, 0.0],
];

pub fn half_side(half: usize) -> [Point; 2] {
    [RIM[half], RIM[(half + 1) % 8]]
}

/// The middle of a side, where a road crosses it.
pub fn mouth(side: usize) -> Point {
    RIM[2 * side + 1]
}

pub fn inward(side: usize) -> Point {
    towards(mouth(side), MIDDLE)
}

/// The segments of one kind, with their indices.
pub fn of_kind(design: &Design, kind: Kind) -> impl Iterator<Item = (usize, &Segment)> {
    design
        .segments
        .iter()
        .enumerate()
        .filter(move |(_, segment)| segment.kind == kind)
}

pub fn sides(segment: &Segment) -> Vec<usize> {
    (0..4)
        .filter(|side| segment.halves >> (2 * side) & 3 != 0)
        .collect()
}

pub fn field_at(design: &Design, half: usize) -> Option<usize> {
    of_kind(design, Kind::Field)
        .find(|(_, field)| field.halves >> half & 1 == 1)
        .map(|(index, _)| index)
}

/// Whether a half-side belongs to a field with animals in it.
pub fn grazed(design: &Design, half: usize) -> bool {
    field_at(design, half)
        .is_some_and(|field| design.segments[field].sheep + design.segments[field].wolves > 0)
}
