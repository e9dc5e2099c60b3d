//! What grows and lies about in the open.

use crate::art::palette::*;
use baize_art::{Canvas, Ink, hex, path};

pub const OASIS: f32 = 15.0;

/// A pool and its palms, without the sand round them.
pub fn oasis(canvas: &mut Canvas) {
    const POOL: &str = "M-10.6 1.6C-11-3.6-6.6-6.4-2-5.4C2-4.6 4-6.6 7.4-4.8C11.6-2.4 11.4 3.6 7.8 6.4C5.4 8.2 3.4 10.6-1.6 10.2C-6.6 9.8-10.2 6.4-10.6 1.6Z";
    canvas.stroke(POOL, hex(0xdcc084), 3.2);
    let water = canvas.downward(&[hex(0x0f7fd0), WATER, hex(0x55cdf5)]);
    canvas.outlined(POOL, water, hex(0x0d4a80), 0.7);
    canvas.stroke(
        "M-6.4 3.6q1.4 1 2.8 0t2.8 0M-1 7q1.2.9 2.4 0M2.4 1.2q1.2.9 2.4 0t2.4 0",
        hex(0xe6faff),
        0.8,
    );
    canvas.posed([6.6, -4.2], [0.6, 0.6], 0.0, palm);
    canvas.posed([-4.6, -4.6], [-0.72, 0.72], 0.0, palm);
    canvas.stroke(
        "M-9.6 6.6l-1.2-3M-8.8 7.2l-.2-3.8M-8 7.6l1-2.8M8 6.6l-.4-2.8M8.8 6l.8-3",
        LEAF,
        0.7,
    );
}

/// A low rise in the ground.
pub fn knoll(canvas: &mut Canvas) {
    canvas.fill(
        "M-14 2.6Q-7 1-3.6-2.2Q.6-5.4 4.6-2.4Q8 1 14 2.8Q0 4.6-14 2.6Z",
        Ink::wash(PASTURE_LIGHT, 0.42),
    );
    canvas.fill(
        "M1-3.8Q3-3.6 4.6-2.4Q8 1 14 2.8Q8 3.8 2 3.6Q6 1 1-3.8Z",
        Ink::wash(hex(0x6c8a46), 0.42),
    );
}

/// Stands on the origin and leans to the right.
pub fn palm(canvas: &mut Canvas) {
    const FROND: &str = "M0 0Q5-5.4 10.6 1.4L8 .2L7.6 1.2L5.4-.2L4.8 1L2.8-.1Z";
    const TRUNK: &str = "M-1.3 0Q-1.4-6 .8-11H2.2Q.8-6 1.3 0Z";
    canvas.outlined(TRUNK, hex(0xa06a34), OUTLINE, 0.55);
    canvas.stroke("M-1.1-2.4h2M-.9-4.8h2M-.3-7.2h1.6", TIMBER, 0.5);
    for (turn, colour, size) in [
        (32.0, LEAF, 0.8),
        (-48.0, LEAF, 0.78),
        (-6.0, hex(0x58a43e), 0.95),
    ] {
        for side in [-1.0, 1.0] {
            canvas.posed([1.5, -11.0], [side * size, size], side * turn, |canvas| {
                canvas.outlined(FROND, colour, LEAF_DARK, 0.6)
            });
        }
    }
}

pub fn shrub(canvas: &mut Canvas) {
    let clumps = |clumps: &[([f32; 2], f32)]| {
        clumps
            .iter()
            .map(|&(at, radius)| path::circle(at, radius))
            .collect::<String>()
    };
    canvas.fill(
        &path::ellipse([1.0, 2.4], [5.2, 1.7]),
        Ink::wash(LEAF_DARK, 0.25),
    );
    canvas.fill(
        &clumps(&[
            ([-2.5, 0.8], 2.1),
            ([0.0, -0.6], 2.9),
            ([2.6, 0.9], 2.0),
            ([0.0, 1.2], 2.0),
        ]),
        hex(0x648440),
    );
    canvas.fill(
        &clumps(&[([-2.8, 0.1], 1.3), ([-0.5, -1.4], 1.8), ([2.2, 0.0], 1.1)]),
        hex(0x83a04e),
    );
}

/// Stands on the origin.
pub fn cypress(canvas: &mut Canvas) {
    canvas.fill(&path::ellipse([1.8, 0.0], [3.4, 1.2]), SHADOW);
    canvas.outlined(
        "M0-11C3.4-6 3.6 0 0 0C-3.6 0-3.4-6 0-11Z",
        hex(0x4a7238),
        LEAF_DARK,
        0.4,
    );
    canvas.fill(
        "M-.2-9.6C-2.4-6-2.6-1.4-.8-1C-.2-3 .2-6-.2-9.6Z",
        hex(0x6f9447),
    );
}

pub fn tuft(canvas: &mut Canvas) {
    canvas.stroke(
        "M-.8 1.2q-.3-1.4-1.4-2.2M0 1.2q.1-1.8-.3-3.2M.8 1.2q.3-1.4 1.3-2.4",
        hex(0x758c42),
        0.6,
    );
}

pub fn stones(canvas: &mut Canvas) {
    canvas.fill(
        &path::ellipse([0.6, 1.1], [3.2, 0.9]),
        Ink::wash(LEAF_DARK, 0.2),
    );
    canvas.fill(
        "M-2.4 1.1l.5-1.8 1.6-.6 1.2 1 .2 1.4zM1.4 1.4l.3-1.1 1.1-.1.5 1.2z",
        hex(0xa39d72),
    );
    canvas.fill("M-2.2.3l.3-1 1.6-.6 1 .9-1.3.3z", hex(0xcfc89a));
}

pub fn flowers(canvas: &mut Canvas) {
    canvas.stroke("M-1.8 1.4v-1.4M.3.6v-1.8M2 2v-1.2", hex(0x758c42), 0.45);
    canvas.fill(
        &(path::circle([-1.8, -0.2], 0.65) + &path::circle([2.0, 0.6], 0.6)),
        hex(0xcf5a3a),
    );
    canvas.fill(&path::circle([0.3, -1.4], 0.65), hex(0xf3dc72));
}
