//! Small things that buildings are furnished with. Each stands on the origin, within one hex.

use crate::art::palette::*;
use baize_art::{Clay, hex};
use baize_pieces::{Point3, Rgb};

pub const TILES: Rgb = hex(0xc84c34);

pub fn rod(from: Point3, to: Point3, radius: f32, colour: Rgb) -> Clay {
    Clay::tube(&[(from, radius), (to, radius)], 5).painted(colour)
}

pub fn post([x, y]: [f32; 2], height: f32, colour: Rgb) -> Clay {
    rod([x, y, 0.0], [x, y, height], 0.028, colour)
}

pub fn lifted(clay: Clay, height: f32) -> Clay {
    clay.moved([0.0, 0.0, height])
}

/// A pointed roof whose sides take turns in two colours.
pub fn canopy(radius: f32, height: f32, sides: u8, colours: [Rgb; 2]) -> Clay {
    let profile = [
        [radius, 0.0],
        [radius, 0.04],
        [radius * 0.45, height * 0.5],
        [0.0, height],
    ];
    Clay::lathe(&profile, sides)
        .faceted()
        .patched(|[x, y, _], _| {
            let side = x.atan2(-y) / std::f32::consts::TAU * f32::from(sides);
            colours[(side.round() as i32).rem_euclid(2) as usize]
        })
}

pub fn kiosk() -> Clay {
    let counter = Clay::lathe(&[[0.34, 0.0], [0.34, 0.2], [0.42, 0.2], [0.42, 0.24]], 6);
    let core = Clay::lathe(&[[0.24, 0.24], [0.24, 0.46]], 6).painted(TIMBER);
    let awning = lifted(canopy(0.5, 0.24, 12, [CONDITION, WHITE]), 0.44);
    counter.faceted().painted(PAPER).and(core).and(awning)
}

pub fn pavilion() -> Clay {
    let step = Clay::lathe(&[[0.5, 0.0], [0.5, 0.06]], 6)
        .faceted()
        .painted(PAPER);
    let columns: Clay = (0..6u8)
        .map(|side| post([0.4, 0.0], 0.42, WHITE).turned(60.0 * f32::from(side)))
        .collect();
    let copper = hex(0x2c9484);
    let roof = lifted(canopy(0.54, 0.32, 6, [copper, paler(copper, 0.14)]), 0.4);
    let finial = lifted(Clay::ball([0.06; 3], 6), 0.74).painted(GOLD);
    step.and(columns).and(roof).and(finial)
}

pub fn house([width, depth, height]: Point3, walls: Rgb, roof: Rgb) -> Clay {
    let top = Clay::taper(
        [width + 0.12, depth + 0.12],
        [width * 0.8, 0.0],
        depth * 0.42,
    );
    let door = Clay::block([0.14, depth + 0.02, height * 0.7]).painted(darker(TIMBER, 0.4));
    let window = Clay::block([0.1, depth + 0.02, 0.1]).moved([width * 0.32, 0.0, height * 0.42]);
    (Clay::block([width, depth, height]).painted(walls))
        .and(lifted(top, height).painted(roof))
        .and(door)
        .and(window.paired(0).painted(paler(WATER, 0.3)))
}

pub fn tree(height: f32, colour: Rgb) -> Clay {
    let crown = |radius: f32, [x, y, z]: Point3| Clay::ball([radius; 3], 7).moved([x, y, z]);
    let leaves = crown(0.3, [0.0, 0.0, 0.72])
        .and(crown(0.22, [0.2, -0.08, 0.55]))
        .and(crown(0.2, [-0.2, 0.04, 0.56]));
    let leaves = leaves.airbrushed(|_, facing| paler(colour, 0.14 * (facing[2] + 1.0)));
    rod([0.0; 3], [0.0, 0.0, 0.5], 0.06, TIMBER)
        .and(leaves)
        .scaled(height)
}

pub fn palm() -> Clay {
    let spine = [
        ([0.0, 0.0, 0.6], 0.02),
        ([0.17, 0.0, 0.68], 0.06),
        ([0.36, 0.0, 0.56], 0.0),
    ];
    let frond = |index: u8| Clay::tube(&spine, 4).turned(60.0 * f32::from(index));
    let fronds: Clay = (0..6).map(frond).collect();
    rod([0.0; 3], [0.0, 0.0, 0.6], 0.04, TIMBER).and(fronds.painted(LEAF))
}

pub fn rock(radius: f32, height: f32, colour: Rgb) -> Clay {
    let profile = [
        [radius, 0.0],
        [radius * 0.85, height * 0.6],
        [radius * 0.5, height],
    ];
    let crag = Clay::lathe(&profile, 6).with(|corner| {
        let [x, y, z] = corner.at;
        corner.at = [
            x * (1.0 + 0.16 * (y * 23.0 + z * 9.0).sin()),
            y * (0.9 + 0.14 * (x * 17.0).cos()),
            z,
        ];
    });
    crag.faceted().painted(colour)
}

/// The ribs of a dome.
pub fn ribs(radius: f32, height: f32, colour: Rgb) -> Clay {
    let arc: Vec<_> = (0..=8u8)
        .map(|step| (22.5 * f32::from(step)).to_radians().sin_cos())
        .collect();
    let arc: Vec<_> = arc
        .iter()
        .map(|(sin, cos)| ([radius * cos, 0.0, 0.02 + height * sin], 0.016))
        .collect();
    let ribs: Clay = (0..3u8)
        .map(|rib| Clay::tube(&arc, 4).turned(60.0 * f32::from(rib)))
        .collect();
    ribs.painted(colour)
}

pub fn dome(radius: f32, height: f32) -> Clay {
    let profile = [
        [1.0, 0.0],
        [0.92, 0.38],
        [0.7, 0.7],
        [0.38, 0.92],
        [0.0, 1.0],
    ];
    Clay::lathe(&profile, 12).stretched([radius, radius, height])
}

/// Two legs on each side of a beam: a swing, or a climbing frame.
pub fn trestle(colour: Rgb) -> Clay {
    let leg = rod([0.32, 0.18, 0.01], [0.32, 0.0, 0.5], 0.025, colour).paired(1);
    let rope = rod([0.08, 0.0, 0.5], [0.08, 0.0, 0.14], 0.01, PAPER);
    let seat = lifted(Clay::block([0.24, 0.1, 0.03]), 0.12).painted(CONDITION);
    (leg.and(rope).paired(0))
        .and(rod([-0.36, 0.0, 0.5], [0.36, 0.0, 0.5], 0.03, colour))
        .and(seat)
}

/// A roofed platform.
pub fn lookout(roof: Rgb) -> Clay {
    let legs = post([0.16, 0.16], 0.56, TIMBER).paired(0).paired(1);
    let deck = lifted(Clay::block([0.42, 0.42, 0.05]), 0.28).painted(paler(TIMBER, 0.3));
    legs.and(deck)
        .and(lifted(Clay::taper([0.5; 2], [0.0; 2], 0.22), 0.56).painted(roof))
}

pub fn slide() -> Clay {
    let chute = [
        [0.2, 0.33],
        [0.2, 0.28],
        [0.56, 0.0],
        [0.72, 0.0],
        [0.72, 0.04],
        [0.58, 0.05],
    ];
    (lookout(CONDITION).and(Clay::cut_out(&chute, 0.18).painted(GOLD))).moved([-0.2, 0.0, 0.0])
}

pub fn fountain() -> Clay {
    let basin = Clay::lathe(
        &[
            [0.3, 0.0],
            [0.34, 0.12],
            [0.06, 0.1],
            [0.05, 0.28],
            [0.18, 0.33],
        ],
        10,
    );
    basin
        .painted(PAPER)
        .and(lifted(dome(0.15, 0.2), 0.33).painted(paler(WATER, 0.5)))
}

pub fn arch() -> Clay {
    let pier = Clay::block([0.2, 0.22, 0.5])
        .moved([0.38, 0.0, 0.0])
        .paired(0);
    let span = [
        [-0.52, 0.5],
        [0.52, 0.5],
        [0.52, 0.6],
        [0.0, 0.74],
        [-0.52, 0.6],
    ];
    pier.painted(PAPER)
        .and(Clay::cut_out(&span, 0.3).painted(CONSERVATION))
}

/// A plain four-legged animal, for kinds that the bestiary lacks. It faces east.
pub fn beast(coat: Rgb, legs: Rgb, neck: f32) -> Clay {
    let leg = rod([0.15, 0.06, 0.0], [0.14, 0.06, 0.24], 0.04, legs)
        .paired(0)
        .paired(1);
    let spine = [
        ([-0.26, 0.0, 0.27], 0.05),
        ([-0.16, 0.0, 0.28], 0.12),
        ([0.14, 0.0, 0.3], 0.115),
        ([0.28, 0.0, 0.32 + neck], 0.06),
    ];
    let head = [
        ([0.24, 0.0, 0.34 + neck], 0.05),
        ([0.31, 0.0, 0.34 + neck], 0.075),
        ([0.44, 0.0, 0.29 + neck], 0.035),
    ];
    let ear = Clay::ball([0.02, 0.03, 0.04], 5)
        .moved([0.28, 0.06, 0.42 + neck])
        .paired(1);
    let nose = Clay::ball([0.025; 3], 5)
        .moved([0.445, 0.0, 0.295 + neck])
        .painted(INK);
    (Clay::tube(&spine, 7)
        .and(Clay::tube(&head, 6))
        .and(ear)
        .painted(coat))
    .and(leg)
    .and(nose)
}

/// An animal that stands up, facing south: a meerkat, or a mascot.
pub fn sentry(coat: Rgb, girth: f32) -> Clay {
    let body = Clay::lathe(&[[0.07, 0.0], [0.09, 0.1], [0.05, 0.3]], 7);
    let head = lifted(Clay::ball([0.07, 0.07, 0.065], 7), 0.35);
    let snout = Clay::ball([0.03, 0.05, 0.03], 5).moved([0.0, -0.07, 0.34]);
    let ear = Clay::ball([0.025; 3], 5).moved([0.06, 0.0, 0.41]);
    let paw = rod([0.06, -0.02, 0.26], [0.06, -0.09, 0.17], 0.022, coat);
    (body
        .and(head)
        .and(snout)
        .and(ear.and(paw).paired(0))
        .painted(coat))
    .stretched([girth, girth, 1.0])
}

/// A fossil's backbone and ribs.
pub fn bones() -> Clay {
    let rib = |index: u8| {
        let x = 0.13 * f32::from(index) - 0.26;
        Clay::tube(
            &[
                ([x, 0.0, 0.12], 0.02),
                ([x, 0.14, 0.09], 0.02),
                ([x - 0.03, 0.2, 0.02], 0.015),
            ],
            4,
        )
        .paired(1)
    };
    let skull = Clay::taper([0.26, 0.18], [0.16, 0.1], 0.13).moved([0.4, 0.0, 0.0]);
    let spine = rod([-0.55, 0.0, 0.04], [0.3, 0.0, 0.13], 0.03, PAPER);
    (0..4)
        .map(rib)
        .collect::<Clay>()
        .and(skull)
        .and(spine)
        .painted(PAPER)
}
