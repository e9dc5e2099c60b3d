use crate::{Key, Point, Point3, Pose};
use serde::{Deserialize, Serialize};

/// Makes the models and pictures that a game's layouts name.
pub trait Artist: Send + Sync {
    fn model(&self, key: &Key) -> Option<Model>;
    fn draw(&self, key: &Key) -> Option<Svg>;
}

/// A whole SVG document.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Svg(pub String);

/// An sRGB colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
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

impl Part {
    /// A [`Solid::Slab`] that lies on the model's underside.
    pub fn slab(outline: Vec<Point>, thickness: f32, bevel: f32, finish: Finish) -> Self {
        let solid = Solid::Slab {
            outline,
            thickness,
            bevel,
        };
        let at = [0.0; 3];
        Self { solid, at, finish }
    }

    pub fn at(self, at: Point3) -> Self {
        Self { at, ..self }
    }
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
    /// Flat sides, such as a die's. Printed, they all take their pictures from the piece's face.
    Facets(Vec<Facet>),
    /// Triangles, anticlockwise from outside. Printed, they take their picture from the face.
    Mesh(Vec<[Vertex; 3]>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Vertex {
    pub at: Point3,
    pub normal: Point3,
    /// Multiplies the colour of the finish.
    pub colour: Rgb,
    /// Where it is in the picture, from 0 to 1 across and down.
    pub printed_at: Point,
}

/// A convex side, with its corners anticlockwise as seen from outside.
#[derive(Clone, Debug, PartialEq)]
pub struct Facet {
    pub corners: Vec<Point3>,
    /// Where each corner is in the picture, from 0 to 1 across and down.
    pub printed_at: Vec<Point>,
}

impl Model {
    /// Points of its skin, enough to tell how far it reaches in any direction.
    pub fn extremes(&self) -> Vec<Point3> {
        let of_part = |part: &Part| {
            let at = part.at;
            let points = part.solid.extremes().into_iter();
            points.map(move |point| [0, 1, 2].map(|axis| point[axis] + at[axis]))
        };
        let parts = self.parts.iter();
        let solid = parts.filter(|part| !matches!(part.finish, Finish::Halo(_)));
        solid.flat_map(of_part).collect()
    }
}

impl Solid {
    fn extremes(&self) -> Vec<Point3> {
        match self {
            Self::Slab {
                outline, thickness, ..
            } => (outline.iter())
                .flat_map(|&[x, y]| [[x, y, 0.0], [x, y, *thickness]])
                .collect(),
            Self::Standee {
                outline, thickness, ..
            } => (outline.iter())
                .flat_map(|&[x, z]| [-0.5, 0.5].map(|side| [x, side * thickness, z]))
                .collect(),
            Self::Lathe { profile } => (profile.iter())
                .flat_map(|&[radius, z]| {
                    (0..12u8).map(move |hour| {
                        let [x, y] = Pose::default()
                            .turned(30.0 * f32::from(hour))
                            .outer([0.0, radius]);
                        [x, y, z]
                    })
                })
                .collect(),
            Self::Rod { to, .. } => vec![[0.0; 3], *to],
            Self::Facets(facets) => facets
                .iter()
                .flat_map(|facet| facet.corners.clone())
                .collect(),
            Self::Mesh(triangles) => triangles.iter().flatten().map(|own| own.at).collect(),
        }
    }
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
    /// Shines with a light of its own.
    Glow(Rgb),
    /// Light that is added to whatever is behind it, so black is clear. It cannot be touched.
    Halo(Rgb),
    /// Half clear, like water.
    Glass(Rgb),
}
