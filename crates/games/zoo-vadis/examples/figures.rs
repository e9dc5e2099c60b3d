//! The figures that the bots and rules are held to: `figures FIGURE GAMES`, on one thread.
//!
//! - `speed`: random four-player games a second.
//! - `random`: how often `easy` and `normal` beat two `random` seats.
//! - `tables`: stalls and deals among `normal` bots, at 3, 5 and 7 players.
//! - `normal`, `hard`: how often one bot of that level beats three `easy`.
//! - `time`: how long each level thinks in one turn and over one answer, at 7 players.

use baize_bots::selfplay::{self, Plan};
use baize_bots::{Ask, Level, decide, share};
use baize_rules::{Chance, Game, Seat, Setup, Viewer};
use baize_zoo_vadis::{Action, ZooVadis};
use std::time::{Duration, Instant};
use std::{env, hint::black_box, process::ExitCode};

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let games = arguments.get(1).and_then(|count| count.parse().ok());
    match (arguments.first().map(String::as_str), games) {
        (Some("speed"), Some(games @ 1..)) => speed(games),
        (Some("random"), Some(games @ 1..)) => {
            wins(Level::Easy, Level::Random, 3, games);
            wins(Level::Normal, Level::Random, 3, games);
        }
        (Some("tables"), Some(games @ 1..)) => [3, 5, 7]
            .into_iter()
            .for_each(|players| table(players, games)),
        (Some("normal"), Some(games @ 1..)) => wins(Level::Normal, Level::Easy, 4, games),
        (Some("hard"), Some(games @ 1..)) => wins(Level::Hard, Level::Easy, 4, games),
        (Some("time"), Some(games @ 1..)) => {
            [Level::Easy, Level::Normal, Level::Hard]
                .into_iter()
                .for_each(|level| time(level, games));
        }
        _ => {
            eprintln!(
                "Give speed, random, tables, normal, hard or time, and then a number of games."
            );
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}

fn game(players: u8) -> ZooVadis {
    ZooVadis::new(&Setup::new(ZooVadis::ABOUT.id, players)).unwrap()
}

fn plan(levels: &[Level], seed: u32) -> Plan<'_> {
    Plan {
        levels,
        seed: u64::from(seed).into(),
        effort: 1.0,
        stop_after: None,
    }
}

fn speed(games: u32) {
    let (game, mut chance, mut turns) = (game(4), Chance::stream(0, 1), 0);
    let began = Instant::now();
    for seed in 0..games {
        let mut state = game.start(Chance::new(u64::from(seed)));
        while let Some(seat) = game.active(&state).first() {
            let action = game.sample(&state, seat, &mut chance);
            game.apply(&mut state, seat, &action, &mut |_, _| {});
        }
        turns += game.turns(black_box(&state));
    }
    let rate = f64::from(games) / began.elapsed().as_secs_f64();
    println!(
        "{rate:.0} random games a second, of {} turns each",
        turns / games
    );
}

fn wins(level: Level, rivals: Level, players: u8, games: u32) {
    let game = game(players);
    let is_won = |&seed: &u32| {
        let seat = Seat((seed % u32::from(players)) as u8);
        let mut levels = vec![rivals; players.into()];
        levels[seat.index()] = level;
        let end = selfplay::play(&game, &plan(&levels, seed), |_, _| {}).unwrap();
        game.outcome(&end).unwrap().winners.contains(seat)
    };
    let won = share((0..games).filter(is_won).count() as u32, games);
    println!("{level:?} against {} {rivals:?} won {won}", players - 1);
}

fn table(players: u8, games: u32) {
    let (game, levels) = (game(players), vec![Level::Normal; players.into()]);
    let (mut stalls, mut turns, mut with_deal, mut counters, mut declines, mut kept, mut broken) =
        (0, 0, 0, 0, 0, 0, 0);
    for seed in 0..games {
        let mut state = game.start(Chance::new(u64::from(seed)));
        let mut last_deal = None;
        let follow = |seat, action: &Action| {
            let turn = Some(game.turns(&state));
            match action {
                Action::Accept(_) if last_deal != turn => {
                    (with_deal, last_deal) = (with_deal + 1, turn)
                }
                Action::Counter(..) => counters += 1,
                Action::Decline(_) => declines += 1,
                _ => {}
            }
            game.apply(&mut state, seat, action, &mut |_, _| {});
        };
        let end = selfplay::play(&game, &plan(&levels, seed), follow).unwrap();
        let table = game.save(&end).table;
        stalls += u32::from(table.quiet_turns == 3 * players);
        turns += game.turns(&end);
        for player in table.players {
            kept += u32::from(player.promises_kept);
            broken += u32::from(player.promises_broken);
        }
    }
    println!(
        "{players} Normal: stalled {}; turns with a deal {}",
        share(stalls, games),
        share(with_deal, turns)
    );
    println!(
        "  {counters} counters, {declines} refusals, {kept} promises kept and {broken} broken"
    );
}

fn time(level: Level, games: u32) {
    let game = game(7);
    let (mut turns, mut answers) = (Vec::new(), Vec::new());
    for seed in 0..u64::from(games) {
        let (mut state, mut seeds) = (game.start(Chance::new(seed)), Chance::stream(seed, 1));
        let mut thought = Duration::ZERO;
        while let Some(seat) = game.active(&state).first() {
            let (view, turn) = (game.view(&state, Viewer::Seat(seat)), game.turns(&state));
            let ask = Ask {
                seat,
                level,
                effort: 1.0,
                seed: seeds.bits(),
            };
            let began = Instant::now();
            let action = decide(&game, &view, &ask).unwrap();
            let took = began.elapsed();
            answers.extend(view.table.turn.thread.is_some().then_some(took));
            if seat == view.table.turn.mover {
                thought += took;
            }
            game.apply(&mut state, seat, &action, &mut |_, _| {});
            if game.turns(&state) != turn {
                turns.push(std::mem::take(&mut thought));
            }
        }
    }
    for (what, mut times) in [("turns", turns), ("answers", answers)] {
        times.sort_unstable();
        let [median, most, longest] =
            [50, 95, 100].map(|percent| times[(times.len() - 1) * percent / 100]);
        println!(
            "{level:?}, {} {what}: median {median:.1?}, 95% within {most:.1?}, longest {longest:.1?}",
            times.len()
        );
    }
}
