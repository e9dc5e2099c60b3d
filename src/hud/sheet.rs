//! The final scores, by category.

use super::{
    Desk, Play,
    dialogs::game_buttons,
    form::Form,
    setup::Draft,
    theme::{self, ACCENT, FAINT, INK},
    top_bar::headline,
    widgets::*,
};
use crate::{app::Screen, opening};
use baize_pieces::Seat;
use baize_rules::{Outcome, Player};
use bevy_egui::egui::*;
use egui_phosphor::regular as icon;

/// A column narrower than this is headed by its player's symbol alone.
const NAMES_FROM: f32 = 80.0;

/// Says whether it stays open.
pub fn show(ctx: &Context, desk: &mut Desk, play: &mut Play) -> bool {
    let Some(outcome) = play.session.outcome.clone() else {
        return false;
    };
    let width = (170.0 + 110.0 * outcome.scores.len() as f32).max(560.0);
    dialog(ctx, "Score sheet", width, |ui| {
        scrolling(ui, TITLE_HEIGHT, |ui| {
            ui.label(words(
                &headline(&play.session),
                &play.session.players,
                theme::title(21.0),
                INK,
            ));
            ui.scope(|ui| scores(ui, &outcome, &play.session.players));
            let verdict = &play.table.layout().verdict;
            if !verdict.is_empty() {
                ui.label(words(
                    verdict,
                    &play.session.players,
                    FontId::proportional(14.0),
                    INK,
                ));
            }
            ui.add_space(10.0);
            ui.horizontal_wrapped(|ui| {
                if let Some(room) = &mut desk.room {
                    if room.is_owner() && main_button(ui, icon::PLAY, "Play again").clicked() {
                        room.command(baize_online::Command::Again);
                    }
                } else if main_button(ui, icon::PLAY, "Play again").clicked()
                    && let Some(save) = play.session.save()
                {
                    *desk.draft = Draft::of(&play.session.game, &save);
                    desk.orders.0.push(opening::Order::Leave(Screen::Setup));
                }
                game_buttons(ui, desk, play);
            });
        });
    })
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
    const LABELS: f32 = 150.0;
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
