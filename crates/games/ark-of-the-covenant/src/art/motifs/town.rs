//! Houses, walls and wells, seen from above and a little to the south.

use crate::art::palette::*;
use baize_art::plane::add;
use baize_art::{Canvas, Ink, Scatter, curve, hex, mix, path};
use baize_pieces::{Point, Rgb};

pub const WELL: f32 = 13.0;

const DOORWAY: Rgb = hex(0x4a2412);
const WALL_LINE: Rgb = hex(0x4d2c16);
const WALL_FACE: Rgb = hex(0xa5814f);
const WALKWAY: Rgb = hex(0xcfb27e);
const MERLON: Rgb = hex(0xfaeecb);

/// One plot of a city: some sort of house, or now and then a garden.
pub fn dwelling(canvas: &mut Canvas, scatter: &mut Scatter) {
    if scatter.chance(0.06) {
        canvas.placed([-2.4, 4.0], 0.9, super::cypress);
        canvas.placed([2.4, 5.4], 0.72, super::cypress);
        return;
    }
    let roof = scatter.pick(&[0xf2cd8e, 0xedbd78, 0xe8ab64, 0xf3d49c, 0xeab46c, 0xe39a58].map(hex));
    let width = scatter.between(9.0, 12.0);
    let (depth, height) = (scatter.between(5.4, 6.8), scatter.between(4.0, 5.2));
    let eaves = (depth - height) / 2.0;
    block(canvas, [0.0, eaves], [width, depth, height], roof);

    let side = scatter.pick(&[-1.0, 1.0]);
    let (door, window, ground) = (
        side * width * 0.2 - 1.0,
        -side * width * 0.24 - 0.6,
        eaves + height,
    );
    let openings = format!(
        "M{door:.1} {ground:.1}v-2.1a1 1 0 0 1 2 0v2.1zM{window:.1} {:.1}h1.2v1.4h-1.2z",
        eaves + 1.3
    );
    canvas.fill(&openings, DOORWAY);

    let middle = [0.0, eaves - depth / 2.0];
    match scatter.between(0.0, 1.0) {
        ..0.26 => {
            let colour = scatter.pick(&[hex(0xfbe9c4), hex(0xfbe9c4), hex(0xc9552e)]);
            canvas.placed(add(middle, [0.0, 0.9]), 1.0, |canvas| dome(canvas, colour));
        }
        ..0.55 => {
            let at = add(middle, [side * (width / 2.0 - 2.8), -0.8]);
            block(canvas, at, [4.6, 3.0, 2.4], mix(roof, PARCHMENT, 0.35));
            canvas.fill(&path::rect(add(at, [-0.5, 0.8]), [1.0, 1.5]), DOORWAY);
        }
        ..0.64 => {
            let rug = path::rect(add(middle, [-2.4, -1.2]), [4.4, 2.6]);
            canvas.fill(&rug, scatter.pick(&[hex(0xb5432b), hex(0x5d8a72)]));
        }
        _ => {}
    }
}

/// A flat-roofed box, from the middle of its front eaves.
fn block(canvas: &mut Canvas, [x, y]: Point, [width, depth, height]: [f32; 3], roof: Rgb) {
    let (left, top) = (x - width / 2.0, y - depth);
    canvas.fill(
        &path::rect(
            [left + 1.2, top + 1.8],
            [width + height * 0.16, depth + height - 0.6],
        ),
        SHADOW,
    );
    // A larger box behind serves as the outline: a city has many, and fills are quicker than strokes.
    canvas.fill(
        &path::rect([left - 0.4, top - 0.4], [width + 0.8, depth + height + 0.8]),
        BRICK,
    );
    canvas.fill(
        &path::rect([left, top], [width, depth + height]),
        mix(roof, hex(0x9c5526), 0.48),
    );
    canvas.fill(
        &path::rect([left, top], [width, depth]),
        mix(roof, PARCHMENT, 0.3),
    );
    canvas.fill(
        &path::rect([left + 0.8, top + 0.8], [width - 1.6, depth - 1.6]),
        mix(roof, TERRACOTTA, 0.14),
    );
}

fn dome(canvas: &mut Canvas, colour: Rgb) {
    canvas.outlined(
        "M-3.4 0C-3.6-5.4 3.6-5.4 3.4 0Q0 2.2-3.4 0Z",
        mix(colour, BRICK, 0.28),
        BRICK,
        0.4,
    );
    canvas.fill(
        "M-3.4 0C-3.5-3.6-.6-4.6 1.2-3.8Q2.4-1.4.6 1Q-1.6 1.2-3.4 0Z",
        colour,
    );
}

/// A wall along a line, with its battlements on the left.
pub fn rampart(canvas: &mut Canvas, line: &[Point]) {
    let moved = |left: f32, by: Point| {
        let points: Vec<Point> = curve::beside(line, -left)
            .into_iter()
            .map(|at| add(at, by))
            .collect();
        path::line(&points)
    };
    let (foot, top) = (moved(0.0, [0.0, 1.8]), moved(0.0, [0.0, -0.8]));
    canvas.stroke(&moved(0.0, [1.4, 3.2]), SHADOW, 6.6);
    canvas.stroke(&(foot.clone() + &top), WALL_LINE, 6.0);
    canvas.stroke(&foot, WALL_FACE, 4.5);
    canvas.dashes(
        &moved(0.0, [0.0, 2.9]),
        Ink::wash(WALL_LINE, 0.3),
        0.45,
        [2.2, 1.3],
    );
    canvas.stroke(&top, STONE, 4.5);
    canvas.stroke(&moved(-0.3, [0.0, -0.8]), WALKWAY, 2.0);
    canvas.dashes(&moved(2.1, [0.0, -0.9]), WALL_LINE, 3.4, [3.6, 1.4]);
    // The tops start half a line's width later, so that each merlon is outlined all round.
    let mut tops = curve::beside(line, -2.1);
    tops[0] = curve::along(&tops, 0.5).0;
    let tops: Vec<Point> = tops.into_iter().map(|at| add(at, [0.0, -0.9])).collect();
    canvas.dashes(&path::line(&tops), MERLON, 2.3, [2.6, 2.4]);
}

pub fn tower(canvas: &mut Canvas) {
    const KEEP: &str = "M-5-8.4h2.4v1.3h1.4v-1.3h2.4v1.3h1.4v-1.3H5V1L4.4 2V6.4H-4.4V2L-5 1Z";
    canvas.placed([2.2, 1.8], 1.0, |canvas| canvas.fill(KEEP, SHADOW));
    canvas.outlined(KEEP, STONE, WALL_LINE, 0.75);
    canvas.fill("M-5 .6H5L4.4 2V6.4H-4.4V2Z", hex(0xc7a672));
    canvas.fill("M-5 .6H5L4.4 2V6.4H2.6V2H-4.4Z", WALL_FACE);
    canvas.fill("M-3.8-5.8H3.8V-1H-3.8Z", hex(0x9d7a4c));
    canvas.fill("M-5-2.6h2.4v1.4h1.4v-1.4h2.4v1.4h1.4v-1.4H5V.6H-5Z", MERLON);
    canvas.fill("M-1.1 5.4V3.4a.7.7 0 0 1 1.4 0v2z", DOORWAY);
}

/// A gatehouse that opens towards the bottom of the picture.
pub fn gate(canvas: &mut Canvas) {
    const FRONT: &str = "M-11 5.4V-7h2v1.5h1.3V-7h2v3h1.4v-1.4h2V-4h1.3v-1.4h2V-4h1.3v-1.4h2V-4h1.4v-3h2v1.5H9V-7h2V5.4Z";
    canvas.stroke(FRONT, SHADOW, 3.4);
    canvas.outlined(FRONT, STONE, WALL_LINE, 0.75);
    canvas.fill("M-5.7-3.6H5.7V5.4H-5.7Z", hex(0xcca56c));
    canvas.fill(
        "M-3.9 6V2a3.9 3.9 0 0 1 7.8 0V6ZM-8.9-2.4h1.1v2.6h-1.1zM7.8-2.4h1.1v2.6H7.8z",
        DOORWAY,
    );
}

/// A walled town on its own, about 100 wide and 45 high.
pub fn town(canvas: &mut Canvas, scatter: &mut Scatter) {
    let front = curve::smooth(
        &[
            [45.0, 1.0],
            [25.0, 12.0],
            [0.0, 15.0],
            [-25.0, 12.0],
            [-45.0, 1.0],
        ],
        4,
    );
    canvas.fill(&path::ellipse([0.0, 1.0], [44.0, 13.0]), TERRACOTTA);
    for (y, count) in [(-12.0, 5), (-6.0, 7), (0.0, 6), (6.0, 5)] {
        for index in 0..count {
            let x = 11.8 * (index as f32 - (count - 1) as f32 / 2.0);
            canvas.placed([x, y + scatter.between(-1.5, 1.5)], 1.0, |canvas| {
                dwelling(canvas, scatter)
            });
        }
    }
    rampart(canvas, &front);
    for index in [0, 16, 4, 12] {
        canvas.placed(front[index], 1.1, tower);
    }
    canvas.placed(front[8], 0.95, gate);
}

/// A well on dark cobbles, where roads end.
pub fn well(canvas: &mut Canvas) {
    canvas.fill(&path::circle([0.7, 1.0], WELL), SHADOW);
    canvas.outlined(
        &path::circle([0.0, 0.0], WELL - 1.1),
        hex(0x80674a),
        OUTLINE,
        1.1,
    );
    canvas.dashes(
        &path::circle([0.0, 0.0], 10.4),
        hex(0xa98e68),
        2.0,
        [2.9, 0.73],
    );
    canvas.outlined(
        "M-6 1.4A6 3.8 0 0 1 6 1.4V4.8A6 3.8 0 0 1-6 4.8Z",
        hex(0xc2a273),
        OUTLINE,
        0.6,
    );
    canvas.stroke("M-3.6 4.6v3M0 5.4v3M3.6 4.6v3", STONE_SHADE, 0.5);
    canvas.fill(&path::ellipse([0.0, 1.4], [6.0, 3.8]), STONE);
    canvas.fill(&path::ellipse([0.0, 1.4], [4.2, 2.4]), hex(0x20303a));
    canvas.stroke("M-5 1.6V-5M5 1.6V-5M0-4v3.6", OUTLINE, 1.2);
    canvas.outlined("M-7.6-3.8L-5-9H5L7.6-3.8Z", hex(0xf0dfb6), OUTLINE, 0.6);
    canvas.fill(
        "M-7.6-3.8L-5-9H-3L-4.6-3.8ZM-1.5-3.8L-1-9H1L1.5-3.8ZM4.6-3.8L3-9H5L7.6-3.8Z",
        hex(0xb5432b),
    );
}

/// Stands on the origin.
pub fn tent(canvas: &mut Canvas) {
    canvas.fill(&path::ellipse([1.5, 0.0], [12.0, 1.8]), SHADOW);
    canvas.outlined(
        "M-10 0L-8-5Q-5-6-3.6-9.4Q0-7.6 3.6-9.4Q5-6 8-5L10 0Z",
        PARCHMENT,
        OUTLINE,
        0.5,
    );
    canvas.stroke("M-3.8-8L-6.4-.6M3.8-8L6.4-.6", hex(0xb5432b), 1.3);
    canvas.fill("M-3 0Q-.8-2.6 0-6.4Q.8-2.6 3 0Z", DOORWAY);
}
