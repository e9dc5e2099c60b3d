//! Reads the notation of the examples.

use baize_ark_of_the_covenant::{Action, ArkOfTheCovenant, Prophet, Side, Site, components::Kind};
use baize_pieces::Cell;
use baize_rules::{Game, Seat, Setup};
use serde::de::{DeserializeOwned, IntoDeserializer, value};

pub enum Statement {
    Turn(Turn),
    Illegal(Turn),
    Discard(Seat, String),
    End,
    Expect(Vec<Fact>),
}

pub struct Turn {
    pub seat: Seat,
    pub tile: String,
    pub cell: Cell,
    pub turn: u8,
    /// Nothing stands for a piece put on a temple, which no action can ask for.
    pub act: Option<Action>,
    pub enter: Option<Cell>,
}

#[derive(Debug, PartialEq)]
pub enum Fact {
    Score(Vec<i32>),
    Supply(Vec<u8>),
    Prophet(Vec<Prophet>),
    Ark(Option<Cell>),
}

/// The words of a line, without its comment and with each cell as one word.
pub fn words(line: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut in_cell = false;
    for letter in line.chars().take_while(|&letter| letter != '#') {
        in_cell = letter == '(' || (in_cell && letter != ')');
        match letter {
            '(' => spaced.push_str(" ("),
            ')' | ':' => spaced.extend([letter, ' ']),
            ';' => spaced.push_str(" ; "),
            '=' if spaced.trim().is_empty() => spaced.push_str("= "),
            _ if in_cell && letter.is_whitespace() => {}
            _ => spaced.push(letter),
        }
    }
    spaced.split_whitespace().map(str::to_owned).collect()
}

/// Red starts unless an option says otherwise.
pub fn usual_setup() -> Setup {
    Setup::new(ArkOfTheCovenant::ABOUT.id, 2).with("first_seat", "1")
}

/// The set-up after an `options` or `players` line, or nothing for any other line.
pub fn heading(setup: &Setup, words: &[&str]) -> Result<Option<Setup>, String> {
    Ok(match words {
        ["players", count] => Some(Setup {
            players: number(count)?,
            ..setup.clone()
        }),
        ["options", options @ ..] => Some(options.iter().fold(setup.clone(), |setup, option| {
            let (key, value) = option.split_once('=').unwrap_or((option, "on"));
            setup.with(key, value)
        })),
        _ => None,
    })
}

pub fn statement(words: &[&str]) -> Result<Statement, String> {
    Ok(match words {
        ["end"] => Statement::End,
        ["discard:", who, tile] => Statement::Discard(seat(who)?, tile.to_string()),
        ["illegal:", rest @ ..] => Statement::Illegal(turn(rest)?),
        ["=", rest @ ..] => {
            let facts = rest
                .strip_suffix(&[";"])
                .unwrap_or(rest)
                .split(|&word| word == ";");
            Statement::Expect(facts.map(fact).collect::<Result<_, _>>()?)
        }
        _ => Statement::Turn(turn(words)?),
    })
}

fn turn(words: &[&str]) -> Result<Turn, String> {
    let [who, tile, rotation, at, rest @ ..] = words else {
        return Err("expected a turn, such as: R T21 r2 (0,1) pass".into());
    };
    let (act, enter) = match rest {
        [act @ .., "enter", at] => (act, Some(cell(at)?)),
        act => (act, None),
    };
    let site = |on: &str, side: &str| {
        Ok::<_, String>(Site {
            on: named::<Kind>(on)?,
            side: named::<Side>(side)?,
        })
    };
    let act =
        match act {
            ["pass"] => Some(Action::Pass),
            ["follower" | "prophet", "temple"] | ["follower" | "prophet", "temple", _] => None,
            ["follower", on, side] => Some(Action::Follower(site(on, side)?)),
            ["prophet", on, side] => Some(Action::Prophet(site(on, side)?)),
            ["ark", path @ ..] => Some(Action::MoveArk(
                path.iter().map(|at| cell(at)).collect::<Result<_, _>>()?,
            )),
            _ => return Err(
                "after the cell comes pass, follower KIND WHERE, prophet KIND WHERE or ark CELLS"
                    .into(),
            ),
        };
    let turn =
        (rotation.strip_prefix('r')).ok_or(format!("{rotation} is not a rotation, such as r2"))?;
    Ok(Turn {
        seat: seat(who)?,
        tile: tile.to_string(),
        cell: cell(at)?,
        turn: number(turn)?,
        act,
        enter,
    })
}

fn fact(words: &[&str]) -> Result<Fact, String> {
    fn each<T>(words: &[&str], read: fn(&str) -> Result<T, String>) -> Result<Vec<T>, String> {
        words.iter().map(|word| read(word)).collect()
    }
    Ok(match words {
        ["score", rest @ ..] => Fact::Score(each(rest, number)?),
        ["supply", rest @ ..] => Fact::Supply(each(rest, number)?),
        ["prophet", rest @ ..] => Fact::Prophet(each(rest, named)?),
        ["ark", "none" | "off" | "-"] => Fact::Ark(None),
        ["ark", at] => Fact::Ark(Some(cell(at)?)),
        _ => {
            return Err("after = comes score, supply, prophet or ark, each with its values".into());
        }
    })
}

fn seat(letter: &str) -> Result<Seat, String> {
    let index = ["R", "B", "G", "Y", "K"]
        .iter()
        .position(|&known| known == letter);
    (index.map(|index| Seat(index as u8))).ok_or(format!(
        "{letter} is not one of the players R, B, G, Y and K"
    ))
}

fn cell(word: &str) -> Result<Cell, String> {
    let inside = word
        .strip_prefix('(')
        .and_then(|rest| rest.strip_suffix(')'));
    let (x, y) = (inside.and_then(|inside| inside.split_once(',')))
        .ok_or(format!("{word} is not a cell, such as (0,1)"))?;
    Ok([number(x)?, number(y)?])
}

fn number<T: std::str::FromStr>(word: &str) -> Result<T, String> {
    word.parse()
        .map_err(|_| format!("{word} is not a number that can go there"))
}

/// The notation spells kinds, sides and prophets as the JSON does.
fn named<T: DeserializeOwned>(word: &str) -> Result<T, String> {
    T::deserialize(word.into_deserializer()).map_err(|error: value::Error| error.to_string())
}
