use crate::{
    platform::{Errand, Wake},
    probe::{self, Report},
    saves::Filed,
    settings::Settings,
};
use baize_rules::{Problem, Save};
use baize_storage::Shelf;
use bevy::{prelude::*, tasks::block_on};
use rfd::{AsyncFileDialog, FileHandle};
use std::{
    fs,
    io::{self, Read, Write},
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

const NO_DIALOG: &str = "This desktop has no file dialog; install xdg-desktop-portal or zenity, or drop a save on the window to open it.";
const LARGEST_SETTINGS: u64 = 1 << 20;
/// A dialog that cannot open looks like one that was cancelled, only quicker than a person could.
const QUICKEST_CANCEL: Duration = Duration::from_millis(300);

/// The folder for autosaves and settings.
#[derive(Clone)]
pub struct Home(pub PathBuf);

impl Home {
    pub fn shelf(&self) -> Shelf {
        Shelf::open(self.0.clone())
    }

    fn settings(&self) -> PathBuf {
        self.0.join("settings.json")
    }

    /// A file that cannot be understood is kept aside, so that new settings do not overwrite it.
    pub fn read_settings(&self) -> Result<Settings, String> {
        let (path, mut bytes) = (self.settings(), Vec::new());
        if fs::File::open(&path)
            .and_then(|file| file.take(LARGEST_SETTINGS).read_to_end(&mut bytes))
            .is_err()
        {
            return Ok(Settings::default());
        }
        Settings::parse(&bytes).map_err(|cause| {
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

fn dialog() -> AsyncFileDialog {
    AsyncFileDialog::new().add_filter("Baize saves", &[Save::EXTENSION])
}

fn ask(
    wake: &Wake,
    chosen: impl Future<Output = Option<FileHandle>> + Send + 'static,
    then: impl FnOnce(&Path) -> Filed + Send + 'static,
) -> Errand<Filed> {
    let ((errand, runner), asked) = (Errand::new(wake), Instant::now());
    std::thread::spawn(move || {
        runner.finish(match block_on(chosen) {
            Some(file) => then(file.path()),
            None if asked.elapsed() > QUICKEST_CANCEL => Filed::Cancelled,
            None => Filed::Failed(Problem::new(NO_DIALOG)),
        });
    });
    errand
}

pub fn ask_to_open(wake: &Wake) -> Errand<Filed> {
    ask(wake, dialog().pick_file(), |path| {
        Filed::read(baize_storage::read(path))
    })
}

pub fn ask_to_save(save: Save, name: &str, wake: &Wake) -> Errand<Filed> {
    let chosen = dialog()
        .set_file_name(format!("{name}.{}", Save::EXTENSION))
        .save_file();
    ask(wake, chosen, move |path| {
        baize_storage::write(path, &save).map_or_else(Filed::Failed, |()| {
            Filed::Written(path.display().to_string())
        })
    })
}

pub fn read_drops(mut drops: MessageReader<FileDragAndDrop>, mut filed: MessageWriter<Filed>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            filed.write(Filed::read(baize_storage::read(path_buf)));
        }
    }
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
