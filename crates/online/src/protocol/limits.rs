//! The limits that are the same on every server.

use std::ops::RangeInclusive;

/// One frame from a client. It may hold a game's corrected tables.
pub const MESSAGE_BYTES: usize = 1 << 20;
/// The `Hello` that creates a room, which may hold a save.
pub const FOUNDING_BYTES: usize = 16 << 20;
/// Frames from one connection. A large frame counts once more for each 16 KB of it.
pub const MESSAGES_PER_SECOND: u32 = 60;
/// How many may come at once after a lull.
pub const MESSAGE_BURST: u32 = 300;
pub const POINTERS_PER_SECOND: u32 = 15;
pub const CHAT_CHARACTERS: usize = 500;
/// How many lines of chat a room keeps.
pub const CHAT_LINES: usize = 100;
/// Players and spectators in one room.
pub const MEMBERS: usize = 32;
pub const PICTURE_BYTES: usize = 32 << 20;
pub const ROOM_PICTURE_BYTES: u64 = 256 << 20;
pub const ROOM_PICTURES: u64 = 4096;
pub const REPLY_SECONDS: RangeInclusive<u16> = 1..=3600;
pub const HEARTBEAT_SECONDS: u64 = 10;
/// Either end takes this much silence for a lost connection. The server also sends WebSocket
/// pings, which a browser answers for a page that is asleep in a hidden tab.
pub const SILENCE_SECONDS: u64 = 30;
