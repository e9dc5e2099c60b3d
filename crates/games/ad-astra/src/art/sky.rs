//! The mat: deep space, with the glow of each star.

use super::chart::{self, DEEP_SPACE, MAT};
use super::emblems::{glow, sparkle, starfield};
use super::palette::*;
use crate::components::System;
use baize_art::plane::{add, heading};
use baize_art::shapes::{flip, panel};
use baize_art::{Canvas, Face, Ink, Scatter, hex, path};
use baize_pieces::{Point, Svg};

pub fn picture() -> Svg {
    let mut picture = Canvas::centred(MAT);
    let canvas = &mut picture;
    space(canvas, MAT);
    for system in System::ALL {
        let at = flip(chart::star(system));
        glow(canvas, at, [10.0, 7.6], of_star(system), 0.3);
    }
    deep_space(canvas, flip(DEEP_SPACE));
    let desk = path::rect([-MAT[0] / 2.0, 11.8], MAT);
    canvas.fill(&desk, Ink::wash(VOID, 0.45));
    let rim = panel([0.0; 2], MAT.map(|side| side - 0.5), 1.2);
    canvas.stroke(&rim, Ink::wash(STEEL, 0.8), 0.14);
    picture.finish()
}

/// Clouds of gas and far stars, over a rectangle about the origin.
pub fn space(canvas: &mut Canvas, size: Point) {
    let (mut scatter, unit) = (Scatter::named("sky"), size[0] / 100.0);
    canvas.fill(
        &path::rect(size.map(|side| -side / 2.0), size),
        hex(0x090d26),
    );
    let gases = [0x3b2a9a, 0x14589e, 0x7a2a8c, 0x1b3c9c, 0x0f6f86];
    for (index, gas) in (0..30u8).zip(gases.into_iter().cycle()) {
        // They follow the Milky Way, from the lower left to the upper right.
        let along = f32::from(index) / 29.0 - 0.5;
        let drift = scatter.between(-0.2, 0.2) - 0.1;
        let at = [along * size[0], (drift - 0.45 * along) * size[1]];
        let radii = [scatter.between(9.0, 22.0), scatter.between(4.0, 10.0)];
        canvas.posed(at, [1.0; 2], scatter.between(-45.0, 10.0), |canvas| {
            glow(canvas, [0.0; 2], radii.map(|v| v * unit), hex(gas), 0.32);
        });
    }
    starfield(canvas, size, 2200, 0.075 * unit);
    let within = [-0.5, 0.5].map(|share| size.map(|side| side * share));
    for _ in 0..36 {
        let (at, reach) = (scatter.point(within), scatter.between(0.3, 0.7) * unit);
        glow(canvas, at, [reach; 2], BEAM, 0.4);
        canvas.fill(&sparkle(at, reach), Ink::wash(WHITE, 0.9));
    }
}

/// A far galaxy, for the starships to wait over.
fn deep_space(canvas: &mut Canvas, at: Point) {
    glow(canvas, at, [11.0, 8.0], VOID, 0.9);
    let mut scatter = Scatter::named("spiral");
    for arm in [0.0, 180.0] {
        for step in 0..44u8 {
            let far = f32::from(step) / 44.0;
            let [x, y] = heading(arm + 430.0 * far).map(|v| v * (0.06 + far));
            let on_arm = add(at, [8.4 * x, 5.0 * y - 1.4 * x - 0.6]);
            glow(canvas, on_arm, [1.5, 1.1], hex(0x6f8cff), 0.3 - 0.2 * far);
            let dust = (0..4).map(|_| {
                let drift = scatter.point([[-0.6; 2], [0.6; 2]]);
                path::circle(add(on_arm, drift), 0.05)
            });
            canvas.fill(&dust.collect::<String>(), Ink::wash(FROST, 0.7));
        }
    }
    glow(canvas, add(at, [0.0, -0.6]), [2.6, 1.7], hex(0xffe9d0), 0.7);
    canvas.text("Deep space", add(at, [0.0, 6.7]), 1.45, Face::Title, BEAM);
}
