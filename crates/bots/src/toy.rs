//! A bot for the toy game, whose answer depends on its seed and on every part.

use crate::{Ask, Bot, Level, Rated};
use baize_pieces::Text;
use baize_rules::{
    Game, Seat,
    toy::{Action, Toy, View},
};

impl Bot for Toy {
    fn parts(&self, level: Level) -> u16 {
        if level == Level::Hard { 5 } else { 2 }
    }

    fn think(&self, view: &View, ask: &Ask, part: u16) -> Vec<Rated<Action>> {
        let mut chance = ask.chance(part);
        let mut actions = Vec::new();
        self.list(&self.guess(view, &mut chance), ask.seat, &mut actions);
        let rate = |action| Rated {
            action,
            value: f64::from(chance.below(1000)) / 7.0,
        };
        actions.into_iter().map(rate).collect()
    }

    fn reason(&self, _view: &View, _seat: Seat, action: &Action) -> Text {
        format!("{action:?} feels lucky.").into()
    }
}
