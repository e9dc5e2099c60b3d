//! China, Japan, Cambodia and Vietnam.

use crate::art::{mason::Mason, palette::*};
use baize_art::{Clay, hex};

#[rustfmt::skip]
pub fn great_wall(m: &mut Mason, place: i32) {
    let stone = hex(0xc4b8a0);
    let wind = |x: f32| 15.0 * (x / 30.0 + 2.2 * place as f32).sin();
    let climb = |x: f32| 17.0 * (1.0 - (x / 23.0).cos());
    let hills = Clay::relief([292.0, 92.0], [16, 6], |[x, y]| {
        let inland = ((1.0 - y.abs() / 46.0) * 1.7).min((146.0 - x.abs()) / 12.0).min(1.0);
        (climb(x) + 6.0) * inland - 0.5
    });
    m.0.add(hills.faceted().patched(|at, _| darker(GRASS, 0.1 + at[2] / 110.0)));
    let along = |[from, to]: [f32; 2], top: f32| {
        let ring = |step: i32| {
            let x = 12.0 * step as f32;
            [[from, 0.0], [to, 0.0], [to, top + climb(x)], [from, top + climb(x)]].map(|[y, z]| [x, y + wind(x), z]).into()
        };
        Clay::loft(&(-12..=12).map(ring).collect::<Vec<_>>()).faceted()
    };
    m.put(darker(stone, 0.25), [0; 3], along([-9.0, 9.0], 32.0));
    for side in [-11.0, 11.0] {
        m.put(stone, [0; 3], along([side - 2.5, side + 2.5], 36.0));
        for x in (-9..=9).map(|step| 15.0 * step as f32) {
            m.block(paler(stone, 0.3), [x as i32, (side + wind(x)) as i32, 31 + climb(x) as i32], [8, 6, 12]);
        }
    }
    for x in [-72, 72] {
        let y = wind(x as f32) as i32;
        m.taper(stone, [x, y, 0], [46, 46, 88], [40, 40]);
        m.at([x, y, 70], 0, &|m| m.north_and_south(&|m| m.windows(SHADE, [0, -21, 0], 16, 2, [7, 12])));
        m.block(RED, [x, y, 88], [26, 24, 14]);
        m.eaves(OCHRE, [x, y, 102], [48, 44, 16], [18, 0]);
    }
}

#[rustfmt::skip]
pub fn shitenno_ji(m: &mut Mason, _: i32) {
    let vermilion = hex(0xe04424);
    m.block(GRANITE, [-50, 0, 0], [70, 70, 8]);
    for storey in 0..5 {
        let (side, z) = (46 - 5 * storey, 8 + 33 * storey);
        m.block(vermilion, [-50, 0, z], [side, side, 28]);
        m.at([-50, 0, z], 0, &|m| m.around(4, &|m| m.windows(MARBLE, [0, -side / 2, 3], side / 2, 2, [side / 4, 15])));
        m.eaves(SLATE, [-50, 0, z + 26], [side + 32, side + 32, 9], [if storey < 4 { side - 8 } else { 4 }; 2]);
    }
    m.lathe(GOLD, [-50, 0, 173], 6, &[[5, 0], [2, 8], [6, 12], [2, 18], [5, 22], [2, 28], [4, 32], [0, 52]]);
    m.block(GRANITE, [48, 0, 0], [86, 70, 8]);
    m.block(MARBLE, [48, 0, 8], [62, 44, 26]);
    m.at([48, 0, 8], 0, &|m| m.north_and_south(&|m| m.columns(vermilion, [0, 24, 0], 62, 5, [4, 26])));
    m.eaves(SLATE, [48, 0, 33], [94, 78, 12], [52, 34]);
    m.block(vermilion, [48, 0, 44], [50, 32, 14]);
    m.eaves(SLATE, [48, 0, 57], [80, 62, 24], [46, 0]);
    m.row([48, 0, 79], 44, 2, &|m| m.cone(GOLD, [0; 3], 5, [4, 12]));
}

#[rustfmt::skip]
pub fn angkor_wat(m: &mut Mason, _: i32) {
    let (stone, tiles) = (hex(0xc0ac88), hex(0x6e604c));
    let lotus = |m: &mut Mason, at: [i32; 3], size: f32| {
        let bud = [[15, 0], [15, 24], [19, 26], [17, 38], [15, 38], [17, 41], [14, 51], [12, 51], [13, 54], [9, 63], [7, 63], [8, 66], [0, 82]];
        let tower = Mason::made(&|m| {
            m.lathe(stone, [0; 3], 8, &bud);
            m.around(4, &|m| m.windows(SHADE, [0, -14, 4], 0, 1, [7, 16]));
        });
        m.0.add(tower.scaled(size).moved(at.map(|v| v as f32)));
    };
    m.block(WATER, [0; 3], [186, 186, 2]);
    m.block(GRASS, [0, 0, 2], [156, 156, 3]);
    m.block(stone, [0, -84, 0], [20, 24, 7]);
    m.taper(darker(stone, 0.15), [0, 0, 5], [108, 108, 30], [94, 94]);
    m.around(4, &|m| {
        m.house([stone, tiles], [0, -68, 5], [130, 13, 15]);
        m.windows(SHADE, [0, -75, 7], 112, 9, [6, 11]);
        m.house([stone, tiles], [0, -66, 5], [20, 26, 24]);
        m.lathe(stone, [68, 68, 5], 8, &[[10, 0], [10, 22], [0, 38]]);
        m.house([stone, tiles], [0, -36, 35], [60, 12, 12]);
        lotus(m, [37, 37, 35], 0.9);
    });
    lotus(m, [0, 0, 35], 1.5);
}

#[rustfmt::skip]
pub fn thien_mu(m: &mut Mason, _: i32) {
    let brick = hex(0xe09478);
    m.drum(GRANITE, [0; 3], 8, [44, 8]);
    for storey in 0..7 {
        let (radius, z) = (31 - 3 * storey, 8 + 25 * storey);
        m.drum(brick, [0, 0, z], 8, [radius, 20]);
        m.lathe(hex(0xd8b04c), [0, 0, z + 18], 8, &[[radius, 0], [radius + 8, 3], [radius - 4, 8]]);
        m.around(4, &|m| m.windows(SHADE, [0, -radius * 93 / 100 - 1, z + 3], 0, 1, [9 - storey / 2, 13]));
    }
    m.lathe(GOLD, [0, 0, 183], 9, &[[8, 0], [4, 5], [7, 11], [2, 17], [0, 28]]);
    m.east_and_west(&|m| m.bush(LEAF, [37, -37, 0], 9));
}

#[rustfmt::skip]
pub fn himeji(m: &mut Mason, _: i32) {
    let tiles = hex(0x5c6c7c);
    m.taper(GRANITE, [0, 6, 0], [180, 164, 16], [164, 148]);
    m.taper(hex(0xaaa490), [12, 14, 16], [138, 122, 28], [120, 102]);
    m.at([12, 14, 44], 0, &|m| for storey in 0..4 {
        let ([width, depth], z) = ([114 - 21 * storey, 96 - 19 * storey], 36 * storey);
        m.block(WHITE, [0, 0, z], [width, depth, 32]);
        let top = if storey < 3 { [width - 22, depth - 20] } else { [width - 6, 0] };
        m.eaves(tiles, [0, 0, z + 30], [width + 16, depth + 16, if storey < 3 { 8 } else { 22 }], top);
        m.north_and_south(&|m| {
            m.windows(SLATE, [0, -depth / 2, z + 8], width - 24, 6 - storey, [6, 8]);
            m.row([0, 3 - depth / 2, z + 32], 50, if storey == 0 { 2 } else { 1 }, &|m| {
                m.taper(tiles, [0; 3], [38, 16, 16], [0, 16]);
                m.cut(WHITE, [0, -8, 1], 2, &[[-14, 0], [14, 0], [0, 12]]);
            });
        });
    });
    m.row([12, 14, 202], 42, 2, &|m| m.cone(GOLD, [0; 3], 5, [5, 14]));
    m.block(WHITE, [-62, -46, 16], [38, 36, 28]);
    m.eaves(tiles, [-62, -46, 42], [58, 54, 20], [24, 0]);
    for (x, y) in [(76, -78), (48, -80), (-76, 62)] {
        m.bush(hex(0xf6a8c4), [x, y, 6], 15);
    }
}

#[rustfmt::skip]
pub fn terracotta_army(m: &mut Mason, _: i32) {
    let (earth, clay) = (hex(0xb88c58), hex(0xdc8450));
    for y in [-90, 0, 90] {
        m.block(earth, [0, y, 0], [292, 10, if y < 0 { 10 } else { 20 }]);
    }
    m.east_and_west(&|m| m.block(earth, [141, 0, 0], [10, 170, 19]));
    let soldier = |m: &mut Mason| {
        m.lathe(clay, [0; 3], 6, &[[7, 0], [7, 10], [13, 11], [9, 28]]);
        m.taper(darker(clay, 0.3), [0, 0, 26], [17, 14, 18], [27, 13]);
        m.ball(paler(clay, 0.25), [0, 0, 52], [8, 8, 9]);
        m.cone(SHADE, [2, 2, 57], 4, [6, 10]);
    };
    for y in [24, 64] {
        m.row([0, y, 0], 236, 7, &soldier);
    }
    for y in [-64, -26] {
        m.row([-40, y, 0], 157, 5, &soldier);
        let horse = [[-26, 0], [-20, 0], [-17, 18], [6, 18], [9, 0], [15, 0], [16, 34], [20, 42], [30, 38], [32, 44], [17, 58], [5, 37], [-27, 35]];
        m.cut(clay, [98, y, 0], 14, &horse);
    }
}
