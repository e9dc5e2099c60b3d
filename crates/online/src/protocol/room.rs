//! What everybody in a room may know about it.

use baize_pieces::{Colour, Seat, SeatSet};
use baize_rules::Level;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Public, and never used twice in a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct MemberId(pub u32);

/// Sent whole whenever any of it changes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoomView {
    pub activity: Activity,
    pub phase: Phase,
    pub owner: MemberId,
    /// Everyone with a seat, the owner, and the spectators who are connected.
    pub members: Vec<Member>,
    /// By seat.
    pub chairs: Vec<Chair>,
    /// How long a seat has to answer in a bargain before the server declines for it.
    pub reply_seconds: Option<u16>,
    pub proposal: Option<Proposal>,
    /// The lobby follows a game, whose save can still be downloaded.
    pub has_last_game: bool,
    /// The room is deleted at this time, in seconds since 1970, unless it is used before then.
    /// It is always the start of a day in UTC.
    pub expires: u64,
}

impl RoomView {
    pub fn member(&self, id: MemberId) -> Option<&Member> {
        self.members.iter().find(|member| member.id == id)
    }

    pub fn seat_of(&self, id: MemberId) -> Option<Seat> {
        let is_theirs = |chair: &Chair| chair.occupant == Occupant::Member(id);
        (self.chairs.iter().position(is_theirs)).map(|index| Seat(index as u8))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Activity {
    Game {
        game: String,
        /// Every option, spelled out.
        options: BTreeMap<String, String>,
        /// The names of the component tables that differ from the built-in ones.
        corrected: Vec<String>,
        /// It goes on from a local save.
        continued: bool,
    },
    Sandbox,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Lobby,
    Playing,
    Over,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Member {
    pub id: MemberId,
    pub name: String,
    pub connected: bool,
    /// They have held no seat in this game, so one can be handed to them.
    pub is_newcomer: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Chair {
    pub occupant: Occupant,
    /// The member's name; else the name in a continued save, or the colour's.
    pub name: String,
    pub colour: Colour,
    /// Its player has left, or has been away long enough for the owner to hand it over.
    pub abandoned: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Occupant {
    Open,
    Member(MemberId),
    Bot(Level),
}

/// A seat asks to take back its last decision, and all that has followed. It lapses when a person
/// makes a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Proposal {
    pub id: u64,
    pub by: Seat,
    /// Who has yet to agree.
    pub waiting: SeatSet,
}

/// A line of chat. It is plain text, to be shown as it is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Line {
    /// Nobody, when the room itself announces something.
    pub from: Option<MemberId>,
    /// The speaker's name at the time, or empty.
    pub name: String,
    pub text: String,
}
