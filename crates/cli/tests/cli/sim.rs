use crate::{printed, read_json, report};
use serde_json::{Value, json};

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

#[test]
fn the_result_depends_on_the_seed_and_not_on_the_threads() {
    let folder = tempfile::tempdir().unwrap();
    let result = |flags: &str| {
        let words = format!("sim --game GAME --seats random,random,random --games 60 {flags}");
        let mut report = report(folder.path(), &words);
        for speed in ["games_per_second", "decisions_per_second"] {
            assert!(number(&report[speed].take()) > 0.0);
        }
        report
    };
    let one = result("--seed 3 --threads 1");
    assert_eq!([&one["games"], &one["finished"]], [60, 60]);
    assert_eq!(one, result("--seed 3 --threads 5"));
    assert_ne!(one["mean_score"], result("--seed 4")["mean_score"]);
}

#[test]
fn wins_and_scores_follow_the_bots_round_the_table() {
    let folder = tempfile::tempdir().unwrap();
    let words = "sim --game GAME --seats easy,random,random --games 3 --save out";
    let sim = report(folder.path(), words);
    let (mut wins, mut scores) = ([0.0; 3], [0.0; 3]);
    for game in 0..3 {
        let file = format!("out/{}.baize", game + 1);
        let players = &read_json(folder.path().join(&file))["players"];
        assert_eq!(players[game]["control"], "easy");
        let replay = report(folder.path(), &format!("replay {file}"));
        let winners = replay["winners"].as_array().unwrap();
        for bot in 0..3 {
            let seat = (bot + game) % 3;
            scores[bot] += number(&replay["scores"][seat]);
            wins[bot] += f64::from(winners.contains(&json!(seat))) / winners.len() as f64;
        }
    }
    for bot in 0..3 {
        assert!((number(&sim["wins"][bot]) - wins[bot]).abs() < 1e-9);
        assert!((number(&sim["mean_score"][bot]) - scores[bot] / 3.0).abs() < 1e-9);
    }
    // Seventy-one tiles among three players, less any that did not fit.
    assert!((23.0..=71.0 / 3.0 + 1e-9).contains(&number(&sim["mean_turns"])));
}

#[test]
fn stop_after_counts_what_replay_counts() {
    let folder = tempfile::tempdir().unwrap();
    for decisions in [0, 1, 90] {
        let words =
            format!("sim --game GAME --seats random,random --stop-after {decisions} --save .");
        assert!(printed(folder.path(), &words).contains("0 of 1 games finished"));
        let replay = report(folder.path(), "replay 1.baize");
        assert_eq!(replay["decisions"], decisions);
        assert_eq!(replay["finished"], false);
        assert_eq!(replay["winners"], json!([]));
    }
}
