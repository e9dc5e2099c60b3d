//! Words that belong to a place on the table: what is under the pointer, and points.

use super::{
    Desk, Play, enlarged,
    theme::{self, INK},
    tooltip::{has_rested, paint_beside, paint_tooltip},
    widgets::*,
};
use baize_pieces::{Gain, Text};
use bevy_egui::egui::*;

pub fn show(ctx: &Context, desk: &mut Desk, play: &Play) {
    let painter = ctx.layer_painter(LayerId::background());
    piece_labels(&painter, play);
    if let Some((_, Ok(preview))) = &play.choice.candidate {
        for (index, gain) in preview.gains.iter().enumerate() {
            let stacked = preview.gains[..index]
                .iter()
                .filter(|other| other.at == gain.at)
                .count();
            points(&painter, play, gain, 34.0 + 26.0 * stacked as f32, 15.0);
        }
    }
    for (index, (gain, age)) in play.floaters.0.iter().enumerate() {
        let stacked = play.floaters.0[..index]
            .iter()
            .filter(|(other, _)| other.at == gain.at)
            .count();
        let mut painter = painter.clone();
        painter.set_opacity((age * 10.0).min((1.0 - age) * 4.0).min(1.0));
        points(
            &painter,
            play,
            gain,
            14.0 + 60.0
                * if desk.settings.reduced_motion {
                    0.5
                } else {
                    age.sqrt()
                }
                + 36.0 * stacked as f32,
            24.0,
        );
    }
    if play.hand.held().is_some() {
        ctx.set_cursor_icon(CursorIcon::Grabbing);
        checklist(ctx, play).or_else(|| held_note(ctx, play));
    } else {
        tooltip(ctx, desk, play);
    }
}

/// What the rules say of the held piece where it is, if that has requirements to tick off.
pub fn checks<'a>(play: &'a Play) -> Option<&'a Text> {
    let text = match &play.choice.candidate.as_ref()?.1 {
        Ok(preview) => &preview.text,
        Err(refusal) => &refusal.text,
    };
    (text.has_checks() && play.hand.held().is_some() && !play.hand.is_finger()).then_some(text)
}

fn checklist(ctx: &Context, play: &Play) -> Option<()> {
    let (text, aim) = (checks(play)?, play.hand.aim()?);
    let reach = play.table.size(play.hand.held()?)?.max_element() / 2.0;
    let edge = play.lens.pixel([aim.at[0] + reach, aim.at[1]], 0.0);
    let clearance = vec2(edge.distance(aim.pixel) / ctx.zoom_factor() + 30.0, -20.0);
    paint_beside(
        ctx,
        (aim.pixel, clearance),
        None,
        text,
        &play.session.players,
    );
    Some(())
}

fn piece_labels(painter: &Painter, play: &Play) {
    let pieces = play.table.layout().pieces.iter();
    for piece in pieces.filter(|piece| !piece.label.is_empty()) {
        let Some(place) = play.table.place(&piece.id) else {
            continue;
        };
        // At its near right corner, where it hides least.
        let size = play.table.size(&piece.id).unwrap_or_default();
        let [east, south] = (size / 2.0 - 0.5).to_array().map(|reach| reach.max(0.8));
        let corner = [place.pose.at[0] + east, place.pose.at[1] - south];
        let at = Pos2::from(play.lens.pixel(corner, place.base).to_array())
            / painter.ctx().zoom_factor();
        let label = painter.layout_no_wrap(piece.label.clone(), theme::bold(11.5), INK);
        let rect = Rect::from_center_size(at, label.size());
        painter.rect_filled(rect.expand2(vec2(4.0, 0.0)), 7, theme::DARK);
        painter.galley(rect.min, label, INK);
    }
}

fn held_note(ctx: &Context, play: &Play) -> Option<()> {
    let held = play.hand.held()?;
    let note = play.session.turn.as_ref()?.prompt.note(held)?;
    // Under the place that it was lifted from, clear of where it may be going.
    let home = play.table.place(held)?.pose.at;
    let pixel = play.lens.pixel([home[0] - 4.0, home[1] - 1.5], 0.0);
    paint_tooltip(ctx, pixel, None, &note.text, &play.session.players);
    Some(())
}

fn points(painter: &Painter, play: &Play, gain: &Gain, rise: f32, size: f32) {
    let colour = play.session.players[gain.seat.index()].colour;
    let at = Pos2::from(play.lens.pixel(gain.at, 0.3).to_array()) / painter.ctx().zoom_factor()
        - vec2(0.0, rise);
    let number = painter.layout_no_wrap(format!("{:+}", gain.points), theme::bold(size), INK);
    let chip = Rect::from_center_size(at, number.size() + vec2(size * 1.9, 2.0));
    painter.rect(
        chip,
        size,
        theme::DARK,
        Stroke::new(2.0, theme::legible(colour)),
        StrokeKind::Inside,
    );
    paint_symbol(
        painter,
        chip.left_center() + vec2(size * 0.85, 0.0),
        size * 0.36,
        colour,
    );
    painter.galley(chip.min + vec2(size * 1.4, 1.0), number, INK);
}

fn tooltip(ctx: &Context, desk: &mut Desk, play: &Play) -> Option<()> {
    let aim = play.hand.aim()?;
    // The pointer that has just put something down is not asking about it.
    let clicked = Id::new("last click on the table");
    if ctx.input(|input| input.pointer.any_released()) && !play.hand.is_finger() {
        ctx.data_mut(|data| data.insert_temp(clicked, aim.pixel));
    }
    if ctx
        .data(|data| data.get_temp(clicked))
        .is_some_and(|pixel| aim.pixel.distance(pixel) < 6.0)
    {
        return None;
    }
    let piece = aim
        .piece
        .as_ref()
        .and_then(|id| play.table.layout().piece(id));
    if piece.is_some_and(|piece| play.hand.liftable.contains(&piece.id)) {
        ctx.set_cursor_icon(CursorIcon::Grab);
    }
    let region = play.table.region_at(aim.at);
    // A tile is explained by its regions, and a figure by itself.
    let piece = piece.filter(|piece| {
        !piece.help.is_empty() && (region.is_none() || !play.table.is_flat(&piece.id))
    });
    let is_choosing = play
        .choice
        .candidate
        .as_ref()
        .is_some_and(|(gesture, _)| matches!(gesture, baize_pieces::Gesture::Place { .. }));
    let (title, help): (Option<&str>, &Text) = match (piece, region) {
        (Some(piece), _) => (None, &piece.help),
        (None, Some(region)) if !is_choosing || aim.piece.is_some() => {
            (Some(&region.title), &region.help)
        }
        _ => return None,
    };
    if !play.hand.is_finger() && !has_rested(ctx, help) {
        return None;
    }
    match piece.and_then(|piece| piece.enlarged.as_ref()) {
        Some(key) => {
            let pointer = Pos2::from(aim.pixel.to_array()) / ctx.zoom_factor();
            enlarged::show(ctx, desk, play, pointer, key, help);
        }
        None => paint_tooltip(ctx, aim.pixel, title, help, &play.session.players),
    }
    Some(())
}
