//! The room that the player is in, as far as the screen has been told of it.

use super::Visit;
use crate::platform;
use baize_online::{
    Activity, Base, Code, Command, Connection, Line, Locus, MemberId, Millis, Occupant, Pointer,
    RoomView, Status, ToClient, Token, Welcome, limits, routes,
};
use baize_pieces::{Colour, Seat};
use baize_rules::{Control, Player, Setup};
use bevy::prelude::*;
use std::collections::BTreeMap;

/// "Look here."
pub struct Ping {
    pub from: MemberId,
    pub at: Locus,
    /// As a share of its life.
    pub age: f32,
}

#[derive(Resource)]
pub struct Room {
    connection: Connection,
    pub base: Base,
    /// The addresses that others can reach the server by, the likeliest first.
    pub shared_as: Vec<String>,
    /// The server is this program.
    pub is_hosted: bool,
    pub(super) is_on_network: bool,
    /// How the player came, and may try again.
    pub visit: Visit,
    welcome: Option<Welcome>,
    pub(super) is_leaving: bool,
    pub status: Status,
    /// When the status last changed.
    pub status_since: Millis,
    pub view: Option<RoomView>,
    /// What the lobby is set to, until its owner's page has taken that up.
    pub chosen: Option<Setup>,
    /// The game as the owner last asked for it, or was told of it.
    pub agreed: Option<Setup>,
    /// The player has asked for the save of the room's last game.
    pub wants_save: bool,
    pub chat: Vec<Line>,
    /// When each of the last lines came, for those that the player has not seen in the chat.
    pub unread: Vec<Millis>,
    pub pointers: BTreeMap<MemberId, Pointer>,
    pub pings: Vec<Ping>,
    /// When each running reply clock ends.
    pub clocks: Vec<(Seat, Millis)>,
    /// Who last nudged whom, and when.
    pub nudge: Option<(MemberId, Seat, Millis)>,
    pub private_key: Option<Token>,
    /// When the game last moved.
    pub moved: Millis,
    /// The receipts of commands that have not been answered.
    unanswered: Vec<u64>,
}

impl Room {
    pub(super) fn new(connection: Connection, base: Base, visit: Visit) -> Self {
        Self {
            connection,
            shared_as: vec![base.to_string()],
            base,
            is_hosted: false,
            is_on_network: false,
            visit,
            welcome: None,
            is_leaving: false,
            status: Status::Connecting,
            status_since: platform::now(),
            view: None,
            chosen: None,
            agreed: None,
            wants_save: false,
            chat: Vec::new(),
            unread: Vec::new(),
            pointers: BTreeMap::new(),
            pings: Vec::new(),
            clocks: Vec::new(),
            nudge: None,
            private_key: None,
            moved: platform::now(),
            unanswered: Vec::new(),
        }
    }

    pub fn connection(&self) -> &Connection {
        &self.connection
    }

    pub fn command(&mut self, command: Command) {
        self.is_leaving |= command == Command::Leave;
        self.unanswered.push(self.connection.command(command));
    }

    /// The view may not yet show what the player has asked for.
    pub fn is_answering(&self) -> bool {
        !self.unanswered.is_empty()
    }

    /// Brings on a frame at a time, for something on the screen that changes then.
    pub fn remind(&self, at: Millis) {
        self.connection.with(|client| client.remind(at));
    }

    pub fn code(&self) -> Option<&Code> {
        match (&self.welcome, &self.visit) {
            (Some(welcome), _) => Some(&welcome.code),
            (None, Visit::Join(invitation)) => Some(&invitation.code),
            (None, Visit::Found(..)) => None,
        }
    }

    pub fn token(&self) -> Option<&Token> {
        Some(&self.welcome.as_ref()?.token)
    }

    pub fn me(&self) -> Option<MemberId> {
        Some(self.welcome.as_ref()?.you)
    }

    pub fn seat(&self) -> Option<Seat> {
        self.view.as_ref()?.seat_of(self.me()?)
    }

    pub fn is_owner(&self) -> bool {
        (self.view.as_ref()).is_some_and(|view| Some(view.owner) == self.me())
    }

    pub fn invitation(&self) -> Option<String> {
        Some(routes::invitation(self.shared_as.first()?, self.code()?))
    }

    pub fn private_link(&self) -> Option<String> {
        let (base, key) = (self.shared_as.first()?, self.private_key.as_ref()?);
        Some(routes::private_link(base, self.code()?, key))
    }

    pub fn title(&self) -> &'static str {
        match self.view.as_ref().map(|view| &view.activity) {
            Some(Activity::Game { game, .. }) => baize_catalog::find(game)
                .map_or("A game from a newer Baize", |entry| entry.about().name),
            Some(Activity::Sandbox) => "Sandbox",
            None => "",
        }
    }

    pub fn players(&self) -> Vec<Player> {
        let chairs = self.view.iter().flat_map(|view| &view.chairs);
        let players = chairs.map(|chair| Player {
            name: chair.name.clone(),
            colour: chair.colour,
            control: match chair.occupant {
                Occupant::Bot(level) => Control::Bot(level),
                _ => Control::Human,
            },
        });
        players.collect()
    }

    pub fn name_of(&self, member: MemberId) -> Option<&str> {
        Some(&self.view.as_ref()?.member(member)?.name)
    }

    /// A spectator has none.
    pub fn colour_of(&self, member: MemberId) -> Option<Colour> {
        let view = self.view.as_ref()?;
        Some(view.chairs[view.seat_of(member)?.index()].colour)
    }

    pub(super) fn hear(&mut self, message: &ToClient, now: Millis) {
        match message {
            ToClient::Welcome(welcome) => {
                self.welcome = Some(welcome.clone());
                self.clocks.clear();
                self.pointers.clear();
            }
            ToClient::Done { number, .. } => self.unanswered.retain(|own| own != number),
            ToClient::Room(view) => {
                let is_here = |id| view.member(id).is_some_and(|member| member.connected);
                self.pointers.retain(|&id, _| is_here(id));
                self.view = Some(view.clone());
            }
            ToClient::Play(baize_host::Update::Standing(_)) => {
                self.moved = now;
                // Like pieces are named by their places, so a held one's id may now be another's.
                (self.pointers.values_mut()).for_each(|pointer| pointer.held = None);
            }
            ToClient::Clocks(clocks) => {
                let ends = |left: u64| now.saturating_add(left);
                let clocks = clocks.iter().map(|it| (it.seat, ends(it.milliseconds)));
                self.clocks = clocks.collect();
            }
            ToClient::ChatSoFar(lines) => {
                let seen = self.chat.last();
                let missed = (lines.iter().rev()).take_while(|&line| Some(line) != seen);
                // Counted, but too old to be shown over the table.
                self.unread.extend(missed.map(|_| 0));
                self.chat.clone_from(lines);
            }
            ToClient::Chat(line) => {
                self.chat.push(line.clone());
                self.unread.push(now);
            }
            ToClient::Pointer { from, pointer } => _ = self.pointers.insert(*from, pointer.clone()),
            ToClient::Ping { from, at } => {
                self.pings.retain(|ping| ping.from != *from);
                let (from, at) = (*from, at.clone());
                self.pings.push(Ping { from, at, age: 0.0 });
            }
            ToClient::Nudge { from, seat } => self.nudge = Some((*from, *seat, now)),
            ToClient::Chosen(setup) => self.chosen = Some(setup.clone()),
            ToClient::PrivateKey(key) => self.private_key = Some(key.clone()),
            _ => {}
        }
        (self.chat).drain(..self.chat.len().saturating_sub(limits::CHAT_LINES));
        (self.unread).drain(..self.unread.len().saturating_sub(self.chat.len()));
    }
}
