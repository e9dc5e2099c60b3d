//! Reading the tables, with messages that point at the cell in the wrong.

use super::tables::{ARTIFACTS, CARDS, COSTS, PLANETS, SCORING};
use super::{
    Artifact, Card, Components, Cost, FEWEST_ORBITS, Face, Faction, MAX_PLAYERS, MOST_ORBITS, Pawn,
    Relic, Set, Surface, System,
};
use baize_rules::sheet::Row;
use baize_rules::{Problem, Setup};
use std::str::FromStr;

/// There must be an artifact for each, even with both optional ones left out.
const MOST_ALIENS: u8 = 9;

impl Components {
    pub(crate) fn read(setup: &Setup) -> Result<Self, Problem> {
        setup.check_tables(&crate::rules::about::ABOUT)?;
        let mut components = Self {
            faces: [[Face::Build; Card::ALL.len()]; MAX_PLAYERS],
            costs: Default::default(),
            planets: Default::default(),
            habitable: Set::EMPTY,
            artifacts: Default::default(),
        };
        components.read_cards(setup)?;
        components.read_planets(setup)?;
        let rows = COSTS.rows(setup)?;
        let rows = in_order(COSTS.file, rows.iter(), "pawn", &Pawn::ALL.map(Pawn::id))?;
        for (cost, row) in components.costs.iter_mut().zip(rows) {
            *cost = price(row)?;
        }
        let rows = ARTIFACTS.rows(setup)?;
        let ids = Artifact::ALL.map(Artifact::id);
        let rows = in_order(ARTIFACTS.file, rows.iter(), "artifact", &ids)?;
        for (artifact, row) in Artifact::ALL.into_iter().zip(rows) {
            components.artifacts[artifact as usize] = relic(artifact, row)?;
        }
        Ok(components)
    }

    fn read_cards(&mut self, setup: &Setup) -> Result<(), Problem> {
        let (cards, scoring) = (CARDS.rows(setup)?, SCORING.rows(setup)?);
        let ids = Card::ALL.map(Card::id);
        let scoring = in_order(
            SCORING.file,
            scoring.iter(),
            "card",
            &ids[Card::S1 as usize..],
        )?;
        for row in &cards {
            row.name::<Faction>("colour")?;
        }
        for (faction, faces) in Faction::ALL.into_iter().zip(&mut self.faces) {
            let own = cards.iter().filter(|row| row.name("colour") == Ok(faction));
            let whose = format!("{}, colour {faction},", CARDS.file);
            let own = in_order(&whose, own, "card", &ids[..Card::Build as usize])?;
            for index in 0..3 {
                let systems: [System; 2] = pair(own[3 + index])?;
                if let Some(side) = systems.iter().position(|&system| system == System::Sol) {
                    return Err(own[3 + index].wrong(SIDES[side], "no ship may enter Sol"));
                }
                faces[Card::PRODUCTION[index] as usize] = Face::Production(pair(own[index])?);
                faces[Card::MOVEMENT[index] as usize] = Face::Movement(systems);
                faces[Card::SCORING[index] as usize] = Face::Scoring(pair(scoring[index])?);
            }
            faces[Card::Trade as usize] = Face::Trade;
        }
        Ok(())
    }

    fn read_planets(&mut self, setup: &Setup) -> Result<(), Problem> {
        let (rows, players) = (PLANETS.rows(setup)?, setup.players);
        let ids = Surface::ALL.map(Surface::id);
        let rows = in_order(PLANETS.file, rows.iter(), "surface", &ids)?;
        for (surface, row) in Surface::ALL.into_iter().zip(rows) {
            let is_alien = surface == Surface::Alien;
            let most = if is_alien { MOST_ALIENS } else { 30 };
            self.planets[surface as usize] = row.number("count", 0..=most)?;
            if row.flag("terraform")? {
                if is_alien {
                    return Err(row.wrong("terraform", "an alien planet takes no terraformer"));
                }
                self.habitable.insert(surface);
            }
        }
        let total: u8 = self.planets.iter().sum();
        let [fewest, most] =
            [FEWEST_ORBITS, MOST_ORBITS].map(|each| each * System::OUTER.len() as u8 + players);
        if !(fewest..=most).contains(&total) {
            return Err(Problem::new(format!(
                "{} has {total} planets, and {players} players need {fewest} to {most}.",
                PLANETS.file
            )));
        }
        Ok(())
    }
}

/// The one row for each of `ids`.
fn in_order<'a>(
    file: &str,
    rows: impl Iterator<Item = &'a Row>,
    column: &str,
    ids: &[&str],
) -> Result<Vec<&'a Row>, Problem> {
    let mut found = vec![None; ids.len()];
    for row in rows {
        let text = row.text(column);
        let Some(index) = ids.iter().position(|id| id.eq_ignore_ascii_case(text)) else {
            return Err(row.wrong(column, format!("{text:?} is not one of {}", ids.join(", "))));
        };
        if found[index].replace(row).is_some() {
            return Err(row.wrong(column, format!("{text} has an earlier row")));
        }
    }
    let missing = |id| Problem::new(format!("{file} has no row for {id}."));
    (found.into_iter().zip(ids))
        .map(|(row, id)| row.ok_or_else(|| missing(id)))
        .collect()
}

const SIDES: [&str; 2] = ["first", "second"];

fn pair<T: FromStr<Err = String> + PartialEq>(row: &Row) -> Result<[T; 2], Problem> {
    let pair = [row.name(SIDES[0])?, row.name(SIDES[1])?];
    if pair[0] == pair[1] {
        return Err(row.wrong(SIDES[1], "the two halves of a card must differ"));
    }
    Ok(pair)
}

/// A blank is taken for a slip, since it would make the pawn free.
fn price(row: &Row) -> Result<Cost, Problem> {
    if row.text("cost").is_empty() {
        return Err(row.wrong("cost", "it needs a cost such as W1 F1 ore1, or - for none"));
    }
    row.name("cost")
}

fn relic(artifact: Artifact, row: &Row) -> Result<Relic, Problem> {
    let title = row.text("name");
    if !(1..=40).contains(&title.chars().count()) {
        return Err(row.wrong("name", "a name has 1 to 40 characters"));
    }
    let amount = match artifact {
        Artifact::Warehouse | Artifact::Converter => row.number("amount", 1..=4)?,
        Artifact::StarGate => row.number("amount", 0..=2)?,
        Artifact::HarvestEngine | Artifact::Monolith | Artifact::Secret => {
            row.number("amount", 1..=25)?
        }
        Artifact::Answer => row.number("amount", 1..=99)?,
        _ if matches!(row.text("amount"), "" | "-") => 0,
        _ => return Err(row.wrong("amount", "this artifact has no amount; write -")),
    };
    let builds = (Pawn::ALL.iter()).any(|pawn| pawn.artifact() == Some(artifact));
    let cost = if builds {
        price(row)?
    } else {
        row.name("cost")?
    };
    if !builds && cost != Cost::default() {
        return Err(row.wrong("cost", "this artifact builds nothing; write -"));
    }
    Ok(Relic {
        title: title.to_owned(),
        amount,
        cost,
    })
}
