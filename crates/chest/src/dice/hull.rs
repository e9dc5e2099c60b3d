//! The sharp-cornered solids that dice are cut from.

use baize_art::plane::heading;
use baize_art::space::{cross, dot, length, mean, normal, sub, unit};
use baize_pieces::Point3;

const GOLDEN: f32 = 1.618_034;

/// The corners of a die about its centre, which is also the middle of the box around them.
pub fn corners(sides: u8) -> Vec<Point3> {
    let signs = [[1.0, 1.0], [1.0, -1.0], [-1.0, 1.0], [-1.0, -1.0]];
    let tetrahedron = signs.map(|[a, b]| [a, b, a * b]);
    let cube = tetrahedron.into_iter().flat_map(|at| [at, at.map(|v| -v)]);
    let cycled = |[x, y, z]: Point3| [[x, y, z], [y, z, x], [z, x, y]];
    let oblongs = |short: f32| {
        signs
            .into_iter()
            .flat_map(move |[a, b]| cycled([0.0, a * short, b * GOLDEN]))
    };
    let (corners, radius): (Vec<Point3>, f32) = match sides {
        4 => (tetrahedron.into(), 1.68),
        6 => (cube.collect(), 1.73),
        8 => (
            [1.0, -1.0]
                .into_iter()
                .flat_map(|z| cycled([0.0, 0.0, z]))
                .collect(),
            1.46,
        ),
        10 => (trapezohedron(), 1.38),
        12 => (cube.chain(oblongs(1.0 / GOLDEN)).collect(), 1.32),
        _ => (oblongs(1.0).collect(), 1.39),
    };
    let scale = radius / length(corners[0]);
    corners
        .into_iter()
        .map(|at| at.map(|v| v * scale))
        .collect()
}

fn trapezohedron() -> Vec<Point3> {
    // The one height of the zigzag at which each kite is flat.
    let zigzag = 18f32.to_radians().tan().powi(2);
    let belt = (0..10u8).map(|index| {
        let [x, y] = heading(36.0 * f32::from(index));
        [x, y, if index % 2 == 0 { zigzag } else { -zigzag }]
    });
    [[0.0, 0.0, 1.0], [0.0, 0.0, -1.0]]
        .into_iter()
        .chain(belt)
        .collect()
}

/// The sides of a convex solid about the origin, each anticlockwise from outside.
pub fn sides(corners: &[Point3]) -> Vec<Vec<Point3>> {
    const SLACK: f32 = 1e-3;
    let mut sides: Vec<Vec<Point3>> = Vec::new();
    for (i, &a) in corners.iter().enumerate() {
        for (j, &b) in corners[..i].iter().enumerate() {
            for &c in &corners[..j] {
                let out = normal(&[a, b, c]);
                let out = out.map(|v| v * dot(out, a).signum());
                let beyond = |at: &Point3| dot(out, sub(*at, a));
                let known = |side: &Vec<Point3>| [a, b, c].iter().all(|at| side.contains(at));
                if corners.iter().all(|at| beyond(at) < SLACK) && !sides.iter().any(known) {
                    sides.push(wound(
                        corners
                            .iter()
                            .copied()
                            .filter(|at| beyond(at) > -SLACK)
                            .collect(),
                    ));
                }
            }
        }
    }
    sides
}

/// The corners of one side of a solid about the origin, put anticlockwise from outside.
pub fn wound(mut corners: Vec<Point3>) -> Vec<Point3> {
    let middle = mean(&corners);
    let first = unit(sub(corners[0], middle));
    let second = cross(unit(middle), first);
    let angle = |at: &Point3| dot(sub(*at, middle), second).atan2(dot(sub(*at, middle), first));
    corners.sort_by(|a, b| angle(a).total_cmp(&angle(b)));
    corners
}
