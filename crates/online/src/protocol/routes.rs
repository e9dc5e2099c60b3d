//! Paths and links. A `base` is a server's address with its last slash, as `http://10.0.0.5:8643/`.
//!
//! Every path of a room starts with its code, so that a proxy can spread rooms over servers.

use super::{Code, Token};

pub const DEFAULT_PORT: u16 = 8643;

/// `GET` answers 200 and `{"status": "ok", "protocol": VERSION, ...}`.
pub const HEALTH: &str = "health";

/// The WebSocket for `Entry::Create`. It goes on as the new room's socket.
pub const NEW_ROOM: &str = "rooms/new";

/// The WebSocket for every other `Entry`.
pub fn socket(code: &Code) -> String {
    format!("rooms/{code}/socket")
}

/// `PUT`, `GET` or `HEAD` a picture or model by the SHA-256 of its bytes, in lower-case hex, with
/// `Authorization: Bearer TOKEN`. Spectators may not `PUT`. A refusal's body is a `Closed`.
pub fn picture(code: &Code, hash: &str) -> String {
    format!("rooms/{code}/pictures/{hash}")
}

/// What everyone is sent. It holds no token.
pub fn invitation(base: &str, code: &Code) -> String {
    format!("{base}?join={code}")
}

/// Moves a seat to the device that opens it. The key is in the fragment, which no proxy logs.
pub fn private_link(base: &str, code: &Code, key: &Token) -> String {
    format!("{base}?join={code}#key={}", key.0)
}
