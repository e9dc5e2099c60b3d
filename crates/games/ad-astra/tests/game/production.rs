//! Production cards.

use crate::scene::*;
use Pawn::*;

#[test]
fn everyone_collects_the_one_resource_that_is_named() {
    let mut scene = Scene::new();
    scene.put(RED, "Sol.1", Surface::Water, &[Terraformer]).put(
        RED,
        "LY.1",
        Surface::Water,
        &[Starship],
    );
    scene.put(BLUE, "LY.2", Surface::Water, &[Colony, Starship]);
    scene
        .surface("Sol.3", Surface::Xanthium)
        .adrift(GREEN, 1)
        .reveal(RED, Card::P1);
    scene.refuse(
        RED,
        Action::Produce(Resource::Food),
        "only Water or Xanthium",
    );
    scene
        .refuse(RED, Action::Pass, "must name")
        .act(RED, Action::Produce(Resource::Water));
    assert_eq!(scene.hands(), ["W3", "W2", "-"]);
    scene.told("Red named Water. Red collected 3 and Blue 2.");
}

#[test]
fn each_ship_on_a_planet_counts_and_alien_planets_yield_nothing() {
    let mut scene = Scene::new();
    scene.put(RED, "LY.1", Surface::Water, &[Starship, Starship, Factory]);
    scene.put(BLUE, "LY.2", Surface::Alien, &[Starship, Factory]);
    scene
        .reveal(RED, Card::P1)
        .act(RED, Action::Produce(Resource::Water));
    assert_eq!(scene.hands(), ["W4", "-", "-"]);
}

/// What Red, Blue and Green gain when Blue names Energy and the bank has 4.
fn shortage(options: &[(&str, &str)]) -> [u8; 3] {
    let mut scene = Scene::with(options);
    for home in ["Sol.1", "Sol.2", "Sol.3"] {
        scene.surface(home, Surface::Energy);
    }
    scene
        .put(BLUE, "LY.1", Surface::Energy, &[Colony])
        .hand(RED, "E21");
    scene
        .reveal(BLUE, Card::P3)
        .act(BLUE, Action::Produce(Resource::Energy));
    let [red, blue, green] = [RED, BLUE, GREEN].map(|seat| scene.player(seat).hand.count());
    [red - 21, blue, green]
}

#[test]
fn a_short_bank_pays_in_full_from_the_owner() {
    assert_eq!(shortage(&[]), [0, 3, 1]);
    assert_eq!(shortage(&[("preset", "published")]), [0, 3, 1]);
}

#[test]
fn a_short_bank_can_deal_one_by_one() {
    assert_eq!(shortage(&[("shortage", "one_by_one")]), [1, 2, 1]);
    assert_eq!(shortage(&[("preset", "summary")]), [1, 2, 1]);
}
