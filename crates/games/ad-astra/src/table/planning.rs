//! Putting a card on the board, and looking through the Oracle.

use super::ask::Question;
use super::galaxy::{plate_id, star_id};
use super::intent::Step;
use super::{Scene, cards, spots};
use crate::Action;
use crate::components::System;
use crate::words::phrases;
use baize_pieces::{Mark, Note, Text};

impl Scene<'_> {
    pub fn plan(&self, question: &mut Question) -> Text {
        question.prompt.is_private = true;
        for card in self.table.cards_in_hand(&self.view.known, self.seat).iter() {
            let slots = (1..=self.slots())
                .map(|slot| self.target(spots::slot(slot), Action::Plan { card, slot }));
            let label = phrases::face(self.game.components.face(self.seat, card));
            question.prompt.notes.push(Note {
                pieces: vec![cards::action_id(self.seat, card)],
                text: label.as_str().into(),
                ..Note::default()
            });
            question.drag(
                label,
                vec![cards::action_id(self.seat, card)],
                slots.collect(),
            );
        }
        self.offer_artifacts(question);
        let placed = self.table.board.iter().flatten();
        let number = placed.filter(|slot| slot.owner == self.seat).count() + 1;
        let each = self.slots() / self.players();
        let round = match self.game.ending(self.table) {
            Some(_) => "the last round".into(),
            None => format!("round {}", self.table.round),
        };
        format!("drag a card to a slot ({number} of {each} in {round})").into()
    }

    pub fn consult(&self, question: &mut Question) -> Text {
        question.prompt.is_private = true;
        for system in System::OUTER {
            let things = [spots::system(system), star_id(system), plate_id(system)];
            question.tap(things, Step::Play(Action::Look(system)));
            question.prompt.lit.push(Mark::Piece(plate_id(system)));
        }
        "click a system for the Oracle to show".into()
    }
}
