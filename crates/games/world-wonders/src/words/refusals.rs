//! Why not.

use super::{help, phrases};
use crate::components::Wonder;
use crate::{Fault, Item, Phase, Price, Requirement, Token, WorldWonders};

pub fn refusal(game: &WorldWonders, fault: &Fault) -> String {
    match *fault {
        Fault::NotNow(phase) => asked(phase),
        Fault::Unmet(_, item, check) => return unmet(game, item, check.requirement),
        Fault::TooDear(price) => return too_dear(price),
        Fault::WrongMix(Price { is_monument: true, .. }) => {
            "A Monument costs all your Gold. It takes a nugget only for the Barbarians, and then exactly one."
        }
        Fault::WrongMix(price) => {
            return format!("It costs {}, and your Gold and nuggets cannot pay it in that mix.", phrases::price(price));
        }
        Fault::NotAsked => "It is not your turn.",
        Fault::NotOnSale(Item::Wonder(_)) => "That Natural Wonder is not on offer.",
        Fault::NotOnSale(Item::Monument(_)) => "You may build only a Monument on display, or your own Europe card.",
        Fault::NotOnSale(_) => "That is not on sale. The market is restocked only between rounds.",
        Fault::PedestalGone => "That pedestal is not on sale.",
        Fault::HasPedestal => "You may hold only one pedestal in a round.",
        Fault::HasLoan => "You may have only one loan at a time.",
        Fault::NoLoan => "You have no loan to repay.",
        Fault::LoanTooNew => "A loan cannot be repaid in the round in which it was taken.",
        Fault::NoBarbarian => "There is no Barbarian there.",
        Fault::HasExpelled => "You may expel only one Barbarian in a turn.",
        Fault::NoFuji => "Only the owner of Mount Fuji may destroy a Building.",
        Fault::NotBesideFuji => "You may destroy only a Building that stands beside Mount Fuji.",
        Fault::RaidedRuin => "A Building with a Barbarian cannot be destroyed. Expel the Barbarian first.",
        Fault::MustBuy => "You may not pass while your Gold can buy something, even a pedestal or a Monument.",
        Fault::NotYourCard => "Keep one of the two Europe cards that you were dealt.",
        Fault::NotTied(..) => "It must go to one of those that lie furthest along the Location card's arrow.",
    }
    .into()
}

fn asked(phase: Phase) -> &'static str {
    match phase {
        Phase::Draft => "First choose a Natural Wonder and place it.",
        Phase::Europe => "First choose a Europe card to keep.",
        Phase::StartingRoad => "First lay your free starting Road, touching the Sidewalk.",
        Phase::Purchase => "You have yet to make this turn's purchase.",
        Phase::ShortRoads { .. } => "First lay the rest of your Short Roads.",
        Phase::Everest => "First choose Mount Everest's nugget or its extra purchase.",
        Phase::ExtraPurchase => "Mount Everest's extra purchase must be made at once.",
        Phase::Afterwards => "A turn has one purchase, and you have made yours.",
        Phase::Tie {
            token: Token::Barbarian,
            ..
        } => "First choose which Building gets the Barbarian.",
        Phase::Tie { .. } => "First choose which Natural Resource gets the nugget.",
        Phase::Over => "The game is over.",
    }
}

fn too_dear(price: Price) -> String {
    if price.is_monument {
        return "Beside a Barbarian a Monument costs a nugget as well, and you have none.".into();
    }
    format!(
        "It costs {}, and you do not have enough.",
        phrases::price(price)
    )
}

fn unmet(game: &WorldWonders, item: Item, requirement: Requirement) -> String {
    let subject = match item {
        Item::ShortRoad => "A Short Road".into(),
        _ => phrases::capital(&phrases::item(&game.components, item)),
    };
    match requirement {
        Requirement::OnMap => "A piece must lie wholly on the map.".into(),
        Requirement::Shape => match item {
            Item::ShortRoad => "A set has two Short Roads of two cells and one of one cell.".into(),
            Item::Wonder(Wonder::Amazon) => format!("{subject} cannot be turned."),
            _ if game.components.shape(item).parts.len() > 1 => "The parts of a Monument must touch one another.".into(),
            _ => "A piece may be turned, but never mirrored.".into(),
        },
        Requirement::Vacant => "Pieces cannot overlap.".into(),
        Requirement::NoNugget => "A nugget cannot be covered. Place a piece beside it to collect it.".into(),
        Requirement::Terrain => format!("{subject} must stand {}.", help::terrain(game.components.shape(item))),
        Requirement::Markers => "A Natural Wonder must cover all the Placement Markers.".into(),
        Requirement::RoadSupport => "A Road must be beside another Road, a Tower or the Sidewalk.".into(),
        Requirement::BuildingSupport(kind) => {
            format!("{subject} must be beside a Road or another {}.", phrases::kind(kind))
        }
        Requirement::TowerSupport => "A Tower must be beside another piece.".into(),
        Requirement::Need(need) => format!("{subject} must be beside {}.", phrases::need(need)),
        Requirement::RestOfSet => "All three Short Roads must be laid, and this would leave the rest no place that you can pay for.".into(),
        Requirement::Payment(price) => too_dear(price),
    }
}
