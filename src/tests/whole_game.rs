use super::driver::*;
use crate::{app::Screen, settings::Pace};
use baize_rules::{Chance, Viewer};
use baize_table::{Body, Table};
use bevy::prelude::*;
use std::collections::BTreeSet;

fn assert_bodies_match_the_layout(world: &mut World) {
    let mut bodies = world.query::<(&Body, &GlobalTransform)>();
    let table = world.resource::<Table>();
    assert_eq!(bodies.iter(world).count(), table.layout().pieces.len());
    for (body, at) in bodies.iter(world) {
        let place = table.place(body.id()).unwrap();
        let wanted = Vec3::new(
            place.pose.at[0],
            place.base.midpoint(place.top),
            -place.pose.at[1],
        );
        assert!(
            at.translation().distance(wanted) < 0.01,
            "{} is at {}, not {wanted}",
            body.id(),
            at.translation()
        );
    }
}

#[test]
fn a_whole_game_is_played_by_gestures_to_its_score_sheet() {
    let data = tempfile::tempdir().unwrap();
    let mut driver = Driver::start(
        data.path(),
        &format!("{GAME} --seats human,human,easy --seed 3"),
    );
    let mut chance = Chance::new(1);
    let mut used = BTreeSet::new();
    loop {
        driver.until_asked();
        let before = driver.report().clone();
        // Most of the game is played at once, and some of it with every piece really moving.
        driver.set_pace(if chance.below(8) == 0 {
            Pace::Quick
        } else {
            Pace::Instant
        });
        if before.is_over {
            break;
        }
        let way = chance.pick(&before.ways).unwrap();
        let (piece, route) = (chance.pick(&way.pieces), chance.pick(&way.moves).unwrap());
        match (piece, chance.below(2)) {
            (None, _) => driver.press(&way.label),
            (Some(&piece), 0) => driver.drag(piece, route),
            (Some(&piece), _) => {
                driver.click(piece);
                route.iter().for_each(|&at| driver.point(at));
                driver.click(*route.last().unwrap());
            }
        }
        used.insert(way.label.clone());
        driver.until_asked();
        assert_bodies_match_the_layout(driver.app.world_mut());
        let after = driver.report();
        assert_eq!(after.refusal, None, "{} by {route:?}", way.label);
        assert!(
            (&after.log, &after.headline) != (&before.log, &before.headline),
            "{} by {route:?} did nothing: {after:#?}",
            way.label
        );
    }
    for way in ["Tile", "Follower", "Prophet", "Ark", "End turn"] {
        assert!(
            used.iter().any(|label| label.contains(way)),
            "{way} is not among {used:?}"
        );
    }

    let shown = driver.report().clone();
    assert!(
        shown.controls.contains_key("Rematch"),
        "the score sheet opens by itself"
    );
    let [(_, save)] = &autosaves(data.path())[..] else {
        panic!("one game makes one autosave")
    };
    let replay = baize_host::replay(save, Viewer::Public).unwrap();
    assert_eq!(replay.outcome.unwrap().scores, shown.scores);

    driver.press("Replay");
    assert_eq!(driver.report().scores, [0, 0, 0]);
    for _ in 0..5 {
        driver.press("One step on");
    }
    driver.press("One step back");
    let told = replay.steps[..=4]
        .iter()
        .filter(|step| step.told.is_some())
        .count();
    assert_eq!(driver.report().log, shown.log[..told]);
    driver.press("Leave the replay");
    assert_eq!(
        (&driver.report().log, &driver.report().scores),
        (&shown.log, &shown.scores)
    );
}

#[test]
fn the_set_up_screen_starts_the_game_that_it_shows() {
    let data = tempfile::tempdir().unwrap();
    let mut driver = Driver::start(data.path(), "");
    for control in [
        "New game",
        "Add a player",
        "Seat 3",
        "Person",
        "Seat 2",
        "Easy bot",
        "Rules summary",
        "Start the game",
    ] {
        driver.press(control);
    }
    driver.until_asked();
    assert_eq!(driver.report().screen, Screen::Table);
    let (_, save) = &autosaves(data.path())[0];
    assert_eq!(
        save.players
            .iter()
            .map(|player| player.control.id())
            .collect::<Vec<_>>(),
        ["human", "easy", "human"]
    );
    assert_eq!(save.options["eight_followers"], "on");
}
