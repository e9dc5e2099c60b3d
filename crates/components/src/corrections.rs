use crate::{
    Change, Folder, changes,
    export::NOTE,
    folder::{has_ending, plain, scan_name, table_named},
};
use baize_catalog::{AnyGame, Entry};
use baize_media::{Library, MediaId};
use baize_rules::{Problem, Setup, sheet};
use std::collections::BTreeMap;

/// What an owner puts in place of one game's built-in components. The default replaces nothing.
#[derive(Clone, Debug, Default)]
pub struct Corrections {
    /// Only those that differ from the built-in ones.
    tables: BTreeMap<String, String>,
    scans: BTreeMap<String, String>,
    /// The pictures that the scans name.
    pub library: Library,
    pub changes: Vec<Change>,
    /// A sentence for each file that was not used.
    pub passed_over: Vec<String>,
}

impl Corrections {
    /// Refuses what the game could not be played with, at any number of players.
    pub fn read(entry: &Entry, folder: Folder) -> Result<Self, Problem> {
        let about = entry.about();
        let (mut own, mut pictures, mut has_tables) = (Self::default(), Vec::new(), false);
        // The name and the text of each edited table's file.
        let mut edited: BTreeMap<&str, (String, String)> = BTreeMap::new();
        for (path, bytes) in folder.files {
            if let Some(table) = table_named(about.tables, &path) {
                has_tables = true;
                let text = sheet::decode(&path, &bytes)?;
                let tidied = (changes::tidy(table, &path, &text))
                    .map_err(|problem| renamed(&problem, table.file, &path))?;
                match edited.get(table.file) {
                    _ if tidied.changes.is_empty() => {}
                    Some(_) if own.tables[table.file] == tidied.text => {}
                    Some((other, _)) => return Err(both(other, &path, table.file)),
                    None => {
                        own.tables.insert(table.file.into(), tidied.text);
                        own.changes.extend(tidied.changes);
                        edited.insert(table.file, (path, text));
                    }
                }
            } else if let Some(name) = scan_name(&path) {
                pictures.push((name, path, bytes));
            } else if path != NOTE {
                own.passed_over.push(not_used(entry, &path));
            }
        }
        check(entry, &edited)?;
        if !pictures.is_empty() {
            own.add_scans(entry, pictures)?;
        }
        if !has_tables && own.scans.is_empty() {
            let files: Vec<_> = about.tables.iter().map(|table| table.file).collect();
            return Err(Problem::new(format!(
                "{} has no table or scan of {}; export its tables ({}) to begin from.",
                folder.name,
                about.name,
                files.join(", ")
            )));
        }
        Ok(own)
    }

    /// Those that a game was set up with.
    pub fn of(game: &AnyGame) -> Result<Self, Problem> {
        let mut own = Self {
            scans: game.setup().scans.clone(),
            library: game.library().clone(),
            ..Self::default()
        };
        for table in game.about().tables {
            let text = game.setup().tables.get(table.file);
            let tidied = text.map(|text| changes::tidy(table, table.file, text));
            if let Some(tidied) = tidied.transpose()?.filter(|own| !own.changes.is_empty()) {
                own.tables.insert(table.file.into(), tidied.text);
                own.changes.extend(tidied.changes);
            }
        }
        Ok(own)
    }

    fn add_scans(
        &mut self,
        entry: &Entry,
        pictures: Vec<(String, String, Vec<u8>)>,
    ) -> Result<(), Problem> {
        let game = self.open(smallest(entry))?;
        let mut paths: BTreeMap<&str, String> = BTreeMap::new();
        for (name, path, bytes) in pictures {
            let Some(component) = game.printed().iter().find(|own| plain(&own.name) == name) else {
                (self.passed_over).push(format!(
                    "{path} is not named after a component; {NOTE} lists their names."
                ));
                continue;
            };
            if let Some(other) = paths.insert(&component.name, path.clone()) {
                return Err(both(&other, &path, &component.name));
            }
            let picture = (self.library.add_picture(bytes))
                .map_err(|problem| problem.after(format_args!("Cannot use {path}")))?;
            (self.scans).insert(component.name.clone(), picture.id.to_string());
        }
        Ok(())
    }

    /// The set-up, played with these.
    pub fn on(&self, setup: Setup) -> Setup {
        Setup {
            tables: self.tables.clone(),
            scans: self.scans.clone(),
            ..setup
        }
    }

    /// The game of that set-up, with the pictures of its scans.
    pub fn open(&self, setup: Setup) -> Result<AnyGame, Problem> {
        let game = baize_catalog::open(&self.on(setup))?;
        game.library().absorb(&self.library);
        Ok(game)
    }

    pub fn is_empty(&self) -> bool {
        self.tables.is_empty() && self.scans.is_empty()
    }

    /// Whether they replace the same things in the same way.
    pub fn is_like(&self, other: &Self) -> bool {
        (&self.tables, &self.scans) == (&other.tables, &other.scans)
    }

    /// The names of the components that have a scan.
    pub fn scanned(&self) -> impl ExactSizeIterator<Item = &str> {
        self.scans.keys().map(String::as_str)
    }

    /// Such as "3 corrections and 1 scan".
    pub fn summary(&self) -> String {
        let counts = [
            (self.changes.len(), "correction"),
            (self.scans.len(), "scan"),
        ];
        let counted = counts.into_iter().filter_map(|(count, what)| match count {
            0 => None,
            1 => Some(format!("1 {what}")),
            _ => Some(format!("{count} {what}s")),
        });
        match counted.collect::<Vec<_>>().join(" and ") {
            none if none.is_empty() => "no change from the built-in components".into(),
            some => some,
        }
    }

    /// Files that read as these again.
    pub fn folder(&self, name: &str) -> Folder {
        let tables = (self.tables.iter()).map(|(file, text)| (file.clone(), text.clone().into()));
        let scans = self.scans.iter().filter_map(|(name, id)| {
            let picture = self.library.get(id.parse::<MediaId>().ok()?)?;
            let file = format!("{name}.{}", picture.format.extension());
            Some((file, picture.bytes.to_vec()))
        });
        Folder {
            name: name.into(),
            files: tables.chain(scans).collect(),
        }
    }

    pub(crate) fn table(&self, file: &str) -> Option<&str> {
        self.tables.get(file).map(String::as_str)
    }
}

pub(crate) fn smallest(entry: &Entry) -> Setup {
    Setup::new(entry.about().id, entry.about().min_players.max(2))
}

pub(crate) fn built_in(entry: &Entry) -> Result<AnyGame, Problem> {
    baize_catalog::open(&smallest(entry))
}

/// Sets the game up from the files' own text, so that a mistake is found where its owner can see it.
fn check(entry: &Entry, edited: &BTreeMap<&str, (String, String)>) -> Result<(), Problem> {
    if edited.is_empty() {
        return Ok(());
    }
    let (about, usual) = (entry.about(), smallest(entry));
    let counts = (about.min_players..=about.max_players).map(|count| Setup::new(about.id, count));
    // These are the options that bring other components into play.
    let mut options = entry.options(usual.players);
    options.retain(|spec| !spec.advanced && spec.choices.len() == 2);
    let variants =
        (options.iter()).map(|spec| usual.clone().with(spec.key, &spec.choices[1].value));
    let presets = (about.presets.iter().skip(1)).map(|own| usual.clone().with("preset", own.value));
    for setup in counts.chain(variants).chain(presets) {
        let tables = edited.iter();
        let corrected = Setup {
            tables: (tables.map(|(&file, (_, text))| (file.into(), text.clone()))).collect(),
            ..setup.clone()
        };
        if let Err(problem) = baize_catalog::open(&corrected)
            && baize_catalog::open(&setup).is_ok()
        {
            let rename =
                |problem, (file, (path, _)): (&&str, &(String, _))| renamed(&problem, file, path);
            return Err(edited.iter().fold(problem, rename));
        }
    }
    Ok(())
}

fn renamed(problem: &Problem, file: &str, path: &str) -> Problem {
    Problem::new(problem.to_string().replace(file, path))
}

fn both(one: &str, other: &str, what: &str) -> Problem {
    Problem::new(format!(
        "{one} and {other} would both replace {what}; move one of them out of the folder."
    ))
}

fn not_used(entry: &Entry, path: &str) -> String {
    if has_ending(path, &["xlsx", "xls", "ods", "numbers"]) {
        format!("{path} is not read; save it from the spreadsheet as CSV.")
    } else if has_ending(path, &["pdf", "tif", "tiff", "heic", "bmp", "gif"]) {
        format!("{path} is not read; a scan is a PNG, JPEG or WebP.")
    } else {
        format!("{path} is not one of the tables of {}.", entry.about().name)
    }
}
