//! Trading by dragging cards between hands and the bank, and answering an offer.

use super::ask::Question;
use super::cards::bank_id;
use super::intent::{Draft, Step};
use super::picking::one;
use super::{Scene, spots};
use crate::components::{Goods, Pawn, Resource};
use crate::rules::choices::exchanges;
use crate::rules::numbers::{BANK_RATE, OFFER_LIMIT};
use crate::words::phrases;
use crate::{Action, Offer, Open, Phase, Talks};
use baize_pieces::{Mark, Seat, Text, text};

impl Scene<'_> {
    pub fn open_offer(&self) -> Option<Open> {
        match self.table.phase {
            Phase::Trading(talks) => talks.open,
            _ => None,
        }
    }

    pub fn trade(&self, question: &mut Question, talks: &Talks) -> Text {
        let draft = self.intent.draft;
        match (talks.open, draft.partner) {
            (_, Some(partner)) if self.intent.is_form_open => {
                question.prompt.form = Some(self.form(question, talks, partner));
                "draw up an offer".into()
            }
            (Some(open), _) => self.answer(question, open),
            (None, None) if !draft.is_empty() => self.exchange(question),
            (None, _) => self.bargain(question),
        }
    }

    pub fn partners(&self) -> Vec<Seat> {
        (self
            .table
            .seats()
            .filter(|&seat| self.game.can_offer(self.table, seat)))
        .collect()
    }

    /// What the form opens with.
    pub fn first_draft(&self) -> Draft {
        match self.open_offer() {
            Some(Open { from, offer }) => Draft {
                partner: Some(from),
                give: offer.take,
                take: offer.give,
            },
            None => Draft {
                partner: (self.intent.draft.partner).or(self.partners().first().copied()),
                ..self.intent.draft
            },
        }
    }

    /// The draft, turned to a partner. What was asked of another is forgotten.
    pub fn draft_with(&self, partner: Seat) -> Draft {
        let draft = self.intent.draft;
        let is_same = draft.partner == Some(partner);
        Draft {
            partner: Some(partner),
            take: if is_same { draft.take } else { Goods::NONE },
            ..draft
        }
    }

    fn bargain(&self, question: &mut Question) -> Text {
        let (draft, mut partners) = (self.intent.draft, self.partners());
        partners.sort_by_key(|&seat| Some(seat) != draft.partner);
        let swaps: Vec<_> = exchanges(self.table, self.player().hand).collect();
        // Dragging one side of an exchange with the bank makes it, if only one has that side.
        let banking = |half: Draft| {
            let mut fitting = swaps.iter().filter(|&&swap| fits(half, swap));
            let first = *fitting.next()?;
            Some(
                fitting
                    .next()
                    .map_or(Step::Play(first), |_| Step::Draft(half)),
            )
        };
        let taking = |step| {
            [spots::hand(), spots::station(self.seat)]
                .map(|spot| (spot, step, true))
                .to_vec()
        };
        let nothing = Draft::default();
        for resource in Resource::ALL {
            let (picked, rest) = self.stack_ids(self.seat, resource);
            let give = draft.give - one(resource);
            question.tap(picked, Step::Draft(Draft { give, ..draft }));
            let giving = |&partner: &Seat| {
                let mut draft = self.draft_with(partner);
                (draft.give, draft.take[resource]) = (draft.give + one(resource), 0);
                (spots::station(partner), Step::Draft(draft), true)
            };
            let has_room = draft.give.count() < OFFER_LIMIT;
            let mut targets: Vec<_> = partners.iter().filter(|_| has_room).map(giving).collect();
            let pair = banking(Draft {
                give: Goods::of(resource, BANK_RATE),
                ..nothing
            });
            targets.extend(pair.map(|step| (spots::bank(), step, true)));
            if !rest.is_empty() && !targets.is_empty() {
                question.drag(format!("Give {}", resource.name()), rest, targets);
            }
            if let Some(step) = banking(Draft {
                take: one(resource),
                ..nothing
            }) {
                let label = format!("Buy {}", resource.name());
                question.drag(label, vec![bank_id(resource)], taking(step));
            }
            for &partner in &partners {
                let (picked, rest) = self.stack_ids(partner, resource);
                let take = draft.take - one(resource);
                question.tap(picked, Step::Draft(Draft { take, ..draft }));
                let mut asking = self.draft_with(partner);
                (asking.take, asking.give[resource]) = (asking.take + one(resource), 0);
                if !rest.is_empty() && asking.take.count() <= OFFER_LIMIT {
                    let targets = taking(Step::Draft(asking));
                    question.drag(format!("Ask for {}", resource.name()), rest, targets);
                }
            }
        }
        let mut buttons = Vec::new();
        let words = match draft.partner.filter(|_| !draft.is_empty()) {
            Some(partner) => {
                let (offer, summary) = self.summary(partner);
                buttons.extend(
                    self.judge(offer)
                        .ok()
                        .map(|()| question.field("Offer", true, Step::Play(offer))),
                );
                buttons.push(question.field("Other terms", false, Step::OpenForm));
                buttons.push(question.field("Never mind", false, Step::Back));
                match (draft.give.is_empty(), draft.take.is_empty()) {
                    (true, _) => text![summary, " Drag one of your cards to ", partner, "."],
                    (_, true) => text![summary, " Drag one of their cards to your hand."],
                    _ => summary,
                }
            }
            None => {
                let form = (!partners.is_empty())
                    .then(|| question.field("Write an offer", false, Step::OpenForm));
                buttons.extend(form);
                question.button("Finish trading", Step::Play(Action::Pass));
                format!("Drag a card to your hand from another's, and one of yours to theirs. Or drag one from the bank, for {BANK_RATE} alike.").into()
            }
        };
        question.say(words, buttons);

        "trade with the others or the bank".into()
    }

    /// One side of an exchange with the bank is chosen, and a click chooses the other.
    fn exchange(&self, question: &mut Question) -> Text {
        let draft = self.intent.draft;
        let mut buttons = Vec::new();
        for swap in exchanges(self.table, self.player().hand).filter(|&swap| fits(draft, swap)) {
            let Action::Bank { give, take } = swap else {
                continue;
            };
            let (cards, goods) = if draft.give.is_empty() {
                (
                    self.stack_ids(self.seat, give).1,
                    Goods::of(give, BANK_RATE),
                )
            } else {
                (vec![bank_id(take)], one(take))
            };
            question
                .prompt
                .lit
                .extend(cards.first().cloned().map(Mark::Piece));
            question.tap(cards, Step::Play(swap));
            buttons.push(question.field(phrases::goods(goods), false, Step::Play(swap)));
        }
        buttons.push(question.field("Never mind", false, Step::Back));
        let (words, task) = if draft.give.is_empty() {
            (
                format!("For {}, give the bank:", phrases::goods(draft.take)),
                "click the pair to pay with",
            )
        } else {
            (
                format!("For {}, take:", phrases::goods(draft.give)),
                "click the card to take from the bank",
            )
        };
        question.say(words, buttons);
        task.into()
    }

    fn answer(&self, question: &mut Question, Open { from, offer }: Open) -> Text {
        let mut buttons = vec![
            question.field("Accept", true, Step::Play(Action::Accept)),
            question.field("Decline", false, Step::Play(Action::Decline)),
        ];
        let is_counter = self.seat == self.table.owner();
        if !is_counter {
            buttons.push(question.field("Counter", false, Step::OpenForm));
        }
        let [give, take] = [offer.give, offer.take].map(phrases::goods);
        let verb = if is_counter {
            " counters with "
        } else {
            " offers you "
        };
        let prospects = self.prospects(offer.take, offer.give);
        question.say(
            text![from, verb, give, " for ", take, ".", prospects],
            buttons,
        );
        text!["answer ", from, "'s offer"]
    }

    /// The draft as an action, and in words.
    pub fn summary(&self, to: Seat) -> (Action, Text) {
        let Draft { give, take, .. } = self.intent.draft;
        let words = text![
            format!("You give {}, and ", phrases::goods(give)),
            to,
            format!(" gives {}.", phrases::goods(take)),
            self.prospects(give, take)
        ];
        (Action::Offer(Offer { to, give, take }), words)
    }

    /// The pawns that a swap would let the player pay for, as a sentence to follow another.
    fn prospects(&self, give: Goods, take: Goods) -> String {
        let hand = self.player().hand;
        let is_gained = |&pawn: &Pawn| {
            let cost = self.game.components.cost(pawn);
            cost.missing(hand) > 0 && cost.missing(hand - give + take) == 0
        };
        let pawns = Pawn::ALL.into_iter().filter(is_gained);
        let pawns: Vec<_> = pawns.map(|pawn| format!("a {}", pawn.name())).collect();
        if pawns.is_empty() {
            return String::new();
        }
        format!(" You could then pay for {}.", phrases::list(pawns, "or"))
    }
}

/// Whether an exchange with the bank has the side that has been chosen.
fn fits(half: Draft, swap: Action) -> bool {
    matches!(swap, Action::Bank { give, take } if half.give[give] > 0 || half.take[take] > 0)
}
