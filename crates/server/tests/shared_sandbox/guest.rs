//! A scripted player at a shared sandbox, with the app's own client and replica.

use baize_media::{Library, MediaId};
use baize_online::*;
use baize_pieces::{Point, Pose, Seat};
use baize_sandbox::{
    Done, Op, PileId,
    shared::{Ask, Event, Replica},
};
use std::{
    sync::mpsc::{Receiver, channel},
    time::Duration,
};

const PATIENCE: Duration = Duration::from_secs(120);

pub struct Guest {
    pub connection: Connection,
    news: Receiver<()>,
    pub base: Base,
    welcome: Option<Welcome>,
    replica: Option<Replica>,
    pub events: Vec<Event>,
    pub chat: Vec<String>,
    /// The last receipt that has come back, and its refusal.
    done: (u64, Option<String>),
}

impl Guest {
    fn enter(port: u16, code: Option<Code>, entry: Entry) -> Self {
        let base: Base = format!("127.0.0.1:{port}").parse().unwrap();
        let (tell, news) = channel();
        let client = Client::new(base.clone(), code, entry);
        let mut guest = Self {
            connection: Connection::open(client, move || _ = tell.send(())).unwrap(),
            news,
            base,
            welcome: None,
            replica: None,
            events: Vec::new(),
            chat: Vec::new(),
            done: (0, None),
        };
        guest.until(|guest| guest.replica.is_some());
        guest
    }

    pub fn found(port: u16, start: SandboxStart) -> Self {
        let room = Founding::Sandbox { seats: 3, start }.into();
        Self::enter(
            port,
            None,
            Entry::Create {
                name: "Ann".into(),
                room,
            },
        )
    }

    pub fn come_back(port: u16, Welcome { code, token, .. }: Welcome) -> Self {
        Self::enter(port, Some(code), Entry::Return(token))
    }

    pub fn invite(&self, port: u16, name: &str, seat: Option<u8>) -> Self {
        let code = self.welcome().code.clone();
        let mut guest = Self::enter(port, Some(code), Entry::Join { name: name.into() });
        if let Some(seat) = seat {
            assert_eq!(guest.command(Command::Sit(Seat(seat))), None);
        }
        guest
    }

    pub fn welcome(&self) -> &Welcome {
        self.welcome.as_ref().unwrap()
    }

    pub fn replica(&self) -> &Replica {
        self.replica.as_ref().unwrap()
    }

    pub fn listen(&mut self) {
        while let Some(message) = self.connection.next_message() {
            match (message, &mut self.replica) {
                (ToClient::Welcome(welcome), _) => self.welcome = Some(welcome),
                (ToClient::Done { number, refusal }, _) => self.done = (number, refusal),
                (ToClient::Chat(line), _) => self.chat.push(line.text),
                (ToClient::Sandbox(update), Some(replica)) => {
                    self.events.extend(replica.hear(update))
                }
                (ToClient::Sandbox(whole), None) => {
                    self.replica = Some(Replica::new(whole).unwrap().0)
                }
                _ => {}
            }
        }
    }

    #[track_caller]
    pub fn until(&mut self, holds: impl Fn(&Self) -> bool) {
        self.listen();
        while !holds(self) {
            let status = self.connection.status();
            assert!(!matches!(status, Status::Out(_)), "{status:?}");
            self.news.recv_timeout(PATIENCE).unwrap();
            self.listen();
        }
    }

    /// Gives the room's refusal.
    pub fn command(&mut self, command: Command) -> Option<String> {
        let receipt = self.connection.command(command);
        self.until(|guest| guest.done.0 >= receipt);
        self.done.1.clone()
    }

    /// Whatever the room said before it came to this has been heard.
    pub fn catch_up(&mut self) {
        self.command(Command::Download);
    }

    /// Does not wait for the answer.
    pub fn send(&mut self, ask: Ask) -> Option<Done> {
        let (request, done) = self.replica.as_mut().unwrap().ask(ask).ok()?;
        self.connection.command(Command::Sandbox(request));
        Some(done)
    }

    #[track_caller]
    pub fn ask(&mut self, ask: Ask) -> Done {
        let done = self.send(ask).unwrap();
        self.until(|guest| guest.replica().is_settled());
        let is_refusal = |event: &&Event| matches!(event, Event::Refused(_));
        assert_eq!(self.events.iter().find(is_refusal), None);
        done
    }

    #[track_caller]
    pub fn act(&mut self, op: Op) -> Done {
        self.ask(Ask::Do(op))
    }

    pub fn add(&mut self, name: &str, at: Point) -> PileId {
        let (piles, near) = (crate::any::entry(name), Pose::at(at));
        self.act(Op::Add { piles, near }).made[0]
    }

    /// Sends or fetches one file, and gives the status.
    pub fn post(&self, courier: &mut Courier) -> Option<u16> {
        let Welcome { code, token, .. } = self.welcome();
        let parcel = courier.next(&self.base, code, token, self.replica().seat().is_some())?;
        let reply = parcel.send();
        let status = reply.status;
        courier.delivered(&parcel, reply).unwrap();
        Some(status)
    }

    pub fn library(&self) -> &Library {
        self.replica().kit().library()
    }

    pub fn pictures_in_sight(&self) -> Vec<MediaId> {
        let view = self.replica().view();
        Vec::from_iter(MediaId::named_by(view.piles.iter().map(|seen| &seen.top)))
    }
}
