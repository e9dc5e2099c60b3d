//! Controls for what cannot be said by moving a piece, such as the terms of a trade.
//!
//! They hold nothing. A game keeps their values in its half-made move, and describes them afresh
//! after each gesture.

use crate::{Gesture, Id, Text};

#[derive(Clone, Debug, PartialEq)]
pub struct Field {
    pub id: Id,
    pub label: Text,
    /// Shown on hover.
    pub help: Text,
    pub input: Input,
}

/// A button makes [`Gesture::Press`], and the others [`Gesture::Fill`].
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Amount {
        value: u32,
        least: u32,
        most: u32,
    },
    /// Filled with an option's place in the list. With none chosen it shows its label.
    Choice {
        chosen: Option<u32>,
        options: Vec<Text>,
    },
    /// Filled with 0 or 1.
    Switch(bool),
    Button {
        is_main: bool,
    },
}

impl Field {
    pub fn new(id: impl Into<Id>, label: impl Into<Text>, input: Input) -> Self {
        Self {
            id: id.into(),
            label: label.into(),
            help: Text::default(),
            input,
        }
    }

    pub fn button(id: impl Into<Id>, label: impl Into<Text>) -> Self {
        Self::new(id, label, Input::Button { is_main: false })
    }

    pub fn main_button(id: impl Into<Id>, label: impl Into<Text>) -> Self {
        Self::new(id, label, Input::Button { is_main: true })
    }

    pub fn with_help(self, help: impl Into<Text>) -> Self {
        Self {
            help: help.into(),
            ..self
        }
    }

    /// Whether a player could make a gesture with it.
    pub fn takes(&self, gesture: &Gesture) -> bool {
        match (gesture, &self.input) {
            (Gesture::Press(id), Input::Button { .. }) => *id == self.id,
            (Gesture::Fill { field, value }, input) if *field == self.id => match input {
                Input::Amount { least, most, .. } => (least..=most).contains(&value),
                Input::Choice { options, .. } => (*value as usize) < options.len(),
                Input::Switch(_) => *value <= 1,
                Input::Button { .. } => false,
            },
            _ => false,
        }
    }
}

/// A few words and controls that belong to a piece, such as a price beside a voter.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Callout {
    /// The piece that it points at.
    pub anchor: Option<Id>,
    pub text: Text,
    /// Shown only while nobody but the seat that is asked can be looking.
    pub secret: Text,
    pub warning: Text,
    pub fields: Vec<Field>,
}

/// An offer being drawn up.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Form {
    pub title: Text,
    /// What concerns the whole, such as who it is for.
    pub head: Vec<Field>,
    /// One for each side.
    pub columns: Vec<Column>,
    /// The whole offer in a sentence.
    pub summary: Text,
    /// Shown only while nobody but the seat that is asked can be looking.
    pub secret: Text,
    pub warning: Text,
    pub buttons: Vec<Field>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Column {
    pub title: Text,
    pub rows: Vec<Row>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Row {
    pub label: Text,
    pub help: Text,
    /// Whether the rules will enforce it, in a game where that is in doubt.
    pub binds: Option<bool>,
    pub fields: Vec<Field>,
    /// The button that takes the row out.
    pub remove: Option<Field>,
}

impl Form {
    pub fn fields(&self) -> impl Iterator<Item = &Field> {
        let rows = self.columns.iter().flat_map(|column| &column.rows);
        let in_rows = rows.flat_map(|row| row.fields.iter().chain(&row.remove));
        self.head.iter().chain(in_rows).chain(&self.buttons)
    }
}
