//! Positions that were edited by hand.

use crate::scene::*;
use serde_json::{Value, json};

#[test]
fn an_impossible_position_is_refused_with_its_cause() {
    let mut scene = Scene::new();
    scene
        .put(RED, "LY.1", Surface::Water, &[Pawn::Colony])
        .reveal(RED, Card::P1);
    let edits = [
        ("/table/bank", json!("W25"), "0 Food, not 25"),
        ("/table/token", json!(3), "empty seat"),
        ("/table/round", json!(0), "round must be"),
        ("/table/revealed", json!(5), "Slot 2"),
        ("/table/deck", json!(3), "artifact deck"),
        ("/table/phase", json!("scoring"), "phase does not fit"),
        ("/table/phase", json!({"building": 7}), "empty seat"),
        (
            "/table/players/1/colonies",
            json!(["LY.1"]),
            "holds a rival's",
        ),
        ("/table/players/1/colonies", json!(["LY.2"]), "not face up"),
        (
            "/table/players/1/artifacts",
            json!(1),
            "Player 2's artifacts",
        ),
        (
            "/table/players/1/set_aside",
            json!(["build"]),
            "Scoring cards set aside",
        ),
        ("/table/players/0/ships/0", json!("Sol.1"), "in Sol"),
        (
            "/table/face_up/LY.1",
            json!("food"),
            "5 Water planets, not 6",
        ),
    ];
    for (path, value, why) in edits {
        let mut saved = json!(scene.state);
        *saved.pointer_mut(path).unwrap() = value;
        let problem = scene
            .game
            .load(serde_json::from_value(saved).unwrap())
            .unwrap_err();
        assert!(problem.to_string().contains(why), "{path}: {problem}");
    }
}

fn numbers(value: &Value, path: String, paths: &mut Vec<String>) {
    match value {
        Value::Number(_) => paths.push(path),
        Value::Array(items) => (items.iter().enumerate())
            .for_each(|(i, item)| numbers(item, format!("{path}/{i}"), paths)),
        Value::Object(fields) => {
            (fields.iter()).for_each(|(key, item)| numbers(item, format!("{path}/{key}"), paths))
        }
        _ => {}
    }
}

#[test]
fn a_position_with_a_wrong_number_is_refused_or_plays_on() {
    let game = AdAstra::new(&setup(3, &[])).unwrap();
    let (mut state, mut chance, mut outcomes) =
        (game.start(Chance::new(3)), Chance::new(4), [0; 2]);
    while let Some(seat) = state.table.asked() {
        let (saved, mut paths) = (json!(state), Vec::new());
        numbers(&saved["table"]["phase"], "/table/phase".into(), &mut paths);
        let in_phase = paths.len();
        numbers(&saved, String::new(), &mut paths);
        let other = chance.pick(&paths).unwrap();
        for path in paths[..in_phase].iter().chain([other]) {
            let mut edited = saved.clone();
            *edited.pointer_mut(path).unwrap() = json!(chance.pick(&[0, 1, 2, 4, 9, 255]));
            let loaded = game.load(serde_json::from_value(edited).unwrap());
            outcomes[usize::from(loaded.is_ok())] += 1;
            let Ok(mut loaded) = loaded else { continue };
            for _ in 0..5 {
                let Some(seat) = loaded.table.asked() else {
                    break;
                };
                let action = game.sample(&loaded, seat, &mut chance);
                game.check(&loaded, seat, &action).unwrap();
                game.apply(&mut loaded, seat, &action, &mut |_, _| {});
                game.audit(&loaded).unwrap();
            }
        }
        let action = game.sample(&state, seat, &mut chance);
        game.apply(&mut state, seat, &action, &mut |_, _| {});
    }
    assert!(outcomes.iter().all(|&count| count > 50), "{outcomes:?}");
}
