//! Build cards.

use crate::scene::*;
use Pawn::*;

#[test]
fn each_pawn_has_its_price() {
    let holding = |hand| {
        let mut scene = Scene::new();
        // An artifact keeps the question open when nothing can be built.
        scene.put(RED, "LY.1", Surface::Water, &[Starship]).put(
            RED,
            "LY.2",
            Surface::Food,
            &[Colony],
        );
        scene
            .give(RED, Artifact::Monolith)
            .hand(RED, hand)
            .reveal(RED, Card::Build);
        scene
    };
    let mut scene = holding("X2 Y1 Z1");
    scene.refuse(
        RED,
        build(Starship, "space", "X1 Y1 Z1"),
        "exactly 1 Xanthium, 1 Yoyodium, 1 Zozodium and any 1 ore",
    );
    scene.refuse(
        RED,
        build(Starship, "space", "X1 Y2 Z1"),
        "short of 1 Yoyodium",
    );
    scene.refuse(
        RED,
        build(Starship, "LY.1", "X2 Y1 Z1"),
        "starts in deep space",
    );
    scene.act(RED, build(Starship, "space", "X2 Y1 Z1"));
    assert_eq!((scene.hands()[0].as_str(), scene.scores()[0]), ("-", 0));
    assert_eq!(scene.player(RED).ships[1], Some(Place::DeepSpace));
    for (pawn, site, hand) in [
        (Starship, "space", "X4"),
        (Starship, "space", "X2 Y2"),
        (Factory, "LY.2", "X3"),
        (Colony, "LY.1", "W1 F1 E1"),
    ] {
        holding(hand).refuse(RED, build(pawn, site, hand), "which you do not have");
    }
}

#[test]
fn the_owner_can_found_a_colony_and_upgrade_it() {
    let mut scene = Scene::new();
    scene
        .put(RED, "LY.1", Surface::Alien, &[Starship])
        .score(RED, 10)
        .hand(RED, "W1 F1 X2 Y1 Z1");
    scene.reveal(RED, Card::Build).refuse(
        RED,
        build(Factory, "LY.1", "X1 Y1 Z1"),
        "replaces one of your own colonies",
    );
    assert_eq!(
        scene.act(RED, build(Colony, "LY.1", "W1 F1 X1")).scores()[0],
        13
    );
    assert_eq!(
        scene.act(RED, build(Factory, "LY.1", "X1 Y1 Z1")).scores()[0],
        19
    );
    let red = *scene.player(RED);
    assert!(
        red.hand.is_empty()
            && red.factories.contains(planet("LY.1"))
            && red.berths().contains(planet("LY.1"))
    );
    assert_eq!(red.supply(Colony), 4);
}

#[test]
fn the_others_build_one_pawn_each() {
    let mut scene = Scene::new();
    scene
        .put(BLUE, "LY.1", Surface::Food, &[Starship])
        .hand(BLUE, "W3 F3 Z1");
    scene
        .hand(GREEN, "X2 Y1 Z1")
        .hand(RED, "X2 Y1 Z1")
        .reveal(RED, Card::Build)
        .act(RED, Action::Pass);
    scene.act(BLUE, build(Terraformer, "LY.1", "W2 F2"));
    assert_eq!(
        (scene.scores()[1], scene.hands()[1].as_str()),
        (4, "W1 F1 Z1")
    );
    scene.refuse(BLUE, build(Colony, "LY.1", "W1 F1 Z1"), "It is for Green");
    assert_eq!(
        scene.act(GREEN, Action::Pass).slot(),
        2,
        "the owner has no second go"
    );
}

#[test]
fn only_water_and_food_planets_are_terraformed_and_only_once() {
    let mut scene = Scene::new();
    scene
        .surface("Sol.3", Surface::Water)
        .put(GREEN, "LY.1", Surface::Energy, &[Colony]);
    scene
        .put(GREEN, "LY.2", Surface::Alien, &[Starship])
        .put(GREEN, "LY.3", Surface::Food, &[]);
    scene
        .give(GREEN, Artifact::Monolith)
        .hand(GREEN, "W4 F4")
        .reveal(GREEN, Card::Build);
    scene.act(GREEN, build(Terraformer, "Sol.3", "W2 F2"));
    assert_eq!((scene.scores()[2], scene.hands()[2].as_str()), (4, "W2 F2"));
    for (site, why) in [
        ("LY.1", "Water or Food"),
        ("LY.2", "Water or Food"),
        ("Sol.3", "already has"),
        ("LY.3", "where you have"),
    ] {
        scene.refuse(GREEN, build(Terraformer, site, "W2 F2"), why);
    }
}

#[test]
fn an_empty_supply_bars_only_its_own_kind() {
    let mut scene = Scene::new();
    scene
        .put(BLUE, "LY.1", Surface::Food, &[Starship])
        .adrift(BLUE, 3)
        .hand(BLUE, "W1 F1 X2 Y1 Z1");
    scene.reveal(BLUE, Card::Build).refuse(
        BLUE,
        build(Starship, "space", "X2 Y1 Z1"),
        "no starship left",
    );
    assert_eq!(
        scene.act(BLUE, build(Colony, "LY.1", "W1 F1 Y1")).scores()[1],
        0
    );
}

#[test]
fn a_colony_needs_a_ship_or_terraformer_on_an_unsettled_planet() {
    let mut scene = Scene::new();
    scene.put(RED, "LY.1", Surface::Food, &[Terraformer]).put(
        RED,
        "LY.2",
        Surface::Food,
        &[Starship, Colony],
    );
    scene
        .put(BLUE, "LY.3", Surface::Food, &[Starship])
        .hand(RED, "W1 F1 X1")
        .reveal(RED, Card::Build);
    assert_eq!(
        scene.legal(),
        [build(Colony, "LY.1", "W1 F1 X1"), Action::Pass]
    );
    for (site, why) in [
        ("LY.2", "already has"),
        ("Sol.1", "already has"),
        ("LY.3", "where you have"),
        ("LY.4", "where you have"),
    ] {
        scene.refuse(RED, build(Colony, site, "W1 F1 X1"), why);
    }
}
