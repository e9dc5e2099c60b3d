//! The faces that an owner may scan.

use crate::ArkOfTheCovenant;
use baize_rules::Component;

pub fn all(game: &ArkOfTheCovenant) -> Vec<Component> {
    let designs = game.tiles.designs.iter();
    let tiles = designs.map(|design| Component::of(format!("tile/{}", design.id)));
    let rest = ["tile-back", "track", "box"].map(Component::of);
    tiles.chain(rest).collect()
}
