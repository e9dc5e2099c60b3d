//! Grass, rock and water from above, on a zoo's map and in its enclosures.

use crate::art::palette::*;
use crate::art::shapes::{inset, softened};
use crate::art::sketch;
use baize_art::plane::{add, between};
use baize_art::{Canvas, Ink, Scatter, hex, mix, path, shapes::disc};
use baize_pieces::Point;

/// A hewn rock with its shadow, lit from the north-west.
pub fn boulder(canvas: &mut Canvas, at: Point, radius: f32, scatter: &mut Scatter) {
    let mut rough = |corner| {
        add(
            between(at, corner, scatter.between(0.8, 1.08)),
            [0.0, scatter.between(-0.1, 0.1) * radius],
        )
    };
    let foot: Vec<Point> = disc(at, radius, 7).into_iter().map(&mut rough).collect();
    let peak = add(at, [-0.15 * radius, -0.3 * radius]);
    let top: Vec<Point> = foot
        .iter()
        .map(|&corner| between(peak, corner, 0.5))
        .collect();
    let stone = mix(STONE, hex(0xb0a08c), scatter.between(0.0, 1.0));
    let shadow = path::ellipse(
        add(at, [0.15 * radius, 0.25 * radius]),
        [radius, 0.9 * radius],
    );
    canvas.fill(&shadow, Ink::wash(INK, 0.25));
    canvas.outlined(&path::polygon(&foot), stone, darker(stone, 0.6), 0.5);
    for (side, shade) in [0.36, 0.28, 0.16, 0.02, 0.0, 0.06, 0.22]
        .into_iter()
        .enumerate()
    {
        let next = (side + 1) % 7;
        let facet = [foot[side], foot[next], top[next], top[side]];
        canvas.fill(&path::polygon(&facet), darker(stone, shade));
    }
    canvas.fill(&path::polygon(&top), paler(stone, 0.3));
}

/// Water that fills an outline of hexes: a beach, shallows and the deep.
pub fn pool(canvas: &mut Canvas, outline: &[Point], margin: f32) {
    let depths = [
        (0.0, SAND),
        (2.2, paler(WATER, 0.45)),
        (4.4, WATER),
        (11.0, darker(WATER, 0.07)),
    ];
    for (depth, colour) in depths {
        canvas.fill(&softened(&inset(outline, margin + depth), 9.0), colour);
    }
}

pub fn crag(canvas: &mut Canvas, at: Point, scatter: &mut Scatter) {
    let flip = scatter.pick(&[-1.0, 1.0]);
    for (x, y, radius) in [
        (9.0, -9.0, 11.0),
        (-6.0, -2.0, 16.0),
        (12.0, 8.0, 9.0),
        (-3.0, 15.0, 6.0),
    ] {
        let radius = radius * scatter.between(0.85, 1.1);
        boulder(canvas, add(at, [x * flip, y]), radius, scatter);
    }
}

pub fn ripples(canvas: &mut Canvas, at: Point, scatter: &mut Scatter) {
    sketch::plain(
        canvas,
        "ripples",
        add(at, scatter.point([[-5.0, -9.0], [1.0, 3.0]])),
        0.85,
    );
    if scatter.chance(0.45) {
        sketch::plain(
            canvas,
            "lily",
            add(at, scatter.point([[-9.0, 8.0], [9.0, 12.0]])),
            1.0,
        );
    }
}

/// Tufts and a few flowers.
pub fn sward(canvas: &mut Canvas, at: Point, scatter: &mut Scatter) {
    let hex_bounds = [add(at, [-16.0, -13.0]), add(at, [16.0, 18.0])];
    for spot in scatter.spread(hex_bounds, 7, 11.0, |_| true) {
        if scatter.chance(0.25) {
            let petals = scatter.pick(&[WHITE, paler(GOLD, 0.3), hex(0xf4b0c4)]);
            let dots =
                [[0.0, 0.0], [3.4, 1.6], [0.6, 3.6]].map(|by| path::circle(add(spot, by), 1.0));
            canvas.fill(&dots.concat(), petals);
        } else {
            sketch::put(canvas, "tuft", spot, 0.8, [mix(GRASS, LEAF, 0.6); 2]);
        }
    }
}
