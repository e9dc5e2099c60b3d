//! Land tiles. A [`Plan`] lays out a design's walls and roads, and [`Places`] finds room on it for
//! symbols and followers. The picture and the areas that players point at both come from those.
//!
//! Within this module a tile is 100 units wide, measured from its middle, with y growing south.

mod back;
mod borders;
mod city;
mod country;
mod places;
mod plan;
mod rim;
mod road;
#[cfg(test)]
mod tests;
mod wall;

pub use back::back;

use super::motifs;
use crate::components::Design;
use baize_art::{Canvas, Scatter, plane::towards};
use baize_pieces::{Point, Svg};
use places::{Places, Symbol};
use plan::Plan;
use rim::HALF;

/// The side of a tile, in centimetres.
pub const TILE: f32 = 4.5;

/// Where things are on an unturned tile, in centimetres from its middle, with y growing north.
#[derive(Clone, Debug, PartialEq)]
pub struct Shapes {
    /// In the order of [`Design::segments`].
    pub segments: Vec<SegmentShape>,
    pub temple: Option<Vec<Point>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SegmentShape {
    /// Fields run on under roads, so the first area in order that holds a point owns it.
    pub area: Vec<Point>,
    /// Where a follower goes.
    pub stand: Point,
}

impl Shapes {
    /// This searches for the best places, so keep the result rather than ask every frame.
    pub fn of(design: &Design) -> Self {
        let plan = Plan::of(design);
        let places = Places::on(&plan, design);
        let outline = |points: Vec<Point>| points.into_iter().map(on_table).collect();
        let segments = places
            .stands
            .iter()
            .enumerate()
            .map(|(segment, &stand)| SegmentShape {
                area: outline(match plan.road(segment) {
                    Some(road) => road.strip(&places.oases(segment), plan.temple),
                    None => plan.areas[segment].clone(),
                }),
                stand: on_table(stand),
            });
        Self {
            segments: segments.collect(),
            temple: plan.temple.map(|temple| outline(temple.court())),
        }
    }
}

fn on_table([x, y]: Point) -> Point {
    [x, -y].map(|v| v * TILE / (2.0 * HALF))
}

pub fn face(design: &Design) -> Svg {
    let mut canvas = Canvas::centred([2.0 * HALF; 2]);
    paint(&mut canvas, design);
    canvas.finish()
}

/// Paints a face about the origin. Roads and walls run a little way over its edges.
pub fn paint(canvas: &mut Canvas, design: &Design) {
    let plan = Plan::of(design);
    let places = Places::on(&plan, design);
    let mut scatter = Scatter::named(&design.id);
    country::paint(canvas, &plan, &places, design, &mut scatter);
    city::paint(canvas, &plan, &places, design, &mut scatter);
    if let Some(well) = plan.well {
        canvas.placed(well.at, well.radius / motifs::WELL, motifs::well);
    }
    if let Some(temple) = plan.temple {
        canvas.placed(
            temple.at,
            temple.radius / motifs::TEMPLE,
            motifs::temple_in_court,
        );
    }
    for mark in &places.marks {
        let scale = mark.disc.radius / mark.symbol.radius();
        // Animals face the middle of the tile.
        let facing = if mark.disc.at[0] > 0.0 { -scale } else { scale };
        let (motif, across): (fn(&mut Canvas), _) = match mark.symbol {
            Symbol::Scroll => (motifs::scroll, scale),
            Symbol::Oasis => (motifs::oasis, scale),
            Symbol::Sheep => (motifs::sheep, facing),
            Symbol::Wolf => (motifs::wolf, facing),
        };
        // Palms that would hide their road go on the far shore instead.
        let away = plan
            .road(mark.segment)
            .map(|road| towards(road.nearest(mark.disc), mark.disc.at));
        let turn = away
            .filter(|&[_, south]| south > 0.3)
            .map_or(0.0, |[x, y]| x.atan2(-y).to_degrees());
        canvas.posed(mark.disc.at, [across, scale], turn, motif);
    }
}
