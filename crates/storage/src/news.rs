//! What a shelf reports, on every platform.

use baize_media::Bundle;
use baize_rules::{Problem, Save};
use std::{sync::Arc, time::Duration};

const KEPT: &str = "chest";

/// Names one autosave.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Slot(pub(crate) Arc<str>);

#[derive(Clone, Debug, PartialEq)]
#[allow(clippy::large_enum_variant, reason = "there is seldom more than one")]
pub enum News {
    Stored,
    Failed(Problem),
    /// Newest first.
    Listed(Vec<Shelved>),
    /// The slot to go on storing in. It is a fresh one if another running copy holds the game.
    Resumed(Slot, Bundle),
    /// The library has all that was asked for and could be found.
    Fetched,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Shelved {
    pub slot: Slot,
    pub decisions: usize,
    /// Since it was last stored.
    pub age: Duration,
    /// Without its actions.
    pub save: Arc<Save>,
}

impl Slot {
    pub fn name(&self) -> &str {
        &self.0
    }
}

impl Shelved {
    pub(crate) fn of(slot: Slot, mut save: Save, age: Duration) -> Self {
        Self {
            slot,
            decisions: std::mem::take(&mut save.actions).len(),
            age,
            save: Arc::new(save),
        }
    }

    /// It is not a game, but pieces that are kept in the chest.
    pub fn is_kept(&self) -> bool {
        self.save.game == KEPT
    }
}
