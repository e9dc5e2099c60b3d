//! What a card, tile or map says when it is looked at closely: a paragraph for each thing.

use super::effects::{self, clause, keyword, sentence};
use super::phrases::{self, amount, capital, count, icons, join};
use crate::ArkNova;
use crate::components::*;

pub const WAVE: &str = "Wave: when it is dealt to the display, the lowest card there is discarded.";

fn clauses(effects: &[Effect]) -> String {
    let clauses: Vec<String> = effects.iter().map(|&effect| clause(effect)).collect();
    clauses.join("; ")
}

/// A paragraph with a heading, unless there is nothing to say.
fn part(heading: &str, words: String) -> Option<String> {
    (!words.is_empty()).then(|| format!("{heading}: {words}."))
}

/// Every symbol and effect of an animal, sponsor or project.
pub fn card(game: &ArkNova, card: Card) -> Vec<String> {
    let parts = &game.components;
    let needs = |conditions: &[Condition]| {
        part(
            "Needs",
            join(
                conditions
                    .iter()
                    .map(|&it| phrases::condition(it, game.options.head_start)),
                "and",
            ),
        )
    };
    let brings = part(
        "Brings",
        join(
            parts
                .icons(card)
                .iter()
                .map(|(which, number)| icons(number, which)),
            "and",
        ),
    );
    let wave = parts.has_wave(card).then(|| WAVE.into());
    let mut lines: Vec<Option<String>> = Vec::new();
    match parts.face(card) {
        Some(Face::Animal(animal)) => {
            let (class, size, cost) = (animal.class().name(), animal.size, animal.cost);
            let gains = [
                (animal.appeal, Resource::Appeal),
                (animal.conservation, Resource::Conservation),
                (animal.reputation, Resource::Reputation),
            ];
            let gains = gains
                .into_iter()
                .filter(|(number, _)| *number > 0)
                .map(|(number, it)| amount(number, it));
            lines.extend([
                Some(format!(
                    "A {class} animal of size {size}, for {cost} money."
                )),
                part("Lives in", phrases::homes(parts, animal)),
                needs(&animal.conditions),
                brings,
                part("Gives", join(gains, "and")),
            ]);
            lines.extend(animal.abilities.iter().map(|&it| Some(ability(it))));
            lines.push(animal.reef.and_then(|it| {
                part(
                    "Reef dweller. Whenever you play one, this one included",
                    clause(it),
                )
            }));
        }
        Some(Face::Sponsor(sponsor)) => {
            let who = if sponsor.person { ", and a person" } else { "" };
            lines.extend([
                Some(format!("A sponsor of level {}{who}.", sponsor.level)),
                needs(&sponsor.conditions),
                brings,
                sponsor.tile.map(|tile| building(parts, tile)),
                part("At once", clauses(&sponsor.on_play)),
            ]);
            lines.push(Some(effects::lasting(&sponsor.ongoing)).filter(|it| !it.is_empty()));
            lines.push(part("In each break", clauses(&sponsor.income)));
            lines.push(
                sponsor
                    .end_game
                    .and_then(|(gain, how_much)| part("At the end", effects::gain(gain, how_much))),
            );
        }
        Some(Face::Project(project)) => {
            lines.push(Some(format!(
                "A conservation project. {}",
                support(project)
            )));
            lines.extend((1..).zip(&project.slots).map(|(number, slot)| {
                part(
                    &format!("Slot {number}, for {}", phrases::need(slot.need)),
                    clauses(&slot.reward),
                )
            }));
            lines.push(part(
                "For playing the card",
                clauses(&project.founder_bonus),
            ));
        }
        None => {}
    }
    lines.into_iter().chain([wave]).flatten().collect()
}

/// What supporting a project takes, whatever the slot.
pub fn support(project: &Project) -> String {
    let release = match project.slots[0].need {
        Need::Release(..) => {
            " The animal must be of the slot's class, and you lose its icons and printed appeal."
        }
        _ => "",
    };
    format!("Support it once, with a cube from your map's left edge.{release}")
}

/// An effect after its keyword, if it has one.
pub fn ability(effect: Effect) -> String {
    match keyword(effect) {
        Some(keyword) => format!("{keyword}. {}", sentence(effect)),
        None => sentence(effect),
    }
}

pub fn goal(parts: &Components, goal: Goal) -> String {
    let worth = parts
        .goal(goal)
        .map(|card| effects::gain(Resource::Conservation, card.amount));
    format!("At the end: {}.", worth.unwrap_or_default())
}

pub fn building(parts: &Components, tile: Tile) -> String {
    let shape = parts.shape(tile);
    let holds = |what: &str| {
        format!(
            "Holds {} of {what}. A zoo may have one.",
            count(shape.cubes, "cube")
        )
    };
    match tile {
        Tile::Kiosk => "In each break it earns 1 money for every building beside it, but for empty standard enclosures. Kiosks stand at least 3 hexes apart.".into(),
        Tile::Pavilion => "Gives 1 appeal.".into(),
        Tile::PettingZoo => holds("petting-zoo animals"),
        Tile::ReptileHouse => holds("reptiles, which may move in when it is built"),
        Tile::Aviary => holds("the birds that allow it, which may move in when it is built"),
        Tile::SmallAquarium | Tile::LargeAquarium => holds("sea animals") + " It must touch water, and counts as a water icon.",
        Tile::UnderwaterTunnel => format!("Place it on water, beside a building. It is an aquarium for {}.", count(shape.cubes, "cube")),
        _ if !tile.is_unique() => format!("Holds one animal of size {} or less.", shape.size()),
        _ => {
            let place = match (tile, parts.sponsor_of(tile).and_then(|card| phrases::terrain(parts.icons(card)))) {
                (Tile::SideEntrance, _) => ", wholly on the border. It need not touch a building".into(),
                (Tile::ZooSchool, _) => ", with 2 of them on the border".into(),
                (_, Some(terrain)) => format!(", touching {terrain}"),
                _ => String::new(),
            };
            format!("Place its own building of {}{place}.", count(shape.size(), "hex"))
        }
    }
}

pub fn bonus_tile(tile: BonusTile) -> String {
    let kept = |effect| {
        format!(
            "Keep it. Once, at any point of your turn, {}.",
            clause(effect)
        )
    };
    match (tile, tile.at_once()) {
        (BonusTile::BiggerHand, Some(effect)) => {
            sentence(effect) + " Your hand limit is 1 higher for good."
        }
        (_, Some(effect)) => sentence(effect),
        (BonusTile::KeptMarketing, _) => kept(Effect::Marketing),
        (BonusTile::ExtraShift, _) => kept(Effect::ExtraShift),
        (BonusTile::Waivers, _) => {
            "Keep it. Once, an animal may ignore up to 3 condition symbols.".into()
        }
        _ => "Keep it. Once, it is a wild icon for a setup project.".into(),
    }
}

/// A space of a map's left edge.
pub fn edge(space: &EdgeSpace) -> String {
    let when = if space.is_income {
        "At once and in each break"
    } else {
        "At once"
    };
    format!("{when}: {}.", clauses(&space.bonus))
}

pub fn map_ability(map: &ZooMap) -> String {
    let at = join(map.landmark.iter().map(|hex| hex.to_string()), "and");
    match map.ability {
        None => "This map has no ability.".into(),
        Some(MapAbility::Tower) => format!(
            "An animal played into a standard enclosure beside the tower on {at} gives 2 more appeal."
        ),
        Some(MapAbility::Gate) => {
            format!("Standard enclosures beside the gate on {at} count as 2 sizes larger.")
        }
        Some(MapAbility::Harbor) => format!(
            "Once {at} is covered, you may sell a hand card for 3 money, once in each of your turns."
        ),
        Some(MapAbility::Restaurant) => format!(
            "In each break, gain 1 money for every covered hex beside the restaurant on {at}."
        ),
        Some(MapAbility::Institute) => {
            format!("Once {at} is covered, every animal may ignore one condition symbol.")
        }
        Some(MapAbility::Parlors) => {
            format!("Once {at} are covered, each kiosk earns 1 more in a break.")
        }
        Some(MapAbility::Hollywood) => format!(
            "Each of {at} that you cover finds the first sponsor in the deck. Once all are covered, your sponsors' levels are 1 lower."
        ),
    }
}

/// What one side of a standard action card does.
pub fn action_rule(kind: ActionKind, upgraded: bool) -> &'static str {
    match (kind, upgraded) {
        (ActionKind::Cards, false) => {
            "Move the break token 2 steps. Then draw from the deck, or snap: take any card of the display."
        }
        (ActionKind::Cards, true) => {
            "Move the break token 2 steps. Then draw from the deck or within your reputation range, or snap: take any card of the display. Your reputation may pass 9."
        }
        (ActionKind::Animals, false) => "Play animals from your hand.",
        (ActionKind::Animals, true) => {
            "Play animals from your hand, or within your reputation range for the folder's number more."
        }
        (ActionKind::Build, false) => {
            "Build one building with no more hexes than the strength, for 2 money a hex."
        }
        (ActionKind::Build, true) => {
            "Build different buildings whose hexes add up to no more than the strength, for 2 money a hex. You may build the reptile house and the aviary, and on the hexes marked II."
        }
        (ActionKind::Association, false) => {
            "Send a worker to one task: 2 reputation at strength 2, a partner zoo at 3, a university at 4, a project at 5."
        }
        (ActionKind::Association, true) => {
            "Send workers to different tasks that add up to no more than the strength, and then you may donate. You may hold 4 partner zoos, and play a project within your reputation range for the folder's number in money."
        }
        (ActionKind::Sponsors, false) => {
            "Play one sponsor whose level is no more than the strength. Or move the break token by the strength, and gain as much money."
        }
        (ActionKind::Sponsors, true) => {
            "Play sponsors whose levels add up to no more than the strength plus 1, from your hand, or within your reputation range for the folder's number in money. Or move the break token by the strength, and gain twice as much money."
        }
    }
}

/// One side of an action card: what the standard card does, its table, and any twist.
pub fn action_card(
    parts: &Components,
    kind: ActionKind,
    alternate: Option<Alternate>,
    upgraded: bool,
) -> Vec<String> {
    let rule = action_rule(kind, upgraded);
    let table = matches!(kind, ActionKind::Cards | ActionKind::Animals).then(|| {
        let row = |strength| {
            format!(
                "{strength}: {}.",
                allowance(parts.allowance(kind, alternate, upgraded, strength))
            )
        };
        format!(
            "By strength. {}",
            (1..=5).map(row).collect::<Vec<_>>().join(" ")
        )
    });
    let twist = alternate.map(|card| twist(card, upgraded));
    [Some(rule.to_owned()), table, twist]
        .into_iter()
        .flatten()
        .collect()
}

/// "draw 3, discard 1, or snap".
pub fn allowance(allowance: Allowance) -> String {
    let Allowance {
        draw,
        discard,
        snap,
        play,
        reputation,
    } = allowance;
    let parts = [
        (reputation, "1 reputation".into()),
        (draw == 0, count(play, "animal")),
        (draw > 0, format!("draw {draw}")),
        (discard > 0, format!("discard {discard}")),
        (snap == 1, "or snap".into()),
        (snap > 1, format!("or snap {snap}")),
    ];
    let said: Vec<String> = parts
        .into_iter()
        .filter_map(|(is_so, words)| is_so.then_some(words))
        .collect();
    said.join(", ")
}

/// What an alternate card adds to the standard one.
pub fn twist(card: Alternate, upgraded: bool) -> String {
    use Alternate::*;
    let side = |first: &str, second: &str| {
        if upgraded {
            second.to_owned()
        } else {
            first.to_owned()
        }
    };
    let says = |first, second| sentence(if upgraded { second } else { first });
    let extra = |what: &str| {
        format!(
            "You may also buy one {what} for {}, whatever else you build.",
            side("3", "2")
        )
    };
    match card {
        AnimalsWaiver => {
            "Where two animals are allowed, you may play just one that ignores a condition symbol."
                .into()
        }
        AnimalsHunter => says(Effect::OfferHunter(4), Effect::OfferHunter(6)),
        AnimalsDiscount => side(
            "The first animal costs 2 less.",
            "With each animal you may pay 2 money for 1 appeal.",
        ),
        AnimalsMark => {
            sentence(Effect::Mark)
                + &side(
                    "",
                    " Playing an animal with your own mark gives 1 reputation.",
                )
        }
        BuildPavilion => extra("pavilion"),
        BuildKiosk => extra("kiosk"),
        BuildPlusOne => side(
            "You may build 1 hex more.",
            "You may build 1 hex more, and standard enclosures need not differ.",
        ),
        BuildTerrain => format!(
            "You may cover one rock or water hex, {}.",
            side("for 2 money more", "and gain 2 money for it")
        ),
        CardsNoDiscard => "You never discard.".into(),
        CardsDigging => capital(&format!(
            "first, {}.",
            clause(Effect::Digging(1 + u8::from(upgraded)))
        )),
        CardsSnapping => side(
            "You may snap from strength 3.",
            "You may snap from strength 2, and take 2 cards at strength 5.",
        ),
        CardsClever => says(Effect::OfferClever, Effect::Clever),
        AssociationSupply => format!(
            "Your {} from the supply, not the board, and may be of a kind that you own.",
            side("partner zoo comes", "partner zoos and universities come")
        ),
        AssociationWorkers => side(
            "At strength 5, the project task may hire a worker instead. The new worker waits there until the break.",
            "Each worker more than a task needs lowers its strength by 2.",
        ),
        AssociationXToken => side(
            "Gain 1 X-token if you had strength to spare.",
            "The donation costs 1 less for each X-token that you hold.",
        ),
        AssociationSwitch => side(
            "At strength 5, you may do no task and take another action instead.",
            "In place of the donation, you may take a card from the deck or within your reputation range.",
        ),
        SponsorsTrade => side(
            "You may also buy or sell one X-token for 5 money.",
            "You may also buy or sell one X-token for 5 money, or buy 1 reputation for 5 money or an X-token.",
        ),
        SponsorsMoney => format!(
            "The first time that this action gives you money, gain {} more.",
            side("3", "5")
        ),
        SponsorsSell => side(
            "You may also discard a sponsor for 4 money.",
            "You may also discard any card, for 4 money or to lower one sponsor's level by 2.",
        ),
        SponsorsSwap => side(
            "You may also discard a sponsor to take any sponsor from the display.",
            "If you take the money, you may also discard any card to play a sponsor from your hand, paying its level in money.",
        ),
    }
}
