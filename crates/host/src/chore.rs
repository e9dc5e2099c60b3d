use crate::Job;
use baize_pieces::Key;
use baize_rules::Setup;
use serde::{Deserialize, Serialize};

/// Slow work, whole enough to be done by a program that shares no memory with this one.
/// `side` is a picture's longer side in pixels.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Chore {
    Think { setup: Setup, job: Job },
    Face { setup: Setup, key: Key, side: u32 },
    Pattern { svg: String, side: u32 },
}
