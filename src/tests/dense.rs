//! A bench, a card index and an account, as they are met in Ark Nova.

use super::driver::*;

fn until_told_to(driver: &mut Driver, task: &str) {
    driver.until(task, |report| {
        report.is_still && report.headline.contains(task)
    });
}

fn tap(driver: &mut Driver, start: &str) {
    let mut taps = driver.report().taps.iter();
    let (_, &at) = taps.find(|(name, _)| name.starts_with(start)).unwrap();
    driver.click(at);
}

fn is_logged(driver: &Driver, words: &str) -> bool {
    driver.report().log.iter().any(|line| line.contains(words))
}

#[test]
fn a_solo_round_is_played_by_hand_up_to_the_account_of_its_break() {
    let data = tempfile::tempdir().unwrap();
    let flags = "--game ark-nova --seats human --seed 1 --option marine_worlds=off";
    let mut driver = Driver::start(data.path(), flags);
    for _ in 0..4 {
        until_told_to(&mut driver, "and keep 4");
        tap(&mut driver, "card/");
    }
    until_told_to(&mut driver, "choose an action card");
    tap(&mut driver, "action/0/build");
    until_told_to(&mut driver, "2 money a hex");
    let pavilion = driver.way("Pavilion").unwrap();
    driver.drag(pavilion.pieces[0], &pavilion.moves[0]);
    assert!(is_logged(&driver, "builds a pavilion"));

    driver.press("All cards");
    driver.press("Sponsors");
    let shows = |driver: &Driver, card| driver.report().controls.contains_key(card);
    assert!(shows(&driver, "Science Lab") && !shows(&driver, "Cheetah"));
    driver.press("Close");

    while !shows(&driver, "Go on") {
        let headline = driver.report().headline.clone();
        if headline.contains("choose an action card") {
            tap(&mut driver, "action/0/sponsors");
        } else if headline.contains("discard") {
            tap(&mut driver, "card/");
        } else {
            let button = driver.report().ways.last().unwrap().label.clone();
            driver.press(&button);
        }
    }
    assert!(is_logged(&driver, "from the appeal track"));
    driver.press("Go on");
    assert!(!shows(&driver, "Go on"));
}
