//! Small tiles and tokens, the pictures of the panels and the rules reference, and the lid.

use super::geometry::{CHIT, COUNTER, dots};
use super::lettering::{bold, fitted, title};
use super::palette::*;
use super::shapes::panel;
use super::sign::{self, Sign, row};
use super::{rebus, sketch};
use crate::components::{ActionKind, BonusTile, Effect, Icon, Resource, University};
use baize_art::{Canvas, Ink, hex, path};
use baize_pieces::{Point, Rgb, Svg};

const MIDDLE: Point = [0.0; 2];

fn blank(size: Point, colour: Rgb) -> Canvas {
    let mut canvas = Canvas::centred(size);
    canvas.fill(&panel(MIDDLE, size, 0.0), darker(colour, 0.4));
    let ground = canvas.downward(&[paler(colour, 0.18), colour]);
    canvas.fill(&panel(MIDDLE, size.map(|side| side - 3.0), 4.0), ground);
    canvas
}

pub fn partner_zoo(continent: Icon) -> Svg {
    let (ground, ink) = of_icon(continent);
    let mut canvas = blank(dots(CHIT), ground);
    sign::glyph(
        &mut canvas,
        continent.name(),
        [-1.5, -2.0],
        14.0,
        [ink, ground],
    );
    Sign::value(Resource::Money, "-3").draw(&mut canvas, [9.0, 9.0], 7.0);
    canvas.finish()
}

pub fn university(kind: Option<University>) -> Svg {
    let ground = hex(0x1c6c70);
    let mut canvas = blank(dots(CHIT), ground);
    sign::glyph(&mut canvas, "university", [0.0, -8.5], 7.0, [PAPER, ground]);
    let mut signs = match kind {
        Some(kind) => rebus::icons(kind.icons()),
        None => vec![Sign::icon(Icon::Research), Sign::plate("disc", SLATE, "?")],
    };
    if kind == Some(University::HandLimit) {
        signs.push(rebus::cards(5));
    }
    let reputation = kind.map(University::reputation).filter(|&gain| gain > 0);
    signs.extend(reputation.map(|gain| Sign::value(Resource::Reputation, gain)));
    canvas.fill(&panel([0.0, 7.0], [31.0, 17.0], 4.0), PAPER);
    row(&mut canvas, &signs, [0.0, 7.0], 8.0, 31.0);
    canvas.finish()
}

pub fn bonus_tile(tile: BonusTile) -> Svg {
    let ground = if tile.is_kept() {
        hex(0xcfd8e0)
    } else {
        hex(0xf8e08c)
    };
    let mut canvas = blank(dots(CHIT), ground);
    let mut signs = match tile {
        BonusTile::KeptMarketing => rebus::effect(Effect::Marketing),
        BonusTile::ExtraShift => rebus::effect(Effect::ExtraShift),
        BonusTile::Waivers => vec![Sign::glyph("waiver", SLATE).counted(3)],
        BonusTile::WildIcon => vec![Sign::glyph("wild", PROJECT)],
        _ => rebus::effects(tile.at_once().as_slice()),
    };
    if tile == BonusTile::BiggerHand {
        signs.push(rebus::cards("+1"));
    }
    row(&mut canvas, &signs, MIDDLE, 13.0, 31.0);
    canvas.finish()
}

fn round(colour: Rgb) -> Canvas {
    let mut canvas = Canvas::centred([20.0; 2]);
    canvas.fill(&panel(MIDDLE, [20.0; 2], 0.0), darker(colour, 0.35));
    canvas.fill(&path::circle(MIDDLE, 9.0), colour);
    canvas.stroke(&path::circle(MIDDLE, 8.2), Ink::wash(WHITE, 0.5), 0.6);
    canvas
}

pub fn coin(value: u8) -> Svg {
    let metal = match value {
        ..5 => hex(0xe0a070),
        5..10 => hex(0xd8dce0),
        _ => GOLD,
    };
    let mut canvas = round(metal);
    fitted(&mut canvas, &value.to_string(), MIDDLE, 12.0, 13.0, INK);
    canvas.finish()
}

pub fn token(name: &str) -> Option<Svg> {
    let colour = match name {
        "x" => STRENGTH,
        "venom" => hex(0x4c8c1c),
        "constriction" => CONDITION,
        "multiplier" => UPGRADED,
        _ => return None,
    };
    let mut canvas = round(colour);
    match name {
        "multiplier" => bold(&mut canvas, "×2", MIDDLE, 11.5, WHITE),
        _ => sign::glyph(&mut canvas, name, MIDDLE, 7.0, [WHITE, colour]),
    }
    Some(canvas.finish())
}

pub fn counter(icon: Icon, count: u8) -> Svg {
    let mut canvas = blank(dots(COUNTER), PAPER);
    Sign::icon(icon).draw(&mut canvas, [-8.5, 0.0], 10.5);
    fitted(
        &mut canvas,
        &count.to_string(),
        [11.0, 0.0],
        17.0,
        16.0,
        INK,
    );
    if count == 0 {
        canvas.fill(&panel(MIDDLE, dots(COUNTER), 0.0), Ink::wash(PINE, 0.55));
    }
    canvas.finish()
}

pub fn standing(count: u8, is_enough: bool) -> Svg {
    let (ground, ink) = if is_enough {
        (hex(0x178038), WHITE)
    } else {
        (PAPER, INK)
    };
    let mut canvas = round(ground);
    fitted(&mut canvas, &count.to_string(), MIDDLE, 15.0, 14.0, ink);
    canvas.finish()
}

pub fn emblem(name: &str) -> Option<Svg> {
    let sign = match name {
        "money" => Sign::value(Resource::Money, ""),
        "appeal" => Sign::value(Resource::Appeal, ""),
        "cp" => Sign::value(Resource::Conservation, ""),
        "rep" => Sign::value(Resource::Reputation, "").coloured(paler(REPUTATION, 0.35)),
        "x" => Sign::value(Resource::XTokens, 1),
        "income" => Sign::glyph("income", INCOME),
        "break" => Sign::glyph("break", INCOME),
        "end" => Sign::glyph("end", GOAL),
        "worker" => Sign::glyph("worker", SLATE),
        "hand" => Sign::action(ActionKind::Cards),
        _ => Sign::action(name.parse().ok()?),
    };
    let mut canvas = Canvas::centred([21.0; 2]);
    sign.draw(&mut canvas, MIDDLE, 10.0);
    Some(canvas.finish())
}

pub fn action_emblem(kind: ActionKind, is_upgraded: bool) -> Svg {
    let (mut canvas, colour) = (Canvas::centred([30.0, 20.0]), of_action(kind));
    canvas.fill(&panel(MIDDLE, [30.0, 20.0], 4.0), colour);
    let x = if is_upgraded { -5.0 } else { 0.0 };
    sign::glyph(&mut canvas, kind.name(), [x, 0.0], 8.0, [WHITE, colour]);
    if is_upgraded {
        canvas.fill(&panel([9.5, 0.0], [11.0, 20.0], 4.0), UPGRADED);
        bold(&mut canvas, "II", [9.5, 0.0], 11.0, WHITE);
    }
    canvas.finish()
}

pub fn badge(icon: Icon) -> Svg {
    let mut canvas = Canvas::centred([100.0; 2]);
    Sign::icon(icon).draw(&mut canvas, MIDDLE, 44.0);
    canvas.finish()
}

pub fn glyph(name: &str) -> Option<Svg> {
    let mut canvas = Canvas::centred([21.0; 2]);
    sketch::draw(&mut canvas, &format!("{name}-glyph"), [WHITE, INK])?;
    Some(canvas.finish())
}

pub fn topic(name: &str) -> Option<Svg> {
    let (mut canvas, mut drawn) = (Canvas::centred([75.0; 2]), None);
    canvas.clipped(&panel(MIDDLE, [75.0; 2], 9.0), |canvas| {
        drawn = sketch::draw(canvas, &format!("topic-{name}"), [INK; 2]);
    });
    drawn.map(|()| canvas.finish())
}

pub fn lid() -> Svg {
    let mut canvas = Canvas::centred([400.0, 300.0]);
    sketch::plain(&mut canvas, "lid", MIDDLE, 4.0);
    canvas.outlined(&panel([0.0, -100.0], [264.0, 68.0], 30.0), PINE, PAPER, 2.5);
    title(&mut canvas, "Ark Nova", [0.0, -106.0], 54.0, 240.0, PAPER);
    bold(&mut canvas, "with Marine Worlds", [0.0, -77.0], 12.0, GOLD);
    canvas.finish()
}
