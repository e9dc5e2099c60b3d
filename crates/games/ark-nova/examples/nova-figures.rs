//! The figures that the bots are held to, on one thread:
//! `nova-figures FIGURE GAMES SEATS [EFFORT] [KEY=VALUE]...`, with seats such as `hard,easy`.
//!
//! - `play`: the length of a game, and each listed bot's wins, score and thinking time. They rotate
//!   through the seats.
//! - `cards`: how many games it takes until every card has been played, going through the maps
//!   with and without Marine Worlds.

use baize_ark_nova::components::{Card, Cards};
use baize_ark_nova::{Action, ArkNova, State, Task};
use baize_bots::{Ask, Level, decide, mean, selfplay, share};
use baize_rules::{Chance, Control, Game, Problem, Seat, SeatSet, Setup, Viewer};
use std::{env, fs, process::ExitCode, sync::LazyLock, time::Instant};

fn main() -> ExitCode {
    if let Err(problem) = run(&env::args().skip(1).collect::<Vec<_>>()) {
        eprintln!("{problem}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn run(arguments: &[String]) -> Result<(), Problem> {
    let usage = || Problem::new("Give play or cards, 2 or more games, and bots such as hard,easy.");
    let [figure, games, seats, rest @ ..] = arguments else {
        return Err(usage());
    };
    let games = games.parse().ok().filter(|&it| it > 1).ok_or_else(usage)?;
    let level = |name: &str| match name.parse()? {
        Control::Bot(level) => Ok(level),
        Control::Human => Err(usage()),
    };
    let levels: Vec<Level> = seats.split(',').map(level).collect::<Result<_, _>>()?;
    let mut setup = Setup::new(ArkNova::ABOUT.id, levels.len() as u8);
    let mut bots = Bots {
        levels,
        effort: 1.0,
    };
    for argument in rest {
        match argument.split_once('=') {
            Some((key, value)) => setup = setup.with(key, value),
            None => bots.effort = argument.parse().map_err(|_| usage())?,
        }
    }
    match figure.as_str() {
        "play" => play(&ArkNova::new(&setup)?, &bots, games),
        "cards" => cards(&setup, &bots, games),
        _ => Err(usage()),
    }
}

struct Bots {
    levels: Vec<Level>,
    effort: f32,
}

impl Bots {
    /// Which of them has a seat in the game of this seed.
    fn at(&self, seat: Seat, seed: u32) -> usize {
        (seat.index() + seed as usize) % self.levels.len()
    }

    /// Reports each action, with the position before it and the seconds that it took.
    fn game(
        &self,
        game: &ArkNova,
        seed: u32,
        mut each: impl FnMut(&State, Seat, Action, f64),
    ) -> Result<State, Problem> {
        let mut state = game.start(Chance::new(u64::from(seed)));
        let mut seeds = Chance::stream(u64::from(seed), u64::MAX);
        while let Some(seat) = game.active(&state).first() {
            let ask = Ask {
                seat,
                level: self.levels[self.at(seat, seed)],
                effort: self.effort,
                seed: seeds.bits(),
            };
            let began = seconds();
            let chosen = selfplay::automatic(game, &state, SeatSet::EMPTY).or_else(|| {
                Some((
                    seat,
                    decide(game, &game.view(&state, Viewer::Seat(seat)), &ask)?,
                ))
            });
            let (seat, action) = (chosen
                .filter(|(seat, it)| game.check(&state, *seat, it).is_ok()))
            .ok_or_else(|| Problem::new(format!("With seed {seed}, a bot had no legal move.")))?;
            each(&state, seat, action, seconds() - began);
            game.apply(&mut state, seat, &action, &mut |_, _| {});
        }
        Ok(state)
    }
}

#[derive(Clone, Default)]
struct Record {
    wins: f64,
    scores: Vec<f64>,
    /// The seconds of thinking in each turn. A break counts as a turn of its own.
    turns: Vec<f64>,
}

fn play(game: &ArkNova, bots: &Bots, games: u32) -> Result<(), Problem> {
    let players = bots.levels.len();
    let mut records = vec![Record::default(); players];
    let (mut lengths, mut best, mut by_score) = (Vec::new(), Vec::new(), 0);
    for seed in 0..games {
        let mut last = vec![None; players];
        let end = bots.game(game, seed, |state, seat, _, seconds| {
            let (bot, turn) = (
                bots.at(seat, seed),
                Some((state.table.turns, state.table.phase)),
            );
            let is_same = std::mem::replace(&mut last[bot], turn) == turn;
            let earlier = records[bot].turns.pop_if(|_| is_same).unwrap_or(0.0);
            records[bot].turns.push(earlier + seconds);
        })?;
        let Some(outcome) = game.outcome(&end) else {
            continue;
        };
        lengths.push(f64::from(game.turns(&end)) / players as f64);
        best.extend(outcome.scores.iter().max().map(|&it| f64::from(it)));
        by_score += u32::from(end.table.last_turns.is_some());
        for seat in end.table.seats() {
            let record = &mut records[bots.at(seat, seed)];
            record.scores.push(outcome.scores[seat.index()].into());
            if outcome.winners.contains(seat) {
                record.wins += 1.0 / outcome.winners.len() as f64;
            }
        }
    }
    for (
        level,
        Record {
            wins,
            scores,
            turns,
        },
    ) in bots.levels.iter().zip(&records)
    {
        println!(
            "{level:?}: wins {}, scores {}, thinks {:.1} ms a turn and {:.1} at most",
            share(*wins, games),
            mean(scores),
            1e3 * turns.iter().sum::<f64>() / turns.len() as f64,
            1e3 * turns.iter().copied().fold(0.0, f64::max),
        );
    }
    if players > 1 {
        let longest = lengths.iter().copied().fold(0.0, f64::max);
        println!("{} turns each, and {longest:.1} at most", mean(&lengths));
        println!(
            "{by_score} of {games} ended by score, and the winner scores {}",
            mean(&best)
        );
    }
    Ok(())
}

/// An animal or sponsor is played when it enters a zoo, and a project when it is supported.
fn cards(setup: &Setup, bots: &Bots, games: u32) -> Result<(), Problem> {
    let mut editions = Vec::new();
    for marine_worlds in ["on", "off"] {
        let setup = setup.clone().with("marine_worlds", marine_worlds);
        let variants = [
            ("maps", "map_a"),
            ("maps", "dealt"),
            ("maps", "map_0"),
            ("peaceful", "on"),
        ]
        .map(|(key, value)| ArkNova::new(&setup.clone().with(key, value)));
        let variants: Vec<ArkNova> = variants.into_iter().collect::<Result<_, _>>()?;
        editions.push((marine_worlds, variants));
    }
    let mut seed = 0;
    for (marine_worlds, variants) in &editions {
        let (parts, first) = (variants[0].components(), seed);
        let mut unplayed: Cards = parts.all_cards();
        while !unplayed.is_empty() && seed < games {
            bots.game(
                &variants[seed as usize % variants.len()],
                seed,
                |_, _, action, _| match action {
                    Action::Animal { card, .. }
                    | Action::Sponsor(card)
                    | Action::Task {
                        task: Task::Support { project: card, .. },
                        ..
                    } => unplayed.remove(card),
                    _ => {}
                },
            )?;
            seed += 1;
        }
        let names: Vec<&str> = unplayed.iter().map(|card: Card| parts.name(card)).collect();
        if !names.is_empty() {
            return Err(Problem::new(format!(
                "With Marine Worlds {marine_worlds}, nobody played {}.",
                names.join(", ")
            )));
        }
        let (count, took) = (parts.all_cards().len(), seed - first);
        println!(
            "With Marine Worlds {marine_worlds}, all {count} cards were played in {took} games"
        );
    }
    Ok(())
}

/// The clock, less the time for which other programs held the core.
fn seconds() -> f64 {
    static BEGAN: LazyLock<Instant> = LazyLock::new(Instant::now);
    loop {
        let (before, now) = (waited(), BEGAN.elapsed().as_secs_f64());
        if waited() == before {
            return now - before as f64 / 1e9;
        }
    }
}

/// The nanoseconds that this thread has waited for a core.
fn waited() -> u64 {
    let account = fs::read_to_string("/proc/thread-self/schedstat").unwrap_or_default();
    account
        .split(' ')
        .nth(1)
        .and_then(|it| it.parse().ok())
        .unwrap_or(0)
}
