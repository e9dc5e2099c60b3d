use super::driver::*;
use crate::{
    play::{Choice, Hint, Session},
    settings::Pace,
};
use baize_pieces::Mark;
use baize_table::{Body, Lens, Marks, Table};
use bevy::{input::keyboard::Key, prelude::*, window::RequestRedraw};
use tempfile::TempDir;

fn table(seats: &str) -> (Driver, TempDir) {
    let data = tempfile::tempdir().unwrap();
    let mut driver = Driver::start(
        data.path(),
        &format!("{GAME} --seats {seats} --seed 5 --option first_seat=1"),
    );
    driver.until_asked();
    (driver, data)
}

/// Where every body is, to a fraction of a millimetre.
fn positions(driver: &mut Driver) -> Vec<(String, IVec3)> {
    let world = driver.app.world_mut();
    let mut bodies: Vec<_> = world
        .query::<(&Body, &Transform)>()
        .iter(world)
        .map(|(body, at)| {
            (
                body.id().to_string(),
                (at.translation * 37.0).round().as_ivec3(),
            )
        })
        .collect();
    bodies.sort_by(|a, b| a.0.cmp(&b.0));
    bodies
}

#[test]
fn an_illegal_drop_goes_back_with_its_rule_and_culprit() {
    let (mut driver, _data) = table("human,human");
    driver.set_pace(Pace::Normal);
    let (before, log) = (positions(&mut driver), driver.report().log.clone());
    let tile = driver.report().ways[0].clone();
    // Only a tile with a city, a road and a field can lie on every side of the start tile.
    let lens = *driver.app.world().resource::<Lens>();
    let sides = [[0.0, 4.5], [4.5, 0.0], [0.0, -4.5], [-4.5, 0.0]].map(|at| lens.pixel(at, 0.0));
    let is_legal = |side: &Vec2| {
        tile.moves
            .iter()
            .any(|route| side.distance(route[0].into()) < 10.0)
    };
    let wrong = sides
        .into_iter()
        .find(|side| !is_legal(side))
        .expect("this seed's tile does not fit everywhere");
    driver.drag(tile.pieces[0], &[wrong.into()]);

    let refusal = driver.report().refusal.clone().unwrap();
    assert!(refusal.contains("match"), "{refusal}");
    assert!(
        driver
            .app
            .world()
            .resource::<Marks>()
            .0
            .iter()
            .any(|marked| matches!(marked.mark, Mark::Line(_))),
        "the edge is marked"
    );
    assert_eq!(
        (positions(&mut driver), &driver.report().log),
        (before, &log)
    );
}

#[test]
fn escape_puts_a_piece_back_and_opens_no_menu() {
    let (mut driver, _data) = table("human,human");
    let before = positions(&mut driver);
    driver.click(driver.report().ways[0].pieces[0]);
    assert!(driver.report().is_holding);
    driver.key(KeyCode::Escape, Key::Escape);
    assert!(
        !driver.report().is_holding && !driver.report().controls.contains_key("Back to the game")
    );
    assert_eq!(positions(&mut driver), before);
}

#[test]
fn the_follower_that_was_dragged_is_the_one_that_stays_on_the_tile() {
    let (mut driver, _data) = table("human,human");
    driver.lay_a_tile();
    driver.set_pace(Pace::Normal);
    let way = driver.way("Follower").unwrap();
    driver.click(way.pieces[2]);
    let world = driver.app.world_mut();
    let held = world
        .resource::<baize_table::Hand>()
        .held()
        .unwrap()
        .clone();
    let (entity, _) = world
        .query::<(Entity, &Body)>()
        .iter(world)
        .find(|(_, body)| *body.id() == held)
        .unwrap();
    driver.click(way.moves[0][0]);
    let world = driver.app.world();
    let table = world.resource::<Table>();
    let piece = table
        .layout()
        .piece(world.get::<Body>(entity).unwrap().id())
        .unwrap();
    assert_eq!(
        table
            .layout()
            .piece(piece.on.as_ref().unwrap())
            .unwrap()
            .model
            .as_str(),
        "tile"
    );
}

#[test]
fn undo_stops_at_a_draw_and_take_back_crosses_it() {
    let (mut driver, _data) = table("human,easy");
    let (opening, log) = (positions(&mut driver), driver.report().log.clone());
    assert!(!driver.report().controls.contains_key("Undo"));
    driver.lay_a_tile();
    driver.press("Undo");
    assert_eq!(
        (positions(&mut driver), &driver.report().log),
        (opening, &log)
    );

    driver.lay_a_tile();
    let laid = driver.report().log.clone();
    driver.press("End turn");
    driver.until_asked();
    assert!(!driver.report().controls.contains_key("Undo"));
    driver.press("Take back");
    let (note, rest) = driver.report().log.split_last().unwrap();
    assert!(rest == laid && note.contains("back"), "{note}");
    assert!(driver.way("End turn").is_some());
}

#[test]
fn a_bots_answer_to_a_position_that_was_taken_back_is_dropped() {
    let (mut driver, data) = table("human,hard");
    driver.lay_a_tile();
    driver.point(driver.report().controls["End turn"]);
    driver
        .app
        .world_mut()
        .write_message(crate::play::Command::Confirm);
    driver.until("the bot's turn", |report| report.headline.contains("Blue"));
    driver.app.world_mut().resource_mut::<Session>().take_back();
    driver.until("the bot's answer", |report| !report.is_thinking);
    driver.until_asked();
    assert!(driver.way("End turn").is_some());
    assert_eq!(autosaves(data.path())[0].1.actions.len(), 1);
}

#[test]
fn the_ark_goes_only_where_it_is_led() {
    let (mut driver, data) = table("human,human");
    while driver
        .way("Ark")
        .is_none_or(|ark| ark.moves.iter().all(|route| route.len() < 3))
    {
        match driver.report().ways[0].clone() {
            way if driver.way("End turn").is_none() => driver.drag(way.pieces[0], &way.moves[0]),
            _ => driver.press("End turn"),
        }
        driver.until_asked();
    }
    let (ark, log) = (driver.way("Ark").unwrap(), driver.report().log.clone());
    let far = ark.moves.iter().find(|route| route.len() == 3).unwrap();
    driver.drag(ark.pieces[0], &[far[0], far[1], [250.0, 300.0]]);
    assert_eq!(
        driver.report().log,
        log,
        "a drop on bare cloth puts it back"
    );

    // Taken in hand by its button, it has not begun its path while the pointer crosses the map.
    driver.press("Ark");
    driver.point(far[2]);
    driver.point(far[1]);
    driver.click(ark.moves.iter().rfind(|route| route.len() == 1).unwrap()[0]);
    let save = &autosaves(data.path())[0].1;
    let action = serde_json::to_string(&save.actions.last().unwrap().action).unwrap();
    assert_eq!(action.matches('[').count(), 2, "one step: {action}");
}

#[test]
fn a_hint_is_shown_and_enter_plays_it() {
    let (mut driver, data) = table("human,human");
    driver.press("Hint");
    driver.until_world("the hint", |world| {
        matches!(world.resource::<Session>().hint, Some(Hint::Given(..)))
    });
    driver.settle();
    assert!(matches!(
        driver.app.world().resource::<Choice>().candidate,
        Some((_, Ok(_)))
    ));
    driver.key(KeyCode::Enter, Key::Enter);
    assert_eq!(autosaves(data.path())[0].1.actions.len(), 1);
}

#[test]
fn a_turn_is_played_by_keyboard_alone() {
    let (mut driver, data) = table("human,human");
    for _ in 0..2 {
        driver.key(KeyCode::ArrowRight, Key::ArrowRight);
        driver.key(KeyCode::Enter, Key::Enter);
    }
    assert_eq!(autosaves(data.path())[0].1.actions.len(), 2);
    assert!(driver.report().log[1].starts_with("Red put a follower"));
}

#[test]
fn a_still_table_asks_for_no_frames() {
    let (mut driver, _data) = table("human,easy");
    driver.set_pace(Pace::Normal);
    driver.lay_a_tile();
    driver.press("End turn");
    driver.until_asked();
    for _ in 0..10 {
        driver.app.update();
    }
    let mut requests = driver
        .app
        .world()
        .resource::<Messages<RequestRedraw>>()
        .get_cursor_current();
    for _ in 0..120 {
        driver.app.update();
        assert_eq!(requests.read(driver.app.world().resource()).count(), 0);
    }
}
