//! The board's picture, in centimetres. What matters to play is drawn last.

mod grounds;
mod habitats;
mod signs;
mod star;
mod ways;

use super::shapes::flipped;
use super::{BOARD, Plan};
use baize_art::plane::distance;
use baize_art::{Canvas, curve};
use baize_pieces::{Point, Svg};

/// What lies between the exhibits, in the drawing's axes.
struct Site<'a> {
    plan: &'a Plan,
    routes: Vec<Vec<Point>>,
    tunnels: Vec<Vec<Point>>,
    laurels: Vec<Point>,
    /// The walk from the south wall to each entrance.
    approaches: Vec<Vec<Point>>,
    /// The middle line of each sign so far put up.
    signs: Vec<Vec<Point>>,
}

impl<'a> Site<'a> {
    fn of(plan: &'a Plan) -> Self {
        let approach = |exhibit| {
            let [x, y] = plan.centre(exhibit);
            vec![[x, BOARD[1] / 2.0], [x, plan.reach(exhibit)[1] - y]]
        };
        Self {
            plan,
            routes: plan.routes().iter().map(|route| flipped(route)).collect(),
            tunnels: plan
                .tunnel_routes()
                .iter()
                .map(|route| flipped(route))
                .collect(),
            laurels: flipped(&plan.laurel_spaces()),
            approaches: (0..plan.exhibits.len())
                .filter(|&exhibit| plan.exhibits[exhibit].is_entrance)
                .map(approach)
                .collect(),
            signs: Vec::new(),
        }
    }

    /// How far a point is from any path, tunnel, laurel space or sign.
    fn gap_to_ways(&self, at: Point) -> f32 {
        let lines = [
            (&self.routes, 0.75),
            (&self.tunnels, 0.45),
            (&self.approaches, 1.6),
            (&self.signs, 0.65),
        ];
        let to_lines = lines.into_iter().flat_map(|(lines, half_width)| {
            lines
                .iter()
                .map(move |line| curve::distance_to(line, at) - half_width)
        });
        let burrows = self
            .tunnels
            .iter()
            .flat_map(|line| [line[0], line[line.len() - 1]]);
        to_lines
            .chain(burrows.map(|burrow| distance(at, burrow) - 0.9))
            .chain(
                self.laurels
                    .iter()
                    .map(|&laurel| distance(at, laurel) - 1.35),
            )
            .fold(f32::INFINITY, f32::min)
    }
}

pub fn picture(plan: &Plan) -> Svg {
    let mut site = Site::of(plan);
    let signs = signs::put_up(&mut site);
    let mut canvas = Canvas::centred(BOARD);
    grounds::draw(&mut canvas, &site);
    ways::tunnels(&mut canvas, &site);
    ways::footpaths(&mut canvas, &site);
    for (index, exhibit) in plan.exhibits.iter().enumerate() {
        if exhibit.is_star {
            star::draw(&mut canvas, plan, index);
        } else {
            habitats::draw(&mut canvas, plan, index);
        }
    }
    ways::markings(&mut canvas, &site);
    for sign in signs {
        sign.draw(&mut canvas);
    }
    canvas.finish()
}
