//! The faces that an owner may scan.

use crate::ArkNova;
use crate::art::keys;
use crate::components::{ActionKind, Alternate, Card, Icon, MapId, Tile, University};
use baize_rules::Component;

pub fn all(game: &ArkNova) -> Vec<Component> {
    let (parts, edition) = (&game.components, game.components.edition);
    let card = |card: Card| {
        let face = keys::card(edition, card);
        Component::named(format!("card-{}", card.number()), Some(face.clone()))
            .also(format!("{face}/"))
            .also(keys::full_card(edition, card))
    };
    let goals = parts.goals.iter().map(|goal| {
        let face = keys::goal(edition, goal.id);
        Component::named(format!("card-{:03}", goal.id.0), Some(face))
            .also(keys::full_goal(edition, goal.id))
    });
    let sides = |(kind, alternate): (ActionKind, Option<Alternate>)| {
        [false, true].map(|upgraded| {
            Component::of(keys::action(kind, alternate, upgraded))
                .also(keys::full_action(kind, alternate, upgraded))
        })
    };
    let actions = (ActionKind::ALL.into_iter().map(|kind| (kind, None)))
        .chain(Alternate::ALL.map(|own| (own.kind(), Some(own))));
    let standard = (Tile::ALL.into_iter()).filter(|tile| tile.standard_size().is_some());
    let plain = (MapId::ALL.into_iter().map(keys::zoo))
        .chain(Tile::ALL.map(keys::floor))
        .chain(standard.map(keys::occupied_back))
        .chain(Icon::CONTINENTS.map(keys::partner_zoo))
        .chain(University::ALL.map(|kind| keys::university(Some(kind))))
        .chain([keys::zoo_back(), keys::project_back(), keys::goal_back()])
        .chain(["box".into()]);
    (parts.all_cards().iter().map(card))
        .chain(goals)
        .chain(actions.flat_map(sides))
        .chain(plain.map(Component::of))
        .collect()
}
