//! Dragging a pawn from the supply, and paying for it.

use super::ask::Question;
use super::galaxy::planet_id;
use super::intent::Step;
use super::{Scene, spots};
use crate::components::{Artifact, Goods, Pawn, Place};
use crate::rules::fault::Fault;
use crate::words::{self, phrases};
use crate::{Action, Order};
use baize_pieces::{Mark, Note, Refusal, Text};

impl Scene<'_> {
    pub fn build(&self, question: &mut Question) -> Text {
        if self.intent.artifact == Some(Artifact::Converter) && self.is_usable(Artifact::Converter)
        {
            return self.convert(question);
        }
        if let Some((pawn, site)) = self.intent.site {
            let fixed = self.game.components.price(pawn, self.is_helped(pawn)).fixed;
            for pay in self.payments(pawn) {
                let step = Step::Play(self.order(pawn, site, pay));
                question.button(phrases::goods(pay - fixed), step);
            }
            question.back("Never mind");
            return format!("choose the ore for the {}", pawn.name()).into();
        }
        for pawn in Pawn::ALL
            .into_iter()
            .filter(|&pawn| self.player().supply(pawn) > 0)
        {
            self.offer_pawn(question, pawn);
        }
        self.offer_artifacts(question);
        let (words, pass) = if self.seat == self.table.owner() {
            (
                "drag pawns from your supply to build them",
                "Finish building",
            )
        } else {
            (
                "drag one pawn from your supply to build it",
                "Build nothing",
            )
        };
        question.button(pass, Step::Play(Action::Pass));
        words.into()
    }

    fn offer_pawn(&self, question: &mut Question, pawn: Pawn) {
        let (piece, payments) = (self.supply_id(self.seat, pawn), self.payments(pawn));
        let is_helped = self.is_helped(pawn);
        let cost = self.game.components.price(pawn, is_helped);
        let Some(&pay) = payments.first() else {
            let why = words::refusal(self.game, Fault::CannotAfford { pawn, cost });
            return question.prompt.barred.push((piece, Refusal::new(why)));
        };
        let places = self.table.planets().iter().map(Place::Planet);
        let target =
            |site: Place| match self.target(spots::place(site), self.order(pawn, site, pay)) {
                (spot, _, true) if payments.len() > 1 => (spot, Step::Site(pawn, site), true),
                target => target,
            };
        let sites = self.game.sites(self.table, self.player(), pawn, is_helped);
        if sites.clone().next().is_some() {
            question.prompt.lit.push(Mark::Piece(piece.clone()));
        }
        let planets = sites.filter_map(Place::planet);
        question.prompt.notes.push(Note {
            pieces: vec![piece.clone()],
            text: format!("Cost: {}.", phrases::cost(cost)).into(),
            marks: planets
                .map(|planet| Mark::Piece(planet_id(planet)))
                .collect(),
        });
        let targets = places.chain([Place::DeepSpace]).map(target).collect();
        question.drag(phrases::capital(pawn.name()), vec![piece], targets);
    }

    fn is_helped(&self, pawn: Pawn) -> bool {
        pawn.artifact().is_some() && pawn.artifact() == self.intent.artifact
    }

    fn payments(&self, pawn: Pawn) -> Vec<Goods> {
        let mut payments = Vec::new();
        let cost = self.game.components.price(pawn, self.is_helped(pawn));
        cost.payments(self.player().hand, &mut |pay| payments.push(pay));
        payments
    }

    fn order(&self, pawn: Pawn, site: Place, pay: Goods) -> Action {
        Action::Build(Order {
            pawn,
            site,
            pay,
            artifact: self.is_helped(pawn),
        })
    }
}
