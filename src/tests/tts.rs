//! Tabletop Simulator's files, through the whole app.

use super::{driver::*, meters::*};
use crate::{free::Free, tts::Imports};
use baize_sandbox::Contents;
use bevy::prelude::*;
use std::{
    fs,
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

const HARBOUR: &str = include_str!("../../crates/import/tests/tts/harbour.json");

fn written(folder: &Path, name: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
    fs::write(folder.join(name), bytes).unwrap();
    folder.join(name)
}

impl Driver {
    fn drop_for_import(&mut self, path_buf: PathBuf) {
        self.send(|window| FileDragAndDrop::DroppedFile { window, path_buf });
    }

    fn imported_contents(&self) -> Contents {
        let free = self.app.world().resource::<Free>();
        free.local().unwrap().contents().clone()
    }

    fn import_report(&self) -> baize_import::tts::Report {
        let import = self.app.world().resource::<Imports>().current.as_ref();
        import.unwrap().imported.as_ref().unwrap().report.clone()
    }
}

#[test]
fn a_save_opens_with_stand_ins_and_takes_its_pictures_from_a_dropped_folder() {
    let (data, mods) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let file = written(data.path(), "harbour.json", HARBOUR);
    let mut driver = Driver::start(data.path(), file.to_str().unwrap());
    assert_eq!(driver.import_report().stand_ins, 17);
    let board = mods.path().join("httpspicturesinvalidboardpng.png");
    image::RgbImage::new(8, 4).save(board).unwrap();
    driver.drop_for_import(mods.path().into());
    driver.settle();
    assert_eq!(driver.import_report().stand_ins, 16);
    driver.press("Play");
    assert!(!driver.report().controls.contains_key("Download"));
    let saves = autosaves(data.path());
    assert!(saves.len() == 1 && saves[0].1.position.as_str().contains("sha256-"));

    let before = driver.imported_contents();
    let too_many = r#"{"ObjectStates": [{"Name": "ChipStack", "Number": 20001}]}"#;
    driver.drop_for_import(written(data.path(), "many.json", too_many));
    driver.settle();
    assert!(
        driver
            .report()
            .notices
            .concat()
            .contains("more than 20,000 pieces")
    );
    assert_eq!(driver.imported_contents(), before);
}

#[test]
fn a_saved_object_joins_the_table_and_nothing_is_downloaded_unasked() {
    let data = tempfile::tempdir().unwrap();
    let mut driver = Driver::start(data.path(), "--sandbox");
    let deck =
        r#"{"ObjectStates": [{"Name": "Deck", "DeckIDs": [0, 1, 2], "Transform": {"posZ": -40}}]}"#;
    driver.drop_for_import(written(data.path(), "deck.json", deck));
    driver.settle();
    assert_eq!(
        driver.report().notices,
        ["deck.json: 4 pieces, with 3 cards."]
    );

    let server = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let link = format!("http://{}/tile.png", server.local_addr().unwrap());
    let tile = serde_json::json!({"ObjectStates": [{"CustomImage": {"ImageURL": link}}]});
    driver.drop_for_import(written(data.path(), "tile.json", tile.to_string()));
    driver.settle();
    assert_eq!(driver.import_report().missing[0].why, None);
    driver.press("Download");
    let why = driver.import_report().missing.remove(0).why.unwrap();
    assert!(why.contains("private or local address"), "{why}");
    driver.press("Put it on the table");
    assert_eq!(driver.imported_contents().count(), 4);
}

#[test]
#[ignore = "a benchmark for Linux: TTS_FILE names a save that the big_files example wrote"]
fn figures() {
    let (data, file) = (
        tempfile::tempdir().unwrap(),
        std::env::var("TTS_FILE").unwrap(),
    );
    let mut driver = Driver::start(data.path(), "--sandbox");
    let (before, busy, start) = (megabytes("VmRSS:"), time_on_all_cores(), Instant::now());
    driver.drop_for_import(Path::new(&file).with_file_name("pictures"));
    driver.drop_for_import(file.into());
    let (mut frames, mut with_progress) = (Vec::new(), 0);
    while frames.is_empty() || !driver.report().is_still {
        let (begun, by_the_clock) = (own_time(), Instant::now());
        driver.app.update();
        frames.push(own_time().saturating_sub(begun));
        with_progress += usize::from(driver.report().controls.contains_key("Progress"));
        std::thread::sleep(Duration::from_millis(16).saturating_sub(by_the_clock.elapsed()));
    }
    let in_frames: Duration = frames.iter().sum();
    frames.sort();
    println!(
        "{} pieces in {:.2?} by the clock and {:.2?} of CPU, {in_frames:.2?} of it in frames; {:.0} MB more; \
         {} frames, {with_progress} with progress, median {:.0?}, longest {:.0?}; {:?}",
        driver.imported_contents().count(),
        start.elapsed(),
        time_on_all_cores() - busy,
        megabytes("VmHWM:") - before,
        frames.len(),
        frames[frames.len() / 2],
        frames[frames.len() - 1],
        driver.report().notices,
    );
}
