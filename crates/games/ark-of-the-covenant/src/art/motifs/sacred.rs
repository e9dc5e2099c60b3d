//! The scroll, the temple and the Ark.

use crate::art::{figures, palette::*};
use baize_art::plane::heading;
use baize_art::{Canvas, hex, path};

pub const SCROLL: f32 = 14.5;
pub const TEMPLE: f32 = 25.0;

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

pub fn temple(canvas: &mut Canvas) {
    const MASS: &str = "M-22 21V16.6H-20V13.8H-18V-5H-20V-9.4H-18V-12H-11V-14.4H-8.6C-9-20.6-3-22.4 0-24.4C3-22.4 9-20.6 8.6-14.4H11V-12H18V-9.4H20V-5H18V13.8H20V16.6H22V21Z";
    let shade = hex(0xcfc8ba);
    canvas.placed([1.8, 1.8], 1.0, |canvas| {
        canvas.outlined(MASS, SHADOW, SHADOW, 0.01)
    });
    canvas.outlined(MASS, MARBLE, OUTLINE, 1.1);

    canvas.fill(
        "M-8.6-14.4C-9-20.6-3-22.4 0-24.4C3-22.4 9-20.6 8.6-14.4Z",
        GOLD,
    );
    canvas.fill(
        "M0-24.4C3-22.4 9-20.6 8.6-14.4H4.2Q5-20 0-24.4Z",
        hex(0xd5961c),
    );
    canvas.stroke("M-5.8-16q.2-3 3-4.8", GOLD_LIGHT, 1.3);
    canvas.fill(&path::rect([-18.0, -12.0], [36.0, 2.6]), GOLD);
    canvas.dashes("M-16.6-11.2H18", GOLD_DARK, 1.6, [1.3, 2.24]);
    canvas.stroke("M-19-6.6H19", GOLD, 1.2);
    canvas.stroke("M-8.6-14.4H8.6M-11-12H11M-18-9.4H18", GOLD_DARK, 0.45);

    canvas.fill(&path::rect([-17.0, -5.0], [34.0, 18.8]), hex(0x5c5870));
    canvas.fill(&path::rect([-17.0, -5.0], [34.0, 3.0]), hex(0x423e55));
    canvas.fill("M-3.6 13.8V2.6a3.6 3.6 0 0 1 7.2 0V13.8Z", GOLD);
    canvas.stroke("M0-.6V13.6", GOLD_DARK, 0.5);
    for x in [-16.2, -11.0, -5.8, 5.8, 11.0, 16.2] {
        canvas.fill(&path::rect([x - 1.7, -4.0], [3.4, 17.8]), MARBLE);
        canvas.fill(&path::rect([x + 0.8, -4.0], [0.9, 17.8]), shade);
        canvas.fill(
            &(path::rect([x - 2.1, -5.0], [4.2, 2.0]) + &path::rect([x - 2.1, 12.6], [4.2, 1.2])),
            GOLD,
        );
    }
    canvas.fill("M-20 15.6H20v1H-20zM-22 19.4H22V21H-22z", shade);
    canvas.fill("M-3.6 13.8H3.6L5.4 21H-5.4Z", GOLD_LIGHT);
    canvas.stroke("M-4 16.2H4M-4.6 18.6H4.6", GOLD_DARK, 0.45);
}

/// From the side, 100 wide with its poles and 66 high.
pub fn ark(canvas: &mut Canvas) {
    let line = hex(0x5a3508);
    let gilt = canvas.downward(&[GOLD_LIGHT, GOLD, hex(0xd5961c)]);
    let cherub = path::polygon(&figures::cherub());
    for side in [-1.0, 1.0] {
        canvas.posed([0.0, -4.0], [40.0 * side, -40.0], 0.0, |canvas| {
            canvas.outlined(&cherub, GOLD, line, 0.03)
        });
        canvas.posed([0.0, 0.0], [side, 1.0], 0.0, |canvas| {
            canvas.stroke("M21-21Q15-27 7-29.6M19-20Q15-23.6 11-25", GOLD_DARK, 0.7);
            canvas.outlined("M22 27h8l-1.4 5h-5.2z", GOLD_DARK, line, 1.2);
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
