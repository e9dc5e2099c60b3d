//! Outlines that both pictures and models are cut from.

use baize_art::{curve, path, plane::step, shapes::disc};
use baize_pieces::Point;

/// An oblong with round corners as path data, from its top left corner.
pub fn rounded([x, y]: Point, [width, height]: Point, rounding: f32) -> String {
    let arc = format!("a{rounding} {rounding} 0 0 1");
    let [across, down] = [width, height].map(|side| side - 2.0 * rounding);
    let r = rounding;
    format!(
        "M{} {y}h{across}{arc} {r} {r}v{down}{arc} -{r} {r}h{}{arc} -{r} -{r}v{}{arc} {r} -{r}Z",
        x + r,
        -across,
        -down
    )
}

/// The same, about its middle.
pub fn panel(middle: Point, size: Point, rounding: f32) -> String {
    rounded(step(middle, size, -0.5), size, rounding)
}

/// A hex as path data, by the distance from side to side.
pub fn hexagon(middle: Point, pitch: f32) -> String {
    path::polygon(&disc(middle, pitch / 3f32.sqrt(), 6))
}

/// An outline of hexes, with each side moved inwards.
pub fn inset(outline: &[Point], by: f32) -> Vec<Point> {
    let count = outline.len();
    let mut closed = vec![outline[count - 1]];
    closed.extend(outline);
    closed.push(outline[0]);
    let area: f32 = (closed.windows(2).skip(1))
        .map(|pair| pair[0][0] * pair[1][1] - pair[1][0] * pair[0][1])
        .sum();
    // Every corner of a patch of hexes turns by 60 degrees.
    let reach = by.copysign(area) / 30f32.to_radians().cos();
    curve::beside(&closed, reach)[1..=count].to_vec()
}

/// A closed outline with soft corners, as path data.
pub fn softened(outline: &[Point], rounding: f32) -> String {
    let corners: Vec<_> = outline.iter().map(|&at| (at, rounding)).collect();
    path::polygon(&curve::rounded(&corners, 4))
}
