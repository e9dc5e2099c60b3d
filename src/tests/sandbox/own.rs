use super::*;
use baize_media::MediaId;
use std::{fs, path::Path};

const PICTURE: &[u8] = include_bytes!("../../../web/root/icons/icon-192.png");

impl Driver {
    fn drop_file(&mut self, path: &Path, bytes: &[u8]) {
        fs::write(path, bytes).unwrap();
        let path_buf = path.into();
        self.send(|window| FileDragAndDrop::DroppedFile { window, path_buf });
        self.settle();
    }

    fn has_picture(&mut self) -> bool {
        self.free().kit().library().has(MediaId::of(PICTURE))
    }
}

#[test]
fn a_dropped_picture_is_autosaved_and_can_be_kept_for_another_table() {
    let data = tempfile::tempdir().unwrap();
    let mut driver = Driver::start(data.path(), "");
    driver.drop_file(&data.path().join("Crest.png"), PICTURE);
    driver.press("Token");
    driver.press("Put on the table");
    driver.choose(driver.pile("Crest").pixel, "Keep in chest");
    driver.press("Keep");
    drop(driver);
    fs::remove_file(data.path().join("Crest.png")).unwrap();

    let mut driver = Driver::start(data.path(), "");
    driver.press("Continue");
    driver.until("the token", |report| report.piles.len() == 1);
    assert!(driver.has_picture() && driver.report().notices.is_empty());
    for control in ["Menu", "A new, empty table", "Chest", "Crest"] {
        driver.press(control);
    }
    assert!(driver.last_line().ends_with("brought out Crest.") && driver.has_picture());
    for control in ["Remove some", "Crest", "For good?"] {
        driver.press(control);
    }
    driver.until("an empty chest", |report| {
        !report.controls.contains_key("Stop removing")
    });
    assert_eq!(autosaves(data.path()).len(), 2);
}

#[test]
fn a_spreadsheet_finds_its_pictures_in_its_own_folder_and_is_reloaded() {
    let (mut driver, data) = empty_table();
    let (folder, outside) = (
        data.path().join("spells"),
        include_bytes!("../../../web/root/icons/icon-512.png"),
    );
    fs::create_dir_all(folder.join("art")).unwrap();
    fs::write(folder.join("art/fire.png"), PICTURE).unwrap();
    fs::write(data.path().join("secret.png"), outside).unwrap();
    #[cfg(unix)]
    std::os::unix::fs::symlink(data.path().join("secret.png"), folder.join("link.png")).unwrap();
    let sheet = "title,count,picture\nFire,2,art\\fire.png\nIce,1,../secret.png\nWind,1,link.png\n";
    driver.drop_file(&folder.join("Spells.csv"), sheet.as_bytes());
    driver.press("Put on the table");
    assert_eq!(
        driver.free().kit().library().ids(),
        [MediaId::of(PICTURE)].into()
    );
    fs::write(folder.join("Spells.csv"), sheet.replace("Fire", "Flame")).unwrap();
    for control in ["Chest", "Reload the spreadsheet", "Update the cards"] {
        driver.press(control);
    }
    assert!(driver.last_line().contains("2 cards changed, 0 added"));
}

#[test]
fn a_file_that_cannot_be_used_is_named_and_changes_nothing() {
    let (mut driver, data) = empty_table();
    for (name, bytes, cause) in [
        ("cut.png", &PICTURE[..PICTURE.len() / 2], "damaged"),
        ("photo.heic", b"ftypheic", "not a PNG, JPEG or WebP"),
        ("cards.xlsx", b"PK", "CSV"),
        (
            "cards.csv",
            b"title,count\nFire,some",
            "row 2, column count",
        ),
    ] {
        driver.drop_file(&data.path().join(name), bytes);
        driver.until(cause, |report| {
            (report.notices.iter()).any(|notice| notice.contains(name) && notice.contains(cause))
        });
    }
    assert!(driver.report().log.is_empty());
}
