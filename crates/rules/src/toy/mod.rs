//! A small game with secret hands and sealed choices, for testing whatever runs games.
//!
//! Each seat is dealt three of the cards 1 to 12. In each of three rounds all seats seal a bid at
//! once. The highest bidder takes one or two points, the others nod, and the bidder takes again.

mod rules;
mod table;

use crate::{Seat, SeatSet, Setup, Signal};
use serde::{Deserialize, Serialize};
use std::sync::atomic::AtomicU32;

const CARDS: u8 = 12;
const ROUNDS: usize = 3;

pub struct Toy {
    players: u8,
    flaw: Option<Flaw>,
    /// Memory that no game should have, for the flaws that need it.
    calls: AtomicU32,
}

/// A deliberate mistake, to show that some law notices it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Flaw {
    NeverEnds,
    LosesACard,
    ForgetsToAsk,
    ListsTooMuch,
    AcceptsAnyCard,
    ActsOutOfTurn,
    SilentRefusal,
    RefusalCostsAPoint,
    LoadForgetsBids,
    DealsByWhim,
    ViewShowsNextHand,
    RefusalNamesHolder,
    LogNamesBid,
    LogNamesHand,
    RevealIsFree,
    ReshufflesHands,
    SheetOmitsALine,
    TwinIds,
    ParentComesLast,
    RestlessLayout,
    NoModel,
    NoPicture,
    SpotIsMissing,
    OffersTooMuch,
    ButtonIsMissing,
}

impl Flaw {
    pub fn setup(self, players: u8) -> Setup {
        let mut setup = Setup::new("toy", players);
        setup.tables.insert("flaw".into(), format!("\"{self:?}\""));
        setup
    }
}

impl Toy {
    fn has(&self, flaw: Flaw) -> bool {
        self.flaw == Some(flaw)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Bid(u8),
    Take(u8),
    Nod,
    Signal(Signal),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    /// A sealed bid stays in its hand until all are shown.
    hands: Vec<Vec<u8>>,
    bids: Vec<Option<u8>>,
    table: Table,
}

/// What everyone can see.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Table {
    phase: Phase,
    waiting: SeatSet,
    /// These seats are asked to nod.
    #[serde(default)]
    raised: SeatSet,
    leader: Seat,
    shown: Vec<u8>,
    scores: Vec<i32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Phase {
    Bid,
    Take,
    Nod,
    TakeAgain,
    Over,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct View {
    seat: Option<Seat>,
    hand: Vec<u8>,
    bid: Option<u8>,
    glimpse: Option<u8>,
    table: Table,
}

pub enum Event {
    Acted(Seat, Action),
    /// A step that only this seat can see.
    Pondered(Seat),
    Won(Seat),
}
