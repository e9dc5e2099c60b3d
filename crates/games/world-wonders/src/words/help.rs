//! What each component says of itself, made from the tables.

use super::phrases::{self, count, list};
use crate::components::{
    EventId, Footing, LocationId, Measure, MonumentId, ObjectiveId, Resource, Shape, SoloId,
    TileId, Wonder,
};
use crate::numbers::{
    AUTOMA_MUNDO_POINTS, EXPULSION_PRICE, LARGE_BUILDING, LOAN, LOAN_PENALTY, MOST_FOR_A_RUIN,
    PEDESTAL_PRICE, REPAYMENT, ROAD_PRICE, TOWER_PRICE,
};
use crate::{Item, Requirement, SoloLevel, WorldWonders};

fn spaces(spaces: &[u8]) -> String {
    list(spaces.iter().map(u8::to_string))
}

pub fn item(game: &WorldWonders, item: Item) -> String {
    match item {
        Item::Wonder(id) => wonder(game, id),
        Item::LongRoad => format!(
            "{ROAD_PRICE} Gold. It goes beside a Road, a Tower or the Sidewalk. Its ends need land, and its middle may bridge Water."
        ),
        Item::ShortRoad => format!(
            "{ROAD_PRICE} Gold for three tiles, which must all be laid. Each goes on land, beside a Road, a Tower or the Sidewalk."
        ),
        Item::Tower => format!(
            "{TOWER_PRICE} Gold. It goes on land beside any piece. Roads may start from it, and some Monuments need one."
        ),
        Item::Building(tile) => building(game, tile),
        Item::Monument(id) => monument(game, id),
    }
}

pub fn building(game: &WorldWonders, tile: TileId) -> String {
    let (price, gains) = (
        game.components.stack(tile.stack()).price,
        game.components.gains(tile),
    );
    let gains = Some(phrases::gains(gains)).filter(|gains| !gains.is_empty());
    format!(
        "{price} Gold for {}. It goes beside a Road or another {}, and scores 1 once no open ground touches it.",
        gains.as_deref().unwrap_or("no resources"),
        phrases::kind(tile.kind())
    )
}

/// Where a shape must stand, as in "on land".
pub fn terrain(shape: &Shape) -> &'static str {
    let has = |footing| {
        shape
            .parts
            .iter()
            .flat_map(|part| &part.cells)
            .any(|cell| cell.1 == footing)
    };
    match (
        has(Footing::Water),
        has(Footing::Land),
        has(Footing::Either),
    ) {
        (true, false, _) => "on Water",
        (true, true, true) => "across Water, with its ends on land",
        (true, true, false) => "on a shore, partly on Water",
        (false, true, true) => "with its ends on land",
        (false, false, true) => "on land or Water",
        (false, _, false) => "on land",
    }
}

pub fn monument(game: &WorldWonders, id: MonumentId) -> String {
    let monument = game.components.monument(id);
    let mut text = format!(
        "Costs all your Gold. It stands {}",
        terrain(&monument.shape)
    );
    if !monument.needs.is_empty() {
        text += &format!(
            ", beside {}",
            list(monument.needs.iter().map(|&need| phrases::need(need)))
        );
    }
    text += ".";
    if monument.shape.parts.len() > 1 {
        text += &format!(" Its {} parts must touch.", monument.shape.parts.len());
    }
    if !monument.shape.forms[0].gaps.is_empty() {
        text += " Anything, or nothing, may lie between its parts.";
    }
    let gains = phrases::gains(monument.gains);
    if !gains.is_empty() {
        text += &format!(" It gives {gains}.");
    }
    text + &match monument.goal.filter(|_| game.is_mundo_card(id)) {
        Some(goal) => format!(
            " It scores 1 point, or 2 if you end with {} {}, or 3 with {}.",
            goal.steps[0],
            phrases::measure(goal.measure),
            goal.steps[1]
        ),
        None => format!(" It scores {}.", count(monument.rings, "point")),
    }
}

pub fn wonder(game: &WorldWonders, wonder: Wonder) -> String {
    let (components, card) = (&game.components, game.components.wonder(wonder));
    let ability = match wonder {
        Wonder::Amazon => format!(
            "Its {} symbols each start with a nugget, which you take by placing any piece beside it. It cannot be turned.",
            card.shape.forms[0].symbols.len()
        ),
        Wonder::Iguazu => "Beside Water, a new Building pays you 1 nugget and a new Monument 2.".into(),
        Wonder::Andes => "A new Monument pays you 2 nuggets if it is beside this wonder or another Monument.".into(),
        Wonder::Everest => format!(
            "After you buy a Building priced {LARGE_BUILDING} or more, choose 1 nugget, or, if you have Gold left, another purchase at once at its full price."
        ),
        Wonder::Canyon => "A Long Road beside it pays you 1 nugget. So does a set of Short Roads with two or more tiles beside it.".into(),
        Wonder::TableMountain => format!(
            "You take 1 nugget as your Population reaches each of {}.",
            spaces(&components.tracks.table_mountain)
        ),
        Wonder::Fuji => format!(
            "As a free action, destroy a Building beside it that has no Barbarian, and take its price in nuggets, {MOST_FOR_A_RUIN} at most. You keep its resources, and the ruin still closes districts, but it never scores or meets a Monument's need."
        ),
        Wonder::Uluru => "A purchase that covers a Natural Resource pays you 2 nuggets.".into(),
    };
    ability
        + &card
            .limit
            .map(|limit| format!(" It works {}.", count(limit, "time")))
            .unwrap_or_default()
}

pub fn objective(game: &WorldWonders, id: ObjectiveId) -> String {
    let objective = game.components.objective(id);
    let [first, second] = objective.awards;
    if objective.measure == Measure::FiveDistricts {
        return format!(
            "Everyone who ends with a scoring City District of all five types shares {}, rounded up.",
            count(first + second, "point")
        );
    }
    format!(
        "The most {}: {} for first place and {second} for second.",
        phrases::measure(objective.measure),
        count(first, "point")
    )
}

pub fn event(game: &WorldWonders, id: EventId) -> String {
    let event = game.components.event(id);
    match (event.barbarian, event.nugget) {
        (true, true) => "A Barbarian and a nugget come to every map.",
        (true, false) => "A Barbarian comes to every map.",
        (false, true) => "A nugget comes to every map.",
        (false, false) => "Nothing comes of this event.",
    }
    .into()
}

pub fn location(game: &WorldWonders, id: LocationId) -> String {
    let location = game.components.location(id);
    format!(
        "A Barbarian goes to the available Building {}, and a nugget to the available Natural Resource {}.",
        phrases::direction(location.barbarian),
        phrases::direction(location.nugget)
    )
}

pub fn solo_card(game: &WorldWonders, id: SoloId) -> String {
    let sections = game
        .components
        .solo_card(id)
        .sections
        .iter()
        .filter(|picks| !picks.is_empty());
    let sections: Vec<String> = sections
        .map(|picks| list(picks.iter().copied().map(phrases::pick)))
        .collect();
    match sections[..] {
        [] => "The Automa takes nothing.".into(),
        _ => format!("The Automa takes {}.", sections.join("; failing that, ")),
    }
}

/// How the Automa scores at this game's level.
pub fn automa(game: &WorldWonders) -> String {
    let options = &game.options;
    let mundo = format!("{AUTOMA_MUNDO_POINTS} for each Mundo card that it took");
    let parts = [
        (true, "the sum of your own three resources"),
        (
            options.solo_level >= SoloLevel::Medium,
            "the rings of the Monuments that it took",
        ),
        (
            options.wonders && options.solo_level >= options.nugget_level(),
            "1 for every 2 nuggets that you spent",
        ),
        (
            options.mundo_cards() > 0 && options.solo_level == SoloLevel::Hard,
            &mundo,
        ),
    ];
    let parts = parts.into_iter().filter(|part| part.0).map(|part| part.1);
    format!("The Automa scores {}. You need more to win.", list(parts))
}

pub fn pedestal(place: u8) -> String {
    let place = phrases::place(place);
    format!("{PEDESTAL_PRICE} Gold, as your turn's purchase. You go {place} in the next round.")
}

pub fn loan() -> String {
    format!(
        "As a free action, borrow {LOAN} Gold for this round. Repay {REPAYMENT} in any later round, or lose {LOAN_PENALTY} points at the end. You may have one loan at a time."
    )
}

pub fn nugget() -> String {
    "A nugget pays for 1 Gold of anything but a Monument, and keeps from round to round. Each pair left in your supply scores 1.".into()
}

pub fn loose_nugget() -> String {
    "Place any piece beside this nugget to take it. Until then its cell cannot be covered, and scores nothing.".into()
}

pub fn barbarian() -> String {
    format!(
        "A Building with a Barbarian cannot score as a City District. A piece placed beside it costs 1 more Gold, and a Monument 1 nugget. Once a turn, as a free action, you may pay {EXPULSION_PRICE} to expel a Barbarian."
    )
}

pub fn ruin() -> String {
    "Destroyed by the volcano. It still closes districts, but is no longer a Building.".into()
}

pub fn natural_resource() -> String {
    "It scores 1 if it is uncovered and beside any piece. It closes districts, and some Monuments need one.".into()
}

pub fn expulsion_track(game: &WorldWonders) -> String {
    let points = spaces(&game.components.expulsion[1..]);
    let race = " The first to reach the end takes a nugget. After the pedestals, whoever is furthest along goes first, and on one space the latest to arrive.";
    let race = if game.options.is_solo() { "" } else { race };
    format!("Each Barbarian that you expel moves you on a space. The spaces score {points}.{race}")
}

pub fn resource_track(game: &WorldWonders, resource: Resource) -> String {
    format!(
        "{} adds 1 Population at each of {}. The lowest of your three resources is scored as points.",
        phrases::resource(resource),
        spaces(&game.components.tracks.symbols[resource as usize])
    )
}

pub fn population_track(game: &WorldWonders) -> String {
    let tracks = &game.components.tracks;
    format!(
        "Population scores 1 at each of {}. The round in which anyone reaches {} is the last.",
        spaces(&tracks.rings),
        tracks.last_population
    )
}

/// A line to put a tick or a cross beside.
pub fn requirement(game: &WorldWonders, item: Item, requirement: Requirement) -> String {
    match requirement {
        Requirement::OnMap => "On the map".into(),
        Requirement::Shape => "In its own shape".into(),
        Requirement::Vacant => "On vacant cells".into(),
        Requirement::NoNugget => "Not over a nugget".into(),
        Requirement::Terrain => phrases::capital(terrain(game.components.shape(item))),
        Requirement::Markers => "Over the Placement Markers".into(),
        Requirement::RoadSupport => "Beside a Road, a Tower or the Sidewalk".into(),
        Requirement::BuildingSupport(kind) => format!("Beside a Road or a {}", phrases::kind(kind)),
        Requirement::TowerSupport => "Beside any piece".into(),
        Requirement::Need(need) => format!("Beside {}", phrases::need(need)),
        Requirement::RestOfSet => "Leaving room for the rest of the set".into(),
        Requirement::Payment(price) => format!("Costs {}", phrases::price(price)),
    }
}
