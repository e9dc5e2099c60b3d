//! Parts of sentences.

use crate::AdAstra;
use crate::components::{Artifact, Category, Cost, Face, Goods, Resource, Surface, System};

pub use baize_pieces::{capital, count};

/// "A, B and C", with any last word for "and".
pub fn list(items: impl IntoIterator<Item = String>, last: &str) -> String {
    let mut items: Vec<String> = items.into_iter().collect();
    match items.pop() {
        Some(end) if !items.is_empty() => format!("{} {last} {end}", items.join(", ")),
        Some(only) => only,
        None => "nothing".into(),
    }
}

/// "2 Water and 1 Food", or "nothing".
pub fn goods(goods: Goods) -> String {
    cost(Cost {
        fixed: goods,
        any_ore: 0,
    })
}

pub fn cost(cost: Cost) -> String {
    let fixed = (cost.fixed.iter()).map(|(resource, count)| format!("{count} {}", resource.name()));
    let any = (cost.any_ore > 0).then(|| format!("any {}", count(cost.any_ore, "ore")));
    list(fixed.chain(any), "and")
}

/// "a Water planet" or "an alien planet".
pub fn planet(surface: Surface) -> String {
    let is_vowel = matches!(surface, Surface::Energy | Surface::Alien);
    format!(
        "{} {} planet",
        if is_vowel { "an" } else { "a" },
        surface.name()
    )
}

/// "Water or Food": the planets that take a terraformer.
pub fn habitable(game: &AdAstra) -> String {
    list(
        game.components
            .habitable
            .iter()
            .map(|surface| surface.name().into()),
        "or",
    )
}

/// "Production (Water or Food)".
pub fn face(face: Face) -> String {
    let (kind, halves) = match face {
        Face::Production(pair) => ("Production", pair.map(Resource::name)),
        Face::Movement(pair) => ("Movement", pair.map(System::name)),
        Face::Scoring(pair) => ("Scoring", pair.map(Category::name)),
        Face::Build => return "Build".into(),
        Face::Trade => return "Trade".into(),
    };
    format!("{kind} ({})", halves.join(" or "))
}

/// "the Oracle", or "the Stellarum Ianua (Star Gate)" where the card has another name.
pub fn artifact(game: &AdAstra, artifact: Artifact) -> String {
    match (game.components.title(artifact), artifact.name()) {
        (title, plain) if title == plain => format!("the {title}"),
        (title, plain) => format!("the {title} ({plain})"),
    }
}
