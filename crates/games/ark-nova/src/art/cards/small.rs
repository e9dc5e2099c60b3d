//! Cards as they lie on the table: a picture, signs and large numbers.

use super::{When, homes, parted, picture, points, steps, stock, theme};
use crate::art::geometry::{CARD, PLAQUE, dots, drawn, plaque_slot, project_slot};
use crate::art::lettering::{bold, caption, fitted, width};
use crate::art::palette::*;
use crate::art::rebus;
use crate::art::shapes::{panel, rounded};
use crate::art::sign::{self, Sign, row, row_width};
use crate::components::{
    Animal, Card, Components, Condition, Face, GoalCard, Need, Project, Resource, Slot, Sponsor,
};
use crate::words::effects::keyword;
use baize_art::{Canvas, Face::TextBold, hex, path};
use baize_pieces::{Point, Rgb, Svg};
use std::cmp::Ordering;

pub fn small(components: &Components, card: Card, price: Option<u8>) -> Option<Svg> {
    let subject = card.number().to_string();
    let canvas = match components.face(card)? {
        Face::Animal(own) => animal(own, price),
        Face::Sponsor(own) => sponsor(components, own, &subject, price),
        Face::Project(own) => project(own, &subject),
    };
    Some(canvas.finish())
}

/// A picture from `top` to `bottom`, the name under it, and paper for the rest.
fn frame(colour: Rgb, subject: &str, name: &str, [top, bottom]: [f32; 2]) -> Canvas {
    let mut canvas = stock(dots(CARD), colour);
    // A picture that starts lower is narrower too, so that it is cropped no further.
    let left = (1.3 * (top - 13.0)).max(0.0);
    picture(
        &mut canvas,
        subject,
        [3.0 + left / 2.0, top],
        [90.0 - left, bottom - top],
    );
    let ink = if colour == ANIMAL { INK } else { WHITE };
    caption(&mut canvas, name, [48.0, bottom + 7.6], 9.6, 90.0, ink);
    canvas.fill(
        &rounded([3.0, bottom + 15.0], [90.0, 116.0 - bottom], 3.5),
        PAPER,
    );
    canvas
}

/// The price in the top left corner, which changes colour when it is not the printed one.
fn price_tag(canvas: &mut Canvas, sign: Sign, printed: u8, price: Option<u8>) {
    let sign = sign.noted(price.unwrap_or(printed));
    let sign = match price.map(|price| price.cmp(&printed)) {
        Some(Ordering::Less) => sign.coloured(hex(0x178038)).inked(WHITE),
        Some(Ordering::Greater) => sign.coloured(CONDITION).inked(WHITE),
        _ => sign,
    };
    sign.draw(canvas, [15.0, 15.0], 13.5);
}

/// Red tabs down the left edge.
fn conditions(canvas: &mut Canvas, all: &[Condition], bottom: f32) {
    let pitch = ((bottom - 28.0) / all.len().max(1) as f32).min(21.0);
    for (index, &condition) in all.iter().enumerate() {
        let y = bottom - pitch * ((all.len() - index) as f32 - 0.5);
        let (sign, note) = rebus::condition(condition).parted();
        let size = (pitch - 2.0).min(13.5);
        let room = (size * width(&note, TextBold)).min(19.0);
        let tab = rounded(
            [-8.0, y - pitch / 2.0 + 0.6],
            [pitch + room + 10.0, pitch - 1.2],
            pitch / 3.0,
        );
        canvas.outlined(&tab, CONDITION, WHITE, 0.6);
        sign.draw(canvas, [0.5 + pitch / 2.0, y], pitch / 2.0 - 1.6);
        if !note.is_empty() {
            fitted(
                canvas,
                &note,
                [pitch - 0.5 + room / 2.0, y],
                size,
                room,
                WHITE,
            );
        }
    }
}

fn wave(canvas: &mut Canvas, has_wave: bool, bottom: f32) {
    if has_wave {
        rebus::wave().draw(canvas, [85.0, bottom - 8.0], 7.0);
    }
}

fn animal(animal: &Animal, price: Option<u8>) -> Canvas {
    let (terrain, icons) = parted(animal.icons);
    let mut needs = homes(animal);
    needs.extend(
        terrain
            .iter()
            .map(|(icon, count)| Sign::icon(icon).counted(count)),
    );
    // A long row of needs would hide the head of a tall animal.
    let top = if needs.len() > 1 { 22.0 } else { 13.0 };
    if animal.standard.is_none() && animal.aquarium.is_some() {
        needs.push(rebus::class(animal.class()));
    }
    let mut canvas = frame(ANIMAL, &animal.name, &animal.name, [top, 78.0]);
    price_tag(
        &mut canvas,
        Sign::value(Resource::Money, ""),
        animal.cost,
        price,
    );
    let room = row_width(&needs, 11.0).min(65.0);
    row(&mut canvas, &needs, [30.0 + room / 2.0, 13.0], 11.0, room);
    conditions(&mut canvas, &animal.conditions, 78.0);
    wave(&mut canvas, animal.wave, 78.0);

    let icons = rebus::icons(icons);
    let gains = points(animal)
        .into_iter()
        .map(|(gain, count)| Sign::value(gain, count));
    let gains: Vec<Sign> = gains.collect();
    let mut abilities = match animal.abilities[..] {
        [] => Vec::new(),
        [only] if animal.reef.is_none() => {
            keyword(only).map_or_else(|| rebus::effect(only), |name| vec![Sign::words(name)])
        }
        _ => rebus::effects(&animal.abilities),
    };
    if let Some(reef) = animal.reef {
        abilities.extend([rebus::reef(), Sign::words(":")]);
        abilities.extend(rebus::effect(reef));
    }
    let [left, right] = [row_width(&icons, 10.0), row_width(&gains, 11.0)];
    let share = (88.0 / (left + right)).min(1.0);
    let (share, [upper, lower]) = match (abilities.is_empty(), share < 0.9) {
        (true, true) => (0.88, [102.5, 121.0]),
        (true, false) => (share, [112.0; 2]),
        (false, _) => (share, [104.5; 2]),
    };
    let [left, right] = [left, right].map(|width| (width * share).min(88.0));
    row(&mut canvas, &icons, [4.0 + left / 2.0, upper], 10.0, left);
    row(
        &mut canvas,
        &gains,
        [92.0 - right / 2.0, lower],
        11.0,
        right,
    );
    if !abilities.is_empty() {
        canvas.fill(
            &rounded([3.0, 116.0], [90.0, 15.0], 3.5),
            paler(ANIMAL, 0.6),
        );
        row(&mut canvas, &abilities, [48.0, 123.5], 7.8, 88.0);
    }
    canvas
}

fn sponsor(components: &Components, sponsor: &Sponsor, subject: &str, level: Option<u8>) -> Canvas {
    let times = [When::Now, When::Always, When::Income, When::End];
    let mut lines = times
        .map(|when| (when, when.signs(components, sponsor)))
        .to_vec();
    lines.retain(|(_, signs)| !signs.is_empty());
    let bottom = [88.0, 84.0, 74.0, 65.0, 60.0][lines.len()];
    let mut canvas = frame(SPONSOR, subject, &sponsor.name, [11.0, bottom]);
    let tag = Sign::strength("")
        .coloured(PAPER)
        .inked(darker(STRENGTH, 0.4));
    price_tag(&mut canvas, tag, sponsor.level, level);
    let icons = rebus::icons(sponsor.icons);
    let room = row_width(&icons, 10.5).min(65.0);
    row(&mut canvas, &icons, [94.0 - room / 2.0, 12.5], 10.5, room);
    conditions(&mut canvas, &sponsor.conditions, bottom);
    wave(&mut canvas, sponsor.wave, bottom);

    if lines.is_empty() {
        row(&mut canvas, &icons, [48.0, 117.0], 12.0, 86.0);
    }
    let pitch = (116.0 - bottom) / lines.len().max(1) as f32;
    for (index, (when, signs)) in lines.iter().enumerate() {
        let (top, (glyph, colour)) = (bottom + 15.0 + pitch * index as f32, when.style());
        canvas.fill(
            &rounded([3.0, top], [90.0, pitch], 2.0),
            paler(colour, 0.82),
        );
        canvas.fill(&rounded([3.0, top], [12.0, pitch], 2.0), colour);
        let y = top + pitch / 2.0;
        sign::glyph(&mut canvas, glyph, [9.0, y], 5.2, [WHITE, colour]);
        row(
            &mut canvas,
            signs,
            [54.0, y],
            (pitch / 2.0 - 0.3).min(11.0),
            76.0,
        );
    }
    canvas
}

/// What a slot needs, where its cube will stand, and its reward underneath.
fn slot(canvas: &mut Canvas, slot: &Slot, [x, y]: Point) {
    canvas.outlined(&panel([x, y], [22.0, 20.0], 3.0), WHITE, PROJECT, 1.0);
    match slot.need {
        Need::Count(_, count) => bold(canvas, &count.to_string(), [x, y], 18.0, INK),
        Need::Release(_, class) => fitted(
            canvas,
            ["1-2", "3", "4-5"][class as usize],
            [x, y],
            15.0,
            20.0,
            TIMBER,
        ),
        Need::Breeding(icon) => Sign::icon(icon).draw(canvas, [x, y], 8.0),
    }
    let reward = rebus::effects(&slot.reward);
    match &reward[..] {
        [first, second] => {
            first.draw(canvas, [x - 6.0, y + 20.0], 8.6);
            second.draw(canvas, [x + 6.0, y + 28.0], 8.0);
        }
        [first, rest @ ..] if !rest.is_empty() => {
            first.draw(canvas, [x, y + 18.5], 7.5);
            row(canvas, rest, [x, y + 31.0], 6.0, 28.0);
        }
        _ => row(canvas, &reward, [x, y + 24.0], 11.5, 30.0),
    }
}

fn project(project: &Project, subject: &str) -> Canvas {
    let mut canvas = frame(PROJECT, subject, &project.name, [7.0, 66.0]);
    let signs = theme(project.slots[0].need);
    let room = row_width(&signs, 12.0);
    row(&mut canvas, &signs, [2.0 + room / 2.0, 14.0], 12.0, room);
    if !project.founder_bonus.is_empty() {
        let bonus = rebus::effects(&project.founder_bonus);
        let room = row_width(&bonus, 8.0).min(36.0);
        let at = [91.0 - room / 2.0, 12.0];
        canvas.outlined(&panel(at, [room + 4.0, 19.0], 5.0), PAPER, PINE, 0.6);
        row(&mut canvas, &bonus, at, 8.0, room);
    }
    for (index, own) in project.slots.iter().enumerate() {
        slot(&mut canvas, own, drawn(CARD, project_slot(index)));
    }
    canvas
}

pub fn plaque(components: &Components, card: Card) -> Option<Svg> {
    let project = components.project(card)?;
    let mut canvas = stock(dots(PLAQUE), PROJECT);
    picture(
        &mut canvas,
        &card.number().to_string(),
        [3.0, 16.0],
        [53.0, 51.0],
    );
    fitted(&mut canvas, &project.name, [76.0, 8.5], 11.0, 144.0, WHITE);
    let signs = theme(project.slots[0].need);
    let room = row_width(&signs, 11.0);
    row(&mut canvas, &signs, [3.0 + room / 2.0, 56.0], 11.0, room);
    canvas.fill(&rounded([58.0, 16.0], [92.0, 51.0], 3.5), PAPER);
    for (index, own) in project.slots.iter().enumerate() {
        slot(&mut canvas, own, drawn(PLAQUE, plaque_slot(index)));
    }
    Some(canvas.finish())
}

pub fn goal(goal: &GoalCard) -> Svg {
    let mut canvas = frame(
        GOAL,
        &format!("goal-{}", goal.id.0),
        &goal.name,
        [11.0, 74.0],
    );
    let signs = goal
        .amount
        .measure()
        .map(rebus::measure)
        .unwrap_or_default();
    let room = row_width(&signs, 10.0).min(84.0);
    canvas.outlined(
        &panel([5.0 + room / 2.0, 13.0], [room + 6.0, 22.0], 8.0),
        PAPER,
        GOAL,
        0.8,
    );
    row(&mut canvas, &signs, [5.0 + room / 2.0, 13.0], 10.0, room);
    for (index, (need, points)) in steps(goal.amount).into_iter().enumerate() {
        let x = 15.0 + 22.0 * index as f32;
        fitted(&mut canvas, &need.to_string(), [x, 99.0], 15.0, 18.0, INK);
        Sign::value(Resource::Conservation, points).draw(&mut canvas, [x, 119.0], 10.0);
        if index > 0 {
            canvas.stroke(
                &path::line(&[[x - 11.0, 93.0], [x - 11.0, 106.0]]),
                SAND,
                1.0,
            );
        }
    }
    canvas.finish()
}
