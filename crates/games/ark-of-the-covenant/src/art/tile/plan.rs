//! Where a design's walls, roads and buildings go, and the areas that they leave.

use super::borders::{Borders, same};
use super::rim::{HALF, MIDDLE, RIM, field_at, grazed, half_side, mouth, of_kind, sides};
use super::road::{ROAD_REACH, Road};
use super::wall::{WALL_REACH, WALL_STEPS, Wall};
use crate::art::motifs;
use crate::components::{Design, Kind, RoadEnd, Segment};
use baize_art::plane::{add, between, cross, distance, step, towards};
use baize_art::{Scatter, curve};
use baize_pieces::Point;

pub struct Plan {
    pub walls: Vec<Wall>,
    pub roads: Vec<Road>,
    /// Field walls, where the design parts two fields and no road or city does.
    pub hedges: Vec<[Point; 2]>,
    pub well: Option<Disc>,
    pub temple: Option<Disc>,
    /// The outline of each city and field, by segment. A road's is empty: see [`Road::strip`].
    pub areas: Vec<Vec<Point>>,
}

#[derive(Clone, Copy, Debug)]
pub struct Disc {
    pub at: Point,
    pub radius: f32,
}

impl Plan {
    pub fn of(design: &Design) -> Self {
        let mut plan = Self {
            walls: Wall::all(design),
            roads: Vec::new(),
            hedges: Vec::new(),
            well: None,
            temple: None,
            areas: Vec::new(),
        };
        let mut scatter = Scatter::named(&design.id);
        let mut stopping = Vec::new();
        for (segment, road) in of_kind(design, Kind::Road) {
            match sides(road)[..] {
                [side] => stopping.push((segment, side)),
                [from, to] => {
                    plan.roads
                        .push(Road::through(design, segment, [from, to], &mut scatter))
                }
                _ => {}
            }
        }
        if design.road_end == Some(RoadEnd::Gate) {
            plan.lead_to_gates(design, &std::mem::take(&mut stopping));
        }

        let mouths: Vec<Point> = stopping.iter().map(|&(_, side)| mouth(side)).collect();
        let mut hub = plan.clearing(&mouths, motifs::TEMPLE);
        if design.road_end == Some(RoadEnd::Junction) {
            // A junction gives way to the fields that have animals to hold.
            let grazed = (0..8).filter(|&half| grazed(design, half)).map(half_side);
            let at = grazed.fold(hub.at, |at, [from, to]| {
                step(at, towards(between(from, to, 0.5), MIDDLE), 3.5)
            });
            if plan.room(at) > motifs::WELL + 6.0 && distance(at, hub.at) < 8.0 {
                hub.at = at;
            }
            hub.radius = hub.radius.min(motifs::WELL);
            plan.well = Some(hub);
        }
        for (segment, side) in stopping {
            plan.roads
                .push(Road::to_building(segment, side, hub.at, &mut scatter));
        }
        if design.temple {
            plan.temple = Some(if plan.well.is_none() {
                hub
            } else {
                plan.clearing(&[], motifs::TEMPLE)
            });
        }

        plan.areas = plan.cut(design);
        plan.hedges = plan
            .missing_borders(design, hub)
            .map(|start| [start, hub.at])
            .collect();
        if !plan.hedges.is_empty() {
            plan.areas = plan.cut(design);
        }
        plan
    }

    pub fn road(&self, segment: usize) -> Option<&Road> {
        self.roads.iter().find(|road| road.segment == segment)
    }

    /// How far a point is from the tile's edge and from everything built.
    pub fn room(&self, at: Point) -> f32 {
        self.room_ignoring(None, at)
    }

    /// As [`Plan::room`], for something that belongs on or against the road of one segment.
    pub fn room_ignoring(&self, road: Option<usize>, at: Point) -> f32 {
        let roads = self
            .roads
            .iter()
            .filter(|other| Some(other.segment) != road);
        (roads.map(|road| curve::distance_to(&road.line, at) - ROAD_REACH))
            .chain(
                self.walls
                    .iter()
                    .map(|wall| curve::distance_to(&wall.line, at) - WALL_REACH),
            )
            .chain(
                self.hedges
                    .iter()
                    .map(|hedge| curve::distance_to(hedge, at) - 2.0),
            )
            .chain(self.well.map(|well| well.gap(at)))
            .chain(self.temple.map(|temple| temple.gap(at)))
            .fold(HALF - at[0].abs().max(at[1].abs()), f32::min)
    }

    fn lead_to_gates(&mut self, design: &Design, stopping: &[(usize, usize)]) {
        // Of the walls that a road could reach, one with different fields at its ends needs it most.
        let wall_for = |side: usize| {
            let facing = self
                .walls
                .iter()
                .enumerate()
                .filter(|(_, wall)| wall.outside.contains(&side));
            let best = facing.min_by_key(|(_, wall)| {
                let ends = [
                    2 * wall.outside[0],
                    2 * wall.outside[wall.outside.len() - 1] + 1,
                ];
                (
                    wall.outside.len(),
                    field_at(design, ends[0]) == field_at(design, ends[1]),
                )
            });
            best.map(|(index, _)| index)
        };
        let chosen: Vec<_> = stopping.iter().map(|&(_, side)| wall_for(side)).collect();
        for (index, wall) in self.walls.iter_mut().enumerate() {
            let arriving: Vec<(usize, usize)> = (wall.outside.iter())
                .filter_map(|&side| stopping.iter().position(|road| road.1 == side))
                .filter(|&road| chosen[road] == Some(index))
                .map(|road| stopping[road])
                .collect();
            for (nth, &(segment, side)) in arriving.iter().enumerate() {
                let gate = WALL_STEPS * (nth + 1) / (arriving.len() + 1);
                wall.gates.push(gate);
                self.roads.push(Road::to_gate(segment, side, wall, gate));
            }
        }
    }

    /// Open ground near the middle, for a building that roads from these mouths can reach.
    fn clearing(&self, mouths: &[Point], radius: f32) -> Disc {
        let lines = || {
            self.walls
                .iter()
                .map(|wall| &wall.line)
                .chain(self.roads.iter().map(|road| &road.line))
        };
        let merit = |at: Point| {
            let blocked = lines().flat_map(|line| line.windows(2)).any(|piece| {
                // Nudged, so that a way through the joint of two pieces crosses one of them.
                mouths
                    .iter()
                    .any(|&mouth| cross([add(mouth, [0.03, 0.07]), at], [piece[0], piece[1]]))
            });
            self.room(at).min(radius + 2.0)
                - 0.3 * distance(at, MIDDLE)
                - if blocked { HALF } else { 0.0 }
        };
        let grid = (-8..=8).flat_map(|x| (-8..=8).map(move |y| [x, y].map(|v| v as f32 * 4.0)));
        let best = grid
            .map(|at| (merit(at), at))
            .max_by(|a, b| a.0.total_cmp(&b.0));
        let at = best.map_or(MIDDLE, |(_, at)| at);
        Disc {
            at,
            radius: self.room(at).clamp(radius / 2.0, radius),
        }
    }

    fn cut(&self, design: &Design) -> Vec<Vec<Point>> {
        let mut borders = Borders::default();
        (0..8).for_each(|half| borders.add(&half_side(half)));
        self.walls.iter().for_each(|wall| borders.add(&wall.line));
        self.roads.iter().for_each(|road| borders.add(&road.line));
        self.hedges.iter().for_each(|hedge| borders.add(hedge));
        let area = |segment: &Segment| match segment.kind {
            Kind::Road => Vec::new(),
            Kind::City | Kind::Field => {
                borders.area_beside(half_side(segment.halves.trailing_zeros() as usize))
            }
        };
        design.segments.iter().map(area).collect()
    }

    /// Where hedges to the hub must start, to part fields that have nothing else between them.
    fn missing_borders(&self, design: &Design, hub: Disc) -> impl Iterator<Item = Point> {
        (0..8).filter_map(move |half| {
            let field = field_at(design, half)?;
            let before = (1..8).find_map(|back| field_at(design, (half + 8 - back) % 8))?;
            let (ours, theirs) = (&self.areas[field], &self.areas[before]);
            let shared = ours
                .iter()
                .all(|&at| theirs.iter().any(|&other| same(at, other)));
            if field == before || !shared {
                return None;
            }
            match self.walls.iter().find(|wall| 2 * wall.outside[0] == half) {
                Some(wall) => Some(wall.line[WALL_STEPS / 2]),
                None if half % 2 == 0 => Some(RIM[half]),
                None => {
                    let passing = self
                        .roads
                        .iter()
                        .find(|road| sides(&design.segments[road.segment]).len() == 2);
                    passing.map(|road| road.nearest(hub))
                }
            }
        })
    }
}

impl Disc {
    pub fn gap(self, at: Point) -> f32 {
        distance(self.at, at) - self.radius
    }

    /// The eight-sided court of a temple of this size.
    pub fn court(self) -> Vec<Point> {
        motifs::COURT
            .map(|corner| step(self.at, corner, self.radius / motifs::TEMPLE))
            .to_vec()
    }
}
