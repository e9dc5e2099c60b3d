//! What the command lines of `baize` and `baize-cli` share.
//!
//! It finds games only through the catalog, and knows nothing of windows, hosts or files.

mod usage;

pub use usage::{fail, parse, seed, warn};

use baize_rules::{Control, Player, Problem, Setup};

/// The match that `--game`, `--seats` and each `--option KEY=VALUE` describe, with every option
/// spelled out.
pub fn match_from(
    game: &str,
    seats: &str,
    options: &[String],
) -> Result<(Setup, Vec<Player>), Problem> {
    let entry = baize_catalog::find(game)?;
    let controls: Vec<Control> = seats.split(',').map(str::parse).collect::<Result<_, _>>()?;
    let mut setup = Setup::new(game, u8::try_from(controls.len()).unwrap_or(u8::MAX));
    for option in options {
        let (key, value) = option.split_once('=').ok_or_else(|| {
            Problem::new(format!(
                "The option {option:?} has no value; write it as KEY=VALUE \
                 (`baize-cli games` lists them)."
            ))
        })?;
        setup = setup.with(key.trim(), value.trim());
    }
    let setup = setup.resolved(entry.about(), &entry.options(setup.players))?;
    Ok((setup, Player::seated(&controls)))
}
