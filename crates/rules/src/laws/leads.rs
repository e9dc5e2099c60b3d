//! Forms and callouts work, and a game that leads the way to an action gets there.

use super::{
    Law, Moment, Verdict,
    layouts::{Pictures, shown_with, well_formed},
    require,
};
use crate::{Seat, Tabletop, Viewer};
use baize_pieces::{Field, Gesture, Input, Layout, Prompt};
use std::collections::BTreeSet;

const GESTURE_LIMIT: usize = 80;

/// Follows so many listed actions, spread evenly over the list, and the one about to be played,
/// which may be an offer.
pub(super) fn check<G: Tabletop>(
    now: &Moment<G>,
    seat: Seat,
    listed: &[G::Action],
    followed: usize,
    pictures: &mut Pictures,
) -> Verdict {
    let view = now.game.view(now.state, Viewer::Seat(seat));
    let stride = listed.len().div_ceil(followed);
    let first = now.game.turns(now.state) as usize % stride;
    for action in listed.iter().skip(first).step_by(stride) {
        follow(now, seat, &view, action, |_, _| Ok(()))?;
    }
    let Some((_, action)) = now.next.filter(|(next, _)| *next == seat) else {
        return Ok(());
    };
    follow(now, seat, &view, action, |intent, prompt| {
        let layout = shown_with(prompt, now.game.layout(&view, intent));
        well_formed(now, &layout, pictures)?;
        controls_work(now, seat, &view, intent, prompt, &layout)
    })
}

fn follow<G: Tabletop>(
    &Moment { game, .. }: &Moment<G>,
    seat: Seat,
    view: &G::View,
    action: &G::Action,
    mut inspect: impl FnMut(&G::Intent, &Prompt) -> Verdict,
) -> Verdict {
    let mut intent = G::Intent::default();
    for step in 0..GESTURE_LIMIT {
        let prompt = game.prompt(view, seat, &intent);
        if step > 0 {
            inspect(&intent, &prompt)?;
        }
        let gesture = game.lead(view, seat, &intent, action);
        let Some(gesture) = gesture.as_ref().filter(|gesture| prompt.offers(gesture)) else {
            return Err(Law::LegalIsOffered.broken(format!(
                "the way to {action:?} is by {gesture:?}, which is not on offer"
            )));
        };
        (intent, _) = game.intend(view, seat, &intent, gesture).map_err(|why| {
            Law::OfferedIsLegal.broken(format!("{gesture:?} is refused: {:?}", why.text))
        })?;
        if let Some(made) = game.next(view, seat, &mut intent) {
            require!(
                LegalIsOffered,
                made == *action,
                "the way to {action:?} ends in {made:?}"
            );
            return Ok(());
        }
    }
    Err(Law::LegalIsOffered.broken(format!("the way to {action:?} has no end")))
}

/// Each control is named, points at something shown, and makes nothing illegal.
pub(super) fn controls_work<G: Tabletop>(
    &Moment { game, state, .. }: &Moment<G>,
    seat: Seat,
    view: &G::View,
    intent: &G::Intent,
    prompt: &Prompt,
    layout: &Layout,
) -> Verdict {
    let anchors = prompt.callouts.iter().flat_map(|callout| &callout.anchor);
    for piece in anchors.chain(prompt.taps.iter().map(|(piece, _)| piece)) {
        require!(
            OfferedIsLegal,
            layout.piece(piece).is_some() || layout.spot(piece).is_some(),
            "a callout or tap needs {piece}, which the table does not show"
        );
    }
    for button in (prompt.back.iter().chain(&prompt.main)).chain(&prompt.countdown) {
        require!(
            OfferedIsLegal,
            prompt.offers(&Gesture::Press(button.clone())),
            "there is no button {button}"
        );
    }
    let mut ids = BTreeSet::new();
    for field in prompt.fields() {
        require!(
            OfferedIsLegal,
            ids.insert(&field.id) && !field.label.is_empty(),
            "{field:?} has no label, or another's id"
        );
    }
    let taps = prompt
        .taps
        .iter()
        .map(|(_, button)| Gesture::Press(button.clone()));
    for gesture in prompt.fields().flat_map(extremes).chain(taps) {
        let (mut after, _) = game.intend(view, seat, intent, &gesture).map_err(|why| {
            Law::OfferedIsLegal.broken(format!("{gesture:?} is refused: {:?}", why.text))
        })?;
        if let Some(action) = game.next(view, seat, &mut after) {
            let checked = game.check(state, seat, &action);
            require!(
                OfferedIsLegal,
                checked.is_ok(),
                "{gesture:?} makes {action:?}, which gives {checked:?}"
            );
        }
    }
    Ok(())
}

/// A button's press, or the first and last values of any other field.
fn extremes(field: &Field) -> Vec<Gesture> {
    let values = match &field.input {
        Input::Button { .. } => return vec![Gesture::Press(field.id.clone())],
        Input::Amount { least, most, .. } => [*least, *most],
        Input::Choice { options, .. } => [0, options.len().saturating_sub(1) as u32],
        Input::Switch(_) => [0, 1],
    };
    let fill = |value| Gesture::Fill {
        field: field.id.clone(),
        value,
    };
    values.map(fill).into()
}
