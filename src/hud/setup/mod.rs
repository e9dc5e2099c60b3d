//! The set-up screen: seats, names, colours and options.

mod draft;
mod options;

pub use draft::Draft;
pub use options::{advanced, options};

use super::{Desk, components, form::is_cramped, theme, widgets::*};
use crate::{app::Screen, orders::Order, platform};
use baize_pieces::Colour;
use baize_rules::{About, Control, Level, OptionSpec, Player};
use bevy::prelude::Result;
use bevy_egui::{EguiContexts, egui::*};
use egui_phosphor::regular as icon;

const WIDTH: f32 = 900.0;

pub fn show(mut contexts: EguiContexts, mut desk: Desk) -> Result {
    let ctx = contexts.ctx_mut()?;
    let Some(game) = desk.draft.game.clone() else {
        return Ok(());
    };
    let about = game.about();
    let specs = desk.draft.specs(about);

    components::show(ctx, &mut desk);
    pinned("setup", Align2::CENTER_CENTER, ctx.content_rect().center()).show(ctx, |ui| {
        theme::page(ctx).show(ui, |ui| {
            let room = theme::page_room(ctx);
            ui.set_width(room.x.min(WIDTH));
            ui.heading(about.name);
            ui.separator();
            let draft = &mut *desk.draft;
            let small_print = |ui: &mut Ui| {
                aside(
                    ui,
                    format!("A game by {}. {}", about.designer, about.stand_ins),
                )
            };
            if is_cramped(ctx) {
                scrolling(ui, 115.0, |ui| {
                    seats(ui, about, draft);
                    rules(ui, about, &specs, draft);
                    components::summary(ui, draft);
                    small_print(ui);
                });
            } else {
                let height = (room.y - 115.0).min(420.0);
                let width = (ui.available_width() - 30.0) / 2.0;
                ui.horizontal_top(|ui| {
                    column(ui, "seats", vec2(width, height), |ui| {
                        seats(ui, about, draft);
                        ui.add_space(6.0);
                        components::summary(ui, draft);
                        small_print(ui);
                    });
                    ui.add_space(14.0);
                    column(ui, "rules", vec2(width, height), |ui| {
                        rules(ui, about, &specs, draft)
                    });
                });
            }
            ui.separator();
            ui.horizontal(|ui| {
                if button(ui, icon::ARROW_LEFT, "Back").clicked() {
                    desk.orders.0.push(Order::Leave(Screen::Menu));
                }
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    if main_button(ui, icon::PLAY, "Start the game").clicked() {
                        desk.orders.open(desk.draft.open(about), &mut desk.notices);
                    }
                    let online = if is_cramped(ctx) {
                        icon_button(ui, icon::GLOBE, "Play it online", "")
                    } else {
                        button(ui, icon::GLOBE, "Play it online")
                    };
                    if online.clicked() {
                        let founding = desk.draft.founding(about).into();
                        desk.orders.0.push(Order::Found(founding));
                    }
                    let name = "Open the box in the sandbox";
                    let open = if ui.available_width() < 260.0 {
                        icon_button(ui, icon::HAND_GRABBING, name, "")
                    } else {
                        button(ui, icon::HAND_GRABBING, name)
                    };
                    if open
                        .on_hover_text("Every component, set up to be played by hand with no rules")
                        .clicked()
                    {
                        desk.orders
                            .open(desk.draft.open_box(about), &mut desk.notices);
                    }
                });
            });
        });
    });
    Ok(())
}

fn column(ui: &mut Ui, name: &str, size: Vec2, contents: impl FnOnce(&mut Ui)) {
    ui.vertical(|ui| {
        ui.set_width(size.x);
        ScrollArea::vertical()
            .id_salt(name)
            .max_height(size.y)
            .min_scrolled_height(size.y)
            .auto_shrink(false)
            .show(ui, contents);
    });
}

fn seats(ui: &mut Ui, about: &About, draft: &mut Draft) {
    subheading(ui, "Players");
    let colours = &Colour::ALL[..about.max_players.into()];
    let mut removed = None;
    for seat in 0..draft.players.len() {
        ui.horizontal(|ui| {
            let mut colour = draft.players[seat].colour;
            let (target, is_narrow) = (theme::target(ui.ctx()), ui.available_width() < 400.0);
            ui.spacing_mut().item_spacing.x = 5.0;
            if is_narrow {
                ui.spacing_mut().button_padding.x = 5.0;
            } else {
                symbol(ui, colour);
            }
            ComboBox::from_id_salt(("colour", seat))
                .width(if is_narrow { 76.0 } else { 90.0 })
                .selected_text(RichText::new(colour.name()).color(theme::legible(colour)))
                .show_ui(ui, |ui| {
                    for &choice in colours {
                        ui.selectable_value(
                            &mut colour,
                            choice,
                            RichText::new(choice.name()).color(theme::legible(choice)),
                        );
                    }
                });
            draft.recolour(seat, colour);
            let (player, control_width) = (
                &mut draft.players[seat],
                if is_narrow { 116.0 } else { 128.0 },
            );
            let name = platform::text_box(
                ui,
                vec2(ui.available_width() - target - control_width - 12.0, target),
                &mut player.name,
                colour.name(),
                Player::NAME_LIMIT,
            );
            named(name, &format!("Name {}", seat + 1));
            let control = ComboBox::from_id_salt(("control", seat))
                .width(control_width)
                .selected_text(control_name(player.control))
                .show_ui(ui, |ui| {
                    for control in Control::ALL {
                        named(
                            ui.selectable_value(
                                &mut player.control,
                                control,
                                control_name(control),
                            ),
                            control_name(control),
                        );
                    }
                });
            named(control.response, &format!("Seat {}", seat + 1));
            if draft.players.len() > about.min_players.into()
                && icon_button(ui, icon::X, "Remove this player", "").clicked()
            {
                removed = Some(seat);
            }
        });
    }
    if let Some(seat) = removed {
        draft.players.remove(seat);
    }
    let free = colours
        .iter()
        .find(|colour| draft.players.iter().all(|player| player.colour != **colour));
    if let Some(&colour) = free.filter(|_| draft.players.len() < colours.len())
        && button(ui, icon::PLUS, "Add a player").clicked()
    {
        draft.players.push(Player {
            name: String::new(),
            colour,
            control: Control::Bot(Level::Normal),
        });
    }
}

fn rules(ui: &mut Ui, about: &About, specs: &[OptionSpec], draft: &mut Draft) {
    subheading(ui, "Which rules to play by");
    options(ui, about, specs, draft);
    let mut allows_take_back = !draft.forbids_take_back;
    ui.checkbox(&mut allows_take_back, "Allow taking back a finished turn")
        .on_hover_text("The draws stay the same, and the log records it.");
    draft.forbids_take_back = !allows_take_back;
    advanced(ui, specs, draft);
}
