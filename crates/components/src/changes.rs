//! How an edited table differs from the built-in one.

use baize_rules::{
    Problem,
    sheet::{Row, Table},
};
use std::{
    collections::{HashMap, HashSet},
    fmt,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    pub file: String,
    /// The cells that tell its row from the others, such as `small A2`.
    pub row: String,
    pub difference: Difference,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Difference {
    Added,
    Removed,
    Cell {
        column: &'static str,
        was: String,
        is: String,
    },
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}, {}: ", self.file, self.row)?;
        match &self.difference {
            Difference::Added => f.write_str("a new row"),
            Difference::Removed => f.write_str("the row is gone"),
            Difference::Cell { column, was, is } => write!(f, "{column} is {is:?}, not {was:?}"),
        }
    }
}

/// A table with all that changes nothing put back as it is built in: the separators, the order of
/// rows and columns, and the spelling of cells. However it was saved, it deals the same game.
pub(crate) struct Tidied {
    pub text: String,
    pub changes: Vec<Change>,
}

pub(crate) fn tidy(table: &Table, file: &str, text: &str) -> Result<Tidied, Problem> {
    let (old, new) = (table.rows_of(table.text)?, table.rows_of(text)?);
    let columns = table.column_names();
    let key_of = |row: &Row, length: usize| -> Vec<String> {
        let cells = columns[..length].iter().map(|column| row.text(column));
        cells.map(meaning).collect()
    };
    let tells_apart = |&length: &usize| {
        let keys: HashSet<_> = old.iter().map(|row| key_of(row, length)).collect();
        keys.len() == old.len()
    };
    let length = (1..columns.len())
        .find(tells_apart)
        .unwrap_or(columns.len());
    let mut places = HashMap::new();
    for (place, row) in new.iter().enumerate() {
        places.entry(key_of(row, length)).or_insert(place);
    }
    let mut unmatched: Vec<Option<&Row>> = new.iter().map(Some).collect();
    let mut pairs = Vec::new();
    for row in &old {
        let place = places.get(&key_of(row, length));
        pairs.push((row, place.and_then(|&place| unmatched[place].take())));
    }

    let (mut lines, mut changes) = (vec![columns.join("\t")], Vec::new());
    let mut note = |row: &Row, difference| {
        let cells: Vec<_> = columns[..length].iter().map(|own| row.text(own)).collect();
        changes.push(Change {
            file: file.to_owned(),
            row: cells.join(" "),
            difference,
        });
    };
    for (old, new) in pairs {
        let Some(new) = new else {
            note(old, Difference::Removed);
            continue;
        };
        let cells = columns.iter().map(|&column| {
            let (was, is) = (old.text(column), new.text(column));
            // A name is shown to the players, so its capitals count.
            if was == is || (column != "name" && meaning(was) == meaning(is)) {
                return was;
            }
            let cell = Difference::Cell {
                column,
                was: was.to_owned(),
                is: is.to_owned(),
            };
            note(old, cell);
            is
        });
        lines.push(line(cells));
    }
    for row in unmatched.into_iter().flatten() {
        note(row, Difference::Added);
        lines.push(line(columns.iter().map(|column| row.text(column))));
    }
    Ok(Tidied {
        text: lines.join("\n") + "\n",
        changes,
    })
}

/// The same for any two spellings of a cell that a game reads alike.
fn meaning(cell: &str) -> String {
    match (cell.parse::<u32>(), cell.to_ascii_lowercase().as_str()) {
        (Ok(number), _) => number.to_string(),
        (_, "yes" | "true") => "1".into(),
        (_, "no" | "false" | "-" | "") => "0".into(),
        (_, words) => words.into(),
    }
}

fn line<'a>(cells: impl Iterator<Item = &'a str>) -> String {
    let quoted = |cell: &str| match cell.contains('"') {
        true => format!("\"{}\"", cell.replace('"', "\"\"")),
        false => cell.to_owned(),
    };
    cells.map(quoted).collect::<Vec<_>>().join("\t")
}
