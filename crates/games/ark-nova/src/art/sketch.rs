//! Drawings kept as text, which is much smaller than the code to draw them.
//!
//! Each line of a file in `sketches` is `name: step; step; ...`, painted in that order.
//!
//! | Step | Paints |
//! |---|---|
//! | `colour shape` | a fill with a darker contour |
//! | `colour. shape`, `colour.40 shape` | a flat fill; the same at 40% |
//! | `top>bottom shape` | a gradient |
//! | `colour/2 shape`, `colour.40/2 shape` | a line 2 wide |
//! | `colour\|2 shape` | a line with a contour |
//! | `@name x y scale turn colour colour` | another sketch; the last three are optional |
//! | `&Species_Name x y scale` | an animal of the bestiary, about its middle |
//!
//! A negative scale mirrors. A shape is SVG path data, `o x y radius [radius]` or
//! `r x y width height [rounding]`, or several of them with commas between. A colour is three or
//! six hex digits, `ink`, `gold`, or `$` and `%` for the two that the sketch was called with.

use super::palette::{GOLD, INK, darker};
use super::shapes::rounded;
use baize_art::{Canvas, Ink, hex, path};
use baize_bestiary::Species;
use baize_pieces::{Point, Rgb};
use std::{collections::BTreeMap, sync::LazyLock};

const FILES: [&str; 3] = [
    include_str!("sketches/symbols.txt"),
    include_str!("sketches/motifs.txt"),
    include_str!("sketches/scenes.txt"),
];
const CONTOUR: f32 = 0.45;

pub static SKETCHES: LazyLock<BTreeMap<&str, &str>> = LazyLock::new(|| {
    let lines = FILES.iter().flat_map(|file| file.lines());
    (lines.filter(|line| !line.starts_with('#')))
        .filter_map(|line| line.split_once(": "))
        .collect()
});

/// Draws a sketch at a place and a scale. One that does not exist draws nothing.
pub fn put(canvas: &mut Canvas, name: &str, at: Point, scale: f32, tints: [Rgb; 2]) {
    canvas.placed(at, scale, |canvas| {
        let drawn = draw(canvas, name, tints);
        debug_assert!(drawn.is_some(), "the sketch {name} is missing or faulty");
    });
}

/// Draws a sketch that has its own colours.
pub fn plain(canvas: &mut Canvas, name: &str, at: Point, scale: f32) {
    put(canvas, name, at, scale, [INK; 2]);
}

/// None if there is no such sketch, or a step of it cannot be read.
pub fn draw(canvas: &mut Canvas, name: &str, tints: [Rgb; 2]) -> Option<()> {
    for step in SKETCHES.get(name)?.split("; ") {
        let (head, rest) = step.split_once(' ')?;
        if head.starts_with(['@', '&']) {
            call(canvas, head, rest, tints)?;
        } else {
            paint(canvas, head, &shape(rest)?, tints)?;
        }
    }
    Some(())
}

fn call(canvas: &mut Canvas, head: &str, rest: &str, outer: [Rgb; 2]) -> Option<()> {
    let mut words = rest.split(' ').peekable();
    let mut number = || words.next()?.parse::<f32>().ok();
    let (at, scale) = ([number()?, number()?], number()?);
    // A word that could be either is a colour, so a turn of 100 or more is written with a point.
    let turn = words.next_if(|word| colour(word, outer).is_none());
    let turn = turn.map_or(Some(0.0), |word| word.parse().ok())?;
    let mut tints = outer;
    for (tint, word) in tints.iter_mut().zip(words) {
        *tint = colour(word, outer)?;
    }
    let mut drawn = None;
    canvas.posed(at, [scale, scale.abs()], turn, |canvas| {
        drawn = match head.split_at(1) {
            ("@", name) => draw(canvas, name, tints),
            (_, name) => Species::named(&name.replace('_', " ")).map(|it| it.draw(canvas)),
        };
    });
    drawn
}

fn paint(canvas: &mut Canvas, head: &str, shape: &str, tints: [Rgb; 2]) -> Option<()> {
    if let Some((top, bottom)) = head.split_once('>') {
        let gradient = canvas.downward(&[colour(top, tints)?, colour(bottom, tints)?]);
        canvas.fill(shape, gradient);
    } else if let Some((own, width)) = head.split_once('|') {
        let (own, width) = (colour(own, tints)?, width.parse::<f32>().ok()?);
        canvas.stroke(shape, darker(own, 0.55), width + 2.0 * CONTOUR);
        canvas.stroke(shape, own, width);
    } else if let Some((own, width)) = head.split_once('/') {
        canvas.stroke(shape, wash(own, tints)?, width.parse().ok()?);
    } else if head.contains('.') {
        canvas.fill(shape, wash(head, tints)?);
    } else {
        let own = colour(head, tints)?;
        canvas.outlined(shape, own, darker(own, 0.55), CONTOUR);
    }
    Some(())
}

fn wash(word: &str, tints: [Rgb; 2]) -> Option<Ink> {
    let (own, percent) = word.split_once('.').unwrap_or((word, ""));
    let percent = percent.parse().unwrap_or(100.0);
    Some(Ink::wash(colour(own, tints)?, percent / 100.0))
}

fn colour(word: &str, tints: [Rgb; 2]) -> Option<Rgb> {
    Some(match word {
        "$" => tints[0],
        "%" => tints[1],
        "ink" => INK,
        "gold" => GOLD,
        _ => match (word.len(), u32::from_str_radix(word, 16).ok()?) {
            (3, short) => {
                hex((short & 0xf00) * 0x1100 + (short & 0xf0) * 0x110 + (short & 0xf) * 0x11)
            }
            (6, long) => hex(long),
            _ => return None,
        },
    })
}

fn shape(text: &str) -> Option<String> {
    let part = |part: &str| {
        if part.starts_with('M') {
            return Some(part.to_owned());
        }
        let (kind, numbers) = part.split_once(' ')?;
        let numbers = numbers.split(' ').map(|word| word.parse().ok());
        Some(match (kind, &numbers.collect::<Option<Vec<f32>>>()?[..]) {
            ("o", &[x, y, radius]) => path::circle([x, y], radius),
            ("o", &[x, y, across, down]) => path::ellipse([x, y], [across, down]),
            ("r", &[x, y, width, height]) => path::rect([x, y], [width, height]),
            ("r", &[x, y, width, height, rounding]) => rounded([x, y], [width, height], rounding),
            _ => return None,
        })
    };
    text.split(", ").map(part).collect()
}
