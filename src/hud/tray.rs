//! The choices at hand, under a line that says what the move on show would do.

use super::{
    Desk, Dialog, Play, log,
    theme::{self, ACCENT, FAINT, GAP, INK, WRONG},
    widgets::*,
};
use crate::play::{Command, Hint, way_of};
use baize_pieces::{Gesture, Text, Way, text};
use bevy_egui::egui::*;
use egui_phosphor::regular as icon;

/// Kept clear whether or not the tray shows, so that the camera does not bob between turns.
const HEIGHT: f32 = 72.0;

/// Returns the edge above which the table is clear of it.
pub fn show(ctx: &Context, free: Rect, desk: &mut Desk, play: &mut Play) -> f32 {
    let screen = ctx.content_rect();
    let room = Rangef::new(free.left() + GAP, screen.right() - log::WIDTH - 2.0 * GAP);
    let foot = pos2(
        room.center().max(screen.center().x.min(room.max - 260.0)),
        screen.bottom() - GAP,
    );
    let width = 2.0 * (room.max - foot.x);
    let mut top = foot.y;
    if play.session.replay.is_some()
        || play.session.turn.is_some()
        || play.session.outcome.is_some()
    {
        let tray = pinned("tray", Align2::CENTER_BOTTOM, foot).show(ctx, |ui| {
            theme::panel().inner_margin(5).show(ui, |ui| {
                ui.horizontal(|ui| match () {
                    _ if play.session.replay.is_some() => replay_controls(ui, play),
                    _ if play.session.turn.is_some() => ways(ui, desk, play),
                    _ if main_button(ui, icon::TROPHY, "Score sheet").clicked() => {
                        desk.panels.dialog = Some(Dialog::Sheet)
                    }
                    _ => {}
                });
            });
        });
        top = tray.response.rect.top();
    }
    if let Some((line, colour)) = comment(play) {
        let painter = ctx.layer_painter(LayerId::new(Order::Background, Id::new("comment")));
        let mut job = words(
            &line,
            &play.session.players,
            FontId::proportional(14.5),
            colour,
        );
        job.wrap.max_width = width - 24.0;
        let line = painter.layout_job(job);
        let rect = Align2::CENTER_BOTTOM.anchor_size(pos2(foot.x, top - 9.0), line.size());
        let edge = if colour == WRONG || colour == ACCENT {
            colour
        } else {
            theme::RULE
        };
        painter.add(
            theme::panel()
                .inner_margin(Margin::symmetric(10, 4))
                .stroke(Stroke::new(1.0, edge))
                .paint(rect),
        );
        painter.galley(rect.min, line, colour);
    }
    if desk.panels.moves_are_open {
        moves(
            ctx,
            pos2(screen.right() - GAP, screen.bottom() - 92.0),
            play,
        );
    }
    screen.bottom() - HEIGHT
}

/// The most useful thing to say now.
fn comment(play: &Play) -> Option<(Text, Color32)> {
    let session = &play.session;
    let candidate = play.choice.candidate.as_ref();
    if let Some(refusal) = session
        .refusal
        .as_ref()
        .or(candidate.and_then(|(_, verdict)| verdict.as_ref().err()))
    {
        return Some((refusal.text.clone(), WRONG));
    }
    match (candidate, &session.hint) {
        (Some((gesture, _)), Some(Hint::Given(hinted, reason))) if gesture == hinted => {
            Some((text!["Hint: ", reason.clone(), " Enter plays it."], ACCENT))
        }
        (_, Some(Hint::Thinking)) => Some(("Thinking of a hint…".into(), ACCENT)),
        (Some((_, Ok(preview))), _) => Some((
            text![
                preview.text.clone(),
                if preview.is_final {
                    " This cannot be undone."
                } else {
                    ""
                }
            ],
            INK,
        )),
        _ => match &session.turn {
            Some(turn) => Some((
                how(
                    way_of(&turn.prompt, play.hand.held())?,
                    play.hand.held().is_some(),
                )?
                .into(),
                FAINT,
            )),
            None => Some((
                session
                    .telling()
                    .filter(|told| !told.gains.is_empty() || session.replay.is_some())?
                    .text
                    .clone(),
                INK,
            )),
        },
    }
}

fn how(way: &Way, is_held: bool) -> Option<&'static str> {
    Some(match (way, is_held) {
        (Way::Place { .. }, false) => {
            "Drag it to a glowing place, or just click one. Q and E turn it."
        }
        (Way::Place { .. }, true) => "The wheel, Q and E turn it. Esc puts it back.",
        (Way::Move { .. }, false) => "Click a ring, or drag a piece to one.",
        (Way::Move { .. }, true) => "Put it on a ring. Esc puts it back.",
        (Way::Trace { .. }, true) => {
            "Lead it along its path, and put it down at the end. Esc puts it back."
        }
        _ => return None,
    })
}

fn ways(ui: &mut Ui, desk: &mut Desk, play: &mut Play) {
    let Some(turn) = &play.session.turn else {
        return;
    };
    if icon_button(ui, icon::LIST_BULLETS, "List the legal moves", "M").clicked() {
        desk.panels.moves_are_open ^= true;
    }
    for way in &turn.prompt.ways {
        match (way, way.pieces().first()) {
            (Way::Press { label, button }, _) => {
                let (response, gesture) =
                    (main_button(ui, "", label), Gesture::Press(button.clone()));
                if response.clicked() {
                    play.commands.write(Command::Make(gesture));
                } else if response.hovered() {
                    play.choice.pointed = Some(gesture);
                }
            }
            (_, Some(piece)) => {
                let is_held = play
                    .hand
                    .held()
                    .is_some_and(|held| way.pieces().contains(held));
                if toggle(ui, icon::HAND_GRABBING, way.label(), is_held)
                    .on_hover_text("Take it in hand")
                    .clicked()
                {
                    play.commands.write(Command::Lift(piece.clone()));
                }
            }
            _ => {}
        }
    }
}

fn moves(ctx: &Context, corner: Pos2, play: &mut Play) {
    let Some(turn) = &play.session.turn else {
        return;
    };
    let gestures = turn.prompt.gestures();
    pinned("moves", Align2::RIGHT_BOTTOM, corner)
        .order(Order::Foreground)
        .show(ctx, |ui| {
            theme::panel().fill(theme::DARK).show(ui, |ui| {
                ui.set_width(420.0);
                aside(ui, "The arrow keys go through these, and Enter plays one.");
                let mut list = ScrollArea::vertical()
                    .max_height(230.0)
                    .min_scrolled_height(230.0)
                    .auto_shrink([false, true]);
                let browsed = gestures
                    .iter()
                    .position(|gesture| Some(gesture) == play.choice.browsed.as_ref());
                if let Some(row) = browsed.filter(|_| !ui.ui_contains_pointer()) {
                    list = list.vertical_scroll_offset(
                        row.saturating_sub(2) as f32
                            * (theme::TARGET + ui.spacing().item_spacing.y),
                    );
                }
                list.show_rows(ui, theme::TARGET, gestures.len(), |ui, rows| {
                    for row in rows {
                        let Some(Ok(preview)) = play.session.preview(&gestures[row]) else {
                            continue;
                        };
                        let button = Button::selectable(
                            browsed == Some(row),
                            body(&preview.text, &play.session.players),
                        )
                        .truncate();
                        let response = ui.add(button);
                        if response.clicked() {
                            play.commands.write(Command::Make(gestures[row].clone()));
                        } else if response.hovered() {
                            play.choice.pointed = Some(gestures[row].clone());
                        }
                    }
                });
            });
        });
}

fn replay_controls(ui: &mut Ui, play: &mut Play) {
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
    ui.spacing_mut().slider_width = 190.0;
    let last = replay.last();
    ui.add(Slider::new(&mut replay.wanted, 0..=last).show_value(false));
    ui.add_sized(
        [72.0, theme::TARGET],
        Label::new(format!("{} of {last}", replay.wanted)),
    );
    if button(ui, "", "Leave the replay").clicked() {
        play.session.stop_replay();
    }
}
