//! What passes between a client and whatever drives it.

use crate::Closed;

/// What happened to the socket or the device.
#[derive(Clone, Debug)]
pub enum Event {
    Opened,
    Text(String),
    /// With the cause, if one is known.
    Closed(String),
    /// The device has woken or found a network, or the player is impatient.
    Roused,
}

/// What to do with the socket.
#[derive(Clone, Debug, PartialEq)]
pub enum Errand {
    /// Opens a socket in place of any other, of which nothing more is to be told.
    Dial(String),
    Send(String),
    HangUp,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Status {
    Connecting,
    In,
    /// Commands wait, and the client goes on trying.
    Reconnecting,
    /// For good.
    Out(Closed),
}
