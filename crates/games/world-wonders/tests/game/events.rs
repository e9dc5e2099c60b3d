//! Events, nuggets and Barbarians, in position Q.

use crate::scene::{ME, Scene, monument, named, tile};
use baize_rules::{Game, Seat, SeatSet};
use baize_world_wonders::components::Kind::{Farm, Library, Market, Temple};
use baize_world_wonders::components::{Cells, Wonder};
use baize_world_wonders::{Action, Card, Event, Fault, Item, Phase, Piece, Requirement, Token};

const FARM: u8 = 2;
const MARKET: u8 = 3;
const LIBRARY: u8 = 4;

/// The rival buys a Monument, and the refill turns up these events and then the Ziggurat.
fn turn_up(scene: &mut Scene, events: &[(&str, &str)]) -> Vec<Event> {
    let decks = &mut scene.state.decks;
    decks.monuments = vec![Card::Monument(named("M01"))];
    decks
        .monuments
        .extend(events.iter().rev().map(|event| Card::Event(named(event.0))));
    decks.locations = events.iter().rev().map(|event| named(event.1)).collect();
    scene.view().players[1].pieces = vec![Piece::new(tile("S2", Library), named("f4-h4"))];
    scene.view().mover = Seat(1);
    scene.buy(monument("M21"), "i4")
}

/// The Buildings that have Barbarians, once for each.
fn raided(scene: &mut Scene) -> Vec<u8> {
    let buildings = scene.me().buildings();
    buildings
        .flat_map(|(index, piece)| vec![index; piece.barbarians.into()])
        .collect()
}

fn raided_q(building: u8) -> Scene {
    let mut scene = Scene::q();
    scene.me().pieces[usize::from(building)].barbarians = 1;
    scene.me().loose_nuggets = named("m2");
    scene
}

#[test]
fn each_event_brings_its_tokens_to_every_map() {
    let cards = [
        ("V1", 1, 1),
        ("V2", 1, 1),
        ("V3", 1, 1),
        ("V4", 1, 0),
        ("V5", 1, 0),
        ("V6", 0, 1),
    ];
    for (card, barbarians, nuggets) in cards {
        let mut scene = Scene::q();
        turn_up(&mut scene, &[(card, "L1")]);
        for player in &scene.view().players {
            let came: u8 = player.pieces.iter().map(|piece| piece.barbarians).sum();
            assert_eq!(
                (came, player.loose_nuggets.len()),
                (barbarians, nuggets),
                "{card}"
            );
        }
        assert_eq!(scene.view().market.monuments[0], Some(named("M01")));
    }
}

#[test]
fn each_location_points_its_way_and_the_owner_breaks_ties() {
    let cards: [(&str, &[u8], &str); 7] = [
        ("L1", &[LIBRARY], "m2"),
        ("L2", &[MARKET], "i13 m13"),
        ("L3", &[LIBRARY], "m2 m13"),
        ("L4", &[FARM, MARKET], "b4"),
        ("L5", &[LIBRARY], "b4"),
        ("L6", &[MARKET], "m2 m13"),
        ("L7", &[LIBRARY], "m2"),
    ];
    for (card, buildings, cells) in cards {
        let (mut scene, cells) = (Scene::q(), named::<Cells>(cells));
        turn_up(&mut scene, &[("V1", card)]);
        let barbarians = buildings
            .iter()
            .map(|&building| Action::Barbarian { building });
        for tie in [
            Vec::from_iter(barbarians),
            cells.iter().map(Action::Nugget).collect(),
        ] {
            if tie.len() > 1 {
                assert_eq!(
                    (scene.view().asked(), scene.listed()),
                    (Some(ME), tie.clone()),
                    "{card}"
                );
                scene.act(tie[0]);
            }
        }
        assert_eq!(raided(&mut scene), buildings[..1], "{card}");
        assert_eq!(
            scene.me().loose_nuggets,
            cells.first().unwrap().into(),
            "{card}"
        );
    }
}

#[test]
fn events_follow_one_another_until_a_monument_comes() {
    let mut scene = Scene::q();
    turn_up(&mut scene, &[("V1", "L1"), ("V2", "L4")]);
    assert_eq!(
        (raided(&mut scene), scene.me().loose_nuggets),
        (vec![LIBRARY], named("m2"))
    );
    assert_eq!(
        scene.view().phase,
        Phase::Tie {
            seat: ME,
            token: Token::Barbarian,
            by_automa: false
        }
    );
    assert!(
        scene
            .check(Action::Barbarian { building: LIBRARY })
            .is_err()
    );
    scene.act(Action::Barbarian { building: MARKET });
    assert_eq!(
        (raided(&mut scene), scene.me().loose_nuggets),
        (vec![MARKET, LIBRARY], named("m2 b4"))
    );
    assert_eq!(scene.view().market.monuments[0], Some(named("M01")));
    // The rival's only Building takes both.
    assert_eq!(scene.view().players[1].pieces[0].barbarians, 2);
    assert_eq!(
        (scene.view().mover, scene.view().phase),
        (ME, Phase::Purchase)
    );
}

#[test]
fn whatever_is_surrounded_is_passed_over_unless_it_is_all_there_is() {
    let closed = |scene: Scene| scene.roads(&["i3-l3", "k1-k2", "l2", "m3-n3", "m1", "n2"]);
    let mut scene = closed(Scene::q());
    turn_up(&mut scene, &[("V4", "L4"), ("V6", "L1")]);
    assert_eq!(
        (raided(&mut scene), scene.me().loose_nuggets),
        (vec![MARKET], named("b4"))
    );
    let mut scene = closed(Scene::arid(Wonder::Fuji, "e9-f10").built(Farm, "i1-j2"));
    turn_up(&mut scene, &[("V4", "L4")]);
    assert_eq!(
        (raided(&mut scene), scene.score().districts),
        (vec![FARM], 0)
    );
    let mut scene = Scene::arid(Wonder::Fuji, "e9-f10");
    turn_up(&mut scene, &[("V4", "L4")]);
    assert_eq!(raided(&mut scene), [0; 0]);
}

#[test]
fn a_barbarian_adds_one_gold_and_a_neighbour_collects_the_nugget() {
    let mut scene = raided_q(LIBRARY).holding(1, 0);
    assert!(matches!(
        scene.unmet(Item::LongRoad, "l1-l4"),
        Some(Requirement::Payment(_))
    ));
    let mut scene = scene.holding(2, 0);
    assert_eq!(
        scene.unmet(Item::LongRoad, "m1-m4"),
        Some(Requirement::NoNugget)
    );
    scene.buy(Item::LongRoad, "l1-l4");
    assert_eq!((scene.purse(), scene.view().mover), ((0, 1), Seat(1)));
    assert!(scene.me().loose_nuggets.is_empty());
}

#[test]
fn a_set_pays_the_surcharge_once_and_collects_when_it_is_finished() {
    let mut scene = raided_q(LIBRARY);
    scene.buy(Item::ShortRoad, "m1");
    assert_eq!(
        (scene.purse(), scene.unmet(Item::ShortRoad, "m2-m3")),
        ((6, 0), Some(Requirement::NoNugget))
    );
    scene.buy(Item::ShortRoad, "i3-j3");
    scene.buy(Item::ShortRoad, "k3-l3");
    assert_eq!(scene.purse(), (5, 1));
}

#[test]
fn beside_a_barbarian_a_monument_costs_a_nugget() {
    let city = || raided_q(LIBRARY).built(Temple, "l2-l4");
    assert!(matches!(
        city().unmet(monument("M03"), "i3 k3"),
        Some(Requirement::Payment(_))
    ));
    let mut scene = city().holding(4, 3);
    scene.sell(monument("M03"));
    for nuggets in [0, 2] {
        let action = Action::Place {
            item: monument("M03"),
            cells: named("i3 k3"),
            nuggets,
        };
        assert!(matches!(scene.check(action), Err(Fault::WrongMix(_))));
    }
    scene.pay(monument("M03"), "i3 k3", 1);
    assert_eq!(scene.purse(), (0, 2));
}

#[test]
fn a_natural_resource_with_a_nugget_still_meets_a_need() {
    let mut scene = raided_q(MARKET).built(Market, "k1-k3").roads(&["m4-n4"]);
    scene.buy(monument("M10"), "l3-n3");
    assert_eq!(scene.purse(), (0, 1));
}

#[test]
fn gold_and_nuggets_mix_freely() {
    for (nuggets, purse, mover) in [(3, (1, 0), ME), (2, (0, 1), Seat(1))] {
        let mut scene = Scene::arid(Wonder::Fuji, "e9-f10").holding(2, 3);
        scene.pay(tile("S5", Farm), "i1-k1 i2-j2", nuggets);
        assert_eq!((scene.purse(), scene.view().mover), (purse, mover));
        assert_eq!(scene.me().nuggets_spent, nuggets);
    }
    let mut scene = Scene::arid(Wonder::Fuji, "e9-f10").holding(1, 4);
    scene.pay(tile("S5", Farm), "i1-k1 i2-j2", 4);
    assert_eq!(scene.purse(), (1, 0));
}

#[test]
fn nobody_is_made_to_spend_nuggets() {
    let mut scene = Scene::q().holding(1, 5);
    let market = &mut scene.view().market;
    (market.long_roads, market.short_roads, market.monuments) = (0, 0, vec![None; 3]);
    (scene.view().pedestals[0], scene.me().loan) = (Some(ME), Some(1));
    assert_eq!(scene.check(Action::Pass), Ok(()));
    assert_eq!(scene.game.automatic(&scene.state, ME, SeatSet::EMPTY), None);
}

#[test]
fn one_barbarian_may_be_expelled_in_a_turn() {
    let mut scene = raided_q(LIBRARY).holding(5, 1);
    scene.me().pieces[usize::from(FARM)].barbarians = 1;
    scene.act(Action::Expel {
        building: FARM,
        nuggets: 1,
    });
    assert_eq!((scene.purse(), scene.view().expelled(ME)), ((4, 0), 1));
    assert_eq!(
        scene.check(Action::Expel {
            building: LIBRARY,
            nuggets: 0
        }),
        Err(Fault::HasExpelled)
    );
    assert_eq!(scene.view().phase, Phase::Purchase);
}

#[test]
fn a_turn_waits_after_its_purchase_for_an_expulsion() {
    let mut scene = raided_q(LIBRARY);
    scene.buy(Item::LongRoad, "a1-d1");
    assert_eq!(scene.game.automatic(&scene.state, ME, SeatSet::EMPTY), None);
    scene.act(Action::Expel {
        building: LIBRARY,
        nuggets: 0,
    });
    assert_eq!(
        scene.game.automatic(&scene.state, ME, SeatSet::EMPTY),
        Some(Action::EndTurn)
    );
}

#[test]
fn only_the_first_to_the_end_of_the_track_takes_its_nugget() {
    for (is_there, nuggets) in [(true, 1), (false, 0)] {
        let mut scene = raided_q(LIBRARY);
        (scene.view().expulsions, scene.view().has_expulsion_nugget) = (vec![ME; 4], is_there);
        scene.act(Action::Expel {
            building: LIBRARY,
            nuggets: 0,
        });
        assert_eq!((scene.me().nuggets, scene.score().expulsion), (nuggets, 5));
        assert!(!scene.view().has_expulsion_nugget);
    }
}

#[test]
fn expulsions_set_the_order_after_the_pedestals() {
    let mut scene = Scene::new(5, &[]);
    let [white, yellow, green, red, blue] = [0, 1, 2, 3, 4].map(Seat);
    scene.view().expulsions = vec![blue, blue, blue, white, green];
    for (player, population) in scene.view().players.iter_mut().zip([7, 6, 8, 4, 9]) {
        player.markers.population = population;
    }
    assert_eq!(
        scene.game.next_order(&scene.state.view),
        [blue, green, white, red, yellow]
    );
    scene.view().pedestals[0] = Some(yellow);
    assert_eq!(
        scene.game.next_order(&scene.state.view),
        [yellow, blue, green, white, red]
    );
}

#[test]
fn barbarians_and_loose_nuggets_spoil_points() {
    let mut scene = raided_q(FARM)
        .roads(&["i3-l3", "k1-k2", "l2", "m3-n3"])
        .holding(7, 5);
    scene.view().expulsions = vec![ME; 2];
    let score = scene.score();
    assert_eq!(
        [
            score.districts,
            score.resources,
            score.nuggets,
            score.expulsion,
            score.total()
        ],
        [0, 1, 2, 2, 5]
    );
    (
        scene.me().pieces[usize::from(FARM)].barbarians,
        scene.me().loose_nuggets,
    ) = (0, Cells::NONE);
    assert_eq!(scene.score().total(), 7);
}
