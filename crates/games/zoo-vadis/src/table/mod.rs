//! How the game lies on a table, and how it is handled.
//!
//! Several people may share a screen, so nothing here depends on a hand but a seat's `Secret`, and
//! the `secret` of a callout or form.

mod answer;
mod canvass;
mod control;
mod draft;
mod drag;
mod finality;
mod form;
mod grounds;
mod intend;
mod intent;
mod layout;
mod lead;
mod marks;
mod next;
mod panels;
mod pieces;
mod printed;
mod prompt;
mod terms;
mod unpack;

pub use grounds::Grounds;

use crate::rules::state::State;
use crate::{Action, Turn, View, ZooVadis, art, words};
use baize_pieces::{
    Artist, Gesture, Key, Layout, Model, Preview, Prompt, Refusal, Seat, Svg, Unpacked,
};
use baize_rules::{Chance, Component, Tabletop, Topic};
use intent::Intent;

/// A position with a half-made move.
struct Scene<'a> {
    game: &'a ZooVadis,
    grounds: &'a Grounds,
    /// The hands that the viewer cannot see are guesses.
    state: State,
    /// Whoever is asked, or the last mover once the game is over.
    seat: Seat,
    intent: Intent,
}

impl<'a> Scene<'a> {
    fn of(game: &'a ZooVadis, view: &View, intent: &Intent) -> Self {
        Self::new(game, game.guess_state(view, &mut Chance::new(0)), intent)
    }

    fn new(game: &'a ZooVadis, state: State, intent: &Intent) -> Self {
        let seat = state.turn.asked().unwrap_or(state.turn.mover);
        Self {
            game,
            grounds: game.grounds(),
            seat,
            intent: intent.brought_up_to(&state, seat),
            state,
        }
    }

    fn turn(&self) -> &Turn {
        &self.state.turn
    }

    /// Whether the mover is asked, and not for an answer.
    fn is_moving(&self) -> bool {
        self.seat == self.turn().mover && self.turn().thread.is_none()
    }

    fn allows(&self, action: &Action) -> bool {
        self.game.judge(&self.state, self.seat, action).is_ok()
    }
}

impl ZooVadis {
    pub(crate) fn grounds(&self) -> &Grounds {
        self.grounds
            .get_or_init(|| Grounds::new(self.board(), self.options.players))
    }
}

impl Artist for ZooVadis {
    fn model(&self, key: &Key) -> Option<Model> {
        art::model(key)
    }

    fn draw(&self, key: &Key) -> Option<Svg> {
        art::draw(&self.grounds().plan, key)
    }
}

impl Tabletop for ZooVadis {
    type Intent = Intent;

    const LESSON: Option<&'static str> =
        Some(include_str!("../../../../../assets/zoo-vadis/lesson.json"));

    fn layout(&self, view: &View, intent: &Intent) -> Layout {
        Scene::of(self, view, intent).layout(view)
    }

    fn prompt(&self, view: &View, _: Seat, intent: &Intent) -> Prompt {
        Scene::of(self, view, intent).prompt()
    }

    fn intend(
        &self,
        view: &View,
        _: Seat,
        intent: &Intent,
        gesture: &Gesture,
    ) -> Result<(Intent, Preview), Refusal> {
        let mut scene = Scene::of(self, view, intent);
        let preview = scene.intend(gesture)?;
        Ok((scene.intent, preview))
    }

    fn next(&self, view: &View, _: Seat, intent: &mut Intent) -> Option<Action> {
        let mut scene = Scene::of(self, view, intent);
        let action = scene.next_action();
        *intent = scene.intent;
        action
    }

    fn lead(&self, view: &View, _: Seat, intent: &Intent, action: &Action) -> Option<Gesture> {
        Scene::of(self, view, intent).lead(action)
    }

    fn unpack(&self, state: &State) -> Unpacked {
        Scene::new(self, state.clone(), &Intent::default()).unpack()
    }

    fn printed(&self) -> Vec<Component> {
        printed::all(self)
    }

    fn reference(&self) -> Vec<Topic> {
        words::reference(self)
    }
}
