//! A sticky note, with its words wrapped to fit.

use super::{Paragraph, ground};
use crate::{keys::NOTE_LENGTH, models::NOTE};
use baize_art::{Canvas, Face, Ink, hex, path};

/// The width and the height that the words may take.
const ROOM: f32 = 68.0;

pub fn note(canvas: &mut Canvas, text: &str) {
    let paper = canvas.downward(&[hex(0xfbe87e), hex(0xfff2a2)]);
    ground(canvas, NOTE, paper);
    canvas.fill(
        &path::rect([-41.0; 2], [82.0, 7.0]),
        Ink::wash(hex(0xd9ae2c), 0.25),
    );
    canvas.fill("M33 40L40 33V40Z", hex(0xc9a83e));
    canvas.fill("M33 40L40 33L33.6 33.6Z", hex(0xfffad2));
    let text: String = text.chars().take(NOTE_LENGTH).collect();
    Paragraph::fitted(&text, [ROOM; 2], 13.0).draw(canvas, [0.0, 1.5], Face::Text, hex(0x1e2238));
}
