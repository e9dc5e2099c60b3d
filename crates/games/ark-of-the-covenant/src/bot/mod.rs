//! The bots. All three search a whole turn with one evaluation, weighted by level; `hard` then
//! tries its best few turns against many guesses at the pile.

mod ark;
mod judge;
mod odds;
mod outlook;
mod reason;
mod weights;

use crate::{Action, ArkOfTheCovenant, View};
use baize_bots::{Ask, Beam, BuiltIn, Level, Line, Lookahead, Rated, Tune};
use baize_pieces::{Seat, Text};
use baize_rules::Game;
use judge::Judge;
use weights::Weights;

/// More ways than any tile can be laid in practice.
const FULL_WIDTH: f32 = 256.0;
/// Nearly as good as any wider beam, and much quicker when a tile fits in a hundred ways.
const HARD_WIDTH: usize = 16;
/// For a `hard` bot with no time to look ahead.
const HASTY_WIDTH: usize = 6;
const EASY_WIDTH: f32 = 3.0;
/// How many of its best turns `easy` may confuse, and by how many points.
const EASY_SHORTLIST: usize = 3;
const EASY_ERROR: f64 = 1.5;

impl ArkOfTheCovenant {
    /// Looking ahead pays only if it reaches the bot's own next turn. With more players that is
    /// further off, so there is time for fewer guesses.
    fn lookahead(&self) -> Lookahead {
        let players = self.options.players;
        Lookahead {
            shortlist: 5,
            doubt: 2.5,
            guesses: 72 - 8 * u16::from(players),
            prior: 12.0,
            turns: players.into(),
            rival_width: 4,
        }
    }

    fn look_ahead(
        &self,
        weights: &Weights,
        view: &View,
        ask: &Ask,
        part: u16,
    ) -> Vec<Rated<Action>> {
        let plan = self.lookahead();
        if part > 0 && ask.share(plan.guesses, part, Lookahead::PARTS).is_empty() {
            return Vec::new();
        }
        let state = self.guess(view, &mut ask.chance(0));
        let is_hasty = ask.work(plan.guesses) == 0;
        let beam = Beam {
            game: self,
            judge: &Judge::new(self, &state, *weights),
            width: if is_hasty { HASTY_WIDTH } else { HARD_WIDTH },
        };
        // One shuffle, cut in a new place each time, puts every tile on top before any comes twice.
        let guess = |number: u32| {
            let mut guess = state.clone();
            guess
                .pile
                .rotate_left(number as usize % state.pile.len().max(1));
            guess
        };
        let shortlist = if is_hasty { 1 } else { plan.shortlist };
        beam.look_ahead(guess, ask, part, &Lookahead { shortlist, ..plan })
    }
}

impl Tune for ArkOfTheCovenant {
    type Weights = Weights;
    const HARD_PARTS: u16 = Lookahead::PARTS;
    const POINTS_A_WIN: f32 = 8.0;

    fn built_in() -> &'static BuiltIn<Weights> {
        &weights::TUNED
    }

    fn think_with(
        &self,
        weights: &Weights,
        view: &View,
        ask: &Ask,
        part: u16,
    ) -> Vec<Rated<Action>> {
        let scaled = |width: f32| ((width * ask.effort).ceil() as usize).max(1);
        let (weights, width, shortlist) = match ask.level {
            Level::Random | Level::Easy => (weights.easy(), scaled(EASY_WIDTH), EASY_SHORTLIST),
            Level::Normal => (weights.normal(), scaled(FULL_WIDTH), 1),
            Level::Hard => return self.look_ahead(weights, view, ask, part),
        };
        let mut chance = ask.chance(part);
        let state = self.guess(view, &mut chance);
        let beam = Beam {
            game: self,
            judge: &Judge::new(self, &state, weights),
            width,
        };
        let rate = |mut line: Line<Self>| Rated {
            action: line.actions.swap_remove(0),
            value: f64::from(line.value) + EASY_ERROR * f64::from(chance.below(1000)) / 1000.0,
        };
        let turns = beam.best_turns(&state, ask.seat, shortlist);
        turns.into_iter().map(rate).collect()
    }

    fn reason_for(&self, view: &View, seat: Seat, action: &Action) -> Text {
        reason::reason(self, &self.restore_view(view), seat, action)
    }
}
