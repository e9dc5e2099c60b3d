//! A hand of cards, halves of a card and covers, as they are met in Ad Astra.

use super::driver::*;
use bevy::{input::keyboard::Key, prelude::*};
use std::fs;
use tempfile::TempDir;

fn table(seats: &str) -> (Driver, TempDir) {
    let data = tempfile::tempdir().unwrap();
    let flags = format!("--game ad-astra --seats {seats} --seed 3");
    (Driver::start(data.path(), &flags), data)
}

fn until_told_to(driver: &mut Driver, task: &str) {
    driver.until(task, |report| {
        report.is_still && report.headline.contains(task)
    });
}

/// Drags a card to the first empty slot.
fn plan(driver: &mut Driver, card: &str) {
    until_told_to(driver, "drag a card");
    let way = driver.way(card).unwrap();
    driver.drag(way.pieces[0], &way.moves[0]);
}

fn shows_cards_of(driver: &Driver, colour: &str) -> bool {
    let cards = format!("action/{colour}/");
    (driver.report().faces.iter()).any(|face| face.starts_with(&cards))
}

#[test]
fn a_round_is_planned_behind_covers_and_played_on_the_open_table() {
    let (mut driver, _data) = table("human,human,human");
    let mut first = None;
    for card in ["Movement", "Build", "Production", "Scoring"] {
        for _ in 0..3 {
            assert!(
                !["red", "blue", "green"]
                    .iter()
                    .any(|own| shows_cards_of(&driver, own))
            );
            driver.press("Show me");
            until_told_to(&mut driver, "drag a card");
            let headline = driver.report().headline.clone();
            let name = headline.split(',').next().unwrap().to_owned();
            assert!(shows_cards_of(&driver, &name.to_lowercase()));
            first.get_or_insert(name);
            plan(&mut driver, card);
        }
    }
    for _ in 0..3 {
        until_told_to(&mut driver, "drag a ship");
        let ship = driver.way("Ship").unwrap();
        driver.drag(ship.pieces[0], &ship.moves[0]);
        assert!(
            !driver
                .report()
                .faces
                .iter()
                .any(|face| face.starts_with("scan/"))
        );
        driver.press("Show me");
        until_told_to(&mut driver, "to land on");
        assert!(
            driver
                .report()
                .faces
                .iter()
                .any(|face| face.starts_with("scan/"))
        );
        driver.click(*driver.report().taps.values().next().unwrap());
    }
    while !driver.report().headline.contains("supply") {
        driver.until_asked();
        let pass = driver.report().ways.last().unwrap().label.clone();
        driver.press(&pass);
    }
    let colony = driver.way("Colony").unwrap();
    driver.drag(colony.pieces[0], &colony.moves[0]);
    driver.press("1 Xanthium");
    let built = format!("{} built a colony", first.unwrap());
    assert!(
        driver
            .report()
            .log
            .iter()
            .any(|line| line.starts_with(&built))
    );
    while !driver.report().headline.contains("name a resource") {
        let pass = driver.report().ways.last().unwrap().label.clone();
        driver.press(&pass);
    }
    driver.click(driver.report().taps["tap/at/half/1"]);
    assert!(
        driver
            .report()
            .log
            .iter()
            .any(|line| line.contains(" named "))
    );
}

#[test]
fn two_drags_draft_an_offer_and_the_form_changes_it() {
    let (mut driver, _data) = table("human,human,human");
    for card in ["Trade", "Build", "Production", "Scoring"] {
        for _ in 0..3 {
            driver.press("Show me");
            plan(&mut driver, card);
        }
    }
    until_told_to(&mut driver, "trade with");
    for label in ["Ask for Water", "Give Energy"] {
        let way = driver.way(label).unwrap();
        driver.drag(way.pieces[0], &way.moves[0]);
    }
    for control in ["Other terms", "Food (1): more", "Send the offer", "Accept"] {
        driver.press(control);
    }
    let log = driver.report().log.join(" ");
    let has_both = |terms: &str| log.contains(terms) && log.contains("accepted");
    assert!(
        has_both("1 Food and 1 Energy for 1 Water") || has_both("1 Energy for 1 Water and 1 Food"),
        "{log}"
    );
}

#[test]
fn a_drawn_artifact_is_read_behind_a_cover() {
    let (mut driver, data) = table("human,human,human");
    for card in ["Movement", "Build", "Production", "Scoring"] {
        for _ in 0..3 {
            driver.press("Show me");
            plan(&mut driver, card);
        }
    }
    until_told_to(&mut driver, "drag a ship");
    let ship = driver.way("Ship").unwrap();
    driver.drag(ship.pieces[0], &ship.moves[0]);
    driver.press("Show me");
    until_told_to(&mut driver, "to land on");
    let tap = driver.report().taps.keys().next().unwrap().clone();

    // The planet to land on changes places with an alien one, and the Oracle goes on top.
    let (path, _) = autosaves(data.path()).remove(0);
    let mut save: serde_json::Value = serde_json::from_slice(&fs::read(path).unwrap()).unwrap();
    save.as_object_mut().unwrap().remove("actions");
    let secrets = &mut save["position"]["secrets"];
    let planets = secrets["planets"].as_object_mut().unwrap();
    let site = tap.trim_start_matches("tap/planet/");
    let alien = planets.iter().find(|(_, kind)| *kind == "alien");
    let (alien, kind) = (alien.unwrap().0.clone(), planets[site].clone());
    planets.insert(alien, kind);
    planets.insert(site.into(), "alien".into());
    let deck = secrets["deck"].as_array_mut().unwrap();
    deck.sort_by_key(|artifact| artifact == "oracle");
    let edited = data.path().join("edited.baize");
    fs::write(&edited, save.to_string()).unwrap();

    let mut driver = Driver::start(data.path(), edited.to_str().unwrap());
    driver.press("Show me");
    until_told_to(&mut driver, "to land on");
    driver.click(driver.report().taps[&tap]);
    driver.until("the draw", |report| {
        (report.log.last()).is_some_and(|line| line.ends_with("drew an artifact."))
    });
    for button in ["Show me", "Hide it and play on"] {
        let report = driver.report();
        assert!(report.ways.is_empty() && !report.faces.contains("artifact/oracle"));
        driver.press(button);
    }
    until_told_to(&mut driver, "drag a ship");
}

#[test]
fn from_the_box_one_peek_shows_a_whole_system() {
    let data = tempfile::tempdir().unwrap();
    let mut driver = Driver::start(data.path(), "--sandbox --game ad-astra --seed 3");
    driver.press("Show what I hold");
    let piles = driver.report().piles.clone();
    let in_small_red = |at: [f32; 2]| at[0] < -31.0 && at[1] > 5.0;
    let planets: Vec<_> = (piles.iter())
        .filter(|pile| pile.title == "A planet" && in_small_red(pile.at))
        .map(|pile| Vec2::from(pile.pixel))
        .collect();
    let near = planets.iter().copied().reduce(Vec2::max).unwrap() + Vec2::new(8.0, 22.0);
    let far = planets.iter().copied().reduce(Vec2::min).unwrap() - 8.0;
    driver.drag(near.into(), &[far.into()]);
    driver.key(KeyCode::KeyK, Key::Character("k".into()));
    driver.until("the faces", |report| report.controls.contains_key("Close"));
    let log = driver.report().log.iter();
    let peeks = log.filter(|line| *line == "Red peeked at a planet.");
    assert!(planets.len() >= 3 && peeks.count() == planets.len());
}
