//! Sponsors that change what is built, or where.

use super::*;

#[test]
fn engineer_copies_one_ordinary_building() {
    let copy = |tile, at| Action::Build {
        tile,
        hexes: hexes(at),
        buy: Buy::Copy,
    };
    let mut s = scene();
    s.own(&[217]).perform(Build, 3);
    assert_eq!(s.clone().act(buy(PettingZoo, "a3 a4 b3")).ask(), Ask::Turn);
    assert!(!s.act(buy(Standard2, "a3 a4")).allows(copy(Standard1, "b3")));
    assert_eq!(
        (s.act(copy(Standard2, "b3 b4")).me().money, s.ask()),
        (25 - 8, Ask::Turn)
    );
}

#[test]
fn diversity_researcher_ignores_terrain() {
    let mut s = scene();
    s.own(&[219])
        .perform(Build, 2)
        .act(buy(Standard2, "a1 a2"))
        .again();
    assert!(s.me().money == 21 && s.could_play(444));
}

#[test]
fn archaeologist_copies_a_bonus_for_one_on_the_border() {
    let mut s = scene();
    s.own(&[221])
        .perform(Build, 1)
        .act(buy(Standard1, "e1"))
        .act(choose(Money, 10))
        .again();
    assert_eq!(s.tracks(), [33, 0, 0, 1, 1]);
    assert_eq!(
        (
            s.perform(Build, 2).act(buy(Standard2, "e2 e3")).me().money,
            s.ask()
        ),
        (39, Ask::Turn)
    );
}

#[test]
fn hydrologist_and_geologist_pay_by_the_hex() {
    let mut s = scene();
    s.own(&[241, 242])
        .perform(Build, 4)
        .act(buy(Standard4, "c5 c6 d5 d6"));
    assert_eq!(
        [241, 242].map(|it| s.gained(Money, Cause::Card(card(it)))),
        [3, 1]
    );
}

#[test]
fn zoo_school_and_side_entrance_lie_on_the_border() {
    let mut s = scene();
    assert!(
        s.sponsor(254)
            .refusal(place(ZooSchool, "a3 b4 b5"))
            .contains("border")
    );
    assert_eq!(
        s.act(place(ZooSchool, "a3 a4 b3")).asked(),
        Some(Effect::Card(1))
    );
    let mut s = scene();
    s.built(Standard1, "e4", 0).sponsor(257);
    assert!(!s.allows(place(SideEntrance, "a3 b3")));
    s.act(place(SideEntrance, "a3 a4"))
        .built(Kiosk, "b3", 0)
        .built(Standard1, "b4", 0)
        .built(Standard1, "b5", 1);
    assert_eq!(s.take_break().gained(Money, Cause::Card(card(257))), 4);
}

#[test]
fn native_animals_count_connected_and_isolated_hexes() {
    // The pen touches the water a2, b6 and c4, no rock, the border land a5, and the bonuses a5, b2 and c3.
    for (sponsor, appeal, points) in [
        (258, 3, 7 / 2),
        (259, 0, 9 / 2),
        (260, 1, 33 / 6),
        (264, 3, 9 / 2),
    ] {
        let mut s = scene();
        assert_eq!(
            s.built(Standard5, WET_PEN, 0).sponsor(sponsor).me().appeal,
            appeal,
            "{sponsor}"
        );
        assert_eq!(
            s.finish().gained(Conservation, Cause::Card(card(sponsor))),
            points,
            "{sponsor}"
        );
    }
    assert_eq!(
        scene()
            .built(Standard5, ROCKY_PEN, 0)
            .sponsor(259)
            .me()
            .appeal,
        2
    );
}

#[test]
fn large_animal_program_gives_an_enclosure_and_waivers() {
    let mut s = ready(&[]);
    s.sponsor(263).act(place(Standard5, WET_PEN)).again();
    assert!(s.could_play(412) && !s.could_play(420) && !s.could_play(402));
}

#[test]
fn franchise_business_and_farm_cat_count_kiosks() {
    let mut s = scene();
    s.player(1).buildings.push(Building {
        tile: Kiosk,
        hexes: hexes("a3"),
        load: 0,
    });
    assert_eq!(
        s.built(Kiosk, "a3", 0)
            .paved(hexes("b4 c3"))
            .sponsor(265)
            .asked(),
        Some(Effect::Free(Kiosk))
    );
    assert_eq!(
        s.done().take_break().gained(Money, Cause::Card(card(265))),
        1
    );
    let mut s = scene();
    s.built(Kiosk, "e3", 0)
        .built(Kiosk, "i1", 0)
        .built(Pavilion, "h1", 0)
        .built(Pavilion, "a3", 0)
        .sponsor(267);
    assert_eq!(
        (
            s.me().appeal,
            s.finish().gained(Conservation, Cause::Card(card(267)))
        ),
        (3, 1)
    );
}

#[test]
fn conference_on_australia_enlarges_and_counts_pouches() {
    let mut s = scene();
    s.built(Standard1, "a4", 1)
        .sponsor(269)
        .act(place(Standard2, "a4 a5"))
        .again();
    assert_eq!(
        (s.tracks(), s.me().buildings[0].load),
        ([25, 2, 0, 3, 0], 1)
    );
    s.hand(&[201]).sponsor(212).act(pick(201)).done();
    assert_eq!(s.finish().gained(Appeal, Cause::Card(card(269))), 2 + 1);
}

#[test]
fn excavation_site_doubles_its_own_bonuses() {
    let mut s = scene();
    s.built(Standard1, "e4", 0).sponsor(271);
    let covers =
        |it: &Action| matches!(it, Action::Place { hexes, .. } if hexes.contains(hex("e3")));
    assert_eq!(
        s.act(s.listed().into_iter().find(covers).unwrap())
            .gained(Money, Cause::Hex(hex("e3"))),
        20
    );
}

#[test]
fn expansion_area_makes_border_enclosures_large() {
    assert!(
        ready(&[])
            .sponsor(272)
            .act(place(Standard3, "a3 a4 b4"))
            .again()
            .could_play(401)
    );
    assert!(
        !scene()
            .own(&[272])
            .built(Standard3, "e3 e4 f4", 0)
            .could_play(401)
    );
}

#[test]
fn landscape_gardener_gives_a_token_once_in_an_action() {
    let mut s = scene();
    s.built(Pavilion, "a3", 0)
        .sponsor(276)
        .act(place(Pavilion, "a4"))
        .again();
    assert_eq!(s.tracks(), [25, 1 + 2, 0, 1, 1]);
    s.alternate(Alternate::BuildPavilion, false)
        .perform(Build, 1)
        .act(buy(Pavilion, "b3"));
    assert_eq!(
        s.act(Action::Build {
            tile: Pavilion,
            hexes: hexes("b4"),
            buy: Buy::Extra
        })
        .me()
        .x_tokens,
        2
    );
}

#[test]
fn underwater_tunnel_is_an_aquarium_on_water() {
    let mut s = ready(&[]);
    assert!(
        s.clone()
            .hand(&[279])
            .perform(Sponsors, 5)
            .refusal(Action::Sponsor(card(279)))
            .contains("no legal place")
    );
    s.built(SmallAquarium, "b3 b4", 0).sponsor(279).again();
    assert_eq!(
        s.me().building(UnderwaterTunnel).map(|it| it.hexes),
        Some(hexes("a1 a2"))
    );
    assert_eq!(
        (
            s.me().appeal,
            s.zoo().icons()[Icon::Water],
            s.could_play(544)
        ),
        (2, 1, true)
    );
    assert_eq!(s.finish().gained(Appeal, Cause::Card(card(279))), 2 + 3);
}

#[test]
fn reconstruction_moves_buildings_and_ends_bonuses() {
    let mut s = scene();
    s.built(Standard1, "a3", 1)
        .built(Pavilion, "e2", 0)
        .sponsor(280)
        .act(Action::Building(hex("a3")));
    assert_eq!(
        s.clone()
            .done()
            .me()
            .building_at(hex("a3"))
            .map(|it| it.load),
        Some(1)
    );
    s.act(place(Standard1, "e3"))
        .act(place(Kiosk, "e1"))
        .act(place(Pavilion, "e4"));
    assert_eq!(
        (s.tracks(), s.me().building_at(hex("e3")).map(|it| it.load)),
        ([25, 1, 0, 1, 0], Some(1))
    );
}
