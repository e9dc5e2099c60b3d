//! Deep space seen from a ship's bridge: indigo, instrument blue and starlight.

use crate::components::{Surface, System};
use baize_art::hex;
use baize_pieces::Rgb;

pub const VOID: Rgb = hex(0x070a1c);
pub const NIGHT: Rgb = hex(0x111838);
pub const PANEL: Rgb = hex(0x1a2548);
pub const STEEL: Rgb = hex(0x4b5d8c);
pub const BEAM: Rgb = hex(0x7fd8ff);
pub const FROST: Rgb = hex(0xdfe9fb);
pub const WHITE: Rgb = hex(0xffffff);
pub const GOLD: Rgb = hex(0xffd066);
pub const ALIEN: Rgb = hex(0x4dffd2);

pub fn of_surface(surface: Surface) -> Rgb {
    hex(match surface {
        Surface::Water => 0x2f9bf0,
        Surface::Food => 0x5dbb3f,
        Surface::Energy => 0xffcf2e,
        Surface::Xanthium => 0xc25af0,
        Surface::Yoyodium => 0xf0662e,
        Surface::Zozodium => 0xcdd5e0,
        Surface::Alien => 0x4dffd2,
    })
}

pub fn of_star(system: System) -> Rgb {
    use System::*;
    hex(match system {
        SmallRed | LargeRed | TwinRed | RedNebula => 0xff4a3a,
        SmallYellow | LargeYellow | TwinYellow | YellowNebula => 0xffd23e,
        Sol => 0xd6e8ff,
    })
}
