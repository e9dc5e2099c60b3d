//! The laws that every game must pass.

use baize_ark_of_the_covenant::ArkOfTheCovenant;
use baize_rules::laws;

#[test]
fn every_player_count_and_option_keeps_the_laws() {
    for (seed, setup) in (0..).zip(laws::setups::<ArkOfTheCovenant>()) {
        laws::check::<ArkOfTheCovenant>(&setup, seed).unwrap();
    }
}
