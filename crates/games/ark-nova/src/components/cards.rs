//! Animals, sponsors, conservation projects and final scoring cards.

use super::condition::counted_icon;
use super::measure::number;
use super::{
    Amount, Class, Condition, Effect, Goal, Icon, Icons, Measure, Ongoing, Resource, Tile,
};
use baize_rules::{Problem, sheet::Row};
use std::str::FromStr;

#[derive(Clone, Debug)]
pub struct Animal {
    pub name: String,
    pub cost: u8,
    pub size: u8,
    /// The size of standard enclosure that it needs, if it can live in one.
    pub standard: Option<u8>,
    /// The petting zoo, reptile house or aviary that it can live in, and its cubes there.
    pub special: Option<(Tile, u8)>,
    /// Its cubes, if it can live in aquariums.
    pub aquarium: Option<u8>,
    pub conditions: Vec<Condition>,
    /// Its rock and water icons are also what its enclosure must touch.
    pub icons: Icons,
    pub appeal: u8,
    pub conservation: u8,
    pub reputation: u8,
    /// In a solo or peaceful game, an attack is already replaced here.
    pub abilities: Vec<Effect>,
    pub reef: Option<Effect>,
    pub wave: bool,
}

#[derive(Clone, Debug)]
pub struct Sponsor {
    pub name: String,
    pub level: u8,
    pub conditions: Vec<Condition>,
    /// Its rock and water icons are also what its tile must touch.
    pub icons: Icons,
    pub person: bool,
    pub wave: bool,
    pub tile: Option<Tile>,
    pub on_play: Vec<Effect>,
    pub ongoing: Vec<Ongoing>,
    pub income: Vec<Effect>,
    /// Appeal or conservation points.
    pub end_game: Option<(Resource, Amount)>,
}

#[derive(Clone, Debug)]
pub struct Project {
    pub name: String,
    /// It is one of those laid out at setup, and is not in the zoo deck.
    pub is_setup: bool,
    /// For the player who brings the card into play.
    pub founder_bonus: Vec<Effect>,
    pub slots: [Slot; 3],
}

#[derive(Clone, Debug)]
pub struct Slot {
    pub need: Need,
    pub reward: Vec<Effect>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    Count(Measure, u8),
    /// Give up an animal with this icon and class.
    Release(Icon, Class),
    /// An animal with this icon, and a partner zoo of its continent.
    Breeding(Icon),
}

#[derive(Clone, Debug)]
pub struct GoalCard {
    pub id: Goal,
    pub name: String,
    /// Its conservation points.
    pub amount: Amount,
}

impl Animal {
    pub fn class(&self) -> Class {
        Class::of_size(self.size)
    }

    /// The size of herbivore that lets it do without an enclosure.
    pub fn flock(&self) -> Option<u8> {
        self.abilities.iter().find_map(|ability| match ability {
            Effect::Flock(size) => Some(*size),
            _ => None,
        })
    }

    pub(super) fn read(row: &Row, peaceful: bool) -> Result<Self, Problem> {
        let mut animal = Self {
            name: title(row)?,
            cost: row.number("cost", 0..=99)?,
            size: row.number("size", 1..=5)?,
            standard: None,
            special: None,
            aquarium: None,
            conditions: row.names("conditions")?,
            icons: icons(row)?,
            appeal: row.number("appeal", 0..=99)?,
            conservation: row.number("cp", 0..=9)?,
            reputation: row.number("rep", 0..=9)?,
            abilities: entries(row, "abilities")?,
            reef: single(row, "reef")?,
            wave: row.flag("wave")?,
        };
        animal.icons[Icon::Rock] = row.number("rock", 0..=6)?;
        animal.icons[Icon::Water] = row.number("water", 0..=6)?;
        if animal
            .reef
            .is_some_and(|reef| matches!(reef, Effect::Reef | Effect::Symbiosis))
        {
            return Err(row.wrong("reef", "this effect could set itself off without end"));
        }
        for home in row.word("homes").split(' ') {
            let (kind, need) = home.split_once(':').unwrap_or((home, ""));
            let need = number(need).map_err(|why| row.wrong("homes", why))?;
            match (kind, kind.parse()) {
                ("standard", _) => animal.standard = Some(need),
                ("aquarium", _) => animal.aquarium = Some(need),
                (_, Ok(tile @ (Tile::PettingZoo | Tile::ReptileHouse | Tile::Aviary))) => {
                    animal.special = Some((tile, need));
                }
                _ => {
                    let homes = "standard, petting-zoo, reptile-house, aviary, aquarium";
                    return Err(row.wrong("homes", format!("{kind:?} is not one of {homes}")));
                }
            }
        }
        if let Some(instead) = single(row, "solo")?.filter(|_| peaceful) {
            let attacks = animal.abilities.iter_mut().filter(|it| it.is_attack());
            attacks.for_each(|attack| *attack = instead);
        }
        Ok(animal)
    }
}

impl Sponsor {
    pub(super) fn read(row: &Row) -> Result<Self, Problem> {
        let end_game = match single(row, "end_game")? {
            None => None,
            Some(Effect::Gain(gain @ (Resource::Appeal | Resource::Conservation), amount)) => {
                Some((gain, amount))
            }
            Some(_) => return Err(row.wrong("end_game", "only appeal and cp score at the end")),
        };
        let tile: Option<Tile> = single(row, "tile")?;
        if tile.is_some_and(|tile| !tile.is_unique()) {
            return Err(row.wrong("tile", "a sponsor's tile must be a unique building"));
        }
        Ok(Self {
            name: title(row)?,
            level: row.number("level", 1..=12)?,
            conditions: row.names("conditions")?,
            icons: icons(row)?,
            person: row.flag("person")?,
            wave: row.flag("wave")?,
            tile,
            on_play: entries(row, "on_play")?,
            ongoing: entries(row, "ongoing")?,
            income: entries(row, "income")?,
            end_game,
        })
    }
}

impl Project {
    pub(super) fn read(row: &Row) -> Result<Self, Problem> {
        let slot = |need: &str, reward: &str| {
            let need = match row.word("kind").as_str() {
                "count" => Need::Count(row.name("measure")?, row.number(need, 0..=99)?),
                "release" => Need::Release(row.name("measure")?, row.name(need)?),
                "breeding" => Need::Breeding(row.name("measure")?),
                _ => return Err(row.wrong("kind", "write count, release or breeding")),
            };
            Ok(Slot {
                need,
                reward: entries(row, reward)?,
            })
        };
        Ok(Self {
            name: title(row)?,
            is_setup: match row.word("deck").as_str() {
                "setup" => true,
                "zoo" => false,
                _ => return Err(row.wrong("deck", "write setup or zoo")),
            },
            founder_bonus: entries(row, "founder_bonus")?,
            slots: [
                slot("need1", "reward1")?,
                slot("need2", "reward2")?,
                slot("need3", "reward3")?,
            ],
        })
    }
}

impl GoalCard {
    pub(super) fn read(row: &Row) -> Result<Self, Problem> {
        let mut steps = [(0, 0); 4];
        for (points, step) in (1..).zip(&mut steps) {
            *step = (row.number(&format!("for_{points}cp"), 0..=99)?, points);
        }
        Ok(Self {
            id: Goal(row.number("no", 1..=99)?),
            name: title(row)?,
            amount: Amount::By {
                of: row.name("measure")?,
                steps,
            },
        })
    }
}

pub(super) fn title(row: &Row) -> Result<String, Problem> {
    match row.text("name") {
        "" => Err(row.wrong("name", "a name is needed")),
        name if name.chars().count() > 60 => {
            Err(row.wrong("name", "a name has at most 60 characters"))
        }
        name => Ok(name.to_owned()),
    }
}

fn icons(row: &Row) -> Result<Icons, Problem> {
    let mut icons = Icons::default();
    for text in row
        .text("icons")
        .split_whitespace()
        .filter(|text| *text != "-")
    {
        let (icon, count) = counted_icon(text).map_err(|why| row.wrong("icons", why))?;
        icons[icon] = icons[icon].saturating_add(count);
    }
    Ok(icons)
}

/// Entries with semicolons between them, or `-` for none.
pub(super) fn entries<T: FromStr<Err = String>>(
    row: &Row,
    column: &str,
) -> Result<Vec<T>, Problem> {
    let text = row.word(column);
    let entries = text.split(';').map(str::trim);
    (entries.filter(|entry| !matches!(*entry, "" | "-")))
        .map(|entry| entry.parse().map_err(|why| row.wrong(column, why)))
        .collect()
}

pub(super) fn single<T: FromStr<Err = String>>(
    row: &Row,
    column: &str,
) -> Result<Option<T>, Problem> {
    let mut entries = entries(row, column)?;
    match entries.len() {
        0 | 1 => Ok(entries.pop()),
        _ => Err(row.wrong(column, "there is room for only one entry")),
    }
}
