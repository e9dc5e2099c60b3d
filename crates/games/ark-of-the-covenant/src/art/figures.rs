//! Silhouettes that both models and pictures use, in centimetres with y up from the ground.

use baize_art::curve::rounded;
use baize_art::plane::{heading, step};
use baize_pieces::Point;

/// A robed figure with its arms spread in wide sleeves.
pub fn follower() -> Vec<Point> {
    let right = [
        ([0.07, 0.12], 0.07),
        ([0.16, 0.0], 0.09),
        ([0.76, 0.0], 0.24),
        ([0.53, 0.40], 0.18),
        ([0.43, 0.76], 0.09),
        ([0.76, 0.54], 0.22),
        ([0.85, 1.00], 0.22),
        ([0.50, 1.14], 0.15),
        ([0.20, 1.16], 0.07),
    ];
    let left = right.iter().rev().map(|&([x, y], reach)| ([-x, y], reach));
    let corners: Vec<_> = right
        .into_iter()
        .chain(head([0.0, 1.39], 0.32, -24.0, 204.0))
        .chain(left)
        .collect();
    rounded(&corners, 7)
}

/// A tall hooded figure that holds a staff.
pub fn prophet() -> Vec<Point> {
    let corners = [
        ([0.40, 0.0], 0.1),
        ([0.24, 1.16], 0.06),
        ([0.56, 1.02], 0.05),
        ([0.56, 0.0], 0.08),
        ([0.79, 0.0], 0.08),
        ([0.79, 1.92], 0.08),
        ([0.97, 2.08], 0.14),
        ([0.93, 2.42], 0.16),
        ([0.52, 2.46], 0.16),
        ([0.38, 2.20], 0.09),
        ([0.55, 2.12], 0.07),
        ([0.63, 2.25], 0.05),
        ([0.75, 2.22], 0.05),
        ([0.74, 2.11], 0.05),
        ([0.56, 1.98], 0.08),
        ([0.56, 1.46], 0.06),
        ([0.26, 1.64], 0.12),
        ([0.02, 1.72], 0.06),
        ([0.20, 2.04], 0.2),
        ([-0.15, 2.47], 0.17),
        ([-0.50, 2.04], 0.2),
        ([-0.33, 1.72], 0.06),
        ([-0.66, 1.58], 0.22),
        ([-0.80, 0.86], 0.14),
        ([-0.60, 0.78], 0.05),
        ([-0.84, 0.0], 0.16),
    ];
    rounded(&corners, 6)
}

/// Kneels to the right of the origin and bows towards it.
pub fn cherub() -> Vec<Point> {
    let back = [
        ([0.30, 0.0], 0.03),
        ([0.76, 0.0], 0.03),
        ([0.72, 0.11], 0.05),
        ([0.62, 0.15], 0.04),
        ([0.58, 0.34], 0.1),
        ([0.46, 0.41], 0.02),
    ];
    let front = [
        ([0.37, 0.33], 0.02),
        ([0.35, 0.28], 0.02),
        ([0.20, 0.29], 0.03),
        ([0.21, 0.21], 0.03),
        ([0.42, 0.19], 0.02),
        ([0.42, 0.14], 0.02),
        ([0.29, 0.10], 0.05),
    ];
    let corners: Vec<_> = back
        .into_iter()
        .chain(head([0.36, 0.46], 0.09, 0.0, 255.0))
        .chain(front)
        .collect();
    rounded(&corners, 3)
}

/// Springs from a cherub's back and sweeps over its head, nearly to the origin.
pub fn wing() -> Vec<Point> {
    let corners = [
        ([0.52, 0.24], 0.02),
        ([0.70, 0.34], 0.06),
        ([0.80, 0.54], 0.04),
        ([0.73, 0.55], 0.0),
        ([0.75, 0.73], 0.04),
        ([0.66, 0.70], 0.0),
        ([0.60, 0.86], 0.04),
        ([0.53, 0.80], 0.0),
        ([0.38, 0.91], 0.04),
        ([0.34, 0.85], 0.0),
        ([0.0, 0.87], 0.06),
        ([0.20, 0.69], 0.14),
        ([0.53, 0.60], 0.14),
    ];
    rounded(&corners, 3)
}

fn head(centre: Point, radius: f32, from: f32, to: f32) -> impl Iterator<Item = (Point, f32)> {
    const STEPS: usize = 22;
    (0..=STEPS).map(move |index| {
        let degrees = from + (to - from) * index as f32 / STEPS as f32;
        (step(centre, heading(degrees), radius), 0.0)
    })
}
