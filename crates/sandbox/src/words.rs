//! What piles are called. Only what is in a [`Seen`] can be told.

use crate::Seen;
use baize_pieces::Item;

pub fn count(number: usize, family: &str) -> String {
    let noun = if family.is_empty() { "piece" } else { family };
    match (number, noun) {
        (1, _) if noun.starts_with(['a', 'e', 'i', 'o']) => format!("an {noun}"),
        (1, _) => format!("a {noun}"),
        (_, "die") => format!("{number} dice"),
        (_, "domino") => format!("{number} dominoes"),
        (_, "chessman") => format!("{number} chessmen"),
        _ => format!("{number} {noun}s"),
    }
}

pub fn name(seen: &Seen) -> String {
    if !seen.label.is_empty() {
        seen.label.clone()
    } else if seen.count > 1 {
        format!("a stack of {}", count(seen.count, &seen.top.family))
    } else if seen.top.name.is_empty() {
        count(1, &seen.top.family)
    } else {
        seen.top.name.clone()
    }
}

/// What a die shows: the words that are typed on that side, or else its number.
pub fn shown(die: &Item, value: u8) -> String {
    let face = die.face.as_ref().and_then(baize_media::Face::of);
    match face.as_ref().and_then(|face| face.words_for(value)) {
        None => value.to_string(),
        Some("") => "a blank".into(),
        Some(words) => baize_media::make::name(words),
    }
}
