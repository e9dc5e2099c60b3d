//! The zoo maps, and the shapes of the buildings that go on them.

use super::cards::{entries, single, title};
use super::{Effect, Hex, Hexes, MapId, Tile, names::named};
use baize_rules::{Problem, sheet::Row};
use std::str::FromStr;

named!(MapAbility, "a map's ability":
    /// 2 appeal for occupying a standard enclosure beside the landmark.
    Tower = "tower",
    /// Standard enclosures beside the landmark are two sizes larger.
    Gate = "gate",
    /// With the landmark covered, sell a hand card for 3 once a turn.
    Harbor = "harbor",
    /// 1 income for each covered hex beside the landmark.
    Restaurant = "restaurant",
    /// With the landmark covered, every animal has a waiver.
    Institute = "institute",
    /// With all the landmark's hexes covered, 1 more income for each kiosk.
    Parlors = "parlors",
    /// Each landmark hex finds a sponsor, and all of them lower every sponsor's level by 1.
    Hollywood = "hollywood",
);

/// One of the seven spaces on the left edge of a map.
#[derive(Clone, Debug)]
pub struct EdgeSpace {
    pub bonus: Vec<Effect>,
    /// It pays again in every break.
    pub is_income: bool,
}

#[derive(Clone, Debug)]
pub struct ZooMap {
    pub id: MapId,
    pub name: String,
    pub water: Hexes,
    pub rock: Hexes,
    pub upgrade_only: Hexes,
    /// Each placement bonus, with all the hexes that show it.
    pub bonuses: Vec<(Hexes, Effect)>,
    pub edge: Vec<EdgeSpace>,
    /// Conservation points for the fourth partner zoo, third university and fourth worker.
    pub last_partner: u8,
    pub last_university: u8,
    pub last_worker: u8,
    pub ability: Option<MapAbility>,
    /// The hex or hexes that the ability speaks of.
    pub landmark: Hexes,
    /// The buildings that stand at the start.
    pub start: Vec<(Hexes, Tile)>,
}

/// `a1 b2 = something`.
struct At<T>(Hexes, T);

impl<T: FromStr<Err = String>> FromStr for At<T> {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (hexes, what) = (text.split_once('='))
            .ok_or_else(|| format!("{text:?} needs hexes, an = and what is on them"))?;
        Ok(Self(hexes.parse()?, what.trim().parse()?))
    }
}

impl ZooMap {
    pub fn land(&self) -> Hexes {
        Hexes::ALL - self.water - self.rock
    }

    pub fn bonus_hexes(&self) -> Hexes {
        self.bonuses.iter().map(|(hexes, _)| *hexes).collect()
    }

    /// The landmark's hexes if the map has this ability, and otherwise none.
    pub fn landmark_of(&self, ability: MapAbility) -> Hexes {
        if self.ability == Some(ability) {
            self.landmark
        } else {
            Hexes::NONE
        }
    }

    pub(super) fn read(row: &Row, shapes: &[Shape]) -> Result<Self, Problem> {
        let income = row.numbers("income_edges", 1..=7)?;
        let space = |number: u8| {
            Ok(EdgeSpace {
                bonus: entries(row, &format!("edge{number}"))?,
                is_income: income.contains(&number),
            })
        };
        let map = Self {
            id: row.name("map")?,
            name: title(row)?,
            water: row.name("water")?,
            rock: row.name("rock")?,
            upgrade_only: row.name("upgrade_only")?,
            bonuses: (entries(row, "bonuses")?.into_iter())
                .map(|At(at, it)| (at, it))
                .collect(),
            edge: (1..=7).map(space).collect::<Result<_, Problem>>()?,
            last_partner: row.number("last_partner_cp", 0..=9)?,
            last_university: row.number("last_university_cp", 0..=9)?,
            last_worker: row.number("last_worker_cp", 0..=9)?,
            ability: single(row, "ability")?,
            landmark: row.name("landmark")?,
            start: (entries(row, "start")?.into_iter())
                .map(|At(at, it)| (at, it))
                .collect(),
        };
        if map.water.meets(map.rock) {
            return Err(row.wrong("rock", format!("{} is water too", map.water & map.rock)));
        }
        if map.ability.is_some() && map.landmark.is_empty() {
            return Err(row.wrong("landmark", "the ability needs its hex"));
        }
        let mut free = map.land();
        for &(hexes, tile) in &map.start {
            let is_plain = !tile.is_special() && !tile.is_unique();
            if !(is_plain && hexes.is_within(free) && shapes[tile as usize].fits(hexes)) {
                return Err(row.wrong("start", format!("{} cannot start on {hexes}", tile.name())));
            }
            free = free - hexes;
        }
        Ok(map)
    }
}

#[derive(Clone, Debug)]
pub struct Shape {
    /// Axial offsets, as the tile lies unturned.
    pub cells: Vec<(i32, i32)>,
    /// Tiles with one id are one shape for final scoring.
    pub id: u8,
    /// How many cubes it holds.
    pub cubes: u8,
    /// Every set of hexes that it can cover on an empty grid, in order.
    pub placements: Vec<Hexes>,
}

impl Shape {
    pub fn size(&self) -> u8 {
        self.cells.len() as u8
    }

    pub fn fits(&self, hexes: Hexes) -> bool {
        self.placements.binary_search(&hexes).is_ok()
    }

    /// What it covers with its cell (0, 0) on `origin`, after so many clockwise sixths of a turn.
    pub fn laid(&self, origin: Hex, turns: u8) -> Option<Hexes> {
        let (q, r) = origin.axial();
        let turned = |cell| (0..turns).fold(cell, |(q, r): (i32, i32), _| (-r, q + r));
        (self.cells.iter().map(|&cell| turned(cell)))
            .map(|(dq, dr)| Hex::from_axial((q + dq, r + dr)))
            .collect()
    }

    /// An origin and a number of turns with which it covers these hexes.
    pub fn pose(&self, hexes: Hexes) -> Option<(Hex, u8)> {
        let mut poses = (0..6).flat_map(|turns| hexes.iter().map(move |origin| (origin, turns)));
        poses.find(|&(origin, turns)| self.laid(origin, turns) == Some(hexes))
    }

    pub(super) fn read(row: &Row) -> Result<Self, Problem> {
        let cell = |text: &str| {
            let (q, r) = text.split_once('/')?;
            Some((q.parse::<i8>().ok()?.into(), r.parse::<i8>().ok()?.into()))
        };
        let cells: Option<Vec<_>> = row.text("cells").split_whitespace().map(cell).collect();
        let cells = (cells.filter(|cells| cells.contains(&(0, 0)) && cells.len() <= 9))
            .ok_or_else(|| {
                row.wrong(
                    "cells",
                    "write up to nine offsets such as 0/0 1/-1, one of them 0/0",
                )
            })?;
        let mut shape = Self {
            cells,
            id: row.number("shape", 0..=63)?,
            cubes: row.number("cubes", 0..=9)?,
            placements: Vec::new(),
        };
        let poses = Hexes::ALL
            .iter()
            .flat_map(|hex| (0..6).map(move |turns| (hex, turns)));
        shape.placements = poses
            .filter_map(|(hex, turns)| shape.laid(hex, turns))
            .collect();
        shape.placements.sort_unstable();
        shape.placements.dedup();
        if shape
            .placements
            .first()
            .is_none_or(|hexes| hexes.len() != shape.size())
        {
            return Err(row.wrong("cells", "the cells must differ, and fit on a map"));
        }
        Ok(shape)
    }
}
