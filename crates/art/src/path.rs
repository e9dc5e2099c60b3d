//! SVG path data for common shapes. Joined as strings they make one shape, and since ellipses and
//! rectangles all run clockwise, those that overlap merge.

use baize_pieces::Point;

/// An open line through the points.
pub fn line(points: &[Point]) -> String {
    let commands = std::iter::once('M').chain(std::iter::repeat('L'));
    commands
        .zip(points)
        .map(|(command, [x, y])| format!("{command}{x:.2} {y:.2}"))
        .collect()
}

pub fn polygon(points: &[Point]) -> String {
    line(points) + "Z"
}

pub fn circle(centre: Point, radius: f32) -> String {
    ellipse(centre, [radius, radius])
}

pub fn ellipse([x, y]: Point, [across, down]: Point) -> String {
    let (left, right) = (x - across, x + across);
    let arc = format!("A{across:.2} {down:.2} 0 0 1");
    format!("M{left:.2} {y:.2}{arc} {right:.2} {y:.2}{arc} {left:.2} {y:.2}Z")
}

/// A rectangle, from its top left corner.
pub fn rect([x, y]: Point, [width, height]: Point) -> String {
    format!("M{x:.2} {y:.2}h{width:.2}v{height:.2}H{x:.2}Z")
}
