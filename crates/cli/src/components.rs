use crate::output;
use baize_catalog::Entry;
use baize_components::{Corrections, disk};
use baize_rules::Problem;
use serde_json::json;
use std::path::{Path, PathBuf};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Write a game's tables, with a note on their columns and on the names of scans.
    Export(Place),
    /// Check a folder, and list what it changes.
    Check(Place),
    /// Make a folder's tables and scans the default of the app on this computer.
    Keep {
        #[command(flatten)]
        place: Place,
        #[command(flatten)]
        home: Home,
    },
    /// Make the built-in components the app's default again.
    Forget {
        #[command(flatten)]
        game: Game,
        #[command(flatten)]
        home: Home,
    },
}

#[derive(clap::Args)]
pub struct Game {
    /// The game, as `baize-cli games` lists it.
    #[arg(long = "game", value_name = "ID")]
    id: String,
    /// Print one JSON object.
    #[arg(long)]
    json: bool,
}

#[derive(clap::Args)]
pub struct Place {
    #[command(flatten)]
    game: Game,
    /// The folder.
    #[arg(value_name = "DIR")]
    folder: PathBuf,
}

#[derive(clap::Args)]
pub struct Home {
    /// Where the app keeps its autosaves and settings.
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

impl Home {
    fn path(self) -> Result<PathBuf, Problem> {
        (self.data_dir.or_else(baize_storage::default_data_dir)).ok_or_else(|| {
            Problem::new("There is no home folder to keep them in; name one with --data-dir.")
        })
    }
}

pub fn run(command: Command) -> Result<(), Problem> {
    match command {
        Command::Export(place) => export(&place),
        Command::Check(Place { game, folder }) => {
            let entry = baize_catalog::find(&game.id)?;
            let corrections = Corrections::read(entry, disk::read(&folder)?)?;
            report(&game, entry, &corrections, "can be played with")
        }
        Command::Keep {
            place: Place { game, folder },
            home,
        } => {
            let entry = baize_catalog::find(&game.id)?;
            let corrections = Corrections::read(entry, disk::read(&folder)?)?;
            disk::keep(&home.path()?, entry, &corrections)?;
            report(&game, entry, &corrections, "now starts with")
        }
        Command::Forget { game, home } => {
            let (entry, none) = (baize_catalog::find(&game.id)?, Corrections::default());
            disk::keep(&home.path()?, entry, &none)?;
            report(&game, entry, &none, "now starts with")
        }
    }
}

fn export(Place { game, folder }: &Place) -> Result<(), Problem> {
    let entry = baize_catalog::find(&game.id)?;
    let exported = baize_components::export(entry, &Corrections::default())?;
    disk::write(&exported, folder)?;
    let files: Vec<&str> = exported.files.iter().map(|own| own.0.as_str()).collect();
    if game.json {
        return output::print_json(&json!({"game": game.id, "files": files}));
    }
    output::print(&format!(
        "Wrote {} to {}.",
        files.join(", "),
        folder.display()
    ))
}

fn report(game: &Game, entry: &Entry, found: &Corrections, verb: &str) -> Result<(), Problem> {
    let changes: Vec<String> = found.changes.iter().map(ToString::to_string).collect();
    let scans: Vec<&str> = found.scanned().collect();
    if game.json {
        return output::print_json(&json!({
            "game": game.id, "changes": changes, "scans": scans, "passed_over": found.passed_over
        }));
    }
    let scans = scans.iter().map(|name| format!("{name}: your scan"));
    let summary = format!("{} {verb} {}.", entry.about().name, found.summary());
    let lines = (changes.into_iter().chain(scans)).chain(found.passed_over.clone());
    output::print(&lines.chain([summary]).collect::<Vec<_>>().join("\n"))
}

/// What `--components` names. Files that are not used are mentioned on standard error.
pub fn chosen(game: &str, folder: Option<&Path>) -> Result<Corrections, Problem> {
    let Some(folder) = folder else {
        return Ok(Corrections::default());
    };
    let corrections = Corrections::read(baize_catalog::find(game)?, disk::read(folder)?)?;
    for sentence in &corrections.passed_over {
        baize_args::warn(sentence);
    }
    Ok(corrections)
}
