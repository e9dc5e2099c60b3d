use crate::{About, Chance, OptionSpec, Problem, Setup};
use baize_pieces::{Refusal, Seat, SeatSet, Told};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use std::fmt::Debug;

/// A plain value that can be stored or sent.
pub trait Data:
    Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static
{
}
impl<T: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static> Data
    for T
{
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Viewer {
    Seat(Seat),
    /// A spectator, or a screen that several players share.
    Public,
}

/// Whether undo may cross an action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Undo {
    Free,
    /// Nobody decided anything, so undo crosses it even when it is another seat's.
    Pass,
    /// It showed something that was hidden, or drew lots.
    Revealed,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outcome {
    pub scores: Vec<i32>,
    /// May be nobody, or not the top score.
    pub winners: SeatSet,
    /// Adds up to `scores`.
    pub sheet: Vec<ScoreLine>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ScoreLine {
    pub label: String,
    pub points: Vec<i32>,
}

/// The rules of a game. `self` holds its component tables and options, and never changes.
pub trait Game: Sized + Send + Sync + 'static {
    /// The whole truth. It is cheap to copy, and holds whatever chance is left.
    type State: Clone + Send + Sync;
    /// A state as it is saved: stable names and no caches.
    type Position: Data;
    /// What one viewer knows or could remember.
    type View: Data;
    type Action: Data;
    type Event;
    /// Why an action is illegal. It is cheap, and has no words until it is explained.
    type Fault: Debug;

    const ABOUT: About;

    fn options(players: u8) -> Vec<OptionSpec>;

    fn new(setup: &Setup) -> Result<Self, Problem>;

    fn start(&self, chance: Chance) -> Self::State;

    fn save(&self, state: &Self::State) -> Self::Position;

    /// Refuses a position that the rules could not lead to.
    fn load(&self, position: Self::Position) -> Result<Self::State, Problem>;

    /// Who may act now. It is empty only when the game is over.
    fn active(&self, state: &Self::State) -> SeatSet;

    /// Adds every legal action but offers.
    fn list(&self, state: &Self::State, seat: Seat, out: &mut Vec<Self::Action>);

    /// Any legal action of an active seat, and now and then an offer.
    fn sample(&self, state: &Self::State, seat: Seat, chance: &mut Chance) -> Self::Action;

    fn check(
        &self,
        state: &Self::State,
        seat: Seat,
        action: &Self::Action,
    ) -> Result<(), Self::Fault>;

    fn explain(&self, fault: &Self::Fault) -> Refusal;

    /// Takes a checked action and runs to the next decision, reporting each visible step.
    fn apply(
        &self,
        state: &mut Self::State,
        seat: Seat,
        action: &Self::Action,
        step: &mut impl FnMut(&Self::State, Self::Event),
    ) -> Undo;

    /// A forced move or standing pass, if making it gives nothing away to the other `humans`.
    fn automatic(&self, state: &Self::State, seat: Seat, humans: SeatSet) -> Option<Self::Action>;

    /// "No", when the seat is asked for no more than a reply in a bargain. A reply clock plays it.
    fn decline(&self, _state: &Self::State, _seat: Seat) -> Option<Self::Action> {
        None
    }

    fn view(&self, state: &Self::State, viewer: Viewer) -> Self::View;

    /// The log line for an event, given the state that was reported with it.
    fn tell(&self, state: &Self::State, event: &Self::Event, viewer: Viewer) -> Option<Told>;

    /// A state with the same view and the same legal actions.
    fn guess(&self, view: &Self::View, chance: &mut Chance) -> Self::State;

    /// Shuffles afresh all that is undrawn, and leaves whatever anyone holds or has seen where it is.
    /// `opening` is the earliest known state of the same game.
    fn reshuffle(&self, state: &mut Self::State, opening: &Self::State, chance: &mut Chance);

    fn scores(&self, state: &Self::State) -> Vec<i32>;

    /// How many turns have been played, by all the seats together.
    fn turns(&self, state: &Self::State) -> u32;

    fn outcome(&self, state: &Self::State) -> Option<Outcome>;

    /// Checks what must hold at every prompt, such as the count of components.
    fn audit(&self, state: &Self::State) -> Result<(), Problem>;
}
