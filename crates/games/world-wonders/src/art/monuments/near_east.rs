//! Egypt, Mesopotamia and Persia.

use crate::art::{mason::Mason, palette::*};
use baize_art::{Clay, hex};

#[rustfmt::skip]
pub fn ziggurat(m: &mut Mason, _: i32) {
    let pale = paler(BRICK, 0.45);
    m.taper(BRICK, [0, 26, 0], [184, 132, 44], [168, 116]);
    m.taper(paler(BRICK, 0.14), [0, 34, 44], [124, 84, 30], [112, 74]);
    m.taper(paler(BRICK, 0.28), [0, 40, 74], [76, 54, 22], [68, 48]);
    m.block(LAPIS, [0, 44, 96], [42, 30, 24]);
    m.block(GOLD, [0, 44, 120], [46, 34, 4]);
    m.windows(SHADE, [0, 29, 96], 0, 1, [12, 17]);
    m.stairs(pale, [0, -94, 0], [22, 56, 44], 7);
    m.stairs(pale, [0, -22, 44], [16, 38, 52], 6);
    m.arcade(paler(BRICK, 0.2), [0, -32, 44], [36, 14, 26], 1, [16, 19]);
    m.east_and_west(&|m| {
        m.at([90, -46, 0], -90, &|m| m.stairs(pale, [0; 3], [16, 78, 44], 8));
        m.palm([66, -76, 0], 34);
        m.row([0, 88, 0], 150, 5, &|m| m.taper(darker(BRICK, 0.2), [0; 3], [10, 12, 42], [8, 2]));
    });
}

pub fn pyramid(m: &mut Mason, _: i32) {
    let side = |course: i32| 186 - 20 * course;
    for course in 0..7 {
        let colour = paler(SAND, if course % 2 == 0 { 0.1 } else { 0.26 });
        let foot = [side(course), side(course), 16];
        m.taper(colour, [0, 0, 16 * course], foot, [side(course + 1); 2]);
    }
    m.taper(GOLD, [0, 0, 112], [46, 46, 37], [0, 0]);
    m.block(SHADE, [0, -78, 16], [14, 12, 16]);
    m.gable(OCHRE, [0, -76, 32], [20, 21, 9]);
}

#[rustfmt::skip]
pub fn obelisk(m: &mut Mason, _: i32) {
    let granite = hex(0xd08f72);
    m.block(LIMESTONE, [0; 3], [72, 72, 8]);
    m.block(darker(granite, 0.2), [0, 0, 8], [50, 50, 20]);
    m.taper(granite, [0, 0, 28], [36, 36, 150], [23, 23]);
    m.taper(GOLD, [0, 0, 178], [23, 23, 24], [0, 0]);
    m.around(4, &|m| for sign in 0..6 {
        let size = [[12, 8], [6, 14], [12, 12]][sign as usize % 3];
        m.windows(darker(granite, 0.6), [0, sign - 18, 40 + 22 * sign], 0, 1, size);
    });
}

#[rustfmt::skip]
pub fn ishtar_gate(m: &mut Mason, _: i32) {
    let bull = [[-9, 0], [-6, 0], [-5, 4], [4, 4], [5, 0], [8, 0], [8, 8], [12, 9], [10, 14], [5, 10], [-9, 10]];
    let glaze = paler(LAPIS, 0.14);
    m.arcade(GOLD, [0; 3], [56, 50, 76], 1, [42, 68]);
    m.block(LAPIS, [0, 0, 76], [56, 48, 26]);
    m.battlements(glaze, [0, 0, 102], [56, 48], 8);
    m.east_and_west(&|m| {
        for (x, [width, depth, height]) in [(56, [56, 76, 126]), (114, [60, 46, 76])] {
            m.block(LAPIS, [x, 0, 0], [width, depth, height]);
            m.block(GOLD, [x, 0, 6], [width + 2, depth + 2, 5]);
            m.block(GOLD, [x, 0, height - 12], [width + 2, depth + 2, 6]);
            m.battlements(glaze, [x, 0, height], [width, depth], 8);
            for level in 0..(height - 30) / 23 {
                let coat = if level % 2 == 0 { GOLD } else { MARBLE };
                m.at([x, 0, 20 + 23 * level], 180, &|m| m.cut(coat, [0; 3], depth + 2, &bull));
            }
        }
    });
}

#[rustfmt::skip]
pub fn petra(m: &mut Mason, _: i32) {
    let (cliff, carved) = (hex(0xb85c44), hex(0xf0aa88));
    m.taper(darker(cliff, 0.3), [0, 26, 0], [170, 38, 168], [160, 26]);
    m.east_and_west(&|m| for (x, y, radius, height) in [(96, 4, 40, 150), (122, -6, 25, 98), (50, 32, 15, 178), (100, -30, 16, 44)] {
        let profile = [[radius, 0], [radius * 9 / 10, height * 2 / 5], [radius - 3, height * 3 / 5], [radius * 3 / 4, height * 9 / 10], [radius / 2, height]];
        for (band, pair) in profile.windows(2).enumerate() {
            m.lathe(paler(cliff, 0.1 * (band % 2) as f32), [x, y, 0], 7, pair);
        }
    });
    m.block(carved, [0, -14, 0], [116, 56, 6]);
    m.windows(INK, [0, 6, 6], 0, 1, [22, 44]);
    m.columns(carved, [0, -26, 6], 98, 6, [6, 54]);
    m.block(carved, [0, -12, 60], [112, 44, 10]);
    m.cut(paler(carved, 0.25), [0, -28, 70], 14, &[[-42, 0], [42, 0], [0, 20]]);
    m.block(carved, [0, -4, 70], [108, 30, 18]);
    m.drum(darker(cliff, 0.4), [0, -4, 88], 9, [11, 38]);
    m.at([0, -4, 88], 30, &|m| m.around(6, &|m| m.columns(carved, [0, -15, 0], 0, 1, [4, 38])));
    m.lathe(paler(carved, 0.25), [0, -4, 126], 10, &[[21, 0], [21, 7], [4, 18], [7, 25], [0, 33]]);
    m.east_and_west(&|m| {
        m.columns(carved, [41, -12, 88], 18, 2, [4, 38]);
        m.cut(paler(carved, 0.25), [41, -4, 126], 28, &[[-14, 0], [14, 0], [14, 7], [-14, 20]]);
    });
}

#[rustfmt::skip]
pub fn lighthouse(m: &mut Mason, _: i32) {
    m.lathe(BASALT, [0; 3], 7, &[[47, 0], [42, 8]]);
    m.block(LIMESTONE, [0, 0, 8], [68, 68, 12]);
    m.taper(MARBLE, [0, 0, 20], [54, 54, 86], [42, 42]);
    m.block(SAND, [0, 0, 106], [52, 52, 6]);
    m.lathe(MARBLE, [0, 0, 112], 8, &[[20, 0], [17, 42]]);
    m.drum(SAND, [0, 0, 154], 8, [22, 5]);
    m.around(6, &|m| m.columns(MARBLE, [0, -13, 159], 0, 1, [3, 20]));
    m.drum(GOLD, [0, 0, 159], 9, [9, 20]);
    m.drum(ROOF, [0, 0, 179], 10, [17, 4]);
    m.lathe(hex(0xff8a1c), [0, 0, 183], 7, &[[7, 0], [13, 9], [7, 20], [0, 36]]);
    m.around(4, &|m| {
        for level in 0..3 {
            m.windows(SHADE, [0, 2 * level - 26, 34 + 25 * level], 20, 2, [6, 11]);
        }
        m.windows(SHADE, [0, -18, 126], 0, 1, [6, 13]);
        m.cone(GOLD, [22, 22, 112], 5, [4, 12]);
    });
}

#[rustfmt::skip]
pub fn sphinx(m: &mut Mason, _: i32) {
    let stone = paler(SAND, 0.12);
    m.limb(stone, &[[112, 0, 20, 14], [92, 0, 28, 28], [30, 0, 26, 26], [-26, 0, 34, 33], [-54, 0, 32, 22]]);
    m.north_and_south(&|m| {
        m.limb(stone, &[[-30, 24, 20, 17], [-62, 25, 12, 12], [-128, 25, 11, 11]]);
        m.ball(stone, [-130, 25, 11], [14, 14, 11]);
        m.ball(stone, [84, 24, 22], [32, 17, 22]);
        m.limb(stone, &[[80, 36, 9, 9], [36, 36, 8, 8]]);
    });
    m.limb(OCHRE, &[[116, 0, 14, 5], [134, -16, 6, 5], [116, -38, 6, 5], [96, -42, 24, 4]]);
    // The head is turned a little, so that its face shows from the front of the table.
    m.at([-48, 0, 54], 24, &|m| {
        let half = |stripe: i32| [30, 41, 41, 38, 34, 28, 17][stripe as usize];
        for stripe in 0..6 {
            let colour = if stripe % 2 == 0 { LAPIS } else { GOLD };
            m.taper(colour, [0, 6, 12 * stripe], [2 * half(stripe), 34, 12], [2 * half(stripe + 1), 34]);
        }
        m.ball(paler(stone, 0.2), [0, -13, 38], [23, 19, 28]);
        m.taper(OCHRE, [0, -31, 30], [9, 8, 14], [4, 2]);
        m.block(SHADE, [0, -27, 23], [13, 4, 2]);
        m.block(LAPIS, [0, -22, 0], [8, 8, 16]);
        m.east_and_west(&|m| m.block(INK, [9, -28, 44], [9, 4, 4]));
        m.cone(GOLD, [0, -20, 58], 5, [5, 16]);
    });
}

#[rustfmt::skip]
pub fn hanging_gardens(m: &mut Mason, _: i32) {
    let blooms = [LEAF, hex(0xe8649c), hex(0x62b040), LEAF, hex(0xf4d04c), hex(0x62b040)];
    for tier in 0..4 {
        let (side, z) = (170 - 42 * tier, 32 * tier);
        m.block(paler(SAND, 0.25), [0, 0, z], [side, side, 30]);
        m.block(hex(0x58a03c), [0, 0, z + 30], [side + 4, side + 4, 3]);
        m.around(4, &|m| {
            m.windows(SHADE, [0, -side / 2, z + 2], side - 28, 6 - tier - tier / 2, [12, 22]);
            for plant in 0..3 - tier {
                let (x, colour) = (side / 2 - 8 - plant * (side - 10) / (3 - tier), blooms[(plant + 2 * tier) as usize]);
                m.bush(colour, [x, 7 - side / 2, z + 30], 12);
                m.taper(LEAF, [x - 6, -side / 2 - 2, z + 10], [3, 3, 22], [16, 4]);
            }
        });
        m.block(paler(WATER, 0.3), [0, 9 - side / 2, z], [16, 28, 35]);
    }
    m.palm([-10, 8, 129], 38);
    m.palm([9, -6, 129], 24);
}

/// One of the two piers, with its winged bull.
#[rustfmt::skip]
pub fn gate_of_all_nations(m: &mut Mason, _: i32) {
    let (stone, bull) = (hex(0xa89e8c), paler(LIMESTONE, 0.3));
    m.block(stone, [0; 3], [76, 90, 12]);
    m.block(stone, [0, 20, 12], [50, 46, 132]);
    m.taper(darker(stone, 0.2), [0, 20, 144], [50, 46, 14], [66, 54]);
    m.block(PATINA, [0, 20, 130], [52, 48, 7]);
    m.limb(bull, &[[0, 20, 56, 22], [0, -18, 58, 22], [0, -30, 60, 12]]);
    m.ball(bull, [0, -27, 92], [13, 14, 15]);
    m.taper(BASALT, [0, -38, 64], [14, 10, 24], [20, 12]);
    m.lathe(GOLD, [0, -26, 101], 10, &[[12, 0], [15, 20]]);
    m.east_and_west(&|m| {
        m.limb(bull, &[[13, -24, 52, 9], [13, -27, 12, 7]]);
        m.block(INK, [6, -39, 94], [5, 3, 3]);
        m.at([29, 0, 52], -90, &|m| m.cut(GOLD, [0; 3], 7, &[[-24, 0], [10, 2], [34, 26], [44, 70], [20, 44], [-16, 26]]));
    });
}

#[rustfmt::skip]
pub fn ctesiphon(m: &mut Mason, _: i32) {
    let brick = hex(0xcf9a5c);
    let curve = |half: f32, top: f32| (-6..=6).map(move |step| step as f32 / 6.0)
        .map(move |share| [half * share, top * (1.0 - share.abs().powf(2.6))]);
    let vault: Vec<_> = curve(62.0, 142.0).chain(curve(47.0, 128.0).rev()).collect();
    m.put(paler(brick, 0.15), [0; 3], Clay::cut_out(&vault, 84.0));
    m.put(darker(brick, 0.55), [0, 36, 0], Clay::cut_out(&curve(50.0, 130.0).collect::<Vec<_>>(), 6.0));
    m.cut(brick, [-98, -22, 0], 24, &[[-46, 0], [44, 0], [58, 112], [-46, 112]]);
    m.cut(brick, [98, -22, 0], 24, &[[-44, 0], [46, 0], [46, 44], [30, 50], [26, 80], [-8, 84], [-14, 112], [-58, 112]]);
    for (level, count) in (0..).zip([4, 3, 1]) {
        let (z, size) = (4 + 38 * level, [13, 26 - 2 * level]);
        m.at([0, 0, z], 0, &|m| for (x, count) in [(-99, 4), (60 + 10 * count, count)] {
            m.at([x, -22, 0], 0, &|m| m.north_and_south(&|m| m.windows(darker(brick, 0.6), [0, -12, 0], 20 * (count - 1), count, size)));
            m.block(paler(brick, 0.3), [x, -22, 29], [20 * count + 6, 28, 4]);
        });
    }
    m.palm([108, 22, 0], 52);
}
