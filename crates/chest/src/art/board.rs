//! An inlaid chessboard.

use super::{millimetres, panel, star, wood};
use crate::models::{BOARD, SQUARE};
use baize_art::{Canvas, Face, Scatter, hex, mix};
use baize_pieces::Rgb;

pub const FRAME_WOOD: Rgb = hex(0x54321e);

/// Both are middling, so that ivory and walnut men stand out on either.
pub const DARK: Rgb = hex(0x99623a);
pub const LIGHT: Rgb = hex(0xdfbd88);

pub fn board(canvas: &mut Canvas) {
    let side = SQUARE * 10.0;
    let place = |index: u8| (f32::from(index) - 3.5) * side;
    let mut scatter = Scatter::named("board");
    wood(canvas, millimetres(BOARD), FRAME_WOOD, &mut scatter);
    canvas.fill(&panel([8.0 * side + 7.0; 2], 0.0), LIGHT);
    canvas.fill(&panel([8.0 * side + 3.6; 2], 0.0), hex(0x2a170d));
    for (file, rank) in (0..64).map(|square: u8| (square % 8, square / 8)) {
        let (timber, turn) = if (file + rank) % 2 == 0 {
            (DARK, 90.0)
        } else {
            (LIGHT, 0.0)
        };
        let timber = mix(timber, FRAME_WOOD, scatter.between(0.0, 0.07));
        canvas.posed([place(file), -place(rank)], [1.0; 2], turn, |canvas| {
            wood(canvas, [side; 2], timber, &mut scatter);
        });
    }
    // The north and east borders are for the player in the north.
    let border = 4.0 * side + 13.0;
    for sense in [1.0, -1.0] {
        for index in 0..8 {
            let labels = [
                (b'A', [place(index), sense * border]),
                (b'1', [-sense * border, -place(index)]),
            ];
            for (first, at) in labels {
                let label = char::from(first + index).to_string();
                canvas.placed(at, sense, |canvas| {
                    canvas.text(&label, [0.0; 2], 13.0, Face::Title, LIGHT)
                });
            }
        }
        for x in [-border, border] {
            canvas.fill(&star([x, sense * border], 4, [6.0, 2.0]), LIGHT);
        }
    }
}
