//! The pieces in the round.

use super::boards::MARKER_CAP;
use super::mason::{Mason, Work};
use super::{CARD, CELL, EXPULSION, LOAN, MarketPlan, RESOURCES, map_size, palette::*};
use super::{monuments, tiles, wonders, words};
use crate::components::{Components, Footing, MonumentId, Wonder};
use baize_art::{Clay, Scatter, curve, hex, shapes::oblong};
use baize_pieces::{Finish, Key, Model, Part, Point, Stuff};

pub const TILE_HEIGHT: f32 = 0.14;
pub const BOARD_HEIGHT: f32 = 0.2;
pub const PEDESTAL_HEIGHT: f32 = 0.28 * CELL + 0.12;
pub const MAP_HEIGHT: f32 = BOARD_HEIGHT + 0.04;

pub fn model(parts: &Components, market: &MarketPlan, key: &Key) -> Option<Model> {
    let printed = |size: Point, rounding: f32, thickness: f32| {
        cardboard(vec![slab(
            oblong([0.0; 2], size, rounding),
            thickness,
            0.0,
            Finish::Printed,
        )])
    };
    Some(match words(key)[..] {
        ["map", id] => framed(map_size(parts.map(id.parse().ok()?))),
        ["resources"] => framed(RESOURCES),
        ["market"] => printed(market.size(), 0.4, BOARD_HEIGHT),
        ["expulsion"] => printed(EXPULSION, 0.3, BOARD_HEIGHT),
        ["card"] => printed(CARD, 0.45, 0.04),
        ["loan"] => printed(LOAN, 0.3, TILE_HEIGHT),
        ["road", cells] => {
            let length = f32::from(cells.parse::<u8>().ok()?.max(1)) * CELL;
            printed([length - 0.04, CELL - 0.04], 0.1, TILE_HEIGHT)
        }
        ["tile", stack] => {
            let edge = tiles::outline(&parts.stack(stack.parse().ok()?).shape.parts[0], CELL);
            cardboard(vec![slab(
                softened(&edge),
                TILE_HEIGHT,
                0.0,
                Finish::Printed,
            )])
        }
        ["monument", id, part] => {
            let id = id.parse().ok()?;
            wooden(monuments::part(
                id,
                &parts.monument(id).shape,
                part.parse().ok()?,
            )?)
        }
        ["wonder", id] => wonder(parts, id.parse().ok()?),
        ["tower"] => wooden(built(&tower)),
        ["barbarian"] => wooden(built(&barbarian)),
        ["nugget"] => golden(nugget()),
        ["coin"] => golden(built(&coin)),
        ["round"] => golden(built(&|m| m.taper(WHITE, [0; 3], [56, 56, 56], [0, 0]))),
        ["marker"] => {
            let mut disc =
                owned(&|m| m.lathe(WHITE, [0; 3], 20, &[[38, 0], [40, 3], [40, 11], [37, 14]]));
            let cap = oblong([0.0; 2], [MARKER_CAP; 2], 0.49 * MARKER_CAP);
            disc.parts
                .push(slab(cap, 0.04, 0.14 * CELL, Finish::Printed));
            disc
        }
        ["pawn"] => owned(&pawn),
        ["bowl"] => wooden(built(&|m| {
            m.lathe(
                ROOF,
                [0; 3],
                20,
                &[
                    [80, 0],
                    [125, 34],
                    [140, 76],
                    [128, 76],
                    [110, 36],
                    [70, 14],
                ],
            )
        })),
        ["pedestal"] => pedestal(),
        _ => return None,
    })
}

fn slab(outline: Vec<Point>, thickness: f32, height: f32, finish: Finish) -> Part {
    let bevel = (thickness / 8.0).min(0.03);
    Part::slab(outline, thickness, bevel, finish).at([0.0, 0.0, height])
}

/// Rounds the corners of an outline, and leaves out the points along its sides.
fn softened(edge: &[Point]) -> Vec<Point> {
    let is_corner = |&index: &usize| {
        let [before, after] = [edge.len() - 1, 1].map(|step| edge[(index + step) % edge.len()]);
        [0, 1]
            .iter()
            .all(|&axis| (before[axis] - after[axis]).abs() > 0.1)
    };
    let corners = (0..edge.len())
        .filter(is_corner)
        .map(|index| (edge[index], 0.14));
    curve::rounded(&corners.collect::<Vec<_>>(), 3)
}

fn cardboard(parts: Vec<Part>) -> Model {
    let stuff = Stuff::Cardboard;
    Model { stuff, parts }
}

/// A board with a rim in its owner's colour.
fn framed(size: Point) -> Model {
    let rim = oblong([0.0; 2], size.map(|side| side + 0.4), 0.5);
    cardboard(vec![
        slab(
            oblong([0.0; 2], size, 0.3),
            MAP_HEIGHT - BOARD_HEIGHT,
            BOARD_HEIGHT,
            Finish::Printed,
        ),
        slab(rim, BOARD_HEIGHT, 0.0, Finish::Owner),
    ])
}

fn single(stuff: Stuff, part: Part) -> Model {
    let parts = vec![part];
    Model { stuff, parts }
}

fn wooden(clay: Clay) -> Model {
    single(Stuff::Wood, clay.part())
}

fn golden(clay: Clay) -> Model {
    single(Stuff::Wood, clay.finished(Finish::Paint(hex(0xffc828))))
}

fn owned(work: Work) -> Model {
    single(Stuff::Wood, built(work).finished(Finish::Owner))
}

fn built(work: Work) -> Clay {
    Mason::made(work).scaled(CELL / 100.0)
}

pub fn wonder(parts: &Components, wonder: Wonder) -> Model {
    wooden(wonders::model(wonder, &parts.wonder(wonder).shape.parts[0]))
}

/// A Monument's parts in a row, for its picture.
pub fn whole_monument(parts: &Components, id: MonumentId) -> Model {
    let shape = &parts.monument(id).shape;
    let is_long = shape
        .parts
        .iter()
        .all(|part| part.width > 2 && part.height == 1);
    let shown = if is_long { 1 } else { shape.parts.len() };
    let widths = shape.parts[..shown]
        .iter()
        .map(|part| CELL * f32::from(part.width));
    let (mut left, mut clay) = (-widths.clone().sum::<f32>() / 2.0, Clay::default());
    for (index, width) in widths.enumerate() {
        let part = monuments::part(id, shape, index).unwrap_or_default();
        clay.add(part.moved([left + width / 2.0, 0.0, 0.0]));
        left += width;
    }
    if shape.parts[0]
        .cells
        .iter()
        .any(|cell| cell.1 == Footing::Gap)
    {
        // Parts that stand a cell apart are drawn closer, so that they can be larger.
        let cells = f32::from(shape.parts[0].width - 1) / 2.0;
        let closer = |x: f32| x - 0.42 * CELL * ((x / CELL + cells).round() - cells);
        clay = clay.with(|corner| corner.at[0] = closer(corner.at[0]));
    }
    wooden(clay)
}

fn tower(m: &mut Mason) {
    let stone = hex(0xb0aca4);
    m.block(BASALT, [0; 3], [96, 96, 8]);
    m.lathe(
        stone,
        [0, 0, 8],
        12,
        &[[38, 0], [31, 24], [29, 70], [38, 80], [38, 88]],
    );
    m.drum(TIMBER, [0, 0, 96], 12, [28, 1]);
    m.around(6, &|m| {
        m.block(paler(stone, 0.3), [0, 32, 96], [20, 10, 13])
    });
    m.around(4, &|m| m.windows(SHADE, [0, -30, 48], 0, 1, [8, 18]));
    m.block(SHADE, [0, -32, 8], [16, 10, 22]);
}

fn barbarian(m: &mut Mason) {
    let (fur, skin) = (hex(0x38241c), hex(0xe8b088));
    m.lathe(RED, [0; 3], 10, &[[28, 0], [28, 6]]);
    m.lathe(fur, [0, 0, 6], 9, &[[20, 0], [15, 26], [24, 48], [8, 58]]);
    m.ball(skin, [0, 0, 72], [14, 14, 14]);
    m.lathe(ROOF, [0, -10, 42], 6, &[[0, 0], [11, 26]]);
    m.dome(GRANITE, [0, 0, 76], [16, 16]);
    m.east_and_west(&|m| m.limb(MARBLE, &[[12, 0, 82, 5], [27, 0, 88, 4], [29, 0, 106, 1]]));
    m.limb(RED, &[[-20, -16, 34, 17], [-21, -21, 34, 17]]);
    m.ball(GOLD, [-21, -22, 34], [5, 5, 5]);
    m.limb(TIMBER, &[[24, -10, 14, 3], [32, -10, 72, 3]]);
    m.cut(
        MARBLE,
        [31, -10, 60],
        3,
        &[[0, 0], [14, -10], [16, 16], [0, 10]],
    );
}

fn nugget() -> Clay {
    let lump = |radii: [f32; 3], at: [f32; 3]| {
        let dented = Clay::ball(radii, 7).with(|corner| {
            let place = corner.at.map(|v| (v * 50.0).round() as i32);
            let swell = Scatter::named(&format!("{place:?}")).between(0.85, 1.1);
            corner.at = corner.at.map(|v| v * swell);
        });
        dented.faceted().moved(at)
    };
    lump([0.5, 0.42, 0.36], [-0.08, 0.0, 0.36]).and(lump([0.3; 3], [0.28, -0.14, 0.3]))
}

fn coin(m: &mut Mason) {
    m.lathe(WHITE, [0; 3], 18, &[[35, 0], [35, 10], [29, 10], [28, 8]]);
    m.drum(hex(0xd0b078), [0, 0, 8], 18, [28, 1]);
    let pyramid = Clay::prism(&[[-18.0, -12.0], [18.0, -12.0], [0.0, 20.0]], 3.0);
    m.put(WHITE, [0, 0, 8], pyramid);
}

fn pawn(m: &mut Mason) {
    m.lathe(
        WHITE,
        [0; 3],
        12,
        &[[23, 0], [23, 7], [13, 18], [8, 42], [14, 46], [5, 50]],
    );
    m.put(WHITE, [0, 0, 60], Clay::ball([14.0; 3], 10));
}

fn pedestal() -> Model {
    let stone = built(&|m| {
        m.block(LIMESTONE, [0; 3], [104, 104, 10]);
        m.taper(MARBLE, [0, 0, 10], [84, 84, 18], [96, 96]);
    });
    let top = slab(
        oblong([0.0; 2], [CELL; 2], 0.1),
        0.12,
        PEDESTAL_HEIGHT - 0.12,
        Finish::Printed,
    );
    let (stuff, parts) = (Stuff::Wood, vec![stone.part(), top]);
    Model { stuff, parts }
}
