//! The animals' figures. The rules tie no animal to an enclosure, so this is only for show.

use super::things::{Dressed, Thing};
use crate::art::geometry::{BOARD_THICKNESS, cell, zoo_grid};
use crate::art::keys;
use crate::components::*;
use crate::{Building, Zoo};
use baize_pieces::{Piece, Pose, Posture, Spin};

/// Degrees by which a figure leans back, since it is seen from nearly overhead.
const LEAN: f32 = 40.0;

/// For each building, the animals that it shows.
pub fn lodgers(zoo: &Zoo) -> Vec<Vec<Card>> {
    let buildings = &zoo.player.buildings;
    let mut lodgers = vec![Vec::new(); buildings.len()];
    let mut spare: Vec<u8> = buildings.iter().map(|building| building.load).collect();
    let mut animals: Vec<_> = zoo.animals().collect();
    let lodging = |card| {
        zoo.player
            .lodgings
            .iter()
            .filter(|it| it.0 == card)
            .last()
            .map(|it| it.1)
    };
    // Those whose home is not remembered come last, and of them the hardest to house first.
    animals.sort_by_key(|&(card, it)| {
        let terrain = it.icons[Icon::Rock] + it.icons[Icon::Water];
        let has_choice = it.standard.is_some() && (it.special.is_some() || it.flock().is_some());
        (
            lodging(card).is_none(),
            has_choice,
            std::cmp::Reverse((it.size, terrain)),
        )
    });
    for (card, animal) in animals {
        let takes = |building: &Building| match (zoo.size(building), animal.standard) {
            (Some(size), Some(need)) => (size >= need && building.load > 0).then_some(1),
            _ => animal.cubes_in(building.tile),
        };
        let homes = buildings
            .iter()
            .enumerate()
            .filter_map(|(index, building)| {
                let cubes = takes(building)?;
                let misfit = zoo.suits(animal, building.hexes).is_err();
                let is_other = lodging(card).is_none_or(|hex| !building.hexes.contains(hex));
                Some((
                    (spare[index] < cubes, is_other, misfit, building.hexes.len()),
                    index,
                    cubes,
                ))
            });
        // A flock joins whatever herd there is.
        let herd = || lodgers.iter().position(|herd: &Vec<Card>| !herd.is_empty());
        let home = homes.min().map(|(_, index, cubes)| (index, cubes));
        if let Some((index, cubes)) = home.or_else(|| Some((herd()?, 0))) {
            spare[index] = spare[index].saturating_sub(cubes);
            lodgers[index].push(card);
        }
    }
    lodgers
}

pub fn figures(zoo: &Zoo) -> Vec<Piece> {
    let mut figures = Vec::new();
    for (building, lodgers) in zoo.player.buildings.iter().zip(lodgers(zoo)) {
        let hexes: Vec<Hex> = building.hexes.iter().collect();
        // A roomy enclosure shows a pair.
        let is_pair = lodgers.len() == 1 && hexes.len() > 2 && !building.tile.is_special();
        let shown = lodgers
            .iter()
            .flat_map(|&card| (0..=u8::from(is_pair)).map(move |it| (card, it)));
        for (index, (card, mate)) in shown.enumerate() {
            let hex = hexes[(1 + index) % hexes.len()];
            let [x, y] = zoo_grid().middle(cell(hex));
            let crowd = (index / hexes.len()) as f32;
            let (turn, lean) = if index % 2 == 0 {
                (0.0, -LEAN)
            } else {
                (180.0, LEAN)
            };
            let figure = Piece {
                id: format!("figure/{}/{mate}", card.number()).into(),
                model: keys::figure(card),
                pose: Pose::at([x, y + 0.45 * crowd]).turned(turn),
                posture: Posture::Tumbled(Spin::about([1.0, 0.0, 0.0], lean)),
                scale: 1.15,
                base: Some(2.0 * BOARD_THICKNESS),
                swims: building.tile.is_aquarium(),
                enlarged: Some(keys::full_card(zoo.parts.edition, card)),
                ..Piece::default()
            };
            figures.push((figure.on(&Thing::Zoo(zoo.seat).id())).saying(zoo.parts.name(card)));
        }
    }
    figures
}
