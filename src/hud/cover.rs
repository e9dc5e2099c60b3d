//! The pause before one of several people at a screen is shown their secrets.

use super::{
    Play,
    theme::{self, INK},
    widgets::*,
};
use baize_pieces::text;
use bevy_egui::egui::*;
use egui_phosphor::regular as icon;

pub fn show(ctx: &Context, free: Rect, play: &mut Play) {
    let Some(seat) = play.session.covered() else {
        return;
    };
    pinned("cover", Align2::CENTER_CENTER, free.center()).show(ctx, |ui| {
        theme::page(ctx).show(ui, |ui| {
            ui.set_width(theme::page_room(ctx).x.min(320.0));
            ui.vertical_centered(|ui| {
                let title = text!["For ", seat, "’s eyes only"];
                ui.label(words(
                    &title,
                    &play.session.players,
                    theme::title(26.0),
                    INK,
                ));
                ui.label("Everyone else looks away, or hands the screen over.");
                ui.add_space(theme::GAP);
                if main_button(ui, icon::EYE, "Show me")
                    .on_hover_text("Enter")
                    .clicked()
                {
                    play.session.uncover();
                }
            });
        });
    });
}
