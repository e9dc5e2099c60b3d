//! Faces that are set in type. Drawings are in millimetres, about their middles.

use crate::{Art, Face, MediaId, Typed, Window, make::CARD};
use baize_art::{Canvas, Face as Font, hex, mix, path, shapes::panel};
use baize_chest::{Die, Paragraph};
use baize_pieces::{Point, Rgb, Svg};

pub(crate) const PAPER: Rgb = hex(0xfcf9f1);
const INK: Rgb = hex(0x1c1a22);

/// A picture that goes on top of a drawing.
pub struct Paste {
    pub picture: MediaId,
    /// Without one, it is cropped to fill its place.
    pub window: Option<Window>,
    /// Where it shows, from 0 to 1 across and down the drawing.
    pub outline: Vec<Point>,
    pub is_upside_down: bool,
}

impl Face {
    /// All of it that is not a picture, and where its pictures go.
    /// A face that is only a picture is drawn as the stand-in for one that has not come.
    pub fn drawing(&self) -> (Svg, Vec<Paste>) {
        let size = self.size.unwrap_or(CARD).map(|side| side * 10.0);
        match &self.art {
            Art::Typed(typed) => set(typed, size),
            Art::StandIn(label) => (stand_in(label, size), Vec::new()),
            Art::Die(sides) => die(sides).unwrap_or_else(|| (stand_in("Die", size), Vec::new())),
            Art::Portrait(..) => (stand_in("No model", [size[0]; 2]), Vec::new()),
            _ => (stand_in("No picture", size), Vec::new()),
        }
    }
}

fn sheet(size: Point, colour: Rgb) -> Canvas {
    let mut canvas = Canvas::centred(size);
    canvas.fill(&panel([0.0; 2], size.map(|side| side + 1.0), 0.0), colour);
    canvas
}

fn ink_on(Rgb(red, green, blue): Rgb) -> Rgb {
    let light = 0.3 * f32::from(red) + 0.59 * f32::from(green) + 0.11 * f32::from(blue);
    if light > 140.0 { INK } else { PAPER }
}

fn stand_in(label: &str, size: Point) -> Svg {
    let (mut canvas, unit) = (sheet(size, hex(0xd9d4c7)), size[0].min(size[1]) / 63.0);
    let border = panel([0.0; 2], size.map(|side| side - 8.0 * unit), 3.0 * unit);
    canvas.dashes(&border, hex(0x8c8676), 0.8 * unit, [3.0 * unit, 2.0 * unit]);
    let words = Paragraph::fitted(label, size.map(|side| side * 0.7), 10.0 * unit);
    words.draw(&mut canvas, [0.0; 2], Font::TextBold, hex(0x3c3a34));
    canvas.finish()
}

fn set(typed: &Typed, size: Point) -> (Svg, Vec<Paste>) {
    let unit = size[0].min(size[1]) / 63.0;
    let share = |side: f32| match typed.is_round {
        true => side * 0.68,
        false => side - 11.0 * unit,
    };
    let ([width, height], colour) = (size.map(share), typed.colour.unwrap_or(PAPER));
    let (mut canvas, ink) = (sheet(size, colour), ink_on(colour));
    let inner = size.map(|side| side - 5.5 * unit);
    let border = panel([0.0; 2], inner, 2.5 * unit);
    if let (Some(picture), "", "") = (typed.picture, &*typed.title, &*typed.text) {
        let whole = Paste {
            picture,
            window: None,
            outline: vec![[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]],
            is_upside_down: false,
        };
        return (canvas.finish(), vec![whole]);
    }
    if typed.text.is_empty() && typed.picture.is_none() {
        if !typed.is_round {
            canvas.stroke(&border, mix(colour, ink, 0.4), 0.7 * unit);
        }
        let largest = unit
            * if typed.title.chars().nth(3).is_some() {
                13.0
            } else {
                30.0
            };
        let title = Paragraph::fitted(&typed.title, [width * 0.94, height], largest);
        title.draw(&mut canvas, [0.0; 2], Font::TextBold, ink);
        return (canvas.finish(), Vec::new());
    }
    let paper = if typed.is_round {
        colour
    } else {
        mix(colour, PAPER, 0.88)
    };
    // A tile is smaller than a card, and is read from further off.
    let boost: f32 = if size[1] > 1.2 * size[0] { 1.0 } else { 1.8 };
    let (mut top, bottom) = (-height / 2.0, height / 2.0);
    if !typed.title.is_empty() {
        let band = height * 0.15 * boost;
        let title = Paragraph::fitted(&typed.title, [width * 0.94, band], 7.5 * unit * boost);
        title.draw(
            &mut canvas,
            [0.0, top + band / 2.0 - unit],
            Font::TextBold,
            ink,
        );
        top += band + 2.0 * unit;
    }
    if !typed.is_round {
        let (from, to) = (top - 2.75 * unit, inner[1] / 2.0);
        let body = panel([0.0, (from + to) / 2.0], [inner[0], to - from], 2.5 * unit);
        canvas.outlined(&body, paper, mix(colour, INK, 0.3), 0.3 * unit);
    }
    let mut pastes = Vec::new();
    if let Some(picture) = typed.picture {
        let foot = if typed.text.is_empty() {
            bottom
        } else {
            top + (bottom - top) * 0.55
        };
        let place = path::rect([-width / 2.0, top], [width, foot - top]);
        canvas.fill(&place, mix(paper, INK, 0.15));
        let corners = [[-0.5, top], [0.5, top], [0.5, foot], [-0.5, foot]];
        pastes.push(Paste {
            picture,
            window: None,
            outline: Vec::from(
                corners.map(|[x, y]| [0.5 + x * width / size[0], 0.5 + y / size[1]]),
            ),
            is_upside_down: false,
        });
        top = foot + 1.5 * unit;
    }
    if !typed.text.is_empty() {
        let text = Paragraph::fitted(
            &typed.text,
            [width, bottom - top],
            6.0 * unit * boost.min(1.5),
        );
        text.draw(
            &mut canvas,
            [0.0, (top + bottom) / 2.0],
            Font::Text,
            ink_on(paper),
        );
    }
    (canvas.finish(), pastes)
}

fn die(sides: &[Art]) -> Option<(Svg, Vec<Paste>)> {
    let die = Die::with(u8::try_from(sides.len()).ok()?)?;
    let words: Vec<&str> = (sides.iter())
        .map(|side| match side {
            Art::Typed(Typed { title, .. }) | Art::StandIn(title) => title,
            _ => "",
        })
        .collect();
    let paste = |(side, (outline, is_upside_down))| match side {
        &Art::Picture(picture, window) => Some(Paste {
            picture,
            window: Some(window),
            outline,
            is_upside_down,
        }),
        _ => None,
    };
    let pastes = sides.iter().zip(die.places()).filter_map(paste);
    Some((die.worded(&words), pastes.collect()))
}
