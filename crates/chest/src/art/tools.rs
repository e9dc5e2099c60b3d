//! The counter, the timer and the ruler.

use super::{ground, millimetres, panel, wood};
use crate::models::{PLAQUE, RULER};
use crate::palette::{GOLD, INK, IVORY, RED};
use baize_art::{Canvas, Face, Scatter, hex, mix, path};
use baize_pieces::Rgb;

pub const BOXWOOD: Rgb = hex(0xecd09a);

/// Enamel, with a window that the table writes a number over.
fn plaque(canvas: &mut Canvas, enamel: Rgb, title: &str) {
    ground(canvas, PLAQUE, GOLD);
    let sheen = canvas.downward(&[mix(enamel, IVORY, 0.1), enamel, mix(enamel, INK, 0.25)]);
    canvas.fill(&panel([67.4, 37.4], 4.0), sheen);
    canvas.outlined(&panel([47.0, 24.0], 2.5), hex(0x121115), GOLD, 0.8);
    canvas.text(title, [0.0, -15.7], 4.8, Face::Title, IVORY);
    canvas.stroke("M-14 15.7H-3M3 15.7H14", GOLD, 0.4);
    canvas.fill(&path::circle([0.0, 15.7], 0.9), GOLD);
}

pub fn counter(canvas: &mut Canvas) {
    plaque(canvas, hex(0x7e222c), "COUNTER");
    canvas.stroke("M-31.6 0H-26.4M26.4 0H31.6M29-2.6V2.6", IVORY, 1.3);
}

pub fn timer(canvas: &mut Canvas) {
    plaque(canvas, hex(0x1f4a7c), "TIMER");
    for x in [-29.0, 29.0] {
        canvas.placed([x, 0.0], 1.0, |canvas| {
            canvas.fill("M-1.2-2H1.2L0 0L2 4H-2L0 0Z", GOLD);
            canvas.stroke("M-2.7-4.2H2.7M-2.7 4.2H2.7M-2.1-4.2Q-2.1-1.6 0 0T2.1 4.2M2.1-4.2Q2.1-1.6 0 0T-2.1 4.2", IVORY, 0.55);
        });
    }
}

pub fn ruler(canvas: &mut Canvas) {
    const ZERO: f32 = -150.0;
    let size = millimetres(RULER);
    let edge = size[1] / 2.0;
    wood(canvas, size, BOXWOOD, &mut Scatter::named("ruler"));
    for mark in 0..=300u16 {
        let x = ZERO + f32::from(mark);
        let (length, width) = match mark % 10 {
            0 => (6.5, 0.45),
            5 => (4.8, 0.3),
            _ => (3.0, 0.22),
        };
        canvas.stroke(&path::line(&[[x, -edge], [x, length - edge]]), INK, width);
        if mark % 10 == 0 {
            let ink = if mark % 50 == 0 { RED } else { INK };
            canvas.text(
                &(mark / 10).to_string(),
                [x, -7.0],
                5.4,
                Face::TextBold,
                ink,
            );
        }
    }
    for eighth in 0..=94u8 {
        let x = ZERO + 25.4 * f32::from(eighth) / 8.0;
        let length = 2.4 + 1.3 * eighth.trailing_zeros().min(3) as f32;
        canvas.stroke(&path::line(&[[x, edge], [x, edge - length]]), INK, 0.35);
        if eighth % 8 == 0 {
            canvas.text(
                &(eighth / 8).to_string(),
                [x, 7.2],
                5.4,
                Face::TextBold,
                INK,
            );
        }
    }
    canvas.text("cm", [ZERO + 5.0, -2.2], 3.8, Face::Text, INK);
    canvas.text("inches", [ZERO + 12.7, 7.2], 3.8, Face::Text, INK);
}
