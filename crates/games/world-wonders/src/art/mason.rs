//! The parts that monuments are built from. Lengths are hundredths of a cell.
//!
//! A part stands on the point that it is given, unless it is a ball or a limb.

use super::palette::{LEAF, TIMBER, darker, paler};
use baize_art::{Clay, plane::heading};
use baize_pieces::{Point, Point3, Rgb};

type At = [i32; 3];
type Pair = [i32; 2];
pub type Work<'a> = &'a dyn Fn(&mut Mason);

/// How far a painted window stands out from its wall.
const PROUD: f32 = 0.9;

#[derive(Default)]
pub struct Mason(pub Clay);

fn real<const N: usize>(whole: [i32; N]) -> [f32; N] {
    whole.map(|value| value as f32)
}

fn points(whole: &[Pair]) -> Vec<Point> {
    whole.iter().copied().map(real).collect()
}

/// So many places, evenly over a span whose middle is 0.
fn spaced(span: i32, count: i32) -> impl Iterator<Item = f32> {
    let pitch = span as f32 / (count - 1).max(1) as f32;
    (0..count).map(move |index| pitch * (index as f32 - (count - 1) as f32 / 2.0))
}

/// A round-headed opening, from the foot of its left side.
fn arch(middle: f32, [width, height]: Point, steps: u8) -> impl Iterator<Item = Point> {
    let (radius, rise) = (width / 2.0, (width / 2.0).min(height - 1.0));
    let curve = (0..=steps).map(move |step| {
        let [x, z] = heading(180.0 - 180.0 * f32::from(step) / f32::from(steps));
        [middle + radius * x, height - rise + rise * z]
    });
    let [left, right] = [-radius, radius].map(|side| [[middle + side, 0.0]]);
    left.into_iter().chain(curve).chain(right)
}

impl Mason {
    pub fn made(work: Work) -> Clay {
        let mut mason = Self::default();
        work(&mut mason);
        mason.0
    }

    pub fn put(&mut self, colour: Rgb, at: At, body: Clay) {
        self.0.add(body.painted(colour).moved(real(at)));
    }

    /// Builds about another origin, turned clockwise.
    pub fn at(&mut self, at: At, turn: i32, work: Work) {
        self.0
            .add(Self::made(work).turned(turn as f32).moved(real(at)));
    }

    pub fn east_and_west(&mut self, work: Work) {
        self.0.add(Self::made(work).paired(0));
    }

    pub fn north_and_south(&mut self, work: Work) {
        self.0.add(Self::made(work).paired(1));
    }

    /// Repeats some work evenly round the origin.
    pub fn around(&mut self, count: i32, work: Work) {
        let once = Self::made(work);
        for index in 0..count {
            self.0
                .add(once.clone().turned(360.0 * index as f32 / count as f32));
        }
    }

    /// Repeats some work from west to east, over a span.
    pub fn row(&mut self, at: At, span: i32, count: i32, work: Work) {
        let once = Self::made(work).moved(real(at));
        for x in spaced(span, count) {
            self.0.add(once.clone().moved([x, 0.0, 0.0]));
        }
    }

    pub fn block(&mut self, colour: Rgb, at: At, size: At) {
        self.put(colour, at, Clay::block(real(size)));
    }

    pub fn taper(&mut self, colour: Rgb, at: At, [width, depth, height]: At, top: Pair) {
        let body = Clay::taper(real([width, depth]), real(top), height as f32);
        self.put(colour, at, body);
    }

    /// A ridge along the longer side.
    pub fn gable(&mut self, colour: Rgb, at: At, size @ [width, depth, _]: At) {
        let ridge = if width >= depth {
            [width, 0]
        } else {
            [0, depth]
        };
        self.taper(colour, at, size, ridge);
    }

    pub fn house(&mut self, [wall, roof]: [Rgb; 2], [x, y, z]: At, [width, depth, height]: At) {
        self.block(wall, [x, y, z], [width, depth, height]);
        let pitch = width.min(depth) * 2 / 5;
        self.gable(roof, [x, y, z + height], [width + 5, depth + 5, pitch]);
    }

    /// A roof that sags, and lifts at its corners.
    pub fn eaves(&mut self, colour: Rgb, at: At, size: At, top: Pair) {
        let ([width, depth, height], top) = (real(size), real(top));
        let ring = |inward: f32, z: f32, lift: f32| -> Vec<Point3> {
            let x = (width + (top[0] - width) * inward) / 2.0;
            let y = (depth + (top[1] - depth) * inward) / 2.0;
            let side = [[-1.0, -1.0], [-0.6, -1.0], [0.6, -1.0]];
            (0..4)
                .flat_map(|turn| side.map(|at| (0..turn).fold(at, |[a, b]: Point, _| [-b, a])))
                .map(|[a, b]| {
                    [
                        a * x,
                        b * y,
                        z + if (a * b).abs() > 0.9 { lift } else { 0.0 },
                    ]
                })
                .collect()
        };
        let rings = [
            ring(0.5, -1.0, 0.0),
            ring(0.0, 0.0, depth / 16.0),
            ring(0.5, height * 0.36, 1.0),
            ring(1.0, height, 0.0),
        ];
        self.put(colour, at, Clay::loft(&rings).faceted());
    }

    /// Pairs of radius and height. Eight sides or fewer are left flat.
    pub fn lathe(&mut self, colour: Rgb, at: At, sides: u8, profile: &[Pair]) {
        let body = Clay::lathe(&points(profile), sides);
        self.put(colour, at, if sides <= 8 { body.faceted() } else { body });
    }

    pub fn drum(&mut self, colour: Rgb, at: At, sides: u8, [radius, height]: Pair) {
        self.lathe(colour, at, sides, &[[radius, 0], [radius, height]]);
    }

    pub fn cone(&mut self, colour: Rgb, at: At, sides: u8, [radius, height]: Pair) {
        self.lathe(colour, at, sides, &[[radius, 0], [0, height]]);
    }

    pub fn dome(&mut self, colour: Rgb, at: At, size: Pair) {
        let [radius, height] = real(size);
        let profile = [0.0, 25.0, 48.0, 70.0, 90.0].map(heading);
        let profile = profile.map(|[out, up]| [radius * out.max(0.0), height * up]);
        self.put(
            colour,
            at,
            Clay::lathe(&profile, if radius > 25.0 { 16 } else { 9 }),
        );
    }

    pub fn ball(&mut self, colour: Rgb, at: At, radii: At) {
        let sides = if radii.iter().sum::<i32>() > 60 {
            12
        } else {
            6
        };
        self.put(colour, at, Clay::ball(real(radii), sides));
    }

    /// Through points that each have x, y, z and a radius.
    pub fn limb(&mut self, colour: Rgb, path: &[[i32; 4]]) {
        let joint = |&[x, y, z, radius]: &[i32; 4]| (real([x, y, z]), radius as f32);
        let path: Vec<_> = path.iter().map(joint).collect();
        let sides = if path[0].1 > 6.0 { 9 } else { 5 };
        self.put(colour, [0; 3], Clay::tube(&path, sides));
    }

    /// An outline in x and z.
    pub fn cut(&mut self, colour: Rgb, at: At, thickness: i32, outline: &[Pair]) {
        let body = Clay::cut_out(&points(outline), thickness as f32);
        self.put(colour, at, body.faceted());
    }

    /// A wall from west to east, pierced by so many arches of a width and a height.
    pub fn arcade(&mut self, colour: Rgb, at: At, size: At, count: i32, opening: Pair) {
        let ([length, thickness, height], steps) =
            (real(size), if opening[0] > 30 { 8 } else { 3 });
        let mut outline = vec![
            [length / 2.0, height],
            [-length / 2.0, height],
            [-length / 2.0, 0.0],
        ];
        for middle in spaced(size[0] - size[0] / count, count) {
            outline.extend(arch(middle, real(opening), steps));
        }
        outline.push([length / 2.0, 0.0]);
        self.put(colour, at, Clay::cut_out(&outline, thickness).faceted());
    }

    /// A section in radius and height, carried clockwise between two bearings from the north.
    pub fn sweep(&mut self, colour: Rgb, at: At, [from, to]: Pair, section: &[Pair]) {
        let steps = ((to - from) / 15).max(1);
        let ring = |step: i32| {
            let [north, east] = heading(from as f32 + ((to - from) * step) as f32 / steps as f32);
            let section = points(section).into_iter();
            section.map(|[r, z]| [r * east, r * north, z]).collect()
        };
        self.put(
            colour,
            at,
            Clay::loft(&(0..=steps).map(ring).collect::<Vec<_>>()),
        );
    }

    pub fn columns(&mut self, colour: Rgb, at: At, span: i32, count: i32, [radius, height]: Pair) {
        self.row(at, span, count, &|m| {
            m.lathe(
                colour,
                [0; 3],
                6,
                &[[radius, 0], [radius - radius / 5, height]],
            );
        });
    }

    /// Painted on a wall that faces south.
    pub fn windows(&mut self, colour: Rgb, at: At, span: i32, count: i32, size: Pair) {
        let steps = if size[0] > 16 { 6 } else { 3 };
        let rim: Vec<Point3> =
            (arch(0.0, real(size), steps).map(|[x, z]| [x, -PROUD, z])).collect();
        let pane = Clay::skin(rim[1..].windows(2).map(|side| [rim[0], side[1], side[0]]));
        self.row(at, span, count, &|m| m.put(colour, [0; 3], pane.clone()));
    }

    /// A parapet round a flat roof.
    pub fn battlements(&mut self, colour: Rgb, at: At, [width, depth]: Pair, tooth: i32) {
        self.block(darker(colour, 0.25), at, [width - 2, depth - 2, 1]);
        let merlon: Work = &|m| m.block(colour, [0; 3], [tooth, tooth, tooth + 1]);
        let count = |span: i32| (span / (2 * tooth) + 1).max(2);
        let [across, along] = [width - tooth, depth - tooth];
        for side in [-1, 1] {
            self.row(
                [at[0], at[1] + side * along / 2, at[2]],
                across,
                count(across),
                merlon,
            );
            let between = count(along) - 2;
            let span = along * (between - 1).max(0) / (between + 1);
            let wall: Work = &|m| m.row([0; 3], span, between, merlon);
            self.at([at[0] + side * across / 2, at[1], at[2]], 90, wall);
        }
    }

    /// A flight that climbs to the north from its foot.
    pub fn stairs(&mut self, colour: Rgb, [x, y, z]: At, [width, run, rise]: At, steps: i32) {
        for step in 0..steps {
            let (from, to) = (run * step / steps, run * (step + 1) / steps);
            let tread = if step % 2 == 0 {
                colour
            } else {
                darker(colour, 0.16)
            };
            let body = Clay::block(real([width, to - from, rise * (step + 1) / steps]));
            self.put(
                tread,
                [x, y, z],
                body.moved([0.0, (from + to) as f32 / 2.0, 0.0]),
            );
        }
    }

    pub fn bush(&mut self, colour: Rgb, [x, y, z]: At, radius: i32) {
        let crown = Clay::ball([radius as f32; 3], 6)
            .faceted()
            .turned((x * 7 + y) as f32);
        self.put(colour, [x, y, z + radius * 3 / 4], crown);
    }

    pub fn cypress(&mut self, at: At, height: i32) {
        let profile = [[3, 0], [height / 6, height / 4], [0, height]];
        self.lathe(darker(LEAF, 0.25), at, 6, &profile);
    }

    pub fn palm(&mut self, [x, y, z]: At, height: i32) {
        self.limb(TIMBER, &[[x, y, z + 1, 3], [x + 3, y, z + height, 2]]);
        let frond = [[0, 0], [10, 4], [20, -5], [10, 0]];
        self.at([x + 3, y, z + height], x, &|m| {
            m.around(5, &|m| m.cut(paler(LEAF, 0.08), [0; 3], 7, &frond));
        });
    }
}
