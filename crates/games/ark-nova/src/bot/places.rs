//! A quick opinion of where a building should go, so that only the best places are tried.

use super::hand::Wish;
use super::outlook::Outlook;
use crate::Building;
use crate::components::*;

pub struct Surveyor<'a> {
    outlook: &'a Outlook<'a>,
    /// The hand's animals that have no home yet, best first.
    homeless: Vec<Wish<'a>>,
    bonuses: Vec<(Hexes, f32)>,
    open: Hexes,
    kiosks: Hexes,
    rock: Hexes,
    water: Hexes,
}

impl<'a> Surveyor<'a> {
    pub fn new(outlook: &'a Outlook<'a>) -> Self {
        let zoo = &outlook.zoo;
        let (mut homeless, mut homes) = (outlook.wishes(), zoo.player.buildings.clone());
        homeless.retain(|wish| !outlook.house(wish, &mut homes));
        let mut bonuses: Vec<(Hexes, f32)> = (zoo.map.bonuses.iter())
            .filter(|_| !zoo.has(Perk::NoBonuses))
            .map(|&(hexes, bonus)| (hexes, outlook.worth(bonus)))
            .collect();
        bonuses.extend(match zoo.map.ability {
            Some(MapAbility::Restaurant) => {
                Some((zoo.map.landmark.neighbours(), outlook.rates.income))
            }
            Some(MapAbility::Tower | MapAbility::Gate) | None => None,
            Some(_) => Some((zoo.map.landmark, 1.0 + 3.0 * outlook.rates.time)),
        });
        Self {
            outlook,
            homeless,
            bonuses,
            open: zoo.map.land() - zoo.covered,
            kiosks: zoo.player.hexes_of(Tile::Kiosk),
            rock: zoo.terrain(Icon::Rock),
            water: zoo.terrain(Icon::Water),
        }
    }

    pub fn rate(&self, tile: Tile, hexes: Hexes) -> f32 {
        let (zoo, rates) = (&self.outlook.zoo, &self.outlook.rates);
        let around = hexes.neighbours() - hexes;
        let count = |hexes: Hexes| f32::from(hexes.len());
        let mut value = 0.0;
        for &(places, worth) in &self.bonuses {
            if places.meets(hexes | around) {
                // Those beside it come within reach.
                value +=
                    worth * (count(places & hexes) + 0.15 * count(places & around & self.open));
            }
        }
        let left = self.open - hexes;
        value -= 0.25 * count((left & around) - left.neighbours()) + 0.04 * count(left & around);
        if tile == Tile::Kiosk {
            return value + rates.income * self.outlook.takings(hexes);
        }
        value += rates.income * count(self.kiosks & around);
        let shores =
            f32::from(u8::from(around.meets(self.rock)) + u8::from(around.meets(self.water)));
        if tile.standard_size().is_none() && !tile.is_special() {
            return value - 0.1 * shores;
        }
        if tile.standard_size().is_some() {
            let is_favoured = [MapAbility::Tower, MapAbility::Gate]
                .iter()
                .any(|&it| zoo.is_beside(it, hexes));
            value += if is_favoured { 2.0 } else { 0.0 };
        }
        let building = Building {
            tile,
            hexes,
            load: 0,
        };
        let tenant = self
            .homeless
            .iter()
            .find(|it| zoo.takes(it.card, it.animal, &building).is_ok());
        let fit = |it: &Wish| it.chance * (2.0 + 0.5 * it.hexes()) + 0.3 * it.promise();
        value + 0.25 * shores + tenant.map_or(0.0, fit)
    }
}
