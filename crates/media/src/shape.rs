//! What a model key describes.

use crate::{Library, MediaId, described, mesh::Triangles};
use baize_art::{
    curve::rounded,
    shapes::{disc, oblong},
};
use baize_pieces::{Bounds, Finish, Key, Model, Part, Point, Point3, Solid, Stuff};
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

/// Of any side of a piece, in centimetres.
pub(crate) const LENGTHS: RangeInclusive<f32> = 0.01..=300.0;
pub(crate) const MOST_CORNERS: usize = 120;
const STANDEE_THICKNESS: f32 = 0.2;
const FOOT_HEIGHT: f32 = 0.3;

/// The edge of a flat piece. Each is stretched to the piece's size.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outline {
    Square,
    /// With rounded corners.
    Rounded,
    Round,
    /// Its points are at the ends of its longer side.
    Hex,
    RoundedHex,
    /// Corners across and down a picture, from a [`Cutout`](crate::Cutout).
    Cut(Vec<[u8; 2]>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum Shape {
    /// Width, depth and thickness.
    Flat(Outline, Point3),
    /// Unprinted, with a width, depth and height.
    Block(Outline, Point3),
    /// Width and height, above its foot.
    Standee(Outline, Point),
    Mesh {
        file: MediaId,
        size: Point3,
        is_printed: bool,
    },
}

impl Outline {
    /// About the origin, with y up.
    pub fn corners(&self, size: Point) -> Vec<Point> {
        let shorter = size[0].min(size[1]);
        let hex = || {
            let turned = |[x, y]: Point| if size[0] < size[1] { [y, x] } else { [x, y] };
            disc([0.0; 2], 1.0, 6).into_iter().map(turned).collect()
        };
        let corners: Vec<Point> = match self {
            Self::Square => return oblong([0.0; 2], size, (shorter / 20.0).min(0.04)),
            Self::Rounded => return oblong([0.0; 2], size, (shorter / 8.0).min(0.36)),
            Self::Round => disc([0.0; 2], 1.0, 48),
            Self::Hex => hex(),
            Self::RoundedHex => {
                let corners: Vec<_> = hex().into_iter().map(|at| (at, 0.12)).collect();
                rounded(&corners, 4)
            }
            Self::Cut(corners) => (corners.iter())
                .map(|&[x, y]| [f32::from(x), -f32::from(y)])
                .collect(),
        };
        let bounds = Bounds::around(corners.iter().copied()).unwrap_or_default();
        let fitted = |at: Point| {
            [0, 1].map(|axis| (at[axis] - bounds.centre()[axis]) * size[axis] / bounds.size()[axis])
        };
        corners.into_iter().map(fitted).collect()
    }

    fn is_sound(&self) -> bool {
        let Self::Cut(corners) = self else {
            return true;
        };
        let spans = |axis: usize| corners.iter().any(|at| at[axis] != corners[0][axis]);
        (3..=MOST_CORNERS).contains(&corners.len()) && spans(0) && spans(1)
    }
}

fn part(solid: Solid, height: f32, finish: Finish) -> Part {
    let at = [0.0, 0.0, height];
    Part { solid, at, finish }
}

fn slab(outline: &Outline, [width, depth, thickness]: Point3) -> Solid {
    Solid::Slab {
        outline: outline.corners([width, depth]),
        thickness,
        bevel: (thickness / 7.0).min(width.min(depth) / 50.0).min(0.03),
    }
}

impl Shape {
    pub fn of(key: &Key) -> Option<Self> {
        let fits = |size: &[f32]| size.iter().all(|side| LENGTHS.contains(side));
        described(key).filter(|shape| match shape {
            Self::Flat(outline, size) | Self::Block(outline, size) => {
                outline.is_sound() && fits(size)
            }
            Self::Standee(outline, size) => outline.is_sound() && fits(size),
            Self::Mesh { size, .. } => fits(size),
        })
    }

    pub fn model(&self, library: &Library) -> Model {
        let (stuff, parts) = match *self {
            Self::Flat(ref outline, size) => (
                Stuff::Cardboard,
                vec![part(slab(outline, size), 0.0, Finish::Printed)],
            ),
            Self::Block(ref outline, size) => (
                Stuff::Wood,
                vec![part(slab(outline, size), 0.0, Finish::Owner)],
            ),
            Self::Standee(ref outline, size) => {
                let picture = Solid::Standee {
                    outline: outline.corners(size),
                    thickness: STANDEE_THICKNESS,
                    bevel: 0.02,
                };
                let across = (size[0] * 0.8).max(size[1] * 0.4);
                let foot = slab(&Outline::Round, [across, across * 0.7, FOOT_HEIGHT]);
                let parts = vec![
                    part(foot, 0.0, Finish::Owner),
                    part(picture, FOOT_HEIGHT * 0.8 + size[1] / 2.0, Finish::Printed),
                ];
                (Stuff::Cardboard, parts)
            }
            Self::Mesh {
                file,
                size,
                is_printed,
            } => {
                let read = (library.get(file)).and_then(|own| Triangles::read(&own.bytes).ok());
                let solid = match read {
                    Some(read) => Solid::Mesh(read.fitted(size)),
                    None => slab(&Outline::Square, size),
                };
                let finish = match is_printed {
                    true => Finish::Printed,
                    false => Finish::Owner,
                };
                (Stuff::Wood, vec![part(solid, 0.0, finish)])
            }
        };
        Model { stuff, parts }
    }
}
