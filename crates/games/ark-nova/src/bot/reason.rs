//! Why an action is good, in a line.

use crate::components::*;
use crate::{Action, ArkNova, Ask, Building, Spot, Task, View, Zoo};
use baize_rules::Seat;

pub fn reason(game: &ArkNova, view: &View, seat: Seat, action: Action) -> String {
    let zoo = &game.zoo(&view.table, seat);
    let hand = view.private(seat).map_or(Cards::NONE, |own| own.hand);
    let (parts, ask) = (zoo.parts, view.table.ask());
    let particular = match action {
        Action::Perform { card, .. } => for_action(zoo, hand, card),
        Action::Build { tile, hexes, .. } | Action::Place { tile, hexes } => {
            for_building(zoo, hand, tile, hexes)
        }
        Action::Animal { card, .. } | Action::Sponsor(card) => {
            for_icons(zoo, hand, parts.icons(card)).or_else(|| {
                let appeal = parts
                    .animal(card)
                    .map(|it| it.appeal)
                    .filter(|it| *it > 0)?;
                Some(format!("It brings {appeal} appeal."))
            })
        }
        Action::PartnerZoo(icon)
        | Action::Task {
            task: Task::PartnerZoo(icon),
            ..
        } => {
            let mut native = (hand & Cards::ANIMALS)
                .iter()
                .filter(|&it| parts.icons(it)[icon] > 0);
            (native
                .next()
                .map(|card| format!("It makes your {} cheaper.", parts.name(card))))
            .or_else(|| for_icons(zoo, hand, Icons::one(icon)))
        }
        Action::Card(card) | Action::Snap(card)
            if !hand.contains(card) && !zoo.player.played.contains(card) =>
        {
            let is_taken = !matches!(ask, Ask::Effect(it) if matches!(it.effect, Effect::SharkAttack(_) | Effect::Digging(_)));
            (!zoo.homes(card).is_empty())
                .then(|| "You have a home ready for it.".to_owned())
                .or_else(|| for_icons(zoo, hand, parts.icons(card)))
                .filter(|_| is_taken)
        }
        _ => None,
    };
    particular.unwrap_or_else(|| in_general(zoo, hand, ask, action).to_owned())
}

fn for_action(zoo: &Zoo, hand: Cards, kind: ActionKind) -> Option<String> {
    let mut animals = (hand & Cards::ANIMALS)
        .iter()
        .filter(|&it| zoo.unmet(it).next().is_none());
    let is_housed = |card: Card| !zoo.homes(card).is_empty();
    let is_paid = |card: Card| zoo.player.money >= zoo.price(card, None).total().into();
    let (card, words) = match kind {
        ActionKind::Animals => (
            animals.find(|&it| is_housed(it) && is_paid(it))?,
            "has a home, and you can pay for it",
        ),
        ActionKind::Build => (animals.find(|&it| !is_housed(it))?, "has no home yet"),
        _ => return None,
    };
    Some(format!("Your {} {words}.", zoo.parts.name(card)))
}

fn for_building(zoo: &Zoo, hand: Cards, tile: Tile, hexes: Hexes) -> Option<String> {
    let building = Building {
        tile,
        hexes,
        load: 0,
    };
    let animals = hand
        .iter()
        .filter_map(|card| Some((card, zoo.parts.animal(card)?)));
    let tenants = animals.filter(|&(card, it)| zoo.takes(card, it, &building).is_ok());
    let tenant = tenants.max_by_key(|&(card, it)| (zoo.homes(card).is_empty(), it.size));
    Some(match tenant {
        Some((_, animal)) => format!("It can house your {}.", animal.name),
        None if zoo.map.land().is_within(zoo.covered | hexes) => "It fills your map.".into(),
        None if tile == Tile::Kiosk => "A kiosk earns money in every break.".into(),
        None if hexes.meets(zoo.map.bonus_hexes()) && !zoo.has(Perk::NoBonuses) => {
            "It covers a placement bonus.".into()
        }
        None if tile == Tile::Pavilion => "A pavilion gives appeal.".into(),
        None => return None,
    })
}

/// Names a project that these icons bring nearer.
fn for_icons(zoo: &Zoo, hand: Cards, icons: Icons) -> Option<String> {
    let open = zoo
        .table
        .projects()
        .filter(|it| !it.slots.contains(&Spot::Taken(zoo.seat)));
    let projects = open
        .map(|it| it.card)
        .chain(hand.iter())
        .filter_map(|it| zoo.parts.project(it));
    let mut helped = projects.filter(
        |it| matches!(it.slots[0].need, Need::Count(Measure::Icon(icon), _) if icons[icon] > 0),
    );
    Some(format!(
        "It counts towards the {} project.",
        helped.next()?.name
    ))
}

fn in_general(zoo: &Zoo, hand: Cards, ask: Ask, action: Action) -> &'static str {
    match action {
        Action::Done if matches!(ask, Ask::NextGame) => "The next game is ready.",
        Action::Done => "Nothing more here is worth its cost.",
        Action::Map(_) => "Its bonuses are easy to put to use.",
        Action::Draft(_) | Action::Alternates(..) => "It helps in many turns of a game.",
        Action::Perform { card, .. } => match card {
            ActionKind::Animals => "Animals bring appeal, and appeal brings income.",
            ActionKind::Build => "Building now gains more than the other actions.",
            ActionKind::Cards => "Your zoo could use new cards.",
            ActionKind::Association => "There is useful work for a worker.",
            ActionKind::Sponsors => "Sponsors or their money will help most now.",
        },
        Action::TakeX(_) => "No action gains much now, and the other cards move up.",
        Action::Deck => "An unseen card promises as much as any on offer.",
        Action::Card(card) | Action::Sell(card) | Action::Lower(card) | Action::Harbor(card)
            if hand.contains(card) =>
        {
            "You will miss this card least."
        }
        Action::Card(card) if zoo.player.played.contains(card) => {
            "Your zoo does best with this one."
        }
        Action::Card(_)
        | Action::Snap(_)
        | Action::Sell(_)
        | Action::Lower(_)
        | Action::Harbor(_) => "It is the best card on offer.",
        Action::Build { .. } | Action::Place { .. } => {
            "It fits well here, and leaves room for later."
        }
        Action::Animal { .. } | Action::Sponsor(_) => "It gives more than it costs.",
        Action::Fundraise => "You need the money, and the break comes nearer.",
        Action::Task {
            task: Task::Support { .. },
            ..
        } => "It gives conservation points, and a bonus from your map.",
        Action::Task {
            task: Task::Reputation,
            ..
        } => "Reputation brings rewards and more of the display.",
        Action::Task {
            task: Task::Hire, ..
        } => "Another worker means more tasks between breaks.",
        Action::Task {
            task: Task::PartnerZoo(_),
            ..
        }
        | Action::PartnerZoo(_) => "A partner zoo makes animals cheaper.",
        Action::Task {
            task: Task::University(_),
            ..
        }
        | Action::University(_) => "This university adds most to your zoo.",
        Action::Donate => "A conservation point is worth more than this money.",
        Action::Trade(_) => "What you get is worth more to you now.",
        Action::Resolve(_) => "In this order, nothing is likely to be wasted.",
        Action::Goal(_) if matches!(ask, Ask::Effect(it) if it.effect == Effect::Resistance) => {
            "It should score more for your zoo."
        }
        Action::Goal(_) => "It should score least for your zoo.",
        Action::ActionCard(_) => "This action has most to gain.",
        Action::Shift { .. } => "It strengthens the actions that you want next.",
        Action::Edge(_) | Action::BonusTile(_) | Action::Choose(_) => {
            "It is worth most over the rest of the game."
        }
        Action::Switch | Action::UseTile(_) | Action::Refill => "This is a good moment for it.",
        Action::Building(_) | Action::Vacate(_) => "It leaves the most useful room.",
        Action::Recall(_) => "That worker can then take another task.",
        Action::Rival(_) => "This rival has as much to offer as any.",
        Action::GiveMoney | Action::GiveCard => "It is the smaller loss.",
    }
}
