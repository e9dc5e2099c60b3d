//! The tables in `assets/ark-of-the-covenant`, with a note on each column.

use baize_rules::sheet::Table;

pub const TABLE: Table = Table {
    file: "tiles.tsv",
    text: include_str!("../../../../../assets/ark-of-the-covenant/tiles.tsv"),
    holds: "The tiles, a row for each design and up to 127 in all. - means none, and | separates the cities, roads or fields of a tile.",
    columns: &[
        (
            "id",
            "A name of up to 16 letters, digits, hyphens or underscores.",
        ),
        ("count", "The copies in the box."),
        ("start", "1 for the start tile, and 0 for the rest."),
        (
            "edges",
            "C, R or F for a city, road or field to the north, east, south and west, as in CCRR.",
        ),
        (
            "cities",
            "The sides that each city touches, as in NE, or N|E for two cities.",
        ),
        ("scrolls", "The scrolls in each city, from 0 to 4."),
        (
            "roads",
            "The one or two sides that each road touches, as in SW.",
        ),
        ("oases", "The oases on each road, from 0 to 4."),
        (
            "road_end",
            "Where the roads that touch one side stop: junction, gate or temple.",
        ),
        (
            "fields",
            "The half-sides that each field touches, as in S2+W1|S1+W2. They run clockwise from the top left: N1, N2, E1, E2, S1, S2, W1, W2.",
        ),
        ("sheep wolves", "The animals in each field, from 0 to 4."),
        ("temple", "1 if it has a temple, or 0."),
    ],
};
