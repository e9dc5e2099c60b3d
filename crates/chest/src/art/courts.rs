//! The double-headed king, queen and jack, and the jester.

use super::suits::{colour, sign};
use super::{around, panel, star};
use crate::pack::Suit;
use crate::palette::{BLUE, GOLD, INK, PAPER, RED};
use baize_art::{Canvas, hex, mix, path};
use baize_pieces::{Point, Rgb};

const SKIN: Rgb = hex(0xf8d9b8);
const STEEL: Rgb = hex(0xd5dde6);
const GREEN: Rgb = hex(0x1f7258);

pub fn court(canvas: &mut Canvas, rank: u8, suit: Suit) {
    let (robe, lining, hair) = match suit {
        Suit::Spades => (BLUE, RED, hex(0x4a3328)),
        Suit::Hearts => (RED, BLUE, hex(0xd9992f)),
        Suit::Clubs => (GREEN, RED, hex(0x84502a)),
        Suit::Diamonds => (hex(0xd2571f), GREEN, hex(0xa5431f)),
    };
    let frame = panel([38.0, 76.0], 2.0);
    canvas.fill(&frame, mix(PAPER, GOLD, 0.2));
    around(canvas, 2, |canvas| match rank {
        11 => jack(canvas, robe, lining, hair),
        12 => queen(canvas, robe, lining, hair),
        _ => king(canvas, robe, lining),
    });
    inked(canvas, &panel([37.6, 3.0], 0.0), GOLD);
    for x in [-16.0, -12.0, -8.0, 8.0, 12.0, 16.0] {
        canvas.fill(&star([x, 0.0], 2, [1.1, 1.4]), lining);
    }
    inked(canvas, &path::circle([0.0; 2], 3.6), GOLD);
    canvas.fill(&star([0.0; 2], 8, [3.0, 1.3]), lining);
    around(canvas, 2, |canvas| {
        sign(canvas, suit, [-14.0, -32.6], 7.0, colour(suit))
    });
    canvas.stroke(&frame, robe, 0.6);
}

fn inked(canvas: &mut Canvas, shape: &str, colour: Rgb) {
    canvas.outlined(shape, colour, INK, 0.32);
}

fn mirrored(canvas: &mut Canvas, draw: impl Fn(&mut Canvas)) {
    for side in [-1.0, 1.0] {
        canvas.posed([0.0; 2], [side, 1.0], 0.0, &draw);
    }
}

fn dots(canvas: &mut Canvas, places: &[Point], radius: f32, colour: Rgb) {
    inked(
        canvas,
        &places
            .iter()
            .map(|&at| path::circle(at, radius))
            .collect::<String>(),
        colour,
    );
}

fn shoulders(canvas: &mut Canvas, robe: Rgb, lining: Rgb) {
    inked(
        canvas,
        "M-18.4 0C-18.4-9-14-13-5-15H5C14-13 18.4-9 18.4 0Z",
        robe,
    );
    inked(canvas, "M-6-14H6L4.5 0H-4.5Z", lining);
    mirrored(canvas, |canvas| {
        canvas.stroke("M12-11.5Q14-6 13.6-1M15-8.5Q16.4-5 16.2-1", GOLD, 0.6);
        canvas.stroke("M4-8.5L0-6M4-6.5L0-4", GOLD, 0.5);
    });
    inked(canvas, "M-2.6-18H2.6V-14Q0-11.5-2.6-14Z", SKIN);
}

fn head(canvas: &mut Canvas) {
    inked(
        canvas,
        "M-5.6-28H5.6V-22C5.6-17.5 2.6-15.2 0-15.2S-5.6-17.5-5.6-22Z",
        SKIN,
    );
    mirrored(canvas, |canvas| {
        canvas.fill(&path::circle([3.4, -20.4], 1.3), mix(SKIN, RED, 0.22));
        canvas.fill(&path::ellipse([2.4, -23.0], [0.62, 0.8]), INK);
        canvas.stroke("M1.2-24.7Q2.5-25.5 3.9-24.6", INK, 0.35);
    });
    canvas.stroke("M.2-22.6L.8-20.3H-.3", mix(SKIN, INK, 0.55), 0.3);
    canvas.fill("M-1.7-18.6Q0-18.9 1.7-18.6Q0-16.7-1.7-18.6Z", RED);
}

fn king(canvas: &mut Canvas, robe: Rgb, lining: Rgb) {
    let beard = hex(0xe4e2e0);
    shoulders(canvas, robe, lining);
    mirrored(canvas, |canvas| {
        inked(
            canvas,
            "M4-15.5L11-13.5Q10.5-6 8.5 0H4Q5.5-8 4-15.5Z",
            PAPER,
        );
        for at in [[8.4, -11.6], [7.2, -7.6], [6.8, -3.8]] {
            canvas.fill(&star(at, 2, [1.1, 0.55]), INK);
        }
        inked(canvas, "M5-28Q9-26 8-21Q10.5-16.5 5-16Z", beard);
    });
    head(canvas);
    inked(
        canvas,
        "M-5.7-21.5Q-4-17.4 0-17Q4-17.4 5.7-21.5Q7-13 0-9Q-7-13-5.7-21.5Z",
        beard,
    );
    mirrored(canvas, |canvas| {
        inked(canvas, "M0-19.7Q2.4-20.2 4.4-17.8Q1.6-17.4 0-19Z", beard);
        canvas.stroke("M1-15.5L.7-12M3.2-16L2.4-13", mix(beard, INK, 0.4), 0.3);
    });
    inked(canvas, "M-6.5-29Q-7-35 0-35T6.5-29Z", lining);
    inked(
        canvas,
        "M-6.6-26.6L-8.4-34L-3.6-30.4L0-35.4L3.6-30.4L8.4-34L6.6-26.6Q0-27.8-6.6-26.6Z",
        GOLD,
    );
    dots(
        canvas,
        &[[-8.4, -34.4], [0.0, -35.9], [8.4, -34.4]],
        0.8,
        PAPER,
    );
    dots(
        canvas,
        &[[-4.2, -28.7], [0.0, -29.5], [4.2, -28.7]],
        0.7,
        robe,
    );
    inked(canvas, "M13.4-11V-32L14.7-35.6L16-32V-11Z", STEEL);
    inked(canvas, "M11.2-11.6H18.2V-10.2H15.4V-3H14V-10.2H11.2Z", GOLD);
    dots(canvas, &[[14.7, -7.0]], 2.0, SKIN);
}

fn queen(canvas: &mut Canvas, robe: Rgb, lining: Rgb, hair: Rgb) {
    inked(
        canvas,
        "M0-31C9-31 8-23 9.4-19S11-11 6-11H-6C-11-11-10.8-15-9.4-19S-9-31 0-31Z",
        hair,
    );
    shoulders(canvas, robe, lining);
    inked(
        canvas,
        "M-2.5-17V-15L-8.4-13.6Q0-4.5 8.4-13.6L2.5-15V-17Z",
        SKIN,
    );
    canvas.stroke("M-8.6-13.4Q0-4.3 8.6-13.4", GOLD, 1.2);
    dots(
        canvas,
        &[[-3.2, -13.9], [-1.8, -12.8], [1.8, -12.8], [3.2, -13.9]],
        0.45,
        PAPER,
    );
    dots(canvas, &[[0.0, -12.0]], 0.8, lining);
    head(canvas);
    mirrored(canvas, |canvas| {
        inked(canvas, "M0-29H5Q7.4-26 6.2-21Q5.4-26 0-27.4Z", hair);
        dots(canvas, &[[5.9, -19.2]], 0.6, GOLD);
    });
    inked(
        canvas,
        "M-5.8-28.2L-7.2-32.8L-4.4-31L-3.4-34L-1.6-31.6L0-35.2L1.6-31.6L3.4-34L4.4-31L7.2-32.8L5.8-28.2Q0-29.8-5.8-28.2Z",
        GOLD,
    );
    dots(
        canvas,
        &[
            [-7.2, -33.2],
            [-3.4, -34.4],
            [0.0, -35.7],
            [3.4, -34.4],
            [7.2, -33.2],
        ],
        0.6,
        PAPER,
    );
    canvas.stroke("M13.5-4Q15.4-14 14.4-22", GREEN, 0.7);
    inked(
        canvas,
        "M14.7-14.5Q18-15.5 17.8-19Q14.8-18 14.7-14.5Z",
        GREEN,
    );
    canvas.placed([14.4, -24.0], 1.0, |canvas| {
        around(canvas, 5, |canvas| dots(canvas, &[[0.0, -2.0]], 1.5, RED));
        dots(canvas, &[[0.0; 2]], 1.0, GOLD);
    });
    dots(canvas, &[[14.0, -7.0]], 1.8, SKIN);
}

fn jack(canvas: &mut Canvas, robe: Rgb, lining: Rgb, hair: Rgb) {
    inked(
        canvas,
        "M-6-28H6Q8-24 7.6-21Q9.4-17 5-17H-5Q-9.4-17-7.6-21Q-8-24-6-28Z",
        hair,
    );
    shoulders(canvas, robe, lining);
    mirrored(canvas, |canvas| {
        inked(canvas, "M0-12.4L3-16L8.4-14L4.6-9.6Z", PAPER)
    });
    head(canvas);
    inked(canvas, "M3-30Q4-37.4 11.6-36.4Q10.4-31 3-30Z", PAPER);
    inked(canvas, "M-6.4-27Q-11-29.5-7-32.4T5-32.6T6.4-27Z", robe);
    inked(
        canvas,
        "M-6.4-26.2V-28Q0-29.6 6.4-28V-26.2Q0-27.6-6.4-26.2Z",
        GOLD,
    );
    dots(canvas, &[[4.0, -30.4]], 1.0, lining);
    inked(canvas, "M14.2-27H15.2V-1H14.2Z", hex(0x8a5a30));
    inked(
        canvas,
        "M14.7-35.5Q18.4-28.5 14.7-26Q11-28.5 14.7-35.5Z",
        STEEL,
    );
    inked(canvas, "M14.7-25.6L16.6-21.6H12.8Z", lining);
    dots(canvas, &[[14.7, -7.0]], 2.0, SKIN);
}

pub fn jester(canvas: &mut Canvas, motley: Rgb) {
    canvas.fill(&star([0.0; 2], 20, [23.0, 19.0]), mix(PAPER, GOLD, 0.35));
    canvas.placed([0.0, 41.0], 1.65, |canvas| {
        let other = if motley == RED { GREEN } else { BLUE };
        inked(
            canvas,
            "M-3-17L-11-12L-5.5-12L-6-7L0-11L6-7L5.5-12L11-12L3-17Z",
            other,
        );
        inked(canvas, "M-3.4-16L0-6L3.4-16Z", motley);
        head(canvas);
        inked(canvas, "M-2.6-19Q0-18.2 2.6-19Q0-15.2-2.6-19Z", PAPER);
        inked(canvas, "M-4-28Q-4-38 2.5-41Q1-35 4-28Z", other);
        mirrored(canvas, |canvas| {
            inked(
                canvas,
                "M0-27Q2-35 7.5-34.5Q11.6-33.5 11.4-27.5Q9-32 6-26Z",
                motley,
            );
            dots(
                canvas,
                &[[11.4, -26.6], [11.2, -11.8], [6.0, -6.6]],
                1.0,
                GOLD,
            );
        });
        inked(
            canvas,
            "M-6.2-25.8V-27.6Q0-29 6.2-27.6V-25.8Q0-27.2-6.2-25.8Z",
            GOLD,
        );
        dots(canvas, &[[2.9, -41.2], [0.0, -5.4]], 1.0, GOLD);
    });
}
