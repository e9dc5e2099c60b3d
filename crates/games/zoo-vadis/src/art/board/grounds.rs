//! The park between the exhibits, planted wherever the plan leaves room.

use super::super::palette::*;
use super::super::shapes::{flip, panel};
use super::super::{BOARD, scenery};
use super::Site;
use baize_art::plane::distance;
use baize_art::{Canvas, Ink, Scatter, hex, mix, path};
use baize_pieces::Point;

const WALL: f32 = 0.45;

pub fn draw(canvas: &mut Canvas, site: &Site) {
    let mut scatter = Scatter::named("grounds");
    let corners = [-0.5, 0.5].map(|share| BOARD.map(|side| side * share));
    canvas.fill(&path::rect(corners[0], BOARD), LAWN);
    for at in scatter.spread(corners, 70, 4.0, |_| true) {
        let tint = canvas.glow(scatter.pick(&[hex(0xa9c96c), hex(0x5c9850)]), 0.6);
        canvas.fill(&path::ellipse(at, [5.0, 3.6]), tint);
    }
    for at in scatter.spread(corners, 900, 0.9, |_| true) {
        if scatter.chance(0.75) {
            scenery::tuft(canvas, at, mix(LAWN, LEAF, 0.55));
        } else {
            canvas.fill(&path::circle(at, 0.07), scatter.pick(&[CREAM, GOLD]));
        }
    }
    plant(canvas, site, corners, &mut scatter);

    let wall = panel([0.0; 2], BOARD, 0.8);
    canvas.stroke(&wall, SHADOW, 2.0 * WALL + 0.3);
    canvas.stroke(&wall, IRON, 2.0 * WALL);
    canvas.stroke(
        &panel([0.0; 2], BOARD.map(|side| side - 1.5 * WALL), 0.6),
        GOLD,
        0.06,
    );
}

/// Large things choose their ground first, and smaller ones fill in.
fn plant(canvas: &mut Canvas, site: &Site, corners: [Point; 2], scatter: &mut Scatter) {
    let mut taken: Vec<(Point, f32)> = Vec::new();
    let mut clearings = |radius: f32, tries, apart, scatter: &mut Scatter| {
        let is_clear = |at: Point| {
            (0..2).all(|axis| at[axis].abs() + radius + WALL / 2.0 < BOARD[axis] / 2.0)
                && site.plan.gap_to_exhibits(flip(at)) > radius + 0.25
                && taken
                    .iter()
                    .all(|&(other, reach)| distance(at, other) > reach + radius * 0.8)
                && site.gap_to_ways(at) > radius
        };
        let places = scatter.spread(corners, tries, apart, is_clear);
        taken.extend(places.iter().map(|&at| (at, radius * 0.9)));
        places
    };
    for at in clearings(2.3, 600, 17.0, scatter) {
        canvas.placed(at, 2.3, scenery::pond);
    }
    for (index, at) in clearings(1.35, 900, 8.5, scatter).into_iter().enumerate() {
        canvas.placed(at, 1.3, |canvas| match index % 5 {
            0 => scenery::kiosk(canvas, hex(0xd0604e)),
            1 => scenery::flower_bed(canvas, hex(0xee8fb0)),
            2 => scenery::fountain(canvas),
            3 => scenery::kiosk(canvas, hex(0x3f8fa8)),
            _ => scenery::flower_bed(canvas, hex(0xb79ae0)),
        });
    }
    for at in clearings(0.85, 300, 8.0, scatter) {
        let coat = scatter.pick(&[hex(0x6a86b8), hex(0xc9745c), hex(0x9a6fa8)]);
        let balloon = scatter.pick(&[hex(0xee6a5c), GOLD, hex(0x9adcf0)]);
        canvas.placed(at, 0.85, |canvas| scenery::visitors(canvas, coat, balloon));
    }
    let greens = [LEAF, LEAF, hex(0x58993f), hex(0x357a52), hex(0x74a63f)];
    for (radius, tries, apart) in [(1.2, 1300, 1.9), (0.8, 900, 1.7), (0.45, 500, 1.8)] {
        for at in clearings(radius, tries, apart, scatter) {
            let is_blossom = scatter.chance(0.04);
            let colour = if is_blossom {
                hex(0xe3a0b4)
            } else {
                scatter.pick(&greens)
            };
            let scale = radius * scatter.between(0.88, 1.05);
            canvas.placed(at, scale, |canvas| scenery::tree(canvas, colour));
        }
    }
    // A veil keeps the planting behind the things that matter to play.
    canvas.fill(
        &path::rect(corners[0], BOARD),
        Ink::wash(hex(0x5f9650), 0.14),
    );
}
