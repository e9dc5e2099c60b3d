//! The lid: the candidates pose before the zoo's gate.

use super::palette::*;
use super::shapes::{panel, star};
use super::{peacock, scenery, symbols};
use crate::components::Species;
use baize_art::plane::{heading, step};
use baize_art::{Canvas, Face, Ink, hex, path};
use baize_pieces::Svg;

pub fn picture() -> Svg {
    let mut canvas = Canvas::centred([400.0, 300.0]);
    let sky = canvas.downward(&[hex(0x2f8fa3), hex(0xf7dc9a), hex(0xf5b76b)]);
    canvas.fill(&path::rect([-200.0, -150.0], [400.0, 300.0]), sky);
    let sun = [0.0, 30.0];
    for ray in 0..12 {
        let [a, b] =
            [0.0, 7.5].map(|edge| step(sun, heading(184.0 + 15.0 * ray as f32 + edge), 320.0));
        canvas.fill(&path::polygon(&[sun, a, b]), Ink::wash(WHITE, 0.13));
    }
    for (x, y) in [(-185.0, 5.0), (185.0, 8.0), (-140.0, 22.0), (140.0, 20.0)] {
        canvas.placed([x, y], 42.0, |canvas| scenery::tree(canvas, LEAF));
    }
    let lawn = canvas.downward(&[hex(0x9cc267), hex(0x4f8f48)]);
    canvas.fill("M-200 52Q0 30 200 52V150H-200Z", lawn);
    canvas.fill("M-60 43H60L140 150H-140Z", GRAVEL);

    let arch = "M-98 48V-20Q0 -62 98 -20V48H70V10Q70 -28 0 -28Q-70 -28 -70 10V48Z";
    canvas.outlined(arch, hex(0xf3e4c4), TIMBER, 1.2);
    for x in [-84.0, 84.0] {
        for y in [-8.0, 44.0] {
            canvas.outlined(&panel([x, y], [34.0, 7.0], 1.0), CREAM, TIMBER, 1.0);
        }
        for flute in [-7.0, 0.0, 7.0] {
            canvas.stroke(&format!("M{} 0V36", x + flute), KHAKI, 1.6);
        }
    }
    let board = panel([0.0, -88.0], [316.0, 76.0], 22.0);
    canvas.outlined(&board, IRON, GOLD, 3.0);
    canvas.text("Zoo Vadis", [1.5, -85.0], 62.0, Face::Title, INK);
    canvas.text("Zoo Vadis", [0.0, -88.0], 62.0, Face::Title, CREAM);
    canvas.outlined(&star([0.0, -129.0], 15.0), GOLD, INK, 1.2);
    symbols::coin(&mut canvas, [0.0, -39.0], 17.0, CRIMSON);
    canvas.text("V", [0.0, -39.0], 21.0, Face::Title, WHITE);
    canvas.placed([0.0, 68.0], 0.78, peacock::draw);

    for (species, at, scale) in [
        (Species::Rhino, [-138.0, 80.0], 1.0_f32),
        (Species::Ibis, [156.0, 72.0], -0.74),
        (Species::Hyena, [80.0, 82.0], -0.7),
        (Species::Armadillo, [-152.0, 138.0], 0.66),
        (Species::Tiger, [-58.0, 140.0], 0.84),
        (Species::Marmoset, [36.0, 139.0], -0.62),
        (Species::Crocodile, [136.0, 140.0], -0.92),
    ] {
        canvas.posed(at, [scale, scale.abs()], 0.0, |canvas| {
            canvas.fill(&path::ellipse([0.0; 2], [50.0, 7.0]), SHADOW);
            species.draw(canvas);
        });
    }
    canvas.finish()
}
