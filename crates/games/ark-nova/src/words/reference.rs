//! The rules as a player looks them up.

use super::{action_cards, help, phrases};
use crate::ArkNova;
use crate::components::tracks::break_steps;
use crate::components::*;
use baize_rules::Topic;

fn only(is_so: bool, words: &str) -> &str {
    if is_so { words } else { "" }
}

/// The rules as they stand with this game's options.
pub fn reference(game: &ArkNova) -> Vec<Topic> {
    let (options, parts) = (&game.options, &game.components);
    let Edition {
        marine_worlds,
        peaceful,
        solo,
    } = parts.edition;
    let target = options.shown(100);
    let card = |kind, more: &[&str]| {
        let side = |name, upgraded| {
            format!(
                "Side {name}. {}",
                action_cards::action_card(parts, kind, None, upgraded).join(" ")
            )
        };
        let mut page = Topic::new(&phrases::action(kind), more);
        page.paragraphs
            .splice(..0, [side("I", false), side("II", true)]);
        page
    };
    let mut topics = vec![
        Topic::new(
            "The aim",
            &[
                "Build a zoo that people want to visit and that helps wildlife. Animals give appeal, and projects give conservation points.",
                &format!(
                    "Your score is your appeal plus the value of your place on the conservation track. That value starts at {}, and rises by 2 for each of the first ten points and by 3 for each after that.",
                    options.shown(-14)
                ),
                only(
                    !solo,
                    &format!("A score of {target} brings on the end, and the highest score wins."),
                ),
                only(solo, &format!("You have 27 turns to score {target}.")),
            ],
        ),
        Topic::new(
            "A turn",
            &[
                "Use one of your five action cards. Its strength is the number of its slot, and 1 more for each X-token that you spend. The card then goes to slot 1, and pushes the others to the right.",
                "An action must do something. You may instead move any card to slot 1 for an X-token, unless you hold 5.",
                "When several effects happen together, you choose their order. Those that nobody would delay resolve by themselves. All must be done before your next animal, sponsor, building or task.",
                "The display is refilled at the end of the turn.",
            ],
        ),
        card(
            ActionKind::Cards,
            &[
                "You may stop drawing early, but any discard is still owed. There is a hand limit only in a break.",
            ],
        ),
        card(
            ActionKind::Build,
            &[
                "A building lies on uncovered land and touches another. The first one covers a hex on the border. Tiles turn, but are never mirrored.",
                "Covering a bonus gains it. Covering all your land gives 7 appeal.",
                &format!("Kiosk. {}", help::building(parts, Tile::Kiosk)),
                &format!("Pavilion. {}", help::building(parts, Tile::Pavilion)),
            ],
        ),
        card(
            ActionKind::Animals,
            &[
                "An animal needs its conditions, its price and a home. Each partner zoo takes 3 off the price for every icon of its continent on the card.",
                "A home is an empty standard enclosure that is large enough, or room for the animal's cubes in a special enclosure. It must touch any rock and water on the card.",
                "Sizes 1 and 2 are small, 3 is medium, and 4 and 5 are large.",
                "Your icons are those on your animals, sponsors, partner zoos and universities. A card's own icons count for its effects, but not for its conditions.",
            ],
        ),
        card(
            ActionKind::Association,
            &[
                "A task takes 1 worker, or 2 if you have one there already. After that it is closed to you until the break.",
                "The second partner zoo and the second university each upgrade an action card. The third partner zoo hires a worker.",
                "To support a project, meet the need of a free slot and cover it with a cube from your map's left edge. You gain the slot's reward and the bonus that the cube uncovers. You may support each project once, and seven in all.",
                "A project played from your hand must be supported at once, and may push the oldest one out of the upper row.",
                "A released animal leaves your zoo with its icons and printed appeal. It frees its cubes, or else the smallest enclosure that could have held it.",
                "A donation buys 1 conservation point. The price is shared by everyone, and rises from 2 to 12.",
            ],
        ),
        card(
            ActionKind::Sponsors,
            &[
                "A sponsor costs strength, not money. Its conditions must hold, and any building of its own must have a place. Its effects count its own icons.",
            ],
        ),
        Topic::new(
            "The tracks",
            &[
                "Appeal sets your income, from 5 to 37.",
                "At 2 conservation points, upgrade a card or hire a worker. At 5 and at 8, take 5 money or a bonus tile. When anyone first reaches 10, everyone gives up a final scoring card.",
                "Reputation sets how many folders of the display are in your range: 2 from reputation 2, and one more at 4, 7, 10 and 13. It gives an upgrade at 5, a worker at 8, and a reward at each step from 10.",
                "Reputation stops at 9 until your Cards card is upgraded. Past 15 it turns into appeal.",
            ],
        ),
        Topic::new(
            "Breaks",
            &[
                only(
                    !solo,
                    &format!(
                        "The break token needs {} steps. Whoever moves it to the end gains an X-token, and the break follows their turn.",
                        break_steps(options.players)
                    ),
                ),
                only(
                    solo,
                    "There is no break token. Breaks follow turns 7, 13, 18, 22 and 25, and each blocks the cheapest open donation.",
                ),
                "Everyone discards down to 3 cards, or 5 with the right university. Tokens leave the action cards, workers come home, and the association board is restocked. The first two cards of the display are discarded.",
                "Then each player takes income from appeal, kiosks, the map, its uncovered left edge and sponsors.",
            ],
        ),
        Topic::new(
            "The end",
            &[
                only(
                    !solo,
                    &format!(
                        "If a score is {target} or more after a turn, everyone else has one more turn. If that happens in a break, everyone has."
                    ),
                ),
                only(
                    options.instant_end && !solo,
                    "In this game it is enough for a score to touch that mark at any moment.",
                ),
                "If nobody reached 10 conservation points, everyone now gives up a final scoring card. Then score the rest, and your sponsors' effects for the end.",
                only(
                    !solo,
                    "A tie goes to whoever supported more projects, and is otherwise shared.",
                ),
                only(
                    options.challenge,
                    &format!(
                        "The challenge is three games, which together must score {}. Cards, maps and tiles that one game has used are left out of the next.",
                        game.target()
                    ),
                ),
                only(
                    options.turn_cap.is_some() && !solo,
                    "The game also ends once everyone has had 200 turns.",
                ),
            ],
        ),
    ];
    if !peaceful {
        topics.push(Topic::new("Attacks", &[
            "Venom, constriction, hypnosis and pilfering never touch a player with less than 5 appeal.",
            "Standings are read as the ability resolves, so you may attack before you take the animal's own points.",
            "Venom and Constriction tokens travel with their card, and leave when it is used or in a break. Keep 2 money for the venom at the end of your turn.",
        ]));
    }
    if marine_worlds {
        topics.push(Topic::new("Marine Worlds", &[
            "Each player starts with two alternate action cards, for different actions.",
            "Sea animals live in aquariums, which must touch water. An animal's cubes may be shared among them.",
            "Playing a reef dweller sets off the reef effect of every reef dweller in your zoo.",
            "Each wave that is dealt to the display discards its lowest card.",
            "The fourth university has a research icon and an animal category of your choice, and finds a card of that category in the deck.",
            "A fifth bonus tile lies beyond 15 reputation, and may be taken in place of 1 appeal.",
        ]));
    }
    topics.push(Topic {
        paragraphs: abilities(parts),
        ..Topic::new("Animals' abilities", &[])
    });
    let maps = MapId::ALL
        .map(|id| parts.map(id))
        .into_iter()
        .filter(|map| map.ability.is_some());
    let paragraphs = maps
        .map(|map| {
            format!(
                "Map {}, {}. {}",
                map.id.name(),
                map.name,
                help::map_ability(map)
            )
        })
        .collect();
    topics.push(Topic {
        paragraphs,
        ..Topic::new("Maps' abilities", &[])
    });
    topics
}

/// Each keyword, as the first animal that has it does.
fn abilities(parts: &Components) -> Vec<String> {
    let mut firsts: Vec<Effect> = Vec::new();
    for animal in parts.zoo_deck.iter().filter_map(|card| parts.animal(card)) {
        for effect in animal.abilities.iter().chain(&animal.reef) {
            let is_new = firsts
                .iter()
                .all(|it| std::mem::discriminant(it) != std::mem::discriminant(effect));
            if is_new && super::effects::keyword(*effect).is_some() {
                firsts.push(*effect);
            }
        }
    }
    let mut lines: Vec<String> = firsts.into_iter().map(help::ability).collect();
    lines.sort();
    lines
}
