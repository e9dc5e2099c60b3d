//! `--screenshot`: waits until the picture is complete, writes it, and exits.

use crate::{app::Screen, play::Session};
use baize_table::{Beat, TableSystems};
use bevy::{
    prelude::*,
    render::view::screenshot::{Screenshot, ScreenshotCaptured},
};
use std::path::{Path, PathBuf};

pub fn install(app: &mut App, path: PathBuf) {
    let mut is_taken = false;
    let take = move |mut commands: Commands, mut beat: ResMut<Beat>, screen: Res<State<Screen>>| {
        if is_taken {
            beat.keep_awake();
        } else if beat.is_still() && **screen != Screen::Loading {
            is_taken = true;
            beat.keep_awake();
            let path = path.clone();
            commands.spawn(Screenshot::primary_window()).observe(
                move |shot: On<ScreenshotCaptured>, mut exit: MessageWriter<AppExit>| {
                    let written = write(&shot.image, &path).inspect_err(|error| {
                        eprintln!("Cannot write the picture {}: {error}.", path.display())
                    });
                    exit.write(if written.is_ok() {
                        AppExit::Success
                    } else {
                        AppExit::error()
                    });
                },
            );
        }
    };
    // No window event may come, so it is the loop itself that must come round to look.
    app.insert_resource(bevy::winit::WinitSettings::continuous())
        .add_systems(Update, hold_still.in_set(TableSystems::Sense))
        .add_systems(Last, take);
}

/// The picture shows the position as it was given, so no bot moves and nothing is saved.
fn hold_still(session: Option<ResMut<Session>>, mut beat: ResMut<Beat>) {
    beat.speed = f32::INFINITY;
    if let Some(mut session) = session {
        session.is_frozen = true;
    }
}

fn write(image: &Image, path: &Path) -> Result<(), Box<dyn std::error::Error>> {
    Ok(image
        .clone()
        .try_into_dynamic()?
        .to_rgb8()
        .save_with_format(path, image::ImageFormat::Png)?)
}
