use baize_pieces::Text;
use baize_rules::{Chance, Game, Seat};
use serde::{Deserialize, Serialize};
use std::ops::Range;

pub use baize_rules::Level;

/// A question for a bot. With the view, it is all that the answer depends on.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ask {
    pub seat: Seat,
    pub level: Level,
    /// The share of the level's usual work to do.
    pub effort: f32,
    pub seed: u64,
}

impl Ask {
    /// The randomness of one part of the work.
    pub fn chance(&self, part: u16) -> Chance {
        Chance::quick(self.seed, part.into())
    }

    /// How many units of work to do, where full effort does `full`. With none, a bot plays what
    /// looks best at once.
    pub fn work(&self, full: u16) -> u32 {
        (self.effort * f32::from(full)).round() as u32
    }

    /// Which of those units fall to one of so many parts. At low effort the later parts have none.
    pub fn share(&self, full: u16, part: u16, parts: u16) -> Range<u32> {
        let work = self.work(full);
        let each = work.max(full.into()).div_ceil(parts.into());
        work.min(each * u32::from(part))..work.min(each * (u32::from(part) + 1))
    }
}

/// One part's opinion of an action. The parts' values are added up.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rated<A> {
    pub action: A,
    pub value: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Decision<A> {
    pub action: A,
    pub reason: Text,
}

/// A game's own `easy`, `normal` and `hard`. The work comes in a fixed number of independent
/// parts, so the answer is the same on one thread, on many, or in slices.
pub trait Bot: Game {
    fn parts(&self, level: Level) -> u16;

    /// Rates some legal actions. Part 0 rates at least one; at low effort a later part may rest.
    fn think(&self, view: &Self::View, ask: &Ask, part: u16) -> Vec<Rated<Self::Action>>;

    /// Why an action is good, in a line fit to show.
    fn reason(&self, view: &Self::View, seat: Seat, action: &Self::Action) -> Text;
}

/// [`Bot::parts`] for any level, `random` included.
pub fn parts<G: Bot>(game: &G, level: Level) -> u16 {
    if level == Level::Random {
        1
    } else {
        game.parts(level)
    }
}

/// [`Bot::think`] for any level, `random` included.
pub fn think<G: Bot>(game: &G, view: &G::View, ask: &Ask, part: u16) -> Vec<Rated<G::Action>> {
    if ask.level != Level::Random {
        return game.think(view, ask, part);
    }
    let mut chance = ask.chance(part);
    let state = game.guess(view, &mut chance);
    vec![Rated {
        action: game.sample(&state, ask.seat, &mut chance),
        value: 0.0,
    }]
}

/// The action with the highest total over the parts, given in order. The earlier one wins a tie.
pub fn merge<A: PartialEq>(parts: impl IntoIterator<Item = Vec<Rated<A>>>) -> Option<A> {
    let mut totals: Vec<Rated<A>> = Vec::new();
    for rated in parts.into_iter().flatten() {
        match totals.iter_mut().find(|total| total.action == rated.action) {
            Some(total) => total.value += rated.value,
            None => totals.push(rated),
        }
    }
    let best = totals
        .into_iter()
        .reduce(|best, next| if next.value > best.value { next } else { best });
    best.map(|best| best.action)
}

/// Does all the parts here and now.
pub fn decide<G: Bot>(game: &G, view: &G::View, ask: &Ask) -> Option<G::Action> {
    merge((0..parts(game, ask.level)).map(|part| think(game, view, ask, part)))
}
