use super::*;
use serde_json::json;
use std::fs;

const HARBOUR: &str = include_str!("../../../import/tests/tts/harbour.json");

#[test]
fn an_import_writes_a_save_with_the_files_that_it_found() {
    let home = tempfile::tempdir().unwrap();
    let folder = home.path();
    fs::write(folder.join("harbour.json"), HARBOUR).unwrap();
    let told = printed(folder, "import harbour.json --out bare.baize");
    assert!(told.starts_with("Wrote bare.baize: 30 pieces, with 8 cards. 17 are stand-ins.\n"));
    assert!(told.contains("2  script. Scripts never run.") && told.contains("/crate.obj"));

    fs::create_dir_all(folder.join("Mods/Models")).unwrap();
    let model = folder.join("Mods/Models/httpspicturesinvalidcrateobj.obj");
    fs::write(model, "v 0 0 0\nv 1 0 0\nv 0 1 1\nf 1 2 3\n").unwrap();
    let found = report(
        folder,
        "import harbour.json --images Mods --out found.baize",
    );
    assert_eq!(
        [&found["pieces"], &found["cards"], &found["stand_ins"]],
        [30, 8, 16]
    );
    let pdf = json!({"kind": "Custom_PDF", "count": 1, "why": "Baize does not show PDFs."});
    assert!(found["skipped"].as_array().unwrap().contains(&pdf));
    assert!(
        fs::read(folder.join("found.baize"))
            .unwrap()
            .starts_with(b"PK")
    );
    assert_eq!(
        report(folder, "replay found.baize")["players"],
        json!(["Yellow", "Red"])
    );
}

#[test]
fn a_refused_import_leaves_every_file_as_it_was() {
    let home = tempfile::tempdir().unwrap();
    let files = [
        ("harbour.json", HARBOUR),
        ("cut.json", &HARBOUR[..500]),
        ("old.baize", "old"),
    ];
    for (name, text) in files {
        fs::write(home.path().join(name), text).unwrap();
    }
    for (words, cause) in [
        (
            "cut.json --out old.baize",
            "Cannot import cut.json: the file is not whole JSON",
        ),
        (
            "harbour.json --images gone --out old.baize",
            "Cannot look in gone",
        ),
        (
            "harbour.json --out ./harbour.json",
            "names the file to import",
        ),
    ] {
        let output = command(home.path(), &format!("import {words}"))
            .output()
            .unwrap();
        assert_one_sentence(&output, cause);
    }
    for (name, text) in files {
        assert_eq!(fs::read_to_string(home.path().join(name)).unwrap(), text);
    }
}
