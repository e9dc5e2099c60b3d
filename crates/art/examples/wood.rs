//! Draws `assets/textures/wood.svg`: `cargo run -p baize-art --example wood`.
//!
//! A board is a flat cut through a trunk's growth rings, at a depth that rises and falls along it,
//! which gives the arches of real grain. Every wave fits the width a whole number of times, and
//! the top and bottom edges cut through one board, so the picture tiles.

use baize_art::{Canvas, Ink, Scatter, hex, mix, path};
use baize_pieces::{Point, Rgb};
use std::{f32::consts::TAU, fs, io, path::Path};

const SIDE: f32 = 1024.0;
const STEP: f32 = 32.0;
/// Flattens the arches, so that they look long although they repeat.
const SQUASH: f32 = 0.7;
const DARK: Rgb = hex(0x2e190e);

fn main() -> io::Result<()> {
    let mut canvas = Canvas::new([SIDE; 2]);
    for (top, height, name, tone) in [
        (-100.0, 200.0, "edge", 0x65412a),
        (100.0, 300.0, "first", 0x6c452a),
        (400.0, 240.0, "second", 0x623e27),
        (640.0, 284.0, "third", 0x6a442b),
        (SIDE - 100.0, 200.0, "edge", 0x65412a),
    ] {
        // Each board laps a little under the next, so that no gap shows at any size.
        canvas.clipped(&path::rect([0.0, top], [SIDE, height + 8.0]), |canvas| {
            canvas.placed([0.0, top], 1.0, |canvas| {
                board(canvas, height, hex(tone), &mut Scatter::named(name))
            });
        });
    }
    let file = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../assets/textures/wood.svg");
    fs::write(file, canvas.finish().0 + "\n")
}

fn board(canvas: &mut Canvas, height: f32, tone: Rgb, scatter: &mut Scatter) {
    canvas.fill(&path::rect([0.0, -8.0], [SIDE, height + 24.0]), tone);
    let heart = height * scatter.between(0.3, 0.7);
    let phases: [f32; 6] = std::array::from_fn(|_| scatter.between(0.0, TAU));
    let wave = |x: f32, times: f32, phase: f32| (TAU * times * x / SIDE + phase).sin();
    let depth = |x| 40.0 + 17.0 * wave(x, 1.0, phases[0]) + 4.0 * wave(x, 2.0, phases[1]);
    let rippled = |x: f32, y: f32| {
        let drift =
            9.0 * wave(x, 1.0, phases[2] + y / 150.0) + 3.0 * wave(x, 3.0, phases[3] + y / 60.0);
        [
            x,
            heart
                + y
                + drift
                + 1.1 * wave(x, 5.0, phases[4] + y / 19.0)
                + 0.6 * wave(x, 9.0, phases[5] + y / 7.0),
        ]
    };

    let mut radius = heart.max(height - heart) / SQUASH + 35.0;
    while radius > 20.0 {
        let columns = (-1..=(SIDE / STEP) as i32 + 1).map(|column| STEP * column as f32);
        let widths: Vec<Point> = columns
            .map(|x| {
                [
                    x,
                    (radius * radius - depth(x).powi(2)).max(0.0).sqrt() * SQUASH,
                ]
            })
            .collect();
        let mut ring = String::new();
        for run in widths
            .split(|&[_, half]| half == 0.0)
            .filter(|run| run.len() > 1)
        {
            let tip = |[x, _]: Point, way: f32| [rippled(x + way * STEP, 0.0)];
            let upper = run.iter().map(|&[x, half]| rippled(x, -half));
            let lower = run.iter().rev().map(|&[x, half]| rippled(x, half));
            let outline = upper
                .chain(tip(run[run.len() - 1], 1.0))
                .chain(lower)
                .chain(tip(run[0], -1.0));
            ring += &short_polygon(&outline.collect::<Vec<_>>());
        }
        // Walnut has broad dark streaks as well as its rings.
        let streak = 0.5
            + 0.3 * (radius / 120.0).min(1.0) * (radius / 13.0 + phases[0]).sin()
            + scatter.between(-0.2, 0.2);
        let wood = mix(mix(tone, hex(0x93643a), 0.4), mix(tone, DARK, 0.36), streak);
        canvas.outlined(
            &ring,
            wood,
            Ink::wash(DARK, scatter.between(0.2, 0.5)),
            scatter.between(0.9, 2.4),
        );
        radius -= scatter.between(2.5, 7.0) * (0.6 + radius / 110.0);
    }

    // Pores, as broken lines whose dashes fit the width.
    for _ in 0..(height * 0.7) as usize {
        let period = SIDE / scatter.between(5.0, 19.0).floor();
        let (x, y) = (-scatter.between(0.0, period), scatter.between(0.0, height));
        let dash = scatter.between(6.0, 34.0).floor();
        let ink = scatter.pick(&[
            Ink::wash(DARK, 0.26),
            Ink::wash(DARK, 0.15),
            Ink::wash(hex(0xb98a58), 0.13),
        ]);
        canvas.dashes(
            &format!("M{x:.0} {y:.1}H{SIDE}"),
            ink,
            0.9,
            [dash, period - dash],
        );
    }
    canvas.stroke(&format!("M0 .5H{SIDE}"), Ink::wash(DARK, 0.3), 1.0);
}

/// Relative steps in tenths keep the file small.
fn short_polygon(points: &[Point]) -> String {
    let tenths = |y: f32| (y * 10.0).round();
    let steps = points.windows(2).map(|pair| {
        format!(
            " {} {}",
            pair[1][0] - pair[0][0],
            (tenths(pair[1][1]) - tenths(pair[0][1])) / 10.0
        )
    });
    format!(
        "M{} {:.1}l{}z",
        points[0][0],
        points[0][1],
        steps.collect::<String>().replace(" -", "-")
    )
}
