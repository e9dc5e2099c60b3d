use crate::{assert_one_sentence, command, read_json, report, samples};
use serde_json::json;
use std::fs;

const LADDER: &str = "ladder --game zoo-vadis --effort 0.01 --seed 2";

#[test]
fn a_rung_is_the_series_that_sim_plays() {
    let ladder = report(&samples(), &format!("{LADDER} --games 4"));
    let rungs = ladder["rungs"].as_array().unwrap();
    let levels = ["random", "easy", "normal", "hard"];
    assert_eq!((rungs.len(), &ladder["players"]), (3, &json!(3)));
    for (rung, pair) in rungs.iter().zip(levels.windows(2)) {
        assert_eq!([&rung["against"], &rung["bot"]], [pair[0], pair[1]]);
        let flags = format!("--games 4 --seats {1},{0},{0}", pair[0], pair[1]);
        let sim = report(&samples(), &format!("sim {} {flags}", &LADDER[7..]));
        assert_eq!(rung["wins"], sim["wins"][0]);
        assert_eq!(rung["win_interval"], sim["win_interval"][0]);
        let fair_wins = 4.0 / 3.0;
        let times = rung["times_fair_share"].as_f64().unwrap();
        assert!((times * fair_wins - rung["wins"].as_f64().unwrap()).abs() < 1e-9);
    }
}

#[test]
fn a_ladder_that_goes_on_ends_as_an_unbroken_one() {
    let folder = tempfile::tempdir().unwrap();
    let run = |flags: &str| report(folder.path(), &format!("{LADDER} {flags}"));
    run("--games 3 --record kept.json");
    // As if it had been stopped while one thread was still on an early game.
    let path = folder.path().join("kept.json");
    let mut record = read_json(&path);
    let hard = record["rungs"][2].as_object_mut().unwrap();
    assert!(hard.remove("1").is_some());
    fs::write(&path, record.to_string()).unwrap();
    assert_eq!(run("--games 4 --record kept.json"), run("--games 4"));
}

#[test]
fn the_sample_record_is_believed_and_only_for_its_own_flags() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("kept.json");
    fs::copy(samples().join("../ladders/format-1.json"), &path).unwrap();
    fs::write(folder.path().join("notes.txt"), "Buy milk").unwrap();
    let kept = format!("{LADDER} --games 2 --record kept.json");
    let rungs = &report(folder.path(), &kept)["rungs"];
    assert_eq!([0, 1, 2].map(|rung| &rungs[rung]["wins"]), [0.0, 1.5, 0.5]);

    let before = fs::read(&path).unwrap();
    for (words, expected) in [
        (kept.replace("seed 2", "seed 3"), "--seed 2 --effort 0.01"),
        (kept.replace("zoo-vadis", "ad-astra"), "\"zoo-vadis\""),
        (format!("{kept} --players 4"), "--players 3"),
        (format!("{kept} --players 2"), "3 to 7 players"),
        (format!("{kept} --option change=none"), "other options"),
        (kept.replace("kept.json", "notes.txt"), "not a ladder's"),
        (kept.replace("kept.json", "no/kept.json"), "Cannot save"),
    ] {
        assert_one_sentence(&command(folder.path(), &words).output().unwrap(), expected);
    }
    assert_eq!(fs::read(&path).unwrap(), before);
    assert_eq!(
        fs::read(folder.path().join("notes.txt")).unwrap(),
        b"Buy milk"
    );
}
