//! The loading screen and the menu.

use super::{
    Desk, Dialog, boxes,
    form::Form,
    preferences,
    theme::{self, ACCENT, INK},
    widgets::*,
};
use crate::{
    app::Screen,
    opening::{Opening, Order},
};
use baize_catalog::AnyGame;
use baize_rules::Setup;
use baize_storage::Shelved;
use bevy::prelude::{Local, Res, Result, State};
use bevy_egui::{EguiContexts, egui::*};
use egui_phosphor::regular as icon;
use std::time::Duration;

const BOX_WIDTH: f32 = 440.0;
const SIDE: f32 = 300.0;

pub fn loading(mut contexts: EguiContexts, screen: Res<State<Screen>>) -> Result {
    let ctx = contexts.ctx_mut()?;
    let (painter, middle) = (
        ctx.layer_painter(LayerId::background()),
        ctx.content_rect().center(),
    );
    painter.rect_filled(ctx.content_rect(), 0, Color32::from_rgb(13, 40, 29));
    let words = if **screen == Screen::LoadingFailed {
        "Baize's built-in fonts, sounds or textures are damaged. Please build or install it again."
    } else {
        for (index, &colour) in baize_pieces::Colour::ALL[..5].iter().enumerate() {
            let hop = (ctx.time() as f32 * 5.0 - index as f32 * 0.7)
                .sin()
                .max(0.0)
                * 12.0;
            paint_symbol(
                &painter,
                middle + vec2((index as f32 - 2.0) * 40.0, -30.0 - hop),
                12.0,
                colour,
            );
        }
        "Setting the table"
    };
    painter.text(
        middle + vec2(0.0, 16.0),
        Align2::CENTER_CENTER,
        words,
        FontId::proportional(20.0),
        INK,
    );
    Ok(())
}

pub fn show(mut contexts: EguiContexts, mut desk: Desk, mut games: Local<Vec<AnyGame>>) -> Result {
    let ctx = contexts.ctx_mut()?;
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
            Form::Roomy => roomy(ui, &games, &mut desk),
            form => cramped(ui, form, &games, &mut desk),
        },
    );
    if desk.panels.dialog.is_some() && !preferences::show(ctx, &mut desk) {
        desk.panels.dialog = None;
    }
    Ok(())
}

fn roomy(ui: &mut Ui, games: &[AnyGame], desk: &mut Desk) {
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
                    - 4.0 * theme::target(ui.ctx())
                    - 42.0;
                ScrollArea::vertical()
                    .max_height(list)
                    .min_scrolled_height(list)
                    .auto_shrink(false)
                    .show(ui, |ui| shelf(ui, desk));
                other_buttons(ui, desk);
            });
        });
    });
}

fn cramped(ui: &mut Ui, form: Form, games: &[AnyGame], desk: &mut Desk) {
    let room = theme::page_room(ui.ctx());

    let rest = |ui: &mut Ui, desk: &mut Desk| {
        subheading(ui, "Your games");
        shelf(ui, desk);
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
        scrolling(ui, 0.0, |ui| {
            if form == Form::Narrow {
                ui.vertical_centered(|ui| ui.label(title));
                boxes::show(ui, games, ui.available_width(), desk);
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

fn shelf(ui: &mut Ui, desk: &mut Desk) {
    if desk.saves.shelved.is_empty() {
        ui.label(
            RichText::new("Every move is saved as you play. Your games will wait for you here.")
                .weak(),
        );
    }
    let (finished, unfinished): (Vec<_>, Vec<_>) = desk
        .saves
        .shelved
        .iter()
        .partition(|game| game.finished || game.name.is_some());
    for (index, game) in unfinished.into_iter().chain(finished).enumerate() {
        if shelved(ui, game, index == 0) {
            desk.orders.0.push(Order::Resume(game.slot.clone()));
        }
    }
}

fn other_buttons(ui: &mut Ui, desk: &mut Desk) {
    ui.separator();
    ui.vertical_centered_justified(|ui| {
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
        if button(ui, icon::FOLDER_OPEN, "Open a save").clicked() {
            desk.saves.ask_to_open(&desk.wake);
        }
        if button(ui, icon::GEAR, "Settings").clicked() {
            desk.panels.dialog = Some(Dialog::Settings);
        }
    });
}

/// Says whether the game was chosen.
fn shelved(ui: &mut Ui, game: &Shelved, is_latest: bool) -> bool {
    let name = match (&game.name, baize_catalog::find(&game.game)) {
        (Some(name), _) => name,
        (None, Ok(entry)) => entry.about().name,
        _ if game.game == baize_sandbox::Sandbox::ID => "Sandbox",
        _ => "A game from a newer Baize",
    };
    let card = Frame::new()
        .fill(ui.visuals().faint_bg_color)
        .corner_radius(8)
        .inner_margin(10);
    let shown = card.show(ui, |ui| {
        ui.label(RichText::new(name).font(theme::bold(14.5)));
        let seats = baize_pieces::Text::list(baize_pieces::Seat::all(game.players.len() as u8));
        ui.label(body(&seats, &game.players));
        ui.horizontal(|ui| {
            ui.label(RichText::new(ago(game.age)).small().weak());
            let button = match (game.finished, is_latest) {
                _ if game.name.is_some() => |ui: &mut Ui| button(ui, "", "Set it up"),
                (true, _) => |ui: &mut Ui| button(ui, "", "Look back"),
                (false, true) => |ui: &mut Ui| main_button(ui, "", "Continue"),
                (false, false) => |ui: &mut Ui| button(ui, "", "Resume"),
            };
            ui.with_layout(Layout::right_to_left(Align::Center), button)
                .inner
                .clicked()
        })
    });
    shown.inner.inner
}

fn ago(age: Duration) -> String {
    let units = [(86_400, "day"), (3_600, "hour"), (60, "minute")];
    match units
        .into_iter()
        .map(|(seconds, unit)| (age.as_secs() / seconds, unit))
        .find(|(count, _)| *count > 0)
    {
        None => "Just now".into(),
        Some((1, unit)) => format!("1 {unit} ago"),
        Some((count, unit)) => format!("{count} {unit}s ago"),
    }
}
