//! The lid: starships leave a blue planet for the stars.

use super::emblems::{self, glow, sparkle};
use super::palette::*;
use super::{models, planets, sky};
use crate::components::{Surface, System};
use baize_art::{Canvas, Face, Ink, path, portrait};
use baize_pieces::{Colour, Svg};

pub fn picture() -> Svg {
    let mut picture = Canvas::centred([400.0, 300.0]);
    let canvas = &mut picture;
    sky::space(canvas, [400.0, 300.0]);
    glow(
        canvas,
        [128.0, -6.0],
        [170.0, 120.0],
        of_star(System::LargeRed),
        0.35,
    );
    emblems::star(canvas, System::LargeYellow, [128.0, -6.0], 24.0);
    canvas.fill(&sparkle([128.0, -6.0], 74.0), Ink::wash(WHITE, 0.7));
    planets::draw(canvas, Some(Surface::Xanthium), [-156.0, -22.0], 17.0);
    planets::draw(canvas, Some(Surface::Alien), [52.0, -30.0], 9.0);
    canvas.posed([146.0, 92.0], [1.0; 2], -20.0, |canvas| {
        canvas.stroke(
            &path::ellipse([0.0; 2], [52.0, 13.0]),
            Ink::wash(GOLD, 0.7),
            5.0,
        );
        planets::draw(canvas, Some(Surface::Yoyodium), [0.0; 2], 29.0);
        canvas.stroke("M-52 0A52 13 0 0 0 52 0", Ink::wash(GOLD, 0.85), 5.0);
    });
    glow(canvas, [-140.0, 190.0], [215.0; 2], BEAM, 0.9);
    planets::draw(canvas, Some(Surface::Water), [-140.0, 190.0], 145.0);

    let ship = models::model(&"starship".into());
    for (colour, at, scale) in [
        (Colour::Green, [-62.0, -14.0], 0.46),
        (Colour::Yellow, [58.0, 104.0], 0.56),
        (Colour::Red, [4.0, 42.0], 1.15),
    ] {
        canvas.placed(at, scale, |canvas| {
            canvas.posed([-72.0, 34.0], [1.0; 2], -24.0, |canvas| {
                glow(canvas, [0.0; 2], [80.0, 13.0], BEAM, 0.9);
            });
            if let Some(ship) = &ship {
                portrait::draw_from(canvas, ship, colour.rgb(), portrait::angle(60.0, 48.0));
            }
        });
    }
    glow(canvas, [0.0, -92.0], [200.0, 50.0], VOID, 0.7);
    canvas.text("Ad Astra", [2.0, -89.0], 80.0, Face::Title, STEEL);
    canvas.text("Ad Astra", [0.0, -92.0], 80.0, Face::Title, WHITE);
    picture.finish()
}
