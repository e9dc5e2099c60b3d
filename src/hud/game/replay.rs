//! The controls of a replay.

use super::{Desk, Play, theme, widgets::*};
use crate::{notices::About, opening::Opening};
use baize_pieces::{Seat, text};
use baize_rules::Viewer;
use bevy_egui::egui::*;
use egui_phosphor::regular as icon;

/// Begins after so many actions.
pub fn start(desk: &mut Desk, play: &mut Play, viewer: Option<Viewer>, decisions: usize) {
    desk.panels.dialog = None;
    if let Err(problem) = play.session.start_replay(viewer, decisions) {
        desk.notices.warn(About::File, problem);
    }
}

pub fn controls(ui: &mut Ui, desk: &mut Desk, play: &mut Play) {
    let Some(replay) = &mut play.session.replay else {
        return;
    };
    if icon_button(ui, icon::CARET_LEFT, "One step back", "left arrow").clicked() {
        replay.step_by(-1);
    }
    let (symbol, name) = if replay.is_playing {
        (icon::PAUSE, "Pause")
    } else {
        (icon::PLAY, "Play")
    };
    if icon_button(ui, symbol, name, "Enter").clicked() {
        replay.is_playing ^= true;
    }
    if icon_button(ui, icon::CARET_RIGHT, "One step on", "right arrow").clicked() {
        replay.step_by(1);
    }
    ui.spacing_mut().slider_width = 110.0;
    let last = replay.last();
    ui.add(Slider::new(&mut replay.wanted, 0..=last).show_value(false));
    ui.add_sized(
        [72.0, theme::target(ui.ctx())],
        Label::new(format!("{} of {last}", replay.wanted)),
    );
    let (viewer, decisions) = (replay.viewer, replay.decisions());
    if play.session.outcome.is_some() {
        hindsight(ui, desk, play, viewer, decisions);
    }
    if icon_button(ui, icon::X, "Leave the replay", "Esc").clicked() {
        play.session.stop_replay();
    }
}

/// Once nothing is secret any more, any seat can be looked from, and played.
fn hindsight(ui: &mut Ui, desk: &mut Desk, play: &mut Play, viewer: Viewer, decisions: usize) {
    let players = play.session.players.clone();
    let name = |viewer| match viewer {
        Viewer::Seat(seat) => text![seat, "’s seat"],
        Viewer::Public => "An onlooker".into(),
    };
    let caption = body(&text![format!("{}  ", icon::EYE), name(viewer)], &players);
    let list = named(ui.button(caption), "Look from another seat");
    Popup::menu(&list.on_hover_text("Look from another seat")).show(|ui| {
        for other in Seat::all(players.len() as u8)
            .map(Viewer::Seat)
            .chain([Viewer::Public])
        {
            let entry = ui.add(Button::selectable(
                other == viewer,
                body(&name(other), &players),
            ));
            if named(entry, &play.session.spell(&name(other))).clicked() {
                start(desk, play, Some(other), decisions);
            }
        }
    });
    let help = "Begin another game at this position, in this seat. The finished one is kept.";
    let is_before_the_end = play
        .session
        .replay
        .as_ref()
        .is_some_and(|own| own.is_before_the_end());
    let branch = ui.add_enabled_ui(is_before_the_end, |ui| {
        button(ui, icon::GIT_BRANCH, "Play on from here")
    });
    if branch.inner.on_hover_text(help).clicked() {
        desk.orders.open(
            play.session.branch().map(Opening::hosted),
            &mut desk.notices,
        );
    }
}
