//! The game's colours.

use crate::components::Kind;
use baize_art::{hex, mix};
use baize_pieces::Rgb;

pub const INK: Rgb = hex(0x2b1d16);
pub const WHITE: Rgb = hex(0xffffff);
pub const PAPYRUS: Rgb = hex(0xf4e6c4);
pub const NIGHT: Rgb = hex(0x1f3a4a);
pub const GOLD: Rgb = hex(0xf0bc3c);
pub const RED: Rgb = hex(0xc23a28);

pub const MARBLE: Rgb = hex(0xf2eee2);
pub const LIMESTONE: Rgb = hex(0xdccfae);
pub const SAND: Rgb = hex(0xe2bd78);
pub const OCHRE: Rgb = hex(0xc8934c);
pub const BRICK: Rgb = hex(0xb0653c);
pub const ROOF: Rgb = hex(0xc8552e);
pub const GRANITE: Rgb = hex(0x9a9990);
pub const BASALT: Rgb = hex(0x625f5c);
pub const SLATE: Rgb = hex(0x4a5866);
pub const TIMBER: Rgb = hex(0x85552c);
pub const LAPIS: Rgb = hex(0x2350b4);
pub const PATINA: Rgb = hex(0x3f9e88);
/// A doorway or a window.
pub const SHADE: Rgb = hex(0x3a2a24);

pub const GRASS: Rgb = hex(0x7fae4c);
pub const LEAF: Rgb = hex(0x35803a);
pub const WATER: Rgb = hex(0x3a9fd0);
pub const SNOW: Rgb = hex(0xf6fafd);

pub fn of_kind(kind: Kind) -> Rgb {
    [0x3f9a35, 0xee8420, 0x2f66cc, 0x8a5230, 0x8c48b4].map(hex)[kind as usize]
}

pub fn darker(colour: Rgb, share: f32) -> Rgb {
    mix(colour, INK, share)
}

pub fn paler(colour: Rgb, share: f32) -> Rgb {
    mix(colour, WHITE, share)
}
