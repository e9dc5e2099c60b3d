//! The base game, on the Lake.

use crate::scene::{BASE, ME, Scene, monument, named, tile};
use baize_rules::{Game, Seat, SeatSet};
use baize_world_wonders::components::Kind::{Farm, Habitation, Library, Market, Temple};
use baize_world_wonders::components::{Cells, Need};
use baize_world_wonders::{Action, Fault, Item, Markers, Phase, Piece, Requirement, Score};

#[test]
fn the_starting_road_has_23_places_and_is_not_the_purchase() {
    let mut scene = Scene::lake();
    scene.view().phase = Phase::StartingRoad;
    let places = scene.places(Item::LongRoad);
    let flat = places
        .iter()
        .filter(|cells| cells.iter().all(|cell| cell.y() == 0));
    assert_eq!(
        (scene.listed().len(), places.len(), flat.count()),
        (23, 23, 10)
    );
    assert_eq!(
        scene.unmet(Item::LongRoad, "d2-d5"),
        Some(Requirement::RoadSupport)
    );
    assert_eq!(
        scene.check(Action::Borrow),
        Err(Fault::NotNow(Phase::StartingRoad))
    );
    scene.buy(Item::LongRoad, "d1-d4");
    let view = &scene.state.view;
    assert_eq!(
        (view.mover, view.phase, view.market.long_roads),
        (ME, Phase::Purchase, 1)
    );
    assert_eq!(scene.me().gold, 7);
}

#[test]
fn a_building_needs_a_road_or_its_own_type() {
    let (mut scene, unsupported) = (Scene::farm(), Some(Requirement::BuildingSupport(Market)));
    assert_eq!(scene.unmet(tile("S2", Farm), "g1-g3"), None);
    assert_eq!(scene.unmet(tile("S2", Market), "g1-g3"), unsupported);
    assert_eq!(scene.unmet(tile("S2", Market), "a1-c1"), None);
    assert_eq!(scene.unmet(tile("S2", Market), "i1-k1"), unsupported);
    assert_eq!(
        scene.unmet(tile("S2", Farm), "e2-e4"),
        Some(Requirement::Vacant)
    );
    assert_eq!(
        scene.unmet(tile("S2", Farm), "l1-n1"),
        Some(Requirement::OnMap)
    );
}

#[test]
fn a_tile_is_never_mirrored() {
    let mut scene = Scene::lake().roads(&["d1-d4"]);
    assert_eq!(scene.unmet(tile("S4", Farm), "e2 e1 f1 g1"), None);
    assert_eq!(
        scene.unmet(tile("S4", Farm), "e1 f1 g1 g2"),
        Some(Requirement::Shape)
    );
}

#[test]
fn only_the_middle_of_a_long_road_bridges_water() {
    let mut scene = Scene::lake().roads(&["d1-d4", "e4-h4"]);
    assert_eq!(scene.unmet(Item::LongRoad, "e5-h5"), None);
    assert_eq!(scene.unmet(Item::LongRoad, "e5-e8"), None);
    assert_eq!(
        scene.unmet(Item::LongRoad, "g5-g8"),
        Some(Requirement::Terrain)
    );
    assert_eq!(
        scene.unmet(Item::ShortRoad, "f5"),
        Some(Requirement::Terrain)
    );
}

#[test]
fn a_tower_starts_roads_but_supports_no_building() {
    let mut scene = Scene::farm();
    assert_eq!(
        scene.unmet(Item::Tower, "m1"),
        Some(Requirement::TowerSupport)
    );
    assert_eq!(
        scene.unmet(Item::LongRoad, "h2-k2"),
        Some(Requirement::RoadSupport)
    );
    scene.buy(Item::Tower, "g2");
    scene.again();
    assert_eq!((scene.me().gold, scene.view().market.towers), (5, 0));
    assert_eq!(scene.unmet(Item::LongRoad, "h2-k2"), None);
    assert_eq!(
        scene.unmet(tile("S2", Market), "g3-i3"),
        Some(Requirement::BuildingSupport(Market))
    );
}

#[test]
fn a_set_is_three_tiles_for_one_gold_and_each_may_lean_on_the_last() {
    let mut scene = Scene::farm().holding(1, 0);
    scene.buy(Item::ShortRoad, "d5");
    assert_eq!(scene.unmet(Item::ShortRoad, "d6"), Some(Requirement::Shape));
    assert_eq!(
        scene.check(Action::EndTurn),
        Err(Fault::NotNow(Phase::ShortRoads { laid: 1 }))
    );
    scene.buy(Item::ShortRoad, "d6-d7");
    scene.buy(Item::ShortRoad, "l1-m1");
    assert_eq!((scene.me().gold, scene.view().mover), (0, Seat(1)));
}

#[test]
fn a_short_road_must_leave_room_for_the_rest() {
    let mut scene = Scene::lake().roads(&["a2-d2"]);
    let rest = scene.game.ground(&scene.state.view, ME).open() - named("a1-d1 m1");
    scene.me().pieces.push(Piece::new(monument("M01"), rest));
    assert_eq!(
        scene.unmet(Item::ShortRoad, "b1-c1"),
        Some(Requirement::RestOfSet)
    );
    assert_eq!(
        scene.unmet(Item::ShortRoad, "a1"),
        Some(Requirement::RestOfSet)
    );
    scene.lay_set(["m1", "c1-d1", "a1-b1"]);
}

#[test]
fn resources_raise_population() {
    let mut scene = Scene::lake().roads(&["d1-d4"]);
    scene.me().markers = Markers {
        resources: [4, 2, 3],
        population: 2,
    };
    scene.buy(tile("S6", Temple), "e1-g2");
    assert_eq!(
        scene.me().markers,
        Markers {
            resources: [5, 3, 5],
            population: 5
        }
    );
    assert_eq!(scene.me().gold, 2);
}

#[test]
fn markers_stop_at_the_ends_and_a_full_population_ends_the_game_with_the_round() {
    let mut scene = Scene::lake().roads(&["d1-d4"]).holding(5, 0);
    scene.me().markers = Markers {
        resources: [14, 2, 0],
        population: 11,
    };
    scene.buy(tile("S6", Farm), "e1-g2");
    assert_eq!(
        scene.me().markers,
        Markers {
            resources: [15, 3, 0],
            population: 12
        }
    );
    scene.view().players[1].gold = 1;
    scene.buy(Item::LongRoad, "a1-d1");
    scene.act(Action::Pedestal {
        place: 1,
        nuggets: 0,
    });
    assert_eq!((scene.view().phase, scene.view().round), (Phase::Over, 1));
}

#[test]
fn a_loan_is_repaid_in_a_later_round() {
    let mut scene = Scene::lake().roads(&["d1-d4"]).holding(3, 0);
    (scene.view().round, scene.view().players[1].gold) = (3, 0);
    scene.act(Action::Borrow);
    assert_eq!(scene.check(Action::Borrow), Err(Fault::HasLoan));
    assert_eq!(
        scene.check(Action::Repay { nuggets: 0 }),
        Err(Fault::LoanTooNew)
    );
    scene.buy(tile("S5", Farm), "e1-g1 e2-f2");
    assert_eq!((scene.me().gold, scene.score().loan), (1, -2));
    scene.act(Action::Pedestal {
        place: 1,
        nuggets: 0,
    });
    assert_eq!((scene.view().round, scene.me().gold), (4, 7));
    scene.act(Action::Repay { nuggets: 0 });
    assert_eq!((scene.me().gold, scene.check(Action::Borrow)), (4, Ok(())));
    assert!(scene.check(Action::EndTurn).is_err());
    scene.buy(Item::LongRoad, "d5-d8");
    assert_eq!((scene.me().gold, scene.me().loan), (3, None));
}

#[test]
fn repaying_with_the_last_gold_ends_the_round_for_that_player() {
    let mut scene = Scene::farm().holding(3, 0);
    (scene.view().round, scene.me().loan) = (2, Some(1));
    scene.act(Action::Repay { nuggets: 0 });
    assert_eq!(scene.view().mover, Seat(1));
}

#[test]
fn only_a_player_who_can_buy_nothing_may_pass() {
    let mut scene = Scene::farm().holding(1, 0);
    let market = &mut scene.view().market;
    (market.long_roads, market.short_roads, market.monuments) = (0, 0, vec![None; 3]);
    assert_eq!(scene.check(Action::Pass), Err(Fault::MustBuy));
    scene.view().pedestals[1] = Some(ME);
    assert_eq!(
        scene.check(Action::Pedestal {
            place: 1,
            nuggets: 0
        }),
        Err(Fault::HasPedestal)
    );
    assert_eq!(scene.listed(), [Action::Borrow, Action::Pass]);
    assert_eq!(scene.game.automatic(&scene.state, ME, SeatSet::EMPTY), None);
    scene.me().loan = Some(1);
    assert_eq!(
        scene.game.automatic(&scene.state, ME, SeatSet::EMPTY),
        Some(Action::Pass)
    );
    scene.me().gold = 2;
    assert_eq!(scene.check(Action::Pass), Err(Fault::MustBuy));
}

#[test]
fn the_market_is_restocked_between_rounds_but_does_not_pile_up() {
    let mut scene = Scene::farm().holding(1, 0);
    scene.view().players[1].gold = 0;
    let before = scene.view().market.clone();
    scene.buy(Item::LongRoad, "d5-d8");
    let view = scene.view();
    assert_eq!(
        (
            view.round,
            view.market.long_roads,
            view.market.short_roads,
            view.market.towers
        ),
        (2, 1, 1, 1)
    );
    assert_eq!(view.market.monuments, before.monuments);
    assert_eq!(
        view.discards,
        Vec::from_iter(before.buildings.into_iter().flatten())
    );
    assert_eq!(
        view.market
            .buildings
            .iter()
            .flatten()
            .filter(|tile| !view.discards.contains(tile))
            .count(),
        6
    );
}

#[test]
fn a_monument_costs_all_gold_and_may_cover_a_natural_resource() {
    let mut scene = Scene::farm().built(Temple, "e4-g4").holding(3, 0);
    scene.me().markers.resources[0] = 1;
    assert_eq!(scene.places(monument("M16")), [named("g2-h3")]);
    let quote = scene
        .game
        .quote(&scene.state.view, ME, monument("M16"), named("g2-h3"));
    assert_eq!(
        (quote.price.total(), quote.covered, quote.points),
        (3, named("h3"), 1)
    );
    scene.buy(monument("M16"), "g2-h3");
    assert_eq!(
        scene.me().markers,
        Markers {
            resources: [2, 0, 0],
            population: 1
        }
    );
    assert_eq!(
        (scene.me().gold, scene.view().mover, scene.score().monuments),
        (0, Seat(1), 1)
    );
}

#[test]
fn a_quote_gives_each_need_as_met_or_unmet() {
    let scene = Scene::farm().built(Temple, "e4-g4");
    let quote = scene
        .game
        .quote(&scene.state.view, ME, monument("M16"), named("g1-h2"));
    let need = |need| {
        let mut checks = quote.checks.iter();
        let check = checks
            .find(|check| check.requirement == Requirement::Need(need))
            .unwrap();
        (check.is_met, check.cells)
    };
    assert_eq!(need(Need::Farm), (true, named::<Cells>("f1-f2")));
    assert_eq!(need(Need::Temple), (false, named::<Cells>("e4-g4")));
}

#[test]
fn a_gap_may_hold_a_road() {
    let mut scene = Scene::lake()
        .roads(&["d1-d4"])
        .built(Temple, "a1-c1")
        .built(Library, "e1-g1");
    assert_eq!(scene.unmet(monument("M03"), "c2 e2"), None);
    assert_eq!(
        scene.unmet(monument("M03"), "c3 e3"),
        Some(Requirement::Need(Need::Temple))
    );
}

#[test]
fn what_a_monument_covers_meets_no_need() {
    let mut scene = Scene::lake().roads(&["d1-d4"]).built(Market, "a1-c1");
    assert_eq!(
        scene.unmet(monument("M10"), "c2-c4"),
        Some(Requirement::Need(Need::Resource))
    );
    assert_eq!(scene.unmet(monument("M10"), "a2-c2"), None);
}

#[test]
fn turn_order_goes_by_pedestals_population_and_monuments() {
    let mut scene = Scene::new(4, &[BASE]);
    for (player, (population, monuments)) in
        scene
            .view()
            .players
            .iter_mut()
            .zip([(5, 2), (3, 1), (5, 1), (6, 0)])
    {
        player.markers.population = population;
        player.pieces = vec![Piece::new(monument("M21"), named("a1")); monuments];
    }
    scene.view().pedestals = [None, Some(Seat(3))];
    assert_eq!(
        scene.game.next_order(&scene.state.view),
        [1, 3, 2, 0].map(Seat)
    );
    scene.view().pedestals = [Some(Seat(0)), None];
    assert_eq!(
        scene.game.next_order(&scene.state.view),
        [0, 1, 2, 3].map(Seat)
    );
}

pub fn finished_city() -> Scene {
    let mut scene = (Scene::farm().roads(&["e4-h4", "c2", "a2-b2", "g1-g2"]))
        .built(Library, "a1-c1")
        .built(Market, "e3-g3")
        .built(Habitation, "i3-i5")
        .with(monument("M13"), "e5-h5");
    scene.me().markers = Markers {
        resources: [9, 7, 10],
        population: 8,
    };
    scene.me().loan = Some(1);
    scene
}

#[test]
fn the_finished_city_scores_13() {
    let score = finished_city().score();
    let expected = Score {
        population: 2,
        weakest: 7,
        monuments: 1,
        resources: 2,
        districts: 3,
        loan: -2,
        ..Score::default()
    };
    assert_eq!((score, score.total()), (expected, 13));
}

#[test]
fn a_tie_goes_to_the_most_monuments_or_is_shared() {
    let mut scene = Scene::lake();
    assert_eq!(scene.game.result(&scene.state.view).winners.len(), 2);
    scene.view().players[1].markers.resources = [1; 3];
    let scene = scene.with(monument("M21"), "a1");
    let result = scene.game.result(&scene.state.view);
    assert_eq!(
        (result.scores, result.winners),
        (vec![1, 1], SeatSet::only(ME))
    );
}
