//! The guided tour of the sandbox. Each stop waits for the player to do one thing, in any way.

use baize_pieces::{Pose, Seat};
use baize_rules::{Control, Player, Problem, Seed};
use baize_sandbox::{
    Op, Sandbox,
    shared::{Ask, Motion},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stop {
    Move,
    Take,
    Flip,
    Shuffle,
    Draw,
    Play,
    Roll,
    Chest,
    Undo,
    End,
}

impl Stop {
    pub const ALL: [Self; 10] = [
        Self::Move,
        Self::Take,
        Self::Flip,
        Self::Shuffle,
        Self::Draw,
        Self::Play,
        Self::Roll,
        Self::Chest,
        Self::Undo,
        Self::End,
    ];

    /// Where the tour is once a request has been granted, which left so many piles on the table.
    pub(super) fn after(self, ask: &Ask, piles: usize) -> Self {
        let op = match ask {
            Ask::Do(op) | Ask::Drop(op) => Some(op),
            _ => None,
        };
        let is_done = match (self, op) {
            (Self::Take, Some(Op::Move { .. } | Op::Rest(_))) => piles > PILES,
            (Self::Move, Some(Op::Move { .. } | Op::Rest(_)))
            | (Self::Flip, Some(Op::Flip(_)))
            | (Self::Shuffle, Some(Op::Shuffle(_)))
            | (Self::Draw, Some(Op::Draw { .. } | Op::Deal { .. } | Op::ToHand { .. }))
            | (Self::Play, Some(Op::Play { .. }))
            | (Self::Roll, Some(Op::Rest(_) | Op::Roll { .. }))
            | (Self::Chest, Some(Op::Add { .. })) => true,
            (Self::Undo, _) => matches!(ask, Ask::Propose(Motion::Undo)),
            _ => false,
        };
        Self::ALL[self as usize + usize::from(is_done)]
    }
}

/// How many piles the table begins with.
const PILES: usize = 4;

/// A meeple, a deck and two dice.
pub fn table(seed: Seed) -> Result<Sandbox, Problem> {
    let mut sandbox = Sandbox::new(&Player::seated(&[Control::Human; 2]), seed);
    let entries = baize_chest::entries();
    for (name, east) in [
        ("Meeple", -16.0),
        ("Playing cards", 0.0),
        ("Two dice", 16.0),
    ] {
        let named = entries.iter().filter(|entry| entry.name == name);
        let piles = named.flat_map(|entry| entry.piles.clone()).collect();
        let near = Pose::at([east, 0.0]);
        sandbox.apply(Seat(0), &Op::Add { piles, near })?;
    }
    // Opened afresh, it has nothing to undo.
    Ok(Sandbox::open(&sandbox.save())?.0)
}
