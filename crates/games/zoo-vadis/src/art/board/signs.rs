//! Each exhibit's name and the votes needed to leave it, hung where they cover nothing.

use super::super::palette::*;
use super::super::shapes::{flip, panel};
use super::super::{BOARD, Exhibit, symbols};
use super::Site;
use baize_art::Canvas;
use baize_art::Face;
use baize_art::plane::{add, between, distance};
use baize_pieces::Point;

const HEIGHT: f32 = 1.15;
const VOTES_WIDTH: f32 = 1.65;

pub struct Sign<'a> {
    exhibit: &'a Exhibit,
    at: Point,
}

/// The size of a name's letters, smaller for a long one, and the width of its whole sign.
fn measure(name: &str) -> (f32, f32) {
    let letters = name.chars().count() as f32;
    let size = (6.5 / letters).clamp(0.5, if letters <= 3.0 { 0.85 } else { 0.72 });
    let advance = |letter| match letter {
        'm' | 'w' | 'M' | 'W' => 0.95,
        'i' | 'l' | 'j' | 'I' | ' ' => 0.32,
        'f' | 'r' | 't' => 0.45,
        _ => 0.64,
    };
    let width = size * name.chars().map(advance).sum::<f32>();
    (size, width + 0.5 + VOTES_WIDTH)
}

pub fn put_up<'a>(site: &mut Site<'a>) -> Vec<Sign<'a>> {
    let plan = site.plan;
    let mut signs = Vec::new();
    for (index, exhibit) in plan.exhibits.iter().enumerate() {
        if exhibit.is_star {
            continue;
        }
        let (centre, [half, depth]) = (flip(plan.centre(index)), plan.reach(index));
        let length = measure(&exhibit.name).1 / 2.0;
        let line = |at| [-1.0, 1.0].map(|side| add(at, [side * (length - 0.5), 0.0]));
        // Each place comes with a fault: figures would hide a sign on the north fence.
        let mut places = Vec::new();
        for notch in -10..=10_i8 {
            let share = f32::from(notch) / 10.0;
            let y = depth + 0.2 - 0.55 * share.abs().powi(3);
            places.push(([share * half, y], 0.1 * share.abs()));
            places.push(([share * half, -y], 0.6));
            for side in [-1.0, 1.0] {
                let x = side * (half + length - 0.45);
                places.push(([x, share * depth * 0.5], 0.3 - 0.05 * share));
            }
        }
        let cost = |&(offset, fault): &(Point, f32)| {
            let [left, right] = line(add(centre, offset));
            let crowding = (0..5_u8).map(|quarter| {
                let at = between(left, right, f32::from(quarter) / 4.0);
                let to_wall = (BOARD[0] / 2.0 - at[0].abs()).min(BOARD[1] / 2.0 - at[1].abs());
                let gap = (0..usize::from(exhibit.size))
                    .map(|space| distance(at, flip(plan.space(index, space))) - 1.05)
                    .fold(site.gap_to_ways(at).min(to_wall - 0.3), f32::min);
                (0.65 - gap).max(0.0)
            });
            fault + 2.0 * crowding.sum::<f32>()
        };
        let costs = places.iter().map(|place| (cost(place), place.0));
        if let Some((_, offset)) = costs.min_by(|a, b| a.0.total_cmp(&b.0)) {
            let at = add(centre, offset);
            site.signs.push(line(at).to_vec());
            signs.push(Sign { exhibit, at });
        }
    }
    signs
}

impl Sign<'_> {
    pub fn draw(&self, canvas: &mut Canvas) {
        let (size, width) = measure(&self.exhibit.name);
        let votes = (self.exhibit.size / 2 + 1).to_string();
        canvas.placed(self.at, 1.0, |canvas| {
            canvas.fill(&panel([0.1, 0.18], [width + 0.1, HEIGHT], 0.3), SHADOW);
            canvas.outlined(&panel([0.0; 2], [width, HEIGHT], 0.3), IRON, INK, 0.06);
            let name = [-VOTES_WIDTH / 2.0, 0.0];
            canvas.text(&self.exhibit.name, name, size, Face::TextBold, CREAM);
            let x = (width - VOTES_WIDTH) / 2.0;
            canvas.fill(&panel([x, 0.0], [VOTES_WIDTH, HEIGHT], 0.3), GOLD);
            canvas.text(&votes, [x - 0.4, 0.0], 1.0, Face::TextBold, INK);
            symbols::paw(canvas, [x + 0.32, 0.0], 0.37, INK);
        });
    }
}
