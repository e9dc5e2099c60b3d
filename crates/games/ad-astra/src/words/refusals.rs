//! Why not, in the words of the rule.

use super::help;
use super::phrases::{self, capital, count, goods};
use crate::components::{Artifact, Category, Pawn, Resource, System};
use crate::rules::fault::Fault;
use crate::rules::numbers::{HAND_LIMIT, OFFER_LIMIT};
use crate::{AdAstra, Phase, Talks};
use baize_pieces::{Text, text};

pub fn refusal(game: &AdAstra, fault: Fault) -> Text {
    let either = |names: [&str; 2]| format!("This card offers only {} or {}.", names[0], names[1]);
    let words = match fault {
        Fault::NotAsked(Some(seat)) => return text!["It is for ", seat, " to act."],
        Fault::NotAsked(None) => "The game is over.".into(),
        Fault::NotNow(phase) => duty(phase).into(),
        Fault::NotHeld(artifact) => {
            format!("You do not hold {}.", phrases::artifact(game, artifact))
        }
        Fault::WrongMoment(artifact) => format!(
            "{} works only {}. {}",
            capital(&phrases::artifact(game, artifact)),
            help::moment(game, artifact),
            help::effect(game, artifact)
        ),
        Fault::NoSuchSlot => format!(
            "{} players use slots 1 to {}.",
            game.options.players,
            game.options.slots()
        ),
        Fault::SlotTaken(slot) => format!("Slot {slot} is taken; a card goes on an empty slot."),
        Fault::AlreadyPlanned => "That card is already on the board, and cannot be moved.".into(),
        Fault::SetAside => "A Scoring card comes back only when you have played all three.".into(),
        Fault::ResourceNotOnCard(pair) => either(pair.map(Resource::name)),
        Fault::CategoryNotOnCard(pair) => either(pair.map(Category::name)),
        Fault::SystemNotOnCard(pair) => either(pair.map(System::name)),
        Fault::SolIsClosed => "Sol is closed; choose an outer system.".into(),
        Fault::NoShip => "You have no ship there.".into(),
        Fault::ShipHasMoved => "A ship moves only once on a card.".into(),
        Fault::NoRoom(system) => format!(
            "{} has no planet for this ship to move to, since a rival's pawn closes a planet.",
            system.name()
        ),
        Fault::TooLittleEnergy { cost, held } => {
            format!("That move costs {cost} Energy, and you have {held}.")
        }
        Fault::OutsideSystem(system) => format!(
            "The ship has set out for {}, and must land there.",
            system.name()
        ),
        Fault::AlreadyThere(planet) => format!(
            "The ship has just left {}, and must land on another planet.",
            planet.name()
        ),
        Fault::Blocked(planet, rival) => {
            return text![
                rival,
                format!(" has a pawn on {}, which closes it to you.", planet.name())
            ];
        }
        Fault::SupplyEmpty(pawn) => format!("You have no {} left to build.", pawn.name()),
        Fault::NoArtifactBuilds(pawn) => format!("No artifact helps to build a {}.", pawn.name()),
        Fault::NoFoothold(pawn) => match pawn {
            Pawn::Starship => "A new starship starts in deep space.",
            Pawn::Colony => "A colony goes on a planet where you have a ship or a terraformer.",
            Pawn::Factory => "A factory replaces one of your own colonies.",
            Pawn::Terraformer => {
                "A terraformer goes on a planet where you have a ship, colony or factory."
            }
        }
        .into(),
        Fault::Settled(planet) => format!("{} already has a colony or factory.", planet.name()),
        Fault::Terraformed(planet) => format!("{} already has a terraformer.", planet.name()),
        Fault::Uninhabitable {
            with_engine: true, ..
        } => "An alien planet can never be terraformed.".into(),
        Fault::Uninhabitable { .. } => format!(
            "Only a planet of {} can be terraformed.",
            phrases::habitable(game)
        ),
        Fault::CannotAfford { pawn, cost } => {
            format!(
                "A {} costs {}, which you do not have.",
                pawn.name(),
                phrases::cost(cost)
            )
        }
        Fault::WrongPayment { pawn, cost } => {
            format!("A {} costs exactly {}.", pawn.name(), phrases::cost(cost))
        }
        Fault::HandLacks(missing) => format!("You are short of {}.", goods(missing)),
        Fault::PartnerLacks(seat, missing) => {
            return text![seat, " is short of ", goods(missing), "."];
        }
        Fault::BankLacks(missing) => format!("The bank is short of {}.", goods(missing)),
        Fault::TakeExactly(cards) => {
            format!("Take exactly {} from the bank.", count(cards, "card"))
        }
        Fault::Conversion => format!(
            "Return 1 to {} cards, and take as many.",
            game.components.amount(Artifact::Converter)
        ),
        Fault::SameResource => "A resource cannot be on both sides of a trade.".into(),
        Fault::WrongPartner => "An offer goes to another player.".into(),
        Fault::CounterToOwner(owner) => {
            return text![
                "You may deal only with ",
                owner,
                ", who owns the Trade card."
            ];
        }
        Fault::NoSecondCounter => "A counter-offer can only be accepted or declined.".into(),
        Fault::NoOffersLeft(seat) => {
            let most = count(game.options.offers_each, "offer");
            return text![
                format!("A Trade card allows {most} to each player, and none is left for "),
                seat,
                "."
            ];
        }
        Fault::EmptySide if game.options.gifts => "An offer needs at least one card.".into(),
        Fault::EmptySide => "Each side of a trade needs at least one card.".into(),
        Fault::OfferTooLarge => {
            format!("A side has at most {OFFER_LIMIT} cards; make a larger deal as several offers.")
        }
        Fault::NotASet(category) => help::category(category).into(),
        Fault::ReturnExactly(cards) => format!(
            "Return exactly {}, to keep {HAND_LIMIT}.",
            count(cards, "card")
        ),
    };
    words.into()
}

fn duty(phase: Phase) -> &'static str {
    match phase {
        Phase::Planning { .. } => "You must put an action card on an empty slot.",
        Phase::Oracle(_) => "First choose a system for the Oracle to show.",
        Phase::Production => "You must name one of the card's two resources.",
        Phase::Harvest { .. } => "Before anyone is paid, you may only use an artifact or pass.",
        Phase::Moving(_) => "On a Movement card you may only move a ship or pass.",
        Phase::Landing { .. } => "A ship that has set out must land.",
        Phase::Warehouse(_) => "First take your cards from the bank.",
        Phase::Building(_) => "On a Build card you may only build or pass.",
        Phase::Trading(Talks { open: None, .. }) => {
            "On a Trade card you may only make an offer, trade with the bank or finish."
        }
        Phase::Trading(_) => {
            "The offer needs an answer. Only the card's owner may use the bank, between offers."
        }
        Phase::Scoring => "You must name one of the card's two categories.",
        Phase::Discarding { .. } => "You may only return a set for points, or pass.",
        Phase::HandLimit(_) => "You must first come down to the hand limit.",
        Phase::Over { .. } => "The game is over.",
    }
}
