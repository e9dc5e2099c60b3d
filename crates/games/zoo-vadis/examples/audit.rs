//! `audit N` plays N random games at each player count, checking every position. `audit N laws`
//! plays N at each set-up instead, under every law of the rules. `audit N gestures PLAYERS` plays N
//! under the laws of the table too, making every listed action by gestures.

use baize_rules::{
    Game, Setup,
    laws::{self, Effort},
};
use baize_zoo_vadis::ZooVadis;
use std::{env, process::ExitCode};

fn main() -> ExitCode {
    let Some(games) = env::args()
        .nth(1)
        .and_then(|count| count.parse::<u64>().ok())
    else {
        eprintln!("Give a number of games.");
        return ExitCode::FAILURE;
    };
    if env::args().nth(2).is_some_and(|word| word == "laws") {
        every_setup(games);
        return ExitCode::SUCCESS;
    }
    let about = ZooVadis::ABOUT;
    if env::args().nth(2).is_some_and(|word| word == "gestures") {
        let Some(players) = env::args().nth(3).and_then(|count| count.parse().ok()) else {
            eprintln!("Give a number of players.");
            return ExitCode::FAILURE;
        };
        let setup = Setup::new(about.id, players);
        (0..games)
            .for_each(|seed| laws::check_with::<ZooVadis>(&setup, seed, Effort::FULL).unwrap());
        println!("Gestures made every listed action in {games} games of {players} players.");
        return ExitCode::SUCCESS;
    }
    for players in about.min_players..=about.max_players {
        let setup = Setup::new(about.id, players);
        (0..games).for_each(|seed| laws::check_play::<ZooVadis>(&setup, seed).unwrap());
        println!("{games} games of {players} players passed.");
    }
    ExitCode::SUCCESS
}

fn every_setup(games: u64) {
    let setups = laws::setups::<ZooVadis>();
    for (seed, setup) in (0..).zip(setups.iter().cycle().take(games as usize * setups.len())) {
        laws::check_rules::<ZooVadis>(setup, seed).unwrap();
    }
    println!(
        "{games} games at each of {} set-ups kept the laws.",
        setups.len()
    );
}
