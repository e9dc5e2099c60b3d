//! The score board: a pilgrim's path that climbs from the desert to the holy city.
//!
//! It is drawn in millimetres from the top left corner.

use super::{motifs, palette::*};
use baize_art::plane::{distance, heading, step};
use baize_art::{Canvas, Face, Ink, Scatter, curve, hex, mix, path};
use baize_pieces::{Point, Svg};
use std::sync::LazyLock;

/// The board's size, in centimetres.
pub const TRACK: Point = [13.0, 22.0];

const SIZE: Point = [TRACK[0] * 10.0, TRACK[1] * 10.0];
const SPACES: usize = 50;
const SPACE_RADIUS: f32 = 8.6;

/// The middle of the path, from the first space to the last.
static PATH: LazyLock<Vec<Point>> = LazyLock::new(|| {
    const ROWS: usize = 8;
    const TURN: f32 = 11.7;
    const REACH: f32 = 39.5;
    let mut points = Vec::new();
    for row in 0..ROWS {
        let way = if row % 2 == 0 { 1.0 } else { -1.0 };
        let level = 205.5 - 2.0 * TURN * row as f32;
        let from = if row == 0 { -REACH - 10.0 } else { -REACH };
        let to = if row == ROWS - 1 { REACH + 10.0 } else { REACH };
        let straight = (0..=12).map(|index| [from + (to - from) * index as f32 / 12.0, level]);
        let bend = (1..8).filter(|_| row < ROWS - 1).map(|index| {
            step(
                [REACH, level - TURN],
                heading(90.0 - 22.5 * index as f32),
                TURN,
            )
        });
        points.extend(straight.chain(bend).map(|[x, y]| {
            let x = x * way;
            // The rows roll together, like the hills they cross.
            [SIZE[0] / 2.0 + x, y + 2.2 * (x / 15.0 + y / 45.0).sin()]
        }));
    }
    curve::smooth(&points, 2)
});

/// Equally far apart as the crow flies, so that spaces on the bends do not crowd each other.
static CENTRES: LazyLock<Vec<Point>> = LazyLock::new(|| {
    let fine = curve::smooth(&PATH, 24);
    let paced = |pace: f32| {
        let mut centres = vec![fine[0]];
        for &at in &fine {
            if distance(at, centres[centres.len() - 1]) >= pace {
                centres.push(at);
            }
        }
        centres
    };
    let longest_first =
        (0..).map(|shorter| curve::length(&PATH) / (SPACES - 1) as f32 - 0.05 * shorter as f32);
    longest_first
        .map(paced)
        .find(|centres| centres.len() >= SPACES)
        .unwrap_or_default()
});

/// The middle of the space that shows a score, from the board's middle. It goes round at 50.
pub fn track_space(score: u32) -> Point {
    let [x, y] = CENTRES[score as usize % SPACES];
    [(x - SIZE[0] / 2.0) / 10.0, (SIZE[1] / 2.0 - y) / 10.0]
}

pub fn picture() -> Svg {
    let mut canvas = Canvas::new(SIZE);
    let mut scatter = Scatter::named("track");
    land(&mut canvas, &mut scatter);
    let road = path::line(&PATH);
    canvas.stroke(&road, VERGE, 7.4);
    canvas.stroke(&road, hex(0xe9d5a2), 6.0);
    wayside(&mut canvas, &mut scatter);
    for (number, &at) in CENTRES[..SPACES].iter().enumerate() {
        canvas.placed(at, 1.0, |canvas| space(canvas, number));
    }
    let frame = |inset: f32| path::rect([inset; 2], SIZE.map(|side| side - 2.0 * inset));
    canvas.stroke(&frame(0.0), LAPIS, 5.6);
    canvas.stroke(&frame(2.8), GOLD, 0.7);
    canvas.finish()
}

pub fn space(canvas: &mut Canvas, number: usize) {
    let (ground, rim, figures) = match number % 10 {
        0 => (CRIMSON, GOLD, MARBLE),
        5 => (LAPIS, GOLD, MARBLE),
        _ => (PARCHMENT, hex(0xd8bd86), OUTLINE),
    };
    canvas.fill(&path::circle([0.5, 0.8], SPACE_RADIUS), SHADOW);
    canvas.outlined(
        &path::circle([0.0, 0.0], SPACE_RADIUS - 0.45),
        rim,
        OUTLINE,
        0.45,
    );
    canvas.fill(&path::circle([0.0, 0.0], SPACE_RADIUS - 1.3), ground);
    canvas.text(
        &number.to_string(),
        [0.0, 0.0],
        9.2,
        Face::TextBold,
        figures,
    );
}

fn land(canvas: &mut Canvas, scatter: &mut Scatter) {
    canvas.fill(&path::rect([0.0, 0.0], SIZE), PASTURE);
    let sky = canvas.downward(&[hex(0x6fa9c4), hex(0xcfdcc4), hex(0xfbdf9e)]);
    canvas.fill(&path::rect([0.0, 0.0], [SIZE[0], 32.0]), sky);
    let sun = canvas.glow(hex(0xfff6d0), 1.0);
    canvas.fill(&path::circle([65.0, 14.0], 34.0), sun);
    canvas.fill(
        "M0 22L12 14L20 18L29 12L46 24L84 23L100 13L108 18L118 11L130 19V40H0Z",
        hex(0xa9a2a6),
    );
    for ridge in 0..13 {
        let top = 24.0 + 15.6 * ridge as f32;
        let dryness = ((ridge as f32 - 4.0) / 6.0).clamp(0.0, 1.0);
        let crest: Vec<Point> = (0..=5)
            .map(|index| [26.0 * index as f32, top + scatter.between(-3.5, 3.5)])
            .collect();
        let mut hill = curve::smooth(&crest, 6);
        hill.extend([[SIZE[0], top + 22.0], [0.0, top + 22.0]]);
        let slope = canvas.downward(&[
            mix(hex(0xbcc570), hex(0xefcb86), dryness),
            mix(hex(0x789848), hex(0xcc9452), dryness),
        ]);
        canvas.fill(&path::polygon(&hill), slope);
    }
    canvas.placed([65.0, 13.6], 0.36, motifs::temple);
    canvas.placed([65.0, 24.0], 0.44, |canvas| motifs::town(canvas, scatter));
    for (x, y) in [
        (38.0, 28.0),
        (34.0, 29.5),
        (92.0, 28.0),
        (97.0, 29.5),
        (117.0, 28.0),
        (11.0, 28.0),
    ] {
        canvas.placed([x, y], 0.7, motifs::cypress);
    }
}

/// Fills the gaps between the spaces: flocks and trees on the hills, tents and palms lower down.
fn wayside(canvas: &mut Canvas, scatter: &mut Scatter) {
    let room = |at: Point| {
        let spaces = CENTRES
            .iter()
            .map(|&centre| distance(at, centre) - SPACE_RADIUS);
        spaces.fold(curve::distance_to(&PATH, at) - 3.7, f32::min)
    };
    let within = [[8.0, 46.0], [SIZE[0] - 8.0, SIZE[1] - 8.0]];
    for at in scatter.spread(within, 900, 5.0, |at| room(at) > 1.2) {
        let motif = if at[1] > 150.0 {
            motifs::stones
        } else {
            scatter.pick(&[motifs::tuft, motifs::tuft, motifs::flowers])
        };
        canvas.placed(at, 0.5, motif);
    }
    let (hills, desert): ([Wayside; 4], [Wayside; 3]) = (
        [
            (motifs::sheep, 0.27, 0.0),
            (motifs::cypress, 0.6, 3.2),
            (motifs::cypress, 0.7, 3.6),
            (motifs::shrub, 0.8, 0.0),
        ],
        [
            (motifs::palm, 0.48, 3.8),
            (motifs::palm, 0.48, 3.8),
            (motifs::tent, 0.46, 2.0),
        ],
    );
    for [x, y] in scatter.spread(within, 3000, 15.0, |at| room(at) > 4.0) {
        let (motif, scale, drop) = if y > 135.0 {
            scatter.pick(&desert)
        } else {
            scatter.pick(&hills)
        };
        canvas.posed(
            [x, y + drop],
            [scale * scatter.pick(&[-1.0, 1.0]), scale],
            0.0,
            motif,
        );
    }
}

/// A motif, its scale, and how far below its middle its origin is.
type Wayside = (fn(&mut Canvas), f32, f32);

/// The token for points that the path has no room for.
pub fn lap(points: u32) -> Svg {
    let words = points.to_string();
    let mut canvas = Canvas::centred([100.0; 2]);
    canvas.fill(&path::rect([-50.0; 2], [100.0; 2]), GOLD);
    canvas.dashes(
        &path::circle([0.0, 0.0], 45.0),
        Ink::wash(OUTLINE, 0.45),
        3.0,
        [3.0, 4.07],
    );
    canvas.outlined(&path::circle([0.0, 0.0], 39.0), CRIMSON, OUTLINE, 1.2);
    canvas.text(
        &words,
        [0.0, 0.0],
        (116.0 / words.len() as f32).min(50.0),
        Face::TextBold,
        MARBLE,
    );
    canvas.finish()
}
