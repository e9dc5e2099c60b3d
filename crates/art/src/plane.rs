//! Arithmetic on points.

use baize_pieces::Point;

pub fn add(a: Point, b: Point) -> Point {
    [a[0] + b[0], a[1] + b[1]]
}

pub fn sub(a: Point, b: Point) -> Point {
    [a[0] - b[0], a[1] - b[1]]
}

pub fn dot(a: Point, b: Point) -> f32 {
    a[0] * b[0] + a[1] * b[1]
}

/// Where one gets to by going `length` times a direction.
pub fn step(from: Point, direction: Point, length: f32) -> Point {
    add(from, direction.map(|v| v * length))
}

/// The point a `share` of the way from one to the other.
pub fn between(from: Point, to: Point, share: f32) -> Point {
    step(from, sub(to, from), share)
}

pub fn distance(a: Point, b: Point) -> f32 {
    let gap = sub(a, b);
    dot(gap, gap).sqrt()
}

/// The direction from one point to another, of length 1, or 0 if they are the same.
pub fn towards(from: Point, to: Point) -> Point {
    let length = distance(from, to).max(f32::MIN_POSITIVE);
    sub(to, from).map(|v| v / length)
}

/// A direction after a quarter turn to the right, with y growing down.
pub fn right_of([x, y]: Point) -> Point {
    [-y, x]
}

/// The direction that many degrees clockwise from the x axis.
pub fn heading(degrees: f32) -> Point {
    let (sin, cos) = degrees.to_radians().sin_cos();
    [cos, sin]
}

/// Whether two straight pieces cross. Touching is not crossing.
pub fn cross(first: [Point; 2], second: [Point; 2]) -> bool {
    let straddles = |[from, to]: [Point; 2], ends: [Point; 2]| {
        let [a, b] = ends.map(|end| dot(right_of(sub(to, from)), sub(end, from)));
        a * b < 0.0
    };
    straddles(first, second) && straddles(second, first)
}
