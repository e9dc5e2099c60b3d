//! One WebSocket, from its hello to its last word.

use super::{Admitted, no_room};
use crate::{
    bucket::Bucket,
    doorman::Pass,
    outbox::{self, Frame, Item, Outbox, Outgoing},
    room::Room,
    rooms::{Inbox, Rooms},
    task::{self, Event, restarting},
};
use axum::{
    extract::{
        Path, State,
        ws::{Message, WebSocket, WebSocketUpgrade},
    },
    response::Response,
};
use baize_host::Request;
use baize_online::{Closed, Command, Entry, Hello, ToClient, ToServer, VERSION, Why, limits};
use baize_rules::Problem;
use futures_util::{
    SinkExt, StreamExt,
    stream::{SplitSink, SplitStream},
};
use serde::Deserialize;
use std::{
    sync::Arc,
    time::{Duration, Instant},
};
use tokio::{sync::oneshot, time::timeout};

const SILENCE: Duration = Duration::from_secs(limits::SILENCE_SECONDS);
const LAST_WORD: Duration = Duration::from_secs(2);
/// A server that is stopping hardly waits for a phone that is asleep.
const LAST_WORD_IN_HASTE: Duration = Duration::from_millis(200);

/// How a connection ends: with a reason to give, or because the other end has gone.
type End = Option<Closed>;

pub(super) async fn new_room(
    State(rooms): State<Arc<Rooms>>,
    Admitted(pass): Admitted,
    upgrade: WebSocketUpgrade,
) -> Response {
    sized(upgrade, limits::FOUNDING_BYTES).on_upgrade(|socket| serve(rooms, pass, None, socket))
}

pub(super) async fn room(
    State(rooms): State<Arc<Rooms>>,
    Admitted(pass): Admitted,
    Path(code): Path<String>,
    upgrade: WebSocketUpgrade,
) -> Response {
    sized(upgrade, limits::MESSAGE_BYTES)
        .on_upgrade(|socket| serve(rooms, pass, Some(code), socket))
}

/// The usual buffers, of 128 KB each, would be most of a busy server's memory.
fn sized(upgrade: WebSocketUpgrade, most: usize) -> WebSocketUpgrade {
    let upgrade = upgrade.read_buffer_size(4096).write_buffer_size(16 * 1024);
    upgrade.max_frame_size(most).max_message_size(most)
}

async fn serve(
    rooms: Arc<Rooms>,
    pass: Result<Pass, Closed>,
    code: Option<String>,
    socket: WebSocket,
) {
    let mut stopping = rooms.stopping.subscribe();
    let (mut sink, stream) = socket.split();
    let (outbox, mut outgoing) = outbox::open(rooms.config.limits.backlog_bytes);
    let rate = f64::from(rooms.config.limits.messages_per_second);
    let burst = rate * f64::from(limits::MESSAGE_BURST / limits::MESSAGES_PER_SECOND);
    let mut reader = Reader {
        stream,
        allowance: Bucket::new(burst, rate, Instant::now()),
        rate,
        outbox: outbox.clone(),
        room: None,
    };
    let end = match &pass {
        Err(closed) => Some(closed.clone()),
        Ok(pass) => tokio::select! {
            Err(end) = reader.run(&rooms, pass, code) => end,
            end = write(&mut sink, &mut outgoing) => end,
            closed = outbox.overflow() => Some(closed),
            () = async { _ = stopping.wait_for(|&is| is).await } => Some(restarting()),
        },
    };
    if let Some(inbox) = reader.room.take() {
        _ = inbox.send(Event::Gone(outbox)).await;
    }
    let Some(closed) = end else {
        _ = timeout(LAST_WORD, sink.close()).await;
        return;
    };
    let patience = if closed.why == Why::Restarting {
        LAST_WORD_IN_HASTE
    } else {
        tracing::info!(why = ?closed.why, "connection closed");
        LAST_WORD
    };
    let last_word = async {
        (sink.send(Message::Text(outbox::frame(&ToClient::Closed(closed))))).await?;
        sink.close().await?;
        // Closing with unread bytes would reset the connection, and could lose the reason.
        while let Some(Ok(_)) = reader.stream.next().await {}
        Ok::<(), axum::Error>(())
    };
    _ = timeout(patience, last_word).await;
}

async fn write(sink: &mut SplitSink<WebSocket, Message>, outgoing: &mut Outgoing) -> End {
    let mut pings =
        tokio::time::interval_at(tokio::time::Instant::now() + SILENCE / 3, SILENCE / 3);
    pings.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
    loop {
        let message = tokio::select! {
            item = outgoing.next() => match item? {
                Item::Frame(frame) => Message::Text(frame),
                Item::Close(closed) => return Some(closed),
            },
            _ = pings.tick() => Message::Ping(Default::default()),
        };
        sink.feed(message).await.ok()?;
        if outgoing.is_empty() {
            sink.flush().await.ok()?;
        }
    }
}

struct Reader {
    stream: SplitStream<WebSocket>,
    allowance: Bucket,
    rate: f64,
    outbox: Outbox,
    /// The room that must be told when this connection ends.
    room: Option<Inbox>,
}

impl Reader {
    async fn run(
        &mut self,
        rooms: &Arc<Rooms>,
        pass: &Pass,
        code: Option<String>,
    ) -> Result<(), End> {
        pass.arrive()?;
        let hello = timeout(2 * SILENCE, self.hello())
            .await
            .map_err(|_| None)??;
        let inbox = match code {
            Some(code) => self.join(rooms, pass, &code, parse_hello(&hello)?).await?,
            None => self.found(rooms, pass, hello).await?,
        };
        loop {
            let text = self.next().await?;
            if text.len() > limits::MESSAGE_BYTES {
                return Err(Some(too_large()));
            }
            let message = serde_json::from_str(&text).map_err(malformed)?;
            self.pay(extra_cost(&message) + (text.len() >> 14) as f64)?;
            if message == ToServer::Heartbeat {
                self.outbox.send(outbox::frame(&ToClient::Heartbeat));
                continue;
            }
            let event = Event::Message(self.outbox.clone(), message);
            inbox.send(event).await.map_err(|_| restarting())?;
        }
    }

    async fn next(&mut self) -> Result<Frame, End> {
        loop {
            let message = timeout(SILENCE, self.stream.next()).await.ok().flatten();
            self.pay(1.0)?;
            match message.ok_or(None)? {
                Ok(Message::Text(text)) => return Ok(text),
                Ok(Message::Ping(_) | Message::Pong(_)) => {}
                Ok(Message::Binary(_)) => return Err(Some(malformed("it is not text"))),
                Ok(Message::Close(_)) => return Err(None),
                Err(error) => return Err(is_too_large(error).then(too_large)),
            }
        }
    }

    fn pay(&mut self, cost: f64) -> Result<(), Closed> {
        if self.allowance.take(cost, Instant::now()) {
            return Ok(());
        }
        let text = format!(
            "The connection sent more than {} messages a second.",
            self.rate
        );
        Err(Closed::new(Why::Pace, text))
    }

    async fn hello(&mut self) -> Result<Frame, End> {
        loop {
            let text = self.next().await?;
            if text != r#""heartbeat""# {
                return Ok(text);
            }
            self.outbox.send(outbox::frame(&ToClient::Heartbeat));
        }
    }

    async fn found(
        &mut self,
        rooms: &Arc<Rooms>,
        pass: &Pass,
        hello: Frame,
    ) -> Result<Inbox, Closed> {
        pass.found()?;
        let terms = rooms.terms();
        let found = move || match parse_hello(&hello)? {
            Entry::Create { name, room } => Room::found(terms, &name, *room, task::now())
                .map_err(|problem| Closed::new(Why::BadMessage, problem.to_string())),
            _ => Err(malformed("this address only creates rooms")),
        };
        let room = tokio::task::spawn_blocking(found).await;
        let room = room.map_err(|_| malformed("the game cannot be set up"))??;
        self.enter(rooms.add(room)?, None).await
    }

    /// An address that has used up its guesses learns nothing more, but its members still get in.
    async fn join(
        &mut self,
        rooms: &Arc<Rooms>,
        pass: &Pass,
        code: &str,
        entry: Entry,
    ) -> Result<Inbox, Closed> {
        let find = || code.parse().ok().and_then(|code| rooms.find(&code));
        if let Entry::Create { .. } = entry {
            return Err(malformed("this address does not create rooms"));
        } else if let Entry::Join { .. } = entry {
            pass.guess()?;
            let (_, inbox) = find().ok_or_else(no_room)?;
            pass.guessed_right();
            return self.enter(inbox, Some(entry)).await;
        }
        let entered = match find() {
            Some((_, inbox)) => self.enter(inbox, Some(entry)).await,
            None => Err(no_room()),
        };
        if entered
            .as_ref()
            .is_err_and(|closed| closed.why != Why::Restarting)
        {
            pass.guess()?;
        }
        entered
    }

    async fn enter(&mut self, inbox: Inbox, entry: Option<Entry>) -> Result<Inbox, Closed> {
        self.room = Some(inbox.clone());
        let (reply, entered) = oneshot::channel();
        _ = (inbox.send(Event::Enter(entry, self.outbox.clone(), reply))).await;
        entered.await.map_err(|_| restarting())??;
        Ok(inbox)
    }
}

/// Reads the version first, since another version may differ in everything else.
fn parse_hello(text: &str) -> Result<Entry, Closed> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u64,
    }

    let Versioned { version } = serde_json::from_str(text).map_err(malformed)?;
    let (older, remedy) = match version.cmp(&VERSION.into()) {
        std::cmp::Ordering::Equal => {
            return Ok(serde_json::from_str::<Hello>(text)
                .map_err(malformed)?
                .entry);
        }
        std::cmp::Ordering::Less => (
            "Your Baize is older than the server's",
            "please update it, or reload the page",
        ),
        std::cmp::Ordering::Greater => (
            "The server's Baize is older than yours",
            "please update the server",
        ),
    };
    let text = format!("{older} (protocol {version} here, {VERSION} there); {remedy}.");
    Err(Closed::new(Why::Update, text))
}

/// These go through the whole game, or are kept and sent to everyone.
fn extra_cost(message: &ToServer) -> f64 {
    match message {
        ToServer::Do { command, .. } => match command {
            Command::Play(Request::Act { .. }) | Command::Sandbox(_) => 0.0,
            _ => 4.0,
        },
        _ => 0.0,
    }
}

fn is_too_large(error: axum::Error) -> bool {
    let error = error.into_inner();
    matches!(
        error.downcast_ref(),
        Some(tokio_tungstenite::tungstenite::Error::Capacity(_))
    )
}

fn too_large() -> Closed {
    let (message, save) = (limits::MESSAGE_BYTES >> 20, limits::FOUNDING_BYTES >> 20);
    let text = format!("A message may be at most {message} MB, or {save} MB if it creates a room.");
    Closed::new(Why::BadMessage, text)
}

fn malformed(why: impl std::fmt::Display) -> Closed {
    let problem = Problem::new(format!("The server cannot read the message ({why})."));
    Closed::new(Why::BadMessage, problem.to_string())
}
