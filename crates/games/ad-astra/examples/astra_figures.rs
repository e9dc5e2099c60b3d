//! The figures that the bots and rules are held to: `astra_figures FIGURE GAMES [EFFORT]`, on one thread.
//!
//! - `speed`: random three-player games a second.
//! - `audit`: random games at each player count, checked at every decision.
//! - `length`: rounds in a game among `normal` bots, at each player count.
//! - `hard:easy`, or any two levels: how often one of the first beats two of the second.
//! - `time`: how long each level thinks over one decision, at 5 players.
//! - `log`: the log of a game among three `normal` bots, with GAMES as its seed.

use baize_ad_astra::{Action, AdAstra, State};
use baize_bots::selfplay::{self, Plan};
use baize_bots::{Ask, Level, decide, share};
use baize_rules::{Chance, Control, Game, Seat, Setup, Viewer, laws};
use std::time::{Duration, Instant};
use std::{env, hint::black_box, process::ExitCode};

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let figure = arguments.first().map_or("", String::as_str);
    let games = arguments.get(1).and_then(|count| count.parse().ok());
    let effort = arguments.get(2).map_or(Ok(1.0), |effort| effort.parse());
    let duel = figure
        .split_once(':')
        .map(|(one, other)| (one.parse(), other.parse()));
    match (figure, duel, games, effort) {
        ("speed", _, Some(games @ 1..), _) => speed(games),
        ("audit", _, Some(games), _) => (3..=5).for_each(|players| audit(players, games)),
        ("length", _, Some(games @ 1..), Ok(effort)) => {
            (3..=5).for_each(|players| length(players, games, effort))
        }
        ("time", _, Some(games @ 1..), _) => {
            for level in [Level::Easy, Level::Normal, Level::Hard] {
                time(level, games);
            }
        }
        ("log", _, Some(seed), Ok(effort)) => log(seed, effort),
        (
            _,
            Some((Ok(Control::Bot(level)), Ok(Control::Bot(rivals)))),
            Some(games @ 1..),
            Ok(effort),
        ) => {
            wins(level, rivals, games, effort);
        }
        _ => {
            eprintln!(
                "Give speed, audit, length, time, log or two levels such as hard:easy, then a number of games, and an effort if you wish."
            );
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}

fn setup(players: u8) -> Setup {
    Setup::new(AdAstra::ABOUT.id, players)
}

fn game(players: u8) -> AdAstra {
    AdAstra::new(&setup(players)).unwrap()
}

fn play(
    game: &AdAstra,
    levels: &[Level],
    seed: u32,
    effort: f32,
    decided: impl FnMut(Seat, &Action),
) -> State {
    let plan = Plan {
        levels,
        seed: u64::from(seed).into(),
        effort,
        stop_after: None,
    };
    selfplay::play(game, &plan, decided).unwrap()
}

fn speed(games: u32) {
    let (game, began, mut decisions) = (game(3), Instant::now(), 0u64);
    for seed in 0..games {
        black_box(play(&game, &[Level::Random; 3], seed, 1.0, |_, _| {
            decisions += 1
        }));
    }
    let rate = f64::from(games) / began.elapsed().as_secs_f64();
    println!(
        "{rate:.0} random games a second, of {} decisions each",
        decisions / u64::from(games)
    );
}

fn audit(players: u8, games: u32) {
    for seed in 0..games {
        laws::check_play::<AdAstra>(&setup(players), seed.into()).unwrap();
    }
    println!("{games} random games of {players} players passed");
}

/// The bot takes each seat in turn, and a shared win is split.
fn wins(level: Level, rivals: Level, games: u32, effort: f32) {
    let game = game(3);
    let won = |seed: u32| {
        let (seat, mut levels) = (Seat((seed % 3) as u8), [rivals; 3]);
        levels[seat.index()] = level;
        let winners = game
            .outcome(&play(&game, &levels, seed, effort, |_, _| {}))
            .unwrap()
            .winners;
        f64::from(winners.contains(seat)) / winners.len() as f64
    };
    println!(
        "{level:?} against 2 {rivals:?} won {}",
        share((0..games).map(won).sum::<f64>(), games)
    );
}

fn length(players: u8, games: u32, effort: f32) {
    let (game, levels) = (game(players), vec![Level::Normal; players.into()]);
    let (mut rounds, mut on_target, mut deals, mut artifacts) = (Vec::new(), 0, 0, 0);
    for seed in 0..games {
        let end = play(&game, &levels, seed, effort, |_, action| {
            deals += u32::from(*action == Action::Accept);
            artifacts += u32::from(action.artifact().is_some());
        });
        // Artifacts that score at the very end do not bring it on, so theirs are left out.
        let before =
            |player: &baize_ad_astra::Player| player.score() - i32::from(player.ledger.artifacts);
        let by_points = end.table.players.iter().any(|player| before(player) >= 50)
            || !end.table.face_down.is_empty();
        on_target += u32::from(by_points && (4..=10).contains(&end.table.round));
        rounds.push(end.table.round);
    }
    rounds.sort_unstable();
    let [fewest, median, most] =
        [0, 50, 100].map(|percent| rounds[(rounds.len() - 1) * percent / 100]);
    let [deals, artifacts] = [deals, artifacts].map(|count| f64::from(count) / f64::from(games));
    println!(
        "{players} Normal: ended by points in 4 to 10 rounds {}",
        share(on_target, games)
    );
    println!(
        "  {fewest} to {most} rounds, median {median}; {deals:.1} deals and {artifacts:.1} artifacts used a game"
    );
}

/// One seat of the level plays four `easy`.
fn time(level: Level, games: u32) {
    let (game, mut times) = (game(5), Vec::new());
    for seed in 0..u64::from(games) {
        let (mut state, mut seeds) = (game.start(Chance::new(seed)), Chance::stream(seed, 1));
        while let Some(seat) = game.active(&state).first() {
            let level_here = if seat == Seat(0) { level } else { Level::Easy };
            let ask = Ask {
                seat,
                level: level_here,
                effort: 1.0,
                seed: seeds.bits(),
            };
            let (view, began) = (game.view(&state, Viewer::Seat(seat)), Instant::now());
            let action = decide(&game, &view, &ask).unwrap();
            times.extend((level_here == level).then(|| began.elapsed()));
            game.apply(&mut state, seat, &action, &mut |_, _| {});
        }
    }
    times.sort_unstable();
    let [median, most, longest]: [Duration; 3] =
        [50, 95, 100].map(|percent| times[(times.len() - 1) * percent / 100]);
    println!(
        "{level:?}, {} decisions: median {median:.1?}, 95% within {most:.1?}, longest {longest:.1?}",
        times.len()
    );
}

fn log(seed: u32, effort: f32) {
    let game = game(3);
    let mut state = game.start(Chance::new(u64::from(seed)));
    println!("Homes: {:?}", state.table.face_up);
    let end = play(&game, &[Level::Normal; 3], seed, effort, |seat, action| {
        game.apply(&mut state, seat, action, &mut |state, event| {
            let told = game.tell(state, &event, Viewer::Public).unwrap_or_default();
            println!(
                "{}{}",
                if told.opens { "" } else { "  " },
                told.text.spell(&["Red", "Blue", "Green"])
            );
        });
    });
    for line in game.outcome(&end).unwrap().sheet {
        println!("{:?} {}", line.points, line.label);
    }
}
