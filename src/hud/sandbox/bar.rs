//! The bar along the top: the chest and the table's tools, the last thing done, and undo.

use super::{Bench, Page};
use crate::{
    hud::{
        Desk, Dialog,
        bar::{self, bar_button, offer},
        form::is_cramped,
        widgets::*,
    },
    opening::Opening,
};
use baize_pieces::Text;
use baize_sandbox::{Op, Sandbox};
use bevy_egui::egui::*;
use egui_phosphor::regular as icon;

pub fn show(ctx: &Context, free: &mut Rect, desk: &mut Desk, bench: &mut Bench) {
    let players = bench.free.players().to_vec();
    let headline = match bench.free.log.last() {
        Some(told) if is_cramped(ctx) || !bench.free.rolled.is_empty() => told.text.clone(),
        _ => Text::from(bench.free.title()),
    };
    bar::show(ctx, free, &headline, &players, |ui, is_left| {
        if is_left {
            left(ui, desk, bench)
        } else {
            right(ui, desk, bench)
        }
    });
}

fn left(ui: &mut Ui, desk: &mut Desk, bench: &mut Bench) {
    if bar_button(ui, icon::LIST, "Menu").clicked() {
        desk.panels.dialog = Some(Dialog::Menu);
    }
    crate::hud::online::room_button(ui, desk);
    if bar_button(ui, icon::TREASURE_CHEST, "Chest")
        .on_hover_text("Dice, cards, figures, boards and tools")
        .clicked()
    {
        (bench.open.chest, bench.free.is_marking) = (!bench.open.chest, false);
    }
    if !is_cramped(ui.ctx()) {
        tools(ui, desk, bench);
    }
}

fn right(ui: &mut Ui, desk: &mut Desk, bench: &mut Bench) {
    if !is_cramped(ui.ctx()) {
        others(ui, desk, bench);
    }
    let free = &mut *bench.free;
    if !free.is_own(free.seat) {
        return;
    }
    if offer(
        ui,
        free.can_redo(),
        (icon::ARROW_U_UP_RIGHT, "Redo"),
        "Ctrl+Y",
        "Nothing has been undone.",
    ) {
        free.redo();
    }
    if offer(
        ui,
        free.can_undo(),
        (icon::ARROW_U_UP_LEFT, "Undo"),
        "Ctrl+Z",
        "Nothing has been done yet.",
    ) {
        free.undo();
    }
}

pub fn tools(ui: &mut Ui, desk: &mut Desk, bench: &mut Bench) {
    if bar_button(ui, icon::GRID_FOUR, "Guides")
        .on_hover_text("Snap points, grids and hidden zones")
        .clicked()
    {
        (bench.free.is_marking, bench.open.chest) = (!bench.free.is_marking, false);
        desk.panels.dialog = None;
    }
    if bar_button(ui, icon::SLIDERS_HORIZONTAL, "Table")
        .on_hover_text("Its size, its seats, and throwing")
        .clicked()
    {
        desk.panels.dialog = Some(Dialog::Sandbox(Page::Table));
    }
}

pub fn others(ui: &mut Ui, desk: &mut Desk, bench: &mut Bench) {
    if bar_button(ui, icon::QUESTION, "Help")
        .on_hover_text("The controls (?)")
        .clicked()
    {
        desk.panels.dialog = Some(Dialog::Sandbox(Page::Help));
    }
    if let Some(left) = bench.free.local().and_then(Sandbox::door)
        && main_button(ui, "", "Back to the rules")
            .on_hover_text("The game is as you left it")
            .clicked()
    {
        desk.orders.open(
            Opening::back_to(left, bench.free.kit().library()),
            &mut desk.notices,
        );
    }
    if bar_button(ui, icon::ARROWS_COUNTER_CLOCKWISE, "Reset")
        .on_hover_text("Set the table up again. Undo takes it back.")
        .clicked()
    {
        bench.free.act(Op::Reset);
        desk.panels.dialog = None;
    }
}
