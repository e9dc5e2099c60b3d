//! Bots that think with weights.

use crate::{Ask, Bot, BuiltIn, Level, Rated};
use baize_pieces::Text;
use baize_rules::{Game, Seat};
use serde::de::DeserializeOwned;

/// Bots whose evaluation can be tuned. A game implements this in place of [`Bot`], and is then a
/// `Bot` that thinks with its built-in weights.
pub trait Tune: Game {
    /// A struct with an `f32` for each row of the table.
    type Weights: DeserializeOwned + 'static;

    /// How many parts the work of `hard` comes in. The other levels have one.
    const HARD_PARTS: u16;

    /// How much a win counts beside the margin of points, which is a steadier sign of good play.
    const POINTS_A_WIN: f32;

    fn built_in() -> &'static BuiltIn<Self::Weights>;

    /// [`Bot::think`], with any weights.
    fn think_with(
        &self,
        weights: &Self::Weights,
        view: &Self::View,
        ask: &Ask,
        part: u16,
    ) -> Vec<Rated<Self::Action>>;

    /// [`Bot::reason`].
    fn reason_for(&self, view: &Self::View, seat: Seat, action: &Self::Action) -> Text;
}

impl<G: Tune> Bot for G {
    fn parts(&self, level: Level) -> u16 {
        if level == Level::Hard {
            G::HARD_PARTS
        } else {
            1
        }
    }

    fn think(&self, view: &G::View, ask: &Ask, part: u16) -> Vec<Rated<G::Action>> {
        self.think_with(G::built_in(), view, ask, part)
    }

    fn reason(&self, view: &G::View, seat: Seat, action: &G::Action) -> Text {
        self.reason_for(view, seat, action)
    }
}
