//! Settings: that they last, and what each does.

use super::driver::*;
use crate::{
    app::Screen,
    bindings::Action,
    play::Session,
    settings::{Detail, Pace, Settings},
};
use baize_pieces::Colour;
use baize_table::{Motion, Table, Volume};
use bevy::{
    input::{ButtonState, keyboard::Key},
    prelude::*,
    window::WindowMode,
};
use std::fs;

fn change(driver: &mut Driver, edit: impl FnOnce(&mut Settings)) {
    edit(&mut driver.app.world_mut().resource_mut());
    driver.settle();
}

#[test]
fn every_setting_is_in_force_at_the_next_launch() {
    let data = tempfile::tempdir().unwrap();
    let mut driver = Driver::start(data.path(), "");
    for control in [
        "Settings",
        "Full screen",
        "Colours for colour-blind players",
        "Brisk",
        "Reduced motion",
        "Offer hints",
        "Size of the panels: more",
    ] {
        driver.press(control);
    }
    driver.point(driver.report().controls["Pieces"]);
    for state in [ButtonState::Pressed, ButtonState::Released] {
        driver.button(MouseButton::Left, state);
        driver.settle();
    }
    let chosen = driver.app.world().resource::<Settings>().clone();
    drop(driver);

    let mut driver = Driver::start(data.path(), &format!("{GAME} --seats human,human"));
    driver.until_asked();
    let has_hint = driver.report().controls.contains_key("Hint");
    let world = driver.app.world_mut();
    assert_eq!(*world.resource::<Settings>(), chosen);
    assert!(
        chosen.scale == 110 && chosen.bot_pace == Pace::Quick && chosen.reduced_motion && !has_hint
    );
    assert_ne!(
        world.query::<&Window>().single(world).unwrap().mode,
        WindowMode::Windowed
    );
    assert!(world.resource::<Volume>().pieces < world.resource::<Volume>().signals);
    assert_ne!(world.resource::<Table>().palette()[0], Colour::Red.rgb());

    let menu = driver.report().controls["Menu"];
    change(&mut driver, |settings| {
        (settings.colour_blind, settings.scale) = (false, 100)
    });
    assert_eq!(
        driver.app.world().resource::<Table>().palette()[0],
        Colour::Red.rgb()
    );
    assert!((menu[1] / driver.report().controls["Menu"][1] - 1.1).abs() < 0.02);
}

/// How many frames a bot's first turn is on show, and in how many of them a piece is on its way.
fn watch_a_bot(edit: impl FnOnce(&mut Settings)) -> (u32, u32) {
    let data = tempfile::tempdir().unwrap();
    let mut driver = Driver::start(
        data.path(),
        &format!("{GAME} --seats human,easy --seed 5 --option first_seat=1"),
    );
    driver.lay_a_tile();
    driver.set_pace(Pace::Normal);
    change(&mut driver, edit);
    driver.send_key(KeyCode::Enter, Key::Enter);
    let (mut shown, mut moving) = (0, 0);
    driver.until_world("the bot's turn", |world| {
        world.resource::<Session>().is_bots_turn()
    });
    driver.until_world("the next turn", |world| {
        moving += u32::from(
            world
                .query::<&Motion>()
                .iter(world)
                .any(|own| matches!(own, Motion::Flying(_))),
        );
        let session = world.resource::<Session>();
        shown += u32::from(!session.is_thinking());
        session.turn.is_some()
    });
    (shown, moving)
}

#[test]
fn bots_are_shown_at_their_own_speed_and_reduced_motion_keeps_the_time_to_follow_them() {
    let (usual, moving) = watch_a_bot(|_| ());
    let (brisk, _) = watch_a_bot(|settings| settings.bot_pace = Pace::Quick);
    let (calm, moving_calmly) = watch_a_bot(|settings| settings.reduced_motion = true);
    assert!(brisk * 3 < usual * 2, "{brisk} frames against {usual}");
    assert!(
        moving > 10 && moving_calmly == 0 && calm > 30,
        "{moving}, {moving_calmly}, {calm}"
    );
}

#[test]
fn a_rebound_key_takes_over_from_the_usual_one() {
    let data = tempfile::tempdir().unwrap();
    let mut driver = Driver::start(data.path(), &format!("{GAME} --seats human,human --seed 5"));
    driver.lay_a_tile();
    change(&mut driver, |settings| settings.keys.bind(Action::Log, "J"));
    for (key, is_open) in [(KeyCode::KeyL, false), (KeyCode::KeyJ, true)] {
        driver.key(key, Key::Dead(None));
        assert_eq!(
            driver.report().controls.contains_key("Fold the log away"),
            is_open
        );
    }
}

#[test]
fn settings_last_but_a_quality_from_the_command_line_does_not() {
    let data = tempfile::tempdir().unwrap();
    let mut driver = Driver::start(data.path(), "");
    driver.press("Settings");
    driver.press("Quick");
    let stored = Settings::parse(&fs::read(data.path().join("settings.json")).unwrap()).unwrap();
    assert_eq!((stored.pace, stored.quality), (Pace::Quick, Detail::High));
}

#[test]
fn damaged_settings_are_kept_aside() {
    let data = tempfile::tempdir().unwrap();
    fs::write(data.path().join("settings.json"), "{\"pace\": ").unwrap();
    let driver = Driver::start(data.path(), "");
    assert_eq!(driver.report().screen, Screen::Menu);
    assert!(driver.report().notices[0].contains("damaged"));
    assert_eq!(
        fs::read_to_string(data.path().join("settings.json.old")).unwrap(),
        "{\"pace\": "
    );
}

#[test]
fn settings_of_format_1_open() {
    let settings = Settings::parse(include_bytes!("../../tests/settings/format-1.json")).unwrap();
    assert_eq!(
        (
            settings.quality,
            settings.pace,
            settings.volume,
            settings.mark_legal_places
        ),
        (Detail::Medium, Pace::Quick, 35, false)
    );
}

#[test]
fn no_field_of_format_1_is_lost() {
    let bytes = include_bytes!("../../tests/settings/format-1-every-field.json");
    let sample: serde_json::Value = serde_json::from_slice(bytes).unwrap();
    let opened = serde_json::to_value(Settings::parse(bytes).unwrap()).unwrap();
    for (name, value) in sample.as_object().unwrap() {
        match name.as_str() {
            "keys" => assert_eq!(opened["keys"]["flip"], "X"),
            _ => assert_eq!(opened[name], *value, "{name}"),
        }
    }
}

#[test]
fn the_menu_comes_to_rest_on_a_phone_of_any_height() {
    let data = tempfile::tempdir().unwrap();
    let mut driver = Driver::start(data.path(), "--size 390x660");
    for height in (660..820u16).step_by(5) {
        driver.resize(390.0, height.into());
    }
    assert!(driver.report().controls["Settings"][1] > 660.0);
}
