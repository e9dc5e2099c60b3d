//! This build's `hard` against a table of another build's.

mod player;

use crate::{
    output,
    series::{self, Fixture, SHARES_IN_A_WIN, whole},
};
use baize_bots::{Ask, Level, selfplay::bot_seed, share, wilson};
use baize_catalog::AnyGame;
use baize_pieces::SeatSet;
use baize_rules::{Problem, Recorded};
use player::Player;
use serde::Serialize;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    series: series::Args,
    /// Another build of baize-cli.
    #[arg(long, value_name = "PROGRAM")]
    rival: PathBuf,
    /// The effort of its bots. [default: --effort]
    #[arg(long, value_name = "FRACTION", value_parser = series::effort)]
    rival_effort: Option<f32>,
    /// How many sit at the table. [default: the fewest that the game takes, and at least 2]
    #[arg(long, value_name = "N", value_parser = |text: &str| whole(text, 2..=8))]
    players: Option<usize>,
    /// How many games to play.
    #[arg(long, value_name = "N", default_value = "200")]
    #[arg(value_parser = |text: &str| whole(text, 1..=100_000))]
    games: usize,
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
    times_fair_share: f64,
    /// How long this build's bot thought, over how long each rival did.
    times_as_long: f64,
}

struct Played {
    win_shares: u64,
    /// This build's, and all the rivals' together.
    seconds: [f64; 2],
}

pub fn run(args: &Args) -> Result<(), Problem> {
    let game = args.series.open_table(args.players)?;
    let (players, games) = (usize::from(game.setup().players), args.games);
    let own = std::env::current_exe()
        .map_err(|error| Problem::new(format!("Cannot find this program's file: {error}.")))?;
    let played = (args.series).collect(&series::progress(games), games, |index| {
        let fixture = args.series.fixture(&vec![Level::Hard; players], index);
        play(args, &game, &own, &fixture)
    })?;
    let shares: u64 = played.iter().map(|game| game.win_shares).sum();
    let wins = shares as f64 / SHARES_IN_A_WIN as f64;
    let [own, rivals] =
        [0, 1].map(|side| played.iter().map(|game| game.seconds[side]).sum::<f64>());
    let report = Report {
        players,
        games,
        wins,
        win_interval: wilson(wins, games as f64),
        times_fair_share: wins / games as f64 * players as f64,
        times_as_long: own / rivals * (players - 1) as f64,
    };
    if args.json {
        return output::print_json(&report);
    }
    output::print(&format!(
        "At a table of {players} it won {}: {:.2} times its fair share, thinking {:.2} times as long as a rival.",
        share(wins, games as u32),
        report.times_fair_share,
        report.times_as_long
    ))
}

/// Both sides are asked through an engine, so that they are timed alike.
fn play(args: &Args, game: &AnyGame, own: &Path, fixture: &Fixture) -> Result<Played, Problem> {
    let mut state = game.start(fixture.seed);
    let mut sides = [
        Player::start(own, game, &state)?,
        Player::start(&args.rival, game, &state)?,
    ];
    let effort = args.series.effort;
    let efforts = [effort, args.rival_effort.unwrap_or(effort)];
    for decision in 0.. {
        let Some(seat) = state.active().first() else {
            break;
        };
        let side = usize::from(seat.index() != fixture.seat_of(0));
        let ask = Ask {
            seat,
            level: Level::Hard,
            effort: efforts[side],
            seed: bot_seed(fixture.seed, decision),
        };
        let (seat, action) = match state.automatic(SeatSet::EMPTY) {
            Some(Recorded { seat, action }) => (seat, action),
            None => (seat, sides[side].think(&state, &ask)?),
        };
        (state.apply(seat, &action, &mut |_| {})).map_err(|_| {
            Problem::new("A bot's move was refused; choose a rival with the same rules.")
        })?;
    }
    Ok(Played {
        win_shares: fixture.win_shares(&state, 0),
        seconds: sides.map(|side| side.seconds),
    })
}
