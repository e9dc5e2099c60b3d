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
    const BODY: &str = "M13.2-14.8L7.8-11.2Q6.4-11 5.6-10.4L1-11.6L3.2-7.6L1.2-6L1.9-5.6L-.6-3.4\
        Q-4-2.4-7-2.8Q-9-2.8-10.2-1.4C-14.4-.8-16.4 3.4-16 8.2C-13 7.2-11 5-10.2 1.6\
        L-9.4 4.6L-11.2 7.6L-11 12H-8.8L-9.7 11L-9.6 8L-6.4 4.4L-6.2 7.8L-5 12H-2.8L-3.9 11\
        L-4.6 7.8L-3.8 1.8Q-.6 2 2.4 4.4L2.4 12H4.7L3.8 11L4.8 5.2L7.4 12H9.7L8.5 11L7.2 4\
        L9.6 1.4L8.9 1L10.8-2.2L10-2.4L11-6.2L14.8-11.2L14.3-11.8L10.6-9.4L14-13.9Z";
    canvas.fill(&path::ellipse([-1.0, 11.8], [12.5, 2.4]), SHADOW);
    canvas.outlined(BODY, hex(0x4e525d), hex(0x15151b), 0.55);
    canvas.fill("M3.4-7.2L1.6-5.6L-.6-3.2Q-4-2.2-7-2.6L-9.6-1.2L-6.6.6L-5.6-.4L-3.6 1L-2.4-.2L0 1L.6-.8L3 0L3-2.4L5-2.6Z", hex(0x2c2e36));
    canvas.fill(
        "M10.6-7L9.6-2.6L10.2-2.2L8.4 1L9 1.4L7.2 3.8L6.4.6L7.2.8L7-3L7.8-2.6L8.4-6.4Z",
        hex(0xa9adb5),
    );
    canvas.fill(
        "M-15.9 8Q-16.1 6-15.6 4.4L-14.5 5.4L-13.1 5L-12.9 6.2Q-14.3 7.4-15.9 8Z",
        hex(0xa9adb5),
    );
    canvas.fill("M6.6-8.6L8.6-10.2L8.3-8.6Z", hex(0xffd23c));
}
