//! A prompt is built together with what each of its gestures stands for, so the two cannot differ.

use super::Scene;
use super::intent::Step;
use crate::{Action, Phase};
use baize_pieces::{Callout, Field, Gesture, Id, Prompt, Text, Way};

#[derive(Default)]
pub struct Question {
    pub prompt: Prompt,
    pub steps: Vec<(Gesture, Step)>,
}

/// A spot, what a drop on it stands for, and whether the rules allow that.
pub type Target = (Id, Step, bool);

impl Question {
    pub fn step(&self, gesture: &Gesture) -> Option<Step> {
        let known = self.steps.iter().find(|(known, _)| known == gesture);
        known.map(|&(_, step)| step)
    }

    fn pressed(&mut self, id: Id, step: Step) -> Id {
        self.steps.push((Gesture::Press(id.clone()), step));
        id
    }

    /// A button in the tray.
    pub fn button(&mut self, label: impl Into<String>, step: Step) -> Id {
        let label = label.into();
        let button = self.pressed(label.as_str().into(), step);
        self.prompt.ways.push(Way::Press {
            label,
            button: button.clone(),
        });
        button
    }

    pub fn back(&mut self, label: &str) {
        self.prompt.back = Some(self.button(label, Step::Back));
    }

    /// A button for a callout or the form.
    pub fn field(&mut self, label: impl Into<String>, is_main: bool, step: Step) -> Field {
        let label = label.into();
        let id = self.pressed(label.as_str().into(), step);
        if step == Step::Back {
            self.prompt.back = Some(id.clone());
        }
        if is_main {
            Field::main_button(id, label)
        } else {
            Field::button(id, label)
        }
    }

    /// Pieces or spots that all do one thing when they are clicked.
    pub fn tap(&mut self, things: impl IntoIterator<Item = Id>, step: Step) {
        let mut button = None;
        for thing in things {
            let button =
                button.get_or_insert_with(|| self.pressed(format!("tap/{thing}").into(), step));
            self.prompt.taps.push((thing, button.clone()));
        }
    }

    pub fn drag(&mut self, label: impl Into<String>, pieces: Vec<Id>, targets: Vec<Target>) {
        let (mut to, mut wrong) = (Vec::new(), Vec::new());
        for (spot, step, is_legal) in targets {
            for piece in &pieces {
                let (piece, to) = (piece.clone(), spot.clone());
                self.steps.push((Gesture::Move { piece, to }, step));
            }
            if is_legal { &mut to } else { &mut wrong }.push(spot);
        }
        self.prompt.ways.push(Way::Move {
            label: label.into(),
            pieces,
            to,
            wrong,
        });
    }

    pub fn say(&mut self, text: impl Into<Text>, fields: Vec<Field>) {
        self.prompt.callouts.push(Callout {
            text: text.into(),
            fields,
            ..Callout::default()
        });
    }
}

impl Scene<'_> {
    pub fn question(&self) -> Question {
        let mut question = Question::default();
        let asking = &mut question;
        let text = match self.table.phase {
            Phase::Planning { .. } => self.plan(asking),
            Phase::Oracle(_) => self.consult(asking),
            Phase::Production | Phase::Scoring => self.name_half(asking),
            Phase::Harvest { resource, .. } => self.harvest(asking, resource),
            Phase::Moving(leg) => self.launch(asking, leg),
            Phase::Landing {
                system, is_news, ..
            } => self.land(asking, system, is_news),
            Phase::Warehouse(_) => self.warehouse(asking),
            Phase::Building(_) => self.build(asking),
            Phase::Trading(talks) => self.trade(asking, &talks),
            Phase::Discarding {
                category, returned, ..
            } => self.discard(asking, category, returned),
            Phase::HandLimit(_) => self.trim(asking),
            Phase::Over { .. } => "see how it ended".into(),
        };
        let prompt = &mut question.prompt;
        (prompt.text, prompt.is_plain) = (text, true);
        prompt.is_private |= self.intent.is_private;
        // A stray click must not play a card or launch a ship.
        prompt.has_no_usual_way = true;
        question
    }

    pub fn target(&self, spot: Id, action: Action) -> Target {
        (spot, Step::Play(action), self.judge(action).is_ok())
    }
}
