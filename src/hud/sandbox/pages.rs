//! The pages that open over the sandbox.

use super::{Bench, bar, editor, options, sharing};
use crate::{
    app::Screen,
    hud::{Desk, Dialog, form::is_cramped, help, log, preferences, theme, widgets::*},
    notices::About,
    opening::Opening,
    orders, platform,
};
use baize_pieces::Seat;
use baize_sandbox::{NAME_LIMIT, Op, PileId, Seen};
use bevy_egui::egui::*;
use egui_phosphor::regular as icon;

#[derive(Clone, Copy, PartialEq)]
pub enum Page {
    Help,
    Table,
    Editor,
    Look(PileId),
    Enlarged,
    SaveSetUp,
    Own(super::own::Page),
}

pub fn show(ctx: &Context, desk: &mut Desk, bench: &mut Bench) {
    if bench.free.is_covered {
        return cover(ctx, desk, bench);
    }
    let is_open = match desk.panels.dialog {
        Some(Dialog::Menu) => menu(ctx, desk, bench),
        Some(Dialog::Settings) => preferences::show(ctx, desk),
        Some(Dialog::Log) => log::page(
            ctx,
            log::Story {
                lines: &bench.free.log,
                players: bench.free.players(),
            },
        ),
        Some(Dialog::Help(topic)) => bench
            .free
            .kit()
            .game()
            .is_some_and(|game| help::show(ctx, topic, desk, game)),
        Some(Dialog::Sandbox(Page::Help)) => dialog(ctx, "Controls", 720.0, |ui| {
            scrolling(ui, TITLE_HEIGHT, |ui| {
                help::sandbox_controls(ui, &desk.settings.keys)
            })
        }),
        Some(Dialog::Sandbox(Page::Table)) => options::show(ctx, bench),
        Some(Dialog::Sandbox(Page::Editor)) => editor::show(ctx, bench),
        Some(Dialog::Sandbox(Page::Look(pile))) => look(ctx, desk, bench, pile),
        Some(Dialog::Sandbox(Page::Enlarged)) => enlarged(ctx, desk, bench),
        Some(Dialog::Sandbox(Page::SaveSetUp)) => save_set_up(ctx, desk, bench),
        Some(Dialog::Sandbox(Page::Own(page))) => super::own::show(ctx, desk, bench, page),
        _ => false,
    };
    if !is_open {
        desk.panels.dialog = None;
    }
}

fn cover(ctx: &Context, desk: &mut Desk, bench: &mut Bench) {
    let player = bench.free.players()[bench.free.seat.index()].clone();
    let id = Id::new("cover");
    desk.panels.dialog = None;
    let modal = Modal::new(id)
        .area(Modal::default_area(id).fade_in(false))
        .frame(theme::page(ctx));
    modal
        .backdrop_color(Color32::from_black_alpha(200))
        .show(ctx, |ui| {
            ui.set_width(300.0);
            ui.vertical_centered_justified(|ui| {
                ui.label(
                    RichText::new(format!("Pass the screen to {}", player.name))
                        .font(theme::title(24.0))
                        .color(theme::legible(player.colour)),
                );
                ui.label("The others should look away.");
                if main_button(ui, icon::EYE, "Show what I hold").clicked()
                    || ui.input(|input| input.key_pressed(Key::Enter))
                {
                    bench.free.uncover();
                }
                ui.horizontal_wrapped(|ui| {
                    for seat in Seat::all(bench.free.seats()) {
                        let name = format!("I am {}", bench.free.players()[seat.index()].name);
                        if seat != bench.free.seat && button(ui, "", &name).clicked() {
                            bench.free.give_screen(seat);
                        }
                    }
                });
            });
        });
}

fn menu(ctx: &Context, desk: &mut Desk, bench: &mut Bench) -> bool {
    dialog(ctx, "Menu", 300.0, |ui| {
        scrolling(ui, TITLE_HEIGHT, |ui| {
            ui.vertical_centered_justified(|ui| menu_buttons(ui, desk, bench));
            aside(
                ui,
                if bench.free.remote().is_some() {
                    "The server keeps the table. Your seat waits for you under Play online."
                } else if desk.saves.is_failing {
                    "The latest moves are not saved. Save a copy before you leave."
                } else {
                    "The table is saved as you play, so you can leave and continue later."
                },
            );
        });
    })
}

fn menu_buttons(ui: &mut Ui, desk: &mut Desk, bench: &mut Bench) {
    if main_button(ui, "", "Back to the table").clicked() {
        desk.panels.dialog = None;
    }
    if is_cramped(ui.ctx()) {
        bar::tools(ui, desk, bench);
        bar::others(ui, desk, bench);
    }
    let has_rules = bench.free.kit().game().is_some();
    for (applies, symbol, name, dialog) in [
        (
            is_cramped(ui.ctx()),
            icon::SCROLL,
            "The game so far",
            Dialog::Log,
        ),
        (has_rules, icon::BOOK_OPEN, "Rules", Dialog::Help(0)),
        (true, icon::GEAR, "Settings", Dialog::Settings),
        (
            bench.free.local().is_some(),
            icon::BOOKMARK_SIMPLE,
            "Save as a set-up",
            Dialog::Sandbox(Page::SaveSetUp),
        ),
    ] {
        if applies && button(ui, symbol, name).clicked() {
            desk.panels.dialog = Some(dialog);
            bench.open.name.clear();
        }
    }
    sharing::menu_buttons(ui, desk, bench);
    if let Some(sandbox) = bench.free.local()
        && button(ui, icon::FLOPPY_DISK, "Save a copy").clicked()
    {
        desk.panels.dialog = None;
        desk.saves.ask_to_save(sandbox.bundle(), &desk.wake);
    }
    if button(ui, icon::FOLDER_OPEN, "Open a save").clicked() {
        desk.panels.dialog = None;
        desk.saves.ask_to_open(&desk.wake);
    }
    if button(ui, icon::BROOM, "A new, empty table").clicked() {
        desk.panels.dialog = None;
        desk.orders
            .open(Opening::sandbox(None, None, None, &[]), &mut desk.notices);
    }
    if button(ui, icon::DOOR_OPEN, "Leave the table").clicked() {
        desk.orders.0.push(orders::Order::Leave(Screen::Menu));
    }
}

fn look(ctx: &Context, desk: &mut Desk, bench: &mut Bench, pile: PileId) -> bool {
    const CARD: Vec2 = vec2(82.0, 114.0);
    let mut picked = None;
    let is_open = dialog(ctx, "Looking through", 900.0, |ui| {
        ui.horizontal_wrapped(|ui| {
            named(
                platform::text_box(
                    ui,
                    vec2(150.0, theme::target(ctx)),
                    &mut bench.open.text,
                    "Search",
                    40,
                ),
                "Search",
            );
            choices(
                ui,
                &mut bench.open.picks_to_table,
                &[(false, "Take in hand"), (true, "Put on the table")],
            );
            aside(ui, "From the top down. Everyone is told that you looked.");
        });
        let words = bench.open.text.trim().to_lowercase();
        let found: Vec<_> = bench
            .open
            .shown
            .iter()
            .enumerate()
            .filter(|(_, item)| item.name.to_lowercase().contains(&words))
            .collect();
        let columns = ((ui.available_width() - 10.0) / (CARD.x + theme::GAP)).max(1.0) as usize;
        let height = (theme::page_room(ctx).y - TITLE_HEIGHT - 100.0).clamp(CARD.y, 480.0);
        let area = ScrollArea::vertical()
            .max_height(height)
            .min_scrolled_height(height)
            .auto_shrink(false);
        area.show_rows(ui, CARD.y, found.len().div_ceil(columns), |ui, rows| {
            for row in found.chunks(columns).skip(rows.start).take(rows.len()) {
                ui.horizontal(|ui| {
                    for &(index, item) in row {
                        let (rect, response) = ui.allocate_exact_size(CARD, Sense::click());
                        bench.paint(ui, desk, item, rect, 128.0);
                        picked = named(response, &item.name)
                            .on_hover_text(&item.name)
                            .clicked()
                            .then_some(index)
                            .or(picked);
                    }
                });
            }
        });
    });
    if let Some(index) = picked {
        let before = bench
            .free
            .view
            .pile(pile)
            .map(|seen| seen.count + seen.holds);
        bench.free.act(Op::Pick {
            pile,
            index,
            to_hand: !bench.open.picks_to_table,
        });
        if bench
            .free
            .view
            .pile(pile)
            .map(|seen| seen.count + seen.holds)
            != before
        {
            bench.open.shown.remove(index);
        }
    }
    // Another player may have drawn from it or shuffled it.
    let listed = |seen: &Seen| {
        if seen.is_bag() {
            seen.holds
        } else {
            seen.count
        }
    };
    let is_true = bench.free.view.pile(pile).map(listed) == Some(bench.open.shown.len());
    is_open && is_true && bench.free.listed == Some(pile)
}

fn enlarged(ctx: &Context, desk: &mut Desk, bench: &Bench) -> bool {
    let Some(item) = bench.open.shown.first() else {
        return false;
    };
    let side = (theme::page_room(ctx) - vec2(0.0, TITLE_HEIGHT))
        .min_elem()
        .min(480.0);
    if bench.open.shown.len() > 1 {
        return dialog(ctx, "As they lie", side, |ui| {
            as_they_lie(ui, desk, bench, side)
        });
    }
    let title: String = item.name.chars().take(24).collect();
    dialog(ctx, &title, side, |ui| {
        let (rect, _) = ui.allocate_exact_size(Vec2::splat(side), Sense::hover());
        bench.paint(ui, desk, item, rect, side);
    })
}

/// A plan of several pieces, each as large as its nearest neighbour allows.
fn as_they_lie(ui: &mut Ui, desk: &mut Desk, bench: &Bench, side: f32) {
    let places: Vec<_> = (bench.open.places.iter())
        .map(|at| pos2(at.x, -at.y))
        .collect();
    let pairs = (places.iter().enumerate()).flat_map(|(index, a)| {
        places[..index]
            .iter()
            .map(move |b| (*a - *b).abs().max_elem())
    });
    let all = Rect::from_points(&places);
    let cell = pairs.fold(f32::MAX, f32::min).max(1.0);
    let scale = side / (all.size().max_elem() + cell);
    let (rect, _) = ui.allocate_exact_size(Vec2::splat(side), Sense::hover());
    for (at, item) in places.iter().zip(&bench.open.shown) {
        let middle = rect.center() + (*at - all.center()) * scale;
        let place = Rect::from_center_size(middle, Vec2::splat(cell * scale));
        bench.paint(ui, desk, item, place, cell * scale);
    }
}

fn save_set_up(ctx: &Context, desk: &mut Desk, bench: &mut Bench) -> bool {
    let mut is_saved = false;
    let is_open = dialog(ctx, "Save as a set-up", 340.0, |ui| {
        named(
            platform::text_box(
                ui,
                vec2(ui.available_width(), theme::target(ctx)),
                &mut bench.open.name,
                "Its name",
                NAME_LIMIT,
            ),
            "Its name",
        );
        aside(
            ui,
            "It will wait in the menu, and Reset will go back to it.",
        );
        if (main_button(ui, "", "Save").clicked()
            || ui.input(|input| input.key_pressed(Key::Enter)))
            && let Some(sandbox) = bench.free.local_mut()
        {
            match sandbox.save_set_up(&bench.open.name) {
                Ok(save) => {
                    let library = sandbox.kit().library().clone();
                    desk.saves.keep(baize_media::Bundle { save, library });
                    desk.notices.tell(
                        About::File,
                        format!("{} is in the menu.", bench.open.name.trim()),
                    );
                    is_saved = true;
                }
                Err(problem) => desk.notices.warn(About::File, problem),
            }
        }
    });
    is_open && !is_saved
}
