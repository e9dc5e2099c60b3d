//! Every sponsor.

mod lasting;
mod payments;
mod sites;

use crate::scene::*;
use Tile::*;

/// Four research icons, and nothing that they set off.
const RESEARCH: &[u16] = &[223, 209, 226];

/// A zoo that meets the conditions that are not icons.
fn ready(owned: &[u16]) -> Scene {
    let mut s = scene();
    s.own(owned).upgraded(Sponsors).with(|me| me.reputation = 6);
    s
}

/// Plays a sponsor and places its building, if it has one.
fn play(s: &mut Scene, number: u16) -> &mut Scene {
    s.sponsor(number);
    if matches!(s.asked(), Some(Effect::Place(_))) {
        s.place_anywhere()
    } else {
        s
    }
}
