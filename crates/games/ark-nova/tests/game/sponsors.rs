//! Every sponsor.

use crate::scene::*;
use Tile::*;

/// Four research icons, and nothing that they set off.
const RESEARCH: &[u16] = &[223, 209, 226];

/// A zoo that meets the conditions that are not icons.
fn ready(owned: &[u16]) -> Scene {
    let mut s = scene();
    s.own(owned).upgraded(Sponsors).with(|me| me.reputation = 6);
    s
}

/// Plays a sponsor and places its building, if it has one.
fn play(s: &mut Scene, number: u16) -> &mut Scene {
    s.sponsor(number);
    if matches!(s.asked(), Some(Effect::Place(_))) {
        s.place_anywhere()
    } else {
        s
    }
}

#[test]
fn what_sponsors_give_at_once() {
    // The cards already in the zoo, then money, appeal, conservation, reputation and X-tokens.
    let cases: [(u16, &[u16], [i16; 5]); 39] = [
        (202, &[209], [0, 0, 0, 1, 0]),
        (204, RESEARCH, [10, 0, 1, 0, 0]),
        (205, RESEARCH, [0, 0, 1, 2, 0]),
        (207, &[408, 426], [0, 0, 2, 0, 0]),
        (208, &[223], [2, 3, 0, 0, 0]),
        (209, &[], [0, 0, 0, 0, 1]),
        (210, &[436], [0, 3, 0, 0, 0]),
        (211, &[417], [0, 2, 0, 0, 0]),
        (212, &[446], [0, 3, 0, 0, 0]),
        (213, &[], [0, 1, 0, 0, 0]),
        (214, &[401], [0, 2, 0, 0, 0]),
        (219, &[421, 444], [8, 0, 0, 0, 0]),
        (220, &[], [3, 0, 0, 0, 0]),
        (222, RESEARCH, [0, 0, 3, 0, 0]),
        (224, &[209], [0, 0, 0, 0, 1]),
        (225, &[], [0, 0, 0, 0, 1]),
        (226, &[], [0, 0, 0, 2, 0]),
        (228, &[404, 519, 403], [4, 0, 0, 0, 0]),
        (229, &[404, 405, 401], [0, 2, 0, 0, 0]),
        (230, &[401, 402, 403], [0, 4, 0, 0, 0]),
        (231, &[457], [0, 2, 0, 0, 0]),
        (232, &[489], [0, 2, 0, 0, 0]),
        (233, &[494], [0, 1, 0, 0, 0]),
        (234, &[401, 402], [0, 3, 0, 0, 0]),
        (235, &[426], [0, 1, 0, 0, 0]),
        (241, &[407], [0, 3, 0, 0, 0]),
        (242, &[444], [0, 3, 0, 0, 0]),
        (246, &[], [0, 4, 0, 0, 0]),
        (248, &[], [0, 0, 0, 0, 1]),
        (254, &[], [0, 0, 1, 1, 0]),
        (255, &[], [0, 4, 0, 0, 0]),
        (256, &[], [0, 4, 0, 0, 0]),
        (261, &[], [0, 1, 1, 0, 0]),
        (262, &[408, 401], [8, 0, 0, 0, 0]),
        (268, &[441], [5, 0, 0, 0, 0]),
        (274, &[], [0, 1, 0, 0, 0]),
        (277, &[223, 532], [0, 0, 0, 3, 0]),
        (278, &[412], [0, 4, 2, 1, 0]),
        (245, &[], [0, 4, 0, 0, 0]),
    ];
    for (sponsor, owned, gains) in cases {
        let mut s = ready(owned);
        s.with(|me| me.conservation = 11)
            .built(Standard5, ROCKY_PEN, 0)
            .built(Standard1, "h1", 0)
            .built(Standard1, "b3", 0);
        if matches!(play(&mut s, sponsor).asked(), Some(Effect::Free(_))) {
            s.done();
        }
        assert_eq!(
            Resource::ALL.map(|it| s.gained(it, Cause::Card(card(sponsor)))),
            gains,
            "{sponsor}"
        );
    }
}

#[test]
fn what_sponsors_pay_in_a_break() {
    let cases: [(u16, &[u16], Resource, i16); 10] = [
        (206, &[], Conservation, 1),
        (209, &[], XTokens, 1),
        (220, &[], Money, 3),
        (231, &[457], Money, 3),
        (232, &[489, 484], Money, 6),
        (233, &[494, 495, 496, 497, 498], Money, 9),
        (234, &[401, 402, 403], Money, 6),
        (235, &[], Money, 0),
        (235, &[426], Money, 3),
        (274, &[], Appeal, 1),
    ];
    for (sponsor, owned, resource, amount) in cases {
        let mut s = scene();
        assert_eq!(
            s.own(owned)
                .own(&[sponsor])
                .take_break()
                .gained(resource, Cause::Card(card(sponsor))),
            amount,
            "{sponsor}"
        );
    }
}

#[test]
fn what_sponsors_give_at_the_end() {
    type Arrange = fn(&mut Scene) -> &mut Scene;
    let universities: Arrange =
        |s| s.with(|me| me.universities = University::PLAIN.into_iter().collect());
    let categories: Arrange = |s| s.own(&[408, 426, 455, 484]);
    let continents: Arrange = |s| s.own(&[401, 406, 411, 416, 421]);
    let supports: Arrange = |s| s.with(|me| me.uncovered[..5].fill(true));
    let reputation: Arrange = |s| s.with(|me| me.reputation = 9);
    let full: Arrange = |s| s.paved(s.zoo().map.land());
    let border: Arrange = |s| s.paved(s.zoo().map.land() & Hexes::BORDER);
    let kiosks: Arrange = |s| {
        ["a3", "c6", "e1", "f4", "i3"]
            .into_iter()
            .fold(s, |s, at| s.built(Kiosk, at, 0))
    };
    let cases: [(u16, Arrange, Resource, i16); 32] = [
        (201, |s| s.own(&[223]), Conservation, 1),
        (201, |s| s.own(RESEARCH).own(&[220]), Conservation, 2),
        (203, universities, Conservation, 1),
        (208, categories, Conservation, 1),
        (209, universities, Conservation, 1),
        (210, kiosks, Conservation, 1),
        (
            211,
            |s| {
                ["i1", "i2", "i3", "h1", "h3"]
                    .into_iter()
                    .fold(s, |s, at| s.built(Standard1, at, 1))
            },
            Conservation,
            1,
        ),
        (215, supports, Conservation, 1),
        (216, reputation, Conservation, 1),
        (217, full, Appeal, 5),
        (218, supports, Conservation, 1),
        (219, |s| s.own(&[421, 444, 449]), Appeal, 4),
        (219, |s| s.own(&[421, 444, 403, 446, 449]), Appeal, 6),
        (220, reputation, Conservation, 1),
        (221, border, Conservation, 1),
        (225, continents, Conservation, 1),
        (226, continents, Conservation, 1),
        (241, full, Conservation, 1),
        (242, full, Conservation, 1),
        (243, |s| s.own(&[426, 427, 428, 429, 430]), Conservation, 1),
        (244, |s| s.own(&[494, 495, 496, 497, 498]), Conservation, 1),
        (245, |s| s.own(&[407, 446]), Conservation, 1),
        (246, |s| s.own(&[444, 403, 413]), Conservation, 1),
        (247, |s| s.own(&[457, 452, 453, 454]), Conservation, 1),
        (251, |s| s.own(&[408, 409]), Conservation, 1),
        (257, full, Appeal, 5),
        (261, categories, Conservation, 1),
        (265, kiosks, Conservation, 1),
        (268, |s| s.with(|me| me.donations = 3), Conservation, 1),
        (271, |s| s.paved(s.zoo().map.bonus_hexes()), Conservation, 1),
        (272, border, Conservation, 1),
        (280, full, Appeal, 5),
    ];
    for (sponsor, arrange, resource, amount) in cases {
        let mut s = scene();
        assert_eq!(
            s.own(&[sponsor]).zoo().end_worth(card(sponsor)),
            Some((resource, 0)),
            "{sponsor}"
        );
        assert_eq!(
            arrange(&mut s)
                .finish()
                .gained(resource, Cause::Card(card(sponsor))),
            amount,
            "{sponsor}"
        );
    }
    assert_eq!(
        scene()
            .own(&[214])
            .with(|me| me.x_tokens = 4)
            .finish()
            .gained(Appeal, Cause::Card(card(214))),
        4
    );
}

#[test]
fn sponsors_that_pay_for_icons() {
    // An animal that sets the sponsor off, what that gives, and whether a rival's animal does too.
    for (sponsor, animal, resource, amount, is_any) in [
        (236, 455, Money, 3, true),
        (237, 489, Money, 6, true),
        (238, 495, Money, 3, true),
        (239, 417, Money, 3, true),
        (240, 438, Money, 3, true),
        (266, 530, Money, 3, true),
        (275, 519, Money, 2, true),
        (251, 414, Appeal, 2, true),
        (243, 438, Appeal, 2, false),
        (244, 495, Appeal, 2, false),
        (245, 484, Appeal, 2, false),
        (246, 444, Appeal, 4, false),
        (247, 455, Appeal, 2, false),
        (248, 455, XTokens, 1, false),
    ] {
        assert_eq!(
            roomy()
                .own(&[sponsor])
                .animal(animal)
                .gained(resource, Cause::Card(card(sponsor))),
            amount,
            "{sponsor}"
        );
        let mut s = roomy();
        let before = s.player(1).amount(resource) as i16;
        let after = s
            .own_by(1, &[sponsor])
            .animal(animal)
            .player(1)
            .amount(resource) as i16;
        assert_eq!(after - before, if is_any { amount } else { 0 }, "{sponsor}");
    }
}

#[test]
fn sponsors_that_offer_something_for_icons() {
    for (sponsor, animal, offer) in [
        (210, 414, Effect::Free(Kiosk)),
        (211, 417, Effect::Free(Standard1)),
        (212, 424, Effect::Pouch(1)),
        (213, 406, Effect::Free(Pavilion)),
        (214, 495, Effect::Clever),
        (249, 495, Effect::Perception(2)),
        (250, 484, Effect::Sunbathing(2)),
        (268, 417, Effect::Mark),
    ] {
        let mut s = roomy();
        s.with(|me| me.conservation = 11)
            .own(&[sponsor])
            .hand(&[113])
            .display(&[401, 402]);
        assert_eq!(s.animal(animal).asked(), Some(offer), "{sponsor}");
    }
    let mut s = roomy();
    assert_eq!(
        s.own(&[252]).deck(&[201, 401, 402]).animal(417).held(),
        cards(&[401])
    );
}

#[test]
fn science_lab_takes_a_card_now_and_in_breaks() {
    let mut s = ready(&[]);
    assert_eq!(
        s.sponsor(201).act(pick(115)).take_break().asked(),
        Some(Effect::Card(1))
    );
    assert!(
        scene()
            .hand(&[201])
            .perform(Sponsors, 5)
            .refusal(Action::Sponsor(card(201)))
            .contains("side II")
    );
}

#[test]
fn veterinarian_and_medical_breakthrough_count_what_is_owned() {
    for (count, money) in [(0, 25), (1, 27), (2, 30), (3, 35)] {
        let mut s = scene();
        s.me().universities = University::PLAIN.into_iter().take(count).collect();
        assert_eq!(s.sponsor(203).me().money, money);
    }
    assert_eq!(
        ready(RESEARCH)
            .with(|me| me.uncovered[5..].fill(true))
            .sponsor(206)
            .me()
            .appeal,
        4
    );
}

#[test]
fn published_research_pays_the_rivals_and_needs_low_appeal() {
    assert_eq!(ready(&[223]).sponsor(222).player(1).money, 29);
    assert_eq!(ready(&[408, 426]).sponsor(207).player(1).money, 29);
    let play = Action::Sponsor(card(222));
    assert!(
        !scene()
            .with(|me| me.appeal = 26)
            .hand(&[222])
            .perform(Sponsors, 5)
            .allows(play)
    );
    assert!(
        Scene::of(1, &[])
            .with(|me| me.appeal = 45)
            .hand(&[222])
            .perform(Sponsors, 5)
            .allows(play)
    );
}

#[test]
fn breeding_sponsors_lend_one_wild_icon_each() {
    let mut s = ready(&[223, 401]);
    s.partners(&[Icon::Asia, Icon::Europe])
        .projects(&[110])
        .sponsor(215)
        .again();
    assert!(!s.clone().perform(Association, 5).allows(support(110, 2)));
    s.sponsor(218).again().hand(&[111]).perform(Association, 5);
    assert!(!s.allows(support(110, 1)) && !s.allows(support(111, 3)));
    assert_eq!(
        s.act(support(110, 2)).act(pick(218)).me().charges,
        [card(215), card(218)]
    );
}

#[test]
fn talented_communicator_hires() {
    assert_eq!(ready(&[]).sponsor(216).me().workers, 2);
}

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
fn science_institute_brings_two_icons() {
    assert_eq!(scene().sponsor(223).zoo().icons()[Icon::Research], 2);
}

#[test]
fn migration_recording_repeats_a_release_for_more() {
    let mut s = scene();
    s.own(&[224, 401, 403])
        .hand(&[116])
        .with(|me| (me.conservation, me.workers) = (11, 3));
    s.perform(Association, 5)
        .act(support(116, 1))
        .act(Action::Edge(6))
        .again();
    assert_eq!(
        s.perform(Association, 5)
            .act(support(116, 2))
            .act(Action::Edge(7))
            .me()
            .conservation,
        11 + 6 + 5
    );
}

#[test]
fn quarantine_lab_is_immune() {
    let mut s = furnish(Scene::of(3, &[]));
    (s.player(1).appeal, s.player(2).appeal) = (30, 20);
    s.own_by(1, &[225]).animal(456);
    assert_eq!((s.player(1).money, s.player(2).money), (25, 20));
}

#[test]
fn special_assignment_picks_a_class_for_good() {
    for (class, found, banned, played, appeal) in [
        (Class::Small, 404, 417, 484, 2),
        (Class::Large, 401, 484, 495, 4),
    ] {
        let mut s = furnish(ready(&[]));
        s.deck(&[403, 404, 401])
            .sponsor(227)
            .act(Action::Choose(Effect::Search(Quarry::Class(class))))
            .again();
        assert_eq!(
            std::mem::take(&mut s.state.private[0].hand),
            cards(&[found])
        );
        s.discarded(&[found]);
        assert!(!s.could_play(banned) && s.could_play(413));
        assert_eq!(
            s.animal(played).gained(Appeal, Cause::Card(card(227))),
            appeal
        );
    }
}

#[test]
fn small_animal_program_plays_one_more_and_takes_one() {
    let mut s = roomy();
    s.own(&[228])
        .hand(&[519, 417])
        .display(&[113, 114, 115, 116, 401, 404]);
    assert_eq!(s.clone().animal(417).ask(), Ask::Turn);
    assert!(s.animal(484).refusal(house(417, "d5")).contains("small"));
    assert_eq!(
        (s.act(house(519, "e2")).held(), s.me().money),
        (cards(&[404, 417]), 60 - 9 - 7)
    );
}

#[test]
fn experts_lower_prices() {
    let mut s = scene();
    assert_eq!(
        [404, 403, 402, 420].map(|it| s.own(&[229, 230]).zoo().price(card(it), None).total()),
        [6, 20, 12, 1]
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
fn okapi_stable_spends_charges_on_sponsors() {
    let mut s = scene();
    play(s.hand(&[223]), 253).act(Action::Sponsor(card(223)));
    assert_eq!((s.me().money, s.me().charges.len()), (22, 2));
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
fn explorer_pays_once_for_each_new_kind() {
    let mut s = roomy();
    s.own(&[262, 495]).animal(401);
    assert_eq!(
        [Appeal, Money].map(|it| s.gained(it, Cause::Card(card(262)))),
        [1, 2]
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
fn expedition_sends_a_person_or_dives() {
    let mut s = scene();
    s.own(&[236, 223]).deck(&[401, 201, 402]).sponsor(270);
    assert_eq!(
        s.clone()
            .act(Action::Choose(Effect::ScubaDive(Amount::Fixed(3))))
            .held(),
        cards(&[201])
    );
    assert_eq!(
        (
            s.act(Action::Choose(Effect::Dismiss)).me().played,
            s.me().conservation
        ),
        (cards(&[223, 270]), 1)
    );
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
fn publications_donates_for_less() {
    let mut s = ready(&[223]);
    s.state.table.donations[0] = Spot::Blocked;
    assert_eq!(
        s.sponsor(273).act(Action::Donate).tracks(),
        [25 - (5 - 3), 0, 1, 6, 0]
    );
}

#[test]
fn mascot_statue_compares_appeal_last() {
    let mut s = scene();
    s.own(&[274]).own_by(1, &[214]).with(|me| me.appeal = 10);
    (s.player(1).appeal, s.player(1).x_tokens) = (10, 1);
    assert_eq!(s.finish().me().appeal, 12);
}

#[test]
fn horse_whisperer_adopts_a_discarded_pet() {
    let mut s = ready(&[]);
    assert_eq!(
        s.discarded(&[401, 519, 520]).sponsor(275).listed(),
        [pick(519), pick(520)]
    );
    assert_eq!(
        (s.act(pick(520)).held(), s.state.discards),
        (cards(&[520]), cards(&[401, 519]))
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
