//! Small shaded pictures of models.

use crate::space::{EAST, UP, dot, length, mean, normal, raising, step, sub, unit};
use crate::{Canvas, depth, hex, mix, path, plane::heading};
use baize_pieces::{Bounds, Finish, Model, Part, Point, Point3, Rgb, Solid, Spin, Svg, Vertex};

const PAPER: Rgb = hex(0xfcf9f1);
const WHITE: Rgb = hex(0xffffff);
/// The side of the square that a small picture is drawn in.
pub const FRAME: f32 = 100.0;

/// A picture of a model on a clear ground, with `paint` for its owner's colour.
pub fn portrait(model: &Model, paint: Rgb) -> Svg {
    let mut canvas = Canvas::centred([FRAME; 2]);
    draw(&mut canvas, model, paint);
    canvas.finish()
}

/// One flat piece of a skin, as the viewer sees it: x to the right, y up and z nearer.
struct Plate {
    corners: Vec<Point3>,
    colour: Rgb,
}

/// Draws a model to fill a [`FRAME`] about the origin.
pub fn draw(canvas: &mut Canvas, model: &Model, paint: Rgb) {
    draw_from(canvas, model, paint, viewpoint(model));
}

/// As seen from the south and `rise` degrees above the table, once it is turned clockwise.
pub fn angle(turn: f32, rise: f32) -> Spin {
    Spin::turn(turn).then(Spin::about(EAST, rise - 90.0))
}

/// The same as [`draw`], from a chosen [`angle`].
pub fn draw_from(canvas: &mut Canvas, model: &Model, paint: Rgb, view: Spin) {
    let reach = model.extremes().into_iter().map(length).fold(0.1, f32::max);
    let is_mesh = |part: &Part| matches!(part.solid, Solid::Mesh(_));
    let is_all_mesh = model.parts.iter().all(is_mesh);
    let mut parts = Vec::new();
    for part in &model.parts {
        let colour = match part.finish {
            Finish::Halo(_) => continue,
            Finish::Paint(own) | Finish::Metal(own) | Finish::Glow(own) | Finish::Glass(own) => own,
            Finish::Printed => PAPER,
            _ => paint,
        };
        let Solid::Mesh(triangles) = &part.solid else {
            parts.push(seen(part, view, colour));
            continue;
        };
        for corners in triangles {
            let viewed = corners.map(|vertex| Vertex {
                at: view.apply(step(vertex.at, part.at, 1.0)),
                normal: view.apply(vertex.normal),
                ..vertex
            });
            if normal(&viewed.map(|vertex| vertex.at))[2] > 0.0 {
                let is_like_first = |own: &Vertex| {
                    own.colour == corners[0].colour && dot(own.normal, corners[0].normal) > 0.98
                };
                let is_whole = is_all_mesh && corners.iter().all(is_like_first);
                let longest = if is_whole { f32::MAX } else { reach / 10.0 };
                shatter(viewed, longest, colour, &mut parts);
            }
        }
    }
    parts.sort_by(|a, b| a.0.total_cmp(&b.0));
    let plates: Vec<Plate> = parts.into_iter().flat_map(|(_, plates)| plates).collect();
    let corners = plates.iter().flat_map(|plate| &plate.corners);
    let Some(bounds) = Bounds::around(corners.map(|&[x, y, _]| [x, y])) else {
        return;
    };
    let ([width, height], [x0, y0]) = (bounds.size(), bounds.centre());
    let scale = 0.88 * FRAME / width.max(height).max(1e-3);
    let framed = |[x, y, z]: Point3| [(x - x0) * scale, (y0 - y) * scale, z];
    let shape = |corners: &[Point3], colour: Rgb| {
        let flat: Vec<Point> = corners.iter().map(|&[x, y, _]| [x, y]).collect();
        (colour, path::polygon(&flat))
    };
    let mut patches = Vec::new();
    let shapes: Vec<(Rgb, String)> = if is_all_mesh {
        let triangle = |own: &Plate| ([0, 1, 2].map(|at| framed(own.corners[at])), own.colour);
        let mut triangles = plates.iter().map(triangle).collect();
        patches = depth::patches(&mut triangles);
        triangles.iter().map(|own| shape(&own.0, own.1)).collect()
    } else {
        let corners = |own: &Plate| own.corners.iter().copied().map(framed).collect::<Vec<_>>();
        (plates.iter().map(|own| shape(&corners(own), own.colour))).collect()
    };
    // A dark piece needs a pale contour to part from a dark panel.
    let is_dark = paint.0.max(paint.1).max(paint.2) < 90;
    canvas.stroke(
        &shapes.iter().map(|own| own.1.as_str()).collect::<String>(),
        hex(if is_dark { 0xa8957c } else { 0x1e140e }),
        2.6,
    );
    let seam = if is_all_mesh { 0.2 } else { 0.35 };
    for (colour, shape) in &shapes {
        // The line closes the seams between plates.
        canvas.outlined(shape, *colour, *colour, seam);
    }
    canvas.placed([-FRAME / 2.0; 2], FRAME / depth::SAMPLES as f32, |canvas| {
        patches.iter().for_each(|own| canvas.fill(&own.1, own.0));
    });
}

/// A colour as it looks on a surface that faces so, lit from above the viewer's left.
pub fn lit(colour: Rgb, facing: Point3) -> Rgb {
    let light = dot(facing, unit([-0.45, 0.6, 0.66]));
    let shaded = mix(hex(0x1a1018), colour, (0.56 + 0.52 * light).clamp(0.3, 1.0));
    mix(shaded, WHITE, 0.3 * light.max(0.0).powi(12))
}

/// The flatter a thing is, the more it is seen from above.
fn viewpoint(model: &Model) -> Spin {
    let reach =
        |reach: [f32; 2], [x, y, z]: Point3| [reach[0].max(x.abs()).max(y.abs()), reach[1].max(z)];
    let [radius, height] = model.extremes().into_iter().fold([0.0; 2], reach);
    let is_slab = |part: &Part| matches!(part.solid, Solid::Slab { .. });
    let (turn, rise) = match () {
        () if height < radius => (20.0, 48.0),
        () if model.parts.iter().all(is_slab) => (35.0, 30.0),
        () => (18.0, 17.0),
    };
    angle(turn, rise)
}

/// Halves a triangle until its pieces are small enough to be sorted by their middles.
fn shatter(corners: [Vertex; 3], longest: f32, colour: Rgb, out: &mut Vec<(f32, Vec<Plate>)>) {
    let side = |first: &usize| length(sub(corners[*first].at, corners[(first + 1) % 3].at));
    let first = (0..3)
        .max_by(|a, b| side(a).total_cmp(&side(b)))
        .unwrap_or(0);
    let [a, b, c] = [0, 1, 2].map(|next| corners[(first + next) % 3]);
    if side(&first) > longest {
        let middle = Vertex {
            at: mean(&[a.at, b.at]),
            normal: mean(&[a.normal, b.normal]),
            colour: mix(a.colour, b.colour, 0.5),
            ..a
        };
        shatter([a, middle, c], longest, colour, out);
        return shatter([middle, b, c], longest, colour, out);
    }
    let own = mix(mix(a.colour, b.colour, 0.5), c.colour, 1.0 / 3.0);
    let times = |a: u8, b: u8| (u16::from(a) * u16::from(b) / 255) as u8;
    let colour = Rgb(
        times(own.0, colour.0),
        times(own.1, colour.1),
        times(own.2, colour.2),
    );
    let corners = vec![a.at, b.at, c.at];
    let colour = lit(colour, unit(mean(&[a.normal, b.normal, c.normal])));
    out.push((mean(&corners)[2], vec![Plate { corners, colour }]));
}

/// How near a part is, and the plates of it that face the viewer, from back to front.
fn seen(part: &Part, view: Spin, colour: Rgb) -> (f32, Vec<Plate>) {
    let viewed = |outline: Vec<Point3>| {
        outline
            .into_iter()
            .map(|at| view.apply(step(at, part.at, 1.0)))
            .collect()
    };
    let mut skin: Vec<Vec<Point3>> = skin(&part.solid).into_iter().map(viewed).collect();
    let nearness = |outline: &[Point3]| mean(outline)[2];
    let depths = skin.iter().flatten().map(|at| at[2]);
    let middle = (depths.clone().fold(f32::MAX, f32::min) + depths.fold(f32::MIN, f32::max)) / 2.0;
    // A cut-out's two ends come last, since the one that shows is never behind its walls.
    let ends = if matches!(part.solid, Solid::Slab { .. } | Solid::Standee { .. }) {
        2
    } else {
        0
    };
    let walls = skin.len() - ends;
    skin[..walls].sort_by(|a, b| nearness(a).total_cmp(&nearness(b)));
    let plates = skin.into_iter().filter_map(|corners| {
        let facing = normal(&corners);
        (facing[2] > 0.0).then(|| Plate {
            corners,
            colour: lit(colour, facing),
        })
    });
    (middle, plates.collect())
}

/// Flat outlines, each anticlockwise from outside.
fn skin(solid: &Solid) -> Vec<Vec<Point3>> {
    match solid {
        Solid::Slab {
            outline, thickness, ..
        } => cut_out(outline, *thickness, |[x, y], z| [x, y, z]),
        Solid::Standee {
            outline, thickness, ..
        } => cut_out(outline, *thickness, |[x, z], depth| {
            [x, thickness / 2.0 - depth, z]
        }),
        Solid::Lathe { profile } => spun(profile, 36, Spin::NONE),
        Solid::Rod { to, radius } => {
            let profile = [
                [0.0, 0.0],
                [*radius, 0.0],
                [*radius, length(*to)],
                [0.0, length(*to)],
            ];
            spun(&profile, 12, raising(unit(*to)).reversed())
        }
        Solid::Facets(facets) => facets.iter().map(|facet| facet.corners.clone()).collect(),
        _ => Vec::new(),
    }
}

fn cut_out(
    outline: &[Point],
    thickness: f32,
    place: impl Fn(Point, f32) -> Point3,
) -> Vec<Vec<Point3>> {
    let mut outline = outline.to_vec();
    let flat: Vec<Point3> = outline.iter().map(|&[x, y]| [x, y, 0.0]).collect();
    if dot(normal(&flat), UP) < 0.0 {
        outline.reverse();
    }
    let sides = outline.iter().zip(outline.iter().cycle().skip(1));
    let walls = sides.map(|(&a, &b)| {
        vec![
            place(a, 0.0),
            place(b, 0.0),
            place(b, thickness),
            place(a, thickness),
        ]
    });
    let bottom = outline.iter().rev().map(|&at| place(at, 0.0)).collect();
    let top = outline.iter().map(|&at| place(at, thickness)).collect();
    walls.chain([bottom, top]).collect()
}

fn spun(profile: &[Point], steps: u8, lean: Spin) -> Vec<Vec<Point3>> {
    let at = |[radius, z]: Point, index: u8| {
        let [x, y] = heading(360.0 * f32::from(index) / f32::from(steps));
        lean.apply([x * radius, y * radius, z])
    };
    let band = |ends: &[Point]| {
        let (low, high) = (ends[0], ends[1]);
        (0..steps).map(move |index| {
            vec![
                at(low, index),
                at(low, index + 1),
                at(high, index + 1),
                at(high, index),
            ]
        })
    };
    profile.windows(2).flat_map(band).collect()
}
