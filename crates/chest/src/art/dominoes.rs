//! Bone dominoes with ebony backs.

use super::{around, ground, panel, pips, star};
use crate::models::DOMINO;
use crate::palette::{GOLD, INK, IVORY};
use baize_art::{Canvas, hex, mix, path};

pub fn face(canvas: &mut Canvas, ends: [u8; 2]) {
    ground(canvas, DOMINO, mix(IVORY, INK, 0.15));
    canvas.fill(&panel([23.0, 47.0], 2.0), IVORY);
    canvas.stroke("M-9.5 0H9.5", INK, 0.8);
    canvas.outlined(&path::circle([0.0; 2], 1.1), GOLD, hex(0x7a5a1c), 0.25);
    for (count, y) in ends.into_iter().zip([-12.0, 12.0]) {
        canvas.placed([0.0, y], 1.0, |canvas| {
            canvas.fill(&pips(count, 6.1, 2.3), INK)
        });
    }
}

pub fn back(canvas: &mut Canvas) {
    ground(canvas, DOMINO, hex(0x35282a));
    canvas.stroke(&panel([19.0, 43.0], 1.6), GOLD, 0.5);
    canvas.fill(&star([0.0; 2], 8, [6.0, 2.4]), GOLD);
    around(canvas, 2, |canvas| {
        canvas.fill(&star([0.0, 13.0], 4, [3.0, 1.0]), GOLD)
    });
}
