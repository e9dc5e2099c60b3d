//! Positions that the rules could not lead to.

use crate::scene::*;
use baize_rules::{Chance, Game, Seat, Setup};
use baize_zoo_vadis::{Action, Figure, Phase, Position, Term, Turn, ZooVadis, components::Token};
use serde_json::Value;

#[test]
fn an_impossible_position_is_refused() {
    let game = ZooVadis::new(&Setup::new("zoo-vadis", 4)).unwrap();
    let refused = |words: &str, spoil: fn(&mut Position)| {
        let mut position = game.save(&game.start(Chance::new(0)));
        spoil(&mut position);
        let said = game.load(position).unwrap_err().to_string();
        assert!(said.contains(words), "{said}");
    };
    refused("every seat", |position| position.hands.clear());
    refused("six animals", |position| position.table.reserves[0] = 5);
    refused("too many figures", |position| {
        position.table.figures = vec![(at("ST"), Figure::Peacock); 12]
    });
    refused("ledger", |position| position.hands[0] = tokens(&[5]));
    refused("more of some token", |position| {
        position.bag.extend([Token::Five; 7])
    });
    refused("do not add up", |position| position.table.supply += 1);
    refused("Keeper", |position| position.table.keeper = path("A1>B1"));
    refused("over exactly when", |position| {
        position.table.turn.phase = Phase::Over
    });
    refused("phase", |position| {
        position.table.turn.phase = Phase::Floor(Seat(9))
    });
}

fn numbers(value: &mut Value) -> Vec<&mut Value> {
    match value {
        Value::Number(_) => vec![value],
        Value::Array(items) => items.iter_mut().flat_map(numbers).collect(),
        Value::Object(fields) => fields.values_mut().flat_map(numbers).collect(),
        _ => Vec::new(),
    }
}

#[test]
fn a_position_with_a_wrong_number_is_refused_or_playable() {
    let game = ZooVadis::new(&Setup::new("zoo-vadis", 4)).unwrap();
    let mut chance = Chance::new(0);
    let play = |state: &mut _, chance: &mut Chance| {
        let seat = game.active(state).first()?;
        let action = game.sample(state, seat, chance);
        Some(game.apply(state, seat, &action, &mut |_, _| {}))
    };
    for seed in 0..3 {
        let mut state = game.start(Chance::new(seed));
        while play(&mut state, &mut chance).is_some() {
            let mut written = serde_json::to_value(game.save(&state)).unwrap();
            let mut places = numbers(&mut written);
            let index = chance.below(places.len() as u32) as usize;
            *places[index] = (*chance.pick(&[0, 1, 2, 3, 7, 255]).unwrap()).into();
            if let Ok(position) = serde_json::from_value(written)
                && let Ok(mut loaded) = game.load(position)
            {
                for _ in 0..20 {
                    play(&mut loaded, &mut chance);
                    game.audit(&loaded).unwrap();
                }
            }
        }
    }
}

#[test]
fn what_was_declined_or_announced_must_name_real_seats_and_places() {
    let (mut scene, motion) = (
        draft("A2:TT").token("A2>B1", "II-Keeper").begin(),
        animal("A2>B1"),
    );
    scene.announce(motion);
    let ask = offer(RHINO, Some(motion), &[], &[Term::PayOnMove(1)]);
    scene.act(Action::Offer(ask));
    scene.act(Action::Decline(None));
    scene.execute(motion);
    let spoils: [fn(&mut Turn); 4] = [
        |turn| turn.declined[0].from = Seat(200),
        |turn| turn.declined[0].offer.to = Seat(4),
        |turn| turn.announced[0] = animal("E5>A1"),
        |turn| turn.announced[0].hyena = Some(path("E1>E2")),
    ];
    for (index, spoil) in spoils.into_iter().enumerate() {
        let mut position = scene.game.save(&scene.state);
        spoil(&mut position.table.turn);
        assert!(scene.game.load(position).is_err(), "{index}");
    }
}
