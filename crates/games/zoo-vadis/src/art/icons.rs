//! Small pictures for the panels and the rules reference.

use super::palette::*;
use super::shapes::{flipped, panel, star};
use super::symbols::{self, arrow, coin};
use super::tiles;
use crate::components::Species;
use baize_art::{Canvas, Face, hex, path};
use baize_pieces::Svg;

pub fn icon(name: &str) -> Option<Svg> {
    let mut canvas = Canvas::centred([100.0; 2]);
    match name {
        "star" => canvas.fill(&star([0.0, 4.0], 51.0), WHITE),
        "tile" => {
            canvas.stroke(&panel([0.0; 2], [82.0; 2], 14.0), WHITE, 10.0);
            canvas.placed([0.0; 2], 0.85, |canvas| canvas.fill(symbols::BOLT, WHITE));
        }
        "laurel" => {
            // Leaves as fine as the printed ones would vanish at this size.
            for side in [-1.0, 1.0] {
                canvas.posed([0.0; 2], [side, 1.0], 0.0, |canvas| {
                    canvas.stroke("M-9 45Q34 30 29 -14", WHITE, 8.0);
                    let leaves = [
                        (10.0, 36.0, 90.0),
                        (23.0, 21.0, 62.0),
                        (29.0, 2.0, 36.0),
                        (29.0, -14.0, -24.0),
                    ];
                    for (x, y, turn) in leaves {
                        canvas.posed([x, y], [1.0; 2], turn, |canvas| {
                            canvas.fill("M0 3Q-17 -15 0 -33Q17 -15 0 3Z", WHITE);
                        });
                    }
                });
            }
        }
        "bag" => {
            let pouch = "M-13 -14H13Q48 10 41 32Q36 47 0 47Q-36 47 -41 32Q-48 10 -13 -14Z";
            canvas.fill(pouch, WHITE);
            canvas.fill("M-13 -22L-27 -45L-9 -40L0 -48L9 -40L27 -45L13 -22Z", WHITE);
        }
        _ => {
            let species = name.parse::<Species>().ok()?;
            let scale = 98.0 / species.height().max(102.0);
            canvas.placed([0.0, species.height() * scale / 2.0], scale, |canvas| {
                canvas.fill(&path::polygon(&flipped(&species.body())), WHITE);
            });
        }
    }
    Some(canvas.finish())
}

pub fn topic(name: &str) -> Option<Svg> {
    let mut picture = Canvas::centred([100.0; 2]);
    let canvas = &mut picture;
    let sky = canvas.downward(&[hex(0xbfe2ea), CREAM]);
    canvas.fill(&panel([0.0; 2], [100.0; 2], 12.0), sky);
    canvas.fill("M-50 26Q0 14 50 26V38Q50 50 38 50H-38Q-50 50 -50 38Z", LAWN);
    let mut stand = |species: Species, at, [across, down]: [f32; 2]| {
        canvas.posed(at, [across, down], 0.0, |canvas| species.draw(canvas));
    };
    match name {
        "goal" => {
            stand(Species::Tiger, [0.0, 30.0], [0.52; 2]);
            canvas.outlined(&panel([0.0, 37.0], [64.0, 12.0], 2.0), CRIMSON, INK, 1.2);
            canvas.outlined(&star([0.0, -27.0], 18.0), GOLD, INK, 1.2);
        }
        "turn" => {
            stand(Species::Rhino, [0.0, 36.0], [0.68; 2]);
            arrow(canvas, &[[-28.0, -30.0], [18.0, -30.0]], 7.0, CRIMSON);
        }
        "votes" => {
            stand(Species::Hyena, [0.0, 40.0], [0.5; 2]);
            for (x, colour) in [(-29.0, CRIMSON), (0.0, CRIMSON), (29.0, STONE)] {
                symbols::paw(canvas, [x, -29.0], 12.5, colour);
            }
        }
        "peacocks" => symbols::peacock(canvas, [0.0; 2], 41.0),
        "keeper" => {
            canvas.outlined("M-34 48Q-34 20 0 20Q34 20 34 48Z", KHAKI, INK, 2.0);
            symbols::keeper(canvas, [0.0, -8.0], 36.0);
        }
        "deals" => {
            stand(Species::Marmoset, [-25.0, 38.0], [0.42; 2]);
            stand(Species::Ibis, [25.0, 38.0], [-0.42, 0.42]);
            coin(canvas, [-17.0, -28.0], 14.0, TIMBER);
            canvas.text("I", [-17.0, -28.0], 20.0, Face::Title, WHITE);
            symbols::paw(canvas, [18.0, -29.0], 13.0, CRIMSON);
        }
        "abilities" => return Some(tiles::face(Species::Armadillo, 1)),
        "end" => {
            canvas.outlined("M-42 42V24H-15V10H15V29H42V42Z", CREAM, INK, 1.5);
            canvas.text("1", [0.0, 26.0], 26.0, Face::TextBold, CRIMSON);
            symbols::wreath(canvas, [0.0, -19.0], 28.0, LEAF);
            canvas.outlined(&star([0.0, -20.0], 14.0), GOLD, INK, 1.2);
        }
        _ => return None,
    }
    Some(picture.finish())
}
