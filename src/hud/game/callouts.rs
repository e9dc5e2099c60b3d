//! A prompt's callouts. They share one panel, since their pieces may stand shoulder to shoulder,
//! and each has a line to its own.

use super::{
    Play,
    fields::Fields,
    form::Form,
    seat_buttons,
    theme::{self, ACCENT, GAP, INK},
    widgets::*,
};
use crate::play::Command;
use baize_pieces::Callout;
use bevy_egui::egui::*;

const WIDTH: f32 = 330.0;
const SHORT_WIDTH: f32 = 290.0;
/// Centimetres between the panel and the piece that it is beside.
const CLEARANCE: f32 = 9.0;

pub fn show(ctx: &Context, free: &mut Rect, play: &mut Play) -> Option<()> {
    let turn = play.session.turn.as_ref()?;
    let is_seen = |callout: &&Callout| {
        !(callout.text.is_empty() && callout.warning.is_empty() && callout.fields.is_empty())
            || play.session.is_asked_alone()
    };
    let callouts: Vec<_> = turn.prompt.callouts.iter().filter(is_seen).collect();
    callouts.first()?;
    let (form, frame) = (
        Form::of(ctx),
        theme::panel()
            .stroke(Stroke::new(1.0, ACCENT))
            .fill(theme::DARK),
    );
    let room = free.shrink(GAP);
    let (pivot, at, size) = match form {
        Form::Roomy => {
            let (pivot, at) = beside(ctx, room, callouts[0], play);
            (pivot, at, vec2(WIDTH, room.height()))
        }
        Form::Narrow => (
            Align2::CENTER_BOTTOM,
            room.center_bottom() + vec2(0.0, GAP),
            vec2(room.width(), room.height() * 0.5),
        ),
        Form::Short => (
            Align2::RIGHT_BOTTOM,
            room.right_bottom(),
            vec2(SHORT_WIDTH, room.height()),
        ),
    };
    let inner = size - frame.total_margin().sum();
    let (mut fields, mut levels) = (Fields::new(&play.session), Vec::new());
    let panel = pinned("callouts", pivot, at)
        .constrain_to(*free)
        .show(ctx, |ui| {
            frame.show(ui, |ui| {
                ui.set_width(inner.x);
                let list = ScrollArea::vertical()
                    .max_height(inner.y)
                    .min_scrolled_height(inner.y);
                list.auto_shrink([false, true]).show(ui, |ui| {
                    ui.spacing_mut().item_spacing.y = 4.0;
                    for (index, callout) in callouts.iter().enumerate() {
                        if index > 0 {
                            ui.separator();
                        }
                        levels.push(ui.cursor().top() + 10.0);
                        fields.say(ui, &callout.text, INK);
                        fields.confide(ui, &callout.secret);
                        fields.warn(ui, &callout.warning);
                        fields.row(ui, &callout.fields);
                    }
                    seat_buttons::suggest_peek(ui, play);
                });
            });
        });
    let panel = panel.response.rect;
    match form {
        Form::Narrow => free.max.y = panel.top(),
        Form::Short => free.max.x = panel.left(),
        Form::Roomy => {
            let painter = ctx.layer_painter(LayerId::background());
            for (callout, level) in callouts.iter().zip(levels) {
                if let Some(piece) = pixel(ctx, callout, play) {
                    let start = panel.clamp(pos2(piece.x, level));
                    painter.line_segment(
                        [start, piece],
                        Stroke::new(3.5, Color32::from_black_alpha(140)),
                    );
                    painter.line_segment([start, piece], Stroke::new(1.5, ACCENT));
                    painter.circle(piece, 3.5, ACCENT, Stroke::new(1.0, theme::DARK));
                }
            }
        }
    }
    play.commands
        .write_batch(fields.made.into_iter().map(Command::Make));
    Some(())
}

fn pixel(ctx: &Context, callout: &Callout, play: &Play) -> Option<Pos2> {
    let place = play.table.place(callout.anchor.as_ref()?)?;
    Some(Pos2::from(play.lens.pixel(place.pose.at, place.top).to_array()) / ctx.zoom_factor())
}

/// On whichever side of its piece has more room. For a piece away from the play it keeps to a
/// corner, where it hides least.
fn beside(ctx: &Context, room: Rect, callout: &Callout, play: &Play) -> (Align2, Pos2) {
    if let Some(clearing) = play.table.layout().clearing {
        let foot = Pos2::from(play.lens.pixel(clearing, 0.0).to_array());
        return (Align2::CENTER_BOTTOM, foot / ctx.zoom_factor());
    }
    let place = callout
        .anchor
        .as_ref()
        .and_then(|piece| play.table.place(piece));
    let is_in_play = place
        .zip(play.table.layout().heart)
        .is_none_or(|(place, heart)| heart.contains(place.pose.at));
    let Some(piece) = pixel(ctx, callout, play).filter(|_| is_in_play) else {
        return (Align2::RIGHT_BOTTOM, room.right_bottom());
    };
    let gap = (CLEARANCE * play.lens.pixels_a_centimetre([0.0; 2]) / ctx.zoom_factor()).min(160.0);
    if piece.x < room.center().x {
        (Align2::LEFT_CENTER, piece + vec2(gap, 0.0))
    } else {
        (Align2::RIGHT_CENTER, piece - vec2(gap, 0.0))
    }
}
