use baize_rules::{Json, Problem};
use serde::Serialize;
use std::io::{self, ErrorKind, Write};

pub fn print(text: &str) -> Result<(), Problem> {
    match writeln!(io::stdout(), "{text}") {
        Ok(()) => Ok(()),
        // The reader has had enough, as `head` does.
        Err(error) if error.kind() == ErrorKind::BrokenPipe => std::process::exit(0),
        Err(error) => Err(Problem::new(format!("Cannot write the output: {error}."))),
    }
}

pub fn print_json(value: &impl Serialize) -> Result<(), Problem> {
    print(Json::of(value).as_str())
}

/// Rows of equal length in columns, with the first to the left and the rest to the right.
pub fn table(rows: &[Vec<String>]) -> String {
    let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max();
    let cell = |(column, text): (usize, &String)| match (column, width(column).unwrap_or(0)) {
        (0, width) => format!("{text:<width$}"),
        (_, width) => format!("  {text:>width$}"),
    };
    let line = |row: &Vec<String>| row.iter().enumerate().map(cell).collect();
    rows.iter().map(line).collect::<Vec<String>>().join("\n")
}
