//! The component tables, as built in and as someone might spoil them.

use baize_rules::{Chance, Game, Setup};
use baize_zoo_vadis::ZooVadis;

#[test]
fn each_player_count_has_its_side_supply_and_bag() {
    let (small, large) = ((14, 19, 10), (15, 21, 12));
    for (players, side, peacocks, supply, bag) in [
        (3, small, 4, 54, 32),
        (4, small, 3, 52, 32),
        (5, small, 2, 50, 32),
        (6, large, 4, 48, 30),
        (7, large, 3, 46, 30),
    ] {
        let game = ZooVadis::new(&Setup::new("zoo-vadis", players)).unwrap();
        let (board, position) = (
            &game.components().board,
            game.save(&game.start(Chance::new(0))),
        );
        assert_eq!(
            (board.places.len(), board.paths.len(), board.spaces.len()),
            side
        );
        assert_eq!((board.tunnels.len(), game.components().worth()), (4, 192));
        assert_eq!(
            (
                position.table.figures.len(),
                position.table.supply,
                position.bag.len()
            ),
            (peacocks, supply, bag)
        );
    }
}

#[test]
fn a_mistake_is_named_with_its_place() {
    for (file, from, to, words) in [
        (
            "boards.tsv",
            "A2\t3",
            "A2\t4",
            "boards.tsv, row 3, column size: an exhibit has 1, 3, 5 or 7",
        ),
        (
            "boards.tsv",
            "30\tC1\t",
            "30\tA1\t",
            "row 6, column paths: A1 is not in a higher row",
        ),
        ("boards.tsv", "B1 B2", "B1 B5", "B5 is not on this side"),
        ("boards.tsv", "D1 D2", "D2", "has no path to D1"),
        ("boards.tsv", "\tA4\t", "\tQ9\t", "\"Q9\" is no exhibit"),
        ("boards.tsv", "tunnels", "burrows", "no column tunnels"),
        (
            "starts.tsv",
            "A2 A3 B1 C3",
            "A1 A1",
            "no room for a peacock to start in A1",
        ),
        (
            "starts.tsv",
            "A2 A3 B1 C3",
            "A2 A3 B1 C3 C3",
            "at most 4 peacocks",
        ),
        ("starts.tsv", "D2>ST", "D1>ST", "D1>ST has no laurel space"),
        ("starts.tsv", "3\tsmall", "3\ttiny", "no side \"tiny\""),
        ("laurels.tsv", "V\t6", "V\t60", "the most is 250"),
        ("laurels.tsv", "I\t60", "I\t5", "at least 6 I tokens"),
        (
            "tiles.tsv",
            "ibis\t2",
            "ibis\tmany",
            "not a number from 0 to 2",
        ),
        ("tiles.tsv", "ibis\t2", "", "no row for Ibis"),
    ] {
        let text = ZooVadis::ABOUT
            .tables
            .iter()
            .find(|table| table.file == file)
            .unwrap()
            .text;
        let mut setup = Setup::new("zoo-vadis", 3);
        setup.tables.insert(file.into(), text.replacen(from, to, 1));
        let said = ZooVadis::new(&setup).err().unwrap().to_string();
        assert!(said.contains(words), "{said}");
    }
}
