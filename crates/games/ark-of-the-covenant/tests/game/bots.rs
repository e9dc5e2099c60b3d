//! That the bots play with purpose. Their strength is measured with `baize-cli sim`.

use crate::{Staged, action, game, random_game, setup, spell};
use baize_ark_of_the_covenant::{Action, ArkOfTheCovenant};
use baize_bots::selfplay::{self, Plan};
use baize_bots::{Ask, Bot, Level, decide};
use baize_rules::{Game, Viewer};

const THINKERS: [(Level, f32); 3] = [
    (Level::Easy, 1.0),
    (Level::Normal, 1.0),
    (Level::Hard, 0.02),
];

/// What each level does, and why.
fn choices(staged: &Staged) -> [(Action, String); 3] {
    THINKERS.map(|(level, effort)| {
        let (view, seat) = (staged.view(), staged.seat());
        let action = decide(
            &staged.game,
            &view,
            &Ask {
                seat,
                level,
                effort,
                seed: 1,
            },
        )
        .unwrap();
        let reason = spell(&staged.game.reason(&view, seat, &action));
        (action, reason)
    })
}

#[test]
fn a_bot_completes_its_prophets_city_with_the_last_tile() {
    let mut staged = Staged::new(&["T18", "T44", "T21"]);
    staged.play(
        r#"{"lay": {"cell": [0, 1], "turn": 0}}
        {"prophet": {"on": "city", "side": "N"}}
        {"lay": {"cell": [1, 0], "turn": 0}}
        "pass""#,
    );
    for (action, reason) in choices(&staged) {
        assert_eq!(
            action,
            Action::Lay {
                cell: [0, 2],
                turn: 2
            }
        );
        assert_eq!(reason, "It completes a city, and Red scores 16.");
    }
}

#[test]
fn a_bot_carries_the_ark_to_its_own_follower_and_no_further() {
    let mut staged = Staged::new(&["T21", "T44", "T44", "T44"]);
    staged.play(
        r#"{"lay": {"cell": [0, 1], "turn": 2}}
        "pass"
        {"enter_ark": [0, 0]}
        {"lay": {"cell": [1, 0], "turn": 0}}
        {"follower": {"on": "road", "side": "E"}}
        {"lay": {"cell": [2, 0], "turn": 0}}
        {"follower": {"on": "field", "side": "N1"}}
        {"lay": {"cell": [3, 0], "turn": 0}}"#,
    );
    for (chosen, reason) in choices(&staged) {
        assert_eq!(chosen, action(r#"{"move_ark": [[1, 0]]}"#));
        assert_eq!(reason, "Moving the Ark earns Blue 1.");
    }
}

#[test]
fn every_level_beats_random_play_under_both_presets() {
    for (seed, (level, effort)) in (0..).zip(THINKERS) {
        for (preset, players) in [("published", 2), ("summary", 5)] {
            let game = ArkOfTheCovenant::new(&setup(players).with("preset", preset)).unwrap();
            let mut levels = vec![Level::Random; players.into()];
            levels[1] = level;
            let plan = Plan {
                levels: &levels,
                seed: seed.into(),
                effort,
                stop_after: None,
            };
            let outcome = game
                .outcome(&selfplay::play(&game, &plan, |_, _| {}).unwrap())
                .unwrap();
            assert!(
                outcome.winners.iter().eq([baize_rules::Seat(1)]),
                "{level:?}: {:?}",
                outcome.scores
            );
        }
    }
}

#[test]
fn any_action_has_a_reason_and_no_effort_still_answers() {
    let game = game(4);
    random_game(&game, 6, |state, seat, action| {
        let view = game.view(state, Viewer::Seat(seat));
        assert!(spell(&game.reason(&view, seat, action)).ends_with('.'));
        for (level, _) in THINKERS {
            let chosen = decide(
                &game,
                &view,
                &Ask {
                    seat,
                    level,
                    effort: 0.0,
                    seed: 0,
                },
            )
            .unwrap();
            game.check(state, seat, &chosen).unwrap();
        }
    });
}
