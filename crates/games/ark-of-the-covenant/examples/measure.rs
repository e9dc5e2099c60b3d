//! The figures of `docs/performance.md` that `baize-cli sim` does not give.
//!
//! `measure random N` plays N random two-player games and does nothing else, for timing from
//! outside. `measure audit N` plays N at each player count, checking every position.
//! `measure calls N` times the bots and the table through N games of two players and of five.

use baize_ark_of_the_covenant::{ArkOfTheCovenant, Phase};
use baize_bots::{Ask, Bot, Level, merge};
use baize_rules::{Chance, Game, Setup, Tabletop, Viewer, laws};
use std::{collections::BTreeMap, env, fs, hint::black_box, process::ExitCode, time::Instant};

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let games = arguments.get(1).and_then(|count| count.parse().ok());
    match (arguments.first().map(String::as_str), games) {
        (Some("random"), Some(games)) => random(games),
        (Some("audit"), Some(games)) => audit(games),
        (Some("calls"), Some(games)) => {
            [2, 5].into_iter().for_each(|players| calls(players, games))
        }
        _ => {
            eprintln!("Give random, audit or calls, and then a number of games.");
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}

fn setup(players: u8) -> Setup {
    Setup::new(ArkOfTheCovenant::ABOUT.id, players)
}

fn random(games: u64) {
    let game = ArkOfTheCovenant::new(&setup(2)).unwrap();
    let mut chance = Chance::stream(0, 1);
    for seed in 0..games {
        let mut state = game.start(Chance::new(seed));
        while let Some(seat) = game.active(&state).first() {
            let action = game.sample(&state, seat, &mut chance);
            game.apply(&mut state, seat, &action, &mut |_, _| {});
        }
        black_box(state);
    }
}

fn audit(games: u64) {
    for players in 2..=5 {
        (0..games)
            .for_each(|seed| laws::check_play::<ArkOfTheCovenant>(&setup(players), seed).unwrap());
        println!("{games} games of {players} players passed.");
    }
}

#[derive(Default)]
struct Timings(BTreeMap<String, Vec<f64>>);

/// How many milliseconds this thread has spent waiting for a core, where Linux says so.
fn waited() -> f64 {
    let statistics = fs::read_to_string("/proc/thread-self/schedstat").unwrap_or_default();
    let nanoseconds = statistics
        .split(' ')
        .nth(1)
        .and_then(|field| field.parse().ok());
    nanoseconds.unwrap_or(0.0) / 1e6
}

impl Timings {
    /// Leaves out the time for which other programs held the core.
    fn time<T>(&mut self, name: &str, call: impl FnOnce() -> T) -> (T, f64) {
        let (before, start) = (waited(), Instant::now());
        let result = black_box(call());
        let elapsed = start.elapsed().as_secs_f64() * 1e3;
        let took = (elapsed - (waited() - before)).max(0.0);
        self.note(name, took);
        (result, took)
    }

    fn note(&mut self, name: &str, milliseconds: f64) {
        self.0
            .entry(name.to_owned())
            .or_default()
            .push(milliseconds);
    }
}

/// Every level thinks about every decision, and `hard` makes it.
fn calls(players: u8, games: u64) {
    println!("{players} players");
    let game = ArkOfTheCovenant::new(&setup(players)).unwrap();
    let mut timings = Timings::default();
    for seed in 0..games {
        let (mut state, mut turn) = (game.start(Chance::new(seed)), [0.0; 3]);
        while let Some(seat) = game.active(&state).first() {
            let view = game.view(&state, Viewer::Seat(seat));
            timings.time("layout", || game.layout(&view, &None));
            let (prompt, _) = timings.time("prompt", || game.prompt(&view, seat, &None));
            let gestures = prompt.ways[0].gestures();
            timings.time("intend", || {
                game.intend(&view, seat, &None, &gestures[0]).unwrap()
            });

            let mut action = None;
            for (level, spent) in [Level::Easy, Level::Normal, Level::Hard]
                .into_iter()
                .zip(&mut turn)
            {
                let ask = Ask {
                    seat,
                    level,
                    effort: 1.0,
                    seed,
                };
                action = merge((0..game.parts(level)).map(|part| {
                    let (rated, took) = timings.time(&format!("{level:?}, a part"), || {
                        game.think(&view, &ask, part)
                    });
                    *spent += took;
                    rated
                }));
            }
            game.apply(&mut state, seat, &action.unwrap(), &mut |_, _| {});
            if matches!(game.save(&state).table.phase, Phase::Lay | Phase::Over) {
                for (level, spent) in ["Easy", "Normal", "Hard"]
                    .into_iter()
                    .zip(std::mem::take(&mut turn))
                {
                    timings.note(&format!("{level}, a turn"), spent);
                }
            }
        }
    }
    for (name, mut times) in timings.0 {
        times.sort_by(f64::total_cmp);
        let [median, most, longest] =
            [50, 99, 100].map(|share| times[(times.len() - 1) * share / 100]);
        println!("{name:<16} median {median:9.4} ms, 99% {most:9.4} ms, longest {longest:9.4} ms");
    }
}
