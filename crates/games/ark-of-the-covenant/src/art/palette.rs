//! The colours that the pictures share.

use baize_art::{Ink, hex};
use baize_pieces::Rgb;

pub const OUTLINE: Rgb = hex(0x3a2414);
pub const SHADOW: Ink = Ink::wash(hex(0x32200f), 0.3);

pub const PASTURE: Rgb = hex(0xadb662);
pub const PASTURE_LIGHT: Rgb = hex(0xd6d483);
pub const PASTURE_DARK: Rgb = hex(0x7e9a50);
pub const LEAF: Rgb = hex(0x3f7f3a);
pub const LEAF_DARK: Rgb = hex(0x24512c);
pub const TIMBER: Rgb = hex(0x7d4e26);

pub const ROAD: Rgb = hex(0xf6e9c4);
pub const VERGE: Rgb = hex(0x75602f);

pub const TERRACOTTA: Rgb = hex(0xc4733a);
pub const BRICK: Rgb = hex(0x7a3a1c);
pub const STONE: Rgb = hex(0xecd7a8);
pub const STONE_SHADE: Rgb = hex(0xa87d4c);

pub const MARBLE: Rgb = hex(0xfffdf6);
pub const PARCHMENT: Rgb = hex(0xfbf0d2);
pub const GOLD: Rgb = hex(0xf0b92e);
pub const GOLD_LIGHT: Rgb = hex(0xffe48c);
pub const GOLD_DARK: Rgb = hex(0xb07816);
pub const LAPIS: Rgb = hex(0x23386f);
pub const PURPLE: Rgb = hex(0x43246e);
pub const CRIMSON: Rgb = hex(0x9e2b25);
pub const WATER: Rgb = hex(0x1fa4e6);
