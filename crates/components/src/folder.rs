use baize_catalog::Entry;
use baize_rules::{
    Problem,
    sheet::{self, Table},
};
use std::io::Cursor;

/// The most files that are looked at, and the most bytes in them.
pub(crate) const MAX_FILES: usize = 5_000;
pub(crate) const MAX_BYTES: u64 = baize_media::zip::UNPACKED_LIMIT;
const PICTURES: [&str; 4] = ["png", "jpg", "jpeg", "webp"];
/// The one folder within that is read too.
pub(crate) const SCANS: &str = "scans";

/// Files by their paths within a folder, which have `/` between their parts.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Folder {
    pub name: String,
    pub files: Vec<(String, Vec<u8>)>,
}

impl Folder {
    /// What a dialog, a drop or a zip gave. A folder round everything is taken off, and a lone zip
    /// is opened.
    pub fn of(name: &str, files: Vec<(String, Vec<u8>)>) -> Result<Self, Problem> {
        let mut folder = Self::without_wrapping(name, files);
        folder.files.retain(|(path, _)| !is_hidden(path));
        match &folder.files[..] {
            [(path, bytes)] if has_ending(path, &["zip"]) => Self::unzip(path, Cursor::new(bytes)),
            _ => Ok(folder),
        }
    }

    /// Which of some files, given by path and size, are worth reading. It refuses too many.
    pub fn wanted(name: &str, files: &[(&str, u64)]) -> Result<Vec<bool>, Problem> {
        let is_wanted = |&(path, _): &(&str, u64)| {
            let is_lone_zip = files.len() == 1 && has_ending(path, &["zip"]);
            is_lone_zip || sheet::stem(path).is_some() || has_ending(path, &PICTURES)
        };
        let sizes = files
            .iter()
            .filter(|file| is_wanted(file))
            .map(|file| file.1);
        check_size(name, files.len(), sizes.sum())?;
        (files.iter()).try_for_each(|&(path, size)| check_file(path, size))?;
        Ok(files.iter().map(is_wanted).collect())
    }

    pub(crate) fn without_wrapping(name: &str, mut files: Vec<(String, Vec<u8>)>) -> Self {
        let mut name = name.to_owned();
        while let Some((outer, _)) = files.first().and_then(|(path, _)| path.split_once('/')) {
            let outer = format!("{outer}/");
            if !files.iter().all(|(path, _)| path.starts_with(&outer)) {
                break;
            }
            for (path, _) in &mut files {
                path.drain(..outer.len());
            }
            if name.is_empty() {
                name = outer.trim_end_matches('/').to_owned();
            }
        }
        files.sort_by(|one, other| one.0.cmp(&other.0));
        Self { name, files }
    }

    /// The game that has the most of its tables, or else of its scans.
    pub fn game(&self) -> Result<&'static Entry, Problem> {
        let likeness = |entry: &Entry| {
            let is_table = |(path, bytes): &&(String, Vec<u8>)| {
                let table = table_named(entry.about().tables, path);
                let text = table.and_then(|_| sheet::decode(path, bytes).ok());
                (table.zip(text)).is_some_and(|(table, text)| table.rows_of(&text).is_ok())
            };
            let stems: Vec<_> = (self.files.iter().filter_map(|own| scan_name(&own.0))).collect();
            let built_in = Some(entry).filter(|_| !stems.is_empty());
            let built_in = built_in.and_then(|entry| crate::corrections::built_in(entry).ok());
            let printed = built_in.iter().flat_map(|game| game.printed());
            let scans = printed.filter(|own| stems.contains(&plain(&own.name)));
            (self.files.iter().filter(is_table).count(), scans.count())
        };
        let mut games: Vec<_> = (baize_catalog::games().iter())
            .map(|entry| (likeness(entry), entry))
            .collect();
        games.sort_by_key(|(likeness, _)| *likeness);
        match games[..] {
            [.., (second, _), (first, entry)] if first > second => Ok(entry),
            _ => Err(Problem::new(format!(
                "Nothing in {} tells which game it is for; name the game with --game.",
                self.name
            ))),
        }
    }
}

pub(crate) fn check_size(name: &str, files: usize, bytes: u64) -> Result<(), Problem> {
    if files > MAX_FILES || bytes > MAX_BYTES {
        return Err(Problem::new(format!(
            "{name} has over {MAX_FILES} files or {} MB; choose a folder with only one game's tables and scans.",
            MAX_BYTES >> 20
        )));
    }
    Ok(())
}

/// Refuses a table or a picture by its size, before it is read.
pub(crate) fn check_file(path: &str, bytes: u64) -> Result<(), Problem> {
    if is_hidden(path) {
        Ok(())
    } else if has_ending(path, &PICTURES) {
        baize_media::check_file_size(bytes).map_err(|problem| problem.after(path))
    } else if sheet::stem(path).is_some() {
        let bytes = usize::try_from(bytes).unwrap_or(usize::MAX);
        sheet::check_size(path, bytes, sheet::MAX_BYTES)
    } else {
        Ok(())
    }
}

/// What systems and spreadsheets leave beside a person's own files.
pub(crate) fn is_hidden(path: &str) -> bool {
    let is_litter = |part: &str| {
        part.starts_with(['.', '~']) || ["__MACOSX", "Thumbs.db", "desktop.ini"].contains(&part)
    };
    path.split('/').any(is_litter)
}

pub(crate) fn has_ending(path: &str, endings: &[&str]) -> bool {
    let own = path.rsplit_once('.').map_or("", |(_, ending)| ending);
    endings.iter().any(|known| known.eq_ignore_ascii_case(own))
}

/// A name without what people vary in typing it.
pub(crate) fn plain(name: &str) -> String {
    name.trim().to_lowercase().replace([' ', '_'], "-")
}

/// Spreadsheets and browsers add to a name, as in `Boards - Sheet1.csv` and `boards (1).tsv.txt`.
pub(crate) fn table_named(tables: &'static [Table], path: &str) -> Option<&'static Table> {
    let mut stem = sheet::stem(path).filter(|stem| !stem.contains('/'))?;
    for addition in [" - ", " ("] {
        stem = stem.split_once(addition).map_or(stem, |(own, _)| own);
    }
    let stem = plain(sheet::stem(stem).unwrap_or(stem));
    (tables.iter()).find(|table| sheet::stem(table.file) == Some(&stem))
}

/// The component that a picture is named after.
pub(crate) fn scan_name(path: &str) -> Option<String> {
    let file = match path.split_once('/') {
        Some((folder, file)) if folder.eq_ignore_ascii_case(SCANS) => file,
        _ => path,
    };
    let (stem, _) = file.rsplit_once('.')?;
    has_ending(file, &PICTURES).then(|| plain(stem))
}
