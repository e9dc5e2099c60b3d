//! The tables in `assets/world-wonders`, with a note on each column.

use baize_rules::sheet::Table;

pub const TABLES: &[Table] = &[
    MAPS, BUILDINGS, MONUMENTS, TRACKS, WONDERS, EVENTS, LOCATIONS, EXPULSION, OBJECTIVES, AUTOMA,
];

pub(super) const MAPS: Table = Table {
    file: "maps.tsv",
    text: include_str!("../../../../../assets/world-wonders/maps.tsv"),
    holds: "The maps and the modular halves, a row for each row of cells. A map is up to 15 cells wide and high.",
    columns: &[
        (
            "board",
            "lake, river-1 to river-5, or a half such as tundra-top-2 or arid-bottom-5.",
        ),
        (
            "row",
            "From 1, beside the Sidewalk. The rows of a Top go on from those of the Bottom.",
        ),
        (
            "cells",
            "From the left: . open ground, ~ Water, * Natural Resource, x Placement Marker. Spaces between them do not matter.",
        ),
    ],
};

pub(super) const BUILDINGS: Table = Table {
    file: "buildings.tsv",
    text: include_str!("../../../../../assets/world-wonders/buildings.tsv"),
    holds: "The Buildings, a row for each stack of ten.",
    columns: &[
        ("stack", "S1 to S8."),
        ("price", "In gold, from 1 to 9."),
        ("players", "The fewest players with whom it is used."),
        (
            "shape",
            "Its rows from the top with / between them: # for a cell and . for none, as in #./##.",
        ),
        (
            "farm market library habitation temple",
            "The gains of its two tiles of that type, as in FF FC. Each of F, C, G and P is a step of Food, Ceramics, Gears or Population.",
        ),
    ],
};

pub(super) const MONUMENTS: Table = Table {
    file: "monuments.tsv",
    text: include_str!("../../../../../assets/world-wonders/monuments.tsv"),
    holds: "The Monuments, a row for each.",
    columns: &[
        (
            "id",
            "M01 to M21, Mundo's U1 to U9, or Europe's E01 to E10. It decides the model.",
        ),
        ("name", "Up to 40 characters."),
        (
            "footprint",
            "Its rows from the top with / between them: L on land, W on Water, A on either, ? a gap, and . for no cell. Parts joined by + turn separately and must touch.",
        ),
        (
            "needs",
            "What it must touch: any of farm, market, library, habitation, temple, road, tower, water and resource.",
        ),
        ("rings", "The points on its card, from 0 to 9."),
        ("gains", "Letters as in buildings.tsv, or - for none."),
        (
            "measure",
            "What its Mundo card counts: as in objectives.tsv, or road-in-gap or neighbours. - outside the Mundo pack.",
        ),
        (
            "two_points three_points",
            "What the measure must reach for 2 and for 3 points. - outside the Mundo pack.",
        ),
    ],
};

pub(super) const TRACKS: Table = Table {
    file: "tracks.tsv",
    text: include_str!("../../../../../assets/world-wonders/tracks.tsv"),
    holds: "The Resource board, a row for each side.",
    columns: &[
        ("side", "a or b."),
        (
            "food ceramics gears",
            "The spaces of that track with a Population symbol, as in 2 5 8.",
        ),
        (
            "last_resource last_population",
            "The last space of the three resource tracks, and of the Population track, up to 24.",
        ),
        (
            "rings",
            "The spaces of the Population track that have a ring.",
        ),
        (
            "table_mountain",
            "The spaces of the Population track that activate Table Mountain.",
        ),
    ],
};

pub(super) const WONDERS: Table = Table {
    file: "wonders.tsv",
    text: include_str!("../../../../../assets/world-wonders/wonders.tsv"),
    holds: "The Natural Wonders, a row for each.",
    columns: &[
        ("id", "N1 to N8. It decides the ability and the model."),
        ("name", "Up to 40 characters."),
        (
            "shape",
            "Its rows from the top with / between them: N for a cell, . for none, and $ for one of the Amazon's nugget symbols.",
        ),
        (
            "activations",
            "The most that its card allows, up to 12, or - for no limit.",
        ),
    ],
};

pub(super) const EVENTS: Table = Table {
    file: "events.tsv",
    text: include_str!("../../../../../assets/world-wonders/events.tsv"),
    holds: "The event cards, a row for each.",
    columns: &[
        ("id", "V1 to V6."),
        (
            "barbarians nuggets",
            "1 if it brings one to every map, or 0.",
        ),
    ],
};

pub(super) const LOCATIONS: Table = Table {
    file: "locations.tsv",
    text: include_str!("../../../../../assets/world-wonders/locations.tsv"),
    holds: "The Location cards, a row for each.",
    columns: &[
        ("id", "L1 to L7."),
        (
            "barbarian nugget",
            "Where that arrow points: left, right, top or bottom. The Sidewalk is at the bottom.",
        ),
    ],
};

pub(super) const EXPULSION: Table = Table {
    file: "expulsion.tsv",
    text: include_str!("../../../../../assets/world-wonders/expulsion.tsv"),
    holds: "The Expulsion track, a row for each space.",
    columns: &[
        ("space", "From 0 up to at most 12."),
        ("points", "What it scores, from 0 to 50."),
    ],
};

pub(super) const OBJECTIVES: Table = Table {
    file: "objectives.tsv",
    text: include_str!("../../../../../assets/world-wonders/objectives.tsv"),
    holds: "The objective cards, a row for each.",
    columns: &[
        ("id", "O01 to O15."),
        (
            "measure",
            "What it counts: farms, markets, libraries, habitations or temples; the largest group of a type, as in farm-group; food, ceramics or gears; or clearing, road-network, monuments, towers, by-resource, by-water, at-edge, districts, five-districts or scoring-resources.",
        ),
        (
            "first second",
            "The points for first and for second place, up to 20.",
        ),
    ],
};

pub(super) const AUTOMA: Table = Table {
    file: "automa.tsv",
    text: include_str!("../../../../../assets/world-wonders/automa.tsv"),
    holds: "The solo cards, a row for each.",
    columns: &[
        ("id", "A01 to A14."),
        (
            "top middle bottom",
            "What that section takes: LEFT or RIGHT for a Monument, LONG or SHORT for Roads, TOWER, or a stack such as S1.",
        ),
    ],
};
