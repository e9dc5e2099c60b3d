//! Sponsors that change any other rule.

use super::*;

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
fn okapi_stable_spends_charges_on_sponsors() {
    let mut s = scene();
    play(s.hand(&[223]), 253).act(Action::Sponsor(card(223)));
    assert_eq!((s.me().money, s.me().charges.len()), (22, 2));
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
