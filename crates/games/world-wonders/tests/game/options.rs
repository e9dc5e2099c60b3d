//! Set-up at each player count, and what each option changes.

use crate::scene::{BASE, ME, Scene, monument, named, random_game, setup};
use baize_rules::{Chance, Game, Seat, SeatSet};
use baize_world_wonders::components::Kind::{Library, Market};
use baize_world_wonders::components::{Side, Tracks};
use baize_world_wonders::{Action, Card, Fault, Item, Phase, WorldWonders};

#[test]
fn the_market_grows_with_the_players() {
    let markets = [[6, 1, 1, 3], [6, 2, 1, 3], [7, 2, 2, 3], [8, 3, 2, 3]];
    for (players, expected) in (1..).zip([[6, 1, 1, 2]].into_iter().chain(markets)) {
        let market = Scene::dealt(players, &[]).state.view.market;
        let buildings = market.buildings.iter().flatten().count() as u8;
        assert_eq!(
            [
                buildings,
                market.long_roads,
                market.short_roads,
                market.displayed().count() as u8
            ],
            expected
        );
    }
}

#[test]
fn three_events_are_in_each_of_the_top_two_piles() {
    let packs = [
        ("off", [4, 4, 6, 8, 9]),
        ("extra_monuments", [4, 4, 6, 8, 9]),
        ("mundo_mode", [3, 3, 4, 6, 6]),
    ];
    for (mundo, piles) in packs {
        for (players, pile) in (1..).zip(piles) {
            let game = Scene::dealt(players, &[("mundo", mundo)]).game;
            let mut reached = [false; 2];
            for seed in 0..30 {
                let mut deck = game.start(Chance::new(seed)).decks.monuments;
                deck.reverse();
                let events = |cards: &[Card]| {
                    cards
                        .iter()
                        .filter(|card| matches!(card, Card::Event(_)))
                        .count()
                };
                assert_eq!(
                    [&deck[..pile + 3], &deck[..2 * pile + 6], &deck].map(events),
                    [3, 6, 6]
                );
                reached[0] |= events(&deck[..1]) == 1;
                reached[1] |= events(&deck[2 * pile + 5..]) == 1;
            }
            assert_eq!(reached, [true; 2]);
        }
    }
    assert_eq!(Scene::dealt(3, &[]).state.decks.monuments.len(), 24);
    assert_eq!(
        Scene::dealt(3, &[("mundo", "extra_monuments")])
            .state
            .decks
            .monuments
            .len(),
        33
    );
}

#[test]
fn mundo_mode_keeps_a_small_deck() {
    for (players, kept) in (1..).zip([1, 1, 2, 3, 3]) {
        let state = Scene::dealt(players, &[("mundo", "mundo_mode")]).state;
        let market = state.view.market;
        assert_eq!(
            [
                market.monuments.len(),
                market.mundo.len(),
                state.decks.mundo.len()
            ],
            [2, 2, kept]
        );
    }
}

#[test]
fn with_all_packs_each_player_keeps_one_of_two_europe_cards() {
    let mut scene = Scene::dealt(4, &[("preset", "everything")]);
    assert_eq!(scene.game.deck_sizes(&scene.state.view), [25, 3]);
    assert_eq!(scene.state.decks.monuments.len(), 25);
    for held in [0, 8, 4] {
        assert_eq!(
            scene
                .view()
                .players
                .iter()
                .map(|player| player.europe.len())
                .sum::<usize>(),
            held
        );
        for place in 0..4 {
            assert!(held != 8 || scene.state.view.mover == scene.state.view.order[place]);
            scene.act(scene.listed()[0]);
        }
    }
}

#[test]
fn a_europe_card_is_its_holders_alone_and_never_forced() {
    let mut scene = Scene::new(2, &[BASE, ("europe", "on")])
        .roads(&["d1-d4"])
        .holding(1, 0);
    scene = scene.built(Library, "e1-g1").built(Market, "e3-g3");
    let market = &mut scene.view().market;
    (market.long_roads, market.short_roads, market.monuments) = (0, 0, vec![None; 3]);
    let pisa = Action::Place {
        item: monument("E01"),
        cells: named("e2"),
        nuggets: 0,
    };
    (scene.me().europe, scene.view().players[1].europe) = (Vec::new(), vec![named("E01")]);
    assert_eq!(scene.check(pisa), Err(Fault::NotOnSale(monument("E01"))));
    (scene.me().europe, scene.view().pedestals[0]) = (vec![named("E01")], Some(ME));
    assert_eq!(
        (scene.check(Action::Pass), scene.score().monuments),
        (Ok(()), 0)
    );
    scene.act(pisa);
    assert_eq!((scene.score().monuments, scene.me().europe.len()), (2, 0));
}

#[test]
fn natural_can_be_cut_down_or_left_out() {
    for (natural, has_wonders, has_events) in [
        ("full", true, true),
        ("wonders_only", true, false),
        ("off", false, false),
    ] {
        let scene = Scene::dealt(2, &[("natural", natural)]);
        let events = scene
            .state
            .decks
            .monuments
            .iter()
            .any(|card| matches!(card, Card::Event(_)));
        assert_eq!(
            (scene.state.view.phase == Phase::Draft, events),
            (has_wonders, has_events)
        );
        let end = random_game(&scene.game, 0, |_| {});
        assert_eq!(end.view.round, 10);
        let sheet = scene.game.outcome(&end).unwrap().sheet;
        let has = |word| sheet.iter().any(|line| line.label.contains(word));
        assert_eq!(
            (has("nuggets"), has("Barbarians")),
            (has_wonders, has_events)
        );
    }
}

#[test]
fn each_map_option_deals_its_side() {
    let cases: [(&[_], Side, u8); 7] = [
        (&[], Side::Tundra, 14),
        (&[("map", "arid")], Side::Arid, 14),
        (&[BASE], Side::Lake, 13),
        (&[("preset", "base")], Side::Lake, 13),
        (&[BASE, ("map", "river")], Side::River, 13),
        (&[BASE, ("map", "tundra")], Side::Tundra, 13),
        (&[BASE, ("map", "arid")], Side::Arid, 13),
    ];
    for (options, side, size) in cases {
        let scene = Scene::dealt(5, options);
        scene.game.audit(&scene.state).unwrap();
        for player in &scene.state.view.players {
            let map = scene.game.components().map(player.map);
            assert_eq!(
                (player.map.side(), map.width, map.height),
                (side, size, size)
            );
        }
    }
}

#[test]
fn a_trimmed_map_loses_its_left_column_and_top_row() {
    let mut scene = Scene::new(2, &[BASE, ("map", "arid")]);
    scene.me().map = named("arid-1-1");
    let map = scene.game.ground(&scene.state.view, ME).map;
    assert_eq!(map.resources, named("h13 l13 e12 b8 i8 c6 j6 g5 a4 l2"));
    assert_eq!(
        (map.markers.len(), map.edges),
        (0, named("a1-a13 m1-m13 a13-m13"))
    );
}

#[test]
fn side_b_has_its_own_symbols_and_rings() {
    let mut scene = Scene::new(2, &[BASE, ("resource_board", "b")]).roads(&["d1-d4"]);
    scene.me().markers.population = 12;
    scene.buy(Item::Building(named("S2.1")), "a1-c1");
    assert_eq!(
        (scene.me().markers.population, scene.score().population),
        (13, 6)
    );
    assert!(!scene.game.is_last_round(&scene.state.view));
    assert_eq!(
        Tracks::passed(&scene.game.components().tracks.rings, 0, 14),
        7
    );
}

#[test]
fn a_turn_can_be_made_to_wait_for_a_loan() {
    for (confirm, automatic) in [("off", Some(Action::EndTurn)), ("on", None)] {
        let mut scene = Scene::new(2, &[BASE, ("confirm_turns", confirm)]).roads(&["d1-d4"]);
        scene.buy(Item::Tower, "e1");
        assert_eq!(
            scene.game.automatic(&scene.state, ME, SeatSet::only(ME)),
            automatic
        );
        scene.act(Action::Borrow);
        assert_eq!((scene.me().gold, scene.view().mover), (7, Seat(1)));
    }
}

#[test]
fn only_the_impossible_combinations_are_refused() {
    let refused: [(u8, &[_], &str); 6] = [
        (2, &[("map", "lake")], "natural=off"),
        (
            2,
            &[("map", "river"), ("natural", "wonders_only")],
            "natural=off",
        ),
        (1, &[("objectives", "on")], "objectives"),
        (1, &[BASE, ("solo_level", "medium")], "medium"),
        (2, &[("solo_level", "hard")], "solo_level"),
        (6, &[], "1 to 5"),
    ];
    for (players, options, cause) in refused {
        let problem = WorldWonders::new(&setup(players, options))
            .err()
            .unwrap()
            .to_string();
        assert!(problem.contains(cause), "{problem}");
    }
    Scene::dealt(1, &[("objectives", "off")]);
    Scene::dealt(2, &[("solo_level", "easy")]);
}
