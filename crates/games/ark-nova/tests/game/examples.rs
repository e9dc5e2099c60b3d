//! The worked examples of the rules.

use crate::scene::*;
use Tile::*;

#[test]
fn a_used_card_goes_to_slot_1() {
    let mut s = scene();
    s.with(|me| me.x_tokens = 1).act(Action::Perform {
        card: Association,
        x: 1,
    });
    assert!(matches!(s.ask(), Ask::Act(Activity { strength: 5, .. })));
    s.act(task(Task::Reputation));
    assert_eq!(s.row(0), [Association, Animals, Build, Cards, Sponsors]);
    assert_eq!(s.me().x_tokens, 0);
}

#[test]
fn appeal_sets_income() {
    let appeal = [0, 4, 5, 7, 16, 17, 31, 32, 55, 56, 95, 96, 107, 108];
    assert_eq!(
        appeal.map(tracks::appeal_income),
        [5, 9, 10, 11, 15, 16, 20, 21, 26, 27, 34, 35, 36, 37]
    );
}

#[test]
fn scores_in_both_conventions() {
    for (legacy, scores) in [("off", [96, 109, -14]), ("on", [-4, 9, -114])] {
        let mut s = Scene::of(3, &[("legacy_score", legacy)]);
        (s.me().appeal, s.me().conservation) = (54, 22);
        (s.player(1).appeal, s.player(1).conservation) = (64, 23);
        assert_eq!(s.game.scores(&s.state), scores);
    }
}

#[test]
fn a_score_of_100_gives_the_others_one_more_turn() {
    let mut s = Scene::of(3, &[]);
    s.state.table.goals_cut = true;
    (s.player(1).appeal, s.player(1).conservation) = (63, 20);
    s.pass().pass().pass().pass();
    assert_eq!(s.state.table.last_turns, None);
    s.player(1).appeal = 64;
    s.pass();
    assert_eq!(s.state.table.current, Seat(2));
    assert_eq!(s.pass().state.table.current, ME);
    assert_eq!(s.pass().ask(), Ask::Over);
}

#[test]
fn the_money_option_pays_in_full_as_it_calls_a_break() {
    let mut s = scene();
    s.state.table.break_steps = 7;
    s.upgraded(Sponsors)
        .perform(Sponsors, 4)
        .act(Action::Fundraise);
    assert_eq!(
        (s.gained(Money, Cause::Action(Sponsors)), s.me().x_tokens),
        (8, 1)
    );
    assert!(
        s.events
            .contains(&Event::BreakAdvanced { seat: ME, steps: 2 })
            && s.events.contains(&Event::BreakBegan)
    );
}

#[test]
fn cards_at_strength_3() {
    let mut s = scene();
    assert!(
        s.clone()
            .upgraded(Cards)
            .perform(Cards, 3)
            .allows(Action::Snap(card(118)))
    );
    s.hand(&[401, 402, 403]).perform(Cards, 3);
    assert!(s.refusal(Action::Snap(card(118))).contains("strength 5"));
    s.act(Action::Deck).act(Action::Deck).act(pick(401));
    assert_eq!(
        (
            s.held().len(),
            s.state.table.break_steps,
            s.state.table.current
        ),
        (4, 2, Seat(1))
    );
}

#[test]
fn the_first_building_on_map_a() {
    let s = Scene::of(2, &[("maps", "map_a")]);
    let places = |tile| s.zoo().site(tile, false).places().collect::<Vec<_>>();
    assert_eq!(
        places(Pavilion).into_iter().collect::<Hexes>(),
        hexes("a3 b4 b5 c5")
    );
    assert_eq!(
        [Kiosk, Standard2, Standard5].map(|tile| places(tile).len()),
        [0, 12, 17]
    );
}

#[test]
fn a_placement_bonus_pays() {
    let mut s = Scene::of(2, &[("maps", "map_a")]);
    assert_eq!(
        s.perform(Build, 2).act(buy(Standard2, "c4 c5")).me().money,
        26
    );
}

#[test]
fn first_buildings_on_the_empty_maps() {
    for (tile, counts) in [
        (Kiosk, [14, 16, 14, 14, 17, 22, 16, 17, 18]),
        (Standard3, [17, 22, 13, 14, 12, 12, 16, 17, 16]),
        (Standard5, [16, 34, 19, 15, 11, 5, 17, 17, 18]),
        (PettingZoo, [40, 52, 38, 31, 37, 35, 41, 37, 43]),
        (LargeAquarium, [10, 13, 9, 7, 5, 4, 13, 8, 11]),
    ] {
        let found = MapId::ALL[1..]
            .iter()
            .map(|&map| scene().map(map).zoo().site(tile, false).places().count());
        assert_eq!(found.collect::<Vec<_>>(), counts, "{tile:?}");
    }
}

#[test]
fn a_kiosk_earns_from_its_neighbours() {
    let mut s = Scene::of(2, &[("maps", "map_a")]);
    s.me().buildings[1].load = 1;
    s.built(Pavilion, "b5", 0)
        .built(Standard1, "a3", 0)
        .built(PettingZoo, "b4 c3 d4", 0);
    assert_eq!(s.take_break().gained(Money, Cause::Kiosks), 3);
}

#[test]
fn an_elephants_price() {
    let mut s = roomy();
    s.display(&[113, 114, 426])
        .own(&[230])
        .partners(&[Icon::Africa])
        .upgraded(Animals)
        .with(|me| me.reputation = 4);
    assert_eq!(
        s.perform(Animals, 1).act(house(426, "a3")).me().money,
        60 - 29
    );
}

#[test]
fn a_double_icon_triggers_twice() {
    let mut s = roomy();
    s.own(&[252])
        .own_by(1, &[239])
        .deck(&[201, 202, 203, 204, 205, 206, 207, 208, 209])
        .animal(401);
    let hunts = s
        .events
        .iter()
        .filter(|it| matches!(it, Event::Showed { .. }))
        .count();
    assert_eq!(
        (s.me().appeal, s.held().len(), hunts, s.state.discards.len()),
        (6, 3, 2, 6)
    );
    assert_eq!(s.player(1).money, 25 + 6);
}

#[test]
fn the_lion_counts_its_pack() {
    let mut s = scene();
    s.built(Standard5, WET_PEN, 0).own(&[401]);
    assert!(!s.could_play(402));
    assert_eq!(s.own(&[404]).animal(402).me().appeal, 13);
}

#[test]
fn the_petting_zoo_holds_three() {
    let mut s = roomy();
    for (animal, appeal) in [(519, 3), (520, 6), (526, 9)] {
        assert_eq!(
            s.animal(animal)
                .again()
                .gained(Appeal, Cause::Card(card(animal))),
            appeal
        );
    }
    assert!(!s.could_play(523));
}

#[test]
fn reputation_stops_at_9_until_cards_is_upgraded() {
    let mut s = scene();
    s.with(|me| me.reputation = 8)
        .perform(Association, 2)
        .act(task(Task::Reputation));
    assert_eq!((s.tracks(), s.held().len()), ([25, 0, 0, 9, 0], 0));
    let mut s = scene();
    s.with(|me| me.reputation = 9)
        .upgraded(Cards)
        .perform(Association, 2)
        .act(task(Task::Reputation))
        .act(Action::Deck);
    assert_eq!((s.tracks(), s.held().len()), ([25, 0, 1, 11, 0], 1));
}

#[test]
fn crossing_two_conservation_rewards() {
    let mut s = scene();
    s.projects(&[110])
        .own(&[401, 402, 403, 404])
        .with(|me| me.conservation = 1);
    s.perform(Association, 5)
        .act(support(110, 1))
        .act(Action::Edge(7));
    assert_eq!(
        s.listed(),
        [
            Action::Choose(Effect::Upgrade),
            Action::Choose(Effect::Worker)
        ]
    );
    s.act(Action::Choose(Effect::Worker));
    let tiles = s.state.table.milestones[0].iter().map(Action::BonusTile);
    assert_eq!(
        s.listed(),
        [choose(Money, 5)]
            .into_iter()
            .chain(tiles)
            .collect::<Vec<_>>()
    );
    assert_eq!(
        (s.listed().len(), s.me().conservation, s.me().workers),
        (3, 6, 2)
    );
}

#[test]
fn donations_rise_in_price() {
    for (players, prices) in [(2, [2, 5, 7, 10, 12, 12]), (3, [2, 5, 5, 7, 7, 10])] {
        let mut s = Scene::of(players, &[]);
        for price in prices {
            s.with(|me| {
                (me.money, me.conservation, me.reputation, me.at_work) = (20, 0, 1, [0; 4])
            });
            s.upgraded(Association)
                .perform(Association, 2)
                .act(task(Task::Reputation))
                .act(Action::Donate)
                .again();
            assert_eq!((s.me().money, s.me().conservation), (20 - price, 1));
        }
    }
}

#[test]
fn releasing_a_tortoise() {
    let mut s = scene();
    s.with(|me| (me.appeal, me.conservation, me.reputation) = (30, 11, 2));
    s.own(&[471])
        .built(ReptileHouse, "c5 c6 d6 e5 e6", 2)
        .hand(&[116])
        .perform(Association, 5);
    assert_eq!(
        [1, 2, 3].map(|slot| s.allows(support(116, slot))),
        [false, true, false]
    );
    s.act(support(116, 2)).act(Action::Edge(6));
    assert_eq!(
        (s.tracks(), s.me().buildings[0].load),
        ([37, 24, 15, 3, 0], 0)
    );
}

#[test]
fn a_task_takes_one_worker_then_two_and_closes() {
    let mut s = scene();
    s.me().workers = 3;
    for active in [2, 0] {
        s.with(|me| me.reputation = 1)
            .perform(Association, 2)
            .act(task(Task::Reputation))
            .again();
        assert_eq!(s.me().active_workers(), active);
    }
    assert!(
        s.with(|me| me.workers = 4)
            .perform(Association, 3)
            .refusal(task(Task::Reputation))
            .contains("closed")
    );
}

fn venom(s: &Scene, seat: usize) -> [bool; 5] {
    s.state.table.players[seat].row.map(|card| card.venom)
}

#[test]
fn venom_before_or_after_the_appeal() {
    let mut s = furnish(Scene::of(4, &[]));
    (0..4).for_each(|seat| s.player(seat).appeal = [10, 12, 10, 20][seat]);
    let taipan = s.ready(492);
    let (two, none) = ([true, true, false, false, false], [false; 5]);
    let mut early = s.step(taipan).clone();
    early.first(Effect::Venom(2));
    assert_eq!([1, 2, 3].map(|seat| venom(&early, seat)), [two, none, two]);
    s.first(Effect::gain(Appeal, 5));
    assert_eq!([1, 2, 3].map(|seat| venom(&s, seat)), [none, none, two]);
    s.pass().pass();
    assert_eq!(s.clone().act(Action::TakeX(Sponsors)).player(3).money, 23);
    assert_eq!(s.act(Action::TakeX(Build)).player(3).money, 25);
    assert_eq!(venom(&s, 3), [false, true, false, false, false]);
}

#[test]
fn constriction_counts_both_tracks() {
    let mut s = furnish(Scene::of(4, &[]));
    for (seat, tracks) in [(20, 3), (25, 5), (20, 4), (4, 6)].into_iter().enumerate() {
        (s.player(seat).appeal, s.player(seat).conservation) = tracks;
    }
    s.animal(474);
    let strengths =
        [1, 2, 3].map(|seat| [Sponsors, Association].map(|kind| s.player(seat).strength(kind, 0)));
    assert_eq!(strengths, [[3, 2], [3, 4], [5, 4]]);
}

#[test]
fn a_multiplier_repeats_an_action() {
    let mut s = scene();
    s.with(|me| (me.money, me.card_mut(Build).multipliers) = (20, 1));
    s.perform(Build, 4).act(buy(Standard4, "a3 a4 b4 b5"));
    s.act(Action::Perform { card: Build, x: 0 })
        .act(buy(Standard4, "c5 c6 d6 d7"))
        .done();
    assert_eq!((s.me().money, s.me().row[0]), (4, ActionCard::new(Build)));
}

#[test]
fn one_sponsor_meets_the_next_ones_condition() {
    let mut s = scene();
    s.own(&[209])
        .hand(&[223, 205])
        .upgraded(Sponsors)
        .perform(Sponsors, 5);
    assert_eq!(
        s.refusal(Action::Sponsor(card(205))),
        "Gorilla Field Research needs 3 research icons, and your zoo has 1."
    );
    s.act(Action::Sponsor(card(223)))
        .act(Action::Sponsor(card(205)));
    assert_eq!(s.tracks(), [25, 0, 1, 3, 0]);
}

#[test]
fn waves_wash_out_the_lowest_cards() {
    let mut s = scene();
    s.deck(&[529, 530, 401])
        .perform(Cards, 5)
        .act(Action::Snap(card(115)));
    assert_eq!(
        (s.on_display(), s.state.discards),
        (vec![116, 117, 118, 529, 530, 401], cards(&[113, 114]))
    );
}

#[test]
fn a_mark_saves_a_card_from_the_break() {
    let mut s = scene();
    s.hand(&[201, 202, 203])
        .display(&[113, 401])
        .state
        .table
        .display[1] = Some(Folder {
        card: card(401),
        mark: Some(ME),
    });
    s.take_break();
    assert_eq!(
        (s.held(), s.me().money),
        (cards(&[201, 202, 203, 401]), 25 + 5)
    );
}

#[test]
fn a_reef_dweller_sets_off_the_reef() {
    let mut s = roomy();
    s.player(1).appeal = 30;
    s.own(&[530, 534]).animal(540);
    assert_eq!(
        (s.tracks(), s.me().buildings[2].load),
        ([60 - 15 + 3, 7, 0, 2, 0], 2)
    );
    assert_eq!(venom(&s, 1), [true, false, false, false, false]);
    assert_eq!(s.again().animal(532).tracks(), [48 - 4, 8, 0, 2, 0]);
}

#[test]
fn cubes_are_split_among_aquariums() {
    let mut s = roomy();
    s.built(SmallAquarium, SMALL_TANK, 1).me().buildings[2].load = 3;
    assert!(!s.could_play(543));
    s.animal(544);
    assert_eq!([2, 4].map(|at| s.me().buildings[at].load), [5, 2]);
}

#[test]
fn final_scoring_in_both_editions() {
    for (marine_worlds, score) in [("on", 100), ("off", 97)] {
        let mut s = Scene::of(2, &[("marine_worlds", marine_worlds)]);
        s.with(|me| (me.appeal, me.conservation) = (70, 15))
            .own(&[231, 232, 233, 234, 235, 236, 237])
            .goals(&[8])
            .finish();
        assert_eq!(s.outcome().scores[0], score);
    }
}

#[test]
fn the_solo_game_keeps_its_own_time() {
    let (mut s, mut breaks) = (Scene::of(1, &[]), Vec::new());
    for turn in 1..=27 {
        s.events.clear();
        if s.pass().events.contains(&Event::BreakEnded) {
            breaks.push(turn);
        }
        assert!(turn != 18 || s.zoo().donation_price(0) == 7);
    }
    assert_eq!((breaks, s.ask()), (vec![7, 13, 18, 22, 25], Ask::GoalCut));
    assert_eq!(furnish(Scene::of(1, &[])).animal(449).me().x_tokens, 1);
}
