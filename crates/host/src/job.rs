use crate::PromptId;
use baize_bots::{Ask, Level, Rated};
use baize_catalog::{AnyGame, Thinker};
use baize_rules::{Json, Seat};
use serde::{Deserialize, Serialize};
use std::{
    fmt,
    sync::{Arc, OnceLock},
};

/// A question for a bot. It holds nothing that the seat may not see.
#[derive(Clone, Serialize, Deserialize)]
pub struct Job {
    pub prompt: PromptId,
    pub(crate) ask: Ask,
    pub(crate) view: Json,
    hint: bool,
    /// The parsed view, shared by every part and every clone.
    #[serde(skip)]
    thinker: Arc<OnceLock<Option<Box<dyn Thinker>>>>,
}

/// The result of one part of a [`Job`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Thought {
    part: u16,
    /// Values are kept as their bits, because a decimal may come back a hair different.
    rated: Vec<(Json, u64)>,
}

impl Job {
    pub(crate) fn new(prompt: PromptId, ask: Ask, view: Json, hint: bool) -> Self {
        Self {
            prompt,
            ask,
            view,
            hint,
            thinker: Arc::default(),
        }
    }

    pub fn is_hint(&self) -> bool {
        self.hint
    }

    pub fn seat(&self) -> Seat {
        self.ask.seat
    }

    pub fn parts(&self, game: &AnyGame) -> u16 {
        game.parts(self.ask.level)
    }

    pub fn think(&self, game: &AnyGame, part: u16) -> Thought {
        let rated = match self.ask.level {
            // The host draws this move from the state itself, just as self-play does.
            Level::Random => None,
            _ => (self.thinker(game)).map(|thinker| thinker.think(&self.ask, part)),
        };
        let rated = rated.into_iter().flatten();
        Thought {
            part,
            rated: rated.map(|r| (r.action, r.value.to_bits())).collect(),
        }
    }

    /// All the parts, here and now.
    pub fn think_all(&self, game: &AnyGame) -> Vec<Thought> {
        let parts = 0..self.parts(game);
        parts.map(|part| self.think(game, part)).collect()
    }

    pub(crate) fn thinker(&self, game: &AnyGame) -> Option<&dyn Thinker> {
        let parse = || game.thinker(&self.view).ok();
        self.thinker.get_or_init(parse).as_deref()
    }
}

/// The best action, whatever order the parts were finished in.
pub(crate) fn merge(mut thoughts: Vec<Thought>) -> Option<Json> {
    thoughts.sort_by_key(|thought| thought.part);
    let rate = |(action, bits)| Rated {
        action,
        value: f64::from_bits(bits),
    };
    baize_bots::merge((thoughts.into_iter()).map(|part| part.rated.into_iter().map(rate).collect()))
}

impl PartialEq for Job {
    fn eq(&self, other: &Self) -> bool {
        (self.prompt, self.ask, self.hint) == (other.prompt, other.ask, other.hint)
            && self.view == other.view
    }
}

impl fmt::Debug for Job {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Job")
            .field("prompt", &self.prompt)
            .field("ask", &self.ask)
            .field("hint", &self.hint)
            .finish_non_exhaustive()
    }
}
