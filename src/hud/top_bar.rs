//! Whose turn it is and what is asked, between the menu and the helps.

use super::{
    Desk, Dialog, Play,
    theme::{self, INK},
    widgets::*,
};
use crate::play::Session;
use baize_pieces::{Text, text};
use baize_rules::Control;
use bevy_egui::egui::*;
use egui_phosphor::regular as icon;
use std::collections::BTreeSet;

const HEIGHT: f32 = 46.0;

/// Returns the bar's lower edge.
pub fn show(ctx: &Context, desk: &mut Desk, play: &mut Play) -> f32 {
    let screen = ctx.content_rect();
    pinned("top bar", Align2::LEFT_TOP, screen.left_top()).show(ctx, |ui| {
        let (bar, _) = ui.allocate_exact_size(vec2(screen.width(), HEIGHT), Sense::hover());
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
                looks(ui, desk, play)
            })
            .inner;
        let right = ui
            .scope_builder(row(Layout::right_to_left(Align::Center)), |ui| {
                helps(ui, desk, play)
            })
            .inner;

        let mut job = words(
            &headline(&play.session),
            &play.session.players,
            theme::title(22.0),
            INK,
        );
        job.wrap = text::TextWrapping::truncate_at_width(right - left - 16.0);
        let line = ui.painter().layout_job(job);
        let start = (bar.center().x - line.size().x / 2.0)
            .min(right - 8.0 - line.size().x)
            .max(left + 8.0);
        ui.painter()
            .galley(pos2(start, bar.center().y - line.size().y / 2.0), line, INK);
    });
    HEIGHT
}

pub fn headline(session: &Session) -> Text {
    let is_thinking = session
        .waiting
        .iter()
        .all(|seat| session.players[seat.index()].control != Control::Human);
    match (&session.turn, &session.outcome) {
        _ if session.replay.is_some() => "Replay".into(),
        (Some(turn), _) if session.lone_human().is_some() => {
            text!["Your turn: ", turn.prompt.text.clone()]
        }
        (Some(turn), _) => text![turn.seat, ", your turn: ", turn.prompt.text.clone()],
        (None, Some(outcome)) => match outcome.winners.len() {
            0 => "Nobody wins".into(),
            1 => text!["The winner is ", Text::list(outcome.winners.iter())],
            _ => text![Text::list(outcome.winners.iter()), " share the win"],
        },
        (None, None) if session.waiting.is_empty() => Text::default(),
        (None, None) if is_thinking || session.lone_human().is_none() => {
            text![Text::list(session.waiting.iter()), "’s turn"]
        }
        (None, None) => "Your turn".into(),
    }
}

/// Returns the right edge of the last button.
fn looks(ui: &mut Ui, desk: &mut Desk, play: &mut Play) -> f32 {
    if button(ui, icon::LIST, "Menu").clicked() {
        desk.panels.dialog = Some(Dialog::Menu);
    }
    let layout = play.table.layout();
    for overlay in layout
        .regions
        .iter()
        .filter_map(|region| region.overlay.as_ref())
        .collect::<BTreeSet<_>>()
    {
        let is_on = play.highlights.overlay.as_ref() == Some(overlay);
        if toggle(ui, icon::EYE, overlay, is_on)
            .on_hover_text("Tint each in the colours of whoever holds it")
            .clicked()
        {
            play.highlights.overlay = (!is_on).then(|| overlay.clone());
        }
    }
    if let Some(gallery) = layout.galleries.first() {
        let count: u32 = gallery.items.iter().map(|item| item.count).sum();
        if named(
            ui.button(format!("{}  {}: {count}", icon::STACK, gallery.title)),
            &gallery.title,
        )
        .clicked()
        {
            desk.panels.dialog = Some(Dialog::Galleries);
        }
    }
    ui.cursor().left()
}

/// Returns the left edge of the last button.
fn helps(ui: &mut Ui, desk: &mut Desk, play: &mut Play) -> f32 {
    let session = &mut *play.session;
    if button(ui, icon::BOOK_OPEN, "Rules")
        .on_hover_text("The rules and the controls (?)")
        .clicked()
    {
        desk.panels.dialog = Some(Dialog::Help(0));
    }
    let mut offer = |is_enabled: bool, icon, label, help: &str, why_not: &str| {
        let response = ui
            .add_enabled_ui(is_enabled, |ui| button(ui, icon, label))
            .inner;
        response
            .on_hover_text(help)
            .on_disabled_hover_text(why_not)
            .clicked()
    };
    if offer(
        session.turn.is_some(),
        icon::LIGHTBULB,
        "Hint",
        "Ask the hard bot what it would do (H)",
        "Hints are for your own turn.",
    ) {
        session.ask_for_hint();
    }
    let help = "Go back to the last decision that a person made. The draws stay the same, and the log records it.";
    if offer(
        session.can_take_back(),
        icon::CLOCK_COUNTER_CLOCKWISE,
        "Take back",
        help,
        "There is nothing to take back, or it was ruled out at set-up.",
    ) {
        session.take_back();
    }
    let why_not = "Undo works within your own turn, until something new is shown.";
    if offer(
        session.can_undo(),
        icon::ARROW_U_UP_LEFT,
        "Undo",
        "Undo your last step (Ctrl+Z)",
        why_not,
    ) {
        session.undo();
    }
    ui.cursor().right()
}
