//! The draft, and each Natural Wonder.

use crate::scene::{ME, Scene, monument, named, tile};
use baize_rules::Seat;
use baize_world_wonders::components::Kind::{Farm, Library, Market, Temple};
use baize_world_wonders::components::{Need, Wonder};
use baize_world_wonders::{Action, Fault, Item, Markers, Phase, Requirement};

/// The player is to place this wonder, and then to lay their starting Road.
fn drafting(map: &str, wonder: Wonder) -> Scene {
    let mut scene = Scene::new(2, &[("map", "arid")]);
    (scene.me().map, scene.view().draft, scene.view().phase) =
        (named(map), vec![wonder], Phase::Draft);
    scene
}

#[test]
fn the_draft_goes_backwards_and_leaves_one_over() {
    let mut scene = Scene::dealt(3, &[]);
    let order = scene.view().order.clone();
    for (place, offered) in [(2, 4), (1, 3), (0, 2)] {
        assert_eq!(
            (scene.view().asked(), scene.view().draft.len()),
            (Some(order[place]), offered)
        );
        scene.act(scene.listed()[0]);
    }
    assert_eq!(
        (scene.view().mover, scene.view().phase),
        (order[0], Phase::StartingRoad)
    );
}

#[test]
fn a_wonder_covers_both_markers_and_is_a_piece_but_no_monument() {
    let (mut scene, fuji) = (
        drafting("arid-1-1", Wonder::Fuji),
        Item::Wonder(Wonder::Fuji),
    );
    assert_eq!(scene.unmet(fuji, "f9-g10"), Some(Requirement::Markers));
    assert_eq!(scene.places(fuji).len(), 2);
    assert_eq!(
        ["e8-f9", "e9-f10"].map(|cells| scene.unmet(fuji, cells)),
        [None; 2]
    );
    let mut scene = Scene::arid(Wonder::Canyon, "c9-g9");
    assert_eq!(scene.unmet(Item::Tower, "b9"), None);
    assert_eq!(
        scene.unmet(Item::LongRoad, "c10-f10"),
        Some(Requirement::RoadSupport)
    );
    assert_eq!((scene.score().resources, scene.score().monuments), (2, 0));
}

#[test]
fn the_amazon_is_never_turned_and_gives_up_each_nugget_once() {
    let (mut scene, amazon) = (
        drafting("arid-1-1", Wonder::Amazon),
        Item::Wonder(Wonder::Amazon),
    );
    assert_eq!(scene.places(amazon).len(), 4);
    assert_eq!(
        scene.unmet(amazon, "f10 g10 e9 f9 g9 e8 f8"),
        Some(Requirement::Shape)
    );
    scene.buy(amazon, "e10 f10 e9 f9 g9 f8 g8");
    let mut scene = scene.roads(&["h1-h4", "h5-h6"]);
    scene.again();
    assert_eq!(
        (scene.me().loose_nuggets.len(), scene.score().nuggets),
        (6, 0)
    );
    scene.buy(Item::LongRoad, "h7-h10");
    assert_eq!(
        (scene.me().nuggets, scene.me().loose_nuggets),
        (2, named("e10 f10 e9 f8"))
    );
    scene.again();
    scene.buy(Item::Tower, "g7");
    assert_eq!(scene.me().nuggets, 2);
}

#[test]
fn iguazu_pays_five_times_beside_water() {
    let mut scene = Scene::arid(Wonder::Iguazu, "d9-f9 d8 f8").built(Library, "b2-d2");
    scene.me().activations = 4;
    scene.buy(tile("S2", Farm), "i1-i3");
    assert_eq!(scene.me().nuggets, 0);
    scene.again();
    scene.buy(tile("S2", Market), "g1-g3");
    assert_eq!((scene.me().nuggets, scene.me().activations), (1, 5));
    scene.again();
    scene.buy(monument("M21"), "d3");
    assert_eq!(scene.me().nuggets, 1);
    let mut scene = Scene::arid(Wonder::Iguazu, "d9-f9 d8 f8").built(Library, "b2-d2");
    scene.buy(monument("M21"), "d3");
    assert_eq!(scene.me().nuggets, 2);
}

#[test]
fn the_andes_pay_five_times_for_a_monument_beside_them_or_another() {
    let city = || Scene::arid(Wonder::Andes, "c10-e10 e9-g9").built(Library, "b2-d2");
    let paid = |mut scene: Scene, id, cells| {
        scene.buy(monument(id), cells);
        (scene.me().nuggets, scene.me().activations)
    };
    let temple = || city().built(Temple, "h8-h10").built(Market, "e7-g7");
    assert_eq!(paid(temple(), "M17", "f8-g8"), (2, 1));
    assert_eq!(
        paid(temple().with(monument("M11"), "e8"), "M17", "f8-g8"),
        (2, 1)
    );
    assert_eq!(
        paid(city().with(monument("M11"), "e3"), "M21", "d3"),
        (2, 1)
    );
    assert_eq!(paid(city(), "M21", "d3"), (0, 0));
    let parts = city().built(Temple, "j1-l1").built(Farm, "j3-l3");
    assert_eq!(paid(parts, "U8", "j2-k2"), (0, 0));
    let mut spent = temple();
    spent.me().activations = 5;
    assert_eq!(paid(spent, "M17", "f8-g8"), (0, 5));
}

#[test]
fn everest_offers_a_nugget_or_another_purchase_six_times() {
    let everest = || Scene::arid(Wonder::Everest, "e8-e10 d9 f9").holding(7, 2);
    let mut scene = everest();
    scene.buy(tile("S5", Farm), "i1-k1 i2-j2");
    assert_eq!(scene.listed(), [Action::TakeNugget, Action::BuyAgain]);
    scene.act(Action::BuyAgain);
    for action in [Action::Borrow, Action::Pass, Action::EndTurn] {
        assert_eq!(
            scene.check(action),
            Err(Fault::NotNow(Phase::ExtraPurchase))
        );
    }
    scene.pay(tile("S6", Farm), "i3-k4", 2);
    assert_eq!(
        (scene.purse(), scene.me().activations, scene.view().mover),
        ((0, 1), 2, Seat(1))
    );

    let mut scene = everest();
    scene.me().activations = 5;
    scene.buy(tile("S5", Farm), "i1-k1 i2-j2");
    scene.act(Action::TakeNugget);
    scene.again();
    scene.pay(tile("S6", Farm), "i3-k4", 3);
    assert_eq!(
        (scene.purse(), scene.view().phase),
        ((1, 0), Phase::Afterwards)
    );

    // The printed price counts, and not the surcharge.
    let mut scene = everest().built(Market, "k1-k3");
    scene.me().pieces[2].barbarians = 1;
    scene.buy(tile("S3", Farm), "i1-j2");
    assert_eq!(
        (scene.purse(), scene.view().phase),
        ((3, 2), Phase::Afterwards)
    );
}

#[test]
fn the_canyon_pays_for_a_long_road_or_two_short_ones() {
    let canyon = || Scene::arid(Wonder::Canyon, "c9-g9").roads(&["h5-h8"]);
    let mut scene = canyon();
    scene.buy(Item::LongRoad, "d8-g8");
    assert_eq!(scene.me().nuggets, 1);
    for (tiles, nuggets) in [
        (["h9", "g10-h10", "i7-j7"], 1),
        (["f8-g8", "i7-j7", "i6"], 0),
    ] {
        let mut scene = canyon();
        scene.lay_set(tiles);
        assert_eq!(scene.me().nuggets, nuggets);
    }
}

#[test]
fn the_starting_road_sets_off_a_wonder() {
    let mut scene = drafting("arid-3-1", Wonder::Canyon);
    scene.buy(Item::Wonder(Wonder::Canyon), "h5-h9");
    scene.buy(Item::LongRoad, "h1-h4");
    assert_eq!(
        (scene.purse(), scene.view().mover, scene.view().phase),
        ((7, 1), ME, Phase::Purchase)
    );
}

#[test]
fn table_mountain_pays_for_spaces_reached_or_passed() {
    let mut scene = Scene::arid(Wonder::TableMountain, "e9-g10");
    scene.me().markers = Markers {
        resources: [4, 2, 3],
        population: 2,
    };
    scene.buy(tile("S6", Temple), "i1-k2");
    assert_eq!((scene.me().markers.population, scene.me().nuggets), (5, 2));
    for (side, spaces) in [("a", [1, 3, 4, 6, 9, 12]), ("b", [2, 4, 6, 7, 10, 14])] {
        let scene = Scene::dealt(2, &[("resource_board", side)]);
        assert_eq!(scene.game.components().tracks.table_mountain, spaces);
    }
}

#[test]
fn fuji_turns_a_building_into_nuggets_and_a_ruin() {
    let fuji = || {
        Scene::arid(Wonder::Fuji, "e9-f10")
            .roads(&["h5-h8"])
            .built(Temple, "e7-g8")
    };
    let mut scene = fuji().built(Market, "g10-g12").built(Farm, "i1-j2");
    scene.me().markers.resources = [1, 1, 2];
    assert_eq!(scene.unmet(tile("S2", Temple), "d7-d9"), None);
    assert_eq!(scene.unmet(monument("M17"), "g9-h9"), None);
    assert_eq!(
        scene.check(Action::Destroy { building: 5 }),
        Err(Fault::NotBesideFuji)
    );
    scene.act(Action::Destroy { building: 3 });
    assert_eq!(
        (scene.purse(), scene.me().markers.resources),
        ((7, 3), [1, 1, 2])
    );
    assert_eq!(
        scene.unmet(tile("S2", Temple), "d7-d9"),
        Some(Requirement::BuildingSupport(Temple))
    );
    assert_eq!(
        scene.unmet(monument("M17"), "g9-h9"),
        Some(Requirement::Need(Need::Temple))
    );
    assert_eq!(scene.unmet(Item::Tower, "d7"), None);
    assert!(scene.check(Action::Destroy { building: 3 }).is_err());
    scene.act(Action::Destroy { building: 4 });
    assert_eq!(scene.me().nuggets, 5);

    let mut scene = fuji().roads(&["d7-d8", "e6-f6", "g6", "g9"]);
    assert_eq!(scene.score().districts, 1);
    scene.me().pieces[3].barbarians = 1;
    assert_eq!(
        scene.check(Action::Destroy { building: 3 }),
        Err(Fault::RaidedRuin)
    );
    scene.me().pieces[3].barbarians = 0;
    scene.act(Action::Destroy { building: 3 });
    assert_eq!(scene.score().districts, 0);
}

#[test]
fn uluru_pays_five_times_for_covering_a_natural_resource() {
    for (used, cells, expected) in [
        (0, "h5-h8", (2, 1)),
        (5, "h5-h8", (0, 5)),
        (0, "i1-i4", (0, 0)),
    ] {
        let mut scene = Scene::arid(Wonder::Uluru, "d9-f9 e8-f8");
        scene.me().activations = used;
        scene.buy(Item::LongRoad, cells);
        assert_eq!((scene.me().nuggets, scene.me().activations), expected);
    }
}
