//! The few words that fit on a card.

use super::icons::Icon;
use crate::components::{Kind, Measure, Need, Wonder};

pub fn of_kind(kind: Kind) -> &'static str {
    ["Farms", "Markets", "Libraries", "Habitations", "Temples"][kind as usize]
}

pub fn of_need(need: Need) -> &'static str {
    let names = "Farm Market Library Habitation Temple Road Tower Water Resource";
    names.split(' ').nth(need as usize).unwrap_or_default()
}

pub fn of_wonder(wonder: Wonder) -> &'static str {
    match wonder {
        Wonder::Amazon => "Build beside the forest to collect its nuggets.",
        Wonder::Iguazu => "By Water, a Building earns 1 nugget and a Monument 2.",
        Wonder::Andes => "A Monument by the Andes or a Monument earns 2 nuggets.",
        Wonder::Everest => "A Building of price 4 or 5 earns a nugget or a second purchase.",
        Wonder::Canyon => "A Long Road or two Short Roads beside it earn 1 nugget.",
        Wonder::TableMountain => "Your Population marker finds nuggets on its way.",
        Wonder::Fuji => "Destroy a Building beside it for up to 3 nuggets.",
        Wonder::Uluru => "Covering a Natural Resource earns 2 nuggets.",
    }
}

/// What is counted, and its symbol.
pub fn of_measure(measure: Measure) -> (String, Icon) {
    if let Some(kind) = measure.kind() {
        let lead = if measure < Measure::FarmGroup {
            ""
        } else {
            "Joined "
        };
        return (format!("{lead}{}", of_kind(kind)), kind.into());
    }
    if let Some(resource) = measure.resource() {
        let name = ["Food", "Ceramics", "Gears"][resource as usize];
        return (name.into(), Icon::Resource(resource));
    }
    let (words, need) = match measure {
        Measure::Monuments => return ("Monuments".into(), Icon::Monument),
        Measure::Clearing => ("Cells in an enclosed clearing", Need::Farm),
        Measure::RoadNetwork => ("Joined Road cells", Need::Road),
        Measure::RoadInGap => ("Road cells joined to its gap", Need::Road),
        Measure::Towers => ("Towers", Need::Tower),
        Measure::ByResource => ("Buildings by a Natural Resource", Need::Resource),
        Measure::ScoringResources => ("Scoring Natural Resources", Need::Resource),
        Measure::ByWater => ("Buildings by Water", Need::Water),
        Measure::AtEdge => ("Buildings at the edge", Need::Habitation),
        Measure::FiveDistricts => ("A City District of every type", Need::Habitation),
        Measure::Neighbours => ("Buildings beside it", Need::Habitation),
        _ => ("City Districts", Need::Habitation),
    };
    (words.into(), Icon::Need(need))
}
