//! Which files are used, what they change, and how they are kept.

use crate::*;
use baize_components::disk;
use std::{fs, path::Path};

const ZOO: &str = "zoo-vadis";
const PATH: (&str, &str, &str) = ("boards.tsv", "B1 B2", "B1");

fn sample() -> Folder {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    disk::read(&root.join("tests/components/format-1-zoo-vadis.zip")).unwrap()
}

fn picture() -> Vec<u8> {
    let mut files = sample().files.into_iter();
    files.find(|own| own.0.ends_with(".png")).unwrap().1
}

#[test]
fn an_export_changes_nothing_and_its_note_names_every_column_and_scan() {
    for entry in baize_catalog::games() {
        let (id, folder) = (entry.about().id, exported(entry.about().id));
        assert_eq!(folder.game().unwrap().about().id, id);
        let note = text_of(&folder, "README.txt");
        let words: Vec<&str> = note.split([' ', ',', '\n']).collect();
        let corrections = read(id, folder).unwrap();
        assert!(corrections.is_empty() && corrections.passed_over.is_empty());
        for table in entry.about().tables {
            assert!(table.column_names().iter().all(|own| words.contains(own)));
        }
        let game = baize_catalog::open(&Setup::new(id, 3)).unwrap();
        for component in game.printed() {
            assert!(words.contains(&component.name.as_str()), "{component:?}");
            let like = |other: &&baize_rules::Component| other.name == component.name;
            assert_eq!(game.printed().iter().filter(like).count(), 1);
        }
    }
}

#[test]
fn every_component_can_be_drawn_and_every_card_and_tile_can_be_scanned() {
    for entry in baize_catalog::games() {
        let game = baize_catalog::open(&Setup::new(entry.about().id, 3)).unwrap();
        // The games' own tests draw every card, so one of each kind will do.
        let mut faces: Vec<_> = game.printed().iter().flat_map(|own| &own.face).collect();
        faces.dedup_by_key(|face| face.as_str().replace(char::is_numeric, ""));
        for face in faces {
            assert!(game.artist().draw(face).is_some(), "{face}");
        }
        let piles = game.unpack(1.into()).piles;
        let items = piles.iter().flat_map(|pile| &pile.items);
        for face in items.filter_map(|item| item.face.as_ref()) {
            let kinds = [
                "card/", "tile/", "action/", "map/", "zoo/", "laurel/", "goal/",
            ];
            if kinds.iter().any(|kind| face.as_str().starts_with(kind)) {
                let mut printed = game.printed().iter();
                assert!(printed.any(|own| own.is_shown_by(face)), "{face}");
            }
        }
    }
}

#[test]
fn changes_are_listed_by_row_and_column() {
    let edits = [
        ("tiles.tsv", "T01\t", "X01\t"),
        ("tiles.tsv", "T02\t2", "T02\t3"),
    ];
    let game = "ark-of-the-covenant";
    let changes = read(game, edited(game, &edits)).unwrap().changes;
    assert_eq!(
        changes.iter().map(ToString::to_string).collect::<Vec<_>>(),
        [
            "tiles.tsv, T01: the row is gone",
            "tiles.tsv, T02: count is \"3\", not \"2\"",
            "tiles.tsv, X01: a new row",
        ]
    );
}

#[test]
fn a_copy_saved_beside_the_export_is_used_unless_both_are_edited() {
    let copy = text_of(&edited(ZOO, &[PATH]), "boards.tsv").replace('\t', ",");
    let with_copy = |mut folder: Folder| {
        folder
            .files
            .push(("boards.csv".into(), copy.clone().into()));
        read(ZOO, folder)
    };
    assert_eq!(with_copy(exported(ZOO)).unwrap().changes.len(), 1);
    let problem = with_copy(edited(ZOO, &[("boards.tsv", "A1\t1", "A1\t3")])).unwrap_err();
    assert!(problem.to_string().contains("boards.tsv and boards.csv"));
}

#[test]
fn scans_replace_the_faces_that_they_are_named_after_and_the_rest_is_reported() {
    let names = [
        "Card 401.PNG",
        "scans/zoo-a.png",
        "cheetah.png",
        "animals.xlsx",
        ".x.png",
    ];
    let files = names.map(|name| (format!("mine/{name}"), picture()));
    let corrections = read("ark-nova", Folder::of("", files.into()).unwrap()).unwrap();
    assert_eq!(
        corrections.scanned().collect::<Vec<_>>(),
        ["card-401", "zoo-A"]
    );
    let unused = &corrections.passed_over;
    assert!(unused.len() == 2 && unused[0].contains("as CSV") && unused[1].contains("cheetah"));
    let game = baize_catalog::open(&corrections.on(Setup::new("ark-nova", 2))).unwrap();
    let faces = [
        "card/1/401",
        "card/1/401/14",
        "full-card/1/401",
        "card/1/402",
    ];
    let has_scan = faces.map(|face| game.scan(&face.into()).is_some());
    assert_eq!(has_scan, [true, true, true, false]);

    for (name, why) in [
        ("box.jpg", "Cannot use box.jpg"),
        ("a.csv", "no table or scan"),
    ] {
        let folder = Folder::of("mine", vec![(name.into(), b"words".into())]).unwrap();
        assert!(read(ZOO, folder).unwrap_err().to_string().contains(why));
    }
}

#[test]
fn a_default_is_kept_whole_and_removed() {
    let (home, entry) = (
        tempfile::tempdir().unwrap(),
        baize_catalog::find(ZOO).unwrap(),
    );
    let corrections = read(ZOO, sample()).unwrap();
    assert_eq!(corrections.summary(), "1 correction and 1 scan");
    disk::keep(home.path(), entry, &corrections).unwrap();
    let kept = disk::kept(home.path(), entry).unwrap();
    assert!(kept.is_like(&corrections) && kept.library.count() == 1);
    disk::keep(home.path(), entry, &Corrections::default()).unwrap();
    assert!(disk::kept(home.path(), entry).unwrap().is_empty());
}

#[test]
fn an_export_never_overwrites_a_correction() {
    let place = tempfile::tempdir().unwrap();
    disk::write(&edited(ZOO, &[PATH]), place.path()).unwrap();
    fs::remove_file(place.path().join("tiles.tsv")).unwrap();
    let problem = disk::write(&exported(ZOO), place.path()).unwrap_err();
    assert!(problem.to_string().contains("boards.tsv is already there"));
    assert!(!place.path().join("tiles.tsv").exists());
    let found = read(ZOO, disk::read(place.path()).unwrap()).unwrap();
    assert_eq!(found.changes.len(), 1);
}

#[cfg(unix)]
#[test]
fn a_link_never_reads_outside_the_folder() {
    let place = tempfile::tempdir().unwrap();
    let inner = place.path().join("inner");
    disk::write(&exported(ZOO), &inner).unwrap();
    fs::write(place.path().join("other.png"), picture()).unwrap();
    std::os::unix::fs::symlink("../other.png", inner.join("box.png")).unwrap();
    let problem = disk::read(&inner).unwrap_err().to_string();
    assert!(problem.contains("leads out of the folder"), "{problem}");
}

#[test]
fn a_file_that_is_too_large_is_refused_by_its_size_alone() {
    for (name, megabytes) in [("tiles.csv", 8), ("tile-T01.png", 80)] {
        let (folder, size) = (tempfile::tempdir().unwrap(), (megabytes << 20) + 1);
        let file = std::fs::File::create(folder.path().join(name)).unwrap();
        file.set_len(size).unwrap();
        let on_disk = baize_components::disk::read(folder.path()).err();
        let dropped = baize_components::Folder::wanted("Mine", &[(name, size)]).err();
        for refusal in [on_disk, dropped].map(|problem| problem.unwrap().to_string()) {
            let limit = format!("{megabytes} MB");
            assert!(
                refusal.contains(name) && refusal.contains(&limit),
                "{refusal}"
            );
        }
    }
}
