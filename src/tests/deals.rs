//! Callouts, forms and secrets, as three people at one screen meet them in Zoo Vadis.

use super::driver::*;
use crate::settings::Settings;
use bevy::{input::ButtonState, prelude::*};
use tempfile::TempDir;

fn table() -> (Driver, TempDir) {
    let data = tempfile::tempdir().unwrap();
    let flags = "--game zoo-vadis --seats human,human,human --seed 5";
    let mut driver = Driver::start(data.path(), flags);
    driver.until_asked();
    (driver, data)
}

/// Drags a figure to one of its legal places, and says whose it was to move.
fn carry(driver: &mut Driver, label: &str, place: usize) -> String {
    driver.until_asked();
    let mover = driver
        .report()
        .headline
        .split(',')
        .next()
        .unwrap()
        .to_owned();
    let way = driver.way(label).unwrap();
    driver.drag(way.pieces[0], &way.moves[place]);
    mover
}

/// Two players join the peacock in A2, and the first then wants to leave. Gives mover and voter.
fn seek_a_vote(driver: &mut Driver) -> [String; 2] {
    let seats = [(); 2].map(|()| carry(driver, "New animal", 1));
    carry(driver, "New animal", 0);
    carry(driver, "Animal in A2", 1);
    seats
}

fn until_told(driver: &mut Driver, line: &str) {
    driver.until(line, |report| {
        report.is_still && report.log.iter().any(|told| told.contains(line))
    });
}

#[test]
fn a_move_takes_one_drag_and_a_vote_one_click_more() {
    let (mut driver, _data) = table();
    let [mover, voter] = seek_a_vote(&mut driver);
    until_told(&mut driver, &format!("{mover} added an animal to A2"));
    driver.press(&format!("Ask {voter}"));
    driver.press("Accept");
    until_told(
        &mut driver,
        &format!("{mover} advanced an animal from A2 to B2 with 1 vote from {voter}"),
    );
}

#[test]
fn a_countered_price_is_paid_when_the_move_is_made() {
    let (mut driver, _data) = table();
    let [mover, voter] = seek_a_vote(&mut driver);
    driver.press(&format!("Ask {voter}"));
    for _ in 0..2 {
        driver.press(&format!("{mover} pays: more"));
    }
    driver.press("Counter");
    driver.press("Accept");
    until_told(&mut driver, &format!("{mover} paid {voter} 2 laurels"));
}

#[test]
fn laurels_show_only_while_their_owner_peeks() {
    let (mut driver, _data) = table();
    assert_eq!(driver.report().scores, [0, 0, 0]);
    for (seat, name) in ["Red", "Blue"].into_iter().enumerate() {
        driver.point(driver.report().controls[&format!("{name}: Peek")]);
        driver.app.update();
        driver.button(MouseButton::Left, ButtonState::Pressed);
        let mut seen = [0; 3];
        seen[seat] = 2;
        driver.until("two starting laurels", |report| report.scores == seen);
        driver.button(MouseButton::Left, ButtonState::Released);
        driver.until("no laurels", |report| report.scores == [0, 0, 0]);
    }
}

#[test]
fn a_raised_hand_opens_the_form_in_the_next_floor_round() {
    let (mut driver, _data) = table();
    let is_red_to_move = driver.report().headline.starts_with("Red");
    let other = if is_red_to_move { "Blue" } else { "Red" };
    driver.press(&format!("{other}: Deal"));
    let mover = carry(&mut driver, "New animal", 0);
    for control in [
        "Offer something",
        "Promise to pay",
        "Send the offer",
        "Accept",
        "Make the move",
    ] {
        driver.press(control);
    }
    until_told(&mut driver, &format!("{other} promises to pay 1 laurel"));
    until_told(&mut driver, &format!("{mover} added an animal to A1"));
}

/// Moves the Keeper in front of the first player's animal, and counts the frames until it is there.
fn frames_to_object(time_to_object: bool) -> usize {
    let (mut driver, _data) = table();
    driver
        .app
        .world_mut()
        .resource_mut::<Settings>()
        .time_to_object = time_to_object;
    carry(&mut driver, "New animal", 1);
    driver.until_asked();
    let keeper = driver.way("Keeper").unwrap();
    let before = driver.report().frame;
    driver.drag(keeper.pieces[0], &keeper.moves[0]);
    until_told(&mut driver, "moved the Keeper");
    (driver.report().frame - before) as usize
}

#[test]
fn the_table_waits_two_seconds_for_an_objection_unless_told_not_to() {
    const TWO_SECONDS: usize = 120;
    let [waiting, hurried] = [true, false].map(frames_to_object);
    assert!(
        waiting >= TWO_SECONDS && hurried < TWO_SECONDS,
        "{waiting} and {hurried} frames"
    );
}
