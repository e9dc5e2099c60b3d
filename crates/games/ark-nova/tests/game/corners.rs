//! Rare moments: empty piles, asides, tight maps, what haste would give away, and altered saves.

use crate::scene::*;

#[test]
fn snapping_the_last_card_of_all_does_not_wait_for_a_refill() {
    let mut s = roomy();
    let crocodile = s.ready(469);
    let mut rest: CardSet = std::mem::take(&mut s.state.deck).into();
    for folder in &mut s.state.table.display[1..] {
        rest.insert(folder.take().unwrap().card);
    }
    s.state.private[1].hand = rest;
    s.act(crocodile);
    assert_eq!((s.held(), s.ask()), (cards(&[113]), Ask::Turn));
}
