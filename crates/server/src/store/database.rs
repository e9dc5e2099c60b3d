//! The SQLite file.

use super::{Kept, RoomId, Write};
use baize_online::Code;
use baize_rules::Problem;
use rusqlite::{Connection, OpenFlags, Result, params};
use std::{
    fmt::Display,
    fs::{DirBuilder, File, TryLockError},
    path::Path,
};

const FILE: &str = "rooms.sqlite";
/// Of the tables, and of the JSON that rooms keep in them.
const FORMAT: u32 = 1;
/// A checkpoint holds up every commit behind it, so they are a tenth as frequent as is usual.
const SETTINGS: &str = "
    PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;
    PRAGMA wal_autocheckpoint = 10000;";
const TABLES: &str = "
    CREATE TABLE rooms (id INTEGER PRIMARY KEY, code TEXT NOT NULL UNIQUE, expires INTEGER NOT NULL);
    CREATE TABLE parts (
        room INTEGER NOT NULL, name TEXT NOT NULL, body TEXT NOT NULL, PRIMARY KEY (room, name)
    );
    CREATE TABLE journal (
        room INTEGER NOT NULL, number INTEGER NOT NULL, body TEXT NOT NULL, PRIMARY KEY (room, number)
    ) WITHOUT ROWID;";

pub(crate) struct Database {
    sql: Connection,
    /// Two servers on one file would each think that their copy of a room was the true one.
    _lock: File,
}

impl Database {
    pub fn open(folder: &Path) -> Result<Self, Problem> {
        let shown = folder.display();
        let unusable = |error: &dyn Display| {
            Problem::new(format!(
                "Cannot keep rooms in {shown} ({error}); choose another folder, or restore a backup."
            ))
        };
        private_folder(folder).map_err(|error| unusable(&error))?;
        let lock = File::create(folder.join("lock")).map_err(|error| unusable(&error))?;
        lock.try_lock().map_err(|error| match error {
            TryLockError::WouldBlock => Problem::new(format!(
                "Another server keeps its rooms in {shown}; stop it, or choose another folder."
            )),
            TryLockError::Error(error) => unusable(&error),
        })?;
        let sql = Connection::open(folder.join(FILE)).map_err(|error| unusable(&error))?;
        let format = sql.pragma_query_value(None, "user_version", |row| row.get::<_, u32>(0));
        let format = format.map_err(|error| unusable(&error))?;
        if format > FORMAT {
            return Err(Problem::new(format!(
                "The rooms in {shown} are from a newer version of Baize (format {format}); please update."
            )));
        }
        let mut set_up = SETTINGS.to_owned();
        if format == 0 {
            set_up += &format!("BEGIN; {TABLES} PRAGMA user_version = {FORMAT}; COMMIT;");
        }
        sql.execute_batch(&set_up)
            .map_err(|error| unusable(&error))?;
        Ok(Self { sql, _lock: lock })
    }

    /// Every room that expires no later than this.
    pub fn rooms(&self, expired_by: i64) -> Result<Vec<(Code, RoomId)>> {
        let mut rooms = self
            .sql
            .prepare("SELECT code, id FROM rooms WHERE expires <= ?")?;
        let rooms = rooms.query_map([expired_by], |row| {
            let (code, id) = (row.get::<_, String>(0)?, RoomId(row.get(1)?));
            Ok(code.parse().ok().map(|code| (code, id)))
        })?;
        rooms.filter_map(Result::transpose).collect()
    }

    pub fn read(&self, RoomId(room): RoomId) -> Result<Kept> {
        let mut parts = (self.sql).prepare_cached("SELECT name, body FROM parts WHERE room = ?")?;
        let parts = parts.query_map([room], |row| Ok((row.get(0)?, row.get(1)?)))?;
        let mut journal =
            (self.sql).prepare_cached("SELECT body FROM journal WHERE room = ? ORDER BY number")?;
        let journal = journal.query_map([room], |row| row.get(0))?;
        Ok(Kept {
            parts: parts.collect::<Result<_>>()?,
            journal: journal.collect::<Result<_>>()?,
        })
    }

    pub fn write(&mut self, writes: &[(RoomId, Write)]) -> Result<()> {
        let all = self.sql.transaction()?;
        for (RoomId(room), write) in writes {
            if let Some((code, expires)) = &write.expires {
                all.prepare_cached(
                    "INSERT INTO rooms VALUES (?1, ?2, ?3) ON CONFLICT (id) DO UPDATE SET expires = ?3",
                )?
                .execute(params![room, code.to_string(), *expires as i64])?;
            }
            for (name, body) in &write.parts {
                all.prepare_cached("INSERT OR REPLACE INTO parts VALUES (?, ?, ?)")?
                    .execute(params![room, name, body])?;
            }
            if write.clears_journal {
                all.prepare_cached("DELETE FROM journal WHERE room = ?")?
                    .execute([room])?;
            }
            for body in &write.journal {
                all.prepare_cached(
                    "INSERT INTO journal VALUES
                     (?1, coalesce((SELECT max(number) FROM journal WHERE room = ?1), 0) + 1, ?2)",
                )?
                .execute(params![room, body])?;
            }
        }
        all.commit()
    }

    pub fn delete(&mut self, RoomId(room): RoomId) -> Result<()> {
        let all = self.sql.transaction()?;
        all.execute("DELETE FROM journal WHERE room = ?", [room])?;
        all.execute("DELETE FROM parts WHERE room = ?", [room])?;
        all.execute("DELETE FROM rooms WHERE id = ?", [room])?;
        all.commit()
    }
}

/// Copies the file as it stood at one moment, even while a server writes to it.
pub(crate) fn back_up(from: &Path, to: &Path) -> Result<(), Problem> {
    let (source, copy) = (from.join(FILE), to.join(FILE));
    if !source.is_file() {
        let from = from.display();
        return Err(Problem::new(format!(
            "There are no rooms in {from}; give the server's own --data-dir."
        )));
    }
    let failed = |error: &dyn Display| {
        let copy = copy.display();
        Problem::new(format!(
            "Cannot write {copy} ({error}); choose a new folder."
        ))
    };
    if copy.exists() {
        return Err(failed(&"it is there already"));
    }
    private_folder(to).map_err(|error| failed(&error))?;
    let name = copy
        .to_str()
        .ok_or_else(|| failed(&"its name is not UTF-8"))?;
    Connection::open_with_flags(source, OpenFlags::SQLITE_OPEN_READ_WRITE)
        .and_then(|sql| sql.execute("VACUUM INTO ?", [name]))
        .map_err(|error| failed(&error))?;
    (File::options().append(true).open(&copy))
        .and_then(|file| file.sync_all())
        .map_err(|error| failed(&error))
}

/// It holds every hand and deck.
fn private_folder(folder: &Path) -> std::io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}
