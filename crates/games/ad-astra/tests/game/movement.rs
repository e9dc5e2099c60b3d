//! Movement cards. Red's first shows Large Yellow and Twin Yellow.

use crate::scene::*;
use Pawn::*;

fn fleet(hand: &str) -> Scene {
    let mut scene = Scene::new();
    scene.put(RED, "LY.1", Surface::Water, &[Starship]).put(
        RED,
        "NR.1",
        Surface::Food,
        &[Starship],
    );
    scene.adrift(RED, 1).hand(RED, hand).reveal(RED, Card::M1);
    scene
}

#[test]
fn moves_cost_energy() {
    let moves = [
        (launch("space", "TY"), "E3"),
        (launch("LY.1", "LY"), "E2"),
        (launch("NR.1", "LY"), "E1"),
        (launch("LY.1", "TY"), "E1"),
        (Action::Withdraw(planet("NR.1")), "E2"),
    ];
    for (action, left) in moves {
        assert_eq!(fleet("E3").act(RED, action).hands()[0], left, "{action:?}");
    }
}

#[test]
fn there_are_no_other_moves() {
    let mut scene = fleet("E1");
    scene.refuse(
        RED,
        launch("space", "NR"),
        "only Large Yellow or Twin Yellow",
    );
    scene.refuse(
        RED,
        launch("NR.1", "NR"),
        "only Large Yellow or Twin Yellow",
    );
    scene.refuse(RED, launch("space", "Sol"), "Sol is closed");
    scene.refuse(RED, launch("NR.1", "LY"), "costs 2 Energy, and you have 1");
    scene.refuse(RED, launch("SR.1", "LY"), "no ship there");
    scene
        .act(RED, launch("LY.1", "LY"))
        .refuse(RED, land("LY.1"), "another planet");
    scene
        .refuse(RED, land("TY.1"), "must land there")
        .refuse(RED, land("LY.6"), "must land there");
    fleet("-").refuse(RED, Action::Withdraw(planet("NR.1")), "costs 1 Energy");
}

/// Who moves, if everyone brings in every ship that they can.
fn movers(scene: &mut Scene) -> Vec<Seat> {
    let mut movers = Vec::new();
    while scene.slot() == 1 {
        let (seat, action) = (scene.asked(), scene.legal()[0]);
        movers.extend(matches!(action, Action::Launch { .. }).then_some(seat));
        scene.act(seat, action);
    }
    movers
}

#[test]
fn the_owner_moves_first_and_last() {
    let mut scene = Scene::new();
    scene
        .adrift(RED, 3)
        .adrift(BLUE, 2)
        .adrift(GREEN, 1)
        .on_top(Artifact::Monolith);
    for (name, surface) in ["LY.1", "LY.2", "LY.3"].into_iter().zip(Surface::ALL) {
        scene.surface(name, surface);
    }
    assert_eq!(
        movers(scene.reveal(RED, Card::M1)),
        [RED, BLUE, GREEN, RED, RED]
    );
    assert_eq!(scene.player(BLUE).ships[1], Some(Place::DeepSpace));
    assert_eq!(scene.state.table.bank, Goods([25; 6]));
}

#[test]
fn an_owner_who_passes_first_may_move_every_ship_last() {
    let mut scene = Scene::new();
    scene
        .adrift(RED, 2)
        .adrift(GREEN, 1)
        .surface("LY.1", Surface::Water)
        .surface("LY.2", Surface::Food);
    assert_eq!(
        movers(scene.reveal(RED, Card::M1).act(RED, Action::Pass)),
        [GREEN, RED, RED]
    );
}

#[test]
fn no_ship_moves_twice_on_a_card() {
    let mut scene = fleet("E9");
    scene.act(RED, launch("space", "LY")).act(RED, land("LY.1"));
    // Of the two ships now there, one has yet to move.
    scene.act(RED, Action::Withdraw(planet("LY.1")));
    scene.refuse(RED, Action::Withdraw(planet("LY.1")), "only once");
    scene.refuse(RED, launch("space", "TY"), "only once");
    assert_eq!(scene.act(RED, Action::Pass).slot(), 2);
}

#[test]
fn a_rivals_pawn_closes_a_planet() {
    let mut scene = Scene::new();
    scene
        .shrink(System::SmallRed)
        .put(BLUE, "SR.1", Surface::Water, &[Starship]);
    scene.put(GREEN, "SR.2", Surface::Food, &[Colony]).put(
        GREEN,
        "SR.3",
        Surface::Food,
        &[Factory],
    );
    scene
        .adrift(RED, 1)
        .adrift(GREEN, 1)
        .hand(RED, "E2")
        .reveal(GREEN, Card::M1);
    scene.act(GREEN, launch("space", "SR"));
    assert_eq!(scene.legal(), [land("SR.2"), land("SR.3")]);
    scene
        .refuse(GREEN, land("SR.1"), "Blue has a pawn")
        .act(GREEN, land("SR.2"));
    scene.refuse(RED, launch("space", "SR"), "no planet for this ship");
    assert_eq!(scene.hands()[0], "E2");
}

#[test]
fn a_lone_terraformer_closes_a_planet_too() {
    let mut scene = Scene::new();
    scene
        .put(BLUE, "LY.1", Surface::Water, &[Terraformer])
        .adrift(RED, 1)
        .reveal(RED, Card::M1);
    scene
        .act(RED, launch("space", "LY"))
        .refuse(RED, land("LY.1"), "Blue has a pawn");
}

#[test]
fn only_turning_up_an_alien_planet_draws_an_artifact() {
    let mut scene = Scene::new();
    scene
        .surface("LY.1", Surface::Alien)
        .adrift(BLUE, 1)
        .adrift(GREEN, 1)
        .hand(BLUE, "E1");
    scene
        .on_top(Artifact::Monolith)
        .round(&[(1, RED, Card::M1), (2, GREEN, Card::M3)]);
    scene
        .act(BLUE, launch("space", "LY"))
        .act(BLUE, land("LY.1"));
    assert_eq!(
        (scene.state.table.deck, scene.held(BLUE)),
        (10, vec![Artifact::Monolith])
    );
    scene.act(GREEN, Action::Pass).act(GREEN, Action::Pass);
    scene.act(BLUE, Action::Withdraw(planet("LY.1")));
    scene
        .act(GREEN, launch("space", "LY"))
        .act(GREEN, land("LY.1"));
    assert_eq!((scene.state.table.deck, scene.held(GREEN)), (10, vec![]));
}
