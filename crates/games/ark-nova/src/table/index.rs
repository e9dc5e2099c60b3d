//! Every card, with the words that a search finds it by.

use crate::art::keys;
use crate::components::*;
use crate::words::phrases;
use crate::words::{effects, help};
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
                .map(|of| phrases::measure(of, true))
                .unwrap_or_default(),
        }
    }));
    index
}

fn words(parts: &Components, card: Card) -> Vec<String> {
    let mut words = vec![card.number().to_string()];
    words.extend(
        parts
            .icons(card)
            .iter()
            .map(|(icon, _)| phrases::kind(icon)),
    );
    match parts.face(card) {
        Some(Face::Animal(animal)) => {
            words.push(animal.class().name().into());
            words.extend(animal.special.map(|(tile, _)| phrases::building(tile)));
            words.extend(animal.aquarium.map(|_| "aquarium".into()));
            words.extend(
                animal
                    .reef
                    .map(|it| format!("reef {}", effects::sentence(it))),
            );
            words.extend(animal.abilities.iter().map(|&it| help::ability(it)));
        }
        Some(Face::Sponsor(sponsor)) => {
            words.push(effects::sentences(&sponsor.on_play));
            words.push(effects::lasting(&sponsor.ongoing));
            words.extend(
                sponsor
                    .income
                    .iter()
                    .map(|&it| format!("income {}", effects::sentence(it))),
            );
        }
        Some(Face::Project(project)) => {
            words.push(phrases::capital(&phrases::need(project.slots[0].need)))
        }
        None => {}
    }
    words
}
