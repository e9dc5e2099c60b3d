//! The faces that an owner may scan.

use super::pieces::species_key;
use crate::{ZooVadis, components::Species};
use baize_rules::Component;

pub fn all(game: &ZooVadis) -> Vec<Component> {
    let parts = &game.components;
    let board = |side: &String| {
        let face = (*side == parts.side).then(|| game.grounds().picture.clone());
        Component::named(format!("board-{side}"), face)
    };
    let tile = |species| {
        let key = species_key("tile", species);
        let face = format!("{key}/{}", parts.reward(species)).into();
        Component::named(key.as_str().replace('/', "-"), Some(face)).also(key)
    };
    let laurels = ["1", "2", "keeper", "peacock", "recover", "3", "4", "5"];
    (parts.sides.iter().map(board))
        .chain(Species::ALL.map(tile))
        .chain(laurels.map(|kind| Component::of(format!("laurel/{kind}"))))
        .chain(Species::ALL.map(|species| Component::of(species_key("mat", species))))
        .chain(["tile-used", "laurel-back", "box"].map(Component::of))
        .collect()
}
