//! Faces, boards and bots follow the tables. Each test has the built-in game open beside the
//! corrected one, so that nothing can be shared between them unnoticed.

use crate::*;
use baize_bots::{Level, selfplay::Plan};
use serde_json::Value;

fn drawing(game: &AnyGame, name: &str) -> String {
    let component = game.printed().iter().find(|own| own.name == name).unwrap();
    let face = component.face.as_ref().unwrap();
    game.artist().draw(face).unwrap().0
}

#[track_caller]
fn assert_redrawn([old, new]: &[AnyGame; 2], changed: &str, unchanged: &str) {
    assert!(drawing(old, changed) != drawing(new, changed), "{changed}");
    assert!(drawing(old, unchanged) == drawing(new, unchanged));
}

/// The actions and the last position of a whole game between bots.
fn played(game: &AnyGame, seed: u64) -> (Vec<Value>, Value) {
    let plan = Plan {
        levels: &vec![Level::Easy; game.setup().players.into()],
        seed: seed.into(),
        effort: 0.05,
        stop_after: None,
    };
    let playout = game.self_play(&plan, true).unwrap();
    assert!(playout.state.outcome().is_some());
    let actions = playout.actions.iter();
    (
        actions.map(|own| own.action.parse().unwrap()).collect(),
        playout.state.position().parse().unwrap(),
    )
}

#[test]
fn a_changed_zoo_vadis_path_is_drawn_and_taken() {
    // B2 leads only to C3 in place of C1 and C2.
    let path = ("boards.tsv", "50\t30\tC1 C2", "50\t30\tC3");
    let games = both(Setup::new("zoo-vadis", 3), &[path]);
    assert_redrawn(&games, "board-small", "tile-ibis");
    let [old, new] = games.map(|game| {
        let actions = (0..3).flat_map(|seed| played(&game, seed).0);
        let moves = actions.filter_map(|action| Some(action.get("execute")?.to_string()));
        moves.collect::<String>()
    });
    assert!(old.contains("B2>C2") || old.contains("B2>C1"));
    assert!(new.contains("B2>C3") && !old.contains("B2>C3"));
    assert!(!new.contains("B2>C2") && !new.contains("B2>C1"));
}

#[test]
fn a_changed_covenant_tile_is_drawn_dealt_and_fitted() {
    // All city becomes all field with a temple, and there are nine of it.
    let city = "T01\t1\t0\tCCCC\tNESW\t1\t-\t-\t-\t-\t-\t-\t0";
    let field = "T01\t9\t0\tFFFF\t-\t-\t-\t-\t-\tN1+N2+E1+E2+S1+S2+W1+W2\t2\t0\t1";
    let setup = Setup::new("ark-of-the-covenant", 2);
    let games = both(setup, &[("tiles.tsv", city, field)]);
    assert_redrawn(&games, "tile-T01", "tile-T02");
    let table = &games[1].setup().tables["tiles.tsv"];
    let edge = |tile: &Value, side: usize| {
        let row = (table.lines()).find(|row| row.starts_with(tile["tile"].as_str().unwrap()));
        let turn = tile["turn"].as_u64().unwrap() as usize;
        row.unwrap().split('\t').nth(3).unwrap().as_bytes()[(side + 4 - turn) % 4]
    };
    let cell = |tile: &Value| [0, 1].map(|axis| tile["cell"][axis].as_i64().unwrap());
    let (_, position) = played(&games[1], 1);
    let map = position["table"]["map"].as_array().unwrap();
    let corrected: Vec<_> = map.iter().filter(|tile| tile["tile"] == "T01").collect();
    assert_eq!(corrected.len(), 9);
    for [x, y] in corrected.into_iter().map(cell) {
        // Each neighbour, and the side that it turns to the tile.
        let around = [[x, y - 1], [x - 1, y], [x, y + 1], [x + 1, y]];
        for (side, at) in around.into_iter().enumerate() {
            let mut neighbour = map.iter().filter(|tile| cell(tile) == at);
            assert!(neighbour.all(|tile| edge(tile, side) == b'F'));
        }
    }
}

/// Columns and rows, from a list such as `a1 b2-c4`.
fn cells(list: &str) -> Vec<(u8, u8)> {
    let cell = |name: &str| (name.as_bytes()[0], name[1..].parse::<u8>().unwrap());
    let block = |block: &str| {
        let (from, to) = block.split_once('-').unwrap_or((block, block));
        let (from, to) = (cell(from), cell(to));
        (from.0..=to.0).flat_map(move |x| (from.1..=to.1).map(move |y| (x, y)))
    };
    list.split(' ').flat_map(block).collect()
}

#[test]
fn a_new_world_wonders_map_and_footprint_are_drawn_and_built_on() {
    const GAME: &str = "world-wonders";
    let [maps, monuments] =
        ["maps.tsv", "monuments.tsv"].map(|file| text_of(&exported(GAME), file));
    // The Lake becomes a shore of 14 by 10, and every base Monument but the first a corner of three.
    let lake = maps.lines().filter(|row| row.starts_with("lake"));
    let lake: String = lake.map(|row| format!("{row}\n")).collect();
    let shore: String = (1..=10)
        .map(|row| format!("lake\t{row}\t~~~...*.......\n"))
        .collect();
    let corner = |row: &str| {
        let mut cells: Vec<&str> = row.split('\t').collect();
        if row.starts_with('M') && !row.starts_with("M01") {
            (cells[2], cells[3]) = ("L./LL", "road");
        }
        cells.join("\t") + "\n"
    };
    let corners: String = monuments.lines().map(corner).collect();
    let games = both(
        Setup::new(GAME, 2).with("natural", "off"),
        &[
            ("maps.tsv", &lake, &shore),
            ("monuments.tsv", &monuments, &corners),
        ],
    );
    assert_redrawn(&games, "map-lake", "map-river-1");
    assert_redrawn(&games, "card-monument-M07", "card-monument-M01");
    let [old, new] = (games.each_ref()).map(|game| game.artist().model(&"monument/M07/0".into()));
    assert!(old.unwrap() != new.unwrap());

    let (mut corners, mut last_column) = (0, 0);
    for action in played(&games[1], 1).0 {
        let Some(place) = action.get("place") else {
            continue;
        };
        let (item, cells) = (&place["item"], cells(place["cells"].as_str().unwrap()));
        assert!(cells.iter().all(|cell| cell.1 <= 10), "{place}");
        if item.get("building").is_some() {
            assert!(cells.iter().all(|cell| cell.0 > b'c'), "{place}");
        } else if item.get("monument").is_some_and(|id| id != "M01") {
            assert_eq!(cells.len(), 3, "{place}");
            corners += 1;
        }
        last_column = cells
            .iter()
            .fold(last_column, |last, cell| last.max(cell.0));
    }
    assert!(corners > 0 && last_column == b'n');
}

#[test]
fn ad_astras_and_ark_novas_cards_are_drawn_from_their_rows() {
    let pair = ("cards.tsv", "water\txanthium", "water\tfood");
    let games = both(Setup::new("ad-astra", 3), &[pair]);
    assert_redrawn(&games, "action-red-P1", "action-red-P2");
    let cost = ("animals.tsv", "Cheetah\t17", "Cheetah\t9");
    let games = both(Setup::new("ark-nova", 2), &[cost]);
    assert_redrawn(&games, "card-401", "card-402");
}
