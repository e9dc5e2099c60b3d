//! What the bots think things are worth, in points. They were tuned by self-play.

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
    /// The chance that a rival takes something before the next turn.
    pub contest: f32,
    pub pedestal: f32,
    /// Ending the game, for each round that it cuts off.
    pub haste: f32,
    pub loan: f32,
}

pub const WEIGHTS: Weights = Weights {
    gold: 0.62,
    closing: 0.87,
    closing_fall: 0.82,
    stranded: 0.4,
    patience: 1.23,
    resource: 0.82,
    near_resource: 0.1,
    room: 0.046,
    room_a_round: 13.0,
    most_room: 30.0,
    hole: 0.089,
    site: 0.022,
    ready: 0.66,
    nearly: 0.15,
    other_hopes: 0.39,
    monument: 0.22,
    population: 0.58,
    drift: 0.6,
    contest: 0.18,
    pedestal: 0.1,
    haste: 1.04,
    loan: 1.95,
};
