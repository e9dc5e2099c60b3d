//! Each player's symbol, name, score and stock.

use super::{
    Desk, Play, dashboard,
    form::Form,
    seat_buttons,
    theme::{self, ACCENT, GAP},
    widgets::*,
};
use crate::play::Session;
use baize_pieces::{Colour, Seat, SeatPanel};
use baize_rules::{Control, Player};
use baize_table::CameraMove;
use bevy_egui::egui::*;
use egui_phosphor::regular as icon;

pub const WIDTH: f32 = 176.0;
const SHORT_WIDTH: f32 = 132.0;
const SPACING: f32 = 4.0;
/// A card narrower than this has no room for a name.
const NAMES_FROM: f32 = 110.0;
/// So many figures take one row of a card.
const BRIEF_FIGURES: usize = 4;

pub fn show(ctx: &Context, free: &mut Rect, desk: &mut Desk, play: &mut Play) {
    let (form, count) = (Form::of(ctx), play.session.players.len() as f32);
    let (width, layout) = match form {
        Form::Roomy => (WIDTH, Layout::top_down(Align::Min)),
        Form::Short => (SHORT_WIDTH, Layout::top_down(Align::Min)),
        Form::Narrow => (
            (free.width() - 2.0 * GAP + SPACING) / count - SPACING,
            Layout::left_to_right(Align::Min),
        ),
    };
    let mut peeker = seat_buttons::peek_by_key(ctx);
    let is_crowded = count > 5.0;
    let is_dense = (play.table.layout().seats.iter()).any(|panel| !panel.figures.is_empty());
    // What is left for each card, over the gauges, decides how long its summary may be.
    let share = (free.height() - 130.0) / count;
    let is_brief = (play.table.layout().seats.iter())
        .all(|panel| panel.figures.len() <= BRIEF_FIGURES && panel.order.is_empty());
    let summary_lines = match form {
        Form::Roomy if is_brief => ((share - 54.0) / 15.0).clamp(0.0, 2.0) as usize,
        Form::Roomy => ((share - 102.0) / 15.0).clamp(0.0, 3.0) as usize,
        _ => 0,
    };
    // Buttons large enough for fingers do not fit on many cards.
    let has_strip = form != Form::Roomy
        || (is_crowded && theme::target(ctx) > 40.0)
        || (is_dense && share < 190.0);
    // A tall column of cards has no room for another line on each.
    let is_record_in_heading = form == Form::Short || (form == Form::Roomy && is_crowded);
    let margin = match form {
        Form::Roomy if free.height() > 620.0 && !is_crowded && (!is_dense || is_brief) => {
            Margin::symmetric(9, 6)
        }
        Form::Roomy => Margin::symmetric(9, 1),
        _ => Margin::symmetric(4, 3),
    };
    let cards = pinned("players", Align2::LEFT_TOP, free.min + Vec2::splat(GAP))
        .layout(layout)
        .show(ctx, |ui| {
            ui.spacing_mut().item_spacing = Vec2::splat(SPACING);
            ui.spacing_mut().interact_size = Vec2::splat(20.0);
            let panels = play.table.layout().seats.clone();
            for (seat, panel) in Seat::all(count as u8).zip(&panels) {
                let mut frame = theme::panel().inner_margin(margin);
                if play.session.waiting.contains(seat) && play.session.replay.is_none() {
                    frame = frame
                        .stroke(Stroke::new(1.0, ACCENT))
                        .fill(Color32::from_rgb(64, 46, 24));
                }
                let sense = panel.place.map_or(Sense::hover(), |_| Sense::click());
                let card = ui.scope_builder(UiBuilder::new().sense(sense), |ui| {
                    frame.show(ui, |ui| {
                        ui.style_mut().interaction.selectable_labels = false;
                        ui.vertical(|ui| {
                            ui.set_width(width - frame.total_margin().sum().x);
                            ui.spacing_mut().item_spacing.y = 1.0;
                            let players = &play.session.players;
                            let score = heading(
                                ui,
                                &players[seat.index()],
                                panel,
                                width >= NAMES_FROM,
                                is_record_in_heading,
                            );
                            if score
                                .on_hover_text(body(&panel.score_help, players))
                                .hovered()
                            {
                                play.highlights.pointed.clone_from(&panel.score_marks);
                            }
                            // A phone has no room for every stock of a large table.
                            if is_dense {
                                if form != Form::Short
                                    || share > 100.0
                                    || play.session.waiting.contains(seat)
                                {
                                    let own = (seat, panel);
                                    dashboard::figures(ui, desk, play, own, summary_lines);
                                }
                            } else if form == Form::Roomy
                                || (!is_crowded
                                    && (form == Form::Short
                                        || width >= 30.0 * panel.stock.len() as f32))
                            {
                                ui.horizontal(|ui| {
                                    stock(ui, desk, &play.session, seat, panel, width)
                                });
                            }
                            if !is_record_in_heading {
                                record(ui, panel, form == Form::Roomy);
                            }
                            if !has_strip && seat_buttons::has_any(play, seat) {
                                ui.spacing_mut().interact_size.y = theme::target(ctx);
                                ui.spacing_mut().button_padding.x = 8.0;
                                ui.add_space(if is_crowded { 0.0 } else { 3.0 });
                                if ui.horizontal(|ui| seat_buttons::show(ui, play, seat)).inner {
                                    peeker = Some(seat);
                                }
                                ui.add_space(2.0);
                            }
                        });
                    })
                });
                if let Some(place) = panel.place {
                    let name = format!("{}: Visit", play.session.players[seat.index()].name);
                    let card =
                        named(card.response, &name).on_hover_cursor(CursorIcon::PointingHand);
                    if card.clicked() {
                        play.camera.write(CameraMove::Visit(place));
                    }
                }
            }
            if form != Form::Narrow {
                dashboard::show(ui, desk, play, width);
            }
        });
    match form {
        Form::Narrow => {
            let corner = cards.response.rect.left_bottom() + vec2(0.0, SPACING);
            let gauges = pinned("gauges", Align2::LEFT_TOP, corner).show(ctx, |ui| {
                dashboard::show(ui, desk, play, free.width() - 2.0 * GAP);
                ui.min_rect().height()
            });
            free.min.y = cards.response.rect.bottom() + gauges.inner;
        }
        _ => free.min.x = GAP + width,
    }
    if has_strip {
        // A dense table has no bare corner but the one beside the tray.
        let room = match form {
            Form::Roomy if is_dense => {
                free.with_min_y(free.bottom() - theme::target(ctx) - 2.0 * GAP)
            }
            _ => *free,
        };
        peeker = seat_buttons::strip(ctx, room, desk, play).or(peeker);
    }
    if play.session.peeker() != peeker {
        play.session.set_peeker(peeker);
    }
}

fn stock(
    ui: &mut Ui,
    desk: &mut Desk,
    session: &Session,
    seat: Seat,
    panel: &SeatPanel,
    width: f32,
) {
    let player = &session.players[seat.index()];
    ui.spacing_mut().item_spacing.x = 1.0;
    for tally in &panel.stock {
        let size = Vec2::splat(if width >= NAMES_FROM { 18.0 } else { 15.0 });
        let tint = tint(player.colour).gamma_multiply(if tally.count == 0 { 0.3 } else { 1.0 });
        let (place, picture) = ui.allocate_exact_size(size, Sense::hover());
        (desk.pictures).icon(ui, &session.game, &tally.picture, place, tint);
        picture
            .union(ui.label(tally.count.to_string()))
            .on_hover_text(body(&tally.help, &session.players));
        ui.add_space(if width >= NAMES_FROM && panel.stock.len() < 3 {
            6.0
        } else {
            2.0
        });
    }
    if player.control != Control::Human && width >= WIDTH && panel.stock.len() <= 3 {
        let name = control_name(player.control);
        // Beside three stocks there is room for the level alone.
        let name = if panel.stock.len() < 3 {
            name
        } else {
            name.trim_end_matches(" bot")
        };
        let kind = RichText::new(name).small().weak();
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.add(Label::new(kind).truncate())
        });
    }
}

/// The promises that a player has kept and broken, once there are any.
fn record(ui: &mut Ui, panel: &SeatPanel, is_spelt_out: bool) {
    let (kept, broken) = (panel.promises_kept, panel.promises_broken);
    if (kept, broken) == (0, 0) {
        return;
    }
    let in_full = format!("Promises: {kept} kept, {broken} broken");
    let format = |colour| TextFormat::simple(FontId::proportional(12.0), colour);
    let mut job = text::LayoutJob::default();
    if is_spelt_out {
        job.append(&in_full, 0.0, format(theme::FAINT));
    } else {
        let counts = [
            (icon::HANDSHAKE, kept, theme::INK),
            (icon::HEART_BREAK, broken, theme::WRONG),
        ];
        for (sign, count, colour) in counts.into_iter().filter(|(_, count, _)| *count > 0) {
            let gap = if job.is_empty() { 0.0 } else { 2.0 };
            job.append(&format!("{sign}{count}"), gap, format(colour));
        }
    }
    ui.add(Label::new(job).extend()).on_hover_text(in_full);
}

/// Returns the score's label.
fn heading(
    ui: &mut Ui,
    player: &Player,
    panel: &SeatPanel,
    has_name: bool,
    has_record: bool,
) -> Response {
    let row = ui.horizontal(|ui| {
        symbol(ui, player.colour);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let score = ui.label(
                RichText::new(if panel.is_score_hidden {
                    "?".into()
                } else {
                    panel.score.to_string()
                })
                .font(theme::bold(if has_name { 20.0 } else { 18.0 })),
            );
            if has_record {
                record(ui, panel, false);
            }
            if has_name {
                let name = RichText::new(&player.name)
                    .font(theme::bold(15.0))
                    .color(theme::legible(player.colour));
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    ui.add(Label::new(name).truncate())
                });
            }
            score
        })
    });
    row.inner.inner
}

fn tint(colour: Colour) -> Color32 {
    match colour {
        Colour::Black => theme::legible(colour),
        _ => theme::paint(colour).lerp_to_gamma(Color32::WHITE, 0.15),
    }
}
