//! What is said once a member is in a room.

use super::{Closed, Line, MemberId, RoomView, SandboxRequest, SandboxUpdate, Token, Welcome};
use baize_host::{Request, Update};
use baize_pieces::{Id, Point, Pose, Seat};
use baize_rules::{Control, Level, Save, Setup};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ToServer {
    /// `number` is above that of the member's last command, or the command is taken for a repeat.
    Do { number: u64, command: Command },
    /// Passed on to the others, and not kept. Send it at most `limits::POINTERS_PER_SECOND`.
    Pointer(Pointer),
    /// "Look here." Everyone gets it, the sender too.
    Ping(Locus),
    /// Send one every `limits::HEARTBEAT_SECONDS`. It is answered in kind.
    Heartbeat,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Command {
    /// Goes to the game's host, whose refusal comes as `Update::Refused`. `Request::TakeBack` opens
    /// a `Proposal` if any other person is seated.
    Play(Request),
    Sandbox(SandboxRequest),
    /// Answers a proposal. Its own seat may withdraw it by not agreeing.
    Consent {
        proposal: u64,
        agree: bool,
    },
    Chat(String),
    /// Calls a seat that the table is waiting for.
    Nudge(Seat),
    Rename(String),
    /// Takes an open seat, or changes to it: in the lobby, or in a sandbox.
    Sit(Seat),
    /// Becomes a spectator: in the lobby, or in a sandbox.
    Stand,
    /// Leaves for good. In a game, the seat is then abandoned. An owner's room passes to another.
    Leave,
    /// Asks for a [`ToClient::PrivateKey`]. Any earlier key of this member stops working.
    PrivateLink,
    /// Asks for the [`ToClient::Save`] of a game that is over, until the next one starts.
    Download,

    /// The owner, in the lobby: another game, seat count, options or tables.
    Configure(Setup),
    /// The owner, in the lobby: puts a bot in a seat, or with `Human` opens it. Whoever sat there
    /// becomes a spectator.
    Fill {
        seat: Seat,
        control: Control,
    },
    /// The owner: begins, with bots of this level in the seats that are still open.
    Start {
        bots: Level,
    },
    /// The owner: goes back to the lobby when the game is over.
    Again,
    /// The owner, at any time: seconds within `limits::REPLY_SECONDS`, or no clock.
    ReplyClock(Option<u16>),
    /// The owner, in play: gives away an abandoned seat, or a bot's.
    HandOver {
        seat: Seat,
        to: Heir,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Heir {
    Bot(Level),
    Newcomer(MemberId),
    /// Opens a seat in a sandbox.
    Nobody,
}

/// A point of the table. Seats may see the boards in different places, so it is measured from the
/// piece that it is `on`, if any.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Locus {
    pub on: Option<Id>,
    pub at: Point,
}

/// Where a member's hand is. The default is nowhere.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Pointer {
    pub at: Option<Locus>,
    pub held: Option<Held>,
}

/// A piece in the air. Name only a piece that the public layout has under the same id.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Held {
    pub piece: Id,
    /// Measured as the pointer is.
    pub pose: Pose,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ToClient {
    Welcome(Welcome),
    /// The command is on disk, and all that it caused has been sent; or it was refused, in these
    /// words, and changed nothing. A repeat is answered with no refusal.
    Done {
        number: u64,
        refusal: Option<String>,
    },
    Room(RoomView),
    /// For the owner of a lobby, on coming to it: the game as it is set up, with its corrected tables.
    Chosen(Setup),
    /// The game to show, with all its tables, and whose view of it follows: at the start, after
    /// each `Welcome`, and when the member is handed a seat. `Update::Reset` comes next.
    Table {
        setup: Setup,
        seat: Option<Seat>,
    },
    /// `Standing::waiting` says whom the table is waiting for, to spectators too.
    Play(Update),
    Sandbox(SandboxUpdate),
    /// The reply clocks that are running. It replaces the last, and there are none after a `Welcome`.
    Clocks(Vec<Countdown>),
    /// The latest lines, in place of any that the client has.
    ChatSoFar(Vec<Line>),
    Chat(Line),
    /// A member who is no longer connected has no pointer.
    Pointer {
        from: MemberId,
        pointer: Pointer,
    },
    Ping {
        from: MemberId,
        at: Locus,
    },
    /// Everyone hears it; the seat's own player should be roused.
    Nudge {
        from: MemberId,
        seat: Seat,
    },
    /// For `routes::private_link`.
    PrivateKey(Token),
    Save(Box<Save>),
    Heartbeat,
    Closed(Closed),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Countdown {
    pub seat: Seat,
    /// What was left when this was sent.
    pub milliseconds: u64,
}
