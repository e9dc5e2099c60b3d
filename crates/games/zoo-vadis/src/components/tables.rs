//! The tables in `assets/zoo-vadis`, with a note on each column.

use baize_rules::sheet::Table;

pub const TABLES: &[Table] = &[BOARDS, STARTS, LAURELS, TILES];

pub(super) const BOARDS: Table = Table {
    file: "boards.tsv",
    text: include_str!("../../../../../assets/zoo-vadis/boards.tsv"),
    holds: "The sides of the board, a row for each exhibit.",
    columns: &[
        ("side", "The name of the side, as starts.tsv calls it."),
        (
            "exhibit",
            "A row from A, the entrances, to E, and a column from 1 to 5, as in B2. ST is the Star Exhibit.",
        ),
        (
            "size",
            "Its spaces: 1, 3, 5 or 7. The Star Exhibit has up to 9.",
        ),
        (
            "x y",
            "Its centre, from 0 to 100: x from the left, and y from the entrances towards the Star Exhibit.",
        ),
        (
            "paths",
            "The exhibits in higher rows that its paths lead to, as in B1 B2. Each path out of an exhibit of 3 or more has a laurel space.",
        ),
        (
            "tunnels",
            "The exhibits in higher rows that its tunnels lead to, or - for none.",
        ),
    ],
};

pub(super) const STARTS: Table = Table {
    file: "starts.tsv",
    text: include_str!("../../../../../assets/zoo-vadis/starts.tsv"),
    holds: "The set-up, a row for each number of players.",
    columns: &[
        ("players", "From 3 to 7."),
        ("side", "The side of the board that is played on."),
        (
            "peacocks",
            "The exhibit that each peacock starts in, as in A2 A3. There are at most 6.",
        ),
        (
            "keeper",
            "The path that the Keeper starts on, as in D2>ST. It must have a laurel space.",
        ),
    ],
};

pub(super) const LAURELS: Table = Table {
    file: "laurels.tsv",
    text: include_str!("../../../../../assets/zoo-vadis/laurels.tsv"),
    holds: "The laurel tokens, a row for each kind.",
    columns: &[
        (
            "token",
            "I, II, II-Keeper, II-Peacock, II-Recover, III, IV or V.",
        ),
        (
            "count",
            "How many the box has. Together they may be worth up to 250.",
        ),
    ],
};

pub(super) const TILES: Table = Table {
    file: "tiles.tsv",
    text: include_str!("../../../../../assets/zoo-vadis/tiles.tsv"),
    holds: "The ability tiles, a row for each species.",
    columns: &[
        (
            "species",
            "armadillo, crocodile, hyena, ibis, marmoset, rhino or tiger.",
        ),
        (
            "reward",
            "What the supply pays its owner when the tile is used, from 0 to 2.",
        ),
    ],
};
