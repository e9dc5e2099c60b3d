//! The rules as a player looks them up.

use super::phrases::{ability, count};
use crate::ZooVadis;
use crate::components::Species;
use baize_rules::Topic;

fn topic(title: &str, picture: &str, paragraphs: &[&str]) -> Topic {
    Topic::new(title, paragraphs).pictured(format!("topic/{picture}"))
}

fn either<'a>(is_so: bool, yes: &'a str, no: &'a str) -> &'a str {
    if is_so { yes } else { no }
}

pub fn reference(game: &ZooVadis) -> Vec<Topic> {
    let options = &game.options;
    let bonus = format!(
        "A II with {} also gives {}: {}.",
        either(
            options.abilities,
            "a picture",
            "the Keeper or a peacock on it"
        ),
        either(
            options.any_bonus,
            "a bonus of your choice",
            "the bonus shown"
        ),
        either(
            options.abilities,
            "move the Keeper, advance a peacock, or recover a used tile",
            "move the Keeper or advance a peacock",
        ),
    );
    let mut topics = vec![
        topic(
            "The goal",
            "goal",
            &[
                "Lead your animals up through the zoo, gathering laurels. Of the players who get an animal into the Star Exhibit, the one with the most laurels wins.",
                either(
                    options.open_laurels,
                    "In this game everyone's laurels are on show.",
                    "Laurels are kept behind a screen. Where people share this table, each holds Peek to see their own.",
                ),
            ],
        ),
        topic(
            "Your turn",
            "turn",
            &[
                "A turn moves one piece: a new animal into the bottom row, an animal of yours or any peacock a step up, or the Keeper to another laurel space.",
                "Figures go one step along a path, never back, and only into an exhibit with room. Drag the figure to where it should go.",
            ],
        ),
        topic(
            "Votes and laurels",
            "votes",
            &[
                "To leave an exhibit, an animal needs the votes of more than half of its spaces, whether or not they are filled. Each animal there has one vote, yours included.",
                "Ask the others for what you lack. The supply pays them 1 laurel a vote, and they may want more from you.",
                either(
                    options.surplus_votes,
                    "Votes beyond the majority may be given, and are paid for too.",
                    "Nobody may give more votes than the move is short of.",
                ),
                "The animal collects the token on its path, and another is drawn from the bag.",
                &bonus,
                either(
                    options.traded_bonus_kept,
                    "You keep the bonus even if you pay that token away.",
                    "If you pay that token away first, the bonus is lost.",
                ),
            ],
        ),
        topic(
            "Peacocks",
            "peacocks",
            &[
                "Peacocks belong to nobody and take up room. Advancing one needs no votes and earns 1 laurel from the supply; the token on the path stays.",
                "A peacock in your animal's exhibit votes for one token worth II or more. It gives no change.",
                either(
                    options.peacocks_enter_star,
                    "A peacock can take a space in the Star Exhibit, which brings the end nearer.",
                    "In this game peacocks stay out of the Star Exhibit.",
                ),
            ],
        ),
        topic(
            "The Keeper",
            "keeper",
            &[
                "The Keeper stands on a laurel space, and can be moved to any other. An animal takes his path without a vote, but cannot collect the token under him.",
            ],
        ),
        topic(
            "Deals and promises",
            "deals",
            &[
                "Any two players may deal, in anyone's turn. Press Deal out of turn to raise your hand; you are heard when the mover next puts a move to the table. Propose shows a move of yours without making it, so that you can sell it.",
                "An offer is accepted, declined or countered, up to four offers in all. The table enforces whatever falls due in this turn. Votes, tiles and payments that are tied to a move count only if that move is made.",
                "A promise about later turns lasts up to three rounds, and may be broken. It lies as a chip by the promiser's mat, and everyone sees who kept their word.",
                either(
                    options.makes_change,
                    "A token is broken into I tokens when a payment needs it.",
                    "There is no change, so a payment that falls due with a move is rounded up.",
                ),
            ],
        ),
    ];
    if options.abilities {
        let mut abilities = topic(
            "Abilities",
            "abilities",
            &[
                "Each player has two tiles, which are for the others to use. Click a tile, make your move, and ask its owner. A tile that is used turns over.",
                either(
                    options.own_tile_on_peacocks,
                    "The Armadillo, Ibis and Rhino may also use their own tile on a peacock.",
                    "",
                ),
                either(
                    options.recovers_both,
                    "The bonus that recovers a tile turns both back.",
                    "",
                ),
            ],
        );
        abilities.paragraphs.extend(Species::ALL.map(|species| {
            let reward = count(game.components.reward(species), "laurel");
            format!(
                "The {} {}, and earns {reward}.",
                species.name(),
                ability(species)
            )
        }));
        topics.push(abilities);
    }
    let stall = format!(
        "It also ends after {} in a row in which no figure is added or advanced.",
        count(options.stall_turns, "turn")
    );
    topics.push(topic("The end", "end", &[
        "The game ends as soon as the Star Exhibit is full. Those with an animal there count their laurels, and a tie goes to whoever arrived first.",
        &stall,
    ]));
    topics
}
