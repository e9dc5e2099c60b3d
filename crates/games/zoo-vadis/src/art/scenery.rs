//! Things that grow and stand about the zoo, each drawn within about 1 of its origin.

use super::palette::*;
use super::shapes::{disc, panel};
use baize_art::{Canvas, Ink, hex, mix, path};
use baize_pieces::{Point, Rgb};

fn dots(places: &[Point], radius: f32) -> String {
    places.iter().map(|&at| path::circle(at, radius)).collect()
}

fn shadow(canvas: &mut Canvas, reach: f32) {
    canvas.fill(&path::ellipse([0.16, 0.24], [reach, reach * 0.9]), SHADOW);
}

pub fn tree(canvas: &mut Canvas, green: Rgb) {
    shadow(canvas, 0.98);
    let crown = |at, reach: f32| {
        dots(&disc(at, reach * 0.62, 7), reach * 0.38) + &path::circle(at, reach * 0.6)
    };
    canvas.outlined(
        &crown([0.0; 2], 1.0),
        mix(green, IRON, 0.35),
        mix(green, IRON, 0.8),
        0.04,
    );
    canvas.fill(&crown([-0.08, -0.12], 0.8), green);
    let lit = [[-0.38, -0.3], [-0.08, -0.48], [-0.12, -0.14], [0.28, -0.24]];
    canvas.fill(&dots(&lit, 0.18), mix(green, hex(0xf4f6b0), 0.3));
}

pub fn palm(canvas: &mut Canvas) {
    shadow(canvas, 0.75);
    for frond in 0..8 {
        let green = [hex(0x2f8a4c), hex(0x62b356)][frond / 4];
        let turn = 90.0 * frond as f32 + 45.0 * (frond / 4) as f32 + 12.0;
        canvas.posed([0.0; 2], [1.0; 2], turn, |canvas| {
            canvas.outlined("M0 0Q.5 -.5 1 .1Q.5 .16 0 0Z", green, IRON, 0.025);
        });
    }
    canvas.fill(&dots(&disc([0.0; 2], 0.1, 3), 0.1), TIMBER);
}

pub fn fir(canvas: &mut Canvas) {
    canvas.fill(&path::ellipse([0.15, 0.75], [0.7, 0.22]), SHADOW);
    canvas.stroke("M0 .5V.8", TIMBER, 0.2);
    let boughs = "M0 -1L.4 -.4H.22L.58 .1H.36L.74 .6H-.74L-.36 .1H-.58L-.22 -.4H-.4Z";
    canvas.outlined(boughs, hex(0x2e7355), IRON, 0.04);
    canvas.fill("M0 -1V.6H-.74L-.36 .1H-.58L-.22 -.4H-.4Z", hex(0x47916a));
}

pub fn cactus(canvas: &mut Canvas) {
    canvas.fill(&path::ellipse([0.15, 0.85], [0.55, 0.16]), SHADOW);
    let limbs = "M0 .75V-.75M0 .25H-.3Q-.5 .25 -.5 0V-.25M0 0H.3Q.5 0 .5 -.2V-.45";
    canvas.stroke(limbs, IRON, 0.38);
    canvas.stroke(limbs, hex(0x5ba55c), 0.29);
    canvas.fill(&path::circle([0.0, -0.9], 0.12), hex(0xf0708c));
}

pub fn reeds(canvas: &mut Canvas) {
    canvas.stroke("M0 .7V-.5M-.15 .7Q-.2 0 -.5 -.3M.15 .7Q.2 .1 .5 -.2M-.3 .7Q-.4 .3 -.75 .2M.3 .7Q.4 .4 .75 .3", LEAF, 0.11);
    canvas.stroke("M0 -.5V-.85M-.5 -.3L-.66 -.56M.5 -.2L.66 -.48", TIMBER, 0.2);
}

pub fn rocks(canvas: &mut Canvas, colour: Rgb) {
    canvas.fill(&path::ellipse([0.1, 0.55], [0.98, 0.3]), SHADOW);
    let (edge, lit) = (mix(colour, INK, 0.55), mix(colour, WHITE, 0.4));
    canvas.outlined(
        "M-.88 .5L-.7 -.25L-.2 -.75L.35 -.5L.6 .5Z",
        colour,
        edge,
        0.04,
    );
    canvas.fill("M-.88 .5L-.7 -.25L-.2 -.75L-.08 -.15L-.4 .5Z", lit);
    canvas.outlined("M.05 .68L.22 .12L.66 0L.92 .66Z", colour, edge, 0.04);
    canvas.fill("M.05 .68L.22 .12L.66 0L.42 .3Z", lit);
}

pub fn pond(canvas: &mut Canvas) {
    let shore = "M-.92 0C-.95 -.7 -.2 -.8 .15 -.55C.5 -.4 .98 -.55 .95 .1C.9 .7 .2 .72 -.15 .58C-.5 .5 -.9 .55 -.92 0Z";
    canvas.stroke(shore, GRAVEL, 0.16);
    let water = canvas.downward(&[hex(0x3f9cc2), hex(0x84d0e0)]);
    canvas.fill(shore, water);
    canvas.stroke(
        "M-.6 .15h.3M-.1 .36h.35M.4 -.15h.25",
        Ink::wash(WHITE, 0.7),
        0.035,
    );
    canvas.fill(
        &dots(&[[-0.5, -0.28], [-0.27, -0.38], [0.6, 0.25]], 0.11),
        LEAF,
    );
    canvas.fill(&path::circle([-0.48, -0.3], 0.055), hex(0xf9b6cc));
    let duck = path::ellipse([0.1, 0.03], [0.14, 0.08]) + &path::circle([0.2, -0.07], 0.06);
    canvas.stroke("M.24 -.06h.06", hex(0xf08a28), 0.04);
    canvas.fill(&duck, WHITE);
}

/// Oblong, since a round bed would be taken for a space.
pub fn flower_bed(canvas: &mut Canvas, petals: Rgb) {
    canvas.outlined(
        &panel([0.0; 2], [1.7, 1.05], 0.2),
        hex(0x4a6a38),
        hex(0xb98a62),
        0.07,
    );
    for (y, count, colour) in [(-0.3, 5, petals), (0.0, 4, CREAM), (0.3, 5, petals)] {
        let bloom = |index: u8| [0.32 * (f32::from(index) - f32::from(count - 1) / 2.0), y];
        let blooms: Vec<_> = (0..count).map(bloom).collect();
        canvas.fill(&dots(&blooms, 0.14), colour);
        canvas.fill(&dots(&blooms, 0.05), GOLD);
    }
}

pub fn kiosk(canvas: &mut Canvas, stripes: Rgb) {
    canvas.fill(&path::ellipse([0.1, 0.72], [0.92, 0.24]), SHADOW);
    canvas.outlined("M-.62 -.3H.62V.75H-.62Z", hex(0xe8cf9c), TIMBER, 0.035);
    canvas.fill("M-.52 -.3H.52V.3H-.52Z", hex(0x54392a));
    canvas.fill(&dots(&[[-0.3, 0.22], [0.3, 0.22]], 0.11), hex(0xf9b6cc));
    canvas.fill(&path::circle([0.0, 0.22], 0.11), GOLD);
    canvas.stroke("M-.66 .34H.66", TIMBER, 0.09);
    canvas.stroke("M-.35 .56H.35", stripes, 0.12);
    for stripe in 0..5 {
        let left = 0.34 * stripe as f32 - 0.85;
        let shape = format!("M0 -.92L{left:.2} -.22a.17 .17 0 0 0 .34 0Z");
        canvas.fill(&shape, [stripes, CREAM][stripe % 2]);
    }
    canvas.fill(&path::circle([0.0, -0.92], 0.08), GOLD);
}

pub fn fountain(canvas: &mut Canvas) {
    canvas.fill(&path::ellipse([0.1, 0.58], [0.98, 0.42]), SHADOW);
    canvas.outlined(&path::ellipse([0.0, 0.5], [0.82, 0.34]), STONE, STONE, 0.1);
    canvas.outlined(&path::ellipse([0.0, 0.38], [0.82, 0.34]), WATER, CREAM, 0.1);
    canvas.fill(
        "M-.16 .45L-.07 0Q-.36 -.04 -.4 -.2H.4Q.36 -.04 .07 0L.16 .45Z",
        CREAM,
    );
    let jets = "M0 -.2V-.85M0 -.25C-.1 -1 -.6 -.8 -.6 .3M0 -.25C.1 -1 .6 -.8 .6 .3";
    canvas.stroke(jets, hex(0xd4f0f8), 0.07);
}

/// A parent, and a child with a balloon.
pub fn visitors(canvas: &mut Canvas, coat: Rgb, balloon: Rgb) {
    canvas.fill(&path::ellipse([0.0, 0.8], [0.7, 0.17]), SHADOW);
    canvas.stroke("M.45 .35L.55 -.4", CREAM, 0.03);
    canvas.fill(&path::ellipse([0.56, -0.6], [0.22, 0.26]), balloon);
    for (x, scale, colour) in [(-0.3, 1.0, coat), (0.28, 0.62, CREAM)] {
        canvas.placed([x, 0.8], scale, |canvas| {
            canvas.stroke("M-.1 0V-.4M.1 0V-.4", INK, 0.12);
            canvas.fill("M-.28 -.32Q-.28 -1 0 -1Q.28 -1 .28 -.32Z", colour);
            canvas.fill(&path::circle([0.0, -1.12], 0.19), SKIN);
            canvas.fill("M-.3 -1.18H.3L.16 -1.26Q0 -1.5 -.16 -1.26Z", TIMBER);
        });
    }
}

pub fn bamboo(canvas: &mut Canvas) {
    let canes = "M-.4 .8L-.52 -.6M0 .85V-.9M.4 .8L.5 -.45";
    canvas.stroke(canes, IRON, 0.22);
    canvas.dashes(canes, hex(0x8cc050), 0.15, [0.36, 0.05]);
    canvas.fill("M0 -.5q.2 -.45 .6 -.35q-.2 .3 -.6 .35M-.48 -.1q-.4 0 -.45 -.4q.35 .05 .45 .4M.45 .2q.1 -.35 .5 -.35q-.1 .35 -.5 .35", LEAF);
}

pub fn ruin(canvas: &mut Canvas) {
    canvas.fill(&path::ellipse([0.1, 0.75], [0.9, 0.2]), SHADOW);
    let columns = "M-.65 -.55h.3V.55h-.3ZM-.15 -.55h.3V.55h-.3ZM.35 .1l.3 -.2V.55h-.3Z";
    canvas.outlined(columns, CREAM, TIMBER, 0.04);
    canvas.outlined(
        "M-.78 -.8H.2L.32 -.55H-.78ZM-.8 .55H.8V.75H-.8Z",
        GRAVEL,
        TIMBER,
        0.04,
    );
}

pub fn tuft(canvas: &mut Canvas, [x, y]: Point, colour: Rgb) {
    let blades = format!("M{x:.2} {y:.2}v-.24m-.1 .24l-.08 -.18m.28 .18l.08 -.18");
    canvas.stroke(&blades, colour, 0.05);
}
