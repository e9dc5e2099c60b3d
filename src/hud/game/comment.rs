//! The line over the tray: what the move on show would do, why it is refused, or how to make one.

use super::{
    Play, labels,
    theme::{ACCENT, FAINT, INK, WRONG},
};
use crate::{
    bindings::{Action, Bindings},
    platform,
    play::Hint,
};
use baize_pieces::{Preview, Prompt, Seat, Text, Way, text};
use bevy_egui::egui::Color32;

/// The most useful thing to say now.
pub fn of(play: &Play, keys: &Bindings, is_cramped: bool) -> Option<(Text, Color32)> {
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
