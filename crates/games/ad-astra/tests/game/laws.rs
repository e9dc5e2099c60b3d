//! The laws that every game must pass.

use baize_ad_astra::AdAstra;
use baize_rules::laws;

#[test]
fn every_setup_keeps_the_laws_of_the_rules() {
    for (seed, setup) in (0..).zip(laws::setups::<AdAstra>()) {
        let only_a_number =
            ["round_cap", "offers_per_opponent"].map(|key| setup.options.contains_key(key));
        if only_a_number.contains(&true) {
            laws::check_play::<AdAstra>(&setup, seed).unwrap();
        } else {
            laws::check_rules::<AdAstra>(&setup, seed).unwrap();
        }
    }
}
