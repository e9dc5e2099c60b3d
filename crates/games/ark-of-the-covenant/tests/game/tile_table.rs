//! Reading the tile table.

use crate::{random_game, setup};
use baize_ark_of_the_covenant::ArkOfTheCovenant;
use baize_ark_of_the_covenant::components::{self, Tiles};
use baize_rules::{Chance, Game};

const HEADER: &str =
    "id count start edges cities scrolls roads oases road_end fields sheep wolves temple";
const START: &str = "A 1 1 CRFR N 0 EW 0 - E1+W2|E2+S1+S2+W1 0|0 0|0 0";

fn table(rows: &[&str]) -> String {
    rows.join("\n").replace(' ', "\t")
}

#[test]
fn the_box_holds_72_tiles() {
    let tiles = Tiles::parse(components::BUILT_IN).unwrap();
    assert_eq!(
        tiles.designs.iter().map(|design| design.count).sum::<u8>(),
        72
    );
}

#[test]
fn a_table_saved_by_a_spreadsheet_reads_the_same() {
    let quoted = |line: &str| {
        line.split('\t')
            .map(|cell| format!("\"{cell}\"\t"))
            .collect::<String>()
    };
    let rows: Vec<String> = components::BUILT_IN.lines().map(quoted).collect();
    let saved = format!("\u{feff}{}\r\n\t\t\t\r\n", rows.join("\r\n\r\n"));
    assert_eq!(
        Tiles::parse(&saved),
        Ok(Tiles::parse(components::BUILT_IN).unwrap())
    );
}

#[test]
fn a_mistake_is_named_by_its_row_and_column() {
    let good = "B 2 0 CRRR N 1 E|S|W 0|0|0 junction E1+W2|E2+S1|S2+W1 0|1|0 0|0|0 0";
    Tiles::parse(&table(&[HEADER, START, "", good])).unwrap();
    for (column, cell) in [
        ("id", "A"),
        ("id", "a/b"),
        ("count", "two"),
        ("count", "-1"),
        ("count", "127"),
        ("start", "1"),
        ("edges", "CRR"),
        ("edges", "CRRX"),
        ("cities", "NE"),
        ("cities", "N|N"),
        ("cities", "-"),
        ("scrolls", "1|1"),
        ("scrolls", "99"),
        ("roads", "ESW"),
        ("roads", "E|S"),
        ("roads", "E||SW"),
        ("oases", "0|0"),
        ("road_end", "-"),
        ("road_end", "temple"),
        ("fields", "E1+W2|E2+S1|S2"),
        ("fields", "N1+E1+W2|E2+S1|S2+W1"),
        ("fields", "E1|W2|E2|S1|S2|W1"),
        ("fields", "E3"),
        ("sheep", "0|x|0"),
        ("wolves", "1"),
        ("temple", "two"),
    ] {
        let cells = HEADER.split(' ').zip(good.split(' '));
        let row: Vec<_> = cells
            .map(|(name, good)| if name == column { cell } else { good })
            .collect();
        let text = table(&[HEADER, START, "", &row.join(" ")]).replace('\n', "\r\n");
        let problem = Tiles::parse(&text).expect_err(cell).to_string();
        assert!(
            problem.starts_with(&format!("tiles.tsv, row 4, column {column}:")),
            "{cell}: {problem}"
        );
    }
    for (text, why) in [
        ("", "empty"),
        ("id,count,start", "no column edges"),
        (&table(&[HEADER, good]), "no start tile"),
    ] {
        assert!(Tiles::parse(text).unwrap_err().to_string().contains(why));
    }
}

#[test]
fn a_damaged_table_is_refused_or_can_be_played() {
    let (mut chance, mut played) = (Chance::new(1), 0);
    for seed in 0..400 {
        let mut bytes = components::BUILT_IN.as_bytes().to_vec();
        let place = chance.below(bytes.len() as u32) as usize;
        bytes[place] = *chance.pick(b"\t\n\"|+-0129NESWCRF\xff").unwrap();
        let mut setup = setup(2);
        setup.tables.insert(
            components::FILE.into(),
            String::from_utf8_lossy(&bytes).into(),
        );
        if let Ok(game) = ArkOfTheCovenant::new(&setup) {
            game.audit(&random_game(&game, seed, |_, _, _| {})).unwrap();
            played += 1;
        }
    }
    assert!((1..400).contains(&played));
}

#[test]
fn a_table_with_the_wrong_name_is_not_ignored() {
    let mut setup = setup(2);
    setup
        .tables
        .insert("tile.tsv".into(), components::BUILT_IN.into());
    assert!(
        ArkOfTheCovenant::new(&setup)
            .is_err_and(|problem| problem.to_string().contains("tiles.tsv"))
    );
}
