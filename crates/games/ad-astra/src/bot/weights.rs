//! What the bots think things are worth. Unless it says otherwise, a weight is in points.

use baize_bots::BuiltIn;
use serde::Deserialize;

pub static TUNED: BuiltIn<Weights> = BuiltIn::new(include_str!("weights.tsv"));

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Weights {
    /// How much of a last round is of any use.
    pub last_round: f32,
    /// The rounds left when the leader is at the goal, and the points that it gains in a round.
    pub rounds_at_goal: f32,
    pub points_a_round: f32,
    /// How often each category is scored in a round.
    pub settlement_scorings: f32,
    pub starship_scorings: f32,
    pub terraformer_scorings: f32,
    pub system_scorings: f32,
    /// The chance of the bonus for the most: when level, for each point ahead, and at best.
    pub tie: f32,
    pub point_ahead: f32,
    pub best_lead: f32,
    /// In a round: each kind of income, having both Water and Food, and having Energy.
    pub income_kind: f32,
    pub water_and_food: f32,
    pub energy_source: f32,
    /// One card of income for a round, and what it adds to be Water or Food, or Energy.
    pub income: f32,
    pub farm_income: f32,
    pub energy_income: f32,
    /// More for each card of the largest income, which makes sets.
    pub alike_income: f32,
    /// A ship in deep space, for a round.
    pub adrift: f32,
    /// A place for a colony, a factory on an alien planet, or a terraformer.
    pub colony_site: f32,
    pub alien_site: f32,
    pub arable_site: f32,
    /// The share of an alien planet's points that a wish counts on.
    pub alien_wish: f32,
    /// How far a ship in deep space counts as having a site.
    pub soon_settled: f32,
    /// What a pawn is hoped to bring in a round.
    pub starship_wish: f32,
    pub colony_wish: f32,
    pub factory_wish: f32,
    pub terraformer_wish: f32,
    /// The share of the wish for a terraformer that lasts without a site.
    pub landless: f32,
    /// Cards lose their worth when fewer rounds than one over this are left.
    pub card_time: f32,
    /// A card, when it is spent on a wish and when it is held.
    pub card_cost: f32,
    pub card: f32,
    /// Less for a card over the limit, and more for fuel, a large set and many kinds.
    pub excess: f32,
    pub fuel: f32,
    pub alike: f32,
    pub kinds: f32,
    /// The share that counts of a second pawn from the same hand.
    pub second_wish: f32,
    /// How much of a pawn's gain is in a hand that can pay, or is one, two or three cards short.
    pub ready: f32,
    pub one_short: f32,
    pub two_short: f32,
    pub three_short: f32,
    /// An artifact that is kept for later.
    pub artifact: f32,
    /// How much counts against the seat of what the best rival gains, and of what all do on average.
    pub best_rival: f32,
    pub mean_rival: f32,
    /// How much a rival's cards count beside its own.
    pub rival_cards: f32,
    /// A card that is given up for a point.
    pub discard: f32,
    /// A scoring that ends the game with the seat ahead, or behind.
    pub winning_call: f32,
    pub losing_call: f32,
    /// What it adds to a set to beat the others', or to tie with them.
    pub set_won: f32,
    pub set_tied: f32,
    /// The share of a wish that is added for building now.
    pub eagerness: f32,
    /// A move must gain this much, so that ships do not wander.
    pub inertia: f32,
    /// Turning up the last planet while behind.
    pub rash: f32,
    /// Where each kind of card is best played, from 0 at the first slot to 1 at the last.
    pub move_depth: f32,
    pub produce_depth: f32,
    pub trade_depth: f32,
    pub build_depth: f32,
    pub score_depth: f32,
    /// A Scoring card's appeal: for what it would bring back, each card set aside, each round played, and in any case.
    pub recall: f32,
    pub recall_each: f32,
    pub score_late: f32,
    pub score_appeal: f32,
    /// A Production card's appeal: in any case, and for each point that it gains.
    pub produce_appeal: f32,
    pub produce_gain: f32,
    /// A Movement card's appeal: with Energy to come, for each point that it gains, at most, and in any case.
    pub move_fuel: f32,
    pub move_gain: f32,
    pub move_most: f32,
    pub move_appeal: f32,
    /// The Build card's appeal: for a pawn that will be paid for, one that nearly will, and in any case.
    pub build_gain: f32,
    pub build_near: f32,
    pub build_appeal: f32,
    /// The Trade card's appeal: for a pawn that a trade would pay for, and in any case.
    pub trade_gain: f32,
    pub trade_appeal: f32,
    /// A Scoring card's appeal for each point that it gains.
    pub score_gain: f32,
    /// In looking ahead: the share of all but the score that is believed, and that of a hand.
    pub leaf_worth: f32,
    pub leaf_hand: f32,
    /// A win.
    pub victory: f32,
    /// In `hard`'s looking ahead: what counts of the worth by these weights, and of the network's forecast.
    pub reckoned: f32,
    pub foreseen_win: f32,
    pub foreseen_margin: f32,
    /// The share of a Scoring card's gain that counts: in hand, set aside with two others, or set aside.
    pub call: f32,
    pub call_soon: f32,
    pub call_aside: f32,
    /// Each Scoring card that is set aside.
    pub aside: f32,
    /// How much a first impression counts beside each guess, when planning and at other times.
    pub impression: f32,
    pub instinct: f32,
    /// How far the seat's own later plans, its rivals' plans and their hidden cards stray from what appeals most.
    pub own_whim: f32,
    pub rival_whim: f32,
    pub hidden_whim: f32,
}
