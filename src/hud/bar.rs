//! The bar along the top of a table, and its buttons.

use super::{
    form::is_cramped,
    theme::{self, INK},
    widgets::*,
};
use baize_pieces::Text;
use baize_rules::Player;
use bevy_egui::egui::*;

/// Below this width the buttons lose their captions, to leave room for the question.
const CAPTIONS_FROM: f32 = 1200.0;

/// `buttons` is called for the left end, and then for the right.
pub fn show(
    ctx: &Context,
    free: &mut Rect,
    headline: &Text,
    players: &[Player],
    mut buttons: impl FnMut(&mut Ui, bool),
) {
    let height = theme::target(ctx) + if is_cramped(ctx) { 6.0 } else { 14.0 };
    free.min.y = height;
    let screen = ctx.content_rect();
    pinned("top bar", Align2::LEFT_TOP, screen.left_top()).show(ctx, |ui| {
        let (bar, _) = ui.allocate_exact_size(vec2(screen.width(), height), Sense::hover());
        ui.painter().add(
            theme::panel()
                .corner_radius(0)
                .inner_margin(0)
                .paint(bar.expand2(vec2(2.0, 0.0)).with_min_y(-4.0)),
        );
        let row = |layout| {
            UiBuilder::new()
                .max_rect(bar.shrink2(vec2(theme::GAP, 0.0)))
                .layout(layout)
        };
        let left = ui
            .scope_builder(row(Layout::left_to_right(Align::Center)), |ui| {
                buttons(ui, true);
                ui.cursor().left()
            })
            .inner;
        let right = ui
            .scope_builder(row(Layout::right_to_left(Align::Center)), |ui| {
                buttons(ui, false);
                ui.cursor().right()
            })
            .inner;

        let width = right - left - 16.0;
        let job = |size: f32| words(headline, players, theme::title(size), INK);
        let fitting = [22.0, 19.0, 17.0]
            .into_iter()
            .map(job)
            .find(|job| ui.painter().layout_job(job.clone()).size().x <= width);
        let mut job = fitting.unwrap_or_else(|| job(if width < 260.0 { 13.0 } else { 15.5 }));
        (job.wrap.max_width, job.wrap.max_rows) = (width, 2);
        let line = ui.painter().layout_job(job);
        let start = (bar.center().x - line.size().x / 2.0)
            .min(right - 8.0 - line.size().x)
            .max(left + 8.0);
        ui.painter()
            .galley(pos2(start, bar.center().y - line.size().y / 2.0), line, INK);
    });
}

/// In the bar a button has its caption only if there is room.
pub fn bar_button(ui: &mut Ui, icon: &str, label: &str) -> Response {
    let is_in_bar = ui.layout().is_horizontal();
    if is_in_bar && ui.ctx().content_rect().width() < CAPTIONS_FROM {
        icon_button(ui, icon, label, "")
    } else {
        button(ui, icon, label)
    }
}

pub fn offer(
    ui: &mut Ui,
    is_enabled: bool,
    (icon, label): (&str, &str),
    help: &str,
    why_not: &str,
) -> bool {
    let response = ui
        .add_enabled_ui(is_enabled, |ui| bar_button(ui, icon, label))
        .inner;
    response
        .on_hover_text(help)
        .on_disabled_hover_text(why_not)
        .clicked()
}
