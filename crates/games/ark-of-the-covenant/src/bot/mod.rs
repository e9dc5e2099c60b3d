//! The bots. All three search a whole turn with one evaluation, weighted by level; `hard` then
//! tries its best few turns against many guesses at the pile.

mod judge;
mod odds;
mod outlook;
mod reason;
mod style;

use crate::{Action, ArkOfTheCovenant, View};
use baize_bots::{Ask, Beam, Bot, Level, Lookahead, Rated};
use baize_pieces::{Seat, Text};
use baize_rules::Game;
use judge::Judge;
use style::Style;

/// At full effort `hard` plays out one guess in each part.
const HARD_PARTS: u16 = 160;
const HARD_PLAN: Lookahead = Lookahead {
    shortlist: 4,
    turns: 2,
    width: 8,
};
/// More ways than any tile can be laid in practice.
const FULL_WIDTH: f32 = 256.0;
const EASY_WIDTH: f32 = 6.0;
/// How far `easy` may misjudge a turn, in points.
const EASY_ERROR: f64 = 1.5;

impl Bot for ArkOfTheCovenant {
    fn parts(&self, level: Level) -> u16 {
        if level == Level::Hard { HARD_PARTS } else { 1 }
    }

    fn think(&self, view: &View, ask: &Ask, part: u16) -> Vec<Rated<Action>> {
        let work = ask.share(part, self.parts(ask.level));
        if work == 0 {
            return Vec::new();
        }
        let scaled = |width: f32| ((width * ask.effort).ceil() as usize).max(1);
        let (style, width, error) = match ask.level {
            Level::Random | Level::Easy => (Style::EASY, scaled(EASY_WIDTH), EASY_ERROR),
            Level::Normal => (Style::NORMAL, scaled(FULL_WIDTH), 0.0),
            Level::Hard => (Style::HARD, usize::MAX, 0.0),
        };
        let mut chance = ask.chance(part);
        let state = self.guess(view, &mut chance);
        let beam = Beam {
            game: self,
            judge: &Judge::new(self, &state, style),
            width,
        };
        if ask.level == Level::Hard {
            return beam.look_ahead(view, ask, part, work, HARD_PLAN);
        }
        let rate = |mut line: baize_bots::Line<Self>| Rated {
            action: line.actions.swap_remove(0),
            value: f64::from(line.value) + error * f64::from(chance.below(1000)) / 1000.0,
        };
        beam.best_turns(&state, ask.seat, EASY_WIDTH as usize)
            .into_iter()
            .map(rate)
            .collect()
    }

    fn reason(&self, view: &View, seat: Seat, action: &Action) -> Text {
        reason::reason(self, &self.restore_view(view), seat, action)
    }
}
