//! Many seeded games between bots, on several threads.

use crate::components;
use baize_bots::{Level, selfplay::Plan};
use baize_catalog::{AnyGame, AnyState, Playout};
use baize_rules::{Control, Problem, Seed};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use std::{
    ops::RangeInclusive,
    path::PathBuf,
    sync::{
        OnceLock,
        atomic::{AtomicUsize, Ordering},
    },
    thread,
};

/// A win splits evenly among any number of seats up to eight.
pub const SHARES_IN_A_WIN: u64 = 840;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// The game, as `baize-cli games` lists it.
    #[arg(long, value_name = "ID")]
    pub game: String,
    /// The same seed gives the same games.
    #[arg(
        long,
        value_name = "N",
        default_value = "0",
        allow_negative_numbers = true
    )]
    #[arg(value_parser = baize_args::seed)]
    pub seed: u64,
    /// A rule option. Give the flag once for each.
    #[arg(long = "option", value_name = "KEY=VALUE")]
    options: Vec<String>,
    /// Play with the corrected tables and scans in this folder.
    #[arg(long, value_name = "DIR")]
    components: Option<PathBuf>,
    /// How many games to play at once. [default: one for each core]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = |text: &str| whole(text, 1..=1024))]
    threads: Option<usize>,
    /// The share of their usual work that the bots do.
    #[arg(
        long,
        value_name = "FRACTION",
        default_value = "1",
        allow_negative_numbers = true
    )]
    #[arg(value_parser = effort)]
    pub effort: f32,
}

pub fn whole(text: &str, range: RangeInclusive<usize>) -> Result<usize, String> {
    (text.parse().ok().filter(|number| range.contains(number))).ok_or_else(|| {
        format!(
            "use a whole number from {} to {}",
            range.start(),
            range.end()
        )
    })
}

pub fn effort(text: &str) -> Result<f32, &'static str> {
    (text.parse().ok().filter(|&effort| is_effort(effort)))
        .ok_or("use a number above 0 and up to 100, such as 0.25")
}

pub fn is_effort(effort: f32) -> bool {
    effort > 0.0 && effort <= 100.0
}

/// A bar that goes when it is dropped.
pub fn progress(games: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} left")
        .expect("the template is well formed");
    let bar = ProgressBar::new(games as u64).with_style(style);
    bar.tick();
    bar.with_finish(ProgressFinish::AndClear)
}

/// One game of a series, in which every bot sits a seat further on than in the one before.
pub struct Fixture {
    index: usize,
    pub seated: Vec<Level>,
    pub seed: Seed,
    effort: f32,
}

impl Fixture {
    pub fn seat_of(&self, bot: usize) -> usize {
        (bot + self.index) % self.seated.len()
    }

    pub fn play(
        &self,
        game: &AnyGame,
        stop_after: Option<usize>,
        record: bool,
    ) -> Result<Playout, Problem> {
        let plan = Plan {
            levels: &self.seated,
            seed: self.seed,
            effort: self.effort,
            stop_after,
        };
        (game.self_play(&plan, record))
            .map_err(|problem| problem.after(format_args!("Game {} stopped", self.index + 1)))
    }

    /// A bot's part of the win, out of [`SHARES_IN_A_WIN`].
    pub fn win_shares(&self, end: &AnyState, bot: usize) -> u64 {
        let winners = end.outcome().map(|outcome| outcome.winners);
        winners
            .filter(|winners| winners.iter().any(|seat| seat.index() == self.seat_of(bot)))
            .map_or(0, |winners| SHARES_IN_A_WIN / winners.len() as u64)
    }
}

impl Args {
    /// The game and its bots, for seats such as `hard,easy`.
    pub fn open(&self, seats: &str) -> Result<(AnyGame, Vec<Level>), Problem> {
        let (setup, players) = baize_args::match_from(&self.game, seats, &self.options)?;
        let levels = players.iter().map(|player| match player.control {
            Control::Bot(level) => Ok(level),
            Control::Human => Err(Problem::new(
                "Only bots play in `sim`; choose from random, easy, normal, hard.",
            )),
        });
        let levels = levels.collect::<Result<_, _>>()?;
        let corrections = components::chosen(&self.game, self.components.as_deref())?;
        Ok((corrections.open(setup)?, levels))
    }

    /// The game for so many, or for the fewest that it takes and at least two.
    pub fn open_table(&self, players: Option<usize>) -> Result<AnyGame, Problem> {
        let fewest = baize_catalog::find(&self.game)?.about().min_players;
        let players = players.unwrap_or(fewest.max(2).into());
        Ok(self.open(&vec!["easy"; players].join(","))?.0)
    }

    /// The first game is the seed's own, and no two seeds have a game in common.
    pub fn seed_of(&self, index: usize) -> Seed {
        let mut seed = Seed::from(self.seed);
        seed.0[8..16].copy_from_slice(&(index as u64).to_le_bytes());
        seed
    }

    pub fn fixture(&self, bots: &[Level], index: usize) -> Fixture {
        let mut seated = bots.to_vec();
        seated.rotate_right(index % bots.len());
        Fixture {
            index,
            seated,
            seed: self.seed_of(index),
            effort: self.effort,
        }
    }

    /// As [`Args::play_each`], keeping the results in order.
    pub fn collect<T: Send + Sync>(
        &self,
        bar: &ProgressBar,
        games: usize,
        play: impl Fn(usize) -> Result<T, Problem> + Sync,
    ) -> Result<Vec<T>, Problem> {
        let results = Vec::from_iter((0..games).map(|_| OnceLock::new()));
        let keep = |index: usize| play(index).map(|result| _ = results[index].set(result));
        self.play_each(bar, games, keep)?;
        Ok(results.into_iter().flat_map(OnceLock::into_inner).collect())
    }

    /// Calls `play` with each number below `games`, until one fails.
    pub fn play_each(
        &self,
        bar: &ProgressBar,
        games: usize,
        play: impl Fn(usize) -> Result<(), Problem> + Sync,
    ) -> Result<(), Problem> {
        let cores = || thread::available_parallelism().map_or(1, usize::from);
        let threads = self.threads.unwrap_or_else(cores).min(games);
        let begun = AtomicUsize::new(0);
        let work = || -> Result<(), Problem> {
            loop {
                let index = begun.fetch_add(1, Ordering::Relaxed);
                if index >= games {
                    return Ok(());
                }
                play(index).inspect_err(|_| begun.store(games, Ordering::Relaxed))?;
                bar.inc(1);
            }
        };
        thread::scope(|scope| {
            // If the system refuses some threads, the others play their games.
            let spawn = |_| thread::Builder::new().spawn_scoped(scope, work);
            let others: Vec<_> = (1..threads).flat_map(spawn).collect();
            work()?;
            let bug = |_| Problem::new("A game crashed, which is a bug; please report it.");
            (others.into_iter()).try_for_each(|other| other.join().map_err(bug)?)
        })
    }
}
