//! The shelf's work on disk.

use crate::{
    News, Shelved, Slot,
    file::{self, DRAFT_PREFIX},
    media,
    shelf::Order,
};
use baize_media::Bundle;
use baize_rules::{Problem, Save};
use std::{
    cmp::Reverse,
    collections::BTreeMap,
    fs::{self, File, TryLockError},
    io,
    path::{Path, PathBuf},
    time::{Duration, SystemTime},
};

/// A draft this old was left by a copy that was killed while writing it.
const ABANDONED: Duration = Duration::from_secs(24 * 60 * 60);

pub(crate) struct Keeper {
    saves: PathBuf,
    /// A save's own file cannot carry the lock, because each store replaces it.
    locks: PathBuf,
    held: BTreeMap<Slot, Held>,
}

struct Held {
    path: PathBuf,
    /// Resuming the game in progress takes a second hold, so releasing the first does no harm.
    holds: u32,
    _lock: File,
}

impl Keeper {
    pub fn new(data_dir: &Path) -> Self {
        Self {
            saves: data_dir.join("saves"),
            locks: data_dir.join("locks"),
            held: BTreeMap::new(),
        }
    }

    pub fn carry_out(&mut self, order: Order) -> Option<News> {
        let done = match order {
            Order::Store(slot, save) => self.store(slot, &save),
            Order::Resume(slot) => self.resume(slot),
            Order::List => Ok(News::Listed(self.list())),
            Order::Remove(slot) => self.remove(&slot),
            Order::Fetch(wanted, library) => {
                media::read(&self.saves.join(media::FOLDER), wanted, &library);
                Ok(News::Fetched)
            }
            Order::Release(slot) => {
                let held = self.held.get_mut(&slot)?;
                held.holds -= 1;
                self.held.retain(|_, held| held.holds > 0);
                return None;
            }
        };
        Some(done.unwrap_or_else(News::Failed))
    }

    fn store(&mut self, slot: Slot, bundle: &Bundle) -> Result<News, Problem> {
        let failed = |error| file::cannot_save(&self.saves, &file::cause(error));
        file::make_folder(&self.saves)?;
        // A file that this copy has not begun or resumed may hold someone else's moves.
        let mut name = slot.clone();
        while !self.held.contains_key(&slot) {
            match self.lock(&name).map_err(failed)? {
                Some(held) if !held.path.exists() => drop(self.held.insert(slot.clone(), held)),
                _ => name = Slot::fresh(),
            }
        }
        let (files, mut _no_sweeping) = (bundle.media(), None);
        if !files.is_empty() {
            let lock = self.media_lock().map_err(failed)?;
            lock.lock_shared().map_err(failed)?;
            _no_sweeping = Some(lock);
            media::write(&self.saves.join(media::FOLDER), &files)?;
        }
        file::write(&self.held[&slot].path, &bundle.save)?;
        Ok(News::Stored)
    }

    /// Keeps one copy from sweeping away a picture that another's save is about to name.
    fn media_lock(&self) -> io::Result<File> {
        fs::create_dir_all(&self.locks)?;
        File::create(self.locks.join("media.lock"))
    }

    fn remove(&self, slot: &Slot) -> Result<News, Problem> {
        match fs::remove_file(self.path(slot)) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => {
                Err(file::cause(error).after("Cannot remove it"))
            }
            _ => Ok(News::Listed(self.list())),
        }
    }

    fn resume(&mut self, slot: Slot) -> Result<News, Problem> {
        if let Some(held) = self.held.get_mut(&slot) {
            let save = file::read_bundle(&held.path)?;
            held.holds += 1;
            return Ok(News::Resumed(slot, save));
        }
        // Locked first, so that nobody can store between the reading and the locking.
        let lock = self.lock(&slot);
        let save = file::read_bundle(&self.path(&slot))?;
        let Ok(Some(held)) = lock else {
            return Ok(News::Resumed(Slot::fresh(), save));
        };
        self.held.insert(slot.clone(), held);
        Ok(News::Resumed(slot, save))
    }

    /// Gives nothing if the slot is held already.
    fn lock(&self, slot: &Slot) -> io::Result<Option<Held>> {
        fs::create_dir_all(&self.locks)?;
        let lock = File::create(self.locks.join(format!("{}.lock", slot.0)))?;
        match lock.try_lock() {
            Ok(()) => Ok(Some(Held {
                path: self.path(slot),
                holds: 1,
                _lock: lock,
            })),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => Err(error),
        }
    }

    fn path(&self, slot: &Slot) -> PathBuf {
        self.saves.join(format!("{}.{}", slot.0, Save::EXTENSION))
    }

    fn list(&self) -> Vec<Shelved> {
        if self.saves.join(media::FOLDER).is_dir()
            && let Ok(lock) = self.media_lock()
            && lock.try_lock().is_ok()
        {
            media::sweep(&self.saves);
        }
        let now = SystemTime::now();
        let entries = fs::read_dir(&self.saves).into_iter().flatten().flatten();
        let mut shelved: Vec<Shelved> = entries.filter_map(|entry| look_at(&entry, now)).collect();
        shelved.sort_by_key(|game| (game.age, Reverse(game.slot.clone())));
        shelved
    }
}

fn look_at(entry: &fs::DirEntry, now: SystemTime) -> Option<Shelved> {
    let path = entry.path();
    let modified = entry.metadata().and_then(|about| about.modified()).ok()?;
    let age = now.duration_since(modified).unwrap_or_default();
    let name = path.file_stem()?.to_str()?;
    if name.starts_with(DRAFT_PREFIX) && age > ABANDONED {
        let _ = fs::remove_file(&path);
    }
    if path.extension()? != Save::EXTENSION {
        return None;
    }
    let save = file::read(&path).ok()?;
    Some(Shelved::of(Slot(name.into()), save, age))
}
