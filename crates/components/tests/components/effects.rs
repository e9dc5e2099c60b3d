//! Ark Nova's tables are a small language, so any effect may turn up in any column.

use baize_bots::{Level, selfplay::Plan};
use baize_rules::{Setup, Viewer};
use std::collections::BTreeMap;

/// A table, its columns of effects, and what goes before an effect there.
const PLACES: [(&str, &str, &str); 9] = [
    ("animals.tsv", "abilities", ""),
    ("animals.tsv", "reef", ""),
    ("sponsors.tsv", "on_play", ""),
    ("sponsors.tsv", "income", ""),
    ("sponsors.tsv", "ongoing", "new-kind: "),
    ("projects.tsv", "founder_bonus reward1 reward2 reward3", ""),
    ("maps.tsv", "edge1 edge2 edge3 edge4 edge5 edge6 edge7", ""),
    (
        "maps.tsv",
        "bonuses",
        "a2 a3 b3 b4 b5 c3 c4 c5 d3 d4 d5 d6 e4 e5 e6 = ",
    ),
    ("animals.tsv", "solo", ""),
];

fn built_in(file: &str) -> Vec<Vec<&'static str>> {
    let tables = baize_catalog::find("ark-nova").unwrap().about().tables;
    let table = tables.iter().find(|table| table.file == file).unwrap();
    (table.text.lines().map(|line| line.split('\t').collect())).collect()
}

/// One use of each keyword.
fn effects() -> Vec<&'static str> {
    let mut found = BTreeMap::new();
    for (file, columns, _) in PLACES.into_iter().filter(|place| place.2.is_empty()) {
        let rows = built_in(file);
        for column in
            (0..rows[0].len()).filter(|&at| columns.split(' ').any(|own| own == rows[0][at]))
        {
            for effect in rows[1..].iter().flat_map(|row| row[column].split("; ")) {
                found.insert(effect.split([':', ' ']).next(), effect);
            }
        }
    }
    found
        .into_values()
        .filter(|effect| *effect != "-")
        .collect()
}

/// Every row has the effect, and every card is cheap, so that it soon comes into play.
/// Says whether the table was accepted.
fn play((file, columns, before): (&str, &str, &str), effect: &str, seed: u64) -> bool {
    let (rows, cell) = (built_in(file), format!("{before}{effect}"));
    let line = |row: &Vec<&str>| {
        let cells = rows[0].iter().zip(row).map(|(&column, &old)| match column {
            _ if columns.split(' ').any(|own| own == column) => &cell,
            "cost" | "level" => "1",
            "conditions" => "-",
            "homes" => "standard:1",
            _ => old,
        });
        cells.collect::<Vec<_>>().join("\t") + "\n"
    };
    let text = rows[0].join("\t") + "\n" + &rows[1..].iter().map(line).collect::<String>();
    let mut setup = Setup::new("ark-nova", if columns == "solo" { 1 } else { 2 });
    setup.tables.insert(file.into(), text);
    let Ok(game) = baize_catalog::open(&setup) else {
        return false;
    };
    let plan = Plan {
        levels: &[Level::Random; 2][..setup.players.into()],
        seed: seed.into(),
        effort: 1.0,
        stop_after: Some(300),
    };
    let state = game.self_play(&plan, false).unwrap().state;
    game.load(&state.position()).unwrap();
    let mut presenter = game.presenter();
    presenter.show(&state.view(Viewer::Public)).unwrap();
    presenter.layout();
    true
}

#[test]
#[ignore = "plays a thousand games"]
fn every_effect_in_every_column_is_refused_or_can_be_played() {
    let (mut counts, mut failures) = ([0; 2], Vec::new());
    for place in PLACES {
        for (seed, effect) in (0..).zip(effects()) {
            let large = effect.replacen(|c: char| c.is_ascii_digit(), "99", 1);
            let mut sizes = vec![effect, &large];
            sizes.dedup();
            for effect in sizes {
                println!("{}: {effect}", place.1);
                match std::panic::catch_unwind(|| play(place, effect, seed)) {
                    Ok(is_accepted) => counts[usize::from(is_accepted)] += 1,
                    Err(_) => failures.push(format!("{}: {effect}", place.1)),
                }
            }
        }
    }
    println!("{} refused, {} played", counts[0], counts[1]);
    assert_eq!(failures, [""; 0]);
    assert!(counts[1] > counts[0]);
}
