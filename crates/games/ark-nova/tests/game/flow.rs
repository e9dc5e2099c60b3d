//! Setup, options, tracks, bonus tiles, breaks, the end, and undo.

use crate::scene::*;
use baize_rules::SeatSet;

fn new_game(players: u8, options: &[(&str, &str)], seed: u64) -> Scene {
    let mut s = Scene::of(players, options);
    s.state = s.game.start(Chance::new(seed));
    s
}

fn first_choice(s: &mut Scene) {
    s.step(s.listed()[0]);
}

#[test]
fn setup_deals_what_the_rules_say() {
    for players in 1..=4 {
        let mut s = new_game(players, &[("maps", "dealt")], 7);
        assert!(s.listed().len() == 2 && !s.allows(Action::Map(MapId::A)));
        while s.ask() != Ask::Turn {
            first_choice(&mut s);
        }
        let (table, mut seat) = (&s.state.table, s.state.table.current);
        for place in 0..players {
            let (player, private) = (table.player(seat), s.state.private[seat.index()]);
            assert_eq!(
                (player.money, player.appeal, player.row[0].kind),
                (25, if players == 1 { 20 } else { place }, Animals)
            );
            assert_eq!(
                (
                    private.hand.len(),
                    private.goals.len(),
                    player.row.iter().flat_map(|it| it.alternate).count()
                ),
                (4, 2, 2)
            );
            seat = table.next(seat);
        }
        let blocked: Vec<_> = table
            .base_projects
            .iter()
            .map(|it| it.slots.iter().position(|it| *it == Spot::Blocked))
            .collect();
        assert_eq!(
            blocked,
            if players == 2 {
                vec![Some(0), Some(1), Some(2)]
            } else {
                vec![None; players.max(3).into()]
            }
        );
        assert_eq!(
            (s.on_display().len(), s.state.deck.len()),
            (6, 266 - 6 - 8 * usize::from(players))
        );
    }
    assert_eq!(new_game(2, &[("maps", "chosen")], 1).listed().len(), 10);
    let base = new_game(2, &[("marine_worlds", "off")], 1);
    assert_eq!(
        (
            base.ask(),
            base.state.table.surplus_tile,
            base.state.table.placeholder
        ),
        (Ask::OpeningHand, None, false)
    );
}

#[test]
fn the_draft_passes_left_and_mends_three_of_a_kind() {
    let mut s = new_game(3, &[], 1);
    for (seat, private) in s.state.private.iter_mut().enumerate() {
        private.offered = (0..3).map(|kind| Alternate::ALL[4 * kind + seat]).collect();
    }
    (0..3).for_each(|_| first_choice(&mut s));
    assert_eq!(
        s.listed(),
        [Alternate::BuildPlusOne, Alternate::CardsSnapping].map(Action::Draft)
    );
    let mut s = new_game(2, &[], 1);
    s.state.private[0].offered = [0, 4, 2].map(|at| Alternate::ALL[at]).into_iter().collect();
    s.state.private[1].offered = [8, 1, 12]
        .map(|at| Alternate::ALL[at])
        .into_iter()
        .collect();
    (0..4).for_each(|_| first_choice(&mut s));
    assert_eq!(
        (
            s.state.private[0].kept.len(),
            s.state.private[1].kept.len(),
            s.listed().len()
        ),
        (4, 3, 3)
    );
}

#[test]
fn solo_options_are_for_one_player() {
    for (key, value) in [("solo_appeal", "10"), ("solo_challenge", "on")] {
        let refusal = ArkNova::new(&Setup::new("ark-nova", 2).with(key, value))
            .err()
            .unwrap();
        assert!(refusal.to_string().contains("one player"));
    }
    assert_eq!(Scene::of(1, &[("solo_appeal", "10")]).me().appeal, 10);
    assert_eq!(Scene::of(2, &[("preset", "summary")]).game.target(), 0);
    assert!(
        [9, 17]
            .iter()
            .all(|&it| Scene::of(1, &[]).game.components().goal(Goal(it)).is_none())
    );
}

#[test]
fn a_solo_game_is_won_with_100() {
    for (appeal, wins) in [(99, false), (100, true)] {
        let mut s = Scene::of(1, &[]);
        s.goals(&[])
            .with(|me| (me.appeal, me.conservation) = (appeal, 7))
            .state
            .table
            .turns = 25;
        assert_eq!(s.pass().ask(), Ask::Turn);
        assert_eq!(s.pass().outcome().winners.contains(ME), wins);
    }
}

#[test]
fn the_challenge_sets_aside_what_was_used_and_adds_three_scores() {
    let mut s = new_game(1, &[("solo_challenge", "on"), ("maps", "dealt")], 3);
    let (mut maps, mut used, mut chance, mut total) =
        (Vec::new(), CardSet::NONE, Chance::new(3), 0);
    for _ in 0..3 {
        assert!(s.listed().iter().all(|it| !maps.contains(it)));
        maps.extend(s.listed());
        assert!(
            s.state
                .deck
                .iter()
                .copied()
                .chain(s.state.table.projects().map(|it| it.card))
                .all(|it| !used.contains(it))
        );
        while !matches!(s.ask(), Ask::NextGame | Ask::Over) {
            s.step(s.game.sample(&s.state, ME, &mut chance));
        }
        used = used
            | s.held()
            | s.me().played
            | s.state.discards
            | s.state.table.projects().map(|it| it.card).collect();
        total += s.me().score();
        if s.ask() == Ask::NextGame {
            s.step(Action::Done);
        }
    }
    assert_eq!(
        (s.outcome().scores, s.game.turns(&s.state), s.game.target()),
        (vec![total], 81, 300)
    );
}

#[test]
fn touching_100_ends_the_game_only_by_option() {
    for (option, last_turns) in [("off", None), ("on", Some(0))] {
        let mut s = Scene::of(2, &[("instant_end_trigger", option)]);
        s.own(&[213])
            .with(|me| (me.appeal, me.conservation, me.workers, me.x_tokens) = (93, 10, 2, 3));
        s.upgraded(Association)
            .with(|me| me.shift(Association, 5))
            .act(Action::Perform {
                card: Association,
                x: 3,
            });
        assert_eq!(
            s.act(task(Task::PartnerZoo(Icon::Asia)))
                .place_anywhere()
                .me()
                .score(),
            100
        );
        // As a release could, later in the same turn.
        s.me().appeal = 90;
        assert_eq!(s.done().state.table.last_turns, last_turns);
    }
}

#[test]
fn reaching_100_in_a_break_gives_everyone_a_turn() {
    let mut s = scene();
    s.own(&[274])
        .with(|me| (me.appeal, me.conservation) = (63, 20))
        .state
        .table
        .goals_cut = true;
    assert_eq!(
        [s.take_break().pass().ask(), s.pass().ask()],
        [Ask::Turn, Ask::Over]
    );
}

#[test]
fn the_turn_cap_ends_a_game() {
    for (cap, ask) in [("200", Ask::GoalCut), ("off", Ask::Turn)] {
        let mut s = Scene::of(2, &[("turn_cap", cap)]);
        s.state.table.turns = 398;
        assert_eq!([s.pass().ask(), s.pass().ask()], [Ask::Turn, ask]);
    }
}

#[test]
fn supports_break_a_tie() {
    let winners = |s: &mut Scene| s.goals(&[]).finish().outcome().winners.len();
    assert_eq!(
        [
            winners(&mut scene()),
            winners(scene().with(|me| me.uncovered[6] = true))
        ],
        [2, 1]
    );
}

#[test]
fn a_break_trims_hands_and_restocks() {
    let mut s = scene();
    s.perform(Association, 4)
        .act(task(Task::University(University::HandLimit)));
    s.hand(&[201, 202, 203, 204, 205, 206])
        .hand_of(1, &[401, 402, 403, 404])
        .take_break();
    assert_eq!(s.game.active(&s.state).len(), 2);
    s.act(pick(201)).act(pick(401));
    assert_eq!(
        (
            s.me().active_workers(),
            s.state.table.universities.len(),
            s.on_display()[0]
        ),
        (1, 3, 115)
    );
    assert_eq!(
        (
            s.state.table.break_steps,
            s.state.table.current,
            s.player(1).money
        ),
        (0, Seat(1), 30)
    );
}

#[test]
fn the_fourth_university_searches_for_its_category() {
    let mut s = scene();
    s.deck(&[401, 494])
        .perform(Association, 4)
        .act(task(Task::University(University::Bird)));
    s.act(Action::Choose(Effect::Search(Quarry::Icon(Icon::Bird))));
    assert_eq!(
        (
            s.held(),
            s.zoo().icons()[Icon::Bird],
            s.state.table.placeholder
        ),
        (cards(&[494]), 1, false)
    );
    s.take_break();
    let rival = s.game.zoo(&s.state.table, Seat(1));
    assert!(
        rival.check_university(University::Bird, false).is_err()
            && rival.check_university(University::Sea, false).is_ok()
    );
    assert!(s.zoo().check_university(University::Sea, false).is_err());
}

/// Takes the tile beyond 15 reputation in place of one of two points.
fn taking(tile: BonusTile) -> Scene {
    let mut s = scene();
    (s.state.table.surplus_tile, s.state.table.milestones) = (Some(tile), Default::default());
    s.hand(&[223])
        .upgraded(Cards)
        .with(|me| me.reputation = 15)
        .perform(Association, 2)
        .act(task(Task::Reputation));
    assert_eq!(s.me().appeal, 1);
    assert_eq!(
        s.act(Action::BonusTile(tile)).state.table.surplus_tile,
        None
    );
    s
}

#[test]
fn each_bonus_tile() {
    for (tile, effect) in [
        (BonusTile::Marketing, Effect::Marketing),
        (BonusTile::Cards, Effect::Card(3)),
        (BonusTile::Enclosure, Effect::Free(Tile::Standard3)),
        (BonusTile::PartnerZoo, Effect::PartnerZoo),
        (BonusTile::University, Effect::University),
        (BonusTile::Multiplier, Effect::Multiplier(None)),
        (BonusTile::BiggerHand, Effect::Snapping(1)),
        (BonusTile::Posturing, Effect::Posturing(3)),
        (BonusTile::Adapt, Effect::DiscardGoals(3)),
    ] {
        assert_eq!(taking(tile).asked(), Some(effect));
    }
    let tracks = [BonusTile::Money, BonusTile::Reputation, BonusTile::XTokens]
        .map(|tile| taking(tile).tracks());
    assert_eq!(
        tracks,
        [[35, 1, 0, 15, 0], [25, 3, 0, 15, 0], [25, 1, 0, 15, 3]]
    );
    assert_eq!(taking(BonusTile::BiggerHand).me().hand_limit(), 4);
    assert_eq!(
        taking(BonusTile::KeptMarketing)
            .act(Action::UseTile(BonusTile::KeptMarketing))
            .act(Action::Sponsor(card(223)))
            .me()
            .money,
        22
    );
    assert_eq!(
        taking(BonusTile::ExtraShift)
            .pass()
            .act(Action::UseTile(BonusTile::ExtraShift))
            .asked(),
        Some(Effect::ExtraShift)
    );
    assert!(
        taking(BonusTile::Waivers)
            .built(Tile::Standard5, WET_PEN, 0)
            .pass()
            .animal(402)
            .me()
            .tiles
            .is_empty()
    );
    let mut s = taking(BonusTile::WildIcon);
    s.pass()
        .with(|me| me.workers = 2)
        .projects(&[110])
        .own(&[402])
        .perform(Association, 5);
    assert!(s.act(support(110, 3)).me().tiles.is_empty());
}

#[test]
fn undo_is_free_until_something_is_revealed() {
    let mut s = roomy();
    assert_eq!(s.clone().animal(484).undo, Undo::Free);
    assert_eq!(s.perform(Cards, 4).undo, Undo::Free);
    assert_eq!(s.act(Action::Deck).undo, Undo::Revealed);
}

#[test]
fn a_forced_stop_is_not_hurried_in_front_of_another_person() {
    let mut s = roomy();
    s.hand(&[484, 201])
        .perform(Animals, 5)
        .step(house(484, "a3"));
    let humans = [SeatSet::only(ME), Seat::all(2).collect()];
    assert_eq!(
        humans.map(|it| s.game.automatic(&s.state, ME, it)),
        [Some(Action::Done), None]
    );
}
