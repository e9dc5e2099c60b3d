//! Tab-separated text, with messages that point at the cell in the wrong.

use crate::Problem;
use std::{fmt::Display, ops::RangeInclusive, str::FromStr};

pub struct Row<'a> {
    file: &'static str,
    line: usize,
    cells: Vec<(&'static str, &'a str)>,
}

/// The rows under the header. Blank lines and columns that are not asked for are passed over.
pub fn rows<'a>(
    file: &'static str,
    text: &'a str,
    columns: &[&'static str],
) -> Result<Vec<Row<'a>>, Problem> {
    let lines = (1..).zip(text.trim_start_matches('\u{feff}').lines());
    let split = |line: &'a str| line.split('\t').map(|cell| cell.trim().trim_matches('"'));
    let mut lines = (lines.filter(|(_, line)| !line.trim().is_empty()))
        .map(|(number, line)| (number, split(line).collect::<Vec<_>>()));
    let (line, header) = (lines.next())
        .ok_or_else(|| Problem::new(format!("{file} is empty; it needs a header and rows.")))?;
    let place = |&column: &&'static str| {
        let found = header
            .iter()
            .position(|name| name.eq_ignore_ascii_case(column));
        found.map(|place| (column, place)).ok_or_else(|| {
            Problem::new(format!(
                "{file}, line {line}: the header has no column {column}; columns are separated by tabs."
            ))
        })
    };
    let places = columns.iter().map(place).collect::<Result<Vec<_>, _>>()?;
    let row = |(line, cells): (usize, Vec<&'a str>)| {
        let row = Row {
            file,
            line,
            cells: (places.iter())
                .map(|&(column, place)| (column, cells.get(place).copied().unwrap_or("")))
                .collect(),
        };
        // A stray tab would otherwise cut the last cell short without a word.
        match (cells.iter().skip(header.len())).find(|cell| !cell.is_empty()) {
            Some(stray) => Err(row.wrong(
                header[header.len() - 1],
                format!("{stray:?} is beyond this last column; look for a stray tab"),
            )),
            None => Ok(row),
        }
    };
    lines.map(row).collect()
}

impl Row<'_> {
    pub fn wrong(&self, column: &str, why: impl Display) -> Problem {
        Problem::new(format!(
            "{}, line {}, column {column}: {why}.",
            self.file, self.line
        ))
    }

    pub fn text(&self, column: &str) -> &str {
        let cell = self.cells.iter().find(|(name, _)| *name == column);
        cell.map_or("", |(_, cell)| cell)
    }

    pub fn number(&self, column: &str, range: RangeInclusive<u8>) -> Result<u8, Problem> {
        let (text, low, high) = (self.text(column), range.start(), range.end());
        (text.parse().ok().filter(|number| range.contains(number))).ok_or_else(|| {
            self.wrong(
                column,
                format!("{text:?} is not a number from {low} to {high}"),
            )
        })
    }

    pub fn name<T: FromStr<Err = String>>(&self, column: &str) -> Result<T, Problem> {
        (self.text(column).parse()).map_err(|why| self.wrong(column, why))
    }

    /// Names with spaces or commas between them, or `-` for none.
    pub fn names<T: FromStr<Err = String>>(&self, column: &str) -> Result<Vec<T>, Problem> {
        let names = self.text(column).split([' ', ',']);
        (names.filter(|name| !matches!(*name, "" | "-")))
            .map(|name| name.parse().map_err(|why| self.wrong(column, why)))
            .collect()
    }
}
