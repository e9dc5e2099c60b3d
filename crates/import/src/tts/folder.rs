//! A folder of pictures and models on disk.

use super::{Index, Want};
use baize_media::{FILE_LIMIT, check_file_size};
use baize_rules::Problem;
use std::{
    collections::VecDeque,
    fs::{self, File},
    io::Read,
    path::{Path, PathBuf},
};

/// So that choosing a whole disk by mistake ends soon.
const MOST_ENTRIES: usize = 300_000;

/// The ordinary files in a folder and below it. Symbolic links are not followed.
pub struct Folder {
    files: Vec<PathBuf>,
    index: Index,
}

impl Folder {
    pub fn list(root: &Path) -> Result<Self, Problem> {
        let top = fs::read_dir(root).map_err(|error| {
            let (root, cause) = (root.display(), error.kind());
            Problem::new(format!(
                "Cannot look in {root}: {cause}; choose a folder of pictures."
            ))
        })?;
        let (mut files, mut folders) = (Vec::new(), VecDeque::new());
        let (mut entries, mut left) = (Some(top), MOST_ENTRIES);
        while left > 0 {
            for entry in entries.into_iter().flatten().flatten().take(left) {
                left -= 1;
                match entry.file_type() {
                    Ok(kind) if kind.is_dir() => folders.push_back(entry.path()),
                    Ok(kind) if kind.is_file() => files.push(entry.path()),
                    _ => {}
                }
            }
            let Some(next) = folders.pop_front() else {
                break;
            };
            entries = fs::read_dir(next).ok();
        }
        files.sort();
        let inside = files
            .iter()
            .map(|path| path.strip_prefix(root).unwrap_or(path));
        let names: Vec<_> = inside.map(Path::to_string_lossy).collect();
        let index = Index::of(names.iter().map(|name| &**name));
        Ok(Self { files, index })
    }

    /// Those of the wanted files that it has.
    pub fn find<'a>(&'a self, wanted: &'a [Want]) -> Vec<(&'a Want, &'a Path)> {
        let found = self.index.find(wanted).into_iter();
        found
            .map(|(want, number)| (want, &*self.files[number]))
            .collect()
    }

    pub fn read(path: &Path) -> Result<Vec<u8>, Problem> {
        let cannot = |error: std::io::Error| {
            let (path, cause) = (path.display(), error.kind());
            Problem::new(format!("Cannot read {path}: {cause}; use another copy."))
        };
        let (file, mut bytes) = (File::open(path).map_err(cannot)?, Vec::new());
        check_file_size(file.metadata().map_err(cannot)?.len())?;
        file.take(FILE_LIMIT + 1)
            .read_to_end(&mut bytes)
            .map_err(cannot)?;
        Ok(bytes)
    }
}
