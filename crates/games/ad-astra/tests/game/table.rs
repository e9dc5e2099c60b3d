//! The table: its laws, its pace and its secrets.

use baize_ad_astra::AdAstra;
use baize_rules::Setup;
use baize_rules::laws::{self, Effort};

/// A random game has hundreds of prompts.
const QUICK: Effort = Effort {
    one_prompt_in: 8,
    followed: 6,
};

#[test]
fn the_table_keeps_the_laws() {
    let setups = [
        Setup::new("ad-astra", 3),
        Setup::new("ad-astra", 4).with("remember_looks", "off"),
        Setup::new("ad-astra", 5).with("allow_gifts", "on"),
    ];
    for (seed, setup) in (0..).zip(setups) {
        laws::check_with::<AdAstra>(&setup, seed, QUICK).unwrap();
    }
}
