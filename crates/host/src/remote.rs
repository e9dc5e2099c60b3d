//! What a server needs of a host: small pages to store in place of whole saves, views for only
//! those who are there, and seats that change hands.

use crate::{Effect, Host, PromptId, history::History, restore};
use baize_pieces::Seat;
use baize_rules::{Json, Player, Problem, Recorded, Seed, TakeBack, Viewer};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The open questions. Stored with a game, they keep their ids when it is opened again.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Prompts {
    pub(crate) open: BTreeMap<Seat, PromptId>,
    pub(crate) made: u64,
}

impl Prompts {
    /// For another game in the same place, which must use none of these ids.
    pub fn spent(&self) -> Self {
        Self {
            open: BTreeMap::new(),
            made: self.made,
        }
    }
}

/// What has changed since the last page.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Page {
    /// How many actions were undone before these were played.
    undone: usize,
    actions: Vec<Recorded>,
    take_backs: Vec<TakeBack>,
    prompts: Prompts,
}

impl Page {
    pub fn spent_prompts(&self) -> Prompts {
        self.prompts.spent()
    }
}

pub(crate) struct Remote {
    pub audience: Vec<Viewer>,
    /// How many actions there were at the last page.
    paged: usize,
    /// How many of those still stand.
    pub standing: usize,
    prompts: Prompts,
}

impl Host {
    /// From now on it gives no [`Effect::Store`], and sends only to its [`Host::audience`]. A
    /// take-back is of the asker's own last decision.
    pub fn remote(mut self, prompts: Prompts) -> Self {
        self.remote = Some(Remote {
            audience: Vec::new(),
            paged: self.history.decisions(),
            standing: self.history.decisions(),
            prompts: prompts.clone(),
        });
        self.prompts = prompts;
        self
    }

    pub fn audience(&mut self, viewers: Vec<Viewer>) {
        if let Some(remote) = &mut self.remote {
            remote.audience = viewers;
        }
    }

    pub fn prompts(&self) -> &Prompts {
        &self.prompts
    }

    /// Sets play going and, unlike [`Host::begin`], leaves open prompts as they are.
    pub fn go_on(&mut self) -> Vec<Effect> {
        self.settle(Vec::new(), self.watchers())
    }

    /// The next page to store, if anything has changed.
    pub fn page(&mut self) -> Option<Page> {
        let remote = self.remote.as_mut()?;
        let undone = remote.paged - remote.standing;
        let actions = self.history.actions_from(remote.standing);
        if undone == 0 && actions.is_empty() && remote.prompts == self.prompts {
            return None;
        }
        remote.paged = self.history.decisions();
        remote.standing = remote.paged;
        remote.prompts = self.prompts.clone();
        Some(Page {
            undone,
            actions,
            take_backs: self.history.take_backs().to_vec(),
            prompts: self.prompts.clone(),
        })
    }

    /// Plays a stored page again. On a refusal the game stands after the last action that held.
    pub fn turn_to(&mut self, page: Page) -> Result<(), Problem> {
        self.prompts = page.prompts.spent();
        let left = (self.history.decisions().checked_sub(page.undone))
            .ok_or_else(|| Problem::new("A stored page undoes more than was played."))?;
        if page.undone > 0 {
            self.rewind(left);
        }
        for Recorded { seat, action } in &page.actions {
            (self.history.play(*seat, action, &mut []))
                .map_err(|_| Problem::new("A stored move breaks the rules."))?;
        }
        self.history.replace_notes(page.take_backs);
        self.prompts = page.prompts;
        self.page();
        Ok(())
    }

    /// The same position as a new game, with what is undrawn shuffled by another seed. The old
    /// seed and actions are left behind, since they would not lead here.
    pub fn reshuffled(self, seed: Seed) -> Self {
        let mut state = self.history.state().clone();
        state.reshuffle(&self.history.opening, seed);
        let history = History::new(state, false, self.history.humans);
        Self::seat(self.game, self.players, seed, self.allow_take_back, history)
    }

    /// Other names, or people for bots and bots for people. Follow it with [`Host::go_on`].
    pub fn reseat(&mut self, players: Vec<Player>) -> Result<(), Problem> {
        let humans = restore::humans(&self.game, &players)?;
        self.history.humans = humans;
        self.thinking.take_if(|job| humans.contains(job.ask.seat));
        self.players = players;
        Ok(())
    }

    /// How many actions, and how many take-backs, the history holds.
    pub fn length(&self) -> (usize, usize) {
        (self.history.decisions(), self.history.take_backs().len())
    }

    pub fn is_over(&self) -> bool {
        self.history.state().active().is_empty()
    }

    pub fn is_waiting_for(&self, seat: Seat) -> bool {
        self.prompts.open.contains_key(&seat)
    }

    /// Each person who is asked for no more than a reply in a bargain, and how they would decline.
    pub fn replies(&self) -> impl Iterator<Item = (Seat, PromptId, Json)> {
        (self.prompts.open.iter())
            .filter(|(seat, _)| self.history.humans.contains(**seat))
            .filter_map(|(&seat, &prompt)| {
                Some((seat, prompt, self.history.state().decline(seat)?))
            })
    }
}
