//! Ability tiles: the animal above, and what it lets the borrower do below.

use super::palette::*;
use super::shapes::panel;
use super::symbols::{self, arrow, burrow, coin, keeper, pawn};
use crate::components::Species;
use baize_art::{Canvas, Face, curve, hex, mix, path};
use baize_pieces::Svg;

pub fn face(species: Species, reward: usize) -> Svg {
    let mut canvas = Canvas::centred([100.0; 2]);
    canvas.fill(&path::rect([-50.0; 2], [100.0; 2]), IRON);
    let sky = canvas.downward(&[species.backdrop(), mix(species.backdrop(), WHITE, 0.5)]);
    canvas.fill(&panel([0.0, -19.5], [92.0, 53.0], 6.0), sky);
    canvas.fill(&panel([0.0, 28.0], [92.0, 36.0], 6.0), CREAM);
    let x = if reward == 0 { 0.0 } else { -12.0 };
    species.portrait(&mut canvas, [x, -19.0], [60.0, 46.0]);
    for index in 0..reward {
        let at = [33.0, -32.5 + 24.0 * index as f32];
        coin(&mut canvas, at, 10.0, TIMBER);
        canvas.text("I", at, 15.0, Face::Title, WHITE);
    }
    canvas.placed([0.0, 28.0], 1.0, |canvas| ability(canvas, species));
    canvas.finish()
}

/// About 84 by 30.
fn ability(canvas: &mut Canvas, species: Species) {
    let onward =
        |canvas: &mut Canvas, from, to| arrow(canvas, &[[from, 0.0], [to, 0.0]], 4.5, CRIMSON);
    match species {
        Species::Armadillo => {
            burrow(canvas, [-29.0, 2.0], 13.0);
            burrow(canvas, [29.0, 2.0], 13.0);
            canvas.dashes("M-13 0H4", CRIMSON, 4.5, [4.0, 2.5]);
            onward(canvas, 6.0, 7.0);
        }
        Species::Crocodile => {
            coin(canvas, [-17.0, 3.0], 11.0, ROYAL);
            keeper(canvas, [-29.0, -1.0], 14.0);
            onward(canvas, 0.0, 8.0);
            coin(canvas, [30.0, 0.0], 12.0, ROYAL);
        }
        Species::Hyena => {
            keeper(canvas, [-27.0, 0.0], 15.0);
            onward(canvas, -8.0, 6.0);
            canvas.dashes(&path::circle([29.0, 0.0], 11.5), INK, 2.2, [4.5, 2.7]);
        }
        Species::Ibis => {
            canvas.outlined(&panel([18.0, 0.0], [46.0, 28.0], 9.0), GRAVEL, TIMBER, 2.0);
            for x in [4.0, 18.0, 32.0] {
                pawn(canvas, [x, 0.0], 9.5, STONE);
            }
            pawn(canvas, [-35.0, 0.0], 12.0, ROYAL);
            onward(canvas, -23.0, -14.0);
        }
        Species::Marmoset => {
            coin(canvas, [-29.0, 0.0], 12.0, LEAF);
            coin(canvas, [29.0, 0.0], 12.0, CRIMSON);
            for side in [-1.0, 1.0] {
                let bow = [[-11.0, -5.0], [-2.0, -9.0], [8.0, -7.0]].map(|at| at.map(|v| v * side));
                arrow(canvas, &curve::smooth(&bow, 4), 3.4, INK);
            }
        }
        Species::Rhino => {
            pawn(canvas, [-28.0, 0.0], 14.0, ROYAL);
            pawn(canvas, [-7.0, 0.0], 14.0, ROYAL);
            onward(canvas, 11.0, 30.0);
        }
        Species::Tiger => {
            canvas.text("+1", [-18.0, 0.0], 31.0, Face::TextBold, CRIMSON);
            symbols::paw(canvas, [20.0, 0.0], 15.0, INK);
        }
    }
}

pub fn back() -> Svg {
    let mut canvas = Canvas::centred([100.0; 2]);
    let faded = hex(0xa3aca4);
    canvas.fill(&path::rect([-50.0; 2], [100.0; 2]), hex(0x4a5550));
    canvas.stroke(&panel([0.0; 2], [88.0; 2], 6.0), faded, 1.5);
    symbols::again(&mut canvas, [0.0, -10.0], 23.0, faded);
    canvas.placed([0.0, -9.0], 0.4, |canvas| canvas.fill(symbols::BOLT, faded));
    canvas.text("Used", [0.0, 30.0], 22.0, Face::Title, faded);
    canvas.finish()
}
