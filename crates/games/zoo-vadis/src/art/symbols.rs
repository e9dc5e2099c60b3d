//! Pictograms shared by the board, tokens, tiles and topics. Each is given its middle and radius.

use super::palette::*;
use super::peacock;
use baize_art::plane::{heading, right_of, step, towards};
use baize_art::{Canvas, Ink, path};
use baize_pieces::{Point, Rgb};

/// Two branches that meet at the bottom.
pub fn wreath(canvas: &mut Canvas, at: Point, radius: f32, ink: impl Into<Ink>) {
    let ink = ink.into();
    for side in [-1.0, 1.0] {
        let scale = radius / 50.0;
        canvas.posed(at, [side * scale, scale], 0.0, |canvas| {
            canvas.stroke("M-7 45Q0 40 8 38A39 39 0 0 0 25 -30", ink, 2.4);
            let mut leaves = String::new();
            for pair in 0..6 {
                let angle = 76.0 - 22.0 * pair as f32;
                let root = step([0.0; 2], heading(angle), 39.0);
                let leans: &[f32] = if pair == 5 { &[-55.0, -108.0] } else { &[-58.0, -136.0] };
                for lean in leans {
                    let way = heading(angle + lean);
                    let ([x, y], [tip_x, tip_y]) = (root, step(root, way, 17.0));
                    let [[a, b], [c, d]] =
                        [7.0, -7.0].map(|bulge| step(step(root, way, 8.0), right_of(way), bulge));
                    leaves += &format!(
                        "M{x:.1} {y:.1}Q{a:.1} {b:.1} {tip_x:.1} {tip_y:.1}Q{c:.1} {d:.1} {x:.1} {y:.1}"
                    );
                }
            }
            canvas.fill(&leaves, ink);
        });
    }
}

/// A laurel token of no particular value.
pub fn coin(canvas: &mut Canvas, at: Point, radius: f32, colour: Rgb) {
    canvas.outlined(&path::circle(at, radius), colour, INK, radius * 0.09);
    wreath(canvas, at, radius * 0.92, GOLD);
}

/// A vote.
pub fn paw(canvas: &mut Canvas, at: Point, radius: f32, ink: impl Into<Ink>) {
    let toes = [[-37.0, -4.0], [-15.0, -29.0], [15.0, -29.0], [37.0, -4.0]]
        .map(|toe| path::ellipse(toe, [12.0, 16.0]))
        .concat();
    let pad = "M0 -4C16 -4 20 12 29 22C38 40 18 47 0 41C-18 47 -38 40 -29 22C-20 12 -16 -4 0 -4Z";
    canvas.placed(at, radius / 50.0, |canvas| canvas.fill(&(toes + pad), ink));
}

/// The Keeper's head under his cap.
pub fn keeper(canvas: &mut Canvas, at: Point, radius: f32) {
    canvas.placed(at, radius / 50.0, |canvas| {
        let ears = path::circle([-31.0, 14.0], 7.0) + &path::circle([31.0, 14.0], 7.0);
        canvas.outlined(&(ears + &path::circle([0.0, 16.0], 31.0)), SKIN, INK, 3.0);
        canvas.outlined("M-33 -6Q-35 -45 0 -45Q35 -45 33 -6Z", LEAF, INK, 3.0);
        canvas.outlined("M-41 -3Q0 -18 41 -3Q0 11 -41 -3Z", IRON, INK, 2.0);
        paw(canvas, [0.0, -27.0], 12.0, GOLD);
        for x in [-13.0, 13.0] {
            canvas.fill(&path::circle([x, 15.0], 3.6), INK);
        }
        canvas.fill(
            "M0 24Q14 20 22 34Q8 39 0 31Q-8 39 -22 34Q-14 20 0 24Z",
            TIMBER,
        );
    });
}

pub fn peacock(canvas: &mut Canvas, [x, y]: Point, radius: f32) {
    canvas.placed([x, y + radius], radius / 52.0, peacock::draw);
}

/// A figure of any kind.
pub fn pawn(canvas: &mut Canvas, at: Point, radius: f32, colour: Rgb) {
    canvas.placed(at, radius / 50.0, |canvas| {
        let body = "M-32 48Q-28 16 -12 -10H12Q28 16 32 48Z";
        let shape = path::circle([0.0, -26.0], 22.0) + body;
        canvas.outlined(&shape, colour, INK, 5.0);
    });
}

/// An arrowhead as path data, with its tip at a point.
pub fn arrowhead(tip: Point, way: Point, length: f32) -> String {
    let [left, right] =
        [-0.48, 0.48].map(|side| step(step(tip, way, -length), right_of(way), side * length));
    path::polygon(&[tip, right, step(tip, way, -0.74 * length), left])
}

/// An arrow along a line of two or more points.
pub fn arrow(canvas: &mut Canvas, line: &[Point], width: f32, colour: Rgb) {
    let [.., before, end] = *line else { return };
    let way = towards(before, end);
    canvas.stroke(&path::line(line), colour, width);
    let head = arrowhead(step(end, way, 2.1 * width), way, 3.2 * width);
    canvas.fill(&head, colour);
}

/// An ability tile.
pub fn tile(canvas: &mut Canvas, at: Point, radius: f32) {
    let square = super::shapes::panel(at, [1.8 * radius; 2], 0.3 * radius);
    canvas.outlined(&square, GOLD, INK, 0.09 * radius);
    canvas.placed(at, radius / 50.0, |canvas| canvas.fill(BOLT, INK));
}

/// An ability, about 70 high.
pub const BOLT: &str = "M10 -36L-22 6H-3L-10 36L22 -8H3Z";

/// An arrow that comes round to where it began.
pub fn again(canvas: &mut Canvas, at: Point, radius: f32, colour: Rgb) {
    let arc: Vec<_> = (0..20_u8)
        .map(|index| step(at, heading(15.0 * f32::from(index) - 50.0), radius))
        .collect();
    arrow(canvas, &arc, radius * 0.22, colour);
}

/// The mouth of a tunnel.
pub fn burrow(canvas: &mut Canvas, at: Point, radius: f32) {
    canvas.placed(at, radius / 50.0, |canvas| {
        let mound = "M-52 26Q-46 -40 0 -40Q46 -40 52 26Q0 44 -52 26Z";
        canvas.outlined(mound, baize_art::hex(0xb9834d), INK, 4.0);
        canvas.fill("M-29 28Q-28 -20 0 -20Q28 -20 29 28Q0 37 -29 28Z", INK);
    });
}
