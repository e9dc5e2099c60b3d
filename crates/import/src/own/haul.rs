//! Files that a player has brought together, checked and ready to become pieces.

use super::Spreadsheet;
use baize_media::{Cutout, FILE_LIMIT, Format, Library, MediaId, Mesh, Picture, check_file_size};
use baize_rules::{Problem, sheet};
use std::collections::BTreeMap;

#[derive(Clone, Debug, PartialEq)]
pub struct Named<T> {
    /// With its folders, and `/` between them.
    pub file: String,
    pub content: T,
}

impl<T> Named<T> {
    /// Without its folders and its ending.
    pub fn stem(&self) -> &str {
        stem(&self.file)
    }
}

pub(super) fn stem(file: &str) -> &str {
    let name = file.rsplit(['/', '\\']).next().unwrap_or(file);
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

/// What a file is to be read as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sort {
    Picture,
    Model,
    Spreadsheet,
    /// What systems and programs leave beside a player's files.
    Litter,
    /// Perhaps a save.
    Other,
}

impl Sort {
    /// From its name, and its first 16 bytes if the name does not tell.
    pub fn of(file: &str, start: &[u8]) -> Self {
        let is_hidden = |part: &str| part.starts_with('.') || part == "__MACOSX";
        let ending = file.rsplit_once('.').unwrap_or_default().1;
        match &*ending.to_ascii_lowercase() {
            _ if file.split('/').skip(1).any(is_hidden) => Self::Litter,
            "db" | "ini" | "mtl" => Self::Litter,
            "png" | "jpg" | "jpeg" | "webp" | "gif" | "bmp" | "tif" | "tiff" | "heic" | "heif"
            | "avif" | "svg" | "pdf" => Self::Picture,
            "obj" | "stl" | "fbx" | "glb" | "gltf" => Self::Model,
            "csv" | "tsv" | "txt" | "xlsx" | "xls" | "ods" | "numbers" => Self::Spreadsheet,
            _ if Format::of_picture(start).is_some() => Self::Picture,
            _ => Self::Other,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Haul {
    pub library: Library,
    /// In the order of their names, with 2 before 10.
    pub pictures: Vec<Named<Picture>>,
    pub models: Vec<Named<Mesh>>,
    pub spreadsheet: Option<Spreadsheet>,
    /// The outlines of the pictures that have been decoded so far.
    pub cutouts: BTreeMap<MediaId, Cutout>,
    /// Why each of the other files was left out.
    pub skipped: Vec<Problem>,
    /// What is wrong in a file that is surely meant as the spreadsheet.
    mistake: Option<Problem>,
}

impl Haul {
    /// The most bytes that are brought at once, which leaves a save's zip room for its JSON.
    const BYTE_LIMIT: u64 = 448 << 20;

    /// Lets files be refused, all together, before any is read.
    pub fn check_sizes(sizes: impl Iterator<Item = u64>) -> Result<(), Problem> {
        match sizes.filter(|&size| size <= FILE_LIMIT).sum::<u64>() > Self::BYTE_LIMIT {
            true => Err(Problem::new(
                "Those files come to over 448 MB, which is more than a table holds; bring fewer, or smaller copies.",
            )),
            false => Ok(()),
        }
    }

    /// Lets one file be refused before it is read.
    pub fn check(file: &str, sort: Sort, size: u64) -> Result<(), Problem> {
        match sort {
            Sort::Other | Sort::Litter => Err(Problem::new(
                "It is not a picture, an OBJ model or a spreadsheet.",
            )),
            Sort::Spreadsheet if sheet::stem(file).is_none() => Err(Problem::new(
                "It is a workbook; save it as CSV UTF-8, and bring that.",
            )),
            _ => check_file_size(size),
        }
    }

    /// Takes in a file, or notes why it cannot.
    pub fn take(&mut self, file: &str, sort: Sort, bytes: Result<Vec<u8>, Problem>) {
        let cannot = |problem: Problem| problem.after(format_args!("Cannot use {file}"));
        let file = file.to_owned();
        let taken = bytes.map_err(cannot).and_then(|bytes| {
            match sort {
                Sort::Model => {
                    let content = self.library.add_mesh(bytes).map_err(cannot)?;
                    self.models.push(Named { file, content });
                }
                Sort::Spreadsheet => {
                    let read = Spreadsheet::read(&file, &bytes).inspect_err(|problem| {
                        let is_prose = file.to_lowercase().ends_with(".txt");
                        self.mistake = (!is_prose).then(|| problem.clone()).or(self.mistake.take());
                    })?;
                    if self.spreadsheet.is_some() {
                        return Err(cannot(Problem::new(
                            "There is another spreadsheet; bring one at a time.",
                        )));
                    }
                    self.spreadsheet = Some(read);
                }
                _ => {
                    let content = self.library.add_picture(bytes).map_err(cannot)?;
                    self.add(Named { file, content });
                }
            }
            Ok(())
        });
        self.skipped.extend(taken.err());
    }

    /// Refuses them all if none can be used, or if they are the pictures of a sheet with a mistake.
    pub fn checked(mut self) -> Result<Self, Problem> {
        if let (None, Some(mistake)) = (&self.spreadsheet, self.mistake.take()) {
            return Err(mistake);
        }
        if self.is_empty() {
            let nothing = Problem::new("There is no picture, OBJ model or spreadsheet there.");
            return Err(self.skipped.into_iter().next().unwrap_or(nothing));
        }
        Ok(self)
    }

    fn add(&mut self, picture: Named<Picture>) {
        let own = order(&picture.file);
        match self
            .pictures
            .binary_search_by(|other| order(&other.file).cmp(&own))
        {
            Ok(index) => self.pictures[index] = picture,
            Err(index) => self.pictures.insert(index, picture),
        }
    }

    /// Takes in files that were brought afterwards.
    pub fn join(&mut self, later: Haul) {
        self.library.absorb(&later.library);
        later.pictures.into_iter().for_each(|own| self.add(own));
        self.models
            .retain(|own| later.models.iter().all(|new| new.file != own.file));
        self.models.extend(later.models);
        self.spreadsheet = later.spreadsheet.or(self.spreadsheet.take());
        self.skipped.extend(later.skipped);
    }

    /// Leaves out a picture whose header was sound, and whose pixels are not.
    pub fn reject(&mut self, id: MediaId) {
        let damaged = self.pictures.extract_if(.., |own| own.content.id == id);
        self.skipped.extend(damaged.map(|own| {
            Problem::new(format!(
                "Cannot use {}: the picture is damaged; use another copy of it.",
                own.file
            ))
        }));
    }

    pub fn is_empty(&self) -> bool {
        self.pictures.is_empty() && self.models.is_empty() && self.spreadsheet.is_none()
    }

    pub fn picture(&self, id: MediaId) -> Option<&Named<Picture>> {
        self.pictures.iter().find(|own| own.content.id == id)
    }
}

/// Sorts as a file manager does: whatever the letter case, and with numbers by their value.
fn order(file: &str) -> (String, &str) {
    let letters: Vec<char> = file.to_lowercase().chars().collect();
    let runs = letters.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    let padded = runs.map(|run| match String::from_iter(run) {
        digits if run[0].is_ascii_digit() => format!("{digits:0>20}"),
        words => words,
    });
    (padded.collect(), file)
}
