//! Finds each tunnel a way between the exhibits, since the board's table gives only its ends.

use super::Plan;
use baize_art::curve;
use baize_art::plane::{between, distance, right_of, step, towards};
use baize_pieces::Point;

/// Gentle ones come first, since a good line found early cuts the search short.
const BENDS: [f32; 7] = [0.0, -2.0, 2.0, -4.5, 4.5, -7.5, 7.5];

impl Plan {
    /// Each tunnel, from the burrow beside one fence to the burrow beside the other. This searches,
    /// so keep the answer if it is needed often.
    pub fn tunnel_routes(&self) -> Vec<Vec<Point>> {
        let mut dug = Vec::new();
        for &ends in &self.tunnels {
            dug.push(self.dig(ends, &dug));
        }
        dug
    }

    /// Tunnels may cross, but not near a burrow, where they would seem to join.
    fn dig(&self, [from, to]: [usize; 2], dug: &[Vec<Point>]) -> Vec<Point> {
        let (routes, laurels) = (self.routes(), self.laurel_spaces());
        let off_laurels = |at: Point| {
            let gaps = laurels.iter().map(|&laurel| distance(at, laurel) - 1.3);
            gaps.fold(f32::INFINITY, f32::min)
        };
        let off_paths = |at: Point| {
            let gaps = routes
                .iter()
                .map(|route| curve::distance_to(route, at) - 0.7);
            gaps.fold(off_laurels(at), f32::min)
        };
        let off_tunnels = |at: Point| {
            let gaps = dug.iter().map(|line| curve::distance_to(line, at));
            gaps.fold(f32::INFINITY, f32::min)
        };
        let other_burrows: Vec<_> = dug
            .iter()
            .flat_map(|line| [line[0], line[line.len() - 1]])
            .collect();
        let burrows = |exhibit: usize, other: usize| {
            let mut places: Vec<_> = curve::beside(&self.outline(exhibit), -0.85)
                .into_iter()
                .map(|at| {
                    let crowding =
                        (0.75 - off_paths(at)).max(0.0) + (1.35 - off_tunnels(at)).max(0.0);
                    (distance(at, self.centre(other)) + 20.0 * crowding, at)
                })
                .collect();
            places.sort_by(|a, b| a.0.total_cmp(&b.0));
            // Neighbouring places would lead to the same route, so the few tried are kept apart.
            let mut kept: Vec<Point> = Vec::new();
            for &(fault, at) in &places {
                let is_new = kept.iter().all(|&other| distance(at, other) > 1.2);
                if is_new && kept.len() < 4 && fault < places[0].0 + 4.0 {
                    kept.push(at);
                }
            }
            kept
        };
        let crowding = |at: Point| {
            let gap = other_burrows
                .iter()
                .map(|&burrow| distance(at, burrow) - 1.0)
                .fold(self.gap_to_exhibits(at).min(off_laurels(at)), f32::min);
            6.0 * (0.8 - gap).max(0.0) + 2.0 * (0.5 - off_paths(at)).max(0.0)
        };
        // Most lines are given up after a few points.
        let cost_below = |limit: f32, line: &[Point]| {
            let below = |cost: f32| (cost < limit).then_some(cost);
            (line.iter()).try_fold(below(curve::length(line))?, |cost, &at| {
                below(cost + crowding(at))
            })
        };

        let mut best = (f32::INFINITY, [self.centre(from); 4]);
        let ends = burrows(to, from);
        for start in burrows(from, to) {
            for &end in &ends {
                let aside = right_of(towards(start, end));
                let pull = |share, bend| step(between(start, end, share), aside, bend);
                for (first, second) in BENDS.iter().flat_map(|&a| BENDS.map(|b| (a, b))) {
                    let controls = [start, pull(0.33, first), pull(0.67, second), end];
                    if let Some(cost) = cost_below(best.0, &curve::bezier(controls, 20)) {
                        best = (cost, controls);
                    }
                }
            }
        }
        curve::bezier(best.1, 24)
    }
}
