//! Names and small parts of sentences.

use crate::components::{Components, Direction, Gains, Kind, Measure, Need, Pick, Resource};
use crate::{Item, Markers, Paid, Price};

pub use baize_pieces::{capital, count};

/// "A", "A and B", or "A, B and C".
pub fn list(items: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.as_ref().into()).collect();
    match items.split_last() {
        Some((last, rest @ [_, ..])) => format!("{} and {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

pub fn kind(kind: Kind) -> String {
    capital(kind.word())
}

pub fn kinds(of: Kind) -> String {
    if of == Kind::Library {
        "Libraries".into()
    } else {
        kind(of) + "s"
    }
}

pub fn resource(resource: Resource) -> String {
    capital(resource.word())
}

/// As on a label: "Long Road", "Farm", "Petra".
pub fn name(components: &Components, item: Item) -> String {
    match item {
        Item::Wonder(wonder) => components.wonder(wonder).name.clone(),
        Item::LongRoad => "Long Road".into(),
        Item::ShortRoad => "Short Road".into(),
        Item::Tower => "Tower".into(),
        Item::Building(tile) => kind(tile.kind()),
        Item::Monument(id) => components.monument(id).name.clone(),
    }
}

/// As in a sentence: "a Farm", "a set of Short Roads", "the Colosseum", "Petra".
pub fn item(components: &Components, item: Item) -> String {
    /// How the names begin that take no article.
    const BARE: [&str; 17] = [
        "Mount ",
        "Mont ",
        "Table ",
        "Iguazu",
        "Uluru",
        "Petra",
        "El ",
        "Shitenno",
        "Angkor",
        "Machu",
        "Thien",
        "Stonehenge",
        "Himeji",
        "Notre",
        "Hagia",
        "Belem",
        "Saint ",
    ];
    let name = name(components, item);
    match item {
        Item::ShortRoad => "a set of Short Roads".into(),
        Item::LongRoad | Item::Tower | Item::Building(_) => format!("a {name}"),
        _ if BARE.iter().any(|start| name.starts_with(start)) => name,
        _ => format!("the {name}"),
    }
}

/// "a Road", "Water".
pub fn need(need: Need) -> String {
    match need {
        Need::Water => "Water".into(),
        Need::Resource => "a Natural Resource".into(),
        _ => format!("a {}", capital(need.word())),
    }
}

/// "2 Food and 1 Population". It is empty if there are none.
pub fn gains(gains: Gains) -> String {
    let resources = Resource::ALL.map(resource).into_iter().zip(gains.resources);
    let all = resources.chain([("Population".into(), gains.population)]);
    list(
        all.filter(|(_, steps)| *steps > 0)
            .map(|(name, steps)| format!("{steps} {name}")),
    )
}

/// The steps from one set of markers to a later one, as [`gains`].
pub fn steps(from: Markers, to: Markers) -> String {
    gains(Gains {
        resources: [0, 1, 2].map(|track| to.resources[track].saturating_sub(from.resources[track])),
        population: to.population.saturating_sub(from.population),
    })
}

/// "3 Gold and 1 nugget".
pub fn paid(paid: Paid) -> String {
    match paid {
        Paid { gold, nuggets: 0 } => format!("{gold} Gold"),
        Paid { gold: 0, nuggets } => count(nuggets, "nugget"),
        Paid { gold, nuggets } => format!("{gold} Gold and {}", count(nuggets, "nugget")),
    }
}

/// "4 Gold, 1 of it for the Barbarians".
pub fn price(price: Price) -> String {
    match (price.is_monument, price.is_surcharged, price.base) {
        (true, false, base) => format!("all your Gold ({base})"),
        (true, true, base) => format!("all your Gold ({base}), and 1 nugget for the Barbarians"),
        (false, false, 0) => "nothing".into(),
        (false, false, base) => format!("{base} Gold"),
        (false, true, 0) => "1 Gold for the Barbarians".into(),
        (false, true, _) => format!("{} Gold, 1 of it for the Barbarians", price.total()),
    }
}

pub fn place(place: u8) -> &'static str {
    if place == 1 { "1st" } else { "2nd" }
}

/// Follows "the Building".
pub fn direction(direction: Direction) -> &'static str {
    match direction {
        Direction::Left => "furthest to the left",
        Direction::Right => "furthest to the right",
        Direction::Top => "furthest from the Sidewalk",
        Direction::Bottom => "nearest to the Sidewalk",
    }
}

/// Follows "the most" or a number.
pub fn measure(measure: Measure) -> String {
    if let Some(track) = measure.resource() {
        return resource(track);
    }
    if let Some(kind) = measure.kind() {
        let is_group = measure >= Measure::FarmGroup;
        return kinds(kind)
            + if is_group {
                " in one touching group"
            } else {
                ""
            };
    }
    match measure {
        Measure::Clearing => {
            "cells in one clearing of open ground that reaches no border of the map"
        }
        Measure::RoadNetwork => "Road cells in one network",
        Measure::Monuments => "Monuments",
        Measure::Towers => "Towers",
        Measure::ByResource => "Buildings beside a Natural Resource",
        Measure::ByWater => "Buildings beside Water",
        Measure::AtEdge => "Buildings on the left, right or top edge",
        Measure::Districts => "City Districts that score",
        Measure::ScoringResources => "Natural Resources that score",
        Measure::RoadInGap => "cells in the Road network that runs through its gap",
        Measure::Neighbours => "Buildings beside it",
        _ => "full sets of City Districts, with all five types",
    }
    .into()
}

pub fn pick(pick: Pick) -> String {
    match pick {
        Pick::LeftMonument => "the leftmost Monument".into(),
        Pick::RightMonument => "the rightmost Monument".into(),
        Pick::LongRoad => "the Long Road".into(),
        Pick::ShortRoads => "the Short Roads".into(),
        Pick::Tower => "the Tower".into(),
        Pick::Stack(stack) => format!("the Building of stack {}", stack.index() + 1),
    }
}
