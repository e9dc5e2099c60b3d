use crate::{Component, Game};
use baize_pieces::{Artist, Gesture, Key, Layout, Preview, Prompt, Refusal, Seat, Unpacked};

/// How a game looks and is handled. It runs on the client, and so sees only views.
///
/// Its [`Artist`] draws the lid of the box for the key `box`.
pub trait Tabletop: Game + Artist {
    /// A half-made move. It is never saved.
    type Intent: Clone + Default + Send + Sync;

    /// The JSON of a [`Lesson`](crate::Lesson), if the game has a guided first game.
    const LESSON: Option<&'static str> = None;

    fn layout(&self, view: &Self::View, intent: &Self::Intent) -> Layout;

    /// What an active seat is asked.
    fn prompt(&self, view: &Self::View, seat: Seat, intent: &Self::Intent) -> Prompt;

    fn intend(
        &self,
        view: &Self::View,
        seat: Seat,
        intent: &Self::Intent,
        gesture: &Gesture,
    ) -> Result<(Self::Intent, Preview), Refusal>;

    /// The action that the intent calls for now. Asked after each gesture and each new prompt.
    fn next(
        &self,
        view: &Self::View,
        seat: Seat,
        intent: &mut Self::Intent,
    ) -> Option<Self::Action>;

    /// The next gesture on the way from an intent to an action, for hints and the laws.
    ///
    /// Without one they search the gestures on offer, which will not do for a game with fields.
    fn lead(
        &self,
        _view: &Self::View,
        _seat: Seat,
        _intent: &Self::Intent,
        _action: &Self::Action,
    ) -> Option<Gesture> {
        None
    }

    /// Every component as a free piece, with the snap points that play by hand needs.
    fn unpack(&self, state: &Self::State) -> Unpacked;

    /// The rules as they stand with this game's options.
    fn reference(&self) -> Vec<Topic>;

    /// Every printed face that the box has.
    fn printed(&self) -> Vec<Component> {
        Vec::new()
    }

    /// Every card, group by group, for a game with too many to remember.
    fn card_index(&self) -> Vec<IndexCard> {
        Vec::new()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct IndexCard {
    pub name: String,
    pub group: &'static str,
    pub picture: Key,
    pub enlarged: Key,
    /// What else a search finds it by.
    pub words: String,
}

/// A section of the rules reference.
#[derive(Clone, Debug, PartialEq)]
pub struct Topic {
    pub title: String,
    pub picture: Option<Key>,
    pub paragraphs: Vec<String>,
}

impl Topic {
    /// Empty paragraphs are left out, so one that needs an option can be written in its place.
    pub fn new(title: &str, paragraphs: &[&str]) -> Self {
        let paragraphs = paragraphs.iter().filter(|text| !text.is_empty());
        Self {
            title: title.into(),
            picture: None,
            paragraphs: paragraphs.map(|&text| text.into()).collect(),
        }
    }

    pub fn pictured(self, picture: impl Into<Key>) -> Self {
        Self {
            picture: Some(picture.into()),
            ..self
        }
    }
}
