use crate::Seat;
use serde::{Deserialize, Serialize};

/// Words for a player. Games know no names, so a seat stands in for one until the text is shown.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Text(Vec<Span>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Span {
    Words(String),
    Seat(Seat),
    /// A tick or a cross.
    Met(bool),
}

/// Joins words, seats and other texts: `text![seat, " scored ", points.to_string()]`.
#[macro_export]
macro_rules! text {
    ($($part:expr),* $(,)?) => { $crate::Text::default()$(.and($part))* };
}

/// "1 card" or "2 cards", for a noun with a regular plural.
pub fn count(number: impl Into<i64>, noun: &str) -> String {
    let number = number.into();
    let ending = match number.abs() {
        1 => "",
        _ if noun.ends_with('x') => "es",
        _ => "s",
    };
    format!("{number} {noun}{ending}")
}

/// The words with a capital first letter.
pub fn capital(words: &str) -> String {
    let mut letters = words.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect()
}

impl Text {
    pub fn and(mut self, more: impl Into<Text>) -> Self {
        self.0.extend(more.into().0);
        self
    }

    /// "A", "A and B", or "A, B and C".
    pub fn list<T: Into<Text>>(items: impl IntoIterator<Item = T>) -> Self {
        let items: Vec<T> = items.into_iter().collect();
        let last = items.len().saturating_sub(1);
        items
            .into_iter()
            .enumerate()
            .fold(Self::default(), |list, (index, item)| match index {
                0 => item.into(),
                _ if index == last => list.and(" and ").and(item),
                _ => list.and(", ").and(item),
            })
    }

    /// Adds a line that shows a requirement as met or unmet.
    pub fn check(mut self, is_met: bool, requirement: impl Into<Text>) -> Self {
        if !self.is_empty() {
            self = self.and("\n");
        }
        self.0.push(Span::Met(is_met));
        self.and(requirement)
    }

    pub fn has_checks(&self) -> bool {
        self.0.iter().any(|span| matches!(span, Span::Met(_)))
    }

    pub fn spans(&self) -> &[Span] {
        &self.0
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The text with each seat's name put in.
    pub fn spell(&self, names: &[impl AsRef<str>]) -> String {
        let spell = |span: &Span| match span {
            Span::Words(words) => words.clone(),
            Span::Met(is_met) => if *is_met { "Met: " } else { "Not met: " }.into(),
            Span::Seat(seat) => names.get(seat.index()).map_or_else(
                || format!("Player {}", seat.index() + 1),
                |name| name.as_ref().to_owned(),
            ),
        };
        self.0.iter().map(spell).collect()
    }
}

impl From<String> for Text {
    fn from(words: String) -> Self {
        if words.is_empty() {
            Self::default()
        } else {
            Self(vec![Span::Words(words)])
        }
    }
}

impl From<&str> for Text {
    fn from(words: &str) -> Self {
        words.to_owned().into()
    }
}

impl From<Seat> for Text {
    fn from(seat: Seat) -> Self {
        Self(vec![Span::Seat(seat)])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_put_in_as_they_were_typed() {
        let line = text![Text::list(Seat::all(3)), " tied."];
        assert_eq!(line.spell(&["{1}", "Bo"]), "{1}, Bo and Player 3 tied.");
    }
}
