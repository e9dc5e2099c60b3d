//! Sheep and wolves, facing right. They differ in shape as much as in shade.

use crate::art::palette::*;
use baize_art::plane::heading;
use baize_art::{Canvas, hex, path};

pub const SHEEP: f32 = 14.0;
pub const WOLF: f32 = 16.0;

pub fn sheep(canvas: &mut Canvas) {
    let (skin, line) = (hex(0x4b382e), hex(0x33261c));
    canvas.fill(&path::ellipse([0.0, 10.2], [11.0, 2.6]), SHADOW);
    canvas.stroke(
        "M-7.4 4l-.5 6.2M-4 5l.2 5.4M2 5l-.2 5.4M5.2 4l.6 6.2",
        line,
        2.0,
    );

    let curls = |down: f32, reach: [f32; 2], radius: f32| -> String {
        let ring = (0..10).map(|curl| heading(36.0 * curl as f32 + 8.0));
        let ring =
            ring.map(|[x, y]| path::circle([x * reach[0] - 1.6, y * reach[1] + down], radius));
        ring.chain([path::ellipse([-1.6, down], reach)]).collect()
    };
    canvas.outlined(&curls(-1.2, [7.8, 4.9], 3.5), hex(0xdcd7cc), line, 1.0);
    canvas.fill(&curls(-2.3, [7.4, 4.0], 3.2), hex(0xffffff));
    canvas.stroke(
        "M-8-2.6q.4 2 2.4 1.6M-3.6-5q.6 1.8 2.4 1.2M-3 .4q1 1.8 2.8.8",
        hex(0xc4bdb0),
        0.7,
    );

    canvas.outlined(
        "M6.6-6.4q2.6-2.6 5.2.2q2.4 3.2 2 5.4q-.8 2-3.4 1q-4.6-2.2-3.8-6.6z",
        skin,
        line,
        0.6,
    );
    canvas.outlined("M7.4-6q-3.4-.6-4.6 2.6q3.4.8 4.6-2.6z", skin, line, 0.4);
    let forelock = path::circle([7.4, -7.6], 1.8) + &path::circle([9.8, -7.7], 1.6);
    canvas.outlined(&forelock, hex(0xffffff), line, 0.6);
    canvas.fill(&path::circle([10.5, -4.0], 0.75), hex(0xffffff));
}

/// Howling, which no sheep or shrub can be taken for.
pub fn wolf(canvas: &mut Canvas) {
    const BODY: &str = "M12.4-14.6L7.6-11.2Q6.2-11 5.4-10.4L1.2-11.2L3.2-7.6L1.2-6L1.9-5.6L-.6-3.4\
        Q-4-2.4-7-2.8Q-9-2.8-10.2-1.4C-14-.6-16 3.4-15.6 8.2C-12.6 7.2-10.6 5-9.9 2.4\
        L-9.4 5L-11 7.8L-10.8 12H-8.2L-9 10.8L-8.8 8.4L-6.2 5.6L-6.2 8.2L-5 12H-2.5L-3.5 10.8\
        L-4 8.2L-3.2 3.2Q-.4 3.4 2.2 5L2.2 12H4.9L4.2 10.8L4.8 6L6.8 12H9.5L8.4 10.8L7.4 4.4\
        L9.6 1.4L8.9 1L10.8-2.2L10-2.4L11-6.2L14.4-11L13.8-11.6L10.8-9.6L13.4-13.6Z";
    canvas.fill(&path::ellipse([-1.0, 11.8], [12.5, 2.4]), SHADOW);
    canvas.stroke(BODY, baize_art::Ink::wash(PARCHMENT, 0.55), 3.6);
    canvas.outlined(BODY, hex(0x454852), hex(0x15151b), 0.8);
    canvas.fill("M3.4-7.2L1.6-5.6L-.6-3.2Q-4-2.2-7-2.6L-9.6-1.2L-6.6.6L-5.6-.4L-3.6 1L-2.4-.2L0 1L.6-.8L3 0L3-2.4L5-2.6Z", hex(0x2c2e36));
    canvas.fill(
        "M10.6-7L9.6-2.6L10.2-2.2L8.4 1L9 1.4L7.2 3.8L6.4.6L7.2.8L7-3L7.8-2.6L8.4-6.4Z",
        hex(0xa9adb5),
    );
    canvas.fill(
        "M-15.4 7.9Q-15.6 6-15.1 4.4L-14 5.4L-12.6 5L-12.4 6.2Q-13.8 7.4-15.4 7.9Z",
        hex(0xa9adb5),
    );
    canvas.fill("M6.6-8.6L8.6-10.2L8.3-8.6Z", hex(0xffd23c));
}
