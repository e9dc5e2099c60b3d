//! Greece, Rome and Carthage.

use crate::art::{mason::Mason, palette::*};
use baize_art::{Clay, hex};
use baize_pieces::Spin;

#[rustfmt::skip]
pub fn trojan_horse(m: &mut Mason, _: i32) {
    let plank = hex(0xb47a3c);
    m.block(TIMBER, [0, 0, 12], [150, 58, 8]);
    m.limb(plank, &[[-50, 0, 88, 18], [-34, 0, 86, 28], [4, 0, 84, 27], [40, 0, 88, 28], [56, 0, 88, 16]]);
    for x in [-24, 2, 28] {
        m.limb(darker(TIMBER, 0.4), &[[x, 0, 86, 30], [x + 4, 0, 86, 30]]);
    }
    m.limb(plank, &[[-34, 0, 92, 22], [-48, 0, 126, 16], [-54, 0, 152, 13]]);
    m.limb(plank, &[[-46, 0, 156, 13], [-66, 0, 146, 13], [-88, 0, 128, 8]]);
    m.cut(RED, [0; 3], 7, &[[-50, 160], [-42, 178], [-36, 164], [-26, 162], [-28, 148], [-17, 142], [-21, 130], [-8, 122], [-18, 108], [-40, 120]]);
    m.limb(darker(TIMBER, 0.3), &[[52, 0, 98, 5], [72, 0, 96, 8], [82, 0, 72, 7], [80, 0, 46, 2]]);
    m.north_and_south(&|m| {
        m.cone(plank, [-54, 8, 162], 5, [5, 17]);
        m.ball(INK, [-64, 11, 151], [3, 3, 3]);
        m.limb(plank, &[[-34, 16, 78, 12], [-42, 19, 48, 8], [-42, 19, 20, 8]]);
        m.limb(plank, &[[38, 16, 80, 14], [52, 19, 48, 8], [46, 19, 20, 8]]);
        for x in [-52, 52] {
            m.limb(darker(TIMBER, 0.3), &[[x, 30, 19, 18], [x, 39, 19, 18]]);
            m.limb(GOLD, &[[x, 39, 19, 5], [x, 43, 19, 4]]);
        }
    });
}

#[rustfmt::skip]
pub fn theatre(m: &mut Mason, _: i32) {
    m.at([0, -4, 0], 0, &|m| {
        for row in 0..6 {
            let (from, top) = (34 + 10 * row, 9 + 10 * row);
            let colour = if row % 2 == 0 { MARBLE } else { hex(0xcfc6b0) };
            m.sweep(colour, [0; 3], [-105, 105], &[[from, 0], [from + 10, 0], [from + 10, top], [from, top]]);
        }
        for bearing in [-70, -24, 24, 70] {
            m.sweep(BRICK, [0; 3], [bearing - 2, bearing + 2], &[[32, 0], [88, 0], [88, 61], [84, 61], [32, 10]]);
        }
        m.drum(ROOF, [0; 3], 16, [31, 2]);
        m.drum(SAND, [0, 0, 2], 16, [23, 1]);
        m.drum(MARBLE, [0, 0, 3], 6, [5, 8]);
    });
    m.block(TIMBER, [0, -48, 0], [104, 22, 10]);
    m.house([LIMESTONE, ROOF], [0, -72, 0], [112, 24, 26]);
    m.columns(MARBLE, [0, -88, 0], 100, 7, [4, 26]);
    m.east_and_west(&|m| {
        m.house([MARBLE, ROOF], [68, -68, 0], [26, 44, 30]);
        m.windows(SHADE, [68, -90, 0], 0, 1, [11, 20]);
        m.cypress([82, 80, 0], 62);
    });
}

#[rustfmt::skip]
pub fn parthenon(m: &mut Mason, _: i32) {
    for step in 0..3 {
        m.block(darker(MARBLE, 0.16 - 0.06 * step as f32), [0, 0, 6 * step], [288 - 14 * step, 184 - 14 * step, 6]);
    }
    m.block(darker(LIMESTONE, 0.45), [0, 0, 18], [176, 76, 70]);
    m.north_and_south(&|m| {
        m.columns(MARBLE, [0, 68, 18], 240, 11, [8, 74]);
        m.block(LAPIS, [0, 0, 96], [250, 146, 6]);
        m.row([0, 73, 96], 240, 11, &|m| m.block(MARBLE, [0; 3], [12, 3, 7]));
    });
    m.block(MARBLE, [0, 0, 90], [254, 150, 6]);
    m.block(MARBLE, [0, 0, 102], [258, 154, 4]);
    m.gable(paler(ROOF, 0.2), [0, 0, 106], [240, 144, 28]);
    m.row([0, 0, 106], 210, 11, &|m| m.taper(ROOF, [0; 3], [5, 148, 31], [5, 0]));
    m.block(MARBLE, [0, 0, 133], [244, 7, 5]);
    m.east_and_west(&|m| m.at([120, 0, 0], -90, &|m| {
        m.columns(MARBLE, [0, 0, 18], 82, 4, [8, 74]);
        m.cut(MARBLE, [0, 0, 106], 16, &[[-78, 0], [78, 0], [0, 35]]);
        m.cut(LAPIS, [0, -8, 109], 2, &[[-56, 0], [56, 0], [0, 25]]);
        m.row([0, -9, 109], 44, 3, &|m| m.cone(GOLD, [0; 3], 5, [5, 15]));
        m.cone(GOLD, [0, 0, 139], 5, [6, 15]);
    }));
}

fn galley(m: &mut Mason) {
    m.limb(
        TIMBER,
        &[
            [-22, 0, 14, 1],
            [-14, 0, 7, 5],
            [14, 0, 7, 5],
            [22, 0, 16, 1],
        ],
    );
    m.limb(TIMBER, &[[0, 0, 6, 2], [0, 0, 44, 1]]);
    for stripe in -1..=1 {
        let cloth = if stripe == 0 { MARBLE } else { RED };
        m.block(cloth, [9 * stripe, -2, 17], [9, 2, 24]);
    }
}

#[rustfmt::skip]
pub fn carthage(m: &mut Mason, _: i32) {
    m.at([0, 4, 0], 0, &|m| {
        m.drum(WATER, [0; 3], 20, [72, 2]);
        m.sweep(MARBLE, [0; 3], [24, 336], &[[68, 0], [88, 0], [88, 26], [68, 26]]);
        m.sweep(ROOF, [0; 3], [23, 337], &[[65, 26], [91, 26], [78, 37]]);
        for shed in 0..15 {
            m.at([0; 3], 18 * shed - 126, &|m| {
                m.windows(SHADE, [0, -88, 2], 0, 1, [12, 19]);
                m.at([0, -67, 2], 180, &|m| m.windows(SHADE, [0; 3], 0, 1, [13, 20]));
            });
        }
        m.drum(MARBLE, [0; 3], 12, [26, 26]);
        m.around(12, &|m| m.windows(SHADE, [0, -25, 3], 0, 1, [7, 17]));
        m.lathe(ROOF, [0, 0, 26], 12, &[[30, 0], [13, 10]]);
        m.drum(MARBLE, [0, 0, 34], 8, [13, 24]);
        m.cone(ROOF, [0, 0, 58], 8, [17, 14]);
        m.at([0, 64, 0], 20, &galley);
        m.at([-40, -24, 0], 50, &galley);
        m.at([44, -12, 0], -60, &galley);
    });
    m.east_and_west(&|m| {
        m.drum(LIMESTONE, [33, 78, 0], 8, [12, 52]);
        m.cone(ROOF, [33, 78, 52], 8, [15, 14]);
        m.palm([72, -76, 0], 36);
    });
}

#[rustfmt::skip]
pub fn aqueduct(m: &mut Mason, _: i32) {
    let stone = hex(0xdcae68);
    m.arcade(darker(stone, 0.1), [0; 3], [294, 46, 58], 4, [54, 48]);
    m.block(paler(stone, 0.3), [0, 0, 58], [296, 50, 4]);
    m.arcade(stone, [0, 0, 62], [294, 32, 42], 8, [24, 33]);
    m.block(paler(WATER, 0.15), [0, 0, 104], [296, 22, 5]);
    m.north_and_south(&|m| m.block(paler(stone, 0.3), [0, 15, 104], [296, 8, 9]));
    m.bush(LEAF, [-112, -35, 0], 11);
    m.cypress([84, 36, 0], 50);
}

#[rustfmt::skip]
pub fn roman_bridge(m: &mut Mason, _: i32) {
    let stone = hex(0xcdbb98);
    m.arcade(stone, [0; 3], [240, 60, 58], 3, [60, 46]);
    m.block(BRICK, [0, 0, 58], [240, 46, 2]);
    m.east_and_west(&|m| {
        m.cut(stone, [120, 0, 0], 60, &[[0, 0], [76, 0], [76, 4], [0, 58]]);
        m.cut(BRICK, [120, 0, 2], 46, &[[0, 50], [76, 0], [76, 4], [0, 58]]);
        m.north_and_south(&|m| {
            m.cut(MARBLE, [0, 27, 0], 8, &[[0, 58], [120, 58], [196, 4], [196, 14], [122, 68], [0, 68]]);
            m.lathe(darker(stone, 0.2), [40, 31, 0], 6, &[[12, 0], [12, 26], [0, 40]]);
            m.columns(MARBLE, [118, 27, 68], 0, 1, [5, 20]);
            m.ball(GOLD, [118, 27, 92], [5, 5, 5]);
        });
    });
    m.at([0, 0, 58], 90, &|m| m.arcade(MARBLE, [0; 3], [72, 30, 56], 1, [38, 42]));
    m.gable(ROOF, [0, 0, 114], [36, 78, 12]);
}

pub fn colosseum(m: &mut Mason, _: i32) {
    m.0.add(Mason::made(&amphitheatre).stretched([1.52, 1.0, 1.0]));
}

#[rustfmt::skip]
fn amphitheatre(m: &mut Mason) {
    let stone = hex(0xe4c896);
    m.drum(SAND, [0; 3], 24, [42, 3]);
    m.row([0, 0, 3], 40, 5, &|m| m.block(darker(BRICK, 0.3), [0; 3], [3, 42, 2]));
    for (tier, colour) in (0..).zip([MARBLE, BRICK, paler(BRICK, 0.3)]) {
        let (from, top) = (38 + 13 * tier, 13 + 15 * tier);
        m.sweep(colour, [0; 3], [0, 360], &[[from, 0], [from + 13, 0], [from + 13, top + 7], [from, top]]);
    }
    m.sweep(SHADE, [0; 3], [0, 360], &[[77, 0], [81, 0], [81, 50], [77, 50]]);
    // The outer wall has fallen on the near side, which lets one see in.
    for bay in 0..24 {
        let from_north = (bay * 15 + 200) % 360 - 180;
        let storeys = [(100, 4), (116, 3)].iter().find(|limit| i32::abs(from_north) < limit.0).map_or(2, |limit| limit.1);
        m.at([0; 3], bay * 15, &|m| for storey in 0..storeys {
            let colour = darker(stone, 0.09 * (storey % 2) as f32);
            if storey < 3 {
                m.arcade(colour, [0, 87, 27 * storey], [24, 11, 27], 1, [13, 21]);
            } else {
                m.block(stone, [0, 87, 81], [24, 11, 21]);
            }
        });
    }
}

#[rustfmt::skip]
pub fn hippodrome(m: &mut Mason, _: i32) {
    m.block(OCHRE, [-10, 0, 0], [330, 60, 2]);
    m.drum(OCHRE, [150, 0, 0], 12, [30, 1]);
    for (tier, colour) in (0..).zip([MARBLE, RED, MARBLE]) {
        let (from, top) = (28 + 6 * tier, 9 + 9 * tier);
        m.north_and_south(&|m| m.block(colour, [-10, from + 3, 0], [320, 6, top]));
        m.sweep(colour, [150, 0, 0], [0, 180], &[[from, 0], [from + 6, 0], [from + 6, top], [from, top]]);
    }
    m.north_and_south(&|m| {
        m.windows(SHADE, [-10, -46, 2], 300, 16, [10, 19]);
        m.house([MARBLE, ROOF], [-181, 35, 0], [22, 20, 52]);
    });
    m.at([-181, 0, 0], 90, &|m| m.arcade(MARBLE, [0; 3], [50, 18, 34], 3, [10, 24]));
    m.house([MARBLE, hex(0x7a3a9a)], [0, 34, 20], [52, 20, 26]);
    m.block(MARBLE, [0, 0, 2], [230, 10, 8]);
    m.taper(hex(0xd08f72), [0, 0, 10], [13, 13, 70], [8, 8]);
    m.taper(GOLD, [0, 0, 80], [8, 8, 10], [0, 0]);
    m.east_and_west(&|m| {
        m.cone(GOLD, [112, 0, 10], 6, [6, 34]);
        m.columns(PATINA, [58, 0, 10], 0, 1, [4, 34]);
    });
    for (x, y, team) in [(-84, -16, LAPIS), (40, -16, LEAF), (-46, 16, RED)] {
        m.at([x, y, 2], if y > 0 { 180 } else { 0 }, &|m| {
            m.block(team, [-14, 0, 0], [12, 14, 14]);
            m.north_and_south(&|m| m.cut(WHITE, [0, 4, 0], 5, &[[-4, 0], [0, 5], [10, 5], [14, 0], [14, 12], [20, 12], [14, 20], [9, 12], [-4, 12]]));
        });
    }
}

#[rustfmt::skip]
pub fn colossus(m: &mut Mason, _: i32) {
    let bronze = hex(0x48a890);
    m.east_and_west(&|m| {
        m.block(LIMESTONE, [58, 0, 0], [60, 64, 10]);
        m.block(MARBLE, [56, 0, 10], [42, 46, 22]);
        m.limb(bronze, &[[52, 0, 34, 8], [42, 0, 58, 11], [34, -2, 76, 10], [14, 0, 118, 15]]);
        m.ball(bronze, [54, -7, 37], [8, 15, 6]);
    });
    m.limb(GOLD, &[[0, 0, 102, 29], [0, 0, 128, 20]]);
    m.limb(bronze, &[[0, 0, 126, 18], [0, 0, 160, 25], [0, 0, 172, 18], [0, 0, 178, 7]]);
    m.ball(bronze, [0, -2, 190], [13, 13, 15]);
    m.limb(bronze, &[[20, 0, 164, 9], [42, -2, 182, 7], [48, -4, 212, 5]]);
    m.cone(GOLD, [48, -4, 210], 8, [5, 6]);
    m.lathe(hex(0xff8a1c), [48, -4, 214], 7, &[[5, 0], [12, 7], [6, 17], [0, 30]]);
    m.limb(bronze, &[[-20, 0, 164, 9], [-40, 0, 142, 7], [-56, -10, 134, 5]]);
    m.limb(GOLD, &[[-60, -14, 32, 2], [-56, -10, 196, 2]]);
    m.cut(RED, [0, 22, 0], 5, &[[-24, 170], [24, 170], [34, 96], [0, 88], [-38, 98]]);
    for ray in -3..=3 {
        let spike = Clay::lathe(&[[4.0, 10.0], [0.0, 32.0]], 4).spun(Spin::about([0.0, 1.0, 0.0], 27.0 * ray as f32));
        m.put(GOLD, [0, -2, 193], spike);
    }
    m.at([4, -8, 0], 70, &galley);
}

#[rustfmt::skip]
pub fn pantheon(m: &mut Mason, _: i32) {
    let lead = hex(0xb4b8b4);
    m.at([0, 22, 0], 0, &|m| {
        m.drum(paler(BRICK, 0.2), [0; 3], 24, [72, 72]);
        for z in [28, 54, 70] {
            m.drum(LIMESTONE, [0, 0, z], 24, [74, 4]);
        }
        for ring in 0..3 {
            m.drum(darker(lead, 0.22 - 0.08 * ring as f32), [0, 0, 74 + 6 * ring], 24, [68 - 6 * ring, 6]);
        }
        m.lathe(lead, [0, 0, 92], 24, &[[52, 0], [42, 13], [28, 22], [15, 26]]);
        m.drum(GOLD, [0, 0, 117], 12, [15, 3]);
        m.drum(INK, [0, 0, 118], 12, [11, 3]);
    });
    m.block(MARBLE, [0, -64, 0], [116, 62, 6]);
    m.block(darker(BRICK, 0.3), [0, -44, 6], [100, 24, 50]);
    m.columns(MARBLE, [0, -86, 6], 98, 8, [5, 50]);
    m.columns(MARBLE, [0, -68, 6], 98, 2, [5, 50]);
    m.block(MARBLE, [0, -62, 56], [112, 60, 9]);
    m.taper(PATINA, [0, -58, 65], [112, 54, 24], [0, 54]);
    m.cut(MARBLE, [0, -88, 65], 8, &[[-60, 0], [60, 0], [0, 27]]);
    m.cut(OCHRE, [0, -92, 68], 2, &[[-40, 0], [40, 0], [0, 18]]);
}
