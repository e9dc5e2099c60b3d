//! The signs for resources, pawns and stars. Each is designed to fill 100 units about its origin.

use super::palette::*;
use crate::components::{Cost, Pawn, Surface, System};
use baize_art::{Canvas, Face, Ink, Scatter, hex, mix, path};
use baize_pieces::{Point, Rgb};

/// A glint with four points.
pub fn sparkle([x, y]: Point, reach: f32) -> String {
    let (west, east, top, foot) = (x - reach, x + reach, y - reach, y + reach);
    let pinch = format!("Q{x:.2} {y:.2}");
    format!(
        "M{x:.2} {top:.2}{pinch} {east:.2} {y:.2}{pinch} {x:.2} {foot:.2}{pinch} {west:.2} {y:.2}{pinch} {x:.2} {top:.2}Z"
    )
}

pub fn glow(canvas: &mut Canvas, at: Point, radii: Point, colour: Rgb, opacity: f32) {
    let ink = canvas.glow(colour, opacity);
    canvas.fill(&path::ellipse(at, radii), ink);
}

/// Far stars over a rectangle about the origin.
pub fn starfield(canvas: &mut Canvas, size: Point, count: u32, radius: f32) {
    let mut scatter = Scatter::named("starfield");
    let within = [-0.5, 0.5].map(|share| size.map(|side| side * share));
    for (colour, scale, opacity, share) in [
        (BEAM, 0.55, 0.45, 2),
        (WHITE, 0.7, 0.6, 3),
        (GOLD, 0.8, 0.6, 12),
        (WHITE, 1.2, 0.9, 12),
    ] {
        let dots = (0..count / share).map(|_| path::circle(scatter.point(within), radius * scale));
        canvas.fill(&dots.collect::<String>(), Ink::wash(colour, opacity));
    }
}

pub fn outline(surface: Surface) -> &'static str {
    match surface {
        Surface::Water => "M0 -46C10 -24 32 -6 32 14A32 32 0 0 1 -32 14C-32 -6 -10 -24 0 -46Z",
        Surface::Food => {
            "M-4 46V18C-34 20 -46 0 -45 -24C-24 -26 -8 -16 -2 -2C-4 -30 16 -46 44 -44C48 -12 32 8 5 10V46Z"
        }
        Surface::Energy => "M16 -48L-32 9H-5L-16 48L33 -13H6Z",
        Surface::Xanthium => {
            "M0 -48L17 -28L14 2L27 -18L44 -21L43 -1L18 42H-18L-43 3L-43 -15L-27 -12L-15 4L-17 -28Z"
        }
        Surface::Yoyodium => "M-16 -34H16L25 -2H37L48 32H-48L-37 -2H-25Z",
        Surface::Zozodium => "M0 -46L40 -23V23L0 46L-40 23V-23Z",
        Surface::Alien => {
            "M0 -44C26 -44 39 -26 37 -6C35 16 14 46 0 46C-14 46 -35 16 -37 -6C-39 -26 -26 -44 0 -44Z"
        }
    }
}

/// A resource's sign in its own colour.
pub fn sign(canvas: &mut Canvas, surface: Surface, at: Point, radius: f32) {
    let colour = of_surface(surface);
    let (shade, light) = match surface {
        Surface::Water => (
            "M32 14A32 32 0 0 1 -22 37C8 40 30 16 18 -17C26 -6 32 3 32 14Z",
            "M-19 2Q-27 18 -13 31Q-20 16 -13 2Z",
        ),
        Surface::Food => (
            "M44 -44C48 -12 32 8 5 10V46H0V6ZM-45 -24L-4 14V18C-34 20 -46 0 -45 -24Z",
            "M8 -16Q12 -34 32 -38Q18 -30 8 -16Z",
        ),
        Surface::Energy => ("M33 -13L-16 48L14 -5Z", "M9 -33L-21 3H-12Z"),
        Surface::Xanthium => (
            "M0 -48L17 -28L14 2L9 42H0ZM44 -21L43 -1L18 42H12ZM-43 -15L-12 42H-18L-43 3Z",
            "M-3 -38L-12 -26L-8 22Z",
        ),
        Surface::Yoyodium => (
            "M-25 -2H25L23 -9H-23ZM-48 32H48L46 25H-46ZM-3 -2H3L5 32H-5Z",
            "M-13 -30H13L15 -23H-15ZM-34 2H-8V9H-36ZM8 2H34L36 9H8Z",
        ),
        Surface::Zozodium => ("M0 0L40 -23V23L0 46Z", "M0 -46L40 -23L0 0L-40 -23Z"),
        Surface::Alien => (
            "M-30 -12Q-8 -12 -5 12Q-28 12 -30 -12ZM30 -12Q8 -12 5 12Q28 12 30 -12Z",
            "M-20 -28Q0 -44 20 -28Q0 -35 -20 -28Z",
        ),
    };
    let depth = if surface == Surface::Alien {
        0.95
    } else {
        0.35
    };
    canvas.placed(at, radius / 50.0, |canvas| {
        canvas.outlined(outline(surface), colour, VOID, 4.0);
        canvas.fill(shade, mix(colour, VOID, depth));
        canvas.fill(light, mix(colour, WHITE, 0.75));
    });
}

/// The sign on a dark roundel.
pub fn badge(canvas: &mut Canvas, surface: Surface, at: Point, radius: f32) {
    let colour = of_surface(surface);
    let rim = radius * 0.1;
    let roundel = path::circle(at, radius - rim);
    canvas.outlined(&roundel, mix(VOID, colour, 0.12), colour, rim);
    sign(canvas, surface, at, radius * 0.74);
}

fn any_ore(canvas: &mut Canvas, at: Point, radius: f32) {
    canvas.placed(at, radius / 50.0, |canvas| {
        let thirds = [Surface::Xanthium, Surface::Yoyodium, Surface::Zozodium];
        for (turn, ore) in [0.0, 120.0, 240.0].into_iter().zip(thirds) {
            canvas.posed([0.0; 2], [1.0; 2], turn, |canvas| {
                canvas.fill("M0 0V-46A46 46 0 0 1 40 23Z", of_surface(ore));
            });
        }
        canvas.fill(&path::circle([0.0; 2], 28.0), VOID);
        canvas.text("?", [0.0; 2], 50.0, Face::TextBold, WHITE);
    });
}

/// A row of signs, no wider than `width`.
pub fn cost(canvas: &mut Canvas, cost: Cost, [x, y]: Point, radius: f32, width: f32) {
    let count = cost.count();
    let radius = radius.min(width / 2.0 / f32::from(count.max(1)));
    let mut cards = cost.fixed.cards();
    for index in 0..count {
        let at = [x + super::chart::in_row(index, count, 2.0 * radius), y];
        match cards.next() {
            Some(resource) => sign(canvas, resource.surface(), at, radius),
            None => any_ore(canvas, at, radius),
        }
    }
}

/// Holes run the other way round.
pub fn silhouette(pawn: Pawn) -> &'static str {
    match pawn {
        Pawn::Starship => {
            "M0 -49Q15 -32 15 -4L33 12V0H42V42H33V33L14 29L9 44H-9L-14 29L-33 33V42H-42V0H-33V12L-15 -4Q-15 -32 0 -49ZM0 -28L-6 -8H6Z"
        }
        Pawn::Colony => {
            "M-48 38V27H-41A41 43 0 0 1 -3 -17V-30A8 8 0 1 1 3 -30V-17A41 43 0 0 1 41 27H48V38ZM-26 8V18H-14V8ZM-6 8V18H6V8ZM14 8V18H26V8Z"
        }
        Pawn::Factory => {
            "M-46 40V0L-22 -16V0L2 -16V0H10L12 -42H24L26 0H30L32 -30H43L46 0V40ZM-35 13V26H-21V13ZM-12 13V26H2V13ZM16 13V26H34V13Z"
        }
        Pawn::Terraformer => {
            "M-36 47L-24 31H-13L-7 -8H7L13 31H24L36 47ZM-30 12H30V20H-30ZM-22 -6H22V2H-22ZM0 -10Q-26 -14 -25 -42Q-4 -40 0 -22Q4 -48 27 -49Q28 -16 0 -10Z"
        }
    }
}

pub fn pawn(canvas: &mut Canvas, pawn: Pawn, at: Point, radius: f32, ink: impl Into<Ink>) {
    canvas.placed(at, radius / 50.0, |canvas| {
        canvas.fill(silhouette(pawn), ink)
    });
}

/// The place and radius of each of a system's suns, where the largest has a radius of 1.
pub fn suns(system: System) -> &'static [(Point, f32)] {
    use System::*;
    match system {
        SmallRed | SmallYellow => &[([0.0; 2], 0.48)],
        LargeRed | LargeYellow => &[([0.0; 2], 1.0)],
        TwinRed | TwinYellow => &[([-0.78, 0.0], 0.6), ([0.78, 0.0], 0.6)],
        RedNebula | YellowNebula => &[([0.0; 2], 0.3)],
        Sol => &[([0.0; 2], 0.78)],
    }
}

pub fn is_nebula(system: System) -> bool {
    matches!(system, System::RedNebula | System::YellowNebula)
}

pub fn star(canvas: &mut Canvas, system: System, at: Point, radius: f32) {
    let colour = of_star(system);
    canvas.placed(at, radius / 30.0, |canvas| {
        if is_nebula(system) {
            glow(canvas, [0.0; 2], [62.0, 40.0], colour, 0.7);
            for turn in [0.0, 180.0] {
                canvas.posed([0.0; 2], [1.0; 2], turn, |canvas| {
                    let arm = "M-8 6C-26 -18 22 -40 52 -6C26 -24 -2 -16 4 -2Z";
                    canvas.fill(arm, mix(colour, WHITE, 0.2));
                });
            }
        }
        for &(at, size) in suns(system) {
            let (at, size) = (at.map(|v| 30.0 * v), 30.0 * size);
            glow(canvas, at, [1.9 * size; 2], colour, 0.9);
            canvas.fill(&path::circle(at, size), colour);
            glow(canvas, at, [size; 2], hex(0xfff6dc), 0.95);
        }
    });
}
