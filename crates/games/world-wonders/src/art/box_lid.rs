//! The lid: the wonders stand together at sunset.

use super::{models, palette::*};
use crate::components::{Components, MonumentId, Wonder};
use baize_art::plane::{heading, step};
use baize_art::{Canvas, Face, Ink, hex, path, portrait};
use baize_pieces::{Model, Point};

pub fn picture(parts: &Components) -> Canvas {
    let mut canvas = Canvas::centred([400.0, 300.0]);
    let sky = canvas.downward(&[hex(0x1c4470), hex(0x5c98b8), hex(0xf8d488), hex(0xf09850)]);
    canvas.fill(&path::rect([-200.0, -150.0], [400.0, 220.0]), sky);
    let sun = [0.0, 10.0];
    for ray in 0..12u8 {
        let edge = |side: f32| step(sun, heading(184.0 + 15.0 * f32::from(ray) + side), 320.0);
        canvas.fill(
            &path::polygon(&[sun, edge(0.0), edge(7.5)]),
            Ink::wash(WHITE, 0.1),
        );
    }
    canvas.fill(&path::circle(sun, 46.0), hex(0xfff0c0));
    let land = canvas.downward(&[hex(0xc8b068), hex(0x6c9c48)]);
    canvas.fill("M-200 34Q-90 14 0 32T200 26V150H-200Z", land);
    canvas.fill("M200 70Q110 70 96 104T40 150H200Z", WATER);
    let stand = |canvas: &mut Canvas, model: Model, at: Point, scale: f32| {
        let view = portrait::angle(-20.0, 12.0);
        canvas.placed(at, scale, |canvas| {
            portrait::draw_from(canvas, &model, WHITE, view)
        });
    };
    stand(
        &mut canvas,
        models::wonder(parts, Wonder::Fuji),
        [118.0, 8.0],
        1.7,
    );
    for (id, at, scale) in [
        ("M02", [-104.0, 18.0], 2.1),
        ("M16", [22.0, 38.0], 1.25),
        ("M11", [160.0, 62.0], 1.7),
        ("M04", [-150.0, 92.0], 1.1),
        ("M14", [-22.0, 102.0], 1.75),
    ] {
        if let Ok(id) = id.parse::<MonumentId>() {
            stand(&mut canvas, models::whole_monument(parts, id), at, scale);
        }
    }
    for (at, ink) in [([2.0, -101.0], INK), ([0.0, -104.0], PAPYRUS)] {
        canvas.text("World Wonders", at, 54.0, Face::Title, ink);
    }
    canvas.stroke("M-120-70H-48M48-70H120", GOLD, 1.6);
    canvas.text("Natural", [0.0, -70.0], 24.0, Face::Title, GOLD);
    canvas
}
