//! A sticky note, with its words wrapped to fit.

use super::ground;
use crate::{keys::NOTE_LENGTH, models::NOTE};
use baize_art::{Canvas, Face, Ink, hex, path};

/// The width and the height that the words may take.
const ROOM: f32 = 68.0;
const LEADING: f32 = 1.28;

pub fn note(canvas: &mut Canvas, text: &str) {
    let paper = canvas.downward(&[hex(0xfbe87e), hex(0xfff2a2)]);
    ground(canvas, NOTE, paper);
    canvas.fill(
        &path::rect([-41.0; 2], [82.0, 7.0]),
        Ink::wash(hex(0xd9ae2c), 0.25),
    );
    canvas.fill("M33 40L40 33V40Z", hex(0xc9a83e));
    canvas.fill("M33 40L40 33L33.6 33.6Z", hex(0xfffad2));
    let (size, lines) = fitted(text);
    let middle = (lines.len() as f32 - 1.0) / 2.0;
    for (index, line) in lines
        .iter()
        .enumerate()
        .filter(|(_, line)| !line.is_empty())
    {
        let y = 1.5 + (index as f32 - middle) * size * LEADING;
        canvas.text(line, [0.0, y], size, Face::Text, hex(0x1e2238));
    }
}

/// The largest type in which the text fits, and its lines.
fn fitted(text: &str) -> (f32, Vec<String>) {
    // XML has no place for control characters, nor for these two.
    let is_printable =
        |letter: &char| !letter.is_control() && !matches!(letter, '\u{fffe}' | '\u{ffff}');
    let letters = text
        .chars()
        .take(NOTE_LENGTH)
        .filter(|letter| letter.is_whitespace() || is_printable(letter));
    let text: String = letters.collect();
    let longest = text.split_whitespace().map(width).fold(1.0, f32::max);
    // Type shrinks to keep a word whole, but only while it stays easy to read.
    let mut size = (0.99 * ROOM / longest).clamp(6.0, 13.0);
    loop {
        let lines = wrapped(text.trim(), ROOM / size);
        if lines.len() as f32 * size * LEADING <= ROOM {
            return (size, lines);
        }
        size *= 0.93;
    }
}

fn wrapped(text: &str, room: f32) -> Vec<String> {
    let mut lines = Vec::new();
    for paragraph in text.lines() {
        let mut line = String::new();
        for word in paragraph.split_whitespace() {
            if !line.is_empty() {
                if width(&line) + advance(' ') + width(word) > room {
                    lines.push(std::mem::take(&mut line));
                } else {
                    line.push(' ');
                }
            }
            for letter in word.chars() {
                if width(&line) + advance(letter) > room {
                    lines.push(std::mem::take(&mut line));
                }
                line.push(letter);
            }
        }
        lines.push(line);
    }
    lines
}

fn width(words: &str) -> f32 {
    words.chars().map(advance).sum()
}

/// A generous guess at a letter's width in ems, since the fonts are the rasteriser's alone.
fn advance(letter: char) -> f32 {
    match letter {
        ' ' | 'i' | 'j' | 'l' | '.' | ',' | ':' | ';' | '!' | '\'' => 0.28,
        'f' | 'r' | 't' | 'I' | '-' | '(' | ')' => 0.4,
        'm' | 'w' | 'M' | 'W' | '@' | '%' => 0.94,
        'A'..='Z' | '&' => 0.74,
        _ if letter.is_ascii() => 0.6,
        '\u{80}'..='\u{52f}' if letter.is_lowercase() => 0.7,
        _ => 1.0,
    }
}
