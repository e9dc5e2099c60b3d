//! The reply clock, which declines a bargain for whoever does not answer in time.

use super::{No, Room, Verdict};
use baize_host::{PromptId, Request};
use baize_online::{Countdown, ToClient, limits};
use baize_rules::{Json, Seat, Viewer};
use std::time::Duration;

#[derive(Clone, PartialEq)]
pub(super) struct Clock {
    seat: Seat,
    prompt: PromptId,
    decline: Json,
    pub ends: Duration,
}

impl Room {
    pub(super) fn set_clock(&mut self, seconds: Option<u16>) -> Verdict {
        if seconds.is_some_and(|seconds| !limits::REPLY_SECONDS.contains(&seconds)) {
            let (least, most) = limits::REPLY_SECONDS.into_inner();
            return Err(No(format!(
                "A reply clock runs for {least} to {most} seconds."
            )));
        }
        self.edit().reply_seconds = seconds;
        if let Some(seconds) = seconds
            && !self.clocks.is_empty()
        {
            let ends = self.now + Duration::from_secs(seconds.into());
            self.clocks.iter_mut().for_each(|clock| clock.ends = ends);
            self.tell_all(self.countdowns());
        }
        Ok(())
    }

    /// No clock runs while nobody is there to be kept waiting.
    pub(super) fn wind_clocks(&mut self) {
        let mut clocks = Vec::new();
        if let Some(seconds) = self.register.reply_seconds
            && !self.connected.is_empty()
            && let Ok(host) = self.host()
        {
            let full = self.now + Duration::from_secs(seconds.into());
            clocks.extend(host.replies().map(|(seat, prompt, decline)| {
                let running = self.clocks.iter().find(|clock| clock.prompt == prompt);
                let ends = running.map_or(full, |clock| clock.ends);
                Clock {
                    seat,
                    prompt,
                    decline,
                    ends,
                }
            }));
        }
        if clocks != self.clocks {
            self.clocks = clocks;
            self.tell_all(self.countdowns());
        }
    }

    pub(super) fn run_out_clocks(&mut self) {
        let due = self.clocks.iter().filter(|clock| clock.ends <= self.now);
        for Clock {
            seat,
            prompt,
            decline: action,
            ..
        } in due.cloned().collect::<Vec<_>>()
        {
            if self.drive(|host| host.handle(Viewer::Seat(seat), Request::Act { prompt, action })) {
                let name = self.register.seat_name(seat);
                self.announce(format!(
                    "{name} did not answer in time, which counts as a no."
                ));
            }
        }
    }

    pub(super) fn countdowns(&self) -> ToClient {
        let countdown = |clock: &Clock| Countdown {
            seat: clock.seat,
            milliseconds: clock.ends.saturating_sub(self.now).as_millis() as u64,
        };
        ToClient::Clocks(self.clocks.iter().map(countdown).collect())
    }
}
