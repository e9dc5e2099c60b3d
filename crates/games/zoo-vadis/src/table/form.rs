//! The full offer form.

use super::control::Control;
use super::{Scene, draft::Draft, next::is_private, terms::kind};
use crate::rules::fault::Fault;
use crate::words::{self, phrases};
use crate::{Action, Phase, Term};
use baize_pieces::{Column, Field, Form, Input, Row, Text, text};

pub fn choice<T: PartialEq>(values: &[T], chosen: Option<&T>, words: impl Fn(&T) -> Text) -> Input {
    Input::Choice {
        chosen: values
            .iter()
            .position(|value| Some(value) == chosen)
            .map(|index| index as u32),
        options: values.iter().map(words).collect(),
    }
}

impl Scene<'_> {
    pub fn form(&self, draft: &Draft) -> Form {
        let (offer, action) = (draft.offer(), self.sending(draft));
        let is_counter = self.turn().thread.is_some();
        let mut head = Vec::new();
        if !is_counter {
            let partners = choice(&self.partners(), Some(&draft.partner), |&seat| seat.into());
            head.push(Field::new(Control::Partner, "With", partners));
        }
        if draft.needs_motion() {
            let motions = choice(
                &self.motions_to_name(draft),
                draft.motion.as_ref(),
                phrases::motion,
            );
            head.push(Field::new(Control::Motion, "The move", motions));
        }
        let mut buttons = vec![
            Field::main_button(Control::Send, "Send the offer"),
            Field::button(
                Control::Back,
                if self.has_floor() {
                    "Pass"
                } else {
                    "Never mind"
                },
            ),
        ];
        if self.allows(&Action::CallFloor) {
            buttons.push(
                Field::button(Control::CallFloor, "Hear offers")
                    .with_help("Let each of the others make an offer before you choose a move."),
            );
        }
        let fault = self.foresee(&action).err().filter(|&fault| {
            !is_private(fault) && (fault != Fault::EmptyOffer || self.intent.snag.is_some())
        });
        Form {
            title: text![
                draft.author,
                if is_counter {
                    "'s counter-offer"
                } else {
                    "'s offer"
                }
            ],
            head,
            columns: vec![self.column(draft, 0), self.column(draft, 1)],
            summary: match offer.terms().next() {
                Some(_) => text![phrases::offer(draft.author, &offer, None), "."],
                None => "Add a term to either side. Terms on your side alone make a gift.".into(),
            },
            secret: self.lack(&action),
            warning: fault.map_or_else(|| self.warning(&action), words::refusal),
            buttons,
        }
    }

    /// Whether the seat has its place in another's floor round.
    pub fn has_floor(&self) -> bool {
        matches!(self.turn().phase, Phase::Floor(_)) && self.turn().thread.is_none()
    }

    fn column(&self, draft: &Draft, side: usize) -> Column {
        let row = |(row, &term): (usize, &Term)| {
            let (label, help) = kind(term);
            let dials = self.game.dials(term).into_iter().enumerate();
            Row {
                label: label.into(),
                help: help.into(),
                binds: Some(!matches!(term, Term::Promise { .. })),
                fields: dials
                    .map(|(index, dial)| {
                        Field::new(Control::Dial(side, row, index), dial.label, dial.input)
                    })
                    .collect(),
                remove: Some(Field::button(
                    Control::Remove(side, row),
                    "Take this term out",
                )),
            }
        };
        let mut rows: Vec<Row> = draft.sides[side].iter().enumerate().map(row).collect();
        let (giver, terms) = (draft.parties(side).0, self.terms_to_add(draft, side));
        if !terms.is_empty() {
            let input = choice(&terms, None, |&term| kind(term).0.into());
            let label = ["Offer something", "Ask for something"][side];
            rows.push(Row {
                fields: vec![Field::new(Control::AddTerm(side), label, input)],
                ..Row::default()
            });
        }
        Column {
            title: text![giver, " gives"],
            rows,
        }
    }
}
