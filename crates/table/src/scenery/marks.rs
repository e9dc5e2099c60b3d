//! Glows, tints and lines on the table.

use super::sketch::Sketch;
use crate::{Beat, Table, TableSystems, solid::anticlockwise};
use baize_pieces::{Bounds, Mark, Point, Pose};
use bevy::prelude::*;
use std::{marker::PhantomData, ops::Deref};

/// How far a mark floats above its surface.
const GAP: f32 = 0.025;
/// A line is drawn above one thickness of cardboard.
const LINE_HEIGHT: f32 = 0.27;

/// A ring round a longer figure would take in its neighbours.
const LONGEST_RINGED: f32 = 5.0;

/// What to draw, the last on top.
#[derive(Resource, Clone, Default, PartialEq, Deref)]
pub struct Marks(pub Vec<Marked>);

/// Marks that seldom change, such as a grid. They are drawn apart, so that the rest stay cheap.
#[derive(Resource, Clone, Default, PartialEq, Deref)]
pub struct Underlay(pub Vec<Marked>);

#[derive(Clone, Debug, PartialEq)]
pub struct Marked {
    pub mark: Mark,
    pub ink: Ink,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Ink {
    /// A wash of one colour, or stripes of several.
    Tint(Vec<Color>),
    /// A bright edge that fades inwards.
    Glow(Color),
    /// A thin, crisp edge.
    Edge(Color),
}

#[derive(Component, Default)]
struct Canvas<Layer>(PhantomData<Layer>);

pub fn plugin(app: &mut App) {
    app.init_resource::<Marks>()
        .init_resource::<Underlay>()
        .add_systems(
            Startup,
            (
                Sketch::spawn_canvas::<Canvas<Marks>>,
                Sketch::spawn_canvas::<Canvas<Underlay>>,
            ),
        )
        .add_systems(
            Update,
            (draw::<Marks>, draw::<Underlay>).in_set(TableSystems::Draw),
        );
}

fn draw<Layer: Resource + Deref<Target = Vec<Marked>>>(
    marks: Res<Layer>,
    table: Res<Table>,
    mut beat: ResMut<Beat>,
    canvas: Single<&Mesh3d, With<Canvas<Layer>>>,
    mut meshes: ResMut<Assets<Mesh>>,
) -> Result {
    if marks.is_changed() || table.is_changed() {
        let mut sketch = Sketch::default();
        for Marked { mark, ink } in marks.iter() {
            if let Mark::Line(points) = mark {
                line(&mut sketch, points, ink);
            } else if let Some((outline, height)) = outline(mark, &table) {
                area(&mut sketch, &outline, height + GAP, ink);
            }
        }
        meshes.insert(&canvas.0, sketch.mesh())?;
        beat.keep_awake();
    }
    Ok(())
}

/// A mark's outline on the table, and the height of the surface that it lies on.
fn outline(mark: &Mark, table: &Table) -> Option<(Vec<Vec2>, f32)> {
    let (pose, points, height): (Pose, Vec<Point>, f32) = match mark {
        Mark::Patch(patch) => {
            let under = patch
                .on
                .as_ref()
                .map_or(Some(default()), |on| table.place(on))?;
            (under.pose, patch.outline.clone(), under.top)
        }
        Mark::Piece(id) => {
            let (piece, place) = (table.piece(id)?, table.place(id)?);
            let shape = table.shape(piece)?;
            let size = shape.size.xz();
            if shape.is_flat() {
                (place.pose, shape.footprint(piece.posture), place.top)
            } else if size.max_element() > LONGEST_RINGED {
                let corners = Bounds::centred(size.into()).grown(0.25).corners();
                (place.pose, corners.to_vec(), place.base)
            } else {
                let ring = (0..24).map(|step| {
                    Vec2::from_angle((step as f32 * 15.0).to_radians())
                        * (size.max_element() / 2.0 + 0.35)
                });
                (place.pose, ring.map(Into::into).collect(), place.base)
            }
        }
        _ => return None,
    };
    let points: Vec<Point> = points.into_iter().map(|at| pose.outer(at)).collect();
    Some((anticlockwise(&points), height))
}

fn area(sketch: &mut Sketch, outline: &[Vec2], height: f32, ink: &Ink) {
    match ink {
        Ink::Tint(colours) => match colours.as_slice() {
            [] => {}
            [colour] => sketch.fill(outline, height, *colour),
            colours => sketch.stripes(outline, height, colours),
        },
        Ink::Glow(colour) => {
            let faded = |share: f32| colour.with_alpha(colour.alpha() * share);
            sketch.fill(outline, height, faded(0.035));
            let stops = [
                (0.06, faded(0.0)),
                (0.0, *colour),
                (-0.06, *colour),
                (-0.12, faded(0.25)),
                (-0.4, faded(0.0)),
            ];
            sketch.band(outline, true, height, &stops);
        }
        Ink::Edge(colour) => {
            let clear = colour.with_alpha(0.0);
            sketch.band(
                outline,
                true,
                height,
                &[
                    (0.03, clear),
                    (0.0, *colour),
                    (-0.13, *colour),
                    (-0.17, clear),
                ],
            );
        }
    }
}

fn line(sketch: &mut Sketch, points: &[Point], ink: &Ink) {
    let points: Vec<Vec2> = points.iter().copied().map(Vec2::from).collect();
    let (colour, half) = match ink {
        Ink::Glow(colour) => (*colour, 0.17),
        Ink::Edge(colour) => (*colour, 0.08),
        Ink::Tint(colours) => (
            colours
                .first()
                .map_or(Color::NONE, |colour| colour.with_alpha(0.9)),
            0.12,
        ),
    };
    for (colour, half) in [
        (Color::BLACK.with_alpha(0.6 * colour.alpha()), half + 0.06),
        (colour, half),
    ] {
        let clear = colour.with_alpha(0.0);
        sketch.band(
            &points,
            false,
            LINE_HEIGHT,
            &[
                (-half - 0.04, clear),
                (-half, colour),
                (half, colour),
                (half + 0.04, clear),
            ],
        );
    }
}
