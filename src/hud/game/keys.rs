//! Keys for the game and its panels. The table reads its own.

use super::{Desk, Dialog, Play};
use crate::{bindings::Action, play::Command};
use baize_pieces::Gesture;
use bevy_egui::egui::{Context, Key, Modifiers, Popup};

pub fn read(ctx: &Context, desk: &mut Desk, play: &mut Play) {
    let was_holding = std::mem::replace(&mut desk.panels.was_holding, play.hand.held().is_some());
    // Tab gives a button the focus, and with it the arrows and Enter.
    if desk.panels.dialog.is_some() || ctx.memory(|memory| memory.focused().is_some()) {
        return;
    }
    let count =
        |key| ctx.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key)) as isize;
    let pressed = |key| count(key) > 0;
    let tens =
        |key| ctx.input_mut(|input| input.count_and_consume_key(Modifiers::SHIFT, key)) as isize;
    // With Shift first, since a plain key's count takes those too.
    let stride = |key| 10 * tens(key) + count(key);
    let steps = stride(Key::ArrowRight) - stride(Key::ArrowLeft);
    let leaps = stride(Key::ArrowDown) - stride(Key::ArrowUp);
    let confirms = pressed(Key::Enter);
    if let Some(replay) = &mut play.session.replay {
        if steps + leaps != 0 {
            replay.step_by(steps + leaps);
        }
        replay.is_playing ^= confirms;
        if !Popup::is_any_open(ctx) && pressed(Key::Escape) {
            play.session.stop_replay();
        }
    } else {
        play.commands
            .write_batch((leaps != 0).then_some(Command::Leap(leaps)));
        play.commands
            .write_batch((steps != 0).then_some(Command::Browse(steps)));
        play.commands
            .write_batch(confirms.then_some(Command::Confirm));
    }
    if ctx.input_mut(|input| input.consume_key(Modifiers::COMMAND, Key::Z)) {
        play.session.undo();
    }
    let is_plain = ctx.input(|input| !input.modifiers.command && !input.modifiers.alt);
    let asks = |action| is_plain && play.keyboard.just_pressed(desk.settings.keys.key(action));
    let [hint, log, moves] = [Action::Hint, Action::Log, Action::Moves].map(asks);
    if hint && desk.settings.hints {
        play.session.ask_for_hint();
    }
    desk.panels.log_is_open ^= log;
    desk.panels.moves_are_open ^= moves;
    if pressed(Key::Questionmark) || pressed(Key::Slash) {
        desk.panels.dialog = Some(Dialog::Help(0));
    }
    if !Popup::is_any_open(ctx) && pressed(Key::Escape) && !was_holding {
        let was_showing = play.session.refusal.take().is_some()
            | play.choice.browsed.take().is_some()
            | play.session.hint.take().is_some();
        if !was_showing && !std::mem::take(&mut desk.panels.moves_are_open) {
            match play
                .session
                .turn
                .as_ref()
                .and_then(|turn| turn.prompt.back.clone())
            {
                Some(back) => {
                    play.commands.write(Command::Make(Gesture::Press(back)));
                }
                None => desk.panels.dialog = Some(Dialog::Menu),
            }
        }
    }
}
