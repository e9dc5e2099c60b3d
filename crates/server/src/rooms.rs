//! Every room of the server, by its code. A room is in memory only while it is in use.

use crate::{
    Config,
    doorman::Doorman,
    games::Games,
    pictures::Pictures,
    room::{Room, Terms},
    secret,
    store::{RoomId, Store},
    task::{self, Event},
    thinkers::Thinkers,
};
use baize_online::{Closed, Code, Why};
use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};
use tokio::sync::{mpsc, watch};

const INBOX: usize = 64;

pub(crate) type Inbox = mpsc::Sender<Event>;

pub(crate) struct Rooms {
    pub config: Config,
    pub store: Store,
    pub pictures: Pictures,
    pub thinkers: Thinkers,
    pub doorman: Arc<Doorman>,
    pub games: Arc<Games>,
    /// Every room's task and every connection holds a receiver, and the server waits for them all.
    pub stopping: watch::Sender<bool>,
    pub index: Mutex<HashMap<Code, Slot>>,
}

pub(crate) struct Slot {
    id: RoomId,
    inbox: Option<Inbox>,
}

impl From<RoomId> for Slot {
    fn from(id: RoomId) -> Self {
        Self { id, inbox: None }
    }
}

impl Rooms {
    fn index(&self) -> MutexGuard<'_, HashMap<Code, Slot>> {
        self.index.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn terms(&self) -> Terms {
        Terms {
            keep_days: self.config.keep_days,
            abandon_after: self.config.abandon_after,
            games: self.games.clone(),
        }
    }

    /// How many there are, and how many of them are in memory.
    pub fn count(&self) -> (usize, usize) {
        let index = self.index();
        let open = index.values().filter(|slot| slot.inbox.is_some()).count();
        (index.len(), open)
    }

    pub fn find(self: &Arc<Self>, code: &Code) -> Option<(RoomId, Inbox)> {
        let mut index = self.index();
        let slot = index.get_mut(code)?;
        slot.inbox.take_if(|inbox| inbox.is_closed());
        let id = slot.id;
        let inbox = slot.inbox.get_or_insert_with(|| {
            let (inbox, events) = mpsc::channel(INBOX);
            task::load(self.clone(), id, code.clone(), events);
            inbox
        });
        Some((id, inbox.clone()))
    }

    pub fn add(self: &Arc<Self>, room: Room) -> Result<Inbox, Closed> {
        let mut index = self.index();
        let most = self.config.limits.rooms;
        if index.len() >= most {
            let text =
                format!("The server is at its limit of {most} rooms; try again another day.");
            return Err(Closed::new(Why::Full, text));
        }
        let (id, code) = loop {
            let id = RoomId(u32::from_le_bytes(secret::random()));
            let code = secret::code(&self.config.code_starts);
            if !index.contains_key(&code) && index.values().all(|slot| slot.id != id) {
                break (id, code);
            }
        };
        let (inbox, events) = mpsc::channel(INBOX);
        let slot = Slot {
            id,
            inbox: Some(inbox.clone()),
        };
        index.insert(code.clone(), slot);
        tracing::info!(room = %id, activity = room.activity_name(), "room created");
        task::run(self.clone(), id, code, room, events);
        Ok(inbox)
    }

    /// Lets a room leave memory, unless someone holds the way to it.
    pub fn release(&self, code: &Code, events: &mpsc::Receiver<Event>) -> bool {
        let mut index = self.index();
        let is_unused = events.sender_strong_count() == 1 && events.is_empty();
        if is_unused && let Some(slot) = index.get_mut(code) {
            slot.inbox = None;
        }
        is_unused
    }

    /// For a room that never reached the disk.
    pub fn forget(&self, code: &Code) {
        self.index().remove(code);
    }

    pub async fn delete_expired(&self) {
        let now = task::now().as_secs() as i64;
        let expired = self.store.with(move |database| database.rooms(now)).await;
        for (code, id) in expired.unwrap_or_default() {
            {
                let mut index = self.index();
                let inbox = index.get(&code).and_then(|slot| slot.inbox.as_ref());
                if inbox.is_some_and(|inbox| !inbox.is_closed()) {
                    continue;
                }
                index.remove(&code);
            }
            self.pictures.delete(id).await;
            if (self.store.with(move |database| database.delete(id)).await).is_ok() {
                tracing::info!(room = %id, "room expired");
            }
        }
    }
}
