//! What everyone knows of one player.

use crate::components::{
    Artifact, Card, Category, Goods, PAWNS_EACH, Pawn, Place, Planet, Set, System,
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    /// Every transfer is public, so anyone could count this. The table shows the cards only to
    /// their holder, except while a Trade card resolves.
    pub hand: Goods,
    /// A ship keeps its index for the whole game. Those not yet built are `None`.
    pub ships: [Option<Place>; PAWNS_EACH as usize],
    pub colonies: Set<Planet>,
    pub factories: Set<Planet>,
    pub terraformers: Set<Planet>,
    pub looked_at: Set<System>,
    /// Scoring cards that lie face up beside the board.
    pub set_aside: Set<Card>,
    /// How many artifacts are in hand.
    pub artifacts: u8,
    pub spent: Set<Artifact>,
    pub ledger: Ledger,
}

impl Player {
    pub fn score(&self) -> i32 {
        self.ledger.points().into_iter().map(i32::from).sum()
    }

    pub fn fleet(&self) -> impl Iterator<Item = Place> + Clone + use<> {
        self.ships.into_iter().flatten()
    }

    /// The planets under the player's ships.
    pub fn berths(&self) -> Set<Planet> {
        self.fleet().filter_map(Place::planet).collect()
    }

    /// The planets that hold any pawn of the player's.
    pub fn planets(&self) -> Set<Planet> {
        self.berths() | self.colonies | self.factories | self.terraformers
    }

    pub fn in_play(&self, pawn: Pawn) -> u8 {
        match pawn {
            Pawn::Starship => self.fleet().count() as u8,
            Pawn::Colony => self.colonies.len(),
            Pawn::Factory => self.factories.len(),
            Pawn::Terraformer => self.terraformers.len(),
        }
    }

    pub fn supply(&self, pawn: Pawn) -> u8 {
        PAWNS_EACH.saturating_sub(self.in_play(pawn))
    }

    pub fn pawns(&self) -> u8 {
        Pawn::ALL.map(|pawn| self.in_play(pawn)).into_iter().sum()
    }

    /// The cards that the player's pawns on these planets yield.
    pub fn income(&self, planets: Set<Planet>) -> u8 {
        let ships = self.fleet().filter_map(Place::planet);
        ships.filter(|&planet| planets.contains(planet)).count() as u8
            + (self.colonies & planets).len()
            + 2 * (self.factories & planets).len()
    }

    /// What a category is worth now, before any bonus. For a discard it is the largest set.
    pub fn points(&self, category: Category) -> u8 {
        match category {
            Category::Settlements => self.colonies.len() + 2 * self.factories.len(),
            Category::Starships => 2 * self.in_play(Pawn::Starship),
            Category::Terraformers => 3 * self.terraformers.len(),
            Category::Systems => {
                let planets = self.planets();
                let is_reached = |system: &&System| !(planets & system.orbits()).is_empty();
                System::ALL.iter().filter(is_reached).count() as u8
            }
            Category::Identical | Category::Different => {
                let largest = match category {
                    Category::Identical => self.hand.most_alike(),
                    _ => self.hand.kinds(),
                };
                if largest < super::numbers::SMALLEST_SET {
                    0
                } else {
                    largest
                }
            }
        }
    }

    /// Puts a pawn from the supply on its site.
    pub(crate) fn place(&mut self, pawn: Pawn, site: Place) {
        match (pawn, site) {
            (Pawn::Colony, Place::Planet(planet)) => self.colonies.insert(planet),
            (Pawn::Factory, Place::Planet(planet)) => {
                self.colonies.remove(planet);
                self.factories.insert(planet);
            }
            (Pawn::Terraformer, Place::Planet(planet)) => self.terraformers.insert(planet),
            _ => {
                if let Some(unbuilt) = self.ships.iter_mut().find(|ship| ship.is_none()) {
                    *unbuilt = Some(site);
                }
            }
        }
    }
}

/// Where a player's points came from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Ledger {
    pub settlements: u16,
    pub starships: u16,
    pub terraformers: u16,
    pub systems: u16,
    pub identical: u16,
    pub different: u16,
    pub bonuses: u16,
    pub terraforming: u16,
    pub alien_building: u16,
    pub artifacts: u16,
}

impl Ledger {
    /// In the order of [`Ledger::points`].
    pub const LABELS: [&str; 10] = [
        "Colonies and Factories",
        "Starships",
        "Terraformers",
        "Systems",
        "Identical Resources",
        "Different Resources",
        "Bonuses for the most",
        "Building terraformers",
        "Building on alien planets",
        "Artifacts",
    ];

    pub fn points(&self) -> [u16; 10] {
        [
            self.settlements,
            self.starships,
            self.terraformers,
            self.systems,
            self.identical,
            self.different,
            self.bonuses,
            self.terraforming,
            self.alien_building,
            self.artifacts,
        ]
    }

    pub(crate) fn line(&mut self, category: Category) -> &mut u16 {
        match category {
            Category::Settlements => &mut self.settlements,
            Category::Starships => &mut self.starships,
            Category::Terraformers => &mut self.terraformers,
            Category::Systems => &mut self.systems,
            Category::Identical => &mut self.identical,
            Category::Different => &mut self.different,
        }
    }
}
