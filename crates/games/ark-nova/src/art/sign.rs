//! Signs: a glyph or a number on a plate, and rows of them.

use super::geometry::{HEX, hexes_on};
use super::lettering::{bold, fitted, width};
use super::palette::*;
use super::{shapes::hexagon, sketch};
use crate::components::{ActionKind, Icon, Resource, Shape};
use baize_art::plane::{distance, sub};
use baize_art::{Canvas, Face, path, shapes::flip};
use baize_pieces::{Bounds, Point, Pose, Rgb};

/// The largest hex in the plan of a building.
const PLAN_HEX: f32 = 11.0;

/// Designed with a radius of 10.
#[derive(Clone, Debug)]
pub struct Sign {
    /// A sketch. Without one the sign is bare words.
    plate: &'static str,
    colour: Rgb,
    ink: Rgb,
    glyph: &'static str,
    /// In the middle, or in a corner if there is a glyph.
    words: String,
    /// The middles of the hexes of a building, which it shows in place of all else.
    hexes: Vec<Point>,
}

impl Sign {
    pub fn plate(plate: &'static str, colour: Rgb, words: impl ToString) -> Self {
        Self {
            plate,
            colour,
            ink: WHITE,
            glyph: "",
            words: words.to_string(),
            hexes: Vec::new(),
        }
    }

    pub fn words(words: impl ToString) -> Self {
        Self::plate("", INK, words).inked(INK)
    }

    pub fn glyph(glyph: &'static str, colour: Rgb) -> Self {
        Self::plate("disc", colour, "").showing(glyph)
    }

    pub fn icon(icon: Icon) -> Self {
        let (colour, ink) = of_icon(icon);
        let plate = match icon {
            Icon::Rock | Icon::Water => "hex",
            _ if icon.is_continent() => "square",
            _ => "disc",
        };
        Self::plate(plate, colour, "")
            .showing(icon.name())
            .inked(ink)
    }

    pub fn action(kind: ActionKind) -> Self {
        Self::plate("square", of_action(kind), "").showing(kind.name())
    }

    pub fn value(resource: Resource, amount: impl ToString) -> Self {
        match resource {
            Resource::Money => Self::plate("coin", GOLD, amount).inked(INK),
            Resource::Appeal => Self::plate("ticket", APPEAL, amount),
            Resource::Conservation => Self::plate("shield", CONSERVATION, amount),
            Resource::Reputation => Self::plate("cap", REPUTATION, amount),
            Resource::XTokens => Self::glyph("x", STRENGTH).counted(amount),
        }
    }

    /// The strength that something takes.
    pub fn strength(amount: impl ToString) -> Self {
        Self::plate("pentagon", STRENGTH, amount)
    }

    /// A standard enclosure.
    pub fn enclosure(size: impl ToString) -> Self {
        Self::plate("hex", TIMBER, size)
    }

    /// The plan of a building, lying the long way across.
    pub fn building(shape: &Shape) -> Self {
        let own = hexes_on(shape);
        let turned = |turn: u8| {
            let pose = Pose::default().turned(60.0 * f32::from(turn));
            let hexes = own.iter().map(|&at| flip(pose.outer(at)).map(|v| v / HEX));
            let bounds = Bounds::around(hexes.clone()).unwrap_or_default();
            let centred = hexes.map(|at| sub(at, bounds.centre()));
            (bounds.size()[1], centred.collect::<Vec<_>>())
        };
        let flattest = (0..3).map(turned).min_by(|a, b| a.0.total_cmp(&b.0));
        let (height, hexes) = flattest.unwrap_or_default();
        let pitch = (19.0 / (height + 1.0)).min(PLAN_HEX);
        Self {
            hexes: hexes.into_iter().map(|at| at.map(|v| v * pitch)).collect(),
            ..Self::plate("hex", SPONSOR, "")
        }
    }

    pub fn showing(self, glyph: &'static str) -> Self {
        Self { glyph, ..self }
    }

    pub fn inked(self, ink: Rgb) -> Self {
        Self { ink, ..self }
    }

    pub fn coloured(self, colour: Rgb) -> Self {
        Self { colour, ..self }
    }

    pub fn noted(self, words: impl ToString) -> Self {
        let words = words.to_string();
        Self { words, ..self }
    }

    /// With a count in its corner, unless that is 1.
    pub fn counted(self, count: impl ToString) -> Self {
        let count = count.to_string();
        if count == "1" {
            self
        } else {
            self.noted(count)
        }
    }

    /// Itself without the words in its corner, and those words.
    pub fn parted(mut self) -> (Self, String) {
        let note = std::mem::take(&mut self.words);
        (self, note)
    }

    fn width(&self) -> f32 {
        if let Some(bounds) = Bounds::around(self.hexes.iter().copied()) {
            return bounds.size()[0] + PLAN_HEX + 4.0;
        }
        match (self.plate, self.glyph, self.words.as_str()) {
            ("", _, words) => 13.0 * width(words, Face::TextBold) + 3.0,
            (_, "", _) | (_, _, "") => 21.5,
            _ => 24.0,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, at: Point, radius: f32) {
        canvas.placed(at, radius / 10.0, |canvas| {
            if let [first, rest @ ..] = &self.hexes[..] {
                let pitch = rest
                    .iter()
                    .map(|&at| distance(*first, at))
                    .fold(PLAN_HEX, f32::min);
                let plan: String = self.hexes.iter().map(|&at| hexagon(at, pitch)).collect();
                canvas.outlined(&plan, self.colour, INK, 0.9);
                return canvas.stroke(&plan, WHITE, 0.7);
            }
            if self.plate.is_empty() {
                return bold(canvas, &self.words, [0.0; 2], 13.0, self.ink);
            }
            sketch::put(canvas, self.plate, [0.0; 2], 1.0, [self.colour; 2]);
            if self.glyph.is_empty() {
                let (drop, room) = match self.plate {
                    "cap" => (2.4, 13.0),
                    "pentagon" => (1.0, 14.0),
                    "card" => (0.0, 12.0),
                    _ => (0.0, 15.5),
                };
                return fitted(canvas, &self.words, [0.0, drop], 14.0, room, self.ink);
            }
            let scale = if self.plate == "square" { 0.84 } else { 0.74 };
            glyph(
                canvas,
                self.glyph,
                [0.0; 2],
                scale * 10.0,
                [self.ink, self.colour],
            );
            if !self.words.is_empty() {
                let corner = [7.0, 4.8];
                canvas.outlined(&path::circle(corner, 5.4), WHITE, INK, 0.6);
                fitted(canvas, &self.words, corner, 10.5, 9.5, INK);
            }
        });
    }
}

/// A bare glyph, in its own colour and that of its ground.
pub fn glyph(canvas: &mut Canvas, name: &str, at: Point, radius: f32, tints: [Rgb; 2]) {
    sketch::put(canvas, &format!("{name}-glyph"), at, radius / 10.0, tints);
}

/// Signs side by side about a point, smaller than `radius` if they need more than the room.
pub fn row(canvas: &mut Canvas, signs: &[Sign], [x, y]: Point, radius: f32, room: f32) {
    let whole: f32 = signs.iter().map(Sign::width).sum();
    let scale = (radius / 10.0).min(room / whole.max(1.0));
    let mut left = x - whole * scale / 2.0;
    for sign in signs {
        let half = sign.width() * scale / 2.0;
        let lean = if sign.width() == 24.0 { scale } else { 0.0 };
        sign.draw(canvas, [left + half - lean, y], 10.0 * scale);
        left += 2.0 * half;
    }
}

/// How wide a row is at most.
pub fn row_width(signs: &[Sign], radius: f32) -> f32 {
    signs.iter().map(Sign::width).sum::<f32>() * radius / 10.0
}
