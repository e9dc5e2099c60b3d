//! The way from a room to one connection. A room never waits for it.

use axum::extract::ws::Utf8Bytes;
use baize_online::{Closed, ToClient, Why};
use std::sync::{
    Arc,
    atomic::{AtomicUsize, Ordering::Relaxed},
};
use tokio::sync::{mpsc, watch};

pub(crate) type Frame = Utf8Bytes;

pub(crate) fn frame(message: &ToClient) -> Frame {
    let text = serde_json::to_string(message).expect("every message has a JSON form");
    text.into()
}

#[derive(Clone)]
pub(crate) struct Outbox {
    frames: mpsc::UnboundedSender<Item>,
    backlog: Arc<AtomicUsize>,
    limit: usize,
    overflowed: watch::Sender<bool>,
}

pub(crate) struct Outgoing {
    frames: mpsc::UnboundedReceiver<Item>,
    backlog: Arc<AtomicUsize>,
}

pub(crate) enum Item {
    Frame(Frame),
    Close(Closed),
}

pub(crate) fn open(limit: usize) -> (Outbox, Outgoing) {
    let (sender, frames) = mpsc::unbounded_channel();
    let backlog = Arc::<AtomicUsize>::default();
    let outbox = Outbox {
        frames: sender,
        backlog: backlog.clone(),
        limit,
        overflowed: watch::Sender::new(false),
    };
    (outbox, Outgoing { frames, backlog })
}

impl Outbox {
    /// Once a frame has been left out, so is every later one.
    pub fn send(&self, frame: Frame) {
        if *self.overflowed.borrow() || self.backlog.fetch_add(frame.len(), Relaxed) > self.limit {
            self.overflowed.send_replace(true);
        } else {
            _ = self.frames.send(Item::Frame(frame));
        }
    }

    pub fn close(&self, closed: Closed) {
        _ = self.frames.send(Item::Close(closed));
    }

    pub fn is(&self, other: &Self) -> bool {
        self.frames.same_channel(&other.frames)
    }

    pub async fn overflow(&self) -> Closed {
        _ = self.overflowed.subscribe().wait_for(|&has| has).await;
        Closed::new(Why::Pace, "The connection fell too far behind.")
    }
}

impl Outgoing {
    pub async fn next(&mut self) -> Option<Item> {
        let item = self.frames.recv().await?;
        if let Item::Frame(frame) = &item {
            self.backlog.fetch_sub(frame.len(), Relaxed);
        }
        Some(item)
    }

    pub fn is_empty(&self) -> bool {
        self.frames.is_empty()
    }
}
