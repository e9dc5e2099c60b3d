//! The rooms that this device has been in or hosts, and the way into one.

use super::Room;
use crate::{
    notices::{About, Notices},
    platform::{self, Home, Hosting, Wake},
};
use baize_online::{Base, Client, Entry, Founding, Hosted, Invitation, Ticket, Tickets, routes};
use baize_rules::Problem;
use bevy::prelude::*;

#[derive(Clone)]
pub enum Visit {
    /// Returns to the room if this device has been in it.
    Join(Invitation),
    Found(Place, Box<Founding>),
}

#[derive(Clone)]
pub enum Place {
    Server(Base),
    Here { is_on_network: bool },
}

#[derive(Resource)]
pub struct Rooms {
    home: Home,
    tickets: Tickets,
    /// As it is being typed.
    pub name: String,
    /// It outlasts the player's own visit, so that the others can play on.
    pub hosting: Option<Hosting>,
    /// An invitation that waits for the player to give a name.
    pub invited: Option<Invitation>,
    /// What a new room is to begin with, if the player has brought something.
    pub brought: Option<Box<Founding>>,
}

impl Rooms {
    pub(super) fn open(home: Home, name: Option<String>, notices: &mut Notices) -> Self {
        let tickets = home.read_rooms().unwrap_or_else(|cause| {
            notices.warn(About::Room, format!("The list of your rooms {cause}."));
            Tickets::default()
        });
        Self {
            name: name.unwrap_or_else(|| tickets.name.clone()),
            home,
            tickets,
            hosting: None,
            invited: None,
            brought: None,
        }
    }

    pub fn tickets(&self) -> &Tickets {
        &self.tickets
    }

    /// Where a bare code or a new room is taken to be.
    pub fn usual_server(&self) -> Option<Base> {
        platform::own_server().or_else(|| self.tickets.server.clone())
    }

    /// Another tab or window may have been in a room meanwhile.
    pub fn refresh(&mut self) {
        let stored = self.home.read_rooms().ok();
        if let Some(stored) = stored.filter(|stored| *stored != Tickets::default()) {
            self.tickets = stored;
        }
    }

    pub fn edit(&mut self, notices: &mut Notices, change: impl FnOnce(&mut Tickets)) {
        self.refresh();
        let before = self.tickets.clone();
        change(&mut self.tickets);
        if self.tickets != before
            && let Err(cause) = self.home.write_rooms(&self.tickets)
        {
            let remedy = "Make a private link under People, to get your seat back later.";
            notices.warn(
                About::Room,
                format!("This device cannot remember your place in the room: {cause}. {remedy}"),
            );
        }
    }

    /// Gives nothing if the player must first say who they are.
    pub fn enter(
        &mut self,
        visit: Visit,
        wake: &Wake,
        notices: &mut Notices,
    ) -> Result<Option<Room>, Problem> {
        self.refresh();
        let name = self.name.trim().to_owned();
        let (place, code, entry) = match visit.clone() {
            Visit::Found(place, room) => (place, None, Entry::Create { name, room }),
            Visit::Join(invitation) => {
                let (place, entry) = self.way_in(&invitation, name)?;
                if matches!(&entry, Entry::Join { name } if name.is_empty()) {
                    self.invited = Some(invitation);
                    return Ok(None);
                }
                (place, Some(invitation.code), entry)
            }
        };
        let is_public = (self.hosting.as_ref()).is_some_and(|it| it.terms().is_on_network);
        let base = match &place {
            Place::Server(base) => base.clone(),
            Place::Here { is_on_network } if is_public && !is_on_network && code.is_none() => {
                return Err(Problem::new(
                    "This computer is hosting on your network; choose My network, or Stop hosting first.",
                ));
            }
            // Going back to loopback would cut off whoever is playing in another room.
            Place::Here { is_on_network } => self.host(*is_on_network || is_public, notices)?,
        };
        let connection = platform::connect(Client::new(base.clone(), code, entry), wake)?;
        let mut room = Room::new(connection, base, visit);
        if let (Place::Here { is_on_network }, Some(hosting)) = (place, &self.hosting) {
            room.is_on_network = is_on_network;
            (room.is_hosted, room.shared_as) = (true, hosting.bases());
        }
        self.invited = None;
        Ok(Some(room))
    }

    fn way_in(&self, invitation: &Invitation, name: String) -> Result<(Place, Entry), Problem> {
        let Invitation { base, code, key } = invitation;
        let ticket = self.tickets.find(code, base.as_ref());
        let place = match ticket.map(|ticket| ticket.base.clone()) {
            Some(Some(base)) => Place::Server(base),
            Some(None) => Place::Here {
                is_on_network: ticket.is_some_and(|ticket| ticket.is_on_network),
            },
            None => Place::Server(base.clone().or_else(|| self.usual_server()).ok_or_else(
                || {
                    Problem::new(
                        "A code does not say which server has the room; use the whole link.",
                    )
                },
            )?),
        };
        let entry = match (key, ticket) {
            (Some(key), _) => Entry::Move(key.clone()),
            (None, Some(ticket)) => Entry::Return(ticket.token.clone()),
            (None, None) => Entry::Join { name },
        };
        Ok((place, entry))
    }

    /// Keeps to the port of last time where it can, so that the links already sent go on working.
    fn host(&mut self, is_on_network: bool, notices: &mut Notices) -> Result<Base, Problem> {
        let last = self.tickets.hosted;
        let wanted = Hosted {
            is_on_network,
            port: last.map_or(routes::DEFAULT_PORT, |last| last.port),
        };
        let running = self.hosting.take().filter(|it| it.terms() == wanted);
        let start = |terms| Hosting::start(&self.home, terms);
        let hosting = (running.map_or_else(|| start(wanted), Ok))
            .or_else(|_| start(Hosted { port: 0, ..wanted }))?;
        let terms = hosting.terms();
        let has_rooms = (self.tickets.rooms.iter()).any(|ticket| ticket.base.is_none());
        if has_rooms && terms.port != wanted.port {
            let taken = wanted.port;
            notices.warn(
                About::Room,
                format!("Another program has port {taken}, so your rooms' links have changed; send the new ones."),
            );
        }
        self.edit(notices, |tickets| tickets.hosted = Some(terms));
        self.hosting.insert(hosting).base()
    }

    pub(super) fn remember(&mut self, room: &Room, notices: &mut Notices) -> Option<()> {
        let view = room.view.as_ref()?;
        let ticket = Ticket {
            base: (!room.is_hosted).then(|| room.base.clone()),
            is_on_network: room.is_on_network,
            code: room.code()?.clone(),
            token: room.token()?.clone(),
            title: room.title().into(),
            people: view.members.iter().map(|it| it.name.clone()).collect(),
            expires: view.expires,
        };
        if self.name.trim().is_empty() {
            self.name = room.name_of(room.me()?)?.into();
        }
        let name = self.name.trim().to_owned();
        self.edit(notices, |tickets| {
            tickets.name = name;
            tickets.server = ticket.base.clone().or(tickets.server.take());
            tickets.keep(ticket);
        });
        Some(())
    }

    pub fn ticket_of(&self, room: &Room) -> Option<&Ticket> {
        let base = (!room.is_hosted).then_some(&room.base);
        self.tickets.at(room.code()?, base)
    }

    pub fn forget(&mut self, room: &Room, notices: &mut Notices) {
        let base = (!room.is_hosted).then_some(&room.base);
        if let Some(code) = room.code() {
            self.edit(notices, |tickets| tickets.forget(code, base));
        }
    }
}
