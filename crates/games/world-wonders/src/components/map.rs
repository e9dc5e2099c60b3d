//! The maps: whole boards, and modular halves joined and perhaps trimmed.

use super::{Cell, Cells, MAPS, MAX_SIDE, MapId};
use baize_rules::{Problem, sheet::Row};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map {
    pub width: u8,
    pub height: u8,
    /// How many of the rows are on the Bottom half of a modular map.
    pub seam: Option<u8>,
    pub all: Cells,
    pub water: Cells,
    pub resources: Cells,
    /// What a Natural Wonder must cover. A trimmed map has none.
    pub markers: Cells,
    /// The cells next to the Sidewalk.
    pub kerb: Cells,
    /// The cells next to the left, right or top edge.
    pub edges: Cells,
}

impl Map {
    pub(super) fn parse(id: MapId, is_trimmed: bool, rows: &[Row]) -> Result<Self, Problem> {
        let side = id.side();
        let (mut lines, mut seam) = (Vec::new(), None);
        for board in &boards(id) {
            seam = (!lines.is_empty()).then_some(lines.len() as u8);
            read_board(board, rows, &mut lines)?;
        }
        if is_trimmed && side.is_modular() {
            lines.pop();
            for line in &mut lines {
                line.remove(0);
                *line = line.replace('x', ".");
            }
        }
        let with =
            |wanted: char| {
                Cells::clipped((0..).zip(&lines).flat_map(|(y, line)| {
                    line.match_indices(wanted).map(move |(x, _)| [x as i32, y])
                }))
            };
        let (width, height) = (lines[0].len() as u8, lines.len() as u8);
        let all = Cells::rectangle(width, height);
        let is_edge = |cell: &Cell| [0, width - 1].contains(&cell.x()) || cell.y() == height - 1;
        Ok(Self {
            width,
            height,
            seam,
            all,
            water: with('~'),
            resources: with('*'),
            markers: with('x'),
            kerb: Cells::rectangle(width, 1),
            edges: all.iter().filter(is_edge).collect(),
        })
    }

    /// Open ground and Natural Resources.
    pub fn land(&self) -> Cells {
        self.all - self.water
    }
}

/// The names in the table of a map's board, or of its halves from the Sidewalk up.
fn boards(id: MapId) -> Vec<String> {
    let side = id.side();
    match id.halves() {
        Some([top, bottom]) => vec![
            format!("{side}-bottom-{}", bottom + 1),
            format!("{side}-top-{}", top + 1),
        ],
        None => vec![id.to_string()],
    }
}

/// A row with a misspelt board would otherwise drop out of its map unnoticed.
pub(super) fn check_boards(rows: &[Row]) -> Result<(), Problem> {
    let known: Vec<String> = MapId::all().flat_map(boards).collect();
    rows.iter().try_for_each(|row| {
        let board = row.word("board");
        if known.contains(&board) {
            return Ok(());
        }
        let why = format!("{board:?} is not a board such as lake, river-1 or arid-top-5");
        Err(row.wrong("board", why))
    })
}

/// Adds a board's rows above those already read.
fn read_board(board: &str, rows: &[Row], lines: &mut Vec<String>) -> Result<(), Problem> {
    const NARROWEST: usize = 5;
    let mut own = Vec::new();
    for row in rows
        .iter()
        .filter(|row| row.text("board").eq_ignore_ascii_case(board))
    {
        own.push((row.number("row", 1..=MAX_SIDE)?, row));
    }
    if own.is_empty() {
        return Err(Problem::new(format!(
            "{} has no rows for {board}.",
            MAPS.file
        )));
    }
    own.sort_by_key(|(number, _)| *number);
    for (number, row) in own {
        let (line, next) = (row.word("cells").replace(' ', ""), lines.len() + 1);
        if usize::from(number) != next {
            return Err(row.wrong("row", format!("the next row of {board} should be {next}")));
        }
        if let Some(letter) = line.chars().find(|&letter| !".~*x".contains(letter)) {
            return Err(row.wrong("cells", format!("{letter:?} is not one of . ~ * x")));
        }
        let is_even = lines.first().is_none_or(|first| first.len() == line.len());
        if !is_even || !(NARROWEST..=MAX_SIDE.into()).contains(&line.len()) {
            let why = format!("the rows of a map need one length, from {NARROWEST} to {MAX_SIDE}");
            return Err(row.wrong("cells", why));
        }
        lines.push(line);
    }
    Ok(())
}
