//! Picking resource cards by clicking them: for points, for the hand limit, and from the bank.

use super::Scene;
use super::ask::Question;
use super::cards::{bank_id, resource_id, taken_id};
use super::intent::{Draft, Step};
use crate::Action;
use crate::components::{Artifact, Category, Goods, Resource};
use crate::rules::numbers::{BONUS, HAND_LIMIT, SMALLEST_SET};
use crate::rules::phase::BySeat;
use crate::words::help;
use crate::words::phrases::{self, count};
use baize_pieces::{Field, Id, Mark, Seat, Text, text};

pub fn one(resource: Resource) -> Goods {
    Goods::of(resource, 1)
}

impl Scene<'_> {
    /// The ids of a seat's cards of one resource, from the top down: those picked, and the rest.
    pub fn stack_ids(&self, seat: Seat, resource: Resource) -> (Vec<Id>, Vec<Id>) {
        let held = self.table.player(seat).hand[resource];
        let mut picked: Vec<_> = (0..held)
            .rev()
            .map(|index| resource_id(seat, resource, index))
            .collect();
        let rest = picked.split_off(self.picked(seat)[resource].min(held).into());
        (picked, rest)
    }

    /// The cards that stand out from a seat's hand.
    pub fn picked(&self, seat: Seat) -> Goods {
        let draft = self.intent.draft;
        match self.open_offer() {
            Some(open) if draft.is_empty() && seat == open.from => open.offer.give,
            Some(open) if draft.is_empty() && seat == open.offer.to => open.offer.take,
            _ if seat == self.seat => draft.give,
            _ if Some(seat) == draft.partner => draft.take,
            _ => Goods::NONE,
        }
    }

    /// `more` gives the pick once another card of a resource has been clicked, if it may be.
    fn pick_from_hand(&self, question: &mut Question, more: impl Fn(Resource) -> Option<Goods>) {
        let draft = self.intent.draft;
        for (resource, _) in self.player().hand.iter() {
            let (picked, rest) = self.stack_ids(self.seat, resource);
            let giving = |give| Step::Draft(Draft { give, ..draft });
            question
                .prompt
                .chosen
                .extend(picked.first().cloned().map(Mark::Piece));
            question.tap(picked, giving(draft.give - one(resource)));
            if let Some(give) = more(resource) {
                question
                    .prompt
                    .lit
                    .extend(rest.first().cloned().map(Mark::Piece));
                question.tap(rest, giving(give));
            }
        }
    }

    fn pick_from_bank(&self, question: &mut Question, most: u8) {
        let draft = self.intent.draft;
        let taking = |take| Step::Draft(Draft { take, ..draft });
        for (resource, _) in draft.take.iter() {
            question.tap([taken_id(resource)], taking(draft.take - one(resource)));
            question.prompt.chosen.push(Mark::Piece(taken_id(resource)));
        }
        let left = self.bank_left().iter();
        for (resource, _) in left.filter(|_| draft.take.count() < most) {
            question.tap([bank_id(resource)], taking(draft.take + one(resource)));
            question.prompt.lit.push(Mark::Piece(bank_id(resource)));
        }
    }

    /// The bank as it would be after the swap that is being picked.
    pub fn bank_left(&self) -> Goods {
        let draft = self.intent.draft;
        match draft.partner {
            None if self.intent.artifact.is_some() => self.table.bank + draft.give - draft.take,
            None => self.table.bank - draft.take,
            Some(_) => self.table.bank,
        }
    }

    /// The button that ends the picking, once the rules would take it.
    fn confirm(&self, question: &mut Question, label: String, action: Action) -> Vec<Field> {
        let button = self
            .judge(action)
            .map(|()| question.field(label, true, Step::Play(action)));
        button.into_iter().collect()
    }

    pub fn discard(&self, question: &mut Question, category: Category, returned: BySeat) -> Text {
        let (hand, give) = (self.player().hand, self.intent.draft.give);
        self.pick_from_hand(question, |resource| match category {
            Category::Identical => {
                (hand[resource] >= SMALLEST_SET).then(|| Goods::of(resource, give[resource] + 1))
            }
            _ => (give[resource] == 0).then(|| give + one(resource)),
        });
        let mut order = self.table.clockwise(self.table.after(self.table.owner()));
        let before: Vec<_> = order
            .by_ref()
            .take_while(|&seat| seat != self.seat)
            .collect();
        let earlier = (before.iter())
            .map(|&seat| text![seat, " returned ", returned[seat.index()].to_string()]);
        let later = order.map(|seat| {
            let held = self.table.player(seat).hand.count();
            text![seat, " is yet to choose from ", count(held, "card")]
        });
        let standing = earlier.chain(later);
        let rule = format!(
            "{} The one largest set gets {BONUS} more.\n",
            help::category(category)
        );
        question.say(text![rule, Text::list(standing), "."], Vec::new());

        let largest = self.player().points(category);
        let to_lead = before
            .iter()
            .map(|seat| returned[seat.index()] + 1)
            .fold(SMALLEST_SET, u8::max);
        let mut sets = vec![
            ("Your pick", give),
            ("The largest set", suggestion(hand, category, largest)),
        ];
        if to_lead < largest {
            sets.push((
                "The least that takes the lead",
                suggestion(hand, category, to_lead),
            ));
        }
        for (index, &(name, set)) in sets.iter().enumerate() {
            let action = Action::Discard(set);
            if self.judge(action).is_ok() && sets[..index].iter().all(|other| other.1 != set) {
                let label = format!("Return {}", phrases::goods(set));
                let label = if set.kinds() > 2 {
                    format!("{name}: {}", count(set.count(), "card"))
                } else {
                    label
                };
                let button =
                    question.field(label, index == 0 || give.is_empty(), Step::Play(action));
                let words = if set.kinds() > 2 {
                    phrases::goods(set)
                } else {
                    name.into()
                };
                question.say(
                    format!("{words}, for {}.", count(set.count(), "point")),
                    vec![button],
                );
            }
        }
        question.button("Keep my cards", Step::Play(Action::Pass));
        "return a set for points, or keep your cards".into()
    }

    pub fn trim(&self, question: &mut Question) -> Text {
        let give = self.intent.draft.give;
        let excess = self.player().hand.count().saturating_sub(HAND_LIMIT);
        self.pick_from_hand(question, |resource| {
            (give.count() < excess).then(|| give + one(resource))
        });
        let button = self.confirm(question, "Return them".into(), Action::Discard(give));
        let rule = format!("You may keep {HAND_LIMIT} resource cards between rounds.");
        question.say(format!("{rule} Picked: {}.", phrases::goods(give)), button);
        format!("click {} to return to the bank", count(excess, "card")).into()
    }

    pub fn warehouse(&self, question: &mut Question) -> Text {
        let (take, due) = (self.intent.draft.take, self.game.warehouse(self.table));
        self.pick_from_bank(question, due);
        let button = self.confirm(question, "Take them".into(), Action::Take(take));
        let name = phrases::artifact(self.game, Artifact::Warehouse);
        question.say(
            format!("You drew {name}. Picked: {}.", phrases::goods(take)),
            button,
        );
        format!("click {} to take from the bank", count(due, "card")).into()
    }

    pub fn convert(&self, question: &mut Question) -> Text {
        let Draft { give, take, .. } = self.intent.draft;
        let most = self.game.components.amount(Artifact::Converter);
        self.pick_from_hand(question, |resource| {
            (give.count() < most).then(|| give + one(resource))
        });
        self.pick_from_bank(question, most);
        let button = self.confirm(question, "Convert".into(), Action::Convert { give, take });
        let effect = help::effect(self.game, Artifact::Converter);
        let [give, take] = [give, take].map(phrases::goods);
        question.say(
            format!("{effect}\nYou give {give}, and get {take}."),
            button,
        );
        question.back("Put it away");
        "click cards in your hand, and as many in the bank".into()
    }
}

/// A set of a size, from the resources that the hand has most of.
fn suggestion(hand: Goods, category: Category, size: u8) -> Goods {
    let mut kinds: Vec<_> = hand.iter().collect();
    kinds.sort_by_key(|&(_, held)| std::cmp::Reverse(held));
    let kinds = kinds.into_iter().map(|(resource, _)| resource);
    match category {
        Category::Identical => kinds
            .take(1)
            .flat_map(|kind| Goods::of(kind, size).cards())
            .collect(),
        _ => kinds.take(size.into()).collect(),
    }
}
