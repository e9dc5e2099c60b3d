//! The bots. All three value a position as a chance of winning, and a deal against what would
//! happen without it. `easy` miscounts and has whims, and `hard` looks two rounds ahead.

mod bargain;
mod foresight;
mod initiative;
mod outlook;
mod plans;
mod reason;
mod sketch;

use crate::rules::{about::MAX_PLAYERS, state::State};
use crate::{Action, View, ZooVadis};
use baize_bots::{Ask, Bot, Level, Rated};
use baize_pieces::{Seat, Text};
use baize_rules::{Chance, Game};
use sketch::Sketch;

#[derive(Clone, Copy)]
struct Style {
    /// How many abilities it thinks of using in one action.
    most_tiles: usize,
    /// How many laurels its count of another's hand may be out by.
    miscount: u32,
    /// How much its liking for a plan may be out by.
    whimsy: f32,
    /// What being on good terms is worth to it, in laurels, when it is asked for help.
    goodwill: f32,
    /// It makes offers out of turn, and asks the going rate where less would do.
    drives_bargains: bool,
    /// How often it plays on from each of its best plans.
    trials: u32,
}

impl Style {
    fn of(ask: &Ask) -> Self {
        let normal = Self {
            most_tiles: 1,
            miscount: 0,
            whimsy: 0.03,
            goodwill: 0.5,
            drives_bargains: true,
            trials: 0,
        };
        match ask.level {
            Level::Random | Level::Easy => Self {
                miscount: 3,
                whimsy: 0.4,
                goodwill: 1.0,
                drives_bargains: false,
                ..normal
            },
            Level::Normal => normal,
            Level::Hard => Self {
                most_tiles: 2,
                whimsy: 0.0,
                trials: ((12.0 * ask.effort).ceil() as u32).max(1),
                ..normal
            },
        }
    }
}

/// One bot at one decision.
struct Mind<'a> {
    game: &'a ZooVadis,
    me: Seat,
    style: Style,
    /// How far out its count of each hand is.
    errors: [f32; MAX_PLAYERS],
}

impl<'a> Mind<'a> {
    fn new(game: &'a ZooVadis, view: &View, ask: &Ask) -> Self {
        let style = Style::of(ask);
        let mut chance = Chance::stream(u64::from(view.table.turn.number), ask.seat.0.into());
        let errors = std::array::from_fn(|seat| match view.hands.get(seat) {
            Some(None) => chance.below(2 * style.miscount + 1) as f32 - style.miscount as f32,
            _ => 0.0,
        });
        Self {
            game,
            me: ask.seat,
            style,
            errors,
        }
    }

    fn sketch(&self, state: &State) -> Sketch {
        let mut sketch = Sketch::of(self.game, state, self.me);
        for (laurels, error) in sketch.laurels.iter_mut().zip(self.errors) {
            *laurels += error;
        }
        sketch
    }

    fn is_legal(&self, state: &State, action: &Action) -> bool {
        self.game.check(state, self.me, action).is_ok()
    }

    fn choose(&self, state: &State) -> Option<Action> {
        match &state.turn.thread {
            Some(thread) => Some(self.answer(state, thread)),
            None if state.turn.mover == self.me => self.take_turn(state),
            None => Some(self.use_floor(state).unwrap_or(Action::Pass)),
        }
    }
}

impl Bot for ZooVadis {
    fn parts(&self, _: Level) -> u16 {
        1
    }

    fn think(&self, view: &View, ask: &Ask, part: u16) -> Vec<Rated<Action>> {
        let mut chance = ask.chance(part);
        let state = self.guess(view, &mut chance);
        let action = (Mind::new(self, view, ask).choose(&state))
            .unwrap_or_else(|| self.sample(&state, ask.seat, &mut chance));
        vec![Rated { action, value: 0.0 }]
    }

    fn reason(&self, view: &View, seat: Seat, action: &Action) -> Text {
        reason::reason(self, &self.lay_out(&view.table), seat, action)
    }
}
