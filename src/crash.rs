//! What the player is told after a run of Baize that did not end as it should.

use crate::{
    notices::{About, Notices},
    platform::Home,
};
use bevy::prelude::*;

#[derive(Resource)]
pub struct Crash {
    pub report: String,
    /// Where the report is kept, to follow "The report is in".
    pub place: String,
}

/// How every report begins.
pub fn heading() -> String {
    use std::env::consts::ARCH;
    format!("Baize {} on {ARCH}\n", env!("CARGO_PKG_VERSION"))
}

pub fn install(app: &mut App, home: &Home) {
    if let Some(crash) = home.take_crash() {
        let words = format!(
            "Baize stopped unexpectedly last time. Your games are saved as far as the last move. \
             The report is in {}.",
            crash.place
        );
        (app.world_mut().resource_mut::<Notices>()).warn(About::Crash, words);
        app.insert_resource(crash);
    }
}
