//! A folder as one zip: what a browser downloads, and how a default is kept.

use crate::folder::{self, Folder};
use baize_rules::Problem;
use std::{
    fmt::Display,
    io::{Cursor, Read, Write},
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

    /// The names in it are never used as paths.
    pub fn unzip(name: &str, bytes: &[u8]) -> Result<Self, Problem> {
        let damaged = |error: &dyn Display| {
            Problem::new(format!(
                "{name} is not a whole zip ({error}); choose a folder instead."
            ))
        };
        let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(|error| damaged(&error))?;
        let mut total = 0u64;
        for index in 0..zip.len() {
            let entry = zip.by_index_raw(index).map_err(|error| damaged(&error))?;
            total = total.saturating_add(entry.size());
            folder::check_size(name, index, total)?;
            folder::check_file(&String::from_utf8_lossy(entry.name_raw()), entry.size())?;
        }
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
