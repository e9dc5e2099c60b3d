//! The rules as a player looks them up.

use super::{help, phrases};
use crate::components::{MonumentId, ObjectiveId, Pack, Wonder};
use crate::numbers::{INCOME, LOAN_PENALTY, OBJECTIVES_SHOWN, PEDESTAL_PRICE, ROUNDS};
use crate::{Item, Mundo, WorldWonders};
use baize_rules::Topic;

fn when(is_so: bool, text: &str) -> &str {
    if is_so { text } else { "" }
}

fn with(mut topic: Topic, more: impl Iterator<Item = String>) -> Topic {
    topic.paragraphs.extend(more);
    topic
}

/// Pictures are for the table to add, since it knows which there are.
pub fn reference(game: &WorldWonders) -> Vec<Topic> {
    let options = &game.options;
    let mut topics = base(game);
    if options.wonders {
        topics.extend(natural(game));
    }
    if options.objectives {
        let rules = format!(
            "{OBJECTIVES_SHOWN} of these cards are on show. Players tied for first share both awards, rounded up, and nobody is second. Players tied for second each take its award. A count of 0 earns nothing."
        );
        let cards = ObjectiveId::all().map(|id| help::objective(game, id));
        topics.push(with(Topic::new("Public Objectives", &[&rules]), cards));
    }
    if options.is_solo() {
        topics.push(Topic::new("The Automa", &[
            "Before each of your turns the Automa turns up a card. It takes everything that is still on sale in the highest section that names any such thing. It needs no Gold and no map, and the round ends as soon as you are out.",
            when(options.mundo == Mundo::Mode, "With the leftmost or rightmost Monument it also takes the Mundo card on that side."),
            when(options.events, "Events that its Monuments turn up strike your map."),
            &help::automa(game),
        ]));
    }
    topics.push(scoring(game));
    let is_used = |&id: &MonumentId| {
        game.is_in_deck(id)
            || game.is_mundo_card(id)
            || (options.europe && id.pack() == Pack::Europe)
    };
    let cards = MonumentId::all().filter(is_used);
    topics.push(with(
        Topic::new("Every Monument", &[]),
        cards.map(|id| entry(game, Item::Monument(id))),
    ));
    topics
}

fn entry(game: &WorldWonders, item: Item) -> String {
    format!(
        "{}. {}",
        phrases::name(&game.components, item),
        help::item(game, item)
    )
}

fn base(game: &WorldWonders) -> Vec<Topic> {
    let options = &game.options;
    let has_rivals = !options.is_solo();
    let mut topics = vec![
        Topic::new(
            "A round",
            &[
                &format!(
                    "You start each round with {INCOME} Gold, and none carries over. On your turn you buy one thing and place it at once. Turns go round until everyone is out of Gold."
                ),
                "You must buy something if your Gold allows it. If it does not, you may pass, and what is left is lost. Free actions can come before or after the purchase, but not once your Gold is gone.",
                "Only Monuments are replaced as they are bought. Between rounds the unsold Buildings are discarded, each stack shows a new one, and the Roads and the Tower are restocked.",
                &help::loan(),
            ],
        ),
        Topic::new(
            "Roads and Towers",
            &[
                "A piece goes on vacant cells and never moves. It may be turned but not mirrored. \"Beside\" always means sharing a side. A Natural Resource may be built over, which gives up its point.",
                "Your first turn begins with a free Long Road, which must touch the Sidewalk along the bottom of your map.",
                &entry(game, Item::LongRoad),
                &entry(game, Item::ShortRoad),
                &entry(game, Item::Tower),
            ],
        ),
        Topic::new(
            "Buildings",
            &[
                "A Building is a Farm, Market, Library, Habitation or Temple. It goes on land, beside a Road or a Building of its own type.",
                "Each symbol on it moves your Food, Ceramics or Gears one step, once. Resources are never spent. A marker that reaches a Population symbol adds 1 Population.",
                "A Building that touches no vacant open ground is a City District. Pieces, Water, Natural Resources, the edges and the Sidewalk all close it.",
            ],
        ),
        Topic::new(
            "Monuments",
            &[
                "A Monument costs all the Gold that you have left, even if that is 1, and so ends your round.",
                "Its card shows the cells that it covers, which of them are Water, and what must be beside it. Water or a Natural Resource under it does not count, and the Sidewalk is not a Road. It needs no other support, and gives none but to Towers.",
                "You take its gains at once, and score its rings at the end.",
                when(
                    options.mundo == Mundo::ExtraMonuments,
                    "The nine Monuments of the Mundo pack are in the deck.",
                ),
                when(
                    options.mundo == Mundo::Mode,
                    "Mundo cards have their own row and a small deck. Each is bought like any Monument, and scores 1 to 3 by its goal in place of rings.",
                ),
                when(
                    options.europe,
                    "You keep one of two Europe cards. It is a Monument that only you may buy, and it costs you nothing if you never do.",
                ),
            ],
        ),
    ];
    if has_rivals {
        topics.push(Topic::new("Turn order", &[
            &format!("A pedestal is a purchase of {PEDESTAL_PRICE} Gold, and makes you first or second in the next round. You may hold only one."),
            when(options.events, "Next come those who have expelled Barbarians: the most first, and among equals the latest to do so."),
            "The rest follow with the lowest Population first, then the fewest Monuments, then as they were.",
        ]));
    }
    topics
}

fn natural(game: &WorldWonders) -> Vec<Topic> {
    let events = game.options.events;
    let draft = "Before play, in reverse turn order, each player picks a Natural Wonder and places it over their Placement Markers. It closes districts and reaches Natural Resources like any piece, but is not a Monument.";
    let wonders = Wonder::ALL
        .into_iter()
        .map(|wonder| entry(game, Item::Wonder(wonder)));
    let mut topics = vec![
        with(Topic::new("Natural Wonders", &[draft]), wonders),
        Topic::new(
            "Gold Nuggets",
            &[
                &help::nugget(),
                "Mix nuggets and Gold as you like. They do not keep you in the round once your Gold is gone.",
                when(
                    events,
                    "You collect a nugget from the map by placing any piece beside it, and can spend it on your next payment. Until then its Natural Resource cannot be covered and does not score, but still meets a Monument's need.",
                ),
            ],
        ),
    ];
    if events {
        topics.push(Topic::new("Events and Barbarians", &[
            "Six events are shuffled into the upper part of the Monument deck. Each brings a Barbarian, a nugget or both to every map, and a Location card gives a direction for each.",
            "The Barbarian goes to the Building furthest that way, and the nugget to the Natural Resource. Those that are surrounded, or have a token already, are passed over, and you break ties. If every Building is passed over, the Barbarian goes to the furthest of them all.",
            &help::barbarian(),
            &help::expulsion_track(game),
        ]));
    }
    topics
}

fn scoring(game: &WorldWonders) -> Topic {
    let options = &game.options;
    Topic::new(
        "The end and the score",
        &[
            &format!(
                "The game lasts {ROUNDS} rounds at most. {}",
                help::population_track(game)
            ),
            "You also score the lowest of your Food, Ceramics and Gears, the rings of your Monuments, 1 for each City District, and 1 for each uncovered Natural Resource beside any of your pieces.",
            when(
                options.wonders,
                "Each pair of nuggets in your supply scores 1.",
            ),
            when(
                options.events,
                "Add your space on the Expulsion track. A City District with a Barbarian scores nothing, and nor does a Natural Resource with a nugget.",
            ),
            &format!("An unpaid loan costs {LOAN_PENALTY}."),
            when(
                !options.is_solo(),
                "The highest score wins. A tie goes to the most Monuments, and after that is shared.",
            ),
        ],
    )
}
