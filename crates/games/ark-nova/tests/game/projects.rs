//! Every conservation project and final scoring card.

use crate::scene::*;
use Tile::*;

/// So many animals with exactly one of an icon.
fn with_icon(s: &Scene, icon: Icon, count: usize) -> Vec<u16> {
    let parts = s.game.components();
    let found = parts.zoo_deck.iter().filter(|&it| {
        parts.icons(it)[icon] == 1 && (it.kind() == CardKind::Animal || icon == Icon::Research)
    });
    found.take(count).map(Card::number).collect()
}

const SMALL: [u16; 10] = [404, 405, 409, 410, 414, 415, 419, 420, 519, 520];
const LARGE: [u16; 5] = [401, 402, 406, 407, 411];

/// Supports a slot from the hand, past the track's rewards, if that is legal.
fn supported(s: &Scene, owned: &[u16], project: u16, slot: u8) -> Option<Scene> {
    let mut s = s.clone();
    s.projects(&[])
        .own(owned)
        .hand(&[project])
        .with(|me| me.conservation = 11)
        .perform(Association, 5);
    s.allows(support(project, slot))
        .then(|| s.act(support(project, slot)).act(Action::Edge(6)).clone())
}

fn points(s: &Scene, owned: &[u16], project: u16, slot: u8) -> Option<u8> {
    supported(s, owned, project, slot).map(|mut s| s.me().conservation - 11)
}

#[test]
fn counting_projects_pay_by_their_slots() {
    use Icon::*;
    let (s, base) = (scene(), Scene::of(2, &[("marine_worlds", "off")]));
    let icons = |icon| with_icon(&s, icon, 5);
    let (common, rare) = ([(5, 5), (4, 3), (2, 2)], [(5, 5), (4, 4), (2, 2)]);
    let (diverse, plain) = ([(5, 5), (4, 3), (3, 2)], [(5, 4), (4, 3), (2, 2)]);
    let cases = [
        (&s, 101, vec![401, 426, 455, 484, 519], diverse),
        (&s, 102, vec![401, 406, 411, 416, 421], diverse),
        (&s, 103, icons(Africa), common),
        (&s, 104, icons(Americas), common),
        (&s, 105, icons(Australia), rare),
        (&s, 106, icons(Asia), common),
        (&s, 107, icons(Europe), rare),
        (&s, 108, icons(Primate), rare),
        (&s, 109, icons(Reptile), rare),
        (&s, 110, icons(Predator), rare),
        (&s, 111, icons(Herbivore), rare),
        (&s, 112, icons(Bird), rare),
        (&s, 133, icons(Sea), rare),
        (&s, 128, icons(Water), plain),
        (&s, 129, icons(Rock), [(5, 4), (3, 3), (2, 2)]),
        (&s, 130, SMALL.into(), [(8, 4), (5, 3), (2, 2)]),
        (&s, 131, LARGE.into(), [(3, 4), (2, 3), (1, 2)]),
        (&base, 131, LARGE.into(), [(4, 4), (3, 3), (2, 2)]),
        (&s, 132, icons(Research), plain),
    ];
    for (s, project, owned, slots) in cases {
        for (slot, (need, reward)) in (1..).zip(slots) {
            assert_eq!(
                [need - 1, need].map(|it| points(s, &owned[..it], project, slot)),
                [None, Some(reward)],
                "{project}"
            );
        }
    }
}

#[test]
fn releases_take_an_animal_of_exactly_the_slots_class() {
    let cases = [
        (113, [417, 443, 419]),
        (114, [412, 413, 414]),
        (115, [406, 408, 410]),
        (116, [401, 403, 404]),
        (117, [421, 423, 424]),
        (118, [401, 403, 404]),
        (119, [494, 496, 497]),
        (120, [426, 428, 429]),
        (121, [469, 471, 470]),
        (122, [451, 454, 452]),
    ];
    for (project, animals) in cases {
        for ((own, animal), reward) in (1..).zip(animals).zip([5, 4, 3]) {
            for slot in 1..=3 {
                let result = supported(&scene(), &[animal, 519], project, slot)
                    .map(|mut s| (s.me().played, s.tracks()));
                assert_eq!(
                    result,
                    (slot == own).then_some((cards(&[519]), [37, 0, 11 + reward, 2, 0])),
                    "{project}"
                );
            }
        }
    }
}

#[test]
fn breeding_programs_need_the_animals_own_partner_zoo() {
    for (project, animal, sponsor) in [
        (123, 494, 238),
        (124, 401, 239),
        (125, 469, 237),
        (126, 426, 240),
        (127, 452, 236),
    ] {
        assert_eq!(
            points(scene().partners(&[Icon::Asia]), &[animal], project, 1),
            None
        );
        assert_eq!(
            points(scene().partners(&[Icon::Africa]), &[sponsor], project, 1),
            None
        );
        for (slot, (points, reputation)) in (1..).zip([(2, 2), (1, 2), (2, 0)]) {
            let s = supported(scene().partners(&[Icon::Africa]), &[animal], project, slot).unwrap();
            assert_eq!(s.tracks(), [37, 0, 11 + points, 1 + reputation, 0]);
        }
    }
}

#[test]
fn management_plans_give_an_ability_reputation_or_a_card() {
    let hunter = Effect::Hunter(Amount::per(1, Measure::Icon(Icon::Predator)));
    for (project, icon, ability) in [
        (134, Icon::Predator, Some(hunter)),
        (135, Icon::Bird, Some(Effect::Posturing(1))),
        (136, Icon::Reptile, Some(Effect::Sunbathing(2))),
        (137, Icon::Herbivore, Some(Effect::Digging(2))),
        (138, Icon::Sea, None),
        (139, Icon::Primate, Some(Effect::Clever)),
    ] {
        let mut s = scene();
        let owned = with_icon(&s, icon, 2);
        s.own(&[223, 209]).hand(&[201]);
        assert_eq!(points(&s, &owned[..1], project, 1), None);
        for slot in 1..=3 {
            let (mut s, mut asked) = (supported(&s, &owned, project, slot).unwrap(), Vec::new());
            while let Some(effect) = s.asked() {
                asked.push(effect);
                s.act(*s.listed().last().unwrap());
            }
            assert_eq!(
                asked,
                ability.as_slice().repeat(1 + usize::from(slot == 1)),
                "{project}"
            );
            assert_eq!(
                (s.me().conservation, s.me().reputation),
                (13, 1 + u8::from(slot == 2) + u8::from(project == 138))
            );
            assert!(
                slot != 3
                    || s.held()
                        .iter()
                        .any(|it| s.game.components().icons(it)[icon] > 0)
            );
            assert_eq!(s.me().appeal, 2 * u8::from((project, slot) == (138, 1)));
        }
    }
}

#[test]
fn the_upper_row_holds_a_project_for_each_player() {
    let mut s = scene();
    s.own(&[401, 402, 404, 405, 223])
        .with(|me| me.conservation = 11);
    for (edge, project) in [(3, 130), (6, 131), (7, 132)] {
        s.hand(&[project])
            .with(|me| me.at_work = [0; 4])
            .perform(Association, 5);
        assert!(project != 132 || s.refusal(support(131, 2)).contains("already"));
        s.act(support(project, 3)).act(Action::Edge(edge)).again();
    }
    let row: Vec<u16> = s
        .state
        .table
        .new_projects
        .iter()
        .map(|it| it.card.number())
        .collect();
    assert_eq!(
        (row, s.state.discards, s.me().supports()),
        (vec![132, 131], cards(&[130]), 3)
    );
}

#[test]
fn final_scoring_cards_pay_at_their_thresholds() {
    type Arrange = fn(&mut Scene, usize);
    fn icons(s: &mut Scene, icon: Icon, count: usize) {
        s.own(&with_icon(s, icon, count));
    }
    let large: Arrange = |s, n| _ = s.own(&LARGE[..n]);
    let research: Arrange = |s, n| icons(s, Icon::Research, n);
    let supports: Arrange = |s, n| s.me().uncovered[..n].fill(true);
    let sponsors: Arrange = |s, n| _ = s.own(&(231..231 + n as u16).collect::<Vec<_>>());
    let rock: Arrange = |s, n| icons(s, Icon::Rock, n);
    let water: Arrange = |s, n| icons(s, Icon::Water, n);
    let cases: [(u8, &str, [usize; 4], Arrange); 22] = [
        (1, "off", [1, 2, 4, 5], large),
        (1, "on", [1, 2, 3, 4], large),
        (2, "on", [3, 6, 8, 10], |s, n| _ = s.own(&SMALL[..n])),
        (3, "off", [3, 4, 5, 6], research),
        (3, "on", [3, 4, 5, 7], research),
        (5, "off", [3, 4, 5, 6], supports),
        (5, "on", [2, 3, 4, 5], supports),
        (6, "on", [6, 12, 18, 24], |s, n| {
            _ = s.paved(s.zoo().map.land().iter().skip(n).collect())
        }),
        (7, "on", [6, 9, 12, 15], |s, n| s.me().reputation = n as u8),
        (8, "off", [3, 6, 8, 10], sponsors),
        (8, "on", [3, 5, 7, 9], sponsors),
        (9, "on", [1, 2, 3, 4], |s, n| {
            _ = s
                .own(&[426, 455, 484, 519][..n])
                .own(&[402])
                .own_by(1, &[403])
        }),
        (10, "off", [1, 3, 5, 7], rock),
        (10, "on", [1, 3, 5, 6], rock),
        (11, "off", [2, 4, 6, 8], water),
        (11, "on", [2, 4, 6, 7], water),
        (12, "on", [4, 6, 7, 8], |s, n| {
            s.built(Kiosk, "i6", 0);
            for tile in [
                Pavilion, Standard2, Standard3, Standard4, Standard5, PettingZoo, OwlHut, CableCar,
            ]
            .into_iter()
            .take(n)
            {
                let free = s
                    .game
                    .components()
                    .shape(tile)
                    .placements
                    .iter()
                    .find(|it| !it.meets(s.zoo().covered));
                s.built(tile, &free.unwrap().to_string(), 0);
            }
        }),
        (13, "on", [3, 4, 5, 6], |s, n| icons(s, Icon::Asia, n)),
        (14, "on", [3, 4, 5, 6], |s, n| icons(s, Icon::Bird, n)),
        (15, "on", [2, 3, 4, 5], |s, n| {
            (1..=6).for_each(|row| _ = s.built(Pavilion, &format!("a{row}"), 0));
            (1..=n).for_each(|row| _ = s.built(Kiosk, &format!("i{row}"), 0));
        }),
        (16, "on", [4, 7, 10, 12], |s, n| {
            _ = s
                .own(&[402])
                .own(&[403, 409, 412, 420, 421, 422, 425, 426, 243][..n - 3])
        }),
        (17, "on", [1, 2, 3, 4], |s, n| {
            _ = s
                .partners(&Icon::CONTINENTS[..n])
                .own_by(1, &[401, 411, 406, 421])
        }),
    ];
    for (goal, marine_worlds, thresholds, arrange) in cases {
        let start = Scene::of(2, &[("marine_worlds", marine_worlds)]);
        for (points, need) in (1..).zip(thresholds) {
            for (count, expected) in [(need - 1, points - 1), (need, points)] {
                let mut s = start.clone();
                arrange(&mut s, count);
                assert_eq!(
                    s.goals(&[goal])
                        .finish()
                        .gained(Conservation, Cause::Goal(Goal(goal))),
                    expected,
                    "{goal} at {count}"
                );
            }
        }
    }
}

#[test]
fn the_architectural_zoo_counts_four_feats() {
    let mut s = scene();
    let land = s.zoo().map.land();
    assert_eq!(s.zoo().goal_worth(Goal(4)), 0);
    assert_eq!(s.paved(land & Hexes::BORDER).zoo().goal_worth(Goal(4)), 1);
    assert_eq!(s.paved(land - hexes("e4")).zoo().goal_worth(Goal(4)), 3);
    assert_eq!(s.paved(land).zoo().goal_worth(Goal(4)), 4);
}

#[test]
fn specialised_zoos_leave_out_supported_setup_projects() {
    for (goal, project) in [(13, 103), (14, 110)] {
        let mut s = scene();
        assert_eq!(
            s.projects(&[project])
                .own(&[402, 403, 404])
                .zoo()
                .goal_worth(Goal(goal)),
            1
        );
        assert_eq!(
            s.perform(Association, 5)
                .act(support(project, 3))
                .zoo()
                .goal_worth(Goal(goal)),
            0
        );
    }
}
