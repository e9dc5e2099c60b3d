//! The figures of the evaluation, in points of final score unless they say otherwise. Most were
//! fitted in self-play, so that a position's value foretells the values that follow it.

/// One money near the end, and what each turn that is left adds to that.
pub const MONEY: f32 = 0.18;
pub const MONEY_PER_TURN: f32 = 0.0083;
/// Money above this amount is idle, and has only this share of its worth.
pub const PURSE: f32 = 32.0;
pub const IDLE_MONEY: f32 = 0.31;
/// How much of the worth of future income is believed.
pub const INCOME: f32 = 0.9;
/// How much of a rival's income counts against hastening a break.
pub const RIVAL_INCOME: f32 = 0.6;
/// The first X-token, and each further one as a share of the one before.
pub const X_TOKEN: f32 = 1.9;
pub const NEXT_X_TOKEN: f32 = 0.72;
pub const REPUTATION: f32 = 0.97;
/// The share of a track's next reward that is credited on the way to it.
pub const PROGRESS: f32 = 0.71;
/// An upgrade with a whole game to come.
pub const UPGRADE_ANIMALS: f32 = 11.0;
pub const UPGRADE_BUILD: f32 = 8.9;
pub const UPGRADE_CARDS: f32 = 7.6;
pub const UPGRADE_ASSOCIATION: f32 = 7.6;
pub const UPGRADE_SPONSORS: f32 = 5.1;
/// The second worker, for each break to come, and the share of that which the next one adds.
pub const WORKER: f32 = 1.4;
pub const NEXT_WORKER: f32 = 0.58;
pub const ACTIVE_WORKER: f32 = 0.55;
/// The money that a partner zoo saves in each turn to come.
pub const PARTNER: f32 = 0.14;
pub const HAND_LIMIT: f32 = 2.0;
/// An icon with a whole game to come, apart from the projects in sight.
pub const ICON: f32 = 0.65;
pub const RESEARCH: f32 = 1.7;
/// What appeal and conservation add early in a game. An early point uses up a cheap chance to
/// score, and a reward of the track that would have come anyway.
pub const EARLY_APPEAL: f32 = 0.057;
pub const EARLY_CONSERVATION: f32 = -1.2;
/// The share of an upgrade's worth that lasts until the final turns.
pub const LATE_UPGRADE: f32 = 0.35;
/// The share of its worth that a bonus has while it is still on the map.
pub const OPEN_BONUS: f32 = 0.34;
/// The share of a kiosk's takings, and of income other than money, that is believed.
pub const KIOSK: f32 = 0.59;
pub const REGULAR: f32 = 0.48;
/// A bonus tile or a charge that is kept.
pub const KEPT: f32 = 0.89;
/// The way to the rewards for partner zoos and universities, as a share of that along a track.
pub const BOARD_PROGRESS: f32 = 0.48;
/// Reputation in the final turns.
pub const LATE_REPUTATION: f32 = 0.072;
/// Each hex that is covered, on the way to a full map.
pub const FILLING: f32 = 0.12;

/// Any card in the hand, and what an unseen card has over the mean of those in the box.
pub const CARD: f32 = 0.34;
pub const UNSEEN: f32 = 0.2;
/// The share of its gain that an animal or a sponsor is credited with while it is in the hand.
pub const HELD_ANIMAL: f32 = 0.29;
pub const HELD_SPONSOR: f32 = 0.38;
/// What an animal in the display counts for, to a seat that could play it from there.
pub const DISPLAY: f32 = 0.41;
/// What an animal or a sponsor gives beyond all that is counted.
pub const ANIMAL: f32 = 0.67;
pub const SPONSOR: f32 = 0.25;
/// What each card counts for, as a share of the one before.
pub const NEXT_CARD: f32 = 0.84;
/// The chance of meeting one missing condition.
pub const CONDITION: f32 = 0.51;
/// The share of its price that an empty enclosure is worth, with and without an animal in mind.
pub const HOME: f32 = 1.0;
pub const SPARE_HOME: f32 = 0.98;
/// The Build action that a waiting enclosure saves.
pub const HOUSED: f32 = 1.1;
/// A free cube of a special enclosure, in hexes of a standard one.
pub const SPARE_CUBE: f32 = 1.0;
/// How much an animal fades for each income that it must wait for.
pub const SHORTFALL: f32 = 0.3;
/// The share of the abilities' and sponsors' guessed worth that is believed.
pub const ABILITY: f32 = 1.0;
pub const ONGOING: f32 = 0.72;

/// The share of a support that is credited once it is possible, and kept for each missing icon.
pub const PROSPECT: f32 = 0.51;
pub const MISSING_ICON: f32 = 0.61;
pub const NEXT_PROJECT: f32 = 0.65;
/// What an icon in the hand counts for towards a project.
pub const HELD_ICON: f32 = 0.49;
/// The share of a final scoring card that is credited long before the end.
pub const GOAL: f32 = 0.75;

/// One slot of the row, for each action card.
pub const SLOT_ANIMALS: f32 = 0.45;
pub const SLOT_BUILD: f32 = 0.14;
pub const SLOT_CARDS: f32 = 0.16;
pub const SLOT_ASSOCIATION: f32 = 0.9;
pub const SLOT_SPONSORS: f32 = 0.22;

/// How many points `easy`'s liking for an action may be out by.
pub const WHIMSY: f32 = 12.0;
/// The points that the leader gains in a late turn.
pub const PACE: f32 = 4.8;
