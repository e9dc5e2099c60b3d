use crate::{Problem, Recorded, Setup};
use serde::Deserialize;
use std::collections::BTreeMap;

/// The script of a guided first game. Seat 0 is the learner, and the others are bots.
///
/// Moves that the rules make automatically are left out.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    pub players: u8,
    pub seed: u64,
    #[serde(default)]
    pub options: BTreeMap<String, String>,
    /// Played before the learner sits down.
    #[serde(default)]
    pub before: Vec<Recorded>,
    pub steps: Vec<LessonStep>,
}

/// What is said while some moves are made. The last step has none, and sends the learner on.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LessonStep {
    pub title: String,
    /// What has just happened, and the rule that comes next.
    pub teach: String,
    /// What to do now, in a sentence.
    pub task: String,
    /// The learner's, and then whatever the bots play until the next step.
    #[serde(default)]
    pub moves: Vec<Recorded>,
}

impl Lesson {
    pub fn parse(json: &str) -> Result<Self, Problem> {
        serde_json::from_str(json)
            .map_err(|error| Problem::new(format!("The guided game is damaged ({error}).")))
    }

    pub fn setup(&self, game: &str) -> Setup {
        Setup {
            options: self.options.clone(),
            ..Setup::new(game, self.players)
        }
    }
}
