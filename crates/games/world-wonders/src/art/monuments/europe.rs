//! Stonehenge, and the Europe pack.

use crate::art::{mason::Mason, palette::*};
use baize_art::{Clay, hex};
use baize_pieces::{Rgb, Spin};

#[rustfmt::skip]
pub fn stonehenge(m: &mut Mason, _: i32) {
    let sarsen = hex(0xb0b0a8);
    m.sweep(paler(GRASS, 0.3), [0; 3], [0, 360], &[[86, 0], [95, 0], [90, 4]]);
    for stone in (0..16).filter(|stone| ![7, 10].contains(stone)) {
        m.at([0; 3], stone * 45 / 2, &|m| {
            m.taper(darker(sarsen, 0.08 * (stone % 3) as f32), [0, 74, 0], [19, 14, 46], [15, 11]);
            if ![3, 6, 9, 11].contains(&stone) {
                m.at([0; 3], 11, &|m| m.block(paler(sarsen, 0.12 * (stone % 2) as f32), [0, 73, 46], [30, 13, 10 + stone % 2]));
            }
        });
    }
    for bearing in [-116, -58, 0, 58, 116] {
        let height = 76 - i32::abs(bearing) / 8;
        m.at([0; 3], bearing, &|m| {
            m.row([0, 40, 0], 21, 2, &|m| m.taper(darker(sarsen, 0.1), [0; 3], [15, 14, height], [12, 11]));
            m.block(paler(sarsen, 0.2), [0, 40, height], [38, 14, 12]);
        });
    }
    m.block(BASALT, [0; 3], [28, 13, 8]);
    m.at([-44, -52, 0], 30, &|m| m.block(GRANITE, [0; 3], [17, 36, 10]));
}

#[rustfmt::skip]
pub fn pisa(m: &mut Mason, _: i32) {
    let tower = Mason::made(&|m| {
        m.drum(MARBLE, [0; 3], 12, [27, 34]);
        m.around(6, &|m| m.windows(GRANITE, [0, -26, 8], 0, 1, [9, 21]));
        m.drum(BASALT, [0, 0, 34], 12, [20, 126]);
        for gallery in 0..7 {
            m.drum(MARBLE, [0, 0, 32 + 21 * gallery], 12, [29, 6]);
        }
        m.around(12, &|m| m.columns(MARBLE, [0, -25, 34], 0, 1, [3, 126]));
        m.drum(MARBLE, [0, 0, 164], 12, [19, 22]);
        m.around(6, &|m| m.windows(SHADE, [0, -19, 167], 0, 1, [8, 14]));
        m.drum(ROOF, [0, 0, 186], 12, [15, 1]);
    });
    m.drum(LIMESTONE, [-14, 0, 0], 12, [33, 6]);
    m.0.add(tower.spun(Spin::about([0.0, 1.0, 0.0], 11.0)).moved([-15.0, 0.0, 1.0]));
}

#[rustfmt::skip]
pub fn notre_dame(m: &mut Mason, _: i32) {
    let rose = |m: &mut Mason, [x, y, z]: [i32; 3]| {
        m.limb(MARBLE, &[[x, y, z, 14], [x, y - 2, z, 14]]);
        m.limb(hex(0x5a48b8), &[[x, y, z, 11], [x, y - 3, z, 11]]);
    };
    m.block(LIMESTONE, [0; 3], [210, 42, 72]);
    m.gable(SLATE, [0, 0, 72], [210, 46, 30]);
    m.drum(LIMESTONE, [105, 0, 0], 10, [22, 71]);
    m.cone(SLATE, [105, 0, 71], 10, [24, 31]);
    m.block(darker(LIMESTONE, 0.12), [0; 3], [208, 66, 30]);
    m.drum(darker(LIMESTONE, 0.12), [105, 0, 0], 10, [36, 29]);
    m.block(LIMESTONE, [18, 0, 0], [38, 86, 73]);
    m.gable(SLATE, [18, 0, 73], [42, 86, 29]);
    m.lathe(darker(SLATE, 0.2), [18, 0, 96], 8, &[[9, 0], [8, 24], [4, 30], [0, 94]]);
    m.block(LIMESTONE, [-120, 0, 0], [38, 88, 92]);
    m.north_and_south(&|m| {
        m.block(paler(LIMESTONE, 0.2), [-120, 27, 92], [36, 33, 50]);
        m.battlements(LIMESTONE, [-120, 27, 142], [38, 35], 6);
        m.at([-120, 27, 100], 0, &|m| m.around(4, &|m| m.windows(SHADE, [0, -18, 0], 14, 2, [8, 34])));
        m.windows(SHADE, [-120, -44, 46], 14, 2, [8, 30]);
        rose(m, [18, -43, 54]);
        m.windows(SHADE, [18, -43, 0], 0, 1, [17, 30]);
        for x in [-84, -60, -36, -12, 52, 76, 100] {
            m.windows(hex(0x3c4880), [x - 11, -21, 40], 0, 1, [10, 25]);
            m.at([x, 0, 0], -90, &|m| m.cut(MARBLE, [0; 3], 5, &[[36, 0], [44, 0], [44, 46], [40, 58], [37, 48], [21, 66], [21, 58], [36, 38]]));
        }
    });
    m.at([-139, 0, 0], 90, &|m| {
        rose(m, [0, 0, 62]);
        m.windows(SHADE, [0; 3], 56, 3, [18, 34]);
    });
}

#[rustfmt::skip]
pub fn alhambra(m: &mut Mason, _: i32) {
    let (wall, tiles) = (hex(0xd4744c), hex(0x8c5438));
    m.block(MARBLE, [0; 3], [150, 150, 6]);
    m.block(WATER, [0, -14, 6], [30, 92, 1]);
    m.block(wall, [0, 62, 0], [66, 58, 112]);
    m.battlements(paler(wall, 0.2), [0, 62, 112], [66, 58], 8);
    m.windows(SHADE, [0, 33, 80], 40, 4, [7, 17]);
    m.arcade(MARBLE, [0, 27, 6], [116, 8, 34], 7, [11, 27]);
    m.gable(tiles, [0, 30, 40], [120, 22, 9]);
    m.block(wall, [0, -78, 0], [140, 14, 24]);
    m.windows(SHADE, [0, -85, 0], 0, 1, [17, 21]);
    m.east_and_west(&|m| {
        m.block(LEAF, [27, -14, 6], [11, 88, 8]);
        m.house([wall, tiles], [72, 0, 0], [28, 130, 40]);
        m.block(wall, [48, 70, 0], [40, 26, 52]);
        m.block(paler(wall, 0.1), [74, -74, 0], [36, 36, 58]);
        m.windows(SHADE, [74, -92, 32], 12, 2, [7, 15]);
        m.battlements(paler(wall, 0.2), [74, -74, 58], [36, 36], 7);
        m.block(paler(wall, 0.1), [74, 72, 0], [34, 36, 68]);
        m.taper(tiles, [74, 72, 68], [42, 44, 16], [0, 0]);
        m.cypress([46, -58, 6], 52);
    });
}

#[rustfmt::skip]
pub fn hagia_sophia(m: &mut Mason, _: i32) {
    let (wall, lead) = (hex(0xe49478), hex(0x788898));
    m.block(wall, [0; 3], [150, 124, 34]);
    m.block(lead, [0, 0, 34], [146, 120, 2]);
    m.block(wall, [0, 0, 34], [84, 84, 42]);
    m.drum(LIMESTONE, [0, 0, 76], 16, [42, 13]);
    m.around(16, &|m| m.windows(SHADE, [0, -41, 78], 0, 1, [7, 9]));
    m.dome(lead, [0, 0, 89], [43, 30]);
    m.cone(GOLD, [0, 0, 117], 6, [5, 24]);
    m.east_and_west(&|m| {
        m.drum(wall, [42, 0, 34], 16, [32, 16]);
        m.dome(lead, [42, 0, 50], [33, 24]);
        m.north_and_south(&|m| {
            m.house([paler(wall, 0.2), lead], [32, 54, 0], [18, 34, 66]);
            m.dome(lead, [60, 44, 36], [14, 13]);
            m.lathe(MARBLE, [84, 80, 0], 6, &[[10, 0], [6, 34], [6, 100], [10, 104], [5, 108], [5, 134]]);
            m.cone(SLATE, [84, 80, 134], 6, [7, 34]);
        });
    });
    m.north_and_south(&|m| {
        m.windows(SHADE, [0, -42, 48], 30, 4, [6, 18]);
        m.windows(SHADE, [0, -62, 6], 116, 9, [7, 19]);
    });
}

#[rustfmt::skip]
pub fn belem(m: &mut Mason, _: i32) {
    let stone = hex(0xf0e4c8);
    let turret = |m: &mut Mason, [x, y, z]: [i32; 3]| {
        m.lathe(stone, [x, y, z], 6, &[[2, -10], [7, 0], [7, 14]]);
        m.dome(OCHRE, [x, y, z + 14], [8, 11]);
    };
    m.lathe(darker(stone, 0.12), [0, -4, 0], 6, &[[45, 0], [41, 34]]);
    m.at([0, -4, 0], 0, &|m| m.around(6, &|m| {
        turret(m, [20, -34, 32]);
        m.row([0, -33, 34], 14, 2, &|m| m.block(stone, [0; 3], [7, 5, 8]));
        m.windows(SHADE, [0, -38, 12], 16, 2, [6, 8]);
    }));
    m.at([0, 16, 0], 0, &|m| {
        m.block(stone, [0; 3], [46, 46, 118]);
        m.battlements(stone, [0, 0, 118], [52, 52], 6);
        m.block(stone, [0, 0, 118], [32, 32, 24]);
        m.battlements(stone, [0, 0, 142], [34, 34], 6);
        m.block(darker(stone, 0.2), [0, -27, 60], [36, 9, 6]);
        m.around(4, &|m| {
            turret(m, [23, 23, 116]);
            m.windows(SHADE, [0, -23, 66], 24, 3, [7, 16]);
            m.block(RED, [0, -23, 92], [4, 2, 16]);
            m.block(RED, [0, -23, 98], [16, 3, 4]);
        });
    });
}

#[rustfmt::skip]
pub fn mont_saint_michel(m: &mut Mason, _: i32) {
    let stone = hex(0xc4b494);
    m.lathe(hex(0x7c7868), [0; 3], 8, &[[94, 0], [80, 18]]);
    m.lathe(hex(0x4c7c40), [0, 0, 18], 8, &[[80, 0], [62, 22], [44, 50]]);
    m.sweep(stone, [0; 3], [90, 270], &[[82, 0], [90, 0], [89, 24], [82, 24]]);
    for bearing in [-80, -40, 0, 40, 80] {
        m.at([0; 3], bearing, &|m| {
            m.drum(stone, [0, -85, 0], 8, [10, 32]);
            m.cone(SLATE, [0, -85, 32], 8, [11, 12]);
        });
        m.at([0; 3], bearing + 20, &|m| m.house([MARBLE, SLATE], [0, -68, 18], [24, 16, 22]));
        m.at([0; 3], bearing * 3 / 4, &|m| m.house([LIMESTONE, BRICK], [0, -52, 34], [20, 15, 22]));
    }
    m.block(stone, [0, 2, 50], [78, 60, 42]);
    m.windows(SHADE, [0, -28, 68], 60, 6, [6, 19]);
    m.house([paler(stone, 0.2), SLATE], [0, 2, 92], [74, 24, 22]);
    m.house([paler(stone, 0.2), SLATE], [4, 2, 92], [22, 54, 22]);
    m.block(stone, [4, 2, 114], [20, 20, 28]);
    m.lathe(SLATE, [4, 2, 142], 8, &[[14, 0], [5, 16], [0, 60]]);
    m.ball(GOLD, [4, 2, 202], [4, 4, 7]);
}

#[rustfmt::skip]
pub fn tower_of_london(m: &mut Mason, _: i32) {
    let (rag, lead) = (hex(0xe6dec8), hex(0x687888));
    m.block(rag, [0, 4, 0], [86, 86, 88]);
    m.block(lead, [0, 4, 88], [72, 72, 2]);
    m.at([0, 4, 0], 0, &|m| m.around(4, &|m| {
        m.row([0, -40, 88], 44, 4, &|m| m.block(rag, [0; 3], [8, 6, 8]));
        m.block(WHITE, [40, 40, 0], [21, 21, 112]);
        m.lathe(lead, [40, 40, 112], 9, &[[11, 0], [13, 7], [8, 15], [2, 21], [0, 34]]);
        for z in [26, 58] {
            m.windows(SHADE, [0, -43, z], 38, 3, [8, 17]);
        }
    }));
    m.around(4, &|m| {
        m.block(GRANITE, [0, -82, 0], [150, 10, 24]);
        m.row([0, -84, 24], 124, 8, &|m| m.block(GRANITE, [0; 3], [9, 6, 7]));
        m.drum(paler(GRANITE, 0.2), [80, 80, 0], 10, [15, 40]);
        m.drum(BASALT, [80, 80, 40], 10, [11, 1]);
    });
    m.arcade(paler(GRANITE, 0.2), [0, -83, 0], [38, 22, 38], 1, [18, 23]);
    m.limb(TIMBER, &[[0, 4, 88, 2], [0, 4, 150, 1]]);
    m.block(RED, [14, 4, 132], [26, 2, 17]);
}

/// A tower under an onion dome whose stripes wind round it.
#[rustfmt::skip]
fn onion(m: &mut Mason, [x, y, height]: [i32; 3], radius: f32, stripes: [Rgb; 2]) {
    let girth = radius as i32;
    m.lathe(hex(0xc4482c), [x, y, 0], 8, &[[girth, 0], [girth, height * 3 / 5], [girth * 2 / 3, height * 3 / 4], [girth * 2 / 3, height]]);
    m.drum(MARBLE, [x, y, height * 3 / 5 - 4], 8, [girth + 1, 5]);
    let profile = [[0.6, 0.0], [1.0, 0.4], [1.05, 0.8], [0.75, 1.25], [0.25, 1.65], [0.0, 2.2]];
    let bulb = Clay::lathe(&profile, 10)
        .patched(|[x, y, _], _| stripes[(y.atan2(x).to_degrees() / 36.0 + 10.0) as usize % 2])
        .with(|corner| {
            let twist = Spin::turn(40.0 * corner.at[2]);
            (corner.at, corner.normal) = (twist.apply(corner.at), twist.apply(corner.normal));
        });
    m.0.add(bulb.scaled(radius).moved([x as f32, y as f32, height as f32]));
    m.cone(GOLD, [x, y, height + 2 * girth - 4], 4, [3, 18]);
}

#[rustfmt::skip]
pub fn saint_basil(m: &mut Mason, _: i32) {
    let brick = hex(0xc4482c);
    m.block(brick, [0; 3], [176, 78, 26]);
    m.block(PATINA, [0, 0, 26], [180, 82, 3]);
    m.north_and_south(&|m| m.windows(MARBLE, [0, -39, 4], 150, 9, [10, 17]));
    m.drum(brick, [0, 6, 0], 8, [22, 104]);
    m.at([0, 6, 0], 0, &|m| m.around(8, &|m| m.windows(MARBLE, [0, -21, 78], 0, 1, [9, 20])));
    m.lathe(LIMESTONE, [0, 6, 104], 8, &[[24, 0], [6, 58]]);
    m.lathe(GOLD, [0, 6, 160], 9, &[[5, 0], [11, 8], [7, 17], [2, 23], [0, 38]]);
    onion(m, [-66, 8, 84], 22.0, [LAPIS, WHITE]);
    onion(m, [66, 8, 88], 22.0, [LEAF, GOLD]);
    onion(m, [-32, -24, 58], 17.0, [RED, PATINA]);
    onion(m, [32, -24, 60], 17.0, [RED, WHITE]);
    onion(m, [34, 28, 72], 14.0, [GOLD, LAPIS]);
    onion(m, [-34, 28, 72], 14.0, [GOLD, RED]);
}

#[rustfmt::skip]
pub fn charles_bridge(m: &mut Mason, _: i32) {
    let stone = hex(0x94836c);
    m.arcade(stone, [0; 3], [290, 52, 38], 5, [44, 29]);
    m.block(LIMESTONE, [0, 0, 38], [290, 38, 1]);
    m.north_and_south(&|m| {
        m.block(darker(stone, 0.15), [0, 23, 38], [290, 7, 6]);
        m.row([0, 26, 0], 174, 4, &|m| {
            m.lathe(stone, [0; 3], 6, &[[12, 0], [10, 20], [7, 50]]);
            m.lathe(INK, [0, 0, 50], 5, &[[6, 0], [4, 17], [0, 19]]);
            m.ball(GOLD, [0, 0, 71], [4, 4, 4]);
        });
    });
    m.east_and_west(&|m| m.at([169, 0, 0], 90, &|m| {
        m.arcade(darker(stone, 0.25), [0; 3], [62, 48, 118], 1, [32, 72]);
        m.block(stone, [0; 3], [33, 46, 38]);
        m.taper(SLATE, [0, 0, 118], [56, 44, 58], [22, 0]);
        m.at([0, 0, 84], 90, &|m| m.north_and_south(&|m| m.windows(GOLD, [0, -31, 0], 18, 2, [8, 20])));
        m.east_and_west(&|m| m.north_and_south(&|m| m.lathe(SLATE, [28, 21, 112], 5, &[[6, 0], [6, 14], [0, 42]])));
    }));
}
