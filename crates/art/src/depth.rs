//! What shows of plates that cross or lie close, which no order of painting gets right.

use crate::portrait::FRAME;
use baize_pieces::{Point3, Rgb};
use std::{collections::BTreeMap, fmt::Write};

/// Across a [`FRAME`].
pub(crate) const SAMPLES: usize = 250;

/// A triangle in a frame's own axes, with z nearer.
pub(crate) type Plate = ([Point3; 3], Rgb);

/// The plate that each sample shows: the nearest, or else the last to be painted.
fn shown(plates: &[Plate], is_by_depth: bool) -> Vec<Option<usize>> {
    let mut samples = vec![None; SAMPLES * SAMPLES];
    let mut depths = vec![f32::MIN; SAMPLES * SAMPLES];
    let sampled = |v: f32| (v / FRAME + 0.5) * SAMPLES as f32 - 0.5;
    for (index, (corners, _)) in plates.iter().enumerate() {
        let mut corners = corners.map(|[x, y, z]| [sampled(x), sampled(y), z]);
        corners.sort_by(|a, b| a[1].total_cmp(&b[1]));
        let [top, middle, foot] = corners;
        for row in top[1].ceil() as usize..(foot[1].ceil() as usize).min(SAMPLES) {
            let crossing = |from: Point3, to: Point3| {
                let share = (row as f32 - from[1]) / (to[1] - from[1]);
                [0, 2].map(|axis| from[axis] + (to[axis] - from[axis]) * share)
            };
            let is_upper = (row as f32) < middle[1];
            let (from, to) = if is_upper {
                (top, middle)
            } else {
                (middle, foot)
            };
            let (a, b) = (crossing(top, foot), crossing(from, to));
            let (left, right) = if a[0] < b[0] { (a, b) } else { (b, a) };
            let slope = (right[1] - left[1]) / (right[0] - left[0]);
            for column in left[0].ceil() as usize..(right[0].ceil() as usize).min(SAMPLES) {
                let (at, depth) = (
                    row * SAMPLES + column,
                    left[1] + slope * (column as f32 - left[0]),
                );
                if !is_by_depth || depth > depths[at] {
                    (samples[at], depths[at]) = (Some(index), depth);
                }
            }
        }
    }
    samples
}

/// Drops the plates that are hidden. When the rest have been painted in order, the shapes that
/// come back mend what is wrong. They are measured in samples from the frame's corner.
pub(crate) fn patches(plates: &mut Vec<Plate>) -> Vec<(Rgb, String)> {
    let nearest = shown(plates, true);
    let wanted: Vec<Option<Rgb>> = (nearest.iter().map(|own| Some(plates[(*own)?].1))).collect();
    let mut is_seen = vec![false; plates.len()];
    nearest
        .iter()
        .flatten()
        .for_each(|&own| is_seen[own] = true);
    let mut is_seen = is_seen.into_iter();
    plates.retain(|_| is_seen.next() == Some(true));

    // A plate's edge bleeds, so the samples beside a wrong one are patched too.
    let mut patched = vec![None; wanted.len()];
    for (at, painted) in shown(plates, false).into_iter().enumerate() {
        if painted.map(|own| plates[own].1) != wanted[at] {
            let around = [
                at.saturating_sub(SAMPLES),
                at.saturating_sub(1),
                at,
                at + 1,
                at + SAMPLES,
            ];
            for near in around.into_iter().filter(|&near| near < wanted.len()) {
                patched[near] = wanted[near];
            }
        }
    }
    let mut shapes: BTreeMap<[u8; 3], String> = BTreeMap::new();
    for (y, row) in patched.chunks(SAMPLES).enumerate() {
        let mut x = 0;
        for run in row.chunk_by(|a, b| a == b) {
            if let Some(Rgb(red, green, blue)) = run[0] {
                let (shape, width) = (shapes.entry([red, green, blue]).or_default(), run.len());
                write!(shape, "M{x} {y}h{width}.2v1.2H{x}Z").expect("a string takes any text");
            }
            x += run.len();
        }
    }
    let coloured = |([red, green, blue], shape): ([u8; 3], String)| (Rgb(red, green, blue), shape);
    shapes.into_iter().map(coloured).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_window_that_is_painted_before_its_wall_is_patched_back() {
        let plate = |size: f32, lift: f32, shade: u8| {
            let corners = [
                [0.0, 0.0, lift],
                [size, 0.0, size + lift],
                [0.0, size, lift],
            ];
            (corners, Rgb(shade, shade, shade))
        };
        let (hidden, window, wall) = (plate(4.0, -1.0, 0), plate(5.0, 0.1, 1), plate(40.0, 0.0, 2));
        let mut plates = vec![hidden, window, wall];
        assert_eq!(patches(&mut plates)[0].0, window.1);
        assert_eq!(plates, [window, wall]);
        assert!(patches(&mut vec![wall, window]).is_empty());
    }
}
