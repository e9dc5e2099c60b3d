//! Sketches drawn in flat colour.

use crate::BOX;
use crate::book::Entry;
use crate::outline::{furred, place, sleeve};
use crate::sketch::{Form, Layer, Side, Sketch, Stroke};
use baize_art::plane::{distance, step, towards};
use baize_art::{Canvas, Ink, Scatter, curve, hex, mix, path};
use baize_pieces::{Point, Rgb, contains};

const CONTOUR: Rgb = hex(0x2a1c1c);
const SHADE: Rgb = hex(0x38203c);
const PUPIL: Rgb = hex(0x17110f);
/// Where feet are in a scene.
const GROUND: f32 = 32.0;

pub fn alone(canvas: &mut Canvas, sketch: &Sketch) {
    let scale = fit(sketch, BOX.map(|side| side - 3.0));
    let at = sketch.bounds().centre().map(|v| -v * scale);
    canvas.placed(at, scale, |canvas| animal(canvas, sketch, scale));
}

pub fn at_home(canvas: &mut Canvas, species: &Entry, habitat: &Entry) {
    let (sketch, scenery) = (species.sketch(), habitat.sketch());
    let scale = fit(&sketch, [91.0, 66.0]);
    let bounds = sketch.bounds();
    let [width, height] = bounds.size().map(|side| side * scale);
    let is_afloat = habitat.is_afloat();
    // A low animal stands further back, so that it stays near the middle of the picture.
    let foot = if is_afloat {
        height / 2.0
    } else {
        GROUND.min(height / 2.0 + 9.0)
    };
    let at = [-bounds.centre()[0] * scale, foot - bounds.max[1] * scale];
    let shift = Scatter::named(species.name).between(-10.0, 10.0);
    let frame = path::rect(BOX.map(|side| -side / 2.0), BOX);
    canvas.clipped(&frame, |canvas| {
        let sky = canvas.downward(&scenery.sky.map(|colour| colour.unwrap_or(CONTOUR)));
        canvas.fill(&frame, sky);
        canvas.placed([shift, 0.0], 1.0, |canvas| {
            scenery
                .strokes()
                .for_each(|stroke| plain(canvas, stroke, &shape(stroke)));
        });
        let is_perched = sketch
            .strokes()
            .any(|stroke| matches!(stroke.form, Form::Bough(_)));
        if !is_afloat && !is_perched {
            canvas.fill(
                &path::ellipse([0.0, foot - 1.0], [width * 0.42, 2.8]),
                Ink::wash(SHADE, 0.2),
            );
        }
        canvas.placed(at, scale, |canvas| animal(canvas, &grown(sketch), scale));
    });
}

fn fit(sketch: &Sketch, [width, height]: Point) -> f32 {
    let size = sketch.bounds().size();
    (width / size[0]).min(height / size[1])
}

/// With each bough carried on out of the picture.
fn grown(mut sketch: Sketch) -> Sketch {
    for stroke in sketch
        .layers
        .iter_mut()
        .flat_map(|layer| &mut layer.strokes)
    {
        if let Form::Bough(spine) = &mut stroke.form {
            for _ in 0..2 {
                let (before, end) = (spine[spine.len() - 2], spine[spine.len() - 1]);
                let [x, y] = step(place(end), towards(place(before), place(end)), 90.0);
                spine.push([x, y, end[2]]);
                spine.reverse();
            }
            stroke.outline = sleeve(spine);
        }
    }
    sketch
}

/// A stroke and its path data.
type Shaped<'a> = (&'a Stroke, String);

fn shape(stroke: &Stroke) -> String {
    match stroke.form {
        Form::Line(_) => path::line(&stroke.outline),
        _ if stroke.fur != 0.0 => path::polygon(&furred(&stroke.outline, stroke.fur)),
        _ => path::polygon(&stroke.outline),
    }
}

fn joined<'a>(strokes: impl IntoIterator<Item = &'a Shaped<'a>>) -> String {
    let bodies = strokes.into_iter().filter(|(stroke, _)| stroke.is_body());
    bodies.map(|(_, shape)| shape.as_str()).collect()
}

fn animal(canvas: &mut Canvas, sketch: &Sketch, scale: f32) {
    let mut coats = Vec::new();
    for is_far in [true, false] {
        coats.extend(
            sketch
                .layers
                .iter()
                .map(|layer| (is_far, one_side(layer, is_far))),
        );
    }
    let whole = joined(coats.iter().flat_map(|coat| &coat.1));
    canvas.stroke(&whole, CONTOUR, 1.3 / scale);
    for (is_far, coat) in &coats {
        let bodies = joined(coat);
        if !bodies.is_empty() {
            canvas.stroke(&bodies, Ink::wash(CONTOUR, 0.6), 0.9 / scale);
        } else if *is_far {
            continue;
        }
        layer(canvas, coat, scale);
        if *is_far {
            canvas.fill(&bodies, Ink::wash(SHADE, 0.24));
        }
    }
}

fn one_side(layer: &Layer, is_far: bool) -> Vec<Shaped<'_>> {
    let has_far = layer.strokes.iter().any(|stroke| stroke.side == Side::Far);
    let is_seen = |stroke: &&Stroke| match stroke.side {
        Side::Middle => !is_far || has_far && !stroke.follows && matches!(stroke.form, Form::Mark),
        Side::Near => !is_far,
        Side::Far => is_far,
        Side::Hidden => false,
    };
    layer
        .strokes
        .iter()
        .filter(is_seen)
        .map(|stroke| (stroke, shape(stroke)))
        .collect()
}

fn layer(canvas: &mut Canvas, strokes: &[Shaped], scale: f32) {
    let is_mark = |stroke: &Stroke| matches!(stroke.form, Form::Mark);
    let alike = |(a, _): &Shaped, (b, _): &Shaped| {
        is_mark(a) && is_mark(b) || a.is_body() && b.is_body() && a.colour == b.colour
    };
    let mut done = 0;
    for run in strokes.chunk_by(alike) {
        let (first, own) = &run[0];
        if is_mark(first) {
            let under = joined(&strokes[..done]);
            if !under.is_empty() {
                canvas.clipped(&under, |canvas| {
                    run.iter()
                        .for_each(|(mark, shape)| plain(canvas, mark, shape))
                });
            }
        } else if first.is_body() {
            canvas.fill(&joined(run), first.colour);
        } else {
            plain(canvas, first, own);
        }
        done += run.len();
    }
    shade(canvas, strokes, scale);
    creases(canvas, strokes, scale);
}

/// Carries the contour of each near limb some way up over the trunk.
fn creases(canvas: &mut Canvas, strokes: &[Shaped], scale: f32) {
    let strokes = || strokes.iter().map(|own| own.0);
    let is_on_trunk = |at: Point| {
        strokes().any(|s| s.is_body() && s.side == Side::Middle && contains(&s.outline, at))
    };
    let limbs: Vec<&Stroke> = strokes()
        .filter(|s| s.side == Side::Near && s.is_body())
        .collect();
    for (index, limb) in limbs.iter().enumerate() {
        let Form::Tube(spine) = &limb.form else {
            continue;
        };
        let is_creased = |at: Point| {
            spine[0][2] > 3.5
                && distance(at, limb.root) > spine[0][2] * 1.12
                && is_on_trunk(at)
                && !limbs[index + 1..]
                    .iter()
                    .any(|over| contains(&over.outline, at))
        };
        let runs = limb
            .outline
            .split(|&at| !is_creased(at))
            .filter(|run| curve::length(run) > 3.5);
        let lines: String = runs.map(path::line).collect();
        let Rgb(red, green, blue) = limb.colour;
        let line = if red.max(green).max(blue) < 80 {
            hex(0xb8b0b8)
        } else {
            CONTOUR
        };
        if !lines.is_empty() {
            canvas.stroke(&lines, Ink::wash(line, 0.4), 0.5 / scale);
        }
    }
}

/// Darkens the undersides of a layer, with a band inside each part of its contour that faces down.
fn shade(canvas: &mut Canvas, strokes: &[Shaped], scale: f32) {
    let bodies: Vec<&Stroke> = strokes
        .iter()
        .map(|own| own.0)
        .filter(|s| s.is_body())
        .collect();
    let bounds: Vec<_> = bodies.iter().map(|body| body.bounds()).collect();
    let mut bands = String::new();
    for (index, body) in bodies.iter().enumerate() {
        let [width, height] = bounds[index].size();
        let deep = (width.min(height) * 0.14).min(3.0 / scale);
        if deep * scale < 1.2 {
            continue;
        }
        let is_covered = |at: Point| {
            let covers =
                |other: usize| bounds[other].contains(at) && contains(&bodies[other].outline, at);
            (0..bodies.len()).any(|other| other != index && covers(other))
        };
        let next = body.outline.iter().cycle().skip(1);
        for (&a, &b) in body.outline.iter().zip(next) {
            if b[0] < a[0] && !is_covered(a) && !is_covered(b) {
                let drop = body.fur.abs();
                let corner = |[x, y]: Point, by: f32| [x, y + by];
                bands += &path::polygon(&[
                    corner(a, drop),
                    corner(b, drop),
                    corner(b, -deep),
                    corner(a, -deep),
                ]);
            }
        }
    }
    if !bands.is_empty() {
        canvas.clipped(&joined(strokes), |canvas| {
            canvas.fill(&bands, Ink::wash(SHADE, 0.13))
        });
    }
}

fn plain(canvas: &mut Canvas, stroke: &Stroke, shape: &str) {
    let ink = Ink::wash(stroke.colour, stroke.opacity);
    match stroke.form {
        Form::Line(width) => canvas.stroke(shape, ink, width),
        Form::Eye => {
            let (at, radius) = (stroke.bounds().centre(), stroke.bounds().size()[1] / 2.0);
            canvas.outlined(shape, ink, PUPIL, (radius * 0.18).min(0.4));
            canvas.fill(&path::circle(at, radius * 0.62), PUPIL);
            let glint = path::circle(step(at, [0.3, -0.35], radius), radius * 0.28);
            canvas.fill(&glint, mix(stroke.colour, hex(0xffffff), 0.95));
        }
        _ => canvas.fill(shape, ink),
    }
}
