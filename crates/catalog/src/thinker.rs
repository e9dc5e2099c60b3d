use baize_bots::{Ask, Bot, Rated};
use baize_pieces::{Seat, Text};
use baize_rules::{Json, Problem};
use std::sync::Arc;

/// A game's bots, looking at one view that has been parsed once for all the parts of their work.
pub trait Thinker: Send + Sync {
    fn think(&self, ask: &Ask, part: u16) -> Vec<Rated<Json>>;

    /// Why a legal action is good.
    fn reason(&self, seat: Seat, action: &Json) -> Result<Text, Problem>;
}

pub(crate) fn new<G: Bot>(game: Arc<G>, view: G::View) -> Box<dyn Thinker> {
    Box::new(Typed { game, view })
}

struct Typed<G: Bot> {
    game: Arc<G>,
    view: G::View,
}

impl<G: Bot> Thinker for Typed<G> {
    fn think(&self, ask: &Ask, part: u16) -> Vec<Rated<Json>> {
        let erase = |Rated { action, value }| Rated {
            action: Json::of(&action),
            value,
        };
        let rated = baize_bots::think(&*self.game, &self.view, ask, part);
        rated.into_iter().map(erase).collect()
    }

    fn reason(&self, seat: Seat, action: &Json) -> Result<Text, Problem> {
        Ok(self.game.reason(&self.view, seat, &action.parse()?))
    }
}
