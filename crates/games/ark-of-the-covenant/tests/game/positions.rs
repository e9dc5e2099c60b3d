//! Positions that have been edited by hand.

use crate::{Staged, game, random_game};
use baize_ark_of_the_covenant::{ArkOfTheCovenant, Position};
use baize_rules::{Chance, Game, Tabletop, Viewer};
use serde_json::{Value, json};

/// The format that saves and outside bots rely on.
fn written() -> Value {
    json!({
        "table": {
            "phase": "lay", "seat": 1, "drawn": "T46",
            "players": [
                {"supply": 7, "prophet": "supply", "score": {"cities": 4}},
                {"supply": 6, "prophet": "supply", "score": {"ark": 1}},
            ],
            "map": [
                {"tile": "T27", "cell": [0, 0], "turn": 0},
                {"tile": "T21", "cell": [0, 1], "turn": 2},
                {"tile": "T44", "cell": [1, 0], "turn": 0, "piece": {"seat": 1, "site": {"on": "road", "side": "W"}}},
                {"tile": "T45", "cell": [2, 0], "turn": 0},
            ],
            "ark": [1, 0],
            "discarded": [{"tile": "T01", "after": 2}],
            "last_ark_move": {"seat": 0, "from": [0, 1], "path": [[0, 0], [1, 0]]},
            "scored": [{"cell": [0, 1], "site": {"on": "city", "side": "S"}, "seats": [0]}],
        },
        "pile": ["T22"],
    })
}

fn played() -> Staged {
    let mut staged = Staged::new(&["T21", "T01", "T44", "T45", "T46", "T22"]);
    staged.play(
        r#"{"lay": {"cell": [0, 1], "turn": 2}}
        {"follower": {"on": "city", "side": "S"}}
        {"enter_ark": [0, 1]}
        {"lay": {"cell": [1, 0], "turn": 0}}
        {"follower": {"on": "road", "side": "E"}}
        {"lay": {"cell": [2, 0], "turn": 0}}
        {"move_ark": [[0, 0], [1, 0]]}"#,
    );
    staged
}

fn load(game: &ArkOfTheCovenant, position: Value) -> Result<crate::State, String> {
    let position: Position = serde_json::from_value(position).map_err(|error| error.to_string())?;
    game.load(position).map_err(|problem| problem.to_string())
}

#[test]
fn a_written_position_is_the_one_that_play_reaches() {
    let Staged { game, state } = played();
    assert_eq!(
        game.save(&load(&game, written()).unwrap()),
        game.save(&state)
    );
}

#[test]
fn an_impossible_position_is_refused_in_one_sentence() {
    let piece = |on, side, prophet| json!({"seat": 0, "site": {"on": on, "side": side}, "prophet": prophet});
    let game = played().game;
    for (path, value, why) in [
        ("/table/map", json!([]), "start tile"),
        ("/table/map/0/turn", json!(2), "start tile"),
        (
            "/table/map/0/piece",
            piece("road", "E", false),
            "start tile",
        ),
        ("/table/map/1/turn", json!(0), "does not match"),
        ("/table/map/1/turn", json!(4), "0 to 3"),
        ("/table/map/3/cell", json!([3, 0]), "touches no tile"),
        (
            "/table/map/3/cell",
            json!([i32::MAX, i32::MIN]),
            "touches no tile",
        ),
        ("/table/map/3/cell", json!([258, 0]), "touches no tile"),
        ("/table/map/3/cell", json!([1, 0]), "on another tile"),
        ("/table/map/3/tile", json!("T99"), "no tile called"),
        ("/table/map/3/tile", json!("T44"), "has 1 of tile T44"),
        (
            "/table/map/3/piece",
            piece("road", "E", false),
            "already held",
        ),
        ("/table/map/3/piece", piece("city", "N", false), "has none"),
        (
            "/table/map/3/piece",
            piece("field", "N", true),
            "only in a city",
        ),
        (
            "/table/map/3/piece",
            piece("field", "N", false),
            "7 followers in supply and 1",
        ),
        (
            "/table/map/1/piece",
            piece("city", "S", false),
            "completed city",
        ),
        ("/table/map/2/piece/seat", json!(2), "no seat 2"),
        ("/table/seat", json!(255), "no seat 255"),
        ("/table/players", json!([]), "lists 0"),
        ("/table/players/0/supply", json!(255), "owns 7"),
        ("/table/players/0/prophet", json!("board"), "one prophet"),
        ("/table/players/0/score/cities", json!(i32::MAX), "0 to 8"),
        ("/table/players/0/score/cities", json!(-1), "0 to 8"),
        ("/table/players/0/score/fields", json!(2), "only 0"),
        ("/table/phase", json!("act"), "must be lay"),
        ("/table/phase", json!("over"), "must be lay"),
        ("/table/drawn", json!(null), "no tile has been drawn"),
        ("/table/drawn", json!("T01"), "fits nowhere"),
        ("/table/ark", json!([5, 5]), "no tile"),
        ("/table/ark", json!([0, 0]), "last move"),
        ("/table/last_ark_move/path", json!([[1, 0]]), "last move"),
        ("/table/discarded/0/after", json!(1), "a place for it"),
        ("/table/discarded/0/after", json!(9), "in order"),
        ("/table/scored/0/site", json!(null), "temple"),
        (
            "/table/scored/0/site",
            json!({"on": "field", "side": "N"}),
            "too early",
        ),
        ("/pile", json!([]), "has 1 of tile T22"),
    ] {
        let mut position = written();
        let (parent, key) = path.rsplit_once('/').unwrap();
        position.pointer_mut(parent).unwrap()[key] = value;
        let problem = load(&game, position).expect_err(path);
        assert!(problem.contains(why), "{path}: {problem}");
        assert!(
            problem.ends_with('.') && !problem.contains(". "),
            "{problem}"
        );
    }
}

#[test]
fn the_ark_and_the_phase_must_agree_with_the_map() {
    let game = played().game;
    for (phase, ark, why) in [
        ("act", json!(null), "must be on the map"),
        ("enter_ark", json!(null), "only once"),
        ("enter_ark", json!([0, 0]), "only once"),
        ("over", json!([0, 0]), "tiles in the pile"),
    ] {
        let mut position = written();
        position["pile"] = json!(["T46", "T22"]);
        for (key, value) in [
            ("phase", phase.into()),
            ("ark", ark),
            ("drawn", json!(null)),
            ("last_ark_move", json!(null)),
        ] {
            position["table"][key] = value;
        }
        let problem = load(&game, position).expect_err(phase);
        assert!(problem.contains(why), "{phase}: {problem}");
    }
}

/// Replaces one value, at any depth.
fn damage(value: &mut Value, chance: &mut Chance) {
    let children: Vec<&mut Value> = match value {
        Value::Array(items) if !items.is_empty() && chance.below(8) == 0 => {
            let (from, to) = (
                chance.below(items.len() as u32),
                chance.below(items.len() as u32),
            );
            return items[to as usize] = items[from as usize].clone();
        }
        Value::Array(items) => items.iter_mut().collect(),
        Value::Object(fields) => fields.values_mut().collect(),
        Value::Number(_) => {
            return *value = (*chance
                .pick(&[0, 1, 2, 3, 4, 7, 127, 255, -1, -128, i32::MAX])
                .unwrap())
            .into();
        }
        _ => {
            let words = [
                "lay",
                "act",
                "enter_ark",
                "over",
                "gone",
                "board",
                "city",
                "field",
                "N",
                "W2",
                "T01",
                "T44",
            ];
            return *value = chance
                .pick(&words)
                .filter(|_| chance.below(6) > 0)
                .copied()
                .into();
        }
    };
    let lot = chance.below(children.len().max(1) as u32) as usize;
    if let Some(child) = children.into_iter().nth(lot) {
        damage(child, chance);
    }
}

#[test]
fn a_damaged_position_is_refused_or_can_be_played_out() {
    let (game, mut chance) = (game(3), Chance::new(5));
    let (mut loaded, mut refused) = (0, 0);
    for seed in 0..3 {
        random_game(&game, seed, |state, _, _| {
            let sound = serde_json::to_value(game.save(state)).unwrap();
            for _ in 0..5 {
                let mut position = sound.clone();
                (0..=chance.below(2)).for_each(|_| damage(&mut position["table"], &mut chance));
                let Ok(mut state) = load(&game, position) else {
                    refused += 1;
                    continue;
                };
                loaded += 1;
                game.layout(&game.view(&state, Viewer::Public), &None);
                while let Some(seat) = game.active(&state).first() {
                    let action = game.sample(&state, seat, &mut chance);
                    game.apply(&mut state, seat, &action, &mut |_, _| {});
                }
                game.load(game.save(&state)).unwrap();
            }
        });
    }
    assert!(
        loaded > 100 && refused > 100,
        "{loaded} loaded and {refused} refused"
    );
}

#[test]
fn a_view_says_nothing_of_the_order_of_the_pile() {
    let game = game(2);
    let state = game.start(Chance::new(3));
    let mut reversed = game.save(&state);
    reversed.pile.reverse();
    assert_ne!(reversed, game.save(&state));
    assert_eq!(
        game.view(&game.load(reversed).unwrap(), Viewer::Public),
        game.view(&state, Viewer::Public)
    );
}

#[test]
fn the_ark_cannot_be_ahead_of_the_first_city() {
    let mut staged = Staged::new(&["T44", "T21", "T45"]);
    staged.play(
        r#"{"lay": {"cell": [1, 0], "turn": 0}}
        "pass"
        {"lay": {"cell": [0, 1], "turn": 2}}
        "pass"
        {"enter_ark": [0, 1]}
        {"lay": {"cell": [2, 0], "turn": 0}}"#,
    );
    let entered = serde_json::to_value(staged.game.save(&staged.state)).unwrap();
    assert!(load(&staged.game, entered.clone()).is_ok());
    for (path, value, why) in [
        ("/table/ark", json!([1, 0]), "only just"),
        ("/table/ark", json!([2, 0]), "last tile"),
        ("/table/players/0/score", json!({"ark": 1}), "only 0"),
    ] {
        let mut position = entered.clone();
        *position.pointer_mut(path).unwrap() = value;
        let refusal = load(&staged.game, position).err().unwrap();
        assert!(refusal.contains(why), "{refusal}");
    }
}
