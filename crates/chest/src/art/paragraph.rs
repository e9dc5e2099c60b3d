//! Words wrapped to fit a space.

use baize_art::{Canvas, Face};
use baize_pieces::{Point, Rgb};

const LEADING: f32 = 1.28;
/// In characters. More could not be read on any piece.
const LONGEST: usize = 1_000;

/// Centred lines in one size of type.
pub struct Paragraph {
    size: f32,
    lines: Vec<String>,
}

impl Paragraph {
    /// In the largest type, up to `largest`, in which the text fits a width and a height.
    pub fn fitted(text: &str, [across, down]: Point, largest: f32) -> Self {
        // XML has no place for control characters, nor for these two.
        let is_printable =
            |letter: &char| !letter.is_control() && !matches!(letter, '\u{fffe}' | '\u{ffff}');
        let letters = (text.chars().take(LONGEST))
            .filter(|letter| letter.is_whitespace() || is_printable(letter));
        let text: String = letters.collect();
        let longest = text.split_whitespace().map(width).fold(1.0, f32::max);
        // Type shrinks to keep a word whole, but only while it stays easy to read.
        let mut size = (0.99 * across / longest).max(across / 11.0).min(largest);
        loop {
            let lines = wrapped(text.trim(), across / size);
            if lines.len() as f32 * size * LEADING <= down || size < 0.01 {
                return Self { size, lines };
            }
            size *= 0.93;
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, [x, y]: Point, face: Face, ink: Rgb) {
        let middle = (self.lines.len() as f32 - 1.0) / 2.0;
        for (index, line) in self.lines.iter().enumerate() {
            if !line.is_empty() {
                let drop = (index as f32 - middle) * self.size * LEADING;
                canvas.text(line, [x, y + drop], self.size, face, ink);
            }
        }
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
