//! A save that has been edited is refused in words, or else plays on.

use crate::scene::{Scene, named, random_game};
use baize_rules::{Chance, Game, Seat};
use baize_world_wonders::{Phase, State};
use serde_json::Value;

fn midgame(scene: &Scene, turns: u32) -> State {
    let mut kept = None;
    random_game(&scene.game, 2, |state| {
        if state.view.turns == turns {
            kept = Some(state.clone());
        }
    });
    kept.unwrap()
}

#[test]
fn an_impossible_position_is_refused_with_its_cause() {
    type Edit = fn(&mut State);
    let scene = Scene::dealt(2, &[]);
    let edits: [(Edit, &str); 8] = [
        (|state| state.view.mover = Seat(4), "seat"),
        (|state| state.view.round = 0, "round"),
        (
            |state| state.view.players[1].gold = 12,
            "For player 2: there is more Gold",
        ),
        (
            |state| state.view.players[0].pieces[1].cells = named("a1 c3"),
            "a1 c3",
        ),
        (
            |state| state.view.players[0].markers.population = 13,
            "track",
        ),
        (|state| state.decks.monuments.clear(), "deck"),
        (|state| state.view.market.buildings.clear(), "stacks"),
        (|state| state.view.phase = Phase::Over, "over"),
    ];
    for (edit, cause) in edits {
        let mut state = midgame(&scene, 20);
        edit(&mut state);
        let problem = scene.game.load(state).unwrap_err().to_string();
        assert!(problem.contains(cause), "{problem}");
    }
}

fn slip(value: &mut Value, chance: &mut Chance) {
    let mut below = |count: usize| chance.below(count as u32) as usize;
    match value {
        Value::Object(fields) if !fields.is_empty() => {
            let index = below(fields.len());
            slip(fields.values_mut().nth(index).unwrap(), chance);
        }
        Value::Array(items) if !items.is_empty() => match (below(6), below(items.len())) {
            (0, index) => drop(items.remove(index)),
            (1, index) => items.push(items[index].clone()),
            (_, index) => slip(&mut items[index], chance),
        },
        Value::String(text) => {
            let words = [
                "draft",
                "europe",
                "everest",
                "extra_purchase",
                "starting_road",
                "afterwards",
                "a1",
                "M01",
                "tower",
                "",
            ];
            *text = words[below(words.len())].into();
        }
        Value::Bool(flag) => *flag = !*flag,
        _ => *value = [0, 1, 2, 9, 255][below(5)].into(),
    }
}

#[test]
fn a_slip_in_a_save_is_refused_or_harmless() {
    let (mut chance, mut counts) = (Chance::new(0), [0; 2]);
    for (players, turns) in [(1, 12), (3, 0), (3, 45)] {
        let scene = Scene::dealt(players, &[("preset", "everything")]);
        let (game, saved) = (
            &scene.game,
            serde_json::to_value(midgame(&scene, turns)).unwrap(),
        );
        for _ in 0..400 {
            let mut value = saved.clone();
            slip(&mut value["view"], &mut chance);
            let loaded = serde_json::from_value(value)
                .ok()
                .and_then(|state| game.load(state).ok());
            counts[usize::from(loaded.is_some())] += 1;
            let Some(mut state) = loaded else { continue };
            while let Some(seat) = game.active(&state).first() {
                let action = game.sample(&state, seat, &mut chance);
                assert_eq!(game.check(&state, seat, &action), Ok(()));
                game.apply(&mut state, seat, &action, &mut |_, _| {});
            }
        }
    }
    assert!(counts.iter().all(|&count| count > 100), "{counts:?}");
}
