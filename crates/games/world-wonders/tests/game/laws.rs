//! The laws that every game must pass.

use baize_rules::laws;
use baize_world_wonders::WorldWonders;

#[test]
fn every_setup_keeps_the_laws_of_the_rules() {
    for (seed, setup) in (0..).zip(laws::setups::<WorldWonders>()) {
        laws::check_rules::<WorldWonders>(&setup, seed).unwrap();
    }
}
