//! The game's colours.

use crate::components::{ActionKind, Icon};
use baize_art::{hex, mix};
use baize_pieces::Rgb;

pub const INK: Rgb = hex(0x2a2320);
pub const WHITE: Rgb = hex(0xffffff);
pub const PAPER: Rgb = hex(0xfbf3df);
pub const SAND: Rgb = hex(0xe9d6a6);
pub const TIMBER: Rgb = hex(0x8a5c34);
pub const SLATE: Rgb = hex(0x3d4c5c);
/// The ground of every board.
pub const PINE: Rgb = hex(0x24504a);
pub const GRASS: Rgb = hex(0xa3c973);
pub const LEAF: Rgb = hex(0x4f9448);
pub const WATER: Rgb = hex(0x48a8d8);
pub const STONE: Rgb = hex(0x9a948c);

pub const GOLD: Rgb = hex(0xf6c944);
pub const APPEAL: Rgb = hex(0xc4531a);
pub const CONSERVATION: Rgb = hex(0x23853f);
pub const REPUTATION: Rgb = hex(0x46357e);
pub const STRENGTH: Rgb = hex(0x1f6fb4);
/// What must hold before a card is played.
pub const CONDITION: Rgb = hex(0xc22b35);
/// Side II of an action card, and all that needs it.
pub const UPGRADED: Rgb = hex(0xb02a78);
pub const INCOME: Rgb = hex(0x7c4bb0);

pub const ANIMAL: Rgb = hex(0xe8a62c);
pub const SPONSOR: Rgb = hex(0x3a86c4);
pub const PROJECT: Rgb = hex(0x4a9c50);
pub const GOAL: Rgb = hex(0x8c5a3c);

pub fn darker(colour: Rgb, share: f32) -> Rgb {
    mix(colour, INK, share)
}

pub fn paler(colour: Rgb, share: f32) -> Rgb {
    mix(colour, WHITE, share)
}

/// The colours of an icon's plate and of its glyph.
pub fn of_icon(icon: Icon) -> (Rgb, Rgb) {
    let (plate, glyph) = match icon {
        Icon::Bird => (0x8fd4f4, 0x173c5c),
        Icon::Herbivore => (0x3f9434, 0xffffff),
        Icon::Predator => (0xcc3428, 0xffffff),
        Icon::Primate => (0xf8d040, 0x4c2c10),
        Icon::Reptile => (0x7c48b0, 0xffffff),
        Icon::Bear => (0x70462a, 0xffffff),
        Icon::Pet => (0xf8b4cc, 0x6c2444),
        Icon::Sea => (0x14509c, 0xffffff),
        Icon::Africa => (0x2c2824, 0xf8d040),
        Icon::Americas => (0xe8701c, 0xffffff),
        Icon::Asia => (0x1c8c5c, 0xffffff),
        Icon::Australia => (0xc02c48, 0xffffff),
        Icon::Europe => (0x3468cc, 0xffffff),
        Icon::Research => (0xe4f4f0, 0x0c7474),
        Icon::Rock => (0x6c6660, 0xf0ece4),
        Icon::Water => (0x2c9cdc, 0xffffff),
    };
    (hex(plate), hex(glyph))
}

pub fn of_action(kind: ActionKind) -> Rgb {
    hex(match kind {
        ActionKind::Animals => 0xc87c10,
        ActionKind::Build => 0x96502c,
        ActionKind::Cards => 0x178484,
        ActionKind::Association => 0x3c8840,
        ActionKind::Sponsors => 0x2c6cb0,
    })
}
