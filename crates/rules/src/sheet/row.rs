use crate::Problem;
use std::{fmt::Display, ops::RangeInclusive, str::FromStr, sync::Arc};

#[derive(Clone, Debug)]
pub struct Row {
    file: Arc<str>,
    number: usize,
    pub(super) cells: Vec<(&'static str, String)>,
}

impl Row {
    pub(super) fn new(file: Arc<str>, number: usize, cells: Vec<(&'static str, String)>) -> Self {
        Self {
            file,
            number,
            cells,
        }
    }

    /// As a spreadsheet numbers it.
    pub fn place(&self) -> usize {
        self.number
    }

    pub fn wrong(&self, column: &str, why: impl Display) -> Problem {
        let Self { file, number, .. } = self;
        let hint = match spoiled_as(self.text(column)) {
            Some(kind) => {
                format!("; a spreadsheet took it for {kind}, so format the column as text")
            }
            None => String::new(),
        };
        Problem::new(format!(
            "{file}, row {number}, column {column}: {why}{hint}."
        ))
    }

    /// Without the spaces round it.
    pub fn text(&self, column: &str) -> &str {
        let cell = self.cells.iter().find(|(name, _)| *name == column);
        cell.map_or("", |(_, cell)| cell)
    }

    /// In small letters, to be matched with the words that a table may use.
    pub fn word(&self, column: &str) -> String {
        self.text(column).to_ascii_lowercase()
    }

    pub fn number<N>(&self, column: &str, range: RangeInclusive<N>) -> Result<N, Problem>
    where
        N: FromStr + PartialOrd + Display,
    {
        let (text, low, high) = (self.text(column), range.start(), range.end());
        (whole(text).parse().ok().filter(|n| range.contains(n))).ok_or_else(|| {
            self.wrong(
                column,
                format!("{text:?} is not a number from {low} to {high}"),
            )
        })
    }

    /// Yes or no, in any of the ways that a spreadsheet says so. An empty cell is no.
    pub fn flag(&self, column: &str) -> Result<bool, Problem> {
        match whole(&self.word(column)) {
            "yes" | "true" | "1" => Ok(true),
            "no" | "false" | "0" | "-" | "" => Ok(false),
            _ => Err(self.wrong(column, format!("{:?} is not yes or no", self.text(column)))),
        }
    }

    pub fn name<T: FromStr<Err = String>>(&self, column: &str) -> Result<T, Problem> {
        (self.text(column).parse()).map_err(|why| self.wrong(column, why))
    }

    /// Names with spaces or commas between them, or `-` for none.
    pub fn names<T: FromStr<Err = String>>(&self, column: &str) -> Result<Vec<T>, Problem> {
        (self.items(column))
            .map(|name| name.parse().map_err(|why| self.wrong(column, why)))
            .collect()
    }

    /// Numbers with spaces or commas between them, or `-` for none.
    pub fn numbers(&self, column: &str, range: RangeInclusive<u8>) -> Result<Vec<u8>, Problem> {
        let (low, high) = (range.start(), range.end());
        let number = |text: &str| {
            (text.parse().ok().filter(|number| range.contains(number))).ok_or_else(|| {
                self.wrong(
                    column,
                    format!("{text:?} is not a number from {low} to {high}"),
                )
            })
        };
        self.items(column).map(number).collect()
    }

    fn items(&self, column: &str) -> impl Iterator<Item = &str> {
        (self.text(column).split([' ', ','])).filter(|item| !matches!(*item, "" | "-"))
    }
}

/// `3.0` and `3,00` without their noughts. `3.000` could be three thousand, and stays.
pub(super) fn whole(text: &str) -> &str {
    match text.split_once(['.', ',']) {
        Some((whole, "0" | "00")) if whole.parse::<i64>().is_ok() => whole,
        _ => text,
    }
}

/// What a spreadsheet seems to have made of a cell.
fn spoiled_as(text: &str) -> Option<&'static str> {
    const ERRORS: [&str; 5] = ["#NAME?", "#VALUE!", "#REF!", "#ERROR!", "#DIV/0!"];
    const MONTHS: [&str; 12] = [
        "Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec",
    ];
    let parts: Vec<&str> = text.split(['/', '-', '.']).collect();
    let numbers = (parts.iter().filter(|part| part.parse::<u16>().is_ok())).count();
    let months = parts.iter().filter(|part| MONTHS.contains(part)).count();
    if ERRORS.contains(&text) || text.starts_with("Err:") {
        Some("a formula")
    } else if matches!(
        (parts.len(), numbers, months),
        (3, 3, 0) | (3, 2, 1) | (2, 1, 1)
    ) {
        Some("a date")
    } else {
        None
    }
}
