//! Short names for buttons and pieces.

use super::Scene;
use super::routes::{Mode, Touch};
use crate::components::*;
use crate::words::phrases::{self, capital, count as several};
use crate::words::{action_cards, effects};
use crate::{Action, ActionCard, Ask, Building, Buy, Home, Phase, Task, Zoo};

pub fn building(tile: Tile) -> String {
    match tile.standard_size() {
        Some(size) => format!("Size {size} enclosure"),
        None => capital(&phrases::building(tile)),
    }
}

pub fn standing_building(zoo: &Zoo, own: &Building) -> String {
    let touching =
        [Icon::Rock, Icon::Water].map(|icon| (own.hexes.neighbours() & zoo.terrain(icon)).len());
    let beside = format!("It touches {} rock and {} water.", touching[0], touching[1]);
    let state = match (zoo.size(own), own.key()) {
        (Some(_), _) if own.load > 0 => format!("Occupied. {beside}"),
        (Some(size), _) => format!("Empty, with room for size {size}. {beside}"),
        _ if own.tile.is_special() => format!("{} free. {beside}", several(zoo.room(own), "space")),
        (_, Some(hex)) if own.tile == Tile::Kiosk => {
            format!("It earns {} in each break.", zoo.kiosk_income(hex))
        }
        _ => return building(own.tile),
    };
    format!("{}\n{state}", building(own.tile))
}

pub fn action_name(card: ActionCard) -> String {
    format!(
        "{} {}",
        capital(card.kind.name()),
        if card.upgraded { "II" } else { "I" }
    )
}

/// Its enlarged face tells of this side, so the words tell of the other.
pub fn action_card(card: ActionCard) -> String {
    let mut later = vec![action_cards::action_rule(card.kind, true).to_owned()];
    later.extend(card.alternate.map(|it| action_cards::twist(it, true)));
    match card.upgraded {
        true => action_name(card),
        false => format!("{}\nOnce upgraded: {}", action_name(card), later.join(" ")),
    }
}

pub fn university(kind: University) -> String {
    match (kind, kind.category()) {
        (_, Some(icon)) => format!(
            "a research icon, a {0} icon and a {0} card",
            phrases::kind(icon)
        ),
        (University::Research, _) => "2 research icons".into(),
        (University::Reputation, _) => "a research icon and 2 reputation".into(),
        _ => "a hand limit of 5 and 1 reputation".into(),
    }
}

pub fn amount(resource: Resource, count: u16) -> String {
    let plural = if resource == Resource::XTokens && count != 1 {
        "s"
    } else {
        ""
    };
    format!("{count} {}{plural}", phrases::resource(resource))
}

/// A few words, with what it would come to in this zoo.
pub fn effect(zoo: &Zoo, effect: Effect) -> String {
    use Effect::*;
    match effect.plain() {
        Gain(resource, by) => amount(resource, zoo.value(by)),
        Card(count) => several(count, "card"),
        Worker => "a worker".into(),
        Upgrade => "an upgrade".into(),
        UpgradeOrWorker => "an upgrade or a worker".into(),
        Milestone(_) => "5 money or a bonus tile".into(),
        Surplus => "1 appeal or the bonus tile".into(),
        GoalCut => "everyone gives up a final scoring card".into(),
        Free(tile) => format!("a free {}", building(tile).to_lowercase()),
        Place(tile) => format!("the {}", phrases::building(tile)),
        FreeHouse => "a free reptile house or aviary".into(),
        PartnerZoo => "a partner zoo".into(),
        University => "a university".into(),
        Search(Quarry::Icon(icon)) => format!("a {} card", phrases::kind(icon)),
        Search(Quarry::Class(class)) => format!("a {} animal", class.name()),
        Search(Quarry::Sponsor) | TakeSponsor => "a sponsor".into(),
        Dismiss => "dismiss a person".into(),
        OfferAppeal => "1 appeal for 2 money".into(),
        OfferClever => "Clever for 2 money".into(),
        OfferHunter(count) => format!("Hunter {count}"),
        OfferReputation => "1 reputation".into(),
        Hypnotise(_) => "Hypnosis".into(),
        OfferSearch(icon) => format!("a {} card", phrases::kind(icon)),
        Multiplier(None) => "a Multiplier".into(),
        MoveIn(_) => "moving animals in".into(),
        CopyBonus => "another hex’s bonus".into(),
        GlideReward => "a reward for gliding".into(),
        Adopt => "a petting-zoo animal".into(),
        ChargedMarketing => "Marketing, for a charge".into(),
        Donate => "a donation".into(),
        Expedition => "the expedition".into(),
        Grow => "a larger enclosure".into(),
        Publish(by) => amount(Resource::Conservation, zoo.value(by)),
        Reef => "your reef effects".into(),
        Relocate(_) => "moving buildings".into(),
        Specialise => "small or large animals".into(),
        other => effects::keyword(other).unwrap_or_else(|| effects::deed(other)),
    }
}

pub fn shares(cubes: [u8; 3]) -> String {
    let shares = cubes
        .into_iter()
        .zip(["small", "large", "tunnel"])
        .filter(|it| it.0 > 0);
    let shares: Vec<_> = shares
        .map(|(cubes, tank)| format!("{cubes} in the {tank}"))
        .collect();
    shares.join(", ")
}

/// The label of a button.
pub fn caption(scene: &Scene, touch: Touch) -> String {
    let alternate = scene.table.turn.activity.and_then(|it| it.twist());
    match touch {
        Touch::Mode(Mode::AddToken) => "Add an X-token".into(),
        Touch::Mode(Mode::TakeToken) => "Take an X-token instead".into(),
        Touch::Mode(Mode::Harbor) => "Sell a card at the harbor".into(),
        Touch::Mode(Mode::Lower) => "Discard to lower a level by 2".into(),
        Touch::Mode(Mode::Sell) => match alternate {
            Some((Alternate::SponsorsSwap, false)) => "Swap a sponsor".into(),
            Some((Alternate::SponsorsSwap, true)) => "Discard for marketing".into(),
            _ => "Discard for 4 money".into(),
        },
        Touch::Button(action) => button(scene, action),
        _ => String::new(),
    }
}

fn button(scene: &Scene, action: Action) -> String {
    let (zoo, activity) = (&scene.zoo, scene.table.turn.activity);
    let is_upgraded = activity.is_some_and(|it| it.upgraded);
    match action {
        Action::Done => done(scene).into(),
        Action::Fundraise => {
            let strength = activity.map_or(0, |it| it.strength);
            format!(
                "Take {} money",
                u16::from(strength) * (1 + u16::from(is_upgraded))
            )
        }
        Action::Donate => format!("Donate {}", scene.donation()),
        Action::Switch if is_upgraded => "Take a card".into(),
        Action::Switch => "Take another action".into(),
        Action::Trade(trade) => {
            let [paid, gained] = trade.terms().map(|(of, count)| amount(of, count.into()));
            format!("Pay {paid} for {gained}")
        }
        Action::UseTile(tile) => format!(
            "Use the {} tile",
            tile.name().trim_start_matches("kept-").replace('-', " ")
        ),
        Action::Resolve(index) => scene
            .table
            .pool
            .get(usize::from(index))
            .map_or(String::new(), |it| capital(&effect(zoo, it.effect))),
        Action::Choose(own) => match scene.ask {
            Ask::Effect(it) if matches!(it.effect, Effect::OfferAppeal | Effect::OfferClever) => {
                capital(&effect(zoo, it.effect))
            }
            _ => capital(&effect(zoo, own)),
        },
        Action::Refill => "Refill the display".into(),
        Action::GiveMoney => format!("Hand over {} money", zoo.player.money.min(5)),
        Action::GiveCard => "Lose a random card".into(),
        Action::Snap(_) => "Snap it".into(),
        Action::Card(_) => "Draw it".into(),
        Action::Build {
            buy: Buy::Usual, ..
        } => "As a usual building".into(),
        Action::Build {
            buy: Buy::Extra, ..
        } => "As the card’s extra".into(),
        Action::Build { buy: Buy::Copy, .. } => "As the second copy".into(),
        Action::Animal {
            home: Home::Aquariums(cubes),
            ..
        }
        | Action::Vacate(Home::Aquariums(cubes)) => shares(cubes),
        Action::Shift { slot, .. } => format!("To slot {slot}"),
        Action::University(kind) => capital(kind.name()),
        Action::Task { task, extra } => {
            let what = match task {
                Task::University(kind) if kind.category().is_some() => capital(kind.name()),
                Task::Support { project, slot } => scene.reward(project, slot),
                _ => "Do it".into(),
            };
            match extra {
                0 => what,
                _ => format!("{what}, with {}", several(extra, "extra worker")),
            }
        }
        _ => "Go on".into(),
    }
}

fn done(scene: &Scene) -> &'static str {
    match scene.ask {
        Ask::NextGame => "Next game",
        Ask::LastCall if scene.table.phase == Phase::Income => "Go on",
        Ask::LastCall => "End the turn",
        Ask::Again(_) => "Not again",
        Ask::Effect(pending) if matches!(pending.effect, Effect::Relocate(_)) => {
            match &scene.table.relocation {
                Some(moving) if !moving.lifted.is_empty() => "Put everything back",
                _ => "Skip",
            }
        }
        Ask::Effect(pending) if pending.done == 0 => "Skip",
        _ => "Done",
    }
}
