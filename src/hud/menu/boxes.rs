//! The menu's games: a row of small lids to choose from, and the chosen box at full size.

use crate::hud::{
    Desk,
    form::Form,
    setup::Draft,
    theme::{ACCENT, FAINT, GAP, RULE},
    widgets::*,
};
use crate::{app::Screen, opening::Opening, orders::Order};
use baize_catalog::AnyGame;
use bevy_egui::egui::*;
use egui_phosphor::regular as icon;

/// The row is cut for at least so many lids, which keeps them small.
const LIDS: usize = 5;

pub fn show(ui: &mut Ui, games: &[AnyGame], width: f32, desk: &mut Desk) {
    ui.set_width(width);
    let places = games.len().max(LIDS) as f32;
    let side = ((width + GAP) / places - GAP).floor();
    ui.horizontal(|ui| {
        ui.add_space((places - games.len() as f32) * (side + GAP) / 2.0);
        for (index, game) in games.iter().enumerate() {
            let (is_chosen, name) = (index == desk.panels.front_box, game.about().name);
            let tint = Color32::from_gray(if is_chosen { 255 } else { 190 });
            let lid = desk
                .pictures
                .show(ui, game, &"box".into(), vec2(side, side * 0.75), tint);
            let lid = named(
                ui.interact(lid.rect, Id::new(("lid", name)), Sense::click()),
                name,
            );
            let is_lit = is_chosen || lid.hovered() || lid.has_focus();
            let edge = Stroke::new(2.0, if is_lit { ACCENT } else { RULE });
            ui.painter()
                .rect_stroke(lid.rect, 4, edge, StrokeKind::Inside);
            if lid.on_hover_text(name).clicked() {
                desk.panels.front_box = index;
            }
        }
    });
    if let Some(game) = games.get(desk.panels.front_box) {
        game_box(ui, game, width, desk);
    }
}

fn game_box(ui: &mut Ui, game: &AnyGame, width: f32, desk: &mut Desk) {
    let about = game.about();
    let lid = desk.pictures.show(
        ui,
        game,
        &"box".into(),
        vec2(width, width * 0.75),
        Color32::WHITE,
    );
    // Tab passes it by, since New game does the same.
    let lid = lid
        .interact(Sense::CLICK)
        .on_hover_cursor(CursorIcon::PointingHand);
    ui.add_space(2.0);
    if Form::of(ui.ctx()) != Form::Short {
        // Room for the longest, so that the row of boxes stays under the pointer.
        ui.vertical(|ui| {
            ui.set_min_height(if width < 400.0 { 80.0 } else { 60.0 });
            ui.label(about.blurb);
        });
    }
    ui.horizontal(|ui| {
        let facts = format!(
            "{} {}–{}   {} {}{}",
            icon::USERS,
            about.min_players,
            about.max_players,
            icon::CLOCK,
            about.minutes,
            if width < 400.0 { "′" } else { " min" }
        );
        ui.label(RichText::new(facts).color(FAINT));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if main_button(ui, icon::PLAY, "New game").clicked() || lid.clicked() {
                if !desk.draft.is_for(game) {
                    *desk.draft = Draft::new(game);
                }
                desk.orders.0.push(Order::Leave(Screen::Setup));
            }
            if baize_catalog::find(about.id).is_ok_and(|entry| entry.has_lesson()) {
                let caption = if width < 400.0 {
                    "Learn"
                } else {
                    "Learn to play"
                };
                let learn = ui.button(format!("{}  {caption}", icon::GRADUATION_CAP));
                let help = "A guided first game of under ten minutes";
                if named(learn, "Learn to play").on_hover_text(help).clicked() {
                    desk.orders
                        .open(Opening::guided(Some(about.id)), &mut desk.notices);
                }
            }
        });
    });
}
