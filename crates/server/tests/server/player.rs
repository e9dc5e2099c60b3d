//! A scripted player on a real socket. The benchmark uses it too.
#![allow(dead_code)]

use baize_bots::Ask;
use baize_catalog::AnyGame;
use baize_host::{Request, Standing, Update};
use baize_online::*;
use baize_pieces::Told;
use baize_rules::{Control, Json, Level, Seat, Setup};
use std::{
    net::{Ipv4Addr, TcpStream},
    time::Duration,
};
use tokio_tungstenite::tungstenite::{
    self, Message, client::IntoClientRequest, protocol::WebSocketConfig,
};

pub type Socket = tungstenite::WebSocket<TcpStream>;

pub const PATIENCE: Duration = Duration::from_secs(120);

pub fn lost() -> Closed {
    Closed::new(Why::Unknown, "The connection was lost.")
}

pub fn dial(port: u16, path: &str, headers: &[(&'static str, &str)]) -> Result<Socket, String> {
    let mut request = format!("ws://127.0.0.1:{port}/{path}")
        .into_client_request()
        .unwrap();
    for (name, value) in headers {
        request.headers_mut().insert(*name, value.parse().unwrap());
    }
    let stream =
        TcpStream::connect((Ipv4Addr::LOCALHOST, port)).map_err(|error| error.to_string())?;
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    _ = stream.set_nodelay(true);
    let config = WebSocketConfig::default().read_buffer_size(16 << 10);
    let shaken = tungstenite::client::client_with_config(request, stream, Some(config));
    Ok(shaken.map_err(|error| error.to_string())?.0)
}

pub struct Player {
    pub socket: Socket,
    pub welcome: Welcome,
    /// The number of the last command sent.
    pub number: u64,
    pub room: Option<RoomView>,
    pub game: Option<AnyGame>,
    pub seat: Option<Seat>,
    pub standing: Option<Standing>,
    pub log: Vec<Told>,
    pub chat: Vec<Line>,
    /// Every frame, as it came.
    pub frames: Vec<String>,
}

impl Player {
    pub fn greet(mut socket: Socket, entry: Entry) -> Result<Self, Closed> {
        let hello = serde_json::to_string(&Hello::new(entry)).unwrap();
        _ = socket.send(hello.into());
        let first = read(&mut socket)?;
        let welcome = match serde_json::from_str(&first).unwrap() {
            ToClient::Welcome(welcome) => welcome,
            ToClient::Closed(closed) => return Err(closed),
            other => panic!("{other:?} came before the welcome"),
        };
        Ok(Self {
            socket,
            number: welcome.done,
            welcome,
            room: None,
            game: None,
            seat: None,
            standing: None,
            log: Vec::new(),
            chat: Vec::new(),
            frames: vec![first],
        })
    }

    /// Comes in, and reads all that the room shows.
    pub fn enter(port: u16, path: &str, entry: Entry) -> Result<Self, Closed> {
        let mut player = Self::greet(dial(port, path, &[]).map_err(|_| lost())?, entry)?;
        player.try_catch_up()?;
        Ok(player)
    }

    pub fn found(port: u16, room: Founding) -> Result<Self, Closed> {
        let (name, room) = ("Ann".into(), room.into());
        Self::enter(port, routes::NEW_ROOM, Entry::Create { name, room })
    }

    pub fn create(port: u16, game: &str, seats: &[Control]) -> Self {
        let (setup, seats) = (Setup::new(game, seats.len() as u8), seats.to_vec());
        Self::found(port, Founding::Game { setup, seats }).unwrap()
    }

    pub fn invite(&self, port: u16, name: &str) -> Self {
        self.knock(port, Entry::Join { name: name.into() }).unwrap()
    }

    pub fn knock(&self, port: u16, entry: Entry) -> Result<Self, Closed> {
        Self::enter(port, &routes::socket(&self.welcome.code), entry)
    }

    pub fn come_back(&self, port: u16) -> Result<Self, Closed> {
        self.knock(port, Entry::Return(self.welcome.token.clone()))
    }

    pub fn send(&mut self, message: &ToServer) {
        _ = (self.socket).send(serde_json::to_string(message).unwrap().into());
    }

    pub fn hear(&mut self) -> Result<ToClient, Closed> {
        let frame = read(&mut self.socket)?;
        let message: ToClient = serde_json::from_str(&frame).unwrap();
        self.frames.push(frame);
        match message.clone() {
            ToClient::Closed(closed) => return Err(closed),
            ToClient::Room(room) => {
                if room.phase == Phase::Lobby {
                    (self.standing, self.log) = (None, Vec::new());
                }
                self.room = Some(room);
            }
            ToClient::Table { setup, seat } => {
                (self.game, self.seat) = (Some(baize_catalog::open(&setup).unwrap()), seat);
            }
            ToClient::Play(Update::Reset { log, .. }) => self.log = log,
            ToClient::Play(Update::Steps(steps)) => self
                .log
                .extend(steps.into_iter().filter_map(|step| step.told)),
            ToClient::Play(Update::Standing(standing)) => self.standing = Some(standing),
            ToClient::ChatSoFar(chat) => self.chat = chat,
            ToClient::Chat(line) => self.chat.push(line),
            _ => {}
        }
        Ok(message)
    }

    #[track_caller]
    pub fn wait_for<T>(&mut self, mut pick: impl FnMut(ToClient) -> Option<T>) -> T {
        loop {
            if let Some(picked) = pick(self.hear().unwrap()) {
                return picked;
            }
        }
    }

    #[track_caller]
    pub fn wait_until(&mut self, holds: impl Fn(&Self) -> bool) {
        while !holds(self) {
            self.hear().unwrap();
        }
    }

    pub fn farewell(&mut self) -> Closed {
        loop {
            if let Err(closed) = self.hear() {
                return closed;
            }
        }
    }

    /// All that came before the command was done, and its refusal.
    pub fn numbered(
        &mut self,
        number: u64,
        command: Command,
    ) -> Result<(Vec<ToClient>, Option<String>), Closed> {
        self.send(&ToServer::Do { number, command });
        let mut heard = Vec::new();
        loop {
            match self.hear()? {
                ToClient::Done {
                    number: done,
                    refusal,
                } if done == number => return Ok((heard, refusal)),
                message => heard.push(message),
            }
        }
    }

    pub fn attempt(&mut self, command: Command) -> Result<(Vec<ToClient>, Option<String>), Closed> {
        self.number += 1;
        self.numbered(self.number, command)
    }

    #[track_caller]
    pub fn obeyed(&mut self, command: Command) -> Vec<ToClient> {
        let (heard, refusal) = self.attempt(command).unwrap();
        assert_eq!(refusal.or_else(|| hosts_refusal(&heard)), None);
        heard
    }

    /// The words of the room's refusal, or of the host's.
    #[track_caller]
    pub fn refused(&mut self, command: Command) -> String {
        let (heard, refusal) = self.attempt(command).unwrap();
        refusal
            .or_else(|| hosts_refusal(&heard))
            .expect("it should be refused")
    }

    /// Command 0 is always a repeat, so it does nothing but come after whatever has been sent.
    pub fn try_catch_up(&mut self) -> Result<Vec<ToClient>, Closed> {
        Ok(self.numbered(0, Command::Stand)?.0)
    }

    #[track_caller]
    pub fn catch_up(&mut self) -> Vec<ToClient> {
        self.try_catch_up().unwrap()
    }

    pub fn room(&self) -> &RoomView {
        self.room.as_ref().unwrap()
    }

    pub fn standing(&self) -> &Standing {
        self.standing.as_ref().unwrap()
    }

    pub fn is_asked(&self) -> bool {
        self.standing
            .as_ref()
            .is_some_and(|standing| standing.prompt.is_some())
    }

    pub fn act(&self, action: Json) -> Command {
        let prompt = self.standing().prompt.unwrap();
        Command::Play(Request::Act { prompt, action })
    }

    /// A legal move, drawn from this seat's view alone.
    pub fn random_move(&self) -> Command {
        let ask = Ask {
            seat: self.seat.unwrap(),
            level: Level::Random,
            effort: 1.0,
            seed: self.number * 8 + u64::from(self.welcome.you.0),
        };
        let thinker = self.game.as_ref().unwrap().thinker(&self.standing().view);
        self.act(thinker.unwrap().think(&ask, 0).remove(0).action)
    }
}

pub fn hosts_refusal(heard: &[ToClient]) -> Option<String> {
    heard.iter().find_map(|message| match message {
        ToClient::Play(Update::Refused(refusal)) => Some(refusal.text.spell(&["someone"; 8])),
        _ => None,
    })
}

pub fn read(socket: &mut Socket) -> Result<String, Closed> {
    loop {
        match socket.read().map_err(|_| lost())? {
            Message::Text(text) => return Ok(text.as_str().into()),
            Message::Ping(_) | Message::Close(_) => {}
            other => panic!("the server sent {other:?}"),
        }
    }
}

/// The people of a room, by seat, with the game begun. The first seat is a person's.
pub fn start_game(port: u16, game: &str, seats: &[Control]) -> Vec<Player> {
    let mut players = vec![Player::create(port, game, seats)];
    for (seat, _) in (0..)
        .zip(seats)
        .skip(1)
        .filter(|(_, control)| **control == Control::Human)
    {
        let mut player = players[0].invite(port, &format!("Guest {seat}"));
        player.obeyed(Command::Sit(Seat(seat)));
        players.push(player);
    }
    players[0].obeyed(Command::Start {
        bots: Level::Random,
    });
    catch_up(&mut players);
    players
}

pub fn catch_up(players: &mut [Player]) {
    players
        .iter_mut()
        .for_each(|player| drop(player.catch_up()));
}

/// Whoever is asked makes a move, at a table with no bots. Nobody is once the game is over.
pub fn play_one(players: &mut [Player]) -> Option<usize> {
    let mover = players.iter().position(Player::is_asked)?;
    let command = players[mover].random_move();
    players[mover].obeyed(command);
    for (_, other) in players
        .iter_mut()
        .enumerate()
        .filter(|(index, _)| *index != mover)
    {
        other.wait_for(|message| {
            matches!(message, ToClient::Play(Update::Standing(_))).then_some(())
        });
    }
    Some(mover)
}
