//! Outlines that both pictures and models are cut from.

use crate::plane::{heading, step};
use crate::{curve, path};
use baize_pieces::{Bounds, Point};

pub fn disc(centre: Point, radius: f32, sides: usize) -> Vec<Point> {
    (0..sides)
        .map(|side| step(centre, heading(360.0 * side as f32 / sides as f32), radius))
        .collect()
}

pub fn oblong(centre: Point, size: Point, rounding: f32) -> Vec<Point> {
    let [min, max] = [-0.5, 0.5].map(|share| step(centre, size, share));
    let corners = Bounds { min, max }.corners();
    curve::rounded(&corners.map(|corner| (corner, rounding)), 5)
}

/// An oblong as path data.
pub fn panel(centre: Point, size: Point, rounding: f32) -> String {
    path::polygon(&oblong(centre, size, rounding))
}

/// Five points, the first towards a drawing's top.
pub fn star_outline(centre: Point, radius: f32) -> Vec<Point> {
    let corner = |index: usize| {
        let reach = radius * [1.0, 0.46][index % 2];
        step(centre, heading(36.0 * index as f32 - 90.0), reach)
    };
    (0..10).map(corner).collect()
}

/// A star as path data.
pub fn star(centre: Point, radius: f32) -> String {
    path::polygon(&star_outline(centre, radius))
}

/// From the table's axes, where y grows north or up, to a drawing's.
pub fn flip([x, y]: Point) -> Point {
    [x, -y]
}

pub fn flipped(points: &[Point]) -> Vec<Point> {
    points.iter().copied().map(flip).collect()
}
