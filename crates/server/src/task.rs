//! Runs one room: gives it events and the time, stores what it writes, and only then sends what it says.

use crate::{
    outbox::{self, Frame, Outbox},
    room::{Room, Said},
    rooms::Rooms,
    store::{Failed, RoomId},
    thinkers::{Answer, Work},
};
use baize_online::{Closed, Code, Command, Entry, MemberId, ToServer, Token, Why};
use baize_rules::Seat;
use std::{
    collections::HashMap,
    sync::Arc,
    time::{Duration, Instant, SystemTime},
};
use tokio::sync::{mpsc, oneshot, watch};
use tracing::Instrument;

/// How many events may share one write.
const BATCH: usize = 32;

pub(crate) enum Event {
    /// The room's founder comes with no entry.
    Enter(Option<Entry>, Outbox, oneshot::Sender<Result<(), Closed>>),
    Message(Outbox, ToServer),
    Gone(Outbox),
    /// Whether a token's member may add pictures, if it has a member.
    Vouch(Token, oneshot::Sender<Option<bool>>),
}

enum Letter {
    Frame(Frame),
    Close(Closed),
}

struct Task {
    rooms: Arc<Rooms>,
    id: RoomId,
    code: Code,
    room: Room,
    is_stored: bool,
    outboxes: HashMap<MemberId, Outbox>,
    /// These wait for the disk.
    letters: Vec<(Outbox, Letter)>,
    /// The bot's move, and each seat's hint. A newer one calls off the older.
    works: HashMap<Option<Seat>, Arc<Work>>,
    answers: mpsc::UnboundedSender<Answer>,
}

/// Since 1970.
pub(crate) fn now() -> Duration {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
}

pub(crate) fn restarting() -> Closed {
    Closed::new(Why::Restarting, "The server is restarting.")
}

pub(crate) fn run(
    rooms: Arc<Rooms>,
    id: RoomId,
    code: Code,
    room: Room,
    events: mpsc::Receiver<Event>,
) {
    let stopping = rooms.stopping.subscribe();
    let serving = serve(rooms, id, code, room, false, events, stopping);
    tokio::spawn(serving.instrument(tracing::info_span!("room", room = %id)));
}

pub(crate) fn load(rooms: Arc<Rooms>, id: RoomId, code: Code, mut events: mpsc::Receiver<Event>) {
    let stopping = rooms.stopping.subscribe();
    let loading = async move {
        let Ok(kept) = rooms.store.with(move |database| database.read(id)).await else {
            return;
        };
        let terms = rooms.terms();
        let restore = move || Room::restore(terms, &kept, now());
        if let Ok(Ok(room)) = tokio::task::spawn_blocking(restore).await {
            return serve(rooms, id, code, room, true, events, stopping).await;
        }
        // The cause could quote a hand of cards, so it is not logged.
        tracing::error!("the room is damaged, or from a newer version");
        events.close();
        while let Some(event) = events.recv().await {
            if let Event::Enter(.., reply) = event {
                let text = "The server cannot open this room; tell whoever runs it.";
                _ = reply.send(Err(Closed::new(Why::BadMessage, text)));
            }
        }
    };
    tokio::spawn(loading.instrument(tracing::info_span!("room", room = %id)));
}

async fn serve(
    rooms: Arc<Rooms>,
    id: RoomId,
    code: Code,
    room: Room,
    is_stored: bool,
    mut events: mpsc::Receiver<Event>,
    mut stopping: watch::Receiver<bool>,
) {
    let (answers, mut answered) = mpsc::unbounded_channel();
    let unload_after = rooms.config.unload_after;
    let mut task = Task {
        rooms,
        id,
        code,
        room,
        is_stored,
        outboxes: HashMap::new(),
        letters: Vec::new(),
        works: HashMap::new(),
        answers,
    };
    let mut used = Instant::now();
    while task.commit().await.is_ok() {
        if task.outboxes.is_empty() && used.elapsed() >= unload_after {
            task.room.tidy();
            if task.commit().await.is_err() || task.rooms.release(&task.code, &events) {
                return;
            }
            used = Instant::now();
        }
        let deadline = task.room.deadline();
        let pause = deadline.saturating_sub(now()).min(unload_after);
        tokio::select! {
            Some(event) = events.recv() => {
                task.take(event);
                for event in std::iter::from_fn(|| events.try_recv().ok()).take(BATCH) {
                    task.take(event);
                }
                used = Instant::now();
            }
            Some((job, thoughts)) = answered.recv() => {
                task.room.answer(&job, thoughts, now());
                used = Instant::now();
            }
            () = tokio::time::sleep(pause) => {}
            () = async { _ = stopping.wait_for(|&is| is).await } => {
                task.room.tidy();
                _ = task.commit().await;
                return;
            }
        }
        if now() >= deadline {
            task.room.tick(now());
        }
    }
}

impl Task {
    fn take(&mut self, event: Event) {
        match event {
            Event::Enter(entry, outbox, reply) => {
                let entered = self.room.enter(entry, &self.code, now());
                if let Ok(member) = entered
                    && let Some(older) = self.outboxes.insert(member, outbox)
                {
                    let text = "You have joined this room from another tab or device.";
                    let closed = Closed::new(Why::Elsewhere, text);
                    self.letters.push((older, Letter::Close(closed)));
                }
                _ = reply.send(entered.map(drop));
            }
            Event::Message(outbox, message) => {
                if let Some(member) = self.member(&outbox) {
                    let is_heavy = matches!(
                        &message,
                        ToServer::Do {
                            command: Command::Sandbox(_),
                            ..
                        }
                    );
                    let receive = || self.room.receive(member, message, now());
                    // On a crowded table an operation can take long, and no other room should wait for it.
                    if is_heavy {
                        tokio::task::block_in_place(receive)
                    } else {
                        receive()
                    }
                }
            }
            Event::Gone(outbox) => {
                if let Some(member) = self.member(&outbox) {
                    self.outboxes.remove(&member);
                    self.room.disconnect(member, now());
                }
            }
            Event::Vouch(token, reply) => _ = reply.send(self.room.may_upload(&token)),
        }
        self.address();
    }

    /// Nobody, for a connection that has been replaced.
    fn member(&self, outbox: &Outbox) -> Option<MemberId> {
        (self.outboxes.iter()).find_map(|(&member, theirs)| theirs.is(outbox).then_some(member))
    }

    /// What was said to a member goes to the connection that they had at the time.
    fn address(&mut self) {
        for said in self.room.take_said() {
            match said {
                Said::To(members, message) => {
                    let frame = outbox::frame(&message);
                    let outboxes = members
                        .iter()
                        .filter_map(|member| self.outboxes.get(member));
                    let letter = |outbox: &Outbox| (outbox.clone(), Letter::Frame(frame.clone()));
                    self.letters.extend(outboxes.map(letter));
                }
                Said::Farewell(member, closed) => {
                    let outbox = self.outboxes.remove(&member);
                    (self.letters).extend(outbox.map(|outbox| (outbox, Letter::Close(closed))));
                }
                Said::Think(game, job) => {
                    let key = job.is_hint().then(|| job.seat());
                    let work = self.rooms.thinkers.think(game, job, self.answers.clone());
                    self.works.insert(key, work);
                }
            }
        }
    }

    /// After a failure the room in memory is ahead of the disk, and must be dropped.
    async fn commit(&mut self) -> Result<(), Failed> {
        self.address();
        if let Some(write) = self.room.take_write(&self.code) {
            self.rooms.store.write(self.id, write).await?;
            self.is_stored = true;
        }
        for (outbox, letter) in self.letters.drain(..) {
            match letter {
                Letter::Frame(frame) => outbox.send(frame),
                Letter::Close(closed) => outbox.close(closed),
            }
        }
        Ok(())
    }
}

/// However the task ends, even by a panic, its players are told to come back.
impl Drop for Task {
    fn drop(&mut self) {
        let waiting = self.letters.iter().map(|(outbox, _)| outbox);
        for outbox in self.outboxes.values().chain(waiting) {
            outbox.close(restarting());
        }
        if !self.is_stored {
            self.rooms.forget(&self.code);
        }
    }
}
