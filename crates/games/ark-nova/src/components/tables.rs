//! The tables in `assets/ark-nova`, with a note on each column.

use baize_rules::sheet::Table;

pub const TABLES: &[Table] = &[ANIMALS, SPONSORS, PROJECTS, GOALS, ACTIONS, MAPS, BUILDINGS];

pub(super) const ANIMALS: Table = Table {
    file: "animals.tsv",
    text: include_str!("../../../../../assets/ark-nova/animals.tsv"),
    holds: "The animals, a row for each. Here and in the other tables, effects have ; between them. A gain is money, appeal, cp, rep or x, written money:3, appeal:3 per 2 #rock max 6, cp:1 if kiosks>=5, or money by #bird 1:3 3:6; ##rock counts all the zoos. An ability is its keyword, as in clever, hunter:4 or free:kiosk. - means none.",
    columns: &[
        ("no", "The number on the card, from 401 to 592."),
        (
            "set",
            "base, or mw for Marine Worlds. A card that the expansion changes has a base-only and an mw-reprint row.",
        ),
        ("name", "The name on the card."),
        ("cost", "In money."),
        (
            "size",
            "From 1 to 5. Up to 2 is small, and from 4 is large.",
        ),
        (
            "homes",
            "Where it can live and the size or cubes that it takes, as in standard:2 reptile-house:1. The others are petting-zoo, aviary and aquarium.",
        ),
        (
            "rock water",
            "How many such hexes its enclosure must touch.",
        ),
        (
            "conditions",
            "What it needs: icons as in bird*2, a card on side II as in animals-II, rep>=3, appeal<=25, university, kiosk, partner-zoo or partner-zoos>=2.",
        ),
        (
            "icons",
            "Its icons, as in predator*2 africa: bird, herbivore, predator, primate, reptile, bear, pet, sea, africa, americas, asia, australia, europe, research, rock or water.",
        ),
        (
            "appeal cp rep",
            "The appeal, conservation points and reputation that it gives.",
        ),
        ("abilities", "Its effects."),
        ("reef", "Its one effect as a reef dweller."),
        (
            "solo",
            "The one effect that replaces its attack in a solo or peaceful game.",
        ),
        ("wave", "yes if it has a wave, or -."),
    ],
};

pub(super) const SPONSORS: Table = Table {
    file: "sponsors.tsv",
    text: include_str!("../../../../../assets/ark-nova/sponsors.tsv"),
    holds: "The sponsors, a row for each.",
    columns: &[
        ("no", "The number on the card, from 201 to 328."),
        (
            "set",
            "base, or mw for Marine Worlds. A card that the expansion changes has a base-only and an mw-reprint row.",
        ),
        ("name", "The name on the card."),
        ("level", "From 1 to 12."),
        (
            "conditions",
            "What it needs: icons as in bird*2, a card on side II as in animals-II, rep>=3, appeal<=25, university, kiosk, partner-zoo or partner-zoos>=2.",
        ),
        (
            "icons",
            "Its icons, as in predator*2 africa: bird, herbivore, predator, primate, reptile, bear, pet, sea, africa, americas, asia, australia, europe, research, rock or water.",
        ),
        ("person", "yes if it is a person, or -."),
        ("wave", "yes if it has a wave, or -."),
        ("tile", "Its unique building, as buildings.tsv calls it."),
        ("on_play", "Its effects when it is played."),
        (
            "ongoing",
            "What it does from then on. own(bird): appeal:2 is for each bird icon that enters your zoo, and any(bird): money:3 for every zoo. The rest are keywords, such as easy-projects.",
        ),
        ("income", "Its effects in each break."),
        ("end_game", "One gain of appeal or cp at the end."),
    ],
};

pub(super) const PROJECTS: Table = Table {
    file: "projects.tsv",
    text: include_str!("../../../../../assets/ark-nova/projects.tsv"),
    holds: "The conservation projects, a row for each.",
    columns: &[
        ("no", "The number on the card, from 101 to 164."),
        (
            "set",
            "base, or mw for Marine Worlds. A card that the expansion changes has a base-only and an mw-reprint row.",
        ),
        ("name", "The name on the card."),
        ("deck", "setup for a base project, or zoo."),
        ("kind", "count, release or breeding."),
        (
            "measure",
            "What a count counts, such as #africa or category-kinds. For a release or breeding, the icon of the animal.",
        ),
        (
            "founder_bonus",
            "The effects for whoever brings it into play.",
        ),
        (
            "need1 need2 need3",
            "What each slot needs, from the left: a number for a count, and small, medium or large for a release.",
        ),
        ("reward1 reward2 reward3", "The effects of each slot."),
    ],
};

pub(super) const GOALS: Table = Table {
    file: "final-scoring.tsv",
    text: include_str!("../../../../../assets/ark-nova/final-scoring.tsv"),
    holds: "The final scoring cards, a row for each.",
    columns: &[
        ("no", "The number on the card, from 1 to 99."),
        (
            "set",
            "base, or mw for Marine Worlds. A card that the expansion changes has a base-only and an mw-reprint row.",
        ),
        ("name", "The name on the card."),
        (
            "measure",
            "What it counts, such as #research or large-animals.",
        ),
        (
            "for_1cp for_2cp for_3cp for_4cp",
            "The count that earns so many conservation points.",
        ),
        ("in_solo", "yes if it is used in a solo game, or -."),
    ],
};

pub(super) const ACTIONS: Table = Table {
    file: "action-cards.tsv",
    text: include_str!("../../../../../assets/ark-nova/action-cards.tsv"),
    holds: "What the Cards and Animals cards allow, a row for each side.",
    columns: &[
        ("action", "cards or animals."),
        (
            "variant",
            "0 for the standard card, or 1 to 4 for an alternate.",
        ),
        ("side", "I or II."),
        (
            "s1 s2 s3 s4 s5",
            "What it allows at that strength: any of draw:N, discard:N, snap:N, play:N and rep:1.",
        ),
    ],
};

pub(super) const MAPS: Table = Table {
    file: "maps.tsv",
    text: include_str!("../../../../../assets/ark-nova/maps.tsv"),
    holds: "The zoo maps, a row for each. Hexes run from a1 at the top left to i6, with a letter for each column.",
    columns: &[
        ("map", "A, or 0 to 8."),
        ("name", "The name on the map."),
        (
            "water rock upgrade_only",
            "Those hexes, as in c1 c6. upgrade_only needs Build II.",
        ),
        (
            "bonuses",
            "The placement bonuses, as in a1 h6 = rep:2; h2 = worker.",
        ),
        (
            "edge1 edge2 edge3 edge4 edge5 edge6 edge7",
            "The effects of the spaces on the left edge, from the top.",
        ),
        (
            "income_edges",
            "Which of those pay again in each break, as in 1 2 3.",
        ),
        (
            "last_partner_cp last_university_cp last_worker_cp",
            "The conservation points for the fourth partner zoo, the third university and the fourth worker.",
        ),
        (
            "ability",
            "tower, gate, harbor, restaurant, institute, parlors, hollywood or -.",
        ),
        ("landmark", "The hexes that the ability speaks of."),
        (
            "start",
            "The buildings that stand at the start, as in a4 = kiosk.",
        ),
    ],
};

pub(super) const BUILDINGS: Table = Table {
    file: "buildings.tsv",
    text: include_str!("../../../../../assets/ark-nova/buildings.tsv"),
    holds: "The buildings, a row for each.",
    columns: &[
        ("tile", "Which building it is. Leave this as it is."),
        (
            "cells",
            "Up to nine hexes as axial offsets q/r, one of them 0/0. 0/1 is below it, 1/0 is to its lower right, and 1/-1 to its upper right.",
        ),
        (
            "shape",
            "Buildings with the same number here are one shape for final scoring.",
        ),
        ("cubes", "How many cubes it holds, up to 9."),
    ],
};
