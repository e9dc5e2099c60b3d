//! The bots. All three value a position as a chance of winning, and a deal against what would
//! happen without it. `easy` miscounts and has whims, and `hard` haggles and looks two rounds ahead.

mod bargain;
mod foresight;
mod initiative;
mod outlook;
mod plans;
mod reason;
mod sketch;
mod weights;

use crate::rules::{about::MAX_PLAYERS, state::State};
use crate::{Action, View, ZooVadis};
use baize_bots::{Ask, BuiltIn, Level, Rated, Tune};
use baize_pieces::{Seat, Text};
use baize_rules::{Chance, Game};
use sketch::Sketch;
use weights::Weights;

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
    /// It works out what the other side would pay.
    haggles: bool,
    looks_ahead: bool,
}

impl Style {
    fn of(ask: &Ask) -> Self {
        let normal = Self {
            most_tiles: 1,
            miscount: 0,
            whimsy: 0.03,
            goodwill: 0.5,
            drives_bargains: true,
            haggles: false,
            looks_ahead: false,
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
                goodwill: 0.25,
                haggles: true,
                looks_ahead: ask.work(foresight::TRIALS) > 0,
                ..normal
            },
        }
    }
}

/// One bot at one decision.
struct Mind<'a> {
    game: &'a ZooVadis,
    weights: &'a Weights,
    me: Seat,
    style: Style,
    /// How far out its count of each hand is.
    errors: [f32; MAX_PLAYERS],
}

impl<'a> Mind<'a> {
    fn new(game: &'a ZooVadis, weights: &'a Weights, view: &View, ask: &Ask) -> Self {
        let style = Style::of(ask);
        let mut chance = Chance::quick(u64::from(view.table.turn.number), ask.seat.0.into());
        let errors = std::array::from_fn(|seat| match view.hands.get(seat) {
            Some(None) => chance.below(2 * style.miscount + 1) as f32 - style.miscount as f32,
            _ => 0.0,
        });
        Self {
            game,
            weights,
            me: ask.seat,
            style,
            errors,
        }
    }

    fn sketch(&self, state: &State) -> Sketch<'a> {
        let mut sketch = Sketch::of(self.game, self.weights, state, self.me);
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
            None if state.turn.mover == self.me => self
                .duty(state)
                .or_else(|| Some(self.next_steps(state).next()?.1)),
            None => Some(self.use_floor(state).unwrap_or(Action::Pass)),
        }
    }
}

impl Tune for ZooVadis {
    type Weights = Weights;
    const HARD_PARTS: u16 = foresight::PARTS;
    const POINTS_A_WIN: f32 = 200.0;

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
        let (mind, turn) = (Mind::new(self, weights, view, ask), &view.table.turn);
        let may_plan = mind.style.looks_ahead && turn.mover == ask.seat && turn.thread.is_none();
        let has_trials = !ask
            .share(foresight::TRIALS, part, foresight::PARTS)
            .is_empty();
        if part > 0 && !(may_plan && has_trials) {
            return Vec::new();
        }
        // Every part must make the same guess, to find the same plans.
        let mut chance = ask.chance(0);
        let state = self.guess(view, &mut chance);
        if may_plan && !turn.has_acted() && mind.duty(&state).is_none() {
            let rated = mind.look_ahead(&state, ask, part);
            if !rated.is_empty() {
                return rated;
            }
        }
        let action =
            (mind.choose(&state)).unwrap_or_else(|| self.sample(&state, ask.seat, &mut chance));
        vec![Rated { action, value: 0.0 }]
    }

    fn reason_for(&self, view: &View, seat: Seat, action: &Action) -> Text {
        reason::reason(self, &self.lay_out(&view.table), seat, action)
    }
}
