use crate::Problem;
use baize_pieces::Colour;
use serde::{Deserialize, Serialize};
use std::str::FromStr;

/// Who sits in a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub name: String,
    pub colour: Colour,
    pub control: Control,
}

impl Player {
    /// The longest name, in characters.
    pub const NAME_LIMIT: usize = 40;

    /// Players named after the usual colours of their seats.
    pub fn seated(controls: &[Control]) -> Vec<Player> {
        let seats = controls.iter().zip(Colour::ALL.into_iter().cycle());
        seats
            .map(|(&control, colour)| Player {
                name: colour.name().to_owned(),
                colour,
                control,
            })
            .collect()
    }

    /// Checks that a table could seat these players and tell them apart.
    pub fn check_all(players: &[Player]) -> Result<(), Problem> {
        if !(1..=Colour::ALL.len()).contains(&players.len()) {
            return Err(Problem::new(format!(
                "A table seats 1 to {} players, not {}.",
                Colour::ALL.len(),
                players.len()
            )));
        }
        for (index, Player { name, colour, .. }) in players.iter().enumerate() {
            let number = index + 1;
            let twin = players[..index].iter().position(|p| p.colour == *colour);
            let fault = if name.trim().is_empty() {
                format!("Player {number} has no name; give them one.")
            } else if name.chars().count() > Self::NAME_LIMIT {
                let limit = Self::NAME_LIMIT;
                format!("Player {number}'s name is over {limit} characters; shorten it.")
            } else if name.contains(char::is_control) {
                format!("Player {number}'s name has a line break or control character; remove it.")
            } else if let Some(twin) = twin {
                let (twin, colour) = (twin + 1, colour.name().to_lowercase());
                format!(
                    "Players {twin} and {number} are both {colour}; give each their own colour."
                )
            } else {
                continue;
            };
            return Err(Problem::new(fault));
        }
        Ok(())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    Random,
    Easy,
    Normal,
    Hard,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "&str", try_from = "String")]
pub enum Control {
    Human,
    Bot(Level),
}

impl Control {
    pub const ALL: [Control; 5] = [
        Self::Human,
        Self::Bot(Level::Random),
        Self::Bot(Level::Easy),
        Self::Bot(Level::Normal),
        Self::Bot(Level::Hard),
    ];

    /// Its name on a command line and in a save.
    pub fn id(self) -> &'static str {
        match self {
            Self::Human => "human",
            Self::Bot(Level::Random) => "random",
            Self::Bot(Level::Easy) => "easy",
            Self::Bot(Level::Normal) => "normal",
            Self::Bot(Level::Hard) => "hard",
        }
    }
}

impl FromStr for Control {
    type Err = Problem;

    fn from_str(id: &str) -> Result<Self, Problem> {
        let named = |control: &Control| control.id().eq_ignore_ascii_case(id.trim());
        Self::ALL.into_iter().find(named).ok_or_else(|| {
            let valid = Self::ALL.map(Self::id).join(", ");
            Problem::new(format!(
                "There is no seat called {id:?}; choose from {valid}."
            ))
        })
    }
}

impl TryFrom<String> for Control {
    type Error = Problem;

    fn try_from(id: String) -> Result<Self, Problem> {
        id.parse()
    }
}

impl From<Control> for &'static str {
    fn from(control: Control) -> Self {
        control.id()
    }
}
