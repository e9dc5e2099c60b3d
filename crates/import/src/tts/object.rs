//! The fields that any object may have.

use super::{links::Link, node::Node};
use baize_media::make;
use baize_pieces::Rgb;
use baize_sandbox::{NOTE_LIMIT, PIECE_LIMIT};

#[derive(Clone, Copy)]
pub(super) struct Object<'a>(pub &'a Node);

impl<'a> Object<'a> {
    pub fn all_in(list: &'a Node) -> impl Iterator<Item = Self> {
        list.values().filter(|node| node.is_fields()).map(Self)
    }

    pub fn get(self, name: &str) -> &'a Node {
        self.0.get(name)
    }

    /// Its `Name`, or where that is missing or wrong what its other fields make it.
    pub fn kind(self) -> &'a str {
        let has = |name: &str| self.get(name).is_fields();
        let image = |name: &str| self.get("CustomImage").get(name).is_fields();
        match self.get("Name").text().trim() {
            name @ ("Deck" | "DeckCustom" | "Card" | "CardCustom") => name,
            _ if self.get("DeckIDs").values().next().is_some() => "Deck",
            _ if self.get("CardID").whole().is_some() => "Card",
            "" if has("CustomMesh") => "Custom_Model",
            "" if image("CustomToken") => "Custom_Token",
            "" if image("CustomDice") => "Custom_Dice",
            "" if has("CustomImage") => "Custom_Tile",
            "" if self.contents().next().is_some() => "Bag",
            "" => "Object",
            name => name,
        }
    }

    pub fn is_deck(self) -> bool {
        matches!(self.kind(), "Deck" | "DeckCustom")
    }

    /// How many alike it stands for, if it is a stack of tiles, tokens or chips.
    pub fn copies(self) -> Option<usize> {
        let number = self.get("Number").whole().unwrap_or(1) as usize;
        let copies = || number.max(self.contents().count()).max(1);
        self.kind().ends_with("Stack").then(copies)
    }

    pub fn contents(self) -> impl Iterator<Item = Self> {
        Self::all_in(self.get("ContainedObjects"))
    }

    pub fn children(self) -> impl Iterator<Item = Self> {
        Self::all_in(self.get("ChildObjects"))
    }

    pub fn states(self) -> impl Iterator<Item = Self> {
        Self::all_in(self.get("States"))
    }

    /// How many pieces it makes, with everything within it.
    pub fn pieces(self) -> usize {
        let held: usize = self.contents().map(Self::pieces).sum();
        let own = match self.copies() {
            Some(copies) => copies.min(PIECE_LIMIT + 1),
            None if self.is_deck() => 1 + held.max(self.get("DeckIDs").values().count()),
            None if self.kind().ends_with("Trigger") => held,
            None => 1 + held,
        };
        let others = self.children().chain(self.states());
        own + others.map(Self::pieces).sum::<usize>()
    }

    pub fn is_locked(self) -> bool {
        self.get("Locked").is_true()
    }

    pub fn label(self) -> String {
        make::name(&unmarked(self.get("Nickname").text()))
    }

    pub fn label_or(self, otherwise: &str) -> String {
        Some(self.label())
            .filter(|label| !label.is_empty())
            .unwrap_or_else(|| make::name(otherwise))
    }

    pub fn description(self) -> String {
        prose(self.get("Description").text())
    }

    pub fn colour(self) -> Option<Rgb> {
        let parts = ["r", "g", "b"].map(|name| self.get("ColorDiffuse").get(name).number());
        let [red, green, blue] = parts.map(|part| (part.unwrap_or(0.0) * 255.0).round() as u8);
        (parts != [None; 3]).then_some(Rgb(red, green, blue))
    }

    /// Its colour, unless that would leave a picture as it is.
    pub fn tint(self) -> Option<Rgb> {
        self.colour().filter(|&own| own != Rgb(255, 255, 255))
    }

    pub fn link(self, within: &str, name: &str) -> Option<Link> {
        Link::of(self.get(within).get(name).text())
    }
}

/// Text as a note or a description may hold it.
pub(super) fn prose(text: &str) -> String {
    let text = unmarked(text);
    let shown = |letter: &char| *letter == '\n' || !letter.is_control();
    text.trim().chars().filter(shown).take(NOTE_LIMIT).collect()
}

/// Without the marks for bold, colour and so on.
fn unmarked(text: &str) -> String {
    let is_mark = |tag: &str| {
        let is_colour = matches!(tag.len(), 6 | 8) && tag.bytes().all(|c| c.is_ascii_hexdigit());
        let style = tag.trim_start_matches('/');
        is_colour || matches!(style, "b" | "i" | "u" | "s" | "sub" | "sup" | "-")
    };
    let mut parts = text.split('[');
    let mut plain = String::from(parts.next().unwrap_or_default());
    for part in parts {
        match part.split_once(']') {
            Some((tag, rest)) if is_mark(tag) => plain.push_str(rest),
            _ => plain.extend(["[", part]),
        }
    }
    plain
}
