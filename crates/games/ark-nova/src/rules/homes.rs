//! What an animal costs, where it may live, and what it leaves behind.

use super::action::Home;
use super::fault::{Fault, Verdict};
use super::pending::Activity;
use super::player::Building;
use super::zoo::Zoo;
use crate::components::*;
use baize_rules::require;

/// An animal's price, item by item.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Price {
    pub printed: u8,
    /// The surcharge for playing it from the display.
    pub folder: u8,
    /// The discounts.
    pub partners: u8,
    pub sponsors: u8,
    pub action: u8,
}

impl Price {
    pub fn total(self) -> u8 {
        let discounts = [self.partners, self.sponsors, self.action];
        discounts
            .into_iter()
            .fold(self.printed + self.folder, u8::saturating_sub)
    }
}

impl Building {
    /// The hex by which actions name it.
    pub fn key(&self) -> Option<Hex> {
        self.hexes.first()
    }
}

impl Zoo<'_> {
    /// In the action under way, if there is one, or else as the next Animals action's first.
    pub fn price(&self, card: Card, activity: Option<&Activity>) -> Price {
        let Some(animal) = self.parts.animal(card) else {
            return Price::default();
        };
        let (alternate, upgraded, done) = match activity.filter(|it| it.kind == ActionKind::Animals)
        {
            Some(it) => (it.alternate, it.upgraded, it.done),
            None => {
                let own = self.player.card(ActionKind::Animals);
                (own.alternate, own.upgraded, 0)
            }
        };
        let discount = |(_, rule)| match rule {
            Ongoing::Discount(class, amount) if class == animal.class() => amount,
            _ => 0,
        };
        Price {
            printed: animal.cost,
            folder: self.table.folder_of(card).unwrap_or(0),
            partners: self
                .player
                .partners
                .iter()
                .map(|it| 3 * animal.icons[it].min(9))
                .sum(),
            sponsors: self.ongoing().map(discount).fold(0, u8::saturating_add),
            action: 2 * u8::from(
                alternate == Some(Alternate::AnimalsDiscount) && !upgraded && done == 0,
            ),
        }
    }

    /// The waivers that this animal has without spending anything.
    pub fn free_waivers(&self, animal: &Animal) -> u8 {
        u8::from(self.has_reached(MapAbility::Institute))
            + u8::from(animal.class() == Class::Large && self.has(Perk::LargeWaiver))
    }

    /// The class that this zoo may no longer play.
    pub fn banned(&self) -> Option<Class> {
        match self
            .player
            .specialty
            .filter(|_| self.has(Perk::Specialist))?
        {
            Class::Small => Some(Class::Large),
            _ => Some(Class::Small),
        }
    }

    /// The size of a standard enclosure, with what the map and sponsors add.
    pub fn size(&self, building: &Building) -> Option<u8> {
        let printed = building.tile.standard_size()?;
        let expanded =
            printed == 3 && building.hexes.meets(Hexes::BORDER) && self.has(Perk::BorderExpansion);
        let size = if expanded { 5 } else { printed };
        Some(size + 2 * u8::from(self.is_beside(MapAbility::Gate, building.hexes)))
    }

    /// Whether these hexes touch the landmark of this ability, which has not been built over.
    pub fn is_beside(&self, ability: MapAbility, hexes: Hexes) -> bool {
        let landmark = self.map.landmark_of(ability) - self.covered;
        !landmark.is_empty() && landmark.neighbours().meets(hexes)
    }

    /// The cubes that a special enclosure still has room for.
    pub fn room(&self, building: &Building) -> u8 {
        self.parts
            .shape(building.tile)
            .cubes
            .saturating_sub(building.load)
    }

    /// Whether an enclosure on these hexes has the rock and water that an animal needs.
    pub fn suits(&self, animal: &Animal, hexes: Hexes) -> Verdict {
        for terrain in [Icon::Rock, Icon::Water] {
            let need = animal.icons[terrain];
            if need > 0 && !self.has(Perk::AnyTerrain) {
                let have = (hexes.neighbours() & self.terrain(terrain)).len();
                require(
                    have >= need,
                    Fault::MustTouch {
                        terrain,
                        need,
                        have,
                    },
                )?;
            }
        }
        Ok(())
    }

    /// Whether one building could take the whole animal now.
    pub fn takes(&self, card: Card, animal: &Animal, building: &Building) -> Verdict {
        match (
            self.size(building),
            animal.standard,
            animal.cubes_in(building.tile),
        ) {
            (Some(have), Some(need), _) => {
                require(building.load == 0, Fault::Occupied)?;
                require(have >= need, Fault::TooSmall { need, have })?;
            }
            (.., Some(need)) => {
                let have = self.room(building);
                require(have >= need, Fault::NoRoom { need, have })?;
            }
            _ => return Err(Fault::NotItsHome(card)),
        }
        self.suits(animal, building.hexes)
    }

    /// Every place where an animal could be housed now.
    pub fn homes(&self, card: Card) -> Vec<Home> {
        let Some(animal) = self.parts.animal(card) else {
            return Vec::new();
        };
        let mut homes: Vec<Home> = (self.player.buildings.iter())
            .filter(|it| !it.tile.is_aquarium() && self.takes(card, animal, it).is_ok())
            .filter_map(|it| it.key().map(Home::Enclosure))
            .collect();
        self.splits(animal, true, |tank| self.room(tank), &mut homes);
        if animal.flock().is_some_and(|size| self.has_herd(size)) {
            homes.push(Home::Flock);
        }
        homes
    }

    fn has_herd(&self, size: u8) -> bool {
        self.animals()
            .any(|(_, other)| other.icons[Icon::Herbivore] > 0 && other.size >= size)
    }

    /// Every way to share an animal's cubes among the aquariums, each taking up to its `limit`.
    fn splits(
        &self,
        animal: &Animal,
        needs_terrain: bool,
        limit: impl Fn(&Building) -> u8,
        out: &mut Vec<Home>,
    ) {
        let Some(cubes) = animal.aquarium else { return };
        let tanks = Tile::AQUARIUMS.map(|tile| {
            (self.player.building(tile))
                .filter(|it| !needs_terrain || self.suits(animal, it.hexes).is_ok())
        });
        if tanks.iter().all(Option::is_none) {
            return;
        }
        let [small, large, tunnel] = tanks.map(|tank| tank.as_ref().map_or(0, &limit));
        for a in 0..=small.min(cubes) {
            for b in (0..=large.min(cubes - a)).filter(|b| cubes - a - b <= tunnel) {
                out.push(Home::Aquariums([a, b, cubes - a - b]));
            }
        }
    }

    pub fn check_home(&self, card: Card, home: Home) -> Verdict {
        let animal = self.parts.animal(card).ok_or(Fault::NotEligible(card))?;
        if self.homes(card).contains(&home) {
            return Ok(());
        }
        match (home, animal.aquarium, animal.flock()) {
            (Home::Enclosure(hex), ..) => {
                let building = self.player.building_at(hex).ok_or(Fault::NoHome(card))?;
                self.takes(card, animal, &building)?;
                if let Some(key) = building.key().filter(|_| !building.tile.is_aquarium()) {
                    return Err(Fault::NamedBy(key));
                }
            }
            (Home::Aquariums(cubes), Some(_), _) => {
                for (tile, need) in Tile::AQUARIUMS
                    .into_iter()
                    .zip(cubes)
                    .filter(|(_, it)| *it > 0)
                {
                    let tank = self.player.building(tile).ok_or(Fault::NoHome(card))?;
                    let have = self.room(&tank);
                    require(have >= need, Fault::NoRoom { need, have })?;
                    self.suits(animal, tank.hexes)?;
                }
            }
            (Home::Flock, _, Some(size)) => return Err(Fault::NoHerd(size)),
            _ => {}
        }
        Err(Fault::NotItsHome(card))
    }

    /// The equally good places that an animal could leave, as it is released or moves to `new`.
    pub fn vacancies(&self, card: Card, new: Option<Tile>) -> Vec<Home> {
        let mut homes = Vec::new();
        let Some(animal) = self.parts.animal(card) else {
            return homes;
        };
        let home = |building: &Building| building.key().map(Home::Enclosure);
        for needs_terrain in [true, false] {
            let suited = (self.player.buildings.iter())
                .filter(|it| !needs_terrain || self.suits(animal, it.hexes).is_ok());
            if let Some((tile, cubes)) = animal.special.filter(|(tile, _)| Some(*tile) != new) {
                homes.extend(
                    suited
                        .clone()
                        .filter(|it| it.tile == tile && it.load >= cubes)
                        .filter_map(home),
                );
            }
            if !new.is_some_and(Tile::is_aquarium) {
                self.splits(animal, needs_terrain, |tank| tank.load, &mut homes);
            }
            if homes.is_empty() && animal.standard.is_some() {
                let fitting = suited.filter(|it| it.load > 0 && self.size(it) >= animal.standard);
                let least = fitting.clone().map(|it| self.size(it)).min();
                homes.extend(
                    fitting
                        .filter(|it| Some(self.size(it)) == least)
                        .filter_map(home),
                );
            }
            if !homes.is_empty() {
                break;
            }
        }
        homes
    }
}

impl Animal {
    /// Its cubes in a special enclosure, if it can live there.
    pub fn cubes_in(&self, tile: Tile) -> Option<u8> {
        match self.special {
            _ if tile.is_aquarium() => self.aquarium,
            Some((special, cubes)) if special == tile => Some(cubes),
            _ => None,
        }
    }
}
