//! The visible steps of play. Each is reported with the state just after it.

use super::action::{Home, Task};
use super::pending::Cause;
use super::player::TaskKind;
use crate::components::*;
use baize_rules::Seat;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    ChoseMap(Seat),
    /// The drafted cards have been put in this player's row.
    Equipped(Seat),
    /// The opening hands or the draft's cards have been dealt or passed on.
    Dealt,
    /// The display has closed up and been refilled.
    Refilled,
    TurnBegan(Seat),
    Performed {
        seat: Seat,
        card: ActionKind,
        owner: Seat,
        strength: u8,
        x: u8,
    },
    /// The X-token action.
    Rested {
        seat: Seat,
        card: ActionKind,
    },
    /// With no cause, the card has been used.
    Shifted {
        seat: Seat,
        card: ActionKind,
        slot: u8,
        cause: Option<Cause>,
    },
    /// Below 0 it was paid or lost. Prices are in the event of what was bought instead.
    Gained {
        seat: Seat,
        resource: Resource,
        amount: i16,
        cause: Cause,
    },
    BreakAdvanced {
        seat: Seat,
        steps: u8,
    },
    /// With no price, it was free.
    Built {
        seat: Seat,
        tile: Tile,
        hexes: Hexes,
        price: Option<u8>,
    },
    Demolished {
        seat: Seat,
        tile: Tile,
        hexes: Hexes,
    },
    Lifted {
        seat: Seat,
        tile: Tile,
    },
    PutBack {
        seat: Seat,
        tile: Tile,
        hexes: Hexes,
    },
    RelocationUndone(Seat),
    Enlarged {
        seat: Seat,
        hexes: Hexes,
    },
    /// An animal, which has a home, or a sponsor. It came from a folder or else from the hand.
    Played {
        seat: Seat,
        card: Card,
        price: u8,
        folder: Option<u8>,
        home: Option<Home>,
    },
    MovedIn {
        seat: Seat,
        card: Card,
        tile: Tile,
    },
    Vacated {
        seat: Seat,
        home: Home,
    },
    /// A released animal or a dismissed person.
    Left {
        seat: Seat,
        card: Card,
    },
    /// A card that only its player sees goes to their hand.
    Drew {
        seat: Seat,
        card: Card,
        cause: Cause,
    },
    /// A card that everyone sees goes to a hand.
    Took {
        seat: Seat,
        card: Card,
        cause: Cause,
    },
    /// Face down, from a hand.
    Discarded {
        seat: Seat,
        card: Card,
        cause: Cause,
    },
    Pouched {
        seat: Seat,
        card: Card,
        cause: Cause,
    },
    /// From the display or the upper row to the discard pile.
    Cleared {
        card: Card,
        cause: Cause,
    },
    /// The table's `shown` cards have been turned up.
    Showed {
        seat: Seat,
        cause: Cause,
    },
    /// The table's `flashed` cards are this player's hand.
    ShowedHand(Seat),
    Looked {
        seat: Seat,
        cause: Cause,
    },
    /// The cards that were shown or looked at, and not picked, are put away.
    PutAway,
    FoundNothing {
        seat: Seat,
        cause: Cause,
    },
    Reshuffled,
    Marked {
        seat: Seat,
        card: Card,
    },
    DrewGoal {
        seat: Seat,
        goal: Goal,
    },
    DiscardedGoal {
        seat: Seat,
        goal: Goal,
    },
    Upgraded {
        seat: Seat,
        card: ActionKind,
    },
    Hired(Seat),
    Worked {
        seat: Seat,
        task: Task,
        workers: u8,
        price: u8,
    },
    Recalled {
        seat: Seat,
        task: TaskKind,
    },
    Partnered {
        seat: Seat,
        continent: Icon,
    },
    Enrolled {
        seat: Seat,
        university: University,
    },
    Uncovered {
        seat: Seat,
        space: u8,
    },
    Donated {
        seat: Seat,
        price: u8,
    },
    TookTile {
        seat: Seat,
        tile: BonusTile,
    },
    UsedTile {
        seat: Seat,
        tile: BonusTile,
    },
    UsedCharge {
        seat: Seat,
        card: Card,
    },
    Specialised {
        seat: Seat,
        class: Class,
    },
    /// A token has been put on one of this player's action cards.
    Token {
        seat: Seat,
        card: ActionKind,
        token: Token,
    },
    /// It took a card, which only these two see, or else so much money.
    Pilfered {
        seat: Seat,
        victim: Seat,
        card: Option<Card>,
        money: u8,
    },
    /// Every gain from here to the next `IncomeBegan` or `BreakEnded` belongs to the break.
    BreakBegan,
    /// Tokens are gone, workers are home and the association board is restocked.
    Tidied,
    IncomeBegan(Seat),
    BreakEnded,
    EndTriggered {
        in_break: bool,
    },
    /// Final scoring begins, perhaps only because the turns ran out.
    FinalScoring {
        capped: bool,
    },
    Over,
    /// The next game of the solo challenge is set up.
    NextGame,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    Multiplier,
    Venom,
    Constriction,
}
