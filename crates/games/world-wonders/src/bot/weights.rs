//! What the bots think things are worth. Unless it says otherwise, a weight is in points.

use baize_bots::BuiltIn;
use serde::Deserialize;

pub static TUNED: BuiltIn<Weights> = BuiltIn::new(include_str!("weights.tsv"));

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Weights {
    /// What a Gold buys in a fair market.
    pub gold: f32,
    /// The chance that an open Building closes, and how it falls with each green cell beside it.
    pub closing: f32,
    pub closing_fall: f32,
    /// What is left of that chance when a hole beside it can take only a Tower.
    pub stranded: f32,
    /// How many rounds it takes for half of a hope to be believed in.
    pub patience: f32,
    /// A Natural Resource that is not yet reached, and more for one that nearly is.
    pub resource: f32,
    pub near_resource: f32,
    /// A cell beside a Road where a Building could go, up to so many for each round left.
    pub room: f32,
    pub room_a_round: f32,
    pub most_room: f32,
    /// A cell beside a Building that is too cramped for another.
    pub hole: f32,
    /// A cell with two types of Building near, which later Monuments will want.
    pub site: f32,
    /// The share of a Monument's worth when it can be placed, and when it lacks one neighbour.
    pub ready: f32,
    pub nearly: f32,
    /// The share of those hopes that counts for all but the best.
    pub other_hopes: f32,
    /// Building any Monument, beyond what is on its card.
    pub monument: f32,
    pub population: f32,
    /// How far apart the tracks may drift for each round left.
    pub drift: f32,
    /// The chance that a rival takes a Building before the next turn.
    pub contest: f32,
    pub pedestal: f32,
    /// Ending the game, for each round that it cuts off.
    pub haste: f32,
    pub loan: f32,
    /// A cell with three types near, or with a Building and a Road, Water or a Tower.
    pub rich_site: f32,
    pub road_site: f32,
    pub water_site: f32,
    pub tower_site: f32,
    /// Each type of Building that has room beside it.
    pub kind: f32,
    /// A cell with room where a Road could begin, and any cell with room.
    pub reach: f32,
    pub land: f32,
    /// More for the weakest resource, and for each step of any: always, and at the start.
    pub weakest: f32,
    pub step: f32,
    pub early_step: f32,
    /// A cell that keeps any Building open, and what it adds for a Road to be able to cover it.
    pub gap: f32,
    pub gap_by_road: f32,
    /// How fast Population rises late in a game.
    pub population_a_round: f32,
    /// How much of that each point of a lead takes away.
    pub haste_for_lead: f32,
    /// The rounds that Gold in hand counts as, in the last.
    pub last_round: f32,
    pub nugget: f32,
    /// Each step on a track that a Monument is hoped to bring.
    pub monument_step: f32,
    /// How much a rival counts who lacks the Gold.
    pub poor_rival: f32,
    /// Taking a Monument that the only rival has a place for.
    pub spite: f32,
    /// As `contest`, for such a Monument, a Road or a Tower.
    pub monument_contest: f32,
    pub road_contest: f32,
    pub tower_contest: f32,
    /// What each kind of purchase brings beyond all that is counted.
    pub long_road: f32,
    pub short_roads: f32,
    pub tower: f32,
    pub building: f32,
    pub building_price: f32,
    /// How much the chance of losing a purchase grows with each further turn of waiting.
    pub delay: f32,
    /// What each Natural Wonder's nuggets come to.
    pub amazon: f32,
    pub iguazu: f32,
    pub andes: f32,
    pub everest: f32,
    pub canyon: f32,
    pub table_mountain: f32,
    pub fuji: f32,
    pub uluru: f32,
    /// The cost of each row between a Natural Wonder and the Sidewalk.
    pub height: f32,
}
