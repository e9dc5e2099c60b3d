use crate::media;
use baize_media::{Bundle, zip};
use baize_rules::{Problem, Save};
use std::{
    fs::{self, File},
    io::{self, BufRead, BufReader, ErrorKind, Read, Write},
    path::{Path, PathBuf},
};

/// How the name of a file that is still being written begins.
pub(crate) const DRAFT_PREFIX: &str = ".baize-draft-";

/// Where this system keeps a user's data for Baize.
pub fn default_data_dir() -> Option<PathBuf> {
    let dirs = directories::ProjectDirs::from("", "", "Baize")?;
    Some(dirs.data_dir().to_owned())
}

pub fn read(path: &Path) -> Result<Save, Problem> {
    Ok(unpack(path)?.save)
}

/// A zip holds its own pictures and models. Those of plain JSON are in the folder beside it.
pub fn read_bundle(path: &Path) -> Result<Bundle, Problem> {
    let bundle = unpack(path)?;
    let folder = path.with_file_name(media::FOLDER);
    media::read(&folder, bundle.missing(), &bundle.library);
    Ok(bundle)
}

fn unpack(path: &Path) -> Result<Bundle, Problem> {
    let unpacked = open(path).and_then(|(file, size)| {
        let mut file = BufReader::new(file);
        if !zip::is_zip(file.fill_buf().map_err(cause)?) {
            Save::check_size(size)?;
        }
        zip::unpack(file)
    });
    let (save, library) = unpacked
        .map_err(|problem| problem.after(format_args!("Cannot open {}", path.display())))?;
    Ok(Bundle { save, library })
}

fn open(path: &Path) -> Result<(File, u64), Problem> {
    // Asked before opening, because opening a pipe can wait for ever.
    let about = fs::metadata(path).map_err(cause)?;
    check_is_file(&about)?;
    Ok((File::open(path).map_err(cause)?, about.len()))
}

/// The start of an ordinary file: all of it, if it has no more than `limit` bytes.
pub fn read_limited(path: &Path, limit: u64) -> Result<Vec<u8>, Problem> {
    let (file, size) = open(path)?;
    let mut bytes = Vec::with_capacity(size.min(limit) as usize);
    file.take(limit).read_to_end(&mut bytes).map_err(cause)?;
    Ok(bytes)
}

pub fn write(path: &Path, save: &Save) -> Result<(), Problem> {
    let bytes = save.to_stored_bytes();
    write_bytes(path, &bytes.map_err(|problem| cannot_save(path, &problem))?)
}

/// As one file, which is a zip if the save has pictures or models.
pub fn write_bundle(path: &Path, bundle: &Bundle) -> Result<(), Problem> {
    let packed = zip::pack(&bundle.save, &bundle.library);
    write_bytes(
        path,
        &packed.map_err(|problem| cannot_save(path, &problem))?,
    )
}

/// Writes a new file and swaps it in, so that a failure or a crash leaves the old one whole.
pub fn write_bytes(path: &Path, bytes: &[u8]) -> Result<(), Problem> {
    fs::metadata(path)
        .map_or(Ok(()), |about| check_is_file(&about))
        .and_then(|()| swap_in(path, bytes).map_err(cause))
        .map_err(|problem| cannot_save(path, &problem))
}

/// Makes a folder for saves, and any above it.
pub fn make_folder(path: &Path) -> Result<(), Problem> {
    fs::create_dir_all(path).map_err(|error| cannot_save(path, &cause(error)))
}

fn swap_in(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = std::path::absolute(path)?;
    let folder = path.parent().ok_or(ErrorKind::IsADirectory)?;
    let mut draft = tempfile::Builder::new()
        .prefix(DRAFT_PREFIX)
        .make_in(folder, |path| File::create_new(path))?;
    draft.as_file_mut().write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(&path)?;
    // This makes the new name outlast a power cut. Not every system can sync a folder, and the
    // save is in place either way.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

fn check_is_file(about: &fs::Metadata) -> Result<(), Problem> {
    match about.file_type() {
        kind if kind.is_file() => Ok(()),
        kind if kind.is_dir() => Err(Problem::new("It is a folder; name a file instead.")),
        _ => Err(Problem::new(
            "It is not an ordinary file; name one that is.",
        )),
    }
}

pub(crate) fn cannot_save(path: &Path, problem: &Problem) -> Problem {
    problem.after(format_args!("Cannot save to {}", path.display()))
}

pub(crate) fn cause(error: io::Error) -> Problem {
    Problem::new(match error.kind() {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "The disk is full; free some space.",
        ErrorKind::FileTooLarge => "The disk takes no file this large; choose another disk.",
        ErrorKind::ReadOnlyFilesystem => "The disk is read-only; choose another folder.",
        ErrorKind::PermissionDenied => "It is not permitted; check the permissions there.",
        ErrorKind::NotFound => "There is no such file or folder; check the path.",
        ErrorKind::NotADirectory | ErrorKind::AlreadyExists => {
            "A file is where a folder should be; move it or choose another folder."
        }
        _ => return Problem::new(format!("{error}.")),
    })
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[test]
    fn a_save_too_large_to_open_does_not_replace_the_old_one() {
        let sample = include_bytes!("../../../tests/saves/format-1-sandbox.baize");
        let (old, folder) = (
            Save::from_bytes(sample).unwrap(),
            tempfile::tempdir().unwrap(),
        );
        let (path, mut large) = (folder.path().join("table.baize"), old.clone());
        write(&path, &old).unwrap();
        large.name = Some("x".repeat(Save::BYTE_LIMIT as usize));
        assert!(
            write(&path, &large)
                .unwrap_err()
                .to_string()
                .contains("64 MB")
        );
        assert!(write_bundle(&path, &large.into()).is_err());
        assert_eq!(read(&path).unwrap(), old);
    }

    #[test]
    fn a_full_or_read_only_disk_is_named() {
        const NO_SPACE: i32 = 28;
        const READ_ONLY: i32 = 30;
        let words = |code| cause(io::Error::from_raw_os_error(code)).to_string();
        assert!(words(NO_SPACE).contains("full"));
        assert!(words(READ_ONLY).contains("read-only"));
    }
}
