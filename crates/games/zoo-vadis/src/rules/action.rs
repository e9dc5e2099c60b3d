//! What a seat sends.

use crate::{Bonus, Motion, Offer, Tokens};
use baize_rules::Signal;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Puts a motion to the table and starts a floor round. It commits the mover to nothing.
    Announce(Motion),
    /// Starts a floor round without a motion.
    CallFloor,
    Pass,
    /// Opens a thread.
    Offer(Offer),
    Accept(Option<Why>),
    Decline(Option<Why>),
    Counter(Offer, Option<Why>),
    /// Takes the turn's action, with the tokens that bribe peacocks.
    Execute(Motion, Tokens),
    Bonus(Bonus),
    /// A seat with its hand up is asked at its next place in a floor round.
    Signal(Signal),
}

/// A remark that goes with an answer. It has no effect on the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Why {
    FairPrice,
    KeepingMyWord,
    TooLittle,
    TooDear,
    YouLead,
    YouWouldWin,
    YouBrokeYourWord,
    BetterPlan,
}
