//! A game in progress: what is on the table, and what is hidden.

use crate::components::{Artifact, Card, Goods, MAX_PLAYERS, Planet, SLOTS, Set, Surface};
use crate::{Chart, Phase, Player};
use baize_rules::{Seat, Viewer};
use serde::{Deserialize, Serialize};

/// The whole truth, which is also how it is saved.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct State {
    pub table: Table,
    pub secrets: Secrets,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    pub viewer: Viewer,
    pub table: Table,
    /// Only what the viewer knows, and never the deck. At the end it has everyone's artifacts.
    pub known: Secrets,
}

/// What everyone knows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Table {
    /// From 1.
    pub round: u8,
    /// Who holds the first player token.
    pub token: Seat,
    pub phase: Phase,
    /// The slots in use.
    pub board: Vec<Option<Slot>>,
    /// How many slots have been revealed, which is the number of the one being resolved.
    pub revealed: u8,
    pub players: Vec<Player>,
    pub bank: Goods,
    pub face_up: Chart,
    pub face_down: Set<Planet>,
    /// How many artifacts are left to draw.
    pub deck: u8,
}

/// An action card on the planning board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Slot {
    pub owner: Seat,
    /// Once it is revealed.
    pub card: Option<Card>,
    /// Who has seen it with the Oracle.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seen_by: Option<Seat>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Secrets {
    /// The face-down planets.
    pub planets: Chart,
    /// The face-down cards on the board.
    pub cards: [Option<Card>; SLOTS],
    /// The artifacts in each hand.
    pub artifacts: [Set<Artifact>; MAX_PLAYERS],
    /// The last is the top one.
    pub deck: Vec<Artifact>,
}

impl Table {
    pub fn player(&self, seat: Seat) -> &Player {
        &self.players[seat.index()]
    }

    pub fn player_mut(&mut self, seat: Seat) -> &mut Player {
        &mut self.players[seat.index()]
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        Seat::all(self.players.len() as u8)
    }

    pub fn after(&self, seat: Seat) -> Seat {
        let is_last = seat.index() + 1 == self.players.len();
        Seat(if is_last { 0 } else { seat.0 + 1 })
    }

    /// Every seat, beginning with this one.
    pub fn clockwise(&self, first: Seat) -> impl Iterator<Item = Seat> + Clone + use<> {
        (first.0..self.players.len() as u8)
            .chain(0..first.0)
            .map(Seat)
    }

    /// The card that was revealed last in this round, with its owner.
    pub fn current(&self) -> Option<(Seat, Card)> {
        let slot = (*self.board.get(usize::from(self.revealed).checked_sub(1)?)?)?;
        Some((slot.owner, slot.card?))
    }

    /// The owner of the current card. Before any is revealed it is the first player.
    pub fn owner(&self) -> Seat {
        self.current().map_or(self.token, |(owner, _)| owner)
    }

    /// Who is to act.
    pub fn asked(&self) -> Option<Seat> {
        Some(match &self.phase {
            Phase::Planning { seat, .. }
            | Phase::Oracle(seat)
            | Phase::Harvest { seat, .. }
            | Phase::Building(seat)
            | Phase::Discarding { seat, .. }
            | Phase::HandLimit(seat) => *seat,
            Phase::Moving(leg) | Phase::Landing { leg, .. } | Phase::Warehouse(leg) => leg.seat,
            Phase::Production | Phase::Scoring => self.owner(),
            Phase::Trading(talks) => talks.open.map_or(self.owner(), |open| open.offer.to),
            Phase::Over { .. } => return None,
        })
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Over { .. })
    }

    pub fn planets(&self) -> Set<Planet> {
        self.face_up.planets() | self.face_down
    }

    /// Whose pawns are on a planet.
    pub fn occupant(&self, planet: Planet) -> Option<Seat> {
        (self.seats()).find(|&seat| self.player(seat).planets().contains(planet))
    }

    /// The artifacts that have been used.
    pub fn spent(&self) -> Set<Artifact> {
        (self.players.iter()).fold(Set::EMPTY, |spent, player| spent | player.spent)
    }

    /// The action cards that a seat may be holding, as far as `known` tells.
    pub fn cards_in_hand(&self, known: &Secrets, seat: Seat) -> Set<Card> {
        let mut hand = Set::from_iter(Card::ALL) - self.player(seat).set_aside;
        for (slot, hidden) in self.board.iter().zip(known.cards) {
            if let Some(slot) = slot.filter(|slot| slot.owner == seat)
                && let Some(card) = slot.card.or(hidden)
            {
                hand.remove(card);
            }
        }
        hand
    }

    /// The numbers of the empty slots.
    pub fn empty_slots(&self) -> impl Iterator<Item = u8> + Clone {
        ((1..).zip(&self.board)).filter_map(|(number, slot)| slot.is_none().then_some(number))
    }
}

impl View {
    pub fn seat(&self) -> Option<Seat> {
        match self.viewer {
            Viewer::Seat(seat) => Some(seat),
            Viewer::Public => None,
        }
    }

    /// What a planet is, if it is face up or the viewer has seen it.
    pub fn surface(&self, planet: Planet) -> Option<Surface> {
        (self.table.face_up.get(planet)).or(self.known.planets.get(planet))
    }

    /// The card in a slot, counted from 1, if it is revealed or the viewer knows it.
    pub fn card(&self, slot: u8) -> Option<Card> {
        let index = usize::from(slot).checked_sub(1)?;
        (*self.table.board.get(index)?)?
            .card
            .or(self.known.cards[index])
    }
}
