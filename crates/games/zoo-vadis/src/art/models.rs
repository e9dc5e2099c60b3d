//! The pieces in the round.

use super::palette::{CREAM, GOLD, INK, IRON, KHAKI, LEAF, SKIN, TIMBER};
use super::shapes::{disc, flipped, oblong, star_outline, traced};
use super::{BOARD, MAT, peacock};
use crate::components::Species;
use baize_art::plane::{right_of, step, towards};
use baize_art::{curve, hex};
use baize_pieces::{Finish, Key, Model, Part, Point, Rgb, Solid, Stuff};

/// The width of a laurel token.
pub const LAUREL: f32 = 2.2;
/// The side of an ability tile.
pub const TILE: f32 = 3.6;
/// The width of a promise chip.
const CHIP: f32 = 1.8;

/// Centimetres to a unit of the animals' designs.
const FIGURE_SCALE: f32 = 0.022;
const ORIGIN: Point = [0.0; 2];

pub fn model(key: &Key) -> Option<Model> {
    let card = |outline| {
        let part = slab(outline, 0.2, 0.0, Finish::Printed);
        (Stuff::Cardboard, vec![part])
    };
    let (stuff, parts) = match key.as_str() {
        "board" => card(oblong(ORIGIN, BOARD, 0.8)),
        "laurel" => card(disc(ORIGIN, LAUREL / 2.0, 40)),
        "chip" => card(disc(ORIGIN, CHIP / 2.0, 32)),
        "tile" => card(oblong(ORIGIN, [TILE; 2], 0.3)),
        "mat" => (Stuff::Cardboard, mat()),
        "screen" => (Stuff::Cardboard, screen()),
        "bag" => (Stuff::Cardboard, bag()),
        "peacock" => (Stuff::Wood, peacock()),
        "keeper" => (Stuff::Wood, keeper()),
        other => {
            let species = other.strip_prefix("animal/")?.parse::<Species>().ok()?;
            (Stuff::Wood, animal(species))
        }
    };
    Some(Model { stuff, parts })
}

fn slab(outline: Vec<Point>, thickness: f32, height: f32, finish: Finish) -> Part {
    let bevel = (thickness / 8.0).min(0.04);
    Part::slab(outline, thickness, bevel, finish).at([0.0, 0.0, height])
}

fn standee(design: &[Point], scale: f32, thickness: f32, bevel: f32, finish: Finish) -> Part {
    let solid = Solid::Standee {
        outline: design.iter().map(|at| at.map(|v| v * scale)).collect(),
        thickness,
        bevel,
    };
    let at = [0.0; 3];
    Part { solid, at, finish }
}

fn turned(profile: &[Point], [x, y]: Point, colour: Rgb) -> Part {
    Part {
        solid: Solid::Lathe {
            profile: profile.to_vec(),
        },
        at: [x, y, 0.0],
        finish: Finish::Paint(colour),
    }
}

fn rod(at: [f32; 3], to: [f32; 3], radius: f32, colour: Rgb) -> Part {
    let (solid, finish) = (Solid::Rod { to, radius }, Finish::Paint(colour));
    Part { solid, at, finish }
}

fn animal(species: Species) -> Vec<Part> {
    let body = standee(&species.body(), FIGURE_SCALE, 0.8, 0.025, Finish::Owner);
    let mut parts = vec![body];
    // Paint runs right through the wood and stands a little proud, so both sides show it.
    for ((colour, shapes), thickness) in species.markings().into_iter().zip([0.83, 0.86]) {
        let paint = Finish::Paint(colour);
        for shape in shapes {
            parts.push(standee(&shape, FIGURE_SCALE, thickness, 0.002, paint));
        }
    }
    parts
}

fn peacock() -> Vec<Part> {
    let cut = |layer: &peacock::Layer| {
        let paint = Finish::Paint(layer.colour);
        standee(&layer.outline, FIGURE_SCALE, layer.thickness, 0.012, paint)
    };
    peacock::layers().iter().map(cut).collect()
}

#[rustfmt::skip]
fn keeper() -> Vec<Part> {
    let boot = [[0.0, 0.0], [0.32, 0.0], [0.32, 0.16], [0.24, 0.28], [0.24, 0.5]];
    let coat = [[0.0, 0.75], [0.66, 0.75], [0.55, 1.3], [0.6, 1.8], [0.48, 2.02], [0.0, 2.12]];
    let belt = [[0.55, 1.18], [0.61, 1.18], [0.6, 1.34], [0.53, 1.34]];
    let head = [[0.0, 2.0], [0.3, 2.06], [0.45, 2.25], [0.49, 2.5], [0.44, 2.8]];
    let cap = [[0.44, 2.7], [0.52, 2.7], [0.5, 2.92], [0.38, 3.1], [0.2, 3.18], [0.0, 3.2]];
    let mut parts = vec![
        turned(&coat, ORIGIN, KHAKI),
        turned(&belt, ORIGIN, TIMBER),
        turned(&head, ORIGIN, SKIN),
        turned(&cap, ORIGIN, LEAF),
        slab(oblong([0.0, -0.42], [0.76, 0.56], 0.25), 0.06, 2.7, Finish::Paint(IRON)),
        rod([0.0, -0.35, 2.93], [0.0, -0.17, 0.04], 0.1, GOLD),
        rod([0.0, -0.5, 1.26], [0.0, -0.14, 0.0], 0.1, GOLD),
        rod([-0.2, -0.45, 2.28], [0.4, 0.0, 0.0], 0.06, TIMBER),
        // The feeding bucket.
        turned(&[[0.0, 0.5], [0.18, 0.5], [0.25, 1.0], [0.0, 0.96]], [0.82, -0.12], hex(0x9fb0b8)),
    ];
    for side in [-1.0, 1.0] {
        parts.extend([
            turned(&boot, [0.3 * side, 0.0], INK),
            rod([0.3 * side, 0.0, 0.4], [0.0, 0.0, 0.4], 0.26, IRON),
            rod([0.48 * side, 0.0, 1.9], [0.28 * side, -0.1, -0.65], 0.17, KHAKI),
            rod([0.76 * side, -0.1, 1.25], [0.06 * side, -0.02, -0.2], 0.13, SKIN),
            rod([0.17 * side, -0.38, 2.48], [0.0, -0.1, 0.0], 0.055, INK),
        ]);
    }
    parts
}

fn mat() -> Vec<Part> {
    let print = oblong(ORIGIN, super::mat::PRINT, 0.3);
    vec![
        slab(print, 0.04, 0.22, Finish::Printed),
        slab(oblong(ORIGIN, MAT, 0.5), 0.22, 0.0, Finish::Owner),
    ]
}

/// An arched back and two wings, with a gatepost at each fold and each end.
fn screen() -> Vec<Part> {
    let arch = traced("-42,0! 42,0! 42,27! 20,27 0,38 -20,27 -42,27!");
    let trim = |outline: &[Point]| standee(outline, 1.0, 0.24, 0.01, Finish::Paint(CREAM));
    let mut parts = vec![
        standee(&arch, 0.1, 0.18, 0.03, Finish::Owner),
        trim(&flipped(&star_outline([0.0, -2.3], 0.8))),
    ];
    for x in [-2.5, 2.5] {
        parts.extend([0.6, 2.1].map(|z| trim(&oblong([x, z], [2.7, 0.1], 0.0))));
        parts.extend(
            [-1.0, -0.5, 0.0, 0.5, 1.0].map(|bar| trim(&oblong([x + bar, 1.35], [0.08, 1.4], 0.0))),
        );
    }
    parts.iter_mut().for_each(|part| part.at[1] = 1.1);
    let post = [
        [0.2, 0.0],
        [0.2, 2.75],
        [0.1, 2.85],
        [0.22, 3.05],
        [0.0, 3.3],
    ];
    for side in [-1.0, 1.0] {
        let (fold, end) = ([4.2 * side, 1.1], [5.3 * side, -1.1]);
        let across = right_of(towards(fold, end));
        let wing = [(fold, -0.09), (fold, 0.09), (end, 0.09), (end, -0.09)];
        let wing = wing.map(|(at, gap)| step(at, across, gap));
        parts.push(slab(wing.to_vec(), 2.7, 0.0, Finish::Owner));
        parts.extend([fold, end].map(|at| turned(&post, at, GOLD)));
    }
    parts
}

#[rustfmt::skip]
fn bag() -> Vec<Part> {
    let cloth = hex(0x7d2a3c);
    let pouch = [
        [0.0, 0.05], [1.9, 0.05], [2.55, 0.35], [2.85, 1.1], [2.7, 2.0], [2.1, 2.9], [1.3, 3.5],
        [0.8, 3.85], [0.85, 4.15], [1.2, 4.65], [0.0, 4.3],
    ];
    let cord = [[0.8, 3.68], [1.02, 3.74], [1.06, 3.9], [0.98, 4.04], [0.8, 4.08]];
    let mut parts = vec![turned(&curve::smooth(&pouch, 3), ORIGIN, cloth), turned(&cord, ORIGIN, GOLD)];
    // Gathers above the cord, which a lathe cannot make.
    for [x, y] in disc(ORIGIN, 1.0, 12) {
        parts.push(rod([0.65 * x, 0.65 * y, 4.0], [0.42 * x, 0.42 * y, 0.55], 0.2, cloth));
    }
    for side in [-1.0, 1.0] {
        parts.push(rod([0.0, -1.0, 3.88], [0.6 * side, -1.25, -1.0], 0.08, GOLD));
        parts.push(rod([0.6 * side, -2.25, 2.88], [0.12 * side, -0.38, -0.55], 0.17, GOLD));
    }
    parts
}
