//! Reaching for an artifact.
//!
//! On the open table it is places that are clicked, and not cards: each place in the hand, and the
//! face-down pile at the station, which stands for no card in particular. So the prompt tells
//! nothing, and nor does a click that others watch. The click makes the question private, and only
//! then is it answered.

use super::ask::Question;
use super::intent::{Intent, Step};
use super::{Scene, cards::artifact_id, spots};
use crate::components::{Artifact, Pawn, Resource};
use crate::rules::fault::Fault;
use crate::words::{self, help, phrases};
use crate::{Action, Phase};
use baize_pieces::{Mark, Refusal, Text};

impl Scene<'_> {
    pub fn is_usable(&self, artifact: Artifact) -> bool {
        self.game
            .usable(self.table, &self.view.known)
            .contains(artifact)
    }

    pub fn offer_artifacts(&self, question: &mut Question) {
        let held = self.player().artifacts;
        if held == 0 {
            return;
        }
        if !question.prompt.is_private && !self.intent.is_private {
            for index in 0..held {
                question.tap([spots::artifact(index)], Step::Reach(Some(index)));
            }
            question.tap([spots::artifacts()], Step::Reach(None));
            question.button("Artifacts", Step::Reach(None));
            return;
        }
        let usable = self.game.usable(self.table, &self.view.known);
        for (index, artifact) in (0..).zip(self.artifacts(self.seat).iter()) {
            let (card, is_chosen) = (
                artifact_id(self.seat, index),
                self.intent.artifact == Some(artifact),
            );
            if !usable.contains(artifact) {
                let why = self.why_not(artifact);
                if is_chosen {
                    question.say(why.clone(), Vec::new());
                }
                question.prompt.barred.push((card, Refusal::new(why)));
            } else if is_chosen {
                question.tap([card.clone()], Step::Back);
                question.prompt.chosen.push(Mark::Piece(card));
            } else {
                let step = match self.judge(Action::Use(artifact)) {
                    Ok(()) => Step::Play(Action::Use(artifact)),
                    Err(_) => Step::Reach(Some(index)),
                };
                question.tap([card.clone()], step);
                question.button(format!("Use the {}", artifact.name()), step);
                question.prompt.lit.push(Mark::Piece(card));
            }
        }
        if self.intent.is_private {
            question.back("Put it away");
        }
    }

    fn why_not(&self, artifact: Artifact) -> Text {
        let is_for_building = artifact == Artifact::Converter
            || Pawn::ALL
                .iter()
                .any(|pawn| pawn.artifact() == Some(artifact));
        let lacking = match self.table.phase {
            Phase::Building(_) if is_for_building => "the cards, a pawn or a site",
            Phase::Moving(_) if artifact == Artifact::StarGate => "a ship that could go",
            _ => return words::refusal(self.game, Fault::WrongMoment(artifact)),
        };
        let (name, effect) = (
            phrases::artifact(self.game, artifact),
            help::effect(self.game, artifact),
        );
        format!("You lack {lacking} for {name}. {effect}").into()
    }

    pub fn artifact_at(&self, index: u8) -> Option<Artifact> {
        self.artifacts(self.seat).iter().nth(index.into())
    }

    pub fn reach(&self, index: Option<u8>) -> Intent {
        let artifact = index.and_then(|index| self.artifact_at(index));
        match artifact
            .map(Action::Use)
            .filter(|&action| self.judge(action).is_ok())
        {
            Some(action) => Intent {
                ready: Some(action),
                ..Intent::default()
            },
            None => Intent {
                is_private: true,
                artifact,
                ..Intent::default()
            },
        }
    }

    pub fn harvest(&self, question: &mut Question, resource: Resource) -> Text {
        self.offer_artifacts(question);
        question.button("Just collect", Step::Play(Action::Pass));
        format!(
            "use an artifact before {} is collected, or not",
            resource.name()
        )
        .into()
    }
}
