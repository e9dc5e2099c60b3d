//! The choice of a map and of alternate action cards, by a fixed liking for each.

use crate::Action;
use crate::components::{Alternate, MapId};

pub fn liking(action: Action) -> u32 {
    match action {
        Action::Map(map) => of_map(map),
        Action::Draft(card) => of_alternate(card),
        Action::Alternates(first, second) => of_alternate(first) + of_alternate(second),
        _ => 0,
    }
}

fn of_map(map: MapId) -> u32 {
    match map {
        MapId::A | MapId::Zero => 7,
        MapId::One | MapId::Two | MapId::Five => 6,
        MapId::Three | MapId::Four | MapId::Seven => 5,
        MapId::Six | MapId::Eight => 4,
    }
}

fn of_alternate(card: Alternate) -> u32 {
    use Alternate::*;
    match card {
        AnimalsDiscount | SponsorsMoney | BuildPavilion => 9,
        BuildPlusOne | CardsSnapping | AssociationWorkers | AnimalsMark => 7,
        BuildKiosk | AnimalsWaiver | SponsorsSell | AssociationSupply | CardsNoDiscard => 6,
        AnimalsHunter | AssociationXToken | AssociationSwitch | SponsorsTrade | BuildTerrain => 5,
        CardsDigging | CardsClever | SponsorsSwap => 3,
    }
}
