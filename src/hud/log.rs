//! The story of the game: its last lines, or the whole of it down the side.

use super::{
    Desk, Play,
    form::is_cramped,
    theme::{self, FAINT, GAP, INK},
    widgets::*,
};
use crate::play::{Highlights, Session};
use baize_pieces::Told;
use bevy_egui::egui::*;
use egui_phosphor::regular as icon;

pub const WIDTH: f32 = 290.0;
const FOLDED_HEIGHT: f32 = 56.0;

pub fn show(ctx: &Context, free: &mut Rect, desk: &mut Desk, play: &mut Play) {
    if is_cramped(ctx) {
        return;
    }
    let (screen, is_open) = (ctx.content_rect(), desk.panels.log_is_open);
    let height = if is_open {
        free.height() - 2.0 * GAP - 20.0
    } else {
        FOLDED_HEIGHT
    };

    pinned(
        "log",
        Align2::RIGHT_BOTTOM,
        screen.right_bottom() - Vec2::splat(GAP),
    )
    .show(ctx, |ui| {
        theme::panel().show(ui, |ui| {
            let (rect, _) = ui.allocate_exact_size(vec2(WIDTH - 20.0, height), Sense::hover());
            let corner = Rect::from_min_max(rect.max - Vec2::splat(theme::target(ctx)), rect.max);
            let (symbol, name) = if is_open {
                (icon::CARET_DOWN, "Fold the log away")
            } else {
                (icon::CARET_UP, "Open the log")
            };
            if icon_button(
                &mut ui.new_child(UiBuilder::new().max_rect(corner)),
                symbol,
                name,
                "L",
            )
            .clicked()
            {
                desk.panels.log_is_open = !is_open;
            }
            if is_open {
                let mut ui =
                    ui.new_child(UiBuilder::new().max_rect(rect.with_max_y(corner.top() - 4.0)));
                subheading(&mut ui, "The game so far");
                whole(&mut ui, height, play);
            } else {
                let room = rect.with_max_x(corner.left() - 4.0);
                let mut ui = ui.new_child(
                    UiBuilder::new()
                        .max_rect(room)
                        .layout(Layout::bottom_up(Align::Min)),
                );
                ui.spacing_mut().item_spacing.y = 1.0;
                let (session, highlights) = (&*play.session, &mut *play.highlights);
                for (age, told) in session.log.iter().rev().enumerate() {
                    let needed = ui
                        .painter()
                        .layout(
                            session.spell(&told.text),
                            FontId::proportional(13.0),
                            INK,
                            room.width() - 6.0,
                        )
                        .size()
                        .y;
                    if age > 0 && needed > ui.available_height() {
                        break;
                    }
                    line(
                        &mut ui,
                        told,
                        session,
                        highlights,
                        if age == 0 { INK } else { FAINT },
                    );
                }
            }
        });
    });
    if is_open {
        free.max.x -= WIDTH + GAP;
    }
}

pub fn whole(ui: &mut Ui, height: f32, play: &mut Play) {
    ui.spacing_mut().item_spacing.y = 2.0;
    ScrollArea::vertical()
        .max_height(height)
        .auto_shrink(false)
        .stick_to_bottom(true)
        .show(ui, |ui| {
            for told in &play.session.log {
                ui.add_space(if told.opens { 8.0 } else { 0.0 });
                line(ui, told, &play.session, &mut play.highlights, INK);
            }
        });
}

fn line(ui: &mut Ui, told: &Told, session: &Session, highlights: &mut Highlights, colour: Color32) {
    let line = Label::new(words(
        &told.text,
        &session.players,
        FontId::proportional(13.0),
        colour,
    ))
    .wrap();
    if ui.add(line).hovered() {
        highlights.pointed.clone_from(&told.marks);
    }
}
