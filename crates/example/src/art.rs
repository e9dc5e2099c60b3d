//! Step 4: a model or a picture for each key. Lengths are centimetres.

use crate::components::MOST_FRUIT;
use crate::rules::PLACES;
use crate::{Fruit, Tile, Windfall};
use baize_art::shapes::{flip, oblong, panel};
use baize_art::{Canvas, Clay, Face, Ink, Scatter, hex, mix, path};
use baize_pieces::{Artist, Finish, Key, Model, Part, Point, Rgb, Stuff, Svg};

pub const BOUGH: Point = [31.0, 10.0];
pub const BASKET: Point = [17.0, 7.5];
const TILE: Point = [4.5; 2];
const MIDDLE: Point = [0.0; 2];

const BARK: Rgb = hex(0x5b3d26);
const CREAM: Rgb = hex(0xfaf1d8);
const LEAF: Rgb = hex(0x4d8a3c);
const STRAW: Rgb = hex(0xd9b370);

/// The table lays pieces where the pictures have room for them, so both ask here.
pub const STACK_AT: Point = [-12.0, -1.2];

pub fn place_at(place: u8) -> Point {
    [-4.8 + 5.7 * f32::from(place), -1.2]
}

pub fn heap_at(fruit: Fruit) -> Point {
    [5.3 * (f32::from(fruit as u8) - 1.0), 0.0]
}

pub fn face(tile: Tile) -> Key {
    format!("tile/{}/{}", tile.fruit.name(), tile.count).into()
}

impl Artist for Windfall {
    fn model(&self, key: &Key) -> Option<Model> {
        let card = |size| Part::slab(oblong(MIDDLE, size, 0.5), 0.2, 0.03, Finish::Printed);
        let (stuff, parts) = match key.as_str() {
            "bough" => (Stuff::Cardboard, vec![card(BOUGH)]),
            "tile" => (Stuff::Cardboard, vec![card(TILE)]),
            "basket" => {
                let border = oblong(MIDDLE, BASKET.map(|side| side + 0.9), 0.9);
                let border = Part::slab(border, 0.12, 0.03, Finish::Owner);
                (Stuff::Cardboard, vec![card(BASKET), border])
            }
            "wasp" => (Stuff::Wood, vec![wasp().part()]),
            _ => return None,
        };
        Some(Model { stuff, parts })
    }

    fn draw(&self, key: &Key) -> Option<Svg> {
        let canvas = match key.as_str().split('/').collect::<Vec<_>>()[..] {
            ["tile", fruit, count] => {
                let count = count
                    .parse()
                    .ok()
                    .filter(|n| (1..=MOST_FRUIT).contains(n))?;
                tile(fruit.parse().ok()?, count)
            }
            ["back"] => foliage(TILE, LEAF),
            ["bough"] => bough(),
            ["basket"] => basket(),
            ["box"] => lid(),
            _ => return None,
        };
        Some(canvas.finish())
    }
}

fn wasp() -> Clay {
    let (black, yellow) = (hex(0x2a2420), hex(0xf5c518));
    let stripe = |at: [f32; 3], _| [black, yellow][(at[2] * 2.5 + 10.0) as usize % 2];
    let tail = Clay::ball([0.55, 0.55, 1.0], 16).patched(stripe);
    let head = Clay::ball([0.42; 3], 12).painted(black);
    let wing = Clay::ball([0.6, 0.06, 0.28], 10).painted(CREAM);
    (tail.moved([0.0, 0.0, 1.0]))
        .and(head.moved([0.0, -0.1, 2.2]))
        .and(wing.moved([0.8, 0.25, 1.6]).paired(0))
}

/// One fruit, about two units across.
fn fruit(canvas: &mut Canvas, fruit: Fruit) {
    let (colour, shape) = match fruit {
        Fruit::Apple => (
            0xd23b2e,
            path::circle([-0.2, 0.1], 0.7) + &path::circle([0.2, 0.1], 0.7),
        ),
        Fruit::Pear => (
            0xb9c23a,
            path::circle([0.0, 0.3], 0.65) + &path::circle([0.0, -0.35], 0.38),
        ),
        Fruit::Plum => (0x6b3a8f, path::ellipse([0.0, 0.1], [0.6, 0.75])),
    };
    canvas.stroke("M0 -0.5L0.1 -0.98", BARK, 0.1);
    canvas.fill("M0.1 -0.85Q0.4 -1.2 0.75 -0.9Q0.4 -0.65 0.1 -0.85Z", LEAF);
    let skin = canvas.downward(&[mix(hex(colour), CREAM, 0.3), hex(colour)]);
    canvas.outlined(&shape, skin, BARK, 0.04);
    canvas.fill(
        &path::ellipse([-0.3, 0.1], [0.1, 0.2]),
        Ink::wash(CREAM, 0.6),
    );
}

fn ground(size: Point, colour: Rgb) -> Canvas {
    let mut canvas = Canvas::centred(size);
    canvas.fill(&path::rect(size.map(|side| -side / 2.0), size), colour);
    canvas
}

fn foliage(size: Point, colour: Rgb) -> Canvas {
    let (mut canvas, mut scatter) = (ground(size, colour), Scatter::named("leaves"));
    for _ in 0..(size[0] * size[1]) as u32 {
        let at = scatter.point([-0.5, 0.5].map(|end| size.map(|side| side * end)));
        let ink = Ink::wash(scatter.pick(&[CREAM, BARK]), 0.13);
        canvas.posed(at, [1.0; 2], scatter.between(0.0, 180.0), |canvas| {
            canvas.fill("M-0.9 0Q0 -0.8 0.9 0Q0 0.8 -0.9 0Z", ink);
        });
    }
    canvas
}

fn tile(kind: Fruit, count: u8) -> Canvas {
    let (places, scale): (&[Point], f32) = match count {
        1 => (&[MIDDLE], 1.5),
        2 => (&[[-0.9, -0.7], [0.9, 0.8]], 1.0),
        3 => (&[[0.0, -0.9], [-1.0, 1.0], [1.0, 1.0]], 0.9),
        _ => (&[[-1.0, -0.9], [1.0, -0.9], [-1.0, 1.0], [1.0, 1.0]], 0.85),
    };
    let mut canvas = ground(TILE, CREAM);
    canvas.stroke(&panel(MIDDLE, [4.2; 2], 0.4), STRAW, 0.06);
    for &at in places {
        canvas.placed(at, scale, |canvas| fruit(canvas, kind));
    }
    canvas
}

fn bough() -> Canvas {
    let mut canvas = foliage(BOUGH, mix(LEAF, CREAM, 0.25));
    canvas.stroke("M-16 -3.6Q-7 -2.2 1 -3.2T16 -3", BARK, 1.1);
    // On the table y grows north, and in a picture it grows down.
    for [x, y] in (0..PLACES).map(place_at).map(flip) {
        canvas.stroke(&path::line(&[[x, -3.0], [x, y - 2.5]]), BARK, 0.25);
        canvas.fill(&panel([x, y], [5.0; 2], 0.6), Ink::wash(BARK, 0.4));
    }
    canvas
}

fn basket() -> Canvas {
    let mut canvas = ground(BASKET, STRAW);
    for row in -4..=4i8 {
        let start = [-9.0 - f32::from(row & 1), f32::from(row) * 0.8];
        let strand = path::line(&[start, [9.0, start[1]]]);
        canvas.dashes(&strand, Ink::wash(BARK, 0.2), 0.55, [1.0, 1.0]);
    }
    for kind in Fruit::ALL {
        let at = flip(heap_at(kind));
        canvas.fill(&panel(at, [4.9; 2], 0.6), mix(STRAW, BARK, 0.35));
        canvas.placed(at, 0.7, |canvas| fruit(canvas, kind));
    }
    canvas
}

fn lid() -> Canvas {
    let mut canvas = foliage([20.0, 15.0], LEAF);
    canvas.text("Windfall", [0.0, -3.8], 4.0, Face::Title, CREAM);
    for kind in Fruit::ALL {
        canvas.placed([heap_at(kind)[0], 3.0], 2.6, |canvas| fruit(canvas, kind));
    }
    canvas
}
