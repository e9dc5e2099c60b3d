//! The outline of what a picture shows, traced from its transparency.

use crate::{Art, Library, MediaId, Outline, Window, picture, shape::MOST_CORNERS};
use baize_art::{curve::distance_to, plane::cross};
use baize_pieces::Point;
use baize_rules::Problem;

/// The largest shape in a picture, without its holes. An opaque picture is a rectangle.
#[derive(Clone, Debug, PartialEq)]
pub struct Cutout {
    picture: MediaId,
    /// The size of the small copy that was traced, and corners in its pixels.
    traced: [u8; 2],
    corners: Vec<[u8; 2]>,
}

impl Cutout {
    /// The longer side of the copy that [`Cutout::trace`] takes.
    pub const SIDE: u32 = 200;

    /// Decodes the picture, so it is work for off the frame.
    pub fn of(library: &Library, picture: MediaId) -> Result<Self, Problem> {
        let medium = library.get(picture);
        let medium = medium.ok_or_else(|| Problem::new("The picture is missing."))?;
        let small = picture::decode(&medium.bytes, Self::SIDE)?.into_rgba8();
        Ok(Self::trace(picture, small.width(), &small))
    }

    /// From a print of [`Art::Clear`] that is at most [`Cutout::SIDE`] pixels each way.
    pub fn trace(picture: MediaId, width: u32, rgba: &[u8]) -> Self {
        let solid: Vec<bool> = rgba.chunks_exact(4).map(|own| own[3] >= 128).collect();
        let width = (width as usize).max(1);
        let traced = [width, solid.len() / width].map(|side| side.clamp(1, 255) as u8);
        let [right, bottom] = traced;
        let whole = vec![[0, 0], [right, 0], [right, bottom], [0, bottom]];
        let is_solid = |[x, y]: [i32; 2]| {
            (0..i32::from(right)).contains(&x)
                && (0..i32::from(bottom)).contains(&y)
                && solid.get(y as usize * width + x as usize) == Some(&true)
        };
        let corners = largest_rim(traced, is_solid).map(|rim| simplified(&rim));
        let has_area =
            |corners: &Vec<[u8; 2]>| area(corners.iter().map(|at| at.map(f32::from))) > 0.0;
        Self {
            picture,
            traced,
            corners: corners.filter(has_area).unwrap_or(whole),
        }
    }

    pub fn outline(&self) -> Outline {
        Outline::Cut(self.corners.clone())
    }

    /// Its corner and its size, in traced pixels.
    fn bounds(&self) -> [[u8; 2]; 2] {
        let along = |axis: usize| self.corners.iter().map(move |at| at[axis]);
        let least = [0, 1].map(|axis| along(axis).min().unwrap_or(0));
        let size = [0, 1].map(|axis| along(axis).max().unwrap_or(1) - least[axis]);
        [least, size]
    }

    /// Its size, if the whole picture's longer side is 1.
    pub fn size(&self) -> Point {
        let longer = f32::from(self.traced[0].max(self.traced[1]));
        self.bounds()[1].map(|side| f32::from(side) / longer)
    }

    /// How far its middle is to the right of the picture's and above it, in the same measure.
    pub fn middle(&self) -> Point {
        let ([corner, size], whole) = (self.bounds(), self.traced.map(f32::from));
        let off =
            |axis: usize| f32::from(corner[axis]) + (f32::from(size[axis]) - whole[axis]) / 2.0;
        [off(0), -off(1)].map(|own| own / whole[0].max(whole[1]))
    }

    /// The part of the picture that it covers, as seen from above and from beneath.
    pub fn sides(&self) -> [Art; 2] {
        let ([[left, top], [width, height]], [across, down]) = (self.bounds(), self.traced);
        let window = Window([left, top, width, height, across, down].map(u16::from));
        [Art::Picture, Art::Mirrored].map(|side| side(self.picture, window))
    }
}

/// Positive for corners that run clockwise in a picture.
fn area(corners: impl Iterator<Item = Point> + Clone) -> f32 {
    let sides = corners.clone().zip(corners.cycle().skip(1));
    sides.map(|(a, b)| a[0] * b[1] - b[0] * a[1]).sum::<f32>() / 2.0
}

/// Walks round each shape along the edges of its pixels, with the shape on the right.
fn largest_rim(size: [u8; 2], is_solid: impl Fn([i32; 2]) -> bool) -> Option<Vec<Point>> {
    let [width, height] = size.map(i32::from);
    let mut is_walked = vec![false; (width * height) as usize];
    let mut rims = Vec::new();
    for start in (0..height).flat_map(|y| (0..width).map(move |x| [x, y])) {
        let index = |[x, y]: [i32; 2]| (y * width + x) as usize;
        if is_walked[index(start)] || !is_solid(start) || is_solid([start[0], start[1] - 1]) {
            continue;
        }
        let ([mut x, mut y], [mut dx, mut dy], mut rim) = (start, [1, 0], Vec::new());
        while rim.is_empty() || ([x, y], dx) != (start, 1) {
            if dx == 1 {
                is_walked[index([x, y])] = true;
            }
            rim.push([x as f32, y as f32]);
            (x, y) = (x + dx, y + dy);
            let ahead = |right: i32| {
                is_solid([x + (dx - right * dy - 1) / 2, y + (dy + right * dx - 1) / 2])
            };
            (dx, dy) = match (ahead(-1), ahead(1)) {
                (_, false) => (-dy, dx),
                (true, true) => (dy, -dx),
                (false, true) => (dx, dy),
            };
        }
        rims.push((area(rim.iter().copied()), rim));
    }
    let largest = rims.into_iter().max_by(|a, b| a.0.total_cmp(&b.0));
    largest.map(|(_, rim)| rim)
}

/// Douglas and Peucker's method, ever more coarsely until few enough corners are left.
fn simplified(rim: &[Point]) -> Vec<[u8; 2]> {
    let closed = [rim, &rim[..1]].concat();
    let mut tolerance = 1.0;
    loop {
        let middle = rim.len() / 2;
        let (mut corners, mut stretches) = (Vec::new(), vec![(middle, rim.len()), (0, middle)]);
        while let Some((from, to)) = stretches.pop() {
            let chord = [closed[from], closed[to]];
            let strays = (from + 1..to).map(|index| (distance_to(&chord, closed[index]), index));
            match strays.max_by(|a, b| a.0.total_cmp(&b.0)) {
                Some((far, index)) if far > tolerance => {
                    stretches.extend([(index, to), (from, index)]);
                }
                _ => corners.push(closed[from].map(|v| v as u8)),
            }
        }
        if corners.len() <= MOST_CORNERS {
            return untangled(corners);
        }
        tolerance *= 1.4;
    }
}

/// Straightening can cross the two sides of a narrow neck. Each mending shortens the outline.
fn untangled(mut corners: Vec<[u8; 2]>) -> Vec<[u8; 2]> {
    loop {
        let count = corners.len();
        let side = |from: usize| [from, (from + 1) % count].map(|own| corners[own].map(f32::from));
        let mut pairs = (0..count).flat_map(|later| (0..later).map(move |first| (first, later)));
        let Some((first, later)) = pairs.find(|&(one, other)| cross(side(one), side(other))) else {
            return corners;
        };
        corners[first + 1..=later].reverse();
    }
}
