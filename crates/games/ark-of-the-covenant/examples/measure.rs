//! The figures of `docs/performance.md` that `baize-cli sim` does not give.
//!
//! `measure random N` plays N random two-player games and does nothing else, for timing from
//! outside. `measure audit N` plays N at each player count, checking every position.
//! `measure calls N` times the bots and the table through N games.

use baize_ark_of_the_covenant::{ArkOfTheCovenant, Phase};
use baize_bots::{Ask, Bot, Level, merge};
use baize_rules::{Chance, Game, Setup, Tabletop, Viewer, laws};
use std::{collections::BTreeMap, env, hint::black_box, process::ExitCode, time::Instant};

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let games = arguments.get(1).and_then(|count| count.parse().ok());
    match (arguments.first().map(String::as_str), games) {
        (Some("random"), Some(games)) => random(games),
        (Some("audit"), Some(games)) => audit(games),
        (Some("calls"), Some(games)) => calls(games),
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

impl Timings {
    /// The best of three runs, since other programs may hold the core during any one.
    fn time<T>(&mut self, name: &str, call: impl Fn() -> T) -> (T, f64) {
        let run = || {
            let start = Instant::now();
            (black_box(call()), start.elapsed().as_secs_f64() * 1e3)
        };
        let best = [run(), run(), run()]
            .into_iter()
            .min_by(|a, b| a.1.total_cmp(&b.1))
            .unwrap();
        self.note(name, best.1);
        best
    }

    fn note(&mut self, name: &str, milliseconds: f64) {
        self.0
            .entry(name.to_owned())
            .or_default()
            .push(milliseconds);
    }
}

/// Every level thinks about every decision, and `hard` makes it.
fn calls(games: u64) {
    let mut timings = Timings::default();
    for seed in 0..games {
        let game = ArkOfTheCovenant::new(&setup([2, 5][seed as usize % 2])).unwrap();
        let (mut state, mut turn) = (game.start(Chance::new(seed)), [0.0; 3]);
        while let Some(seat) = game.active(&state).first() {
            let view = game.view(&state, Viewer::Seat(seat));
            timings.time("copy a state", || state.clone());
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
