//! Each keyword of the animals.

use crate::scene::*;
use Tile::*;

fn rival_ahead() -> Scene {
    let mut s = roomy();
    s.player(1).appeal = 30;
    s
}

#[test]
fn action_uses_that_card_where_it_lies() {
    let mut s = roomy();
    s.animal(430);
    assert!(
        !s.allows(Action::TakeX(Sponsors))
            && !s.allows(Action::Perform { card: Cards, x: 0 })
            && s.allows(Action::Done)
    );
    s.act(Action::Perform {
        card: Sponsors,
        x: 0,
    })
    .act(Action::Fundraise);
    assert_eq!(
        (s.me().money, &s.row(0)[..2]),
        (60 - 15 + 5, &[Sponsors, Animals][..])
    );
}

#[test]
fn assertion_and_dominance_fetch_unused_projects() {
    let mut s = roomy();
    s.projects(&[101, 102, 103]);
    assert_eq!(
        s.clone()
            .animal(451)
            .act(Action::Choose(Effect::Worker))
            .listed(),
        [pick(108), Action::Done]
    );
    assert!(!s.animal(427).allows(pick(101)));
    assert_eq!(s.act(pick(110)).held(), cards(&[110]));
}

#[test]
fn boost_moves_its_card_to_either_end() {
    let mut s = roomy();
    s.animal(502);
    assert_eq!(
        s.clone()
            .act(Action::Shift {
                card: Build,
                slot: 1
            })
            .row(0),
        [Build, Animals, Cards, Association, Sponsors]
    );
    assert_eq!(
        s.act(Action::Shift {
            card: Build,
            slot: 5
        })
        .row(0),
        [Animals, Cards, Association, Sponsors, Build]
    );
}

#[test]
fn determination_is_any_further_action() {
    let mut s = roomy();
    assert!(s.animal(505).allows(Action::Perform { card: Build, x: 0 }));
    assert_eq!(s.act(Action::TakeX(Cards)).me().x_tokens, 1);
    assert_eq!((s.state.table.turns, s.state.table.current), (1, Seat(1)));
}

#[test]
fn digging_swaps_display_or_hand_cards() {
    let mut s = roomy();
    s.hand(&[201]).deck(&[202, 203]).animal(445).act(pick(114));
    assert_eq!(s.on_display(), [113, 115, 116, 117, 118, 202]);
    assert_eq!(
        (s.act(pick(201)).held(), s.ask()),
        (cards(&[203]), Ask::Turn)
    );
}

#[test]
fn flock_needs_a_herbivore_that_large() {
    assert!(!scene().own(&[439, 401]).could_play(438));
    assert_eq!(scene().own(&[443]).animal(438).me().appeal, 5);
}

#[test]
fn full_throated_hires_a_worker() {
    assert_eq!(roomy().animal(421).me().active_workers(), 2);
    assert_eq!(
        roomy().with(|me| me.workers = 4).animal(421).me().workers,
        4
    );
}

#[test]
fn hunter_and_scuba_dive_keep_one_card_of_their_kind() {
    let mut s = roomy();
    s.deck(&[201, 401, 402, 202]).animal(412);
    assert_eq!(s.listed(), [pick(401), pick(402)]);
    assert_eq!(
        (s.act(pick(402)).held(), s.state.discards),
        (cards(&[402]), cards(&[201, 202, 401]))
    );
    let mut s = roomy();
    s.own(&[484]).deck(&[401, 402, 201, 202]).animal(552);
    assert_eq!(
        (s.held(), s.state.discards),
        (cards(&[201]), cards(&[401, 402]))
    );
}

#[test]
fn hypnosis_borrows_a_card_of_the_leader() {
    let mut s = rival_ahead();
    *s.player(1).card_mut(Build) = ActionCard {
        upgraded: true,
        venom: true,
        multipliers: 1,
        ..ActionCard::new(Build)
    };
    s.animal(485);
    assert!(
        s.refusal(Action::Perform {
            card: Association,
            x: 0
        })
        .contains("slots 1 to 3")
    );
    s.act(Action::Perform { card: Build, x: 0 })
        .act(buy(Standard1, "i1"))
        .act(buy(Pavilion, "i2"));
    assert_eq!(
        s.player(1).row[0],
        ActionCard {
            upgraded: true,
            multipliers: 1,
            ..ActionCard::new(Build)
        }
    );
    assert_eq!(
        (s.row(0), s.me().money, s.ask()),
        (ActionKind::ALL, 60 - 10 - 4, Ask::Turn)
    );
    assert_eq!(roomy().animal(485).ask(), Ask::Turn);
}

#[test]
fn iconic_counts_every_zoo_up_to_8() {
    assert_eq!(
        roomy()
            .own(&[417])
            .own_by(1, &[441])
            .animal(418)
            .me()
            .appeal,
        2 + 4
    );
    assert_eq!(
        roomy()
            .own_by(1, &[416, 417, 419, 420, 441, 442, 443, 444])
            .animal(418)
            .me()
            .appeal,
        2 + 8
    );
}

#[test]
fn inventive_gives_tokens() {
    assert_eq!(roomy().animal(414).me().x_tokens, 1);
    assert_eq!(roomy().own_by(1, &[408]).animal(411).me().x_tokens, 2);
    assert_eq!(
        roomy()
            .own_by(1, &[408, 409, 414])
            .animal(411)
            .me()
            .x_tokens,
        3
    );
    for (others, tokens) in [(&[455][..], 1), (&[457], 2), (&[455, 457, 460], 3)] {
        assert_eq!(roomy().own(others).animal(459).me().x_tokens, tokens);
    }
}

#[test]
fn jumping_moves_the_break_token_for_money() {
    let mut s = roomy();
    assert_eq!(
        (s.animal(413).me().money, s.state.table.break_steps),
        (60 - 10 + 3, 3)
    );
}

#[test]
fn multiplier_marks_its_card() {
    assert_eq!(roomy().animal(510).me().card(Build).multipliers, 1);
}

#[test]
fn peacocking_gives_an_aviary_that_birds_move_into() {
    let mut s = scene();
    s.built(Standard5, WET_PEN, 0)
        .built(Standard3, "h1 h2 i1", 1)
        .own(&[496, 446, 497])
        .animal(514);
    s.act(place(Aviary, "c5 c6 d6 d7 e5"));
    assert_eq!(s.listed(), [pick(496), Action::Done]);
    s.act(pick(496));
    assert_eq!(
        (s.me().money, [0, 1, 2].map(|at| s.me().buildings[at].load)),
        (3, [1, 0, 1])
    );
}

#[test]
fn perception_keeps_half() {
    let mut s = roomy();
    s.deck(&[201, 202, 203, 204]).animal(513);
    assert!(!s.allows(Action::Done));
    assert_eq!(
        (s.act(pick(201)).act(pick(204)).held(), s.state.discards),
        (cards(&[201, 204]), cards(&[202, 203]))
    );
}

#[test]
fn pilfering_lets_the_victim_choose() {
    let mut s = rival_ahead();
    s.hand_of(1, &[201]).player(1).conservation = 1;
    s.animal(458);
    assert_eq!(s.game.active(&s.state).first(), Some(Seat(1)));
    s.act(Action::GiveCard);
    assert_eq!(
        (s.held(), s.me().money, s.player(1).money),
        (cards(&[201]), 60 - 18 + 5, 20)
    );
    let mut s = rival_ahead();
    s.player(1).money = 3;
    assert_eq!(
        (s.animal(456).me().money, s.player(1).money),
        (60 - 13 + 3, 0)
    );
    let mut s = furnish(Scene::of(3, &[]));
    (s.player(1).appeal, s.player(2).appeal) = (9, 9);
    assert_eq!(
        s.animal(456).act(Action::Rival(Seat(2))).player(2).money,
        20
    );
}

#[test]
fn posturing_places_kiosks_and_pavilions() {
    let mut s = roomy();
    s.animal(501)
        .act(place(Kiosk, "i1"))
        .act(place(Pavilion, "i2"));
    assert_eq!(
        (s.me().money, s.me().appeal, s.ask()),
        (60 - 18, 7 + 1, Ask::Turn)
    );
}

#[test]
fn pouched_cards_give_appeal_and_leave_with_their_animal() {
    let mut s = roomy();
    s.hand(&[201, 202, 117])
        .animal(447)
        .act(pick(201))
        .act(pick(202))
        .again();
    assert_eq!((s.me().appeal, s.held()), (7 + 4, cards(&[117])));
    s.perform(Association, 5)
        .act(support(117, 1))
        .act(Action::Edge(6));
    assert_eq!(
        (s.me().appeal, s.state.discards),
        (4, cards(&[201, 202, 447]))
    );
}

#[test]
fn resistance_and_adapt_change_final_scoring_cards() {
    let goals = |s: &Scene| {
        s.state.private[0]
            .goals
            .iter()
            .map(|goal| goal.0)
            .collect::<Vec<_>>()
    };
    let mut s = roomy();
    assert_eq!(
        s.goals(&[1, 2]).animal(426).listed(),
        [17, 16].map(|it| Action::Goal(Goal(it)))
    );
    assert_eq!(
        (goals(s.act(Action::Goal(Goal(16)))), s.state.goal_deck[0]),
        (vec![1, 2, 16], Goal(17))
    );
    let mut s = roomy();
    s.goals(&[1, 2])
        .animal(554)
        .act(Action::Goal(Goal(1)))
        .act(Action::Goal(Goal(17)));
    assert_eq!((goals(&s), s.ask()), (vec![2, 16], Ask::Turn));
}

#[test]
fn scavenging_keeps_one_random_discard() {
    let mut s = roomy();
    let seen = s.discarded(&[201, 202, 203, 204]).animal(496).listed();
    assert_eq!((seen.len(), s.undo), (2, Undo::Revealed));
    assert_eq!(
        (s.act(seen[0]).held().len(), s.state.discards.len()),
        (1, 3)
    );
}

#[test]
fn snapping_may_refill_between_two_cards() {
    let mut s = roomy();
    assert!(!s.deck(&[201]).animal(469).allows(Action::Refill));
    assert_eq!(
        s.act(pick(118)).act(Action::Refill).act(pick(201)).held(),
        cards(&[118, 201])
    );
}

#[test]
fn magnets_take_from_every_folder() {
    let shelf = [401, 201, 529, 113, 266, 202];
    assert_eq!(
        roomy().display(&shelf).animal(437).held(),
        cards(&[201, 202, 266])
    );
    assert_eq!(
        roomy().display(&shelf).animal(532).held(),
        cards(&[266, 529])
    );
}

#[test]
fn sprint_draws() {
    assert_eq!(
        roomy().deck(&[201, 202]).animal(494).held(),
        cards(&[201, 202])
    );
}

#[test]
fn sunbathing_sells_cards() {
    let mut s = roomy();
    s.hand(&[201, 202, 203])
        .animal(473)
        .act(pick(201))
        .act(pick(202));
    assert_eq!((s.me().money, s.ask()), (60 - 9 + 8, Ask::Turn));
}

#[test]
fn camouflage_waives_one_symbol_of_a_later_animal() {
    let mut s = roomy();
    s.with(|me| me.tiles = Few::default())
        .own(&[209])
        .hand(&[549, 412, 418, 402])
        .perform(Animals, 5);
    assert!(!s.allows(house(412, "a3")));
    s.act(Action::Animal {
        card: card(549),
        home: Home::Aquariums([0, 2, 0]),
    });
    assert!(s.allows(house(412, "a3")) && !s.allows(house(402, "a3")));
}

#[test]
fn cut_down_refunds_an_empty_enclosure() {
    let mut s = roomy();
    s.animal(545).act(Action::Building(hex("d5"))).again();
    assert_eq!(s.me().money, 60 - 21 + 10);
    assert_eq!(
        s.perform(Build, 2)
            .act(buy(Standard2, "c5 d5"))
            .me()
            .x_tokens,
        1
    );
}

#[test]
fn extra_shift_brings_a_worker_back() {
    let mut s = roomy();
    s.with(|me| me.at_work = [0, 1, 0, 0])
        .animal(542)
        .act(Action::Recall(TaskKind::PartnerZoo));
    assert_eq!((s.me().active_workers(), s.me().at_work), (1, [0; 4]));
}

#[test]
fn glide_pays_for_each_sea_icon() {
    let mut s = roomy();
    s.hand(&[545, 201])
        .animal(550)
        .act(pick(545))
        .act(pick(201));
    assert!(s.allows(Action::Choose(Effect::Free(Kiosk))));
    assert_eq!(
        s.act(choose(Appeal, 2)).act(choose(Reputation, 1)).tracks(),
        [50, 8, 0, 2, 0]
    );
}

#[test]
fn helpful_sets_off_the_reef_and_symbiosis_copies_no_reef_effect() {
    assert_eq!(roomy().own(&[530]).animal(535).me().appeal, 2 + 2);
    let mut s = rival_ahead();
    s.own(&[534, 535, 552, 401]).animal(547);
    assert_eq!(s.listed().len(), 2);
    assert!(s.act(Action::Choose(Effect::Venom(1))).player(1).row[0].venom);
    assert_eq!(s.me().money, 60 - 8);
}

#[test]
fn a_mark_pays_when_anyone_takes_the_card() {
    let mut s = roomy();
    s.display(&[113, 401, 115, 116, 117, 402])
        .animal(529)
        .act(pick(402));
    s.player(1).shift(Cards, 5);
    s.act(Action::Perform { card: Cards, x: 0 })
        .act(Action::Snap(card(402)));
    assert_eq!(
        (s.me().money, s.state.private[1].hand),
        (60 - 6 + 2, cards(&[402]))
    );
}

#[test]
fn marketing_buys_a_sponsor_for_its_level() {
    let mut s = roomy();
    s.hand(&[223, 205]).deck(&[401, 402]).animal(551);
    assert!(!s.allows(Action::Sponsor(card(205))));
    assert_eq!(
        (
            s.act(Action::Sponsor(card(223))).me().money,
            s.me().slot(Sponsors)
        ),
        (60 - 23 - 3, 5)
    );
}

#[test]
fn monkey_gang_searches_and_puts_the_rest_under() {
    let mut s = roomy();
    s.deck(&[231, 122, 236, 455]).animal(558);
    assert_eq!(
        (s.held(), &s.state.deck[..2]),
        (cards(&[236]), &[card(122), card(231)][..])
    );
}

#[test]
fn shark_attack_halves_the_sum() {
    let mut s = roomy();
    s.with(|me| me.reputation = 2)
        .display(&[402, 403, 401])
        .animal(546);
    assert!(s.refusal(pick(401)).contains("folder 3"));
    assert_eq!(s.act(pick(402)).act(pick(403)).me().appeal, 8 + (9 + 7) / 2);
}

#[test]
fn trade_buys_or_sells_one_token() {
    let mut s = roomy();
    s.with(|me| me.x_tokens = 1).animal(531);
    assert_eq!(
        s.clone().act(Action::Trade(Trade::BuyToken)).tracks(),
        [46, 4, 0, 1, 2]
    );
    assert_eq!(
        s.act(Action::Trade(Trade::SellToken)).tracks(),
        [56, 4, 0, 1, 0]
    );
}

#[test]
fn peaceful_games_replace_attacks() {
    let mut s = furnish(Scene::of(2, &[("peaceful", "on")]));
    s.player(1).appeal = 30;
    assert_eq!(
        (s.animal(470).me().x_tokens, s.player(1).row[0].venom),
        (2, false)
    );
}
