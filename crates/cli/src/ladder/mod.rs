//! One bot of each level against a table of the level below.

mod record;
mod report;

use crate::{
    output,
    series::{self, whole},
};
use baize_bots::Level;
use baize_rules::Problem;
use record::Record;
use report::Report;
use std::{path::PathBuf, sync::Mutex};

/// The bot under test, and its rivals.
const RUNGS: [(Level, Level); 3] = [
    (Level::Easy, Level::Random),
    (Level::Normal, Level::Easy),
    (Level::Hard, Level::Normal),
];

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    series: series::Args,
    /// How many sit at each table. [default: the fewest that the game takes, and at least 2]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = |text: &str| whole(text, 2..=8))]
    players: Option<usize>,
    /// How many games each level plays.
    #[arg(
        long,
        value_name = "N",
        default_value = "200",
        allow_negative_numbers = true
    )]
    #[arg(value_parser = |text: &str| whole(text, 1..=100_000))]
    games: usize,
    /// Keep the results in this file as they come, and go on from those that are there.
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Print one JSON object.
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> Result<(), Problem> {
    let game = args.series.open_table(args.players)?;
    let players = usize::from(game.setup().players);
    let record = Record::open(args.record.as_deref(), &game, &args.series)?;
    // The rungs take turns, so that a ladder which is cut short has something on each.
    let wanted = (0..args.games).flat_map(|index| (0..RUNGS.len()).map(move |rung| (rung, index)));
    let unplayed: Vec<_> = wanted
        .filter(|&(rung, index)| record.result(rung, index).is_none())
        .collect();
    let record = Mutex::new(record);
    let record = || record.lock().expect("recording does not panic");
    let played = args
        .series
        .play_each(&series::progress(unplayed.len()), unplayed.len(), |next| {
            let (rung, index) = unplayed[next];
            let (bot, rivals) = RUNGS[rung];
            let mut bots = vec![rivals; players];
            bots[0] = bot;
            let fixture = args.series.fixture(&bots, index);
            let shares = fixture.win_shares(&fixture.play(&game, None, false)?.state, 0);
            record().add(rung, index, shares)
        });
    played.and(record().write())?;
    let report = Report::new(args, players, &record());
    if args.json {
        output::print_json(&report)
    } else {
        output::print(&report.to_string())
    }
}
