//! The faces and the back of the playing cards.

use super::suits::{colour, sign};
use super::{around, courts, ground, panel, star};
use crate::models::CARD;
use crate::pack::{Card, Suit};
use crate::palette::{BLUE, GOLD, INK, PAPER, RED};
use baize_art::{Canvas, Face, hex, mix, path};
use baize_pieces::Point;

pub fn face(canvas: &mut Canvas, card: Card) {
    stock(canvas);
    match card {
        Card::Suited(rank, suit) => {
            match rank {
                1 => ace(canvas, suit),
                2..=10 => {
                    for at in spots(rank) {
                        sign(
                            canvas,
                            suit,
                            at,
                            if at[1] > 0.0 { -12.5 } else { 12.5 },
                            colour(suit),
                        );
                    }
                }
                _ => courts::court(canvas, rank, suit),
            }
            around(canvas, 2, |canvas| index(canvas, rank, suit));
        }
        Card::Joker { red } => {
            let ink = if red { RED } else { INK };
            courts::jester(canvas, ink);
            around(canvas, 2, |canvas| {
                for (letter, line) in ["J", "O", "K", "E", "R"].into_iter().zip(0u8..) {
                    canvas.text(
                        letter,
                        [-25.6, -37.0 + 7.2 * f32::from(line)],
                        8.6,
                        Face::Title,
                        ink,
                    );
                }
            });
        }
    }
}

/// The grey line parts a card from the one under it.
fn stock(canvas: &mut Canvas) {
    ground(canvas, CARD, hex(0x9c9890));
    canvas.fill(&panel([62.2, 87.2], 3.3), PAPER);
}

fn index(canvas: &mut Canvas, rank: u8, suit: Suit) {
    let label = [
        "A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K",
    ][usize::from(rank) - 1];
    let squeeze = match rank {
        10 => 0.68,
        12 => 0.88,
        _ => 1.0,
    };
    canvas.posed([-24.9, -35.8], [squeeze, 1.0], 0.0, |canvas| {
        canvas.text(label, [0.0; 2], 13.0, Face::TextBold, colour(suit));
    });
    sign(canvas, suit, [-24.9, -23.6], 8.4, colour(suit));
}

fn spots(rank: u8) -> Vec<Point> {
    let (sides, middle): (&[f32], &[f32]) = match rank {
        2 => (&[], &[-1.0, 1.0]),
        3 => (&[], &[-1.0, 0.0, 1.0]),
        4 => (&[-1.0, 1.0], &[]),
        5 => (&[-1.0, 1.0], &[0.0]),
        6 => (&[-1.0, 0.0, 1.0], &[]),
        7 => (&[-1.0, 0.0, 1.0], &[-0.5]),
        8 => (&[-1.0, 0.0, 1.0], &[-0.5, 0.5]),
        9 => (&[-1.0, -0.333, 0.333, 1.0], &[0.0]),
        _ => (&[-1.0, -0.333, 0.333, 1.0], &[-0.667, 0.667]),
    };
    let pairs = sides.iter().flat_map(|&y| [[-12.2, y], [12.2, y]]);
    pairs
        .chain(middle.iter().map(|&y| [0.0, y]))
        .map(|[x, y]| [x, 28.5 * y])
        .collect()
}

fn ace(canvas: &mut Canvas, suit: Suit) {
    canvas.stroke(&path::circle([0.0; 2], 20.0), GOLD, 0.7);
    around(canvas, 36, |canvas| {
        canvas.fill(&path::circle([0.0, 21.8], 0.5), GOLD)
    });
    sign(canvas, suit, [0.0; 2], 28.0, colour(suit));
    if suit == Suit::Spades {
        canvas.fill(&star([0.0; 2], 8, [5.0, 1.8]), GOLD);
    }
}

pub fn back(canvas: &mut Canvas) {
    let (deep, pale) = (hex(0x182f66), mix(BLUE, PAPER, 0.42));
    stock(canvas);
    canvas.fill(&panel([56.0, 81.0], 2.0), BLUE);
    let (mut trellis, mut flowers) = (String::new(), String::new());
    for index in 0..8 * 12u8 {
        let [x, y] = [
            6.0 * f32::from(index % 8) - 21.0,
            6.0 * f32::from(index / 8) - 33.0,
        ];
        trellis += &star([x, y], 2, [3.0, 3.0]);
        flowers += &star([x, y], 4, [1.5, 0.55]);
    }
    canvas.fill(&trellis, deep);
    canvas.stroke(&trellis, pale, 0.25);
    canvas.fill(&flowers, pale);
    canvas.stroke(&panel([52.6, 77.6], 1.2), GOLD, 0.7);
    canvas.stroke(&panel([49.0, 73.0], 0.0), PAPER, 0.35);
    around(canvas, 2, |canvas| {
        canvas.outlined(&star([0.0, -24.0], 2, [9.0, 6.0]), deep, GOLD, 0.5);
        canvas.fill(&star([0.0, -24.0], 4, [4.2, 1.3]), PAPER);
    });
    around(canvas, 16, |canvas| {
        canvas.outlined(&path::circle([0.0, 14.0], 3.0), deep, GOLD, 0.5)
    });
    canvas.fill(&path::circle([0.0; 2], 14.6), deep);
    canvas.stroke(&path::circle([0.0; 2], 13.4), PAPER, 0.4);
    canvas.fill(&star([0.0; 2], 16, [10.5, 5.0]), pale);
    around(canvas, 8, |canvas| {
        canvas.fill("M0 0L-2.2-5L0-12.4Z", PAPER);
        canvas.fill("M0 0L2.2-5L0-12.4Z", GOLD);
    });
    canvas.outlined(&path::circle([0.0; 2], 2.0), RED, deep, 0.5);
}
