//! Running timers. Only their length is part of the table, so undo and saves leave the clock alone.

use super::Free;
use baize_pieces::Kind;
use baize_sandbox::{
    PileId,
    shared::{Ask, Countdown},
};
use baize_table::{Beat, Cue};
use bevy::{
    prelude::*,
    winit::{UpdateMode, WinitSettings},
};
use std::time::Duration;

const TICK: Duration = Duration::from_millis(250);

impl Free {
    fn countdown(&self, id: PileId) -> Countdown {
        let (countdown, since) = self.timers.get(&id).copied().unwrap_or_default();
        countdown.after(self.now - since)
    }

    /// Whole seconds left, and whether it is running.
    pub fn time_left(&self, id: PileId) -> Option<(u32, bool)> {
        let Kind::Timer(seconds) = self.view.pile(id)?.top.kind else {
            return None;
        };
        let Countdown { spent, is_running } = self.countdown(id);
        Some(((f64::from(seconds) - spent).ceil() as u32, is_running))
    }

    pub fn start_or_pause(&mut self, id: PileId) {
        let countdown = match self.time_left(id) {
            Some((0, _)) | None => Countdown::default(),
            Some((_, was_running)) => Countdown {
                is_running: !was_running,
                ..self.countdown(id)
            },
        };
        self.mention(Ask::Timer(id, countdown));
    }

    pub fn rewind(&mut self, id: PileId) {
        self.mention(Ask::Timer(id, Countdown::default()));
    }
}

pub fn run(
    free: Option<ResMut<Free>>,
    mut winit: ResMut<WinitSettings>,
    mut beat: ResMut<Beat>,
    (mut was_ticking, mut shown): (Local<bool>, Local<u32>),
) {
    let (mut is_ticking, mut seconds) = (false, 0);
    if let Some(mut free) = free {
        for id in Vec::from_iter(free.timers.keys().copied()) {
            match free.time_left(id) {
                Some((0, true)) => {
                    let (spent, is_running) = (f64::MAX, false);
                    free.timers
                        .insert(id, (Countdown { spent, is_running }, 0.0));
                    free.cues.push(Cue::Finish);
                    is_ticking = true;
                }
                Some((left, is_running)) => {
                    (is_ticking, seconds) = (is_ticking | is_running, seconds + left)
                }
                None => {}
            }
        }
    }
    // A new digit reaches the screen a frame late.
    if std::mem::replace(&mut *shown, seconds) != seconds {
        beat.keep_awake();
    }
    if std::mem::replace(&mut *was_ticking, is_ticking) != is_ticking {
        let mode = UpdateMode::reactive_low_power(if is_ticking { TICK } else { Duration::MAX });
        (winit.focused_mode, winit.unfocused_mode) = (mode, mode);
    }
}
