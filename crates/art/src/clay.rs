//! Models in the round, built up from simple bodies.
//!
//! Unlike a drawing, a body has the table's axes: x east, y north and z up, in centimetres.

use crate::space::{cross, dot, length, normal, raising, step, sub, unit};
use baize_pieces::{Finish, Part, Point, Point3, Rgb, Solid, Spin, Vertex};
use std::collections::BTreeMap;
use std::f32::consts::{PI, TAU};

const WHITE: Rgb = Rgb(255, 255, 255);
/// The cosine of the sharpest bend that is still shaded as a curve.
const SMOOTH_BEND: f32 = 0.68;

/// Coloured triangles. A new body is white, and stands on the origin unless it says otherwise.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Clay(Vec<[Vertex; 3]>);

impl Clay {
    pub fn block([width, depth, height]: Point3) -> Self {
        Self::taper([width, depth], [width, depth], height)
    }

    /// A block that narrows from its foot to its top: a pyramid, a ridged roof or a pylon.
    pub fn taper(foot: Point, top: Point, height: f32) -> Self {
        let ring = |[x, y]: Point, z: f32| {
            [[-x, -y], [x, -y], [x, y], [-x, y]].map(|[x, y]| [x / 2.0, y / 2.0, z])
        };
        Self::loft(&[ring(foot, 0.0).into(), ring(top, height).into()]).faceted()
    }

    /// Any outline that does not cross itself, raised.
    pub fn prism(outline: &[Point], height: f32) -> Self {
        let ring = |z: f32| outline.iter().map(|&[x, y]| [x, y, z]).collect();
        Self::loft(&[ring(0.0), ring(height)])
    }

    /// An outline in x and z, as thick to the north as to the south: an arch, a gable or a fin.
    pub fn cut_out(outline: &[Point], thickness: f32) -> Self {
        (Self::prism(outline, thickness).moved([0.0, 0.0, -thickness / 2.0]))
            .spun(Spin::about([1.0, 0.0, 0.0], 90.0))
    }

    /// Pairs of radius and height, from the bottom up, spun about the upright.
    pub fn lathe(profile: &[Point], sides: u8) -> Self {
        let ring = |&[radius, z]: &Point| circle(radius, sides).map(|[x, y]| [x, y, z]).collect();
        Self::loft(&profile.iter().map(ring).collect::<Vec<_>>())
    }

    /// An ellipsoid about the origin. Printed, it is wrapped in its picture as a globe is in a map.
    pub fn ball(radii: Point3, sides: u8) -> Self {
        let (across, down) = (usize::from(sides), usize::from(sides / 2).max(2));
        let vertex = |column: usize, row: usize| {
            let printed_at = [column as f32 / across as f32, row as f32 / down as f32];
            let (round, from_top) = (TAU * (printed_at[0] + 0.25), PI * printed_at[1]);
            let reach = from_top.sin();
            let at = [round.cos() * reach, round.sin() * reach, from_top.cos()];
            Vertex {
                at,
                normal: at,
                colour: WHITE,
                printed_at,
            }
        };
        let mut triangles = Vec::new();
        for (x, y) in (0..across).flat_map(|x| (0..down).map(move |y| (x, y))) {
            if y > 0 {
                triangles.push([vertex(x, y), vertex(x + 1, y + 1), vertex(x + 1, y)]);
            }
            if y + 1 < down {
                triangles.push([vertex(x, y), vertex(x, y + 1), vertex(x + 1, y + 1)]);
            }
        }
        Self(triangles).stretched(radii)
    }

    /// A round bar through points, with its radius at each: a limb, a horn or a cable.
    pub fn tube(path: &[(Point3, f32)], sides: u8) -> Self {
        let mut across: Option<Point3> = None;
        let ring = |index: usize| {
            let (before, after) = (index.saturating_sub(1), (index + 1).min(path.len() - 1));
            let along = unit(sub(path[after].0, path[before].0));
            // Each ring starts where the last did, so that the bar does not twist.
            let last = across.unwrap_or_else(|| raising(along).reversed().apply([1.0, 0.0, 0.0]));
            let first = *across.insert(unit(step(last, along, -dot(last, along))));
            let (at, radius) = path[index];
            circle(radius, sides)
                .map(|[x, y]| step(step(at, first, x), cross(along, first), y))
                .collect()
        };
        Self::loft(&(0..path.len()).map(ring).collect::<Vec<_>>())
    }

    /// A closed skin over rings of equally many points, which may run either way round.
    pub fn loft(rings: &[Vec<Point3>]) -> Self {
        let mut triangles = Vec::new();
        for pair in rings.windows(2) {
            let (low, high) = (&pair[0], &pair[1]);
            let count = low.len().min(high.len());
            for (a, b) in (0..count).map(|a| (a, (a + 1) % count)) {
                triangles.extend([[low[a], low[b], high[b]], [low[a], high[b], high[a]]]);
            }
        }
        if let [first, .., last] = rings {
            triangles.extend(lid(first).map(|[a, b, c]| [a, c, b]));
            triangles.extend(lid(last));
        }
        let volume: f32 = triangles.iter().map(|&[a, b, c]| dot(a, cross(b, c))).sum();
        if volume < 0.0 {
            triangles.iter_mut().for_each(|corners| corners.swap(1, 2));
        }
        Self::skin(triangles)
    }

    /// Ground of a given size about the origin, with a height at each point. It has no underside.
    pub fn relief(size: Point, steps: [u8; 2], height: impl Fn(Point) -> f32) -> Self {
        let at = |x: u8, y: u8| {
            let share = |index: u8, axis: usize| f32::from(index) / f32::from(steps[axis]) - 0.5;
            let [x, y] = [share(x, 0) * size[0], share(y, 1) * size[1]];
            [x, y, height([x, y])]
        };
        let cells = (0..steps[0]).flat_map(|x| (0..steps[1]).map(move |y| (x, y)));
        Self::skin(cells.flat_map(|(x, y)| {
            let (low, high) = (at(x, y), at(x + 1, y + 1));
            [[low, at(x + 1, y), high], [low, high, at(x, y + 1)]]
        }))
    }

    /// Any triangles, anticlockwise from outside. Gentle bends between them are shaded as curves.
    pub fn skin(triangles: impl IntoIterator<Item = [Point3; 3]>) -> Self {
        let has_area = |&[a, b, c]: &[Point3; 3]| length(cross(sub(b, a), sub(c, a))) > 1e-7;
        let triangles: Vec<_> = triangles.into_iter().filter(has_area).collect();
        let key = |at: Point3| at.map(|v| (v * 2000.0).round() as i32);
        let mut meeting: BTreeMap<[i32; 3], Vec<Point3>> = BTreeMap::new();
        for corners in &triangles {
            let facing = normal(corners);
            for &at in corners {
                let met = meeting.entry(key(at)).or_default();
                if met.iter().all(|&other| dot(other, facing) < 0.9999) {
                    met.push(facing);
                }
            }
        }
        let shaded = |corners: &[Point3; 3]| {
            let facing = normal(corners);
            corners.map(|at| {
                let alike = (meeting[&key(at)].iter()).filter(|&&n| dot(n, facing) > SMOOTH_BEND);
                Vertex {
                    at,
                    normal: unit(alike.fold([0.0; 3], |sum, &n| step(sum, n, 1.0))),
                    colour: WHITE,
                    printed_at: [0.0; 2],
                }
            })
        };
        Self(triangles.iter().map(shaded).collect())
    }

    /// The body of a part that was made of clay, without its finish.
    pub fn of(part: Part) -> Option<Self> {
        let Solid::Mesh(triangles) = part.solid else {
            return None;
        };
        Some(Self(triangles).moved(part.at))
    }

    pub fn add(&mut self, more: Self) {
        self.0.extend(more.0);
    }

    pub fn and(mut self, more: Self) -> Self {
        self.add(more);
        self
    }

    pub fn moved(self, by: Point3) -> Self {
        self.with(|vertex| vertex.at = step(vertex.at, by, 1.0))
    }

    /// About the upright, in degrees clockwise.
    pub fn turned(self, degrees: f32) -> Self {
        self.spun(Spin::turn(degrees))
    }

    pub fn spun(self, spin: Spin) -> Self {
        self.with(|v| (v.at, v.normal) = (spin.apply(v.at), spin.apply(v.normal)))
    }

    pub fn scaled(self, by: f32) -> Self {
        self.stretched([by; 3])
    }

    /// A negative factor mirrors it.
    pub fn stretched(mut self, by: Point3) -> Self {
        if by.iter().product::<f32>() < 0.0 {
            self.0.iter_mut().for_each(|corners| corners.swap(1, 2));
        }
        self.with(|vertex| {
            vertex.at = [0, 1, 2].map(|axis| vertex.at[axis] * by[axis]);
            vertex.normal = unit([0, 1, 2].map(|axis| vertex.normal[axis] / by[axis]));
        })
    }

    /// Itself and its mirror image, with one axis reversed: 0 for x, and 1 for y.
    pub fn paired(self, axis: usize) -> Self {
        let mirror = [0, 1, 2].map(|own| if own == axis { -1.0 } else { 1.0 });
        self.clone().and(self.stretched(mirror))
    }

    /// Shades every triangle flat, as hewn rock is.
    pub fn faceted(mut self) -> Self {
        for corners in &mut self.0 {
            let facing = normal(&corners.map(|vertex| vertex.at));
            corners.iter_mut().for_each(|vertex| vertex.normal = facing);
        }
        self
    }

    pub fn painted(self, colour: Rgb) -> Self {
        self.with(|vertex| vertex.colour = colour)
    }

    /// Colours each corner by where it is and which way it faces. The colours blend between them.
    pub fn airbrushed(self, colour: impl Fn(Point3, Point3) -> Rgb) -> Self {
        self.with(|vertex| vertex.colour = colour(vertex.at, vertex.normal))
    }

    /// Colours each triangle as a whole, by its middle and its facing, which gives sharp edges.
    pub fn patched(mut self, colour: impl Fn(Point3, Point3) -> Rgb) -> Self {
        for corners in &mut self.0 {
            let points = corners.map(|vertex| vertex.at);
            let own = colour(crate::space::mean(&points), normal(&points));
            corners.iter_mut().for_each(|vertex| vertex.colour = own);
        }
        self
    }

    /// Changes every corner.
    pub fn with(mut self, change: impl FnMut(&mut Vertex)) -> Self {
        self.0.iter_mut().flatten().for_each(change);
        self
    }

    pub fn triangles(&self) -> &[[Vertex; 3]] {
        &self.0
    }

    /// Its colours multiply those of the finish.
    pub fn finished(self, finish: Finish) -> Part {
        Part {
            solid: Solid::Mesh(self.0),
            at: [0.0; 3],
            finish,
        }
    }

    /// In its own colours.
    pub fn part(self) -> Part {
        self.finished(Finish::Paint(WHITE))
    }
}

impl FromIterator<Clay> for Clay {
    fn from_iter<I: IntoIterator<Item = Clay>>(bodies: I) -> Self {
        Self(bodies.into_iter().flat_map(|body| body.0).collect())
    }
}

/// With a side, and not a corner, to the south.
fn circle(radius: f32, sides: u8) -> impl Iterator<Item = Point> {
    (0..sides).map(move |index| {
        let angle = TAU * ((f32::from(index) + 0.5) / f32::from(sides) - 0.25);
        [radius * angle.cos(), radius * angle.sin()]
    })
}

/// Triangles that fill a flat ring, and run the same way round as it does.
fn lid(ring: &[Point3]) -> impl Iterator<Item = [Point3; 3]> {
    let facing = normal(ring);
    let level = raising(facing);
    let flat = ring
        .iter()
        .map(|&at| level.apply(at))
        .map(|[x, y, _]| [x, y]);
    let mut indices: Vec<u32> = Vec::new();
    earcut::Earcut::new().earcut(flat, &[], &mut indices);
    (0..indices.len() / 3).map(move |index| {
        let [a, b, c] = [0, 1, 2].map(|corner| ring[indices[3 * index + corner] as usize]);
        let is_reversed = dot(normal(&[a, b, c]), facing) < 0.0;
        if is_reversed { [a, c, b] } else { [a, b, c] }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// It is negative for a body that is inside out, and wrong for one with a hole.
    fn volume(body: Clay) -> f32 {
        let body = body.moved([3.0, -2.0, 5.0]);
        let cones = (body.0.iter()).map(|[a, b, c]| dot(a.at, cross(b.at, c.at)) / 6.0);
        cones.sum()
    }

    #[test]
    fn bodies_are_closed_and_face_outwards() {
        let ell = [[0., 0.], [2., 0.], [2., 1.], [1., 1.], [1., 2.], [0., 2.]];
        let mut backwards = ell;
        backwards.reverse();
        let bar = [([0.0; 3], 1.0), ([0.0, 3.0, -4.0], 1.0)];
        for (body, expected) in [
            (Clay::block([2.0, 3.0, 4.0]), 24.0),
            (Clay::taper([3.0; 2], [0.0; 2], 2.0), 6.0),
            (Clay::prism(&ell, 2.0), 6.0),
            (Clay::cut_out(&backwards, 2.0).paired(0), 12.0),
            (Clay::lathe(&[[1.0, 0.0], [0.0, 3.0]], 64), PI),
            (Clay::ball([1.0, 1.0, 3.0], 64), 4.0 * PI),
            (Clay::tube(&bar, 64), 5.0 * PI),
        ] {
            let found = volume(body);
            assert!((found / expected - 1.0).abs() < 0.01, "{found} {expected}");
        }
    }
}
