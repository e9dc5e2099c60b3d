//! The players' colours: the usual paints, or ones that colour-blind players can tell apart.

use baize_pieces::{Colour, Rgb};
use baize_rules::Player;
use std::cell::Cell;

thread_local! {
    /// Every coloured name and symbol needs it, and all the systems run on one thread.
    static IS_SAFE: Cell<bool> = const { Cell::new(false) };
}

pub fn choose(is_safe: bool) {
    IS_SAFE.set(is_safe);
}

pub fn of(colour: Colour) -> Rgb {
    if IS_SAFE.get() {
        safe(colour)
    } else {
        colour.rgb()
    }
}

pub fn of_seats(players: &[Player]) -> Vec<Rgb> {
    players.iter().map(|player| of(player.colour)).collect()
}

/// Each is still what its name says. Those that may be confused differ in lightness.
fn safe(colour: Colour) -> Rgb {
    match colour {
        Colour::Red => Rgb(190, 36, 20),
        Colour::Blue => Rgb(21, 108, 230),
        Colour::Green => Rgb(50, 195, 155),
        Colour::Yellow => Rgb(255, 210, 19),
        Colour::Black => Rgb(30, 28, 32),
        Colour::White => Rgb(242, 248, 250),
        Colour::Purple => Rgb(97, 46, 133),
        Colour::Orange => Rgb(249, 116, 4),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use bevy::{color::*, math::*};

    /// Protanopia, deuteranopia and tritanopia, after Machado, Oliveira and Fernandes (2009).
    const EYES: [[[f32; 3]; 3]; 3] = [
        [
            [0.152, 1.053, -0.205],
            [0.115, 0.786, 0.099],
            [-0.004, -0.048, 1.052],
        ],
        [
            [0.367, 0.861, -0.228],
            [0.280, 0.673, 0.047],
            [-0.012, 0.043, 0.969],
        ],
        [
            [1.256, -0.077, -0.179],
            [-0.078, 0.931, 0.148],
            [0.005, 0.691, 0.304],
        ],
    ];

    /// The distance in Oklab between the two colours that are most alike to any of those eyes.
    fn closest(paint: fn(Colour) -> Rgb) -> f32 {
        let gaps = EYES.iter().flat_map(|eye| {
            let seen = Colour::ALL.map(paint).map(|Rgb(red, green, blue)| {
                let light = LinearRgba::from(Srgba::rgb_u8(red, green, blue)).to_vec3();
                let seen = (Mat3::from_cols_array_2d(eye).transpose() * light).max(Vec3::ZERO);
                Oklaba::from(LinearRgba::from_vec3(seen)).to_vec3()
            });
            (0..8).flat_map(move |one| (0..one).map(move |other| seen[one].distance(seen[other])))
        });
        gaps.fold(f32::MAX, f32::min)
    }

    #[test]
    fn no_two_safe_colours_look_alike_to_a_colour_blind_eye() {
        // A difference of 0.02 can just be noticed.
        assert!(closest(safe) > 0.12, "{}", closest(safe));
        assert!(closest(Colour::rgb) < 0.06, "{}", closest(Colour::rgb));
    }
}
