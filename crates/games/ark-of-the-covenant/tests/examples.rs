//! Plays every file in `tests/examples`. The notation is in `docs/games/ark-of-the-covenant.md`.

mod notation;

use std::{env, fs, path::Path};

/// What went wrong in each file of a folder, and how many files it has.
fn failures(folder: &Path) -> (Vec<String>, usize) {
    let (mut failures, mut played) = (Vec::new(), 0);
    for entry in fs::read_dir(folder).unwrap() {
        let (path, name) = entry
            .map(|entry| (entry.path(), entry.file_name()))
            .unwrap();
        if name.to_string_lossy().starts_with('.') || !path.is_file() {
            continue;
        }
        played += 1;
        if let Err((line, why)) =
            notation::play(&String::from_utf8_lossy(&fs::read(&path).unwrap()))
        {
            failures.push(format!("{}:{line}: {why}", path.display()));
        }
    }
    failures.sort();
    (failures, played)
}

#[test]
fn every_example_plays_as_written() {
    let package = env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
    let (failures, played) = failures(&Path::new(&package).join("tests/examples"));
    assert!(played > 0, "there are no examples");
    assert!(
        failures.is_empty(),
        "{} of {played} examples failed:\n{}",
        failures.len(),
        failures.join("\n")
    );
}

#[test]
fn a_wrong_line_fails_with_its_number() {
    let opening = "# Red scores 4.\nR T21 r2 (0,1) follower city S enter (0,1)\n\n";
    for (line, why) in [
        ("= score 5 0", "found Score([4, 0])"),
        ("= score 4", "found Score([4, 0])"),
        ("= score 4 0; supply 6 7", "found Supply([7, 7])"),
        ("= prophet gone supply", "found Prophet"),
        ("= ark (0,0)", "found Ark"),
        ("= ark none", "found Ark"),
        ("= points 4 0", "score, supply"),
        ("=", "score, supply"),
        ("illegal: B T44 r0 (1,0) pass", "is accepted"),
        ("illegal: B T99 r0 (1,0) pass", "no tile T99"),
        ("illegal: B T44 r0 (1,0) folower road W", "after the cell"),
        ("R T44 r0 (1,0) pass", "Blue's turn"),
        ("B T44 r1 (1,0) pass", "field would meet a road"),
        ("B T44 r0 (1,0) pass enter (0,0)", "refused"),
        ("B T27 r0 (1,0) pass", "no copy"),
        ("B T01 r0 (1,0) pass", "fits nowhere"),
        ("discard: B T44", "fits"),
        ("discard: R T01", "another player"),
        ("players 3", "before the first turn"),
    ] {
        let (number, found) = notation::play(&format!("{opening}{line}\n")).expect_err(line);
        assert!(
            number == 4 && found.contains(why),
            "{line} gave line {number}: {found}"
        );
    }
    assert_eq!(notation::play("end\nR T44 r0 (1,0) pass").unwrap_err().0, 2);
    assert!(
        notation::play("options small_town\nend")
            .unwrap_err()
            .1
            .contains("small_city")
    );
    assert!(notation::play("players 6\nend").is_err());
    assert!(notation::play("# Nothing yet.\n").is_err());
}

#[test]
fn an_example_from_another_editor_plays() {
    let text = "\u{feff}players 3 # Green too.\r\n\r\n\tR  T45 r0 ( 1, 0 ) follower road E2\r\n=score 0 0 0;supply 6 7 7;\r\nend\r\n= score 3 0 0";
    notation::play(text).unwrap();
}
