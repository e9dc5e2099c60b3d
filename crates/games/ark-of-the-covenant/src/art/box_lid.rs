//! The box lid: four bearers carry the Ark towards a city at sunrise.

use super::{motifs, palette::*};
use baize_art::{Canvas, Face, Ink, Scatter, hex, mix, path};
use baize_pieces::{Point, Rgb, Svg};

const SIZE: Point = [400.0, 300.0];
const ARK: Point = [150.0, 184.0];
const SKIN: Rgb = hex(0xc98c5a);

pub fn picture() -> Svg {
    let mut canvas = Canvas::new(SIZE);
    let mut scatter = Scatter::named("box");
    sky(&mut canvas, &mut scatter);
    land(&mut canvas, &mut scatter);
    procession(&mut canvas);
    foreground(&mut canvas);
    title(&mut canvas);
    canvas.finish()
}

fn sky(canvas: &mut Canvas, scatter: &mut Scatter) {
    let dawn = canvas.downward(&[0x16214d, 0x2f3470, 0x7d4a78, 0xe0805a, 0xffd27f].map(hex));
    canvas.fill(&path::rect([0.0, 0.0], [SIZE[0], 215.0]), dawn);
    for at in scatter.spread([[10.0, 10.0], [390.0, 90.0]], 90, 16.0, |_| true) {
        canvas.fill(
            &path::circle(at, scatter.between(0.3, 0.9)),
            Ink::wash(PARCHMENT, 0.9 - at[1] / 110.0),
        );
    }
    let beams = canvas.glow(GOLD_LIGHT, 0.42);
    canvas.placed(ARK, 1.0, |canvas| {
        canvas.fill(&motifs::rays(26, 230.0), beams)
    });
    let sun = canvas.glow(hex(0xfff3c4), 1.0);
    canvas.fill(&path::circle(ARK, 105.0), sun);
    canvas.fill(
        "M236 128q14-7 30-3q12-7 28-1q20-2 34 4zM310 113q14-6 26-2q16-5 38 2zM14 140q16-8 32-3q18-4 34 3z",
        Ink::wash(hex(0xffc79a), 0.45),
    );
}

fn land(canvas: &mut Canvas, scatter: &mut Scatter) {
    canvas.fill("M0 186L26 168L44 178L68 164L112 198L170 204L222 186L246 170L270 180L350 150L376 162L400 152V240H0Z", hex(0xb9777a));
    canvas.fill("M0 206Q40 188 92 206T210 206T400 186V250H0Z", hex(0xc98a62));
    let hill = canvas.downward(&[hex(0xc2b062), hex(0x7f8446)]);
    canvas.fill(
        "M190 240Q250 222 268 196Q320 160 376 190Q390 200 400 202V270H190Z",
        hill,
    );
    canvas.placed([322.0, 152.0], 1.1, motifs::temple);
    canvas.placed([322.0, 187.0], 1.2, |canvas| motifs::town(canvas, scatter));
    for (x, y) in [
        (268.0, 218.0),
        (260.0, 223.0),
        (378.0, 216.0),
        (386.0, 221.0),
    ] {
        canvas.placed([x, y], 1.5, motifs::cypress);
    }
    let plain = canvas.downward(&[hex(0xd2bd68), hex(0x8f9648), hex(0x4f6636)]);
    canvas.fill("M0 222Q70 208 150 222T400 232V300H0Z", plain);
    let dust = canvas.downward(&[hex(0xfbe6b0), hex(0xe2b878)]);
    canvas.fill("M318 211H326C330 222 300 224 312 234C330 254 230 284 0 292V254C150 258 296 248 292 236C286 222 318 220 318 211Z", dust);
    for at in scatter.spread([[0.0, 228.0], [250.0, 248.0]], 40, 15.0, |_| true) {
        canvas.placed(at, 1.2, motifs::tuft);
    }
}

fn procession(canvas: &mut Canvas) {
    let shoulder = ARK[1] + 17.0 * 1.05;
    canvas.fill(&path::ellipse([ARK[0], 269.0], [100.0, 6.0]), SHADOW);
    let bearers = [
        (-53.0, hex(0x3f6b58)),
        (-82.0, CRIMSON),
        (55.0, hex(0x6a3f7c)),
        (84.0, hex(0x2c4f96)),
    ];
    for (x, cloak) in bearers {
        canvas.placed([ARK[0] + x, shoulder], 1.06, |canvas| bearer(canvas, cloak));
    }
    canvas.placed(ARK, 1.05, motifs::ark);
    // The poles run on to the bearers' shoulders.
    let pole = path::line(&[[ARK[0] - 98.0, shoulder], [ARK[0] + 103.0, shoulder]]);
    canvas.stroke(&pole, hex(0x5a3508), 5.6);
    canvas.stroke(&pole, GOLD, 3.4);
    for (x, cloak) in bearers {
        canvas.placed([ARK[0] + x, shoulder], 1.06, |canvas| {
            canvas.outlined(
                "M-4 6Q0 3 3 8L6 13L9 4L14 5Q13 19 7 21Q0 20-4 6Z",
                mix(cloak, PARCHMENT, 0.15),
                OUTLINE,
                0.7,
            );
            canvas.outlined(&path::ellipse([11.6, 1.0], [2.5, 3.4]), SKIN, OUTLINE, 0.6);
        });
    }
}

/// Walks to the right, with the origin at his shoulder.
fn bearer(canvas: &mut Canvas, cloak: Rgb) {
    canvas.outlined(
        "M-11 57l-2 6h9l-3-2 1-4zM7 57v6h10l-5-3-1-3z",
        SKIN,
        OUTLINE,
        0.6,
    );
    canvas.outlined(
        "M-5-2H5Q9 10 8 26Q11 42 15 57Q0 61-15 57Q-8 30-5-2Z",
        PARCHMENT,
        OUTLINE,
        0.8,
    );
    canvas.stroke("M6 32Q7 44 9 55M1 36V56", hex(0xd8bd86), 0.9);
    canvas.outlined(
        "M-6-2H4Q6 14 3 26Q1 40-3 50Q-12 52-19 47Q-10 28-9 8Z",
        cloak,
        OUTLINE,
        0.7,
    );
    canvas.stroke("M-16.6 44.6Q-10 48-3.6 46.6", GOLD, 1.3);
    canvas.stroke("M-5 22Q-6 32-10 41", Ink::wash(OUTLINE, 0.3), 1.1);
    canvas.outlined("M-3-16H5.6L6-12.6L7.8-9.8L6.2-9V-4H-3Z", SKIN, OUTLINE, 0.6);
    canvas.fill("M0-10Q3-6.6 6.6-7.8Q8-3 5.4 0Q0-2 0-10Z", hex(0x4a3020));
    canvas.fill(&path::circle([4.0, -12.0], 0.65), OUTLINE);
    canvas.outlined(
        "M6.4-14.6Q6-21.4-1-21Q-7.6-20-7.6-11Q-8-5-11 1Q-4 3 0-3Q1.6-9 1-14Z",
        MARBLE,
        OUTLINE,
        0.7,
    );
    canvas.stroke("M5.8-16Q-1-17.6-6.8-14.6", cloak, 1.5);
}

fn foreground(canvas: &mut Canvas) {
    canvas.posed([14.0, 262.0], [2.6, 3.6], 0.0, motifs::palm);
    canvas.posed([384.0, 246.0], [-0.72, 0.72], 0.0, motifs::sheep);
    canvas.posed([350.0, 258.0], [-0.95, 0.95], 0.0, motifs::sheep);
    canvas.posed([312.0, 277.0], [-1.15, 1.15], 0.0, motifs::sheep);
    for (x, y) in [(376.0, 284.0), (352.0, 291.0), (256.0, 290.0)] {
        canvas.placed([x, y], 2.6, motifs::shrub);
    }
}

fn title(canvas: &mut Canvas) {
    let gilt = canvas.downward(&[hex(0xfff6cf), GOLD_LIGHT, GOLD]);
    for (words, y, size) in [("THE ARK", 42.0, 56.0), ("OF THE COVENANT", 80.0, 27.0)] {
        canvas.text(
            words,
            [201.0, y + 1.8],
            size,
            Face::Title,
            Ink::wash(hex(0x0c0f2a), 0.75),
        );
        canvas.text(words, [200.0, y], size, Face::Title, gilt);
    }
    canvas.stroke("M26 80H56M344 80H374", GOLD, 1.0);
    canvas.fill("M56 80l4-3 4 3-4 3zM344 80l-4-3-4 3 4 3z", GOLD);
    canvas.stroke(&path::rect([0.0, 0.0], SIZE), hex(0x16214d), 10.0);
    canvas.stroke(
        &path::rect([5.0, 5.0], SIZE.map(|side| side - 10.0)),
        GOLD,
        1.2,
    );
}
