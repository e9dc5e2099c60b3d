//! Curves as runs of points, which serve alike for drawing, hit-testing and cutting out pieces.

use crate::plane::{between, distance, dot, right_of, step, sub, towards};
use baize_pieces::Point;

/// A cubic Bézier curve in `steps` straight pieces.
pub fn bezier([a, b, c, d]: [Point; 4], steps: usize) -> Vec<Point> {
    let at = |t| {
        let middle = between(b, c, t);
        between(
            between(between(a, b, t), middle, t),
            between(middle, between(c, d, t), t),
            t,
        )
    };
    (0..=steps).map(|i| at(i as f32 / steps as f32)).collect()
}

/// An open curve through every point, with `steps` pieces from each to the next.
pub fn smooth(points: &[Point], steps: usize) -> Vec<Point> {
    let mut curve: Vec<Point> = points.first().copied().into_iter().collect();
    for i in 1..points.len() {
        let (before, after) = (
            points[i.saturating_sub(2)],
            points[(i + 1).min(points.len() - 1)],
        );
        let (from, to) = (points[i - 1], points[i]);
        let leaving = step(from, sub(to, before), 1.0 / 6.0);
        let arriving = step(to, sub(from, after), 1.0 / 6.0);
        curve.extend(&bezier([from, leaving, arriving, to], steps)[1..]);
    }
    curve
}

/// A closed outline whose corners are each rounded off, starting the given length before them.
pub fn rounded(corners: &[(Point, f32)], steps: usize) -> Vec<Point> {
    let mut outline = Vec::new();
    for (i, &(corner, reach)) in corners.iter().enumerate() {
        if reach == 0.0 {
            outline.push(corner);
            continue;
        }
        let [from, to] = [corners.len() - 1, 1].map(|offset| {
            let (neighbour, its_reach) = corners[(i + offset) % corners.len()];
            // Two roundings share the side between them, and leave a sliver so no point repeats.
            let fit = (0.96 * distance(corner, neighbour) / (reach + its_reach)).min(1.0);
            step(corner, towards(corner, neighbour), reach * fit)
        });
        let pull = |end| between(end, corner, 0.58);
        outline.extend(bezier([from, pull(from), pull(to), to], steps));
    }
    outline
}

pub fn length(line: &[Point]) -> f32 {
    line.windows(2)
        .map(|piece| distance(piece[0], piece[1]))
        .sum()
}

/// The point that far along a line of two or more points, and the line's direction there.
pub fn along(line: &[Point], mut far: f32) -> (Point, Point) {
    let mut pieces = line.windows(2).peekable();
    while let Some(&[from, to]) = pieces.next() {
        let piece = distance(from, to);
        if far <= piece || pieces.peek().is_none() {
            let direction = towards(from, to);
            return (step(from, direction, far), direction);
        }
        far -= piece;
    }
    (line.first().copied().unwrap_or_default(), [0.0, 0.0])
}

/// The direction to the right of a line at each of its points.
pub fn normals(line: &[Point]) -> impl Iterator<Item = Point> {
    (0..line.len()).map(|i| {
        right_of(towards(
            line[i.saturating_sub(1)],
            line[(i + 1).min(line.len() - 1)],
        ))
    })
}

/// A line that runs beside another, `gap` to its right.
pub fn beside(line: &[Point], gap: f32) -> Vec<Point> {
    line.iter()
        .zip(normals(line))
        .map(|(&at, normal)| step(at, normal, gap))
        .collect()
}

/// How far a point is from the nearest part of an open line.
pub fn distance_to(line: &[Point], point: Point) -> f32 {
    let squared = line.windows(2).map(|piece| {
        let (run, offset) = (sub(piece[1], piece[0]), sub(point, piece[0]));
        let share = dot(offset, run) / dot(run, run).max(f32::MIN_POSITIVE);
        let gap = step(offset, run, -share.clamp(0.0, 1.0));
        dot(gap, gap)
    });
    squared.fold(f32::INFINITY, f32::min).sqrt()
}

#[cfg(test)]
mod tests {
    use super::*;

    const BEND: [Point; 3] = [[0.0, 0.0], [4.0, 0.0], [4.0, 3.0]];

    #[test]
    fn a_smooth_curve_passes_through_its_points() {
        let curve = smooth(&BEND, 4);
        assert_eq!([curve[0], curve[4], curve[8]], BEND);
    }

    #[test]
    fn lines_are_measured_round_their_bends() {
        assert_eq!(length(&BEND), 7.0);
        assert_eq!(along(&BEND, 5.0), ([4.0, 1.0], [0.0, 1.0]));
        assert_eq!(distance_to(&BEND, [2.0, -2.0]), 2.0);
        assert_eq!(distance_to(&BEND, [7.0, 7.0]), 5.0);
    }

    #[test]
    fn greedy_roundings_share_a_side_without_meeting() {
        let outline = rounded(&BEND.map(|corner| (corner, 100.0)), 3);
        assert!(outline.windows(2).all(|pair| pair[0] != pair[1]));
        assert!(
            outline
                .iter()
                .all(|&[x, y]| (0.0..=4.0).contains(&x) && (0.0..=3.0).contains(&y))
        );
    }
}
