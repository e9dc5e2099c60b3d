//! Every model side by side, to see whether each can be told from the others.

use super::models;
use super::palette::{INK, PAPYRUS};
use crate::components::{Components, MonumentId, Wonder};
use baize_art::{Canvas, Face, hex, portrait, shapes::panel};
use baize_pieces::{Point, Svg};

const COLUMNS: usize = 8;
const SLOT: Point = [108.0, 112.0];

/// A picture of the Monuments and the Natural Wonders, with their names.
pub fn model_sheet(parts: &Components) -> Svg {
    let monuments =
        MonumentId::all().map(|id| (&parts.monument(id).name, models::whole_monument(parts, id)));
    let wonders = Wonder::ALL.map(|own| (&parts.wonder(own).name, models::wonder(parts, own)));
    let all: Vec<_> = monuments.chain(wonders).collect();
    let size = [
        SLOT[0] * COLUMNS as f32,
        SLOT[1] * all.len().div_ceil(COLUMNS) as f32,
    ];
    let mut canvas = Canvas::new(size);
    canvas.fill(
        &panel(size.map(|side| side / 2.0), size, 0.0),
        hex(0x2a5a40),
    );
    for (index, (name, model)) in all.iter().enumerate() {
        let [column, row] = [index % COLUMNS, index / COLUMNS].map(|steps| steps as f32 + 0.5);
        let [x, y] = [SLOT[0] * column, SLOT[1] * row];
        canvas.placed([x, y - 6.0], 1.0, |canvas| {
            portrait::draw_from(canvas, model, INK, portrait::angle(-18.0, 30.0));
        });
        canvas.text(name, [x, y + 48.0], 7.8, Face::Title, PAPYRUS);
    }
    canvas.finish()
}
