//! The alien artifacts' cards.

use super::cards::{blank, little_card};
use super::emblems::{self, glow, sparkle};
use super::palette::*;
use super::{chart::CARD, planets};
use crate::components::{Artifact, Components, Pawn, Surface, System};
use baize_art::shapes::panel;
use baize_art::{Canvas, Face, Ink, hex, mix, path};
use baize_pieces::Svg;

const STONE: baize_pieces::Rgb = hex(0x0c3b3c);

pub fn back() -> Svg {
    let mut canvas = blank(CARD, STONE);
    glow(&mut canvas, [0.0; 2], [60.0; 2], ALIEN, 0.45);
    for (radius, dash) in [(32.0, 14.0), (40.0, 4.0)] {
        canvas.dashes(&path::circle([0.0; 2], radius), ALIEN, 2.5, [dash, 6.0]);
    }
    emblems::sign(&mut canvas, Surface::Alien, [0.0; 2], 24.0);
    framed(canvas)
}

fn framed(mut canvas: Canvas) -> Svg {
    canvas.stroke(&panel([0.0; 2], [97.5, 136.0], 7.0), ALIEN, 3.0);
    canvas.finish()
}

pub fn face(components: &Components, artifact: Artifact) -> Svg {
    let mut canvas = blank(CARD, STONE);
    glow(&mut canvas, [0.0, -8.0], [52.0, 38.0], ALIEN, 0.5);
    canvas.placed([0.0, -8.0], 0.92, |canvas| {
        picture(canvas, components, artifact)
    });
    let words: Vec<&str> = components.title(artifact).split(' ').collect();
    let (first, second) = words.split_at(words.len().div_ceil(2));
    let levels = if second.is_empty() {
        [-52.0; 2]
    } else {
        [-58.5, -45.0]
    };
    for (line, y) in [first.join(" "), second.join(" ")].iter().zip(levels) {
        let size = (162.0 / line.len().max(1) as f32).min(15.5);
        canvas.text(line, [0.0, y], size, Face::Title, WHITE);
    }
    canvas.fill(
        &path::rect([-50.0, 25.0], [100.0, 45.0]),
        Ink::wash(VOID, 0.8),
    );
    let (when, effect) = wording(components, artifact);
    canvas.text(when, [0.0, 32.5], 9.5, Face::TextBold, ALIEN);
    for (line, y) in effect.lines().zip([45.5, 58.0]) {
        canvas.text(line, [0.0, y], 9.6, Face::Text, WHITE);
    }
    if let Some(pawn) = Pawn::ALL
        .into_iter()
        .find(|pawn| pawn.artifact() == Some(artifact))
    {
        let price = components.price(pawn, true);
        if price.count() == 0 {
            canvas.text("nothing", [0.0, 58.0], 10.0, Face::Text, WHITE);
        }
        emblems::cost(&mut canvas, price, [0.0, 58.5], 7.0, 90.0);
    }
    framed(canvas)
}

/// When it works, and what it does in two short lines.
fn wording(components: &Components, artifact: Artifact) -> (&'static str, String) {
    let amount = components.amount(artifact);
    let when = match artifact {
        Artifact::Warehouse => "At once",
        Artifact::StarGate => "When you move",
        Artifact::HarvestEngine => "On production",
        Artifact::Oracle | Artifact::Monolith => "When you plan",
        Artifact::Answer | Artifact::Secret => "At the end",
        _ => "When you build",
    };
    let effect = match artifact {
        Artifact::Warehouse => format!("Take any {amount} cards\nfrom the bank"),
        Artifact::StarGate => format!("Fly to any system\nfor {amount} Energy"),
        Artifact::Shipyard => "A starship for".into(),
        Artifact::ColonyPod => "A colony for".into(),
        Artifact::ClimateEngine => "A terraformer for".into(),
        Artifact::Converter => format!("Swap up to {amount} cards\nwith the bank"),
        Artifact::HarvestEngine => format!("Double income,\nup to {amount} more"),
        Artifact::Oracle => "See the plans\nand one system".into(),
        Artifact::Monolith => format!("Score {amount} points,\nthen or at the end"),
        Artifact::Answer => format!("Win with exactly\n{amount} points"),
        Artifact::Secret => format!("{amount} points for each\nalien planet held"),
    };
    (when, effect)
}

/// About 80 units wide and 64 high.
pub fn picture(canvas: &mut Canvas, components: &Components, artifact: Artifact) {
    let relic = |canvas: &mut Canvas, shape: &str| canvas.outlined(shape, STONE, ALIEN, 1.6);
    let pale = mix(ALIEN, WHITE, 0.7);
    match artifact {
        Artifact::Warehouse => {
            little_card(canvas, Surface::Energy, [-12.0, -11.0], 0.7, -14.0);
            little_card(canvas, Surface::Xanthium, [12.0, -11.0], 0.7, 14.0);
            relic(canvas, "M-34 0H34L26 29H-26Z");
            canvas.stroke("M-22 9H-8L0 19L8 9H22", pale, 2.0);
        }
        Artifact::StarGate => {
            canvas.outlined(&path::circle([0.0; 2], 29.0), VOID, ALIEN, 1.6);
            canvas.dashes(&path::circle([0.0; 2], 25.0), pale, 5.0, [9.0, 4.1]);
            emblems::star(canvas, System::YellowNebula, [0.0; 2], 11.0);
        }
        Artifact::Shipyard => {
            relic(
                canvas,
                "M-22 -28H-32L-40 -12V16L-30 29H30L40 16V-12L32 -28H22L32 -10V13L25 22H-25L-32 13V-10Z",
            );
            emblems::pawn(canvas, Pawn::Starship, [0.0, -5.0], 24.0, WHITE);
        }
        Artifact::ColonyPod => {
            relic(
                canvas,
                "M0 -31C20 -31 30 -4 30 8C30 24 16 30 0 30C-16 30 -30 24 -30 8C-30 -4 -20 -31 0 -31Z",
            );
            emblems::pawn(canvas, Pawn::Colony, [0.0, 1.0], 21.0, WHITE);
        }
        Artifact::ClimateEngine => {
            planets::draw(canvas, Some(Surface::Food), [0.0, 16.0], 19.0);
            canvas.stroke("M-38 12Q-44 -16 -20 -24M38 12Q44 -16 20 -24M-28 8Q-31 -8 -19 -14M28 8Q31 -8 19 -14", pale, 2.2);
            emblems::pawn(canvas, Pawn::Terraformer, [0.0, -15.0], 17.0, WHITE);
        }
        Artifact::Converter => {
            relic(canvas, "M-16 -28H16L4 0L16 28H-16L-4 0Z");
            emblems::sign(canvas, Surface::Zozodium, [-29.0, 0.0], 14.0);
            emblems::sign(canvas, Surface::Water, [29.0, 0.0], 14.0);
            canvas.fill(&sparkle([0.0; 2], 16.0), WHITE);
        }
        Artifact::HarvestEngine => {
            canvas.fill("M-10 -14H10L34 30H-34Z", Ink::wash(pale, 0.35));
            relic(
                canvas,
                "M-36 -16Q-22 -23 -13 -23Q0 -38 13 -23Q22 -23 36 -16Q0 -2 -36 -16Z",
            );
            for x in [-12.0, 12.0] {
                emblems::sign(canvas, Surface::Food, [x, 15.0], 13.0);
            }
        }
        Artifact::Oracle => {
            relic(canvas, "M-42 0Q0 -44 42 0Q0 44 -42 0Z");
            planets::draw(canvas, Some(Surface::Alien), [0.0; 2], 19.0);
            canvas.fill("M0 -16Q9 0 0 16Q-9 0 0 -16Z", VOID);
        }
        Artifact::Monolith => {
            emblems::star(canvas, System::Sol, [10.0, -23.0], 9.0);
            canvas.outlined("M-13 -25H11L14 30H-16Z", VOID, ALIEN, 1.2);
            canvas.stroke("M-38 31H38", pale, 2.0);
        }
        Artifact::Answer => {
            relic(canvas, "M-19 -29H19L37 0L19 29H-19L-37 0Z");
            let answer = components.amount(artifact).to_string();
            canvas.text(&answer, [0.0; 2], 44.0, Face::Title, WHITE);
        }
        Artifact::Secret => {
            relic(canvas, "M0 -31L38 29H-38Z");
            emblems::sign(canvas, Surface::Alien, [0.0, 8.0], 17.0);
        }
    }
}
