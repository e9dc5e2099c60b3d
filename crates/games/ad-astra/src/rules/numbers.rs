//! The numbers that the rules state.

/// The score that ends the game.
pub const GOAL: i32 = 50;
/// For the one player who earns most from a scoring.
pub const BONUS: u8 = 3;
pub const HAND_LIMIT: u8 = 10;
/// The most cards on one side of an offer.
pub const OFFER_LIMIT: u8 = 4;
/// How many like cards the bank asks for one.
pub const BANK_RATE: u8 = 2;
/// The fewest cards that can be returned for points.
pub const SMALLEST_SET: u8 = 2;

/// In Energy: within a system or out to deep space, and from one system to another.
pub const SHORT_MOVE: u8 = 1;
pub const LONG_MOVE: u8 = 2;

/// Scored on building.
pub const TERRAFORMER_POINTS: u8 = 4;
pub const ALIEN_COLONY_POINTS: u8 = 3;
pub const ALIEN_FACTORY_POINTS: u8 = 6;
