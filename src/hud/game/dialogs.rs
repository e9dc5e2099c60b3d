//! The pages that open over a game.

use super::{
    Desk, Dialog, Play, card_index, form::is_cramped, help, log, preferences, replay, sheet, theme,
    top_bar, widgets::*,
};
use crate::{app::Screen, opening, orders};
use baize_online::Founding;
use bevy::prelude::DetectChanges;
use bevy_egui::egui::*;
use egui_phosphor::regular as icon;

pub fn show(ctx: &Context, desk: &mut Desk, play: &mut Play) {
    let is_over = play.session.outcome.is_some();
    // The last layout and the sheet are each enough for one frame.
    let is_busy = is_over && play.table.is_changed();
    if !is_busy && !std::mem::replace(&mut desk.panels.sheet_was_shown, is_over) && is_over {
        desk.panels.dialog = Some(Dialog::Sheet);
    }
    let is_open = match desk.panels.dialog {
        None | Some(Dialog::Sandbox(_) | Dialog::Record) => false,
        Some(Dialog::Menu) => menu(ctx, desk, play),
        Some(Dialog::Settings) => preferences::show(ctx, desk),
        Some(Dialog::Help(topic)) => help::show(ctx, topic, desk, &play.session.game),
        Some(Dialog::Galleries) => galleries(ctx, desk, play),
        Some(Dialog::CardIndex) => card_index::show(ctx, desk, &play.session.game),
        Some(Dialog::Log) => log::page(ctx, log::Story::of(&play.session)),
        Some(Dialog::Sheet) => sheet::show(ctx, desk, play),
    };
    if !is_open {
        desk.panels.dialog = None;
    }
}

/// The things to do with a game, in its menu and under its score sheet.
pub fn game_buttons(ui: &mut Ui, desk: &mut Desk, play: &mut Play) {
    let has_save = play.session.has_save();
    if has_save && button(ui, icon::FILM_STRIP, "Replay").clicked() {
        replay::start(desk, play, None, 0);
    }
    if has_save
        && button(ui, icon::FLOPPY_DISK, "Save a copy").clicked()
        && let Some(save) = play.session.bundle()
    {
        desk.panels.dialog = None;
        desk.saves.ask_to_save(save, &desk.wake);
    }
    if button(ui, icon::DOOR_OPEN, "Leave the table").clicked() {
        desk.orders.0.push(orders::Order::Leave(Screen::Menu));
    }
}

fn menu(ctx: &Context, desk: &mut Desk, play: &mut Play) -> bool {
    dialog(ctx, "Menu", 280.0, |ui| {
        scrolling(ui, TITLE_HEIGHT, |ui| {
            ui.vertical_centered_justified(|ui| menu_buttons(ui, desk, play));
            aside(
                ui,
                if play.session.is_online() {
                    "The server keeps every move. Your seat waits for you under Play online."
                } else if desk.saves.is_failing {
                    "The latest moves are not saved. Save a copy before you leave."
                } else {
                    "Every move is saved, so you can leave and continue later."
                },
            );
        });
    })
}

fn menu_buttons(ui: &mut Ui, desk: &mut Desk, play: &mut Play) {
    if main_button(ui, "", "Back to the game").clicked() {
        desk.panels.dialog = None;
    }
    if is_cramped(ui.ctx()) {
        top_bar::overflow(ui, desk, play);
    }
    if button(ui, icon::GEAR, "Settings").clicked() {
        desk.panels.dialog = Some(Dialog::Settings);
    }
    if !play.session.is_online() {
        other_tables(ui, desk, play);
    }
    game_buttons(ui, desk, play);
}

fn other_tables(ui: &mut Ui, desk: &mut Desk, play: &mut Play) {
    if button(ui, icon::FOLDER_OPEN, "Open a save").clicked() {
        desk.panels.dialog = None;
        desk.saves.ask_to_open(&desk.wake);
    }
    // A guide would not outlast the move to another table.
    if play.session.guidance().is_some() {
        return;
    }
    if button(ui, icon::HAND_GRABBING, "Continue in the sandbox")
        .on_hover_text("Handle this position with no rules. The game waits as it is.")
        .clicked()
    {
        desk.panels.dialog = None;
        desk.orders.open(
            opening::Opening::through_door(&play.session),
            &mut desk.notices,
        );
    }
    if play.session.outcome.is_none()
        && button(ui, icon::GLOBE, "Continue online")
            .on_hover_text(
                "Go on in a room that friends can join. What is undrawn is shuffled afresh.",
            )
            .clicked()
        && let Some(save) = play.session.save()
    {
        let founding = Founding::Continue(save).into();
        desk.orders.0.push(orders::Order::Found(founding));
    }
}

fn galleries(ctx: &Context, desk: &mut Desk, play: &Play) -> bool {
    const SIDE: f32 = 76.0;
    let (session, galleries) = (&*play.session, &play.table.layout().galleries);
    let Some(first) = galleries.first() else {
        return false;
    };
    dialog(ctx, &first.title, 11.0 * (SIDE + theme::GAP) + 10.0, |ui| {
        scrolling(ui, TITLE_HEIGHT, |ui| {
            for (index, gallery) in galleries.iter().enumerate() {
                if index > 0 {
                    subheading(ui, &gallery.title);
                }
                if gallery.items.is_empty() {
                    ui.label("None.");
                }
                ui.horizontal_wrapped(|ui| {
                    ui.spacing_mut().item_spacing.y = theme::GAP;
                    for item in &gallery.items {
                        let picture = desk.pictures.show(
                            ui,
                            &session.game,
                            &item.picture,
                            Vec2::splat(SIDE),
                            Color32::WHITE,
                        );
                        let badge = picture.rect.right_bottom() - Vec2::splat(3.0);
                        ui.painter().circle(
                            badge,
                            10.0,
                            theme::DARK,
                            Stroke::new(1.0, theme::ACCENT),
                        );
                        ui.painter().text(
                            badge,
                            Align2::CENTER_CENTER,
                            item.count,
                            theme::bold(13.5),
                            theme::INK,
                        );
                        picture.on_hover_ui(|ui| {
                            ui.set_max_width(220.0);
                            desk.pictures.show(
                                ui,
                                &session.game,
                                &item.picture,
                                Vec2::splat(220.0),
                                Color32::WHITE,
                            );
                            ui.label(body(&item.help, &session.players));
                        });
                    }
                });
            }
        });
    })
}
