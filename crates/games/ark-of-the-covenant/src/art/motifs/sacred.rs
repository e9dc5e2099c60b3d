//! The scroll, the temple and the Ark.

use crate::art::{figures, palette::*};
use baize_art::plane::heading;
use baize_art::{Canvas, hex, path};
use baize_pieces::Point;

pub const SCROLL: f32 = 14.5;
pub const TEMPLE: f32 = 25.0;

/// The outline of a temple's court.
pub const COURT: [Point; 8] = [
    [-15.0, -24.0],
    [15.0, -24.0],
    [24.0, -15.0],
    [24.0, 15.0],
    [15.0, 24.0],
    [-15.0, 24.0],
    [-24.0, 15.0],
    [-24.0, -15.0],
];

/// On a purple roundel, a colour that nothing else on a tile has.
pub fn scroll(canvas: &mut Canvas) {
    canvas.fill(&path::circle([0.8, 1.2], SCROLL), SHADOW);
    canvas.outlined(&path::circle([0.0, 0.0], SCROLL - 0.8), GOLD, OUTLINE, 0.8);
    canvas.fill(&path::circle([0.0, 0.0], SCROLL - 2.1), PURPLE);
    canvas.fill("M-6-4.8Q0-3.8 6-4.8V4.8Q0 5.8-6 4.8Z", PARCHMENT);
    canvas.stroke("M-2.6-1.9h5.2M-2.6.4h5.2M-.6 2.7h3.2", TIMBER, 0.85);
    for x in [-6.0, 6.0] {
        canvas.placed([x, 0.0], 1.0, |canvas| {
            canvas.stroke("M0-8.2V8.2", GOLD, 1.7);
            canvas.outlined(
                "M-1.9-5.4q1.9-.9 3.8 0V5.4q-1.9.9-3.8 0z",
                MARBLE,
                PURPLE,
                0.45,
            );
            canvas.fill("M.7-5.7l1.2.3V5.4l-1.2.3z", hex(0xe2cd9c));
        });
    }
}

/// A temple on the ground that roads end at.
pub fn temple_in_court(canvas: &mut Canvas) {
    let court = path::polygon(&COURT);
    canvas.placed([1.2, 1.6], 1.0, |canvas| canvas.fill(&court, SHADOW));
    canvas.outlined(&court, STONE, OUTLINE, 0.8);
    canvas.placed([0.0, 0.0], 0.91, |canvas| {
        canvas.outlined(&court, hex(0xb08a55), hex(0x7f5c34), 0.6)
    });
    canvas.dashes(&court, STONE_SHADE, 1.2, [0.5, 3.1]);
    for side in [-1.0, 1.0] {
        canvas.placed([16.4 * side, -9.0], 1.15, super::cypress);
    }
    canvas.placed([0.0, 0.6], 1.0, temple);
}

/// A tall sanctuary behind a colonnade, both crowned with gold.
pub fn temple(canvas: &mut Canvas) {
    const MASS: &str = "M-21 20V16.4H-19.4V13.8H-18V-4H-19.6V-9.6H-11V-17H-12.4V-22.6H12.4V-17H11V-9.6H19.6V-4H18V13.8H19.4V16.4H21V20Z";
    let shade = hex(0xd2cabb);
    let crown = |half: f32, points: usize, top: f32| {
        let width = 2.0 * half / points as f32;
        let spikes = format!("l{0:.2} -2.8l{0:.2} 2.8", width / 2.0).repeat(points);
        format!("M{} {top}{spikes}v2.6H{0}z", -half)
    };
    let crowns = [crown(12.4, 7, -22.0), crown(19.6, 11, -9.2)];
    canvas.placed([1.8, 1.6], 1.0, |canvas| canvas.fill(MASS, SHADOW));
    canvas.stroke(&crowns.concat(), OUTLINE, 2.0);
    canvas.outlined(MASS, MARBLE, OUTLINE, 1.1);
    canvas.fill("M8.6-17H11V-9H8.6zM-11-17H11v1H-11z", shade);
    canvas.dashes("M-7-14H8", hex(0x4a4660), 2.6, [1.5, 2.67]);
    for crown in &crowns {
        canvas.outlined(crown, GOLD, GOLD_DARK, 0.4);
    }

    canvas.fill(&path::rect([-17.0, -4.0], [34.0, 17.8]), hex(0x66627a));
    canvas.fill(&path::rect([-17.0, -4.0], [34.0, 3.0]), hex(0x4a4660));
    canvas.fill(&path::rect([-3.6, 0.4], [7.2, 13.4]), GOLD);
    canvas.stroke("M0 1V13.6", GOLD_DARK, 0.5);
    for x in [-16.2, -11.0, -5.8, 5.8, 11.0, 16.2] {
        canvas.fill(&path::rect([x - 1.7, -3.0], [3.4, 16.8]), MARBLE);
        canvas.fill(&path::rect([x + 0.8, -3.0], [0.9, 16.8]), shade);
        canvas.fill(
            &(path::rect([x - 2.1, -4.0], [4.2, 2.0]) + &path::rect([x - 2.1, 12.6], [4.2, 1.2])),
            GOLD,
        );
    }
    canvas.fill("M-19.4 15.4H19.4v1H-19.4zM-21 18.6H21V20H-21z", shade);
    canvas.fill("M-3.6 13.8H3.6L5.4 20H-5.4Z", GOLD_LIGHT);
    canvas.stroke("M-4 16H4M-4.6 18H4.6", GOLD_DARK, 0.45);
}

/// From the side, 100 wide with its poles and 72 high.
pub fn ark(canvas: &mut Canvas) {
    let line = hex(0x5a3508);
    let gilt = canvas.downward(&[GOLD_LIGHT, GOLD, hex(0xd5961c)]);
    let (wing, cherub) = (
        path::polygon(&figures::wing()),
        path::polygon(&figures::cherub()),
    );
    for side in [-1.0, 1.0] {
        canvas.posed([0.0, -4.0], [40.0 * side, -40.0], 0.0, |canvas| {
            canvas.outlined(&wing, GOLD, line, 0.028);
            canvas.stroke("M.6.42Q.56.66.2.76M.6.42Q.66.62.6.72", GOLD_DARK, 0.018);
            canvas.outlined(&cherub, GOLD_LIGHT, line, 0.024);
        });
        canvas.posed([0.0, 0.0], [side, 1.0], 0.0, |canvas| {
            canvas.outlined("M22 27h8l-1.4 5h-5.2z", GOLD_DARK, line, 1.2)
        });
    }
    canvas.outlined(&path::rect([-30.0, 0.0], [60.0, 26.0]), gilt, line, 1.2);
    for x in [-26.0, -7.5, 11.0] {
        canvas.outlined(
            &path::rect([x, 5.0], [15.0, 17.0]),
            hex(0xdea222),
            GOLD_DARK,
            0.6,
        );
        canvas.fill(
            &format!("M{} 6.4l3.4 3.6-3.4 3.6-3.4-3.6z", x + 7.5),
            GOLD_LIGHT,
        );
    }
    canvas.outlined(
        "M-34-4H34V-1L31 2H-31L-34-1ZM-32 24H32V28H-32Z",
        gilt,
        line,
        1.1,
    );
    canvas.dashes("M-31-1.2H32", GOLD_DARK, 1.6, [1.6, 2.42]);
    canvas.stroke("M-47 17H47", line, 5.4);
    canvas.stroke("M-47 17H47", GOLD, 3.2);
    canvas.stroke("M-47 16.4H47", GOLD_LIGHT, 1.0);
    canvas.outlined(
        "M-26 13.6h3v6.8h-3zM23 13.6h3v6.8h-3z",
        GOLD_LIGHT,
        line,
        0.8,
    );
}

/// The shape of beams spreading from the origin.
pub fn rays(count: usize, reach: f32) -> String {
    let tip = |index: f32| heading(360.0 * index / count as f32).map(|v| v * reach);
    (0..count)
        .map(|ray| path::polygon(&[[0.0, 0.0], tip(ray as f32 - 0.2), tip(ray as f32 + 0.2)]))
        .collect()
}
