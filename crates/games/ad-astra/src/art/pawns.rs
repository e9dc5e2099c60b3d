//! The players' pieces in the round. White trim and lit windows show a dark colour against space.

use super::palette::{BEAM, FROST, GOLD, STEEL};
use crate::components::Pawn;
use baize_art::plane::heading;
use baize_art::shapes::star_outline;
use baize_art::{Clay, hex};
use baize_pieces::{Finish, Part, Point3, Rgb, Spin};

pub fn pawn(pawn: Pawn) -> Vec<Part> {
    let ([hull, trim, lamps], light) = match pawn {
        Pawn::Starship => (starship(), BEAM),
        Pawn::Colony => (colony(), hex(0xfff0b0)),
        Pawn::Factory => (factory(), hex(0xffb040)),
        Pawn::Terraformer => (terraformer(), hex(0x9dffb0)),
    };
    dressed([hull, trim, lamps], light)
}

fn dressed([hull, trim, lamps]: [Clay; 3], light: Rgb) -> Vec<Part> {
    vec![
        hull.finished(Finish::Owner),
        trim.finished(Finish::Paint(FROST)),
        lamps.finished(Finish::Glow(light)),
    ]
}

fn lamp(radii: Point3, at: Point3) -> Clay {
    Clay::ball(radii, 8).moved(at)
}

/// A round body that lies north and south, with its radius at each place along it.
fn spindle([x, z]: [f32; 2], girths: &[[f32; 2]]) -> Clay {
    let path: Vec<_> = girths
        .iter()
        .map(|&[y, radius]| ([x, y, z], radius))
        .collect();
    Clay::tube(&path, 10)
}

#[rustfmt::skip]
fn starship() -> [Clay; 3] {
    let body = spindle([0.0, 0.4], &[[-1.15, 0.26], [-0.8, 0.4], [0.1, 0.4], [0.8, 0.28], [1.25, 0.13], [1.5, 0.01]]);
    let wing = Clay::prism(&[[0.2, 0.5], [1.1, -0.45], [1.1, -0.95], [0.2, -0.75]], 0.13).moved([0.0, 0.0, 0.3]);
    let fin = Clay::cut_out(&[[0.3, 0.7], [0.9, 1.25], [1.2, 1.25], [1.0, 0.6]], 0.1).turned(90.0);
    let pod = spindle([1.1, 0.37], &[[-1.15, 0.15], [-0.9, 0.19], [-0.2, 0.17], [0.2, 0.02]]);
    let collar = spindle([0.0, 0.4], &[[-0.3, 0.42], [-0.12, 0.42]]);
    let edge = Clay::tube(&[([0.25, 0.5, 0.37], 0.09), ([1.1, -0.4, 0.37], 0.09)], 5);
    let jets = lamp([0.13, 0.3, 0.13], [1.1, -1.2, 0.37]).paired(0);
    let lamps = lamp([0.19, 0.42, 0.17], [0.0, 0.45, 0.68]).and(lamp([0.22, 0.36, 0.22], [0.0, -1.18, 0.4]));
    [body.and(wing.paired(0)).and(fin), pod.and(edge).paired(0).and(collar), lamps.and(jets)]
}

#[rustfmt::skip]
fn colony() -> [Clay; 3] {
    let dome = Clay::lathe(&[[0.88, 0.15], [0.88, 0.5], [0.8, 0.8], [0.6, 1.07], [0.32, 1.23], [0.0, 1.28]], 16);
    let mut trim = Clay::lathe(&[[1.02, 0.0], [1.06, 0.1], [0.98, 0.2]], 16);
    trim.add(Clay::tube(&[([0.0, 0.0, 1.2], 0.07), ([0.0, 0.0, 1.7], 0.03)], 6));
    let mut lamps = lamp([0.11; 3], [0.0, 0.0, 1.72]);
    for turn in [60.0, 180.0, 300.0] {
        trim.add(Clay::ball([0.26, 0.34, 0.28], 8).moved([0.0, 0.9, 0.29]).turned(turn));
    }
    for window in 0..9u8 {
        lamps.add(lamp([0.13, 0.07, 0.1], [0.0, 0.79, 0.76]).turned(40.0 * f32::from(window)));
    }
    [dome, trim, lamps]
}

#[rustfmt::skip]
fn factory() -> [Clay; 3] {
    let roofs = [[-1.15, 0.14], [1.15, 0.14], [1.15, 0.75], [0.4, 0.75], [0.4, 1.25], [-0.37, 0.8], [-0.37, 1.25], [-1.15, 0.8]];
    let (mut trim, mut lamps) = (Clay::block([2.5, 1.8, 0.15]), Clay::default());
    for (y, height) in [(0.38, 2.1), (-0.36, 1.6)] {
        trim.add(Clay::lathe(&[[0.3, 0.7], [0.21, height - 0.15], [0.26, height]], 10).moved([0.8, y, 0.0]));
        lamps.add(lamp([0.19, 0.19, 0.08], [0.8, y, height]));
    }
    for x in [-0.78, -0.26, 0.26, 0.78] {
        lamps.add(Clay::block([0.3, 1.56, 0.26]).moved([x, 0.0, 0.34]));
    }
    for x in [-0.39, 0.38] {
        trim.add(Clay::block([0.12, 1.54, 0.08]).moved([x, 0.0, 1.2]));
    }
    [Clay::cut_out(&roofs, 1.5), trim, lamps]
}

#[rustfmt::skip]
fn terraformer() -> [Clay; 3] {
    let mut hull = Clay::lathe(&[[0.42, 0.3], [0.24, 0.9], [0.26, 1.2], [0.72, 1.5], [0.72, 1.6], [0.3, 1.5]], 12);
    let mut trim = Clay::default();
    for turn in [0.0, 120.0, 240.0] {
        hull.add(Clay::cut_out(&[[0.15, 0.3], [0.6, 0.0], [0.95, 0.0], [0.2, 1.1]], 0.24).turned(turn + 30.0));
        let claw = [([0.6, 0.0, 1.5], 0.1), ([0.7, 0.0, 1.9], 0.08), ([0.42, 0.0, 2.35], 0.03)];
        trim.add(Clay::tube(&claw, 6).turned(turn + 30.0));
    }
    [hull, trim, Clay::ball([0.42; 3], 12).moved([0.0, 0.0, 1.9])]
}

/// It counts a player's points.
pub fn marker() -> Vec<Part> {
    let puck = Clay::lathe(&[[0.8, 0.06], [0.8, 0.4], [0.68, 0.5]], 16);
    let foot = Clay::lathe(&[[0.9, 0.0], [0.9, 0.1]], 16);
    let star = Clay::prism(&star_outline([0.0; 2], 0.42), 0.53).turned(180.0);
    dressed([puck, foot, star], FROST)
}

/// It shows that a player has looked at a system.
pub fn probe() -> Vec<Part> {
    let gem = Clay::lathe(&[[0.3, 0.05], [0.48, 0.35], [0.0, 0.8]], 4).faceted();
    let foot = Clay::lathe(&[[0.52, 0.0], [0.52, 0.08]], 12);
    dressed([gem, foot, lamp([0.09; 3], [0.0, 0.0, 0.8])], FROST)
}

/// The first player token: an armillary sphere.
pub fn token() -> Vec<Part> {
    let point = |step: u8| {
        let [x, y] = heading(20.0 * f32::from(step));
        ([1.05 * x, 1.05 * y, 0.0], 0.09)
    };
    let ring = Clay::tube(&(0..=18).map(point).collect::<Vec<_>>(), 6);
    let tilted = |degrees| ring.clone().spun(Spin::about([0.0, 1.0, 0.0], degrees));
    let rings = tilted(0.0).and(tilted(55.0)).and(tilted(-55.0));
    let foot = Clay::lathe(&[[0.9, 0.0], [0.85, 0.15], [0.2, 0.3], [0.12, 1.1]], 12);
    vec![
        foot.finished(Finish::Metal(STEEL)),
        rings.moved([0.0, 0.0, 1.45]).finished(Finish::Metal(GOLD)),
        (Clay::ball([0.5; 3], 12).moved([0.0, 0.0, 1.45])).finished(Finish::Glow(hex(0xfff0b0))),
    ]
}
