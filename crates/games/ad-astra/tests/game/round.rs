//! Setting up, planning, and the end of a round.

use crate::scene::*;

fn deal(players: u8, options: &[(&str, &str)], seed: u64) -> State {
    AdAstra::new(&setup(players, options))
        .unwrap()
        .start(Chance::new(seed))
}

fn sizes(state: &State) -> [u8; 8] {
    System::OUTER.map(|system| (state.table.face_down & system.orbits()).len())
}

#[test]
fn the_box_is_dealt_for_each_player_count() {
    for (players, face_down, bank, slots) in [(3, 40, 22, 12), (4, 39, 21, 12), (5, 38, 20, 15)] {
        for seed in 0..50 {
            let State { table, secrets } = deal(players, &[], seed);
            assert_eq!(table.face_up.planets().len(), players);
            assert_eq!(table.face_down.len(), face_down);
            assert_eq!(secrets.planets.of(Surface::Alien).len(), 5);
            assert_eq!(
                (table.bank, table.board.len(), table.deck),
                (Goods([bank; 6]), slots, 11)
            );
            for (seat, player) in table.seats().zip(&table.players) {
                assert_eq!(Pawn::ALL.map(|pawn| player.supply(pawn)), [3, 4, 3, 4]);
                assert_eq!(
                    (player.hand, player.score()),
                    (goods("W1 F1 E1 X1 Y1 Z1"), 0)
                );
                assert_eq!(player.ships[0], Some(Place::DeepSpace));
                assert_eq!(table.cards_in_hand(&secrets, seat).len(), 11);
            }
        }
    }
}

#[test]
fn systems_have_three_to_seven_planets_by_lot() {
    let mut seen: Vec<u8> = (0..50)
        .flat_map(|seed| sizes(&deal(3, &[], seed)))
        .collect();
    seen.sort_unstable();
    seen.dedup();
    assert_eq!(seen, [3, 4, 5, 6, 7]);
}

#[test]
fn the_even_layout_shorts_the_nebulae() {
    let even = |players| sizes(&deal(players, &[("layout", "even")], 0));
    assert_eq!(
        System::OUTER[6..],
        [System::RedNebula, System::YellowNebula]
    );
    assert_eq!(even(3), [5; 8]);
    assert_eq!(even(4), [5, 5, 5, 5, 5, 5, 5, 4]);
    assert_eq!(even(5), [5, 5, 5, 5, 5, 5, 4, 4]);
}

#[test]
fn optional_artifacts_can_be_left_out() {
    for (key, artifact) in [
        ("use_answer", Artifact::Answer),
        ("use_secret", Artifact::Secret),
    ] {
        let deck = deal(3, &[(key, "off")], 0).secrets.deck;
        assert!(deck.len() == 10 && !deck.contains(&artifact));
    }
}

#[test]
fn planning_goes_round_from_the_token_onto_any_empty_slot() {
    let mut scene = Scene::new();
    scene.state.table.token = BLUE;
    scene.state.table.phase = Phase::Planning {
        seat: BLUE,
        glimpse: None,
    };
    let plan = |card, slot| Action::Plan { card, slot };
    scene
        .ready()
        .refuse(RED, plan(Card::P1, 1), "It is for Blue");
    assert_eq!(scene.undo_of(BLUE, plan(Card::Build, 12)), Undo::Free);
    scene.refuse(GREEN, plan(Card::P1, 12), "is taken");
    scene.refuse(GREEN, plan(Card::P1, 13), "slots 1 to 12");
    scene.refuse(GREEN, plan(Card::P1, 0), "slots 1 to 12");
    scene.refuse(GREEN, Action::Pass, "must put an action card");
    assert_eq!(scene.view(RED).table.board[11].unwrap().owner, BLUE);
    assert_eq!(
        (scene.view(RED).card(12), scene.view(BLUE).card(12)),
        (None, Some(Card::Build))
    );
    scene
        .act(GREEN, plan(Card::S1, 11))
        .act(RED, plan(Card::S1, 10));
    scene.refuse(BLUE, plan(Card::Build, 1), "already on the board");
    for (turn, seat) in (0..9).zip([BLUE, GREEN, RED].into_iter().cycle()) {
        assert_eq!(scene.slot(), 0);
        scene.act(
            seat,
            plan(Card::PRODUCTION[usize::from(turn / 3)], turn + 1),
        );
    }
    assert_eq!((scene.slot(), scene.asked()), (1, BLUE));
}

#[test]
fn the_last_scoring_card_takes_the_token_and_three_come_back_together() {
    let mut scene = Scene::new();
    scene.player(RED).set_aside.insert(Card::S1);
    scene.ready().refuse(
        RED,
        Action::Plan {
            card: Card::S1,
            slot: 1,
        },
        "all three",
    );
    scene.round(&[(3, RED, Card::S2), (6, RED, Card::S3), (9, BLUE, Card::S1)]);
    scene.idle_to(9);
    assert_eq!(
        (scene.state.table.token, scene.state.table.phase),
        (BLUE, Phase::Scoring)
    );
    scene.idle_out();
    let State { table, secrets } = &scene.state;
    assert_eq!((table.round, scene.asked()), (2, BLUE));
    assert_eq!(
        [RED, BLUE, GREEN].map(|seat| table.cards_in_hand(secrets, seat).len()),
        [11, 10, 11]
    );
}

#[test]
fn the_hand_limit_bites_only_after_the_last_slot() {
    let mut scene = Scene::new();
    scene
        .hand(GREEN, "W7 F7")
        .hand(BLUE, "E10")
        .round(&[])
        .idle_to(6);
    assert_eq!(scene.hands()[2], "W7 F7");
    scene.hand(GREEN, "W7 F6").idle_out();
    scene
        .refuse(GREEN, discard("W2"), "exactly 3")
        .refuse(GREEN, discard("W4"), "exactly 3");
    scene
        .refuse(GREEN, discard("E3"), "short of 3 Energy")
        .refuse(GREEN, Action::Pass, "hand limit");
    scene.act(GREEN, discard("W2 F1"));
    assert_eq!(scene.hands(), ["-", "E10", "W5 F5"]);
    assert_eq!((scene.scores(), scene.state.table.round), (vec![0; 3], 2));
}

#[test]
fn players_come_down_to_the_limit_clockwise_from_the_token() {
    let mut scene = Scene::new();
    scene
        .hand(RED, "W11")
        .hand(GREEN, "F6 E6")
        .reveal(BLUE, Card::S1)
        .idle_out();
    let forced = |scene: &Scene| {
        scene
            .game
            .automatic(&scene.state, scene.asked(), SeatSet::only(RED))
    };
    assert_eq!((scene.asked(), forced(&scene)), (GREEN, None));
    scene.act(GREEN, discard("F2"));
    assert_eq!((scene.asked(), forced(&scene)), (RED, Some(discard("W1"))));
}
