//! The final scores, by category.

use super::{
    Desk, Play,
    dialogs::game_buttons,
    setup::Draft,
    theme::{self, ACCENT, FAINT, INK},
    top_bar::headline,
    widgets::*,
};
use crate::{app::Screen, opening};
use baize_pieces::Seat;
use bevy_egui::egui::*;
use egui_phosphor::regular as icon;

const LABELS: f32 = 170.0;
const ROW: f32 = 28.0;

/// Says whether it stays open.
pub fn show(ctx: &Context, desk: &mut Desk, play: &mut Play) -> bool {
    let Some(outcome) = play.session.outcome.clone() else {
        return false;
    };
    let players = play.session.players.clone();
    dialog(
        ctx,
        "Score sheet",
        (LABELS + 104.0 * players.len() as f32).max(520.0),
        |ui| {
            ui.label(words(
                &headline(&play.session),
                &players,
                theme::title(21.0),
                INK,
            ));
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.add_space(8.0);
            row(ui, "", players.len(), Color32::TRANSPARENT, |ui, seat| {
                ui.add(
                    Label::new(
                        RichText::new(&players[seat].name)
                            .font(theme::bold(15.0))
                            .color(theme::legible(players[seat].colour)),
                    )
                    .truncate(),
                );
                symbol(ui, players[seat].colour);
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
                    let has_won = outcome.winners.contains(Seat(seat as u8));
                    ui.label(
                        RichText::new(outcome.scores[seat].to_string())
                            .font(theme::bold(21.0))
                            .color(if has_won { ACCENT } else { INK }),
                    );
                    if has_won {
                        ui.label(RichText::new(icon::TROPHY).size(19.0).color(ACCENT));
                    }
                },
            );
            ui.add_space(16.0);
            ui.horizontal_wrapped(|ui| {
                if main_button(ui, icon::PLAY, "Play again").clicked() {
                    *desk.draft = Draft::of(&play.session.game, &play.session.save());
                    desk.orders.0.push(opening::Order::Leave(Screen::Setup));
                }
                game_buttons(ui, desk, play);
            });
        },
    )
}

/// A label, and a right-aligned cell for each seat.
fn row(
    ui: &mut Ui,
    label: &str,
    seats: usize,
    fill: Color32,
    mut cell: impl FnMut(&mut Ui, usize),
) {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), ROW), Sense::hover());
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
            vec2(width - 10.0, ROW),
        );
        // Room for the symbol, which comes after a name that may take all that it is offered.
        let area = area.with_min_x(area.left() + 22.0);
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
