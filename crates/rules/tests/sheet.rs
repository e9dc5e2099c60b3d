//! Tables as spreadsheets save them.

use baize_rules::sheet::{self, Row, Table};

fn read(text: &str) -> Result<Vec<Row>, String> {
    sheet::rows("deck.csv", text, &["title"], &["count", "flavour_text"])
        .map_err(|problem| problem.to_string())
}

fn cells(text: &str) -> Vec<[String; 3]> {
    let cells = |row: &Row| ["title", "count", "flavour_text"].map(|own| row.text(own).to_owned());
    read(text).unwrap().iter().map(cells).collect()
}

#[test]
fn every_way_of_saving_gives_the_same_cells() {
    let clean = cells("title\tcount\tflavour_text\nFox\t2\tQuick, sly; red\nOwl\t1\t\n");
    assert_eq!(clean, [["Fox", "2", "Quick, sly; red"], ["Owl", "1", ""]]);
    for saved in [
        "title,count,flavour_text\nFox,2,\"Quick, sly; red\"\nOwl,1",
        "\u{feff}TITLE;Count;Flavour text\r\nFox;2;\"Quick, sly; red\"\r\n;;\r\nOwl;1;\r\n",
        "sep=,\rTitle,,,\r\r,Flavour-Text,Count,Title\r,\"Quick, sly; red\",=\"2\", Fox \r,,1,Owl",
        "My cards, second try\n\ntitle\tartist\tcount\tflavour_text\nFox\tme\t2\tQuick, sly; red\n\
         title\tartist\tcount\tflavour_text\nOwl\t\t1",
    ] {
        assert_eq!(cells(saved), clean, "{saved}");
    }
    assert_eq!(
        cells("title\nOne, two; three"),
        [["One, two; three", "", ""]]
    );
}

#[test]
fn rows_are_numbered_as_a_spreadsheet_numbers_them() {
    let rows = read("Deck\n\ntitle,count\n\"Two\r\n\r\nlines\",1\n\n,\nOwl,many").unwrap();
    assert_eq!(rows[0].text("title"), "Two\n\nlines");
    assert_eq!(
        rows[1].number("count", 1..=500).unwrap_err().to_string(),
        "deck.csv, row 7, column count: \"many\" is not a number from 1 to 500."
    );
}

#[test]
fn what_would_lose_cells_is_refused() {
    for (text, why) in [
        (" \n,,\n", "row 2: the header has no column title"),
        ("\n\n", "deck.csv is empty"),
        ("name,count\nFox,1", "row 1: the header has no column title"),
        ("title,count,Count\nFox,1,2", "has the column count twice"),
        (
            "title,count\nFox, red,1",
            "row 2, column count: \"1\" is beyond",
        ),
        (
            "count,title\n1,\"Fox\n1,Owl\n",
            "row 2, column title: a quotation",
        ),
    ] {
        let problem = read(text).unwrap_err();
        assert!(problem.contains(why), "{problem}");
    }
}

#[test]
fn a_date_or_a_formula_is_blamed_on_the_spreadsheet() {
    for (cell, kind) in [
        ("01/02/2003", "date"),
        ("2-Jan", "date"),
        ("#NAME?", "formula"),
    ] {
        let row = &read(&format!("title,count\nFox,{cell}")).unwrap()[0];
        let problem = row.number("count", 1..=9).unwrap_err().to_string();
        assert!(
            problem.contains(&format!("took it for a {kind}")),
            "{problem}"
        );
    }
}

#[test]
fn a_games_table_is_read_as_it_was_typed() {
    let table = Table {
        file: "maps.tsv",
        text: "",
        holds: "",
        columns: &[("row cells", ""), ("wet", "")],
    };
    let rows = table
        .rows_of("row;cells;wet\n3,0;…\u{a0} ~;TRUE\n1.000;–;0")
        .unwrap();
    assert_eq!((rows[0].text("row"), rows[0].text("cells")), ("3", "... ~"));
    assert_eq!(
        (rows[0].flag("wet"), rows[1].flag("wet")),
        (Ok(true), Ok(false))
    );
    assert_eq!(rows[1].text("cells"), "-");
    assert!(rows[1].number("row", 0..=2000).is_err());
}

#[test]
fn unicode_is_decoded_and_anything_else_refused() {
    let wide = "\u{feff}Café".encode_utf16().flat_map(u16::to_le_bytes);
    assert_eq!(
        sheet::decode("a.txt", &wide.collect::<Vec<_>>()).unwrap(),
        "Café"
    );
    let problem = sheet::decode("a.csv", b"Caf\xe9").unwrap_err();
    assert!(problem.to_string().contains("CSV UTF-8"));
    assert_eq!(
        ["Tiles.CSV", "tiles.xlsx"].map(sheet::stem),
        [Some("Tiles"), None]
    );
}
