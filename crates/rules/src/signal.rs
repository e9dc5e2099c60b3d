use crate::{Json, Seat};
use serde::{Deserialize, Serialize};

/// What a seat may say at any moment, whoever is being asked.
///
/// A game that listens has a variant `Signal(Signal)` in its action, written as `signal`. The host
/// vouches for the sender and plays it through a seat that is active, so it is saved and replayed
/// like any action. It is never listed, and must not change who is active or what they may do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Signal {
    /// The seat wants to be asked where it would otherwise pass by itself.
    RaiseHand(Seat),
    LowerHand(Seat),
}

/// The shape that a signal has as an action of any game.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Carried {
    Signal(Signal),
}

impl Signal {
    pub fn seat(self) -> Seat {
        match self {
            Self::RaiseHand(seat) | Self::LowerHand(seat) => seat,
        }
    }

    pub fn to_action(self) -> Json {
        Json::of(&Carried::Signal(self))
    }

    pub fn in_action(action: &Json) -> Option<Self> {
        action.parse().ok().map(|Carried::Signal(signal)| signal)
    }
}
