//! The panels round a ruled game.

mod account;
mod callouts;
pub mod card_index;
mod chart;
mod closeup;
mod comment;
mod countdown;
mod cover;
mod dashboard;
mod dialogs;
mod enlarged;
mod fields;
mod guide;
mod keys;
mod labels;
mod moves;
mod narration;
mod offer;
mod players;
mod replay;
mod seat_buttons;
mod sheet;
mod top_bar;
mod tray;

pub use top_bar::headline;

use super::{
    Desk, Dialog, bar, form, help, in_window, log, online, preferences, theme, tooltip,
    view_buttons, widgets,
};
use crate::play::{Choice, Command, Floaters, Highlights, Session};
use baize_table::{CameraMove, Covers, Hand, Lens, Rig, Table};
use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::EguiContexts;

/// What they use besides the desk.
#[derive(SystemParam)]
pub struct Play<'w> {
    session: ResMut<'w, Session>,
    choice: ResMut<'w, Choice>,
    highlights: ResMut<'w, Highlights>,
    floaters: Res<'w, Floaters>,
    table: Res<'w, Table>,
    hand: Res<'w, Hand>,
    lens: Res<'w, Lens>,
    rig: Res<'w, Rig>,
    keyboard: Res<'w, ButtonInput<KeyCode>>,
    commands: MessageWriter<'w, Command>,
    camera: MessageWriter<'w, CameraMove>,
}

pub fn show(
    mut contexts: EguiContexts,
    mut desk: Desk,
    mut play: Play,
    mut covers: ResMut<Covers>,
) -> Result {
    let ctx = &contexts.ctx_mut()?.clone();
    play.highlights.pointed.clear();
    play.choice.pointed = None;
    keys::read(ctx, &mut desk, &mut play);
    labels::show(ctx, &mut desk, &play);
    // Each panel takes its room from the part of the screen that is still free.
    let mut free = ctx.content_rect();
    top_bar::show(ctx, &mut free, &mut desk, &mut play);
    countdown::run(ctx, free.top(), &mut desk, &mut play);
    players::show(ctx, &mut free, &mut desk, &mut play);
    let awaited = play.session.awaited_elsewhere();
    online::show(ctx, &mut free, &mut desk, awaited);
    guide::show(ctx, &mut free, &mut desk, &mut play);
    let mut beside_players = free;
    if form::is_cramped(ctx) && play.session.lone_human().is_none() {
        // The buttons to peek with are there.
        beside_players.min.y += theme::target(ctx) + theme::GAP;
    }
    let pointed = log::show(ctx, &mut free, &mut desk, log::Story::of(&play.session));
    play.highlights.pointed.extend(pointed);
    let layout = play.table.layout();
    let whole = layout.home.map(|_| layout.focus);
    view_buttons::show(ctx, &mut free, &mut play.camera, &desk.settings.keys, whole);
    view_buttons::way_back(ctx, free, &play.rig, &mut play.camera);
    closeup::show(ctx, &mut desk, &mut play);
    let comment = comment::of(&play, &desk.settings.keys, form::is_cramped(ctx));
    narration::tell(ctx, &mut play, comment.as_ref().map(|(words, _)| words));
    tray::show(ctx, &mut free, &mut desk, &mut play, comment);
    callouts::show(ctx, &mut free, &mut play);
    offer::show(ctx, beside_players, &mut play);
    account::show(ctx, free, &mut desk, &play);
    cover::show(ctx, free, &mut play);
    cover::show_reading(ctx, free, &mut desk, &mut play);
    covers.is_cramped = form::is_cramped(ctx);
    dialogs::show(ctx, &mut desk, &mut play);
    covers.free = Some(in_window(ctx, free.shrink(theme::GAP)));
    Ok(())
}
