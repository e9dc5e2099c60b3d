//! Corrected tables and scans, from the set-up screen to a save.

use super::driver::*;
use crate::{app::Screen, free::Free, platform::Prints, play::Session};
use baize_catalog::AnyGame;
use baize_components::{Corrections, disk};
use baize_rules::Setup;
use bevy::{prelude::*, tasks::block_on};
use std::{
    fs,
    path::{Path, PathBuf},
};

const SCANNED: [u8; 4] = [200, 40, 120, 255];

/// The Covenant's tiles, with a scan of their back and a `count` for the first.
pub(super) fn folder(data: &Path, count: &str) -> PathBuf {
    let (path, entry) = (data.join("mine"), baize_catalog::games().first().unwrap());
    let _ = fs::remove_dir_all(&path);
    let exported = baize_components::export(entry, &Corrections::default()).unwrap();
    disk::write(&exported, &path).unwrap();
    let table = (entry.about().tables[0].text).replace("T01\t1", &format!("T01\t{count}"));
    fs::write(path.join("tiles.csv"), table.replace('\t', ";")).unwrap();
    let scan = image::RgbaImage::from_pixel(8, 8, image::Rgba(SCANNED));
    scan.save(path.join("Tile back.png")).unwrap();
    path
}

fn game(driver: &Driver) -> AnyGame {
    let world = driver.app.world();
    match world.get_resource::<Session>() {
        Some(session) => session.game.clone(),
        None => world.resource::<Free>().kit().game().unwrap().clone(),
    }
}

/// Whether it has the corrected table, and whether it shows the scan.
pub(super) fn owns(driver: &Driver) -> [bool; 2] {
    let game = game(driver);
    let back = block_on(game.print("tile-back".into(), 8)).unwrap();
    let table = game.setup().tables.get("tiles.tsv");
    [
        table.is_some_and(|table| table.contains("T01\t7")),
        back.rgba[..4] == SCANNED,
    ]
}

fn press(driver: &mut Driver, controls: &[&str]) {
    controls.iter().for_each(|control| driver.press(control));
}

#[test]
fn a_dropped_folder_is_previewed_played_kept_and_put_aside() {
    let data = tempfile::tempdir().unwrap();
    let mut driver = Driver::start(data.path(), "");
    driver.press("New game");
    for (count, then) in [("seven", "Choose a folder"), ("7", "Keep as the default")] {
        let path_buf = folder(data.path(), count);
        driver.send(|window| FileDragAndDrop::DroppedFile { window, path_buf });
        driver.until(then, |report| report.controls.contains_key(then));
        let is_taken = driver
            .report()
            .controls
            .contains_key("Use the built-in ones");
        assert_eq!(is_taken, count == "7");
    }
    press(
        &mut driver,
        &["tile-back", "All the components", "Keep as the default"],
    );
    driver.until("the default", |report| {
        !report.controls.contains_key("Keep as the default")
    });
    press(&mut driver, &["Close", "Start the game"]);
    driver.until_asked();
    assert_eq!(owns(&driver), [true; 2]);
    drop(driver);

    fs::remove_dir_all(data.path().join("mine")).unwrap();
    let mut driver = Driver::start(data.path(), &format!("{GAME} --sandbox"));
    assert_eq!(owns(&driver), [true; 2]);
    press(
        &mut driver,
        &["Menu", "Leave the table", "New game", "Components"],
    );
    press(
        &mut driver,
        &["Use the built-in ones", "Close", "Start the game"],
    );
    driver.until_asked();
    assert_eq!(owns(&driver), [false; 2]);
}

#[test]
fn a_game_keeps_its_tables_and_scans_without_their_folder() {
    let data = tempfile::tempdir().unwrap();
    let mine = folder(data.path(), "7");
    let flags = format!("{GAME} --seats human,human --components {}", mine.display());
    Driver::start(data.path(), &flags).until_asked();
    fs::remove_dir_all(mine).unwrap();

    let mut driver = Driver::start(data.path(), "");
    driver.press("Continue");
    driver.until("the table", |report| report.screen == Screen::Table);
    assert_eq!(owns(&driver), [true; 2]);
    let elsewhere = tempfile::tempdir().unwrap();
    let copy = elsewhere.path().join("copy.baize");
    let bundle = driver.app.world().resource::<Session>().bundle().unwrap();
    baize_storage::write_bundle(&copy, &bundle).unwrap();
    let driver = Driver::start(elsewhere.path(), copy.to_str().unwrap());
    assert_eq!(owns(&driver), [true; 2]);

    // The panels keep their pictures by source, so ours cannot stand in for the owner's.
    let built_in = baize_catalog::open(&Setup::new(game(&driver).about().id, 2)).unwrap();
    assert_ne!(built_in.source(), game(&driver).source());
}
