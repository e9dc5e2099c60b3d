//! Founding a room, coming in and dropping out.

use super::{Lobby, No, Referee, Room, Said, Table, Terms, Verdict, register::Register, talk};
use crate::secret::{self, Hashed};
use baize_host::{Host, Prompts};
use baize_online::{
    Closed, Code, Entry, Founding, MemberId, Occupant, ToClient, Token, Welcome, Why, limits,
};
use baize_rules::{Control, Json, Player, Problem, Save};
use std::time::Duration;

impl Room {
    pub fn found(
        terms: Terms,
        name: &str,
        founding: Founding,
        now: Duration,
    ) -> Result<Self, Problem> {
        let name = talk::name(name).map_err(|No(text)| Problem::new(text))?;
        let lobby = |game, continued| {
            let prompts = Prompts::default();
            Table::Lobby(Lobby {
                game,
                continued,
                last_game: None,
                prompts,
            })
        };
        let (players, table) = match founding {
            Founding::Game { setup, seats } => {
                if seats.len() != usize::from(setup.players) {
                    return Err(Problem::new("The game needs one seat for each player."));
                }
                (
                    Player::seated(&seats),
                    lobby(terms.games.open(&setup)?, None),
                )
            }
            Founding::Continue(save) => {
                // Read as a file is, so that it has passed the same checks.
                let save = Save::from_bytes(Json::of(&save).as_str().as_bytes())?;
                let game = terms.games.open(&save.setup())?;
                let (host, _) = Host::resume_with_game(game.clone(), &save)?;
                if host.is_over() {
                    return Err(Problem::new("That game is over; choose one that is not."));
                }
                let fresh = host.reshuffled(secret::seed()).save();
                (save.players, lobby(game, Some(fresh.into())))
            }
            Founding::Sandbox { seats, start } => {
                let players = Player::seated(&vec![Control::Human; seats.into()]);
                Player::check_all(&players)?;
                let table = Referee::new(&start, seats, secret::seed())?;
                (players, Table::Sandbox(table.into()))
            }
        };
        let mut register = Register::new(players);
        register.is_continued = matches!(&table, Table::Lobby(lobby) if lobby.continued.is_some());
        register.owner = register.add(&name);
        if let Some(place) =
            (register.places.iter_mut()).find(|place| place.occupant == Occupant::Open)
        {
            place.occupant = Occupant::Member(register.owner);
        }
        let mut room = Self::new(terms, register, table, now);
        room.unkept.is_new = true;
        Ok(room)
    }

    /// The founder comes with no entry.
    pub fn enter(
        &mut self,
        entry: Option<Entry>,
        code: &Code,
        now: Duration,
    ) -> Result<MemberId, Closed> {
        self.now = now;
        let (you, token) = match entry {
            None => self.issue_token(self.register.owner),
            Some(Entry::Join { name } | Entry::Create { name, .. }) => {
                let name =
                    talk::name(&name).map_err(|No(text)| Closed::new(Why::BadMessage, text))?;
                self.make_space()?;
                let member = self.edit().add(&name);
                self.issue_token(member)
            }
            Some(Entry::Return(token)) => {
                let text =
                    "Your place in this room has moved to another device, or been handed over.";
                let member = self
                    .bearer(&token)
                    .ok_or_else(|| Closed::new(Why::BadToken, text))?;
                (member, token)
            }
            Some(Entry::Move(key)) => {
                let key = Some(Hashed::of(&key));
                let person = self.register.people.iter().find(|person| person.key == key);
                let text = "That private link no longer works; ask the other device for a new one.";
                let person = person.ok_or_else(|| Closed::new(Why::BadToken, text))?;
                let member = person.id;
                if let Some(person) = self.edit().person_mut(member) {
                    person.has_moved = true;
                }
                self.issue_token(member)
            }
        };
        // Their older connection is replaced, so it is told nothing from here on.
        if self.connected.remove(&you) {
            self.let_go(you);
        }
        let welcome = Welcome {
            code: code.clone(),
            you,
            token,
            done: self.register.person(you).map_or(0, |person| person.done),
        };
        self.tell(you, ToClient::Welcome(welcome));
        self.connected.insert(you);
        self.shown = None;
        self.settle();
        self.tell(
            you,
            ToClient::ChatSoFar(self.chat.iter().cloned().collect()),
        );
        self.show_table(you);
        if !self.clocks.is_empty() {
            self.tell(you, self.countdowns());
        }
        Ok(you)
    }

    pub fn disconnect(&mut self, member: MemberId, now: Duration) {
        self.now = now;
        self.connected.remove(&member);
        self.last_seen.insert(member, now);
        self.let_go(member);
        self.settle();
    }

    /// Nothing for a stranger.
    pub fn may_upload(&self, token: &Token) -> Option<bool> {
        let member = self.bearer(token)?;
        Some(member == self.register.owner || self.register.seat_of(member).is_some())
    }

    pub(super) fn private_link(&mut self, member: MemberId) -> Verdict {
        let key = secret::token();
        if let Some(person) = self.edit().person_mut(member) {
            person.key = Some(Hashed::of(&key));
        }
        self.tell(member, ToClient::PrivateKey(key));
        Ok(())
    }

    /// A private link lasts until its new device is heard from, in case the welcome was lost.
    pub(super) fn spend_key(&mut self, member: MemberId) {
        if (self.register.person(member)).is_some_and(|person| person.has_moved)
            && let Some(person) = self.edit().person_mut(member)
        {
            (person.key, person.has_moved) = (None, false);
        }
    }

    /// Closes the connection of anyone who is no longer a member.
    pub(super) fn see_off_the_departed(&mut self) {
        let departed = |member: &MemberId| self.register.person(*member).is_none();
        for member in self.connected.extract_if(.., departed) {
            let closed = Closed::new(Why::Left, "You have left the room.");
            self.said.push(Said::Farewell(member, closed));
        }
    }

    /// Their token and private link stop working.
    pub(super) fn strike_off(&mut self, member: MemberId) {
        self.edit().people.retain(|person| person.id != member);
        self.last_seen.remove(&member);
    }

    fn bearer(&self, token: &Token) -> Option<MemberId> {
        let token = Some(Hashed::of(token));
        let person = self
            .register
            .people
            .iter()
            .find(|person| person.token == token);
        person.map(|person| person.id)
    }

    fn issue_token(&mut self, member: MemberId) -> (MemberId, Token) {
        let token = secret::token();
        if let Some(person) = self.edit().person_mut(member) {
            person.token = Some(Hashed::of(&token));
        }
        (member, token)
    }

    /// A spectator who has gone gives way to one who has come.
    fn make_space(&mut self) -> Result<(), Closed> {
        if self.register.people.len() < limits::MEMBERS {
            return Ok(());
        }
        let mut members = self.register.people.iter().map(|person| person.id);
        let gone = members
            .find(|&member| !self.is_listed(member))
            .ok_or_else(|| {
                let most = limits::MEMBERS;
                Closed::new(
                    Why::Full,
                    format!("The room is at its limit of {most} people."),
                )
            })?;
        self.strike_off(gone);
        Ok(())
    }
}
