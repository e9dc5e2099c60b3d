//! Random legal actions.

use super::numbers::{HAND_LIMIT, OFFER_LIMIT};
use crate::components::{Artifact, Goods, Set};
use crate::{Action, AdAstra, Offer, Phase, State, Table};
use baize_rules::{Chance, Seat};

impl AdAstra {
    pub(super) fn sample_action(&self, state: &State, seat: Seat, chance: &mut Chance) -> Action {
        let State { table, secrets } = state;
        let (hand, held) = (table.player(seat).hand, secrets.artifacts[seat.index()]);
        // The longest lists are drawn from without being made.
        let drawn = match table.phase {
            Phase::Planning { .. } => {
                let usable = held & Set::from_iter([Artifact::Oracle, Artifact::Monolith]);
                if !usable.is_empty() && chance.below(4) == 0 {
                    any(usable.iter(), chance).map(Action::Use)
                } else {
                    let card = any(table.cards_in_hand(secrets, seat).iter(), chance);
                    let plan = card.zip(any(table.empty_slots(), chance));
                    plan.map(|(card, slot)| Action::Plan { card, slot })
                }
            }
            Phase::HandLimit(_) => Some(Action::Discard(draw(
                hand,
                hand.count() - HAND_LIMIT,
                chance,
            ))),
            Phase::Building(_)
                if held.contains(Artifact::Converter)
                    && !hand.is_empty()
                    && chance.below(3) == 0 =>
            {
                let most = self
                    .components
                    .amount(Artifact::Converter)
                    .min(hand.count());
                let give = draw(hand, 1 + chance.below(most.into()) as u8, chance);
                let take = draw(table.bank + give, give.count(), chance);
                Some(Action::Convert { give, take })
            }
            Phase::Trading(_) if chance.below(3) == 0 => {
                let offer = self.sample_offer(table, seat, chance).map(Action::Offer);
                offer.filter(|&offer| self.judge(table, secrets, seat, offer).is_ok())
            }
            _ => None,
        };
        drawn.unwrap_or_else(|| {
            let mut actions = Vec::with_capacity(32);
            if let Phase::Building(_) = table.phase {
                self.each_order(table, seat, held, &mut |action| actions.push(action));
                actions.push(Action::Pass);
            } else {
                self.each_action(table, secrets, &mut |action| actions.push(action));
            }
            chance.pick(&actions).copied().unwrap_or(Action::Pass)
        })
    }

    /// It may be illegal.
    fn sample_offer(&self, table: &Table, seat: Seat, chance: &mut Chance) -> Option<Offer> {
        let to = match table.owner() {
            owner if owner == seat => any(table.seats().filter(|&to| to != seat), chance)?,
            owner => owner,
        };
        let fewest = u32::from(!self.options.gifts);
        let mut some_of = |hand: Goods| {
            let [a, b] =
                [(); 2].map(|()| fewest + chance.below(u32::from(OFFER_LIMIT) + 1 - fewest));
            draw(hand, a.min(b) as u8, chance)
        };
        let give = some_of(table.player(seat).hand);
        let mut others = table.player(to).hand;
        give.iter().for_each(|(resource, _)| others[resource] = 0);
        let take = some_of(others);
        Some(Offer { to, give, take })
    }
}

pub fn any<T>(mut items: impl Iterator<Item = T> + Clone, chance: &mut Chance) -> Option<T> {
    let count = items.clone().count().max(1);
    items.nth(chance.below(count as u32) as usize)
}

/// So many of these cards, or all of them.
fn draw(from: Goods, count: u8, chance: &mut Chance) -> Goods {
    (0..count).fold(Goods::NONE, |drawn, _| {
        drawn + any((from - drawn).cards(), chance).into_iter().collect()
    })
}
