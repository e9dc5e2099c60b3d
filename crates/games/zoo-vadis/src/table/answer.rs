//! Answering an offer, and making good a promise.

use super::control::Control;
use super::pieces::chip_id;
use super::terms::{MOST, amount};
use super::{Scene, marks};
use crate::rules::offer::THREAD_LENGTH;
use crate::words::phrases::{self, count};
use crate::{Action, Offer, Promise, Sent, Term, Thread};
use baize_pieces::{Callout, Field, Text, text};

/// An offer as its receiver would send it back.
pub fn mirrored(Sent { from, offer }: &Sent) -> Offer {
    Offer {
        to: *from,
        motion: offer.motion,
        give: offer.get.clone(),
        get: offer.give.clone(),
    }
}

fn payment(term: &Term) -> Option<u8> {
    match *term {
        Term::Pay(amount) | Term::PayOnMove(amount) => Some(amount),
        _ => None,
    }
}

/// Whether it is the receiver who pays, and how much. Where nobody does, the sender would.
pub fn price(offer: &Offer) -> (bool, u8) {
    match [&offer.give, &offer.get].map(|terms| terms.iter().find_map(payment)) {
        [None, Some(amount)] => (true, amount),
        [amount, _] => (false, amount.unwrap_or(0)),
    }
}

/// The same deal at another price.
pub fn repriced(open: &Sent, amount: u8) -> Offer {
    let mut counter = mirrored(open);
    let terms = if price(&open.offer).0 {
        &mut counter.give
    } else {
        &mut counter.get
    };
    let old = terms.iter().position(|term| payment(term).is_some());
    let is_pledge = old.map_or(counter.motion.is_some(), |index| {
        terms.remove(index).is_pledge()
    });
    let new = if is_pledge {
        Term::PayOnMove(amount)
    } else {
        Term::Pay(amount)
    };
    terms.extend((amount > 0).then_some(new));
    if !counter.terms().any(super::terms::needs_motion) {
        counter.motion = None;
    }
    counter
}

impl Scene<'_> {
    pub fn counter_price(&self, open: &Sent) -> u8 {
        self.intent.counter_price.unwrap_or(price(&open.offer).1)
    }

    pub fn answers(&self, thread: &Thread) -> Vec<Callout> {
        let (open, from) = (&thread.open, thread.open.from);
        let verb = if thread.offers > 1 {
            " counters: "
        } else {
            " proposes: "
        };
        let mut text = text![from, verb, phrases::offer(from, &open.offer, None), "."];
        if let Some((seat, why)) = thread.remark.filter(|(seat, _)| *seat == from) {
            text = text![text, " ", seat, ": “", phrases::remark(why), "”"];
        }
        if open
            .offer
            .get
            .iter()
            .any(|term| matches!(term, Term::Vote(_)))
        {
            text = text.and(" The supply pays 1 laurel for each vote.");
        }
        if open
            .offer
            .terms()
            .any(|term| matches!(term, Term::Promise { .. }))
        {
            text = text.and(" A promise does not bind.");
        }
        let warning = match (
            self.breach(&Action::Decline(None)),
            self.breach(&Action::Accept(None)),
        ) {
            (Some(breach), _) => text!["To decline or counter ", breach],
            (_, Some(breach)) => text!["To accept ", breach],
            _ => Text::default(),
        };
        let mut callouts = vec![Callout {
            anchor: Some(marks::screen(from)),
            text,
            secret: self.lack(&Action::Accept(None)),
            warning,
            fields: vec![
                Field::main_button(Control::Accept, "Accept"),
                Field::button(Control::Decline, "Decline"),
            ],
        }];
        if usize::from(thread.offers) < THREAD_LENGTH {
            let payer = if price(&open.offer).0 {
                self.seat
            } else {
                from
            };
            let counter = repriced(open, self.counter_price(open));
            callouts.push(Callout {
                secret: self.lack(&Action::Counter(counter, None)),
                fields: vec![
                    Field::new(
                        Control::CounterPrice,
                        text![payer, " pays"],
                        amount(self.counter_price(open), 0, MOST),
                    ),
                    Field::button(Control::Counter, "Counter")
                        .with_help("Offer the same deal at this price."),
                    Field::button(Control::Rewrite, "Other terms")
                        .with_help("Counter with any terms."),
                ],
                ..Callout::default()
            });
        }
        callouts
    }

    /// To follow what does it: "breaks your promise to…".
    fn breach(&self, action: &Action) -> Option<Text> {
        let promise = self.state.would_break(action)?;
        Some(text![
            "breaks your word to ",
            promise.to,
            ": you promised ",
            phrases::promise(promise.what),
            "."
        ])
    }

    pub fn warning(&self, action: &Action) -> Text {
        self.breach(action)
            .map(|breach| text!["This ", breach])
            .unwrap_or_default()
    }

    /// The gift that would keep a promise to pay.
    pub fn repayment(&self, promise: usize) -> Option<Offer> {
        let promise = self.state.promises.get(promise)?;
        let Promise::WillPay(amount) = promise.what else {
            return None;
        };
        (promise.from == self.seat && promise.made_in < self.turn().number).then(|| Offer {
            to: promise.to,
            motion: None,
            give: vec![Term::Pay(amount)],
            get: Vec::new(),
        })
    }

    pub fn debts(&self) -> Vec<Callout> {
        let debt = |(index, promise): (usize, &crate::OpenPromise)| {
            let (_, owed) = price(&self.repayment(index)?);
            let is_due = promise.until < self.turn().number + u32::from(self.game.options.players);
            Some(Callout {
                text: text!["You promised ", promise.to, " ", count(owed, "laurel"), "."],
                warning: if is_due {
                    "Pay before you move: it falls due before your next turn."
                } else {
                    ""
                }
                .into(),
                fields: vec![Field::button(
                    Control::PayUp(index),
                    text!["Pay ", promise.to],
                )],
                anchor: Some(chip_id(&self.state, index)),
                ..Callout::default()
            })
        };
        self.state
            .promises
            .iter()
            .enumerate()
            .filter_map(debt)
            .collect()
    }
}
