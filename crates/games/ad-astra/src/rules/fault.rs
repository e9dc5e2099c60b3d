//! Why an action is illegal.

use crate::Phase;
use crate::components::{Artifact, Category, Cost, Goods, Pawn, Planet, Resource, System};
use baize_rules::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// With who is to act, unless the game is over.
    NotAsked(Option<Seat>),
    /// The action does not answer the open question.
    NotNow(Phase),
    NotHeld(Artifact),
    WrongMoment(Artifact),
    NoSuchSlot,
    SlotTaken(u8),
    AlreadyPlanned,
    SetAside,
    ResourceNotOnCard([Resource; 2]),
    CategoryNotOnCard([Category; 2]),
    SystemNotOnCard([System; 2]),
    SolIsClosed,
    NoShip,
    ShipHasMoved,
    NoRoom(System),
    TooLittleEnergy {
        cost: u8,
        held: u8,
    },
    OutsideSystem(System),
    AlreadyThere(Planet),
    Blocked(Planet, Seat),
    SupplyEmpty(Pawn),
    NoArtifactBuilds(Pawn),
    /// The pawn has nothing of its builder's to stand on there.
    NoFoothold(Pawn),
    Settled(Planet),
    Terraformed(Planet),
    Uninhabitable {
        planet: Planet,
        with_engine: bool,
    },
    CannotAfford {
        pawn: Pawn,
        cost: Cost,
    },
    WrongPayment {
        pawn: Pawn,
        cost: Cost,
    },
    /// With the cards that are missing.
    HandLacks(Goods),
    PartnerLacks(Seat, Goods),
    BankLacks(Goods),
    TakeExactly(u8),
    Conversion,
    SameResource,
    WrongPartner,
    CounterToOwner(Seat),
    NoSecondCounter,
    NoOffersLeft(Seat),
    EmptySide,
    OfferTooLarge,
    NotASet(Category),
    ReturnExactly(u8),
}
