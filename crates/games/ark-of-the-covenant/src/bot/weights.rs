//! What the bots care about. Unless it says otherwise, a weight is in points.

use baize_bots::BuiltIn;
use serde::Deserialize;

pub static TUNED: BuiltIn<Weights> = BuiltIn::new(include_str!("weights.tsv"));

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Weights {
    /// The last follower in supply, with a long game ahead. Each further one is worth less.
    pub follower: f32,
    /// How much less: the share that each is worth of the one before.
    pub follower_decay: f32,
    /// The turns over which a follower in supply comes to be worth half of that.
    pub follower_horizon: f32,
    /// How much of a follower in supply one counts as, if it is sure to come home soon.
    pub homecoming: f32,
    /// The prophet in supply, with a long game ahead.
    pub prophet: f32,
    /// What a piece earns from the Ark and from new temples, in each round that it stays.
    pub rent: f32,
    /// The share of their fitting tiles that a player spends on one gap.
    pub diligence: f32,
    /// How much a tile that extends a feature counts as one that closes it.
    pub extension: f32,
    /// What each open end is expected to add.
    pub city_growth: f32,
    pub road_growth: f32,
    pub field_growth: f32,
    /// The share of a field's present worth that can be counted on early in the game.
    pub field_trust: f32,
    /// The share of a temple that a lead keeps, for each tile that is missing from its cross.
    pub temple_trust: f32,
    /// How seriously it takes the chance that two roads or cities will be joined.
    pub joining: f32,
    /// How much the other players' points count against its own.
    pub rivalry: f32,
    /// The cost of each cell of the map's outline, width and height.
    pub sprawl: f32,
    /// A piece of the seat that moves next: under the Ark, and one, two, three or more steps off.
    pub under_ark: f32,
    pub beside_ark: f32,
    pub near_ark: f32,
    pub short_of_ark: f32,
    pub far_from_ark: f32,
    /// The share of that for any other seat.
    pub ark_later: f32,
    /// How much a fellow two or three steps off counts, beside a neighbour.
    pub huddle_near: f32,
    pub huddle_far: f32,
    /// What a piece earns in a round from a neighbour of its own, and how fast that falls with more.
    pub huddle: f32,
    pub huddle_crowding: f32,
    /// Each point of a city, road or field that is there for the taking.
    pub free_city: f32,
    pub free_road: f32,
    pub free_field: f32,
    /// The share of that for a seat that moves later.
    pub free_later: f32,
    /// How fast the growth of a field falls off with more ends.
    pub field_crowding: f32,
    /// The share of that growth which does not fade as the pile runs out.
    pub late_field_growth: f32,
    /// The share of an open road or city that each end puts at risk.
    pub exposure: f32,
    /// The share of a feature that an outnumbered piece may yet win.
    pub foothold: f32,
    /// What the prophet adds to an open city, as a share of it.
    pub doubling: f32,
    /// As `joining`, for fields.
    pub field_joining: f32,
    /// As `diligence`, for a gap that joins two fields, or two roads or cities.
    pub field_diligence: f32,
    pub joining_diligence: f32,
    /// As `diligence`, for a gap beside a temple.
    pub temple_diligence: f32,
    /// The share of a temple that is still in doubt which each piece on its cross can hope for.
    pub temple_piece: f32,
    /// In a first look at a placement: a claim beside a temple, each point of an open city, and moving the Ark instead.
    pub claim_temple: f32,
    pub claim_city: f32,
    pub claim_nothing: f32,
    /// The cost of having no follower to hand at all.
    pub empty_supply: f32,
}

impl Weights {
    /// Builds its own features, and never plots its way into another player's.
    pub(super) fn normal(&self) -> Self {
        Self {
            joining: 0.0,
            field_joining: 0.0,
            rivalry: 0.6,
            sprawl: 0.12,
            ..*self
        }
    }

    /// Spends its pieces freely, and hardly looks at anybody else's or at the Ark's next walk.
    pub(super) fn easy(&self) -> Self {
        Self {
            follower: 4.0,
            prophet: 3.0,
            rent: 0.0,
            huddle: 0.0,
            field_growth: 0.0,
            rivalry: 0.15,
            ..self.normal()
        }
    }
}
