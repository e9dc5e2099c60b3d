//! A player's mat. The screen stands at the back, where it hides nothing else on the mat.

use super::palette::*;
use super::shapes::{flip, panel};
use super::{TILE, symbols};
use crate::components::Species;
use baize_art::{Canvas, Face, Ink, mix, path};
use baize_pieces::{Point, Svg};

pub const MAT: Point = [15.6, 9.6];
/// Where the screen's origin goes. Laurels put at the same place lie within its wings.
pub const MAT_SCREEN: Point = [0.0, 3.0];
/// The picture, inside the owner's rim.
pub(super) const PRINT: Point = [MAT[0] - 0.5, MAT[1] - 0.5];

/// Where one of the six animals in reserve stands.
pub fn mat_animal(index: usize) -> Point {
    let (column, row) = ((index % 3) as f32, (index / 3) as f32);
    [-6.2 + 2.35 * column, -0.3 - 2.75 * row]
}

/// Where one of the two ability tiles lies.
pub fn mat_tile(index: usize) -> Point {
    [1.7 + 3.75 * index as f32, -2.5]
}

pub fn picture(species: Species) -> Svg {
    let mut canvas = Canvas::centred(PRINT);
    let ground = mix(species.backdrop(), GRAVEL, 0.55);
    let (place, line) = (Ink::wash(CREAM, 0.6), mix(ground, INK, 0.35));
    canvas.fill(&path::rect(PRINT.map(|side| -side / 2.0), PRINT), ground);
    let top = -PRINT[1] / 2.0;
    canvas.fill(&path::rect([-PRINT[0] / 2.0, top], [PRINT[0], 2.85]), IRON);
    canvas.stroke(&format!("M-8 {}H8", top + 2.85), GOLD, 0.1);
    symbols::wreath(&mut canvas, flip(MAT_SCREEN), 1.1, Ink::wash(GOLD, 0.45));
    for x in [-6.55, 6.55] {
        symbols::paw(&mut canvas, [x, -3.1], 0.55, Ink::wash(GOLD, 0.7));
    }
    for at in (0..6).map(mat_animal).map(flip) {
        canvas.fill(&path::circle(at, 1.05), place);
        canvas.stroke(&path::circle(at, 1.05), line, 0.05);
        symbols::paw(&mut canvas, at, 0.45, Ink::wash(line, 0.35));
    }
    for at in (0..2).map(mat_tile).map(flip) {
        let square = panel(at, [TILE - 0.1; 2], 0.3);
        canvas.fill(&square, place);
        canvas.stroke(&square, line, 0.05);
        canvas.placed(at, 0.025, |canvas| {
            canvas.fill(symbols::BOLT, Ink::wash(line, 0.35))
        });
    }
    species.portrait(&mut canvas, [1.1, -0.47], [2.3, 1.95]);
    canvas.text(species.name(), [4.9, -0.45], 1.05, Face::Title, INK);
    canvas.finish()
}
