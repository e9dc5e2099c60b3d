//! Fitting words into the room that they have.

use baize_art::{Canvas, Face};
use baize_pieces::{Point, Rgb};

/// About how wide words are at size 1. It errs on the wide side.
pub fn width(words: &str, face: Face) -> f32 {
    let letter = |letter: char| match letter {
        'i' | 'l' | 'j' | ' ' | '.' | ',' | ':' | ';' | '\'' => 0.3,
        'f' | 't' | 'r' | 'I' | '-' | '(' | ')' | '/' => 0.43,
        'm' | 'w' | 'M' | 'W' => 0.95,
        'A'..='Z' => 0.68,
        _ => 0.6,
    };
    let share = match face {
        Face::TextBold => 1.0,
        Face::Text => 0.94,
        Face::Title => 0.92,
    };
    words.chars().map(letter).sum::<f32>() * share
}

/// Breaks words into lines no wider than `room` at size 1.
pub fn wrap(words: &str, face: Face, room: f32) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in words.split_whitespace() {
        match lines.last_mut() {
            Some(line) if width(line, face) + 0.3 + width(word, face) <= room => {
                line.push(' ');
                line.push_str(word);
            }
            _ => lines.push(word.into()),
        }
    }
    lines
}

pub fn bold(canvas: &mut Canvas, words: &str, at: Point, size: f32, colour: Rgb) {
    canvas.text(words, at, size, Face::TextBold, colour);
}

/// One bold line, made narrower and then smaller until it fits.
pub fn fitted(canvas: &mut Canvas, words: &str, at: Point, size: f32, room: f32, colour: Rgb) {
    let across = (room / (size * width(words, Face::TextBold)).max(f32::EPSILON)).min(1.0);
    canvas.posed(at, [across, (across / 0.78).min(1.0)], 0.0, |canvas| {
        bold(canvas, words, [0.0; 2], size, colour);
    });
}

/// The same, but on two lines if one would be too tight.
pub fn caption(canvas: &mut Canvas, words: &str, [x, y]: Point, size: f32, room: f32, colour: Rgb) {
    let is_tight = size * width(words, Face::TextBold) > room * 1.3;
    let gaps = words.match_indices(' ').map(|(at, _)| at);
    match gaps.min_by_key(|at| at.abs_diff(words.len() / 2)) {
        Some(gap) if is_tight => {
            for (line, rise) in [(&words[..gap], -0.42), (&words[gap + 1..], 0.38)] {
                fitted(canvas, line, [x, y + rise * size], size * 0.8, room, colour);
            }
        }
        _ => fitted(canvas, words, [x, y], size, room, colour),
    }
}

/// A title in the game's display face, no wider than `room`.
pub fn title(canvas: &mut Canvas, words: &str, at: Point, size: f32, room: f32, colour: Rgb) {
    let size = size.min(room / width(words, Face::Title));
    canvas.text(words, at, size, Face::Title, colour);
}
