//! Silhouettes that both models and pictures use, in centimetres with y up from the ground.

use baize_art::curve::rounded;
use baize_art::plane::{heading, step};
use baize_pieces::Point;

/// A robed figure with its arms spread in wide sleeves.
pub fn follower() -> Vec<Point> {
    let right = [
        ([0.76, 0.0], 0.17),
        ([0.39, 0.80], 0.06),
        ([0.73, 0.62], 0.15),
        ([0.85, 1.00], 0.17),
        ([0.44, 1.17], 0.16),
        ([0.17, 1.19], 0.05),
    ];
    let left = right.iter().rev().map(|&([x, y], reach)| ([-x, y], reach));
    let corners: Vec<_> = right
        .into_iter()
        .chain(head([0.0, 1.41], 0.3, -30.0, 210.0))
        .chain(left)
        .collect();
    rounded(&corners, 5)
}

/// A tall hooded figure that holds a staff.
pub fn prophet() -> Vec<Point> {
    let corners = [
        ([0.40, 0.0], 0.1),
        ([0.24, 1.16], 0.06),
        ([0.56, 1.02], 0.05),
        ([0.56, 0.0], 0.08),
        ([0.79, 0.0], 0.08),
        ([0.79, 2.00], 0.06),
        ([0.92, 2.16], 0.12),
        ([0.84, 2.40], 0.14),
        ([0.54, 2.40], 0.14),
        ([0.45, 2.16], 0.12),
        ([0.56, 2.00], 0.06),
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
    rounded(&corners, 4)
}

/// Kneels to the right of the origin and sweeps its wings over towards it.
pub fn cherub() -> Vec<Point> {
    let corners = [
        ([0.30, 0.0], 0.02),
        ([0.76, 0.0], 0.03),
        ([0.73, 0.13], 0.05),
        ([0.63, 0.19], 0.04),
        ([0.70, 0.46], 0.16),
        ([0.48, 0.74], 0.2),
        ([0.02, 0.80], 0.04),
        ([0.12, 0.67], 0.04),
        ([0.20, 0.67], 0.01),
        ([0.24, 0.59], 0.04),
        ([0.32, 0.59], 0.01),
        ([0.46, 0.44], 0.06),
        ([0.42, 0.39], 0.02),
        ([0.35, 0.50], 0.06),
        ([0.21, 0.46], 0.07),
        ([0.22, 0.31], 0.06),
        ([0.34, 0.29], 0.02),
        ([0.39, 0.16], 0.04),
        ([0.28, 0.11], 0.05),
    ];
    rounded(&corners, 3)
}

fn head(centre: Point, radius: f32, from: f32, to: f32) -> impl Iterator<Item = (Point, f32)> {
    const STEPS: usize = 18;
    (0..=STEPS).map(move |index| {
        let degrees = from + (to - from) * index as f32 / STEPS as f32;
        (step(centre, heading(degrees), radius), 0.0)
    })
}
