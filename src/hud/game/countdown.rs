//! Presses a prompt's button once the players have had a moment to object.

use super::{Desk, Play, theme::ACCENT};
use crate::play::Command;
use baize_pieces::Gesture;
use bevy_egui::egui::*;

const SECONDS: f32 = 2.2;

pub fn run(ctx: &Context, top: f32, desk: &mut Desk, play: &mut Play) {
    let turn = play.session.turn.as_ref();
    let Some(button) = turn.and_then(|turn| turn.prompt.countdown.clone()) else {
        desk.panels.waited = 0.0;
        return;
    };
    if desk.panels.dialog.is_some() {
        return;
    }
    // The first frame after a rest is as long as the rest was.
    desk.panels.waited += ctx.input(|input| input.unstable_dt).min(0.25);
    let share = desk.panels.waited / SECONDS;
    if share >= 1.0 || !desk.settings.time_to_object {
        desk.panels.waited = 0.0;
        play.commands.write(Command::Make(Gesture::Press(button)));
    }
    let left = vec2(ctx.content_rect().width() * (1.0 - share).max(0.0), 4.0);
    let painter = ctx.layer_painter(LayerId::new(Order::Tooltip, Id::new("countdown")));
    painter.rect_filled(Rect::from_min_size(pos2(0.0, top), left), 0, ACCENT);
    ctx.request_repaint();
}
