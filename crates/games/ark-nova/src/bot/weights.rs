//! The figures of the evaluation, in points of final score unless they say otherwise.

use baize_bots::BuiltIn;
use serde::Deserialize;

pub static TUNED: BuiltIn<Weights> = BuiltIn::new(include_str!("weights.tsv"));

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Weights {
    /// One money near the end, and what each turn that is left adds to that.
    pub money: f32,
    pub money_per_turn: f32,
    /// Money above this amount is idle, and has only this share of its worth.
    pub purse: f32,
    pub idle_money: f32,
    /// How much of the worth of future income is believed.
    pub income: f32,
    /// How much of a rival's income counts against hastening a break.
    pub rival_income: f32,
    /// The first X-token, and each further one as a share of the one before.
    pub x_token: f32,
    pub next_x_token: f32,
    pub reputation: f32,
    /// The share of a track's next reward that is credited on the way to it.
    pub progress: f32,
    /// An upgrade with a whole game to come.
    pub upgrade_animals: f32,
    pub upgrade_build: f32,
    pub upgrade_cards: f32,
    pub upgrade_association: f32,
    pub upgrade_sponsors: f32,
    /// The second worker, for each break to come, and the share of that which the next one adds.
    pub worker: f32,
    pub next_worker: f32,
    pub active_worker: f32,
    /// The money that a partner zoo saves in each turn to come.
    pub partner: f32,
    pub hand_limit: f32,
    /// An icon with a whole game to come, apart from the projects in sight.
    pub icon: f32,
    pub research: f32,
    /// What appeal and conservation add early in a game. An early point uses up a cheap chance to
    /// score, and a reward of the track that would have come anyway.
    pub early_appeal: f32,
    pub early_conservation: f32,
    /// The share of an upgrade's worth that lasts until the final turns.
    pub late_upgrade: f32,
    /// The share of its worth that a bonus has while it is still on the map.
    pub open_bonus: f32,
    /// The share of a kiosk's takings, and of income other than money, that is believed.
    pub kiosk: f32,
    pub regular: f32,
    /// A bonus tile or a charge that is kept.
    pub kept: f32,
    /// The way to the rewards for partner zoos and universities, as a share of that along a track.
    pub board_progress: f32,
    /// Reputation in the final turns.
    pub late_reputation: f32,
    /// Each hex that is covered, on the way to a full map.
    pub filling: f32,
    /// Any card in the hand, and what an unseen card has over the mean of those in the box.
    pub card: f32,
    pub unseen: f32,
    /// The share of its gain that an animal or a sponsor is credited with while it is in the hand.
    pub held_animal: f32,
    pub held_sponsor: f32,
    /// What an animal in the display counts for, to a seat that could play it from there.
    pub display: f32,
    /// What an animal or a sponsor gives beyond all that is counted.
    pub animal: f32,
    pub sponsor: f32,
    /// What each card counts for, as a share of the one before.
    pub next_card: f32,
    /// The chance of meeting one missing condition.
    pub condition: f32,
    /// The share of its price that an empty enclosure is worth, with and without an animal in mind.
    pub home: f32,
    pub spare_home: f32,
    /// The Build action that a waiting enclosure saves.
    pub housed: f32,
    /// A free cube of a special enclosure, in hexes of a standard one.
    pub spare_cube: f32,
    /// How much an animal fades for each income that it must wait for.
    pub shortfall: f32,
    /// The share of the abilities' and sponsors' guessed worth that is believed.
    pub ability: f32,
    pub ongoing: f32,
    /// The share of a support that is credited once it is possible, and kept for each missing icon.
    pub prospect: f32,
    pub missing_icon: f32,
    pub next_project: f32,
    /// What an icon in the hand counts for towards a project.
    pub held_icon: f32,
    /// The share of a final scoring card that is credited long before the end.
    pub goal: f32,
    /// One slot of the row, for each action card.
    pub slot_animals: f32,
    pub slot_build: f32,
    pub slot_cards: f32,
    pub slot_association: f32,
    pub slot_sponsors: f32,
    /// The points that the leader gains in a late turn.
    pub pace: f32,
    /// The turns that each point short of 30 adds, since scores grow slowly until there is an income.
    pub slow_start: f32,
    /// How far the break token moves in an average turn.
    pub break_pace: f32,
    /// In how many of the last turns money loses its worth.
    pub last_spending: f32,
    /// What each point of reputation near its cap adds to upgrading Cards.
    pub capped_reputation: f32,
    /// The share of Association's that is left with no worker at hand.
    pub slot_without_worker: f32,
    /// In how many of the last turns an X-token loses its worth.
    pub token_turns: f32,
    /// A partner zoo, a university and a project supported, beyond all that is counted.
    pub partner_zoo: f32,
    pub university: f32,
    pub support: f32,
    /// The animals that a zoo gains in an average turn.
    pub animals_a_turn: f32,
    /// Setting off the end of the game, and each point by which it should then lead.
    pub ending: f32,
    pub ending_lead: f32,
}
