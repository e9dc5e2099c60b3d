//! Text split into rows of cells.

use csv::{ReaderBuilder, StringRecord};

/// In the order in which they are believed.
pub const SEPARATORS: [u8; 3] = [b'\t', b';', b','];
/// A last line of our own, which only an unclosed quotation swallows.
const END: &str = "\n\u{4}";

pub fn name_of(separator: u8) -> &'static str {
    match separator {
        b'\t' => "tab",
        b';' => "semicolon",
        _ => "comma",
    }
}

pub struct Record {
    /// From 1. Empty rows count, and a cell of several lines is in one row.
    pub number: usize,
    pub cells: Vec<String>,
    pub is_unclosed: bool,
}

impl Record {
    /// Where a header names this column. `Road end` is `road_end`.
    pub fn places_of<'a>(&'a self, column: &'a str) -> impl Iterator<Item = usize> + 'a {
        let plain = |letter: u8| match letter {
            b' ' | b'-' => b'_',
            _ => letter.to_ascii_lowercase(),
        };
        (0..self.cells.len()).filter(move |&place| {
            (self.cells[place].bytes().map(plain)).eq(column.bytes().map(plain))
        })
    }
}

/// What [`read`] takes.
pub fn with_plain_line_ends(text: &str) -> String {
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    text.replace('\r', "\n") + END
}

/// The rows that are not empty.
pub fn read(text: &str, separator: u8) -> impl Iterator<Item = Record> {
    let reader = ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let mut number = 0;
    let record = move |record: StringRecord| {
        // The reader puts a row's position before the empty lines that it skipped to reach it.
        let start = record.position().map_or(0, |at| at.byte() as usize);
        let ahead = text.as_bytes()[start..].iter();
        number += 1 + ahead.take_while(|&&byte| byte == b'\n').count();
        Record {
            number,
            is_unclosed: record.iter().any(|cell| cell.ends_with(END)),
            cells: record.iter().map(cell).collect(),
        }
    };
    // Text that is in memory, in rows of any length, cannot fail to be read.
    (reader.into_records().flatten().map(record))
        .filter(|record| record.cells.iter().any(|cell| !cell.is_empty()))
}

/// `="007"` is how a spreadsheet is told to leave a cell alone.
fn cell(text: &str) -> String {
    let text = text.trim_matches(|c: char| c.is_whitespace() || "\u{4}\u{200b}".contains(c));
    let literal = (text.strip_prefix("=\"")).and_then(|rest| rest.strip_suffix('"'));
    literal.unwrap_or(text).to_owned()
}
