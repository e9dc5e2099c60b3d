use crate::*;
use std::{fs, io::Write, process::Stdio};

#[test]
fn exported_tables_are_edited_played_with_and_recorded_in_the_save() {
    let place = tempfile::tempdir().unwrap();
    let (here, table) = (place.path(), place.path().join("mine/tiles.tsv"));
    let files = &report(here, "components export --game GAME mine")["files"];
    assert_eq!(*files, serde_json::json!(["tiles.tsv", "README.txt"]));
    let text = fs::read_to_string(&table).unwrap();
    fs::write(&table, text.replace("T01\t1", "T01\t21")).unwrap();
    let changes = &report(here, "components check --game GAME mine")["changes"];
    assert_eq!(changes[0], "tiles.tsv, T01: count is \"21\", not \"1\"");

    let sim = "sim --game GAME --seats random,random --components mine --save out";
    assert_eq!(report(here, sim)["finished"], 1);
    let mut engine = command(here, "engine --components mine");
    let mut engine = (engine.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()).unwrap();
    let new = format!(r#"{{"cmd":"new","game":"{GAME}","players":2}}"#);
    let save = r#"{"cmd":"save","path":"out/2.baize"}"#;
    writeln!(engine.stdin.take().unwrap(), "{new}\n{save}").unwrap();
    engine.wait_with_output().unwrap();

    fs::write(&table, text.replace("T01\t1", "T01\tone")).unwrap();
    let refused = command(here, sim).output().unwrap();
    assert_one_sentence(&refused, "tiles.tsv, row 2, column count: \"one\" is not");
    let refused = command(here, "components export --game GAME mine").output();
    assert_one_sentence(&refused.unwrap(), "is already there");

    fs::remove_dir_all(here.join("mine")).unwrap();
    for save in ["out/1.baize", "out/2.baize"] {
        let tables = &read_json(here.join(save))["tables"];
        assert!(tables["tiles.tsv"].as_str().unwrap().contains("T01\t21"));
        printed(here, &format!("replay {save}"));
    }
}

#[test]
fn a_game_with_scans_is_saved_with_them() {
    let place = tempfile::tempdir().unwrap();
    let zip = samples().join("../components/format-1-zoo-vadis.zip");
    fs::copy(zip, place.path().join("mine.zip")).unwrap();
    let sim = "sim --game zoo-vadis --seats random,random,random --stop-after 9";
    printed(
        place.path(),
        &format!("{sim} --components mine.zip --save ."),
    );
    let bundle = baize_storage::read_bundle(&place.path().join("1.baize")).unwrap();
    assert!(
        bundle
            .library
            .has(bundle.save.scans["tile-ibis"].parse().unwrap())
    );
}
