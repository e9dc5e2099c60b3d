use super::*;
use crate::play::Session;
use baize_sandbox::Sandbox;

fn tiles_in_stacks(driver: &mut Driver) -> Vec<String> {
    let contents = driver.free().local().unwrap().contents().clone();
    let stacks = contents
        .piles
        .iter()
        .filter(|loose| loose.pile.items.len() > 9);
    stacks
        .flat_map(|loose| &loose.pile.items)
        .map(|tile| tile.face.clone().unwrap().to_string())
        .collect()
}

#[test]
fn the_door_invents_the_pile_and_leaves_the_game_as_it_was() {
    let data = tempfile::tempdir().unwrap();
    let mut driver = Driver::start(data.path(), &format!("{GAME} --seats human,human --seed 5"));
    driver.lay_a_tile();
    let (left, log) = (
        driver.app.world().resource::<Session>().save().unwrap(),
        driver.report().log.clone(),
    );
    let [(path, _)] = &autosaves(data.path())[..] else {
        panic!("one game makes one autosave")
    };
    let stored = std::fs::read(path).unwrap();

    let mut orders = Vec::new();
    for _ in 0..2 {
        driver.press("Menu");
        driver.press("Continue in the sandbox");
        assert_eq!(
            driver
                .report()
                .piles
                .iter()
                .filter(|pile| pile.title == "Tile")
                .count(),
            2
        );
        orders.push(tiles_in_stacks(&mut driver));
        driver.key_over(driver.pile("The Ark").pixel, KeyCode::Delete);
        assert!(driver.last_line().ends_with("deleted The Ark."));
        driver.press("Back to the rules");
        driver.until_asked();
        assert!(
            driver.app.world().resource::<Session>().save().as_ref() == Some(&left)
                && driver.report().log == log
        );
    }
    assert_ne!(orders[0], orders[1]);
    orders.iter_mut().for_each(|order| order.sort());
    assert!(orders[0] == orders[1] && orders[0].len() == 70);

    drop(driver);
    assert_eq!(std::fs::read(path).unwrap(), stored);
    assert_eq!(
        autosaves(data.path())
            .iter()
            .filter(|(_, save)| save.game != Sandbox::ID)
            .count(),
        1
    );
}

#[test]
fn play_from_a_named_set_up_leaves_it_as_it_was() {
    let (mut driver, data) = empty_table();
    driver.add("Pawn", [0.0; 2]);
    let save = driver
        .free()
        .local_mut()
        .unwrap()
        .save_set_up("One pawn")
        .unwrap();
    driver
        .app
        .world()
        .resource::<crate::saves::Saves>()
        .keep(save.clone());
    driver.press("Menu");
    driver.press("Leave the table");
    driver.press("Set it up");
    driver.until("the pawn", |report| {
        report.is_still && report.piles.len() == 1
    });
    driver.key_over(driver.pile("Pawn").pixel, KeyCode::KeyC);
    assert_eq!(driver.report().piles.len(), 2);
    driver.press("Reset");
    assert_eq!(driver.report().piles.len(), 1);
    drop(driver);
    let named: Vec<_> = autosaves(data.path())
        .into_iter()
        .filter(|(_, save)| save.name.is_some())
        .collect();
    assert!(named.len() == 1 && named[0].1 == save);
}
