//! The Natural Wonders in the round. Each is ground raised over whatever cells it covers.

use super::mason::Mason;
use super::palette::*;
use super::{CELL, middle_of};
use crate::components::{Footing, Part, Wonder};
use baize_art::plane::distance;
use baize_art::{Clay, Scatter, hex, mix};
use baize_pieces::{Point, Point3, Rgb};

/// The height of the Amazon's floor, where its nuggets lie, in centimetres.
pub const FOREST_FLOOR: f32 = BASE * CELL;
/// In cells, as is everything else here.
const BASE: f32 = 0.1;
const STEPS: u8 = 10;

/// The cells of a wonder, by their middles.
struct Ground {
    middles: Vec<Point>,
    /// The cells round about that it does not cover.
    outside: Vec<Point>,
}

impl Ground {
    fn of(part: &Part) -> Self {
        let middle = |cell: [i32; 2]| middle_of(part, cell.map(|v| v as f32));
        let around =
            (-1..=part.width.into()).flat_map(|x| (-1..=part.height.into()).map(move |y| [x, y]));
        let (own, other): (Vec<_>, Vec<_>) =
            around.partition(|at| part.cells.iter().any(|cell| cell.0 == *at));
        Self {
            middles: own.into_iter().map(middle).collect(),
            outside: other.into_iter().map(middle).collect(),
        }
    }

    /// How far a point is from the edge.
    fn inland(&self, at: Point) -> f32 {
        let is_over = |cell: &Point| (at[0] - cell[0]).abs().max((at[1] - cell[1]).abs()) <= 0.5;
        if !self.middles.iter().any(is_over) {
            return 0.0;
        }
        let gap = |cell: &Point| {
            let [x, y] = [0, 1].map(|axis| ((at[axis] - cell[axis]).abs() - 0.5).max(0.0));
            x.hypot(y)
        };
        self.outside.iter().map(gap).fold(f32::MAX, f32::min)
    }

    /// The point that is furthest from the edge.
    fn heart(&self) -> Point {
        let near = |&[x, y]: &Point| [[x, y], [x + 0.5, y], [x, y + 0.5], [x + 0.5, y + 0.5]];
        let places = self.middles.iter().flat_map(near);
        (places.max_by(|a, b| self.inland(*a).total_cmp(&self.inland(*b)))).unwrap_or_default()
    }

    /// `height` is given a point and how far inland it is.
    fn raised(
        &self,
        height: &dyn Fn(Point, f32) -> f32,
        colour: &dyn Fn(Point3, Point3) -> Rgb,
    ) -> Clay {
        let cell = |&[x, y]: &Point| {
            let relief = Clay::relief([1.0; 2], [STEPS; 2], |[east, north]| {
                let at = [x + east, y + north];
                let inland = self.inland(at);
                if inland < 0.01 {
                    0.0
                } else {
                    height(at, inland).max(0.0)
                }
            });
            let skirt = Clay::block([1.0, 1.0, BASE - 0.01]).painted(darker(TIMBER, 0.3));
            (relief
                .moved([x, y, 0.0])
                .faceted()
                .patched(colour)
                .moved([0.0, 0.0, BASE]))
            .and(skirt.moved([x, y, 0.0]))
        };
        self.middles.iter().map(cell).collect()
    }
}

/// From -1 to 1, smoothly and without an evident pattern.
fn rough([x, y]: Point, grain: f32) -> f32 {
    let wave = |a: f32, b: f32, phase: f32| (grain * (a * x + b * y) + phase).sin();
    (wave(1.0, 0.4, 1.0) * wave(-0.5, 1.1, 2.0) + 0.5 * wave(2.1, -1.7, 0.5) * wave(1.3, 2.3, 4.0))
        / 1.5
}

fn band(colours: &[u32], share: f32) -> Rgb {
    hex(colours[((share * colours.len() as f32) as usize).min(colours.len() - 1)])
}

/// Work in the mason's units, at a point of the ground.
fn planted([x, y, z]: Point3, work: &dyn Fn(&mut Mason)) -> Clay {
    Mason::made(work).scaled(0.01).moved([x, y, z + BASE])
}

pub fn model(wonder: Wonder, part: &Part) -> Clay {
    let ground = Ground::of(part);
    let clay = match wonder {
        Wonder::Amazon => amazon(&ground, part),
        Wonder::Iguazu => iguazu(&ground),
        Wonder::Andes => andes(&ground),
        Wonder::Everest => everest(&ground),
        Wonder::Canyon => canyon(&ground),
        Wonder::TableMountain => table_mountain(&ground),
        Wonder::Fuji => fuji(&ground),
        Wonder::Uluru => uluru(&ground),
    };
    clay.scaled(CELL)
}

fn amazon(ground: &Ground, part: &Part) -> Clay {
    let from_river = |[x, y]: Point| (x + y - 0.3 * (3.2 * (x - y)).sin()).abs();
    let mut clay = ground.raised(&|_, _| 0.0, &|[x, y, _], _| {
        if from_river([x, y]) < 0.2 {
            hex(0x48b0c0)
        } else {
            hex(0x2a6630)
        }
    });
    let symbols = part.cells.iter().filter(|cell| cell.1 == Footing::Symbol);
    let clearings: Vec<Point> = symbols
        .map(|cell| middle_of(part, cell.0.map(|v| v as f32)))
        .collect();
    for &[x, y] in &clearings {
        clay.add(planted([x, y, 0.0], &|m| m.drum(SAND, [0; 3], 10, [19, 1])));
    }
    let mut scatter = Scatter::named("amazon");
    let is_free = |at: Point| {
        ground.inland(at) > 0.15
            && from_river(at) > 0.34
            && clearings.iter().all(|&own| distance(own, at) > 0.33)
    };
    let reach = [part.width, part.height].map(|side| f32::from(side) / 2.0);
    for [x, y] in scatter.spread([reach.map(|v| -v), reach], 900, 0.22, is_free) {
        let leaves =
            hex(scatter.pick(&[0x1f7a34, 0x2f9a3c, 0x58b040, 0x1f7a34, 0x2f9a3c, 0x8cc440]));
        let height = scatter.between(8.0, 36.0) as i32;
        clay.add(planted([x, y, 0.0], &|m| {
            m.cone(TIMBER, [0; 3], 4, [4, height + 10]);
            m.bush(leaves, [0, 0, height], 16);
        }));
    }
    clay
}

fn iguazu(ground: &Ground) -> Clay {
    // The gorge opens to the south, and the river pours into it from three sides.
    let gorge = |[x, y]: Point| x.hypot((y + 0.1).max(0.0) * 1.3) - 0.22 * (y + 0.1).min(0.0);
    let height = |at: Point, inland: f32| {
        let cliff = ((gorge(at) - 0.66) / 0.16).clamp(0.0, 1.0);
        (0.78 * cliff).min(inland * 7.0) + 0.02
    };
    let is_bank = |at: Point| ground.inland(at) < 0.2 && gorge(at) > 0.95;
    let mut clay = ground.raised(&height, &|[x, y, z], facing| match () {
        () if is_bank([x, y]) && facing[2] < 0.6 => hex(0x7a5238),
        () if is_bank([x, y]) => LEAF,
        () if facing[2] < 0.8 => mix(SNOW, hex(0x8cd4f0), 0.5 + 0.5 * rough([x, y], 23.0)),
        () if z < 0.1 => hex(0xbce8f4),
        () => mix(WATER, SNOW, (1.15 - gorge([x, y])).clamp(0.0, 0.6)),
    });
    let mut scatter = Scatter::named("iguazu");
    let is_wooded = |at: Point| (0.16..0.24).contains(&ground.inland(at)) && gorge(at) > 1.05;
    for at @ [x, y] in scatter.spread([[-3.5; 2], [3.5; 2]], 4000, 0.24, is_wooded) {
        let leaves = paler(LEAF, scatter.between(0.0, 0.2));
        clay.add(planted([x, y, height(at, 1.0)], &|m| {
            m.bush(leaves, [0; 3], 15)
        }));
    }
    let is_misty = |at: Point| ground.inland(at) > 0.1 && (0.45..0.68).contains(&gorge(at));
    for [x, y] in scatter.spread([[-1.0; 2], [1.0; 2]], 300, 0.16, is_misty) {
        clay.add(planted([x, y, 0.0], &|m| m.bush(WHITE, [0; 3], 11)));
    }
    clay
}

fn andes(ground: &Ground) -> Clay {
    let height = |at: Point, inland: f32| {
        let peak = |(index, &middle): (usize, &Point)| {
            [1.05, 1.4, 1.15, 1.5, 1.0][index % 5] * (1.0 - distance(at, middle) / 0.85)
        };
        let peaks = ground
            .middles
            .iter()
            .enumerate()
            .map(peak)
            .fold(0.0, f32::max);
        (peaks + 0.09 * rough(at, 9.0)).min(inland * 3.0)
    };
    ground.raised(&height, &|[x, y, z], _| {
        band(
            &[0x6c9440, 0xb08448, 0xa85c40, 0x7c5c58, 0xf6fafd, 0xf6fafd],
            (z + 0.08 * rough([x, y], 7.0)) / 1.2,
        )
    })
}

fn everest(ground: &Ground) -> Clay {
    let heart = ground.heart();
    let height = |at: Point, inland: f32| {
        let spread = (at[0] - heart[0]).abs() + (at[1] - heart[1]).abs();
        let summit = (2.25 * (1.0 - spread / 1.25)).max(1.25 - 0.62 * spread);
        (summit + 0.1 * rough(at, 8.0)).min(inland * 3.3)
    };
    ground.raised(&height, &|[x, y, z], facing| {
        let snow = z + 0.45 * rough([x, y], 9.0) + 0.6 * facing[2];
        band(&[0x4c5666, 0x66748a, 0xb8d0e6, 0xf6fafd], snow / 1.15)
    })
}

fn canyon(ground: &Ground) -> Clay {
    let from_river = |[x, y]: Point| (y + 0.04 - 0.07 * (3.4 * x).sin()).abs();
    let height = |at: Point, _: f32| {
        let rise = ((from_river(at) - 0.13) / 0.14).clamp(0.0, 1.0);
        let mesa = if rough(at, 2.6) > 0.1 { 0.62 } else { 0.44 };
        // The near rim is the lower, so that the river shows from the front.
        let rim = if at[1] < 0.0 { 0.4 * mesa } else { 1.2 * mesa };
        rim * rise
    };
    ground.raised(&height, &|[_, _, z], facing| match () {
        () if z < 0.06 => hex(0x30b0c0),
        () if facing[2] > 0.9 => hex(0xe8a860),
        () => band(&[0x8c3824, 0xd06c38, 0xa84428, 0xe49c5c, 0xb85030], z / 0.7),
    })
}

fn table_mountain(ground: &Ground) -> Clay {
    let height = |at: Point, inland: f32| {
        let inland = inland + 0.05 * rough(at, 7.0);
        (inland * 1.15 + (inland - 0.3).max(0.0) * 4.0).min(1.0)
    };
    let mut clay = ground.raised(&height, &|[x, y, z], facing| match () {
        () if z > 0.97 => mix(hex(0x9ca868), hex(0xb8b090), 0.5 + 0.5 * rough([x, y], 6.0)),
        () if facing[2] < 0.45 => mix(
            hex(0x7c7470),
            hex(0xb0a498),
            0.5 + 0.5 * rough([x, y], 19.0),
        ),
        () => mix(LEAF, GRASS, 0.5 + 0.5 * rough([x, y], 5.0)),
    });
    // The cloud that they call its tablecloth.
    let is_cloudy = |at: Point| (0.4..0.7).contains(&ground.inland(at)) && at[0] + at[1] > 0.6;
    for [x, y] in Scatter::named("cloud").spread([[-2.0; 2], [2.0; 2]], 900, 0.2, is_cloudy) {
        clay.add(planted([x, y, 1.02], &|m| {
            m.ball(WHITE, [0; 3], [21, 18, 11])
        }));
    }
    clay
}

fn fuji(ground: &Ground) -> Clay {
    let heart = ground.heart();
    let reach = ground.inland(heart) * 0.98;
    let profile = [
        [1.0, 0.0],
        [0.8, 0.14],
        [0.62, 0.38],
        [0.46, 0.66],
        [0.33, 0.94],
        [0.19, 1.3],
        [0.14, 1.3],
        [0.08, 1.18],
    ];
    let cone = Clay::lathe(&profile, 24).patched(|[x, y, z], _| {
        let is_gully = ((y.atan2(x).to_degrees() / 15.0 + 24.0) as usize).is_multiple_of(2);
        match () {
            () if x.hypot(y) < 0.14 => BASALT,
            () if z > if is_gully { 0.66 } else { 0.94 } => SNOW,
            () if z > 0.14 => paler(hex(0x4c64a8), z / 5.0),
            () => hex(0x3c7c58),
        }
    });
    let mut clay = ground.raised(&|_, _| 0.0, &|_, _| GRASS);
    clay.add(cone.scaled(reach).moved([heart[0], heart[1], BASE]));
    let is_clear = |at: Point| ground.inland(at) > 0.12 && distance(at, heart) > reach;
    for [x, y] in Scatter::named("blossom").spread([[-3.5; 2], [3.5; 2]], 5000, 0.2, is_clear) {
        clay.add(planted([x, y, 0.0], &|m| m.bush(hex(0xf6a8c4), [0; 3], 12)));
    }
    clay
}

fn uluru(ground: &Ground) -> Clay {
    let gully = |[x, y]: Point| (17.0 * (x + 0.3 * y)).sin();
    let height = |at: Point, inland: f32| {
        let rise = ((inland - 0.1 + 0.03 * gully(at)) / 0.5).clamp(0.0, 1.0);
        0.72 * (1.0 - (1.0 - rise).powi(3))
    };
    ground.raised(&height, &|[x, y, z], _| match () {
        () if z < 0.06 => mix(hex(0xd8a050), hex(0x98a048), rough([x, y], 11.0).max(0.0)),
        () => mix(hex(0xd4582c), hex(0xa83c20), 0.4 + 0.4 * gully([x, y])),
    })
}
