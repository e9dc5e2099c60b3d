//! Every map: its printed figures, its left edge and its ability.

use crate::scene::*;
use Tile::*;

#[test]
fn maps_have_their_printed_counts() {
    // Water, rock, land and bonus hexes, then points for the last partner zoo, university and worker.
    let printed = [
        [9, 7, 42, 12, 2, 2, 2],
        [10, 9, 39, 12, 2, 2, 2],
        [7, 9, 42, 9, 2, 1, 0],
        [7, 9, 42, 8, 0, 2, 1],
        [9, 7, 42, 19, 1, 2, 0],
        [9, 7, 42, 9, 1, 1, 1],
        [8, 7, 43, 9, 2, 0, 1],
        [9, 7, 42, 9, 1, 0, 2],
        [7, 9, 42, 13, 0, 1, 2],
        [7, 9, 42, 7, 1, 1, 1],
    ];
    for (id, printed) in MapId::ALL.into_iter().zip(printed) {
        let mut s = scene();
        let map = s.map(id).zoo().map;
        assert_eq!(
            [map.water, map.rock, map.land(), map.bonus_hexes()].map(Hexes::len),
            printed[..4]
        );
        s.with(|me| (me.conservation, me.workers) = (11, 3))
            .partners(&Icon::CONTINENTS[..3]);
        s.with(|me| me.universities = University::PLAIN[1..].iter().copied().collect());
        s.upgraded(Association)
            .with(|me| (me.x_tokens, me.reputation) = (4, 7))
            .with(|me| me.shift(Association, 5));
        s.act(Action::Perform {
            card: Association,
            x: 4,
        })
        .act(task(Task::Reputation));
        s.act(task(Task::PartnerZoo(Icon::Europe)))
            .act(task(Task::University(University::Research)));
        let points = [Cause::PartnerZoo, Cause::University, Cause::Worker]
            .map(|it| s.gained(Conservation, it) as u8);
        assert_eq!(points, printed[4..], "{id:?}");
    }
}

fn uncovering(map: MapId, space: u8) -> Scene {
    let mut s = scene();
    s.map(map)
        .projects(&[110])
        .own(&[401])
        .hand(&[223])
        .with(|me| me.conservation = 11);
    s.perform(Association, 5)
        .act(support(110, 3))
        .act(Action::Edge(space));
    s
}

#[test]
fn the_left_edge_of_each_map() {
    use MapId::*;
    for (map, fourth) in [
        (One, Effect::Marketing),
        (Three, Effect::Determination),
        (Four, Effect::University),
        (Five, Effect::FreeHouse),
        (Six, Effect::Clever),
        (Seven, Effect::Pouch(2)),
        (Eight, Effect::PartnerZoo),
    ] {
        assert_eq!(uncovering(map, 4).asked(), Some(fourth));
        assert_eq!(uncovering(map, 5).me().workers, 2);
        let in_break = scene()
            .map(map)
            .hand(&[223])
            .with(|me| me.uncovered[3] = true)
            .take_break()
            .asked();
        assert_eq!(in_break, matches!(map, One | Six | Seven).then_some(fourth));
    }
    for (map, points) in [(A, 2), (Zero, 2), (Two, 1)] {
        assert_eq!(
            uncovering(map, 4)
                .take_break()
                .gained(Conservation, Cause::Edge(4)),
            points
        );
    }
    assert_eq!(uncovering(A, 5).me().reputation, 3);
    assert_eq!(uncovering(Six, 4).done().asked(), Some(Effect::Clever));
    assert_eq!(
        [1, 2].map(|space| uncovering(A, space).asked()),
        [Effect::Snapping(1), Effect::Free(Standard2)].map(Some)
    );
    assert_eq!(uncovering(A, 7).me().x_tokens, 3);
}

#[test]
fn the_tower_pays_for_standard_enclosures_beside_it() {
    let mut s = scene();
    s.map(MapId::One)
        .built(Standard1, "c3", 0)
        .built(Standard1, "c2", 0)
        .built(PettingZoo, "b5 c5 c6", 0);
    let paid = |s: &Scene, number, at| {
        s.clone()
            .hand(&[number])
            .perform(Animals, 2)
            .act(house(number, at))
            .gained(Appeal, Cause::Map)
    };
    assert_eq!(
        [
            paid(&s, 415, "c3"),
            paid(&s, 415, "c2"),
            paid(&s, 519, "b5")
        ],
        [2, 0, 0]
    );
    assert_eq!(paid(s.built(Pavilion, "b4", 0), 415, "c3"), 0);
}

#[test]
fn the_gate_enlarges_enclosures_beside_it() {
    let mut s = scene();
    assert!(s.map(MapId::Two).built(Standard1, "g4", 0).could_play(408) && !s.could_play(417));
    assert!(!s.built(Pavilion, "f5", 0).could_play(408));
}

#[test]
fn silver_lake_pays_for_its_shore() {
    let mut s = scene();
    assert!(
        s.map(MapId::Three)
            .perform(Build, 2)
            .refusal(buy(Standard2, "a3 b3"))
            .contains("side II")
    );
    assert_eq!(s.act(buy(Standard2, "a3 a4")).me().money, 25);
}

#[test]
fn the_harbor_buys_one_card_a_turn() {
    let sell = |number| Action::Harbor(card(number));
    let mut s = scene();
    assert!(!s.map(MapId::Four).hand(&[201, 202]).allows(sell(201)));
    assert_eq!(
        s.perform(Build, 1).act(buy(Standard1, "a6")).ask(),
        Ask::LastCall
    );
    assert_eq!(
        (s.act(sell(201)).me().money, s.allows(sell(202))),
        (26, false)
    );
    assert!(!s.pass().act(sell(202)).hand(&[203]).allows(sell(203)));
}

#[test]
fn the_restaurant_pays_for_each_covered_neighbour() {
    let mut s = scene();
    s.map(MapId::Five)
        .built(Standard3, "e4 f4 f5", 0)
        .built(Standard1, "d3", 0);
    assert_eq!(s.take_break().gained(Money, Cause::Map), 3);
}

#[test]
fn the_institute_waives_one_symbol() {
    let mut s = scene();
    assert!(
        !s.map(MapId::Six)
            .built(Standard5, WET_PEN, 0)
            .could_play(412)
    );
    assert!(s.built(Pavilion, "a6", 0).could_play(412) && !s.could_play(418));
}

#[test]
fn the_parlors_pay_for_every_kiosk() {
    let mut s = scene();
    s.map(MapId::Seven)
        .built(Kiosk, "b2", 0)
        .built(Kiosk, "f3", 0);
    assert_eq!(s.take_break().gained(Money, Cause::Map), 0);
    assert_eq!(
        s.built(Standard1, "f6", 0)
            .take_break()
            .gained(Money, Cause::Map),
        2
    );
}

#[test]
fn hollywood_finds_sponsors_and_lowers_their_levels() {
    let mut s = scene();
    s.map(MapId::Eight)
        .built(Standard1, "b6", 0)
        .built(Standard2, "e6 f6", 0)
        .deck(&[401, 223]);
    assert!(
        !s.clone()
            .hand(&[223])
            .perform(Sponsors, 2)
            .allows(Action::Sponsor(card(223)))
    );
    s.perform(Build, 1).act(buy(Standard1, "g5")).again();
    assert_eq!((s.held(), s.state.discards), (cards(&[223]), cards(&[401])));
    assert!(s.perform(Sponsors, 2).allows(Action::Sponsor(card(223))));
}

#[test]
fn covering_the_last_land_gives_7_appeal() {
    let mut s = scene();
    s.paved(s.zoo().map.land() - hexes("i1"))
        .perform(Build, 1)
        .act(buy(Standard1, "i1"));
    assert_eq!(s.me().appeal, 7);
}
