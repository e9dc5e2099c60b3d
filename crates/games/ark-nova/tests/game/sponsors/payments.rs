//! What sponsors pay: at once, in a break, for icons and at the end.

use super::*;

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
