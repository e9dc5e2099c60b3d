//! The chronicle of a finished game, worked out off the frame.

use super::Session;
use crate::platform::{self, Errand, Wake};
use baize_host::Chronicle;
use baize_table::Beat;
use bevy::prelude::*;

#[derive(Default)]
pub struct Retrospect {
    errand: Option<Errand<Option<Chronicle>>>,
    pub chronicle: Option<Chronicle>,
}

pub fn follow(mut session: ResMut<Session>, mut beat: ResMut<Beat>, wake: Wake) {
    if session.outcome.is_none() {
        session.retrospect = Retrospect::default();
    } else if let Some(errand) = &session.retrospect.errand {
        if let Some(chronicle) = errand.poll() {
            session.retrospect.chronicle = chronicle;
            beat.keep_awake();
        }
    } else if let Some(save) = session.save() {
        let game = session.game.clone();
        let work = async move { Chronicle::of(&game, &save).ok() };
        session.retrospect.errand = Some(platform::off_frame(&wake, work));
    }
}
