//! The back that all tiles share.

use super::rim::HALF;
use crate::art::{motifs, palette::*};
use baize_art::{Canvas, Ink, hex, path};
use baize_pieces::Svg;

pub fn back() -> Svg {
    let square = |half: f32| path::rect([-half; 2], [2.0 * half; 2]);
    let mut canvas = Canvas::centred([2.0 * HALF; 2]);
    canvas.fill(&square(HALF), LAPIS);
    let glow = canvas.glow(hex(0x5f86cf), 0.9);
    canvas.fill(&path::circle([0.0, 0.0], 52.0), glow);
    canvas.fill(&motifs::rays(24, 39.0), Ink::wash(GOLD_LIGHT, 0.2));
    canvas.stroke(&square(45.5), GOLD, 1.8);
    canvas.stroke(&square(42.0), GOLD_DARK, 0.7);
    for quarter in 0..4 {
        canvas.posed([0.0, 0.0], [1.0; 2], 90.0 * quarter as f32, |canvas| {
            canvas.fill("M-42-42h13q-2 4-7 3q4 3 4 7q-4 0-7-4q1 5-3 7z", GOLD);
            canvas.outlined("M0-48l4 4-4 4-4-4z", GOLD_LIGHT, LAPIS, 0.8);
        });
    }
    canvas.placed([0.0, 2.5], 0.68, motifs::ark);
    canvas.finish()
}
