//! Files that the player drops or picks. None is read until it is asked for.

use super::files::chosen;
use crate::{
    intake::Dropped,
    notices::{About, Notices},
    platform::{Errand, Offering, Wake, off_frame},
};
use baize_media::{Bundle, listing};
use baize_rules::Problem;
use bevy::prelude::*;
use rfd::{AsyncFileDialog, FileHandle};
use std::{
    fs,
    io::BufReader,
    path::{Component, Path, PathBuf},
};

const MOST_FILES: usize = 200_000;

#[derive(Clone, Debug)]
pub struct Offered {
    /// A folder's file is named by its path, from that folder's name on, with `/` between.
    pub name: String,
    pub size: u64,
    path: PathBuf,
}

impl Offered {
    /// Files, and all that is in folders. A link inside a folder is not followed.
    pub fn gather(paths: Vec<PathBuf>) -> Offering {
        let named = |path: &Path| {
            path.file_name()
                .unwrap_or_default()
                .to_string_lossy()
                .into_owned()
        };
        let (mut found, mut waiting) = (Vec::new(), Vec::new());
        waiting.extend(paths.into_iter().rev().map(|path| (named(&path), path)));
        while let Some((name, path)) = waiting.pop() {
            let about = fs::metadata(&path).ok();
            if !about.as_ref().is_some_and(fs::Metadata::is_dir) {
                let size = about.map_or(0, |about| about.len());
                found.push(Self { name, size, path });
                continue;
            }
            let entries = fs::read_dir(&path).into_iter().flatten().flatten();
            let plain =
                entries.filter(|entry| entry.file_type().is_ok_and(|kind| !kind.is_symlink()));
            waiting.extend(
                plain.map(|entry| (format!("{name}/{}", named(&entry.path())), entry.path())),
            );
            if found.len() + waiting.len() > MOST_FILES {
                return Err(Problem::new(
                    "The folder has over 200,000 files; choose one inside it.",
                ));
            }
        }
        if found.is_empty() {
            return Err(Problem::new("The folder is empty; choose another."));
        }
        Ok(found)
    }

    /// All of it, or its first `limit` bytes.
    pub async fn read(&self, limit: u64) -> Result<Vec<u8>, Problem> {
        baize_storage::read_limited(&self.path, limit)
    }

    /// What it says that it holds, if it is a zip.
    pub async fn listing(&self) -> Option<Vec<(String, u64)>> {
        listing::of(BufReader::new(fs::File::open(&self.path).ok()?))
    }

    /// A file that this one names. It must be in the same folder, or in one inside that.
    pub fn beside(&self, name: &str) -> Option<Self> {
        let folder = std::path::absolute(&self.path)
            .ok()?
            .parent()?
            .canonicalize()
            .ok()?;
        let is_plain = |part: Component| matches!(part, Component::Normal(_) | Component::CurDir);
        let name = Some(name).filter(|name| Path::new(name).components().all(is_plain))?;
        let path = folder.join(name).canonicalize().ok();
        let path = path.filter(|path| path.starts_with(&folder))?;
        let size = fs::metadata(&path).ok()?.len();
        Some(Self {
            name: name.into(),
            size,
            path,
        })
    }

    /// As a save, with its pictures and models. A refusal names the file.
    pub async fn read_save(&self) -> Result<Bundle, Problem> {
        baize_storage::read_bundle(&self.path)
    }
}

fn ask(
    wake: &Wake,
    dialog: impl Future<Output = Option<Vec<FileHandle>>> + Send + 'static,
) -> Errand<Offering> {
    off_frame(wake, async {
        match chosen(dialog).await? {
            Some(files) => Offered::gather(files.iter().map(|file| file.path().into()).collect()),
            None => Ok(Vec::new()),
        }
    })
}

pub fn ask_for_file(wake: &Wake) -> Errand<Offering> {
    let dialog = AsyncFileDialog::new().pick_file();
    ask(wake, async { Some(vec![dialog.await?]) })
}

pub fn ask_for_files(wake: &Wake) -> Errand<Offering> {
    ask(wake, AsyncFileDialog::new().pick_files())
}

pub fn ask_for_folder(wake: &Wake) -> Errand<Offering> {
    let dialog = AsyncFileDialog::new().pick_folder();
    ask(wake, async { Some(vec![dialog.await?]) })
}

/// Files that are dropped together come in one frame.
pub fn read_drops(
    mut drops: MessageReader<FileDragAndDrop>,
    mut dropped: MessageWriter<Dropped>,
    mut notices: ResMut<Notices>,
) {
    let paths = Vec::from_iter(drops.read().filter_map(|drop| match drop {
        FileDragAndDrop::DroppedFile { path_buf, .. } => Some(path_buf.clone()),
        _ => None,
    }));
    if !paths.is_empty() {
        match Offered::gather(paths) {
            Ok(files) => _ = dropped.write(Dropped(files)),
            Err(problem) => notices.warn(About::File, problem),
        }
    }
}
