//! A player's map. A cell is 100 across, and the origin is the top left corner of the grid.

use super::icons::Icon;
use super::{CELL, palette::*};
use crate::components::{Cell, Cells, Components, Map, MapId, Side};
use baize_art::{Canvas, Face, Ink, Scatter, curve, hex, mix, path};
use baize_pieces::{Grid, Point, Rgb};

/// In cells.
const MARGIN: f32 = 0.42;
const SIDEWALK: f32 = 0.5;

/// In centimetres.
pub fn map_size(map: &Map) -> Point {
    let cells = [f32::from(map.width), f32::from(map.height) + SIDEWALK];
    cells.map(|side| (side + 2.0 * MARGIN) * CELL)
}

/// The middle of cell `a1`, from the middle of the board.
pub fn map_origin(map: &Map) -> Point {
    let [x, y] = [map.width, map.height].map(|side| (1.0 - f32::from(side)) / 2.0);
    [x * CELL, (y + SIDEWALK / 2.0) * CELL]
}

/// The ground, its lighter patches, its plants and its shores.
fn colours(side: Side) -> [Rgb; 4] {
    match side {
        Side::Tundra => [0xa9bf9c, 0xe6efee, 0x6f8f70, 0xe4ecea],
        Side::Arid => [0xd9bc80, 0xefd9a4, 0x9c9450, 0xa8b45c],
        Side::Lake | Side::River => [0x9fc070, 0xc4d68a, 0x648f44, 0xe0d4a0],
    }
    .map(hex)
}

pub fn picture(parts: &Components, id: MapId) -> Canvas {
    let (map, side) = (parts.map(id), id.side());
    let mut canvas = Canvas::new(map_size(map).map(|side| side * 100.0 / CELL));
    let size = [map.width, map.height].map(|side| 100.0 * f32::from(side));
    let middle = |cell: Cell| {
        let [x, y] = [cell.x(), cell.y()].map(|index| 100.0 * f32::from(index) + 50.0);
        [x, size[1] - y]
    };
    let mut scatter = Scatter::named(&id.to_string());
    canvas.placed([100.0 * MARGIN; 2], 1.0, |canvas| {
        ground(canvas, size, side, &mut scatter);
        water(canvas, map, side);
        for [x, y] in map.water.iter().map(middle) {
            for wave in [[-26.0, -20.0], [2.0, 4.0], [-22.0, 26.0]] {
                let (x, y) = (x + wave[0] + scatter.between(-6.0, 6.0), y + wave[1]);
                canvas.stroke(
                    &format!("M{x} {y}q7 -7 14 0t14 0"),
                    Ink::wash(WHITE, 0.5),
                    3.0,
                );
            }
        }
        let columns = (1..map.width).map(|x| format!("M{}00 0V{}", x, size[1]));
        let rows = (1..map.height).map(|y| format!("M0 {}00H{}", y, size[0]));
        canvas.stroke(
            &columns.chain(rows).collect::<String>(),
            Ink::wash(INK, 0.24),
            3.0,
        );
        for (index, at) in map.resources.iter().map(middle).enumerate() {
            canvas.placed(at, 1.0, |canvas| resource(canvas, side, index));
        }
        for at @ [x, y] in map.markers.iter().map(middle) {
            canvas.dashes(
                &path::rect([x - 42.0, y - 42.0], [84.0; 2]),
                RED,
                6.0,
                [14.0, 7.0],
            );
            Icon::Wonder.stamp(canvas, at, 38.0, [RED, PAPYRUS]);
        }
        frame(canvas, map, size);
    });
    canvas
}

fn ground(canvas: &mut Canvas, size: Point, side: Side, scatter: &mut Scatter) {
    let [soil, pale, plant, _] = colours(side);
    canvas.fill(&path::rect([0.0; 2], size), soil);
    let within = [[0.0; 2], size];
    let patches = [canvas.glow(pale, 0.8), canvas.glow(plant, 0.28)];
    for at in scatter.spread(within, 90, 150.0, |_| true) {
        let radii = scatter.point([[110.0, 70.0], [230.0, 140.0]]);
        canvas.fill(&path::ellipse(at, radii), scatter.pick(&patches));
    }
    let (mut tufts, mut stones) = (String::new(), String::new());
    for at @ [x, y] in scatter.spread(within, 700, 48.0, |_| true) {
        match (scatter.chance(0.3), side) {
            (true, _) => stones += &path::ellipse(at, [scatter.between(3.0, 7.0), 3.0]),
            (false, Side::Arid) => tufts += &format!("M{x:.0} {y:.0}q12 -9 30 -1"),
            (false, _) => tufts += &format!("M{x:.0} {y:.0}l-6 -9m7 9v-13m2 13l6 -9"),
        }
    }
    canvas.stroke(&tufts, Ink::wash(plant, 0.55), 2.6);
    canvas.fill(
        &stones,
        mix(soil, if side.is_modular() { BASALT } else { WHITE }, 0.35),
    );
}

fn water(canvas: &mut Canvas, map: &Map, side: Side) {
    // A river runs on under the frame.
    let beyond = |cell: Cell| {
        let [x, y] = cell.point();
        let off = [[x - 1, y], [x + 1, y], [x, y - 1], [x, y + 1]].into_iter();
        off.filter(|&at| !map.all.overlaps(Cells::clipped([at])))
            .chain([[x, y]])
    };
    let cells: Vec<_> = map.water.iter().flat_map(beyond).collect();
    let grid = Grid {
        origin: [50.0; 2],
        pitch: 100.0,
        ..Grid::default()
    };
    let shore = |border: &Vec<Point>| {
        let corner = |&[x, y]: &Point| ([x, 100.0 * f32::from(map.height) - y], 26.0);
        path::polygon(&curve::rounded(
            &border.iter().map(corner).collect::<Vec<_>>(),
            4,
        ))
    };
    let shape: String = grid.borders(&cells).iter().map(shore).collect();
    if !shape.is_empty() {
        canvas.outlined(&shape, hex(0x2f8cc4), colours(side)[3], 11.0);
        canvas.clipped(&shape, |canvas| {
            for width in [52.0, 24.0] {
                canvas.stroke(&shape, Ink::wash(hex(0x8cdcec), 0.4), width);
            }
        });
    }
}

/// A wood with an outcrop, on a darker cell.
fn resource(canvas: &mut Canvas, side: Side, index: usize) {
    let floor = baize_art::shapes::panel([0.0; 2], [90.0; 2], 22.0);
    canvas.outlined(&floor, hex(0x3f7c4c), hex(0x1c4c38), 3.0);
    let mirror = if index.is_multiple_of(2) { 1.0 } else { -1.0 };
    canvas.posed([0.0; 2], [mirror, 1.0], 0.0, |canvas| {
        for at in [[-18.0, 2.0], [16.0, 4.0], [-16.0, 36.0]] {
            canvas.placed(at, 1.0, |canvas| tree(canvas, side));
        }
        canvas.outlined("M2 38L8 18L24 10L38 22L40 38Z", hex(0xb4b0a8), INK, 1.6);
        canvas.fill("M24 10L38 22L40 38H24Z", GRANITE);
    });
}

pub fn tree(canvas: &mut Canvas, side: Side) {
    let line = hex(0x123c28);
    canvas.stroke("M0 0V-26", TIMBER, 5.0);
    match side {
        Side::Tundra => {
            canvas.outlined(
                "M0-46L11-28H6L18-8H-18L-6-28H-11Z",
                hex(0x1c6448),
                line,
                1.6,
            );
            canvas.fill("M0-46L8-33L0-36L-8-33ZM-7-25H7L11-19L0-22L-11-19Z", SNOW);
        }
        Side::Arid => {
            let fronds = "M0-28Q-16-44-24-24Q-12-32 0-28Q-16-28-16-12Q-8-22 0-28Q8-22 16-12\
                Q16-28 0-28Q12-32 24-24Q16-44 0-28Q12-40 2-47Q-8-40 0-28Z";
            canvas.outlined(fronds, hex(0x84cc4c), line, 1.6);
        }
        Side::Lake | Side::River => {
            let crown =
                [[-8.0, -20.0], [8.0, -20.0], [0.0, -32.0]].map(|at| path::circle(at, 12.0));
            canvas.outlined(&crown.concat(), hex(0x5cb040), line, 1.6);
            canvas.fill(&path::circle([-3.0, -33.0], 6.0), hex(0x94d464));
        }
    }
}

fn frame(canvas: &mut Canvas, map: &Map, [width, height]: Point) {
    let (margin, kerb) = (100.0 * MARGIN, 100.0 * SIDEWALK);
    canvas.fill(&path::rect([0.0, height], [width, kerb]), hex(0x8c8478));
    for x in (0..2 * map.width).map(|slab| 50.0 * f32::from(slab)) {
        canvas.fill(
            &path::rect([x + 2.0, height + 6.0], [46.0, kerb - 8.0]),
            LIMESTONE,
        );
    }
    let plate = path::rect([width / 2.0 - 148.0, height + 6.0], [296.0, kerb - 8.0]);
    canvas.fill(&plate, LIMESTONE);
    canvas.text(
        "SIDEWALK",
        [width / 2.0, height + 27.0],
        40.0,
        Face::Title,
        darker(LIMESTONE, 0.75),
    );
    let rim = [width + 2.0 * margin, height + kerb + 2.0 * margin];
    canvas.stroke(&path::rect([-margin; 2], rim), NIGHT, 2.0 * margin);
    canvas.stroke(&path::rect([0.0; 2], [width, height + kerb]), GOLD, 3.0);
    for index in 0..map.width {
        let (letter, x) = (
            char::from(b'a' + index).to_string(),
            100.0 * f32::from(index) + 50.0,
        );
        for y in [-margin / 2.0 - 3.0, height + kerb + margin / 2.0 - 3.0] {
            canvas.text(&letter, [x, y], 32.0, Face::TextBold, PAPYRUS);
        }
    }
    for index in 0..map.height {
        let (number, y) = (
            (index + 1).to_string(),
            height - 100.0 * f32::from(index) - 50.0,
        );
        for x in [-margin / 2.0, width + margin / 2.0] {
            canvas.text(&number, [x, y], 30.0, Face::TextBold, PAPYRUS);
        }
    }
}
