use crate::{
    platform::{Errand, Wake, off_frame},
    probe::{self, Report},
    saves::Filed,
    settings::Settings,
};
use baize_media::Bundle;
use baize_rules::{Problem, Save};
use baize_storage::Shelf;
use bevy::prelude::*;
use rfd::{AsyncFileDialog, FileHandle};
use std::{
    fs,
    io::{self, Read, Write},
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

const NO_DIALOG: &str = "This desktop has no file dialog; install xdg-desktop-portal or zenity, or drop a file on the window to open it.";
const LARGEST_SETTINGS: u64 = 1 << 20;
/// A dialog that cannot open looks like one that was cancelled, only quicker than a person could.
const QUICKEST_CANCEL: Duration = Duration::from_millis(300);

/// The folder for autosaves and settings.
#[derive(Clone, Resource)]
pub struct Home(pub PathBuf);

impl Home {
    pub fn shelf(&self) -> Shelf {
        Shelf::open(self.0.clone())
    }

    fn settings(&self) -> PathBuf {
        self.0.join("settings.json")
    }

    /// A file that cannot be understood is kept aside, so that new settings do not overwrite it.
    pub fn read_settings(&self) -> Result<Option<Settings>, String> {
        let (path, mut bytes) = (self.settings(), Vec::new());
        if fs::File::open(&path)
            .and_then(|file| file.take(LARGEST_SETTINGS).read_to_end(&mut bytes))
            .is_err()
        {
            return Ok(None);
        }
        Settings::parse(&bytes).map(Some).map_err(|cause| {
            let aside = path.with_extension("json.old");
            let kept = if fs::rename(&path, &aside).is_ok() {
                aside
            } else {
                path
            };
            format!("{cause}, and is kept as {}", kept.display())
        })
    }

    pub fn write_settings(&self, settings: &Settings) -> Result<(), String> {
        write_json(&self.settings(), settings).map_err(|error| error.to_string())
    }
}

/// Gives nothing if the dialog is cancelled.
pub(super) async fn chosen<T>(
    dialog: impl Future<Output = Option<T>>,
) -> Result<Option<T>, Problem> {
    let asked = Instant::now();
    match dialog.await {
        None if asked.elapsed() < QUICKEST_CANCEL => Err(Problem::new(NO_DIALOG)),
        answer => Ok(answer),
    }
}

pub fn ask_to_save(bundle: Bundle, name: &str, wake: &Wake) -> Errand<Filed> {
    let dialog = AsyncFileDialog::new()
        .add_filter("Baize saves", &[Save::EXTENSION])
        .set_file_name(format!("{name}.{}", Save::EXTENSION))
        .save_file();
    off_frame(wake, async move {
        let written = chosen(dialog).await.and_then(|file| {
            let Some(path) = file.as_ref().map(FileHandle::path) else {
                return Ok(Filed::Cancelled);
            };
            baize_storage::write_bundle(path, &bundle)?;
            Ok(Filed::Written(path.display().to_string()))
        });
        written.unwrap_or_else(Filed::Failed)
    })
}

pub fn keep_report(app: &mut App, path: PathBuf) {
    app.add_plugins(probe::plugin)
        .add_systems(Last, move |report: Res<Report>| {
            if let Err(error) = write_json(&path, &*report) {
                warn_once!("cannot write {}: {error}", path.display());
            }
        });
}

/// Replaces a file whole, or not at all.
pub(super) fn write_json(path: &Path, value: &impl serde::Serialize) -> io::Result<()> {
    let folder = path.parent().unwrap_or(Path::new(""));
    fs::create_dir_all(folder)?;
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    file.write_all(&serde_json::to_vec_pretty(value)?)?;
    file.persist(path)?;
    Ok(())
}
