//! A hand of cards, halves of a card and covers, as they are met in Ad Astra.

use super::driver::*;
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
