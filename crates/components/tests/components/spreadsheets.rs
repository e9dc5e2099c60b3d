//! Every table of every game, saved in the ways that spreadsheets save them.

use crate::*;

type Cells = Vec<Vec<String>>;

fn joined(rows: &Cells, separator: &str, end: &str, quotes_all: bool) -> String {
    let cell = |cell: &String| match quotes_all || cell.contains(separator) {
        true => format!("\"{cell}\""),
        false => cell.clone(),
    };
    let line = |row: &Vec<String>| row.iter().map(cell).collect::<Vec<_>>().join(separator) + end;
    rows.iter().map(line).collect()
}

/// All but the names, whose capitals the players see.
fn in_case(mut rows: Cells, change: fn(&str) -> String) -> Cells {
    let name = rows[0].iter().position(|column| column == "name");
    for (index, row) in rows.iter_mut().enumerate() {
        for (column, cell) in row.iter_mut().enumerate() {
            if index == 0 || Some(column) != name {
                *cell = change(cell);
            }
        }
    }
    rows
}

/// Under a title, with commas, in capitals, with its columns the other way round.
fn from_a_workbook(rows: Cells) -> (&'static str, Vec<u8>) {
    let mut rows = in_case(rows, str::to_uppercase);
    rows.iter_mut().for_each(|row| row.reverse());
    rows.insert(2, vec![String::new(); rows[0].len()]);
    let table = joined(&rows, ",", "\r\n", false);
    let text = format!("\u{feff}\"Counted on Sunday, twice\",,\r\n\r\n{table}");
    (" - Sheet1.CSV", text.into())
}

/// With semicolons and quotes, in small letters, with its numbers formatted and its rows sorted.
fn from_the_continent(rows: Cells) -> (&'static str, Vec<u8>) {
    let mut rows = in_case(rows, str::to_lowercase);
    for cell in rows.iter_mut().flatten() {
        match (cell.parse::<u32>(), cell.as_str()) {
            (Ok(number), _) => *cell = format!("{number},00"),
            (_, "yes") => *cell = "TRUE".into(),
            _ => {}
        }
    }
    rows[1..].reverse();
    (".csv", joined(&rows, ";", "\n", true).into())
}

fn as_unicode_text(rows: Cells) -> (&'static str, Vec<u8>) {
    let text = "\u{feff}".to_owned() + &joined(&rows, "\t", "\r\n", false);
    let bytes = text.encode_utf16().flat_map(u16::to_le_bytes);
    (".txt", bytes.collect())
}

#[test]
fn a_table_from_a_spreadsheet_gives_the_same_game_as_the_clean_one() {
    for (game, edit) in [
        ("ark-of-the-covenant", ("tiles.tsv", "T02\t2", "T02\t3")),
        ("zoo-vadis", ("laurels.tsv", "V\t9", "V\t8")),
        ("ad-astra", ("artifacts.tsv", "Monolith\t3", "Obelisk\t4")),
        ("world-wonders", ("buildings.tsv", "S1\t2", "S1\t3")),
        ("ark-nova", ("animals.tsv", "Cheetah\t17", "Guépard\t16")),
    ] {
        let (entry, clean) = (baize_catalog::find(game).unwrap(), edited(game, &[edit]));
        let wanted = read(game, clean.clone()).unwrap();
        assert!(!wanted.is_empty());
        for save in [from_a_workbook, from_the_continent, as_unicode_text] {
            let mut folder = Folder::default();
            let mut raw = Setup::new(game, 3);
            for table in entry.about().tables {
                let text = text_of(&clean, table.file);
                let cells = |line: &str| line.split('\t').map(str::to_owned).collect();
                let (ending, bytes) = save(text.lines().map(cells).collect());
                let file = table.file.to_uppercase().replace(".TSV", ending);
                let text = baize_rules::sheet::decode(&file, &bytes).unwrap();
                raw.tables.insert(table.file.into(), text);
                folder.files.push((file, bytes));
            }
            // The game itself reads them too, as it must where they are typed into a save.
            baize_catalog::open(&raw).unwrap();
            let found = read(game, folder).unwrap();
            assert!(found.is_like(&wanted), "{game}: {:?}", found.changes);
        }
    }
}

#[test]
fn a_mistake_is_named_where_its_owner_sees_it() {
    // The large side is not played on by the fewest players, and is checked all the same.
    let text = text_of(&exported("zoo-vadis"), "boards.tsv").replace('\t', ";");
    let row = text.lines().position(|line| line.starts_with("large;A2"));
    let text = "My board\n\n".to_owned() + &text.replace("large;A2;", "large;A2;1");
    let files = vec![("Boards.csv".to_owned(), text.into_bytes())];
    let problem = read("zoo-vadis", Folder::of("mine", files).unwrap()).unwrap_err();
    let place = format!("Boards.csv, row {}, column size: ", row.unwrap() + 3);
    let problem = problem.to_string();
    assert!(problem.starts_with(&place), "{problem}");
    assert!(
        problem.ends_with("is not a number from 1 to 9."),
        "{problem}"
    );
}
