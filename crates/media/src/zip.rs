//! A save as one file: its JSON alone, or a zip of that and each file that it names.

use crate::{Format, Library, MediaId, Medium, check_file_size, listing};
use baize_rules::{Problem, Save};
use std::{
    borrow::Cow,
    collections::BTreeSet,
    io::{Cursor, Read, Seek, Write},
};
use zip::{CompressionMethod, ZipArchive, ZipWriter, write::SimpleFileOptions};

/// The most bytes that a zip may unpack to.
pub const UNPACKED_LIMIT: u64 = 512 << 20;
const JSON: &str = "save.json";

/// A save, and the files that it names.
#[derive(Clone, Debug, PartialEq)]
pub struct Bundle {
    pub save: Save,
    pub library: Library,
}

impl From<Save> for Bundle {
    fn from(save: Save) -> Self {
        let library = Library::default();
        Self { save, library }
    }
}

impl Bundle {
    /// The files that the save names, and that are in the library.
    pub fn media(&self) -> Vec<Medium> {
        match self.library.count() {
            0 => Vec::new(),
            _ => self.library.named_in(&self.names()),
        }
    }

    /// The files that the save names, and that are not.
    pub fn missing(&self) -> BTreeSet<MediaId> {
        self.library.missing_from(&self.names())
    }

    /// The parts of the save that can name a file.
    fn names(&self) -> Cow<'_, str> {
        let position = Cow::from(self.save.position.as_str());
        (self.save.scans.values()).fold(position, |text, id| text + " " + id.as_str())
    }

    /// What is said on opening it, and after that a sentence on any files that are missing.
    pub fn with_losses(&self, notice: Option<String>) -> Option<String> {
        let losses = match self.missing().len() {
            0 => return notice,
            1 => "A picture or model is missing, and has a stand-in.".into(),
            all => format!("{all} pictures or models are missing, and have stand-ins."),
        };
        Some(Vec::from_iter(notice.into_iter().chain([losses])).join(" "))
    }
}

/// Whether a file that starts so is a zip.
pub fn is_zip(start: &[u8]) -> bool {
    start.starts_with(b"PK")
}

/// Lets a zip be refused before it is read.
pub fn check_size(bytes: u64) -> Result<(), Problem> {
    if bytes > UNPACKED_LIMIT {
        return Err(Problem::new(
            "The save unpacks to over 512 MB, which is the most that one may hold.",
        ));
    }
    Ok(())
}

/// The same save always gives the same bytes.
pub fn pack(save: &Save, library: &Library) -> Result<Vec<u8>, Problem> {
    let json = save.to_stored_bytes()?;
    let media = library.named_in(&String::from_utf8_lossy(&json));
    if media.is_empty() {
        return Ok(json);
    }
    let size = json.len() + media.iter().map(|own| own.bytes.len()).sum::<usize>();
    check_size(size as u64)?;
    let write = || -> zip::result::ZipResult<_> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::with_capacity(size)));
        let packed = |method| SimpleFileOptions::default().compression_method(method);
        zip.start_file(JSON, packed(CompressionMethod::Deflated))?;
        zip.write_all(&json)?;
        for medium in &media {
            let method = match medium.format {
                Format::Obj => CompressionMethod::Deflated,
                _ => CompressionMethod::Stored,
            };
            let name = format!("media/{}.{}", medium.id, medium.format.extension());
            zip.start_file(name, packed(method))?;
            zip.write_all(&medium.bytes)?;
        }
        Ok(zip.finish()?.into_inner())
    };
    write().map_err(|error| Problem::new(format!("The save cannot be packed ({error}).")))
}

fn damaged(error: impl std::fmt::Display) -> Problem {
    Problem::new(format!(
        "The save is damaged ({error}); use another copy of it."
    ))
}

/// Names are never used as paths, and a folder round everything, as re-zipping makes, is fine.
fn last_part(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or_default()
}

/// Refuses a zip by its [`listing`], or says which file is the JSON.
pub fn check_files(files: &[(String, u64)]) -> Result<usize, Problem> {
    check_size((files.iter()).fold(0, |sum, (_, size)| size.saturating_add(sum)))?;
    let json = (files.iter().position(|(path, _)| last_part(path) == JSON)).ok_or_else(|| {
        Problem::new(
            "The zip is not a Baize save, since it has no save.json; choose a .baize file.",
        )
    })?;
    Save::check_size(files[json].1)?;
    for (path, size) in files {
        let name = last_part(path);
        if medium_named(name).is_some() {
            check_file_size(*size)
                .map_err(|problem| problem.after(format!("Cannot use {name}")))?;
        }
    }
    Ok(json)
}

fn medium_named(name: &str) -> Option<MediaId> {
    name.split('.').next()?.parse().ok()
}

/// Reads a save of either kind. A file that a zip lacks is simply not in the library.
pub fn unpack(mut file: impl Read + Seek) -> Result<(Save, Library), Problem> {
    let mut start = Vec::new();
    file.by_ref()
        .take(2)
        .read_to_end(&mut start)
        .map_err(damaged)?;
    if !is_zip(&start) {
        let mut rest = file.take(Save::BYTE_LIMIT);
        rest.read_to_end(&mut start).map_err(damaged)?;
        return Ok((Save::from_bytes(&start)?, Library::default()));
    }
    let mut zip = ZipArchive::new(file).map_err(damaged)?;
    let files = listing::files(&zip).map_err(damaged)?;
    let json = check_files(&files)?;
    let mut read = |index: usize, size: u64| {
        let mut bytes = Vec::with_capacity(size as usize);
        let entry = zip.by_index(index).map_err(damaged)?;
        entry
            .take(size + 1)
            .read_to_end(&mut bytes)
            .map_err(damaged)?;
        match bytes.len() as u64 == size {
            true => Ok(bytes),
            false => Err(damaged("a file in it is not of its stated size")),
        }
    };
    let json = read(json, files[json].1)?;
    let (save, library) = (Save::from_bytes(&json)?, Library::default());
    let mut wanted = MediaId::named_in(&String::from_utf8_lossy(&json));
    for (index, &(ref path, size)) in files.iter().enumerate() {
        let name = last_part(path);
        if let Some(id) = medium_named(name).filter(|id| wanted.remove(id)) {
            let added = read(index, size).and_then(|bytes| library.add(bytes));
            if added.map_err(|problem| problem.after(format!("Cannot use {name}")))? != id {
                return Err(damaged(format!("{name} has been changed")));
            }
        }
    }
    Ok((save, library))
}
