//! Public Objectives, on the Lake.

use crate::base::finished_city;
use crate::scene::{BASE, Scene, monument, named};
use baize_world_wonders::Item;
use baize_world_wonders::components::Kind::{self, Farm, Habitation, Library, Market, Temple};

fn city(kind: Kind, tiles: &[&str]) -> Scene {
    tiles
        .iter()
        .fold(Scene::lake(), |scene, cells| scene.built(kind, cells))
}

/// The player measures so much, and so beats a rival with an empty map.
#[track_caller]
fn leads(mut scene: Scene, id: &str, measure: u32) {
    let award = if id == "O15" { 4 } else { 3 };
    assert_eq!(
        scene.game.standings(&scene.state.view, named(id)),
        (vec![measure, 0], vec![award, 0])
    );
    scene.view().objectives = vec![named(id)];
    assert_eq!(scene.score().objectives, award);
}

#[test]
fn the_largest_clearing_that_reaches_no_border() {
    // The larger space, a1-c3, reaches the Sidewalk.
    leads(
        Scene::lake().roads(&["b10-e10", "b12-e12", "b11", "e11", "d1-d4", "a4-b4", "c4"]),
        "O01",
        2,
    );
}

#[test]
fn the_largest_road_network_is_not_joined_by_towers_or_the_sidewalk() {
    let scene = Scene::lake().roads(&["d1-d4", "e4-h4", "j4-m4", "a1-b1"]);
    leads(scene.with(Item::Tower, "i4"), "O02", 8);
}

#[test]
fn the_most_monuments() {
    leads(
        Scene::lake()
            .with(monument("M03"), "a1 c1")
            .with(monument("M21"), "m1"),
        "O03",
        2,
    );
}

#[test]
fn buildings_beside_uncovered_natural_resources() {
    leads(city(Farm, &["b1-b3", "d3-f3", "a5-a7", "b5-b7"]), "O04", 2);
}

#[test]
fn buildings_beside_uncovered_water() {
    let scene = city(Farm, &["e4-g4", "b7-d7", "g10-i10", "a1-c1"]);
    leads(scene.roads(&["f9-i9"]), "O05", 2);
}

#[test]
fn the_most_farms_markets_or_libraries() {
    for (id, kind) in [("O06", Farm), ("O07", Market), ("O08", Library)] {
        let mut scene = city(kind, &["a1-c1", "a5-c5", "a9-c9"]).built(Temple, "k1-m1");
        scene.me().pieces[2].is_ruin = true;
        leads(scene, id, 2);
    }
}

#[test]
fn the_most_food_ceramics_or_gears() {
    for (id, value) in [("O09", 9), ("O10", 7), ("O11", 10)] {
        leads(finished_city(), id, value);
    }
}

#[test]
fn the_largest_group_of_habitations_or_temples() {
    for (id, kind) in [("O12", Habitation), ("O13", Temple)] {
        leads(
            city(kind, &["a1-c1", "a2-c2", "a3-c3", "d4-f4", "j1-l1"]).built(Farm, "d1-d3"),
            id,
            3,
        );
    }
}

#[test]
fn buildings_on_an_edge_but_not_the_sidewalk() {
    leads(
        city(Farm, &["a7-a9", "m5-m7", "e13-g13", "e1-g1"]),
        "O14",
        3,
    );
}

#[test]
fn a_scoring_district_of_each_type() {
    let rows = Kind::ALL
        .into_iter()
        .zip(["a1-c1", "a2-c2", "a3-c3", "a4-c4", "a5-c5"]);
    let five = || {
        rows.clone().fold(
            Scene::lake().roads(&["d1-d4", "d5", "a6-d6"]),
            |scene, (kind, cells)| scene.built(kind, cells),
        )
    };
    leads(five(), "O15", 1);
    let mut raided = five();
    raided.me().pieces[3].barbarians = 1;
    assert_eq!(
        raided.game.standings(&raided.state.view, named("O15")).1,
        [0, 0]
    );
}

#[test]
fn the_finished_city_is_measured() {
    let scene = finished_city();
    let measure = |id| scene.game.standings(&scene.state.view, named(id)).0[0];
    let ids = ["O01", "O02", "O03", "O04", "O05", "O12", "O14", "O15"];
    assert_eq!(ids.map(measure), [0, 11, 1, 2, 0, 1, 1, 0]);
}

#[test]
fn ties_share_the_awards() {
    let scene = Scene::dealt(4, &[BASE, ("objectives", "on")]);
    let award = |id, measures: [u32; 4]| {
        scene
            .game
            .components()
            .objective(named(id))
            .award(&measures)
    };
    assert_eq!(scene.state.view.objectives.len(), 3);
    assert_eq!(award("O01", [5, 5, 4, 1]), [2, 2, 0, 0]);
    assert_eq!(award("O01", [6, 4, 4, 0]), [3, 1, 1, 0]);
    assert_eq!(award("O01", [2, 2, 2, 1]), [2, 2, 2, 0]);
    assert_eq!(award("O15", [1, 0, 1, 1]), [2, 0, 2, 2]);
    assert_eq!(award("O15", [1, 1, 1, 1]), [1; 4]);
}
