//! Scoring cards.

use crate::scene::*;
use Pawn::*;

#[test]
fn colonies_and_factories_compare_points_and_not_pawns() {
    let mut scene = Scene::new();
    scene
        .put(RED, "LY.1", Surface::Water, &[Factory])
        .put(RED, "LY.2", Surface::Alien, &[Factory]);
    for name in ["SR.1", "SR.2", "SR.3"] {
        scene.put(BLUE, name, Surface::Food, &[Colony]);
    }
    scene.reveal(BLUE, Card::S1).refuse(
        BLUE,
        Action::Score(Category::Systems),
        "only Colonies and Factories or Starships",
    );
    scene.refuse(BLUE, Action::Pass, "must name");
    assert_eq!(
        scene
            .act(BLUE, Action::Score(Category::Settlements))
            .scores(),
        [9, 5, 2]
    );
}

#[test]
fn starships_score_in_deep_space_too() {
    let mut scene = Scene::new();
    scene
        .put(RED, "LY.1", Surface::Water, &[Starship])
        .adrift(RED, 2)
        .adrift(BLUE, 1)
        .adrift(GREEN, 1);
    scene
        .reveal(GREEN, Card::S1)
        .act(GREEN, Action::Score(Category::Starships));
    assert_eq!(
        (scene.scores(), scene.state.table.token),
        (vec![9, 2, 2], GREEN)
    );
    scene.told(
        "Green named Starships. Green scored 2, Red 6 and Blue 2. Red took the bonus of 3 points.",
    );
}

#[test]
fn a_shared_lead_earns_no_bonus() {
    let mut scene = Scene::new();
    for (seat, name) in [
        (RED, "LY.1"),
        (RED, "LY.2"),
        (BLUE, "LY.3"),
        (BLUE, "LY.4"),
        (GREEN, "LY.5"),
    ] {
        scene.put(seat, name, Surface::Water, &[Terraformer]);
    }
    assert_eq!(
        scene
            .reveal(RED, Card::S2)
            .act(RED, Action::Score(Category::Terraformers))
            .scores(),
        [6, 6, 3]
    );
    assert_eq!(
        Scene::new()
            .reveal(RED, Card::S2)
            .act(RED, Action::Score(Category::Terraformers))
            .scores(),
        [0; 3]
    );
}

#[test]
fn each_system_counts_once() {
    let mut scene = Scene::new();
    scene
        .put(RED, "LY.1", Surface::Water, &[Colony])
        .put(RED, "LY.2", Surface::Water, &[Colony]);
    scene.put(RED, "TY.1", Surface::Food, &[Starship]).put(
        BLUE,
        "NR.1",
        Surface::Food,
        &[Colony, Starship],
    );
    scene
        .put(GREEN, "SR.1", Surface::Food, &[Starship])
        .adrift(GREEN, 1);
    assert_eq!(
        scene
            .reveal(RED, Card::S2)
            .act(RED, Action::Score(Category::Systems))
            .scores(),
        [6, 2, 2]
    );
}

#[test]
fn identical_resources_start_at_the_owners_left() {
    let mut scene = Scene::new();
    scene
        .hand(RED, "F6")
        .hand(BLUE, "E3 X1 Y1")
        .hand(GREEN, "W2")
        .reveal(RED, Card::S3);
    scene.act(RED, Action::Score(Category::Identical));
    scene.refuse(BLUE, discard("E1"), "2 or more").refuse(
        BLUE,
        discard("X1 Y1"),
        "of one resource",
    );
    scene.refuse(BLUE, discard("E4"), "short of 1 Energy");
    scene
        .act(BLUE, discard("E3"))
        .act(GREEN, discard("W2"))
        .act(RED, discard("F4"));
    assert_eq!(
        (scene.scores(), scene.hands()[0].as_str()),
        (vec![7, 3, 2], "F2")
    );
}

#[test]
fn different_resources_skip_a_player_with_no_set() {
    let mut scene = Scene::new();
    scene
        .hand(GREEN, "W2 F1 X1 Y1 Z1")
        .hand(RED, "E4")
        .hand(BLUE, "W1 F1 E1 X1 Y1 Z1")
        .reveal(BLUE, Card::S3);
    scene.act(BLUE, Action::Score(Category::Different)).refuse(
        GREEN,
        discard("W2 F1"),
        "no two alike",
    );
    scene
        .act(GREEN, discard("W1 F1 X1 Y1 Z1"))
        .act(BLUE, discard("W1 F1 E1 X1 Y1 Z1"));
    assert_eq!(scene.scores(), [0, 9, 5]);
}

#[test]
fn the_bonus_is_settled_even_if_the_owner_passes() {
    let mut scene = Scene::new();
    scene
        .hand(RED, "F6")
        .hand(BLUE, "E3")
        .reveal(RED, Card::S3)
        .act(RED, Action::Score(Category::Identical));
    assert_eq!(scene.act(BLUE, discard("E2")).scores(), [0, 2, 0]);
    assert_eq!(scene.act(RED, Action::Pass).scores(), [0, 5, 0]);
}
