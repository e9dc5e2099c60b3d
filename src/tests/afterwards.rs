//! What follows a game: looking back at it, playing on from within it, a rematch, and the record.

use super::driver::*;
use crate::{app::Screen, play::Session};
use baize_rules::{Control, Save, Seat, Viewer};
use baize_table::Table;
use std::path::Path;

/// Shelves a finished game in which a person sat first, and opens it from the menu.
fn look_back(data: &Path, game: &str) -> (Driver, Save) {
    let entry = baize_catalog::find(game).unwrap();
    let seats = vec!["easy"; entry.about().min_players.into()].join(",");
    let (setup, mut players) = baize_args::match_from(game, &seats, &[]).unwrap();
    let mut host = baize_host::Host::new(&setup, players.clone(), 4.into(), true).unwrap();
    let mut effects = host.begin();
    while let Some(effect) = effects.pop() {
        if let baize_host::Effect::Think(job) = effect {
            let parts = 0..job.parts(host.game());
            let thoughts = parts.map(|part| job.think(host.game(), part)).collect();
            effects = host.answer(&job, thoughts);
        }
    }
    let mut save = host.save();
    (players[0].control, players[0].name) = (Control::Human, "Ann".into());
    save.players = players;
    std::fs::create_dir(data.join("saves")).unwrap();
    baize_storage::write(&data.join("saves/1.baize"), &save).unwrap();
    let mut driver = Driver::start(data, "");
    driver.press("Look back");
    driver.until("the chart", |report| {
        report.is_still && report.controls.contains_key("Scores over time")
    });
    (driver, save)
}

fn newest(data: &Path, old: &Save) -> Save {
    let (same, new): (Vec<_>, Vec<_>) = autosaves(data).into_iter().partition(|own| own.1 == *old);
    assert_eq!(
        (same.len(), new.len()),
        (1, 1),
        "the finished game is kept as it was"
    );
    new[0].1.clone()
}

#[test]
fn a_turn_that_mattered_is_watched_from_another_seat_and_played_again() {
    let data = tempfile::tempdir().unwrap();
    let (mut driver, old) = look_back(data.path(), "zoo-vadis");
    let session = driver.app.world().resource::<Session>();
    let moment = session.retrospect.chronicle.as_ref().unwrap().moments[0].clone();
    // Were it left playing, it would run to the end.
    driver
        .app
        .world_mut()
        .resource_mut::<Session>()
        .start_replay(None, moment.decisions)
        .unwrap();
    assert!(
        driver
            .report()
            .controls
            .contains_key(&format!("Watch turn {}", moment.turn))
    );
    driver.press("Close");

    let hidden = |driver: &Driver| {
        let seats = &driver.app.world().resource::<Table>().layout().seats;
        Vec::from_iter(seats.iter().map(|panel| panel.is_score_hidden))
    };
    assert_eq!(hidden(&driver), [false, true, true]);
    driver.press("Look from another seat");
    driver.press("Blue’s seat");
    assert_eq!(hidden(&driver), [true, false, true]);

    driver.press("Play on from here");
    driver.until_world("Blue's turn", |world| {
        world.resource::<Session>().turn.is_some()
    });
    driver.settle();
    let new = newest(data.path(), &old);
    let controls = Vec::from_iter(new.players.iter().map(|player| player.control.id()));
    assert_eq!(controls, ["easy", "human", "easy"]);
    assert_eq!([&new.players[0].name, &new.players[1].name], ["Red", "Ann"]);
    assert!(!new.finished && new.actions[..moment.decisions] == old.actions[..moment.decisions]);
}

#[test]
fn until_a_game_is_over_its_replay_keeps_to_the_players_own_seat() {
    let data = tempfile::tempdir().unwrap();
    let mut driver = Driver::start(
        data.path(),
        "--game zoo-vadis --seats human,easy,easy --seed 1",
    );
    driver.until_asked();
    driver.press("Menu");
    driver.press("Replay");
    let has = |control| driver.report().controls.contains_key(control);
    assert!(has("Leave the replay") && !has("Look from another seat") && !has("Play on from here"));
    let mut session = driver.app.world_mut().resource_mut::<Session>();
    session
        .start_replay(Some(Viewer::Seat(Seat(1))), 0)
        .unwrap();
    assert_eq!(
        session.replay.as_ref().unwrap().viewer,
        Viewer::Seat(Seat(0))
    );
}

#[test]
fn the_score_sheet_fits_a_phone() {
    let data = tempfile::tempdir().unwrap();
    let (mut driver, _) = look_back(data.path(), "ark-of-the-covenant");
    for [width, height] in [[360.0, 640.0], [640.0, 360.0]] {
        driver.resize(width, height);
        // Half a button, and the page's margin.
        let controls = &driver.report().controls;
        assert!(controls["Close"][1] > 30.0 && controls["Leave the table"][1] < height - 30.0);
    }
}

#[test]
fn a_deal_counts_once_in_the_record() {
    let data = tempfile::tempdir().unwrap();
    let (driver, old) = look_back(data.path(), "ark-of-the-covenant");
    drop(driver);
    baize_storage::write(&data.path().join("saves/2.baize"), &old).unwrap();
    let mut driver = Driver::start(data.path(), "");
    driver.press("Your record");
    let cell = |report: &crate::probe::Report| {
        let mut names = report.controls.keys();
        names.find(|name| name.contains("Easy bot: ")).cloned()
    };
    driver.until("the record", |report| {
        report.is_still && cell(report).is_some()
    });
    assert!(cell(driver.report()).unwrap().ends_with(" of 1"));
}

#[test]
fn a_rematch_deals_afresh_and_the_finished_game_is_in_the_record_until_it_is_removed() {
    let data = tempfile::tempdir().unwrap();
    let (mut driver, old) = look_back(data.path(), "ark-of-the-covenant");
    let outcome = baize_host::replay(&old, Viewer::Public)
        .unwrap()
        .outcome
        .unwrap();
    driver.press("Rematch");
    driver.until_asked();
    let new = newest(data.path(), &old);
    assert!(new.players == old.players && new.options == old.options);
    assert!(new.seed != old.seed && !new.finished);

    for control in ["Menu", "Leave the table", "Your record"] {
        driver.press(control);
    }
    let won = u8::from(outcome.winners.contains(Seat(0)));
    let cell = format!("The Ark of the Covenant, Easy bot: {won} of 1");
    driver.until(&cell, |report| report.controls.contains_key(&cell));
    driver.press("Close");
    // Of two controls with one name, the lower is pressed.
    driver.press("Remove this game");
    assert_eq!(autosaves(data.path()).len(), 2);
    driver.press("Remove it");
    assert_eq!(
        Vec::from_iter(autosaves(data.path()).into_iter().map(|own| own.1)),
        [new]
    );
    assert_eq!(driver.report().screen, Screen::Menu);
}
