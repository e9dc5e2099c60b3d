//! The tracks, the bonus tiles and the other figures printed on the boards.

use super::{Effect, Resource, Tile, names::named};

pub const MAX_APPEAL: u8 = 113;
pub const MAX_CONSERVATION: u8 = 41;
pub const MAX_REPUTATION: u8 = 15;
/// Where reputation stops while the Cards card is on side I.
pub const REPUTATION_CAP: u8 = 9;
pub const MAX_X_TOKENS: u8 = 5;
pub const MAX_WORKERS: u8 = 4;
pub const FOLDERS: usize = 6;
pub const EDGE_SPACES: u8 = 7;
/// The score that ends the game.
pub const TARGET: i32 = 100;
/// The conservation spaces where two bonus tiles lie.
pub const MILESTONES: [u8; 2] = [5, 8];
pub const DONATIONS: [u8; 7] = [2, 5, 5, 7, 7, 10, 10];
/// The price once those spaces are full.
pub const LAST_DONATION: u8 = 12;
/// The turns of each round of a solo game.
pub const SOLO_ROUNDS: [u8; 6] = [7, 6, 5, 4, 3, 2];
/// How many there are of each partner zoo and plain university.
pub const COPIES: u8 = 4;

pub const REPUTATION_REWARDS: [(u8, Effect); 8] = [
    (5, Effect::Upgrade),
    (8, Effect::Worker),
    (10, Effect::Card(1)),
    (11, Effect::gain(Resource::Conservation, 1)),
    (12, Effect::gain(Resource::XTokens, 1)),
    (13, Effect::Card(1)),
    (14, Effect::gain(Resource::Conservation, 1)),
    (15, Effect::gain(Resource::XTokens, 1)),
];

pub const CONSERVATION_REWARDS: [(u8, Effect); 4] = [
    (2, Effect::UpgradeOrWorker),
    (5, Effect::Milestone(5)),
    (8, Effect::Milestone(8)),
    (10, Effect::GoalCut),
];

/// The steps from one break to the next, with two or more players.
pub fn break_steps(players: u8) -> u8 {
    3 * players + 3
}

/// The money that appeal pays in a break.
pub fn appeal_income(appeal: u8) -> u8 {
    match appeal {
        0..5 => 5 + appeal,
        5..17 => 10 + (appeal - 5) / 2,
        17..32 => 16 + (appeal - 17) / 3,
        32..56 => 21 + (appeal - 32) / 4,
        56..96 => 27 + (appeal - 56) / 5,
        _ => 35 + (appeal - 96) / 6,
    }
}

/// What a place on the conservation track adds to the score.
pub fn conservation_value(points: u8) -> i32 {
    let points = i32::from(points);
    (2 * points - 14).max(3 * points - 24)
}

/// How many folders of the display are in range.
pub fn reputation_range(reputation: u8) -> usize {
    match reputation {
        ..=1 => 1,
        _ => (usize::from(reputation - 1) / 3 + 2).min(FOLDERS),
    }
}

named!(BonusTile, "a bonus tile":
    Marketing = "marketing", Money = "money", Reputation = "reputation", XTokens = "x-tokens",
    Cards = "cards", Enclosure = "enclosure", PartnerZoo = "partner-zoo",
    University = "university", Multiplier = "multiplier",
    KeptMarketing = "kept-marketing", ExtraShift = "extra-shift", Waivers = "waivers",
    WildIcon = "wild-icon", BiggerHand = "bigger-hand", Posturing = "posturing", Adapt = "adapt",
);

impl BonusTile {
    pub fn in_box(marine_worlds: bool) -> &'static [Self] {
        let all: &'static [Self] = &Self::ALL;
        if marine_worlds {
            &all[1..]
        } else {
            &all[..Self::KeptMarketing as usize]
        }
    }

    /// What it does as it is taken.
    pub fn at_once(self) -> Option<Effect> {
        Some(match self {
            Self::Marketing => Effect::Marketing,
            Self::Money => Effect::gain(Resource::Money, 10),
            Self::Reputation => Effect::gain(Resource::Reputation, 2),
            Self::XTokens => Effect::gain(Resource::XTokens, 3),
            Self::Cards => Effect::Card(3),
            Self::Enclosure => Effect::Free(Tile::Standard3),
            Self::PartnerZoo => Effect::PartnerZoo,
            Self::University => Effect::University,
            Self::Multiplier => Effect::Multiplier(None),
            Self::BiggerHand => Effect::Snapping(1),
            Self::Posturing => Effect::Posturing(3),
            Self::Adapt => Effect::Adapt(3),
            Self::KeptMarketing | Self::ExtraShift | Self::Waivers | Self::WildIcon => return None,
        })
    }

    /// It stays with its taker: the bigger hand for good, and the others until they are used.
    pub fn is_kept(self) -> bool {
        (Self::KeptMarketing..=Self::BiggerHand).contains(&self)
    }
}
