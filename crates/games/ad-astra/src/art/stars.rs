//! Stars in the round, each with its corona and the line of its orbit.

use super::chart;
use super::emblems::{is_nebula, suns};
use super::palette::{WHITE, of_star};
use crate::components::System;
use baize_art::plane::{heading, step};
use baize_art::{Clay, curve, hex, mix};
use baize_pieces::{Finish, Part, Point, Point3, Rgb};

const LARGEST: f32 = 1.9;
const BLACK: Rgb = hex(0);

pub fn star(system: System) -> Vec<Part> {
    let colour = of_star(system);
    let (mut bodies, mut light) = (Clay::default(), orbit(mix(BLACK, colour, 0.52)));
    for &([x, y], size) in suns(system) {
        let radius = size * LARGEST;
        let middle = [x * LARGEST, y * LARGEST, 0.7 * radius];
        // It is hottest where it faces the players.
        let ball = Clay::ball([radius, radius, 0.7 * radius], 24).airbrushed(|_, [_, y, z]| {
            let facing = (0.92 * z - 0.4 * y).max(0.0);
            mix(colour, hex(0xfffbe8), 0.9 * facing.powi(6))
        });
        bodies.add(ball.moved(middle));
        let corona = puff(radius + 2.2, colour, 1.25).and(rays(radius + 2.4, colour));
        light.add(corona.moved(middle));
    }
    if is_nebula(system) {
        for (arm, index) in [0.0, 180.0]
            .into_iter()
            .flat_map(|arm| (1..12u8).map(move |index| (arm, index)))
        {
            let far = f32::from(index) / 11.0;
            let [x, y] = heading(arm - 270.0 * far).map(|v| v * (0.9 + 2.9 * far));
            let cloud = puff(1.7 - 0.5 * far, colour, 0.85 - 0.15 * far);
            light.add(cloud.moved([1.15 * x, 0.72 * y, 0.2 + 0.01 * f32::from(index)]));
        }
    }
    vec![
        bodies.finished(Finish::Glow(WHITE)),
        light.finished(Finish::Halo(WHITE)),
    ]
}

/// A level sheet between lines of equally many points, each to the right of the last.
fn sheet(lines: &[Vec<Point>]) -> Clay {
    let level = |[x, y]: Point| -> Point3 { [x, y, 0.0] };
    Clay::skin(lines.windows(2).flat_map(|pair| {
        let sides = pair[0].windows(2).zip(pair[1].windows(2));
        sides.flat_map(move |(left, right)| {
            [[left[0], right[0], right[1]], [left[0], right[1], left[1]]].map(|own| own.map(level))
        })
    }))
}

/// A disc of light that fades to its rim.
fn puff(radius: f32, colour: Rgb, strength: f32) -> Clay {
    let (sides, shares) = if radius > 2.0 {
        (24u8, &[0.0, 0.3, 0.5, 0.65, 0.82, 1.0][..])
    } else {
        (10, &[0.0, 0.5, 1.0][..])
    };
    let ring = |share: &f32| {
        let towards = |side| heading(360.0 * f32::from(side) / f32::from(sides));
        (0..=sides)
            .map(|side| step([0.0; 2], towards(side), share * radius))
            .collect()
    };
    sheet(&shares.iter().map(ring).collect::<Vec<_>>()).airbrushed(|[x, y, _], _| {
        let left = (1.0 - x.hypot(y) / radius).max(0.0);
        mix(BLACK, colour, (strength * left).min(1.0))
    })
}

fn rays(reach: f32, colour: Rgb) -> Clay {
    let ray = |index: u8| {
        let long = reach * [1.0, 0.68][usize::from(index % 2)];
        let spike = Clay::skin([[[-0.22, 0.0, 0.02], [0.22, 0.0, 0.02], [0.0, long, 0.02]]]);
        spike
            .airbrushed(|[_, y, _], _| {
                if y > 0.0 {
                    BLACK
                } else {
                    mix(colour, WHITE, 0.5)
                }
            })
            .turned(45.0 * f32::from(index))
    };
    (0..8).map(ray).collect()
}

fn orbit(colour: Rgb) -> Clay {
    let line = chart::orbit();
    let edges = [0.05, -0.05].map(|gap| curve::beside(&line, gap));
    sheet(&edges).painted(colour).moved([0.0, 0.0, 0.04])
}
