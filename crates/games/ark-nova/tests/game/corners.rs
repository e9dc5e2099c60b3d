//! Rare moments: empty piles, asides, tight maps, what haste would give away, and altered saves.

use crate::scene::*;
use baize_rules::SeatSet;

fn holding(tile: BonusTile) -> Scene {
    let mut s = scene();
    s.me().tiles.push(tile);
    s
}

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

#[test]
fn a_kept_marketing_tile_does_not_show_that_a_hand_has_no_sponsor() {
    let mut s = holding(BonusTile::KeptMarketing);
    s.hand(&[401]).upgraded(Build).with(|me| me.money = 2);
    s.perform(Build, 3).step(buy(Tile::Standard1, "a3"));
    assert!(matches!(s.ask(), Ask::Act(_)) && s.listed() == [Action::Done]);
    let automatic = |humans| s.game.automatic(&s.state, ME, humans);
    assert_eq!(automatic(SeatSet::only(Seat(1))), None);
    assert_eq!(automatic(SeatSet::only(ME)), Some(Action::Done));
}

#[test]
fn a_multiplier_that_can_give_no_token_is_passed_unasked() {
    let mut s = scene();
    s.hand(&[401]).with(|me| me.x_tokens = 4);
    s.with(|me| me.card_mut(Animals).multipliers = 1);
    s.step(Action::TakeX(Animals));
    let automatic = s.game.automatic(&s.state, ME, SeatSet::only(Seat(1)));
    assert_eq!(automatic, Some(Action::Done));
}
