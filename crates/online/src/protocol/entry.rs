//! Coming into a room, and being turned away.

use super::{Code, MemberId, SandboxStart, Token};
use baize_rules::{Control, Save, Setup};
use serde::{Deserialize, Serialize};

/// Raised by any change to a message or to a game's view. `Hello::version` and [`Closed`] keep
/// their shapes in every version, so that a mismatch can always be explained.
pub const VERSION: u32 = 1;

/// The first frame on a socket.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hello {
    pub version: u32,
    pub entry: Entry,
}

impl Hello {
    pub fn new(entry: Entry) -> Self {
        Self {
            version: VERSION,
            entry,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Entry {
    /// Only at `routes::NEW_ROOM`. The founder owns the room, and has its first human seat.
    Create { name: String, room: Box<Founding> },
    /// A newcomer, who watches until they take a seat.
    Join { name: String },
    /// A member comes back. Any other connection of theirs is closed with [`Why::Elsewhere`].
    Return(Token),
    /// With a private link's key, the member moves here: they get a new token and the old one stops.
    Move(Token),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Founding {
    /// `seats` has `setup.players` entries, and a `Human` one is open. `setup.tables` holds any
    /// corrected components.
    Game { setup: Setup, seats: Vec<Control> },
    /// A local save. Its human seats are open, and what is undrawn is shuffled afresh at the start.
    Continue(Save),
    /// It is in play at once, and its open seats may be taken or left at any time.
    Sandbox { seats: u8, start: SandboxStart },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Welcome {
    pub code: Code,
    pub you: MemberId,
    /// Keep it, and come back with [`Entry::Return`].
    pub token: Token,
    /// The number of this member's last command that was dealt with, or 0.
    pub done: u64,
}

/// The last frame on a socket, and the body of any refusal over HTTP.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Closed {
    pub why: Why,
    /// A sentence for the player.
    pub text: String,
}

impl Closed {
    pub fn new(why: Why, text: impl Into<String>) -> Self {
        let text = text.into();
        Self { why, text }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Why {
    /// The versions differ.
    Update,
    /// The code is wrong, or the room has expired.
    NoRoom,
    /// The token or key no longer works. Forget it; `Entry::Join` is still open.
    BadToken,
    /// The member has connected from another tab or device. Come back only if the player asks.
    Elsewhere,
    /// The member left.
    Left,
    /// The message cannot be used, and sending it again will not help.
    BadMessage,
    /// A limit on rooms, members, connections or wrong codes was reached.
    Full,
    /// The client sent too fast or read too slowly.
    Pace,
    /// The server is stopping, or could not go on with the room just now.
    Restarting,
    #[serde(other)]
    Unknown,
}

impl Why {
    /// Whether a client should come back by itself, after a pause.
    pub fn is_passing(self) -> bool {
        matches!(self, Self::Pace | Self::Restarting)
    }
}
