//! A deck as a table of title, text, count and picture.

use super::{Haul, Named, haul::stem};
use baize_media::{Art, Face, Outline, Picture, Source, Typed, make};
use baize_pieces::{Item, Key, Point};
use baize_rules::{Problem, sheet};
use baize_sandbox::PIECE_LIMIT;
use std::collections::HashMap;

/// In characters.
pub(super) const TITLE_LIMIT: usize = 80;
pub(super) const TEXT_LIMIT: usize = 1_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Spreadsheet {
    /// Without its ending. Cards know their sheet by it.
    pub name: String,
    rows: Vec<Row>,
}

#[derive(Clone, Debug, PartialEq)]
struct Row {
    number: usize,
    title: String,
    text: String,
    count: usize,
    picture: String,
}

impl Spreadsheet {
    pub fn read(file: &str, bytes: &[u8]) -> Result<Self, Problem> {
        let text = sheet::decode(file, bytes)?;
        let (mut rows, mut cards) = (Vec::new(), 0);
        for row in sheet::rows(file, &text, &["title"], &["text", "count", "picture"])? {
            let words = |column: &str, limit: usize| match row.text(column) {
                long if long.chars().nth(limit).is_some() => {
                    Err(row.wrong(column, format!("it has more than {limit} characters")))
                }
                words => Ok(words.to_owned()),
            };
            let own = Row {
                number: row.place(),
                title: words("title", TITLE_LIMIT)?,
                text: words("text", TEXT_LIMIT)?,
                picture: words("picture", TEXT_LIMIT)?.replace('\\', "/"),
                count: match row.text("count") {
                    "" => 1,
                    _ => row.number("count", 0..=PIECE_LIMIT)?,
                },
            };
            // Such a row is a sum under the counts, or a note in another column.
            if [&own.title, &own.text, &own.picture]
                .iter()
                .all(|cell| cell.is_empty())
            {
                continue;
            }
            cards += own.count;
            if cards.max(rows.len() + 1) > PIECE_LIMIT {
                return Err(row.wrong(
                    "count",
                    "that makes over 20,000 cards, which is more than a table holds",
                ));
            }
            rows.push(own);
        }
        if cards == 0 {
            return Err(Problem::new(format!(
                "{file} has no cards; add a row for each under the header."
            )));
        }
        Ok(Self {
            name: make::name(stem(file)),
            rows,
        })
    }

    /// Each row's number and the picture that it names, if that has not been brought.
    pub fn missing(&self, haul: &Haul) -> Vec<(usize, &str)> {
        let find = finder(&haul.pictures);
        let rows = self.rows.iter();
        let lacking = rows.filter(|row| !row.picture.is_empty() && find(&row.picture).is_none());
        lacking.map(|row| (row.number, &*row.picture)).collect()
    }

    /// The face of each row, for making the cards or for bringing them up to date.
    pub fn faces(&self, haul: &Haul, size: Point) -> Vec<Key> {
        let find = finder(&haul.pictures);
        let face = |(index, row): (usize, &Row)| Face {
            art: Art::Typed(Typed {
                title: row.title.clone(),
                text: row.text.clone(),
                picture: find(&row.picture).map(|own| own.id),
                ..Typed::default()
            }),
            size: Some(size),
            source: Some(Source {
                sheet: self.name.clone(),
                row: index,
                count: row.count,
                picture: row.picture.clone(),
            }),
        };
        self.rows
            .iter()
            .enumerate()
            .map(face)
            .map(|face| face.key())
            .collect()
    }

    pub(super) fn cards(&self, haul: &Haul, size: Point, back: Art) -> Vec<Item> {
        let size = size.map(|side| (side * 100.0).round() / 100.0);
        let source = Some(Source {
            sheet: self.name.clone(),
            ..Source::default()
        });
        let blank = make::card("", Outline::Rounded, size, [back.clone(), back.clone()]);
        let back = Face {
            art: back,
            size: Some(size),
            source,
        }
        .key();
        let copies = |(row, face): (&Row, Key)| {
            let card = Item {
                name: make::name(&row.title),
                face: Some(face),
                back: Some(back.clone()),
                ..blank.clone()
            };
            vec![card; row.count]
        };
        self.rows
            .iter()
            .zip(self.faces(haul, size))
            .flat_map(copies)
            .collect()
    }

    /// Whether an item, or anything in it, was made from a sheet of this name. Its back tells.
    pub fn made(&self, item: &Item) -> bool {
        let source = item.back.as_ref().and_then(|back| Face::of(back)?.source);
        source.is_some_and(|source| source.sheet == self.name)
            || item.inside.iter().any(|own| self.made(own))
    }
}

/// Finds a picture by the end of its path, or by its bare name, in any letter case.
fn finder(pictures: &[Named<Picture>]) -> impl Fn(&str) -> Option<Picture> {
    let mut known = HashMap::new();
    for picture in pictures {
        let file = picture.file.to_lowercase();
        let starts = file.match_indices('/').map(|(at, _)| at + 1);
        for name in starts.chain([0]).map(|at| &file[at..]).chain([stem(&file)]) {
            known.entry(name.to_owned()).or_insert(picture.content);
        }
    }
    move |name| {
        let name = name.to_lowercase();
        let bare = name.rsplit('/').next().unwrap_or_default();
        let found = known.get(&name).or_else(|| known.get(bare));
        found.copied().filter(|_| !name.is_empty())
    }
}
