//! Improving a game's bots by self-play, and checking the gain on other deals.

use crate::{
    output,
    series::{self, whole},
};
use baize_bots::{Arena, Earned, Level, Tuner, Weights, mean, share, wilson};
use baize_rules::{Chance, Problem, sheet};
use serde::Serialize;
use std::path::{Path, PathBuf};

/// Trials that start from the same weights. It is fixed, so that threads change nothing.
const BATCH: usize = 32;

#[derive(clap::Args)]
#[command(mut_arg("effort", |effort| effort.default_value("0.001")))]
pub struct Args {
    #[command(flatten)]
    series: series::Args,
    /// The sizes of table to take turns at, such as 2,4. [default: the fewest, and at least 2]
    #[arg(long, value_name = "N", value_delimiter = ',')]
    #[arg(value_parser = |text: &str| whole(text, 2..=8))]
    players: Vec<usize>,
    /// How many games to learn from.
    #[arg(long, value_name = "N", default_value = "10000")]
    #[arg(value_parser = |text: &str| whole(text, 0..=1_000_000_000))]
    games: usize,
    /// How many more to play against the built-in weights, at the first size of table.
    #[arg(long, value_name = "N", default_value = "1000")]
    #[arg(value_parser = |text: &str| whole(text, 2..=1_000_000))]
    check: usize,
    /// Start from this table of weights. [default: the built-in one]
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// Write the tuned table here, as it comes.
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Print one JSON object.
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    players: usize,
    games: usize,
    wins: f64,
    win_interval: [f64; 2],
    mean_margin: f64,
}

struct Table {
    players: usize,
    arena: Box<dyn Arena>,
}

pub fn run(args: &Args) -> Result<(), Problem> {
    let entry = baize_catalog::find(&args.series.game)?;
    let table = |wanted: Option<usize>| -> Result<Table, Problem> {
        let game = args.series.open_table(wanted)?;
        let (players, arena) = (game.setup().players.into(), entry.arena(game.setup())?);
        Ok(Table { players, arena })
    };
    let mut tables = vec![table(args.players.first().copied())?];
    for &players in args.players.iter().skip(1) {
        tables.push(table(Some(players))?);
    }
    let built_in = tables[0].arena.weights()?;
    let start = args.from.as_deref().map_or(Ok(built_in.clone()), read)?;
    start.check_within(&built_in)?;
    let tuned = learn(args, &tables, start)?;
    let earned = check(args, &tables[0], &tuned, &built_in)?;
    write(&args.out, &tuned)?;

    let wins: f64 = earned.iter().map(|own| f64::from(own.win)).sum();
    let margins: Vec<f64> = earned.iter().map(|own| own.margin.into()).collect();
    if args.json {
        return output::print_json(&Report {
            players: tables[0].players,
            games: args.check,
            wins,
            win_interval: wilson(wins, args.check as f64),
            mean_margin: margins.iter().sum::<f64>() / args.check as f64,
        });
    }
    output::print(&format!(
        "On new deals, against the built-in weights at a table of {}, it won {}, by a mean margin of {}.",
        tables[0].players,
        share(wins, args.check as u32),
        mean(&margins)
    ))
}

fn learn(args: &Args, tables: &[Table], start: Weights) -> Result<Weights, Problem> {
    let (series, trials) = (&args.series, args.games / 2);
    let (mut tuner, mut chance) = (Tuner::new(start, trials), Chance::new(series.seed));
    let bar = series::progress(2 * trials);
    for first in (0..trials).step_by(BATCH) {
        let numbers = first..trials.min(first + BATCH);
        let table = |number: usize| &tables[number % tables.len()];
        let batch = Vec::from_iter(numbers.map(|n| tuner.trial(table(n).players, &mut chance)));
        let merits = series.collect(&bar, 2 * batch.len(), |index| {
            let (number, games) = (first + index / 2, tuner.games(&batch[index / 2]));
            let arena = &table(number).arena;
            let earned = arena.play(&games[index % 2], series.seed_of(number), series.effort)?;
            Ok(Vec::from_iter(earned.iter().map(|own| own.merit)))
        })?;
        for (trial, merits) in batch.iter().zip(merits.as_chunks().0) {
            tuner.learn(trial, merits.clone());
        }
        write(&args.out, &tuner.weights())?;
    }
    Ok(tuner.weights())
}

/// What the tuned bot earns from each seat in turn.
fn check(
    args: &Args,
    table: &Table,
    tuned: &Weights,
    rival: &Weights,
) -> Result<Vec<Earned>, Problem> {
    let series = &args.series;
    series.collect(&series::progress(args.check), args.check, |index| {
        let fixture = series.fixture(&vec![Level::Hard; table.players], args.games + index);
        let (mut seats, own) = (vec![rival.clone(); table.players], fixture.seat_of(0));
        seats[own] = tuned.clone();
        Ok(table.arena.play(&seats, fixture.seed, series.effort)?[own])
    })
}

fn read(path: &Path) -> Result<Weights, Problem> {
    let file = path.display().to_string();
    let bytes = baize_storage::read_limited(path, sheet::MAX_BYTES as u64)?;
    Weights::parse(&file, &sheet::decode(&file, &bytes)?)
}

fn write(path: &Path, weights: &Weights) -> Result<(), Problem> {
    baize_storage::write_bytes(path, weights.to_string().as_bytes())
}
