use crate::{Corrections, Folder, corrections::smallest};
use baize_catalog::{AnyGame, Entry};
use baize_rules::Problem;

pub(crate) const NOTE: &str = "README.txt";
const WIDTH: usize = 96;

/// A game's tables, as built in or as already corrected, and a note on them.
pub fn export(entry: &Entry, corrections: &Corrections) -> Result<Folder, Problem> {
    let game = corrections.open(smallest(entry))?;
    let tables = entry.about().tables.iter().map(|table| {
        let text = corrections.table(table.file).unwrap_or(table.text);
        // Without this mark, Excel takes the text to be in the system's old encoding.
        let mark = if text.is_ascii() { "" } else { "\u{feff}" };
        (table.file.to_owned(), format!("{mark}{text}").into_bytes())
    });
    Ok(Folder {
        name: format!("{}-components", entry.about().id),
        files: tables.chain([(NOTE.into(), note(&game).into())]).collect(),
    })
}

fn note(game: &AnyGame) -> String {
    let about = game.about();
    let mut text = format!("The components of {}\n\n", about.name);
    text += &wrapped(about.stand_ins, 0);
    text += "\n";
    text += &wrapped(
        "Open a table in a spreadsheet or a text editor, correct it, and save it here under the same \
         name, ending in .tsv, .csv or .txt. Have the spreadsheet read every column as text, so that \
         it takes no cell for a date. Tables that you leave out stay as they are built in. Then \
         choose this folder under Components on the set-up screen, or run:",
        0,
    );
    text += &format!("\n    baize --game {} --components FOLDER\n", about.id);
    for table in about.tables {
        text += &format!("\n\n{}\n\n{}\n", table.file, wrapped(table.holds, 0));
        for (names, note) in table.columns {
            text += &format!("  {}\n{}", names.replace(' ', ", "), wrapped(note, 6));
        }
    }
    text += "\n\nScans\n\n";
    text += &wrapped(
        "A PNG, JPEG or WebP in this folder, or in a folder called scans within it, replaces the art \
         of the component that it is named after. Crop it to the component's edges, and turn it as \
         the preview shows ours. A scan changes no rule, so make the tables agree with it. The names \
         are these, each followed by .png, .jpg or .webp:",
        0,
    );
    let names: Vec<_> = game.printed().iter().map(|own| own.name.as_str()).collect();
    text + "\n" + &wrapped(&names.join(" "), 2)
}

fn wrapped(words: &str, indent: usize) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in words.split_whitespace() {
        match lines.last_mut() {
            Some(line) if line.len() + word.len() < WIDTH => *line += &format!(" {word}"),
            _ => lines.push(" ".repeat(indent) + word),
        }
    }
    lines.join("\n") + "\n"
}
