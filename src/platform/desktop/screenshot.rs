//! `--screenshot`: waits until the picture is complete, writes it, and exits.

use crate::{app::Screen, free::Free, play::Session};
use baize_table::{Beat, TableSystems};
use bevy::{
    camera::visibility::RenderLayers,
    prelude::*,
    render::view::screenshot::{Screenshot, ScreenshotCaptured},
    window::WindowEvent,
    winit::WinitSettings,
};
use std::{
    error::Error,
    path::{Path, PathBuf},
};

#[derive(Resource)]
struct Destination(PathBuf);

#[derive(Default)]
enum Progress {
    /// Faces are being drawn. Without a GPU, frames of the table would only slow that down.
    #[default]
    Preparing,
    Drawing,
    Taken,
}

pub fn install(app: &mut App, path: PathBuf) {
    // No window event may come, so it is the loop itself that must come round to look.
    app.insert_resource(WinitSettings::continuous())
        .insert_resource(Destination(path))
        .add_systems(First, ignore_pointer)
        .add_systems(Update, hold_still.in_set(TableSystems::Sense))
        .add_systems(Last, take);
}

fn ignore_pointer(mut events: ResMut<Messages<WindowEvent>>) {
    events.clear();
}

/// The picture shows the position as it was given, so no bot moves and nothing is saved.
fn hold_still(
    session: Option<ResMut<Session>>,
    free: Option<ResMut<Free>>,
    mut beat: ResMut<Beat>,
) {
    beat.speed = f32::INFINITY;
    if let Some(mut session) = session {
        session.is_frozen = true;
    }
    if let Some(mut free) = free {
        free.is_frozen = true;
    }
}

fn take(
    mut commands: Commands,
    mut beat: ResMut<Beat>,
    screen: Res<State<Screen>>,
    camera: Single<Entity, With<Camera3d>>,
    mut progress: Local<Progress>,
) {
    let is_settled = beat.is_still() && **screen != Screen::Loading;
    match *progress {
        Progress::Preparing if is_settled => {
            commands.entity(*camera).insert(RenderLayers::default());
            beat.keep_awake();
            *progress = Progress::Drawing;
        }
        Progress::Preparing => {
            commands.entity(*camera).insert_if_new(RenderLayers::none());
        }
        Progress::Drawing if is_settled => {
            commands.spawn(Screenshot::primary_window()).observe(finish);
            *progress = Progress::Taken;
        }
        _ => {}
    }
}

fn finish(
    shot: On<ScreenshotCaptured>,
    destination: Res<Destination>,
    mut exit: MessageWriter<AppExit>,
) {
    let written = write(&shot.image, &destination.0);
    if let Err(error) = &written {
        eprintln!(
            "Cannot write the picture {}: {error}.",
            destination.0.display()
        );
    }
    exit.write(if written.is_ok() {
        AppExit::Success
    } else {
        AppExit::error()
    });
}

fn write(image: &Image, path: &Path) -> Result<(), Box<dyn Error>> {
    Ok(image
        .clone()
        .try_into_dynamic()?
        .to_rgb8()
        .save_with_format(path, image::ImageFormat::Png)?)
}
