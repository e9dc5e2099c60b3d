//! Footpaths, tunnels and gates.

use super::super::palette::*;
use super::super::shapes::panel;
use super::super::symbols::{self, arrowhead};
use super::Site;
use baize_art::plane::{distance, step, towards};
use baize_art::{Canvas, Ink, curve, hex, mix, path};
use baize_pieces::Rgb;

/// Tunnels take these in turn, so that each can be followed through a crossing.
const EARTHS: [Rgb; 4] = [hex(0x4a2c18), hex(0x8a3414), hex(0x5c2a66), hex(0x1f3a66)];

pub fn tunnels(canvas: &mut Canvas, site: &Site) {
    for (tunnel, earth) in site.tunnels.iter().zip(EARTHS.into_iter().cycle()) {
        let line = path::line(tunnel);
        canvas.stroke(&line, Ink::wash(hex(0xd9bc84), 0.85), 0.58);
        canvas.dashes(&line, earth, 0.24, [0.45, 0.3]);
    }
}

pub fn footpaths(canvas: &mut Canvas, site: &Site) {
    let all = site.routes.iter().chain(&site.approaches);
    let lines: String = all.map(|route| path::line(route)).collect();
    canvas.stroke(&lines, mix(GRAVEL, TIMBER, 0.65), 1.42);
    canvas.stroke(&lines, GRAVEL, 1.22);
    canvas.dashes(&lines, Ink::wash(TIMBER, 0.16), 1.22, [0.05, 0.5]);
}

/// What is drawn over the fences: laurel spaces, arrows, burrows and gates.
pub fn markings(canvas: &mut Canvas, site: &Site) {
    for &at in &site.laurels {
        canvas.outlined(
            &path::circle(at, 1.27),
            GRAVEL,
            mix(GRAVEL, TIMBER, 0.65),
            0.08,
        );
        canvas.fill(&path::circle(at, 1.1), IRON);
        symbols::wreath(canvas, at, 1.0, mix(GOLD, IRON, 0.2));
    }
    for route in &site.routes {
        let (end, way) = (route[1], towards(route[0], route[1]));
        let head = arrowhead(step(end, way, 0.42), way, 1.15);
        canvas.outlined(&head, CRIMSON, CREAM, 0.1);
        let length = curve::length(route);
        let count = (length / 1.7) as usize;
        for index in 1..count {
            let (at, _) = curve::along(route, (length - 0.4) * index as f32 / count as f32);
            if site
                .laurels
                .iter()
                .all(|&laurel| distance(at, laurel) > 1.75)
            {
                let chevron = arrowhead(step(at, way, 0.35), way, 0.7);
                canvas.fill(&chevron, mix(CRIMSON, GRAVEL, 0.35));
            }
        }
    }
    for (tunnel, earth) in site.tunnels.iter().zip(EARTHS.into_iter().cycle()) {
        let length = curve::length(tunnel);
        // The arrow on the way keeps off the footpaths, where it would seem to be theirs.
        let is_in_open = |&far: &f32| {
            let (at, _) = curve::along(tunnel, far - 0.4);
            let others = site.tunnels.iter().filter(|&other| other != tunnel);
            site.routes
                .iter()
                .chain(others)
                .all(|line| curve::distance_to(line, at) > 1.2)
        };
        let midway = [0.5, 0.4, 0.6, 0.3, 0.7].map(|share| share * length);
        for far in midway
            .into_iter()
            .find(is_in_open)
            .into_iter()
            .chain([length - 0.8])
        {
            let (tip, way) = curve::along(tunnel, far);
            canvas.outlined(&arrowhead(tip, way, 0.85), earth, GRAVEL, 0.07);
        }
        for at in [tunnel[0], tunnel[tunnel.len() - 1]] {
            symbols::burrow(canvas, at, 0.78);
        }
    }
    for approach in &site.approaches {
        let [[x, wall], [_, fence]] = [approach[0], approach[1]];
        let sill = [x, wall - 0.65];
        for side in [-1.35, 1.35] {
            let pier = [x + side, sill[1] - 0.12];
            canvas.outlined(&panel(pier, [0.85, 1.25], 0.12), hex(0xb5593c), INK, 0.05);
            canvas.outlined(
                &path::circle([pier[0], pier[1] - 0.3], 0.3),
                GOLD,
                INK,
                0.04,
            );
        }
        canvas.fill(&panel([x, wall - 0.5], [1.75, 1.0], 0.02), GRAVEL);
        canvas.stroke(
            &path::line(&[[x, wall - 0.35], [x, fence + 0.5]]),
            CRIMSON,
            0.36,
        );
        let head = arrowhead([x, fence - 0.3], [0.0, -1.0], 1.15);
        canvas.outlined(&head, CRIMSON, CREAM, 0.1);
    }
}
