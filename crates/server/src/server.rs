//! Starting and stopping.

use crate::{
    Config,
    doorman::Doorman,
    http,
    listener::{Listener, Peer},
    pictures::{self, Pictures},
    reach,
    rooms::Rooms,
    signal::signal,
    store::{self, Database, Store},
    thinkers::Thinkers,
};
use baize_online::{Code, VERSION};
use baize_rules::Problem;
use std::{
    fmt::Display,
    io::{self, ErrorKind},
    net::{SocketAddr, TcpListener},
    path::Path,
    sync::{Arc, Mutex},
    thread::{self, JoinHandle},
    time::Duration,
};
use tokio::sync::watch;

const FOLDER: &str = "rooms";
const SWEEP_EVERY: Duration = Duration::from_secs(600);
/// Whatever was acknowledged is on disk already, so a stop need not wait for ever.
const PATIENCE: Duration = Duration::from_secs(20);

/// A server on threads of its own. Dropping it stops it cleanly, and waits for that.
pub struct Server {
    address: SocketAddr,
    stopping: watch::Sender<bool>,
    thread: Option<JoinHandle<()>>,
}

impl Server {
    pub fn start(config: Config) -> Result<Self, Problem> {
        check(&config)?;
        let listener = bind(config.listen)?;
        let address = listener.local_addr().map_err(cannot_start)?;
        let folder = config.data_dir.join(FOLDER);
        let database = Database::open(&folder)?;
        let index = database.rooms(i64::MAX).map_err(cannot_start)?.into_iter();
        let pictures =
            Pictures::open(&folder, config.limits.picture_bytes).map_err(cannot_start)?;
        let thinkers = Thinkers::start(config.bot_threads).map_err(cannot_start)?;
        let (store, writer) = Store::start(database).map_err(cannot_start)?;
        let stopping = watch::Sender::new(false);
        let rooms = Arc::new(Rooms {
            store,
            pictures,
            thinkers,
            doorman: Doorman::new(config.limits),
            games: Arc::default(),
            stopping: stopping.clone(),
            index: Mutex::new(index.map(|(code, id)| (code, id.into())).collect()),
            config,
        });
        let (ready, started) = std::sync::mpsc::channel();
        let run = move || {
            let served = tokio::runtime::Runtime::new().and_then(|runtime| {
                runtime.block_on(serve(&rooms, listener, || _ = ready.send(Ok(()))))
            });
            rooms.store.close();
            _ = writer.join();
            match served {
                Ok(()) => tracing::info!("stopped"),
                Err(error) => _ = ready.send(Err(error)),
            }
        };
        let thread = thread::Builder::new().name("server".into()).spawn(run);
        let thread = Some(thread.map_err(cannot_start)?);
        (started.recv().map_err(cannot_start)?).map_err(cannot_start)?;
        Ok(Self {
            address,
            stopping,
            thread,
        })
    }

    pub fn port(&self) -> u16 {
        self.address.port()
    }

    /// How this computer reaches it, as `http://127.0.0.1:8643/`.
    pub fn local_base(&self) -> String {
        reach::base(reach::local(self.address))
    }

    /// The addresses to give to others, the likeliest first. There is always one.
    pub fn bases(&self) -> Vec<String> {
        reach::shared(self.address)
            .into_iter()
            .map(reach::base)
            .collect()
    }

    pub fn stop(self) {}

    /// Returns when a signal has stopped it.
    pub fn wait(mut self) {
        _ = self.thread.take().map(JoinHandle::join);
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.stopping.send_replace(true);
        _ = self.thread.take().map(JoinHandle::join);
    }
}

/// Copies a server's rooms into a new data folder. The server may be running.
pub fn back_up(data_dir: &Path, to: &Path) -> Result<(), Problem> {
    let (from, to) = (data_dir.join(FOLDER), to.join(FOLDER));
    store::back_up(&from, &to)?;
    pictures::back_up(&from, &to)
        .map_err(|error| Problem::new(format!("Cannot copy the pictures ({error}); try again.")))
}

/// One JSON object to a line.
pub fn log_to_stderr() {
    let log = tracing_subscriber::fmt().json().flatten_event(true);
    _ = (log
        .with_span_list(false)
        .with_target(false)
        .with_writer(io::stderr))
    .try_init();
}

async fn serve(rooms: &Arc<Rooms>, listener: TcpListener, ready: impl FnOnce()) -> io::Result<()> {
    let address = listener.local_addr()?;
    listener.set_nonblocking(true)?;
    let listener = tokio::net::TcpListener::from_std(listener)?;
    let listener = Listener::new(listener, rooms.config.limits.connections);
    let signal = rooms.config.stop_on_signal.then(signal).transpose()?;
    let app = http::router(rooms.clone()).into_make_service_with_connect_info::<Peer>();
    let mut stopping = rooms.stopping.subscribe();
    rooms.delete_expired().await;
    let (count, has_site) = (rooms.count().0, rooms.config.web.is_some());
    tracing::info!(%address, rooms = count, protocol = VERSION, has_site, "listening");
    ready();
    tokio::select! {
        _ = axum::serve(listener, app).into_future() => {}
        () = sweep(rooms) => {}
        _ = stopping.wait_for(|&is| is) => {}
        Some(()) = async { signal?.await; Some(()) } => {}
    }
    tracing::info!("stopping");
    drop(stopping);
    rooms.stopping.send_replace(true);
    _ = tokio::time::timeout(PATIENCE, rooms.stopping.closed()).await;
    Ok(())
}

async fn sweep(rooms: &Rooms) {
    loop {
        tokio::time::sleep(SWEEP_EVERY).await;
        rooms.doorman.forget_the_quiet();
        rooms.delete_expired().await;
    }
}

fn check(config: &Config) -> Result<(), Problem> {
    let starts = &config.code_starts;
    if starts.is_empty() || !starts.chars().all(|sign| Code::ALPHABET.contains(sign)) {
        return Err(Problem::new(format!(
            "A room's code cannot start with {starts:?}; choose from {}.",
            Code::ALPHABET
        )));
    }
    if let Some(origin) = (config.origins.iter()).find(|origin| http::site_of(origin).is_none()) {
        return Err(Problem::new(format!(
            "{origin:?} is not an origin; write one as https://example.org, with no path."
        )));
    }
    match &config.web {
        Some(web) if !web.join("index.html").is_file() => Err(Problem::new(format!(
            "There is no browser build in {}; make one with scripts/web --build, which writes web/dist.",
            web.display()
        ))),
        _ => Ok(()),
    }
}

fn bind(address: SocketAddr) -> Result<TcpListener, Problem> {
    TcpListener::bind(address).map_err(|error| {
        Problem::new(match error.kind() {
            ErrorKind::AddrInUse => format!(
                "Port {} is taken; stop the program that has it, or choose another.",
                address.port()
            ),
            _ => format!("Cannot listen on {address} ({error}); choose another address or port."),
        })
    })
}

fn cannot_start(error: impl Display) -> Problem {
    Problem::new(format!("Cannot start the server: {error}."))
}
