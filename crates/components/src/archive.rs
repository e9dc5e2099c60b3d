//! A folder as one zip: what a browser downloads, and how a default is kept.

use crate::folder::{self, Folder};
use baize_media::listing;
use baize_rules::Problem;
use std::{
    fmt::Display,
    io::{Cursor, Read, Seek, Write},
};
use zip::{CompressionMethod, ZipArchive, ZipWriter, write::SimpleFileOptions};

/// A hidden entry, which holds the version. A zip that a person made has none.
const MARK: &str = ".baize-components";
const FORMAT: &[u8] = b"1";

impl Folder {
    pub fn zip(&self) -> Result<Vec<u8>, Problem> {
        let write = || -> zip::result::ZipResult<_> {
            let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
            let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
            zip.start_file(MARK, stored)?;
            zip.write_all(FORMAT)?;
            for (path, bytes) in &self.files {
                zip.start_file(path, stored)?;
                zip.write_all(bytes)?;
            }
            Ok(zip.finish()?.into_inner())
        };
        write().map_err(|error| Problem::new(format!("{} cannot be packed ({error}).", self.name)))
    }

    /// Refuses a zip by its [`listing`].
    pub fn check_zip(name: &str, files: &[(String, u64)]) -> Result<(), Problem> {
        let total = (files.iter()).fold(0, |sum, (_, size)| size.saturating_add(sum));
        folder::check_size(name, files.len().saturating_sub(1), total)?;
        (files.iter()).try_for_each(|(path, size)| folder::check_file(path, *size))
    }

    /// The names in it are never used as paths.
    pub fn unzip(name: &str, file: impl Read + Seek) -> Result<Self, Problem> {
        let damaged = |error: &dyn Display| {
            Problem::new(format!(
                "{name} is not a whole zip ({error}); choose a folder instead."
            ))
        };
        let mut zip = ZipArchive::new(file).map_err(|error| damaged(&error))?;
        Self::check_zip(
            name,
            &listing::files(&zip).map_err(|error| damaged(&error))?,
        )?;
        let mut files = Vec::new();
        for index in 0..zip.len() {
            let entry = zip.by_index(index).map_err(|error| damaged(&error))?;
            let path = String::from_utf8_lossy(entry.name_raw()).replace('\\', "/");
            let (size, mut bytes) = (entry.size(), Vec::new());
            (entry.take(size + 1).read_to_end(&mut bytes)).map_err(|error| damaged(&error))?;
            if bytes.len() as u64 != size {
                return Err(damaged(&"a file in it is not of its stated size"));
            } else if path == MARK && bytes != FORMAT {
                return Err(Problem::new(format!(
                    "{name} is from a newer version of Baize; update Baize to use it."
                )));
            } else if !path.ends_with('/') && !folder::is_hidden(&path) {
                files.push((path, bytes));
            }
        }
        Ok(Self::without_wrapping(name, files))
    }
}
