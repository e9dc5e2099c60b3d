//! Why an action is refused.

use super::player::TaskKind;
use crate::components::*;
use baize_rules::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    GameOver,
    WaitingFor(Seat),
    /// It does not answer what is being asked.
    NotAsked,
    /// The effect cannot be declined, or the action has done nothing yet.
    MustGoOn,
    Short {
        of: Resource,
        need: u16,
        have: u16,
    },
    TokensFull,
    /// The strength that is needed, and that is left.
    TooWeak {
        need: u8,
        have: u8,
    },
    NeedsUpgrade(ActionKind),
    /// At this strength the card could do nothing.
    NothingToDo(ActionKind, u8),
    /// A Multiplier or an ability allows only this card.
    OnlyCard(ActionKind),
    NoMixing,
    NoTokenAction,
    /// Hypnosis reaches only slots 1 to 3.
    OutOfReach(ActionKind),
    /// The alternate card does not allow it, or not again.
    NoTwist,

    NotAvailable(Card),
    NotEligible(Card),
    OutOfRange {
        card: Card,
        folder: u8,
        range: u8,
    },
    /// So many of the condition's symbols are missing.
    Lacks {
        card: Card,
        condition: Condition,
        missing: u8,
    },
    TooDear {
        card: Card,
        price: u8,
        have: u16,
    },
    Banned(Class),
    OnlySmall,
    NoHome(Card),
    NotItsHome(Card),
    /// The enclosure would do, but goes by this hex.
    NamedBy(Hex),
    Occupied,
    TooSmall {
        need: u8,
        have: u8,
    },
    NoRoom {
        need: u8,
        have: u8,
    },
    /// The building must touch so many hexes of rock or water.
    MustTouch {
        terrain: Icon,
        need: u8,
        have: u8,
    },
    NoHerd(u8),
    NoPlace(Tile),

    NotForSale(Tile),
    WrongShape(Tile),
    OneBuilding,
    SameBuilding(Tile),
    NoCopy,
    OnlyOne(Tile),
    Covered(Hexes),
    Terrain(Hexes),
    UpgradeOnly(Hexes),
    NotAdjacent,
    /// So many of its hexes must be on the border.
    NotOnBorder(u8),
    NotOnWater,
    KioskTooClose,
    /// It would leave a sponsor's building with nowhere to go.
    TakesLastPlace(Tile),

    TaskDone,
    TaskClosed(TaskKind),
    NoWorkers {
        need: u8,
        have: u8,
    },
    AllHired,
    ReputationCapped,
    NotInStock,
    AlreadyOwned,
    PartnersFull,
    UniversitiesFull,
    NoCubes,
    AlreadySupported(Card),
    SlotTaken(Card),
    /// The need, and the player's count with wild icons.
    NeedUnmet {
        project: Card,
        need: Need,
        have: u8,
    },
    TaskFirst,
}

pub(super) type Verdict = Result<(), Fault>;
