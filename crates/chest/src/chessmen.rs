//! Turned chessmen after the Staunton pattern, and a draughtsman.

use crate::models::{ball, lathe, part, slab, standee};
use baize_art::curve::{rounded, smooth};
use baize_art::plane::heading;
use baize_pieces::{Finish, Model, Part, Point, Stuff};

pub fn model(name: &str) -> Option<Model> {
    let parts = match name {
        "pawn" => vec![turned([
            foot(1.12),
            stem(0.66, 0.32, 2.05),
            collar(0.68, 2.1),
            ball(2.86, 0.6),
        ])],
        "rook" => rook(),
        "knight" => knight(),
        "bishop" => bishop(),
        "queen" => queen(),
        "king" => king(),
        "draught" => vec![draught()],
        _ => return None,
    };
    Some(Model {
        stuff: Stuff::Wood,
        parts,
    })
}

fn turned<const N: usize>(runs: [Vec<Point>; N]) -> Part {
    part(lathe(runs.concat()), [0.0; 3], Finish::Owner)
}

/// A plinth, a swelling and a bead, 0.9 high.
fn foot(radius: f32) -> Vec<Point> {
    let shares = [
        [0.0, 0.0],
        [0.97, 0.0],
        [1.0, 0.05],
        [1.0, 0.2],
        [0.93, 0.25],
        [0.98, 0.33],
        [0.98, 0.43],
        [0.92, 0.55],
        [0.78, 0.66],
        [0.67, 0.72],
        [0.72, 0.77],
        [0.72, 0.84],
        [0.66, 0.89],
    ];
    shares.map(|[share, z]| [share * radius, z]).into()
}

/// A hollow curve from the foot up to a height.
fn stem(from: f32, to: f32, top: f32) -> Vec<Point> {
    let at = |index: u8| {
        let share = f32::from(index) / 6.0;
        [
            to + (from - to) * (1.0 - share).powf(2.4),
            0.92 + (top - 0.92) * share,
        ]
    };
    (0..=6).map(at).collect()
}

/// A ring 0.24 high.
fn collar(radius: f32, z: f32) -> Vec<Point> {
    vec![
        [radius - 0.08, z],
        [radius, z + 0.05],
        [radius, z + 0.11],
        [radius - 0.1, z + 0.17],
        [radius * 0.55, z + 0.24],
    ]
}

fn rook() -> Vec<Part> {
    const TOP: f32 = 3.65;
    let turret = vec![
        [0.88, 2.85],
        [0.88, 2.97],
        [0.82, 3.02],
        [0.98, 3.16],
        [1.0, TOP],
        [0.68, TOP],
        [0.66, 3.45],
        [0.0, 3.45],
    ];
    let merlon = |index: u8| {
        let at = |radius: f32, degrees: f32| {
            heading(60.0 * f32::from(index) + degrees).map(|v| v * radius)
        };
        let outline = vec![
            at(1.0, -19.0),
            at(1.0, -6.0),
            at(1.0, 6.0),
            at(1.0, 19.0),
            at(0.68, 19.0),
            at(0.68, -19.0),
        ];
        part(
            slab(outline, 0.46, 0.03),
            [0.0, 0.0, TOP - 0.04],
            Finish::Owner,
        )
    };
    let mut parts = vec![turned([foot(1.3), stem(0.84, 0.66, 2.75), turret])];
    parts.extend((0..6).map(merlon));
    parts
}

/// It looks west, so that both players see its profile.
fn knight() -> Vec<Part> {
    let horse = [
        ([0.72, 0.0], 0.0),
        ([0.92, 0.9], 0.5),
        ([0.98, 2.0], 0.6),
        ([0.62, 2.95], 0.45),
        ([0.1, 3.3], 0.1),
        ([-0.08, 3.85], 0.06),
        ([-0.34, 3.32], 0.06),
        ([-0.66, 3.08], 0.2),
        ([-1.02, 2.55], 0.2),
        ([-1.45, 2.08], 0.16),
        ([-1.3, 1.8], 0.08),
        ([-1.04, 1.95], 0.0),
        ([-1.16, 1.72], 0.05),
        ([-0.95, 1.62], 0.1),
        ([-0.62, 1.95], 0.12),
        ([-0.3, 1.92], 0.15),
        ([-0.1, 2.1], 0.05),
        ([-0.2, 1.55], 0.3),
        ([-0.92, 0.7], 0.45),
        ([-0.72, 0.0], 0.0),
    ];
    let crest = smooth(
        &[
            [0.8, 0.25],
            [1.1, 1.1],
            [1.16, 2.05],
            [0.8, 3.0],
            [0.15, 3.52],
        ],
        5,
    );
    let locks = crest
        .iter()
        .enumerate()
        .map(|(index, &[x, z])| [x + 0.07 * (index % 2) as f32, z + 0.03 * (index % 2) as f32]);
    let mane = locks.chain([[0.0, 3.1], [0.3, 0.25]]).collect();
    let cheek = [
        ([-0.62, 2.05], 0.3),
        ([-0.05, 2.0], 0.3),
        ([0.1, 2.7], 0.3),
        ([-0.5, 2.7], 0.3),
    ];
    let at = [0.0, 0.0, 0.9];
    vec![
        turned([foot(1.3), vec![[0.84, 0.96], [0.0, 0.96]]]),
        part(standee(mane, 0.36, 0.02), at, Finish::Owner),
        part(standee(rounded(&horse, 4), 0.86, 0.1), at, Finish::Owner),
        part(standee(rounded(&cheek, 4), 0.98, 0.07), at, Finish::Owner),
    ]
}

fn bishop() -> Vec<Part> {
    let mitre = smooth(&[[0.36, 3.32], [0.62, 3.72], [0.56, 4.22], [0.14, 4.8]], 4);
    vec![turned([
        foot(1.28),
        stem(0.76, 0.32, 2.75),
        collar(0.8, 2.8),
        collar(0.58, 3.06),
        mitre,
        ball(4.97, 0.2),
    ])]
}

fn queen() -> Vec<Part> {
    let coronet = vec![
        [0.45, 4.35],
        [0.56, 4.75],
        [0.86, 5.2],
        [0.84, 5.27],
        [0.6, 5.22],
        [0.46, 5.42],
        [0.16, 5.56],
    ];
    let pearl = |index: u8| {
        let [x, y] = heading(45.0 * f32::from(index)).map(|v| v * 0.77);
        part(lathe(ball(0.0, 0.14)), [x, y, 5.33], Finish::Owner)
    };
    let mut parts = vec![turned([
        foot(1.42),
        stem(0.88, 0.37, 3.5),
        collar(0.92, 3.55),
        collar(0.68, 3.82),
        coronet,
        ball(5.74, 0.23),
    ])];
    parts.extend((0..8).map(pearl));
    parts
}

fn king() -> Vec<Part> {
    let crown = vec![
        [0.5, 4.45],
        [0.62, 4.85],
        [0.84, 5.25],
        [0.82, 5.35],
        [0.6, 5.47],
        [0.3, 5.54],
        [0.28, 5.64],
        [0.0, 5.64],
    ];
    let right = [
        [0.19, 0.0],
        [0.11, 0.4],
        [0.45, 0.32],
        [0.45, 0.72],
        [0.11, 0.64],
        [0.2, 1.0],
    ];
    let cross = right
        .into_iter()
        .chain(right.into_iter().rev().map(|[x, z]| [-x, z]));
    vec![
        turned([
            foot(1.48),
            stem(0.92, 0.42, 3.65),
            collar(0.98, 3.7),
            collar(0.74, 3.97),
            crown,
        ]),
        part(
            standee(cross.collect(), 0.28, 0.03),
            [0.0, 0.0, 5.6],
            Finish::Owner,
        ),
    ]
}

fn draught() -> Part {
    turned([vec![
        [0.0, 0.0],
        [1.5, 0.0],
        [1.6, 0.09],
        [1.6, 0.27],
        [1.53, 0.35],
        [1.6, 0.43],
        [1.6, 0.61],
        [1.51, 0.7],
        [1.32, 0.7],
        [1.2, 0.56],
        [1.08, 0.56],
        [0.98, 0.67],
        [0.88, 0.67],
        [0.78, 0.56],
        [0.62, 0.56],
        [0.5, 0.66],
        [0.0, 0.68],
    ]])
}
