use crate::Reach;
use baize_online::{Code, limits, routes};
use std::{net::SocketAddr, num::NonZero, path::PathBuf, thread, time::Duration};

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Config {
    pub listen: SocketAddr,
    /// The server keeps everything in the folder `rooms` of this one.
    pub data_dir: PathBuf,
    /// The browser build.
    pub web: Option<PathBuf>,
    /// Sites whose pages may connect, besides the server's own, as `https://example.org`.
    pub origins: Vec<String>,
    /// A client's address is the last in `X-Forwarded-For`.
    pub behind_proxy: bool,
    /// The signs that this server's room codes may start with.
    pub code_starts: String,
    /// How long an unused room is kept.
    pub keep_days: u16,
    /// How long a player must be away before their seat can be handed over.
    pub abandon_after: Duration,
    /// How long a room with nobody in it stays in memory.
    pub unload_after: Duration,
    pub bot_threads: NonZero<usize>,
    /// Stop cleanly on Ctrl+C or `SIGTERM`.
    pub stop_on_signal: bool,
    pub limits: Limits,
}

/// The limits that whoever runs a server may change.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Limits {
    pub rooms: usize,
    pub connections: usize,
    /// For one address: connections at once, and also new rooms in an hour.
    pub per_address: u32,
    pub messages_per_second: u32,
    /// Of all rooms' pictures together.
    pub picture_bytes: u64,
    /// Waiting to be sent on one connection.
    pub backlog_bytes: usize,
}

impl Limits {
    pub const USUAL: Self = Self {
        rooms: 10_000,
        connections: 5_000,
        per_address: 100,
        messages_per_second: limits::MESSAGES_PER_SECOND,
        picture_bytes: 4 << 30,
        backlog_bytes: 8 << 20,
    };
}

impl Config {
    pub const KEEP_DAYS: u16 = 60;

    pub fn new(data_dir: impl Into<PathBuf>) -> Self {
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        Self {
            listen: Reach::ThisComputer.address(routes::DEFAULT_PORT),
            data_dir: data_dir.into(),
            web: None,
            origins: Vec::new(),
            behind_proxy: false,
            code_starts: Code::ALPHABET.into(),
            keep_days: Self::KEEP_DAYS,
            abandon_after: Duration::from_secs(60),
            unload_after: Duration::from_secs(120),
            bot_threads: NonZero::new(cores / 2).unwrap_or(NonZero::<usize>::MIN),
            stop_on_signal: false,
            limits: Limits::USUAL,
        }
    }
}
