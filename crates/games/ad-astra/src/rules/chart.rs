//! What some planets are.

use crate::components::{Planet, Set, Surface};
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, fmt};

type Written = BTreeMap<Planet, Surface>;

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Written", from = "Written")]
pub struct Chart([Set<Planet>; Surface::ALL.len()]);

impl Chart {
    pub fn get(&self, planet: Planet) -> Option<Surface> {
        (Surface::ALL.into_iter()).find(|&surface| self.of(surface).contains(planet))
    }

    pub fn of(&self, surface: Surface) -> Set<Planet> {
        self.0[surface as usize]
    }

    pub fn planets(&self) -> Set<Planet> {
        self.0.into_iter().fold(Set::EMPTY, |all, some| all | some)
    }

    pub fn insert(&mut self, planet: Planet, surface: Surface) {
        self.remove(planet);
        self.0[surface as usize].insert(planet);
    }

    pub fn remove(&mut self, planet: Planet) -> Option<Surface> {
        let surface = self.get(planet)?;
        self.0[surface as usize].remove(planet);
        Some(surface)
    }

    pub(crate) fn within(&self, planets: Set<Planet>) -> Self {
        Self(self.0.map(|some| some & planets))
    }
}

impl From<Chart> for Written {
    fn from(chart: Chart) -> Self {
        let planets = chart.planets().iter();
        (planets.filter_map(|planet| Some((planet, chart.get(planet)?)))).collect()
    }
}

impl From<Written> for Chart {
    fn from(written: Written) -> Self {
        let mut chart = Self::default();
        for (planet, surface) in written {
            chart.insert(planet, surface);
        }
        chart
    }
}

impl fmt::Debug for Chart {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        Written::from(*self).fmt(f)
    }
}
