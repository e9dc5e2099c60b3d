//! The guided games, played by doing what is marked on the screen.

use super::driver::*;
use crate::{play::Session, probe::Pixel};
use bevy::prelude::*;

fn assert_on_screen(at: Pixel, driver: &Driver) {
    let screen = Rect::new(0.0, 46.0, 1280.0, 720.0);
    assert!(screen.contains(at.into()), "{at:?}: {:#?}", driver.report());
}

fn begin(data: &tempfile::TempDir, name: &str) -> Driver {
    let mut driver = Driver::start(data.path(), "");
    driver.press(name);
    driver.press("Learn to play");
    driver
}

fn follow_the_mark(driver: &mut Driver) {
    let report = driver.report().clone();
    match report.marked.split_first() {
        Some((&piece, route)) => {
            report
                .marked
                .iter()
                .for_each(|&at| assert_on_screen(at, driver));
            driver.drag(piece, route);
        }
        None => {
            assert_on_screen(report.controls["Marked"], driver);
            driver.press("Marked");
        }
    }
    assert_eq!(driver.report().refusal, None, "{report:#?}");
}

fn until_guided(driver: &mut Driver) {
    driver.app.update();
    driver.until("a mark", |report| {
        let has = |control| report.controls.contains_key(control);
        report.is_still && (has("Marked") || has("Play on") || !report.marked.is_empty())
    });
}

fn play_through(id: &str) {
    let (entry, data) = (
        baize_catalog::find(id).unwrap(),
        tempfile::tempdir().unwrap(),
    );
    let mut driver = begin(&data, entry.about().name);
    let mut seen = Vec::new();
    loop {
        until_guided(&mut driver);
        seen.push(driver.report().guide.unwrap());
        if driver.report().controls.contains_key("Play on") {
            break;
        }
        assert!(seen.len() < 100, "stuck: {:#?}", driver.report());
        follow_the_mark(&mut driver);
    }
    seen.dedup();
    assert_eq!(
        seen,
        Vec::from_iter(0..entry.lesson().unwrap().1.steps.len())
    );

    driver.press("Play on");
    driver.until("a free move", |report| report.controls.contains_key("Hint"));
    assert_eq!(driver.report().guide, None);
    baize_host::Host::resume(&autosaves(data.path())[0].1).unwrap();
}

#[test]
fn the_ark_of_the_covenant_is_taught() {
    play_through("ark-of-the-covenant");
}

#[test]
fn zoo_vadis_is_taught() {
    play_through("zoo-vadis");
}

#[test]
fn ad_astra_is_taught() {
    play_through("ad-astra");
}

#[test]
fn world_wonders_is_taught() {
    play_through("world-wonders");
}

#[test]
fn ark_nova_is_taught() {
    play_through("ark-nova");
}

#[test]
fn only_the_marked_move_is_taken_until_the_guide_is_left() {
    let data = tempfile::tempdir().unwrap();
    let mut driver = Driver::start(data.path(), &format!("{GAME} --guided"));
    until_guided(&mut driver);
    assert_eq!(driver.report().ways[0].moves.len(), 1);
    follow_the_mark(&mut driver);
    until_guided(&mut driver);
    let log = driver.report().log.clone();
    driver.press("End turn");
    assert!(
        driver
            .report()
            .refusal
            .as_ref()
            .unwrap()
            .contains("marked move")
    );
    assert_eq!(driver.report().log, log);

    driver.press("Leave the guide");
    driver.press("End turn");
    driver.until("the bot's turn to pass", |report| {
        report.ways.iter().any(|way| way.label == "Tile")
    });
    assert!(driver.report().ways[0].moves.len() > 1 && driver.report().log.len() > log.len());
    assert!(
        driver
            .app
            .world()
            .resource::<Session>()
            .guidance()
            .is_none()
    );
}

#[test]
fn the_sandbox_is_taught() {
    let data = tempfile::tempdir().unwrap();
    let mut driver = Driver::start(data.path(), "");
    driver.press("Sandbox tour");
    let mut stop = 0;
    let mut then = |act: &dyn Fn(&mut Driver)| {
        assert_eq!(driver.report().guide, Some(stop), "{:#?}", driver.report());
        act(&mut driver);
        stop += 1;
    };
    let deck = |driver: &Driver| driver.pile("cards").pixel;
    then(&|driver| driver.drag(driver.pile("Meeple").pixel, &[driver.pixel([-20.0, 8.0])]));
    then(&|driver| driver.drag(deck(driver), &[driver.pixel([-8.0, -2.0])]));
    then(&|driver| driver.key_over(driver.report().piles.last().unwrap().pixel, KeyCode::KeyF));
    then(&|driver| driver.choose(deck(driver), "Shuffle"));
    then(&|driver| driver.key_over(deck(driver), KeyCode::Digit3));
    then(&|driver| {
        let card = driver.report().controls["Card 3"];
        driver.click(card);
        driver.click(driver.pixel([8.0, 6.0]));
    });
    then(&|driver| driver.key_over(driver.report().piles[2].pixel, KeyCode::KeyR));
    then(&|driver| {
        ["Chest", "Five dice"]
            .into_iter()
            .for_each(|own| driver.press(own))
    });
    then(&|driver| driver.press("Undo"));
    then(&|driver| driver.press("Play on"));
    assert_eq!(driver.report().guide, None);
}
