//! The cards. A centimetre is 20.

use super::icons::{self, Icon};
use super::{captions, middle_of, models, palette::*};
use crate::components::{
    Components, Direction, EventCard, Footing, Location, Measure, MonumentId, Need, Objective,
    Pack, Pick, Shape, SoloId, Wonder,
};
use baize_art::{Canvas, Face, Ink, hex, path, portrait, shapes::panel};
use baize_pieces::{Model, Point, Rgb};

/// In centimetres.
pub const CARD: Point = [7.6, 10.4];
const SIZE: Point = [152.0, 208.0];
const MUNDO: Rgb = hex(0x8c2c5c);
const EUROPE: Rgb = hex(0x2848a0);
const NATURAL: Rgb = hex(0x1c5c40);
const EVENT: Rgb = hex(0x6c201c);

/// Lines of about so many letters, centred on a point.
fn paragraph(canvas: &mut Canvas, words: &str, [x, y]: Point, size: f32, face: Face, ink: Rgb) {
    let most = (if face == Face::Title { 290.0 } else { 250.0 } / size) as usize;
    let mut lines: Vec<String> = Vec::new();
    for word in words.split(' ') {
        match lines
            .last_mut()
            .filter(|line| line.len() + word.len() < most)
        {
            Some(line) => *line += &format!(" {word}"),
            None => lines.push(word.into()),
        }
    }
    for (down, line) in spaced(lines.len(), size * 1.08).zip(&lines) {
        canvas.text(line, [x, y + down], size, face, ink);
    }
}

fn spaced(count: usize, pitch: f32) -> impl Iterator<Item = f32> {
    (0..count).map(move |index| pitch * (index as f32 - (count - 1) as f32 / 2.0))
}

fn blank(title: &str, colour: Rgb) -> Canvas {
    let mut canvas = Canvas::centred(SIZE);
    canvas.fill(&panel([0.0; 2], SIZE, 0.0), colour);
    canvas.outlined(&panel([0.0, 13.0], [142.0, 172.0], 4.0), PAPYRUS, GOLD, 0.8);
    let size = if title.len() < 17 { 17.0 } else { 14.5 };
    paragraph(&mut canvas, title, [0.0, -88.0], size, Face::Title, WHITE);
    canvas
}

fn scene(canvas: &mut Canvas, model: &Model, sky: [Rgb; 2]) {
    let window = panel([0.0, -30.0], [142.0, 86.0], 4.0);
    let sky = canvas.downward(&sky);
    canvas.fill(&window, sky);
    canvas.fill("M-71 13V-12Q-40-30-8-14T71-20V13Z", Ink::wash(OCHRE, 0.3));
    let reach = |far: [f32; 2], [x, _, z]: [f32; 3]| [far[0].max(2.0 * x.abs()), far[1].max(z)];
    let [width, height] = model.extremes().into_iter().fold([0.1; 2], reach);
    let scale = (0.62 * width / height).clamp(0.95, 1.5);
    let is_deep = model.extremes().iter().any(|at| at[1] > 1.5);
    canvas.placed(
        [0.0, -30.0],
        if is_deep { scale.min(1.2) } else { scale },
        |canvas| {
            portrait::draw_from(canvas, model, WHITE, portrait::angle(-18.0, 24.0));
        },
    );
}

/// The parts side by side, with the terrain that each cell needs.
fn footprint(canvas: &mut Canvas, shape: &Shape, at: Point, room: Point, land: Rgb) {
    let width = shape
        .parts
        .iter()
        .map(|part| f32::from(part.width) + 0.5)
        .sum::<f32>()
        - 0.5;
    let height = shape
        .parts
        .iter()
        .map(|part| part.height)
        .max()
        .unwrap_or(1);
    let side = (room[0] / width).min(room[1] / f32::from(height)).min(17.0);
    canvas.placed(at, side, |canvas| {
        let mut left = -width / 2.0;
        for part in &shape.parts {
            for &(cell, footing) in &part.cells {
                let [x, y] = middle_of(part, cell.map(|v| v as f32));
                let [x, y] = [left + f32::from(part.width) / 2.0 + x, -y];
                let square = panel([x, y], [0.9; 2], 0.0);
                match footing {
                    Footing::Gap => canvas.dashes(&square, GRANITE, 0.06, [0.15; 2]),
                    Footing::Water => canvas.outlined(&square, WATER, INK, 0.05),
                    Footing::Symbol => canvas.outlined(&square, GOLD, INK, 0.05),
                    _ => canvas.outlined(&square, land, INK, 0.05),
                }
                if footing == Footing::Either {
                    canvas.fill(&format!("M{} {}h.9v-.9Z", x - 0.45, y + 0.45), WATER);
                }
            }
            left += f32::from(part.width) + 0.5;
        }
    });
}

pub fn monument(parts: &Components, id: MonumentId, is_mundo: bool) -> Canvas {
    let card = parts.monument(id);
    let goal = card.goal.filter(|_| is_mundo);
    let colour = match id.pack() {
        Pack::Europe => EUROPE,
        _ if is_mundo => MUNDO,
        _ => NIGHT,
    };
    let mut canvas = blank(&card.name, colour);
    scene(
        &mut canvas,
        &models::whole_monument(parts, id),
        [hex(0x78b8dc), hex(0xfbe8b8)],
    );
    let pitch = (138.0 / card.needs.len().max(1) as f32).min(47.0);
    for (x, &need) in spaced(card.needs.len(), pitch).zip(&card.needs) {
        Icon::Need(need).badge(&mut canvas, [x, 34.0], pitch * 0.37);
        canvas.text(
            captions::of_need(need),
            [x, 58.0],
            pitch * 0.18,
            Face::TextBold,
            INK,
        );
    }
    canvas.stroke("M-66 66H66", Ink::wash(OCHRE, 0.6), 0.8);
    footprint(&mut canvas, &card.shape, [0.0, 83.0], [68.0, 27.0], GRASS);
    let gains = icons::of_gains(card.gains);
    for (x, icon) in spaced(gains.len(), 24.0 / gains.len().max(1) as f32).zip(gains) {
        icon.badge(&mut canvas, [x - 52.0, 83.0], 12.0);
    }
    let points = if goal.is_some() {
        "1+".into()
    } else {
        card.rings.to_string()
    };
    icons::ring(&mut canvas, [54.0, 84.0], 14.0, &points);
    if let Some(goal) = goal {
        let [two, three] = goal.steps;
        canvas.fill(&panel([0.0, 2.0], [142.0, 24.0], 0.0), MUNDO);
        canvas.text(
            &captions::of_measure(goal.measure).0,
            [0.0, -3.5],
            9.6,
            Face::TextBold,
            WHITE,
        );
        let steps = format!("{two} score 2, {three} score 3");
        canvas.text(&steps, [0.0, 7.5], 9.6, Face::Text, WHITE);
    }
    canvas
}

pub fn wonder(parts: &Components, wonder: Wonder) -> Canvas {
    let card = parts.wonder(wonder);
    let mut canvas = blank(&card.name, NATURAL);
    scene(
        &mut canvas,
        &models::wonder(parts, wonder),
        [hex(0x5ca4d4), hex(0xe0f0e0)],
    );
    paragraph(
        &mut canvas,
        captions::of_wonder(wonder),
        [0.0, 41.0],
        11.5,
        Face::TextBold,
        INK,
    );
    footprint(&mut canvas, &card.shape, [-36.0, 82.0], [56.0, 27.0], GRASS);
    let limit = card
        .limit
        .map_or(String::new(), |limit| format!("{limit} times"));
    canvas.text(&limit, [22.0, 83.0], 11.0, Face::TextBold, INK);
    Icon::Nugget.badge(&mut canvas, [57.0, 83.0], 11.0);
    canvas
}

pub fn objective(card: &Objective) -> Canvas {
    let is_pass = card.measure == Measure::FiveDistricts;
    let mut canvas = blank("Objective", hex(0x7c5418));
    let (words, icon) = captions::of_measure(card.measure);
    icon.badge(&mut canvas, [0.0, -40.0], 27.0);
    let words = if is_pass {
        words
    } else {
        format!(
            "Most {}",
            words.replace("Cells", "cells").replace("Joined", "joined")
        )
    };
    paragraph(&mut canvas, &words, [0.0, 22.0], 19.0, Face::Title, INK);
    let awards = &card.awards[..if is_pass { 1 } else { 2 }];
    for (x, award) in spaced(awards.len(), 52.0).zip(awards) {
        icons::ring(
            &mut canvas,
            [x, 77.0],
            if x > 0.0 { 15.0 } else { 20.0 },
            &award.to_string(),
        );
    }
    canvas
}

pub fn solo(parts: &Components, id: SoloId) -> Canvas {
    let mut canvas = blank("Automa", hex(0x3c3c48));
    for (y, picks) in [-44.0, 13.0, 70.0]
        .into_iter()
        .zip(&parts.solo_card(id).sections)
    {
        canvas.fill(&panel([0.0, y], [136.0, 52.0], 4.0), Ink::wash(OCHRE, 0.22));
        let pitch = 132.0 / picks.len().max(1) as f32;
        for (x, &pick) in spaced(picks.len(), pitch).zip(picks) {
            let (icon, name) = match pick {
                Pick::Stack(stack) => {
                    footprint(
                        &mut canvas,
                        &parts.stack(stack).shape,
                        [x, y],
                        [pitch - 10.0, 36.0],
                        BRICK,
                    );
                    continue;
                }
                Pick::LeftMonument => (Icon::Monument, "Left"),
                Pick::RightMonument => (Icon::Monument, "Right"),
                Pick::LongRoad => (Icon::Need(Need::Road), "Long"),
                Pick::ShortRoads => (Icon::Need(Need::Road), "Short"),
                Pick::Tower => (Icon::Need(Need::Tower), "Tower"),
            };
            icon.badge(&mut canvas, [x, y - 8.0], 15.0);
            canvas.text(name, [x, y + 17.0], 14.0, Face::TextBold, INK);
        }
    }
    canvas
}

pub fn event(card: EventCard) -> Canvas {
    let mut canvas = blank("Event", EVENT);
    let all = [
        (card.barbarian, Icon::Barbarian),
        (card.nugget, Icon::Nugget),
    ];
    let shown: Vec<_> = all.into_iter().filter(|own| own.0).collect();
    for (y, (_, icon)) in spaced(shown.len(), 82.0).zip(shown) {
        icon.badge(&mut canvas, [0.0, 13.0 + y], 36.0);
    }
    canvas
}

pub fn location(card: Location) -> Canvas {
    let mut canvas = blank("Location", EVENT);
    for (y, icon, way) in [
        (-28.0, Icon::Barbarian, card.barbarian),
        (54.0, Icon::Nugget, card.nugget),
    ] {
        icon.badge(&mut canvas, [-36.0, y], 26.0);
        let turn = match way {
            Direction::Top => 0.0,
            Direction::Right => 90.0,
            Direction::Bottom => 180.0,
            Direction::Left => 270.0,
        };
        canvas.posed([32.0, y], [1.0; 2], turn, |canvas| {
            canvas.fill("M0-28L24 0H10V28H-10V0H-24Z", icon.colour());
        });
    }
    canvas
}

pub fn back(deck: &str) -> Option<Canvas> {
    let (title, colour, icon) = match deck {
        "monument" => ("Monuments", NIGHT, Icon::Monument),
        "mundo" => ("Mundo", MUNDO, Icon::Monument),
        "europe" => ("Europe", EUROPE, Icon::Monument),
        "wonder" => ("Natural", NATURAL, Icon::Wonder),
        "location" => ("Locations", EVENT, Icon::Barbarian),
        "objective" => ("Objectives", hex(0x7c5418), Icon::Population),
        "solo" => ("Automa", hex(0x3c3c48), Icon::Need(Need::Tower)),
        _ => return None,
    };
    let mut canvas = Canvas::centred(SIZE);
    canvas.fill(&panel([0.0; 2], SIZE, 0.0), colour);
    canvas.stroke(&panel([0.0; 2], [138.0, 194.0], 6.0), GOLD, 2.0);
    let sun = path::circle([0.0, -20.0], 52.0);
    canvas.dashes(&sun, Ink::wash(GOLD, 0.5), 12.0, [3.0, 7.2]);
    icon.stamp(&mut canvas, [0.0, -22.0], 42.0, [GOLD, colour]);
    canvas.text(title, [0.0, 62.0], 22.0, Face::Title, PAPYRUS);
    Some(canvas)
}
