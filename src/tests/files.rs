use super::driver::*;
use crate::platform;
use bevy::{
    prelude::*,
    render::error_handler::{ErrorType, RenderError},
};
use std::fs;

fn friends() -> String {
    format!("{GAME} --seats human,human --seed 5")
}

#[test]
fn continue_resumes_and_a_new_game_overwrites_nothing() {
    let data = tempfile::tempdir().unwrap();
    let mut driver = Driver::start(data.path(), &friends());
    driver.lay_a_tile();
    let left = driver.report().clone();
    drop(driver);

    let mut driver = Driver::start(data.path(), "");
    driver.press("Continue");
    driver.until_asked();
    assert_eq!(
        (&driver.report().log, &driver.report().headline),
        (&left.log, &left.headline)
    );
    driver.press("End turn");
    for control in ["Menu", "Leave the table", "New game", "Start the game"] {
        driver.press(control);
    }
    driver.until_asked();
    let saves = autosaves(data.path());
    let is_the_first = |save: &baize_rules::Save| save.seed == 5.into() && save.actions.len() == 2;
    assert!(saves.len() == 2 && saves.iter().any(|(_, save)| is_the_first(save)));
}

#[test]
fn a_bad_save_leaves_the_game_alone_and_a_good_one_opens() {
    let data = tempfile::tempdir().unwrap();
    let mut driver = Driver::start(data.path(), &friends());
    driver.until_asked();
    let opening = driver.report().log.clone();
    let good = String::from_utf8(autosaves(data.path())[0].1.to_bytes()).unwrap();
    driver.lay_a_tile();
    let playing = driver.report().log.clone();
    let mut drop_file = |text: &str| {
        let path_buf = data.path().join("dropped.baize");
        fs::write(&path_buf, text).unwrap();
        driver.send(|window| FileDragAndDrop::DroppedFile { window, path_buf });
        driver.until_asked();
        (
            driver.report().notices.concat(),
            driver.report().log.clone(),
        )
    };
    for (text, cause) in [
        (&good[..good.len() / 2], "cut short"),
        (&good.replace("\"format\": 1", "\"format\": 99"), "newer"),
    ] {
        let (notice, log) = drop_file(text);
        assert!(notice.contains(cause), "{notice}");
        assert_eq!(log, playing);
    }
    assert_eq!(
        drop_file(&format!("\u{feff}{}", good.replace('\n', "\r\n"))),
        (String::new(), opening)
    );
}

#[test]
fn a_smaller_game_opens_over_one_whose_points_are_still_rising() {
    let data = tempfile::tempdir().unwrap();
    let path_buf = data.path().join("two.baize");
    drop(Driver::start(data.path(), &friends()));
    fs::rename(&autosaves(data.path())[0].0, &path_buf).unwrap();
    let mut driver = Driver::start(data.path(), &format!("{GAME} --seats human,human,human"));
    let gain = baize_pieces::Gain {
        seat: baize_pieces::Seat(2),
        points: 4,
        at: [0.0; 2],
    };
    driver
        .app
        .world_mut()
        .resource_mut::<crate::play::Floaters>()
        .0
        .push((gain, 0.0));
    driver.send(|window| FileDragAndDrop::DroppedFile { window, path_buf });
    driver.until_asked();
    assert_eq!(driver.report().scores, [0, 0]);
}

#[test]
fn a_disk_that_cannot_be_written_is_reported_and_play_goes_on() {
    let data = tempfile::tempdir().unwrap();
    let obstacle = data.path().join("saves");
    fs::write(&obstacle, "").unwrap();
    let mut driver = Driver::start(data.path(), &friends());
    driver.until("the warning", |report| {
        report.notices.concat().contains("Play goes on")
    });
    driver.press("Dismiss");
    driver.lay_a_tile();
    fs::remove_file(obstacle).unwrap();
    driver.press("End turn");
    assert_eq!(autosaves(data.path())[0].1.actions.len(), 2);
}

#[test]
fn a_rendering_error_is_explained_with_the_game_saved() {
    let data = tempfile::tempdir().unwrap();
    let mut driver = Driver::start(data.path(), &friends());
    driver.lay_a_tile();
    let error = RenderError {
        ty: ErrorType::OutOfMemory,
        description: String::new(),
        source: None,
    };
    let message = platform::rendering_failure(&error, driver.app.world_mut());
    assert!(
        message.contains("out of memory") && message.contains("your game is saved"),
        "{message}"
    );
    assert_eq!(autosaves(data.path())[0].1.actions.len(), 1);
}

#[test]
fn after_a_panic_the_next_launch_offers_the_game_and_names_the_report() {
    let data = tempfile::tempdir().unwrap();
    let home = platform::Home(data.path().into());
    let mut driver = Driver::start(data.path(), &friends());
    driver
        .app
        .insert_resource(platform::Watch::begin(&home, "nothing").unwrap());
    driver.lay_a_tile();
    let left = driver.report().log.clone();
    assert!(
        home.take_crash().is_none(),
        "a run that goes on has not crashed"
    );
    driver
        .app
        .add_systems(Update, || -> () { panic!("a wobbly leg") });
    std::panic::catch_unwind(std::panic::AssertUnwindSafe(move || {
        { driver }.app.update()
    }))
    .unwrap_err();

    let mut driver = Driver::start(data.path(), "");
    let report = fs::read_dir(data.path().join("reports"))
        .unwrap()
        .next()
        .unwrap()
        .unwrap()
        .path();
    assert!(driver.report().notices[0].contains(report.to_str().unwrap()));
    assert!(fs::read_to_string(report).unwrap().contains("a wobbly leg"));
    driver.press("Continue the last game");
    driver.until_asked();
    assert_eq!(
        (&driver.report().log, driver.report().notices.len()),
        (&left, 0)
    );
    assert!(home.take_crash().is_none(), "it is told of once");
}
