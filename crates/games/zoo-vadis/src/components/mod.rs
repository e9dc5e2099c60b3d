//! What is in the box, read from the tables in `assets/zoo-vadis`.

mod board;
mod names;

pub use board::{Board, Place};
pub(crate) use board::{MAX_SPACES, MAX_STAR};
pub use names::{Exhibit, Path, Species, Token};

use baize_rules::sheet::{self, Row};
use baize_rules::{Problem, Setup};

const BOARDS: &str = "boards.tsv";
const STARTS: &str = "starts.tsv";
const LAURELS: &str = "laurels.tsv";
const TILES: &str = "tiles.tsv";

pub(crate) const TABLES: [(&str, &str); 4] = [
    (
        BOARDS,
        include_str!("../../../../../assets/zoo-vadis/boards.tsv"),
    ),
    (
        STARTS,
        include_str!("../../../../../assets/zoo-vadis/starts.tsv"),
    ),
    (
        LAURELS,
        include_str!("../../../../../assets/zoo-vadis/laurels.tsv"),
    ),
    (
        TILES,
        include_str!("../../../../../assets/zoo-vadis/tiles.tsv"),
    ),
];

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
        let files = TABLES.map(|(file, _)| file);
        if let Some(name) = (setup.tables.keys()).find(|name| !files.contains(&name.as_str())) {
            let files = files.join(", ");
            return Err(Problem::new(format!(
                "Zoo Vadis has no table {name:?}; its tables are {files}."
            )));
        }
        let [boards, starts, laurels, tiles] =
            TABLES.map(|(file, built_in)| setup.tables.get(file).map_or(built_in, String::as_str));
        let boards = sheet::rows(
            BOARDS,
            boards,
            &["side", "exhibit", "size", "x", "y", "paths", "tunnels"],
        )?;
        let starts = sheet::rows(STARTS, starts, &["players", "side", "peacocks", "keeper"])?;
        let start = start_for(setup.players, &starts)?;
        let side = start.text("side");
        if !boards.iter().any(|row| row.text("side") == side) {
            return Err(start.wrong("side", format!("{BOARDS} has no side {side:?}")));
        }
        let board = Board::parse(side, &boards)?;
        let keeper = start.name("keeper")?;
        if board.space(keeper).is_none() {
            return Err(start.wrong("keeper", format!("{keeper} has no laurel space")));
        }
        let counts = numbers(LAURELS, laurels, ["token", "count"], Token::ALL, 200)?;
        let copies = |(token, count): (Token, u8)| std::iter::repeat_n(token, count.into());
        let components = Self {
            peacocks: peacocks(start, &board)?,
            board,
            keeper,
            ones: counts[0],
            bag: (Token::ALL.into_iter().zip(counts).skip(1).flat_map(copies)).collect(),
            rewards: numbers(TILES, tiles, ["species", "reward"], Species::ALL, 2)?,
        };
        let (worth, dealt) = (components.worth(), STARTING_LAURELS * setup.players);
        let fault = if worth > MAX_WORTH {
            format!("the tokens are worth {worth} together, and the most is {MAX_WORTH}")
        } else if components.ones < dealt {
            format!("{} players need at least {dealt} I tokens", setup.players)
        } else {
            return Ok(components);
        };
        Err(Problem::new(format!("{LAURELS}: {fault}.")))
    }
}

fn start_for<'a>(players: u8, rows: &'a [Row<'a>]) -> Result<&'a Row<'a>, Problem> {
    let mut found = None;
    for row in rows {
        if row.number("players", 3..=7)? == players && found.replace(row).is_some() {
            return Err(row.wrong(
                "players",
                format!("an earlier row is for {players} players"),
            ));
        }
    }
    found.ok_or_else(|| Problem::new(format!("{STARTS} has no row for {players} players.")))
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
    file: &'static str,
    text: &str,
    [name, number]: [&'static str; 2],
    keys: [K; N],
    most: u8,
) -> Result<[u8; N], Problem>
where
    K: std::str::FromStr<Err = String> + PartialEq + std::fmt::Debug,
{
    let rows = sheet::rows(file, text, &[name, number])?;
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
