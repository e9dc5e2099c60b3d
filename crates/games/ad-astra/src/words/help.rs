//! What each component says of itself, on hover and in the reference.

use super::phrases::{self, count};
use crate::AdAstra;
use crate::components::{Artifact, Category, Face, Pawn, Resource, Surface};
use crate::rules::numbers::*;

pub fn face(face: Face) -> String {
    let effect = match face {
        Face::Production(_) => {
            "Its owner names one of the two resources, and everyone collects it: 1 card for each ship and colony on a planet of that kind, and 2 for each factory."
        }
        Face::Movement(_) => {
            "Its owner moves a ship, each other player moves one, and then the owner moves any others. Both systems are open to all."
        }
        Face::Build => {
            "Its owner builds any number of pawns, and then each other player may build one."
        }
        Face::Trade => {
            "All hands are shown. Its owner trades with the other players, and with the bank at two like cards for one."
        }
        Face::Scoring(_) => {
            "Its owner takes the first player token and names one of the two categories, which everyone scores. The card stays out until its owner has played all three."
        }
    };
    format!("{}. {effect}", phrases::face(face))
}

pub fn category(category: Category) -> &'static str {
    match category {
        Category::Settlements => "1 point for each colony and 2 for each factory.",
        Category::Starships => "2 points for each ship, in deep space too.",
        Category::Terraformers => "3 points for each terraformer.",
        Category::Systems => "1 point for each system that holds a pawn of yours, Sol included.",
        Category::Identical => "Return 2 or more cards of one resource, for 1 point each.",
        Category::Different => "Return 2 to 6 cards, no two alike, for 1 point each.",
    }
}

pub fn pawn(game: &AdAstra, pawn: Pawn) -> String {
    let effect = match pawn {
        Pawn::Starship => "It starts in deep space. On a planet it yields 1 card, keeps rivals off, and lets you build there.".into(),
        Pawn::Colony => format!(
            "It goes where you have a ship or terraformer and no colony or factory, and yields 1 card. On an alien planet it scores {ALIEN_COLONY_POINTS} points at once."
        ),
        Pawn::Factory => format!(
            "It replaces one of your colonies, and yields 2 cards. On an alien planet it scores {ALIEN_FACTORY_POINTS} points at once."
        ),
        Pawn::Terraformer => format!(
            "It goes on a planet of {} where you have a pawn, one to a planet, and scores {TERRAFORMER_POINTS} points at once. It yields nothing.",
            phrases::habitable(game)
        ),
    };
    format!(
        "A {} costs {}. {effect}",
        pawn.name(),
        phrases::cost(game.components.cost(pawn))
    )
}

pub fn resource(game: &AdAstra, resource: Resource) -> String {
    let is_ore = Resource::ORES.contains(&resource);
    let needs = |&pawn: &Pawn| {
        let cost = game.components.cost(pawn);
        cost.fixed[resource] > 0 || (is_ore && cost.any_ore > 0)
    };
    let pawns = Pawn::ALL
        .into_iter()
        .filter(needs)
        .map(|pawn| format!("a {}", pawn.name()));
    let moves = (resource == Resource::Energy).then(|| "a ship's move".into());
    let kind = if is_ore { ", an ore" } else { "" };
    format!(
        "{}{kind}. It helps to pay for {}.",
        resource.name(),
        phrases::list(pawns.chain(moves), "or")
    )
}

/// For a planet that the viewer does not know, there is no surface.
pub fn planet(game: &AdAstra, surface: Option<Surface>) -> String {
    let Some(surface) = surface else {
        return "An unexplored planet. Send a ship to its system to look at it.".into();
    };
    let effect = match surface {
        Surface::Alien => format!(
            "It yields nothing, but whoever turns it up draws an artifact. A colony here scores {ALIEN_COLONY_POINTS} points, and a factory {ALIEN_FACTORY_POINTS} more."
        ),
        _ if game.components.habitable.contains(surface) => {
            format!(
                "Pawns here yield {}, and it can be terraformed.",
                surface.name()
            )
        }
        _ => format!("Pawns here yield {}.", surface.name()),
    };
    format!("{}. {effect}", phrases::capital(&phrases::planet(surface)))
}

/// When an artifact is used, as in "on your planning turn".
pub fn moment(game: &AdAstra, artifact: Artifact) -> &'static str {
    match artifact {
        Artifact::Warehouse => "as soon as it is drawn",
        Artifact::StarGate => "when you may move a ship",
        Artifact::Shipyard
        | Artifact::ColonyPod
        | Artifact::ClimateEngine
        | Artifact::Converter => "when you may build",
        Artifact::HarvestEngine => "when a resource that you produce is named",
        Artifact::Oracle | Artifact::Monolith => "on your planning turn",
        Artifact::Answer if game.options.answer_any_round => "at the end of any round",
        Artifact::Answer | Artifact::Secret => "at the end of the game",
    }
}

/// What an artifact does, without its moment.
pub fn effect(game: &AdAstra, artifact: Artifact) -> String {
    let amount = game.components.amount(artifact);
    let price = |pawn| phrases::cost(game.components.price(pawn, true));
    match artifact {
        Artifact::Warehouse => format!("Take any {} from the bank.", count(amount, "card")),
        Artifact::StarGate => format!("Send the ship to any outer system for {amount} Energy."),
        Artifact::Shipyard => format!("One starship costs {}.", price(Pawn::Starship)),
        Artifact::ColonyPod => format!("One colony costs {}.", price(Pawn::Colony)),
        Artifact::ClimateEngine => format!(
            "One terraformer costs {}, and may go on any resource planet.",
            price(Pawn::Terraformer)
        ),
        Artifact::Converter => format!(
            "Swap up to {} for as many from the bank.",
            count(amount, "card")
        ),
        Artifact::HarvestEngine => {
            format!("Double your income, by at most {}.", count(amount, "card"))
        }
        Artifact::Oracle => {
            "See every card on the planning board, then the planets of one outer system.".into()
        }
        Artifact::Monolith => format!(
            "Score {}. If you keep it, it scores at the end.",
            count(amount, "point")
        ),
        Artifact::Answer => format!("If your score is exactly {amount}, you alone win."),
        Artifact::Secret => format!(
            "Score {} for each alien planet that holds a pawn of yours.",
            count(amount, "point")
        ),
    }
}

pub fn artifact(game: &AdAstra, artifact: Artifact) -> String {
    let caveat = match artifact {
        Artifact::Warehouse | Artifact::Shipyard | Artifact::Answer => "Its details are stand-ins.",
        _ => "This effect is a stand-in.",
    };
    let name = phrases::capital(&phrases::artifact(game, artifact));
    format!(
        "{name}, {}. {} {caveat}",
        moment(game, artifact),
        effect(game, artifact)
    )
}
