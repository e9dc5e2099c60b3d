//! The tracks of appeal, conservation and the break.

use super::{board, socket};
use crate::art::geometry::{self, APPEAL_TRACK, BREAK_TRACK, CONSERVATION_TRACK, drawn};
use crate::art::lettering::{bold, fitted, title};
use crate::art::palette::*;
use crate::art::rebus;
use crate::art::shapes::panel;
use crate::art::sign::{self, Sign, row};
use crate::components::tracks::{
    CONSERVATION_REWARDS, MAX_APPEAL, MAX_CONSERVATION, MILESTONES, SOLO_ROUNDS, appeal_income,
    break_steps, conservation_value,
};
use crate::components::{Effect, Resource};
use baize_art::{Canvas, Ink, mix, path};
use baize_pieces::Svg;

pub fn appeal() -> Canvas {
    let mut canvas = board(APPEAL_TRACK);
    sign::glyph(
        &mut canvas,
        "appeal",
        [22.0, 15.0],
        10.0,
        [paler(APPEAL, 0.2), PAPER],
    );
    title(&mut canvas, "Appeal", [68.0, 14.0], 19.0, 70.0, PAPER);
    bold(
        &mut canvas,
        "Income at each break",
        [530.0, 15.0],
        11.0,
        SAND,
    );
    Sign::value(Resource::Money, "").draw(&mut canvas, [604.0, 15.0], 7.5);
    for appeal in 0..=MAX_APPEAL {
        let ([x, y], income) = (
            drawn(APPEAL_TRACK, geometry::appeal_step(appeal)),
            appeal_income(appeal),
        );
        let colour = mix(PAPER, APPEAL, if income % 2 == 0 { 0.34 } else { 0.14 });
        canvas.fill(&panel([x, y], [30.4, 31.6], 3.5), colour);
        let is_rise = appeal == 0 || appeal_income(appeal - 1) < income;
        let (shift, room) = if is_rise { (7.0, 15.0) } else { (0.0, 26.0) };
        fitted(
            &mut canvas,
            &appeal.to_string(),
            [x - shift, y - 7.0],
            12.5,
            room,
            INK,
        );
        if is_rise {
            Sign::value(Resource::Money, income).draw(&mut canvas, [x + 8.0, y - 8.0], 7.2);
        }
    }
    canvas
}

pub fn conservation() -> Canvas {
    let mut canvas = board(CONSERVATION_TRACK);
    let step = |points| drawn(CONSERVATION_TRACK, geometry::conservation_step(points));
    title(
        &mut canvas,
        "Conservation",
        [530.0, 17.0],
        19.0,
        130.0,
        PAPER,
    );
    bold(
        &mut canvas,
        "and what it adds to the score",
        [530.0, 34.0],
        9.5,
        SAND,
    );
    sign::glyph(
        &mut canvas,
        "conservation",
        [606.0, 20.0],
        10.0,
        [paler(CONSERVATION, 0.3), PAPER],
    );
    for (points, reward) in CONSERVATION_REWARDS {
        let milestone = MILESTONES.iter().position(|&own| own == points);
        let tile = |at, index| drawn(CONSERVATION_TRACK, geometry::milestone_tile(at, index));
        let (x, width) = match (milestone, reward) {
            (Some(at), _) => (tile(at, 0)[0] + 3.0, 108.0),
            (_, Effect::GoalCut) => (390.0, 38.0),
            _ => (70.0, 66.0),
        };
        let to = step(points)[0];
        let lead = [
            [x, 38.0],
            [x, 43.0 + f32::from(points % 4) / 2.0],
            [to, 45.0],
            [to, 50.0],
        ];
        canvas.stroke(&path::line(&lead), GOLD, 1.4);
        canvas.outlined(&panel([x, 22.0], [width, 36.0], 6.0), PAPER, GOLD, 1.0);
        let Some(at) = milestone else {
            row(
                &mut canvas,
                &rebus::effect(reward),
                [x, 22.0],
                12.0,
                width - 6.0,
            );
            continue;
        };
        Sign::value(Resource::Money, 5).draw(&mut canvas, [x - 37.0, 22.0], 12.0);
        for index in 0..2 {
            socket(&mut canvas, tile(at, index), [31.0; 2], "wild", SAND);
        }
    }
    for points in 0..=MAX_CONSERVATION {
        let [x, y] = step(points);
        let has_reward = CONSERVATION_REWARDS.iter().any(|reward| reward.0 == points);
        let colour = if has_reward {
            paler(GOLD, 0.3)
        } else {
            mix(PAPER, PROJECT, 0.2 + f32::from(points) / 130.0)
        };
        canvas.fill(&panel([x, y], [27.6, 35.0], 3.5), colour);
        bold(&mut canvas, &points.to_string(), [x, y - 9.5], 14.0, INK);
        let value = format!("{:+}", conservation_value(points));
        bold(
            &mut canvas,
            &value,
            [x, y + 2.0],
            9.0,
            darker(CONSERVATION, 0.45),
        );
    }
    canvas
}

pub fn break_track(players: u8) -> Option<Svg> {
    let ends = SOLO_ROUNDS.iter().scan(0, |turns, round| {
        *turns += round;
        Some(*turns)
    });
    let breaks: Vec<u8> = match players {
        1 => ends.collect(),
        2..=4 => vec![break_steps(players)],
        _ => return None,
    };
    let (mut canvas, steps) = (board(BREAK_TRACK), *breaks.last()?);
    let place = |step| drawn(BREAK_TRACK, geometry::break_step(step, steps));
    canvas.stroke(
        &path::line(&[place(0), place(steps)]),
        Ink::wash(SAND, 0.5),
        5.0,
    );
    let radius = if players == 1 { 9.6 } else { 13.0 };
    for step in 0..=steps {
        if breaks.contains(&step) {
            let glyph = if players == 1 && step == steps {
                "end"
            } else {
                "break"
            };
            Sign::glyph(glyph, INCOME).draw(&mut canvas, place(step), radius + 2.0);
        } else {
            let colour = paler(INCOME, 0.92 - 0.4 * f32::from(step) / f32::from(steps));
            canvas.outlined(&path::circle(place(step), radius), colour, INK, 0.6);
            // It counts down, since players ask how far off the end is.
            fitted(
                &mut canvas,
                &(steps - step).to_string(),
                place(step),
                radius * 1.25,
                radius * 1.5,
                INK,
            );
        }
    }
    Some(canvas.finish())
}
