//! Poker chips and the coin.

use super::{around, ground, star};
use crate::palette::{BLUE, GOLD, INK, PAPER};
use baize_art::{Canvas, Face, hex, mix, path};
use baize_pieces::Rgb;

const RELIEF: Rgb = hex(0xffeaa6);
const RECESS: Rgb = hex(0x7c5414);

pub fn chip(canvas: &mut Canvas, (value, clay): (u8, Rgb)) {
    let (inserts, figures) = if value == 1 {
        (BLUE, BLUE)
    } else {
        (PAPER, mix(clay, INK, 0.25))
    };
    ground(canvas, [3.9; 2], clay);
    around(canvas, 6, |canvas| {
        canvas.fill("M-3.8-20H3.8L3.1-14.8H-3.1Z", inserts);
        canvas.fill(&star([16.8, 0.0], 4, [1.5, 0.6]), inserts);
    });
    canvas.dashes(&path::circle([0.0; 2], 13.0), inserts, 0.7, [2.1, 1.303]);
    canvas.outlined(&path::circle([0.0; 2], 11.0), PAPER, GOLD, 0.6);
    let size = if value < 100 { 14.0 } else { 10.6 };
    canvas.text(&value.to_string(), [0.0; 2], size, Face::TextBold, figures);
}

fn blank(canvas: &mut Canvas, legend: &str) {
    ground(canvas, [3.0; 2], mix(GOLD, RELIEF, 0.5));
    let field = canvas.downward(&[hex(0xc8932e), GOLD, hex(0xd6a23a)]);
    canvas.outlined(&path::circle([0.0; 2], 13.3), field, RECESS, 0.25);
    around(canvas, 48, |canvas| {
        canvas.fill(&path::circle([0.0, 12.5], 0.35), RELIEF)
    });
    canvas.text(legend, [0.0, 7.6], 4.2, Face::Title, RECESS);
}

pub fn heads(canvas: &mut Canvas) {
    const PROFILE: &str = "M-3.4 4.8Q-1.8 3-2 2.2Q-4.8 2.6-4.7.6L-4.9-1.2L-6-1.7L-4.6-4.2Q-5-6.5-3.6-7H3.4Q6.4-3 3.2.6Q3 3 4.8 4.8Z";
    blank(canvas, "HEADS");
    canvas.outlined(PROFILE, RELIEF, RECESS, 0.3);
    canvas.stroke(
        "M-3.6-3.7H-2.5M-4.7-.3H-3.7M-.6-6Q-.4-2 1.6.4M1.2-6Q1.4-3 2.8-1M3-6Q3.4-4.4 4-3.4",
        RECESS,
        0.35,
    );
    canvas.outlined(
        "M-4.2-6.2L-5-9.8L-2.4-8.2L-.2-11L2-8.2L4.6-9.8L3.9-6.2Z",
        RELIEF,
        RECESS,
        0.3,
    );
}

pub fn tails(canvas: &mut Canvas) {
    blank(canvas, "TAILS");
    canvas.placed([0.0, -3.0], 1.0, |canvas| {
        canvas.outlined(&star([0.0; 2], 8, [7.6, 3.0]), RELIEF, RECESS, 0.3);
        around(canvas, 8, |canvas| {
            canvas.fill("M0 0L1.150-2.770L0-7.6Z", mix(GOLD, RECESS, 0.4))
        });
    });
}
