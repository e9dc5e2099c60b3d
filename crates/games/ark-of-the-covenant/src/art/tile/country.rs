//! Paints a tile's pasture and roads.

use super::places::Places;
use super::plan::Plan;
use super::rim::{HALF, of_kind};
use super::road::{ROAD_REACH, Road};
use crate::art::{motifs, palette::*};
use crate::components::{Design, Kind};
use baize_art::plane::{add, right_of, step};
use baize_art::{Canvas, Ink, Scatter, curve, hex, path};
use baize_pieces::{Point, contains};

const WHOLE: [Point; 2] = [[-HALF; 2], [HALF; 2]];
const VERGE_WIDTH: f32 = 1.3;

pub fn paint(
    canvas: &mut Canvas,
    plan: &Plan,
    places: &Places,
    design: &Design,
    scatter: &mut Scatter,
) {
    let open = |at| !of_kind(design, Kind::City).any(|(city, _)| contains(&plan.areas[city], at));
    canvas.fill(&path::rect(WHOLE[0], [2.0 * HALF; 2]), PASTURE);
    mottle(canvas, scatter, open);
    scenery(canvas, scatter, |at| {
        if open(at) {
            plan.room(at).min(places.room(at))
        } else {
            0.0
        }
    });
    for hedge in &plan.hedges {
        canvas.stroke(&path::line(hedge), OUTLINE, 4.4);
        canvas.dashes(&path::line(hedge), STONE, 3.0, [3.4, 0.8]);
    }
    for each in &plan.roads {
        road(canvas, each, places, scatter);
    }
}

/// Patches of sun and shade. They fade out short of the edges, so that any two tiles match.
fn mottle(canvas: &mut Canvas, scatter: &mut Scatter, open: impl Fn(Point) -> bool) {
    let glows = [
        canvas.glow(PASTURE_LIGHT, 0.62),
        canvas.glow(PASTURE_DARK, 0.55),
        canvas.glow(hex(0xe2c86e), 0.6),
    ];
    for (index, at) in scatter
        .spread([[-41.0; 2], [41.0; 2]], 40, 19.0, &open)
        .into_iter()
        .enumerate()
    {
        let wanted = [scatter.between(18.0, 32.0), scatter.between(11.0, 20.0)];
        let radii = [0, 1].map(|axis| wanted[axis].min(HALF - at[axis].abs()));
        canvas.fill(&path::ellipse(at, radii), glows[index % 3]);
    }
    for colour in [PASTURE_LIGHT, PASTURE_DARK] {
        let dabs: String = (0..55)
            .map(|_| {
                (
                    scatter.point([[-47.0, -48.0], [44.0, 48.0]]),
                    scatter.point([[0.8, -0.7], [3.4, 0.2]]),
                )
            })
            .filter(|&(at, _)| open(at))
            .map(|(at, flick)| path::line(&[at, add(at, flick)]))
            .collect();
        canvas.stroke(&dabs, Ink::wash(colour, 0.36), 1.2);
    }
}

fn scenery(canvas: &mut Canvas, scatter: &mut Scatter, room: impl Fn(Point) -> f32) {
    for at in scatter.spread(WHOLE, 14, 30.0, |at| room(at) > 12.0) {
        canvas.posed(
            at,
            [scatter.between(0.8, 1.0), scatter.between(0.8, 1.2)],
            0.0,
            motifs::knoll,
        );
    }
    let mut shrubs = 0;
    for at in scatter.spread(WHOLE, 70, 12.5, |at| room(at) > 3.5) {
        let size = scatter.between(0.8, 1.15);
        let motif = if room(at) > 7.0 && shrubs < 3 && scatter.chance(0.22) {
            shrubs += 1;
            motifs::shrub
        } else {
            scatter.pick(&[
                motifs::tuft,
                motifs::tuft,
                motifs::tuft,
                motifs::tuft,
                motifs::stones,
                motifs::flowers,
            ])
        };
        canvas.placed(at, size, motif);
    }
}

fn road(canvas: &mut Canvas, road: &Road, places: &Places, scatter: &mut Scatter) {
    let line = path::line(&curve::smooth(&road.overrunning(), 2));
    let oases = places.oases(road.segment);
    canvas.stroke(&line, Ink::wash(hex(0x6f7a38), 0.3), 2.0 * ROAD_REACH + 2.6);
    for (colour, inset) in [
        (VERGE, 0.0),
        (hex(0xe3cd98), VERGE_WIDTH),
        (ROAD, VERGE_WIDTH + 1.1),
    ] {
        canvas.stroke(&line, colour, 2.0 * (ROAD_REACH - inset));
        // The sand of an oasis is all one with its road.
        for oasis in &oases {
            let banks = road.line.iter().filter(|&&at| oasis.gap(at) < 4.5);
            let mut apron: Vec<Point> = banks.copied().collect();
            apron.extend([oasis.at, road.nearest(*oasis)]);
            canvas.stroke(&path::polygon(&apron), colour, 2.0 * (ROAD_REACH - inset));
            canvas.fill(&path::circle(oasis.at, oasis.radius - inset), colour);
        }
    }
    let length = curve::length(&road.line);
    let grit: String = (0..(length / 4.0) as usize)
        .map(|_| {
            let (at, ahead) = curve::along(&road.line, scatter.between(2.0, length - 4.0));
            let at = step(at, right_of(ahead), scatter.between(-3.0, 3.0));
            path::line(&[at, step(at, ahead, scatter.between(0.1, 2.4))])
        })
        .collect();
    canvas.stroke(&grit, Ink::wash(STONE_SHADE, 0.35), 0.6);
}
