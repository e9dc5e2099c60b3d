//! How the game lies on a table, and how it is handled.

mod furniture;
mod intend;
mod layout;
mod marks;
mod panels;
mod pieces;
mod printed;
mod prompt;
mod stands;
mod things;
mod unpack;

pub use marks::{cell_centre, cell_mark, edge_mark};
pub use things::{Thing, placed_id};

use crate::rules::map::Map;
use crate::rules::state::State;
use crate::{Action, ArkOfTheCovenant, View, art, words};
use baize_pieces::{
    Artist, Gesture, Key, Layout, Model, Preview, Prompt, Refusal, Seat, Svg, Unpacked,
};
use baize_rules::{Component, Tabletop, Topic};

/// A moment of a game, to be shown or told.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub game: &'a ArkOfTheCovenant,
    pub state: &'a State,
    pub map: &'a Map,
}

impl<'a> Scene<'a> {
    pub fn new(game: &'a ArkOfTheCovenant, state: &'a State) -> Self {
        Self {
            game,
            state,
            map: &state.map,
        }
    }
}

impl Artist for ArkOfTheCovenant {
    fn model(&self, key: &Key) -> Option<Model> {
        art::model(key)
    }

    fn draw(&self, key: &Key) -> Option<Svg> {
        art::draw(&self.tiles, key)
    }
}

impl Tabletop for ArkOfTheCovenant {
    /// Every gesture is a whole action.
    type Intent = Option<Action>;

    const LESSON: Option<&'static str> = Some(include_str!(
        "../../../../../assets/ark-of-the-covenant/lesson.json"
    ));

    fn layout(&self, view: &View, _: &Self::Intent) -> Layout {
        Scene::new(self, &self.restore_view(view)).layout()
    }

    fn prompt(&self, view: &View, seat: Seat, _: &Self::Intent) -> Prompt {
        Scene::new(self, &self.restore_view(view)).prompt(seat)
    }

    fn intend(
        &self,
        view: &View,
        seat: Seat,
        _: &Self::Intent,
        gesture: &Gesture,
    ) -> Result<(Self::Intent, Preview), Refusal> {
        let state = self.restore_view(view);
        let scene = Scene::new(self, &state);
        let action = scene.action_for(seat, gesture)?;
        (self.judge(&state, seat, &action)).map_err(|fault| words::refusal(&fault))?;
        let preview = scene.preview(&action);
        Ok((Some(action), preview))
    }

    fn next(&self, _: &View, _: Seat, intent: &mut Self::Intent) -> Option<Action> {
        intent.take()
    }

    fn unpack(&self, state: &State) -> Unpacked {
        Scene::new(self, state).unpack()
    }

    fn printed(&self) -> Vec<Component> {
        printed::all(self)
    }

    fn reference(&self) -> Vec<Topic> {
        words::reference(self)
    }
}
