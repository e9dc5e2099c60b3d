//! Every card, with the words that a search finds it by.

use crate::art::{keys, legend};
use crate::components::*;
use baize_rules::IndexCard;

pub fn cards(parts: &Components) -> Vec<IndexCard> {
    let edition = parts.edition;
    let groups = [
        ("Animals", Cards::ANIMALS),
        ("Sponsors", Cards::SPONSORS),
        ("Projects", Cards::PROJECTS),
    ];
    let mut index = Vec::new();
    for (group, kind) in groups {
        index.extend((parts.all_cards() & kind).iter().map(|card| IndexCard {
            name: parts.name(card).into(),
            group,
            picture: keys::card(edition, card),
            enlarged: keys::full_card(edition, card),
            words: words(parts, card).join(" "),
        }));
    }
    index.extend(parts.goals.iter().map(|goal| {
        IndexCard {
            name: goal.name.clone(),
            group: "Final scoring",
            picture: keys::goal(edition, goal.id),
            enlarged: keys::full_goal(edition, goal.id),
            words: goal
                .amount
                .measure()
                .map(legend::measure)
                .unwrap_or_default(),
        }
    }));
    index
}

fn words(parts: &Components, card: Card) -> Vec<String> {
    let mut words = vec![card.number().to_string()];
    words.extend(parts.icons(card).iter().map(|(icon, _)| legend::icon(icon)));
    match parts.face(card) {
        Some(Face::Animal(animal)) => {
            words.push(animal.class().name().into());
            words.extend(animal.special.map(|(tile, _)| legend::building(tile)));
            words.extend(animal.aquarium.map(|_| "aquarium".into()));
            words.extend(animal.reef.map(|it| format!("reef {}", legend::effect(it))));
            words.extend(animal.abilities.iter().map(|&it| legend::keyword(it)));
        }
        Some(Face::Sponsor(sponsor)) => {
            words.push(legend::effects(&sponsor.on_play));
            words.extend(sponsor.ongoing.iter().map(|&it| legend::ongoing(it)));
            words.extend(
                sponsor
                    .income
                    .iter()
                    .map(|&it| format!("income {}", legend::effect(it))),
            );
        }
        Some(Face::Project(project)) => words.push(legend::need(project.slots[0].need)),
        None => {}
    }
    words
}
