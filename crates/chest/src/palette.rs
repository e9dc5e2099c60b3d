//! The colours that the chest's things share.

use baize_art::hex;
use baize_pieces::Rgb;

pub const WHITE: Rgb = hex(0xffffff);
pub const PAPER: Rgb = hex(0xfcf9f1);
pub const INK: Rgb = hex(0x1c1a22);
pub const RED: Rgb = hex(0xc4202c);
pub const BLUE: Rgb = hex(0x24468c);
pub const GOLD: Rgb = hex(0xe3b54e);
pub const IVORY: Rgb = hex(0xf7ecd2);
pub const WALNUT: Rgb = hex(0x52382a);
pub const CRIMSON: Rgb = hex(0xb3231f);

/// Each poker chip's value and the colour of its clay.
pub const CHIPS: [(u8, Rgb); 4] = [
    (1, hex(0xeeeadf)),
    (5, hex(0xc22a2e)),
    (25, hex(0x1f8a4e)),
    (100, hex(0x2b2b33)),
];

/// The cloth of the random, the ordered and the endless bag.
pub const CLOTHS: [Rgb; 3] = [hex(0x9c2f3f), hex(0x3a62a8), hex(0x7a4aa6)];

/// Light, so that the dark numerals show through.
pub fn die_tint(sides: u8) -> Rgb {
    hex(match sides {
        4 => 0xffab9c,
        8 => 0xa8e6a4,
        10 => 0xffd978,
        12 => 0xd4b8ff,
        20 => 0x9cd2ff,
        _ => 0xfffaf0,
    })
}

/// The tints of a handful of six-sided dice.
pub const HANDFUL: [Rgb; 5] = [
    hex(0xfffaf0),
    hex(0xffb9ac),
    hex(0xb0daff),
    hex(0xffe494),
    hex(0xb9ebb4),
];
