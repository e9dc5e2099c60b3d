//! The four suit signs.

use crate::pack::Suit;
use crate::palette::{INK, RED};
use baize_art::{Canvas, path};
use baize_pieces::{Point, Rgb};

pub fn colour(suit: Suit) -> Rgb {
    if suit.is_red() { RED } else { INK }
}

/// A sign so high, or upside down if the height is negative.
pub fn sign(canvas: &mut Canvas, suit: Suit, at: Point, height: f32, colour: Rgb) {
    const STALK: &str = "M0 0C.4 5 1.6 8 4 10H-4C-1.6 8-.4 5 0 0Z";
    canvas.placed(at, height / 20.0, |canvas| match suit {
        Suit::Hearts => canvas.fill("M0 10C-2 5.5-9.4 1-9.4-4.4C-9.4-10.6-1.4-11.4 0-5C1.4-11.4 9.4-10.6 9.4-4.4C9.4 1 2 5.5 0 10Z", colour),
        Suit::Diamonds => canvas.fill("M0-10.5Q3.4-4.6 8 0Q3.4 4.6 0 10.5Q-3.4 4.6-8 0Q-3.4-4.6 0-10.5Z", colour),
        Suit::Spades => {
            canvas.fill("M0-10C-2-6-9-2.5-9 2.4C-9 7.4-2 8 0 3C2 8 9 7.4 9 2.4C9-2.5 2-6 0-10Z", colour);
            canvas.fill(STALK, colour);
        }
        Suit::Clubs => {
            let leaves = [[0.0, -5.5], [-5.1, 2.2], [5.1, 2.2]].map(|at| path::circle(at, 4.5));
            canvas.fill(&(leaves.concat() + &path::circle([0.0; 2], 2.4)), colour);
            canvas.fill(STALK, colour);
        }
    });
}
