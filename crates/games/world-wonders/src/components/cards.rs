//! Tiles, cards and tracks, each read from a row of its table.

use super::{
    Direction, Footing, Gains, Kind, Measure, Need, Pack, Resource, Shape, StackId, Wonder,
};
use baize_rules::{Problem, sheet::Row};
use std::str::FromStr;

/// Ten Buildings of one shape and price.
#[derive(Clone, Debug)]
pub struct Stack {
    pub price: u8,
    /// The fewest players with whom it is used.
    pub players: u8,
    pub shape: Shape,
    pub(super) gains: Vec<Gains>,
}

impl Stack {
    pub(super) fn parse(row: &Row) -> Result<Self, Problem> {
        let mut gains = Vec::new();
        for column in Kind::ALL.map(Kind::word) {
            let pair: Vec<Gains> = row.names(column)?;
            if pair.len() != 2 {
                return Err(row.wrong(column, "it needs the gains of two tiles, as in FF FC"));
            }
            gains.extend(pair);
        }
        Ok(Self {
            price: row.number("price", 1..=9)?,
            players: row.number("players", 1..=5)?,
            shape: without_symbols(row, "shape", land_shape(row)?)?,
            gains,
        })
    }
}

fn land_shape(row: &Row) -> Result<Shape, Problem> {
    let shape: Shape = row.name("shape")?;
    let is_land = |cell: &(_, Footing)| matches!(cell.1, Footing::Land | Footing::Symbol);
    if shape.parts.len() > 1 || !shape.parts[0].cells.iter().all(is_land) {
        return Err(row.wrong("shape", "it must be one part, all on land"));
    }
    Ok(shape)
}

fn without_symbols(row: &Row, column: &str, shape: Shape) -> Result<Shape, Problem> {
    if !shape.forms[0].symbols.is_empty() {
        return Err(row.wrong(column, "only the Amazon has nugget symbols"));
    }
    Ok(shape)
}

fn name(row: &Row) -> Result<String, Problem> {
    let name = row.text("name");
    if !(1..=40).contains(&name.chars().count()) {
        return Err(row.wrong("name", "it needs 1 to 40 characters"));
    }
    Ok(name.to_owned())
}

#[derive(Clone, Debug)]
pub struct Monument {
    pub name: String,
    pub shape: Shape,
    pub needs: Vec<Need>,
    /// On its ordinary card.
    pub rings: u8,
    pub gains: Gains,
    /// On its Mundo card.
    pub goal: Option<Goal>,
}

/// A Mundo card scores 1, and 1 more for each of the `steps` that its measure reaches.
#[derive(Clone, Copy, Debug)]
pub struct Goal {
    pub measure: Measure,
    pub steps: [u8; 2],
}

impl Goal {
    pub fn points(&self, measured: u32) -> i32 {
        1 + self
            .steps
            .iter()
            .filter(|&&step| measured >= step.into())
            .count() as i32
    }

    fn parse(row: &Row) -> Result<Self, Problem> {
        let two = row.number("two_points", 1..=200)?;
        Ok(Self {
            measure: row.name("measure")?,
            steps: [two, row.number("three_points", two..=200)?],
        })
    }
}

impl Monument {
    pub(super) fn parse(pack: Pack, row: &Row) -> Result<Self, Problem> {
        let needs: Vec<Need> = row.names("needs")?;
        if (1..needs.len()).any(|index| needs[..index].contains(&needs[index])) {
            return Err(row.wrong("needs", "a need is named twice"));
        }
        let mut goal = ["measure", "two_points", "three_points"].into_iter();
        if pack != Pack::Mundo
            && let Some(column) = goal.find(|column| !matches!(row.text(column), "" | "-"))
        {
            return Err(row.wrong(column, "only the Mundo pack has goals, so write -"));
        }
        Ok(Self {
            name: name(row)?,
            shape: without_symbols(row, "footprint", row.name("footprint")?)?,
            needs,
            rings: row.number("rings", 0..=9)?,
            gains: row.name("gains")?,
            goal: (pack == Pack::Mundo)
                .then(|| Goal::parse(row))
                .transpose()?,
        })
    }
}

#[derive(Clone, Debug)]
pub struct NaturalWonder {
    pub name: String,
    pub shape: Shape,
    /// The most activations, where its card sets a limit.
    pub limit: Option<u8>,
}

impl NaturalWonder {
    pub(super) fn parse(wonder: Wonder, row: &Row) -> Result<Self, Problem> {
        let shape = land_shape(row)?;
        let is_limited = !matches!(row.text("activations"), "" | "-");
        if is_limited && matches!(wonder, Wonder::Amazon | Wonder::TableMountain) {
            return Err(row.wrong("activations", "its nuggets are its only limit, so write -"));
        }
        Ok(Self {
            name: name(row)?,
            shape: if wonder == Wonder::Amazon {
                shape.never_turned()
            } else {
                without_symbols(row, "shape", shape)?
            },
            limit: is_limited
                .then(|| row.number("activations", 1..=12))
                .transpose()?,
        })
    }
}

/// A side of the Resource board. Every marker starts on 0.
#[derive(Clone, Debug)]
pub struct Tracks {
    /// The spaces with a Population symbol, by [`Resource`].
    pub symbols: [Vec<u8>; 3],
    pub last_resource: u8,
    pub last_population: u8,
    /// Spaces of the Population track.
    pub rings: Vec<u8>,
    pub table_mountain: Vec<u8>,
}

impl Tracks {
    pub(super) fn parse(row: &Row) -> Result<Self, Problem> {
        let last_resource = row.number("last_resource", 1..=24)?;
        let last_population = row.number("last_population", 1..=24)?;
        let spaces = |column: &str, last: u8| -> Result<Vec<u8>, Problem> {
            Some(row.numbers(column, 1..=last)?)
                .filter(|spaces| spaces.len() <= 24)
                .ok_or_else(|| {
                    row.wrong(column, format!("it needs up to 24 spaces from 1 to {last}"))
                })
        };
        let [food, ceramics, gears] =
            Resource::ALL.map(|track| spaces(track.word(), last_resource));
        Ok(Self {
            symbols: [food?, ceramics?, gears?],
            last_resource,
            last_population,
            rings: spaces("rings", last_population)?,
            table_mountain: spaces("table_mountain", last_population)?,
        })
    }

    /// How many of some spaces a marker reaches or passes on its way.
    pub fn passed(spaces: &[u8], from: u8, to: u8) -> u8 {
        spaces
            .iter()
            .filter(|&&space| from < space && space <= to)
            .count() as u8
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Objective {
    pub measure: Measure,
    /// For first and second place.
    pub awards: [u8; 2],
}

impl Objective {
    pub(super) fn parse(row: &Row) -> Result<Self, Problem> {
        let measure = row.name("measure")?;
        if matches!(measure, Measure::RoadInGap | Measure::Neighbours) {
            return Err(row.wrong("measure", "only a Monument can have that measure"));
        }
        let first = row.number("first", 1..=20)?;
        Ok(Self {
            measure,
            awards: [first, row.number("second", 0..=first)?],
        })
    }
}

/// What a solo card may tell the Automa to take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    LeftMonument,
    RightMonument,
    LongRoad,
    ShortRoads,
    Tower,
    Stack(StackId),
}

impl FromStr for Pick {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        Ok(match text.to_ascii_uppercase().as_str() {
            "LEFT" => Self::LeftMonument,
            "RIGHT" => Self::RightMonument,
            "LONG" => Self::LongRoad,
            "SHORT" => Self::ShortRoads,
            "TOWER" => Self::Tower,
            _ => Self::Stack(text.parse().map_err(|_| {
                format!("{text:?} is not LEFT, RIGHT, LONG, SHORT, TOWER or a stack such as S1")
            })?),
        })
    }
}

#[derive(Clone, Debug)]
pub struct SoloCard {
    /// From the top.
    pub sections: [Vec<Pick>; 3],
}

impl SoloCard {
    pub(super) fn parse(row: &Row) -> Result<Self, Problem> {
        Ok(Self {
            sections: [
                row.names("top")?,
                row.names("middle")?,
                row.names("bottom")?,
            ],
        })
    }
}

/// What an event brings to every map.
#[derive(Clone, Copy, Debug)]
pub struct EventCard {
    pub barbarian: bool,
    pub nugget: bool,
}

impl EventCard {
    pub(super) fn parse(row: &Row) -> Result<Self, Problem> {
        Ok(Self {
            barbarian: row.flag("barbarians")?,
            nugget: row.flag("nuggets")?,
        })
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Location {
    pub barbarian: Direction,
    pub nugget: Direction,
}

impl Location {
    pub(super) fn parse(row: &Row) -> Result<Self, Problem> {
        Ok(Self {
            barbarian: row.name("barbarian")?,
            nugget: row.name("nugget")?,
        })
    }
}
