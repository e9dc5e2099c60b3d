//! The numerals of the dice, and their portraits.

use super::{Paragraph, millimetres, pips};
use crate::dice::{Die, Face as Side};
use crate::palette::{INK, PAPER, RED, WHITE};
use baize_art::portrait::{FRAME, lit};
use baize_art::space::{EAST, normal};
use baize_art::{Canvas, Face, mix, path};
use baize_pieces::{Bounds, Point3, Rgb, Spin, Svg};

pub fn atlas(die: &Die) -> Svg {
    marked(die, |canvas, side, value| marks(canvas, die, side, value))
}

impl Die {
    /// Its picture, with some words for each value in place of the numerals.
    pub fn worded(&self, words: &[&str]) -> Svg {
        let (room, largest) = match self.sides() {
            4 => ([7.5, 8.0], 6.4),
            6 => ([14.0, 15.0], 11.0),
            8 => ([9.6, 9.6], 7.4),
            10 => ([9.0, 9.6], 7.4),
            12 => ([9.6, 10.0], 7.6),
            _ => ([6.6, 7.0], 5.4),
        };
        let write = |canvas: &mut Canvas, value: u8, at| {
            let words = words.get(usize::from(value) - 1).unwrap_or(&"");
            Paragraph::fitted(words, room, largest).draw(canvas, at, Face::TextBold, INK);
        };
        marked(self, |canvas, side, value| match self.sides() {
            4 => at_corners(canvas, self, side, |canvas, value| {
                write(canvas, value, [0.0, -5.6])
            }),
            _ => write(canvas, value, [0.0; 2]),
        })
    }
}

fn marked(die: &Die, mark: impl Fn(&mut Canvas, &Side, u8)) -> Svg {
    let size = millimetres(die.atlas.size);
    let mut canvas = Canvas::new(size);
    canvas.fill(&path::rect([-1.0; 2], size.map(|side| side + 2.0)), PAPER);
    for ((side, cell), value) in die.faces.iter().zip(&die.atlas.cells).zip(1..) {
        canvas.placed(millimetres(cell.middle), cell.sense, |canvas| {
            mark(canvas, side, value)
        });
    }
    canvas.finish()
}

fn marks(canvas: &mut Canvas, die: &Die, side: &Side, value: u8) {
    let (size, drop) = match die.sides() {
        4 => return corner_marks(canvas, die, side),
        6 if value == 1 => return canvas.fill(&pips(1, 0.0, 3.1), RED),
        6 => return canvas.fill(&pips(value, 5.0, 2.0), INK),
        8 => (10.2, -0.2),
        10 => (9.0, 0.0),
        12 => (8.6, 0.0),
        _ => (6.6, 0.3),
    };
    let is_ambiguous = matches!(value, 6 | 9);
    let y = drop - if is_ambiguous { 0.09 * size } else { 0.0 };
    let squeeze = if value > 9 { 0.84 } else { 1.0 };
    canvas.posed([0.0, y], [squeeze, 1.0], 0.0, |canvas| {
        canvas.text(&value.to_string(), [0.0; 2], size, Face::TextBold, INK);
    });
    if is_ambiguous {
        canvas.fill(
            &path::rect([-0.24 * size, y + 0.43 * size], [0.48 * size, 0.09 * size]),
            INK,
        );
    }
}

fn corner_marks(canvas: &mut Canvas, die: &Die, side: &Side) {
    at_corners(canvas, die, side, |canvas, value| {
        canvas.text(&format!("{value}"), [0.0, -5.6], 8.4, Face::TextBold, INK);
    });
}

/// Draws with each corner of a d4's side in turn at the top.
fn at_corners(canvas: &mut Canvas, die: &Die, side: &Side, mark: impl Fn(&mut Canvas, u8)) {
    for (corner, value) in die
        .corners
        .iter()
        .zip(1..)
        .filter(|(at, _)| side.corners.contains(at))
    {
        let [x, y] = side.flat(*corner);
        canvas.posed([0.0; 2], [1.0; 2], x.atan2(-y).to_degrees(), |canvas| {
            mark(canvas, value)
        });
    }
}

/// Fills a [`FRAME`] about the origin.
pub fn portrait(canvas: &mut Canvas, die: &Die, shows: u8, tint: Rgb) {
    let (turn, tip) = match die.sides() {
        4 => (44.0, -68.0),
        6 => (32.0, -48.0),
        8 => (8.0, -14.0),
        _ => (0.0, -7.0),
    };
    let view = die
        .resting(shows)
        .then(Spin::turn(turn))
        .then(Spin::about(EAST, tip));
    let viewed = |corners: Vec<Point3>| corners.into_iter().map(|at| view.apply(at)).collect();
    let facets: Vec<Vec<Point3>> = die
        .facets()
        .into_iter()
        .map(|facet| viewed(facet.corners))
        .collect();
    let bounds =
        Bounds::around(facets.iter().flatten().map(|&[x, y, _]| [x, y])).unwrap_or_default();
    let ([width, height], [x0, y0]) = (bounds.size(), bounds.centre());
    let scale = 0.92 * FRAME / width.max(height);
    let drawn = |[x, y, _]: Point3| [(x - x0) * scale, (y0 - y) * scale];
    for (index, corners) in facets.iter().enumerate() {
        let facing = normal(corners);
        if facing[2] > 0.0 {
            let gleam = if index < die.faces.len() { 0.0 } else { 0.3 };
            let colour = mix(lit(tint, facing), WHITE, gleam);
            let outline: Vec<_> = corners.iter().copied().map(drawn).collect();
            canvas.outlined(&path::polygon(&outline), colour, colour, 0.2);
        }
    }
    for (side, value) in die.faces.iter().zip(1..) {
        let [x, y, near] = view.apply(side.out);
        if near < 0.25 {
            continue;
        }
        // A face is foreshortened along the way that it leans, and keeps its width across that.
        let lean = (-y).atan2(x);
        let ([right_x, right_y, _], (sin, cos)) = (view.apply(side.right()), lean.sin_cos());
        let twist = (-right_y * cos - right_x * sin).atan2((right_x * cos - right_y * sin) / near);
        let squashed = [near, 1.0].map(|share| share * scale / 10.0);
        canvas.posed(
            drawn(view.apply(side.middle)),
            squashed,
            lean.to_degrees(),
            |canvas| {
                canvas.posed([0.0; 2], [1.0; 2], twist.to_degrees(), |canvas| {
                    marks(canvas, die, side, value)
                });
            },
        );
    }
}
