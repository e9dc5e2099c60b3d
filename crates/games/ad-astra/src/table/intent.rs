//! A half-made move, and what a gesture does to it.

use super::Scene;
use crate::components::{Artifact, Goods, Pawn, Place, Planet};
use crate::{Action, words};
use baize_pieces::{Gesture, Preview, Refusal, Seat};

/// It is emptied by every action, so nothing in it outlives its question but a landing.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Intent {
    pub(super) ready: Option<Action>,
    /// Where the ship that is being launched is to land.
    pub(super) landing: Option<Planet>,
    /// The player has reached for an artifact, so the question has become private.
    pub(super) is_private: bool,
    /// The artifact that was reached for, which the next move uses if it can.
    pub(super) artifact: Option<Artifact>,
    /// A pawn has been put down, and there is more than one way to pay for it.
    pub(super) site: Option<(Pawn, Place)>,
    pub(super) draft: Draft,
    pub(super) is_form_open: bool,
}

/// Cards that have been picked to hand over and to get.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Draft {
    /// Without one, the other side is the bank.
    pub partner: Option<Seat>,
    pub give: Goods,
    pub take: Goods,
}

/// What a gesture stands for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Play(Action),
    /// A launch, and the landing that follows it.
    Fly(Action, Planet),
    Site(Pawn, Place),
    /// Reaches for the artifact at this place in the hand, or for none in particular.
    Reach(Option<u8>),
    Draft(Draft),
    OpenForm,
    Back,
}

impl Draft {
    pub fn is_empty(self) -> bool {
        self.give.is_empty() && self.take.is_empty()
    }
}

impl Scene<'_> {
    pub fn intend(&self, gesture: &Gesture) -> Result<(Intent, Preview), Refusal> {
        let step = (self.question().step(gesture))
            .ok_or_else(|| Refusal::new("That cannot be done now."))?;
        let mut intent = self.intent;
        let ready = |action| {
            self.check(action).map(|()| Intent {
                ready: Some(action),
                ..Intent::default()
            })
        };
        match step {
            Step::Play(action) => intent = ready(action)?,
            Step::Fly(launch, planet) => {
                intent = ready(launch)?;
                self.check_landing(launch, planet)?;
                intent.landing = Some(planet);
            }
            Step::Site(pawn, site) => intent.site = Some((pawn, site)),
            Step::Reach(index) => intent = self.reach(index),
            Step::Draft(draft) => intent.draft = draft,
            Step::OpenForm => (intent.draft, intent.is_form_open) = (self.first_draft(), true),
            Step::Back => intent = Intent::default(),
        }
        Ok((intent, self.preview(step)))
    }

    pub fn check(&self, action: Action) -> Result<(), Refusal> {
        self.judge(action).map_err(|fault| Refusal {
            text: words::refusal(self.game, fault),
            culprits: self.culprits(fault),
        })
    }
}
