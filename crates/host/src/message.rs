use crate::Job;
use baize_pieces::{Refusal, SeatSet, Text, Told};
use baize_rules::{Json, Outcome, Save, Signal, Viewer};
use serde::{Deserialize, Serialize};

/// Names one question put to one seat. A host never uses one twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct PromptId(pub(crate) u64);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Request {
    Act {
        prompt: PromptId,
        action: Json,
    },
    /// Needs no prompt, and leaves every open prompt as it is.
    Signal(Signal),
    /// Takes back the seat's last action, unless a reveal or another's decision has followed it.
    Undo,
    /// Goes back to the last decision of any human, across reveals and bots' moves.
    TakeBack,
    Hint {
        prompt: PromptId,
    },
    /// Asks for everything again.
    Sync,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Effect {
    Store(Save),
    Send(Viewer, Update),
    /// Do the job's parts anywhere, then give them to [`Host::answer`](crate::Host::answer).
    Think(Job),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Update {
    /// Replaces all that has been sent.
    Reset {
        view: Json,
        log: Vec<Told>,
    },
    Steps(Vec<Step>),
    /// Comes last after every change.
    Standing(Standing),
    /// Nothing has changed, and the last standing holds.
    Refused(Refusal),
    Hint {
        prompt: PromptId,
        action: Json,
        reason: Text,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Step {
    pub view: Json,
    pub told: Option<Told>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Standing {
    pub view: Json,
    pub waiting: SeatSet,
    /// Only for a seat that is being asked.
    pub prompt: Option<PromptId>,
    pub can_undo: bool,
    pub can_take_back: bool,
    pub outcome: Option<Outcome>,
}
