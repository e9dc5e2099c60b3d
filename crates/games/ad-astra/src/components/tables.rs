//! The tables in `assets/ad-astra`, with a note on each column.

use baize_rules::sheet::Table;

pub const TABLES: &[Table] = &[CARDS, SCORING, COSTS, PLANETS, ARTIFACTS];

pub(super) const CARDS: Table = Table {
    file: "cards.tsv",
    text: include_str!("../../../../../assets/ad-astra/cards.tsv"),
    holds: "The Production and Movement cards, six rows for each colour.",
    columns: &[
        ("colour", "red, blue, green, yellow or grey."),
        (
            "card",
            "P1 to P3 for Production, and M1 to M3 for Movement.",
        ),
        (
            "first second",
            "Its two halves, which differ. Production: water, food, energy, xanthium, yoyodium or zozodium. Movement: S, L, T or N for small, large, twin or nebula, and then R or Y for red or yellow, as in LY.",
        ),
    ],
};

pub(super) const SCORING: Table = Table {
    file: "scoring.tsv",
    text: include_str!("../../../../../assets/ad-astra/scoring.tsv"),
    holds: "The Scoring cards, which are the same in every colour.",
    columns: &[
        ("card", "S1, S2 or S3."),
        (
            "first second",
            "Its two halves, which differ: settlements, starships, terraformers, systems, identical or different.",
        ),
    ],
};

pub(super) const COSTS: Table = Table {
    file: "costs.tsv",
    text: include_str!("../../../../../assets/ad-astra/costs.tsv"),
    holds: "What it costs to build, a row for each pawn.",
    columns: &[
        ("pawn", "starship, colony, factory or terraformer."),
        (
            "cost",
            "Resources by their first letter, each with a count, as in W1 F1 ore1. ore is any of X, Y and Z, and - is free.",
        ),
    ],
};

pub(super) const PLANETS: Table = Table {
    file: "planets.tsv",
    text: include_str!("../../../../../assets/ad-astra/planets.tsv"),
    holds: "The planets, a row for each surface.",
    columns: &[
        (
            "surface",
            "water, food, energy, xanthium, yoyodium, zozodium or alien.",
        ),
        ("count", "How many the box has: up to 30, or 9 alien ones."),
        ("terraform", "yes if it takes a terraformer, or no."),
    ],
};

pub(super) const ARTIFACTS: Table = Table {
    file: "artifacts.tsv",
    text: include_str!("../../../../../assets/ad-astra/artifacts.tsv"),
    holds: "The alien artifacts, a row for each.",
    columns: &[
        ("artifact", "Which effect it has. Leave this as it is."),
        ("name", "The name on the card, of up to 40 characters."),
        (
            "amount",
            "The number in its effect: the cards that it gives, converts or harvests, the Star Gate's Energy, or the points. - where there is none.",
        ),
        (
            "cost",
            "The price of the pawn that it builds, written as in costs.tsv. - where it builds nothing.",
        ),
    ],
};
