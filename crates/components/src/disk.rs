//! Folders of components on disk, and the defaults that are kept in Baize's own.

use crate::{Corrections, Folder, folder};
use baize_catalog::Entry;
use baize_rules::{Problem, sheet};
use std::{
    fs::{self, File},
    io::{self, BufReader, ErrorKind, Read, Write},
    path::{Path, PathBuf},
};

fn failure(deed: &str, path: &Path) -> impl Fn(io::Error) -> Problem {
    move |error| {
        let cause = match error.kind() {
            ErrorKind::NotFound => "there is no such file or folder; check the path".into(),
            ErrorKind::PermissionDenied => "it is not permitted; check the permissions".into(),
            ErrorKind::NotADirectory | ErrorKind::AlreadyExists => {
                "a file is where a folder should be; name a folder".into()
            }
            _ => error.to_string(),
        };
        Problem::new(format!("Cannot {deed} {}: {cause}.", path.display()))
    }
}

fn bytes_of(path: &Path, size: u64) -> Result<Vec<u8>, Problem> {
    let mut bytes = Vec::new();
    (File::open(path).and_then(|file| file.take(size).read_to_end(&mut bytes)))
        .map_err(failure("read", path))?;
    Ok(bytes)
}

/// A folder, or a zip of one. Of a file that is neither a table nor a picture, only the name is read.
pub fn read(path: &Path) -> Result<Folder, Problem> {
    let name = path.display().to_string();
    let about = fs::metadata(path).map_err(failure("read", path))?;
    if about.is_file() && folder::has_ending(&name, &["zip"]) {
        folder::check_size(&name, 1, about.len())?;
        let file = File::open(path).map_err(failure("read", path))?;
        return Folder::unzip(&name, BufReader::new(file));
    }
    let root = path.canonicalize().map_err(failure("read", path))?;
    let (mut found, mut total) = (Vec::new(), 0);
    let mut folders = vec![(path.to_owned(), String::new())];
    while let Some((path, prefix)) = folders.pop() {
        for entry in fs::read_dir(&path).map_err(failure("read", &path))? {
            let entry = entry.map_err(failure("read", &path))?;
            let (path, file) = (entry.path(), entry.file_name());
            let within = format!("{prefix}{}", file.to_string_lossy());
            let is_scans = within.eq_ignore_ascii_case(folder::SCANS);
            let is_read = sheet::stem(&within).is_some() || folder::scan_name(&within).is_some();
            if folder::is_hidden(&within) {
                continue;
            } else if !is_read && !is_scans {
                found.extend(path.is_file().then_some((within, None)));
            } else if !(path.canonicalize().map_err(failure("read", &path))?).starts_with(&root) {
                return Err(Problem::new(format!(
                    "{} is a link that leads out of the folder; put the file itself there.",
                    path.display()
                )));
            } else {
                let about = fs::metadata(&path).map_err(failure("read", &path))?;
                if about.is_dir() && is_scans {
                    folders.push((path, within + "/"));
                } else if about.is_file() {
                    folder::check_file(&within, about.len())?;
                    total += about.len();
                    found.push((within, Some((path, about.len()))));
                }
            }
            folder::check_size(&name, found.len(), total)?;
        }
    }
    let read = |(within, place): (String, Option<(PathBuf, u64)>)| match place {
        Some((path, size)) => Ok((within, bytes_of(&path, size)?)),
        None => Ok((within, Vec::new())),
    };
    let files = found
        .into_iter()
        .map(read)
        .collect::<Result<_, Problem>>()?;
    Ok(Folder::without_wrapping(&name, files))
}

/// Writes nothing if it would replace a file with something else.
pub fn write(files: &Folder, path: &Path) -> Result<(), Problem> {
    let mut missing = Vec::new();
    for (name, bytes) in &files.files {
        let file = path.join(name);
        let is_same = |about: fs::Metadata| {
            about.is_file() && bytes_of(&file, bytes.len() as u64 + 1).as_ref() == Ok(bytes)
        };
        match fs::metadata(&file).map(is_same) {
            Ok(true) => {}
            Ok(false) => {
                return Err(Problem::new(format!(
                    "{} is already there, and may hold your corrections; choose an empty folder.",
                    file.display()
                )));
            }
            Err(_) => missing.push((file, bytes)),
        }
    }
    fs::create_dir_all(path).map_err(failure("write to", path))?;
    missing.into_iter().try_for_each(|(file, bytes)| {
        (File::create_new(&file).and_then(|mut own| own.write_all(bytes)))
            .map_err(failure("write", &file))
    })
}

fn kept_at(home: &Path, entry: &Entry) -> PathBuf {
    home.join("components")
        .join(format!("{}.zip", entry.about().id))
}

/// The default of a game, in Baize's folder `home`.
pub fn kept(home: &Path, entry: &Entry) -> Result<Corrections, Problem> {
    match kept_at(home, entry) {
        path if path.exists() => (read(&path).and_then(|folder| Corrections::read(entry, folder)))
            .map_err(|problem| {
                problem.after(format!(
                    "The default in {} cannot be used, so replace or delete it",
                    path.display()
                ))
            }),
        _ => Ok(Corrections::default()),
    }
}

/// Replaces the default whole, or not at all. Corrections that replace nothing remove it.
pub fn keep(home: &Path, entry: &Entry, corrections: &Corrections) -> Result<(), Problem> {
    let path = kept_at(home, entry);
    if corrections.is_empty() {
        return match fs::remove_file(&path) {
            Err(error) if error.kind() != ErrorKind::NotFound => {
                Err(failure("remove", &path)(error))
            }
            _ => Ok(()),
        };
    }
    let zip = corrections.folder(entry.about().name).zip()?;
    let swap_in = || -> io::Result<()> {
        let folder = home.join("components");
        fs::create_dir_all(&folder)?;
        let mut draft = tempfile::NamedTempFile::new_in(folder)?;
        draft.write_all(&zip)?;
        draft.as_file().sync_all()?;
        draft.persist(&path)?;
        Ok(())
    };
    swap_in().map_err(failure("write", &path))
}
