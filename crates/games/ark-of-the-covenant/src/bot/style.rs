//! What each level cares about. Unless it says otherwise, a weight is in points.

#[derive(Clone, Copy, Debug)]
pub struct Style {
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
    /// Each piece within reach of the Ark.
    pub near_ark: f32,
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
    /// How seriously it takes the chance that two features will be joined.
    pub joining: f32,
    /// How much the other players' points count against its own.
    pub rivalry: f32,
    /// The cost of each cell of the map's outline, width and height.
    pub sprawl: f32,
}

impl Style {
    /// Tuned by self-play between two-player bots that do not look ahead.
    pub const HARD: Self = Self {
        follower: 18.0,
        follower_decay: 0.47,
        follower_horizon: 18.0,
        homecoming: 0.75,
        prophet: 9.0,
        rent: 0.07,
        near_ark: 0.12,
        diligence: 0.42,
        extension: 0.2,
        city_growth: 0.4,
        road_growth: 0.55,
        field_growth: 0.2,
        field_trust: 0.55,
        temple_trust: 0.6,
        joining: 0.65,
        rivalry: 1.0,
        sprawl: 0.02,
    };

    /// Builds its own features, and never plots its way into another player's.
    pub const NORMAL: Self = Self {
        joining: 0.0,
        rivalry: 0.6,
        sprawl: 0.12,
        ..Self::HARD
    };

    /// Spends its pieces freely, and hardly looks at anybody else's.
    pub const EASY: Self = Self {
        follower: 4.0,
        prophet: 3.0,
        rent: 0.0,
        field_growth: 0.0,
        rivalry: 0.15,
        ..Self::NORMAL
    };
}
