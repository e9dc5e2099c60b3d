//! Where a design's walls, roads and buildings go, and the areas that they leave.

use super::borders::{Borders, same};
use crate::art::motifs;
use crate::tiles::{Design, Kind, RoadEnd, Segment};
use baize_art::plane::{add, between, cross, distance, dot, right_of, step, sub, towards};
use baize_art::{Scatter, curve};
use baize_pieces::Point;
use std::f32::consts::PI;

/// From the middle of a tile to its edge.
pub const HALF: f32 = 50.0;
/// From the middle of a road to the outside of its verge.
pub const ROAD_REACH: f32 = 6.2;
/// From the middle of a wall to the outside of its towers.
pub const WALL_REACH: f32 = 4.0;
/// Pieces in a wall: one, two or three gates fall evenly on the joints.
pub const WALL_STEPS: usize = 12;

/// Where each half-side starts, clockwise from the north-west corner.
const RIM: [Point; 8] = [
    [-HALF, -HALF],
    [0.0, -HALF],
    [HALF, -HALF],
    [HALF, 0.0],
    [HALF, HALF],
    [0.0, HALF],
    [-HALF, HALF],
    [-HALF, 0.0],
];
const MIDDLE: Point = [0.0, 0.0];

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

/// Runs from corner to corner with its city on the right.
pub struct Wall {
    pub line: Vec<Point>,
    /// Indices into `line`.
    pub gates: Vec<usize>,
    /// The sides that it shuts out of its city, clockwise.
    outside: Vec<usize>,
}

pub struct Road {
    pub segment: usize,
    /// Its middle, starting at the edge of the tile.
    pub line: Vec<Point>,
}

impl Plan {
    pub fn of(design: &Design) -> Self {
        let mut plan = Self {
            walls: walls(design),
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
                    let line = through_road(design, from, to, &mut scatter);
                    plan.roads.push(Road { segment, line });
                }
                _ => {}
            }
        }
        if design.road_end == Some(RoadEnd::Gate) {
            plan.lead_to_gates(design, &std::mem::take(&mut stopping));
        }

        let mouths: Vec<Point> = stopping.iter().map(|&(_, side)| mouth(side)).collect();
        let mut hub = plan.clearing(&mouths, motifs::TEMPLE);
        for (segment, side) in stopping {
            let start = step(mouth(side), inward(side), 18.0);
            let line = curve::bezier(
                [mouth(side), start, between(start, hub.at, 0.5), hub.at],
                10,
            );
            let line = swayed(
                &line,
                0.0,
                if design.temple {
                    0.0
                } else {
                    sway(&mut scatter) * 0.6
                },
            );
            plan.roads.push(Road { segment, line });
        }
        if design.road_end == Some(RoadEnd::Junction) {
            hub.radius = hub.radius.min(motifs::WELL);
            plan.well = Some(hub);
        }
        if design.temple {
            plan.temple = Some(if mouths.is_empty() || plan.well.is_none() {
                hub
            } else {
                plan.clearing(&[], motifs::TEMPLE)
            });
        }

        plan.areas = plan.cut(design);
        plan.hedges = plan
            .missing_borders(design)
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
            .chain(
                self.well
                    .iter()
                    .chain(&self.temple)
                    .map(|disc| disc.gap(at)),
            )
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
                let (start, end) = (mouth(side), wall.line[gate]);
                let pull = distance(start, end) * 0.4;
                let within = right_of(towards(wall.line[gate - 1], wall.line[gate + 1]));
                let handles = [
                    start,
                    step(start, inward(side), pull),
                    step(end, within, -pull),
                    end,
                ];
                wall.gates.push(gate);
                self.roads.push(Road {
                    segment,
                    line: curve::bezier(handles, 8),
                });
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

    /// Points on the rim or on a wall where one field gives way to another with nothing between.
    fn missing_borders(&self, design: &Design) -> impl Iterator<Item = Point> {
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
                None => (half % 2 == 0).then_some(RIM[half]),
            }
        })
    }
}

impl Disc {
    pub fn gap(self, at: Point) -> f32 {
        distance(self.at, at) - self.radius
    }

    /// The square that a building of this size stands on.
    pub fn square(self) -> Vec<Point> {
        let corners = [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]];
        corners
            .map(|corner| step(self.at, corner, 0.88 * self.radius))
            .to_vec()
    }
}

impl Road {
    /// The road's outline: a little wider than it is drawn, and swelling round its oases.
    pub fn strip(&self, oases: &[Disc]) -> Vec<Point> {
        let side = |sign: f32| {
            let points = self.line.iter().zip(curve::normals(&self.line));
            points.map(move |(&at, normal)| {
                // Square to the edge where it leaves the tile.
                let leaving = (0..4)
                    .find(|&side| same(at, mouth(side)))
                    .map(|side| right_of(inward(side)));
                let normal =
                    leaving.map_or(normal, |edge| edge.map(|v| v * dot(edge, normal).signum()));
                let out = normal.map(|v| v * sign);
                let far_shore = oases.iter().filter_map(|oasis| {
                    let offset = sub(oasis.at, at);
                    let chord = oasis.radius.powi(2) - dot(offset, right_of(out)).powi(2);
                    (chord > 0.0).then(|| dot(offset, out) + chord.sqrt())
                });
                step(at, out, far_shore.fold(ROAD_REACH + 1.0, f32::max))
                    .map(|v| v.clamp(-HALF, HALF))
            })
        };
        let mut outline: Vec<Point> = side(-1.0).collect();
        outline.extend(side(1.0).collect::<Vec<_>>().into_iter().rev());
        outline
    }
}

fn walls(design: &Design) -> Vec<Wall> {
    let mut walls = Vec::new();
    for (_, city) in of_kind(design, Kind::City) {
        let own = sides(city);
        for &side in &own {
            let outside: Vec<usize> = (1..4)
                .map(|turn| (side + turn) % 4)
                .take_while(|side| !own.contains(side))
                .collect();
            let Some(&first) = outside.first() else {
                continue;
            };
            // How far the middle of the wall bows into its city. Under 31 keeps a wall that starts
            // along a side from crossing the diagonal, and so from meeting its neighbour.
            let bow = match (outside.len(), design.edge(first as u8)) {
                (1, _) if own.len() == 2 => 27.0,
                (1, Kind::Field) => 31.0,
                (1, _) => 38.0,
                (2, _) => 4.0,
                _ if hemmed_in(design, side) => -22.0,
                _ => -30.0,
            };
            let (from, to) = (RIM[2 * first], RIM[2 * (first + outside.len()) % 8]);
            let point = |index: usize| {
                let share = index as f32 / WALL_STEPS as f32;
                step(
                    between(from, to, share),
                    right_of(towards(from, to)),
                    bow * (PI * share).sin().max(0.0),
                )
            };
            walls.push(Wall {
                line: (0..=WALL_STEPS).map(point).collect(),
                gates: Vec::new(),
                outside,
            });
        }
    }
    walls
}

/// Whether one other city holds the sides to both left and right of this one.
fn hemmed_in(design: &Design, side: usize) -> bool {
    of_kind(design, Kind::City).any(|(_, city)| {
        [1, 3]
            .iter()
            .all(|turn| sides(city).contains(&((side + turn) % 4)))
    })
}

fn through_road(design: &Design, from: usize, to: usize, scatter: &mut Scatter) -> Vec<Point> {
    let count = |kind| (0..4).filter(|&side| design.edge(side) == kind).count();
    let shared = count(Kind::Road) > 2;
    let pull = match to - from {
        2 => 2.0 * HALF / 3.0,
        // A bend keeps to its corner when something else needs the middle.
        _ if shared || design.temple || count(Kind::City) == 2 => 28.0,
        _ if count(Kind::City) == 1 => 36.0,
        _ => 44.0,
    };
    let [start, end] = [from, to].map(|side| step(mouth(side), inward(side), pull));
    let line = curve::bezier([mouth(from), start, end, mouth(to)], 20);
    if shared || to - from != 2 {
        return swayed(&line, 0.0, if shared { 0.0 } else { sway(scatter) * 0.4 });
    }
    // A straight road gives way to a city on one hand.
    let city = |turn| f32::from(design.edge((from + turn) as u8) == Kind::City);
    swayed(&line, 10.0 * (city(1) - city(3)), sway(scatter))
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

pub fn of_kind(design: &Design, kind: Kind) -> impl Iterator<Item = (usize, &Segment)> {
    design
        .segments
        .iter()
        .enumerate()
        .filter(move |(_, segment)| segment.kind == kind)
}

fn sides(segment: &Segment) -> Vec<usize> {
    (0..4)
        .filter(|side| segment.halves >> (2 * side) & 3 != 0)
        .collect()
}

fn field_at(design: &Design, half: usize) -> Option<usize> {
    of_kind(design, Kind::Field)
        .find(|(_, field)| field.halves >> half & 1 == 1)
        .map(|(index, _)| index)
}

pub fn half_side(half: usize) -> [Point; 2] {
    [RIM[half], RIM[(half + 1) % 8]]
}

/// The middle of a side, where a road crosses it.
pub fn mouth(side: usize) -> Point {
    RIM[2 * side + 1]
}

pub fn inward(side: usize) -> Point {
    towards(mouth(side), MIDDLE)
}
