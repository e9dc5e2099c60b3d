//! `nova-audit play N` plays N random games at each player count, with varied options, checking
//! every position. `nova-audit laws N` plays N at each set-up under every law of the rules.
//! `nova-audit speed N` times N random games at each player count, and `nova-audit log SEED` prints
//! the log of one.

use baize_ark_nova::{ArkNova, Event, State};
use baize_rules::{Chance, Game, Setup, Viewer, laws};
use std::{env, process::ExitCode, time::Instant};

fn main() -> ExitCode {
    let words: Vec<String> = env::args().skip(1).collect();
    match (
        words.first().map(String::as_str),
        words.get(1).and_then(|it| it.parse().ok()),
    ) {
        (Some("play"), Some(games)) => play(games),
        (Some("laws"), Some(games)) => keep_laws(games),
        (Some("speed"), Some(games)) => speed(games),
        (Some("log"), Some(seed)) => log(seed),
        _ => {
            eprintln!("Give play, laws, speed or log, and a number.");
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}

/// Each option by lot, but for the turn limit, without which random players may never finish.
fn varied(players: u8, seed: u64) -> Setup {
    let (mut setup, mut chance) = (Setup::new("ark-nova", players), Chance::stream(seed, 9));
    for spec in ArkNova::options(players)
        .iter()
        .filter(|spec| spec.key != "turn_cap")
    {
        setup = setup.with(spec.key, &chance.pick(&spec.choices).unwrap().value);
    }
    setup
}

fn play(games: u64) {
    for players in 1..=4 {
        (0..games)
            .for_each(|seed| laws::check_play::<ArkNova>(&varied(players, seed), seed).unwrap());
        println!("{games} games of {players} passed.");
    }
}

fn keep_laws(games: u64) {
    for players in 1..=4 {
        (0..games)
            .for_each(|seed| laws::check_rules::<ArkNova>(&varied(players, seed), seed).unwrap());
        println!("{games} games of {players} kept the laws.");
    }
}

/// Returns the end of the game, and how many decisions it took.
fn random_game(game: &ArkNova, seed: u64, step: &mut impl FnMut(&State, Event)) -> (State, u64) {
    let (mut state, mut chance) = (game.start(Chance::new(seed)), Chance::stream(seed, 1));
    let mut decisions = 0;
    while let Some(seat) = game.active(&state).first() {
        let action = game.sample(&state, seat, &mut chance);
        game.apply(&mut state, seat, &action, step);
        decisions += 1;
    }
    (state, decisions)
}

fn speed(games: u64) {
    for players in 1..=4 {
        let game = ArkNova::new(&Setup::new("ark-nova", players).with("maps", "dealt")).unwrap();
        let (start, mut decisions, mut turns) = (Instant::now(), 0, 0);
        for seed in 0..games {
            let (end, count) = random_game(&game, seed, &mut |_, _| {});
            (decisions, turns) = (decisions + count, turns + u64::from(game.turns(&end)));
        }
        let rate = decisions as f64 / start.elapsed().as_secs_f64();
        let each = turns / games.max(1) / u64::from(players);
        println!(
            "{players} players: {decisions} decisions, {rate:.0} a second, {each} turns each."
        );
    }
}

fn log(seed: u64) {
    let game = ArkNova::new(&Setup::new("ark-nova", 2).with("maps", "dealt")).unwrap();
    random_game(&game, seed, &mut |state, event| {
        if let Some(told) = game.tell(state, &event, Viewer::Public) {
            println!(
                "{}{}",
                if told.opens { "" } else { "  " },
                told.text.spell(&["Red", "Blue"])
            );
        }
    });
}
