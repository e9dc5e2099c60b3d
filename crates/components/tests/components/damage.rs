//! Whatever a table says, it is refused with a message or can be drawn, unpacked and played.

use crate::*;
use baize_bots::{Level, selfplay::Plan};
use baize_rules::{Chance, Viewer};
use std::{
    collections::BTreeSet,
    time::{Duration, Instant},
};

/// Edits that mostly leave a table readable, since those are the ones that reach the game.
fn damaged(text: &str, chance: &mut Chance) -> String {
    let cells = |line: &str| line.split('\t').map(str::to_owned).collect::<Vec<_>>();
    let mut rows: Vec<_> = text.lines().map(cells).collect();
    let mut below = |count: usize| chance.below(count as u32) as usize;
    for _ in 0..1 + below(3) {
        let [row, other] = [(); 2].map(|()| 1 + below(rows.len() - 1));
        let column = below(rows[0].len());
        let numbers = [
            "0", "1", "2", "3", "5", "7", "9", "12", "20", "24", "30", "99", "100",
        ];
        let number = numbers[below(numbers.len())];
        let cell = rows[row][column].clone();
        let mut words: Vec<&str> = cell.split(' ').collect();
        let edit = match below(9) {
            0 if rows.len() > 3 => {
                rows.drain(row..(row + 1 + below(rows.len())).min(rows.len() - 1));
                continue;
            }
            1 => number.to_owned(),
            2 => "-".to_owned(),
            3 => format!(
                "{cell}{}{}",
                ["; ", " ", "/"][below(3)],
                rows[other][column]
            ),
            4 => cell.replacen(|c: char| c.is_ascii_digit(), number, 1),
            5 => {
                words.remove(below(words.len()));
                words.join(" ")
            }
            6 => rows[other][below(rows[0].len())].clone(),
            _ => rows[other][column].clone(),
        };
        // Sometimes a whole column, so that the edit is sure to come into play.
        let edited = if below(3) == 0 {
            1..rows.len()
        } else {
            row..row + 1
        };
        rows[edited]
            .iter_mut()
            .for_each(|row| row[column] = edit.clone());
    }
    rows.iter().map(|row| row.join("\t") + "\n").collect()
}

/// Says whether the tables were accepted.
fn try_out(game: &str, seed: u64, stop_after: Option<usize>) -> bool {
    let (entry, mut chance) = (baize_catalog::find(game).unwrap(), Chance::new(seed));
    let about = entry.about();
    let more = chance.below((about.max_players - about.min_players + 1).into());
    let mut setup = Setup::new(game, about.min_players + more as u8);
    for spec in (entry.options(setup.players).iter()).filter(|spec| !spec.advanced) {
        setup = setup.with(spec.key, &chance.pick(&spec.choices).unwrap().value);
    }
    let table = chance.pick(about.tables).unwrap();
    let text = damaged(table.text, &mut chance);
    setup.tables.insert(table.file.into(), text);
    let Ok(game) = baize_catalog::open(&setup) else {
        return false;
    };
    let changes = Corrections::of(&game).unwrap().changes;
    let first: Vec<_> = changes.iter().take(4).map(ToString::to_string).collect();
    println!("{} {seed}, {} changes: {first:?}", about.id, changes.len());
    game.reference();
    game.card_index();
    let artist = game.artist();
    // Those that are named like a changed row, and a few more.
    let is_edited = |name: &str| {
        let mut rows = changes
            .iter()
            .take(3)
            .flat_map(|own| own.row.split(' ').next());
        rows.any(|row| name.contains(row))
    };
    let mut printed: Vec<_> = game.printed().iter().collect();
    chance.shuffle(&mut printed);
    printed.sort_by_key(|own| !is_edited(&own.name));
    for face in printed.iter().filter_map(|own| own.face.as_ref()).take(10) {
        let drawing = artist.draw(face).unwrap().0;
        assert!(!drawing.contains("NaN"), "{face}");
    }
    let piles = game.unpack(seed.into()).piles;
    let models: BTreeSet<_> = piles.iter().map(|own| &own.items[0].model).collect();
    // No table shapes an animal's figure, and they are slow to make.
    for model in models
        .iter()
        .filter(|key| !key.as_str().starts_with("figure/"))
    {
        artist.model(model).unwrap();
    }
    let mut levels = vec![Level::Random; setup.players.into()];
    levels[0] = Level::Easy;
    let plan = Plan {
        levels: &levels,
        seed: seed.into(),
        effort: 0.01,
        stop_after,
    };
    let state = game.self_play(&plan, false).unwrap().state;
    game.load(&state.position()).unwrap();
    let mut presenter = game.presenter();
    presenter.show(&state.view(Viewer::Public)).unwrap();
    presenter.layout();
    true
}

#[test]
fn damaged_tables_are_refused_or_can_be_played() {
    for entry in baize_catalog::games() {
        let mut accepted = (0..200).filter(|&seed| try_out(entry.about().id, seed, Some(60)));
        assert!(accepted.nth(1).is_some(), "{}", entry.about().id);
    }
}

/// `FUZZ_GAME` names the game, `FUZZ_SECONDS` says for how long, and `FUZZ_FROM` is the first seed.
#[test]
#[ignore = "runs for ten minutes"]
fn fuzz() {
    let number = |name, usual| std::env::var(name).map_or(usual, |text| text.parse().unwrap());
    let end = Instant::now() + Duration::from_secs(number("FUZZ_SECONDS", 600));
    let only = std::env::var("FUZZ_GAME").ok();
    let games = baize_catalog::games().iter().map(|entry| entry.about().id);
    let games = games.filter(|id| only.as_ref().is_none_or(|only| only == id));
    let (mut counts, mut failures) = ([0; 2], Vec::new());
    for seed in (number("FUZZ_FROM", 0)..).take_while(|_| Instant::now() < end) {
        for game in games.clone() {
            match std::panic::catch_unwind(|| try_out(game, seed, None)) {
                Ok(is_accepted) => counts[usize::from(is_accepted)] += 1,
                Err(_) => failures.push((game, seed)),
            }
        }
    }
    println!("{} refused, {} played", counts[0], counts[1]);
    assert_eq!(failures, []);
}
