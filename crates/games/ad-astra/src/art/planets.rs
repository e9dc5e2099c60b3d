//! The planets' surfaces, each a disc of radius 100 as seen from above its pole.

use super::emblems::{self, glow};
use super::palette::*;
use crate::components::Surface;
use baize_art::plane::{heading, step};
use baize_art::{Canvas, Face, Ink, Scatter, curve, hex, mix, path};
use baize_pieces::{Point, Rgb, Svg};

const ALL_OVER: [Point; 2] = [[-95.0; 2], [95.0; 2]];

/// A globe's map: its face on the left, and on the right the side that hides it.
pub fn globe(surface: Option<Surface>) -> Svg {
    let mut canvas = Canvas::centred([400.0, 200.0]);
    for (x, surface) in [(-100.0, surface), (100.0, None)] {
        canvas.placed([x, 0.0], 1.0, |canvas| {
            canvas.clipped(&path::rect([-100.0; 2], [200.0; 2]), |canvas| {
                ground(canvas, surface);
                match surface {
                    Some(surface) => emblems::badge(canvas, surface, [0.0, 53.0], 25.0),
                    // The globe is turned over about the north axis, so this side is seen as drawn.
                    None => unknown(canvas, [0.0, 22.0]),
                }
            });
        });
    }
    canvas.finish()
}

fn unknown(canvas: &mut Canvas, at: Point) {
    canvas.text("?", at, 62.0, Face::Title, Ink::wash(FROST, 0.3));
}

/// The face of a flat planet.
pub fn portrait(surface: Option<Surface>) -> Svg {
    let mut canvas = Canvas::centred([200.0; 2]);
    draw(&mut canvas, surface, [0.0; 2], 100.0);
    match surface {
        Some(surface) => emblems::badge(&mut canvas, surface, [0.0, 48.0], 36.0),
        None => unknown(&mut canvas, [0.0; 2]),
    }
    canvas.finish()
}

/// A planet lit from the upper left.
pub fn draw(canvas: &mut Canvas, surface: Option<Surface>, at: Point, radius: f32) {
    canvas.placed(at, radius / 100.0, |canvas| {
        canvas.clipped(&path::circle([0.0; 2], 100.0), |canvas| {
            ground(canvas, surface);
            glow(canvas, [-42.0, -46.0], [80.0; 2], WHITE, 0.3);
            for reach in (0..9u8).map(|ring| 104.0 + 5.0 * f32::from(ring)) {
                let night = path::circle([-30.0, -30.0], reach + 40.0);
                canvas.stroke(&night, Ink::wash(VOID, 0.14), 80.0);
            }
        });
    });
}

fn ground(canvas: &mut Canvas, surface: Option<Surface>) {
    let scatter = &mut Scatter::named(surface.map_or("unknown", Surface::id));
    let mut wash = |colour: u32| canvas.fill(&path::rect([-100.0; 2], [200.0; 2]), hex(colour));
    match surface {
        None => {
            wash(0x444e7c);
            bands(canvas, scatter, [0x59669c, 0x353d68, 0x6573ad], 0.6);
        }
        Some(Surface::Water) => {
            wash(0x1670d8);
            blobs(canvas, scatter, 9, 36.0, &[0x1d86e8, 0x35a6f4]);
            blobs(canvas, scatter, 7, 9.0, &[0x6fdcf2, 0xf2e7b8]);
            clouds(canvas, scatter, 16);
        }
        Some(Surface::Food) => {
            wash(0x4ba838);
            blobs(canvas, scatter, 10, 30.0, &[0x7cc743, 0xb5d957]);
            blobs(canvas, scatter, 14, 17.0, &[0x2f8a35, 0x1d6c30]);
            blobs(canvas, scatter, 4, 9.0, &[0xcfe08a, 0x3aa5c8]);
            clouds(canvas, scatter, 5);
        }
        Some(Surface::Energy) => {
            wash(0xffc526);
            bands(canvas, scatter, [0xffe66b, 0xf5a015, 0xfff4b8], 0.85);
            veins(canvas, scatter, 5, WHITE, hex(0xfff9c9));
        }
        Some(Surface::Xanthium) => {
            wash(0x8a35c4);
            for at in scatter.spread(ALL_OVER, 220, 21.0, |_| true) {
                let (size, turn) = (scatter.between(14.0, 25.0), scatter.between(0.0, 90.0));
                for (side, colour) in (0u8..).zip([0xeab4ff, 0xc25af0, 0x6c219f, 0x9f42d8]) {
                    let corner = |side: u8| step(at, heading(turn + 90.0 * f32::from(side)), size);
                    let facet = path::polygon(&[at, corner(side), corner(side + 1)]);
                    canvas.fill(&facet, hex(colour));
                }
            }
        }
        Some(Surface::Yoyodium) => {
            wash(0xdb5226);
            blobs(canvas, scatter, 12, 28.0, &[0xee7436, 0xf79552]);
            blobs(canvas, scatter, 10, 15.0, &[0xa93318, 0x7e2312]);
            veins(canvas, scatter, 7, hex(0xffb36b), hex(0x5e180c));
        }
        Some(Surface::Zozodium) => {
            wash(0xc9d1dc);
            blobs(canvas, scatter, 9, 30.0, &[0xb0bac9, 0x9ea9bb]);
            for at in scatter.spread(ALL_OVER, 90, 27.0, |_| true) {
                let size = scatter.between(5.0, 14.0);
                canvas.outlined(&path::circle(at, size), hex(0x727e94), hex(0xf3f6fb), 2.2);
                let floor = path::circle(step(at, [0.16; 2], size), size * 0.76);
                canvas.fill(&floor, hex(0xaab4c4));
            }
        }
        Some(Surface::Alien) => {
            wash(0x07332f);
            circuits(canvas, scatter);
        }
    }
}

/// Patches of land, with each colour inside the last.
fn blobs(canvas: &mut Canvas, scatter: &mut Scatter, count: u8, size: f32, colours: &[u32]) {
    for _ in 0..count {
        let at = scatter.point(ALL_OVER);
        let reaches: Vec<f32> = (0..11).map(|_| size * scatter.between(0.5, 1.3)).collect();
        for (&colour, share) in colours.iter().zip([1.0, 0.62]) {
            let corner = |(index, reach): (u8, &f32)| {
                let towards = heading(f32::from(index) * 360.0 / 11.0);
                (step(at, towards, reach * share), size)
            };
            let corners: Vec<_> = (0..).zip(&reaches).map(corner).collect();
            canvas.fill(&path::polygon(&curve::rounded(&corners, 3)), hex(colour));
        }
    }
}

fn bands(canvas: &mut Canvas, scatter: &mut Scatter, colours: [u32; 3], opacity: f32) {
    for (row, colour) in (0..17u8).zip(colours.into_iter().cycle()) {
        let level = 14.0 * f32::from(row) - 118.0;
        let point = |x: f32| {
            [
                x,
                level - 0.25 * x - x * x / 700.0 + scatter.between(-4.0, 4.0),
            ]
        };
        let line = curve::smooth(&[-110.0, -66.0, -22.0, 22.0, 66.0, 110.0].map(point), 4);
        let width = scatter.between(4.0, 12.0);
        canvas.stroke(&path::line(&line), Ink::wash(hex(colour), opacity), width);
    }
}

fn clouds(canvas: &mut Canvas, scatter: &mut Scatter, count: u8) {
    for _ in 0..count {
        let ([x, y], long) = (scatter.point(ALL_OVER), scatter.between(22.0, 50.0));
        let wisp = format!(
            "M{x:.0} {y:.0}q{:.0} -14 {long:.0} -8q-12 0 -14 6q-14 -2 {:.0} 2Z",
            long / 2.0,
            14.0 - long
        );
        canvas.outlined(&wisp, Ink::wash(WHITE, 0.8), Ink::wash(WHITE, 0.25), 2.5);
    }
}

/// Lightning, or canyons.
fn veins(canvas: &mut Canvas, scatter: &mut Scatter, count: u8, core: Rgb, edge: Rgb) {
    for _ in 0..count {
        let (mut at, course) = (scatter.point(ALL_OVER), scatter.between(0.0, 360.0));
        let bend = |_| {
            at = step(at, heading(course + scatter.between(-60.0, 60.0)), 12.0);
            at
        };
        let line = path::line(&(0..7).map(bend).collect::<Vec<_>>());
        canvas.stroke(&line, Ink::wash(edge, 0.7), 6.0);
        canvas.stroke(&line, core, 1.8);
    }
}

fn circuits(canvas: &mut Canvas, scatter: &mut Scatter) {
    glow(canvas, [0.0; 2], [95.0; 2], mix(ALIEN, VOID, 0.4), 0.7);
    for radius in [14.0, 32.0, 50.0, 68.0, 86.0] {
        let ring = path::circle([0.0; 2], radius);
        canvas.stroke(&ring, Ink::wash(VOID, 0.5), 10.0);
        canvas.dashes(&ring, ALIEN, 3.0, [scatter.between(24.0, 60.0), 11.0]);
        for _ in 0..(radius / 9.0) as u8 {
            let towards = heading(scatter.between(0.0, 360.0));
            let ends = [radius, radius + 10.0].map(|far| step([0.0; 2], towards, far));
            canvas.stroke(&path::line(&ends), ALIEN, 2.2);
            canvas.fill(&path::circle(ends[1], 3.2), WHITE);
        }
    }
}
