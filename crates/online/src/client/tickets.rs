//! What a device remembers of its rooms. It holds their tokens, so it is private.

use super::Base;
use crate::{Code, Token};
use serde::{Deserialize, Serialize};

const FORMAT: u32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tickets {
    format: u32,
    /// What the player last called themselves.
    pub name: String,
    /// The other server that they last made or joined a room on.
    pub server: Option<Base>,
    /// How this computer last hosted, so that its links go on working.
    pub hosted: Option<Hosted>,
    /// The latest first.
    pub rooms: Vec<Ticket>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hosted {
    pub is_on_network: bool,
    pub port: u16,
}

/// The way back into a room.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ticket {
    /// None, for a room that this computer hosts.
    pub base: Option<Base>,
    /// Whether a room that this computer hosts was made for its network.
    #[serde(default)]
    pub is_on_network: bool,
    pub code: Code,
    pub token: Token,
    /// What was being played and by whom, for the list.
    pub title: String,
    pub people: Vec<String>,
    /// As in [`RoomView::expires`](crate::RoomView::expires), when it was last seen.
    pub expires: u64,
}

impl Default for Tickets {
    fn default() -> Self {
        Self {
            format: FORMAT,
            name: String::new(),
            server: None,
            hosted: None,
            rooms: Vec::new(),
        }
    }
}

impl Tickets {
    /// A failure finishes the sentence "The list of rooms ...".
    pub fn parse(text: &str) -> Result<Self, String> {
        #[derive(Deserialize)]
        struct Header {
            format: u32,
        }

        let damaged = |error: serde_json::Error| {
            // serde would quote the value, which may be a token.
            format!("is damaged at line {}", error.line())
        };
        let header: Header = serde_json::from_str(text).map_err(damaged)?;
        if header.format > FORMAT {
            return Err("comes from a newer version of Baize".into());
        }
        serde_json::from_str(text).map_err(damaged)
    }

    /// A token goes only to the server that made it, so a `base` that is given must match. A bare
    /// code means this computer's own room first.
    pub fn find(&self, code: &Code, base: Option<&Base>) -> Option<&Ticket> {
        let anywhere = || self.rooms.iter().find(|ticket| ticket.code == *code);
        (self.at(code, base)).or_else(|| anywhere().filter(|_| base.is_none()))
    }

    /// The ticket whose [`Ticket::base`] is just this.
    pub fn at(&self, code: &Code, base: Option<&Base>) -> Option<&Ticket> {
        (self.rooms.iter()).find(|ticket| (&ticket.code, ticket.base.as_ref()) == (code, base))
    }

    pub fn keep(&mut self, ticket: Ticket) {
        self.forget(&ticket.code, ticket.base.as_ref());
        self.rooms.insert(0, ticket);
    }

    pub fn forget(&mut self, code: &Code, base: Option<&Base>) {
        (self.rooms).retain(|ticket| (&ticket.code, ticket.base.as_ref()) != (code, base));
    }
}
