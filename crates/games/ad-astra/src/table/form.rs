//! The offer form.

use super::Scene;
use super::ask::Question;
use super::intent::{Draft, Step};
use crate::components::Resource;
use crate::rules::numbers::OFFER_LIMIT;
use crate::{Talks, words};
use baize_pieces::{Column, Field, Form, Gesture, Id, Input, Row, Seat, text};

impl Scene<'_> {
    pub fn form(&self, question: &mut Question, talks: &Talks, partner: Seat) -> Form {
        let (draft, is_counter) = (self.intent.draft, talks.open.is_some());
        let mut head = Vec::new();
        if !is_counter {
            let partners = self.partners();
            let drafts = partners.iter().map(|&seat| self.draft_with(seat));
            let chosen = partners.iter().position(|&seat| seat == partner);
            let input = Input::Choice {
                chosen: chosen.map(|index| index as u32),
                options: partners.iter().map(|&seat| seat.into()).collect(),
            };
            head.push(Field::new(
                fills(question, "partner".into(), drafts),
                "With",
                input,
            ));
        }
        let mut column = |giver: Seat| {
            let is_own = giver == self.seat;
            let side = if is_own { draft.give } else { draft.take };
            let field = |(resource, held): (Resource, u8)| {
                let most = held.min(OFFER_LIMIT - (side.count() - side[resource]));
                let drafts = (0..=most).map(|cards| {
                    let mut draft = draft;
                    (if is_own {
                        &mut draft.give
                    } else {
                        &mut draft.take
                    })[resource] = cards;
                    draft
                });
                let id = fills(question, format!("{}/{resource}", giver.0).into(), drafts);
                let input = Input::Amount {
                    value: side[resource].into(),
                    least: 0,
                    most: most.into(),
                };
                Field::new(id, format!("{} ({held})", resource.name()), input)
            };
            let fields = self.table.player(giver).hand.iter().map(field).collect();
            Column {
                title: text![giver, " gives"],
                rows: vec![Row {
                    fields,
                    ..Row::default()
                }],
            }
        };
        let columns = vec![column(self.seat), column(partner)];
        let (offer, summary) = self.summary(partner);
        let verdict = self.judge(offer);
        let mut buttons = Vec::from_iter(
            verdict
                .ok()
                .map(|()| question.field("Send the offer", true, Step::Play(offer))),
        );
        buttons.push(question.field("Never mind", false, Step::Back));
        let fault = verdict.err().filter(|_| !draft.is_empty());
        let left = self
            .game
            .options
            .offers_each
            .saturating_sub(talks.offers[partner.index()]);
        Form {
            title: if is_counter {
                text![self.seat, "'s counter-offer"]
            } else {
                text![
                    self.seat,
                    format!("'s offer ({left} left for "),
                    partner,
                    ")"
                ]
            },
            head,
            columns,
            summary,
            warning: fault
                .map(|fault| words::refusal(self.game, fault))
                .unwrap_or_default(),
            buttons,
            ..Form::default()
        }
    }
}

/// A field whose values, from 0 up, stand for these drafts.
fn fills(question: &mut Question, id: Id, drafts: impl Iterator<Item = Draft>) -> Id {
    for (value, draft) in (0..).zip(drafts) {
        let field = id.clone();
        question
            .steps
            .push((Gesture::Fill { field, value }, Step::Draft(draft)));
    }
    id
}
