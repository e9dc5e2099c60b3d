//! What is kept of a file.

use std::collections::BTreeMap;

/// A value of any type reads as a value of any other, if only as an empty one.
#[derive(Default)]
pub(super) enum Node {
    #[default]
    Nothing,
    /// True is 1.
    Number(f64),
    Text(Box<str>),
    List(Box<[Node]>),
    Fields(Box<[(&'static str, Node)]>),
    #[expect(clippy::box_collection, reason = "it keeps every node small")]
    Numbered(Box<BTreeMap<u32, Node>>),
}

impl Node {
    fn field(&self, name: &str) -> Option<&Node> {
        let Self::Fields(fields) = self else {
            return None;
        };
        let mut named = fields.iter().rev().filter(|(own, _)| *own == name);
        named.next().map(|(_, node)| node)
    }

    pub fn has(&self, name: &str) -> bool {
        self.field(name).is_some()
    }

    pub fn get(&self, name: &str) -> &Node {
        self.field(name).unwrap_or(&Self::Nothing)
    }

    pub fn is_fields(&self) -> bool {
        matches!(self, Self::Fields(_))
    }

    pub fn numbered(&self, number: u32) -> Option<&Node> {
        match self {
            Self::Numbered(entries) => entries.get(&number).filter(|own| own.is_fields()),
            _ => None,
        }
    }

    /// A list is numbered from 1.
    pub fn entries(&self) -> impl Iterator<Item = (u32, &Node)> {
        let (list, map): (&[Node], _) = match self {
            Self::List(list) => (list, None),
            Self::Numbered(map) => (&[], Some(map.iter())),
            _ => (&[], None),
        };
        let numbered = map.into_iter().flatten();
        (1..)
            .zip(list)
            .chain(numbered.map(|(number, node)| (*number, node)))
    }

    pub fn values(&self) -> impl Iterator<Item = &Node> {
        self.entries().map(|(_, node)| node)
    }

    pub fn text(&self) -> &str {
        match self {
            Self::Text(text) => text,
            _ => "",
        }
    }

    fn exact(&self) -> Option<f64> {
        match self {
            Self::Number(number) => Some(*number),
            Self::Text(text) => text.trim().parse().ok(),
            _ => None,
        }
    }

    pub fn number(&self) -> Option<f32> {
        let number = self.exact().filter(|number| number.abs() < 1e7);
        number.map(|number| number as f32)
    }

    pub fn whole(&self) -> Option<u32> {
        let number = self.exact().filter(|number| *number >= 0.0);
        number.map(|number| number as u32)
    }

    pub fn is_true(&self) -> bool {
        self.text().eq_ignore_ascii_case("true") || self.number().is_some_and(|own| own != 0.0)
    }
}
