//! The laws that every game must pass.

use baize_ark_nova::ArkNova;
use baize_rules::{Setup, laws};

#[test]
fn every_setup_plays_to_its_end() {
    for (seed, setup) in (0..).zip(laws::setups::<ArkNova>()) {
        laws::check_play::<ArkNova>(&setup, seed).unwrap();
    }
}

/// A random game has thousands of prompts, so the example `nova-audit` does the other set-ups.
#[test]
fn a_solo_game_and_a_duel_keep_the_laws() {
    for players in [1, 2] {
        let setup = Setup::new("ark-nova", players).with("maps", "dealt");
        laws::check_rules::<ArkNova>(&setup, 1).unwrap();
    }
}
