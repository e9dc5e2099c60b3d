//! The menu.

mod boxes;
mod glance;
mod loading;
mod miniature;
mod record;
mod shelf;

pub use loading::loading;

use super::{
    Desk, Dialog,
    form::Form,
    preferences,
    theme::{self, ACCENT},
    widgets::*,
};
use crate::{app::Screen, opening::Opening, orders::Order};
use baize_catalog::AnyGame;
use baize_rules::Setup;
use bevy::prelude::{Local, Result};
use bevy_egui::{EguiContexts, egui::*};
use egui_phosphor::regular as icon;
use shelf::Shelf;

const BOX_WIDTH: f32 = 440.0;
const SIDE: f32 = 350.0;

pub fn show(
    mut contexts: EguiContexts,
    mut desk: Desk,
    mut games: Local<Vec<AnyGame>>,
    mut shelf: Local<Shelf>,
) -> Result {
    let ctx = contexts.ctx_mut()?;
    shelf.glances.collect();
    if games.is_empty() {
        for about in baize_catalog::games().iter().map(|entry| entry.about()) {
            games.push(baize_catalog::open(&Setup::new(
                about.id,
                about.min_players,
            ))?);
        }
    }
    pinned("menu", Align2::CENTER_CENTER, ctx.content_rect().center()).show(
        ctx,
        |ui| match Form::of(ctx) {
            Form::Roomy => roomy(ui, &games, &mut shelf, &mut desk),
            form => cramped(ui, form, &games, &mut shelf, &mut desk),
        },
    );
    let is_open = match desk.panels.dialog {
        Some(Dialog::Record) => record::show(ctx, &desk, &mut shelf.glances),
        Some(_) => preferences::show(ctx, &mut desk),
        None => false,
    };
    desk.panels.dialog.take_if(|_| !is_open);
    if shelf.glances.is_busy() {
        ctx.request_repaint();
    }
    Ok(())
}

fn roomy(ui: &mut Ui, games: &[AnyGame], shelf: &mut Shelf, desk: &mut Desk) {
    let page = theme::page(ui.ctx());
    let width = BOX_WIDTH.min((ui.ctx().content_rect().height() - 380.0) * 4.0 / 3.0);
    ui.set_width(width + SIDE + 2.0 * page.total_margin().sum().x + theme::GAP);
    ui.vertical_centered(|ui| {
        ui.label(
            RichText::new("Baize")
                .font(theme::title(66.0))
                .color(ACCENT),
        );
        ui.add_space(-14.0);
        ui.label(RichText::new("A table that knows the rules").size(16.0));
    });
    ui.add_space(12.0);
    ui.horizontal_top(|ui| {
        let left = page.show(ui, |ui| {
            ui.vertical(|ui| boxes::show(ui, games, width, desk))
        });
        page.show(ui, |ui| {
            ui.vertical(|ui| {
                ui.set_width(SIDE);
                subheading(ui, "Your games");
                let list = left.inner.response.rect.height()
                    - ui.min_rect().height()
                    - 3.0 * theme::target(ui.ctx())
                    - 36.0;
                ScrollArea::vertical()
                    .max_height(list)
                    .min_scrolled_height(list)
                    .auto_shrink(false)
                    .show(ui, |ui| shelf.show(ui, desk));
                other_buttons(ui, desk);
            });
        });
    });
}

fn cramped(ui: &mut Ui, form: Form, games: &[AnyGame], shelf: &mut Shelf, desk: &mut Desk) {
    let room = theme::page_room(ui.ctx());

    let mut rest = |ui: &mut Ui, desk: &mut Desk| {
        subheading(ui, "Your games");
        shelf.show(ui, desk);
        other_buttons(ui, desk);
    };
    let title = RichText::new("Baize")
        .font(theme::title(40.0))
        .color(ACCENT);
    theme::page(ui.ctx()).show(ui, |ui| {
        ui.set_width(room.x.min(if form == Form::Narrow {
            BOX_WIDTH
        } else {
            720.0
        }));
        // Were the box cut to the room beside the scroll bar, it could shrink until the bar went.
        let width = ui.available_width() - ui.spacing().scroll.allocated_width();
        scrolling(ui, 0.0, |ui| {
            if form == Form::Narrow {
                ui.vertical_centered(|ui| ui.label(title));
                ui.horizontal(|ui| {
                    ui.add_space((ui.available_width() - width) / 2.0);
                    ui.vertical(|ui| boxes::show(ui, games, width, desk));
                });
                rest(ui, desk);
            } else {
                ui.horizontal_top(|ui| {
                    ui.vertical(|ui| {
                        boxes::show(
                            ui,
                            games,
                            ((room.y - 125.0) * 4.0 / 3.0).min(room.x / 2.0),
                            desk,
                        )
                    });
                    ui.vertical(|ui| {
                        ui.label(title);
                        rest(ui, desk);
                    });
                });
            }
        });
    });
}

fn other_buttons(ui: &mut Ui, desk: &mut Desk) {
    ui.separator();
    ui.columns(2, |columns| {
        columns[0].vertical_centered_justified(|ui| other_tables(ui, desk));
        columns[1].vertical_centered_justified(|ui| {
            if button(ui, icon::TROPHY, "Your record").clicked() {
                desk.panels.dialog = Some(Dialog::Record);
            }
            if button(ui, icon::FOLDER_OPEN, "Open a save").clicked() {
                desk.saves.ask_to_open(&desk.wake);
            }
            if button(ui, icon::GEAR, "Settings").clicked() {
                desk.panels.dialog = Some(Dialog::Settings);
            }
        });
    });
}

fn other_tables(ui: &mut Ui, desk: &mut Desk) {
    if button(ui, icon::GLOBE, "Play online")
        .on_hover_text("Join friends by a link, or make a room for them")
        .clicked()
    {
        desk.online.suggest(desk.panels.front_box);
        desk.orders.0.push(Order::Leave(Screen::Online));
    }
    if button(ui, icon::HAND_GRABBING, "Sandbox")
        .on_hover_text("A table with no rules, and a chest of dice, cards and figures")
        .clicked()
    {
        desk.orders
            .open(Opening::sandbox(None, None, None, &[]), &mut desk.notices);
    }
    if button(ui, icon::GRADUATION_CAP, "Sandbox tour")
        .on_hover_text("Learn its controls by trying them")
        .clicked()
    {
        desk.orders.open(Opening::guided(None), &mut desk.notices);
    }
}
