//! OBJ models. In a file y is up and the front faces z; here they stand as the table's pieces do.

use crate::{MediaId, check_file_size};
use baize_art::space::{cross, length, sub, unit};
use baize_pieces::{Point3, Rgb, Vertex};
use baize_rules::Problem;

pub const TRIANGLE_LIMIT: usize = 500_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mesh {
    pub id: MediaId,
    /// Its bounds in the file's own units, east, north and up: the file's x, -z and y.
    pub least: Point3,
    pub most: Point3,
    pub triangles: usize,
}

impl Mesh {
    /// Width, depth and height, in the file's own units.
    pub fn size(&self) -> Point3 {
        sub(self.most, self.least)
    }
}

/// Counts the triangles, without reading a number.
pub(crate) fn check(bytes: &[u8]) -> Result<(), Problem> {
    check_file_size(bytes.len() as u64)?;
    let mut triangles = 0;
    for line in bytes.split(|&byte| byte == b'\n') {
        if let [b'f' | b'l', b' ' | b'\t', corners @ ..] = line.trim_ascii_start() {
            let words = corners.split(u8::is_ascii_whitespace);
            triangles += words.filter(|word| !word.is_empty()).skip(2).count();
        }
        if triangles > TRIANGLE_LIMIT {
            return Err(Problem::new(
                "The model has more than 500,000 triangles; simplify it in a modelling program.",
            ));
        }
    }
    if triangles == 0 {
        return Err(no_faces());
    }
    Ok(())
}

fn no_faces() -> Problem {
    Problem::new("The file is not an OBJ model with faces; export it again as Wavefront OBJ.")
}

/// tobj does sums with a corner's numbers before it looks them up, and wild ones overflow.
fn check_corners(text: &str) -> Result<(), Problem> {
    const HIGHEST: i32 = 100_000_000;
    let mut counts = [0; 3];
    for (number, line) in (1..).zip(text.lines()) {
        let mut words = line.split_whitespace();
        let is_sound = |corner: &str| {
            let mut parts = corner.split('/').zip(counts).enumerate();
            parts.all(|(place, (part, count))| match part.parse::<i32>() {
                Ok(0) => place > 0,
                Ok(index) => (-count..=HIGHEST).contains(&index),
                Err(_) => place > 0 && part.is_empty(),
            })
        };
        match words.next() {
            Some("v") => counts[0] += 1,
            Some("vt") => counts[1] += 1,
            Some("vn") => counts[2] += 1,
            Some("f" | "l") if !words.all(is_sound) => {
                return Err(Problem::new(format!(
                    "The model is damaged (line {number} names a corner that it lacks); export it again."
                )));
            }
            _ => {}
        }
    }
    Ok(())
}

pub(crate) struct Triangles {
    pub all: Vec<[Vertex; 3]>,
    pub least: Point3,
    pub most: Point3,
}

impl Triangles {
    pub fn read(bytes: &[u8]) -> Result<Self, Problem> {
        check(bytes)?;
        let options = tobj::LoadOptions {
            triangulate: true,
            ignore_points: true,
            ignore_lines: true,
            ..Default::default()
        };
        let (text, ..) = encoding_rs::UTF_8.decode(bytes);
        check_corners(&text)?;
        // A file of materials is never opened: a model reads nothing but itself.
        let no_materials = |_: &_| Err(tobj::LoadError::OpenFileFailed);
        let (objects, _) = tobj::load_obj_buf(&mut text.as_bytes(), &options, no_materials)
            .map_err(|error| {
                Problem::new(format!("The model is damaged ({error}); export it again."))
            })?;
        let all: Vec<_> = (objects.iter())
            .flat_map(|object| {
                (0..object.mesh.indices.len() / 3).filter_map(|index| triangle(&object.mesh, index))
            })
            .collect();
        let (mut least, mut most) = ([f32::MAX; 3], [f32::MIN; 3]);
        for corner in all.as_flattened() {
            least = [0, 1, 2].map(|axis| least[axis].min(corner.at[axis]));
            most = [0, 1, 2].map(|axis| most[axis].max(corner.at[axis]));
        }
        if all.is_empty() {
            return Err(no_faces());
        }
        Ok(Self { all, least, most })
    }

    /// Stretched to a size, and standing on the origin.
    pub fn fitted(mut self, size: Point3) -> Vec<[Vertex; 3]> {
        let own = sub(self.most, self.least);
        let stretch = [0, 1, 2].map(|axis| match size[axis] / own[axis] {
            stretch if stretch.is_finite() => stretch,
            _ => 1.0,
        });
        let [west, south, lowest] = self.least;
        let foot = [west + own[0] / 2.0, south + own[1] / 2.0, lowest];
        for corner in self.all.as_flattened_mut() {
            corner.at = [0, 1, 2].map(|axis| (corner.at[axis] - foot[axis]) * stretch[axis]);
            corner.normal = unit([0, 1, 2].map(|axis| corner.normal[axis] / stretch[axis]));
        }
        self.all
    }
}

/// Nothing, if it has no area or its numbers are impossible.
fn triangle(mesh: &tobj::Mesh, index: usize) -> Option<[Vertex; 3]> {
    fn looked_up<const N: usize>(all: &[f32], indices: &[u32], corner: usize) -> Option<[f32; N]> {
        let numbers: &[f32; N] = all.as_chunks().0.get(*indices.get(corner)? as usize)?;
        Some(*numbers).filter(|own| own.iter().all(|v| v.abs() < 1e9))
    }
    let stood = |[x, y, z]: Point3| [x, -z, y];
    let corners = [0, 1, 2].map(|corner| 3 * index + corner);
    let [a, b, c] = corners.map(|corner| looked_up(&mesh.positions, &mesh.indices, corner));
    let at = [a?, b?, c?].map(stood);
    let flat = cross(unit(sub(at[1], at[0])), unit(sub(at[2], at[0])));
    let places = corners.map(|corner| {
        looked_up(&mesh.texcoords, &mesh.texcoord_indices, corner).unwrap_or([0.5; 2])
    });
    // A picture repeats in other programs, and a triangle may lie on any copy of it.
    let copy = [0, 1].map(
        |axis| match places.iter().map(|at| at[axis]).sum::<f32>() / 3.0 {
            0.0..=1.0 => 0.0,
            middle => middle.floor(),
        },
    );
    let vertex = |own: usize| {
        let normal = looked_up(&mesh.normals, &mesh.normal_indices, corners[own]).map(stood);
        let [u, v] = [0, 1].map(|axis| places[own][axis] - copy[axis]);
        Vertex {
            at: at[own],
            normal: unit(normal.filter(|&own| length(own) > 1e-6).unwrap_or(flat)),
            colour: Rgb(255, 255, 255),
            printed_at: [u, 1.0 - v],
        }
    };
    (length(flat) > 0.0).then(|| [0, 1, 2].map(vertex))
}
