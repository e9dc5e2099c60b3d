//! The folder of pictures and models that the autosaves share. A file is named by its content.

use crate::file;
use baize_media::{FILE_LIMIT, Format, Library, MediaId, Medium};
use baize_rules::{Problem, Save};
use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
};

pub(crate) const FOLDER: &str = "media";

fn path(folder: &Path, id: MediaId, format: Format) -> PathBuf {
    folder.join(format!("{id}.{}", format.extension()))
}

/// Writes those that are not there yet.
pub(crate) fn write(folder: &Path, media: &[Medium]) -> Result<(), Problem> {
    file::make_folder(folder)?;
    media.iter().try_for_each(|medium| {
        let path = path(folder, medium.id, medium.format);
        match fs::metadata(&path) {
            Ok(about) if about.len() == medium.bytes.len() as u64 => Ok(()),
            _ => file::write_bytes(&path, &medium.bytes),
        }
    })
}

/// One that is lost or damaged stays out of the library.
pub(crate) fn read(folder: &Path, wanted: BTreeSet<MediaId>, library: &Library) {
    for id in wanted {
        let mut paths = Format::ALL
            .into_iter()
            .map(|format| path(folder, id, format));
        if let Some(bytes) = paths.find_map(|path| file::read_limited(&path, FILE_LIMIT).ok()) {
            // A changed file goes in under another name, which nothing asks for.
            let _ = library.add(bytes);
        }
    }
}

/// Deletes the files that nothing in `saves` names. In any doubt it deletes nothing.
pub(crate) fn sweep(saves: &Path) -> Option<()> {
    let mut named = BTreeSet::new();
    for entry in fs::read_dir(saves).ok()? {
        let path = entry.ok()?.path();
        if !path.is_dir() {
            let bytes = file::read_limited(&path, Save::BYTE_LIMIT).ok()?;
            named.extend(MediaId::named_in(&String::from_utf8_lossy(&bytes)));
        }
    }
    for entry in fs::read_dir(saves.join(FOLDER)).ok()?.flatten() {
        let path = entry.path();
        let id = path
            .file_stem()
            .and_then(|stem| stem.to_str()?.parse().ok());
        if id.is_some_and(|id| !named.contains(&id)) {
            let _ = fs::remove_file(path);
        }
    }
    Some(())
}
