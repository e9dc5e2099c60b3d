//! Why an action is refused. None of these depends on another player's hand.

use crate::Pattern;
use crate::components::{Exhibit, Path, Species};
use baize_pieces::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    GameOver,
    WaitingFor(Seat),
    NoSuchSeat,
    AnswerFirst,
    NothingToAnswer,
    OpenFirst,
    FloorOnly,
    MoverCannotPass,
    AlreadyActed,
    AlreadyAnnounced,
    NoFloorRoundsLeft,
    NoThreadsLeft,
    ThreadFull,

    NoReserve,
    NotAnEntrance(Exhibit),
    NoSuchExhibit(Exhibit),
    NoPath(Path),
    NoTunnel(Path),
    NoSpace(Path),
    NoAnimal(Exhibit),
    NoPeacock(Exhibit),
    NoPassenger,
    Full(Exhibit),
    PeacockBarred,
    KeeperStays,
    Avoided(Pattern),
    NoAbilities,
    NotInGame(Species),
    OwnTile,
    TilesUsed(Seat),
    Pointless(Species),
    NotLent(Seat),
    ShortOfVotes(u8),
    SurplusVotes,
    BribeTooSmall,
    TooFewPeacocks,
    NoBonus,
    WrongBonus,
    NoTileToRecover,

    OfferToSelf,
    CounterElsewhere,
    EmptyOffer,
    TooManyTerms,
    RepeatedTerm,
    BadAmount,
    BadToken,
    BadPromise,
    TooManyPromises,
    OnlyMoverGives,
    OnlyToMover,
    MoverCannotWithhold,
    NotAtBonus,
    NeedsMotion,
    IdleMotion,
    NotAnnounced,
    AlreadyDeclined,
    NoSuchVotes(Seat),
    TileNotWanted(Seat),
    AlreadyLent(Seat),
    Withholding(Seat),
    BonusAlreadyFixed,
    NoActionLeft,

    LacksToken,
    CannotAfford,
    NoExactChange,
    CannotCoverPledges,
    WouldLoseBonus,
}

pub fn require(holds: bool, fault: Fault) -> Result<(), Fault> {
    if holds { Ok(()) } else { Err(fault) }
}
