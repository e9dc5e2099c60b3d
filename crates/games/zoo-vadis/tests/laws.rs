//! The laws that every game must pass.

use baize_rules::{
    Setup,
    laws::{self, Effort},
};
use baize_zoo_vadis::ZooVadis;

/// A game has hundreds of prompts. The example `audit` follows every action at all of them.
const QUICK: Effort = Effort {
    one_prompt_in: 6,
    ..Effort::USUAL
};

/// Most set-ups only fix a species that the others draw by lot, or change the count to a stall.
/// The example `audit` has the time to put them through every law.
fn changes_little(setup: &Setup) -> bool {
    (setup.options.keys()).any(|key| key.starts_with("species_") || key == "stall_rounds")
}

/// The set-ups are shared between two tests so that they can run side by side.
fn keep_the_laws(share: usize) {
    for (seed, setup) in (0..).zip(laws::setups::<ZooVadis>()).skip(share).step_by(2) {
        if changes_little(&setup) {
            laws::check_play::<ZooVadis>(&setup, seed).unwrap();
        } else if setup.options.is_empty() {
            laws::check_with::<ZooVadis>(&setup, seed, QUICK).unwrap();
        } else {
            laws::check_rules::<ZooVadis>(&setup, seed).unwrap();
        }
    }
}

#[test]
fn even_setups_keep_the_laws() {
    keep_the_laws(0);
}

#[test]
fn odd_setups_keep_the_laws() {
    keep_the_laws(1);
}
