//! Running timers. Only their length is part of the table, so undo and saves leave the clock alone.

use super::Free;
use baize_pieces::Kind;
use baize_sandbox::PileId;
use baize_table::{Beat, Cue};
use bevy::{
    prelude::*,
    winit::{UpdateMode, WinitSettings},
};
use std::time::Duration;

const TICK: Duration = Duration::from_millis(250);

#[derive(Clone, Copy, Default)]
pub struct Countdown {
    spent: f64,
    running_since: Option<f64>,
}

impl Countdown {
    fn spent(&self, now: f64) -> f64 {
        self.spent + self.running_since.map_or(0.0, |since| now - since)
    }
}

impl Free {
    /// Whole seconds left, and whether it is running.
    pub fn time_left(&self, id: PileId) -> Option<(u32, bool)> {
        let Kind::Timer(seconds) = self.view.pile(id)?.top.kind else {
            return None;
        };
        let countdown = self.timers.get(&id).copied().unwrap_or_default();
        Some((
            (f64::from(seconds) - countdown.spent(self.now)).ceil() as u32,
            countdown.running_since.is_some(),
        ))
    }

    pub fn start_or_pause(&mut self, id: PileId) {
        let spent = self
            .timers
            .get(&id)
            .map_or(0.0, |countdown| countdown.spent(self.now));
        let countdown = match self.time_left(id) {
            Some((0, _)) | None => Countdown::default(),
            Some((_, true)) => Countdown {
                spent,
                running_since: None,
            },
            Some((_, false)) => Countdown {
                spent,
                running_since: Some(self.now),
            },
        };
        self.timers.insert(id, countdown);
    }

    pub fn rewind(&mut self, id: PileId) {
        self.timers.remove(&id);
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
                    free.timers.insert(
                        id,
                        Countdown {
                            spent: f64::MAX,
                            running_since: None,
                        },
                    );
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
