//! The course of a city wall.

use super::rim::{RIM, grazed, of_kind, sides};
use crate::components::{Design, Kind};
use baize_art::plane::{between, right_of, step, towards};
use baize_pieces::Point;
use std::f32::consts::PI;

/// From the middle of a wall to the ground beside it.
pub const WALL_REACH: f32 = 4.0;
/// Pieces in a wall: one, two or three gates fall evenly on the joints.
pub const WALL_STEPS: usize = 12;

/// Runs from corner to corner with its city on the right.
pub struct Wall {
    pub line: Vec<Point>,
    /// Indices into `line`.
    pub gates: Vec<usize>,
    /// Indices into `line`. A tower is left out if a gate comes near it.
    pub towers: &'static [usize],
    /// The sides that it shuts out of its city, clockwise.
    pub outside: Vec<usize>,
}

impl Wall {
    /// One for each run of sides that a city does not hold.
    pub fn all(design: &Design) -> Vec<Self> {
        let mut walls = Vec::new();
        for (_, city) in of_kind(design, Kind::City) {
            let own = sides(city);
            for &side in &own {
                let after = (1..4).map(|turn| (side + turn) % 4);
                let outside: Vec<usize> = after.take_while(|side| !own.contains(side)).collect();
                if !outside.is_empty() {
                    walls.push(Self::shutting_out(design, outside, own.len()));
                }
            }
        }
        walls
    }

    fn shutting_out(design: &Design, outside: Vec<usize>, city_sides: usize) -> Self {
        let (first, last) = (outside[0], outside[outside.len() - 1]);
        let is = |side: usize, kind| design.edge(side as u8) == kind;
        // How far it bows into its city: in one wave, and in three.
        let (bow, ripple) = match outside.len() {
            1 if city_sides == 3 && is(first, Kind::Field) && !grazed(design, 2 * first) => {
                (31.0, 0.0)
            }
            1 if city_sides == 3 => (37.0, -1.0),
            1 => match [first, (first + 2) % 4].map(|side| grazed(design, 2 * side)) {
                [true, false] => (35.0, 0.0),
                [false, true] => (24.0, 0.0),
                _ => (28.0, 0.0),
            },
            2 if design.segments.iter().any(|segment| segment.oases > 0) => (11.0, 0.0),
            2 if is(first, Kind::Field) && is(last, Kind::Field) => (-3.5, 3.5),
            2 => (6.0, 1.5),
            _ if of_kind(design, Kind::City)
                .any(|(_, city)| [first, last].iter().all(|side| sides(city).contains(side))) =>
            {
                (-22.0, 0.0)
            }
            _ => (-30.0, 0.0),
        };
        // Two cities that share a corner draw back from it, so that grass shows between them.
        let shy = [first, last].map(|side| f32::from(outside.len() == 3 && is(side, Kind::City)));

        let (from, to) = (RIM[2 * first], RIM[2 * (last + 1) % 8]);
        let point = |index: usize| {
            let share = index as f32 / WALL_STEPS as f32;
            let boldness = 1.0 - 0.8 * (shy[0] * (1.0 - share).powi(3) + shy[1] * share.powi(3));
            let depth = bow * (PI * share).sin() + ripple * (3.0 * PI * share).sin();
            step(
                between(from, to, share),
                right_of(towards(from, to)),
                depth * boldness,
            )
        };
        let line = [from]
            .into_iter()
            .chain((1..WALL_STEPS).map(point))
            .chain([to])
            .collect();
        let towers: &[usize] = match outside.len() {
            1 if grazed(design, 2 * first) => &[6],
            1 => &[3, 9],
            2 => &[2, 6, 10],
            _ => &[4, 8],
        };
        Self {
            line,
            gates: Vec::new(),
            towers,
            outside,
        }
    }
}
