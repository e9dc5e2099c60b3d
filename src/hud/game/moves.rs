//! The list of the legal moves.

use super::{Play, theme, widgets::*};
use crate::play::Command;
use bevy_egui::egui::*;

pub fn show(ctx: &Context, corner: Pos2, play: &mut Play) {
    let Some(turn) = &play.session.turn else {
        return;
    };
    let gestures = turn.prompt.gestures();
    pinned("moves", Align2::RIGHT_BOTTOM, corner)
        .order(Order::Foreground)
        .show(ctx, |ui| {
            theme::panel().fill(theme::DARK).show(ui, |ui| {
                ui.set_width(theme::page_room(ctx).x.min(640.0));
                aside(ui, "Left and right go through these, up and down from piece to piece, and Enter plays one.");
                let mut list = ScrollArea::vertical()
                    .max_height(230.0)
                    .min_scrolled_height(230.0)
                    .auto_shrink([false, true]);
                let browsed = gestures
                    .iter()
                    .position(|gesture| Some(gesture) == play.choice.browsed.as_ref());
                if let Some(row) = browsed.filter(|_| !ui.ui_contains_pointer()) {
                    list = list.vertical_scroll_offset(
                        row.saturating_sub(2) as f32
                            * (theme::target(ui.ctx()) + ui.spacing().item_spacing.y),
                    );
                }
                list.show_rows(ui, theme::target(ui.ctx()), gestures.len(), |ui, rows| {
                    for row in rows {
                        let Some(Ok(preview)) = play.session.preview(&gestures[row]) else {
                            continue;
                        };
                        let button = Button::selectable(
                            browsed == Some(row),
                            body(&preview.text, &play.session.players),
                        )
                        .truncate();
                        let response = ui.add(button);
                        if response.clicked() {
                            play.commands.write(Command::Make(gestures[row].clone()));
                        } else if response.hovered() {
                            play.choice.pointed = Some(gestures[row].clone());
                        }
                    }
                });
            });
        });
}
