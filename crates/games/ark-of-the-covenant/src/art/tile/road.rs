//! The course of a road. Every road meets the edge squarely, in the middle of a side.

use super::borders::same;
use super::plan::Disc;
use super::rim::{HALF, grazed, inward, mouth};
use super::wall::Wall;
use crate::components::{Design, Kind};
use baize_art::plane::{between, distance, dot, right_of, step, sub, towards};
use baize_art::{Scatter, curve};
use baize_pieces::Point;
use std::f32::consts::PI;

/// From the middle of a road to the outside of its verge.
pub const ROAD_REACH: f32 = 6.2;

pub struct Road {
    pub segment: usize,
    /// Its middle, starting at the edge of the tile.
    pub line: Vec<Point>,
}

impl Road {
    /// From one side to a later one.
    pub fn through(
        design: &Design,
        segment: usize,
        [from, to]: [usize; 2],
        scatter: &mut Scatter,
    ) -> Self {
        let count = |kind| (0..4).filter(|&side| design.edge(side) == kind).count();
        let (straight, alone) = (to - from == 2, count(Kind::Road) == 2);
        let inner_verge = if to - from == 1 { 2 * to } else { 2 * from };
        let pull = match count(Kind::City) {
            _ if straight => 2.0 * HALF / 3.0,
            // A bend keeps to its corner when something else needs the middle.
            cities if cities == 2 || !alone || design.temple => 27.0,
            0 if grazed(design, inner_verge) => 47.0,
            _ => 34.0,
        };
        let [start, end] = [from, to].map(|side| step(mouth(side), inward(side), pull));
        let line = curve::bezier([mouth(from), start, end, mouth(to)], 20);
        // A straight road gives way to a city on one hand.
        let city = |turn| f32::from(design.edge((from + turn) as u8) == Kind::City);
        let line = match (alone, straight) {
            (false, _) => line,
            (true, false) => swayed(&line, 0.0, 0.3 * sway(scatter)),
            (true, true) if city(1) != city(3) => {
                swayed(&line, 12.0 * (city(1) - city(3)), 0.4 * sway(scatter))
            }
            (true, true) => swayed(&line, 0.0, sway(scatter)),
        };
        Self { segment, line }
    }

    pub fn to_building(
        segment: usize,
        side: usize,
        building: Point,
        scatter: &mut Scatter,
    ) -> Self {
        let length = distance(mouth(side), building);
        let start = step(mouth(side), inward(side), 0.36 * length);
        let line = curve::bezier(
            [mouth(side), start, between(start, building, 0.5), building],
            10,
        );
        Self {
            segment,
            line: swayed(
                &line,
                0.45 * sway(scatter) * (length / HALF).min(1.0).powi(2),
                0.0,
            ),
        }
    }

    pub fn to_gate(segment: usize, side: usize, wall: &Wall, gate: usize) -> Self {
        let (start, end) = (mouth(side), wall.line[gate]);
        let pull = distance(start, end) * 0.4;
        let within = right_of(towards(wall.line[gate - 1], wall.line[gate + 1]));
        let handles = [
            start,
            step(start, inward(side), pull),
            step(end, within, -pull),
            end,
        ];
        Self {
            segment,
            line: curve::bezier(handles, 8),
        }
    }

    /// The middle of the road, carried straight on over the edge so that it is cut square there.
    pub fn overrunning(&self) -> Vec<Point> {
        let beyond = |end: Point| {
            let side = (0..4).find(|&side| same(end, mouth(side)))?;
            Some(step(end, inward(side), -4.0))
        };
        let (first, last) = (beyond(self.line[0]), beyond(self.line[self.line.len() - 1]));
        first
            .into_iter()
            .chain(self.line.iter().copied())
            .chain(last)
            .collect()
    }

    /// The point of the road's middle that is closest to something.
    pub fn nearest(&self, thing: Disc) -> Point {
        let points = self.line.iter().copied();
        points
            .min_by(|&a, &b| thing.gap(a).total_cmp(&thing.gap(b)))
            .unwrap_or(thing.at)
    }

    /// The road's outline: a little wider than it is drawn, swelling round its oases, and ending
    /// just inside a temple's court.
    pub fn strip(&self, oases: &[Disc], temple: Option<Disc>) -> Vec<Point> {
        let last = self.line[self.line.len() - 1];
        let ending = temple.filter(|temple| same(temple.at, last));
        let inside =
            ending.and_then(|temple| self.line.iter().position(|&at| temple.gap(at) < -1.0));
        let line = inside.map_or(&self.line[..], |index| &self.line[..=index.max(1)]);
        let side = |sign: f32| {
            let points = line.iter().zip(curve::normals(line));
            points.map(move |(&at, normal)| {
                let edge = (0..4)
                    .find(|&side| same(at, mouth(side)))
                    .map(|side| right_of(inward(side)));
                let normal =
                    edge.map_or(normal, |edge| edge.map(|v| v * dot(edge, normal).signum()));
                let out = normal.map(|v| v * sign);
                let far_shore = oases.iter().filter_map(|oasis| {
                    let offset = sub(oasis.at, at);
                    let chord = oasis.radius.powi(2) - dot(offset, right_of(out)).powi(2);
                    (chord > 0.0 && oasis.gap(at) < oasis.radius)
                        .then(|| dot(offset, out) + chord.sqrt())
                });
                step(at, out, far_shore.fold(ROAD_REACH + 1.0, f32::max))
                    .map(|v| v.clamp(-HALF, HALF))
            })
        };
        let mut outline: Vec<Point> = side(1.0).collect();
        outline.reverse();
        outline.extend(side(-1.0));
        outline
    }
}

fn sway(scatter: &mut Scatter) -> f32 {
    scatter.between(3.5, 6.0) * scatter.pick(&[-1.0, 1.0])
}

/// Bows a line to its right and gives it an S-bend, leaving its ends and their directions alone.
fn swayed(line: &[Point], bow: f32, bend: f32) -> Vec<Point> {
    let points = line.iter().zip(curve::normals(line)).enumerate();
    let moved = points.map(|(index, (&at, normal))| {
        let (sin, cos) = (PI * index as f32 / (line.len() - 1) as f32).sin_cos();
        step(at, normal, sin * sin * (bow + 2.0 * bend * cos))
    });
    moved.collect()
}
