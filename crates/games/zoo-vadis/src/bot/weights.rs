//! What the bots make of a position. Unless it says otherwise, a weight is in laurels.

use baize_bots::BuiltIn;
use serde::Deserialize;

pub static TUNED: BuiltIn<Weights> = BuiltIn::new(include_str!("weights.tsv"));

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Weights {
    /// The share of a token that an animal beside it can count on.
    pub token_share: f32,
    /// What an animal earns by being where others need votes, and more for each space there.
    pub voter: f32,
    pub voter_space: f32,
    /// The rounds that it adds to need the Keeper, or votes that are there or are not, and each such vote.
    pub keeper_delay: f32,
    pub lobbying: f32,
    pub vote_delay: f32,
    pub no_voters: f32,
    /// The rounds that it adds when the next exhibit is full of others.
    pub queueing: f32,
    /// The part of an exhibit's worth that carries back to the one before it.
    pub onward: f32,
    /// The rounds by which a seat puts off another arrival: once it is in, and for any second animal.
    pub dawdling: f32,
    pub second_arrival: f32,
    /// The rounds until a peacock arrives: in any case, and for each row to go.
    pub peacock_delay: f32,
    pub peacock_row: f32,
    /// The rounds that it takes to earn all that is in prospect.
    pub earning_time: f32,
    /// How many laurels a lead is uncertain by: at the end, and for each round before it.
    pub doubt: f32,
    pub doubt_a_round: f32,
    /// The rounds that a seat keeps in hand, and how unsure its arrival is: at least, and for each round to go.
    pub caution: f32,
    pub arrival_doubt: f32,
    pub arrival_doubt_a_round: f32,
    /// The chance, for each round that a seat is from the Star Exhibit, that it is shut out after all.
    pub mishap: f32,
    /// An ability tile that is ready, and an animal in reserve.
    pub ready_tile: f32,
    pub reserve: f32,
    /// What a turn earns when it is not needed for reaching the Star Exhibit.
    pub spare_turn: f32,
    /// A laurel, as the logarithm of a chance, so that it counts where there is no chance left.
    pub laurel: f32,
    /// The bonus of a special token.
    pub bonus: f32,
    /// Help may be refused, so a plan must be this much better for each helper that it needs.
    pub bother: f32,
}
