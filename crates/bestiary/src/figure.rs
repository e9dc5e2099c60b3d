//! Sketches filled out in the round.
//!
//! Bodies are made and painted on the page, with z towards the viewer, and only then stood up.

use crate::markings::ringed;
use crate::outline::{Knot, place, thinned};
use crate::paintwork::{self, Facet};
use crate::sketch::{Form, Sketch, Stroke};
use crate::{FIGURE_SIZE, FIGURE_TRIANGLES};
use baize_art::plane::{between, distance};
use baize_art::space::{EAST, length, step, sub, unit};
use baize_art::{Clay, hex};
use baize_pieces::{Finish, Model, Part, Point, Point3, Solid, Spin, Stuff, Vertex};

/// Triangles for the bodies. The rest are for the edges of their markings.
const BARE_TRIANGLES: usize = 680;
/// How far a face that the picture shows from the front is turned towards the east, in radians.
const FACE_TURN: f32 = 0.85;
/// How far it is tipped up, since figures are seen from above.
const FACE_TILT: f32 = 0.5;

/// How far a swimmer banks, in degrees, so that its flank shows from above.
const BANK: f32 = 28.0;

pub fn model(sketch: &Sketch, stature: f32, is_afloat: bool) -> Model {
    let mut coarseness = 0.8;
    let mut facets = bodies(sketch, coarseness);
    while facets.len() > BARE_TRIANGLES && coarseness < 3.4 {
        coarseness *= (facets.len() as f32 / BARE_TRIANGLES as f32).max(1.12);
        facets = bodies(sketch, coarseness);
    }
    let pose = match sketch.fold {
        None if is_afloat => Spin::about(EAST, -BANK),
        _ => Spin::turn(-sketch.bearing),
    };
    let stand = |facet: Facet| {
        let pivot = sketch.layers[facet.layer].pivot;
        facet.corners.map(|vertex| {
            let at = stood(vertex.at, pivot, sketch.fold);
            let ahead = stood(step(vertex.at, vertex.normal, 0.1), pivot, sketch.fold);
            Vertex {
                at: pose.apply(at),
                normal: pose.apply(unit(sub(ahead, at))),
                ..vertex
            }
        })
    };
    let painted = paintwork::painted(sketch, facets, FIGURE_TRIANGLES);
    let mut triangles: Vec<[Vertex; 3]> = painted.into_iter().map(stand).collect();
    // The page's axes are a mirror image of the table's.
    triangles.iter_mut().for_each(|corners| corners.swap(1, 2));
    settle(&mut triangles, stature);
    let part = Part {
        solid: Solid::Mesh(triangles),
        at: [0.0; 3],
        finish: Finish::Paint(hex(0xffffff)),
    };
    Model {
        stuff: Stuff::Wood,
        parts: vec![part],
    }
}

fn stood([mut x, mut down, mut near]: Point3, pivot: Option<Point3>, fold: Option<f32>) -> Point3 {
    if let Some([pivot, level, forward]) = pivot {
        let (sin, cos) = FACE_TILT.sin_cos();
        near += forward;
        (down, near) = (
            level + (down - level) * cos - near * sin,
            near * cos + (down - level) * sin,
        );
        let (sin, cos) = FACE_TURN.sin_cos();
        (x, near) = (
            pivot + (x - pivot) * cos + near * sin,
            near * cos - (x - pivot) * sin,
        );
    }
    let Some(fold) = fold else {
        return [x, -near, -down];
    };
    // The page curls round a bend, from upright to level.
    let radius = 9.0;
    let angle = ((down - fold) / radius + 1.0).clamp(0.0, std::f32::consts::FRAC_PI_2);
    let beyond = down - fold + radius - angle * radius;
    let (sin, cos) = angle.sin_cos();
    [
        x,
        (radius - near) * cos - beyond * sin,
        -(radius - near) * sin - beyond * cos,
    ]
}

/// Brings a figure to its size, over the origin.
fn settle(triangles: &mut [[Vertex; 3]], stature: f32) {
    let (mut low, mut high) = ([f32::MAX; 3], [f32::MIN; 3]);
    for vertex in triangles.as_flattened() {
        low = [0, 1, 2].map(|axis| low[axis].min(vertex.at[axis]));
        high = [0, 1, 2].map(|axis| high[axis].max(vertex.at[axis]));
    }
    // Height counts for less, since it is foreshortened on the table.
    let share = [stature, stature, stature.sqrt()];
    let room = [0, 1, 2].map(|axis| share[axis] * FIGURE_SIZE[axis] / (high[axis] - low[axis]));
    let scale = 0.999 * room.into_iter().fold(f32::MAX, f32::min);
    let foot = [(low[0] + high[0]) / 2.0, (low[1] + high[1]) / 2.0, low[2]];
    for vertex in triangles.as_flattened_mut() {
        vertex.at = sub(vertex.at, foot).map(|v| v * scale);
    }
}

fn bodies(sketch: &Sketch, coarseness: f32) -> Vec<Facet> {
    let mut facets = Vec::new();
    for (layer, own) in sketch.layers.iter().enumerate() {
        for (index, stroke) in own.strokes.iter().enumerate() {
            let body = match &stroke.form {
                Form::Tube(spine) => tube(spine, stroke, coarseness).painted(stroke.colour),
                Form::Bough(spine) => bough(spine, stroke, sketch.bounds().max[1]),
                Form::Blob => blob(stroke, coarseness).painted(stroke.colour),
                // Plates of different layers must not lie in one plane.
                Form::Plate => plate(
                    stroke,
                    coarseness,
                    1.3 + 0.12 * layer as f32 + 0.004 * index as f32,
                )
                .painted(stroke.colour),
                _ => continue,
            };
            let body = body.with(|vertex| {
                let out = distance(place(vertex.at), stroke.root);
                vertex.at[2] += stroke.depth + stroke.splay * out;
            });
            facets.extend(body.triangles().iter().map(|&corners| Facet {
                corners,
                layer,
                stroke: index,
            }));
        }
    }
    facets
}

fn tube(spine: &[Knot], stroke: &Stroke, coarseness: f32) -> Clay {
    // Thin legs and horns are made stouter, as a carver would leave them.
    let stout = |knot: &Knot| {
        (
            [knot[0], knot[1], 0.0],
            knot[2] + 0.45 + stroke.fur.abs() / 2.0,
        )
    };
    let mut path: Vec<(Point3, f32)> = ringed(spine, &stroke.seams, coarseness)
        .iter()
        .map(stout)
        .collect();
    let widest = path.iter().map(|knot| knot.1).fold(0.0, f32::max);
    for _ in 0..2 {
        let (before, (end, radius)) = (path[path.len() - 2].0, path[path.len() - 1]);
        let way = unit(sub(end, before));
        if radius > 4.5 * coarseness {
            path.push((step(end, way, radius * 0.65), radius * 0.74));
        }
        if radius > 1.3 {
            path.push((step(end, way, radius), 0.0));
        }
        path.reverse();
    }
    let sides = (2.6 * (widest / coarseness).sqrt())
        .round()
        .clamp(3.0, 12.0) as u8;
    let line: Vec<Point3> = spine.iter().map(|knot| stout(knot).0).collect();
    let rounded = Clay::tube(&path, sides).with(|vertex| {
        let outward = line.iter().map(|&middle| sub(vertex.at, middle));
        let shortest = outward.min_by(|a, b| length(*a).total_cmp(&length(*b)));
        vertex.normal = unit(step(shortest.unwrap_or_default(), vertex.normal, 0.01));
    });
    // A big trunk is deeper than it is broad.
    let breadth = (1.2 - widest / 32.0).clamp(0.72, 1.0);
    rounded.stretched([1.0, 1.0, stroke.bulk * breadth])
}

/// A short branch, on a trunk that holds it up if it is clear of the ground.
fn bough(spine: &[Knot], stroke: &Stroke, ground: f32) -> Clay {
    let spare = spine.len() / 6;
    let is_grounded = stroke.bounds().max[1] > ground - 3.0;
    let spine = &spine[if is_grounded && spine[0][1] > spine[spine.len() - 1][1] + 20.0 {
        0
    } else {
        spare
    }..spine.len() - spare];
    let branch = tube(spine, stroke, 1.6).painted(stroke.colour);
    if is_grounded {
        return branch;
    }
    let [x, y, radius] = spine[0];
    let trunk = [
        ([x, y, 0.0], radius + 0.5),
        ([x - 5.0, (2.0 * y + ground) / 3.0, 0.0], radius + 1.0),
        ([x - 2.0, ground, 0.0], radius + 2.5),
    ];
    let mut tree = branch.and(Clay::tube(&trunk, 4).painted(stroke.colour));
    if ground - y > 40.0 {
        let leaves = Clay::ball([14.0, 6.0, 11.0], 7).moved([x - 3.0, y - 1.0, -2.0]);
        tree.add(leaves.painted(hex(0x3f8a3c)));
    }
    tree
}

fn corners(stroke: &Stroke, tolerance: f32, longest: f32) -> Vec<Point> {
    let ring = stroke.outline.iter().chain(&stroke.outline[..1]);
    let ring: Vec<Knot> = ring.map(|&[x, y]| [x, y, 0.0]).collect();
    let kept = thinned(&ring, tolerance, longest);
    match kept.len() {
        ..4 if tolerance > 0.1 => corners(stroke, tolerance / 2.0, longest),
        _ => kept[1..].iter().copied().map(place).collect(),
    }
}

fn middle(corners: &[Point]) -> Point {
    [0, 1].map(|axis| corners.iter().map(|at| at[axis]).sum::<f32>() / corners.len() as f32)
}

/// An outline puffed up like a cushion.
fn blob(stroke: &Stroke, coarseness: f32) -> Clay {
    let [width, height] = stroke.bounds().size();
    let radius = width.min(height) / 2.0;
    let is_shaggy = stroke.fur.abs() > 2.0;
    let rim = corners(
        stroke,
        coarseness * 0.8,
        if is_shaggy { 10.0 } else { 22.0 } * coarseness,
    );
    let centre = middle(&rim);
    let swell = 1.03 + stroke.fur.abs() / radius / 2.0;
    let profile: &[Point] = match radius / coarseness {
        ..4.0 => &[[0.0, -1.0], [1.0, 0.0], [0.0, 1.0]],
        ..10.0 => &[[0.0, -1.0], [0.7, -0.7], [1.0, 0.0], [0.7, 0.7], [0.0, 1.0]],
        _ => &[
            [0.0, -1.0],
            [0.5, -0.87],
            [0.87, -0.5],
            [1.0, 0.0],
            [0.87, 0.5],
            [0.5, 0.87],
            [0.0, 1.0],
        ],
    };
    let ring = |&[share, z]: &Point| {
        let tuft = |index: usize| {
            if is_shaggy && share > 0.8 {
                [0.9, 1.1][index % 2]
            } else {
                1.0
            }
        };
        let point =
            |(index, &at): (usize, &Point)| between(centre, at, share * swell * tuft(index));
        rim.iter()
            .enumerate()
            .map(point)
            .map(|[x, y]| [x, y, z * radius])
            .collect()
    };
    let rounded = Clay::loft(&profile.iter().map(ring).collect::<Vec<_>>()).with(|vertex| {
        let [x, y, z] = sub(vertex.at, [centre[0], centre[1], 0.0]);
        vertex.normal = unit([
            x / width / width,
            y / height / height,
            z / radius / radius / 4.0,
        ]);
    });
    rounded.stretched([1.0, 1.0, stroke.bulk * 0.9])
}

fn plate(stroke: &Stroke, coarseness: f32, thickness: f32) -> Clay {
    let rim = corners(stroke, coarseness, 60.0);
    let thickness = thickness * stroke.bulk;
    if rim.len() > 5 {
        return Clay::prism(&rim, thickness).moved([0.0, 0.0, -thickness / 2.0]);
    }
    let [x, y] = middle(&rim);
    let peak = |side: f32| vec![[x, y, side * thickness * 0.8]; rim.len()];
    Clay::loft(&[
        peak(-1.0),
        rim.iter().map(|&[x, y]| [x, y, 0.0]).collect(),
        peak(1.0),
    ])
}
