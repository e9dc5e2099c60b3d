//! A player's points, by where they came from.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Score {
    pub roads: i32,
    pub cities: i32,
    pub temples: i32,
    pub ark: i32,
    pub unfinished_temples: i32,
    pub unfinished_roads: i32,
    pub unfinished_cities: i32,
    pub fields: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Category {
    Roads,
    Cities,
    Temples,
    Ark,
    UnfinishedTemples,
    UnfinishedRoads,
    UnfinishedCities,
    Fields,
}

impl Category {
    pub const ALL: [Category; 8] = [
        Self::Roads,
        Self::Cities,
        Self::Temples,
        Self::Ark,
        Self::UnfinishedTemples,
        Self::UnfinishedRoads,
        Self::UnfinishedCities,
        Self::Fields,
    ];

    pub fn label(self) -> &'static str {
        match self {
            Self::Roads => "Roads",
            Self::Cities => "Cities",
            Self::Temples => "Temples",
            Self::Ark => "The Ark",
            Self::UnfinishedTemples => "Unfinished temples",
            Self::UnfinishedRoads => "Unfinished roads",
            Self::UnfinishedCities => "Unfinished cities",
            Self::Fields => "Fields",
        }
    }
}

impl Score {
    pub fn total(&self) -> i32 {
        Category::ALL
            .into_iter()
            .map(|category| self.get(category))
            .sum()
    }

    pub(crate) fn get(mut self, category: Category) -> i32 {
        *self.of(category)
    }

    pub(crate) fn of(&mut self, category: Category) -> &mut i32 {
        match category {
            Category::Roads => &mut self.roads,
            Category::Cities => &mut self.cities,
            Category::Temples => &mut self.temples,
            Category::Ark => &mut self.ark,
            Category::UnfinishedTemples => &mut self.unfinished_temples,
            Category::UnfinishedRoads => &mut self.unfinished_roads,
            Category::UnfinishedCities => &mut self.unfinished_cities,
            Category::Fields => &mut self.fields,
        }
    }
}
