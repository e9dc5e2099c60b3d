//! The rules reference, as the options have it.

use super::help;
use super::phrases::{self, count};
use crate::AdAstra;
use crate::components::{Artifact, Category, Pawn, Surface};
use crate::rules::{about::ABOUT, numbers::*};
use baize_rules::Topic;

/// The topics have no pictures, which are the table's to add.
pub fn reference(game: &AdAstra) -> Vec<Topic> {
    let topics = [
        ("The aim", aim(game)),
        ("A round", round(game)),
        ("Production", production(game)),
        ("Movement", movement(game)),
        ("Build", build(game)),
        ("Trade", trade(game)),
        ("Scoring", scoring()),
        ("Alien artifacts", artifacts(game)),
        ("The end", end(game)),
        ("Stand-ins", vec![ABOUT.stand_ins.into()]),
    ];
    let topic = |(title, paragraphs): (&str, _)| Topic {
        title: title.into(),
        picture: None,
        paragraphs,
    };
    topics.map(topic).into()
}

fn aim(game: &AdAstra) -> Vec<String> {
    let planets = Surface::ALL
        .map(|surface| format!("{} {}", game.components.planets(surface), surface.name()));
    vec![
        format!("Have the most points at the end of the round in which somebody reaches {GOAL}. Ships find planets, planets yield resources, resources buy pawns, and Scoring cards turn pawns or resources into points."),
        "You start with a factory on your home planet in Sol, a ship in deep space and one card of each resource. Xanthium, Yoyodium and Zozodium are the ores.".into(),
        format!("The planets, homes included, are {}.", phrases::list(planets, "and")),
    ]
}

fn round(game: &AdAstra) -> Vec<String> {
    let (slots, players) = (game.options.slots(), game.options.players);
    vec![
        format!("Starting with the first player, take turns to put one action card face down on any empty slot, until all {slots} are full. You place {} cards.", slots / players),
        "The cards are then revealed from slot 1 onwards. Every card acts for the whole table, clockwise from its owner, who makes its choices only now.".into(),
        format!("After the last slot, anyone with more than {HAND_LIMIT} resource cards returns the excess. Action cards go back to their owners, but your Scoring cards stay out until you have played all three."),
    ]
}

fn production(game: &AdAstra) -> Vec<String> {
    let shortage = if game.options.one_by_one {
        "deals its cards one at a time"
    } else {
        "pays each player in full while it can"
    };
    vec![
        "The owner names one of the card's two resources. On planets of that kind, each ship and colony yields 1 card and each factory 2. Terraformers, alien planets and deep space yield nothing.".into(),
        format!("If the bank is short, it {shortage}, clockwise from the owner."),
    ]
}

fn movement(game: &AdAstra) -> Vec<String> {
    let memory = if game.options.remember_looks {
        "You go on seeing them for the rest of the game."
    } else {
        "You must remember the rest for yourself."
    };
    vec![
        "The owner may move one ship, then each other player may move one, and then the owner may move every ship that has not yet moved.".into(),
        format!("A ship goes to one of the card's two systems: free from deep space, for {SHORT_MOVE} Energy from another planet of that system, and for {LONG_MOVE} from any other system. It may instead leave any planet for deep space, for {SHORT_MOVE} Energy. No ship enters Sol."),
        format!("Once you have paid, you alone see the system's face-down planets, and must land. If you choose a face-down planet, it turns up for good. {memory}"),
        "You cannot land where a rival has any pawn. Turning up an alien planet draws an artifact.".into(),
    ]
}

fn build(game: &AdAstra) -> Vec<String> {
    let order = "The owner builds any number of pawns, one after another. Then each other player may build one. You have four of each kind.";
    [order.into()]
        .into_iter()
        .chain(Pawn::ALL.map(|pawn| help::pawn(game, pawn)))
        .collect()
}

fn trade(game: &AdAstra) -> Vec<String> {
    let fewest = u8::from(!game.options.gifts);
    vec![
        format!(
            "All hands are shown. The owner may give the bank {BANK_RATE} like cards for 1 of another kind, any number of times, and may make {} to each other player. The others deal only with the owner.",
            count(game.options.offers_each, "offer")
        ),
        format!(
            "Each side of an offer is {fewest} to {OFFER_LIMIT} resource cards, with no resource on both sides. It is accepted, declined or countered, and a counter-offer is accepted or declined."
        ),
    ]
}

fn scoring() -> Vec<String> {
    let lead = format!(
        "The owner takes the first player token and names one of the card's two categories. Everyone scores it, and a player who alone earns the most gets {BONUS} points more."
    );
    let categories =
        Category::ALL.map(|category| format!("{}: {}", category.name(), help::category(category)));
    let order = "Cards are returned one player at a time, from the owner's left, so the owner decides last. You may pass, or return fewer than you could.";
    [lead]
        .into_iter()
        .chain(categories)
        .chain([order.into()])
        .collect()
}

fn artifacts(game: &AdAstra) -> Vec<String> {
    let lead = "An artifact stays secret until you use it, works once, and cannot be traded. A pawn built with one needs its usual site unless the card says otherwise, and counts as your one pawn on a rival's Build card.";
    let cards = game
        .options
        .artifacts
        .iter()
        .map(|artifact| help::artifact(game, artifact));
    [lead.into()].into_iter().chain(cards).collect()
}

fn end(game: &AdAstra) -> Vec<String> {
    let tie = if game.options.pawns_break_ties {
        "A tie goes to the most pawns in play, and is otherwise shared."
    } else {
        "Tied players share the win."
    };
    let mut paragraphs = vec![
        format!(
            "The round is the last if somebody has {GOAL} points, if no planet is face down, or if it is round {}. It is played to its last slot.",
            game.options.round_cap
        ),
        format!(
            "Artifacts that score at the end are then added, and the highest score wins. Pawns and resources are worth nothing more. {tie}"
        ),
    ];
    if game.options.artifacts.contains(Artifact::Answer) {
        let name = phrases::capital(&phrases::artifact(game, Artifact::Answer));
        paragraphs.push(format!(
            "{name} is tested before those points are added, and beats any score."
        ));
    }
    paragraphs
}
