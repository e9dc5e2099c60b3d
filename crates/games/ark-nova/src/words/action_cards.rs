//! What the five action cards and their alternates say.

use super::effects::{clause, sentence};
use super::phrases::{capital, count};
use crate::components::*;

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
