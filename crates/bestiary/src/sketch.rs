//! An animal as strokes on a page, with x to the right and y down.

use crate::outline::Knot;
use baize_pieces::{Bounds, Point, Point3, Rgb};

#[derive(Default)]
pub struct Sketch {
    /// From back to front.
    pub layers: Vec<Layer>,
    /// In the figure, what is below this line lies on the ground, and what is above it stands up.
    pub fold: Option<f32>,
    /// How far the picture is turned from facing right, in degrees, if it is seen from above.
    pub bearing: f32,
    /// The first two colours of its heading, which are a habitat's sky.
    pub sky: [Option<Rgb>; 2],
}

/// Bodies that share one contour, and the marks on them.
#[derive(Default)]
pub struct Layer {
    pub strokes: Vec<Stroke>,
    /// If it is seen from the front, the point that it turns about in the figure, and how far
    /// it stands forward of that.
    pub pivot: Option<Point3>,
}

#[derive(Clone)]
pub struct Stroke {
    pub form: Form,
    pub colour: Rgb,
    pub opacity: f32,
    /// Clockwise, unless it is a line.
    pub outline: Vec<Point>,
    pub side: Side,
    /// Whether it is a pattern that follows a tube, and so is not also on the far limbs.
    pub follows: bool,
    /// How high the tufts of fur stand on its edge. Wool is below zero.
    pub fur: f32,
    /// How far its root is from the middle of the figure, towards the viewer.
    pub depth: f32,
    /// How much the depth grows with the distance from the root.
    pub splay: f32,
    pub root: Point,
    /// Its thickness, as a share of what is usual for its form.
    pub bulk: f32,
    /// Where stripes begin and end along a tube, from 0 to 100.
    pub seams: Vec<f32>,
}

#[derive(Clone)]
pub enum Form {
    Tube(Vec<Knot>),
    /// A tube that is a branch. In a scene it goes on out of the picture.
    Bough(Vec<Knot>),
    Blob,
    Plate,
    /// Paint on the bodies before it in its layer.
    Mark,
    Line(f32),
    Eye,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Middle,
    Near,
    Far,
    /// The far one of a pair, which only the figure shows.
    Hidden,
}

impl Stroke {
    pub fn is_body(&self) -> bool {
        !matches!(self.form, Form::Mark | Form::Line(_) | Form::Eye)
    }

    pub fn bounds(&self) -> Bounds {
        around(&self.outline)
    }
}

impl Sketch {
    pub fn strokes(&self) -> impl Iterator<Item = &Stroke> {
        self.layers.iter().flat_map(|layer| &layer.strokes)
    }

    pub fn bounds(&self) -> Bounds {
        let seen = |s: &&Stroke| s.side != Side::Hidden && !matches!(s.form, Form::Mark);
        let each = self
            .strokes()
            .filter(seen)
            .map(|s| s.bounds().grown(s.fur.abs()));
        each.reduce(Bounds::union)
            .unwrap_or(Bounds::centred([1.0; 2]))
    }
}

pub fn around(points: &[Point]) -> Bounds {
    Bounds::around(points.iter().copied()).unwrap_or(Bounds::centred([0.0; 2]))
}
