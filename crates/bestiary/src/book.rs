//! The built-in texts, split into entries.

use crate::{Species, reader, sketch::Sketch};
use std::sync::LazyLock;

const PARTS: &str = include_str!("../../../assets/bestiary/parts.txt");
const HABITATS: &str = include_str!("../../../assets/bestiary/habitats.txt");
const FAMILIES: [&str; 6] = [
    include_str!("../../../assets/bestiary/hunters.txt"),
    include_str!("../../../assets/bestiary/grazers.txt"),
    include_str!("../../../assets/bestiary/primates.txt"),
    include_str!("../../../assets/bestiary/reptiles.txt"),
    include_str!("../../../assets/bestiary/birds.txt"),
    include_str!("../../../assets/bestiary/swimmers.txt"),
];

pub static BOOK: LazyLock<Book> = LazyLock::new(|| Book {
    species: FAMILIES
        .into_iter()
        .flat_map(entries)
        .map(species)
        .collect(),
    parts: FAMILIES
        .into_iter()
        .chain([PARTS])
        .flat_map(parts)
        .collect(),
    habitats: entries(HABITATS).collect(),
});

pub struct Book {
    pub species: Vec<Species>,
    parts: Vec<(&'static str, &'static str)>,
    habitats: Vec<Entry>,
}

/// A heading `= name | facts | colours`, and the strokes under it.
#[derive(Debug)]
pub struct Entry {
    pub name: &'static str,
    pub facts: &'static str,
    pub colours: &'static str,
    pub strokes: &'static str,
}

impl Book {
    pub fn part(&self, name: &str) -> Option<&'static str> {
        let found = self.parts.iter().find(|part| part.0 == name);
        found.map(|part| part.1)
    }

    pub fn habitat(&self, name: &str) -> &Entry {
        let found = self.habitats.iter().find(|habitat| habitat.name == name);
        found.unwrap_or_else(|| panic!("no built-in habitat is called {name}"))
    }
}

impl Entry {
    /// Whether this is a habitat whose animals do not stand on its ground.
    pub fn is_afloat(&self) -> bool {
        self.facts == "afloat"
    }

    pub fn sketch(&self) -> Sketch {
        reader::read(self).unwrap_or_else(|fault| panic!("the built-in {}: {fault}", self.name))
    }
}

/// The heading and the body of each paragraph that starts with a sign.
fn paragraphs(
    text: &'static str,
    sign: char,
) -> impl Iterator<Item = (&'static str, &'static str)> {
    (text.split("\n\n")).filter_map(move |paragraph| paragraph.strip_prefix(sign)?.split_once('\n'))
}

fn parts(text: &'static str) -> impl Iterator<Item = (&'static str, &'static str)> {
    paragraphs(text, '@')
}

fn entries(text: &'static str) -> impl Iterator<Item = Entry> {
    paragraphs(text, '=').map(|(heading, strokes)| {
        let mut fields = heading.split('|').map(str::trim);
        let [name, facts, colours] = [(); 3].map(|()| fields.next().unwrap_or_default());
        Entry {
            name,
            facts,
            colours,
            strokes,
        }
    })
}

fn species(entry: Entry) -> Species {
    let (habitat, stature) = entry.facts.split_once(' ').unwrap_or((entry.facts, ""));
    let stature = stature
        .parse()
        .map_or(1.0, |percent: u8| f32::from(percent) / 100.0);
    Species {
        entry,
        habitat,
        stature,
    }
}
