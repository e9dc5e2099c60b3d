//! A player's supply mat: a rug of undyed wool, on which every player's colour shows.

use baize_art::{Canvas, Ink, Scatter, hex, path};
use baize_pieces::{Point, Svg};

/// The mat's size, in centimetres.
pub const MAT: Point = [11.0, 4.6];

/// Where a piece waits, from the mat's middle: 0 to 7 are followers and 8 is the prophet.
pub fn mat_place(place: u32) -> Point {
    match place {
        0..8 => [
            -3.75 + 1.8 * (place % 4) as f32,
            if place < 4 { -0.95 } else { 0.85 },
        ],
        _ => [3.7, 0.0],
    }
}

/// Drawn in millimetres.
pub fn picture() -> Svg {
    let [width, height] = MAT.map(|side| side * 10.0);
    let (wool, pale, brown, madder) = (hex(0xcdbb98), hex(0xe9dcbd), hex(0x6f543c), hex(0x9a6a4a));
    let inset = |x: f32, y: f32| {
        path::rect(
            [x - width / 2.0, y - height / 2.0],
            [width - 2.0 * x, height - 2.0 * y],
        )
    };
    let mut canvas = Canvas::centred([width, height]);
    let mut scatter = Scatter::named("mat");
    canvas.fill(&inset(0.0, 0.0), hex(0x54432f));
    for side in [-1.0, 1.0] {
        let fringe: String = (-15..=15)
            .map(|thread| {
                let y = 1.45 * thread as f32;
                path::line(&[
                    [51.0 * side, y],
                    [
                        scatter.between(53.8, 54.6) * side,
                        y + scatter.between(-0.4, 0.4),
                    ],
                ])
            })
            .collect();
        canvas.stroke(&fringe, pale, 0.85);
    }
    canvas.fill(&inset(3.0, 0.0), brown);
    canvas.fill(&inset(6.8, 3.8), wool);
    canvas.stroke(&inset(7.5, 4.5), madder, 0.45);

    let diamond = |[x, y]: Point, reach: f32| {
        path::polygon(&[
            [x - reach, y],
            [x, y - reach],
            [x + reach, y],
            [x, y + reach],
        ])
    };
    let along = (-14..=14).flat_map(|index| [-21.1, 21.1].map(|y| [index as f32 * 50.1 / 14.0, y]));
    let across = (-5..=5).flat_map(|index| [-50.1, 50.1].map(|x| [x, index as f32 * 21.1 / 6.0]));
    canvas.fill(
        &along
            .chain(across)
            .map(|at| diamond(at, 1.25))
            .collect::<String>(),
        pale,
    );

    for place in 0..=8 {
        let [x, y] = mat_place(place);
        let (at, reach) = ([10.0 * x, -10.0 * y], if place == 8 { 9.4 } else { 6.4 });
        canvas.fill(&diamond(at, reach), Ink::wash(madder, 0.28));
        canvas.fill(&diamond(at, reach - 1.3), wool);
        canvas.fill(&diamond(at, reach - 2.6), Ink::wash(pale, 0.7));
        canvas.fill(&diamond(at, reach / 4.5), Ink::wash(madder, 0.45));
    }
    canvas.dashes("M26.4-18V18", madder, 0.7, [1.2, 0.8]);

    // The weave: rows of weft, over and under.
    for row in 0..58 {
        let y = 0.8 * row as f32 - height / 2.0 + 0.2;
        let weft = path::line(&[[-52.0 + 0.6 * (row % 2) as f32, y], [52.0, y]]);
        canvas.dashes(
            &weft,
            Ink::wash(brown, scatter.between(0.08, 0.2)),
            0.3,
            [0.7, 0.5],
        );
    }
    canvas.finish()
}
