//! What is in the box, read from the tables in `assets/zoo-vadis`.

mod board;
mod names;
mod tables;

pub use board::{Board, Place};
pub(crate) use board::{MAX_SPACES, MAX_STAR};
pub use names::{Exhibit, Path, Species, Token};
pub(crate) use tables::TABLES;

use baize_rules::sheet::{Row, Table};
use baize_rules::{Problem, Setup};
use std::collections::BTreeSet;
use tables::{BOARDS, LAURELS, STARTS, TILES};

pub const ANIMALS_EACH: u8 = 6;
pub const TILES_EACH: u8 = 2;
pub const STARTING_LAURELS: u8 = 2;
pub const PEACOCKS: usize = 6;
/// Any hand must fit in a byte.
const MAX_WORTH: u32 = 250;

/// The components for one player count.
#[derive(Clone, Debug)]
pub struct Components {
    pub board: Board,
    /// The name of the board's side, and of every side that there is.
    pub side: String,
    pub sides: BTreeSet<String>,
    /// Where the peacocks and the Keeper start.
    pub peacocks: Vec<Exhibit>,
    pub keeper: Path,
    /// How many I tokens there are.
    pub ones: u8,
    /// Every other token, from low to high.
    pub bag: Vec<Token>,
    rewards: [u8; Species::ALL.len()],
}

impl Components {
    /// What the supply pays the owner of a tile that is used.
    pub fn reward(&self, species: Species) -> u8 {
        self.rewards[species as usize]
    }

    /// The value of all the laurels.
    pub fn worth(&self) -> u32 {
        let values = self.bag.iter().map(|token| u32::from(token.value()));
        u32::from(self.ones) + values.sum::<u32>()
    }

    pub(crate) fn read(setup: &Setup) -> Result<Self, Problem> {
        setup.check_tables(&crate::rules::about::ABOUT)?;
        let (boards, starts) = (BOARDS.rows(setup)?, STARTS.rows(setup)?);
        let sides = sides(&boards, &starts)?;
        let start = start_for(setup.players, &starts)?;
        let board = Board::parse(&start.word("side"), &boards)?;
        let keeper = start.name("keeper")?;
        if board.space(keeper).is_none() {
            return Err(start.wrong("keeper", format!("{keeper} has no laurel space")));
        }
        let counts = numbers(&LAURELS, setup, Token::ALL, 200)?;
        let copies = |(token, count): (Token, u8)| std::iter::repeat_n(token, count.into());
        let components = Self {
            peacocks: peacocks(start, &board)?,
            board,
            side: start.word("side"),
            sides,
            keeper,
            ones: counts[0],
            bag: (Token::ALL.into_iter().zip(counts).skip(1).flat_map(copies)).collect(),
            rewards: numbers(&TILES, setup, Species::ALL, 2)?,
        };
        let (worth, dealt) = (components.worth(), STARTING_LAURELS * setup.players);
        let fault = if worth > MAX_WORTH {
            format!("the tokens are worth {worth} together, and the most is {MAX_WORTH}")
        } else if components.ones < dealt {
            format!("{} players need at least {dealt} I tokens", setup.players)
        } else {
            return Ok(components);
        };
        Err(Problem::new(format!("{}: {fault}.", LAURELS.file)))
    }
}

/// An exhibit on a misspelt side would otherwise drop off the board unnoticed.
fn sides(boards: &[Row], starts: &[Row]) -> Result<BTreeSet<String>, Problem> {
    let sides: BTreeSet<String> = boards.iter().map(|row| row.word("side")).collect();
    if let Some(start) = starts.iter().find(|row| !sides.contains(&row.word("side"))) {
        let why = format!("{} has no side {:?}", BOARDS.file, start.text("side"));
        return Err(start.wrong("side", why));
    }
    let mut whole = BTreeSet::new();
    for row in boards {
        if row.name::<Exhibit>("exhibit")? == Exhibit::STAR {
            whole.insert(row.word("side"));
        }
    }
    match boards.iter().find(|row| !whole.contains(&row.word("side"))) {
        Some(row) => {
            let side = row.text("side");
            let why = format!("the side {side:?} has no Star Exhibit; add a row for ST");
            Err(row.wrong("side", why))
        }
        None => Ok(sides),
    }
}

fn start_for(players: u8, rows: &[Row]) -> Result<&Row, Problem> {
    let mut found = None;
    for row in rows {
        if row.number("players", 3..=7)? == players && found.replace(row).is_some() {
            return Err(row.wrong(
                "players",
                format!("an earlier row is for {players} players"),
            ));
        }
    }
    found.ok_or_else(|| Problem::new(format!("{} has no row for {players} players.", STARTS.file)))
}

fn peacocks(start: &Row, board: &Board) -> Result<Vec<Exhibit>, Problem> {
    let peacocks: Vec<Exhibit> = start.names("peacocks")?;
    let lacks_room = |&&exhibit: &&Exhibit| {
        let count = peacocks.iter().filter(|other| **other == exhibit).count();
        exhibit == Exhibit::STAR || count > board.size(exhibit).into()
    };
    let most = PEACOCKS.min(usize::from(board.size(Exhibit::STAR)) - 1);
    let fault = if let Some(exhibit) = peacocks.iter().find(lacks_room) {
        format!("there is no room for a peacock to start in {exhibit}")
    } else if peacocks.len() > most {
        format!("this side takes at most {most} peacocks")
    } else {
        return Ok(peacocks);
    };
    Err(start.wrong("peacocks", fault))
}

/// A table with one row and one number for each of `keys`.
fn numbers<K, const N: usize>(
    table: &Table,
    setup: &Setup,
    keys: [K; N],
    most: u8,
) -> Result<[u8; N], Problem>
where
    K: std::str::FromStr<Err = String> + PartialEq + std::fmt::Debug,
{
    let (file, rows) = (table.file, table.rows(setup)?);
    let (name, number) = (table.columns[0].0, table.columns[1].0);
    let mut numbers = [0; N];
    for (key, slot) in keys.iter().zip(&mut numbers) {
        let mut found = None;
        for row in &rows {
            if row.name::<K>(name)? == *key
                && found.replace(row.number(number, 0..=most)?).is_some()
            {
                return Err(row.wrong(name, format!("{key:?} has an earlier row")));
            }
        }
        *slot = found.ok_or_else(|| Problem::new(format!("{file} has no row for {key:?}.")))?;
    }
    Ok(numbers)
}
