//! Bounds how many sockets are open, and how long one may sit idle, whatever it goes on to ask.

use axum::{extract::connect_info::Connected, serve::IncomingStream};
use std::{
    io::{self, ErrorKind},
    net::{IpAddr, SocketAddr},
    pin::Pin,
    sync::Arc,
    task::{Context, Poll},
    time::Duration,
};
use tokio::{
    io::{AsyncRead, AsyncWrite, ReadBuf},
    net::{TcpListener, TcpStream},
    sync::{OwnedSemaphorePermit, Semaphore},
    time::{Instant, Sleep, sleep},
};

const IDLE: Duration = Duration::from_secs(60);
/// Room for the site's files, and for telling a WebSocket that the server is full.
const SPARE_SOCKETS: usize = 512;

pub(crate) struct Listener {
    tcp: TcpListener,
    sockets: Arc<Semaphore>,
}

pub(crate) struct Socket {
    tcp: TcpStream,
    used: Instant,
    alarm: Pin<Box<Sleep>>,
    _counted: OwnedSemaphorePermit,
}

#[derive(Clone, Copy)]
pub(crate) struct Peer(pub IpAddr);

impl Listener {
    pub fn new(tcp: TcpListener, connections: usize) -> Self {
        let most = connections.saturating_add(SPARE_SOCKETS);
        let sockets = Arc::new(Semaphore::new(most.min(Semaphore::MAX_PERMITS)));
        Self { tcp, sockets }
    }
}

impl axum::serve::Listener for Listener {
    type Io = Socket;
    type Addr = SocketAddr;

    async fn accept(&mut self) -> (Socket, SocketAddr) {
        loop {
            let (tcp, address) = axum::serve::Listener::accept(&mut self.tcp).await;
            let Ok(counted) = self.sockets.clone().try_acquire_owned() else {
                continue;
            };
            _ = tcp.set_nodelay(true);
            let socket = Socket {
                tcp,
                used: Instant::now(),
                alarm: Box::pin(sleep(IDLE)),
                _counted: counted,
            };
            return (socket, address);
        }
    }

    fn local_addr(&self) -> io::Result<SocketAddr> {
        self.tcp.local_addr()
    }
}

impl Connected<IncomingStream<'_, Listener>> for Peer {
    fn connect_info(stream: IncomingStream<'_, Listener>) -> Self {
        Self(stream.remote_addr().ip())
    }
}

impl Socket {
    fn timed<T>(&mut self, cx: &mut Context, poll: Poll<io::Result<T>>) -> Poll<io::Result<T>> {
        if poll.is_ready() {
            self.used = Instant::now();
            return poll;
        }
        while self.alarm.as_mut().poll(cx).is_ready() {
            if self.used.elapsed() >= IDLE {
                return Poll::Ready(Err(ErrorKind::TimedOut.into()));
            }
            self.alarm.as_mut().reset(self.used + IDLE);
        }
        Poll::Pending
    }
}

impl AsyncRead for Socket {
    fn poll_read(
        mut self: Pin<&mut Self>,
        cx: &mut Context,
        buffer: &mut ReadBuf,
    ) -> Poll<io::Result<()>> {
        let poll = Pin::new(&mut self.tcp).poll_read(cx, buffer);
        self.timed(cx, poll)
    }
}

impl AsyncWrite for Socket {
    fn poll_write(
        mut self: Pin<&mut Self>,
        cx: &mut Context,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        let poll = Pin::new(&mut self.tcp).poll_write(cx, bytes);
        self.timed(cx, poll)
    }

    fn poll_flush(mut self: Pin<&mut Self>, cx: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.tcp).poll_flush(cx)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, cx: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.tcp).poll_shutdown(cx)
    }
}
