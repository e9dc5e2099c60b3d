//! Drives a client over `ws` or `wss`, on a thread of its own.

use super::{Client, Connection, Errand, Event, Millis, connection::lock};
use baize_rules::Problem;
use futures_util::{SinkExt, StreamExt};
use std::{
    sync::{Arc, Mutex},
    time::{Duration, SystemTime},
};
use tokio::{
    sync::mpsc::{self, UnboundedReceiver, UnboundedSender},
    task::JoinHandle,
};
use tokio_tungstenite::tungstenite::{Error, Message};

impl Connection {
    /// `on_news` is called on the connection's thread whenever there is something to show.
    pub fn open(client: Client, on_news: impl Fn() + Send + 'static) -> Result<Self, Problem> {
        // It fails only if a provider is installed already.
        #[allow(
            deprecated,
            reason = "ring is the provider that builds everywhere with no more than a C compiler"
        )]
        let _ = rustls::crypto::ring::default_provider().install_default();
        let client = Arc::new(Mutex::new(client));
        let (stir, stirred) = mpsc::channel(1);
        let driving = drive(client.clone(), stirred, on_news);
        (tokio::runtime::Builder::new_current_thread().enable_all())
            .build()
            .and_then(|runtime| {
                std::thread::Builder::new().spawn(move || runtime.block_on(driving))
            })
            .map_err(|error| Problem::new(format!("Baize could not go online ({error}).")))?;
        // A full channel means that the driver is about to look anyway.
        Ok(Self::driven(client, move || _ = stir.try_send(())))
    }

    /// The time as the connection's client is told it.
    pub fn now() -> Millis {
        let since = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        since.as_millis() as Millis
    }
}

/// A socket has a task to itself, so that one which hangs cannot hold up the client's timers.
struct Socket {
    task: JoinHandle<()>,
    texts: UnboundedSender<String>,
    events: UnboundedReceiver<Event>,
}

impl Socket {
    fn dial(url: String) -> Self {
        let ((texts, unsent), (tell, events)) =
            (mpsc::unbounded_channel(), mpsc::unbounded_channel());
        let task = tokio::spawn(async move {
            let cause = talk(&url, unsent, &tell).await.err().map(explain);
            let _ = tell.send(Event::Closed(cause.unwrap_or_default()));
        });
        Self {
            task,
            texts,
            events,
        }
    }
}

async fn drive(client: Arc<Mutex<Client>>, mut stirred: mpsc::Receiver<()>, on_news: impl Fn()) {
    let mut socket: Option<Socket> = None;
    loop {
        let (errands, has_news, deadline) = {
            let mut client = lock(&client);
            let errands = client.poll(Connection::now());
            (errands, client.take_news(), client.deadline())
        };
        for errand in errands {
            let old = match errand {
                Errand::Dial(url) => socket.replace(Socket::dial(url)),
                Errand::HangUp => socket.take(),
                Errand::Send(text) => {
                    let _ = socket.as_ref().map(|socket| socket.texts.send(text));
                    None
                }
            };
            old.inspect(|old| old.task.abort());
        }
        if has_news {
            on_news();
        }
        let pause = Duration::from_millis(deadline.saturating_sub(Connection::now()));
        tokio::select! {
            Some(event) = async { socket.as_mut()?.events.recv().await } => {
                lock(&client).notice(event, Connection::now());
            }
            stir = stirred.recv() => if stir.is_none() { break },
            () = tokio::time::sleep(pause) => {}
        }
    }
    if let Some(Socket { task, texts, .. }) = socket {
        // The last words are given a moment to leave.
        drop(texts);
        let _ = tokio::time::timeout(Duration::from_secs(2), task).await;
    }
}

async fn talk(
    url: &str,
    mut unsent: UnboundedReceiver<String>,
    tell: &UnboundedSender<Event>,
) -> Result<(), Error> {
    let (mut socket, _) = tokio_tungstenite::connect_async_with_config(url, None, true).await?;
    let _ = tell.send(Event::Opened);
    loop {
        tokio::select! {
            text = unsent.recv() => match text {
                Some(text) => socket.send(text.into()).await?,
                None => return socket.close(None).await,
            },
            message = socket.next() => match message.transpose()? {
                Some(Message::Text(text)) => _ = tell.send(Event::Text(text.as_str().into())),
                Some(_) => {}
                None => return Ok(()),
            },
        }
    }
}

fn explain(error: Error) -> String {
    match error {
        Error::Io(error) => error.to_string(),
        Error::Http(response) => format!("it answered {}", response.status()),
        error => error.to_string(),
    }
}
