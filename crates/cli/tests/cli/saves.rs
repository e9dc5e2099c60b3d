use crate::{assert_one_sentence, command, printed, read_json, report, samples};
use baize_host::{Effect, Host};
use baize_rules::{Chance, Save};
use serde_json::{Value, json};
use std::fs;

/// A save becomes a test by being put in the folder, with what `replay --json` should say of it.
#[test]
fn every_sample_replays_to_its_recorded_result() {
    let mut count = 0;
    for path in samples()
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().path())
    {
        if path.extension().is_some_and(|end| end == Save::EXTENSION) {
            let name = path.file_name().unwrap().to_str().unwrap();
            let replay = report(&samples(), &format!("replay {name}"));
            assert_eq!(replay, read_json(path.with_extension("json")), "{name}");
            count += 1;
        }
    }
    assert!(count >= 2);
}

#[test]
fn replay_tells_the_story_and_the_score() {
    let finished = printed(&samples(), "replay format-1-finished.baize");
    assert!(finished.lines().count() > 100 && finished.contains("\nTotal "));
    assert!(finished.lines().last().unwrap().contains(" won after "));
    let unfinished = printed(&samples(), "replay format-1-unfinished.baize");
    assert!(unfinished.contains("took back a move") && unfinished.contains("Unfinished"));
}

#[test]
fn a_bad_save_gets_one_sentence() {
    let folder = tempfile::tempdir().unwrap();
    let good = read_json(samples().join("format-1-unfinished.baize"));
    let edited = |edit: &dyn Fn(&mut Value)| {
        let mut save = good.clone();
        edit(&mut save);
        save.to_string()
    };
    let players = good["players"].as_array().unwrap();
    let more =
        ["black", "white", "purple"].map(|c| json!({ "name": c, "colour": c, "control": "easy" }));
    for (text, expected) in [
        (good.to_string()[..900].to_owned(), "cut short"),
        (edited(&|save| save["format"] = json!(2)), "newer version"),
        (
            edited(&|save| save["revision"] = json!(999)),
            "newer version",
        ),
        (
            edited(&|save| save["game"] = json!("chess")),
            "no game called",
        ),
        (
            edited(&|save| save["seed"] = json!(12345)),
            "remove the \"actions\"",
        ),
        (edited(&|save| save["position"] = json!({})), "impossible"),
        (
            edited(&|save| save["players"] = json!([players, &more[..]].concat())),
            "2 to 5",
        ),
    ] {
        fs::write(folder.path().join("bad"), text).unwrap();
        assert_one_sentence(
            &command(folder.path(), "replay bad").output().unwrap(),
            expected,
        );
    }
}

#[test]
fn mutated_saves_are_refused_or_play_on_and_never_panic() {
    let (mut chance, mut opened) = (Chance::new(1), 0);
    let saves = ["unfinished", "finished"]
        .map(|name| read_json(samples().join(format!("format-1-{name}.baize"))));
    for round in 0..1500 {
        let mut save = saves[usize::from(round % 4 == 0)].clone();
        let mut part = &mut save;
        // Without its actions, only the game's own checks stand between a position and play.
        if round % 3 > 0 {
            part["actions"] = json!([]);
            part = &mut part["position"];
        }
        (0..=chance.below(2)).for_each(|_| mutate(part, &mut chance));
        let mut bytes = save.to_string().into_bytes();
        if round % 10 == 0 {
            let at = chance.below(bytes.len() as u32) as usize;
            bytes[at] = chance.bits() as u8;
        }
        if let Ok(save) = Save::from_bytes(&bytes)
            && let Ok((host, _)) = Host::resume(&save)
        {
            opened += 1;
            play_on(host, save);
        }
    }
    assert!((15..1200).contains(&opened), "{opened} opened");
}

fn mutate(value: &mut Value, chance: &mut Chance) {
    let goes_deeper = chance.below(8) > 0;
    match value {
        Value::Object(fields) if !fields.is_empty() => {
            let key = fields
                .keys()
                .nth(chance.below(fields.len() as u32) as usize);
            let key = key.unwrap().clone();
            match goes_deeper {
                true => mutate(&mut fields[&key], chance),
                false => drop(fields.remove(&key)),
            }
        }
        Value::Array(items) if !items.is_empty() => {
            let [a, b] = [(); 2].map(|()| chance.below(items.len() as u32) as usize);
            match chance.below(4) {
                _ if goes_deeper => mutate(&mut items[a], chance),
                0 => drop(items.remove(a)),
                1 => items.push(items[a].clone()),
                2 => items.truncate(a),
                _ => items.swap(a, b),
            }
        }
        Value::Number(_) if goes_deeper => {
            let edges = [-1, 0, 1, 2, 3, 5, 8, 72, 127, -128, 255, 32_767, 65_535];
            let far = [i32::MIN.into(), i32::MAX.into(), u32::MAX.into(), i64::MAX];
            *value = json!(chance.pick(&[&edges[..], &far].concat()));
        }
        _ => {
            *value = (chance
                .pick(&[json!(null), json!(""), json!([]), json!(true), json!(1)])
                .unwrap())
            .clone()
        }
    }
}

/// Lays the table out, and lets random bots make a few moves.
fn play_on(mut host: Host, mut save: Save) {
    let mut presenter = host.game().presenter();
    for effect in host.begin() {
        if let Effect::Send(_, baize_host::Update::Standing(standing)) = effect {
            presenter.show(&standing.view).unwrap();
            presenter.layout();
        }
    }
    for player in &mut save.players {
        player.control = "random".parse().unwrap();
    }
    let (mut host, _) = Host::resume(&save).unwrap();
    let mut effects = host.begin();
    for _ in 0..12 {
        if let Some(Effect::Think(job)) = effects.iter().find(|e| matches!(e, Effect::Think(_))) {
            effects = host.answer(job, Vec::new());
        }
    }
    Host::resume(&host.save()).unwrap();
}
