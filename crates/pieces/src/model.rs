use crate::{Key, Point};

/// Makes the models and pictures that a game's layouts name.
pub trait Artist: Send + Sync {
    fn model(&self, key: &Key) -> Option<Model>;
    fn draw(&self, key: &Key) -> Option<Svg>;
}

/// A whole SVG document.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Svg(pub String);

/// An sRGB colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rgb(pub u8, pub u8, pub u8);

/// The shape of a piece. Its origin is the middle of its underside, and its front faces south.
#[derive(Clone, Debug, PartialEq)]
pub struct Model {
    pub stuff: Stuff,
    pub parts: Vec<Part>,
}

/// Decides how a piece shines and how it sounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stuff {
    Cardboard,
    Wood,
    Metal,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Part {
    pub solid: Solid,
    pub at: [f32; 3],
    pub finish: Finish,
}

/// Outlines are closed, may be concave, run either way round, and never cross themselves.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Solid {
    /// An outline in x and y, raised from z = 0.
    Slab {
        outline: Vec<Point>,
        thickness: f32,
        bevel: f32,
    },
    /// An outline in x and z, as thick to the north as to the south.
    Standee {
        outline: Vec<Point>,
        thickness: f32,
        bevel: f32,
    },
    /// Pairs of radius and height, from the bottom up, spun about the upright.
    Lathe { profile: Vec<Point> },
    /// A round bar from the part's origin.
    Rod { to: [f32; 3], radius: f32 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Finish {
    /// A slab with the piece's face on top and its back underneath, each stretched over the
    /// outline's bounds, and a grey core between.
    Printed,
    /// The colour of the piece's owner.
    Owner,
    Paint(Rgb),
    Metal(Rgb),
}
