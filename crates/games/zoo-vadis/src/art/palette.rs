//! A Victorian zoological garden in summer: lawns, gravel, dark green ironwork and gilt.

use baize_art::{Ink, hex};
use baize_pieces::Rgb;

pub const INK: Rgb = hex(0x33261f);
pub const CREAM: Rgb = hex(0xfbf3dc);
pub const WHITE: Rgb = hex(0xffffff);
pub const GOLD: Rgb = hex(0xf0c04a);
pub const BRONZE: Rgb = hex(0xa8741f);
pub const IRON: Rgb = hex(0x1d463c);
pub const CRIMSON: Rgb = hex(0xb3322f);
pub const TEAL: Rgb = hex(0x14908a);
pub const ROYAL: Rgb = hex(0x1f4fae);
pub const LAWN: Rgb = hex(0x7fae58);
pub const LEAF: Rgb = hex(0x3f8445);
pub const GRAVEL: Rgb = hex(0xf0dfb2);
pub const TIMBER: Rgb = hex(0x8a5a32);
pub const STONE: Rgb = hex(0xb4ada0);
pub const WATER: Rgb = hex(0x58b4d2);
pub const KHAKI: Rgb = hex(0xc9a862);
pub const SKIN: Rgb = hex(0xeab98f);
pub const SHADOW: Ink = Ink::wash(hex(0x14281a), 0.26);
