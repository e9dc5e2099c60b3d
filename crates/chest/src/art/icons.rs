//! The small picture of each entry.

use super::{board, cards, dice, dominoes, millimetres, note, panel, tokens, tools, wood};
use crate::Die;
use crate::models::{CARD, DOMINO, NOTE, PLAQUE, model};
use crate::pack::{Card, Suit};
use crate::palette::{CHIPS, CLOTHS, CRIMSON, HANDFUL, INK, IVORY, WALNUT, die_tint};
use baize_art::portrait::{self, FRAME};
use baize_art::{Canvas, Face, Scatter, hex, mix, path};
use baize_pieces::{Point, Rgb, Svg};

pub fn icon(name: &str) -> Option<Svg> {
    let mut picture = Canvas::centred([FRAME; 2]);
    let canvas = &mut picture;
    match name {
        "two-dice" => handful(canvas, 0.6, &[[-19.0, -16.0], [19.0, 17.0]])?,
        "five-dice" => handful(
            canvas,
            0.4,
            &[
                [-18.0, -22.0],
                [18.0, -22.0],
                [-31.0, 16.0],
                [31.0, 16.0],
                [0.0, 26.0],
            ],
        )?,
        "playing-cards" => {
            cut(canvas, CARD, [-15.0, -2.0], 0.82, -15.0, cards::back);
            cut(canvas, CARD, [15.0, 2.0], 0.82, 12.0, |canvas| {
                cards::face(canvas, Card::Suited(1, Suit::Hearts))
            });
        }
        "dominoes" => {
            cut(canvas, DOMINO, [-21.0, -3.0], 1.55, -10.0, |canvas| {
                dominoes::face(canvas, [6, 3])
            });
            cut(canvas, DOMINO, [22.0, 4.0], 1.55, 9.0, |canvas| {
                dominoes::face(canvas, [2, 5])
            });
        }
        "meeple" => figure(canvas, name, hex(0xe0453a), [0.0; 2], 1.0)?,
        "pawn" => figure(canvas, name, hex(0x4a8fe6), [0.0; 2], 1.0)?,
        "cube" => figure(canvas, name, hex(0xf2c53d), [0.0; 2], 0.85)?,
        "disc" => figure(canvas, name, hex(0x4cb562), [0.0; 2], 0.9)?,
        "coin" => canvas.placed([0.0; 2], 2.9, |canvas| {
            canvas.clipped(&path::circle([0.0; 2], 15.0), tokens::heads)
        }),
        "chess-set" => {
            figure(canvas, "man/king", IVORY, [-20.0, 0.0], 1.08)?;
            figure(
                canvas,
                "man/knight",
                mix(WALNUT, board::DARK, 0.75),
                [22.0, 9.0],
                0.88,
            )?;
        }
        "draughts-set" => {
            squares(canvas);
            figure(canvas, "man/draught", CRIMSON, [17.0, -16.0], 0.6)?;
            figure(canvas, "man/draught", IVORY, [-15.0, 17.0], 0.6)?;
        }
        "chessboard" => squares(canvas),
        "bag" => bag(
            canvas,
            CLOTHS[0],
            "M-7 11C-7 2 7 2 7 10C7 15 0 15 0 21M0 29V29.1",
        )?,
        "ordered-bag" => bag(canvas, CLOTHS[1], "M-10 14H10M-10 22H10M-10 30H10")?,
        "endless-bag" => bag(canvas, CLOTHS[2], "M0 22C-20 2-20 42 0 22S20 42 0 22Z")?,
        "counter" => plaque(canvas, tools::counter, "12"),
        "timer" => plaque(canvas, tools::timer, "1:00"),
        "note" => cut(canvas, NOTE, [0.0; 2], 1.0, -6.0, |canvas| {
            note::note(canvas, "");
            canvas.stroke("M-27-17q7-6 14 0t14 0t14 0t12 0M-27 1q7-6 14 0t14 0t14 0t12 0M-27 19q7-6 14 0t14 0", hex(0x3a4478), 3.0);
        }),
        "ruler" => canvas.posed([0.0; 2], [1.0; 2], -45.0, ruler),
        _ => match name.strip_prefix("chips-of-") {
            Some(which) => chips(
                canvas,
                CHIPS
                    .into_iter()
                    .find(|(value, _)| value.to_string() == which)?,
            ),
            None => {
                let sides = name.strip_prefix('d')?.parse().ok()?;
                dice::portrait(canvas, Die::with(sides)?, sides, die_tint(sides));
            }
        },
    }
    Some(picture.finish())
}

/// A face with its corners rounded off.
fn cut(
    canvas: &mut Canvas,
    size: Point,
    at: Point,
    scale: f32,
    turn: f32,
    draw: impl FnOnce(&mut Canvas),
) {
    canvas.posed(at, [scale; 2], turn, |canvas| {
        canvas.clipped(&panel(millimetres(size), 3.4), draw)
    });
}

fn figure(canvas: &mut Canvas, name: &str, paint: Rgb, at: Point, scale: f32) -> Option<()> {
    let model = model(name)?;
    canvas.placed(at, scale, |canvas| portrait::draw(canvas, &model, paint));
    Some(())
}

fn handful(canvas: &mut Canvas, scale: f32, places: &[Point]) -> Option<()> {
    let die = Die::with(6)?;
    for ((&at, tint), shows) in places.iter().zip(HANDFUL).zip([5, 3, 6, 4, 1]) {
        canvas.placed(at, scale, |canvas| dice::portrait(canvas, die, shows, tint));
    }
    Some(())
}

fn bag(canvas: &mut Canvas, cloth: Rgb, emblem: &str) -> Option<()> {
    figure(canvas, "bag", mix(cloth, IVORY, 0.1), [0.0; 2], 1.05)?;
    canvas.placed([13.0, 8.0], 0.8, |canvas| canvas.stroke(emblem, IVORY, 4.4));
    Some(())
}

fn plaque(canvas: &mut Canvas, face: fn(&mut Canvas), reading: &str) {
    cut(canvas, PLAQUE, [0.0; 2], 1.36, 0.0, face);
    canvas.text(reading, [0.0; 2], 26.0, Face::TextBold, IVORY);
}

/// Fewer squares than the real board, so that they show when small.
fn squares(canvas: &mut Canvas) {
    canvas.outlined(&panel([88.0; 2], 3.0), board::FRAME_WOOD, board::DARK, 1.5);
    for (file, rank) in (0..16).map(|square: u8| (square % 4, square / 4)) {
        let corner = [file, rank].map(|index| 19.0 * f32::from(index) - 38.0);
        let timber = if (file + rank) % 2 == 0 {
            board::LIGHT
        } else {
            board::DARK
        };
        canvas.fill(&path::rect(corner, [19.0; 2]), timber);
    }
}

fn chips(canvas: &mut Canvas, chip: (u8, Rgb)) {
    let rim = path::circle([0.0; 2], 19.5);
    for level in 0..4u8 {
        canvas.posed(
            [0.0, 12.0 - 8.0 * f32::from(level)],
            [2.2, 1.7],
            0.0,
            |canvas| {
                let turn = 25.0 * f32::from(3 - level);
                canvas.posed([0.0; 2], [1.0; 2], turn, |canvas| {
                    canvas.clipped(&rim, |canvas| tokens::chip(canvas, chip));
                    canvas.stroke(
                        &rim,
                        mix(chip.1, if chip.0 == 100 { IVORY } else { INK }, 0.45),
                        0.7,
                    );
                });
            },
        );
    }
}

fn ruler(canvas: &mut Canvas) {
    wood(
        canvas,
        [104.0, 28.0],
        tools::BOXWOOD,
        &mut Scatter::named("ruler"),
    );
    for mark in 0..=12u8 {
        let x = 7.5 * f32::from(mark) - 45.0;
        let end = if mark % 4 == 0 { 1.0 } else { -6.0 };
        canvas.stroke(&path::line(&[[x, -13.0], [x, end]]), INK, 1.8);
    }
}
