//! The bots play legally everywhere, and see what a player would.

use crate::scene::{BASE, ME, Scene, monument, named};
use baize_bots::selfplay::{Plan, play};
use baize_bots::{Ask, Bot, Level, decide};
use baize_rules::{Game, laws};
use baize_world_wonders::components::Kind::{Market, Temple};
use baize_world_wonders::{Action, Item, WorldWonders};

fn choice(scene: &Scene, level: Level) -> Action {
    decide(
        &scene.game,
        &scene.state.view,
        &Ask {
            seat: ME,
            level,
            effort: 0.2,
            seed: 0,
        },
    )
    .unwrap()
}

fn plan(levels: &[Level], seed: u64) -> Plan<'_> {
    Plan {
        levels,
        seed: seed.into(),
        effort: 0.05,
        stop_after: None,
    }
}

#[test]
fn every_level_finishes_a_game_with_every_option() {
    let levels = [
        Level::Normal,
        Level::Easy,
        Level::Hard,
        Level::Random,
        Level::Easy,
    ];
    for (seed, setup) in (0..).zip(laws::setups::<WorldWonders>()) {
        let game = WorldWonders::new(&setup).unwrap();
        let end = play(
            &game,
            &plan(&levels[..setup.players.into()], seed),
            |_, _| {},
        )
        .unwrap();
        game.audit(&end).unwrap();
        assert!(game.outcome(&end).is_some());
    }
}

#[test]
fn a_seed_gives_one_game_and_easy_beats_random() {
    let game = Scene::dealt(2, &[]).game;
    let end = |seed| play(&game, &plan(&[Level::Easy, Level::Random], seed), |_, _| {}).unwrap();
    assert_eq!(end(1), end(1));
    assert!((0..5).all(|seed| game.outcome(&end(seed)).unwrap().winners.contains(ME)));
}

#[test]
fn a_monument_waits_for_the_last_gold() {
    let mut scene = Scene::farm().built(Temple, "e4-g4");
    scene.sell(monument("M16"));
    assert!(!matches!(
        choice(&scene, Level::Normal),
        Action::Place {
            item: Item::Monument(_),
            ..
        }
    ));
    let mut scene = Scene::lake()
        .roads(&["d1-d4"])
        .built(Market, "e1-g1")
        .with(Item::Tower, "e3")
        .holding(1, 0);
    (scene.view().round, scene.view().market.monuments) =
        (10, vec![Some(named("M05")), None, None]);
    // Short Roads could score as much, by reaching two Natural Resources.
    (scene.me().loan, scene.view().market.short_roads) = (Some(10), 0);
    let action = choice(&scene, Level::Normal);
    assert_eq!(
        action,
        Action::Place {
            item: monument("M05"),
            cells: named("e2-g2"),
            nuggets: 0
        }
    );
    let reason = scene
        .game
        .reason(&scene.state.view, ME, &action)
        .spell(&[""]);
    assert!(reason.starts_with("It scores for a Monument"), "{reason}");
}

#[test]
fn a_bot_buys_the_neighbour_that_a_monument_lacks() {
    let mut scene = Scene::new(2, &[BASE])
        .roads(&["d1-d4"])
        .built(Market, "e1-g1")
        .holding(3, 0);
    (scene.view().round, scene.view().players[1].gold) = (10, 0);
    let market = &mut scene.view().market;
    (market.long_roads, market.short_roads, market.buildings) = (0, 0, vec![None; 8]);
    market.monuments = vec![Some(named("M05")), None, None];
    for _ in 0..2 {
        scene.again();
        scene.act(choice(&scene, Level::Hard));
    }
    assert_eq!(scene.score().monuments, 2);
}
