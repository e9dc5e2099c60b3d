//! A ladder's results so far, and the file that lets it go on.

use super::RUNGS;
use crate::series::{self, SHARES_IN_A_WIN};
use baize_catalog::AnyGame;
use baize_rules::{Problem, Setup};
use serde::{Deserialize, Serialize};
use std::{
    collections::BTreeMap,
    path::Path,
    time::{Duration, Instant},
};

const FORMAT: u32 = 1;
const LARGEST: u64 = 16 << 20;
const WRITE_EVERY: Duration = Duration::from_secs(1);

pub struct Record<'a> {
    path: Option<&'a Path>,
    stored: Stored,
    written: Instant,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    format: u32,
    setup: Setup,
    seed: u64,
    effort: f32,
    /// For each rung, the tested bot's shares of a win, by the number of the game from 0.
    rungs: [BTreeMap<usize, u64>; RUNGS.len()],
}

impl<'a> Record<'a> {
    pub fn open(
        path: Option<&'a Path>,
        game: &AnyGame,
        series: &series::Args,
    ) -> Result<Self, Problem> {
        let mut stored = Stored {
            format: FORMAT,
            setup: game.setup().clone(),
            seed: series.seed,
            effort: series.effort,
            rungs: Default::default(),
        };
        if let Some(path) = path.filter(|path| path.exists()) {
            stored = (stored.continued_from(path)).map_err(|problem| {
                problem.after(format_args!("Cannot go on from {}", path.display()))
            })?;
        }
        let mut record = Self {
            path,
            stored,
            written: Instant::now(),
        };
        // A file that cannot be written is better found before the games than after.
        record.write()?;
        Ok(record)
    }

    pub fn result(&self, rung: usize, index: usize) -> Option<u64> {
        self.stored.rungs[rung].get(&index).copied()
    }

    pub fn add(&mut self, rung: usize, index: usize, shares: u64) -> Result<(), Problem> {
        self.stored.rungs[rung].insert(index, shares);
        if self.written.elapsed() < WRITE_EVERY {
            return Ok(());
        }
        self.write()
    }

    pub fn write(&mut self) -> Result<(), Problem> {
        self.written = Instant::now();
        self.path.map_or(Ok(()), |path| {
            let bytes = serde_json::to_vec(&self.stored).expect("a record has a JSON form");
            baize_storage::write_bytes(path, &bytes)
        })
    }
}

impl Stored {
    fn continued_from(&self, path: &Path) -> Result<Self, Problem> {
        let bytes = baize_storage::read_limited(path, LARGEST)?;
        let old: Self =
            serde_json::from_str(&encoding_rs::UTF_8.decode(&bytes).0).map_err(|error| {
                Problem::new(format!(
                    "It is not a ladder's record ({error}); name another file."
                ))
            })?;
        let mut shares = old.rungs.iter().flat_map(BTreeMap::values);
        let fault = if old.format > FORMAT {
            "It comes from a newer version of Baize".into()
        } else if old.setup.game != self.setup.game {
            format!("It is for the game {:?}", old.setup.game)
        } else if old.setup.players != self.setup.players {
            format!("It is for --players {}", old.setup.players)
        } else if old.setup != self.setup {
            "It is for other options or components".into()
        } else if (old.seed, old.effort) != (self.seed, self.effort) {
            format!("It is for --seed {} --effort {}", old.seed, old.effort)
        } else if shares.any(|&shares| shares > SHARES_IN_A_WIN) {
            "It has more than one win for a game".into()
        } else {
            return Ok(old);
        };
        Err(Problem::new(format!("{fault}; name another file.")))
    }
}
