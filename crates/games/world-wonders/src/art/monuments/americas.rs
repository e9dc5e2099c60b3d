//! The Americas and the Pacific.

use crate::art::{mason::Mason, palette::*};
use baize_art::hex;

#[rustfmt::skip]
pub fn castillo(m: &mut Mason, _: i32) {
    let stone = hex(0xc2bca6);
    for terrace in 0..9 {
        let side = 172 - 13 * terrace;
        m.taper(darker(stone, 0.2 * (terrace % 2) as f32), [0, 0, 10 * terrace], [side, side, 10], [side - 4; 2]);
    }
    m.block(paler(stone, 0.3), [0, 0, 90], [48, 48, 28]);
    m.block(RED, [0, 0, 111], [51, 51, 4]);
    m.block(stone, [0, 0, 118], [53, 53, 5]);
    m.around(4, &|m| {
        m.stairs(paler(stone, 0.5), [0, -95, 0], [24, 66, 90], 11);
        m.windows(SHADE, [0, -24, 90], 26, 3, [8, 17]);
        m.east_and_west(&|m| m.at([15, 0, 0], -90, &|m| m.cut(MARBLE, [0; 3], 6, &[[-96, 0], [-30, 0], [-30, 92], [-36, 92], [-96, 10]])));
    });
}

#[rustfmt::skip]
pub fn moai(m: &mut Mason, place: i32) {
    let tuff = hex(0x968c7e);
    m.block(BASALT, [0; 3], [84, 66, 10]);
    m.taper(tuff, [0, 4, 10], [62, 42, 42], [54, 34]);
    m.taper(tuff, [0, 0, 50], [46, 46, 76], [40, 34]);
    m.block(paler(tuff, 0.15), [0, -18, 108], [44, 14, 9]);
    m.taper(paler(tuff, 0.2), [0, -23, 78], [20, 20, 32], [7, 4]);
    m.block(paler(tuff, 0.15), [0, -23, 64], [26, 8, 8]);
    m.block(SHADE, [0, -24, 67], [24, 8, 2]);
    m.taper(paler(tuff, 0.1), [0, -20, 48], [38, 16, 12], [42, 10]);
    m.east_and_west(&|m| {
        m.block(darker(tuff, 0.2), [23, 4, 72], [6, 10, 42]);
        m.block(MARBLE, [12, -19, 99], [12, 3, 7]);
        m.block(INK, [12, -20, 100], [5, 3, 6]);
        m.limb(darker(tuff, 0.15), &[[28, 2, 48, 5], [32, -4, 24, 5], [10, -18, 20, 4]]);
    });
    if place % 2 == 1 {
        m.lathe(hex(0xb04c34), [0, 2, 126], 10, &[[24, 0], [25, 18], [12, 19], [11, 26]]);
    }
}

#[rustfmt::skip]
pub fn machu_picchu(m: &mut Mason, _: i32) {
    let (wall, thatch, jungle) = (hex(0xc0beb2), hex(0xcc9c48), hex(0x2f6e3c));
    for terrace in 0..5 {
        let (at, [width, depth]) = ([7 * terrace, 7 * terrace, 10 * terrace], [288 - 22 * terrace, 188 - 18 * terrace]);
        m.block(darker(wall, 0.2), at, [width, depth, 9]);
        m.block(paler(GRASS, 0.1 * (terrace % 2) as f32), [at[0], at[1], at[2] + 9], [width - 4, depth - 4, 1]);
    }
    m.stairs(wall, [-10, -95, 0], [12, 68, 51], 10);
    m.lathe(jungle, [76, 46, 40], 7, &[[47, 0], [42, 44], [32, 84]]);
    m.lathe(hex(0x66806a), [76, 46, 124], 7, &[[32, 0], [20, 34], [6, 50]]);
    m.lathe(paler(jungle, 0.08), [14, 62, 48], 6, &[[30, 0], [22, 34], [5, 58]]);
    for (x, y) in [(-52, -12), (-52, 22), (-50, 58), (22, -14), (60, -16), (102, -14)] {
        m.block(wall, [x, y, 50], [28, 18, 14]);
        m.windows(SHADE, [x, y - 9, 51], 12, 2, [5, 9]);
        m.gable(if x % 4 == 0 { thatch } else { wall }, [x, y, 64], [30, 22, 15]);
    }
    m.sweep(wall, [-10, 18, 50], [-60, 200], &[[10, 0], [15, 0], [15, 16], [10, 16]]);
}

#[rustfmt::skip]
pub fn olmec_head(m: &mut Mason, place: i32) {
    let stone = paler(hex(0x9c9880), 0.12 * (place % 2) as f32);
    m.lathe(stone, [0, 4, 0], 14, &[[27, 0], [37, 14], [39, 44], [37, 66]]);
    m.drum(darker(stone, 0.35), [0, 4, 64], 14, [41, 12]);
    m.dome(darker(stone, 0.15), [0, 4, 76], [38, 24]);
    m.at([0, 4, 0], 0, &|m| m.around(7, &|m| m.ball(paler(stone, 0.3), [0, -40, 70], [5, 4, 5])));
    m.taper(paler(stone, 0.2), [0, -35, 34], [26, 18, 24], [9, 5]);
    m.ball(paler(stone, 0.2), [0, -33, 26], [20, 10, 6]);
    m.ball(paler(stone, 0.2), [0, -32, 15], [18, 10, 6]);
    m.block(SHADE, [0, -35, 19], [28, 8, 3]);
    m.east_and_west(&|m| {
        m.ball(LIMESTONE, [16, -29, 53], [10, 6, 5]);
        m.ball(INK, [16, -33, 53], [4, 4, 4]);
        m.block(darker(stone, 0.35), [40, 2, 24], [8, 18, 42]);
        m.ball(PATINA, [41, -2, 20], [6, 8, 8]);
    });
}
