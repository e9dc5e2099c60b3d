//! The shape of every piece.

use super::chart::{self, BOARD_THICKNESS, CARD, PLANET_HEIGHT, PLANET_RADIUS, SMALL_CARD};
use super::palette::{FROST, NIGHT};
use super::{pawns, stars};
use baize_art::Clay;
use baize_art::plane::{heading, step};
use baize_art::shapes::{disc, oblong};
use baize_pieces::{Finish, Key, Model, Part, Point, Solid, Spin, Stuff, Vertex};
use std::f32::consts::PI;

const ORIGIN: Point = [0.0; 2];
/// An action card's picture, inside its owner's rim.
pub const CARD_PRINT: Point = [CARD[0] - 0.4, CARD[1] - 0.4];

pub fn model(key: &Key) -> Option<Model> {
    let printed = |outline, thickness| {
        let part = slab(outline, [0.0, thickness], Finish::Printed);
        (Stuff::Cardboard, vec![part])
    };
    let board = |size| printed(oblong(ORIGIN, size, 0.5), BOARD_THICKNESS);
    let (stuff, parts) = match key.as_str().split('/').collect::<Vec<_>>()[..] {
        ["sky"] => printed(oblong(ORIGIN, chart::MAT, 1.4), chart::MAT_THICKNESS),
        ["board", slots] => board(chart::board(chart::slots_named(slots)?)),
        ["track"] => board(chart::TRACK),
        ["bank"] => board(chart::BANK),
        ["hold"] => board(chart::HOLD),
        ["yard"] => board(chart::YARD),
        ["plate"] => printed(oblong(ORIGIN, chart::PLATE, 0.85), 0.05),
        ["station"] => (Stuff::Cardboard, station()),
        ["action"] => (Stuff::Cardboard, action_card()),
        ["artifact"] => printed(oblong(ORIGIN, CARD, 0.4), 0.05),
        ["resource"] => printed(oblong(ORIGIN, SMALL_CARD, 0.3), 0.035),
        ["planet"] => printed(disc(ORIGIN, PLANET_RADIUS + 0.1, 40), 0.2),
        ["scan"] => printed(disc(ORIGIN, 1.3, 28), 0.05),
        ["globe"] => (Stuff::Wood, vec![globe()]),
        ["star", system] => (Stuff::Wood, stars::star(system.parse().ok()?)),
        ["marker"] => (Stuff::Wood, pawns::marker()),
        ["probe"] => (Stuff::Wood, pawns::probe()),
        ["token"] => (Stuff::Metal, pawns::token()),
        [pawn] => (Stuff::Wood, pawns::pawn(pawn.parse().ok()?)),
        _ => return None,
    };
    Some(Model { stuff, parts })
}

fn slab(outline: Vec<Point>, [low, high]: [f32; 2], finish: Finish) -> Part {
    Part::slab(outline, high - low, (high - low) / 8.0, finish).at([0.0, 0.0, low])
}

fn station() -> Vec<Part> {
    let print = oblong(ORIGIN, chart::STATION.map(|side| side - 0.5), 0.4);
    vec![
        slab(print, [0.06, BOARD_THICKNESS], Finish::Printed),
        slab(
            oblong(ORIGIN, chart::STATION, 0.6),
            [0.0, 0.08],
            Finish::Owner,
        ),
    ]
}

/// Its rim and its back are in its owner's colour, with a ringed planet on the back.
fn action_card() -> Vec<Part> {
    let lying = |clay: Clay| clay.stretched([1.0, 1.0, 0.02]).moved([0.0, 0.0, 0.004]);
    let band = |points: Vec<Point>, radius: f32| {
        let closed = points.iter().chain(&points[..2]);
        let path: Vec<_> = closed.map(|&[x, y]| ([x, y, 0.0], radius)).collect();
        lying(Clay::tube(&path, 4))
    };
    let ring = (0..28u8).map(|index| {
        let [x, y] = heading(f32::from(index) * 360.0 / 28.0);
        [1.9 * x, 0.6 * y]
    });
    let frame = band(oblong(ORIGIN, CARD.map(|side| side - 0.8), 0.3), 0.07);
    let rings = band(ring.collect(), 0.11).spun(Spin::turn(25.0));
    let glint = |at: Point| {
        let corner = |index: u8| {
            step(
                at,
                heading(45.0 * f32::from(index)),
                [0.5, 0.12][usize::from(index % 2)],
            )
        };
        Clay::prism(&(0..8).map(corner).collect::<Vec<_>>(), 0.01)
    };
    let glints = glint([1.0, 2.1]).and(glint([-1.0, -2.1]));
    vec![
        slab(
            oblong(ORIGIN, CARD_PRINT, 0.3),
            [0.05, 0.08],
            Finish::Printed,
        ),
        slab(oblong(ORIGIN, CARD, 0.4), [0.025, 0.06], Finish::Owner),
        slab(disc(ORIGIN, 1.15, 28), [0.008, 0.03], Finish::Paint(NIGHT)),
        frame.and(rings).and(glints).finished(Finish::Paint(FROST)),
    ]
}

/// Each half of its map covers one hemisphere, so that turning it over hides its surface.
fn globe() -> Part {
    let ball = Clay::ball([1.0; 3], 24);
    let mapped = |corners: &[Vertex; 3]| {
        let is_upper = corners.iter().map(|vertex| vertex.at[2]).sum::<f32>() > 0.0;
        let (middle, mirror) = if is_upper { (0.25, 1.0) } else { (0.75, -1.0) };
        corners.map(|vertex| {
            let [x, y, z] = vertex.at;
            let reach = 0.98 * z.abs().min(1.0).acos() / PI / x.hypot(y).max(1e-4);
            let squat = PLANET_HEIGHT / 2.0;
            Vertex {
                at: [x * PLANET_RADIUS, y * PLANET_RADIUS, (z + 1.0) * squat],
                printed_at: [middle + mirror * x * reach / 2.0, 0.5 - y * reach],
                ..vertex
            }
        })
    };
    Part {
        solid: Solid::Mesh(ball.triangles().iter().map(mapped).collect()),
        at: [0.0; 3],
        finish: Finish::Printed,
    }
}
