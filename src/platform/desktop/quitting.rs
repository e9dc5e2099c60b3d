//! Ctrl+C, a logout or a shutdown closes Baize as its window's button does, and is no crash.

use crate::platform::{Errand, Wake};
use bevy::prelude::*;
use std::{process, thread, time::Duration};

/// After this long an app that has not closed is taken to hang.
const PATIENCE: Duration = Duration::from_secs(10);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, obey);
}

fn obey(mut signal: Local<Option<Errand<()>>>, mut exit: MessageWriter<AppExit>, wake: Wake) {
    if signal.get_or_insert_with(|| listen(&wake)).poll().is_some() {
        exit.write(AppExit::Success);
    }
}

fn listen(wake: &Wake) -> Errand<()> {
    let (errand, runner) = Errand::new(wake);
    thread::spawn(move || {
        if baize_server::wait_for_signal().is_ok() {
            runner.finish(());
            thread::sleep(PATIENCE);
            process::exit(1);
        }
    });
    errand
}
