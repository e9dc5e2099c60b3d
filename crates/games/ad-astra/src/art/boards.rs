//! The boards that lie on the mat. They are drawn in tenths of a centimetre.

use super::chart::{self, CARD, LAST_SPACE, SMALL_CARD};
use super::emblems::{self, glow};
use super::palette::*;
use crate::components::{Components, Pawn, Resource, System};
use baize_art::shapes::{panel, star};
use baize_art::{Canvas, Face, Ink, mix, path};
use baize_pieces::{Point, Svg};

fn tenths(size: Point) -> Point {
    size.map(|side| 10.0 * side)
}

fn place([x, y]: Point) -> Point {
    [10.0 * x, -10.0 * y]
}

fn console(size: Point) -> Canvas {
    let size = tenths(size);
    let mut canvas = Canvas::centred(size);
    let glass = canvas.downward(&[mix(PANEL, STEEL, 0.25), NIGHT]);
    canvas.fill(&path::rect(size.map(|side| -side / 2.0), size), glass);
    canvas.stroke(
        &panel([0.0; 2], size.map(|side| side - 1.6), 4.5),
        STEEL,
        1.2,
    );
    canvas
}

fn well(canvas: &mut Canvas, at: Point, size: Point) {
    let well = panel(at, size, 4.0);
    canvas.outlined(&well, mix(VOID, NIGHT, 0.5), Ink::wash(BEAM, 0.35), 0.7);
}

fn stack_well(canvas: &mut Canvas, resource: Resource, at: Point, scale: f32) {
    well(
        canvas,
        at,
        tenths(SMALL_CARD).map(|side| side * scale - 2.0),
    );
    let faint = Ink::wash(of_surface(resource.surface()), 0.3);
    canvas.placed(at, 0.2, |canvas| {
        canvas.fill(emblems::outline(resource.surface()), faint)
    });
}

pub fn planning(slots: u8) -> Svg {
    let mut canvas = console(chart::board(slots));
    for slot in 0..slots {
        let [x, y] = place(chart::slot(slot, slots));
        let number = (slot + 1).to_string();
        well(&mut canvas, [x, y], tenths(CARD).map(|side| side - 1.0));
        glow(&mut canvas, [x, y], [24.0, 30.0], STEEL, 0.35);
        canvas.dashes(
            &path::circle([x, y], 16.0),
            Ink::wash(BEAM, 0.3),
            1.0,
            [6.0, 2.4],
        );
        canvas.text(&number, [x, -37.0], 12.5, Face::TextBold, FROST);
        if slot > 0 {
            canvas.stroke(&format!("M{} -40.5l4 3.5l-4 3.5", x - 30.0), BEAM, 1.4);
        }
    }
    canvas.finish()
}

pub fn track() -> Svg {
    let mut canvas = console(chart::TRACK);
    let [first, last] = [0, LAST_SPACE].map(|points| place(chart::space(points)));
    canvas.stroke(&path::line(&[first, last]), STEEL, 1.2);
    for points in 0..=LAST_SPACE {
        let at = place(chart::space(points));
        if points == LAST_SPACE {
            canvas.fill(&path::circle(at, 9.6), GOLD);
            canvas.text(&points.to_string(), at, 12.0, Face::TextBold, VOID);
        } else if points % 5 == 0 {
            canvas.outlined(&path::circle(at, 8.4), VOID, BEAM, 1.0);
            canvas.text(&points.to_string(), at, 11.0, Face::TextBold, WHITE);
        } else {
            canvas.fill(&star(at, 4.6), mix(STEEL, BEAM, 0.4));
        }
    }
    canvas.finish()
}

pub fn bank() -> Svg {
    let mut canvas = console(chart::BANK);
    canvas.text("Bank", [0.0, -33.5], 15.0, Face::Title, FROST);
    canvas.text(
        "On your Trade card: 2 alike for 1",
        [0.0, 33.0],
        10.0,
        Face::Text,
        BEAM,
    );
    for resource in Resource::ALL {
        stack_well(&mut canvas, resource, place(chart::stack(resource)), 0.88);
    }
    canvas.finish()
}

pub fn hold() -> Svg {
    let mut canvas = console(chart::HOLD);
    canvas.text("Resources in hand", [0.0, -26.5], 13.0, Face::Title, FROST);
    for resource in Resource::ALL {
        stack_well(&mut canvas, resource, place(chart::in_hold(resource)), 1.0);
    }
    canvas.finish()
}

/// A bay for each kind of pawn, with its cost.
pub fn yard(components: &Components) -> Svg {
    let mut canvas = console(chart::YARD);
    for pawn in Pawn::ALL {
        let [x, y] = place(chart::in_yard(pawn));
        well(&mut canvas, [x, 0.0], [54.0, 67.0]);
        glow(&mut canvas, [x, y], [24.0, 17.0], BEAM, 0.45);
        emblems::pawn(&mut canvas, pawn, [x, y], 8.0, Ink::wash(VOID, 0.4));
        let name = pawn.name()[..1].to_uppercase() + &pawn.name()[1..];
        let size = if name.len() > 8 { 8.2 } else { 9.6 };
        canvas.text(&name, [x, 8.0], size, Face::TextBold, FROST);
        emblems::cost(&mut canvas, components.cost(pawn), [x, 23.0], 8.0, 53.0);
    }
    canvas.finish()
}

pub fn station() -> Svg {
    console(chart::STATION.map(|side| side - 0.5)).finish()
}

pub fn plate(system: System) -> Svg {
    let (size, colour) = (tenths(chart::PLATE), of_star(system));
    let mut canvas = Canvas::centred(size);
    let ground = path::rect(size.map(|side| -side / 2.0), size);
    canvas.fill(&ground, mix(VOID, colour, 0.14));
    let rim = panel([0.0; 2], size.map(|side| side - 0.8), 8.2);
    canvas.stroke(&rim, mix(VOID, colour, 0.6), 0.9);
    let size = if system.name().len() > 12 { 10.2 } else { 11.2 };
    canvas.text(
        system.name(),
        [0.0; 2],
        size,
        Face::TextBold,
        mix(colour, WHITE, 0.55),
    );
    canvas.finish()
}
