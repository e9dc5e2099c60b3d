//! The pieces in the round.

use super::{MAT, TILE, TRACK, figures};
use baize_art::plane::heading;
use baize_art::{curve, hex};
use baize_pieces::{Bounds, Finish, Key, Model, Part, Point, Solid, Stuff};

const LAP_RADIUS: f32 = 0.85;

pub fn model(key: &Key) -> Option<Model> {
    Some(match key.as_str() {
        "tile" => printed(oblong([TILE; 2], 0.16), 0.2),
        "track" => printed(oblong(TRACK, 0.5), 0.2),
        "mat" => tray(),
        "lap" => {
            let rim = (0..40).map(|index| heading(9.0 * index as f32).map(|v| v * LAP_RADIUS));
            printed(rim.collect(), 0.2)
        }
        "follower" => wooden(figures::follower(), 0.06),
        "prophet" => wooden(figures::prophet(), 0.05),
        "ark" => ark(),
        _ => return None,
    })
}

fn oblong(size: Point, rounding: f32) -> Vec<Point> {
    let bounds = Bounds {
        min: size.map(|v| -v / 2.0),
        max: size.map(|v| v / 2.0),
    };
    curve::rounded(&bounds.corners().map(|corner| (corner, rounding)), 4)
}

fn printed(outline: Vec<Point>, thickness: f32) -> Model {
    let solid = Solid::Slab {
        outline,
        thickness,
        bevel: thickness / 8.0,
    };
    Model {
        stuff: Stuff::Cardboard,
        parts: vec![Part {
            solid,
            at: [0.0; 3],
            finish: Finish::Printed,
        }],
    }
}

/// A rug on a board of its owner's colour.
fn tray() -> Model {
    const BOARD: f32 = 0.22;
    let mut tray = printed(oblong(MAT.map(|side| side - 0.5), 0.2), 0.04);
    tray.parts[0].at[2] = BOARD;
    let solid = Solid::Slab {
        outline: oblong(MAT, 0.4),
        thickness: BOARD,
        bevel: 0.06,
    };
    tray.parts.push(Part {
        solid,
        at: [0.0; 3],
        finish: Finish::Owner,
    });
    tray
}

fn wooden(outline: Vec<Point>, bevel: f32) -> Model {
    let solid = Solid::Standee {
        outline,
        thickness: 0.64,
        bevel,
    };
    Model {
        stuff: Stuff::Wood,
        parts: vec![Part {
            solid,
            at: [0.0; 3],
            finish: Finish::Owner,
        }],
    }
}

fn ark() -> Model {
    const LID: f32 = 1.02;
    const POLES: f32 = 0.42;
    let [bright, gold, deep] =
        [0xffdf80, 0xf5c242, 0xd0922a].map(|colour| Finish::Metal(hex(colour)));
    let mut parts = Vec::new();
    let mut add = |solid, at, finish| parts.push(Part { solid, at, finish });
    let slab = |size, thickness| Solid::Slab {
        outline: oblong(size, 0.05),
        thickness,
        bevel: 0.02,
    };

    // The plinth, the chest, two courses of cornice and the lid.
    for (size, from, to, finish) in [
        ([1.66, 1.04], 0.14, 0.26, gold),
        ([1.50, 0.88], 0.26, 0.80, deep),
        ([1.62, 1.00], 0.80, 0.87, gold),
        ([1.74, 1.12], 0.87, 0.96, bright),
        ([1.56, 0.90], 0.96, LID, gold),
    ] {
        add(slab(size, to - from), [0.0, 0.0, from], finish);
    }
    for y in [-1.0, 1.0] {
        add(
            Solid::Rod {
                to: [2.3, 0.0, 0.0],
                radius: 0.055,
            },
            [-1.15, 0.57 * y, POLES],
            gold,
        );
        for x in [-0.24, 0.24] {
            add(slab([0.11, 0.11], 0.54), [x, 0.42 * y, 0.26], gold);
        }
        for x in [-1.0, 1.0] {
            let foot = vec![
                [0.0, 0.0],
                [0.09, 0.0],
                [0.13, 0.05],
                [0.12, 0.1],
                [0.08, 0.14],
                [0.0, 0.14],
            ];
            add(
                Solid::Lathe { profile: foot },
                [0.68 * x, 0.37 * y, 0.0],
                gold,
            );
            add(slab([0.16, 0.16], 0.54), [0.7 * x, 0.39 * y, 0.26], gold);
            // A ring for the pole, and a knob on its end.
            add(
                Solid::Rod {
                    to: [0.1 * x, 0.0, 0.0],
                    radius: 0.11,
                },
                [0.64 * x, 0.55 * y, POLES],
                bright,
            );
            add(
                Solid::Rod {
                    to: [0.1 * x, 0.0, 0.0],
                    radius: 0.075,
                },
                [1.1 * x, 0.57 * y, POLES],
                bright,
            );
        }
    }
    for side in [-1.0, 1.0] {
        let figure = |outline: Vec<Point>, thickness| {
            let outline = outline.into_iter().map(|[x, z]| [x * side, z]).collect();
            Solid::Standee {
                outline,
                thickness,
                bevel: 0.012,
            }
        };
        add(figure(figures::cherub(), 0.26), [0.0, 0.0, LID], gold);
        for y in [-0.17, 0.17] {
            add(figure(figures::wing(), 0.1), [0.0, y, LID], bright);
        }
    }
    Model {
        stuff: Stuff::Metal,
        parts,
    }
}
