//! The guide's card over a ruled game, and its mark on the table.

use super::{Desk, Play, widgets::name_place};
use crate::{
    hud::guide::{self, Card},
    play::landing,
};
use baize_pieces::Gesture;
use baize_table::Place;
use bevy_egui::egui::{Context, Pos2, Rect, Response};

pub fn show(ctx: &Context, free: &mut Rect, desk: &mut Desk, play: &mut Play) {
    let Some(guidance) = play
        .session
        .guidance()
        .filter(|_| play.session.replay.is_none())
    else {
        return;
    };
    mark_table(ctx, play);
    let card = Card {
        step: guidance.step,
        steps: guidance.steps,
        title: &guidance.title,
        teach: &guidance.teach,
        task: &guidance.task,
        is_asked: play.session.turn.is_some(),
    };
    if guide::card(ctx, free, desk, &card) {
        play.session.leave_guide();
    }
}

/// Rings the control if the guide asks for this button.
pub fn mark_button(session: &crate::play::Session, button: &baize_pieces::Id, control: &Response) {
    if matches!(session.marked(), Some(Gesture::Press(own)) if own == button) {
        guide::mark_control(control);
    }
}

fn mark_table(ctx: &Context, play: &Play) -> Option<()> {
    let (marked, prompt) = (play.session.marked()?, &play.session.turn.as_ref()?.prompt);
    let pixel = |place: Place| {
        Pos2::from(play.lens.pixel(place.pose.at, place.top - 0.1).to_array()) / ctx.zoom_factor()
    };
    if let Gesture::Press(button) = marked {
        let (id, _) = prompt.taps.iter().find(|(_, own)| own == button)?;
        let at = pixel(play.table.place_of_piece_or_spot(id)?);
        name_place(ctx, "Marked", at);
        guide::mark_place(ctx, None, at);
    } else {
        let piece = marked.piece()?;
        let (to, _) = landing(&play.table, prompt.way(Some(piece))?, marked)?;
        let from = play
            .table
            .place(piece)
            .filter(|_| play.hand.held().is_none());
        guide::mark_place(ctx, from.map(pixel), pixel(to));
    }
    Some(())
}
