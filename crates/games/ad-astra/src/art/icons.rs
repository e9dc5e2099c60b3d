//! Small pictures for the panels and the rules reference.

use super::emblems::{self, starfield};
use super::palette::*;
use super::{cards, planets};
use crate::components::{Category, Pawn, Surface, System};
use baize_art::shapes::{panel, star};
use baize_art::{Canvas, Face, mix, path};
use baize_pieces::Svg;

/// In white, to be tinted.
pub fn icon(name: &str) -> Option<Svg> {
    let mut canvas = Canvas::centred([100.0; 2]);
    match name {
        "cards" => {
            canvas.posed([-13.0, 0.0], [1.0; 2], -14.0, |canvas| {
                canvas.stroke(&panel([0.0; 2], [48.0, 72.0], 8.0), WHITE, 8.0);
            });
            canvas.posed([15.0, 3.0], [1.0; 2], 12.0, |canvas| {
                canvas.fill(&panel([0.0; 2], [54.0, 78.0], 8.0), WHITE);
            });
        }
        pawn => emblems::pawn(&mut canvas, pawn.parse().ok()?, [0.0; 2], 50.0, WHITE),
    }
    Some(canvas.finish())
}

/// What a player remembers of a face-down planet.
pub fn scan(surface: Surface) -> Svg {
    let mut canvas = Canvas::centred([100.0; 2]);
    let ground = mix(VOID, of_surface(surface), 0.2);
    canvas.fill(&path::rect([-50.0; 2], [100.0; 2]), ground);
    canvas.dashes(
        &path::circle([0.0; 2], 46.0),
        of_surface(surface),
        8.0,
        [15.0, 9.1],
    );
    emblems::sign(&mut canvas, surface, [0.0; 2], 36.0);
    canvas.finish()
}

pub fn topic(name: &str) -> Option<Svg> {
    let draw: fn(&mut Canvas) = match name {
        "goal" => |canvas| {
            canvas.fill(&star([0.0, 3.0], 45.0), GOLD);
            canvas.text("50", [0.0, 4.0], 27.0, Face::TextBold, VOID);
        },
        "round" | "planning" => |canvas| {
            for (x, number) in [(-31.0, "1"), (0.0, "2"), (31.0, "3")] {
                canvas.outlined(&panel([x, 0.0], [24.0, 38.0], 4.0), PANEL, BEAM, 1.5);
                canvas.text(number, [x, 0.0], 20.0, Face::TextBold, FROST);
            }
        },
        "production" => |canvas| {
            planets::draw(canvas, Some(Surface::Water), [-10.0, 10.0], 32.0);
            cards::little_card(canvas, Surface::Water, [24.0, -18.0], 0.9, 12.0);
        },
        "movement" => |canvas| {
            emblems::star(canvas, System::LargeRed, [22.0, -22.0], 17.0);
            canvas.posed([-14.0, 14.0], [1.0; 2], 45.0, |canvas| {
                emblems::pawn(canvas, Pawn::Starship, [0.0; 2], 27.0, WHITE);
            });
        },
        "build" => cards::building,
        "trade" => |canvas| canvas.placed([0.0; 2], 0.9, cards::trading),
        "scoring" => |canvas| {
            for (category, y) in [(Category::Settlements, -21.0), (Category::Different, 22.0)] {
                canvas.placed([0.0, y], 0.92, |canvas| cards::category(canvas, category));
            }
        },
        "artifacts" => |canvas| {
            planets::draw(canvas, Some(Surface::Alien), [0.0; 2], 42.0);
            emblems::sign(canvas, Surface::Alien, [0.0; 2], 25.0);
        },
        "secrets" => |canvas| {
            planets::draw(canvas, None, [0.0; 2], 40.0);
            canvas.text("?", [0.0; 2], 56.0, Face::Title, FROST);
        },
        "end" => |canvas| emblems::star(canvas, System::YellowNebula, [0.0; 2], 25.0),
        _ => return None,
    };
    let mut canvas = Canvas::centred([100.0; 2]);
    let frame = panel([0.0; 2], [100.0; 2], 12.0);
    canvas.clipped(&frame, |canvas| {
        canvas.fill(&frame, NIGHT);
        starfield(canvas, [100.0; 2], 60, 0.7);
        draw(canvas);
    });
    Some(canvas.finish())
}
