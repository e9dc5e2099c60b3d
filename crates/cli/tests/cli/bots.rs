//! Tuning the bots, and playing them against another build's.

use crate::{assert_one_sentence, command, report, samples};
use std::fs;

const TUNE: &str = "tune --game ad-astra --check 6 --seed 3";

#[test]
fn tuning_gives_one_table_on_any_threads_and_goes_on_from_it() {
    let folder = tempfile::tempdir().unwrap();
    let tune = |flags: &str| {
        report(folder.path(), &format!("{TUNE} {flags} --out out.tsv"));
        fs::read_to_string(folder.path().join("out.tsv")).unwrap()
    };
    let built_in = samples().join("../../crates/games/ad-astra/src/bot/weights.tsv");
    let built_in = fs::read_to_string(built_in).unwrap();
    assert_eq!(tune("--games 0"), built_in);
    let tuned = tune("--games 8 --players 3,4 --threads 1");
    assert_ne!(tuned, built_in);
    assert_eq!(tune("--games 8 --players 3,4 --threads 3"), tuned);

    let as_saved = format!("\u{feff}{}", tuned.replace('\t', ";").replace('\n', "\r\n"));
    fs::write(folder.path().join("from.csv"), as_saved).unwrap();
    assert_eq!(tune("--games 0 --from from.csv"), tuned);
}

#[test]
fn wrong_weights_are_named_and_nothing_is_written() {
    let folder = tempfile::tempdir().unwrap();
    for (row, expected) in [
        ("luck,1,1,0,2", "`luck`"),
        ("card,1,1,0,2", "missing field"),
        ("card,1,1,-9,2", "card may be only from 0"),
        ("card,3,1,0,2", "row 2, column value"),
    ] {
        let table = format!("weight,value,step,least,most\n{row}");
        fs::write(folder.path().join("from.csv"), table).unwrap();
        let mut tune = command(folder.path(), &format!("{TUNE} --from from.csv --out out"));
        assert_one_sentence(&tune.output().unwrap(), expected);
        assert!(!folder.path().join("out").exists());
    }
}

#[test]
fn a_duel_with_the_same_build_is_won_by_the_seats_that_win_in_sim() {
    // These bots draw no lots.
    let series = "--game world-wonders --games 3 --effort 0.001 --seed 4";
    let mut duel = command(&samples(), &format!("duel {series} --json --rival"));
    let duel = duel.arg(env!("CARGO_BIN_EXE_baize-cli")).output().unwrap();
    let duel: serde_json::Value = serde_json::from_slice(&duel.stdout).unwrap();
    let sim = report(&samples(), &format!("sim {series} --seats hard,hard"));
    assert_eq!(duel["wins"], sim["wins"][0]);

    let mut absent = command(&samples(), &format!("duel {series} --rival ./absent"));
    assert_one_sentence(&absent.output().unwrap(), "Cannot run ./absent");
}
