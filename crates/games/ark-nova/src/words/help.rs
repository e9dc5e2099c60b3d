//! What a card, tile or map says when it is looked at closely: a paragraph for each thing.

use super::effects::{self, clause, keyword, sentence};
use super::phrases::{self, amount, count, icons, join};
use crate::ArkNova;
use crate::components::*;

pub const WAVE: &str = "Wave: when it is dealt to the display, the lowest card there is discarded.";

fn clauses(effects: &[Effect]) -> String {
    let clauses: Vec<String> = effects.iter().map(|&effect| clause(effect)).collect();
    clauses.join("; ")
}

/// A paragraph with a heading, unless there is nothing to say.
fn part(heading: &str, words: String) -> Option<String> {
    (!words.is_empty()).then(|| format!("{heading}: {words}."))
}

/// Every symbol and effect of an animal, sponsor or project.
pub fn card(game: &ArkNova, card: Card) -> Vec<String> {
    let parts = &game.components;
    let needs = |conditions: &[Condition]| {
        part(
            "Needs",
            join(
                conditions
                    .iter()
                    .map(|&it| phrases::condition(it, game.options.head_start)),
                "and",
            ),
        )
    };
    let brings = part(
        "Brings",
        join(
            parts
                .icons(card)
                .iter()
                .map(|(which, number)| icons(number, which)),
            "and",
        ),
    );
    let wave = parts.has_wave(card).then(|| WAVE.into());
    let mut lines: Vec<Option<String>> = Vec::new();
    match parts.face(card) {
        Some(Face::Animal(animal)) => {
            let (class, size, cost) = (animal.class().name(), animal.size, animal.cost);
            let gains = [
                (animal.appeal, Resource::Appeal),
                (animal.conservation, Resource::Conservation),
                (animal.reputation, Resource::Reputation),
            ];
            let gains = gains
                .into_iter()
                .filter(|(number, _)| *number > 0)
                .map(|(number, it)| amount(number, it));
            lines.extend([
                Some(format!(
                    "A {class} animal of size {size}, for {cost} money."
                )),
                part("Lives in", phrases::homes(parts, animal)),
                needs(&animal.conditions),
                brings,
                part("Gives", join(gains, "and")),
            ]);
            lines.extend(animal.abilities.iter().map(|&it| Some(ability(it))));
            lines.push(animal.reef.and_then(|it| {
                part(
                    "Reef dweller. Whenever you play one, this one included",
                    clause(it),
                )
            }));
        }
        Some(Face::Sponsor(sponsor)) => {
            let who = if sponsor.person { ", and a person" } else { "" };
            lines.extend([
                Some(format!("A sponsor of level {}{who}.", sponsor.level)),
                needs(&sponsor.conditions),
                brings,
                sponsor.tile.map(|tile| building(parts, tile)),
                part("At once", clauses(&sponsor.on_play)),
            ]);
            lines.push(Some(effects::lasting(&sponsor.ongoing)).filter(|it| !it.is_empty()));
            lines.push(part("In each break", clauses(&sponsor.income)));
            lines.push(
                sponsor
                    .end_game
                    .and_then(|(gain, how_much)| part("At the end", effects::gain(gain, how_much))),
            );
        }
        Some(Face::Project(project)) => {
            lines.push(Some(format!(
                "A conservation project. {}",
                support(project)
            )));
            lines.extend((1..).zip(&project.slots).map(|(number, slot)| {
                part(
                    &format!("Slot {number}, for {}", phrases::need(slot.need)),
                    clauses(&slot.reward),
                )
            }));
            lines.push(part(
                "For playing the card",
                clauses(&project.founder_bonus),
            ));
        }
        None => {}
    }
    lines.into_iter().chain([wave]).flatten().collect()
}

/// What supporting a project takes, whatever the slot.
pub fn support(project: &Project) -> String {
    let release = match project.slots[0].need {
        Need::Release(..) => {
            " The animal must be of the slot's class, and you lose its icons and printed appeal."
        }
        _ => "",
    };
    format!("Support it once, with a cube from your map's left edge.{release}")
}

/// An effect after its keyword, if it has one.
pub fn ability(effect: Effect) -> String {
    match keyword(effect) {
        Some(keyword) => format!("{keyword}. {}", sentence(effect)),
        None => sentence(effect),
    }
}

pub fn goal(parts: &Components, goal: Goal) -> String {
    let worth = parts
        .goal(goal)
        .map(|card| effects::gain(Resource::Conservation, card.amount));
    format!("At the end: {}.", worth.unwrap_or_default())
}

pub fn building(parts: &Components, tile: Tile) -> String {
    let shape = parts.shape(tile);
    let holds = |what: &str| {
        format!(
            "Holds {} of {what}. A zoo may have one.",
            count(shape.cubes, "cube")
        )
    };
    match tile {
        Tile::Kiosk => "In each break it earns 1 money for every building beside it, but for empty standard enclosures. Kiosks stand at least 3 hexes apart.".into(),
        Tile::Pavilion => "Gives 1 appeal.".into(),
        Tile::PettingZoo => holds("petting-zoo animals"),
        Tile::ReptileHouse => holds("reptiles, which may move in when it is built"),
        Tile::Aviary => holds("the birds that allow it, which may move in when it is built"),
        Tile::SmallAquarium | Tile::LargeAquarium => holds("sea animals") + " It must touch water, and counts as a water icon.",
        Tile::UnderwaterTunnel => format!("Place it on water, beside a building. It is an aquarium for {}.", count(shape.cubes, "cube")),
        _ if !tile.is_unique() => format!("Holds one animal of size {} or less.", shape.size()),
        _ => {
            let place = match (tile, parts.sponsor_of(tile).and_then(|card| phrases::terrain(parts.icons(card)))) {
                (Tile::SideEntrance, _) => ", wholly on the border. It need not touch a building".into(),
                (Tile::ZooSchool, _) => ", with 2 of them on the border".into(),
                (_, Some(terrain)) => format!(", touching {terrain}"),
                _ => String::new(),
            };
            format!("Place its own building of {}{place}.", count(shape.size(), "hex"))
        }
    }
}

pub fn bonus_tile(tile: BonusTile) -> String {
    let kept = |effect| {
        format!(
            "Keep it. Once, at any point of your turn, {}.",
            clause(effect)
        )
    };
    match (tile, tile.at_once()) {
        (BonusTile::BiggerHand, Some(effect)) => {
            sentence(effect) + " Your hand limit is 1 higher for good."
        }
        (_, Some(effect)) => sentence(effect),
        (BonusTile::KeptMarketing, _) => kept(Effect::Marketing),
        (BonusTile::ExtraShift, _) => kept(Effect::ExtraShift),
        (BonusTile::Waivers, _) => {
            "Keep it. Once, an animal may ignore up to 3 condition symbols.".into()
        }
        _ => "Keep it. Once, it is a wild icon for a setup project.".into(),
    }
}

/// A space of a map's left edge.
pub fn edge(space: &EdgeSpace) -> String {
    let when = if space.is_income {
        "At once and in each break"
    } else {
        "At once"
    };
    format!("{when}: {}.", clauses(&space.bonus))
}

pub fn map_ability(map: &ZooMap) -> String {
    let at = join(map.landmark.iter().map(|hex| hex.to_string()), "and");
    match map.ability {
        None => "This map has no ability.".into(),
        Some(MapAbility::Tower) => format!(
            "An animal played into a standard enclosure beside the tower on {at} gives 2 more appeal."
        ),
        Some(MapAbility::Gate) => {
            format!("Standard enclosures beside the gate on {at} count as 2 sizes larger.")
        }
        Some(MapAbility::Harbor) => format!(
            "Once {at} is covered, you may sell a hand card for 3 money, once in each of your turns."
        ),
        Some(MapAbility::Restaurant) => format!(
            "In each break, gain 1 money for every covered hex beside the restaurant on {at}."
        ),
        Some(MapAbility::Institute) => {
            format!("Once {at} is covered, every animal may ignore one condition symbol.")
        }
        Some(MapAbility::Parlors) => {
            format!("Once {at} are covered, each kiosk earns 1 more in a break.")
        }
        Some(MapAbility::Hollywood) => format!(
            "Each of {at} that you cover finds the first sponsor in the deck. Once all are covered, your sponsors' levels are 1 lower."
        ),
    }
}
