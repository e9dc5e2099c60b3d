//! The final scores, by category, and what to do next.

use super::{
    Desk, Play, chart,
    dialogs::game_buttons,
    form::Form,
    replay,
    theme::{self, ACCENT, FAINT, INK},
    top_bar::headline,
    widgets::*,
};
use crate::{app::Screen, hud::Draft, opening::Opening, orders::Order};
use baize_pieces::Seat;
use baize_rules::{Outcome, Player};
use bevy_egui::egui::*;
use egui_phosphor::regular as icon;

/// A column narrower than this is headed by its player's symbol alone.
const NAMES_FROM: f32 = 80.0;
const LABELS: f32 = 150.0;
const CHART_WIDTH: f32 = 460.0;

/// Says whether it stays open.
pub fn show(ctx: &Context, desk: &mut Desk, play: &mut Play) -> bool {
    let Some(outcome) = play.session.outcome.clone() else {
        return false;
    };
    let sheet_width = (LABELS + 100.0 * outcome.scores.len() as f32).max(380.0);
    let is_side_by_side = theme::page_room(ctx).x >= sheet_width + CHART_WIDTH;
    let width = if is_side_by_side {
        sheet_width + CHART_WIDTH
    } else {
        sheet_width.max(600.0)
    };
    dialog(ctx, "Score sheet", width, |ui| {
        // The buttons wrap, so their height is the last frame's.
        let id = Id::new("under the score sheet");
        let buttons = ctx
            .data(|data| data.get_temp(id))
            .unwrap_or(theme::target(ctx));
        scrolling(ui, TITLE_HEIGHT + buttons + 8.0, |ui| {
            if is_side_by_side {
                ui.horizontal_top(|ui| {
                    ui.vertical(|ui| {
                        ui.set_width(sheet_width);
                        sheet(ui, &outcome, play);
                    });
                    ui.add_space(20.0);
                    ui.vertical(|ui| story(ui, desk, play));
                });
            } else {
                sheet(ui, &outcome, play);
                story(ui, desk, play);
            }
        });
        ui.add_space(4.0);
        let row = ui.horizontal_wrapped(|ui| {
            again(ui, desk, play);
            game_buttons(ui, desk, play);
        });
        let height = row.response.rect.height().round();
        ctx.data_mut(|data| data.insert_temp(id, height));
        if height != buttons {
            ctx.request_repaint();
        }
    })
}

fn sheet(ui: &mut Ui, outcome: &Outcome, play: &Play) {
    let players = &play.session.players;
    ui.label(words(
        &headline(&play.session),
        players,
        theme::title(21.0),
        INK,
    ));
    ui.scope(|ui| scores(ui, outcome, players));
    let verdict = &play.table.layout().verdict;
    if !verdict.is_empty() {
        ui.label(body(verdict, players));
    }
}

fn story(ui: &mut Ui, desk: &mut Desk, play: &mut Play) -> Option<()> {
    let chronicle = play.session.retrospect.chronicle.as_ref()?;
    let decisions = chart::show(ui, chronicle, &play.session.players)?;
    replay::start(desk, play, None, decisions);
    play.session.replay.as_mut()?.is_playing = true;
    Some(())
}

fn again(ui: &mut Ui, desk: &mut Desk, play: &Play) {
    if let Some(room) = &mut desk.room {
        if room.is_owner() && main_button(ui, icon::PLAY, "Rematch").clicked() {
            room.command(baize_online::Command::Again);
        }
        return;
    }
    let rematch = main_button(ui, icon::PLAY, "Rematch");
    if rematch
        .on_hover_text("The same players and rules, with a new shuffle")
        .clicked()
    {
        desk.orders
            .open(Opening::rematch(&play.session), &mut desk.notices);
    }
    if button(ui, icon::USERS, "Change the set-up").clicked()
        && let Some(save) = play.session.save()
    {
        *desk.draft = Draft::of(&play.session.game, &save);
        desk.orders.0.push(Order::Leave(Screen::Setup));
    }
}

fn scores(ui: &mut Ui, outcome: &Outcome, players: &[Player]) {
    ui.spacing_mut().item_spacing = vec2(5.0, 0.0);
    row(ui, "", players.len(), Color32::TRANSPARENT, |ui, seat| {
        let Player { name, colour, .. } = &players[seat];
        let has_name = ui.available_width() >= NAMES_FROM;
        symbol(ui, *colour);
        if has_name {
            ui.add(
                Label::new(
                    RichText::new(name)
                        .font(theme::bold(15.0))
                        .color(theme::legible(*colour)),
                )
                .truncate(),
            );
        }
    });
    for (index, line) in outcome.sheet.iter().enumerate() {
        let stripe = if index % 2 == 0 {
            ui.visuals().faint_bg_color
        } else {
            Color32::TRANSPARENT
        };
        row(ui, &line.label, players.len(), stripe, |ui, seat| {
            ui.label(
                RichText::new(line.points[seat].to_string())
                    .size(15.0)
                    .color(if line.points[seat] == 0 { FAINT } else { INK }),
            );
        });
    }
    ui.separator();
    row(
        ui,
        "Total",
        players.len(),
        Color32::TRANSPARENT,
        |ui, seat| {
            let (has_won, is_wide) = (
                outcome.winners.contains(Seat(seat as u8)),
                ui.available_width() >= NAMES_FROM,
            );
            let total = RichText::new(outcome.scores[seat].to_string())
                .font(theme::bold(if is_wide { 21.0 } else { 16.0 }));
            ui.label(total.color(if has_won { ACCENT } else { INK }));
            if has_won && is_wide {
                ui.label(RichText::new(icon::TROPHY).size(19.0).color(ACCENT));
            }
        },
    );
}

/// A label, and a right-aligned cell for each seat.
fn row(
    ui: &mut Ui,
    label: &str,
    seats: usize,
    fill: Color32,
    mut cell: impl FnMut(&mut Ui, usize),
) {
    let height = if Form::of(ui.ctx()) == Form::Short {
        22.0
    } else {
        28.0
    };
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    ui.painter().rect_filled(rect, 4, fill);
    ui.painter().text(
        rect.left_center() + vec2(8.0, 0.0),
        Align2::LEFT_CENTER,
        label,
        FontId::proportional(15.0),
        INK,
    );
    let width = (rect.width() - LABELS) / seats as f32;
    for seat in 0..seats {
        let area = Rect::from_min_size(
            rect.min + vec2(LABELS + width * seat as f32, 0.0),
            vec2(width - 8.0, height),
        );
        cell(
            &mut ui.new_child(
                UiBuilder::new()
                    .max_rect(area)
                    .layout(Layout::right_to_left(Align::Center)),
            ),
            seat,
        );
    }
}
