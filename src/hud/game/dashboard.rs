//! The numbers of a game that has many: each player's figures, and the gauges under the players.

use super::{
    Desk, Play,
    form::Form,
    theme::{self, ACCENT, FAINT, INK},
    widgets::*,
};
use crate::play::Session;
use baize_pieces::{Gauge, Seat, SeatPanel, Summary, Tally};
use bevy_egui::egui::*;

const CELL: Vec2 = vec2(38.0, 19.0);
const PICTURE: f32 = 17.0;

/// Pictures with their counts, in as many columns as fit.
fn counts(ui: &mut Ui, desk: &mut Desk, session: &Session, tallies: &[Tally], fades: bool) {
    let width = ui.available_width();
    let columns = (width / CELL.x).max(1.0) as usize;
    let size = vec2(width / columns as f32, CELL.y);
    for row in tallies.chunks(columns) {
        let (line, _) = ui.allocate_exact_size(vec2(width, size.y), Sense::hover());
        for (index, tally) in row.iter().enumerate() {
            let cell = Rect::from_min_size(line.min + vec2(size.x * index as f32, 0.0), size);
            let strength = if fades && tally.count == 0 { 0.4 } else { 1.0 };
            let place = Align2::LEFT_CENTER.align_size_within_rect(Vec2::splat(PICTURE), cell);
            let tint = Color32::WHITE.gamma_multiply(strength);
            (desk.pictures).icon(ui, &session.game, &tally.picture, place, tint);
            ui.painter().text(
                place.right_center() + vec2(1.5, 0.0),
                Align2::LEFT_CENTER,
                tally.count,
                theme::bold(if tally.count > 99 { 12.0 } else { 14.5 }),
                INK.gamma_multiply(strength),
            );
            explain(ui, session, cell, &tally.help);
        }
    }
}

fn explain(ui: &mut Ui, session: &Session, place: Rect, help: &baize_pieces::Text) {
    let id = ui.id().with((place.min.x as i32, place.min.y as i32));
    ui.interact(place, id, Sense::hover()).on_hover_ui(|ui| {
        ui.set_max_width(280.0);
        ui.label(body(help, &session.players));
    });
}

/// What a player's card shows under its heading. The summary may take so many `lines`.
pub fn figures(
    ui: &mut Ui,
    desk: &mut Desk,
    play: &mut Play,
    (seat, panel): (Seat, &SeatPanel),
    lines: usize,
) {
    let session = &*play.session;
    counts(ui, desk, session, &panel.figures, false);
    if !panel.order.is_empty() {
        let pitch = ui.available_width() / panel.order.len() as f32;
        let size = vec2(ui.available_width(), pitch.min(22.0));
        let (line, _) = ui.allocate_exact_size(size, Sense::hover());
        for (index, (picture, help)) in panel.order.iter().enumerate() {
            let corner = line.min + vec2(pitch * index as f32, 0.0);
            let place = Rect::from_min_size(corner, vec2(pitch - 1.0, size.y));
            (desk.pictures).icon(ui, &session.game, picture, place, Color32::WHITE);
            explain(ui, session, place, help);
        }
    }
    if lines > 0 {
        // It keeps its height when empty, so that the cards below stay still.
        let size = vec2(ui.available_width(), 15.0 * lines as f32);
        let (place, response) = ui.allocate_exact_size(size, Sense::hover());
        let Some(summary) = Summary::of(&session.log, seat) else {
            let player = control_name(session.players[seat.index()].control);
            let font = FontId::proportional(12.0);
            (ui.painter()).text(place.min, Align2::LEFT_TOP, player, font, FAINT);
            return;
        };
        let font = FontId::proportional(12.0);
        let mut job = text::LayoutJob::simple(summary.words.clone(), font, INK, size.x);
        job.wrap.max_rows = lines;
        job.sections[0].format.line_height = Some(14.5);
        ui.painter()
            .galley(place.min, ui.painter().layout_job(job), INK);
        if (response.on_hover_text(format!("Last turn. {}", summary.words))).hovered() {
            play.highlights.pointed = summary.marks;
        }
    }
}

fn gauge(ui: &mut Ui, desk: &mut Desk, session: &Session, gauge: &Gauge) {
    let (line, _) = ui.allocate_exact_size(vec2(ui.available_width(), 22.0), Sense::hover());
    let place = Rect::from_min_size(line.min, Vec2::splat(PICTURE));
    (desk.pictures).icon(ui, &session.game, &gauge.picture, place, Color32::WHITE);
    let start = place.right_center() + vec2(5.0, 0.0);
    let fits = |font: &FontId| {
        let words = ui
            .painter()
            .layout_no_wrap(gauge.words.clone(), font.clone(), INK);
        words.size().x <= line.right() - start.x
    };
    let mut fonts = [13.5, 12.0, 11.0].map(theme::bold).into_iter();
    let font = fonts.find(fits).unwrap_or(theme::bold(10.0));
    (ui.painter()).text(start, Align2::LEFT_CENTER, &gauge.words, font, INK);
    let bar = line.with_min_y(line.bottom() - 3.0);
    let share = (gauge.done as f32 / gauge.whole.max(1) as f32).min(1.0);
    ui.painter().rect_filled(bar, 2, theme::RULE);
    (ui.painter()).rect_filled(bar.with_max_x(bar.left() + bar.width() * share), 2, ACCENT);
    explain(ui, session, line, &gauge.help);
}

/// The layout's gauges and counts, in a panel of this width.
pub fn show(ui: &mut Ui, desk: &mut Desk, play: &Play, width: f32) {
    let (layout, form) = (play.table.layout(), Form::of(ui.ctx()));
    if layout.gauges.is_empty() && layout.counts.is_empty() {
        return;
    }
    let frame = theme::panel().inner_margin(Margin::symmetric(9, 4));
    frame.show(ui, |ui| {
        ui.set_width(width - frame.total_margin().sum().x);
        ui.spacing_mut().item_spacing.y = 2.0;
        if form == Form::Narrow && layout.gauges.len() > 1 {
            ui.columns(layout.gauges.len(), |columns| {
                for (ui, own) in columns.iter_mut().zip(&layout.gauges) {
                    gauge(ui, desk, &play.session, own);
                }
            });
        } else {
            (layout.gauges.iter()).for_each(|own| gauge(ui, desk, &play.session, own));
        }
        ui.spacing_mut().item_spacing.y = 0.0;
        let mut shown = layout.counts.clone();
        shown.retain(|tally| form == Form::Roomy || tally.count > 0);
        counts(ui, desk, &play.session, &shown, true);
    });
}
