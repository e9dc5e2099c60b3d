//! Keeps a member in a room, whatever becomes of the socket. It has no I/O and no clock.

use super::{Base, Errand, Event, Status, attention::Attention, outbox::Outbox};
use crate::{
    Closed, Code, Command, Entry, Hello, Locus, Pointer, ToClient, ToServer, Welcome, Why, limits,
    routes,
};
use std::collections::VecDeque;

/// By the wall clock, which unlike a steady one goes on while the device sleeps.
pub type Millis = u64;

const HEARTBEAT: Millis = limits::HEARTBEAT_SECONDS * 1000;
/// How long the server may take to answer: as a rule, when the socket has slept, and to a new room.
const PATIENCE: Millis = 12_000;
const SHORT_PATIENCE: Millis = 3_000;
const FOUNDING_PATIENCE: Millis = 60_000;
const FIRST_PAUSE: Millis = 250;
const LONGEST_PAUSE: Millis = 8_000;
const BETWEEN_POINTERS: Millis = 1000 / limits::POINTERS_PER_SECOND as Millis + 1;
/// Somebody who is not yet a member is more likely to have the wrong address than bad luck.
const TRIES_AS_A_STRANGER: u32 = 2;

enum Socket {
    Due(Millis),
    Dialled,
    Greeted,
    Welcomed,
}

pub struct Client {
    base: Base,
    code: Option<Code>,
    entry: Entry,
    welcome: Option<Welcome>,
    status: Status,
    socket: Socket,
    failures: u32,
    /// The socket is taken for dead unless something is heard by then.
    answer_by: Option<Millis>,
    last_heard: Millis,
    last_heartbeat: Millis,
    last_polled: Millis,
    errands: Vec<Errand>,
    outbox: Outbox,
    pointer: Option<Pointer>,
    last_pointed: Millis,
    ping: Option<Locus>,
    inbox: VecDeque<ToClient>,
    has_news: bool,
    reminder: Option<Millis>,
    attention: Attention,
}

impl Client {
    /// Only `Entry::Create` goes without a code.
    pub fn new(base: Base, code: Option<Code>, entry: Entry) -> Self {
        let refusal = too_large(&entry, limits::FOUNDING_BYTES);
        let mut client = Self {
            base,
            code,
            entry,
            welcome: None,
            status: Status::Connecting,
            socket: Socket::Due(0),
            failures: 0,
            answer_by: None,
            last_heard: 0,
            last_heartbeat: 0,
            last_polled: 0,
            errands: Vec::new(),
            outbox: Outbox::default(),
            pointer: None,
            last_pointed: 0,
            ping: None,
            inbox: VecDeque::new(),
            has_news: false,
            reminder: None,
            attention: Attention::default(),
        };
        if let Some(refusal) = refusal {
            client.end(Closed::new(Why::BadMessage, refusal));
        }
        client
    }

    pub fn status(&self) -> &Status {
        &self.status
    }

    /// Sends a command exactly once, now or when the server is back. Its receipt comes back as the
    /// `number` of one `ToClient::Done`.
    pub fn command(&mut self, command: Command) -> u64 {
        let number = self.outbox.next_receipt();
        match too_large(&command, limits::MESSAGE_BYTES) {
            None => self.outbox.push(number, command),
            refusal => self.tell(ToClient::Done { number, refusal }),
        }
        number
    }

    /// Only the latest is sent, no faster than the server allows.
    pub fn point(&mut self, pointer: Pointer) {
        self.pointer = Some(pointer);
    }

    pub fn ping(&mut self, at: Locus) {
        self.ping = Some(at).filter(|_| self.status == Status::In);
    }

    /// What the server has said, without heartbeats. `Closed` is told by [`Client::status`].
    pub fn next_message(&mut self) -> Option<ToClient> {
        self.inbox.pop_front()
    }

    /// Asks for news at a time, for a screen that shows a clock.
    pub fn remind(&mut self, at: Millis) {
        self.reminder = Some(self.reminder.map_or(at, |sooner| sooner.min(at)));
    }

    /// Whether there has been anything to show since this was last asked.
    pub fn take_news(&mut self) -> bool {
        std::mem::take(&mut self.has_news)
    }

    /// Whether the table waits for this member's move or consent.
    pub fn is_awaited(&self) -> bool {
        self.attention.is_awaited() && !matches!(self.status, Status::Out(_))
    }

    /// Whether the member has become awaited, or been nudged, since this was last asked.
    pub fn take_call(&mut self) -> bool {
        self.attention.take_call()
    }

    pub fn notice(&mut self, event: Event, now: Millis) {
        match (event, &self.socket) {
            _ if matches!(self.status, Status::Out(_)) => {}
            (Event::Opened, Socket::Dialled) => {
                self.socket = Socket::Greeted;
                self.say(&Hello::new(self.entry.clone()));
            }
            (Event::Text(text), Socket::Greeted | Socket::Welcomed) => {
                (self.answer_by, self.last_heard) = (None, now);
                match serde_json::from_str(&text) {
                    Ok(message) => self.hear(message, now),
                    Err(_) => self.end(Closed::new(
                        Why::Update,
                        "The server said something that this Baize does not understand; please update Baize.",
                    )),
                }
            }
            (Event::Roused, Socket::Due(_)) => self.socket = Socket::Due(now),
            (_, Socket::Due(_)) => {}
            (Event::Roused, Socket::Welcomed) => self.beat(now, SHORT_PATIENCE),
            (Event::Closed(cause), _) => self.lose(&cause, now),
            _ => {}
        }
    }

    /// What is to be done now. Ask after each event or command, and at the deadline.
    pub fn poll(&mut self, now: Millis) -> Vec<Errand> {
        if now < std::mem::replace(&mut self.last_polled, now) {
            // The clock was put back, which must not put off all that is due.
            self.answer_by = self.answer_by.map(|_| now + PATIENCE);
            (self.last_heartbeat, self.last_pointed) = (0, 0);
            self.notice(Event::Roused, now);
        }
        self.has_news |= self.reminder.take_if(|at| *at <= now).is_some();
        if self.answer_by.is_some_and(|by| by <= now) {
            self.lose("it did not answer", now);
        }
        match self.socket {
            Socket::Due(at) if at <= now => self.dial(now),
            Socket::Welcomed => self.speak(now),
            _ => {}
        }
        std::mem::take(&mut self.errands)
    }

    /// When to poll again, if nothing happens first.
    pub fn deadline(&self) -> Millis {
        let next = match self.socket {
            Socket::Due(at) => at,
            Socket::Welcomed if self.pointer.is_some() => self.last_pointed + BETWEEN_POINTERS,
            Socket::Welcomed => self.last_heartbeat + HEARTBEAT,
            _ => Millis::MAX,
        };
        let latest = self.last_polled + HEARTBEAT;
        (self.answer_by.into_iter().chain(self.reminder)).fold(next.min(latest), Millis::min)
    }

    fn dial(&mut self, now: Millis) {
        let (route, patience) = match &self.code {
            Some(code) => (routes::socket(code), PATIENCE),
            None => (routes::NEW_ROOM.into(), FOUNDING_PATIENCE),
        };
        self.errands.push(Errand::Dial(self.base.socket(&route)));
        (self.socket, self.answer_by) = (Socket::Dialled, Some(now + patience));
    }

    fn speak(&mut self, now: Millis) {
        while let Some(command) = self.outbox.next_unsent() {
            self.say(&command);
            self.answer_by.get_or_insert(now + PATIENCE);
        }
        if let Some(at) = self.ping.take() {
            self.say(&ToServer::Ping(at));
        }
        if now >= self.last_pointed + BETWEEN_POINTERS
            && let Some(pointer) = self.pointer.take()
        {
            self.last_pointed = now;
            self.say(&ToServer::Pointer(pointer));
        }
        if now >= self.last_heartbeat + HEARTBEAT {
            let has_slept = now > self.last_heard + limits::SILENCE_SECONDS * 1000;
            self.beat(now, if has_slept { SHORT_PATIENCE } else { PATIENCE });
        }
    }

    fn beat(&mut self, now: Millis, patience: Millis) {
        self.say(&ToServer::Heartbeat);
        self.last_heartbeat = now;
        self.answer_by = Some(self.answer_by.unwrap_or(Millis::MAX).min(now + patience));
    }

    fn say(&mut self, message: &impl serde::Serialize) {
        let text = serde_json::to_string(message).expect("plain data is always JSON");
        self.errands.push(Errand::Send(text));
    }

    fn hear(&mut self, message: ToClient, now: Millis) {
        let me = self.welcome.as_ref().map(|welcome| welcome.you);
        match &message {
            // A welcome alone does not show that the connection holds.
            ToClient::Heartbeat => return self.failures = 0,
            // A member's own dead socket may be what fills the server.
            ToClient::Closed(closed)
                if closed.why.is_passing() || (closed.why == Why::Full && me.is_some()) =>
            {
                return self.lose(closed.text.trim_end_matches('.'), now);
            }
            ToClient::Closed(closed) => return self.end(closed.clone()),
            ToClient::Welcome(welcome) => self.enter(welcome, now),
            ToClient::Done { number, refusal } => return self.settle(*number, refusal.clone()),
            // A hidden tab reads nothing for hours, and wants only where each hand ended up.
            ToClient::Pointer { from, .. } => (self.inbox)
                .retain(|old| !matches!(old, ToClient::Pointer { from: own, .. } if own == from)),
            _ => {}
        }
        self.attention.hear(&message, me);
        self.tell(message);
    }

    fn enter(&mut self, welcome: &Welcome, now: Millis) {
        (self.code, self.entry) = (
            Some(welcome.code.clone()),
            Entry::Return(welcome.token.clone()),
        );
        self.welcome = Some(welcome.clone());
        (self.socket, self.status) = (Socket::Welcomed, Status::In);
        self.last_heartbeat = now;
        self.settle(welcome.done, None);
        self.outbox.start_again(welcome.done);
    }

    fn settle(&mut self, done: u64, refusal: Option<String>) {
        while let Some(number) = self.outbox.settle(done) {
            let refusal = refusal.clone();
            self.tell(ToClient::Done { number, refusal });
        }
    }

    fn tell(&mut self, message: ToClient) {
        self.inbox.push_back(message);
        self.has_news = true;
    }

    fn lose(&mut self, cause: &str, now: Millis) {
        self.failures += 1;
        if !matches!(self.entry, Entry::Return(_)) && self.failures >= TRIES_AS_A_STRANGER {
            let cause = match cause {
                "" => String::new(),
                cause => format!(" ({cause})"),
            };
            let host = self.base.host();
            let text = format!(
                "No Baize server could be reached at {host}{cause}; check the address, and that it is running."
            );
            return self.end(Closed::new(Why::Unknown, text));
        }
        let pause = (FIRST_PAUSE << (self.failures - 1).min(8)).min(LONGEST_PAUSE);
        // Devices' clocks differ, so not everyone comes back to a restarted server at once.
        self.hang_up(now + pause - now % (pause / 2));
        if matches!(self.entry, Entry::Return(_)) {
            self.has_news |= self.status != Status::Reconnecting;
            self.status = Status::Reconnecting;
        }
    }

    fn end(&mut self, closed: Closed) {
        self.hang_up(Millis::MAX);
        (self.status, self.has_news) = (Status::Out(closed), true);
    }

    fn hang_up(&mut self, until: Millis) {
        (self.socket, self.answer_by, self.ping) = (Socket::Due(until), None, None);
        self.errands = vec![Errand::HangUp];
    }
}

/// A server hangs up on such a message, perhaps unheard, and it would be sent again for ever.
fn too_large(contents: &impl serde::Serialize, limit: usize) -> Option<String> {
    const ENVELOPE: usize = 100;
    let bytes = serde_json::to_vec(contents).map_or(0, |json| json.len());
    let most = limit >> 20;
    (bytes + ENVELOPE > limit)
        .then(|| format!("That is over the {most} MB that a server takes at once."))
}
