//! The answers to frequent questions about the rules.

use crate::scene::*;
use Tile::*;

#[test]
fn a_sponsor_triggers_itself() {
    assert_eq!(scene().sponsor(236).me().money, 28);
    assert_eq!(
        scene()
            .with(|me| me.reputation = 3)
            .sponsor(245)
            .place_anywhere()
            .me()
            .appeal,
        4
    );
}

#[test]
fn partner_zoos_and_universities_trigger_sponsors() {
    let mut s = scene();
    s.own(&[213])
        .perform(Association, 3)
        .act(task(Task::PartnerZoo(Icon::Asia)));
    assert_eq!(s.asked(), Some(Effect::Free(Pavilion)));
    let mut s = scene();
    assert_eq!(
        s.own(&[208])
            .perform(Association, 4)
            .act(task(Task::University(University::Research)))
            .me()
            .money,
        29
    );
}

#[test]
fn a_partner_zoo_is_an_icon_but_an_icon_is_no_partner_zoo() {
    let mut s = scene();
    s.built(Standard5, WET_PEN, 0);
    assert!(!s.could_play(453) && s.clone().partners(&[Icon::Africa]).could_play(453));
    assert!(!s.own(&[401]).could_play(456) && s.partners(&[Icon::Africa]).could_play(456));
}

#[test]
fn an_animal_cannot_pay_for_itself() {
    let mut s = roomy();
    s.upgraded(Animals)
        .hand(&[420])
        .display(&[413])
        .with(|me| me.money = 10);
    s.state.table.display[0] = Some(Folder {
        card: card(413),
        mark: Some(ME),
    });
    assert_eq!(
        s.perform(Animals, 1).refusal(house(413, "d5")),
        "Cougar costs 11 money, and you have 10."
    );
    assert_eq!(
        s.with(|me| me.money = 11).act(house(413, "d5")).me().money,
        2 + 3
    );
}

#[test]
fn any_enclosure_houses_but_the_smallest_is_vacated() {
    let mut s = roomy();
    s.built(Standard1, "i1", 0).ready(410);
    assert!(s.allows(house(410, "i1")) && s.allows(house(410, "a3")));
    let mut s = scene();
    s.built(Standard5, WET_PEN, 1)
        .built(Standard1, "i1", 1)
        .own(&[410])
        .hand(&[115]);
    s.perform(Association, 5)
        .act(support(115, 3))
        .act(Action::Edge(6));
    assert_eq!([0, 1].map(|at| s.me().buildings[at].load), [1, 0]);
}

#[test]
fn reputation_widens_the_range_at_once_and_gaps_remain() {
    let mut s = roomy();
    s.upgraded(Animals).display(&[521, 519]).perform(Animals, 3);
    assert!(s.refusal(house(519, "e2")).contains("folder 2"));
    s.act(house(521, "e2"));
    assert_eq!(s.state.table.display[0], None);
    assert_eq!(s.act(house(519, "e2")).me().money, 60 - 8 - 9);
}

#[test]
fn upgrading_cards_first_saves_a_universitys_reputation() {
    let mut s = scene();
    s.with(|me| me.reputation = 9)
        .with(|me| me.universities.push(University::Research));
    s.perform(Association, 4)
        .step(task(Task::University(University::Reputation)));
    assert_eq!(
        s.clone().first(Effect::gain(Reputation, 2)).me().reputation,
        9
    );
    assert_eq!(
        s.first(Effect::Upgrade)
            .act(Action::ActionCard(Cards))
            .me()
            .reputation,
        11
    );
}

#[test]
fn a_left_edge_income_pays_at_once_and_in_breaks() {
    let mut s = scene();
    s.projects(&[110])
        .own(&[401])
        .perform(Association, 5)
        .act(support(110, 3))
        .act(Action::Edge(3));
    assert_eq!(
        s.act(Action::Choose(Effect::Worker))
            .gained(Money, Cause::Edge(3)),
        5
    );
    assert_eq!(
        s.take_break().take_break().gained(Money, Cause::Edge(3)),
        15
    );
}

#[test]
fn clever_comes_after_animals_has_moved_and_removes_no_token() {
    let mut s = roomy();
    s.with(|me| (me.card_mut(Cards).venom, me.card_mut(Cards).constricted) = (true, true));
    s.animal(405).act(Action::Shift {
        card: Cards,
        slot: 1,
    });
    assert_eq!(s.row(0)[..2], [Cards, Animals]);
    assert!(s.me().row[0].venom && s.me().row[0].constricted);
    assert_eq!(s.take_break().me().card(Cards), ActionCard::new(Cards));
}

#[test]
fn a_break_waits_for_an_extra_action_and_gives_one_token() {
    let mut s = roomy();
    s.state.table.break_steps = 8;
    s.hand(&[413, 453])
        .perform(Animals, 5)
        .act(house(413, "d5"))
        .act(house(453, "a3"));
    s.act(Action::Perform { card: Cards, x: 0 })
        .act(Action::Deck);
    assert!(!s.events.contains(&Event::BreakBegan));
    s.act(Action::Deck);
    s.act(s.listed()[0]);
    assert!(s.events.contains(&Event::BreakBegan));
    assert_eq!(s.me().x_tokens, 1);
}

#[test]
fn the_extra_tile_may_be_bought_alone_and_copied_for_2() {
    let mut s = scene();
    let pavilion = |at, buy| Action::Build {
        tile: Pavilion,
        hexes: hexes(at),
        buy,
    };
    s.own(&[217])
        .alternate(Alternate::BuildPavilion, false)
        .perform(Build, 1);
    assert!(!s.allows(Action::Done));
    assert!(s.act(pavilion("a3", Buy::Extra)).allows(Action::Done));
    assert_eq!(s.act(pavilion("a4", Buy::Copy)).me().money, 25 - 3 - 2);
}

#[test]
fn the_terrain_card_does_not_help_a_free_tile() {
    let mut s = scene();
    s.map(MapId::Seven)
        .built(Standard1, "b1", 0)
        .alternate(Alternate::BuildTerrain, true)
        .perform(Build, 3);
    assert!(s.allows(buy(Kiosk, "a1")));
    assert!(
        s.act(buy(Standard1, "b2"))
            .refusal(place(Kiosk, "a1"))
            .contains("rock or water")
    );
}

#[test]
fn the_veterinarian_changes_the_value_and_not_the_workers() {
    let mut s = scene();
    s.projects(&[110])
        .own(&[203, 401])
        .with(|me| (me.workers, me.at_work) = (2, [0, 0, 0, 1]));
    assert!(
        s.perform(Association, 4)
            .refusal(support(110, 3))
            .contains("2 active workers")
    );
    assert!(s.with(|me| me.workers = 3).allows(support(110, 3)));
}

#[test]
fn the_horse_whisperer_counts_as_a_pet_icon_only() {
    let mut s = roomy();
    s.with(|me| me.reputation = 6).sponsor(275).again();
    assert_eq!((s.me().appeal, s.me().buildings[3].load), (0, 0));
    assert_eq!(s.animal(519).me().appeal, 6);
}

#[test]
fn releasing_one_of_a_flock_vacates_as_usual_and_the_other_stays() {
    for (released, stays) in [(438, 443), (443, 438)] {
        let mut s = scene();
        s.built(Standard5, WET_PEN, 1)
            .own(&[438, 443])
            .hand(&[120])
            .perform(Association, 5);
        s.act(support(120, 2)).act(pick(released));
        assert_eq!(
            (s.me().played, s.me().buildings[0].load),
            (cards(&[stays]), 0)
        );
    }
}

#[test]
fn one_of_three_final_scoring_cards_is_discarded_at_10() {
    let mut s = scene();
    s.goals(&[1, 2, 3])
        .with(|me| me.conservation = 9)
        .sponsor(261)
        .act(Action::Goal(Goal(2)));
    assert_eq!(
        s.state.private[0].goals.iter().collect::<Vec<_>>(),
        [Goal(1), Goal(3)]
    );
    assert_eq!((s.state.goal_deck[0], s.ask()), (Goal(2), Ask::Turn));
}
