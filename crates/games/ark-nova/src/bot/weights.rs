//! The figures of the evaluation, in points of final score unless they say otherwise. They began
//! as guesses and were adjusted by self-play.

/// One money near the end, and what each turn that is left adds to that.
pub const MONEY: f32 = 0.22;
pub const MONEY_PER_TURN: f32 = 0.007;
/// Money above this amount is idle, and has only this share of its worth.
pub const PURSE: f32 = 35.0;
pub const IDLE_MONEY: f32 = 0.55;
/// How much of the worth of future income is believed.
pub const INCOME: f32 = 0.9;
/// How much of a rival's income counts against hastening a break.
pub const RIVAL_INCOME: f32 = 0.6;
pub const X_TOKEN: f32 = 1.0;
pub const REPUTATION: f32 = 0.6;
/// The share of a track's next reward that is credited on the way to it.
pub const PROGRESS: f32 = 0.6;
/// An upgrade with a whole game to come.
pub const UPGRADE_ANIMALS: f32 = 9.0;
pub const UPGRADE_BUILD: f32 = 9.0;
pub const UPGRADE_CARDS: f32 = 8.0;
pub const UPGRADE_ASSOCIATION: f32 = 7.5;
pub const UPGRADE_SPONSORS: f32 = 5.0;
/// The second worker, for each break to come, and the share of that which the next one adds.
pub const WORKER: f32 = 1.7;
pub const NEXT_WORKER: f32 = 0.6;
pub const ACTIVE_WORKER: f32 = 0.6;
/// The money that a partner zoo saves in each turn to come.
pub const PARTNER: f32 = 0.2;
pub const HAND_LIMIT: f32 = 1.2;
/// An icon with a whole game to come, apart from the projects in sight.
pub const ICON: f32 = 0.6;
pub const RESEARCH: f32 = 1.0;
/// Each hex that is covered, on the way to a full map.
pub const FILLING: f32 = 0.3;

/// Any card in the hand, and what an unseen card has over the mean of those in the box.
pub const CARD: f32 = 0.5;
pub const UNSEEN: f32 = 0.2;
/// The share of its gain that an animal or a sponsor is credited with while it is in the hand.
pub const HELD_ANIMAL: f32 = 0.35;
pub const HELD_SPONSOR: f32 = 0.3;
/// What an animal in the display counts for, to a seat that could play it from there.
pub const DISPLAY: f32 = 0.4;
/// What an animal or a sponsor gives beyond all that is counted.
pub const ANIMAL: f32 = 0.8;
pub const SPONSOR: f32 = 0.8;
/// What each card counts for, as a share of the one before.
pub const NEXT_CARD: f32 = 0.85;
/// The chance of meeting one missing condition.
pub const CONDITION: f32 = 0.5;
/// The share of its price that an empty enclosure is worth, with and without an animal in mind.
pub const HOME: f32 = 1.0;
pub const SPARE_HOME: f32 = 0.7;
/// The Build action that a waiting enclosure saves.
pub const HOUSED: f32 = 1.3;
/// A free cube of a special enclosure, in hexes of a standard one.
pub const SPARE_CUBE: f32 = 0.8;
/// How much an animal fades for each income that it must wait for.
pub const SHORTFALL: f32 = 0.4;
/// The share of the abilities' and sponsors' guessed worth that is believed.
pub const ABILITY: f32 = 1.0;
pub const ONGOING: f32 = 0.9;

/// The share of a support that is credited once it is possible, and kept for each missing icon.
pub const PROSPECT: f32 = 0.5;
pub const MISSING_ICON: f32 = 0.55;
pub const NEXT_PROJECT: f32 = 0.8;
/// What an icon in the hand counts for towards a project.
pub const HELD_ICON: f32 = 0.5;
/// The share of a final scoring card that is credited long before the end.
pub const GOAL: f32 = 0.7;

/// One slot of the row, for each action card.
pub const SLOT_ANIMALS: f32 = 0.4;
pub const SLOT_BUILD: f32 = 0.3;
pub const SLOT_CARDS: f32 = 0.3;
pub const SLOT_ASSOCIATION: f32 = 0.45;
pub const SLOT_SPONSORS: f32 = 0.3;

/// How many points `easy`'s liking for an action may be out by.
pub const WHIMSY: f32 = 6.0;
/// The points that the leader gains in a late turn.
pub const PACE: f32 = 4.8;
