//! The bots. All three search a whole turn with one evaluation, weighted by level; `hard` then
//! tries its best few turns against many guesses at the pile.

mod judge;
mod odds;
mod outlook;
mod reason;
mod style;

use crate::{Action, ArkOfTheCovenant, View};
use baize_bots::{Ask, Beam, Bot, Level, Line, Lookahead, Rated};
use baize_pieces::{Seat, Text};
use baize_rules::Game;
use judge::Judge;
use style::Style;

/// More ways than any tile can be laid in practice.
const FULL_WIDTH: f32 = 256.0;
/// Nearly as good as any wider beam, and much quicker when a tile fits in a hundred ways.
const HARD_WIDTH: usize = 16;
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
            shortlist: 4,
            guesses: 72 - 8 * u16::from(players),
            prior: 12.0,
            turns: players.into(),
            rival_width: 4,
        }
    }
}

impl Bot for ArkOfTheCovenant {
    fn parts(&self, level: Level) -> u16 {
        if level == Level::Hard {
            self.lookahead().parts()
        } else {
            1
        }
    }

    fn think(&self, view: &View, ask: &Ask, part: u16) -> Vec<Rated<Action>> {
        if ask.level == Level::Hard && self.lookahead().work(ask, part) == 0 {
            return Vec::new();
        }
        let scaled = |width: f32| ((width * ask.effort).ceil() as usize).max(1);
        let (style, width, shortlist) = match ask.level {
            Level::Random | Level::Easy => (Style::EASY, scaled(EASY_WIDTH), EASY_SHORTLIST),
            Level::Normal => (Style::NORMAL, scaled(FULL_WIDTH), 1),
            Level::Hard => (Style::HARD, HARD_WIDTH, 1),
        };
        let mut chance = ask.chance(part);
        let state = self.guess(view, &mut chance);
        let beam = Beam {
            game: self,
            judge: &Judge::new(self, &state, style),
            width,
        };
        if ask.level == Level::Hard {
            return Vec::from_iter(beam.look_ahead(view, ask, part, &self.lookahead()));
        }
        let rate = |mut line: Line<Self>| Rated {
            action: line.actions.swap_remove(0),
            value: f64::from(line.value) + EASY_ERROR * f64::from(chance.below(1000)) / 1000.0,
        };
        let turns = beam.best_turns(&state, ask.seat, shortlist);
        turns.into_iter().map(rate).collect()
    }

    fn reason(&self, view: &View, seat: Seat, action: &Action) -> Text {
        reason::reason(self, &self.restore_view(view), seat, action)
    }
}
