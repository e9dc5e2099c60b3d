//! Shapes that are bought, turned and laid on a grid, as they are met in World Wonders.

use super::driver::*;
use bevy::{input::ButtonState, prelude::MouseButton};

/// Lifts a piece, turns it with right clicks, and puts it on the first place that needs a turn.
fn lay(driver: &mut Driver, label: Option<&str>) {
    let first = || driver.report().ways[0].clone();
    let way = label.map_or_else(first, |label| driver.way(label).unwrap());
    let place = way.turns.iter().position(|&turn| turn > 0).unwrap_or(0);
    driver.click(way.pieces[0]);
    assert!(driver.report().is_holding);
    for _ in 0..way.turns[place] {
        driver.button(MouseButton::Right, ButtonState::Pressed);
        driver.button(MouseButton::Right, ButtonState::Released);
        driver.settle();
    }
    // The camera may have gone to the map.
    let way = driver.way(&way.label).unwrap();
    driver.click(way.moves[place][0]);
}

fn has_logged(driver: &Driver, words: &str) -> bool {
    driver.report().log.iter().any(|line| line.contains(words))
}

#[test]
fn a_wonder_a_road_a_loan_and_a_building_are_played_on_a_desktop_and_a_phone() {
    for size in ["1280x720", "390x844"] {
        let data = tempfile::tempdir().unwrap();
        let flags = format!("--game world-wonders --seats human --seed 3 --size {size}");
        let mut driver = Driver::start(data.path(), &flags);
        for told in ["Red chose", "starting Road"] {
            driver.until_asked();
            lay(&mut driver, None);
            assert!(has_logged(&driver, told), "{size}: {told}");
        }
        driver.until_asked();
        if size == "1280x720" {
            driver.click(driver.report().taps["borrow"]);
            assert!(driver.report().headline.contains("9 Gold"));
        }
        lay(&mut driver, None);
        assert!(has_logged(&driver, "Red bought a"), "{size}");
    }
}
