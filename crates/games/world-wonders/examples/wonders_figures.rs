//! The figures that the rules and bots are held to, on one thread:
//! `wonders_figures FIGURE GAMES SEATS [EFFORT] [KEY=VALUE]...`, with seats such as `hard,easy`.
//!
//! - `speed`: random games a second, for that many seats.
//! - `audit`: random games with the audit at every prompt, going through the presets and options.
//! - `play`: each listed bot's wins, mean score and thinking time. They rotate through the seats.
//!
//! Times are CPU time where the system reports it.

use baize_bots::{Ask, Level, decide, mean, selfplay};
use baize_rules::{Chance, Control, Game, Problem, Seat, SeatSet, Setup, laws};
use baize_world_wonders::{State, WorldWonders};
use std::{env, fs, process::ExitCode, sync::LazyLock, time::Instant};

fn main() -> ExitCode {
    match run(&env::args().skip(1).collect::<Vec<_>>()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(problem) => {
            eprintln!("{problem}");
            ExitCode::FAILURE
        }
    }
}

fn run(arguments: &[String]) -> Result<(), Problem> {
    let usage = || {
        Problem::new("Give speed, audit or play, a number of games, and bots such as hard,easy.")
    };
    let [figure, games, seats, rest @ ..] = arguments else {
        return Err(usage());
    };
    let games: u64 = games
        .parse()
        .ok()
        .filter(|&games| games > 1)
        .ok_or_else(usage)?;
    let level = |name: &str| match name.parse()? {
        Control::Bot(level) => Ok(level),
        Control::Human => Err(usage()),
    };
    let levels: Vec<Level> = seats.split(',').map(level).collect::<Result<_, _>>()?;
    let (mut setup, mut effort) = (Setup::new(WorldWonders::ABOUT.id, levels.len() as u8), 1.0);
    for argument in rest {
        match argument.split_once('=') {
            Some((key, value)) => setup = setup.with(key, value),
            None => effort = argument.parse().map_err(|_| usage())?,
        }
    }
    let game = WorldWonders::new(&setup)?;
    match figure.as_str() {
        "speed" => speed(&game, games),
        "audit" => audit(setup.players, games)?,
        "play" => play(&game, &levels, effort, games)?,
        _ => return Err(usage()),
    }
    Ok(())
}

fn seconds() -> f64 {
    static BEGAN: LazyLock<Instant> = LazyLock::new(Instant::now);
    // Linux brings a thread's account up to date when it yields.
    std::thread::yield_now();
    let account = fs::read_to_string("/proc/thread-self/schedstat").ok();
    let nanoseconds = account.and_then(|text| text.split(' ').next()?.parse::<f64>().ok());
    nanoseconds.map_or_else(|| BEGAN.elapsed().as_secs_f64(), |time| time / 1e9)
}

fn random_game(
    game: &WorldWonders,
    seed: u64,
    mut each: impl FnMut(&State) -> Result<(), Problem>,
) -> Result<State, Problem> {
    let (mut state, mut chance) = (game.start(Chance::new(seed)), Chance::stream(seed, 1));
    while let Some(seat) = game.active(&state).first() {
        let action = game.sample(&state, seat, &mut chance);
        game.apply(&mut state, seat, &action, &mut |_, _| {});
        each(&state)?;
    }
    Ok(state)
}

fn speed(game: &WorldWonders, games: u64) {
    let began = seconds();
    let ends = (0..games).flat_map(|seed| random_game(game, seed, |_| Ok(())));
    let turns: u64 = ends.map(|state| u64::from(game.turns(&state))).sum();
    println!(
        "{:.0} random games a second, of {} turns each",
        games as f64 / (seconds() - began),
        turns / games
    );
}

/// One game in twenty is audited at every prompt, and the others at their end.
fn audit(players: u8, games: u64) -> Result<(), Problem> {
    let setups = laws::setups::<WorldWonders>()
        .into_iter()
        .map(|setup| Setup { players, ..setup });
    let variants: Vec<WorldWonders> = setups.flat_map(|setup| WorldWonders::new(&setup)).collect();
    for (seed, game) in (0..games).zip(variants.iter().cycle()) {
        let is_thorough = Chance::stream(seed, 2).below(20) == 0;
        let end = random_game(game, seed, |state| {
            if is_thorough {
                game.audit(state)
            } else {
                Ok(())
            }
        });
        end.and_then(|state| game.audit(&state))
            .map_err(|problem| problem.after(format!("With seed {seed}")))?;
    }
    println!("{games} games of {players} ended and passed the audit");
    Ok(())
}

#[derive(Clone, Default)]
struct Record {
    wins: f64,
    scores: Vec<f64>,
    /// The thinking in each turn, in seconds.
    turns: Vec<f64>,
    monuments: usize,
}

fn play(game: &WorldWonders, levels: &[Level], effort: f32, games: u64) -> Result<(), Problem> {
    let (mut records, mut rounds) = (vec![Record::default(); levels.len()], 0.0);
    for seed in 0..games {
        let bot = |seat: Seat| (seat.index() + seed as usize) % levels.len();
        let (mut state, mut seeds) = (game.start(Chance::new(seed)), Chance::stream(seed, 1));
        let mut last_turn = vec![None; levels.len()];
        while let Some(seat) = game.active(&state).first() {
            let action = match selfplay::automatic(game, &state, SeatSet::EMPTY) {
                Some((_, forced)) => forced,
                None => {
                    let (ask, began) = (
                        Ask {
                            seat,
                            level: levels[bot(seat)],
                            effort,
                            seed: seeds.bits(),
                        },
                        seconds(),
                    );
                    let action = decide(game, &state.view, &ask)
                        .filter(|action| game.check(&state, seat, action).is_ok());
                    let turns = &mut records[bot(seat)].turns;
                    let is_same_turn =
                        last_turn[bot(seat)].replace(state.view.turns) == Some(state.view.turns);
                    let earlier = turns.pop_if(|_| is_same_turn).unwrap_or(0.0);
                    turns.push(earlier + seconds() - began);
                    action.ok_or_else(|| {
                        Problem::new(format!("With seed {seed}, a bot had no legal move."))
                    })?
                }
            };
            game.apply(&mut state, seat, &action, &mut |_, _| {});
        }
        let result = game.result(&state.view);
        rounds += f64::from(state.view.round) / games as f64;
        for seat in Seat::all(levels.len() as u8) {
            let record = &mut records[bot(seat)];
            record.scores.push(result.scores[seat.index()].into());
            record.monuments += state.view.player(seat).monuments().count();
            if result.winners.contains(seat) {
                record.wins += 1.0 / result.winners.len() as f64;
            }
        }
    }
    for (level, record) in levels.iter().zip(&records) {
        let (thinking, slowest) = (
            &record.turns,
            record.turns.iter().copied().fold(0.0, f64::max),
        );
        println!(
            "{level:?}: wins {}, scores {}, builds {:.1} Monuments, thinks {:.2} ms a turn and {:.1} at most",
            share(record.wins, games as f64),
            mean(&record.scores),
            record.monuments as f64 / games as f64,
            1e3 * thinking.iter().sum::<f64>() / thinking.len() as f64,
            1e3 * slowest,
        );
    }
    let by_game = |game: usize| {
        records
            .iter()
            .map(|record| record.scores[game])
            .sum::<f64>()
            / levels.len() as f64
    };
    let scores: Vec<f64> = (0..games as usize).map(by_game).collect();
    println!("All seats score {}, in {rounds:.1} rounds", mean(&scores));
    Ok(())
}

/// With Wilson's 95% interval.
fn share(hits: f64, tries: f64) -> String {
    let (share, spread) = (hits / tries, 1.96f64.powi(2) / tries);
    let margin = (spread * share * (1.0 - share) + spread * spread / 4.0).sqrt();
    let [low, high] =
        [-margin, margin].map(|margin| 100.0 * (share + spread / 2.0 + margin) / (1.0 + spread));
    format!("{:.1}% ({:.1} to {high:.1})", 100.0 * share, low.abs())
}
