//! What to say when there is no window or no picture.

use crate::{
    app::{self, Launch},
    free::Free,
    platform::{Watch, rendering_cause},
    play::Session,
    saves::Saves,
};
use baize_rules::Problem;
use bevy::{
    app::TerminalCtrlCHandlerPlugin,
    prelude::*,
    render::{
        error_handler::{RenderError, RenderErrorHandler, RenderErrorPolicy},
        renderer::RenderAdapterInfo,
    },
};
use std::{io::IsTerminal, panic};

const DRIVER: &str = if cfg!(target_os = "linux") {
    "install a Vulkan driver (on Debian or Ubuntu, the packages mesa-vulkan-drivers and libvulkan1)"
} else {
    "install the latest driver from the maker of your graphics card"
};

pub fn open_window(launch: Launch) -> Result<App, Problem> {
    let is_watched = !launch.is_one_picture;
    // Bevy has no way but a panic to say that the display or the driver is missing.
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let built = panic::catch_unwind(panic::AssertUnwindSafe(|| {
        // Bevy's own handler cannot wake a still table.
        let engine = app::engine(&launch).disable::<TerminalCtrlCHandlerPlugin>();
        app::build(engine.add(super::quitting::plugin), launch)
    }));
    panic::set_hook(usual_hook);
    let mut app = built.map_err(|panic| {
        let cause = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
        Problem::new(match cause.unwrap_or("an unknown fault") {
            cause if cause.contains("GPU") || cause.contains("surface") => format!("Baize found no usable graphics driver; {DRIVER}."),
            cause if cause.contains("event loop") => "Baize found no display to open its window on; run it from a desktop with X11 or XWayland, or under xvfb-run.".into(),
            cause => format!("Baize could not open its window: {}.", cause.lines().next().unwrap_or(cause).trim_end_matches('.')),
        })
    })?;
    if is_watched {
        app.add_systems(Startup, begin_watch);
    }
    app.insert_resource(RenderErrorHandler(|error, world, _| {
        if world.resource::<Messages<AppExit>>().is_empty() {
            if let Some(watch) = world.get_resource::<Watch>() {
                watch.record(&format!("{:?}: {}", error.ty, error.description));
            }
            let sentence = rendering_failure(error, world);
            eprintln!("{sentence}");
            alert(&sentence);
            world.write_message(AppExit::error());
        }
        RenderErrorPolicy::StopRendering
    }));
    Ok(app)
}

/// Started from its icon on Windows or macOS, Baize has no terminal to say anything in.
pub fn alert(sentence: &str) {
    if cfg!(any(windows, target_os = "macos")) && !std::io::stderr().is_terminal() {
        let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error);
        dialog.set_title("Baize").set_description(sentence).show();
    }
}

/// A folder that cannot be written is told of at the first autosave.
fn begin_watch(mut commands: Commands, home: Res<super::Home>, graphics: Res<RenderAdapterInfo>) {
    let graphics = format!(
        "{} ({}, {})",
        graphics.name, graphics.backend, graphics.driver_info
    );
    if let Ok(watch) = Watch::begin(&home, &graphics) {
        commands.insert_resource(watch);
    }
}

/// Sees that the game is on disk, and says what happened.
pub fn rendering_failure(error: &RenderError, world: &mut World) -> String {
    let cause = rendering_cause(error);
    let game = match (
        world.contains_resource::<Session>() || world.contains_resource::<Free>(),
        world.resource_mut::<Saves>().flush(),
    ) {
        (false, _) => "start it again",
        (true, true) => "your game is saved, so start it again and choose Continue",
        (true, false) => {
            "the latest moves could not be saved, but Continue has the rest, so start it again"
        }
    };
    format!("Baize stopped because {cause}; {game}, with --quality low if this recurs.")
}
