//! Patterns: those that follow a tube, and those that are strewn over a rectangle.

use crate::outline::{Knot, oval, place, thinned};
use baize_art::plane::{add, between, distance, heading, right_of, step};
use baize_art::{Scatter, curve};
use baize_pieces::Point;

/// A tube's skin. `along` runs from 0 to 100, and `across` from -100 to 100, which is the
/// underside of a tube that was drawn to the right.
struct Hide<'a> {
    spine: &'a [Knot],
    normals: Vec<Point>,
    reached: Vec<f32>,
}

impl<'a> Hide<'a> {
    fn of(spine: &'a [Knot]) -> Self {
        let line: Vec<Point> = spine.iter().copied().map(place).collect();
        let mut reached = vec![0.0];
        for (index, piece) in line.windows(2).enumerate() {
            reached.push(reached[index] + distance(piece[0], piece[1]));
        }
        Self {
            spine,
            normals: curve::normals(&line).collect(),
            reached,
        }
    }

    fn length(&self) -> f32 {
        self.reached[self.spine.len() - 1]
    }

    /// The middle, the direction across and the radius. It runs straight on beyond the ends.
    fn section(&self, along: f32) -> (Point, Point, f32) {
        let far = self.length() * along / 100.0;
        let next = (self.reached.partition_point(|&d| d < far)).clamp(1, self.spine.len() - 1);
        let (a, b) = (self.spine[next - 1], self.spine[next]);
        let share = (far - self.reached[next - 1]) / distance(place(a), place(b)).max(1e-3);
        let within = share.clamp(0.0, 1.0);
        let normal = between(self.normals[next - 1], self.normals[next], within);
        (
            between(place(a), place(b), share),
            normal,
            a[2] + (b[2] - a[2]) * within,
        )
    }

    fn at(&self, along: f32, across: f32) -> Point {
        let (middle, normal, radius) = self.section(along);
        step(middle, normal, radius * across / 100.0)
    }

    /// The part between two places along it and two across it.
    fn panel(&self, [from, to]: Point, [top, bottom]: Point) -> Vec<Point> {
        let steps = ((to - from) * self.length() / 200.0).ceil().max(1.0) as u16;
        let along = |i: u16| from + (to - from) * f32::from(i) / f32::from(steps);
        let out = (0..=steps).map(|i| self.at(along(i), top));
        out.chain((0..=steps).rev().map(|i| self.at(along(i), bottom)))
            .collect()
    }
}

/// The outlines of a pattern on a tube, if the word names one. See the README for the numbers.
pub fn along(word: &str, numbers: &[f32], spine: &[Knot]) -> Option<Vec<Vec<Point>>> {
    let hide = Hide::of(spine);
    let number = |index: usize, usual: f32| numbers.get(index).copied().unwrap_or(usual);
    let (count, from, to) = (number(0, 1.0), number(1, 0.0), number(2, 100.0));
    let pitch = (to - from) / count;
    let row = |shape: &dyn Fn(f32, f32) -> Vec<Point>| {
        let each = |i: u8| shape(from + pitch * (f32::from(i) + 0.5), f32::from(i % 2));
        (0..count as u8).map(each).collect()
    };
    Some(match word {
        "belly" => {
            let steps = (hide.length() / 2.5).clamp(20.0, 90.0) as u8;
            let rim = 120.0_f32.copysign(count);
            let edge = |i: u8| {
                let t = f32::from(i) / f32::from(steps);
                hide.at(
                    from + (to - from) * t,
                    count + (rim - count) * (2.0 * t - 1.0).powi(6),
                )
            };
            let back = (1..steps)
                .rev()
                .map(|i: u8| hide.at(from + (to - from) * f32::from(i) / f32::from(steps), rim));
            vec![(0..=steps).map(edge).chain(back).collect()]
        }
        "tip" => {
            let beyond = 100.0 + 130.0 * spine[spine.len() - 1][2] / hide.length();
            vec![hide.panel([count, number(1, beyond)], [-135.0, 135.0])]
        }
        "bands" => row(&|at, _| {
            let half = pitch * number(3, 50.0) / 200.0;
            hide.panel([at - half, at + half], [-135.0, 135.0])
        }),
        "stripes" => row(&|at, odd| {
            let (half, reach) = (
                pitch * number(3, 45.0) / 200.0,
                number(4, 60.0) - 35.0 * odd,
            );
            let edge = |index: u8, sign: f32| {
                let t = f32::from(index) / 6.0;
                let sway = pitch * 0.1 * (t * 5.0 + odd).sin();
                hide.at(
                    at + sway + sign * half * (1.0 - t * t * t),
                    -120.0 + (reach + 120.0) * t,
                )
            };
            let down = (0..6).map(|i| edge(i, -1.0));
            down.chain((0..=6).rev().map(|i| edge(i, 1.0))).collect()
        }),
        "beads" => row(&|at, odd| {
            let (_, normal, radius) = hide.section(at);
            let size = radius * number(3, 50.0) / 100.0;
            let across = number(4, 0.0) + number(5, 0.0) * (2.0 * odd - 1.0);
            let turn = normal[1].atan2(normal[0]).to_degrees();
            oval(
                hide.at(at, across),
                [size, size * number(6, 120.0) / 100.0],
                turn,
            )
        }),
        "diamonds" => row(&|at, _| {
            let (half, wide) = (pitch * 0.62, number(3, 70.0));
            let corners = [
                [-half, 0.0],
                [-half / 4.0, -wide],
                [half, 0.0],
                [half / 4.0, wide],
            ];
            corners
                .map(|[x, y]| hide.at(at + x, y + number(4, 0.0)))
                .into()
        }),
        "spines" => row(&|at, odd| {
            let (high, side) = (number(3, 4.0) * (1.0 - 0.15 * odd), number(5, -85.0));
            let normal = hide.section(at).1;
            let tip = step(hide.at(at, side), normal, high.copysign(side));
            let tip = step(tip, right_of(normal), high * number(4, 30.0) / 100.0);
            vec![
                hide.at(at - pitch * 0.55, side),
                tip,
                hide.at(at + pitch * 0.55, side),
            ]
        }),
        _ => return None,
    })
}

/// Where the edges of a pattern run round a tube.
pub fn seams(word: &str, numbers: &[f32]) -> Vec<f32> {
    match (word, numbers) {
        ("tip", _) => numbers.to_vec(),
        ("bands" | "stripes", &[count, from, to, ref rest @ ..]) => {
            let (pitch, half) = ((to - from) / count, rest.first().unwrap_or(&50.0) / 200.0);
            let edges =
                |i: u8| [-half, half].map(|side| from + pitch * (f32::from(i) + 0.5 + side));
            (0..count as u8).flat_map(edges).collect()
        }
        _ => Vec::new(),
    }
}

/// Enough knots of a spine for a figure, with one at each seam so that its stripes are crisp.
pub fn ringed(spine: &[Knot], seams: &[f32], coarseness: f32) -> Vec<Knot> {
    let hide = Hide::of(spine);
    let kept = thinned(spine, coarseness, 26.0 * coarseness);
    let places = spine
        .iter()
        .zip(&hide.reached)
        .filter(|(knot, _)| kept.contains(knot));
    let mut rings: Vec<f32> = places.map(|(_, far)| 100.0 * far / hide.length()).collect();
    let seams = || seams.iter().filter(|&&seam| seam > 2.0 && seam < 98.0);
    rings.retain(|&ring| {
        !(0.1..99.9).contains(&ring) || seams().all(|seam| (seam - ring).abs() > 7.0)
    });
    for &seam in seams() {
        rings.insert(rings.partition_point(|&ring| ring < seam), seam);
    }
    let knot = |along: f32| {
        let ([x, y], _, radius) = hide.section(along);
        [x, y, radius]
    };
    rings.into_iter().map(knot).collect()
}

/// The outlines of a pattern of a size, at a gap, in a rectangle, if the word names one.
pub fn strewn(word: &str, numbers: &[f32], dice: &mut Scatter) -> Option<Vec<Vec<Point>>> {
    let &[size, gap, left, top, right, bottom] = numbers else {
        return None;
    };
    let mut shapes = Vec::new();
    let columns = ((right - left) / gap) as u8;
    for row in 0..=((bottom - top) / gap / 0.87) as u8 {
        for column in 0..=columns {
            let x = left + gap * (f32::from(column) + 0.5 * f32::from(row % 2));
            let slip = if word == "cells" { 0.05 } else { 0.17 } * gap;
            let at = add(
                [x, top + 0.87 * gap * f32::from(row)],
                dice.point([[-slip; 2], [slip; 2]]),
            );
            let (size, turn) = (size * dice.between(0.85, 1.1), dice.between(0.0, 360.0));
            match word {
                "spots" => shapes.push(oval(at, [size * 1.1, size * 0.9], turn)),
                "dashes" => shapes.push(oval(at, [size * 0.4, size * 1.4], 15.0)),
                "rosettes" => shapes.extend([0.0, 115.0, 235.0].map(|angle| {
                    let middle = step(at, heading(turn + angle), size * 0.8);
                    oval(middle, [size * 0.36, size * 0.7], turn + angle)
                })),
                "cells" => {
                    let corner =
                        |angle: f32| step(at, heading(angle + dice.between(-13.0, 13.0)), size);
                    shapes.push([30.0, 90.0, 150.0, 210.0, 270.0, 330.0].map(corner).into());
                }
                _ => return None,
            }
        }
    }
    Some(shapes)
}

/// Feathers, quills or rays that spread from a point. Each is a pointed leaf, as knots of a curve.
pub fn fan(numbers: &[f32]) -> Option<Vec<[(Point, bool); 4]>> {
    let &[x, y, inner, outer, from, to, count, width] = numbers else {
        return None;
    };
    let leaf = |index: u8| {
        let way = heading(from + (to - from) * f32::from(index) / (count - 1.0).max(1.0));
        let at = |share: f32, aside: f32| {
            step(
                step([x, y], way, inner + (outer - inner) * share),
                right_of(way),
                aside * width,
            )
        };
        // Broad leaves are round at the tip, as feathers are.
        let is_quill = width < 2.0;
        let widest = if is_quill { 0.3 } else { 0.75 };
        [
            (at(0.0, 0.0), true),
            (at(widest, -1.0), is_quill),
            (at(1.0, 0.0), is_quill),
            (at(widest, 1.0), is_quill),
        ]
    };
    Some((0..count as u8).map(leaf).collect())
}
