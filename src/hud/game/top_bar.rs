//! Whose turn it is and what is asked, between the menu and the helps.

use super::{
    Desk, Dialog, Play,
    bar::{self, bar_button, offer},
    form::is_cramped,
    online,
    widgets::*,
};
use crate::{bindings::Action, play::Session};
use baize_pieces::{Seat, Text, text};
use baize_rules::Control;
use bevy_egui::egui::*;
use egui_phosphor::regular as icon;
use std::collections::BTreeSet;

pub fn show(ctx: &Context, free: &mut Rect, desk: &mut Desk, play: &mut Play) {
    let (headline, players) = (headline(&play.session), play.session.players.clone());
    bar::show(ctx, free, &headline, &players, |ui, is_left| {
        if is_left {
            left(ui, desk, play)
        } else {
            right(ui, desk, play)
        }
    });
}

pub fn headline(session: &Session) -> Text {
    let is_thinking = session
        .waiting
        .iter()
        .all(|seat| session.players[seat.index()].control != Control::Human);
    let (awaited, is_here) = (session.awaited_elsewhere(), |seat| {
        session.here().contains(seat)
    });
    match (&session.turn, &session.outcome) {
        _ if session.replay.is_some() => "Replay".into(),
        (Some(turn), _) if session.lone_human().is_some() => {
            text!["Your turn: ", turn.prompt.text.clone()]
        }
        (Some(turn), _) => text![turn.seat, ", your turn: ", turn.prompt.text.clone()],
        (None, Some(outcome)) => match outcome.winners.len() {
            0 if session.players.len() == 1 => text![Seat(0), " has lost"],
            0 => "Nobody wins".into(),
            1 => text!["The winner is ", Text::list(outcome.winners.iter())],
            _ => text![Text::list(outcome.winners.iter()), " share the win"],
        },
        (None, None) if session.waiting.is_empty() => Text::default(),
        (None, None) if !awaited.is_empty() && !session.waiting.iter().any(is_here) => {
            text!["Waiting for ", Text::list(awaited.iter())]
        }
        (None, None) if is_thinking || session.lone_human().is_none() => {
            text![Text::list(session.waiting.iter()), "’s turn"]
        }
        (None, None) => "Your turn".into(),
    }
}

fn left(ui: &mut Ui, desk: &mut Desk, play: &mut Play) {
    if bar_button(ui, icon::LIST, "Menu").clicked() {
        desk.panels.dialog = Some(Dialog::Menu);
    }
    online::room_button(ui, desk);
    if !is_cramped(ui.ctx()) {
        looks(ui, desk, play);
    }
}

fn right(ui: &mut Ui, desk: &mut Desk, play: &mut Play) {
    if !is_cramped(ui.ctx()) {
        rules(ui, desk);
    }
    let session = &mut *play.session;
    // Online, a phone's bar has the room's button instead.
    if !(is_cramped(ui.ctx()) && session.is_online()) {
        hint(ui, desk, session);
    }
    if !is_cramped(ui.ctx()) {
        take_back(ui, desk, session);
    }
    let why_not = "Undo works within your own turn, until something new is shown.";
    if offer(
        ui,
        session.can_undo(),
        (icon::ARROW_U_UP_LEFT, "Undo"),
        "Undo your last step (Ctrl+Z)",
        why_not,
    ) {
        session.undo();
    }
}

/// The buttons that a phone's bar has no room for, in its menu.
pub fn overflow(ui: &mut Ui, desk: &mut Desk, play: &mut Play) {
    looks(ui, desk, play);
    if button(ui, icon::SCROLL, "The game so far").clicked() {
        desk.panels.dialog = Some(Dialog::Log);
    }
    rules(ui, desk);
    take_back(ui, desk, &mut play.session);
    if play.session.is_online() {
        hint(ui, desk, &mut play.session);
    }
}

fn hint(ui: &mut Ui, desk: &mut Desk, session: &mut Session) {
    let help = format!(
        "Ask the hard bot what it would do ({})",
        desk.settings.keys.name(Action::Hint)
    );
    if desk.settings.hints
        && offer(
            ui,
            session.can_hint(),
            (icon::LIGHTBULB, "Hint"),
            &help,
            "Hints are for your own turn, once any guide is left.",
        )
    {
        session.ask_for_hint();
        desk.panels.dialog = None;
    }
}

fn looks(ui: &mut Ui, desk: &mut Desk, play: &mut Play) {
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
            desk.panels.dialog = None;
        }
    }
    if !play.session.game.card_index().is_empty()
        && bar_button(ui, icon::CARDS, "All cards").clicked()
    {
        desk.panels.dialog = Some(Dialog::CardIndex);
    }
    if let Some(gallery) = layout.galleries.first() {
        let count = layout.tallies.first();
        let caption = count.map_or(gallery.title.clone(), |tally| {
            format!("{}: {}", gallery.title, tally.count)
        });
        let response = named(
            ui.button(format!("{}  {caption}", icon::STACK)),
            &gallery.title,
        );
        if count
            .into_iter()
            .fold(response, |response, tally| {
                response.on_hover_text(body(&tally.help, &play.session.players))
            })
            .clicked()
        {
            desk.panels.dialog = Some(Dialog::Galleries);
        }
    }
}

fn rules(ui: &mut Ui, desk: &mut Desk) {
    if bar_button(ui, icon::BOOK_OPEN, "Rules")
        .on_hover_text("The rules and the controls (?)")
        .clicked()
    {
        desk.panels.dialog = Some(Dialog::Help(0));
    }
}

fn take_back(ui: &mut Ui, desk: &mut Desk, session: &mut Session) {
    let help = if session.is_online() {
        "Ask the others to let you take back your last move. Everyone must agree."
    } else {
        "Go back to the last decision that a person made. The draws stay the same, and the log records it."
    };
    if offer(
        ui,
        session.can_take_back(),
        (icon::CLOCK_COUNTER_CLOCKWISE, "Take back"),
        help,
        "There is nothing to take back, or it was ruled out at set-up.",
    ) {
        session.take_back();
        desk.panels.dialog = None;
    }
}
