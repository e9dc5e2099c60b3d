//! Each room's pictures and models: files named by their hash, in a folder for the room.

use crate::{secret, store::RoomId};
use axum::body::Body;
use baize_online::{Closed, Why, limits};
use futures_util::StreamExt;
use sha2::{Digest, Sha256};
use std::{
    collections::HashMap,
    fs, io,
    path::{Path, PathBuf},
    sync::{Mutex, MutexGuard, PoisonError},
};
use tokio::io::AsyncWriteExt;

const FOLDER: &str = "pictures";
const DRAFTS: &str = "uploads";

pub(crate) struct Pictures {
    folder: PathBuf,
    limit: u64,
    /// With the uploads that are under way.
    used: Mutex<HashMap<RoomId, Used>>,
}

#[derive(Clone, Copy, Default)]
struct Used {
    files: u64,
    bytes: u64,
}

/// Safe to use as a file's name.
pub(crate) struct Hash(String);

impl Hash {
    /// With or without the `sha256-` that a save writes before it.
    pub fn parse(text: &str) -> Option<Self> {
        let hex = text.strip_prefix("sha256-").unwrap_or(text);
        let is_hex = hex
            .bytes()
            .all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'f'));
        (is_hex && hex.len() == 64).then(|| Self(hex.to_owned()))
    }
}

/// An upload's claim on space and its half-written file, both given up unless it is kept.
struct Draft<'a> {
    pictures: &'a Pictures,
    room: RoomId,
    bytes: u64,
    path: PathBuf,
    is_kept: bool,
}

impl Pictures {
    pub fn open(folder: &Path, limit: u64) -> io::Result<Self> {
        _ = fs::remove_dir_all(folder.join(DRAFTS));
        fs::create_dir_all(folder.join(DRAFTS))?;
        fs::create_dir_all(folder.join(FOLDER))?;
        let mut used = HashMap::<RoomId, Used>::new();
        for (room, file) in files(folder)? {
            let used = used.entry(room).or_default();
            used.files += 1;
            used.bytes += file.metadata()?.len();
        }
        Ok(Self {
            folder: folder.to_owned(),
            limit,
            used: Mutex::new(used),
        })
    }

    fn used(&self) -> MutexGuard<'_, HashMap<RoomId, Used>> {
        self.used.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn path(&self, room: RoomId, hash: &Hash) -> PathBuf {
        of_room(&self.folder, room).join(&hash.0)
    }

    /// Returns when the file is on disk. `bytes` is the body's declared length, which HTTP holds it to.
    pub async fn put(
        &self,
        room: RoomId,
        hash: &Hash,
        bytes: u64,
        body: Body,
    ) -> Result<(), Closed> {
        let (path, mut body) = (self.path(room, hash), body.into_data_stream());
        if path.exists() {
            // A client that is still sending would take an early answer for a broken connection.
            while let Some(Ok(_)) = body.next().await {}
            return Ok(());
        }
        let mut draft = self.claim(room, bytes)?;
        let mut file = tokio::fs::File::create(&draft.path).await.map_err(failed)?;
        let mut hasher = Sha256::new();
        while let Some(Ok(chunk)) = body.next().await {
            hasher.update(&chunk);
            file.write_all(&chunk).await.map_err(failed)?;
        }
        if secret::hex(&hasher.finalize()) != hash.0 {
            let text = "The upload does not match its hash; send it again.";
            return Err(Closed::new(Why::BadMessage, text));
        }
        file.flush().await.map_err(failed)?;
        file.sync_all().await.map_err(failed)?;
        let folder = of_room(&self.folder, room);
        tokio::fs::create_dir_all(&folder).await.map_err(failed)?;
        if !path.exists() {
            tokio::fs::rename(&draft.path, path).await.map_err(failed)?;
            draft.is_kept = true;
        }
        // Not every system can sync a folder.
        if let Ok(folder) = tokio::fs::File::open(folder).await {
            _ = folder.sync_all().await;
        }
        Ok(())
    }

    fn claim(&self, room: RoomId, bytes: u64) -> Result<Draft<'_>, Closed> {
        let mut used = self.used();
        if used.values().map(|used| used.bytes).sum::<u64>() + bytes > self.limit {
            let text = "The server has no space left for pictures; tell whoever runs it.";
            return Err(Closed::new(Why::Full, text));
        }
        let used = used.entry(room).or_default();
        if used.files >= limits::ROOM_PICTURES || used.bytes + bytes > limits::ROOM_PICTURE_BYTES {
            let (files, size) = (limits::ROOM_PICTURES, limits::ROOM_PICTURE_BYTES >> 20);
            let text = format!("A room holds at most {files} pictures, or {size} MB of them.");
            return Err(Closed::new(Why::Full, text));
        }
        used.files += 1;
        used.bytes += bytes;
        Ok(Draft {
            pictures: self,
            room,
            bytes,
            path: (self.folder.join(DRAFTS)).join(secret::hex(&secret::random::<16>())),
            is_kept: false,
        })
    }

    pub async fn delete(&self, room: RoomId) {
        self.used().remove(&room);
        _ = tokio::fs::remove_dir_all(of_room(&self.folder, room)).await;
    }
}

impl Drop for Draft<'_> {
    fn drop(&mut self) {
        if self.is_kept {
            return;
        }
        _ = fs::remove_file(&self.path);
        if let Some(used) = self.pictures.used().get_mut(&self.room) {
            used.files -= 1;
            used.bytes -= self.bytes;
        }
    }
}

pub(crate) fn back_up(from: &Path, to: &Path) -> io::Result<()> {
    for (room, file) in files(from)? {
        fs::create_dir_all(of_room(to, room))?;
        fs::copy(file.path(), of_room(to, room).join(file.file_name()))?;
    }
    Ok(())
}

fn of_room(folder: &Path, room: RoomId) -> PathBuf {
    folder.join(FOLDER).join(room.to_string())
}

fn files(folder: &Path) -> io::Result<Vec<(RoomId, fs::DirEntry)>> {
    let mut files = Vec::new();
    for room in fs::read_dir(folder.join(FOLDER))? {
        let room = room?;
        if let Ok(id) = u32::from_str_radix(&room.file_name().to_string_lossy(), 16) {
            for file in fs::read_dir(room.path())? {
                files.push((RoomId(id), file?));
            }
        }
    }
    Ok(files)
}

fn failed(error: io::Error) -> Closed {
    tracing::error!(%error, "a picture could not be stored");
    Closed::new(Why::Restarting, "The server could not store the picture.")
}
