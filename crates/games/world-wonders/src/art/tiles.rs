//! Buildings and Roads. A cell is 100 across, and everything is seen from above, so it may turn.

use super::icons::{self, Icon};
use super::{middle_of, palette::*};
use crate::components::{Components, Kind, Part, StackId, TileId};
use baize_art::{Canvas, Ink, Scatter, hex, mix, path, shapes::panel};
use baize_pieces::{Grid, Point, Rgb};

const SHADOW: Ink = Ink::wash(INK, 0.35);

/// The edge of a part, about the middle of its bounds.
pub fn outline(part: &Part, pitch: f32) -> Vec<Point> {
    let cells: Vec<_> = part.cells.iter().map(|cell| cell.0).collect();
    let grid = Grid {
        pitch,
        ..Grid::default()
    };
    let longest = grid.cut(&cells).into_iter().max_by_key(Vec::len);
    longest.unwrap_or_default()
}

fn middles(part: &Part) -> Vec<Point> {
    let middle = |cell: [i32; 2]| middle_of(part, cell.map(|v| v as f32));
    let mut middles: Vec<_> = (part.cells.iter().map(|cell| middle(cell.0)))
        .map(|[x, y]| [100.0 * x, -100.0 * y])
        .collect();
    middles.sort_by(|a, b| a[1].total_cmp(&b[1]));
    middles
}

/// A tile with something in each cell, and a darker border.
fn tile(part: &Part, ground: Rgb, cell: &mut dyn FnMut(&mut Canvas, usize)) -> Canvas {
    let size = [part.width, part.height].map(|side| 100.0 * f32::from(side));
    let mut canvas = Canvas::centred(size);
    canvas.fill(&panel([0.0; 2], size, 0.0), paler(ground, 0.22));
    for (index, at) in middles(part).into_iter().enumerate() {
        canvas.placed(at, 1.0, |canvas| cell(canvas, index));
    }
    let edge = path::polygon(&baize_art::shapes::flipped(&outline(part, 100.0)));
    canvas.stroke(&edge, paler(ground, 0.6), 21.0);
    canvas.stroke(&edge, darker(ground, 0.2), 16.0);
    canvas
}

/// Its gains are shown only while it is on sale, since they are taken once.
pub fn building(parts: &Components, id: TileId, is_on_sale: bool) -> Canvas {
    let (part, kind) = (&parts.stack(id.stack()).shape.parts[0], id.kind());
    let gains = icons::of_gains(parts.gains(id));
    let each = usize::from(is_on_sale) * gains.len().div_ceil(part.cells.len());
    tile(part, of_kind(kind), &mut |canvas, index| {
        let variety = (index + index / 3 + id.index()) % 3;
        canvas.placed([0.0; 2], 0.92, |canvas| motif(canvas, kind, variety));
        for (place, icon) in gains.iter().skip(index * each).take(each).enumerate() {
            let radius = 28.0 / each as f32;
            let at = [8.0 - 2.0 * radius * place as f32, 8.0];
            canvas.fill(
                &path::circle([at[0] + 1.0, at[1] + 3.0], radius + 4.0),
                SHADOW,
            );
            icon.badge(canvas, at, radius);
        }
    })
}

/// A hipped roof, lit from the upper left.
fn roof(canvas: &mut Canvas, [x, y]: Point, size @ [width, height]: Point, colour: Rgb) {
    canvas.fill(&panel([x + 3.0, y + 4.0], size, 0.0), SHADOW);
    canvas.outlined(&panel([x, y], size, 0.0), colour, darker(colour, 0.6), 1.2);
    let ([a, b], inset) = ([width / 2.0, height / 2.0], width.min(height) / 2.0);
    let ridge = [
        [x + a - inset, y - b + inset],
        [x - a + inset, y + b - inset],
    ];
    let shaded = [
        [x + a, y - b],
        [x + a, y + b],
        [x - a, y + b],
        ridge[1],
        ridge[0],
    ];
    canvas.fill(&path::polygon(&shaded), darker(colour, 0.26));
    let hips = path::line(&[[x - a, y - b], [x - a + inset, y - b + inset]])
        + &path::line(&[[x + a, y + b], [x + a - inset, y + b - inset]]);
    canvas.stroke(&hips, darker(colour, 0.45), 1.2);
}

fn round(canvas: &mut Canvas, [x, y]: Point, radius: f32, colour: Rgb) {
    canvas.fill(&path::circle([x + 2.0, y + 3.0], radius), SHADOW);
    canvas.outlined(
        &path::circle([x, y], radius),
        colour,
        darker(colour, 0.55),
        1.2,
    );
    let lit = path::circle([x - radius / 4.0, y - radius / 4.0], radius / 2.0);
    canvas.fill(&lit, paler(colour, 0.35));
}

fn stripes(canvas: &mut Canvas, [x, y]: Point, [width, height]: Point, colours: [Rgb; 2]) {
    canvas.outlined(
        &panel([x, y], [width, height], 0.0),
        colours[0],
        SHADOW,
        1.6,
    );
    let across = path::line(&[[x - width / 2.0, y], [x + width / 2.0, y]]);
    canvas.dashes(&across, colours[1], height, [width / 9.0; 2]);
}

fn motif(canvas: &mut Canvas, kind: Kind, variety: usize) {
    let own = of_kind(kind);
    match (kind, variety) {
        (Kind::Farm, 0) => stripes(canvas, [0.0; 2], [80.0; 2], [hex(0xb4c840), hex(0xe4dc60)]),
        (Kind::Farm, 1) => {
            for place in 0..9u8 {
                let at = [place % 3, place / 3].map(|index| 28.0 * f32::from(index) - 28.0);
                round(canvas, at, 11.0, darker(own, 0.15));
            }
        }
        (Kind::Farm, _) => {
            stripes(
                canvas,
                [0.0, 22.0],
                [80.0, 38.0],
                [darker(own, 0.3), paler(own, 0.4)],
            );
            roof(canvas, [-14.0, -23.0], [50.0, 32.0], hex(0xe0c060));
            round(canvas, [28.0, -22.0], 11.0, GOLD);
        }
        (Kind::Market, 0) => {
            stripes(canvas, [0.0, -22.0], [78.0, 32.0], [WHITE, hex(0xe05818)]);
            stripes(canvas, [0.0, 22.0], [78.0, 32.0], [hex(0xffdc70), own]);
        }
        (Kind::Market, 1) => {
            roof(canvas, [-20.0, -20.0], [38.0; 2], hex(0xffd060));
            roof(canvas, [20.0, 20.0], [38.0; 2], hex(0xf06828));
            round(canvas, [22.0, -22.0], 11.0, RED);
            round(canvas, [-22.0, 22.0], 11.0, PAPYRUS);
        }
        (Kind::Market, _) => {
            stripes(canvas, [-18.0, 0.0], [42.0, 78.0], [PAPYRUS, hex(0xe05818)]);
            for (y, goods) in [(-27.0, GOLD), (0.0, RED), (27.0, GRASS)] {
                round(canvas, [26.0, y], 10.0, goods);
            }
        }
        (Kind::Library, 0) => {
            canvas.outlined(
                &panel([0.0; 2], [76.0; 2], 4.0),
                paler(own, 0.75),
                SHADOW,
                2.0,
            );
            round(canvas, [0.0; 2], 30.0, own);
            round(canvas, [0.0; 2], 6.0, GOLD);
        }
        (Kind::Library, 1) => {
            roof(canvas, [0.0, -20.0], [80.0, 38.0], darker(own, 0.1));
            for x in [-30.0, -10.0, 10.0, 30.0] {
                round(canvas, [x, 14.0], 6.0, MARBLE);
            }
            canvas.stroke("M-38 30H38M-38 38H38", paler(own, 0.75), 4.0);
        }
        (Kind::Library, _) => {
            roof(canvas, [0.0; 2], [82.0; 2], darker(own, 0.1));
            Icon::from(kind).stamp(canvas, [0.0; 2], 36.0, [PAPYRUS, own]);
        }
        (Kind::Habitation, _) => {
            canvas.posed([0.0; 2], [1.0; 2], 90.0 * variety as f32, |canvas| {
                roof(canvas, [-16.0, -24.0], [50.0, 32.0], hex(0xb8683c));
                roof(canvas, [-24.0, 20.0], [32.0, 42.0], hex(0x7c4428));
                roof(canvas, [20.0, 22.0], [40.0, 36.0], hex(0xd09c68));
                round(canvas, [28.0, -22.0], 11.0, LEAF);
            })
        }
        (Kind::Temple, 0) => {
            for (side, shade) in [(80.0, 0.55), (64.0, 0.8)] {
                canvas.outlined(
                    &panel([0.0; 2], [side; 2], 0.0),
                    paler(own, shade),
                    SHADOW,
                    1.6,
                );
            }
            roof(canvas, [0.0; 2], [48.0; 2], own);
            round(canvas, [0.0; 2], 6.0, GOLD);
        }
        (Kind::Temple, 1) => {
            for place in 0..10u8 {
                let at = [
                    16.0 * f32::from(place / 2) - 32.0,
                    64.0 * f32::from(place % 2) - 32.0,
                ];
                round(canvas, at, 6.0, MARBLE);
            }
            roof(canvas, [0.0; 2], [80.0, 48.0], darker(own, 0.1));
        }
        (Kind::Temple, _) => {
            for at in baize_art::shapes::disc([0.0; 2], 33.0, 10) {
                round(canvas, at, 6.0, MARBLE);
            }
            round(canvas, [0.0; 2], 23.0, darker(own, 0.1));
            round(canvas, [0.0; 2], 7.0, GOLD);
        }
    }
}

/// The back of a Building, in its stack. It is the same from either side.
pub fn back(parts: &Components, stack: StackId) -> Canvas {
    let part = &parts.stack(stack).shape.parts[0];
    let size = [part.width, part.height].map(|side| 100.0 * f32::from(side));
    let (mut canvas, ground) = (Canvas::centred(size), hex(0x5c5448));
    canvas.fill(&panel([0.0; 2], size, 0.0), ground);
    for x in 0..part.width {
        for y in 0..part.height {
            let at = middle_of(part, [x, y].map(f32::from)).map(|v| 100.0 * v);
            Icon::Monument.stamp(&mut canvas, at, 26.0, [paler(ground, 0.12), ground]);
        }
    }
    canvas
}

/// A Building that Mount Fuji has destroyed.
pub fn ruin(parts: &Components, stack: StackId) -> Canvas {
    let mut scatter = Scatter::named("ruin");
    tile(
        &parts.stack(stack).shape.parts[0],
        hex(0x302c2c),
        &mut |canvas, _| {
            canvas.stroke(
                "M-50 8L-22-6L-4 12L18-14L50 8M-4 12L2 44",
                hex(0xf06820),
                5.0,
            );
            for at in scatter.spread([[-34.0; 2], [34.0; 2]], 9, 26.0, |_| true) {
                let turn = scatter.between(0.0, 90.0);
                canvas.posed(at, [1.0; 2], turn, |canvas| {
                    roof(canvas, [0.0; 2], [18.0, 11.0], GRANITE)
                });
            }
        },
    )
}

pub fn road(cells: u8) -> Canvas {
    let length = 100.0 * f32::from(cells);
    let mut canvas = Canvas::centred([length, 100.0]);
    cobbles(&mut canvas, length, 5);
    canvas.stroke(&panel([0.0; 2], [length, 100.0], 0.0), hex(0x58524c), 7.0);
    canvas
}

fn cobbles(canvas: &mut Canvas, length: f32, rows: u8) {
    let mut scatter = Scatter::named("cobbles");
    canvas.fill(
        &panel([0.0; 2], [length, 20.0 * f32::from(rows)], 0.0),
        hex(0x6c665e),
    );
    for row in 0..rows {
        let y = 20.0 * f32::from(row) - 10.0 * f32::from(rows - 1);
        let mut x = -length / 2.0 - scatter.between(0.0, 14.0);
        while x < length / 2.0 {
            let width = scatter.between(20.0, 34.0);
            let stone = mix(hex(0x8c877e), hex(0xb8b2a4), scatter.between(0.0, 1.0));
            canvas.fill(
                &panel([x + width / 2.0, y], [width - 3.0, 17.0], 5.0),
                stone,
            );
            x += width;
        }
    }
}

/// The other side of a Long Road.
pub fn bridge() -> Canvas {
    let mut canvas = road(4);
    canvas.fill(&panel([0.0; 2], [200.0, 100.0], 0.0), hex(0x2f8cc4));
    canvas.fill(&panel([0.0, 6.0], [200.0, 80.0], 0.0), SHADOW);
    stripes(
        &mut canvas,
        [0.0; 2],
        [216.0, 68.0],
        [hex(0xb88850), hex(0xa87844)],
    );
    canvas.dashes("M-108 0H108", TIMBER, 68.0, [2.0, 10.0]);
    for y in [-34.0, 34.0] {
        canvas.outlined(&panel([0.0, y], [224.0, 8.0], 2.0), LIMESTONE, BASALT, 1.5);
        for x in [-108.0, 0.0, 108.0] {
            round(&mut canvas, [x, y], 8.0, LIMESTONE);
        }
    }
    canvas
}
