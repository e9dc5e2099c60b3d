//! The small words of the notation: colours, frames and the numbers of a stroke.

use crate::outline::Knot;
use baize_art::plane::{heading, right_of, step};
use baize_art::{hex, mix};
use baize_pieces::{Point, Rgb};

const COMMON_COLOURS: [(&str, u32); 9] = [
    ("k", 0x2b2528),
    ("w", 0xfbf7ec),
    ("p", 0xe8a09a),
    ("i", 0xeadbb4),
    ("y", 0xf2bd35),
    ("r", 0xd2402f),
    ("n", 0x80593a),
    ("l", 0x58a044),
    ("s", 0x9b968e),
];

/// Where the numbers of a stroke are measured from.
#[derive(Clone, Copy)]
pub struct Frame {
    pub origin: Point,
    pub axes: [Point; 2],
    /// What radii are multiplied by.
    pub girth: f32,
    /// The axis that is reversed in each stroke's twin.
    pub mirror: Option<usize>,
}

impl Frame {
    pub fn outer(self, [x, y]: Point) -> Point {
        step(step(self.origin, self.axes[0], x), self.axes[1], y)
    }

    pub fn within(self, numbers: &[f32]) -> Self {
        let number = |index: usize, usual: f32| numbers.get(index).copied().unwrap_or(usual);
        let [scale, stretch, girth] = [2, 4, 5].map(|index| number(index, 100.0) / 100.0);
        let way = heading(number(3, 0.0));
        let turned = Self {
            origin: [0.0; 2],
            ..self
        };
        let axes = [way.map(|v| v * stretch), right_of(way)];
        Self {
            origin: self.outer([number(0, 0.0), number(1, 0.0)]),
            axes: axes.map(|axis| turned.outer(axis.map(|v| v * scale))),
            girth: self.girth * scale * girth,
            mirror: self.mirror,
        }
    }

    /// Itself, and its mirror image if it has one and the stroke is not its own twin.
    pub fn twins(self, is_even: bool) -> Vec<Self> {
        let mut twins = vec![self];
        if let Some(axis) = self.mirror.filter(|_| !is_even) {
            twins.push(self);
            twins[1].axes[axis] = self.axes[axis].map(|v| -v);
        }
        twins
    }
}

/// One stroke as it is written: `word~fur^depth<splay/stride%bulk colour numbers`.
pub struct Order<'a> {
    pub word: &'a str,
    pub signs: &'a str,
    pub numbers: Vec<f32>,
    pub corners: Vec<bool>,
}

impl Order<'_> {
    pub fn sign(&self, sign: char) -> Option<f32> {
        let after = self.signs.split_once(sign)?.1;
        after.split(SIGNS).next()?.parse().ok()
    }

    /// Its numbers from `skip` on, in twos for points or threes for knots.
    pub fn knots(&self, skip: usize, size: usize) -> Result<Vec<(Knot, bool)>, String> {
        let numbers = self.numbers.get(skip..).unwrap_or_default();
        if numbers.len() < 2 * size || numbers.len() % size != 0 {
            return Err(format!("it needs two or more groups of {size} numbers"));
        }
        let groups = numbers.chunks(size).zip(self.corners[skip..].chunks(size));
        let knot = |n: &[f32]| [n[0], n[1], n.get(2).copied().unwrap_or(0.0)];
        Ok(groups
            .map(|(n, corners)| (knot(n), corners.contains(&true)))
            .collect())
    }
}

pub const SIGNS: [char; 6] = ['~', '^', '<', '/', '%', ':'];

pub fn colour(word: &str, palette: &[Rgb]) -> Result<Rgb, String> {
    let name = word.trim_end_matches(['-', '+', '?']);
    let common = COMMON_COLOURS.iter().find(|common| common.0 == name);
    let base = match name.as_bytes() {
        &[letter @ b'a'..=b'h'] => palette.get(usize::from(letter - b'a')).copied(),
        [_] => common.map(|common| hex(common.1)),
        digits => (u32::from_str_radix(name, 16)
            .ok()
            .filter(|_| digits.len() == 6))
        .map(hex),
    };
    let shade = |colour: Rgb, sign: char| match sign {
        '-' => mix(colour, hex(0x24141c), 0.24),
        '+' => mix(colour, hex(0xfffaf0), 0.3),
        _ => colour,
    };
    let base = base.ok_or_else(|| format!("{word} is not a colour"))?;
    Ok(word[name.len()..].chars().fold(base, shade))
}
