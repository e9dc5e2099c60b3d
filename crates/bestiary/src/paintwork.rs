//! A picture's markings carried over to the triangles of its figure.

use crate::outline::place;
use crate::sketch::{Form, Side, Sketch, Stroke};
use baize_art::plane::{heading, sub as offset};
use baize_art::space::{UP, cross, dot, length, mean, step, sub, unit};
use baize_art::{hex, mix};
use baize_pieces::{Bounds, Point3, Rgb, Vertex, contains};

/// A mark that is smaller than this is dabbed on, since it would fall between the corners.
const DAB: f32 = 5.2;
/// The most triangles that dabs may take.
const DAB_TRIANGLES: usize = 150;

#[derive(Clone, Copy)]
pub struct Facet {
    pub corners: [Vertex; 3],
    pub layer: usize,
    /// The body that it belongs to, in its layer.
    pub stroke: usize,
}

/// Cuts triangles along the edges of markings, worst first, for as long as the budget lasts.
pub fn painted(sketch: &Sketch, facets: Vec<Facet>, budget: usize) -> Vec<Facet> {
    let dabs = dabs(
        sketch,
        &facets,
        budget.saturating_sub(facets.len()).min(DAB_TRIANGLES),
    );
    let paint = Paint::of(sketch);
    let mut judged: Vec<_> = facets
        .into_iter()
        .map(|facet| paint.judged(facet))
        .collect();
    while judged.len() + dabs.len() + 2 <= budget {
        let worst = (0..judged.len()).max_by(|&a, &b| judged[a].flaw.total_cmp(&judged[b].flaw));
        let Some(worst) = worst.filter(|&worst| judged[worst].flaw > 0.0) else {
            break;
        };
        let facet = judged.swap_remove(worst).facet;
        for corners in paint.cut(&facet) {
            judged.push(paint.judged(Facet { corners, ..facet }));
        }
    }
    let coloured = |Judged {
                        mut facet, colour, ..
                    }| {
        facet
            .corners
            .iter_mut()
            .for_each(|vertex| vertex.colour = colour);
        facet
    };
    judged.into_iter().map(coloured).chain(dabs).collect()
}

struct Judged {
    facet: Facet,
    /// The colour that most of it should have.
    colour: Rgb,
    /// How much is wrong if all of it has that colour.
    flaw: f32,
}

/// The large marks and the plates of a sketch, each with its layer, place and bounds.
struct Paint<'a>(&'a Sketch, Vec<(usize, usize, Bounds, &'a Stroke)>);

fn is_dab(stroke: &Stroke) -> bool {
    let is_small = stroke.bounds().size().iter().all(|&side| side < DAB);
    matches!(stroke.form, Form::Eye)
        || matches!(stroke.form, Form::Mark) && is_small && stroke.side == Side::Middle
}

impl<'a> Paint<'a> {
    fn of(sketch: &'a Sketch) -> Self {
        let mut paints = Vec::new();
        for (layer, own) in sketch.layers.iter().enumerate() {
            for (index, stroke) in own.strokes.iter().enumerate() {
                // A muzzle is half sunk in its head, so it is painted on as well.
                let is_muzzle =
                    own.pivot.is_some() && matches!(stroke.form, Form::Blob) && stroke.depth > 0.0;
                if (is_muzzle || matches!(stroke.form, Form::Mark | Form::Plate)) && !is_dab(stroke)
                {
                    paints.push((layer, index, stroke.bounds(), stroke));
                }
            }
        }
        Self(sketch, paints)
    }

    fn at(&self, facet: &Facet, at: Point3) -> Rgb {
        let layers = &self.0.layers;
        let body = &layers[facet.layer].strokes[facet.stroke];
        let (mut colour, mut showing) = (facet.corners[0].colour, facet.layer);
        let is_face = layers[facet.layer].pivot.is_some();
        if is_face && at[2] < body.depth.min(0.0) - 2.0 {
            return colour;
        }
        for &(layer, index, bounds, stroke) in &self.1 {
            let applies = match stroke.form {
                // A folded wing lies inside the body in the figure, so it is painted on.
                Form::Plate => {
                    let is_flush = stroke.side == Side::Middle && stroke.depth == 0.0;
                    layer > facet.layer
                        && is_flush
                        && layers[layer].pivot == layers[facet.layer].pivot
                }
                _ => {
                    let is_own = stroke.side == Side::Middle || stroke.side == body.side;
                    layer == showing && is_own && (layer, index) > (facet.layer, facet.stroke)
                }
            };
            if applies && bounds.contains(place(at)) && contains(&stroke.outline, place(at)) {
                (colour, showing) = (mix(colour, stroke.colour, stroke.opacity), layer);
            }
        }
        colour
    }

    fn judged(&self, facet: Facet) -> Judged {
        let [a, b, c] = facet.corners.map(|vertex| vertex.at);
        let middle = mean(&[a, b, c]);
        let spots = [middle, a, b, c, mean(&[a, b]), mean(&[b, c]), mean(&[c, a])];
        let found = spots.map(|at| self.at(&facet, step(at, sub(middle, at), 0.3)));
        let contrast = |a: Rgb, b: Rgb| {
            [(a.0, b.0), (a.1, b.1), (a.2, b.2)]
                .map(|(a, b)| u32::from(a.abs_diff(b)))
                .iter()
                .sum::<u32>()
        };
        let wrong = |colour: Rgb| {
            found
                .iter()
                .map(|&other| contrast(colour, other))
                .sum::<u32>()
        };
        let colour = found
            .into_iter()
            .min_by_key(|&colour| wrong(colour))
            .unwrap_or(found[0]);
        let area = cross(sub(b, a), sub(c, a));
        // What faces the ground is seldom seen.
        let seen = if self.0.fold.is_some() {
            unit(area)[2] > -0.3
        } else {
            unit(area)[1] < 0.5
        };
        let flaw = wrong(colour) as f32 * length(area) * if seen { 1.0 } else { 0.1 };
        Judged {
            facet,
            colour,
            flaw,
        }
    }

    /// In three along an edge of paint that parts one corner from the others, or else in half.
    fn cut(&self, facet: &Facet) -> Vec<[Vertex; 3]> {
        let turns = [0, 1, 2].map(|first| [0, 1, 2].map(|next| facet.corners[(first + next) % 3]));
        let colour = |vertex: Vertex| self.at(facet, vertex.at);
        let border = |from: Vertex, to: Vertex| {
            let own = colour(from);
            let halves = [0.25, 0.125, 0.0625, 0.03125].into_iter();
            halves.fold(0.5, |t, half| {
                if colour(blend(from, to, t)) == own {
                    t + half
                } else {
                    t - half
                }
            })
        };
        for [a, b, c] in turns {
            if colour(a) != colour(b) && colour(b) == colour(c) {
                let shares = [border(a, b), border(a, c)];
                if shares.iter().any(|&t| t > 0.1) && shares.iter().any(|&t| t < 0.9) {
                    let (ab, ac) = (blend(a, b, shares[0]), blend(a, c, shares[1]));
                    return vec![[a, ab, ac], [ab, b, c], [ab, c, ac]];
                }
            }
        }
        let side = |[a, b, _]: &[Vertex; 3]| length(sub(a.at, b.at));
        let [a, b, c] = turns
            .into_iter()
            .max_by(|a, b| side(a).total_cmp(&side(b)))
            .unwrap_or(turns[0]);
        vec![[a, blend(a, b, 0.5), c], [blend(a, b, 0.5), b, c]]
    }
}

fn blend(from: Vertex, to: Vertex, share: f32) -> Vertex {
    let part = |a: Point3, b: Point3| step(a, sub(b, a), share);
    Vertex {
        at: part(from.at, to.at),
        normal: unit(part(from.normal, to.normal)),
        ..from
    }
}

/// Eyes, and as many spots as there is room for, as little lozenges that lie on the skin.
fn dabs(sketch: &Sketch, facets: &[Facet], budget: usize) -> Vec<Facet> {
    let (mut features, mut spots) = (Vec::new(), Vec::new());
    for (layer, own) in sketch.layers.iter().enumerate() {
        for stroke in own
            .strokes
            .iter()
            .filter(|stroke| is_dab(stroke) && stroke.opacity == 1.0)
        {
            let is_eye = matches!(stroke.form, Form::Eye);
            let is_one_sided = own.pivot.is_some() || sketch.fold.is_some() && !is_eye;
            let radius = stroke.bounds().size().iter().sum::<f32>() / 4.0;
            for &side in &[1.0, -1.0][..if is_one_sided { 1 } else { 2 }] {
                let Some(facet) = struck(facets, layer, stroke, side) else {
                    continue;
                };
                if is_eye && radius > 2.2 {
                    features.push(lozenge(facet, radius * 1.3, 0.5, stroke.colour));
                    features.push(lozenge(facet, radius * 0.8, 0.8, hex(0x17110f)));
                } else if is_eye {
                    features.push(lozenge(facet, radius + 0.4, 0.6, hex(0x17110f)));
                } else if own.pivot.is_some() && radius > 1.2 {
                    features.push(lozenge(facet, radius + 0.3, 0.3, stroke.colour));
                } else {
                    spots.push(lozenge(facet, radius + 0.6, 0.3, stroke.colour));
                }
            }
        }
    }
    features.truncate(budget / 2);
    // An odd step takes spots from both sides.
    let every = spots.len().div_ceil((budget / 2 - features.len()).max(1)) | 1;
    let all = features.into_iter().chain(spots.into_iter().step_by(every));
    all.take(budget / 2).flatten().collect()
}

/// The outermost triangle of a layer over the middle of a stroke, with that point as its first corner.
fn struck(facets: &[Facet], layer: usize, stroke: &Stroke, side: f32) -> Option<Facet> {
    let centre = stroke.bounds().centre();
    let hits = facets
        .iter()
        .filter(|facet| facet.layer == layer)
        .filter_map(|facet| {
            let [a, b, c] = facet.corners.map(|vertex| offset(place(vertex.at), centre));
            let weights = [(b, c), (c, a), (a, b)].map(|(p, q)| p[0] * q[1] - p[1] * q[0]);
            let total: f32 = weights.iter().sum();
            if total * side < 1e-4 || weights.iter().any(|weight| weight / total < 0.0) {
                return None;
            }
            let [a, b, c] = facet.corners;
            let edge = blend(
                a,
                b,
                weights[1] / total / ((weights[0] + weights[1]) / total).max(1e-6),
            );
            let normal = unit(cross(sub(b.at, a.at), sub(c.at, a.at)));
            let hit = Vertex {
                normal,
                ..blend(edge, c, weights[2] / total)
            };
            Some(Facet {
                corners: [hit; 3],
                ..*facet
            })
        });
    hits.max_by(|a, b| (side * a.corners[0].at[2]).total_cmp(&(side * b.corners[0].at[2])))
}

fn lozenge(facet: Facet, radius: f32, lift: f32, colour: Rgb) -> [Facet; 2] {
    let hit = facet.corners[0];
    let across = unit(cross(
        hit.normal,
        if dot(hit.normal, UP).abs() > 0.5 {
            [0.0, 1.0, 0.0]
        } else {
            UP
        },
    ));
    let [a, b, c, d] = [0.0, 90.0, 180.0, 270.0].map(|angle| {
        let [x, y] = heading(angle).map(|v| v * radius);
        let at = step(step(hit.at, across, x), cross(hit.normal, across), y);
        Vertex {
            at: step(at, hit.normal, lift),
            colour,
            ..hit
        }
    });
    [[a, b, c], [a, c, d]].map(|corners| Facet { corners, ..facet })
}
