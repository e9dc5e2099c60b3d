use super::{Row, check_size, row::whole};
use crate::{Problem, Setup};

/// One of a game's component tables.
#[derive(Clone, Copy, Debug)]
pub struct Table {
    /// Its name in [`Setup::tables`].
    pub file: &'static str,
    /// As it is built in.
    pub text: &'static str,
    /// What its rows are.
    pub holds: &'static str,
    /// The columns that are read: one or more names with spaces between them, and what to write there.
    pub columns: &'static [(&'static str, &'static str)],
}

impl Table {
    /// The most bytes in a table, which every save carries.
    pub const MAX_BYTES: usize = 1 << 20;

    pub fn column_names(&self) -> Vec<&'static str> {
        (self.columns.iter().flat_map(|(names, _)| names.split(' '))).collect()
    }

    /// The rows that a set-up plays with: its own, or else the built-in ones.
    pub fn rows(&self, setup: &Setup) -> Result<Vec<Row>, Problem> {
        self.rows_of(
            setup
                .tables
                .get(self.file)
                .map_or(self.text, String::as_str),
        )
    }

    /// The rows of some text of this table, with what a spreadsheet does to typing undone.
    pub fn rows_of(&self, text: &str) -> Result<Vec<Row>, Problem> {
        check_size(self.file, text.len(), Self::MAX_BYTES)?;
        let mut rows = super::rows(self.file, text, &self.column_names(), &[])?;
        for (_, cell) in rows.iter_mut().flat_map(|row| &mut row.cells) {
            if !cell.bytes().all(is_plain) || cell.contains("  ") {
                *cell = as_typed(cell);
            }
            cell.truncate(whole(cell).len());
        }
        Ok(rows)
    }
}

fn is_plain(byte: u8) -> bool {
    byte == b' ' || byte.is_ascii_graphic()
}

fn as_typed(cell: &str) -> String {
    let words = cell.split(|letter: char| letter.is_whitespace() || letter.is_control());
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    (words.join(" ").replace('…', "...")).replace(['–', '—', '−'], "-")
}
