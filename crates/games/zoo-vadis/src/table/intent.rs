//! A half-made move. It outlasts the prompts that other seats are given in the same turn.

use super::draft::Draft;
use crate::components::{Path, Species};
use crate::rules::{about::MAX_PLAYERS, fault::Fault, state::State};
use crate::{Action, Bonus, Motion, Offer, Passenger, Phase, Tokens};
use baize_pieces::Seat;

#[derive(Clone, Debug, Default)]
pub struct Intent {
    /// The turn that it belongs to, and whether that turn's action had been taken.
    stage: (u32, bool),
    pub(super) aids: Aids,
    /// The next drag only announces its motion.
    pub(super) proposes: bool,
    pub(super) attempt: Option<Attempt>,
    pub(super) draft: Option<Draft>,
    /// The price of a counter-offer, once it has been stepped.
    pub(super) counter_price: Option<u8>,
    /// A bonus that would break a promise, and waits for a second thought.
    pub(super) breach: Option<Bonus>,
    /// The mover's offer, which waits for the floor round that must come first.
    pub(super) queued: Option<Offer>,
    pub(super) ready: Option<Action>,
    /// Why the last press came to nothing.
    pub(super) snag: Option<Fault>,
}

/// The abilities that the next drag is to use. A choice that is left open is made to suit the drag.
#[derive(Clone, Copy, Debug, Default)]
pub struct Aids {
    pub is_open: bool,
    pub picked: [bool; Species::ALL.len()],
    pub lure: Option<Path>,
    pub fetch: Option<Path>,
    pub passenger: Option<Passenger>,
}

/// A motion that has been dragged, and is made as soon as it has what it needs.
#[derive(Clone, Copy, Debug)]
pub struct Attempt {
    pub motion: Motion,
    pub is_proposal: bool,
    /// It waits for the mover's word even when it needs nothing more.
    pub is_held: bool,
    pub bribes: Tokens,
    /// The value of the next bribe, if not the lowest.
    pub token: Option<u8>,
    /// What each seat is offered for votes, and for a tile.
    pub prices: [[u8; 2]; MAX_PLAYERS],
    /// How many votes each seat is asked for, if not all that would help.
    pub votes: [Option<u8>; MAX_PLAYERS],
}

impl Aids {
    pub fn has(&self, species: Species) -> bool {
        self.picked[species as usize]
    }

    pub fn any(&self) -> bool {
        self.picked.contains(&true)
    }
}

impl Attempt {
    pub fn new(motion: Motion, is_proposal: bool, is_held: bool) -> Self {
        Self {
            motion,
            is_proposal,
            is_held,
            bribes: Tokens::NONE,
            token: None,
            prices: Default::default(),
            votes: Default::default(),
        }
    }
}

impl Intent {
    /// Without whatever the game has left behind.
    pub(super) fn brought_up_to(&self, state: &State, asked: Seat) -> Self {
        let turn = &state.turn;
        let stage = (turn.number, turn.has_acted() || turn.phase == Phase::Over);
        let mut intent = if self.stage == stage {
            self.clone()
        } else {
            Self {
                stage,
                ..Self::default()
            }
        };
        intent.draft.take_if(|draft| draft.author != asked);
        // A raised hand asks for the form.
        let has_floor = turn.phase == Phase::Floor(asked) && turn.thread.is_none();
        if has_floor && state.raised_hands.contains(asked) && intent.draft.is_none() {
            intent.draft = Some(Draft::blank(
                asked,
                turn.mover,
                turn.announced.last().copied(),
            ));
        }
        intent
    }
}
