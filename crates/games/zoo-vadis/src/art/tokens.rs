//! The round pieces: laurels and promise chips.

use super::palette::*;
use super::{shapes, symbols};
use baize_art::{Canvas, Face, hex, mix, path};
use baize_pieces::{Rgb, Svg};

const MIDDLE: [f32; 2] = [0.0; 2];

/// The numeral, its size and the colour of each value from 1 up.
const VALUES: [(&str, f32, Rgb); 5] = [
    ("I", 70.0, hex(0x8a5630)),
    ("II", 64.0, hex(0x27773f)),
    ("III", 47.0, hex(0x2459a8)),
    ("IV", 49.0, hex(0x74399a)),
    ("V", 68.0, hex(0xb82a2a)),
];

/// Colour runs to the corners, so that none of another bleeds in at the rim.
fn blank(colour: Rgb) -> Canvas {
    let mut canvas = Canvas::centred([100.0; 2]);
    canvas.fill(&path::rect([-50.0; 2], [100.0; 2]), mix(colour, INK, 0.3));
    let shaded = canvas.downward(&[mix(colour, WHITE, 0.12), mix(colour, INK, 0.15)]);
    canvas.fill(&path::circle(MIDDLE, 47.0), shaded);
    canvas
}

/// A numeral with a dark edge, which parts it from the leaves.
fn stamp(canvas: &mut Canvas, numeral: &str, y: f32, size: f32, ground: Rgb) {
    for at in shapes::disc([0.0, y], 2.4, 8) {
        canvas.text(numeral, at, size, Face::Title, mix(ground, INK, 0.6));
    }
    canvas.text(numeral, [0.0, y], size, Face::Title, WHITE);
}

pub fn laurel(kind: &str) -> Option<Svg> {
    if let Some(index) = ["1", "2", "3", "4", "5"].iter().position(|&v| v == kind) {
        let (numeral, size, colour) = VALUES[index];
        let mut canvas = blank(colour);
        symbols::wreath(&mut canvas, MIDDLE, 49.0, GOLD);
        stamp(&mut canvas, numeral, -2.0, size, colour);
        return Some(canvas.finish());
    }
    let (numeral, _, colour) = VALUES[1];
    let mut canvas = blank(colour);
    symbols::wreath(&mut canvas, MIDDLE, 47.0, GOLD);
    let badge = [0.0, -20.0];
    canvas.outlined(&path::circle(badge, 25.0), CREAM, INK, 1.2);
    match kind {
        "keeper" => symbols::keeper(&mut canvas, badge, 21.0),
        "peacock" => symbols::peacock(&mut canvas, badge, 21.0),
        "recover" => {
            symbols::again(&mut canvas, badge, 18.0, CRIMSON);
            symbols::tile(&mut canvas, badge, 11.0);
        }
        _ => return None,
    }
    stamp(&mut canvas, numeral, 21.0, 42.0, colour);
    Some(canvas.finish())
}

pub fn laurel_back() -> Svg {
    let mut canvas = blank(IRON);
    symbols::wreath(&mut canvas, MIDDLE, 47.0, GOLD);
    canvas.fill(&shapes::star(MIDDLE, 21.0), GOLD);
    canvas.finish()
}

pub fn chip(promise: &str) -> Option<Svg> {
    let mut canvas = blank(TEAL);
    canvas.dashes(&path::circle(MIDDLE, 44.0), CREAM, 8.0, [9.0, 14.04]);
    canvas.fill(&path::circle(MIDDLE, 37.0), CREAM);
    match promise {
        "vote" => symbols::paw(&mut canvas, MIDDLE, 27.0, INK),
        "lend" => symbols::tile(&mut canvas, MIDDLE, 25.0),
        "pay" => symbols::coin(&mut canvas, MIDDLE, 27.0, VALUES[0].2),
        "keeper" => symbols::keeper(&mut canvas, MIDDLE, 29.0),
        "avoid" => canvas.stroke(
            &(path::circle(MIDDLE, 25.0) + "M-17 -17L17 17"),
            CRIMSON,
            9.0,
        ),
        _ => return None,
    }
    Some(canvas.finish())
}
