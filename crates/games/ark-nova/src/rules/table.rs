//! Everything that is public, and what it is waiting for.

use super::few::Few;
use super::pending::{Activity, Pending, Relocation, Using};
use super::player::Player;
use crate::components::tracks::{DONATIONS, FOLDERS, SOLO_ROUNDS};
use crate::components::*;
use baize_rules::{Seat, SeatSet};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Table {
    pub phase: Phase,
    pub players: Vec<Player>,
    /// Whose turn or income it is, and so who owns the pending effects.
    pub current: Seat,
    /// Those who have yet to make a choice that everyone makes at once.
    pub waiting: SeatSet,
    pub turn: Turn,
    /// Turns finished, by all the seats together.
    pub turns: u32,
    /// Once the end is triggered: the turns that have yet to begin.
    pub last_turns: Option<u8>,
    /// A score has touched 100, under the option that makes that enough.
    pub touched_target: bool,
    pub break_steps: u8,

    pub display: [Option<Folder>; FOLDERS],
    /// Deck cards that are face up while one is picked.
    pub shown: Cards,
    /// Cards on their way to or in a hand that everyone is being shown. Only a step has any.
    pub flashed: Cards,
    /// The projects laid out at setup.
    pub base_projects: Few<Posted, 4>,
    /// The upper row, the newest first.
    pub new_projects: Few<Posted, 4>,
    /// Setup projects that are not in use.
    pub spare_projects: Cards,
    pub partners: Few<Icon, 5>,
    pub universities: Few<University, 3>,
    /// Whether the board has its placeholder for the category universities.
    pub placeholder: bool,
    pub donations: [Spot; DONATIONS.len()],
    /// The bonus tiles at 5 and at 8 conservation points.
    pub milestones: [Few<BonusTile, 2>; 2],
    /// The bonus tile beyond 15 reputation.
    pub surplus_tile: Option<BonusTile>,
    /// Whether everyone has given up a final scoring card.
    pub goals_cut: bool,
    /// How many final scoring cards have gone under their deck.
    pub goals_returned: u8,

    /// Effects that have begun. The last is the one being asked.
    pub asking: Vec<Pending>,
    /// Effects that the current player resolves in any order.
    pub pool: Vec<Pending>,
    /// Effects that wait until the action is over.
    pub after: Vec<Pending>,
    /// Cards that the effect being asked has already used.
    pub handled: Cards,
    pub relocation: Option<Relocation>,
    pub challenge: Challenge,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Maps,
    /// Two rounds of keeping one alternate action card and passing on the rest.
    Draft(u8),
    /// Keeping two of the drafted cards.
    Alternates,
    OpeningHand,
    Turn,
    /// The first step of a break.
    HandLimit,
    Income,
    /// Giving up a final scoring card because nobody reached 10 conservation points.
    FinalCut,
    /// One game of the solo challenge is scored, and another follows.
    BetweenGames,
    Over,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Turn {
    /// In a break, the player who called it.
    pub seat: Seat,
    /// The turn's action card has been chosen.
    pub acted: bool,
    /// The card that is out of its slot, with its Multiplier repeats.
    pub using: Option<Using>,
    pub activity: Option<Activity>,
    pub used_venom: bool,
    pub used_harbor: bool,
    /// Waivers from camouflage.
    pub waivers: u8,
    /// A pavilion has given its X-token in this action or income.
    pub gardened: bool,
    /// The player has said that the turn or income is over.
    pub ended: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Folder {
    pub card: Card,
    pub mark: Option<Seat>,
}

/// A project on the association board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Posted {
    pub card: Card,
    pub slots: [Spot; 3],
}

/// A place for one cube.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Spot {
    Free,
    Blocked,
    Taken(Seat),
}

/// The earlier games of the solo challenge, and what is set aside.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Challenge {
    pub scores: Vec<i16>,
    /// Zoo cards that are out, and setup projects that will not be laid out again.
    pub cards: Cards,
    pub goals: Vec<Goal>,
    pub maps: Vec<MapId>,
    pub tiles: Vec<BonusTile>,
}

/// What the active seats are being asked.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ask {
    /// `Map`.
    Map,
    /// `Draft`.
    Draft,
    /// `Alternates`.
    Alternates,
    /// `Card`, to discard, until four are left.
    OpeningHand,
    /// `Card`, to discard.
    HandLimit,
    /// `Goal`, to discard.
    GoalCut,
    /// `Perform` or `TakeX`.
    Turn,
    /// The same card again for a Multiplier, or `Done`.
    Again(Using),
    /// The next step of an action, or `Done`.
    Act(Activity),
    /// `Resolve`: which effect of the pool comes next.
    Order,
    Effect(Pending),
    /// The harbor or a kept tile, or `Done` to end the turn or income.
    LastCall,
    /// `Done`.
    NextGame,
    Over,
}

impl Table {
    pub fn ask(&self) -> Ask {
        match self.phase {
            Phase::Maps => Ask::Map,
            Phase::Draft(_) => Ask::Draft,
            Phase::Alternates => Ask::Alternates,
            Phase::OpeningHand => Ask::OpeningHand,
            Phase::HandLimit => Ask::HandLimit,
            Phase::FinalCut => Ask::GoalCut,
            Phase::BetweenGames => Ask::NextGame,
            Phase::Over => Ask::Over,
            Phase::Turn | Phase::Income => match (self.asking.last(), &self.turn) {
                _ if !self.waiting.is_empty() => Ask::GoalCut,
                (Some(&pending), _) => Ask::Effect(pending),
                _ if !self.pool.is_empty() => Ask::Order,
                (
                    _,
                    &Turn {
                        activity: Some(activity),
                        ..
                    },
                ) => Ask::Act(activity),
                (
                    _,
                    &Turn {
                        using: Some(using), ..
                    },
                ) => Ask::Again(using),
                (_, Turn { acted: false, .. }) => Ask::Turn,
                _ => Ask::LastCall,
            },
        }
    }

    pub fn active(&self) -> SeatSet {
        match self.asking.last() {
            _ if self.phase == Phase::Over => SeatSet::EMPTY,
            _ if !self.waiting.is_empty() => self.waiting,
            Some(&Pending {
                effect: Effect::Robbed(victim),
                ..
            }) => SeatSet::only(victim),
            _ => SeatSet::only(self.current),
        }
    }

    pub fn player(&self, seat: Seat) -> &Player {
        &self.players[seat.index()]
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        Seat::all(self.players.len() as u8)
    }

    pub fn rivals(&self, seat: Seat) -> impl Iterator<Item = Seat> + Clone + use<> {
        self.seats().filter(move |&other| other != seat)
    }

    pub fn next(&self, seat: Seat) -> Seat {
        Seat((seat.0 + 1) % self.players.len() as u8)
    }

    pub fn previous(&self, seat: Seat) -> Seat {
        let players = self.players.len() as u8;
        Seat((seat.0 + players - 1) % players)
    }

    /// The cards in the display, each with its folder's number from 1.
    pub fn folders(&self) -> impl Iterator<Item = (u8, Folder)> + Clone + use<> {
        (1..)
            .zip(self.display)
            .filter_map(|(number, folder)| Some((number, folder?)))
    }

    pub fn folder_of(&self, card: Card) -> Option<u8> {
        self.folders()
            .find(|(_, folder)| folder.card == card)
            .map(|(number, _)| number)
    }

    /// Every project on the association board.
    pub fn projects(&self) -> impl Iterator<Item = Posted> + Clone + use<> {
        self.base_projects.iter().chain(self.new_projects.iter())
    }

    /// The turns finished in this solo game, which may not be the first of a challenge.
    pub fn solo_turns(&self) -> u8 {
        let each = u32::from(SOLO_ROUNDS.iter().sum::<u8>());
        (self
            .turns
            .saturating_sub(each * self.challenge.scores.len() as u32))
        .min(each) as u8
    }

    /// The round of a solo game from 1, and its turns that are not yet finished.
    pub fn solo_round(&self) -> (u8, u8) {
        let mut ends = 0;
        for (round, turns) in (1..).zip(SOLO_ROUNDS) {
            ends += turns;
            if self.solo_turns() < ends {
                return (round, ends - self.solo_turns());
            }
        }
        (SOLO_ROUNDS.len() as u8, 0)
    }
}
