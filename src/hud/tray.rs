//! The choices at hand, under a line that says what the move on show would do.

use super::{
    Desk, Dialog, Play, closeup,
    form::Form,
    labels, log,
    theme::{self, ACCENT, FAINT, GAP, INK, WRONG},
    widgets::*,
};
use crate::{
    bindings::{Action, Bindings},
    platform,
    play::{Command, Hint},
};
use baize_pieces::{Gesture, Preview, Prompt, Seat, Text, Way, text};
use bevy_egui::egui::*;
use egui_phosphor::regular as icon;

/// Kept clear above the buttons for the line, whether or not it shows, so that the camera does not bob.
pub const LINE_HEIGHT: f32 = 40.0;
/// More pieces than this get no buttons to take them in hand.
const MOST_LIFTS: usize = 3;

pub fn show(ctx: &Context, free: &mut Rect, desk: &mut Desk, play: &mut Play) {
    let (screen, form, target) = (
        ctx.content_rect().shrink(GAP),
        Form::of(ctx),
        theme::target(ctx),
    );
    // A game without a close-up has the use of its corner.
    let has_closeup = closeup::is_used(play);
    let beside_closeup = if has_closeup {
        closeup::SMALL + GAP
    } else {
        0.0
    };
    let room = match form {
        Form::Roomy => Rangef::new(free.left() + GAP, screen.right() - log::WIDTH - GAP),
        Form::Narrow if play.session.turn.is_some() => {
            Rangef::new(screen.left() + beside_closeup, screen.right())
        }
        Form::Narrow => screen.x_range(),
        Form::Short => Rangef::new(free.left() + GAP, screen.right() - beside_closeup),
    };
    match form {
        Form::Roomy => free.max.y = screen.bottom() - target - LINE_HEIGHT,
        Form::Narrow if has_closeup => free.max.y = screen.bottom() - closeup::SMALL - target - GAP,
        Form::Narrow => free.max.y = screen.bottom() - target - LINE_HEIGHT - 2.0 * GAP,
        Form::Short => free.max = pos2(room.max, screen.bottom() - target - LINE_HEIGHT + GAP),
    }
    let middle = if form == Form::Roomy {
        room.center().max(screen.center().x.min(room.max - 280.0))
    } else {
        room.center()
    };
    let (foot, width) = (pos2(middle, screen.bottom()), 2.0 * (room.max - middle));
    let mut top = foot.y;
    let has_ways = play.session.turn.as_ref().is_some_and(|turn| {
        let ways = &turn.prompt.ways;
        let is_bare = form != Form::Roomy
            && ways.len() > MOST_LIFTS
            && ways.iter().all(|way| !way.pieces().is_empty());
        let is_shown = play.choice.browsed.is_some() || play.session.hint.is_some();
        is_shown || !(ways.is_empty() || is_bare)
    });
    if play.session.replay.is_some() || has_ways || play.session.outcome.is_some() {
        let tray = pinned("tray", Align2::CENTER_BOTTOM, foot).show(ctx, |ui| {
            theme::panel().inner_margin(5).show(ui, |ui| {
                ui.set_max_width(width - 12.0);
                ui.horizontal_wrapped(|ui| {
                    if play.session.replay.is_some() {
                        replay_controls(ui, play);
                    } else if play.session.turn.is_some() {
                        ways(ui, desk, play);
                    } else if main_button(ui, icon::TROPHY, "Score sheet").clicked() {
                        desk.panels.dialog = Some(Dialog::Sheet);
                    }
                });
            });
        });
        top = tray.response.rect.top();
    }
    if let Some((line, colour)) = comment(play, &desk.settings.keys, form != Form::Roomy) {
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
        moves(ctx, pos2(screen.right(), screen.bottom() - 104.0), play);
    }
}

/// The most useful thing to say now.
fn comment(play: &Play, keys: &Bindings, is_cramped: bool) -> Option<(Text, Color32)> {
    let session = &play.session;
    let candidate = play.choice.candidate.as_ref();
    let is_touch = play.hand.is_finger() || platform::is_touch_screen();
    if labels::checks(play).is_some() {
        let is_final = matches!(candidate, Some((_, Ok(preview))) if is_final(play, preview));
        return is_final.then(|| ("Undo cannot reverse this.".into(), FAINT));
    }
    if let Some(refusal) = session
        .refusal
        .as_ref()
        .or(candidate.and_then(|(_, verdict)| verdict.as_ref().err()))
    {
        return Some((refusal.text.clone(), WRONG));
    }
    match (candidate, &session.hint) {
        (Some((gesture, _)), Some(Hint::Given(hinted, reason))) if gesture == hinted => {
            Some((text!["Hint: ", reason.clone()], ACCENT))
        }
        (_, Some(Hint::Thinking)) => Some(("Thinking of a hint…".into(), ACCENT)),
        (Some((_, Ok(preview))), _) => Some((
            text![
                preview.text.clone(),
                if is_final(play, preview) {
                    ". Undo cannot reverse this."
                } else {
                    "."
                }
            ],
            INK,
        )),
        _ => match &session.turn {
            Some(turn) if play.hand.held().is_none() && is_market(&turn.prompt) => {
                let words = match is_cramped && has_unseen_taps(play, turn.seat, &turn.prompt) {
                    true => "Pick up a piece, or tap your panel to use your own board.",
                    false => "Pick up a piece, and the places where it fits light up.",
                };
                Some((words.into(), FAINT))
            }
            Some(turn) => Some((
                how(
                    turn.prompt.way(play.hand.held())?,
                    play.hand.held().is_some(),
                    is_touch,
                    keys,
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

fn is_market(prompt: &Prompt) -> bool {
    prompt.has_no_usual_way && matches!(prompt.ways.first(), Some(Way::Place { .. }))
}

/// Whether something that can be clicked lies in the seat's own place, out of a phone's view.
fn has_unseen_taps(play: &Play, seat: Seat, prompt: &Prompt) -> bool {
    let layout = play.table.layout();
    let own = layout.seats.get(seat.index()).and_then(|panel| panel.place);
    let mut places = prompt
        .taps
        .iter()
        .filter_map(|tap| play.table.place(&tap.0));
    own.zip(layout.heart).is_some_and(|(own, heart)| {
        places.any(|place| own.contains(place.pose.at) && !heart.contains(place.pose.at))
    })
}

fn is_final(play: &Play, preview: &Preview) -> bool {
    let is_bot = |next| !play.session.here().contains(next);
    preview.is_final || preview.passes_to.is_some_and(is_bot)
}

fn how(way: &Way, is_held: bool, is_touch: bool, keys: &Bindings) -> Option<String> {
    let [left, right] = [Action::TurnLeft, Action::TurnRight].map(|action| keys.name(action));
    let words = match (way, is_held) {
        (Way::Place { .. } | Way::Move { .. }, false) if is_touch => {
            "Tap a lit place to try it, and again to play it."
        }
        (Way::Trace { .. }, true) if is_touch => "Draw its path, or tap where it should stop.",
        (_, true) if is_touch => "Tap its place, or drag it there.",
        (Way::Place { .. }, false) => {
            &format!("Drag it to a glowing place, or just click one. {left} and {right} turn it.")
        }
        (Way::Place { .. }, true) => {
            &format!("The wheel, {left} and {right} turn it. Esc puts it back.")
        }
        (Way::Move { .. }, false) => "Click a ring, or pick up a piece.",
        (Way::Move { .. }, true) => "Put it on a ring. Esc puts it back.",
        (Way::Trace { .. }, true) => {
            "Lead it along its path, and put it down at the end. Esc puts it back."
        }
        _ => return None,
    };
    Some(words.into())
}

fn ways(ui: &mut Ui, desk: &mut Desk, play: &mut Play) {
    let Some(turn) = &play.session.turn else {
        return;
    };
    if Form::of(ui.ctx()) == Form::Roomy
        && icon_button(ui, icon::LIST_BULLETS, "List the legal moves", "M").clicked()
    {
        desk.panels.moves_are_open ^= true;
    }
    // A move that is on show without a pointer over it needs a button to make it.
    let is_hinted = matches!((&play.session.hint, &play.choice.candidate), (Some(Hint::Given(hinted, _)), Some((shown, _))) if hinted == shown);
    let is_shown = play.choice.browsed.is_some() || is_hinted;
    if is_shown
        && main_button(ui, icon::CHECK, "Play it")
            .on_hover_text("Enter")
            .clicked()
    {
        play.commands.write(Command::Confirm);
    }
    // Many pieces are easier to find on the table, or in the list of moves, than among buttons.
    let liftable = turn
        .prompt
        .ways
        .iter()
        .filter(|way| !way.pieces().is_empty())
        .count();
    let presses = turn.prompt.ways.len() - liftable;
    let has_room = liftable <= MOST_LIFTS && presses <= 1;
    let (ways, main) = (turn.prompt.ways.clone(), turn.prompt.main.clone());
    let is_lone = presses == 1 && !turn.prompt.is_answered_on_table;
    let is_main = |id: &_| !is_shown && main.as_ref().map_or(is_lone, |main| main == id);
    let spilt = spilt(ui, &ways, &is_main);
    for way in ways.iter().filter(|way| !spilt.contains(way)) {
        match (way, way.pieces().first()) {
            (Way::Press { label, button: id }, _) => press(ui, play, label, id, is_main(id)),
            (_, Some(piece)) if has_room => {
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
    if !spilt.is_empty() {
        let more = button(ui, icon::CARET_UP, "More");
        Popup::menu(&more).show(|ui| {
            let height = theme::page_room(ui.ctx()).y * 0.7;
            ScrollArea::vertical().max_height(height).show(ui, |ui| {
                for way in spilt {
                    if let Way::Press { label, button } = way {
                        press(ui, play, label, button, false);
                    }
                }
            });
        });
    }
}

/// The buttons for which two rows have no room. The main one always stays.
fn spilt<'a>(
    ui: &Ui,
    ways: &'a [Way],
    is_main: &impl Fn(&baize_pieces::Id) -> bool,
) -> Vec<&'a Way> {
    const MORE_WIDTH: f32 = 90.0;
    let padding = 2.0 * ui.spacing().button_padding.x + ui.spacing().item_spacing.x;
    let width = |way: &Way| {
        let label = (ui.painter()).layout_no_wrap(way.label().into(), theme::bold(15.0), INK);
        label.size().x + padding
    };
    let (main, others): (Vec<&Way>, Vec<&Way>) = (ways.iter())
        .filter(|way| way.pieces().is_empty())
        .partition(|way| matches!(way, Way::Press { button, .. } if is_main(button)));
    let (row, kept) = (
        ui.max_rect().width(),
        main.into_iter().map(width).sum::<f32>(),
    );
    let fitting = |last_row: f32| {
        let (mut left, mut is_last) = (ui.available_size_before_wrap().x, false);
        let fits = |way: &&&Way| {
            if width(way) > left && !is_last {
                (left, is_last) = (last_row, true);
            }
            left -= width(way);
            left >= 0.0
        };
        others.iter().take_while(fits).count()
    };
    if fitting(row - kept) == others.len() {
        return Vec::new();
    }
    others[fitting(row - kept - MORE_WIDTH)..].to_vec()
}

fn press(ui: &mut Ui, play: &mut Play, label: &str, id: &baize_pieces::Id, is_main: bool) {
    let response = if is_main {
        main_button(ui, "", label)
    } else {
        button(ui, "", label)
    };
    let gesture = Gesture::Press(id.clone());
    if response.clicked() {
        play.commands.write(Command::Make(gesture));
    } else if response.hovered() && !play.hand.is_finger() {
        play.choice.pointed = Some(gesture);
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
                ui.set_width(theme::page_room(ctx).x.min(640.0));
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
                            * (theme::target(ui.ctx()) + ui.spacing().item_spacing.y),
                    );
                }
                list.show_rows(ui, theme::target(ui.ctx()), gestures.len(), |ui, rows| {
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
    ui.spacing_mut().slider_width = if Form::of(ui.ctx()) == Form::Roomy {
        170.0
    } else {
        110.0
    };
    let last = replay.last();
    ui.add(Slider::new(&mut replay.wanted, 0..=last).show_value(false));
    ui.add_sized(
        [72.0, theme::target(ui.ctx())],
        Label::new(format!("{} of {last}", replay.wanted)),
    );
    if button(ui, "", "Leave the replay").clicked() {
        play.session.stop_replay();
    }
}
