//! Action cards and resource cards.

use super::emblems::{self, glow, starfield};
use super::models::CARD_PRINT;
use super::palette::*;
use super::{chart::SMALL_CARD, planets};
use crate::components::{self, Category, Pawn, Resource, Surface, System};
use baize_art::shapes::panel;
use baize_art::{Canvas, Face, Ink, hex, mix, path};
use baize_pieces::{Point, Rgb, Svg};

/// A card 100 units wide, with a night sky on it.
pub fn blank([width, depth]: Point, tint: Rgb) -> Canvas {
    let size = [100.0, 100.0 * depth / width];
    let mut canvas = Canvas::centred(size);
    let sky = canvas.downward(&[mix(VOID, tint, 0.16), mix(NIGHT, tint, 0.3)]);
    canvas.fill(&path::rect(size.map(|side| -side / 2.0), size), sky);
    starfield(&mut canvas, size, 70, 0.5);
    canvas
}

/// The middles of the two choices on an action card.
const HALVES: [f32; 2] = [-19.0, 41.0];

pub fn action(face: components::Face) -> Svg {
    use components::Face::*;
    let (title, colour) = match face {
        Production(_) => ("Production", hex(0x7fe0a0)),
        Movement(_) => ("Movement", BEAM),
        Build => ("Build", hex(0xffa866)),
        Trade => ("Trade", hex(0xf2a4e6)),
        Scoring(_) => ("Scoring", GOLD),
    };
    let mut picture = blank(CARD_PRINT, mix(colour, NIGHT, 0.45));
    let canvas = &mut picture;
    match face {
        Production(resources) => {
            for (resource, y) in resources.into_iter().zip(HALVES) {
                let surface = resource.surface();
                glow(
                    canvas,
                    [0.0, y - 8.0],
                    [48.0, 26.0],
                    of_surface(surface),
                    0.55,
                );
                emblems::sign(canvas, surface, [0.0, y - 8.0], 19.0);
                caption(canvas, resource.name(), y + 19.0);
            }
        }
        Movement(systems) => {
            for (system, y) in systems.into_iter().zip(HALVES) {
                emblems::star(canvas, system, [0.0, y - 9.0], 16.0);
                caption(canvas, system.name(), y + 18.0);
            }
        }
        Scoring(categories) => {
            for (own, y) in categories.into_iter().zip(HALVES) {
                canvas.placed([0.0, y - 8.0], 1.0, |canvas| category(canvas, own));
                caption(canvas, short_name(own), y + 19.0);
            }
        }
        Build => canvas.placed([0.0, 10.0], 1.0, building),
        Trade => canvas.placed([0.0, 10.0], 1.0, trading),
    }
    if !matches!(face, Build | Trade) {
        canvas.stroke("M-44 11.5H44", Ink::wash(colour, 0.7), 1.2);
    }
    canvas.fill(&path::rect([-50.0, -71.0], [100.0, 23.0]), colour);
    canvas.text(title, [0.0, -59.0], 16.5, Face::TextBold, VOID);
    picture.finish()
}

fn caption(canvas: &mut Canvas, words: &str, y: f32) {
    let size = (174.0 / words.len() as f32).min(16.0);
    canvas.text(words, [0.0, y], size, Face::TextBold, WHITE);
}

fn short_name(category: Category) -> &'static str {
    match category {
        Category::Settlements => "Colony, Factory",
        Category::Identical => "Identical",
        Category::Different => "Different",
        _ => category.name(),
    }
}

/// What a category counts, with the points for each.
pub fn category(canvas: &mut Canvas, category: Category) {
    let points = |canvas: &mut Canvas, points: &str, at: Point| {
        canvas.outlined(&path::circle(at, 9.0), GOLD, VOID, 1.2);
        canvas.text(points, at, 15.0, Face::TextBold, VOID);
    };
    let mut counted = |pawn, x: f32, worth| {
        emblems::pawn(canvas, pawn, [x - 6.0, 0.0], 16.0, FROST);
        points(canvas, worth, [x + 14.0, 7.0]);
    };
    match category {
        Category::Settlements => {
            counted(Pawn::Colony, -24.0, "1");
            counted(Pawn::Factory, 24.0, "2");
        }
        Category::Starships => counted(Pawn::Starship, 0.0, "2"),
        Category::Terraformers => counted(Pawn::Terraformer, 0.0, "3"),
        Category::Systems => {
            emblems::star(canvas, System::Sol, [-6.0, 0.0], 9.0);
            canvas.stroke(&path::ellipse([-6.0, 0.0], [24.0, 13.0]), FROST, 1.6);
            canvas.fill(&path::circle([-25.0, -8.0], 5.0), BEAM);
            points(canvas, "1", [20.0, 7.0]);
        }
        Category::Identical | Category::Different => {
            let signs = match category {
                Category::Identical => [Surface::Energy; 3],
                _ => [Surface::Water, Surface::Food, Surface::Xanthium],
            };
            for (surface, x) in signs.into_iter().zip([-1.0, 0.0, 1.0]) {
                little_card(canvas, surface, [21.0 * x - 8.0, 0.0], 0.62, 10.0 * x);
            }
            points(canvas, "1", [32.0, 7.0]);
        }
    }
}

pub fn little_card(canvas: &mut Canvas, surface: Surface, at: Point, scale: f32, turn: f32) {
    canvas.posed(at, [scale; 2], turn, |canvas| {
        let ground = mix(NIGHT, of_surface(surface), 0.25);
        canvas.outlined(&panel([0.0; 2], [32.0, 44.0], 4.0), ground, FROST, 2.0);
        emblems::sign(canvas, surface, [0.0; 2], 14.0);
    });
}

/// Buildings on the rim of a planet.
pub fn building(canvas: &mut Canvas) {
    glow(canvas, [0.0, 22.0], [70.0, 50.0], hex(0xffa866), 0.6);
    emblems::pawn(canvas, Pawn::Factory, [0.0, 3.0], 22.0, WHITE);
    for (pawn, side) in [(Pawn::Colony, -1.0), (Pawn::Terraformer, 1.0)] {
        canvas.posed([34.0 * side, 16.0], [1.0; 2], 24.0 * side, |canvas| {
            emblems::pawn(canvas, pawn, [0.0; 2], 14.0, FROST);
        });
    }
    planets::draw(canvas, Some(Surface::Yoyodium), [0.0, 86.0], 67.0);
    canvas.posed([-20.0, -36.0], [1.0; 2], 50.0, |canvas| {
        emblems::pawn(canvas, Pawn::Starship, [0.0; 2], 15.0, FROST);
    });
}

/// Two cards that change places.
pub fn trading(canvas: &mut Canvas) {
    for turn in [0.0, 180.0] {
        canvas.posed([0.0; 2], [1.0; 2], turn, |canvas| {
            canvas.stroke("M-26 -34Q0 -54 24 -35", FROST, 5.0);
            canvas.fill("M34 -24L15 -29L28 -43Z", FROST);
        });
    }
    little_card(canvas, Surface::Water, [-22.0, -2.0], 1.0, -8.0);
    little_card(canvas, Surface::Yoyodium, [22.0, 2.0], 1.0, 8.0);
}

pub fn resource(resource: Resource) -> Svg {
    let (surface, colour) = (resource.surface(), of_surface(resource.surface()));
    let mut canvas = blank(SMALL_CARD, colour);
    glow(&mut canvas, [0.0, -6.0], [62.0; 2], colour, 0.6);
    planets::draw(&mut canvas, Some(surface), [0.0, 112.0], 78.0);
    emblems::sign(&mut canvas, surface, [0.0, -6.0], 35.0);
    canvas.fill(&path::rect([-50.0, -70.0], [100.0, 26.0]), colour);
    let size = if resource.name().len() > 6 {
        18.5
    } else {
        22.0
    };
    canvas.text(resource.name(), [0.0, -56.0], size, Face::TextBold, VOID);
    canvas.stroke(&panel([0.0; 2], [98.0, 138.0], 8.0), colour, 4.0);
    canvas.finish()
}

pub fn resource_back() -> Svg {
    let mut canvas = blank(SMALL_CARD, STEEL);
    for (index, resource) in (0u8..).zip(Resource::ALL) {
        let at = baize_art::plane::heading(60.0 * f32::from(index) - 90.0).map(|v| 27.0 * v);
        canvas.fill(&path::circle(at, 9.0), of_surface(resource.surface()));
    }
    canvas.fill(&emblems::sparkle([0.0; 2], 17.0), WHITE);
    canvas.stroke(
        &panel([0.0; 2], [97.0, 137.0], 8.0),
        mix(STEEL, FROST, 0.5),
        6.0,
    );
    canvas.finish()
}

/// For a hand that is seen from behind. On the table the back is part of the model.
pub fn action_back() -> Svg {
    let mut canvas = blank(CARD_PRINT, STEEL);
    canvas.fill(&path::circle([0.0; 2], 23.0), STEEL);
    canvas.posed([0.0; 2], [1.0; 2], -25.0, |canvas| {
        canvas.stroke(&path::ellipse([0.0; 2], [38.0, 12.0]), FROST, 4.0);
    });
    canvas.stroke(&panel([0.0; 2], [90.0, 132.0], 6.0), FROST, 3.0);
    canvas.finish()
}
