//! The component tables, as they are and as an owner might edit them.

use crate::scene::{BASE, Scene, named, random_game, setup};
use baize_rules::{Game, Problem};
use baize_world_wonders::components::{MapId, MonumentId, TileId, Wonder};
use baize_world_wonders::{WorldWonders, words};

fn edited(file: &str, from: &str, to: &str) -> Result<WorldWonders, Problem> {
    let text = WorldWonders::ABOUT
        .tables
        .iter()
        .find(|table| table.file == file)
        .unwrap()
        .text;
    assert!(text.contains(from), "{from}");
    let mut setup = setup(2, &[]);
    setup.tables.insert(file.into(), text.replacen(from, to, 1));
    WorldWonders::new(&setup)
}

#[test]
fn the_buildings_carry_60_steps_of_each_resource_and_one_fewer_than_their_price() {
    let (scene, mut totals) = (Scene::lake(), [0; 3]);
    let components = scene.game.components();
    for tile in TileId::all() {
        let steps = components.gains(tile).resources;
        assert_eq!(
            steps.iter().sum::<u8>() + 1,
            components.stack(tile.stack()).price
        );
        totals = [0, 1, 2].map(|track| totals[track] + steps[track]);
    }
    assert_eq!(totals, [60; 3]);
}

#[test]
fn every_map_has_ten_natural_resources_and_room_for_every_wonder() {
    let [whole, trimmed] = [Scene::dealt(2, &[]), Scene::dealt(2, &[BASE])].map(|scene| scene.game);
    for id in MapId::all() {
        let map = whole.components().map(id);
        assert_eq!(
            [
                map.resources.len(),
                trimmed.components().map(id).resources.len()
            ],
            [10; 2],
            "{id}"
        );
        for wonder in Wonder::ALL.into_iter().filter(|_| id.side().is_modular()) {
            let places = whole.components().wonder_places(wonder, map);
            assert_eq!(map.markers.len(), 2);
            assert!(
                places
                    .iter()
                    .filter(|cells| !cells.overlaps(map.resources))
                    .count()
                    >= 2,
                "{id} {wonder}"
            );
        }
    }
}

#[test]
fn a_correction_reaches_the_rules_and_the_help() {
    let game = edited(
        "monuments.tsv",
        "LL/LL\ttemple habitation road\t1\tC",
        "LW\ttower\t3\tFP",
    )
    .unwrap();
    assert_eq!(
        words::help::monument(&game, named("M01")),
        "Costs all your Gold. It stands on a shore, partly on Water, beside a Tower. It gives 1 Food and 1 Population. It scores 3 points."
    );
    random_game(&game, 0, |state| game.audit(state).unwrap());
}

#[test]
fn a_slip_is_named_by_file_row_and_column() {
    let slips = [
        (
            "maps.tsv",
            "13\t. .",
            "13\t. o",
            "maps.tsv, row 2, column cells",
        ),
        (
            "maps.tsv",
            "13\t. .",
            "13\t.",
            "maps.tsv, row 2, column cells",
        ),
        (
            "maps.tsv",
            "lake\t13",
            "lake\t14",
            "maps.tsv, row 2, column row",
        ),
        (
            "maps.tsv",
            "9\t. . . x x .",
            "9\tx . . . . x",
            "cannot cover the Placement Markers",
        ),
        (
            "buildings.tsv",
            "#./##",
            "#./.#",
            "buildings.tsv, row 2, column shape",
        ),
        (
            "buildings.tsv",
            "F F\t",
            "F\t",
            "buildings.tsv, row 2, column farm",
        ),
        (
            "monuments.tsv",
            "temple habitation",
            "temple palace",
            "monuments.tsv, row 2, column needs",
        ),
        ("monuments.tsv", "M02", "M01", "M01 has an earlier row"),
        (
            "monuments.tsv",
            "LL/LL\t",
            "\t",
            "monuments.tsv, row 2, column footprint",
        ),
        (
            "tracks.tsv",
            "2 5 8",
            "2 5 80",
            "tracks.tsv, row 2, column food",
        ),
        (
            "wonders.tsv",
            "NNNNN",
            "NNWNN",
            "wonders.tsv, row 6, column shape",
        ),
        ("events.tsv", "V6\t0\t1", "", "events.tsv has no row for V6"),
        (
            "locations.tsv",
            "right",
            "east",
            "locations.tsv, row 2, column barbarian",
        ),
        (
            "expulsion.tsv",
            "3\t3",
            "3\tx",
            "expulsion.tsv, row 5, column points",
        ),
        (
            "objectives.tsv",
            "clearing",
            "neighbours",
            "objectives.tsv, row 2, column measure",
        ),
        ("automa.tsv", "S3", "S9", "automa.tsv, row 2, column middle"),
    ];
    for (file, from, to, expected) in slips {
        let problem = edited(file, from, to)
            .err()
            .unwrap_or_else(|| panic!("{to}"))
            .to_string();
        assert!(problem.contains(expected), "{problem}");
    }
}

#[test]
fn the_reference_covers_what_is_in_play() {
    let text = |players, options: &[_]| {
        let topics = words::reference(&Scene::dealt(players, options).game);
        topics
            .into_iter()
            .flat_map(|topic| topic.paragraphs)
            .collect::<String>()
    };
    let (all, base) = (text(1, &[("preset", "everything")]), text(2, &[BASE]));
    let scene = Scene::lake();
    assert!(MonumentId::all().all(|id| all.contains(&scene.game.components().monument(id).name)));
    for word in ["nugget", "Barbarian", "Automa", "Mundo", "Europe", "Uluru"] {
        assert_eq!(
            (all.contains(word), base.contains(word)),
            (true, false),
            "{word}"
        );
    }
}
