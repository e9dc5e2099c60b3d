//! The chest's things in the round.

use crate::{
    Die, chessmen,
    palette::{GOLD, IVORY},
};
use baize_art::curve::{rounded, smooth};
use baize_art::plane::heading;
use baize_pieces::{Bounds, Finish, Model, Part, Point, Point3, Solid, Stuff};

pub const CARD: Point = [6.3, 8.8];
pub const DOMINO: Point = [2.4, 4.8];
pub const PLAQUE: Point = [7.0, 4.0];
pub const NOTE: Point = [8.0; 2];
pub const RULER: Point = [31.0, 3.4];
pub const SQUARE: f32 = 4.4;
pub const BOARD: Point = [8.0 * SQUARE + 4.8; 2];

pub fn model(name: &str) -> Option<Model> {
    use Stuff::{Cardboard, Metal, Wood};
    if let Some(man) = name.strip_prefix("man/") {
        return chessmen::model(man);
    }
    Some(match name {
        "card" => printed(Cardboard, oblong(CARD, 0.36), 0.03, 0.004),
        "domino" => edged(
            printed(Wood, oblong(DOMINO, 0.24), 0.5, 0.08),
            Finish::Paint(IVORY),
        ),
        "coin" => edged(printed(Metal, round(1.5), 0.22, 0.04), Finish::Metal(GOLD)),
        // Rounded almost to its middle, so that the print wraps the edge and colours a stack.
        "chip" => printed(Wood, round(1.95), 0.3, 0.14),
        "board" => printed(Wood, oblong(BOARD, 0.5), 0.5, 0.24),
        "plaque" => edged(
            printed(Wood, oblong(PLAQUE, 0.5), 0.4, 0.08),
            Finish::Paint(GOLD),
        ),
        "note" => printed(Cardboard, oblong(NOTE, 0.06), 0.05, 0.006),
        "ruler" => printed(Wood, oblong(RULER, 0.15), 0.16, 0.07),
        "meeple" => wooden(standee(meeple(), 1.0, 0.07)),
        "pawn" => wooden(lathe(pawn())),
        "cube" => wooden(slab(oblong([1.2; 2], 0.09), 1.2, 0.08)),
        "disc" => wooden(slab(round(1.0), 0.45, 0.07)),
        "bag" => pouch(),
        _ => Die::with(name.strip_prefix('d')?.parse().ok()?)?.model(),
    })
}

pub fn part(solid: Solid, at: Point3, finish: Finish) -> Part {
    Part { solid, at, finish }
}

pub fn slab(outline: Vec<Point>, thickness: f32, bevel: f32) -> Solid {
    Solid::Slab {
        outline,
        thickness,
        bevel,
    }
}

pub fn standee(outline: Vec<Point>, thickness: f32, bevel: f32) -> Solid {
    Solid::Standee {
        outline,
        thickness,
        bevel,
    }
}

pub fn lathe(profile: Vec<Point>) -> Solid {
    Solid::Lathe { profile }
}

/// The profile of a ball about a height, open below where it meets its neck.
pub fn ball(z: f32, radius: f32) -> Vec<Point> {
    let arc = (0..9u8).map(|index| heading(-54.0 + 16.0 * f32::from(index)));
    arc.chain([[0.0, 1.0]])
        .map(|[out, up]| [out * radius, z + up * radius])
        .collect()
}

pub fn oblong(size: Point, rounding: f32) -> Vec<Point> {
    rounded(
        &Bounds::centred(size)
            .corners()
            .map(|corner| (corner, rounding)),
        5,
    )
}

fn round(radius: f32) -> Vec<Point> {
    (0..48u8)
        .map(|index| heading(7.5 * f32::from(index)).map(|v| v * radius))
        .collect()
}

fn printed(stuff: Stuff, outline: Vec<Point>, thickness: f32, bevel: f32) -> Model {
    let parts = vec![part(
        slab(outline, thickness, bevel),
        [0.0; 3],
        Finish::Printed,
    )];
    Model { stuff, parts }
}

/// Covers the grey core of a printed slab with a band that stands a hair proud of it.
fn edged(mut model: Model, finish: Finish) -> Model {
    if let Solid::Slab {
        outline,
        thickness,
        bevel,
    } = &model.parts[0].solid
    {
        let proud = outline.iter().map(|at| at.map(|v| v * 1.006)).collect();
        let band = part(
            slab(proud, thickness - 1.6 * bevel, 0.005),
            [0.0, 0.0, 0.8 * bevel],
            finish,
        );
        model.parts.push(band);
    }
    model
}

fn wooden(solid: Solid) -> Model {
    Model {
        stuff: Stuff::Wood,
        parts: vec![part(solid, [0.0; 3], Finish::Owner)],
    }
}

fn meeple() -> Vec<Point> {
    let right = [
        ([0.28, 0.0], 0.1),
        ([1.04, 0.0], 0.18),
        ([0.82, 0.48], 0.2),
        ([0.52, 0.98], 0.1),
        ([1.04, 1.0], 0.2),
        ([1.04, 1.34], 0.2),
        ([0.38, 1.54], 0.08),
        ([0.42, 2.12], 0.4),
    ];
    let left = right
        .into_iter()
        .rev()
        .map(|([x, z], reach)| ([-x, z], reach));
    let corners: Vec<_> = [([0.0, 0.5], 0.14)]
        .into_iter()
        .chain(right)
        .chain(left)
        .collect();
    rounded(&corners, 6)
}

fn pawn() -> Vec<Point> {
    let skirt = smooth(&[[0.84, 0.28], [0.56, 0.85], [0.36, 1.5], [0.28, 2.0]], 3);
    [
        vec![[0.0, 0.0], [0.84, 0.0], [0.9, 0.06], [0.9, 0.18]],
        skirt,
        ball(2.48, 0.54),
    ]
    .concat()
}

fn pouch() -> Model {
    const NECK: f32 = 4.45;
    let belly = smooth(
        &[
            [2.2, 0.0],
            [3.05, 0.65],
            [3.25, 1.7],
            [2.75, 2.95],
            [1.7, 3.9],
            [1.1, NECK],
        ],
        4,
    );
    let cord = Finish::Paint(GOLD);
    let mut parts = vec![part(
        lathe([vec![[0.0, 0.0]], belly].concat()),
        [0.0; 3],
        Finish::Owner,
    )];
    for z in [NECK - 0.12, NECK + 0.14] {
        let coil = (0..=6u8).map(|index| heading(30.0 * f32::from(index) - 90.0));
        parts.push(part(
            lathe(
                coil.map(|[out, up]| [1.2 + 0.17 * out, 0.15 * up])
                    .collect(),
            ),
            [0.0, 0.0, z],
            cord,
        ));
    }
    let ruff = vec![
        [1.1, NECK + 0.2],
        [1.3, 5.0],
        [1.72, 5.5],
        [2.1, 5.85],
        [2.08, 5.98],
        [1.9, 6.0],
        [1.4, 5.7],
    ];
    parts.push(part(lathe(ruff), [0.0; 3], Finish::Owner));
    let mouth = vec![[1.42, 5.72], [0.7, 5.45], [0.0, 5.4]];
    parts.push(part(
        lathe(mouth),
        [0.0; 3],
        Finish::Paint(baize_art::hex(0x24161a)),
    ));
    // The cord's two ends hang down the front, each with a bead.
    for side in [-1.0, 1.0] {
        let run = [
            [0.05, -1.35, NECK],
            [0.35, -1.95, 3.85],
            [0.7, -2.65, 3.1],
            [0.85, -2.95, 2.55],
        ]
        .map(|[x, y, z]| [x * side, y, z]);
        parts.extend(run.windows(2).map(|ends| {
            let to = baize_art::space::sub(ends[1], ends[0]);
            part(Solid::Rod { to, radius: 0.11 }, ends[0], cord)
        }));
        parts.push(part(lathe(ball(0.0, 0.27)), run[3], cord));
    }
    Model {
        stuff: Stuff::Cardboard,
        parts,
    }
}
