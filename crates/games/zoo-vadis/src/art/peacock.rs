//! The peacock, as layers that are painted flat or cut from wood.

use super::palette::{CREAM, GOLD, INK, ROYAL, TEAL};
use super::shapes::{disc, flipped, traced};
use baize_art::plane::{heading, step};
use baize_art::{Canvas, path};
use baize_pieces::{Point, Rgb};

/// A shape on the animals' scale, and how thick it is in centimetres. Thicker layers show in front.
pub struct Layer {
    pub outline: Vec<Point>,
    pub colour: Rgb,
    pub thickness: f32,
}

const HUB: Point = [0.0, 46.0];
const FEATHERS: usize = 7;
/// The degrees that each feather takes up, and where the first one points.
const SPREAD: f32 = 34.0;
const FIRST: f32 = -12.0;

/// From the back to the front. The first is the whole silhouette.
pub fn layers() -> Vec<Layer> {
    let on_feather = |feather: f32, reach: f32| {
        let [x, y] = heading(FIRST + SPREAD * feather);
        step(HUB, [x, y * 1.2], reach)
    };
    let mut fan = vec![[-20.0, 0.0], [20.0, 0.0], [20.0, 12.0]];
    for index in 0..=FEATHERS * 6 {
        let across = (index % 6) as f32 / 3.0 - 1.0;
        let reach = 41.0 + 9.0 * (1.0 - across * across).sqrt();
        fan.push(on_feather(index as f32 / 6.0 - 0.5, reach));
    }
    fan.push([-20.0, 12.0]);
    let mut layers = vec![(fan, TEAL, 0.44)];
    for feather in 0..FEATHERS {
        let eye = on_feather(feather as f32, 37.0);
        layers.push((disc(eye, 8.2, 12), GOLD, 0.48));
        layers.push((disc(eye, 4.4, 10), ROYAL, 0.52));
    }
    let details = [
        ("0,8 27,22 24,56 0,74 -24,56 -27,22", GOLD, 0.56),
        (
            "-13,0! 13,0! 21,22 7,42 6,52 11,58 7,70 -8,70 -10,56 -7,42 -21,22",
            ROYAL,
            0.8,
        ),
        ("6,57! 19,58! 7,64!", CREAM, 0.84),
        ("0,62,3.4", CREAM, 0.84),
        ("0.6,62,1.8", INK, 0.88),
    ];
    layers.extend(details.map(|(shape, colour, thickness)| (traced(shape), colour, thickness)));
    let layer = |(outline, colour, thickness)| Layer {
        outline,
        colour,
        thickness,
    };
    layers.into_iter().map(layer).collect()
}

/// Draws the bird 100 wide, standing on the origin.
pub fn draw(canvas: &mut Canvas) {
    for (index, layer) in layers().iter().enumerate() {
        let shape = path::polygon(&flipped(&layer.outline));
        if index == 0 {
            canvas.stroke(&shape, INK, 4.0);
        }
        canvas.fill(&shape, layer.colour);
    }
}
