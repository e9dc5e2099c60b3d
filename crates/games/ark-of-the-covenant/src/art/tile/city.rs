//! Paints a tile's cities: their ground, houses and walls.

use super::places::Places;
use super::plan::Plan;
use super::rim::{HALF, of_kind};
use super::wall::Wall;
use crate::art::{motifs, palette::*};
use crate::components::{Design, Kind};
use baize_art::plane::{add, right_of, step, towards};
use baize_art::{Canvas, Ink, Scatter, curve, hex, path};
use baize_pieces::{Point, contains};

pub fn paint(
    canvas: &mut Canvas,
    plan: &Plan,
    places: &Places,
    design: &Design,
    scatter: &mut Scatter,
) {
    for (segment, _) in of_kind(design, Kind::City) {
        let area = &plan.areas[segment];
        canvas.fill(&path::polygon(area), TERRACOTTA);
        paving(canvas, area, scatter);
        houses(canvas, scatter, |at| {
            contains(area, at) && plan.room(at) > 0.5 && places.room(at) > 0.0
        });
    }
    for each in &plan.walls {
        wall(canvas, each);
    }
}

fn paving(canvas: &mut Canvas, area: &[Point], scatter: &mut Scatter) {
    for colour in [hex(0xe6a862), BRICK] {
        let stones: String = (0..130)
            .map(|_| scatter.point([[-49.0; 2], [47.5, 49.0]]))
            .filter(|&at| contains(area, at))
            .map(|at| path::line(&[at, add(at, [1.3, 0.0])]))
            .collect();
        canvas.stroke(&stones, Ink::wash(colour, 0.35), 1.1);
    }
}

/// Staggered rows, from the back, that stop just short of the tile's edges.
fn houses(canvas: &mut Canvas, scatter: &mut Scatter, allowed: impl Fn(Point) -> bool) {
    const ROWS: usize = 8;
    const COLUMNS: usize = 7;
    const REACH: f32 = HALF - 7.2;
    for row in 0..ROWS {
        let stagger = (row % 2) as f32 / 2.0;
        for column in 0..COLUMNS - row % 2 {
            let shares = [
                (column as f32 + stagger) / (COLUMNS - 1) as f32,
                row as f32 / (ROWS - 1) as f32,
            ];
            let at = shares.map(|share| {
                (REACH * (2.0 * share - 1.0) + scatter.between(-2.0, 2.0)).clamp(-REACH, REACH)
            });
            if allowed(at) {
                canvas.posed(at, [1.0; 2], scatter.between(-5.0, 5.0), |canvas| {
                    motifs::dwelling(canvas, scatter)
                });
            }
        }
    }
}

fn wall(canvas: &mut Canvas, wall: &Wall) {
    let line = curve::smooth(&wall.line, 3);
    motifs::rampart(canvas, &line);
    for &tower in wall.towers {
        if wall.gates.iter().all(|gate| gate.abs_diff(tower) > 2) {
            canvas.placed(wall.line[tower], 1.0, motifs::tower);
        }
    }
    for &gate in &wall.gates {
        let (at, ahead) = (
            wall.line[gate],
            towards(wall.line[gate - 1], wall.line[gate + 1]),
        );
        let turn = ahead[1].atan2(ahead[0]).to_degrees() + 180.0;
        canvas.posed(step(at, right_of(ahead), 0.5), [1.0; 2], turn, motifs::gate);
    }
}
