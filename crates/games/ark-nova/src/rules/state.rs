//! The whole truth, and the part of it that one viewer has.

use super::few::Few;
use super::player::Goals;
use super::table::Table;
use crate::components::*;
use baize_rules::{Seat, Seed};
use serde::{Deserialize, Serialize};

/// It has no caches, so it is saved as it is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct State {
    pub table: Table,
    pub private: Vec<Private>,
    /// The top card is last.
    pub deck: Vec<Card>,
    pub discards: Cards,
    /// The cards behind each player's `pouches`, in seat order and then in that order.
    pub pouched: Vec<Card>,
    /// The top card is last.
    pub goal_deck: Vec<Goal>,
    /// Each shuffle or lot takes the next stream of this seed.
    pub seed: Seed,
    pub lots: u32,
}

/// What only one player sees.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Private {
    pub hand: Cards,
    /// Cards being looked at while some are picked.
    pub looking: Cards,
    pub goals: Goals,
    /// Final scoring cards being looked at while one is picked.
    pub goal_choice: Few<Goal, 2>,
    /// The draft: cards to pick from, and those picked.
    pub offered: Few<Alternate, 3>,
    pub kept: Few<Alternate, 4>,
}

/// How many of each a [`Private`] holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Held {
    pub hand: usize,
    pub looking: usize,
    pub goals: usize,
    pub goal_choice: usize,
    pub offered: usize,
    pub kept: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct View {
    pub table: Table,
    /// The viewer's own seat and secrets.
    pub own: Option<(Seat, Private)>,
    /// For each seat.
    pub held: Vec<Held>,
    pub deck: usize,
    pub discards: usize,
    pub goal_deck: usize,
}

impl Private {
    pub fn held(&self) -> Held {
        Held {
            hand: self.hand.len(),
            looking: self.looking.len(),
            goals: self.goals.len(),
            goal_choice: self.goal_choice.len(),
            offered: self.offered.len(),
            kept: self.kept.len(),
        }
    }
}

impl View {
    /// A seat's secrets, if they are the viewer's.
    pub fn private(&self, seat: Seat) -> Option<&Private> {
        self.own
            .as_ref()
            .filter(|(own, _)| *own == seat)
            .map(|(_, private)| private)
    }
}

impl Table {
    /// The zoo cards and setup projects whose place everyone knows, a set for each place.
    pub(super) fn cards_in_sight(&self, components: &Components) -> Vec<Cards> {
        let mut places = vec![
            self.shown,
            self.spare_projects,
            self.challenge.cards & components.zoo_deck,
        ];
        places.extend(self.players.iter().map(|player| player.played));
        places.extend(self.folders().map(|(_, folder)| Cards::from(folder.card)));
        places.extend(self.projects().map(|posted| Cards::from(posted.card)));
        places
    }
}
