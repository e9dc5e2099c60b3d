//! Writes the sheet of models on the game's page to standard output, as a PAM picture.

use baize_art::Picture;
use baize_rules::{Game, Setup};
use baize_world_wonders::{WorldWonders, model_sheet};
use std::io::Write;

const WIDTH: u32 = 1728;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let game = WorldWonders::new(&Setup::new(WorldWonders::ABOUT.id, 2))?;
    let Picture {
        width,
        height,
        rgba,
    } = Picture::render(&model_sheet(game.components()).0, WIDTH)?;
    let mut out = std::io::stdout().lock();
    writeln!(
        out,
        "P7\nWIDTH {width}\nHEIGHT {height}\nDEPTH 4\nMAXVAL 255\nTUPLTYPE RGB_ALPHA\nENDHDR"
    )?;
    Ok(out.write_all(&rgba)?)
}
