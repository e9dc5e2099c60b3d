use super::{Errand, Wake};
use crate::{saves::Filed, settings::Settings};
use baize_rules::{Problem, Save};
use bevy::tasks::block_on;
use rfd::{AsyncFileDialog, FileHandle};
use std::{
    fs,
    io::{self, Read, Write},
    path::Path,
    time::{Duration, Instant},
};

const LARGEST_SETTINGS: u64 = 1 << 20;
/// A dialog that cannot open looks like one that was cancelled, only quicker than a person could.
const QUICKEST_CANCEL: Duration = Duration::from_millis(300);

fn dialog() -> AsyncFileDialog {
    AsyncFileDialog::new().add_filter("Baize saves", &["baize"])
}

fn ask(
    wake: &Wake,
    chosen: impl Future<Output = Option<FileHandle>> + Send + 'static,
    then: impl FnOnce(&Path) -> Result<Filed, Problem> + Send + 'static,
) -> Errand<Result<Filed, Problem>> {
    let asked = Instant::now();
    Errand::start(wake, move |_| match block_on(chosen) {
        Some(file) => then(file.path()),
        None if asked.elapsed() > QUICKEST_CANCEL => Ok(Filed::Cancelled),
        None => Err(Problem::new(
            "This desktop has no file dialog; install xdg-desktop-portal or zenity, or drop a save on the window to open it.",
        )),
    })
}

pub fn ask_to_open(wake: &Wake) -> Errand<Result<Filed, Problem>> {
    ask(wake, dialog().pick_file(), |path| {
        Ok(Filed::Read(Box::new(baize_storage::read(path)?)))
    })
}

pub fn ask_to_save(save: Save, name: &str, wake: &Wake) -> Errand<Result<Filed, Problem>> {
    ask(
        wake,
        dialog().set_file_name(format!("{name}.baize")).save_file(),
        move |path| {
            baize_storage::write(path, &save)?;
            Ok(Filed::Written(path.display().to_string()))
        },
    )
}

/// A file that cannot be understood is kept aside, so that new settings do not overwrite it.
pub fn read_settings(path: &Path) -> Result<Settings, String> {
    let mut bytes = Vec::new();
    if fs::File::open(path)
        .and_then(|file| file.take(LARGEST_SETTINGS).read_to_end(&mut bytes))
        .is_err()
    {
        return Ok(Settings::default());
    }
    Settings::parse(&bytes).map_err(|cause| {
        let aside = path.with_extension("json.old");
        let kept = if fs::rename(path, &aside).is_ok() { &aside } else { path };
        format!("The usual settings are in use, because the settings file could not be read: {cause}; it is kept as {}.", kept.display())
    })
}

/// Replaces a file whole, or not at all.
pub fn write_json(path: &Path, value: &impl serde::Serialize) -> io::Result<()> {
    let folder = path.parent().unwrap_or(Path::new(""));
    fs::create_dir_all(folder)?;
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    file.write_all(&serde_json::to_vec_pretty(value)?)?;
    file.persist(path)?;
    Ok(())
}
