//! Small square pictures for the screen: icons, and the illustrations of the rules reference.

use super::{figures, motifs, palette::*, tile, track};
use crate::components::{Design, Kind, Segment};
use baize_art::{Canvas, Ink, Scatter, hex, path};
use baize_pieces::{Bounds, Point, Svg};

const SIZE: Point = [100.0; 2];
const MIDDLE: Point = [0.0; 2];
const ROUNDED: &str = "M-40-50H40Q50-50 50-40V40Q50 50 40 50H-40Q-50 50-50 40V-40Q-50-50-40-50Z";

pub fn icon(name: &str) -> Option<Svg> {
    let mut canvas = Canvas::centred(SIZE);
    match name {
        "follower" => canvas.fill(&silhouette(&figures::follower(), 96.0), hex(0xffffff)),
        "prophet" => canvas.fill(&silhouette(&figures::prophet(), 98.0), hex(0xffffff)),
        "ark" => canvas.placed([0.0, 4.0], 1.0, motifs::ark),
        "tile" => canvas.clipped(ROUNDED, |canvas| tile::paint(canvas, &sample_tile())),
        _ => return None,
    }
    Some(canvas.finish())
}

pub fn topic(name: &str) -> Option<Svg> {
    let scene: fn(&mut Canvas) = match name {
        "tile" => |canvas| tile::paint(canvas, &sample_tile()),
        "road" => road,
        "city" => city,
        "temple" => |canvas| {
            meadow(canvas);
            canvas.placed(MIDDLE, 1.8, motifs::temple_in_court);
        },
        "field" => |canvas| {
            meadow(canvas);
            canvas.posed([18.0, -20.0], [-1.6, 1.6], 0.0, motifs::wolf);
            canvas.placed([-17.0, 21.0], 1.9, motifs::sheep);
        },
        "ark" => |canvas| {
            radiance(canvas);
            canvas.placed([0.0, 4.0], 0.9, motifs::ark);
        },
        "prophet" => |canvas| {
            radiance(canvas);
            canvas.outlined(
                &silhouette(&figures::prophet(), 80.0),
                PARCHMENT,
                OUTLINE,
                1.5,
            );
        },
        "score" => score,
        _ => return None,
    };
    let mut canvas = Canvas::centred(SIZE);
    canvas.clipped(ROUNDED, scene);
    Some(canvas.finish())
}

/// A figure as a shape of the given height about the origin.
fn silhouette(outline: &[Point], height: f32) -> String {
    let bounds = Bounds::around(outline.iter().copied()).unwrap_or_default();
    let ([x, y], scale) = (bounds.centre(), height / bounds.size()[1]);
    let points: Vec<Point> = outline
        .iter()
        .map(|at| [(at[0] - x) * scale, (y - at[1]) * scale])
        .collect();
    path::polygon(&points)
}

/// A city above a road, whatever tile table is in play.
fn sample_tile() -> Design {
    let segments = [
        (Kind::City, 0b0000_0011),
        (Kind::Road, 0b1100_1100),
        (Kind::Field, 0b1000_0100),
        (Kind::Field, 0b0111_1000),
    ];
    let bare = |(kind, halves)| Segment {
        kind,
        halves,
        scrolls: 0,
        oases: 0,
        sheep: 0,
        wolves: 0,
    };
    Design {
        id: "sample".into(),
        count: 1,
        start: false,
        segments: segments.map(bare).to_vec(),
        temple: false,
        road_end: None,
    }
}

fn meadow(canvas: &mut Canvas) {
    let grass = canvas.downward(&[PASTURE_LIGHT, PASTURE, PASTURE_DARK]);
    canvas.fill(ROUNDED, grass);
    for at in Scatter::named("meadow").spread([[-45.0; 2], [45.0; 2]], 60, 18.0, |_| true) {
        canvas.placed(at, 1.5, motifs::tuft);
    }
}

fn radiance(canvas: &mut Canvas) {
    canvas.fill(ROUNDED, LAPIS);
    canvas.fill(&motifs::rays(16, 75.0), Ink::wash(GOLD_LIGHT, 0.16));
    let glow = canvas.glow(GOLD_LIGHT, 0.55);
    canvas.fill(&path::circle(MIDDLE, 52.0), glow);
}

fn road(canvas: &mut Canvas) {
    const POOL: Point = [-11.0, -9.0];
    meadow(canvas);
    for (colour, inset) in [(VERGE, 0.0), (ROAD, 2.2)] {
        canvas.stroke(
            "M-56 34C-20 20 0 36 16 14S24-24 56-34",
            colour,
            21.0 - 2.0 * inset,
        );
        canvas.fill(&path::circle(POOL, 28.0 - inset), colour);
    }
    canvas.placed(POOL, 1.8, motifs::oasis);
}

fn city(canvas: &mut Canvas) {
    meadow(canvas);
    canvas.placed([0.0, 16.0], 1.3, |canvas| {
        motifs::town(canvas, &mut Scatter::named("city"))
    });
    canvas.placed([0.0, -23.0], 1.6, motifs::scroll);
}

fn score(canvas: &mut Canvas) {
    meadow(canvas);
    for (colour, width) in [(VERGE, 18.0), (ROAD, 14.0)] {
        canvas.stroke("M-56 40Q-10 30 0 0T56-36", colour, width);
    }
    canvas.placed([-22.0, 22.0], 2.7, |canvas| track::space(canvas, 9));
    canvas.placed([19.0, -18.0], 3.2, |canvas| track::space(canvas, 10));
}
