//! The pause before one of several people at a screen is shown their secrets.

use super::{
    Desk, Play,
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

/// What was under the cover, where that is a card to read and not a question.
pub fn show_reading(ctx: &Context, free: Rect, desk: &mut Desk, play: &mut Play) {
    let Some((seat, pieces)) = play.session.reading() else {
        return;
    };
    let (session, room) = (&play.session, theme::page_room(ctx));
    let mut is_done = false;
    pinned("reading", Align2::CENTER_CENTER, free.center()).show(ctx, |ui| {
        theme::page(ctx).show(ui, |ui| {
            ui.set_width(room.x.min(440.0));
            let title = text![seat, " now holds"];
            ui.label(words(&title, &session.players, theme::title(22.0), INK));
            let depth = (room.y - 110.0).max(80.0);
            let list = ScrollArea::vertical()
                .max_height(depth)
                .min_scrolled_height(depth);
            list.show(ui, |ui| {
                for piece in pieces {
                    ui.horizontal_top(|ui| {
                        let (place, _) = ui.allocate_exact_size(vec2(130.0, 180.0), Sense::hover());
                        if let Some(key) = piece.enlarged.as_ref().or(piece.face.as_ref()) {
                            desk.pictures
                                .paint(ui, &session.game, key, place, Color32::WHITE);
                        }
                        let font = FontId::proportional(15.0);
                        ui.add(Label::new(words(&piece.help, &session.players, font, INK)).wrap());
                    });
                }
            });
            ui.add_space(theme::GAP);
            let button = main_button(ui, icon::EYE_SLASH, "Hide it and play on");
            is_done = button.on_hover_text("Enter").clicked();
        });
    });
    if is_done {
        play.session.stop_reading();
    }
}
