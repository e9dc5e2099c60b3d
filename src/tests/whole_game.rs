use super::driver::*;
use crate::app::Screen;
use baize_rules::{Chance, Viewer};
use std::collections::BTreeSet;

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
        let after = driver.report();
        assert_eq!(after.refusal, None, "{} by {route:?}", way.label);
        assert!(
            after.log.len() > before.log.len(),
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
        shown.controls.contains_key("Play again"),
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
