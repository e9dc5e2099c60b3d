//! Finds the areas that lines cut a tile into.

use baize_art::plane::{distance, dot, right_of, towards};
use baize_pieces::Point;

/// Straight pieces that meet only at their ends, each held once in either direction.
#[derive(Default)]
pub struct Borders(Vec<[Point; 2]>);

impl Borders {
    pub fn add(&mut self, line: &[Point]) {
        for piece in line.windows(2) {
            self.0.extend([[piece[0], piece[1]], [piece[1], piece[0]]]);
        }
    }

    /// The outline of the area to the right of a piece, found by always turning right.
    pub fn area_beside(&self, first: [Point; 2]) -> Vec<Point> {
        let mut outline = vec![first[0]];
        let [mut from, mut at] = first;
        for _ in 0..self.0.len() {
            let ahead = towards(from, at);
            let turn = |to: Point| {
                let way = towards(at, to);
                dot(way, right_of(ahead)).atan2(dot(way, ahead))
            };
            let onward = self
                .0
                .iter()
                .filter(|[start, end]| same(*start, at) && !same(*end, from));
            let next = onward
                .map(|piece| piece[1])
                .max_by(|&a, &b| turn(a).total_cmp(&turn(b)))
                .unwrap_or(from);
            if same(at, first[0]) && same(next, first[1]) {
                break;
            }
            // Coming back out of a dead end rubs it out, since it divides nothing.
            match outline[..] {
                [.., before, _] if same(before, at) => outline.truncate(outline.len() - 1),
                _ => outline.push(at),
            }
            (from, at) = (at, next);
        }
        // The same for a dead end that opens just where the walk began.
        if matches!(outline[..], [start, .., again, _] if same(start, again)) {
            outline.truncate(outline.len() - 2);
        }
        outline
    }
}

pub fn same(a: Point, b: Point) -> bool {
    distance(a, b) < 0.01
}
