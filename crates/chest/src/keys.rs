//! The keys that tell the chest's models and pictures from those of a game.

use baize_pieces::Key;

const PREFIX: &str = "chest/";

/// The most characters that a note shows.
pub const NOTE_LENGTH: usize = 400;

pub fn key(name: &str) -> Key {
    format!("{PREFIX}{name}").into()
}

pub fn name_in(key: &Key) -> Option<&str> {
    key.as_str().strip_prefix(PREFIX)
}

/// The picture of a sticky note that bears the first 400 characters of a text.
pub fn note_face(text: &str) -> Key {
    let shown: String = text.chars().take(NOTE_LENGTH).collect();
    key(&format!("note/{shown}"))
}
