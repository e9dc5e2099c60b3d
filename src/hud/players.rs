//! Each player's symbol, name, score and stock.

use super::{
    Desk, Play,
    theme::{self, ACCENT, GAP},
    widgets::*,
};
use baize_pieces::{Colour, Seat};
use baize_rules::Control;
use bevy_egui::egui::*;

pub const WIDTH: f32 = 176.0;

/// Returns the column's right edge.
pub fn show(ctx: &Context, top: f32, desk: &mut Desk, play: &mut Play) -> f32 {
    let session = &*play.session;
    pinned("players", Align2::LEFT_TOP, pos2(GAP, top + GAP)).show(ctx, |ui| {
        ui.spacing_mut().item_spacing = vec2(5.0, 5.0);
        ui.spacing_mut().interact_size = Vec2::splat(20.0);
        for (seat, (player, panel)) in session
            .players
            .iter()
            .zip(&play.table.layout().seats)
            .enumerate()
        {
            let is_active = session.waiting.contains(Seat(seat as u8)) && session.replay.is_none();
            let frame = theme::panel().inner_margin(Margin::symmetric(9, 6));
            let frame = if is_active {
                frame
                    .stroke(Stroke::new(1.0, ACCENT))
                    .fill(Color32::from_rgb(64, 46, 24))
            } else {
                frame
            };
            frame.show(ui, |ui| {
                ui.set_width(WIDTH - 20.0);
                ui.spacing_mut().item_spacing.y = 1.0;
                ui.horizontal(|ui| {
                    symbol(ui, player.colour);
                    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                        let score = ui
                            .label(RichText::new(panel.score.to_string()).font(theme::bold(20.0)));
                        if score
                            .on_hover_text(body(&panel.score_help, &session.players))
                            .hovered()
                        {
                            play.highlights.pointed.clone_from(&panel.score_marks);
                        }
                        let name = RichText::new(&player.name)
                            .font(theme::bold(15.0))
                            .color(theme::legible(player.colour));
                        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                            ui.add(Label::new(name).truncate())
                        });
                    });
                });
                ui.horizontal(|ui| {
                    ui.spacing_mut().item_spacing.x = 2.0;
                    let tint = if player.colour == Colour::Black {
                        theme::legible(player.colour)
                    } else {
                        theme::paint(player.colour).lerp_to_gamma(Color32::WHITE, 0.15)
                    };
                    for tally in &panel.stock {
                        let tint = if tally.count == 0 {
                            tint.gamma_multiply(0.3)
                        } else {
                            tint
                        };
                        let picture = desk.pictures.show(
                            ui,
                            &session.game,
                            &tally.picture,
                            Vec2::splat(18.0),
                            tint,
                        );
                        picture
                            .union(ui.label(tally.count.to_string()))
                            .on_hover_text(body(&tally.help, &session.players));
                        ui.add_space(5.0);
                    }
                    if player.control != Control::Human {
                        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                            ui.label(RichText::new(control_name(player.control)).small().weak())
                        });
                    }
                });
            });
        }
    });
    GAP + WIDTH
}
