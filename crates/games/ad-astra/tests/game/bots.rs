//! The bots play by the rules, and with purpose.

use crate::scene::*;
use baize_bots::selfplay::{self, Plan};
use baize_bots::{Ask, Bot, Level, decide};
use baize_rules::laws;

const LEVELS: [Level; 3] = [Level::Easy, Level::Normal, Level::Hard];

fn choice(scene: &Scene, level: Level) -> Action {
    let ask = Ask {
        seat: scene.asked(),
        level,
        effort: 0.1,
        seed: 7,
    };
    decide(&scene.game, &scene.view(ask.seat), &ask).unwrap()
}

fn plan(levels: &[Level], seed: u64) -> Plan<'_> {
    Plan {
        levels,
        seed: seed.into(),
        effort: 0.01,
        stop_after: None,
    }
}

#[test]
fn bots_finish_every_setup_and_explain_their_moves() {
    for (seed, setup) in (0..).zip(laws::setups::<AdAstra>()) {
        let game = AdAstra::new(&setup).unwrap();
        let mut levels = vec![Level::Easy; setup.players.into()];
        levels[0] = [Level::Hard, Level::Random, Level::Normal, Level::Random][seed as usize % 4];
        let mut state = game.start(Chance::new(seed));
        let follow = |seat, action: &Action| {
            assert!(
                !game
                    .reason(&game.view(&state, Viewer::Seat(seat)), seat, action)
                    .is_empty()
            );
            game.apply(&mut state, seat, action, &mut |_, _| {});
        };
        assert!(
            selfplay::play(&game, &plan(&levels, seed), follow)
                .unwrap()
                .table
                .is_over()
        );
    }
}

#[test]
fn instinct_is_legal_wherever_random_play_leads() {
    for seed in 0..30 {
        let game = AdAstra::new(&setup(3 + seed as u8 % 3, &[])).unwrap();
        let (mut state, mut chance) = (game.start(Chance::new(seed)), Chance::stream(seed, 1));
        while let Some(seat) = state.table.asked() {
            let ask = Ask {
                seat,
                level: Level::Easy,
                effort: 1.0,
                seed,
            };
            let action = decide(&game, &game.view(&state, Viewer::Seat(seat)), &ask).unwrap();
            assert!(
                game.check(&state, seat, &action).is_ok(),
                "{action:?} in {state:?}"
            );
            let action = game.sample(&state, seat, &mut chance);
            game.apply(&mut state, seat, &action, &mut |_, _| {});
        }
    }
}

#[test]
fn bots_pick_the_scoring_and_the_resource_that_suit_them() {
    let mut scoring = Scene::new();
    scoring
        .adrift(RED, 3)
        .put(BLUE, "LY.1", Surface::Water, &[Pawn::Factory])
        .reveal(RED, Card::S1);
    let mut producing = Scene::new();
    producing
        .surface("Sol.1", Surface::Xanthium)
        .surface("Sol.2", Surface::Water)
        .reveal(RED, Card::P1);
    for level in LEVELS {
        assert_eq!(choice(&scoring, level), Action::Score(Category::Starships));
        assert_eq!(
            choice(&producing, level),
            Action::Produce(Resource::Xanthium)
        );
    }
}

#[test]
fn bots_bring_ships_out_of_deep_space_and_terraform() {
    let mut moving = Scene::new();
    moving.adrift(BLUE, 1).reveal(RED, Card::M1);
    let mut building = Scene::new();
    building
        .surface("Sol.2", Surface::Water)
        .hand(BLUE, "W2 F2")
        .reveal(RED, Card::Build);
    for level in [Level::Easy, Level::Normal] {
        assert!(matches!(choice(&moving, level), Action::Launch { .. }));
        assert_eq!(
            choice(&building, level),
            build(Pawn::Terraformer, "Sol.2", "W2 F2")
        );
    }
}

/// Red is one Food short of a terraformer, and Blue one Xanthium short of a ship.
fn market() -> Scene {
    let mut scene = Scene::new();
    scene
        .surface("Sol.1", Surface::Water)
        .hand(RED, "W2 F1 X1")
        .hand(BLUE, "F1 Y2 Z1")
        .reveal(RED, Card::Trade);
    scene
}

#[test]
fn bots_trade_when_both_sides_gain() {
    for level in LEVELS {
        let mut scene = market();
        assert_eq!(choice(&scene, level), offer(BLUE, "X1", "F1"));
        assert_eq!(
            choice(scene.act(RED, offer(BLUE, "X1", "F1")), level),
            Action::Accept
        );
    }
}

#[test]
fn a_bot_counters_a_poor_offer_and_will_not_help_a_leader_home() {
    let mut scene = market();
    assert_eq!(
        choice(scene.act(RED, offer(BLUE, "W1", "F1 Y2")), Level::Normal),
        offer(RED, "F1", "X1")
    );
    let mut scene = market();
    scene.score(RED, 47).act(RED, offer(BLUE, "X1", "F1"));
    assert_ne!(choice(&scene, Level::Normal), Action::Accept);
}

#[test]
fn a_bot_makes_at_most_two_offers_to_a_player_and_repeats_none() {
    let (mut scene, mut made) = (market(), Vec::new());
    scene.hand(RED, "W2 F1 E1 X3").hand(BLUE, "F3 Y2 Z1");
    while scene.slot() == 1 {
        let action = choice(&scene, Level::Normal);
        scene.act(RED, action);
        if let Action::Offer(_) = action {
            assert!(!made.contains(&action));
            made.push(action);
            scene.act(BLUE, Action::Decline);
        }
    }
    assert!((1..=2).contains(&made.len()), "{made:?}");
}

#[test]
fn a_bot_that_is_behind_steers_for_the_answer() {
    let mut scene = Scene::new();
    scene
        .score(RED, 55)
        .score(BLUE, 36)
        .give(BLUE, Artifact::Answer)
        .hand(BLUE, "W8");
    scene
        .round(&[(12, BLUE, Card::S3)])
        .idle_to(12)
        .act(BLUE, Action::Score(Category::Identical));
    for level in LEVELS {
        assert_eq!(
            choice(&scene, level),
            discard("W3"),
            "3 cards and the bonus make 42"
        );
    }
}
